format: 1
variant: must-capture
about: A player who can bump an opponent must do so.
source: a house rule
requires:
  with: six-is-a-choice
  reason: It is written for Trouble's turn, where a 6 leaves the choice between entering and moving.

remove: [six-is-a-choice]

add:
  must-capture:
    says: A player who can bump an opponent must do so.
    cite: house rule
    must: any(s.to == HOME and s.peg not in mine for s in steps)
    rank: 30
