format: 1
variant: clear-start
about: While a player has a peg in Home, a peg on Start must move if it can.
source: a house rule in Trouble; part of Mensch ärgere Dich nicht
requires:
  with: six-is-a-choice
  reason: It is written for Trouble's turn, where a 6 leaves the choice between entering and moving.

remove: [six-is-a-choice]

add:
  clear-start:
    says: While a player has a peg in Home, a peg on their Start must move if it can.
    cite: the duty to clear Start
    must: any(s.frm == START and s.peg in mine for s in steps) and before(any(p.in_home for p in mine))
    rank: 10
