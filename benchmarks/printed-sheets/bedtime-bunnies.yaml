format: 1
edition: bedtime-bunnies
title: BEDTIME BUNNIES
game: Bedtime Bunnies
about: A bunny race to a Nest that holds all four and needs no exact number.
source: Clover Lane instruction sheet
markings: 28 stepping stones; three tunnel spaces and a Nest for each family
extends: classic
words:
  peg: [bunny, bunnies]
  home: the Cabbage Patch
  start: the Gate
  finish: the burrow
  last: the Nest
  pop: [toss, tosses, tossed]
remove: [exact-finish]
replace:
  advance:
    says: A bunny in the garden hops clockwise by the number tossed, and stops in the Nest if it has hops to spare.
    cite: Any toss big enough to reach the Nest, from the garden or the tunnel, takes the bunny in, and spare hops are forgotten.
    move: {for: peg in mine, when: peg.on_track, to: "min(peg.at + roll, LAST)"}
  advance-in-finish:
    says: A bunny in the tunnel moves on, with no exact number needed for the Nest, where it never moves again.
    cite: bunnies there move on by later tosses
    move: {for: peg in mine, when: peg.in_finish and peg.at != LAST, to: "min(peg.at + roll, LAST)"}
  own-peg-blocks:
    says: A bunny cannot land on one of its own family, except in the Nest.
    cite: You may not land on your own bunny, on your Gate or anywhere else, except in the Nest.
    forbid: step.to != LAST and any(p.at == step.to for p in step.owner.pegs if p != step.peg)
  all-in-finish:
    says: The first player with all four bunnies in the Nest wins.
    cite: The first player with all four bunnies in the Nest wins
    done: all(p.at == LAST for p in player.pegs)
excuse:
  exact-count:
    reason: Spare hops are forgotten at the Nest.
    step: step.to == LAST and step.frm + roll > LAST
restate:
  one-peg-per-space:
    says: No two bunnies share a space, but for the Nest.
    reason: The Nest has room for all four.
    position: all(view(p.owner, o.owner, o.at) != p.at for p in pegs for o in pegs if p != o and not p.in_home and p.at != LAST)

unconfirmed: [board, advance, advance-in-finish, own-peg-blocks, all-in-finish, exact-finish]
