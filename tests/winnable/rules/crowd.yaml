format: 1
variant: crowd
about: A trap that needs three players.
add:
  finish-closes:
    says: Once three players have a peg in Finish, no more pegs go in.
    forbid: >-
      on_track(step.frm) and in_finish(step.to) and sum(any(p.in_finish for p in q.pegs) for q in players) >= 3
