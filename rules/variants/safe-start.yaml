format: 1
variant: safe-start
about: A peg on its own Start cannot be bumped.
source: a house rule

add:
  safe-start:
    says: No peg may land on an opponent that stands on its own Start.
    cite: house rule
    forbid: any(p.at == START and seen(p) == step.to for p in step.owner.rivals)

adapt:
  with: decline-eleven
  add:
    safe-start:
      says: No peg may land on an opponent that stands on its own Start. That peg may itself change places.
      cite: house rule
      forbid: >-
        (step.peg in mine or is_slide(step))
        and any(p.at == START and seen(p) == step.to for p in step.owner.rivals)
    decline-onto-start:
      says: A player whose only forward 11 would end on such an opponent may pass rather than change places.
      move:
        when: >-
          roll == 11 and all(any(o.at == START
          and view(roller, o.owner, o.at) == (slide_end(p.at + 11) if starts_slide(p.at + 11) else p.at + 11)
          for o in roller.rivals) for p in mine if in_play(p) and is_free(p.at + 11))
        pass: true
