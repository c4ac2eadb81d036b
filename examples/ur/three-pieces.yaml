format: 1
variant: three-pieces
about: A shorter game, with three pieces each.
board: {pegs: 3}
