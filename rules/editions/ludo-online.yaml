format: 1
edition: ludo-online
game: Ludo
title: Ludo, as phone apps play it
about: Ludo with safe squares and no blocks, where a capture or reaching the centre gives another roll.
source: the help pages of phone apps, and open-source clones; there is no printed sheet
caveat: ludo-online has no printed source. It follows the help pages of phone apps and their open-source clones.
markings: 52 track spaces in a cross, eight of them safe; five Finish slots for each colour, leading to the centre
extends: ludo+safe-squares+pairs-are-safe+capture-again+finish-again+play-on

define:
  # Any peg that goes Home counts, whichever rule sends it there.
  captures: any(s.to == HOME for s in steps)
  reaches_centre: any(s.to == LAST for s in landings)

restate:
  # One sentence and no excuses, so that a variant which restates it says all that is allowed.
  extra-pop-needs-six:
    says: The roller rolls again only after a 6, a capture or reaching the centre.
    reason: A capture and reaching the centre give another roll too.
    drops_excuses: true
    when: again
    roll: roll == 6 or captures or reaches_centre

questions:
  landing-on-a-pair:
    asks: What happens when a peg lands on two of another colour? The apps differ.
    default: It shares their space, and nobody goes Home.
    other: The pair is a block, or both go Home.
    holds:
      when: any(before(in_block(p) and view(roller, p.owner, p.at) == s.to) for s in landings for p in roller.rivals)
      roll: not any(s.to == HOME and before(in_block(s.peg)) and s.owner != roller for s in steps)
