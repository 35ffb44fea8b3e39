# yaml-language-server: $schema=../schemas/assignment.schema.json

# A starter to edit. `nimgrade validate assignments` holds it against the solvers.
format: 1
id: week-1
title: Week 1, take-away games
feedback: hint # what students see as they check: format, verdict, hint or solution
# due: 2027-04-12T16:00:00-07:00
# late: { percentPerDay: 10, graceMinutes: 5 }
credit:
  swapped: 0.25 # the share for a rule with P and N exchanged

problems:
  - id: 1
    prompt: A move takes 1 or 4 chips from one pile. Whoever takes the last chip wins.
    game: { type: subtraction, take: [1, 4] }
    parts:
      - id: a
        prompt: Label the piles from 1 to 10 as P or N.
        ask: table
        from: 1
        to: 10
        points: 2
      - id: b
        prompt: Which piles $n$ are P-positions?
        ask: classify
        points: 3
        expected: n mod 5 in {0, 2} # optional, and refused if the solver disagrees
        examples: # optional tests of your marking
          - { answer: 'n = 5k or n = 5k + 2', verdict: correct }
          - { answer: 'n is even', verdict: incorrect, score: 0 }
        solution: Label the piles upward from 0. The word PNPNN repeats.

  - id: 2
    prompt: Nim is played with piles of 3, 5 and 7 chips.
    game: { type: nim }
    position: [3, 5, 7]
    parts:
      - id: a
        prompt: Find every winning move.
        ask: winning-moves
        points: 3
      - id: b
        prompt: Explain why there are no others.
        ask: written
        points: 2
        rubric:
          - { id: goal, points: 1, text: Says that a winning move must make the nim-sum 0. }
          - { id: unique, points: 1, text: Shows that each pile allows at most one such move. }
        solution: A move wins when it leaves a nim-sum of 0, which fixes the new size of its pile.
