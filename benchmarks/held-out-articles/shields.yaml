format: 1
edition: shields
extends: classic
game: Trouble
title: Trouble, Shields edition
about: A made-up Trouble with Shield and Lightning spaces, in which a 1 also enters a peg.
source: made up for this benchmark
products: []
markings: 28 track spaces; four Shield spaces and four Lightning spaces

spaces:
  shield: {at: [4, 11, 18, 25], mark: S}
  lightning: {at: [2, 9, 16, 23], mark: L}

define:
  ends_on_lightning: any(s.peg.at in lightning for s in landings if s.peg in mine)

remove: [one-pop-to-enter]

notes:
  one-pop-for-one-or-six:
    says: A player with no peg in play has one pop to get a 1 or a 6.
    cite: Entering
    holds:
      when: roll not in [1, 6] and before(all(p.in_home for p in mine))
      roll: not again and not any(s.owner == roller for s in landings)

replace:
  enter:
    says: A 1 or a 6 brings a peg from Home to its Start, and that uses the roll.
    cite: Entering
    move:
      for: peg in mine
      when: peg.in_home and roll in [1, 6]
      to: START
      jump: true

  bump:
    says: Landing on an opponent that is not on a Shield space sends it Home.
    cite: Bumping
    effect:
      after: landing
      for: peg in step.owner.rivals
      when: seen(peg) == step.to
      to: HOME

add:
  shield-protects:
    says: A peg on a Shield space is safe from bumping, and no opponent may land on it.
    cite: the Shield spaces
    forbid: step.to in shield and any(seen(p) == step.to for p in step.owner.rivals)

  lightning-pops-again:
    says: A move that ends on a Lightning space gives another pop.
    cite: the Lightning spaces
    again: ends_on_lightning

excuse:
  entry-needs-six:
    reason: A 1 enters a peg too.
    when: roll == 1
  extra-pop-needs-six:
    reason: A move that ends on a Lightning space gives another pop too.
    when: ends_on_lightning
