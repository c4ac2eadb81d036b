format: 1
variant: long-shot
about: No trap, though random games are never won. Finish opens only after twelve 1s in a row.
board: {colours: [red, blue], track: 8, pegs: 2, finish: 2}
counters:
  ones:
    per: game
    max: 12
    next: min(ones + 1, 12) if roll == 1 else 0
add:
  finish-is-shut:
    says: A peg goes into Finish only straight after twelve 1s in a row.
    forbid: on_track(step.frm) and in_finish(step.to) and ones < 12
