# Each built-in rule and note as claims, parted by semicolons. An edition's own entry comes before `any`.
any:
  enter: can enters when roll 6; always ends-on start when enters; entry-uses-roll
  advance: always full-count when from track; clockwise
  advance-in-finish: can forward when from finish
  exact-finish: enters-finish-after-lap; one-lap
  own-peg-blocks: never lands-on own
  bump: always captures when lands-on opponent
  six-pops-again: always another-roll when roll 6
  all-in-finish: all-in-wins
  winner-ends-game: always game-ends when wins
  pegs-begin-in-home: all-begin-in-home
  two-colours-each: two-colours-each
  highest-pop-starts: highest-starts
  play-goes-left: play-goes-left
  pop-then-move: one-pop; must moves
  no-move-no-change: no-move-no-play
  one-pop-to-enter: one-try
  six-is-a-choice: can enters or forward 6 when roll 6; not must enters
  roll-is-not-split: never split
  one-is-ordinary: can forward 1 when roll 1
  passing-does-nothing: full-spaces-count; never captures-passed
  entry-bumps: always captures when enters and lands-on opponent
  own-start-blocks: never enters when peg-on start
  no-warp-spaces: not has-spaces warp-space
  no-xx-spaces: not has-spaces xx-space
  finish-needs-exact-count: exact-finish; never overshoots
  finish-is-private: finish-is-private
  own-pegs-share: can shares-with own
  third-six-not-played: never moves when roll 6 and in-a-row 3
  third-six-ends-turn: always turn-ends when roll 6 and in-a-row 3
classic: {}
warp-edition:
  advance: moves-the-count; clockwise
  xx-pops-again: always another-roll when ends-on xx-space
  overshoot: too-high-stops-short
  one-is-not-played: never moves when roll 1
  others-enter: always others-enter when roll 1
  warp: always carried-across when lands-on warp-space; always carried-to warp-space when lands-on warp-space
madn:
  clear-start: must from start when peg-waiting
  must-enter: must enters
  one-peg-begins-on-start: one-begins-on-start; begin-in-home 3
ludo:
  all-in-finish: last-slot-wins
  block: can shares-with own; never lands-on opposing-pair; never passes opposing-pair
ludo-online:
  all-in-finish: last-slot-wins
  bump: always captures when lands-on lone-opponent and no lands-on safe-space; never captures opposing-pair
  winner-ends-game: can no game-ends when wins
  capture-rolls-again: always another-roll when captures
  centre-rolls-again: always another-roll when lands-on last-slot
  no-blocks: can passes opposing-pair; can passes own-pair
parcheesi:
  two-numbers: dice 2; can second-number; can split; can same-peg-again; must moves
  four-numbers: always undersides when doubles and all-out
  enter: can enters when die-shows 5; always ends-on start when enters
  enter-on-both: can enters and both-dice when dice-are 1 4 or dice-are 2 3
  must-enter: must enters
  advance: always full-count when advances; counterclockwise
  exact-finish: enters-finish-after-lap; never overshoots
  blockade: can shares-with own; never lands-on pair; never passes pair
  blockade-stays-apart: never keeps-pair
  safe-spaces: never lands-on opponent and lands-on safe-space unless enters; can captures-on safe-space when enters
  bump: always captures when lands-on lone-opponent
  bump-gives-twenty: always bonus 20 when captures
  centre-gives-ten: always bonus 10 when lands-on last-slot
  doubles-throw-again: >-
    always another-roll when doubles; always another-roll when doubles and cannot moves;
    always turn-ends when doubles and in-a-row 3
  third-doubles: never moves when doubles and in-a-row 3; always loses-leader when doubles and in-a-row 3
  all-in-finish: last-slot-wins
  highest-throw-starts: highest-starts
sorry:
  enter: can enters when card 1 2; always ends-on start when enters and card 1 2
  advance: can full-count when card 1 2 3 5 7 8 10 11 12; clockwise
  back-four: always back 4 when card 4
  split-seven: can split 2 when card 7; never back when card 7
  back-one: can forward 10 or back 1 when card 10
  change-places: can forward 11 or swaps when card 11; only swaps when from track; never moves-opponent-on finish
  decline-eleven: can declines when card 11 and cannot forward 11
  sorry-card: always enters and captures when card sorry
  exact-finish: enters-finish-after-lap; never overshoots
  swept-pegs-stay: never enters when card 7
  own-peg-blocks: never lands-on own; can shares-with own when lands-on last-slot; can carried-onto own
  slide: always carried-forward 3 4 when lands-on slide-space
  sweep: always captures when carried-over opponent; always captures own when carried-over own
  two-draws-again: always another-roll when card 2; always another-roll when card 2 and cannot moves
  all-in-finish: last-slot-wins
aggravation:
  exact-finish: enters-finish-after-lap; never overshoots
  enter: can enters when roll 1 6; always ends-on start when enters; entry-uses-roll
  advance: always full-count when advances; clockwise
  hop: can hops-by 14 when from star-space; can hops and lands-on unmarked
  walk-to-centre: can lands-on centre-hole when from unmarked or from star-space
  hop-to-centre: can lands-on centre-hole when from star-space and roll 2
  leave-centre: only from centre-hole when roll 1; always lands-on star-space when from centre-hole
  own-peg-blocks: never lands-on own; never passes own
  bump: always captures when lands-on opponent; can captures-on star-space; can captures-on centre-hole
  six-pops-again: always another-roll when roll 6; always another-roll when roll 6 and cannot moves
