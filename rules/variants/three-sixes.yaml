format: 1
variant: three-sixes
about: The third 6 in a row is not played, and the turn passes.
source: a house rule in Trouble; part of British Ludo
requires:
  - without: doubles-throw-again
    reason: It is about a 6 that gives another roll, and here doubles do that.
  - without: two-draws-again
    reason: It is about a 6 that gives another roll, and the deck has no 6.

counters:
  sixes:
    per: turn
    max: 2
    next: sixes + 1 if roll == 6 else 0

add:
  third-six-not-played:
    says: The third 6 in a row is not played.
    cite: three sixes
    forbid: roll == 6 and sixes == 2

  third-six-ends-turn:
    says: The third 6 in a row ends the turn.
    cite: three sixes
    stop: roll == 6 and sixes == 2
