# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo+safe-squares
scenarios:
  - name: A peg on a star shares it with an opponent
    position: "red: 32; yellow: 8"
    roll: 2
    outcomes: "red: 34; yellow: 8; turn: yellow"

  - name: A peg on a Start shares it with an opponent
    position: "red: 24; yellow: 0"
    roll: 2
    outcomes: "red: 26; yellow: 0; turn: yellow"

  - name: Entering sends nobody Home
    position: "red: H; yellow: 26"
    roll: 6
    outcomes: "red: 0; yellow: 26; turn: red; sixes: 1"

  - name: The space after a star is not safe
    position: "red: 32; yellow: 9"
    roll: 3
    outcomes: "red: 35; yellow: H; turn: yellow"

  - name: A block on a star is still a block
    position: "red: 32; yellow: 8 8"
    roll: 2
    outcomes: "nothing moves; turn: yellow"
