format: 1
variant: finish-again
about: A peg that finishes gives another roll, in Ludo on the centre and elsewhere as it enters Finish.
source: a house rule, and an option of Ludo apps
requires:
  with: six-pops-again
  reason: It is written for a turn of one die, where a 6 gives another roll.

adapt:
  - with: own-pegs-share
    define:
      reaches_centre: any(s.to == LAST for s in landings)
    add:
      centre-rolls-again:
        says: Reaching the last slot gives another roll.
        cite: extra rolls
        again: reaches_centre
    excuse:
      extra-pop-needs-six: {reason: Reaching the centre gives another roll too., when: reaches_centre}
  - without: own-pegs-share
    define:
      enters_finish: any(in_finish(s.to) and not in_finish(s.frm) for s in landings)
    add:
      finish-rolls-again:
        says: Moving a peg from the track into Finish gives another roll.
        cite: extra rolls
        again: enters_finish
    excuse:
      extra-pop-needs-six: {reason: Moving a peg into Finish gives another roll too., when: enters_finish}
