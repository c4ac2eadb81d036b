# Every rule set includes this file. A name added to it could clash with a user's, so none is.
#
# Where a roll is several moves, the roll so far is judged after each of them, and `earlier` recalls the moves
# before. Under the excuse `per: move` there are none. A peg that goes Home and enters again is another peg.
format: 1

define:
  # Where peg p stands as the moving peg's owner counts, or HOME if that player can never stand there.
  seen(p): view(step.owner, p.owner, p.at)
  passes(p): goes_over(step, p)
  counts_as_move(s): s.to != HOME or s.owner == roller or s.peg in mine

invariants:
  # A position does not say where a peg left the track, so any way back from a shared place counts.
  no-double-circuit:
    says: >-
      A peg makes at most one circuit: it only gains ground along the track, and rejoins it only from Home or
      by walking back out of Finish.
    roll: >-
      all((s.to > s.frm if on_track(s.frm) else in_finish(s.frm) and in_finish(s.peg.began) and s.frm - s.to <= count)
      for s in steps if s.frm != HOME and on_track(s.to))

  # One peg in this move; no entry by a peg that has moved and gone Home; and the peg of any earlier move.
  one-peg-per-roll:
    says: One roll moves at most one peg, not counting opponents sent Home.
    roll: >-
      all(s.peg == t.peg and (s == t or s.frm != HOME or (t.frm != HOME and t.frm != before(t.peg.at)))
      for s in steps if counts_as_move(s) for t in steps if counts_as_move(t))
      and (not earlier(any(counts_as_move(t) for t in steps))
      or all(s.frm != HOME and earlier(s.peg, any(t.peg == peg for t in landings))
      for s in steps if counts_as_move(s)))

  # A peg that has advanced in an earlier move has had its count. The last clause keeps one that goes Home and
  # enters again in one move from adding two counts together.
  exact-count:
    says: A peg that moves, other than from or to Home, advances by exactly the roll.
    roll: >-
      all(sum(t.to - t.frm for t in landings if t.peg == s.peg and t.frm != HOME)
      == (count if each_move else 0 if earlier(s.peg, any(t.peg == peg and t.frm != HOME for t in landings)) else roll)
      for s in landings if s.frm != HOME)
      and all(s.to - s.frm == (count if each_move else roll) and s.peg.at == e.to
      for e in landings if e.frm == HOME
      and (not before(e.peg.in_home) or any(t != e and t.peg == e.peg and t.frm == HOME for t in landings))
      for s in landings if s.peg == e.peg and s.frm != HOME)

  # A peg's history ends when it goes Home, so its owner's tells of one that entered again in the same move.
  entry-uses-roll:
    says: A peg that leaves Home ends that roll on its Start.
    roll: >-
      all(s.peg.at == START and not any(t != s and t.peg == s.peg and t.frm == HOME for t in landings)
      for s in landings if s.frm == HOME)
      and (each_move or all(s.to != HOME and s.peg.at == START for s in steps
      if earlier(s.peg, any(t.peg == peg and t.frm == HOME for t in landings))
      or (before(s.peg.at) == START
      and earlier(s.owner, any(t.owner == player and t.frm == HOME and not before(t.peg.in_home) for t in landings)))))

  one-peg-per-space:
    says: No two pegs share a track space or a Finish slot.
    position: >-
      all(view(p.owner, q.owner, q.at) != p.at for p in pegs for q in pegs if p != q and FIRST_TRACK <= p.at <= LAST)

  pegs-stay-on-board:
    says: Every peg is in Home, on the track, in a Finish slot or on a shared place, if the board has one.
    position: all(p.in_home or on_board(p.at) for p in pegs)

  bump-needs-landing:
    says: A peg goes Home only when an opposing peg lands on its space.
    roll: >-
      all(any(t.owner != s.owner and view(t.owner, s.owner, s.frm) == t.to for t in landings)
      for s in steps if s.to == HOME)

  finish-is-protected:
    says: A peg in Finish is never moved by another player's roll.
    roll: all(s.owner == roller for s in steps if in_finish(s.frm))

  finish-is-final:
    says: A peg in Finish never leaves it or moves backwards.
    roll: all(s.frm <= s.to <= LAST for s in steps if in_finish(s.frm))

  entry-needs-six:
    says: A peg leaves Home only on a 6.
    roll: all(roll == 6 for s in landings if s.frm == HOME)

  extra-pop-needs-six:
    says: The roller pops again only after a 6.
    when: again
    roll: roll == 6

  no-dead-game:
    says: Until the game is over, some unfinished player has a roll that moves a peg.
    when: not over
    position: any(could(q, r, moved) for q in players if not q.done for r in rolls)

  winner-has-all-pegs-in-finish:
    says: A winner has every peg in Finish.
    position: all(p.in_finish for q in players if q.won for p in q.pegs)

safeguards:
  one-place-per-peg:
    says: No two effects send one peg to different places at once.
    roll: not clash

# These keep the solver's positions close to real ones. Rules for which one is false simply do without it.
lemmas:
  winners-are-done:
    says: A winner has finished.
    position: all(q.done for q in players if q.won)

  finishing-makes-a-winner:
    says: Once a player has finished, there is a winner.
    position: all(any(w.won for w in players) for q in players if q.done)

  one-winner:
    says: There is at most one winner.
    position: all(q == w for q in players if q.won for w in players if w.won)
