format: 1
edition: warp-edition
game: Trouble
title: Trouble, later board with Warp spaces
about: The later Hasbro board, with Warp and Double Trouble spaces and a red 1 on the die.
source: board photographs and published descriptions
caveat: >-
  warp-edition is reconstructed from board photographs and published descriptions, not from the printed
  sheet.
markings: 28 track spaces; four XX spaces, four Warp spaces, and a red 1 on the die
extends: classic+warp+double-trouble+red-one+loose-finish

# On a 1 the other players enter, so pegs move without a legal move, and several at once.
remove: [no-move-no-change, roll-is-not-split]

publish:
  order:
    turn: [one-is-not-played, others-enter]
    finish: [overshoot, advance-in-finish, finish-is-private]
