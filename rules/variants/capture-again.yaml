format: 1
variant: capture-again
about: A move that sends an opponent Home gives another roll.
source: a house rule, and an option of Ludo apps
requires:
  with: six-pops-again
  reason: It is written for a turn of one die, where a 6 gives another roll.

define:
  # The roller's own move must do it: under red-one, other players' entries bump too.
  captures: any(s.to == HOME and s.peg not in mine for s in steps) and any(s.peg in mine for s in landings)

add:
  capture-rolls-again:
    says: Sending an opponent Home gives another roll.
    cite: extra rolls
    again: captures

excuse:
  extra-pop-needs-six: {reason: A capture gives another roll too., when: captures}
