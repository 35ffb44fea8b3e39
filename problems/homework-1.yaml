# yaml-language-server: $schema=../schemas/assignment.schema.json
format: 1
id: homework-1
title: 'Homework 1: Take-away games'
feedback: hint
credit:
  few-exceptions: 0.5
  swapped: 0.25
  other-play: 0.25
  examples-only: 0.25
  incomplete: 0.25

problems:
  - id: 1
    prompt: >-
      Two players share one pile of $n$ chips. A move takes 1, 5 or 6 of them, and whoever moves
      last wins. A position is **P** if the player who has just moved can force a win, and **N** if
      the player about to move can. Give a rule for the P-positions.
    game: { type: subtraction, take: [1, 5, 6] }
    ask: classify
    points: 4
    expected: n mod 11 in {0, 2, 4}
    solution: >-
      Label the piles from the smallest up. Piles 0 to 10 read P N P N P N N N N N N, and then 11 to
      16 read as 0 to 5 did. No move takes more than 6, so six labels in a row fix all that follow:
      the pattern has period 11.
    examples:
      - { answer: '11k, 11k + 2 or 11k + 4', verdict: correct }
      - { answer: 'n mod 11 in {0, 2}', diagnosis: incomplete, score: 1 }
      - { answer: '{0, 2, 4, 11, 13}', diagnosis: examples-only, score: 1 }
      - { answer: 'n is even', verdict: incorrect, score: 0 }

  - id: 2
    prompt: >-
      Now a move takes 1, 3 or 4 chips, and play is *misère*: whoever moves last **loses**. Give a
      rule for the P-positions. The empty pile needs no label.
    game: { type: subtraction, take: [1, 3, 4], play: misere }
    ask: classify
    points: 4
    expected: n mod 7 in {1, 3}
    solution: >-
      First label P each pile from which every move ends the game. That is only 1. Then work upward
      as usual: a pile is N if some move reaches a P pile, and P if none does. Piles 1 to 7 read
      P N P N N N N, and 8 to 11 read as 1 to 4 did, so the pattern has period 7.
    examples:
      - { answer: '7k + 1 and 7k + 3', verdict: correct }
      - { answer: 'n mod 7 in {0, 2}', diagnosis: other-play, score: 1 }

  - id: 3
    prompt: >-
      A move takes any power of 2 from the pile: 1, 2, 4, 8 and so on. Whoever moves last wins.
    game: { type: subtraction, take: powers of 2 }
    parts:
      - id: a
        prompt: Give a rule for the P-positions.
        ask: classify
        points: 2
        expected: n mod 3 = 0
        examples:
          - { answer: multiples of 3, verdict: correct }
          - { answer: { N: multiples of 3 }, diagnosis: swapped, score: 0.5 }
      - id: b
        prompt: Give a winning strategy. Say, in terms of $n$, how many chips to take from an N-position.
        ask: strategy
        points: 1
        expected: take n mod 3
        solution: >-
          The remainder of $n$ on division by 3 is 1 or 2, and both are powers of 2. Taking it
          leaves a multiple of 3. Any other power of 2 with that remainder does as well.
        examples:
          - { answer: ['if n mod 3 = 1 take 1', 'otherwise take 2'], verdict: correct }
          - { answer: take 1, verdict: incorrect }
      - id: c
        prompt: Justify your answer to (a) carefully.
        ask: written
        points: 3
        solution: |
          Call a pile *marked* if it is a multiple of 3. Three facts show that the marked piles are
          the P-positions.

          1. The only pile with no move is 0, which is marked.
          2. No power of 2 is a multiple of 3, so every move from a marked pile leaves an unmarked one.
          3. From an unmarked pile, taking $n \bmod 3$, which is 1 or 2, leaves a marked one.

          Every move shrinks the pile, so play ends, and the player who keeps moving to marked piles
          makes the last move.
        rubric:
          - {
              id: terminal,
              points: 1,
              text: 'Notes that 0, the only terminal position, is in the set.',
            }
          - {
              id: from-p,
              points: 1,
              text: Shows that every move from a multiple of 3 leaves a non-multiple.,
            }
          - {
              id: from-n,
              points: 1,
              text: Gives a legal move from every other pile to a multiple of 3.,
            }

  - id: 4
    prompt: >-
      In Nim a move takes any positive number of chips from one pile, and whoever moves last wins.
      The piles are $(14, 9, 7, 5, 2)$.
    game: { type: nim }
    position: [14, 9, 7, 5, 2]
    parts:
      - id: a
        prompt: What is their nim-sum?
        ask: nim-sum
        points: 1
        expected: 7
        solution: >-
          Write the piles in binary and add each column without carrying: a column gives 1 when it
          holds an odd number of 1s.
        examples:
          - { answer: '0b111', verdict: correct }
          - { answer: 37, verdict: incorrect }
      - id: b
        prompt: Use your answer to (a) to explain why this is an N-position.
        ask: written
        points: 1
        solution: >-
          By Bouton's theorem a position of Nim is P exactly when its nim-sum is 0. Here it is 7, so
          the position is N.
        rubric:
          - {
              id: bouton,
              points: 1,
              text: 'Says that P means nim-sum 0, and that this nim-sum is not 0.',
            }
      - id: c
        prompt: Find every winning move.
        ask: winning-moves
        points: 3
        expected: [14 -> 9, 7 -> 0, 5 -> 2]
        solution: >-
          To make the nim-sum 0, a pile $x$ must become $x \oplus 7$. That is a legal move only if it
          is smaller than $x$, which is so exactly when $x$ has a 1 in the fours column, the highest
          column of 7. The piles 14, 7 and 5 have one; 9 and 2 do not.
        examples:
          - { answer: [14 -> 9, 7 -> 0], verdict: partial, score: 2 }
          - { answer: [14 -> 9, 7 -> 0, 5 -> 2, 9 -> 14], verdict: partial, score: 2 }

  - id: 5
    prompt: >-
      *Cheating Nim* is Nim with a shared stock of 100 spare chips. Instead of removing chips, a
      player may move one or more from the stock onto one pile, even an emptied one. Removed chips
      leave the game and never join the stock. Whoever moves last wins.
    game: { type: cheating-nim, spare: 100 }
    parts:
      - id: a
        prompt: Give a rule for the P-positions with three piles $a$, $b$, $c$ and $s$ spare chips left.
        ask: classify
        piles: 3
        points: 1
        expected: a xor b xor c = 0
        solution: They are the P-positions of ordinary Nim, whatever $s$ is. Part (c) says why.
        examples:
          - { answer: a xor b = c, verdict: correct }
          - { answer: a xor b xor c xor s = 0, verdict: incorrect }
      - id: b
        prompt: The piles are $(1, 11, 5)$, and 93 spare chips are left. Find a winning move.
        position: { piles: [1, 11, 5], spare: 93 }
        ask: best-move
        points: 1
        expected: 11 -> 4
        solution: >-
          The nim-sum is 15, so one pile $x$ must become $x \oplus 15$. Honestly, 11 becomes 4. By
          cheating, 1 becomes 14 or 5 becomes 10. All three win.
        examples:
          - { answer: add 13 to pile 1, verdict: correct }
          - { answer: [1, 11, 10], verdict: correct }
          - { answer: 11 -> 5, verdict: incorrect }
      - id: c
        prompt: >-
          For any number of piles, find the P-positions and prove your answer. Show also that play
          always ends.
        ask: written
        points: 4
        solution: |
          The P-positions are those whose piles have nim-sum 0, as in Nim.

          **Play ends.** Each cheat shrinks the stock, which never grows, so there are at most 100
          cheats. Every other move removes a chip from the game for good.

          **The end.** With no move left, the stock and all piles are empty, so the nim-sum is 0.

          **From nim-sum 0.** Any move, honest or not, changes exactly one pile, and so changes the
          nim-sum: it is no longer 0.

          **From any other nim-sum.** Bouton's move from ordinary Nim is still legal, and makes the
          nim-sum 0. After a cheat, simply removing the added chips will do.
        rubric:
          - {
              id: ends,
              points: 1,
              text: 'Shows that play ends, using that the stock only shrinks.',
            }
          - {
              id: terminal,
              points: 1,
              text: 'States the P-positions, and checks the terminal one.',
            }
          - {
              id: from-p,
              points: 1,
              text: 'Shows that every move from nim-sum 0 spoils it, cheats included.',
            }
          - { id: from-n, points: 1, text: Gives a move to nim-sum 0 from every other position. }

  - id: 6
    prompt: >-
      In *dynamic subtraction* nobody may take more than the previous player took. The position
      $(n, m)$ has $n$ chips, of which at most $m$ may be taken. Taking $k$, where
      $1 \le k \le \min(n, m)$, gives $(n - k, k)$. Whoever moves last wins. The opener may not take
      everything, so a game of $n$ chips starts at $(n, n - 1)$.
    game: { type: dynamic-subtraction }
    parts:
      - id: a
        prompt: List the positions that one move can reach from $(50, 4)$.
        position: [50, 4]
        ask: legal-moves
        points: 2
        expected: [[49, 1], [48, 2], [47, 3], [46, 4]]
        solution: Take 1, 2, 3 or 4. What you take becomes the new limit.
        examples:
          - { answer: [[49, 4], [48, 4], [47, 4], [46, 4]], verdict: incorrect }
      - id: b
        prompt: For which $n$ is $(n, 1)$ a P-position?
        ask: classify
        where: m = 1
        points: 1
        expected: n is even
        solution: Every move takes one chip, so Player 2 takes the last one exactly when $n$ is even.
      - id: c
        prompt: For which $n$ is $(n, 2)$ a P-position?
        ask: classify
        where: m = 2
        points: 2
        expected: 4 divides n
        solution: >-
          If $n$ is odd, take 1 and win by (b). If $n$ is even, taking 1 loses by (b), so both
          players take 2 for as long as they can. Player 2 takes the last pair exactly when $n / 2$
          is even.
        examples:
          - { answer: multiples of 8, diagnosis: incomplete, score: 0.5 }
      - id: d
        prompt: Find a winning first move in the game of 44 chips, which starts at $(44, 43)$.
        position: [44, 43]
        ask: best-move
        points: 2
        expected: take 4
        solution: >-
          In binary, $44 = 32 + 8 + 4$. Taking 4 leaves $(40, 4)$, and taking 12 leaves $(32, 12)$.
          In both, the limit is below the largest power of 2 that divides the pile, so both are P by (e).
        examples:
          - { answer: take 12, verdict: correct }
          - { answer: take 8, verdict: incorrect }
      - id: e
        prompt: Give a rule for all P-positions $(n, m)$.
        ask: classify
        points: 3
        expected: m < lowbit(n)
        solution: >-
          Let $d$ be the largest power of 2 that divides $n$, written $\operatorname{lowbit}(n)$. If
          $m \ge d$, take $d$: what is left is 0 or a multiple of $2d$, and the limit is only $d$. If
          $m < d$, then after any move $k$ the largest power of 2 dividing $n - k$ is the largest one
          dividing $k$, which the opponent may take. So $(n, m)$ is P exactly when $m < d$.
        examples:
          - { answer: m is less than the largest power of 2 dividing n, verdict: correct }
          - { answer: m <= lowbit(n), verdict: incorrect }
