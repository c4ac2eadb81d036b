format: 1
variant: worn-out
about: A trap behind a game counter. It takes twelve bumps to spring it.
counters:
  bumps:
    per: game
    max: 15
    next: min(bumps + 1, 15) if any(s.to == HOME for s in steps) else bumps
add:
  last-slot-closes:
    says: After twelve bumps, no peg may land on the last Finish slot.
    forbid: bumps >= 12 and step.to == LAST
