format: 1
variant: starts-are-safe
variant_of: ludo
about: Nobody is sent Home from any of the four Starts, which all colours share; the stars are not safe.
source: a house rule, and an option of Ludo apps
requires:
  - with: own-pegs-share
    reason: Pegs share a safe space, so it is for Ludo, where they share spaces already.
  - track: 52
    reason: Its safe spaces are those of the Ludo board.
  - without: safe-is-safe
    reason: "The Starts are safe here already. To make them the only safe spaces, give `safe` anew under `spaces`."

spaces:
  safe: {at: [0, 13, 26, 39], mark: S}

remove: [entry-bumps]

replace:
  bump:
    says: Landing on a space that is not safe sends Home each opposing peg that is the only one of its colour there.
    cite: captures; safe squares
    effect:
      after: landing
      for: peg in step.owner.rivals
      when: seen(peg) == step.to and step.to not in safe and not in_block(peg)
      to: HOME

restate:
  one-peg-per-space:
    says: A peg that lands off the safe spaces is never left beside an opposing peg that is alone of its colour.
    reason: Own pegs share any space, and so do all colours on a safe space or where one of them had a pair.
    roll: >-
      all(in_block(p) for s in landings if s.to not in safe
      for p in s.owner.rivals if view(s.owner, p.owner, p.at) == s.to)

invariants:
  safe-is-safe:
    says: No peg is sent Home from a safe space.
    roll: all(s.frm not in safe for s in steps if s.to == HOME)

adapt:
  with: pair-goes-home
  or_variants: true
  replace:
    pair-goes-home:
      says: Landing on two or more pegs of another colour sends them all Home, except on a safe space.
      cite: pairs
      effect:
        after: landing
        for: peg in step.owner.rivals
        when: seen(peg) == step.to and in_block(peg) and step.to not in safe
        to: HOME
