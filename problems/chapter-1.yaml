# yaml-language-server: $schema=../schemas/assignment.schema.json
format: 1
id: chapter-1
title: 'Chapter 1: Practice with P and N'
feedback: solution

problems:
  - id: 1
    prompt: >-
      Two players share one pile of chips. A move takes 1, 2 or 3 of them, and whoever takes the last
      chip wins. Player 1 moves first. A pile is **N** if the player about to move can force a win,
      and **P** if the other player can.
    game: { type: subtraction, take: [1, 2, 3] }
    solution: >-
      Build the two sets upward. The smallest pile without a label is N if some move takes the last
      chip or reaches a P pile, and P otherwise.
    parts:
      - id: a
        prompt: With 4 chips, would you rather be Player 1 or Player 2?
        position: 4
        ask: outcome
        points: 1
        expected: Player 2
        solution: Whatever Player 1 takes, Player 2 can take all the rest.
        examples:
          - { answer: second, verdict: correct }
          - { answer: N, verdict: incorrect }
      - id: b
        prompt: And with 9 chips?
        position: 9
        ask: outcome
        points: 1
        expected: Player 1
      - id: c
        prompt: Find a winning move from 9 chips.
        position: 9
        ask: best-move
        points: 1
        expected: take 1
        solution: Leave 8. Then make each pair of moves take 4 chips together.
      - id: d
        prompt: Give a winning strategy. Say, in terms of $n$, how many chips to take from an N pile of $n$.
        ask: strategy
        points: 1
        expected: take n mod 4
        solution: The P piles are the multiples of 4, so take the remainder on division by 4.

  - id: 2
    prompt: Now a move takes 1, 2 or 5 chips.
    game: { type: subtraction, take: [1, 2, 5] }
    parts:
      - id: a
        prompt: Label the piles from 1 to 12.
        ask: table
        from: 1
        to: 12
        points: 1
        expected: NNPNNPNNPNNP
        examples:
          - { answer: { P: [3, 6, 9] }, verdict: partial, score: 0.75 }
          - { answer: NNNNNNNNNNNN, verdict: incorrect, score: 0 }
      - id: b
        prompt: Give a rule for the P piles.
        ask: classify
        points: 1
        expected: n mod 3 = 0
        solution: >-
          No allowed amount is a multiple of 3, so every move from a multiple of 3 leaves something
          else. From any other pile, taking 1 or 2 returns to a multiple of 3.

  - id: 3
    prompt: A move takes 1, 3 or 4 chips. Give a rule for the P piles.
    game: { type: subtraction, take: [1, 3, 4] }
    ask: classify
    points: 1
    expected: n mod 7 in {0, 2}
    solution: >-
      Piles 1 to 7 read N P N N N N P, and 8 to 11 read as 1 to 4 did. No move takes more than 4, so
      the pattern has period 7.

  - id: 4
    prompt: A move takes 1, 2, 6 or 9 chips. Give a rule for the P piles.
    game: { type: subtraction, take: [1, 2, 6, 9] }
    ask: classify
    points: 1
    expected: n mod 7 in {0, 3}
    solution: >-
      The first P piles are 3, 7, 10, 14 and 17. Modulo 7 the moves take 1, 2 or 6, and none of these
      leads from 0 or 3 to 0 or 3. From the remainders 1, 2, 4, 5 and 6, taking 1, 2, 1, 2 and 6 does.
    examples:
      - { answer: multiples of 3, verdict: incorrect }
