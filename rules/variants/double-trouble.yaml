format: 1
variant: double-trouble
about: A move that ends on an XX space gives another pop.
source: photographs and published descriptions of the later Hasbro board
printed_in: warp-edition
requires:
  track: 28
  last_track: 27
  reason: Its XX spaces are those of the Trouble board.

spaces:
  xx: {at: [3, 10, 17, 24], mark: XX}

define:
  ends_on_xx: any(s.peg.at in xx for s in landings if s.peg in mine)

remove: [no-xx-spaces]

add:
  xx-pops-again:
    says: A move that ends on an XX space gives another pop.
    cite: the Double Trouble spaces
    again: ends_on_xx

excuse:
  extra-pop-needs-six:
    reason: A move that ends on an XX space gives another pop too.
    when: ends_on_xx
