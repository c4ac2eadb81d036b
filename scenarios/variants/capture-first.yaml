# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo+capture-first
scenarios:
  - name: Without a capture, a peg cannot enter Finish
    position: "red: 49; yellow: H"
    roll: 2
    outcomes: "nothing moves; turn: yellow"

  - name: It may go as far as the last track space
    position: "red: 49; yellow: H"
    roll: 1
    outcomes: "red: 50; turn: yellow"

  - name: A capture is remembered
    position: "red: 28; yellow: 4"
    roll: 2
    outcomes: "red: 30; yellow: H; captured.red: 1; turn: yellow"

  - name: After a capture, any peg of that colour may enter
    position: "red: 49; yellow: H; captured.red: 1"
    roll: 2
    outcomes: "red: F1; captured.red: 1; turn: yellow"

  - name: Another player's capture does not count
    position: "red: 49; yellow: H; captured.yellow: 1"
    roll: 2
    outcomes: "red: 49; captured.yellow: 1; turn: yellow"
