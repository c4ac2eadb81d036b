format: 1
edition: picnic-parade
game: Picnic Parade
title: PICNIC PARADE
source: Gingham Games Co. instruction sheet; board and cards from the owner
extends: classic
words:
  peg: ant
  home: Anthill
  start: Flag
  finish: Hamper
  pop: [flip, flips, flipped, flipping]
board:
  colours: [red, green, blue, yellow]
  track: 24
  finish: 3
  pegs: 3
  deck: {1: 4, 2: 3, 3: 3, 4: 3, 5: 3, march: 4, oops: 2}
setup:
  first: youngest
remove: [six-pops-again]
replace:
  enter:
    says: MARCH! puts an ant from its Anthill on its Flag.
    cite: Put an ant from your Anthill on your Flag, your first trail spot.
    move: {for: peg in mine, when: peg.in_home and roll == march, to: START, jump: true}
  advance:
    says: A number card walks an ant on the trail exactly that many spots forward.
    cite: Walk an ant exactly that many spots forward, clockwise.
    move: {for: peg in mine, when: "peg.on_track and roll in [1, 2, 3, 4, 5]", to: peg.at + roll}
  advance-in-finish:
    says: A number card may move an ant further into the Hamper.
    cite: Number cards may move ants further in, over one another too
    move: {for: peg in mine, when: "peg.in_finish and roll in [1, 2, 3, 4, 5]", to: peg.at + roll}
add:
  oops-back:
    says: OOPS! walks an ant on the trail two spots backward, never past its Flag.
    cite: Walk one of your ants on the trail two spots backward. It may back onto your Flag but never past it
    move: {for: peg in mine, when: roll == oops and peg.on_track and peg.at >= 2, back: 2}
  march-flips-again:
    says: MARCH! gives another card, even if no ant came out.
    cite: Then flip another card, even if no ant came out.
    again: roll == march
excuse:
  no-double-circuit:
    reason: OOPS! walks an ant two spots backward.
    step: roll == oops and on_track(step.frm) and step.to == step.frm - 2
  exact-count:
    reason: OOPS! walks an ant two spots backward.
    step: roll == oops and on_track(step.frm) and step.to == step.frm - 2
restate:
  entry-needs-six:
    says: An ant leaves its Anthill only on MARCH!
    reason: There is no 6.
    roll: all(roll == march for s in landings if s.frm == HOME)
  extra-pop-needs-six:
    says: The player flips again only after MARCH!
    reason: There is no 6.
    when: again
    roll: roll == march

unconfirmed: [board, enter, advance, advance-in-finish, oops-back, march-flips-again, six-pops-again]
