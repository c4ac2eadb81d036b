format: 1
variant: pairs-go-home
variant_of: ludo
about: A pair blocks nobody, and a peg that lands on it sends both Home.
source: a house rule, and an option of Ludo apps
requires:
  with: own-pegs-share
  reason: It is about Ludo's pairs, two pegs of one colour on a space.

remove: [block]

add:
  pair-goes-home:
    says: Landing on two or more pegs of another colour sends them all Home.
    cite: pairs
    effect:
      after: landing
      for: peg in step.owner.rivals
      when: seen(peg) == step.to and in_block(peg)
      to: HOME

adapt:
  - with: safe-is-safe
    add:
      pair-goes-home:
        says: Landing on two or more pegs of another colour sends them all Home, except on a safe space.
        cite: pairs
        effect:
          after: landing
          for: peg in step.owner.rivals
          when: seen(peg) == step.to and in_block(peg) and step.to not in safe
          to: HOME
  # The variants with safe spaces leave a pair to the rule above themselves.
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
