format: 1
variant: third-six-home
about: A third 6 in a row is not played, sends Home the peg moved last unless it is in Finish, and ends the turn.
source: a house rule
requires:
  - without: doubles-throw-again
    reason: It is about a 6 that gives another roll, and here doubles do that.
  - without: two-draws-again
    reason: It is about a 6 that gives another roll, and the deck has no 6.

counters:
  six_run: {per: turn, max: 2, next: six_run + 1 if roll == 6 else 0}
  moved_last:
    per: peg
    lasts: turn
    after: move
    max: 1
    next: (1 if any(s.peg == peg for s in landings) else 0) if moved else peg.moved_last

add:
  third-six-is-lost:
    says: The third 6 in a row is not played.
    forbid: roll == 6 and six_run == 2
  third-six-sends-home:
    says: It sends Home the peg that the player moved last in this turn, unless that is in Finish.
    move:
      for: peg in mine
      when: roll == 6 and six_run == 2 and peg.moved_last == 1 and not peg.in_finish
      to: HOME
  third-six-passes-turn:
    says: The third 6 in a row ends the turn.
    stop: roll == 6 and six_run == 2

questions:
  no-peg-moved: {asks: "What if neither of the first two sixes moved a peg?", default: No peg goes Home.}
excuse:
  bump-needs-landing: {reason: A third 6 sends a peg Home., step: roll == 6 and six_run == 2 and step.peg.moved_last == 1}

adapt:
  with: safe-is-safe
  or_variants: true
  excuse:
    safe-is-safe:
      reason: A third 6 sends a peg Home from a safe space too.
      step: roll == 6 and six_run == 2 and step.peg.moved_last == 1
