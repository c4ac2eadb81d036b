# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo+starts-are-safe
scenarios:
  - name: A peg on its own Start shares it with an opponent
    position: "red: 24; yellow: 0"
    roll: 2
    outcomes: "red: 26; yellow: 0; turn: yellow"

  - name: So does a peg on the Start of an empty seat
    position: "red: 11; yellow: 39"
    roll: 2
    outcomes: "red: 13; yellow: 39; turn: yellow"

  - name: Entering sends nobody Home
    position: "red: H; yellow: 26"
    roll: 6
    outcomes: "red: 0; yellow: 26; turn: red; sixes: 1"

  - name: A star is not safe
    position: "red: 32; yellow: 8"
    roll: 2
    outcomes: "red: 34; yellow: H; turn: yellow"
