# Squares 1 to 4 are written 0 to 3, squares 5 to 12 MA to MH, and 13 and 14 F1 and F2. F3 is off the board.
format: 1
rules: ur.yaml
scenarios:
  - name: A throw of 0 moves nothing
    position: "white: 1 MB; black: H"
    roll: 0
    outcomes: "nothing moves; turn: black"

  - name: A throw of 0 on a rosette gives no other throw
    position: "white: 3; black: H"
    roll: 0
    outcomes: "nothing moves; turn: black"

  - name: A piece enters on the square of the throw
    position: "white: H; black: H"
    roll: 3
    outcomes: "white: 2; turn: black"

  - name: Entering on the first rosette gives another throw
    position: "white: H; black: H"
    roll: 4
    outcomes: "white: 3; turn: white"

  - name: The player moves a piece or enters another
    position: "white: 2; black: H"
    roll: 2
    outcomes:
      - "white: MA; turn: black"
      - "white: 1 2; turn: black"

  - name: A piece cannot land on its own colour
    position: "white: 0 1; black: H"
    roll: 1
    outcomes: "white: 0 2; turn: black"

  - name: The first four squares are private
    position: "white: H; black: 1"
    roll: 2
    outcomes: "white: 1; black: 1; turn: black"

  - name: An opponent on a shared square is sent back
    position: "white: MA F3 F3 F3 F3 F3 F3; black: MC"
    roll: 2
    outcomes: "white: MC F3 F3 F3 F3 F3 F3; black: H; turn: black"

  - name: The middle rosette gives another throw
    position: "white: MA F3 F3 F3 F3 F3 F3; black: H"
    roll: 3
    outcomes: "white: MD F3 F3 F3 F3 F3 F3; turn: white"

  - name: A piece on the middle rosette is safe
    position: "white: MA F3 F3 F3 F3 F3 F3; black: MD"
    roll: 3
    outcomes: "nothing moves; turn: black"

  - name: A safe piece can be passed
    position: "white: MA F3 F3 F3 F3 F3 F3; black: MD"
    roll: 4
    outcomes: "white: ME F3 F3 F3 F3 F3 F3; turn: black"

  - name: The last two squares are private
    position: "white: MH F3 F3 F3 F3 F3 F3; black: F1"
    roll: 1
    outcomes: "white: F1 F3 F3 F3 F3 F3 F3; black: F1; turn: black"

  - name: The last rosette gives another throw
    position: "white: MH F3 F3 F3 F3 F3 F3; black: H"
    roll: 2
    outcomes: "white: F2 F3 F3 F3 F3 F3 F3; turn: white"

  - name: A throw that is too high bears nothing off
    position: "white: F1 F3 F3 F3 F3 F3 F3; black: H"
    roll: 3
    outcomes: "nothing moves; turn: black"

  - name: Bearing off gives no other throw
    position: "white: 0 F2 F3 F3 F3 F3 F3; black: H"
    roll: 1
    outcomes:
      - "white: 0 F3 F3 F3 F3 F3 F3; turn: black"
      - "white: 1 F2 F3 F3 F3 F3 F3; turn: black"

  - name: The exact throw bears off the last piece, and wins
    position: "white: MG F3 F3 F3 F3 F3 F3; black: H"
    roll: 4
    outcomes: "white: F3 F3 F3 F3 F3 F3 F3; winner: white"
