# yaml-language-server: $schema=../schemas/assignment.schema.json
format: 1
id: homework-3
title: 'Homework 3: Splitting games and games of two numbers'
feedback: hint
credit:
  swapped: 0.25
  incomplete: 0.25

problems:
  - id: 1
    prompt: >-
      In *Kayles*, pins stand in rows. A move knocks down one pin or two neighbours, which may split
      a row in two. Whoever moves last wins. Write a split in the form `100 -> 30 + 69`.
    game: { type: kayles }
    parts:
      - id: a
        prompt: Work out the Grundy values of the rows from 0 to 9.
        ask: grundy
        from: 0
        to: 9
        points: 3
        expected: [0, 1, 2, 3, 1, 4, 3, 2, 1, 4]
        solution: The value of a split row is the nim-sum of the values of its two pieces.
      - id: b
        prompt: Find every winning move from two rows of 4 and 7.
        position: [4, 7]
        ask: winning-moves
        points: 3
        expected: [4 -> 2, 7 -> 2 + 3]
        solution: >-
          The values are 1 and 2. So either the 4 must reach value 2, which only a row of 2 does, or
          the 7 must reach value 1, which only rows of 2 and 3 do.
        examples:
          - { answer: [[2, 7], [4, 2, 3]], verdict: correct }
      - id: c
        prompt: Show that every single row with at least one pin is an N-position.
        ask: written
        points: 2
        solution: >-
          Knock down the middle pin, or the middle two, to leave two equal rows. From then on, copy
          each of the opponent's moves in the other row. There is always a reply, so you move last.
        rubric:
          - {
              id: halves,
              points: 1,
              text: 'Leaves two equal rows, for odd and even lengths alike.',
            }
          - { id: copies, points: 1, text: Says why copying makes the last move. }

  - id: 2
    prompt: In *Lasker's Nim* a move takes chips from one pile, as in Nim, or splits one pile into two.
    game: { type: laskers-nim }
    parts:
      - id: a
        prompt: Work out the Grundy values of the piles from 0 to 8.
        ask: grundy
        from: 0
        to: 8
        points: 2
        expected: [0, 1, 2, 4, 3, 5, 6, 8, 7]
      - id: b
        prompt: Find a winning move from $(1, 2, 3)$, which is P in ordinary Nim.
        position: [1, 2, 3]
        ask: best-move
        points: 2
        expected: 3 -> 1 + 2
        solution: The values are 1, 2 and 4. Splitting the 3 into 1 and 2 leaves two copies of the same position.

  - id: 3
    prompt: >-
      In *Wythoff's game* there are two piles. A move takes any number of chips from one pile, or
      the same number from both. Whoever moves last wins.
    game: { type: wythoff }
    parts:
      - id: a
        prompt: Label each position $(a, b)$ with $a \le 3$ and $b \le 5$.
        ask: table
        from: [0, 0]
        to: [3, 5]
        points: 2
        expected: { P: [[0, 0], [1, 2], [2, 1], [3, 5]] }
      - id: b
        prompt: Find every winning move from $(9, 13)$.
        position: [9, 13]
        ask: winning-moves
        points: 2
        expected: [[8, 13], [6, 10]]
        solution: >-
          The P-positions begin $(1, 2)$, $(3, 5)$, $(4, 7)$, $(6, 10)$, $(8, 13)$, $(9, 15)$. Keep
          the 13 and go to $(8, 13)$, or keep the difference of 4 and go to $(6, 10)$. The partner of
          9 is too large.
        examples:
          - { answer: [take 1 from 9, take 3 from both], verdict: correct }

  - id: 4
    prompt: >-
      In *Empty and Divide* two boxes hold $a$ and $b$ chips, at least one each. A move empties one
      box, and shares the other's chips between the two with at least one in each. Whoever moves
      last wins.
    game:
      type: custom
      variables: [a, b]
      moves:
        - { choose: [k], when: 1 <= k < a, to: [k, a - k] }
        - { choose: [k], when: 1 <= k < b, to: [k, b - k] }
    parts:
      - id: a
        prompt: Give a rule for the P-positions.
        ask: classify
        where: a >= 1 and b >= 1
        points: 3
        expected: a is odd and b is odd
        solution: >-
          An odd number can only be shared as an odd one and an even one. An even number can be
          shared as two odd ones, such as 1 and the rest. The last position, $(1, 1)$, has both odd.
        examples:
          - { answer: a + b is even, verdict: incorrect }
      - id: b
        prompt: Find a winning move from $(7, 10)$. Write the position that it reaches.
        position: [7, 10]
        ask: best-move
        points: 1
        expected: [1, 9]
        examples:
          - { answer: '(5, 5)', verdict: correct }
          - { answer: '(1, 6)', verdict: incorrect }

  - id: 5
    prompt: >-
      In *Fibonacci Nim* a move takes at most twice what the move before it took. At $(n, m)$ there
      are $n$ chips, of which at most $m$ may be taken. Find a winning move from $(30, 7)$.
    game: { type: dynamic-subtraction, factor: 2 }
    position: [30, 7]
    ask: best-move
    points: 2
    expected: take 1
    solution: >-
      Write $30 = 21 + 8 + 1$ as a sum of Fibonacci numbers, no two of them neighbours, and take the
      smallest. The opponent may then take at most 2, which is less than the next term, 8.
