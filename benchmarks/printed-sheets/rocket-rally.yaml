format: 1
edition: rocket-rally
game: Rocket Rally
title: ROCKET RALLY
source: Comet Playthings Ltd. instruction sheet
extends: classic
words:
  peg: rocket
  home: Hangar
  start: Launch Pad
  finish: Station
  pop: roll
board:
  colours: [red, green, blue, yellow]
  track: 28
  finish: 4
  pegs: 4
replace:
  enter:
    says: A 1 or a 2 lifts a rocket from its Hangar onto its Launch Pad, and so does any number if the cadet has no rocket on the orbit. That uses the roll.
    cite: A 1 or a 2 lets you lift one rocket from your Hangar onto your Launch Pad, your first orbit space. The roll is then spent. And here's a boost, whenever you have no rockets on the orbit, ANY number will do!
    move:
      for: peg in mine
      when: peg.in_home and (roll in [1, 2] or not any(p.on_track for p in mine))
      to: START
      jump: true
restate:
  entry-needs-six:
    says: A rocket leaves its Hangar only on a 1 or a 2, or when its cadet has no rocket on the orbit.
    reason: The sheet blasts off on a 1 or a 2, or on any number with no rocket on the orbit.
    roll: all(roll in [1, 2] or not before(any(p.on_track for p in mine)) for s in landings if s.frm == HOME)

unconfirmed: [board, enter]
