# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo+pairs-go-home
scenarios:
  - name: An opponent passes a pair
    position: "red: 28; yellow: 4 4"
    roll: 3
    outcomes: "red: 31; turn: yellow"

  - name: A peg that lands on a pair sends both Home
    position: "red: 28; yellow: 4 4 9"
    roll: 2
    outcomes: "red: 30; yellow: 9; turn: yellow"

  - name: A lone peg still goes Home
    position: "red: 28; yellow: 4"
    roll: 2
    outcomes: "red: 30; yellow: H; turn: yellow"
