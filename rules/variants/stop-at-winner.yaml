format: 1
variant: stop-at-winner
variant_of: ludo-online
about: The game ends with the winner, and nobody plays on for places.
source: a house rule, and an option of Ludo apps
requires:
  with: play-on
  reason: The game ends with the winner here already.

remove: [play-on]
