format: 1
variant: idle-six-ends-turn
about: A 6 that cannot be played gives no extra pop.
source: a house rule, and one reading of the 2002 sheet
requires:
  - without: doubles-throw-again
    reason: It is about a 6 that gives another roll, and here doubles do that.
  - without: two-draws-again
    reason: It is about a 6 that gives another roll, and the deck has no 6.

add:
  idle-six-ends-turn:
    says: A 6 with no legal move gives no extra pop.
    cite: house rule
    stop: roll == 6 and not moved
