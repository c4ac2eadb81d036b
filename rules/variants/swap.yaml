format: 1
variant: swap
about: Landing on an opponent changes places with it; entering still bumps.
source: a house rule
requires:
  - whole_track: true
    reason: An opponent could be sent to a space that its own way leaves out.
  - without: [own-pegs-share, blockade]
    reason: An opponent could be sent to a space where another peg of the mover's still stands.
  - without: change-places
    reason: The 11 card changes places already, by rules of its own.

define:
  swapped(s): s.peg not in mine and s.jump and any(s.to == view(s.owner, t.owner, t.frm)
    and t.to == view(t.owner, s.owner, s.frm) for t in landings if t.owner != s.owner)

replace:
  bump:
    says: Entering on an opponent sends it Home.
    effect: {after: landing, for: peg in step.owner.rivals, when: step.frm == HOME and seen(peg) == step.to, to: HOME}

add:
  swap:
    says: Landing on an opponent's peg makes the two change places. Entering is the exception.
    effect:
      after: landing
      for: peg in step.owner.rivals
      when: step.frm != HOME and seen(peg) == step.to
      to: view(peg.owner, step.owner, step.frm)
      jump: true

excuse:
  no-double-circuit: {reason: The opposing peg goes back to where the other stood., step: swapped(step)}
  one-peg-per-roll: {reason: Changing places moves the opposing peg too., step: swapped(step)}
  exact-count: {reason: The opposing peg moves by no count of its own., step: swapped(step)}
