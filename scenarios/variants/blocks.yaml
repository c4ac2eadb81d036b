# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo-online+blocks
scenarios:
  - name: An opponent cannot pass a pair
    position: "red: 28; yellow: 4 4"
    roll: 3
    outcomes: "nothing moves; turn: yellow"

  - name: An opponent cannot land on a pair
    position: "red: 28; yellow: 4 4"
    roll: 2
    outcomes: "nothing moves; turn: yellow"

  - name: A pair on a safe space is a block too
    position: "red: 24; yellow: 0 0"
    roll: 2
    outcomes: "nothing moves; turn: yellow"

  - name: An opponent may move up to a block
    position: "red: 28; yellow: 4 4"
    roll: 1
    outcomes: "red: 29; turn: yellow"

  - name: A peg passes a block of its own colour
    position: "red: 3 5 5; yellow: H"
    roll: 4
    outcomes:
      - "red: 5 5 7; turn: yellow"
      - "red: 3 5 9; turn: yellow"
