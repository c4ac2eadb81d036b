format: 1
edition: backwards
about: A race that runs the other way, so that no built-in rank fits it, with too many positions to visit.
extends: classic
board: {colours: [red, blue], track: 180, pegs: 1, die: 2}
remove: [advance-in-finish]
replace:
  enter:
    says: A 2 brings a peg to the last track space.
    move: {for: peg in mine, when: peg.in_home and roll == 2, to: LAST_TRACK, jump: true}
  advance:
    says: A peg moves back towards its Start.
    move: {for: peg in mine, when: peg.at >= roll, to: peg.at - roll, jump: true}
  all-in-finish:
    says: The first player to reach Start wins.
    done: all(p.at == START for p in player.pegs)
lemmas:
  finish-is-unused:
    says: No peg is ever in Finish.
    position: not any(p.in_finish for p in pegs)
