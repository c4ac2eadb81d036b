format: 1
variant: must-enter
about: A player who can bring a peg out of Home must do so.
source: a house rule in Trouble; part of Mensch ärgere Dich nicht
requires:
  with: six-is-a-choice
  reason: It is written for Trouble's turn, where a 6 leaves the choice between entering and moving.

remove: [six-is-a-choice]

add:
  must-enter:
    says: A player who can bring a peg out of Home must do so.
    cite: the duty to enter
    must: any(s.frm == HOME and s.peg in mine for s in steps)
    rank: 20
