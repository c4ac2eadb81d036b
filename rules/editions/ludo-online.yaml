format: 1
edition: ludo-online
game: Ludo
title: Ludo, as phone apps play it
about: Ludo with safe squares and no blocks, where a capture or reaching the centre gives another roll.
source: the help pages of phone apps, and open-source clones; there is no printed sheet
caveat: ludo-online has no printed source. It follows the help pages of phone apps and their open-source clones.
markings: 52 track spaces in a cross, eight of them safe; five Finish slots and the centre
extends: ludo+play-on

spaces:
  safe: {at: [0, 8, 13, 21, 26, 34, 39, 47], mark: S}

define:
  captures: any(s.to == HOME for s in steps)
  reaches_centre: any(s.to == LAST for s in landings)

remove: [block, entry-bumps]

notes:
  no-blocks:
    says: Two pegs on one space block nobody.
    cite: no blocks
    holds:
      sometimes: >-
        any(in_block(p) and s.frm < view(roller, p.owner, p.at) < s.to
        for s in landings if s.frm != HOME for p in roller.rivals)

replace:
  bump:
    says: Landing on a space that is not safe sends Home each opposing peg that is the only one of its colour there.
    cite: captures; safe squares
    effect:
      after: landing
      for: peg in step.owner.rivals
      when: seen(peg) == step.to and step.to not in safe and not in_block(peg)
      to: HOME

add:
  capture-rolls-again:
    says: Sending an opponent Home gives another roll.
    cite: extra rolls
    again: captures

  centre-rolls-again:
    says: Reaching the last slot gives another roll.
    cite: extra rolls
    again: reaches_centre

questions:
  landing-on-a-pair:
    asks: What happens when a peg lands on two of another colour? The apps differ.
    default: It shares their space, and nobody goes Home.
    other: The pair is a block, or both go Home.

restate:
  one-peg-per-space:
    says: A peg that lands off the safe spaces is never left beside an opposing peg that is alone of its colour.
    reason: Own pegs share any space, and so do all colours on a safe space or where one of them had a pair.
    roll: >-
      all(in_block(p) for s in landings if s.to not in safe
      for p in s.owner.rivals if view(s.owner, p.owner, p.at) == s.to)
  extra-pop-needs-six:
    says: The roller rolls again only after a 6, a capture or reaching the centre.
    reason: A capture and reaching the centre give another roll too.
    when: again
    roll: roll == 6 or captures or reaches_centre

invariants:
  safe-is-safe:
    says: No peg is sent Home from a safe space.
    roll: all(s.frm not in safe for s in steps if s.to == HOME)
