format: 1
variant: walls
variant_of: ludo
about: No peg passes a pair, not even one of the pair's own colour.
source: a house rule, and an option of Ludo apps
requires:
  with: own-pegs-share
  reason: It is about Ludo's pairs, two pegs of one colour on a space.

add:
  wall:
    says: Two or more pegs of one colour on a track space are a wall, which no peg of any colour may pass.
    cite: walls
    forbid: any(p.on_track and in_block(p) and passes(p) for p in pegs)
