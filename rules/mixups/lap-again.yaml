format: 1
mixup: lap-again
about: Going round the track again when the roll is too high for Finish.
source: a common mistake
requires:
  - with: finish-needs-exact-count
    reason: It is written for Trouble's Finish, which a peg reaches by the count of one die.
  - without: overshoot
    reason: A roll that is too high already takes the peg to the deepest free slot.

remove: [finish-needs-exact-count]

add:
  go-round:
    says: A peg on the track that would pass the last Finish slot goes round the track again.
    cite: a mix-up
    move:
      for: peg in mine
      when: peg.on_track and peg.at + roll > LAST
      to: peg.at + roll - TRACK
