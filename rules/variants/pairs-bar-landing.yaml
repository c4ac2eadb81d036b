format: 1
variant: pairs-bar-landing
variant_of: ludo
about: Opponents may pass a pair, but not land on it.
source: a house rule, and an option of Ludo apps
requires:
  with: own-pegs-share
  reason: It is about Ludo's pairs, two pegs of one colour on a space.

remove: [block]

add:
  no-landing-on-a-pair:
    says: No peg may land on two or more pegs of another colour.
    cite: pairs
    forbid: any(in_block(p) and seen(p) == step.to for p in step.owner.rivals)
