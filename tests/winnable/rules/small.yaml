format: 1
edition: small
about: A small board, on which a peg that cannot go into Finish may go round again.
extends: classic
board: {colours: [red, blue], track: 8, pegs: 2, finish: 2}
add:
  new-lap:
    says: On a 1, a peg on the last track space may begin a new lap.
    move: {for: peg in mine, when: peg.at == LAST_TRACK and roll == 1, to: START}
waive:
  no-double-circuit: New laps.
  exact-count: New laps.
  no-dead-game: It would catch a slip first.
