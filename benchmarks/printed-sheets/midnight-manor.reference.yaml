format: 1
edition: midnight-manor-reference
extends: classic
game: Midnight Manor
title: Midnight Manor
about: An invented game with spaces that hold a peg, send it Home or give another roll.
source: midnight-manor.md and midnight-manor.box.md
products: []
markings: 32 track spaces; four each of Cobwebs, Trapdoors and Candles

board: {track: 32}

spaces:
  cobweb: {at: [3, 11, 19, 27], mark: CW}
  trapdoor: {at: [5, 13, 21, 29], mark: TD}
  candle: {at: [7, 15, 23, 31], mark: CA}

define:
  ends_on_candle: any(s.to in candle for s in landings)

remove: [one-is-ordinary, six-is-a-choice]

add:
  cobweb:
    says: A peg on a Cobweb moves only on a 4, 5 or 6.
    forbid: step.frm in cobweb and roll < 4
  trapdoor:
    says: A peg that lands on a Trapdoor goes Home.
    effect: {after: landing, when: step.to in trapdoor, peg: step.peg, to: HOME}
  candle:
    says: A move that ends on a Candle gives another pop.
    again: ends_on_candle

excuse:
  extra-pop-needs-six: {reason: A Candle gives another pop too., when: ends_on_candle}
  bump-needs-landing:
    reason: A Trapdoor sends the peg that lands on it Home.
    step: step.to == HOME and step.owner == roller and step.frm in trapdoor
