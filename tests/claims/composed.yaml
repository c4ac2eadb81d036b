# Composed claims, with values worked out from each edition's source and not from the engine.
# `absent`: the game lacks what the claim speaks of, so its denial is false too. `mostly`: true but for an
# exception that readers take for granted. `partly`: false of one of its numbers. Neither's denial is decided.
# Claims are parted by semicolons.
classic:
  holds: >-
    roll-chance 1 6 1/3; out-chance 2 about-30%; bump-chance 3 1/6; bump-chance 7 1 under-5%; out-of-reach 7;
    game-pops 2 100; game-pops over-60; game-turns 2 under-200; game-rounds 2 50; game-rounds 20-100;
    only enters when roll 6; can enters or forward 6 when roll 6; always ends-on start when enters;
    always another-roll when roll 6 and in-a-row 3; strictly always another-roll when roll 6;
    never enters when peg-on start; always captures when enters and lands-on opponent; never split;
    never splits-number; never captures-passed; can full-count when from finish; never overshoots; never back;
    never another-roll when captures; never another-roll when lands-on finish; never bonus; never loses-peg;
    always another-roll when enters; always turn-ends when roll 3; can captures when behind 3 and roll 3;
    never moves when none-out and no roll 6; can advances when pegs-out 2; never shares-with any-peg;
    can captures opponent-on-its-start; never captures-on finish; never stops-short; never declines;
    can captures when enters and opponent-on start; can forward when die-shows 1; can enters when number 6;
    can passes any-start; can moves when any-number; can wins when lands-on finish; seats-are red blue;
    colour-order red green blue yellow; spaces-each finish 4;
    spaces track 28; spaces-apart any-start 7; begin-in-home 4; colours-are red green blue yellow
  fails: >-
    safe-ahead 7; out-of-reach 6;
    always turn-ends when roll 6 and in-a-row 3; can another-roll when captures;
    can times 2; can misses-turn when roll 1;
    must captures; must enters; can swaps; can hops; can carried; can others-enter; can goes-home;
    never captures-on any-start; always another-roll when none-out and no roll 6; can second-number;
    always undoes-turn when roll 6 and in-a-row 3; has-spaces marked; has-colour purple; opposite red green
  partly: only enters when roll 1 6; can enters when any-number
  absent: >-
    always another-roll when doubles; never passes pair; never captures-on safe-space; can enters when card 1;
    deck-size 45; only from centre-hole when roll 1
warp-edition:
  holds: >-
    always carried-across when lands-on warp-space; always carried-to warp-space when lands-on warp-space;
    always another-roll when ends-on xx-space; never moves when roll 1; always others-enter when roll 1;
    never carried when passes warp-space and lands-on unmarked; can overshoots; spaces warp-space 4;
    can carried-back 14; can carried-forward; can carried-back; space-at xx-space 3 10; only enters when roll 6
  fails: >-
    can no carried when lands-on warp-space; never captures-on xx-space; spaces xx-space 8; can forward 1 when roll 1;
    only another-roll when roll 6; always carried-to-next warp-space when lands-on warp-space; never overshoots
madn:
  holds: must enters; must from start when peg-waiting; begin-in-home 3; can passes own or passes opponent
  fails: can back and captures; must captures; can shares-with own
  absent: never passes own-pair
ludo:
  holds: >-
    never passes opposing-pair; never lands-on opposing-pair; can passes own-pair; can shares-with own;
    never moves when roll 6 and in-a-row 3; always turn-ends when roll 6 and in-a-row 3; lane-length 5;
    always another-roll when roll 6 and in-a-row 2; two-sit-opposite; opposite red yellow; can leaves-pair when has-pair;
    always captures when lands-on lone-opponent; never keeps-pair
  fails: >-
    always another-roll when captures; always loses-leader when roll 6 and in-a-row 3;
    strictly always another-roll when roll 6; always turn-ends when roll 6 and in-a-row 2
  absent: never captures-on star-space
ludo-online:
  holds: >-
    never captures-on safe-space; can shares-with opponent when lands-on safe-space; spaces safe-space 8;
    starts-are safe-space; always another-roll when captures; always another-roll when lands-on last-slot;
    only another-roll when roll 6 or captures or lands-on last-slot;
    can passes opposing-pair; never captures opposing-pair; can no game-ends when wins
  mostly: always captures when lands-on opponent
  fails: >-
    strictly always captures when lands-on opponent; only passes opposing-pair when roll 6;
    always bonus 20 when captures; can captures when lands-on safe-space; always game-ends when wins
parcheesi:
  holds: >-
    doubles-chance 1/6; total-chance 7 17%; out-chance 15/36;
    only enters when roll 5; can enters when total 5; can enters and both-dice; can split; can same-peg-again;
    can second-number; never splits-number; always bonus 20 when captures; always bonus 10 when lands-on last-slot;
    always full-count when plays-bonus; never passes own-pair; never passes opposing-pair; never lands-on pair;
    never keeps-pair; can shares-with own and lands-on finish-lane; never captures-on safe-space;
    never lands-on opponent and lands-on safe-space unless enters; always captures when enters and lands-on opponent;
    can enters when dice-are 1 4; can another-peg when plays-bonus; never undersides when peg-waiting; never overshoots;
    always loses-leader when doubles and in-a-row 3; never another-roll when captures; never another-roll when roll 6;
    spaces safe-space 12; lane-length 7; can bonus; only another-roll when doubles; must moves
  mostly: always undersides when doubles and all-out
  fails: >-
    only enters when roll 6; always bonus 10 when captures; always loses-all when doubles and in-a-row 3;
    must leaves-pair; strictly never captures-on safe-space; always undersides when doubles;
    always another-roll when roll 6; always loses-peg when doubles and in-a-row 2; can bonus 20 when lands-on last-slot
sorry:
  holds: >-
    card-chance 1 2 20%;
    always enters or forward 1 when card 1;
    can forward 7 or split 2 when card 7; can forward 11 or swaps when card 11;
    only enters when card 1 2 sorry; only split when card 7;
    can declines when card 11 and cannot forward 11; never declines when could forward 11; must moves;
    always carried-forward 3 4 when lands-on slide-space; never carried when lands-on own-slide-space;
    always captures when carried-onto opponent; never overshoots;
    can back and from finish-lane and lands-on track; never from last-slot; never moves-opponent-on finish;
    never lands-on own; not has-card 6 9; deck-size 45; copies 1 5;
    cards-are 1 2 3 4 5 7 8 10 11 12 sorry; reshuffled; spaces slide-space 8; lane-length 5
  mostly: >-
    always back 4 when card 4; always forward 8 when card 8; always forward 10 or back 1 when card 10;
    always enters and captures when card sorry; always captures own when carried-over own;
    always captures when lands-on opponent
  fails: >-
    can enters when card 3; always forward 4 when card 4; can split 3 when card 7; can back 10 when card 10;
    always another-roll when card 12; only enters when card 1 2 5; can shares-with own; deck-size 52; hand-of-cards;
    always carried when lands-on own-slide-space; must swaps; has-card 9; strictly must moves
  absent: can enters when roll 1; can forward 6 when card 6; never captures-on safe-space
aggravation:
  holds: >-
    only enters when roll 1 6; never passes own; can passes opponent; can hops-by 14 when from star-space;
    only hops when from star-space; can hops and lands-on unmarked; only from centre-hole when roll 1;
    always lands-on star-space when from centre-hole; can captures-on centre-hole; can captures-on star-space;
    can lands-on centre-hole when from star-space and roll 1; spaces star-space 6; spaces-apart star-space 14;
    always another-roll when roll 6 and cannot moves
  fails: >-
    always another-roll when roll 1 6; only from centre-hole when roll 6; can hops when no from star-space;
    only enters when roll 6; must hops; never captures-on star-space
