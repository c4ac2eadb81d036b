format: 1
edition: sorry
game: Sorry!
title: Sorry!, 1992 sheet
about: The card game, with slides, backward moves and changing places.
source: Parker Brothers instruction sheet, 1992
markings: 60 track spaces in a square, with eight slides; five Finish slots for each colour, leading to the last slot

words:
  peg: pawn
  home: Start
  start: the space outside Start
  finish: the Safety Zone
  last: Home
  pop: [draw, draws, drawn]

board:
  colours: [red, blue, yellow, green]
  track: 60
  last_track: 58
  behind_start: [B]
  finish: 6
  pegs: 4
  deck: {1: 5, 2: 4, 3: 4, 4: 4, 5: 4, 7: 4, 8: 4, 10: 4, 11: 4, 12: 4, sorry: 4}

setup:
  seats:
    2: [red, yellow]
    3: [red, blue, yellow]

# A colour's own two slides do nothing for it, so they are not among these.
spaces:
  short_slides: {at: [12, 27, 42], mark: ">"}
  long_slides: {at: [20, 35, 50], mark: ">"}

define:
  in_play(p): not p.in_home and p.at != LAST
  starts_slide(x): x in short_slides or x in long_slides
  slide_end(x): x + 3 if x in short_slides else x + 4
  is_slide(s): s.jump and starts_slide(s.frm) and s.to == slide_end(s.frm)
  is_free(x): x == LAST or (x < LAST and not any(p.at == x for p in mine))
  goes_back(s): s.to == (s.frm - by_card if s.frm - by_card >= B else s.frm - by_card + TRACK)
  by_card: 4 if roll == 4 else 1
  by_back_card(s): roll in [4, 10] and not s.jump and goes_back(s)
  changes_places(s): roll == 11 and s.jump and any(
    t.jump and t.owner != s.owner and s.to == view(s.owner, t.owner, t.frm) for t in landings)

add:
  enter:
    says: A 1 or a 2 brings a peg from Home to Start.
    cite: the 1 and 2 cards
    move: {for: peg in mine, when: "peg.in_home and roll in [1, 2]", to: START, jump: true}

  advance:
    says: Any number but the 4 moves one peg forward, clockwise, by the full count.
    cite: the cards
    move: {for: peg in mine, when: in_play(peg) and roll != 4 and roll != sorry, to: peg.at + roll}

  back-four:
    says: A 4 moves one peg back four spaces.
    cite: the 4 card
    move: {for: peg in mine, when: roll == 4 and in_play(peg), back: 4}

  split-seven:
    says: A 7 may be split into two forward moves by different pegs, the first complete before the second begins.
    cite: the 7 card
    move:
      for: a in mine, b in mine, n in [1, 2, 3, 4, 5, 6]
      when: roll == 7 and a != b and in_play(a) and in_play(b)
      steps:
        - {peg: a, to: a.at + n}
        - {peg: b, to: b.at + 7 - n}

  back-one:
    says: A 10 may move one peg back one space instead of forward ten.
    cite: the 10 card
    move: {for: peg in mine, when: roll == 10 and in_play(peg), back: 1}

  change-places:
    says: Instead of moving forward, an 11 may change the places of your peg and an opponent's, both on the track.
    cite: the 11 card
    move:
      for: peg in mine, other in roller.rivals
      when: roll == 11 and peg.on_track and other.on_track
      together:
        - {peg: peg, to: "view(roller, other.owner, other.at)", jump: true}
        - {peg: other, to: "view(other.owner, roller, peg.at)", jump: true}

  decline-eleven:
    says: If no peg can go forward 11, the player may pass rather than change places.
    cite: the 11 card
    move: {when: roll == 11 and not any(in_play(p) and is_free(p.at + 11) for p in mine), pass: true}

  sorry-card:
    says: The Sorry! card puts a peg from Home in the place of any opposing peg on the track.
    cite: the Sorry! card
    move:
      for: peg in mine, other in roller.rivals
      when: roll == sorry and peg.in_home and other.on_track
      to: view(roller, other.owner, other.at)
      jump: true

  exact-finish:
    says: After one circuit a peg turns into its Finish, and it needs an exact count to reach the last slot.
    cite: safety zones; home
    forbid: step.to > LAST

  swept-pegs-stay:
    says: A peg that the first part of a 7 has swept Home cannot play the second.
    cite: the 7 card
    forbid: step.frm == HOME and not step.jump

  own-peg-blocks:
    says: A peg cannot land on one of its own colour, except in the last slot or by sliding.
    cite: jumping and bumping
    forbid: >-
      step.to != LAST and not is_slide(step) and any(p.at == step.to for p in step.owner.pegs if p != step.peg)

  bump:
    says: Landing on an opponent sends it Home.
    cite: jumping and bumping
    effect: {after: landing, for: peg in step.owner.rivals, when: seen(peg) == step.to, to: HOME}

  slide:
    says: A peg that lands on the first space of another colour's slide goes on to its last.
    cite: slides
    effect: {after: landing, when: starts_slide(step.to), peg: step.peg, to: slide_end(step.to), jump: true}

  sweep:
    says: When a peg slides, every other peg on the slide goes Home, your own too.
    cite: slides
    effect:
      after: landing
      for: peg in pegs
      when: starts_slide(step.to) and step.to < seen(peg) <= slide_end(step.to)
      to: HOME

  two-draws-again:
    says: A 2 gives another card, even if nothing moved.
    cite: the 2 card
    again: roll == 2

  all-in-finish:
    says: The first player with every peg in the last slot wins.
    cite: winning
    done: all(p.at == LAST for p in player.pegs)

  winner-ends-game:
    says: The game ends when a player has won.
    cite: winning
    over: any(q.done for q in players)

questions:
  slides-after-eleven:
    asks: After changing places, do both pegs slide?
    default: Yes. Both stand on their new spaces first, so one can sweep the other Home.

excuse:
  no-double-circuit:
    reason: A peg goes back by a 4 or a 10, or by changing places; it never makes a second circuit by going forwards.
    step: by_back_card(step) or changes_places(step)
  one-peg-per-roll:
    - reason: A slide sweeps own pegs too, and changing places moves the opposing peg.
      step: step.to == HOME or (roll == 11 and step.owner != roller)
    - reason: A 7 may move two pegs.
      when: roll == 7 and sum(not s.jump for s in landings) == 2
  bump-needs-landing:
    reason: A slide sweeps Home the pegs on it.
    step: step.to == HOME and any(is_slide(t) and t.frm < view(t.owner, step.owner, step.frm) <= t.to for t in landings)
  finish-is-final:
    reason: A 4 or a 10 moves a peg back in Finish, or out of it, but never from the last slot.
    step: by_back_card(step) and step.frm != LAST

restate:
  winnable:
    says: Every game could still be won, were any card free to come next.
    reason: The proof lets any card come next, since there are too many ways to deal the deck to follow them all.
    any_card: true
  exact-count:
    says: >-
      Slides and changing places aside, a card takes pegs forward by exactly its number in all, or one back by
      a 4 or a 10.
    reason: Cards move pegs backwards and split a 7, and a slide comes on top of the count.
    when: any(not s.jump for s in landings)
    roll: >-
      all(by_back_card(s) for s in landings if not s.jump)
      or (roll != 4 and sum(s.to - s.frm for s in landings if not s.jump) == roll)
  entry-uses-roll:
    says: A peg that leaves Home ends that card on its Start, unless the card is the Sorry! card.
    reason: The Sorry! card puts a peg in an opponent's place.
    roll: all(s.peg.at == START or roll == sorry for s in landings if s.frm == HOME)
  one-peg-per-space:
    says: No two pegs share a space, but for the last slot.
    reason: The last slot holds every peg of its colour.
    position: all(view(p.owner, o.owner, o.at) != p.at for p in pegs for o in pegs if p != o and in_play(p))
  entry-needs-six:
    says: A peg leaves Home only on a 1, a 2 or the Sorry! card.
    reason: There is no 6.
    roll: all(roll in [1, 2, sorry] for s in landings if s.frm == HOME)
  extra-pop-needs-six:
    says: The player draws again only after a 2.
    reason: There is no 6.
    when: again
    roll: roll == 2

publish:
  aim: Race your pegs round the board, and be the first to have them all in the last slot.
  order:
    turn: [no-move, two-draws-again]
    entering: [enter, sorry-card]
    moving:
      [advance, passing, own-peg-blocks, back-four, split-seven, swept-pegs-stay, back-one, change-places, decline-eleven]
    bumping: [bump]
    special: [slide, sweep, slide-lengths, own-slides]
    finish: [exact-finish, finish-is-safe, backing-out, last-is-final]
  notes:
    no-move:
      says: With no legal move, nothing moves.
      holds: {when: not any(s.owner == roller for s in landings), roll: not moved}
    passing:
      says: A peg may pass any other peg, and counts its space.
      holds:
        sometimes: any(s.frm < view(roller, p.owner, p.at) < s.to for s in landings if not s.jump for p in roller.rivals)
    slide-lengths:
      says: A short slide carries a peg three spaces on, and a long one four.
      holds:
        roll: >-
          all(any(t.peg == s.peg and t.frm == s.to and t.to == s.to + (3 if s.to in short_slides else 4) for t in landings)
          for s in landings if starts_slide(s.to))
    own-slides:
      says: A peg does not slide on a slide of its own colour.
      holds: {roll: "not any(s.jump and s.frm in [5, 57] and roll != 11 for s in landings)"}
    finish-is-safe:
      says: No opponent can bump a peg in Finish, or change places with it.
      holds: {roll: "not any(s.owner != roller and in_finish(s.frm) for s in steps)"}
    backing-out:
      says: A backward move can take a peg out of Finish again.
      holds: {sometimes: "any(in_finish(s.frm) and not in_finish(s.to) for s in landings)"}
    last-is-final:
      says: A peg in the last slot never moves again.
      holds: {roll: all(s.frm != LAST for s in steps)}
  mistakes:
    entering-on-any-card:
      says: Bringing a peg out with a card other than a 1, a 2 or the Sorry! card.
      holds: {roll: "all(roll in [1, 2, sorry] for s in landings if s.frm == HOME)"}
    entering-and-moving:
      says: Using one 2 both to bring a peg out and to move it two spaces.
      holds: {roll: "all(s.peg.at == START for s in landings if s.frm == HOME and roll == 2)"}
    forward-four:
      says: Moving forward with a 4.
      holds: {roll: "all(goes_back(s) for s in landings if roll == 4 and not s.jump)"}
