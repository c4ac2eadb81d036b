format: 1
edition: bedtime-bunnies-reference
extends: classic
game: Bedtime Bunnies
title: Bedtime Bunnies
about: An invented game in which every peg must reach one last slot, and needs no exact count to do so.
source: bedtime-bunnies.md and bedtime-bunnies.box.md
products: []
markings: 28 track spaces; three tunnel spaces and a Nest for each colour

remove: [finish-needs-exact-count, exact-finish]

replace:
  advance:
    says: A peg on the track moves forward by the roll, but stops in the last slot.
    move: {for: peg in mine, when: peg.on_track, to: "min(peg.at + roll, LAST)"}
  advance-in-finish:
    says: A peg in Finish moves deeper by the roll, but stops in the last slot and stays there.
    move: {for: peg in mine, when: peg.in_finish and peg.at != LAST, to: "min(peg.at + roll, LAST)"}
  own-peg-blocks:
    says: A peg cannot land on one of its own colour, except in the last slot.
    forbid: step.to != LAST and any(p.at == step.to for p in step.owner.pegs if p != step.peg)
  all-in-finish:
    says: The first player with every peg in the last slot wins.
    done: all(p.at == LAST for p in player.pegs)

excuse:
  exact-count:
    reason: A roll that is too high stops in the last slot.
    step: step.to == LAST and step.frm + roll > LAST

restate:
  one-peg-per-space:
    says: No two pegs share a space, but for the last slot.
    reason: The last slot holds every peg of its colour.
    position: >-
      all(view(p.owner, o.owner, o.at) != p.at for p in pegs for o in pegs
      if p != o and not p.in_home and p.at != LAST)
