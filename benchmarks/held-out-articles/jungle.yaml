format: 1
edition: jungle
extends: classic
game: Trouble
title: Trouble, Jungle edition
about: A made-up Trouble with three pegs each and Vine, Mud and Crocodile spaces.
source: made up for this benchmark
products: []
markings: 28 track spaces; four Vine spaces, four Mud spaces and four Crocodile spaces

board:
  pegs: 3

spaces:
  vine: {at: [2, 9, 16, 23], mark: V}
  crocodile: {at: [3, 10, 17, 24], mark: C}
  mud: {at: [6, 13, 20, 27], mark: M}

add:
  vine-swings-on:
    says: A peg that lands on a Vine space must go on 3 more spaces.
    cite: the Vine spaces
    effect:
      after: landing
      when: step.to in vine
      peg: step.peg
      to: step.to + 3
      jump: true

  mud-slips-back:
    says: A peg that lands on a Mud space must go back 2 spaces.
    cite: the Mud spaces
    effect:
      after: landing
      when: step.to in mud
      peg: step.peg
      to: step.to - 2
      jump: true

  crocodile-sends-home:
    says: A peg that lands on a Crocodile space goes Home.
    cite: the Crocodile spaces
    effect:
      after: landing
      when: step.to in crocodile
      peg: step.peg
      to: HOME

excuse:
  no-double-circuit:
    reason: Mud takes a peg back 2 spaces.
    step: step.jump and step.frm in mud and step.to == step.frm - 2
  exact-count:
    - reason: A Vine swing comes on top of the count.
      step: step.jump and step.frm in vine and step.to == step.frm + 3
    - reason: A slip in the Mud comes on top of the count.
      step: step.jump and step.frm in mud and step.to == step.frm - 2
  bump-needs-landing:
    reason: A Crocodile space sends Home the peg that lands on it.
    step: step.to == HOME and step.frm in crocodile
