format: 1
variant: loose-finish
about: A roll that is too high takes a peg to the deepest free Finish slot.
source: photographs and published descriptions of the later Hasbro board
printed_in: warp-edition
requires:
  with: finish-needs-exact-count
  reason: It is written for Trouble's Finish, which a peg reaches by the count of one die.

define:
  slot_is_free(x): not any(p.at == x for p in mine)

remove: [finish-needs-exact-count]

add:
  overshoot:
    says: A roll that would carry a peg past the last Finish slot takes it to the deepest free slot ahead of it.
    cite: reaching Finish
    move:
      for: peg in mine, x in finish_slots
      when: >-
        peg.at + roll > LAST and x > peg.at and slot_is_free(x)
        and not any(slot_is_free(y) for y in finish_slots if y > x)
      to: x

excuse:
  exact-count:
    reason: A roll that is too high stops short, on the deepest free slot.
    step: >-
      step.frm + roll > LAST and in_finish(step.to) and step.to > step.frm
      and not any(slot_is_free(y) for y in finish_slots if y > step.to)

adapt:
  # Ludo's centre holds any number of pegs, so it is always free.
  with: own-pegs-share
  without: own-peg-blocks
  define:
    slot_is_free(x): x == LAST
