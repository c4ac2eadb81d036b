format: 1
edition: harbour-hop
game: Harbour Hop
title: HARBOUR HOP
source: Gullwing Toys instruction sheet; board from the owner
extends: classic
words:
  peg: boat
  home: Boatyard
  start: Slipway
  finish: Marina
  pop: roll
board:
  colours: [red, green, blue, yellow]
  track: 28
  finish: 4
  pegs: 4
spaces:
  waves: {at: [2, 9, 16, 23], mark: W}
  lighthouses: {at: [4, 11, 18, 25], mark: L}
add:
  lighthouse:
    says: Nobody may land on a boat that is on a Lighthouse.
    cite: A boat here is safe. Nobody may land on it, though anyone may pass.
    forbid: step.to in lighthouses and any(seen(p) == step.to for p in step.owner.rivals)
  wave:
    says: A boat that lands on a Wave rides three spaces further at once.
    cite: Your boat must ride three spaces further at once, disturbing nobody in between.
    effect:
      after: landing
      when: step.to in waves
      peg: step.peg
      to: step.to + 3
      jump: true
excuse:
  exact-count:
    reason: A Wave ride comes on top of the count.
    step: step.jump and step.frm in waves and step.to == step.frm + 3

unconfirmed: [board, lighthouse, wave]
