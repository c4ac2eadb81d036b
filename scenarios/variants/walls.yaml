# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo+walls
scenarios:
  - name: A peg cannot pass a pair of its own colour
    position: "red: 3 5 5; yellow: H"
    roll: 3
    outcomes: "red: 3 5 8; turn: yellow"

  - name: A peg may join a wall of its own colour
    position: "red: 3 5 5; yellow: H"
    roll: 2
    outcomes:
      - "red: 5 5 5; turn: yellow"
      - "red: 3 5 7; turn: yellow"

  - name: A peg cannot pass an opposing wall
    position: "red: 28; yellow: 4 4"
    roll: 3
    outcomes: "nothing moves; turn: yellow"

  - name: One peg is no wall
    position: "red: 3 5; yellow: H"
    roll: 3
    outcomes:
      - "red: 5 6; turn: yellow"
      - "red: 3 8; turn: yellow"

  - name: A pair in Finish is no wall
    position: "red: 50 F2 F2; yellow: H"
    roll: 5
    outcomes: "red: F2 F2 F5; turn: yellow"
