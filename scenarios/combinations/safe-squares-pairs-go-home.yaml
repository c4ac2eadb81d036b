# Green's 0 is red's 13, yellow's is red's 26, and blue's is red's 39.
format: 1
rules: ludo+safe-squares+pairs-go-home
scenarios:
  - name: A pair on a star stays
    position: "red: 32; yellow: 8 8"
    roll: 2
    outcomes: "red: 34; yellow: 8 8; turn: yellow"

  - name: A pair elsewhere goes Home
    position: "red: 28; yellow: 4 4"
    roll: 2
    outcomes: "red: 30; yellow: H; turn: yellow"
