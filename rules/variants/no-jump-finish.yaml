format: 1
variant: no-jump-finish
about: A peg may not pass over a peg in Finish.
source: a house rule, and one reading of the 2002 sheet

add:
  no-jump-finish:
    says: A peg may not pass over a peg in Finish.
    cite: house rule
    forbid: any(p.in_finish and passes(p) for p in step.owner.pegs)

adapt:
  with: decline-eleven
  add:
    decline-blocked-eleven:
      says: A player whose only forward 11 would pass a peg in Finish may pass rather than change places.
      move:
        when: >-
          roll == 11 and all(any(o.in_finish and p.at < o.at < p.at + 11 for o in mine)
          for p in mine if in_play(p) and is_free(p.at + 11))
        pass: true
