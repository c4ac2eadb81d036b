format: 1
variant: stay-put
about: A trap that the position in Finish makes alone. A peg on F1 shuts the other slots for good.
remove: [advance-in-finish]
add:
  no-passing-in-finish:
    says: A peg may not pass a peg in Finish.
    forbid: any(p.in_finish and passes(p) for p in step.owner.pegs)
  new-lap:
    says: On a 1, a peg on the last track space may begin a new lap.
    move: {for: peg in mine, when: peg.at == LAST_TRACK and roll == 1, to: START}
