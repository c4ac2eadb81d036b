format: 1
rules: ludo+finish-again
scenarios:
  - name: Reaching the centre gives another roll
    position: "red: F3; yellow: H"
    roll: 3
    outcomes: "red: F6; turn: red"

  - name: Entering Finish gives none
    position: "red: 49; yellow: H"
    roll: 3
    outcomes: "red: F2; turn: yellow"
