format: 1
mixup: split-roll
about: Dividing one roll between two pegs.
source: a common mistake
requires:
  with: roll-is-not-split
  reason: It is written for Trouble's turn, where one die makes one plain move.

remove: [roll-is-not-split]

add:
  split:
    says: A roll may be split between two pegs that are out of Home.
    cite: a mix-up
    move:
      for: a in mine, b in mine, n in rolls
      when: not a.in_home and not b.in_home and a != b and n < roll
      steps:
        - {peg: a, to: a.at + n}
        - {peg: b, to: b.at + roll - n}
