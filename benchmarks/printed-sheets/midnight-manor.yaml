format: 1
edition: midnight-manor
title: MIDNIGHT MANOR
game: Midnight Manor
about: A ghost race with Cobwebs, Trapdoors and Candles.
source: Owl & Attic Games leaflet; board from the owner's box
markings: 32 corridor tiles; four each of Cobwebs, Trapdoors and Candles
extends: classic
words:
  peg: ghost
  home: the Cellar
  start: the Doormat
  finish: the Staircase
  pop: [throw, throws, thrown]
  bump: scare
board:
  track: 32
spaces:
  cobwebs: {at: [3, 11, 19, 27], mark: W}
  trapdoors: {at: [5, 13, 21, 29], mark: T}
  candles: {at: [7, 15, 23, 31], mark: C}
add:
  cobweb:
    says: A ghost on a Cobweb can be moved only with a 4, 5 or 6.
    cite: A ghost standing here can be moved only with a 4, 5 or 6
    forbid: step.frm in cobwebs and roll < 4
  trapdoor:
    says: A ghost that stops on a Trapdoor drops back to its Cellar.
    cite: Stop here and your ghost drops straight back to your Cellar.
    effect: {after: landing, when: step.to in trapdoors, peg: step.peg, to: HOME}
  candle:
    says: A move that ends on a Candle gives another throw, and only one with a 6.
    cite: End your move here and throw again.
    again: any(s.to in candles for s in landings)
excuse:
  bump-needs-landing:
    reason: A Trapdoor drops the ghost that stops on it to its Cellar.
    step: step.to == HOME and step.frm in trapdoors and step.owner == roller
  extra-pop-needs-six:
    reason: A Candle gives another throw.
    when: any(s.to in candles for s in landings)

unconfirmed: [board, cobweb, trapdoor, candle]
