format: 1
variant: blocks
variant_of: ludo-online
about: Opponents can neither land on a pair nor pass it.
source: a house rule, and an option of Ludo apps
requires:
  - with: own-pegs-share
    reason: It is about Ludo's pairs, two pegs of one colour on a space.
  - without: block
    reason: A pair is a block here already.

add:
  pair-blocks:
    says: Two or more pegs of one colour on a track space are a block, which opponents can neither land on nor pass.
    cite: blocks
    forbid: any(in_block(p) for p in step.owner.rivals if seen(p) == step.to or passes(p))
