format: 1
edition: classic
game: Trouble
title: Trouble, 2002 sheet
about: The plain Hasbro / Milton Bradley game, with no special spaces.
source: Hasbro / Milton Bradley 4658 instruction sheet, 2002; board geometry from photographs
products: ["4658"]
markings: 28 track spaces; no XX or Warp spaces

board:
  colours: [red, green, blue, yellow]
  track: 28
  finish: 4
  pegs: 4
  die: 6

setup:
  players: [2, 3, 4]
  seats:
    2: [red, blue]
    3: [red, green, blue]
  opening: []
  first: highest-pop

notes:
  pegs-begin-in-home:
    says: All pegs begin in Home.
    cite: Game Setup 1
    holds: {opening: all(p.in_home for p in pegs)}
  two-colours-each:
    says: Two players may take two colours each.
    cite: Game Setup 1
    holds: {players: 4}
  highest-pop-starts:
    says: Everyone pops once, and the highest number starts.
    cite: Game Setup 2
    holds: {first: highest-pop}
  play-goes-left:
    says: Play passes to the left.
    cite: Game Setup 2
    holds: {direction: clockwise}
  pop-then-move:
    says: A turn is one pop and, if one is possible, one move.
    cite: How to Play, opening lines
    holds:
      roll: all(s.peg == t.peg for s in landings if s.owner == roller for t in landings if t.owner == roller)
  no-move-no-change:
    says: With no legal move, nothing moves.
    cite: How to Play, opening lines
    holds:
      when: not any(s.owner == roller for s in landings)
      roll: not moved
  one-pop-to-enter:
    says: A player with no peg in play has one pop to get a 6.
    cite: How to Play 1
    holds:
      when: roll != 6 and before(all(p.in_home for p in mine))
      roll: not again and not any(s.owner == roller for s in landings)
  six-is-a-choice:
    says: A 6 enters a peg or moves one six spaces, as the player chooses.
    cite: How to Play 4
    holds:
      # One peg is out, with room ahead, and no opponent stands where another rule might shelter it.
      when: >-
        roll == 6 and moved and before(sum(not p.in_home for p in mine) == 1
        and any(START < p.at <= LAST_TRACK - 6 for p in mine) and sum(p.on_track for p in roller.rivals) <= 1
        and not any(p.at == START for p in roller.rivals))
      roll: can(any(s.frm == HOME for s in landings)) and can(any(s.to == s.frm + 6 for s in landings))
  roll-is-not-split:
    says: A roll moves one peg; it may not be split.
    cite: How to Play 3, 4
    holds:
      roll: all(s.peg == t.peg for s in landings for t in landings)
  one-is-ordinary:
    says: A 1 moves a peg in play one space.
    cite: How to Play 4
    holds:
      when: >-
        roll == 1 and before(sum(not p.in_home for p in mine) == 1 and any(p.on_track for p in mine)
        and not any(p.on_track for p in roller.rivals))
      roll: can(any(s.to == s.frm + 1 for s in landings))
  passing-does-nothing:
    says: A space with a peg on it counts as a space, and passing a peg does nothing to it.
    cite: How to Play 3; Figure 2
    holds:
      roll: >-
        all(t.to <= t.frm + roll and (p.at == before(p.at) or any(s.peg == p for s in landings if p.owner == roller)
        or any(s.to == before(view(roller, p.owner, p.at)) for s in landings))
        for t in landings if t.owner == roller and t.frm != HOME and not t.jump
        for p in pegs if t.frm < before(view(roller, p.owner, p.at)) < t.to)
  entry-bumps:
    says: An opponent on your Start is bumped when you bring a peg out.
    cite: How to Play 6
    holds:
      when: >-
        any(s.frm == HOME and s.owner == roller for s in landings)
        and before(any(view(roller, p.owner, p.at) == START for p in roller.rivals))
      roll: any(s.to == HOME and view(roller, s.owner, s.frm) == START for s in steps)
  own-start-blocks:
    says: Your own peg on Start blocks entry.
    cite: How to Play 6
    holds:
      when: before(any(p.at == START for p in mine))
      roll: not any(s.frm == HOME and s.owner == roller for s in landings)
  no-warp-spaces:
    says: There are no Warp spaces.
    cite: the board
    holds: {no_spaces: [warp, W]}
  no-xx-spaces:
    says: There are no XX spaces.
    cite: the board
    holds: {no_spaces: [xx, XX]}
  finish-needs-exact-count:
    says: A peg needs an exact count to move into Finish or within it; a number that is too high cannot move it.
    cite: How to Play 7
    holds:
      roll: >-
        all(s.frm + roll <= LAST and (s.to == s.frm + roll or not in_finish(s.to))
        for s in landings if s.frm != HOME and before(s.peg.at == s.frm))
  finish-is-private:
    says: No peg enters another colour's Finish.
    cite: How to Play 7
    holds: {by_language: true}

add:
  enter:
    says: A 6 brings a peg from Home to its Start, and that uses the roll.
    cite: How to Play 1, 2
    move:
      for: peg in mine
      when: peg.in_home and roll == 6
      to: START
      jump: true

  advance:
    says: A peg on the track moves clockwise by the full count.
    cite: How to Play 3; Figure 2
    move:
      for: peg in mine
      when: peg.on_track
      to: peg.at + roll

  advance-in-finish:
    says: A peg in Finish may move deeper.
    cite: How to Play 7
    move:
      for: peg in mine
      when: peg.in_finish
      to: peg.at + roll

  exact-finish:
    says: After one circuit a peg turns into its Finish, which ends at the last slot.
    cite: How to Play 7
    forbid: step.to > LAST

  own-peg-blocks:
    says: A peg cannot land on one of its own colour.
    cite: How to Play 6
    forbid: any(p.at == step.to for p in step.owner.pegs if p != step.peg)

  bump:
    says: Landing on an opponent sends it Home.
    cite: How to Play 5, 6; Figure 3
    effect:
      after: landing
      for: peg in step.owner.rivals
      when: seen(peg) == step.to
      to: HOME

  six-pops-again:
    says: A 6 gives another pop.
    cite: How to Play, opening lines; 2; 4
    again: roll == 6

  all-in-finish:
    says: The first player with every peg in Finish wins.
    cite: Be a Winner
    done: all(p.in_finish for p in player.pegs)

  winner-ends-game:
    says: The game ends when a player has won.
    cite: Be a Winner
    over: any(q.done for q in players)

questions:
  pass-in-finish:
    asks: May a peg pass its own pegs inside Finish?
    default: Yes.
    other: No.
    variant: no-jump-finish
    holds:
      sometimes: any(p.in_finish and s.frm < p.at < s.to for s in landings if s.frm != HOME for p in s.owner.pegs)
  idle-six:
    asks: Does a 6 that cannot be played still give another pop?
    default: Yes.
    other: No.
    variant: idle-six-ends-turn
    holds:
      sometimes: roll == 6 and not moved and again
  stop-at-winner:
    asks: Does play stop at the winner? The sheet names the winner, then plays on for places.
    default: Yes.
    other: No, the others play on.
    variant: play-on
    holds:
      roll: over or not any(q.won for q in players)
  opening-tie:
    asks: What settles a tie for the highest opening pop?
    default: Those tied pop again.
    holds: {first: highest-pop}

publish:
  aim: Race your pegs round the board, and be the first to have them all in Finish.
  order:
    setup: [two-colours-each, pegs-begin-in-home, highest-pop-starts, play-goes-left]
    turn: [pop-then-move, no-move-no-change, six-pops-again]
    entering: [enter, six-is-a-choice, one-pop-to-enter, own-start-blocks]
    moving: [advance, passing-does-nothing, own-peg-blocks, roll-is-not-split, one-is-ordinary]
    bumping: [bump, entry-bumps]
    finish: [exact-finish, finish-needs-exact-count, advance-in-finish, finish-is-private]
    winning: [all-in-finish, winner-ends-game]
  mistakes:
    entering-and-moving:
      says: Using one 6 both to bring a peg out and to move it six spaces.
      holds: {roll: "all(s.peg.at <= START for s in landings if s.frm == HOME)"}
    splitting:
      says: Splitting one roll between two pegs.
      holds:
        roll: all(s.peg == t.peg for s in landings if s.owner == roller for t in landings if t.owner == roller)
    bouncing:
      says: Bouncing back from the end of Finish when the roll is too high.
      holds: {roll: "all(s.to > s.frm for s in landings if in_finish(s.frm))"}
    lapping:
      says: Going round the track again when the roll is too high for Finish.
      holds: {roll: "all(s.to > s.frm or s.jump for s in landings)"}
