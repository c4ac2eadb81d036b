format: 1
rules: classic+finish-again
scenarios:
  - name: A peg that enters Finish gives another roll
    position: "red: 26; blue: H"
    roll: 3
    outcomes: "red: F2; turn: red"

  - name: A move within Finish gives none
    position: "red: F1; blue: H"
    roll: 2
    outcomes: "red: F3; turn: blue"

  - name: The last track space gives none
    position: "red: 26; blue: H"
    roll: 1
    outcomes: "red: 27; turn: blue"
