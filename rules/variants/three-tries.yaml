format: 1
variant: three-tries
about: A player with no peg in play has three pops to get a 6.
source: a house rule
requires:
  with: one-pop-to-enter
  reason: It is written for Trouble's way out of Home, which is a 6 and nothing else.

define:
  packed(p): p.in_finish and all(any(o.at == x for o in mine) for x in finish_slots if x > p.at)
  waiting: before(all(p.in_home or packed(p) for p in mine))
  missed: roll != 6 and waiting and not any(s.peg in mine for s in landings)

counters:
  tries:
    per: turn
    after: move
    max: 2
    next: tries + 1 if missed else 0

remove: [one-pop-to-enter]

add:
  try-again:
    says: A player with no peg on the track or free to move in Finish has three tries to get a 6.
    cite: house rule
    again: missed and tries < 2

excuse:
  extra-pop-needs-six:
    reason: A player with no peg in play pops again after a first or second miss.
    when: missed and tries < 2

adapt:
  # Where pegs share slots, one short of the last is always free to move.
  with: own-pegs-share
  without: own-peg-blocks
  define:
    packed(p): p.at == LAST
