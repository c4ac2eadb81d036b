format: 1
edition: dodgem-derby
title: DODGEM DERBY
game: Dodgem Derby
about: A three-car race where shunting is a duty and the only way to roll again.
source: Big Top Novelties instruction sheet
markings: 36 circuit squares; three Garage stalls for each colour
extends: classic
words:
  peg: car
  home: the Pit
  start: the Arrow
  finish: the Garage
  pop: roll
  bump: shunt
board:
  track: 36
  finish: 3
  pegs: 3
remove: [six-pops-again]
define:
  shunted: any(s.to == HOME and s.owner != roller for s in steps)
add:
  must-shunt:
    says: A driver who can shunt must, and may pick any shunting move.
    cite: If you can shunt, you must.
    must: shunted
  shunt-rolls-again:
    says: Every shunt earns another roll, and nothing else does.
    cite: Every shunt earns another roll.
    again: shunted
restate:
  extra-pop-needs-six:
    says: A driver rolls again only after a shunt.
    reason: Nothing else earns an extra roll, not even a 6.
    when: again
    roll: shunted

unconfirmed: [board, must-shunt, shunt-rolls-again, six-pops-again]
