# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo+pairs-are-safe
scenarios:
  - name: An opponent passes a pair
    position: "red: 28; yellow: 4 4"
    roll: 3
    outcomes: "red: 31; turn: yellow"

  - name: A peg that lands on a pair shares its space
    position: "red: 28; yellow: 4 4"
    roll: 2
    outcomes: "red: 30; yellow: 4 4; turn: yellow"

  - name: A lone peg beside a pair goes Home, and the pair stays
    position: "red: 28; green: 17; yellow: 4 4"
    roll: 2
    outcomes: "red: 30; green: H; yellow: 4 4; turn: green"
