format: 1
edition: dodgem-derby-reference
extends: classic
game: Dodgem Derby
title: Dodgem Derby
about: An invented game on a longer track, where a bump is compulsory and is the only way to another roll.
source: dodgem-derby.md and dodgem-derby.box.md
products: []
markings: 36 track spaces; three Finish slots for each colour

board: {track: 36, finish: 3, pegs: 3}

define:
  bumped: any(s.to == HOME and s.owner != roller for s in steps)

remove: [six-pops-again, idle-six, six-is-a-choice, two-colours-each]

add:
  must-bump:
    says: A player who can bump must do so.
    must: bumped
  bump-pops-again:
    says: A bump gives another pop.
    again: bumped

restate:
  extra-pop-needs-six:
    says: Only a bump gives another pop.
    reason: A 6 gives no extra pop in this game.
    when: again
    roll: bumped
