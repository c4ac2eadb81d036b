format: 1
variant: stop-at-winner
variant_of: ludo-online
about: The game ends with the winner, and nobody plays on for places.
source: a house rule, and an option of Ludo apps
requires:
  with: play-on
  reason: It takes that variant out of an edition, and this one ends with the winner already.

remove: [play-on]
