# Blue's Start is red's 14.
format: 1
rules: classic+capture-again
scenarios:
  - name: A capture gives another roll
    position: "red: 12; blue: 1"
    roll: 3
    outcomes: "red: 15; blue: H; turn: red"

  - name: Only the move that captures gives it
    position: "red: 3 12; blue: 1"
    roll: 3
    outcomes:
      - "red: 3 15; blue: H; turn: red"
      - "red: 6 12; turn: blue"

  - name: Passing an opponent gives none
    position: "red: 12; blue: 1"
    roll: 4
    outcomes: "red: 16; turn: blue"
