format: 1
edition: ludo
game: Ludo
title: Ludo, British rules
about: The British game, with blocks, a lane of five squares before the centre and no safe spaces.
source: the commonly published British rules; rules shared with Trouble cite its 2002 sheet
markings: 52 track spaces in a cross; five Finish slots for each colour, leading to the centre
extends: classic+three-sixes

words:
  peg: token
  home: the yard
  start: the starting square
  finish: the home column
  last: home
  pop: roll
  bump: capture

board:
  colours: [red, green, yellow, blue]
  track: 52
  last_track: 50
  finish: 6

setup:
  seats:
    2: [red, yellow]
    3: [red, green, yellow]

define:
  in_block(p): any(o.at == p.at for o in p.owner.pegs if o != p)
  # For the variants that build on Ludo.
  held_up(p): any(in_block(o) for o in p.owner.rivals if view(p.owner, o.owner, o.at) == p.at + 1)

remove: [own-start-blocks, own-peg-blocks]

notes:
  own-pegs-share:
    says: Pegs of one colour may share a space.
    cite: blocks
    holds:
      sometimes: any(p.on_track and p.at == s.to and p != s.peg for s in landings for p in s.owner.pegs)

add:
  block:
    says: Two or more pegs of one colour on a track space are a block, which opponents can neither land on nor pass.
    cite: blocks
    forbid: any(in_block(p) for p in step.owner.rivals if seen(p) == step.to or passes(p))

replace:
  all-in-finish:
    says: The first player with every peg in the last slot wins.
    cite: winning
    done: all(p.at == LAST for p in player.pegs)

restate:
  one-peg-per-space:
    says: No two pegs of different colours share a track space.
    reason: Pegs of one colour may share any space.
    position: >-
      all(view(p.owner, q.owner, q.at) != p.at for p in pegs for q in p.owner.rivals if not p.in_home)

publish:
  aim: Race your pegs round the board, and be the first to have them all in the last slot.
  order:
    moving: [own-pegs-share, block]
