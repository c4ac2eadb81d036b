format: 1
variant: pairs-are-safe
variant_of: ludo
about: A pair blocks nobody, and a peg that lands on it shares its space.
source: a house rule, and an option of Ludo apps
requires:
  with: own-pegs-share
  reason: It is about Ludo's pairs, two pegs of one colour on a space.

remove: [block]

notes:
  no-blocks:
    says: Any peg may pass two pegs on one space.
    cite: no blocks
    holds:
      sometimes: >-
        any(in_block(p) and s.frm < view(roller, p.owner, p.at) < s.to
        for s in landings if s.frm != HOME for p in roller.rivals)

adapt:
  # The variants with safe spaces spare a pair themselves.
  - without: safe-is-safe
    or_variants: true
    replace:
      bump:
        says: Landing sends Home each opposing peg that is the only one of its colour there.
        cite: captures
        effect:
          after: landing
          for: peg in step.owner.rivals
          when: seen(peg) == step.to and not in_block(peg)
          to: HOME
    restate:
      one-peg-per-space:
        says: A peg that lands is never left beside an opposing peg that is alone of its colour.
        reason: Own pegs share any space, and so do all colours where one of them had a pair.
        roll: all(in_block(p) for s in landings for p in s.owner.rivals if view(s.owner, p.owner, p.at) == s.to)
