format: 1
rules: ludo-online+stop-at-winner
scenarios:
  - name: The first of three to finish ends the game
    position: "red: F5 F6 F6 F6; green: 3; yellow: 3"
    roll: 1
    outcomes: "red: F6 F6 F6 F6; winner: red"
