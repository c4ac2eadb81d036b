# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo+pairs-bar-landing
scenarios:
  - name: An opponent passes a pair
    position: "red: 28; yellow: 4 4"
    roll: 3
    outcomes: "red: 31; turn: yellow"

  - name: An opponent cannot land on a pair
    position: "red: 28; yellow: 4 4"
    roll: 2
    outcomes: "nothing moves; turn: yellow"

  - name: A pair on Start keeps a peg from entering
    position: "red: H; yellow: 26 26"
    roll: 6
    outcomes: "nothing moves; turn: red; sixes: 1"

  - name: A lone peg still goes Home
    position: "red: 28; yellow: 4"
    roll: 2
    outcomes: "red: 30; yellow: H; turn: yellow"
