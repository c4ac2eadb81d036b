format: 1
mixup: bounce-finish
about: Counting the rest of a high roll backwards from the last Finish slot.
source: a common mistake
requires:
  - with: finish-needs-exact-count
    reason: It is written for Trouble's Finish, which a peg reaches by the count of one die.
  - without: overshoot
    reason: A roll that is too high already takes the peg to the deepest free slot.

define:
  bounced(p): 2 * LAST - (p.at + roll)

remove: [finish-needs-exact-count]

add:
  bounce:
    says: A peg that would pass the last Finish slot counts the rest of the roll backwards.
    cite: a mix-up
    move:
      for: peg in mine
      when: peg.at + roll > LAST and bounced(peg) != peg.at
      to: bounced(peg)
