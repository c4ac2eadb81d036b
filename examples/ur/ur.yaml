# pegproof show examples/ur/ur.yaml
# For fewer pieces, add a variant that sets `pegs`: examples/ur/ur.yaml+examples/ur/three-pieces.yaml
format: 1
edition: ur
game: The Royal Game of Ur
title: The Royal Game of Ur
about: A race for two along 14 squares, of which the middle eight are shared.
source: Irving Finkel's rules, as commonly played

words: {peg: piece, home: the reserve, pop: [throw, throws, thrown], bump: capture}

# Squares 1 to 4 are places 0 to 3 of a track on which the colours never meet. Squares 5 to 12 are the shared
# places MA to MH. Squares 13 and 14 are F1 and F2, and a piece that is borne off stands on F3.
board:
  colours: [white, black]
  track: 8
  last_track: 3
  shared: [MA, MB, MC, MD, ME, MF, MG, MH]
  finish: 3
  pegs: 7
  # The number of marked tips among four binary dice.
  faces: {0: 1, 1: 4, 2: 6, 3: 4, 4: 1}

define:
  # The square of a place, with 0 for a piece that has not entered and 15 for one borne off; and back again.
  square(x): 0 if x == HOME else x - MA + 5 if x < START else x + 1 if x <= LAST_TRACK else x + 9
  place(n): n - 1 if n <= 4 else MA + n - 5 if n <= 12 else n - 9
  on_rosette: any(square(s.to) in [4, 8, 14] for s in landings)
  racing(p): not p.in_home and not p.in_finish

add:
  advance:
    says: A throw moves one piece that many squares, or enters one on that square. A throw of 0 moves nothing.
    move:
      for: peg in mine
      when: roll > 0 and peg.at != LAST
      to: place(square(peg.at) + roll)
      jump: true

  exact-finish:
    says: A piece is borne off only by an exact throw.
    forbid: step.to > LAST

  own-peg-blocks:
    says: A piece cannot land on one of its own colour.
    forbid: step.to != LAST and any(p.at == step.to for p in step.owner.pegs if p != step.peg)

  safe-rosette:
    says: A piece on the middle rosette, square 8, is safe, so no opponent may land there.
    forbid: step.to == MD and any(p.at == MD for p in step.owner.rivals)

  bump:
    says: Landing on an opponent on a shared square sends it back to enter again.
    effect: {after: landing, for: peg in step.owner.rivals, when: seen(peg) == step.to, to: HOME}

  rosette-throws-again:
    says: Landing on a rosette, square 4, 8 or 14, gives another throw.
    again: on_rosette

  all-borne-off:
    says: The first player to bear off every piece wins.
    done: all(p.at == LAST for p in player.pegs)

  winner-ends-game:
    says: The game ends when a player has won.
    over: any(q.done for q in players)

restate:
  exact-count:
    says: A piece that moves or enters advances by exactly the throw.
    reason: The squares are numbered across three kinds of place.
    roll: all(square(s.to) == square(s.frm) + roll for s in landings)
  entry-uses-roll:
    says: A piece that enters ends that throw on the square of that number.
    reason: Entering counts squares, like any move.
    roll: all(square(s.peg.at) == roll for s in landings if s.frm == HOME)
  entry-needs-six:
    says: A piece enters on any throw but 0.
    reason: There is no 6.
    roll: all(roll > 0 for s in landings if s.frm == HOME)
  extra-pop-needs-six:
    says: The player throws again only after landing on a rosette.
    reason: There is no 6.
    when: again
    roll: on_rosette
  one-peg-per-space:
    says: No two pieces share a square.
    reason: Any number can be borne off, and a shared square holds one.
    position: >-
      all(view(p.owner, o.owner, o.at) != p.at for p in pegs for o in pegs if p != o and not p.in_home and p.at != LAST)

ranks:
  race:
    says: >-
      Pieces get further past the shared squares; failing that, one enters an empty board; failing that, those in
      the race have less far to go in all.
    rank:
      - sum(LAST - p.at if p.in_finish else 3 for p in pegs)
      - 0 if any(racing(p) for p in pegs) else 1
      - sum(15 - square(p.at) for p in pegs if racing(p))

publish:
  aim: Race your pieces along the 14 squares, and be the first to bear them all off.
  order:
    moving: [advance, own-peg-blocks, exact-finish]
    special: [rosette-throws-again, safe-rosette]
