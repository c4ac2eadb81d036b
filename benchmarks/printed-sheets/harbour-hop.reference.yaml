format: 1
edition: harbour-hop-reference
extends: classic
game: Harbour Hop
title: Harbour Hop
about: An invented game with safe spaces and spaces that carry a peg forward.
source: harbour-hop.md and harbour-hop.box.md
products: []
markings: 28 track spaces; four Lighthouses and four Waves

spaces:
  lighthouse: {at: [4, 11, 18, 25], mark: L}
  wave: {at: [2, 9, 16, 23], mark: V}

add:
  lighthouse:
    says: No peg may land on an opponent that stands on a Lighthouse.
    forbid: step.to in lighthouse and any(seen(p) == step.to for p in step.owner.rivals)
  wave:
    says: A peg that lands on a Wave goes three spaces further.
    effect: {after: landing, when: step.to in wave, peg: step.peg, to: step.to + 3, jump: true}

excuse:
  exact-count:
    reason: A Wave comes on top of the count.
    step: step.jump and step.frm in wave and step.to == step.frm + 3
