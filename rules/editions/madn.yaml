format: 1
edition: madn
game: Mensch ärgere Dich nicht
title: Mensch ärgere Dich nicht
about: Trouble's German ancestor, on a longer track, with duties to enter and to clear Start.
source: the commonly published German rules; rules shared with Trouble cite its 2002 sheet
markings: 40 track spaces in a cross; four Finish slots for each colour
extends: classic+clear-start+must-enter

board:
  track: 40

setup:
  opening: [0]

remove: [pegs-begin-in-home]

notes:
  one-peg-begins-on-start:
    says: One peg of each colour begins on its Start.
    cite: set-up
    holds:
      opening: all(sum(p.at == START for p in q.pegs) == 1 for q in players)

publish:
  order:
    setup: [one-peg-begins-on-start, highest-pop-starts, play-goes-left]
    entering: [must-enter, clear-start]
