format: 1
variant: warp
about: A peg that lands on a Warp space goes on to the one across the board.
source: photographs and published descriptions of the later Hasbro board
printed_in: warp-edition
requires:
  track: 28
  last_track: 27
  reason: Its Warp spaces are those of the Trouble board.

spaces:
  warp: {at: [6, 13, 20, 27], mark: W}

define:
  far_end(x): (x + 14) % 28

remove: [no-warp-spaces]

add:
  warp:
    says: A peg that lands on a Warp space goes on to the Warp space across the board, and stops there.
    cite: the Warp spaces
    effect:
      after: landing
      when: step.to in warp
      peg: step.peg
      to: far_end(step.to)
      jump: true

questions:
  warp-far-end:
    asks: What happens to a peg that stands on the far end of a Warp? The sources do not settle it.
    default: An opponent there goes Home, and an own peg there makes the move illegal.

excuse:
  no-double-circuit:
    reason: A Warp jump from 20 or 27 takes a peg back by half the track.
    step: step.jump and step.frm in warp and step.to == step.frm - 14
  exact-count:
    reason: A Warp jump comes on top of the count.
    step: step.jump and step.frm in warp and step.to == far_end(step.frm)
