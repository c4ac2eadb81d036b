format: 1
edition: parcheesi
game: Parcheesi
title: Parcheesi
about: The American game, with two dice, blockades, safe spaces and bonus moves.
source: the Parcheesi collection that ships with Racket, except that entry is compulsory, as Hasbro has it
markings: 68 track spaces in a cross, twelve of them safe; seven Finish slots for each colour, leading to the centre

words:
  peg: pawn
  home: the nest
  start: the entry space
  finish: the home path
  last: Home
  pop: [throw, throws, thrown]
  bump: capture

board:
  colours: [green, red, blue, yellow]
  track: 68
  last_track: 63
  finish: 8
  pegs: 4
  die: 6
  dice: 2
  direction: counterclockwise

setup:
  seats:
    2: [green, blue]
    3: [green, red, blue]
  first: highest-pop

spaces:
  safe: {at: [0, 7, 12, 17, 24, 29, 34, 41, 46, 51, 58, 63], mark: S}

define:
  is_doubles: die(1) == die(2)
  third_doubles: is_doubles and doubles == 2
  in_play(p): not p.in_home and p.at != LAST
  in_blockade(p): in_play(p) and any(o.at == p.at for o in p.owner.pegs if o != p)

counters:
  doubles: {per: turn, max: 2, next: doubles + 1 if is_doubles else 0}

notes:
  highest-throw-starts:
    says: Everyone throws once, and the highest throw starts.
    holds: {first: highest-pop}

add:
  two-numbers:
    says: A throw gives two numbers, which are played one at a time, in any order, until none left can be.
    cite: the throw
    give: {after: roll, for: n in dice, when: not third_doubles, number: n}

  four-numbers:
    says: Doubles thrown with no own peg in Home also give the two numbers on the undersides of the dice.
    cite: doubles
    give:
      after: roll
      for: n in dice
      when: is_doubles and not third_doubles and not any(p.in_home for p in mine)
      number: 7 - n

  enter:
    says: A 5 brings a peg from Home to its Start.
    cite: entering
    move: {for: peg in mine, uses: 5, when: peg.in_home, to: START, jump: true}

  enter-on-both:
    says: Both dice together bring a peg from Home to its Start when they are 1 and 4 or 2 and 3.
    cite: entering
    move: {for: "n in [1, 2], peg in mine", uses: [n, 5 - n], when: peg.in_home, to: START, jump: true}

  must-enter:
    says: Whenever a peg can enter, the next move must be an entry.
    cite: entering
    must: any(s.frm == HOME for s in steps)
    rank: 20

  advance:
    says: A number moves one peg forward, counterclockwise, by the full count.
    cite: moving
    move: {for: "n in left, peg in mine", uses: n, when: in_play(peg), to: peg.at + n}

  exact-finish:
    says: After one circuit a peg turns into its Finish, and it needs an exact count to reach the last slot.
    cite: going home
    forbid: step.to > LAST

  blockade:
    says: Two pegs of one colour on a space are a blockade, which no peg may land on, enter on or pass.
    cite: blockades
    forbid: any(in_blockade(p) for p in pegs if p != step.peg and (seen(p) == step.to or passes(p)))

  blockade-stays-apart:
    says: The two pegs of a blockade that stood before the throw may not come together on another space.
    cite: blockades
    forbid: >-
      step.to != LAST and step.peg.began != HOME
      and any(p.at == step.to and p.began == step.peg.began for p in step.owner.pegs if p != step.peg)

  safe-spaces:
    says: No peg may land on an opponent on a safe space, except by entering.
    cite: safe spaces
    forbid: step.to in safe and step.frm != HOME and any(seen(p) == step.to for p in step.owner.rivals)

  bump:
    says: Landing on a lone opponent sends it Home.
    cite: captures
    effect: {after: landing, for: peg in step.owner.rivals, when: seen(peg) == step.to, to: HOME}

  bump-gives-twenty:
    says: Sending an opponent Home adds a 20 to the numbers left.
    cite: bonuses
    give: {after: move, when: any(s.to == HOME and s.peg not in mine for s in steps), number: 20}

  centre-gives-ten:
    says: Reaching the last slot adds a 10 to the numbers left.
    cite: bonuses
    give: {after: move, when: any(s.to == LAST for s in steps), number: 10}

  doubles-throw-again:
    says: Doubles give another throw, even if nothing moved, but the third doubles in a row end the turn.
    cite: doubles
    again: is_doubles and not third_doubles

  third-doubles:
    says: The third doubles in a row are not played; the player's most advanced peg that is on the track or in Finish, short of the last slot, goes Home.
    cite: doubles
    move:
      for: peg in mine
      when: third_doubles and in_play(peg) and not any(in_play(p) and p.at > peg.at for p in mine)
      to: HOME

  all-in-finish:
    says: The first player with every peg in the last slot wins.
    cite: winning
    done: all(p.at == LAST for p in player.pegs)

  winner-ends-game:
    says: The game ends when a player has won.
    cite: winning
    over: any(q.done for q in players)

questions:
  turn-order:
    asks: Which way do turns pass? Retellings of the leaflet disagree.
    default: They follow the pegs counterclockwise, so play passes to the right.
    other: To the left, against the pegs.
    holds: {direction: counterclockwise}
  compulsory-entry:
    asks: Must a player enter whenever they can?
    default: Yes, as Hasbro has it.
    other: No; entering is one move among the others, as Racket plays it.
    variant: free-five
  use-every-number:
    asks: Must a player choose an order that uses as many numbers as possible, and all four parts of doubles or none?
    default: No.
    other: Yes.
  bonus-timing:
    asks: When is a bonus played? Hasbro fixes the moment.
    default: At any point of the throw.

excuse:
  one-peg-per-roll: {reason: Each number moves one peg., per: move}
  exact-count: {reason: Each number moves its peg by exactly that number., per: move}
  entry-uses-roll: {reason: "Entering uses its 5, and the peg may then play another number.", per: move}
  bump-needs-landing:
    reason: The third doubles send a peg Home.
    step: third_doubles and step.peg in mine and step.to == HOME
  finish-is-final:
    reason: The third doubles can send Home a peg that is in Finish, short of the centre.
    step: third_doubles and step.to == HOME and step.frm != LAST

restate:
  one-peg-per-space:
    says: Off the centre, a space holds at most two pegs, and they are of one colour.
    reason: Two pegs of one colour may stand together, and any number on the centre.
    position: >-
      all(view(p.owner, o.owner, o.at) != p.at for p in pegs for o in p.owner.rivals if not p.in_home)
      and not any(p.at == a.at == b.at for p in pegs if in_play(p)
      for a in p.owner.pegs if a != p for b in p.owner.pegs if b != p and b != a)
  entry-needs-six:
    says: A peg leaves Home only on a count of 5.
    reason: A 5 enters, and a 6 does not.
    roll: all(count == 5 for s in landings if s.frm == HOME)
  extra-pop-needs-six:
    says: The roller throws again only after doubles, and not after the third.
    reason: Doubles give another throw, and a 6 does not.
    when: again
    roll: is_doubles and doubles < 2

publish:
  aim: Race your pegs round the board, and be the first to have them all in the last slot.
  order:
    setup: [highest-throw-starts]
    turn: [two-numbers, four-numbers, doubles-throw-again, third-doubles]
    entering: [enter, enter-on-both, must-enter]
    moving: [advance, passing, blockade, blockade-stays-apart]
    bumping: [bump, bump-gives-twenty]
    special: [safe-spaces, entering-captures]
    finish: [exact-finish, centre-gives-ten]
  notes:
    passing:
      says: A peg may pass any single peg, and counts its space.
      holds:
        sometimes: any(s.frm < view(roller, p.owner, p.at) < s.to for s in landings if not s.jump for p in roller.rivals)
    entering-captures:
      says: Each Start is a safe space, but a peg that enters on it bumps a lone opponent there.
      holds:
        sometimes: any(s.frm == HOME for s in landings) and any(s.to == HOME for s in steps)
  mistakes:
    entering-on-six:
      says: Waiting for a 6 to bring a peg out.
      holds: {roll: "all(count == 5 for s in landings if s.frm == HOME)"}
    passing-own-blockade:
      says: Moving a peg past a blockade of your own colour.
      holds:
        roll: not any(before(in_blockade(p) and s.frm < p.at < s.to) for s in landings if not s.jump for p in mine)
    six-throws-again:
      says: Throwing again for a 6 that is not part of doubles.
      holds: {when: again, roll: is_doubles}
