# Finish, and the end of the game.
format: 1
claims:
  exact-finish:
    says: A peg needs an exact count to move into Finish or within it.
    denies: A peg does not need an exact count to move into Finish.
    means: never overshoots and lands-on finish
    example: too_high and plain_roll
    about: [overshoot, bounce, finish-needs-exact-count, exact-finish]
    states: [exact-finish]
    see: [loose-finish, bounce-finish]
    instead: [too-high-stops-short, bounce]
    bare: true
  too-high-stays:
    says: A number that is too high for Finish cannot move that peg.
    denies: A number that is too high for Finish can still move that peg.
    means: never overshoots
    example: too_high and plain_roll
    about: [overshoot, bounce, go-round, finish-needs-exact-count, exact-finish]
    states: [exact-finish]
    see: [loose-finish, bounce-finish, lap-again]
    instead: [too-high-stops-short, bounce, lap-again]
    bare: true
  too-high-stops-short:
    says: A number that is too high takes a peg to the deepest free Finish slot.
    denies: A number that is too high does not take a peg into Finish.
    means: can overshoots and lands-on last-slot
    example: too_high and plain_roll
    about: [overshoot, finish-needs-exact-count, exact-finish]
    see: [loose-finish]
    instead: [too-high-stays, bounce]
    bare: true
  enters-finish-after-lap:
    says: After one circuit a peg enters its Finish.
    denies: A peg does not enter its Finish after one circuit.
    given: plain_move and any(on_track(s.frm) and in_finish(s.frm + count) for s in landings if first_leg(s))
    always: into_finish
    about: [exact-finish]
  one-lap:
    says: A peg goes round the track only once.
    denies: A peg can go round the track more than once.
    given: advanced
    never: any(on_track(s.to) and s.to < s.frm for s in landings if first_leg(s))
    example: into_finish
    about: [go-round, exact-finish]
    see: [lap-again]
    not_with: [cards, shortcuts]
  laps:
    says: A peg goes round the track {n} times before it enters Finish.
    denies: A peg does not go round the track {n} times.
    can: any(walk(s) and s.to == s.frm + count - TRACK for s in landings)
    rough: true
    once: one-lap
    example: into_finish
    about: [exact-finish]
    takes: count
    instead: [laps 1]
    bare: true
  lap-again:
    says: A peg that would overshoot goes round the track again.
    denies: A peg never goes round the track a second time.
    means: can overshoots and lands-on track
    example: before(any(p.on_track and p.at + roll > LAST for p in mine)) and not moved
    about: [go-round, finish-needs-exact-count, exact-finish]
    see: [lap-again]
    instead: [too-high-stays, too-high-stops-short, bounce]
  bounce:
    says: A peg that would overshoot counts the rest backwards from the last slot.
    denies: A peg never bounces back from the end of Finish.
    means: can overshoots and back and from finish
    example: too_high and plain_roll
    about: [bounce, overshoot, finish-needs-exact-count, advance-in-finish]
    see: [bounce-finish]
    instead: [too-high-stays, too-high-stops-short]
  overshoot-sends-home:
    says: A peg that would overshoot Finish goes Home.
    denies: A peg that would overshoot Finish does not go Home.
    given: too_high and all(s.owner == roller for s in landings) and unmarked and not late_in_run
    can: sent_own_home
    about: [exact-finish]
    instead: [too-high-stays, too-high-stops-short, bounce]
    bare: true
  finish-needs-roll:
    says: It takes a {rolls} to enter Finish.
    denies: It does not take a {rolls} to enter Finish.
    means: only lands-on finish and from track when number {list}
    about: [exact-finish]
    takes: rolls
    instead: [exact-finish, enters-finish-after-lap]
    bare: true
  finish-needs-bump:
    says: You must bump an opponent before a peg may enter Finish.
    denies: A peg may enter Finish whether or not you have bumped anyone.
    given: >-
      ordinary_roll and before(any(lone(p) and in_finish(p.at + pips) for p in mine) and not
      any(p.in_finish for p in mine) and not any(p.on_track for p in roller.rivals))
    can: not played
    rough: true
    about: [exact-finish]
    bare: true
  moves-in-finish:
    says: A peg in Finish can move deeper, by exact count.
    denies: A peg in Finish cannot move again.
    means: can full-count and from finish
    about: [advance-in-finish]
  fill-finish-in-order:
    says: A peg that enters Finish must go to the deepest free slot.
    denies: A peg may stop in any free Finish slot.
    given: into_finish
    must: >-
      all(any(p.at == x for p in mine) for s in landings if first_leg(s) for x in finish_slots if x > s.to)
    about: [exact-finish, advance-in-finish]
  leaves-finish:
    says: A peg can come back out of Finish.
    denies: A peg never leaves Finish.
    given: before(any(p.in_finish for p in mine))
    can: any(in_finish(s.frm) and not in_finish(s.to) for s in steps)
    about: [advance-in-finish]
  pass-in-finish:
    says: A peg may pass your own pegs inside Finish.
    denies: A peg may not pass another inside Finish.
    given: before(any(o.in_finish and p.at < o.at < p.at + roll <= LAST for p in mine for o in mine))
    can: any(before(any(o.in_finish and s.frm < o.at < s.to for o in mine)) for s in landings if first_leg(s))
    about: [no-jump-finish, passing-does-nothing]
    see: [no-jump-finish]
  share-finish:
    says: Two pegs may share a Finish slot.
    denies: Each Finish slot holds one peg.
    given: before(any(o.in_finish and p.at + roll == o.at for p in mine for o in mine))
    can: alone and any(in_finish(s.to) and own_at(s.to) for s in landings if first_leg(s))
    about: [own-peg-blocks, own-pegs-share]
    not_with: [cards]
  finish-removes:
    says: A peg that reaches Finish is taken off the board, which leaves room for the next.
    denies: A peg that reaches Finish stays on the board.
    given: before(any(o.in_finish and p.at + roll == o.at for p in mine for o in mine))
    can: alone and any(in_finish(s.to) and own_at(s.to) for s in landings if first_leg(s))
    rough: true
    example: into_finish
    about: [advance-in-finish]
  all-in-wins:
    says: The first player with every peg in Finish wins.
    denies: Having every peg in Finish first does not win.
    given: roller.won
    always: all(p.in_finish for p in mine)
    about: [all-in-finish]
    states: [all-in-finish]
    bare: true
  lane-wins:
    says: A player has finished once every peg is somewhere in Finish.
    denies: A player may have every peg in Finish and still not have finished.
    given: all(p.in_finish for p in mine)
    must: roller.done
    about: [all-in-finish]
    states: [all-in-finish]
    instead: [last-slot-wins]
    bare: true
  last-slot-wins:
    says: The first player with every peg on the very last slot of Finish wins.
    denies: The winner's pegs need not all be on the very last slot of Finish.
    given: roller.won
    always: all(p.at == LAST for p in mine)
    about: [all-in-finish]
    states: [all-in-finish]
    instead: [all-in-wins]
    bare: true
  wins-with:
    says: The first player with {n} peg{s} in Finish wins.
    denies: It is not {n} peg{s} in Finish that wins.
    given: roller.won
    always: sum(p.in_finish for p in mine) == {n}
    about: [all-in-finish]
    states: [all-in-finish]
    takes: count
    instead: ["wins-with {pegs}"]
    bare: true
  wins-with-one:
    says: The first player to bring a single peg into Finish wins.
    denies: One peg in Finish does not win.
    given: roller.won
    always: sum(p.in_finish for p in mine) == 1
    about: [all-in-finish]
    instead: [all-in-wins]
    bare: true
  wins-on-start:
    says: The first player to bring every peg back round to where it began wins.
    denies: Bringing every peg back to where it began does not win.
    given: roller.won
    always: all(p.in_home or p.at == START for p in mine)
    about: [all-in-finish]
    states: [all-in-finish]
    instead: [all-in-wins]
    bare: true
  wins-otherwise:
    says: The game is won by bumps, points or survival rather than by filling Finish.
    denies: The game is not won by bumps, points or survival.
    can: any(q.won and not p.in_finish for q in players for p in q.pegs)
    rough: true
    example: roller.won
    about: [all-in-finish]
    instead: [all-in-wins]
    bare: true
  ends-at-winner:
    says: The game ends as soon as someone has won.
    denies: After the winner, the others play on for places.
    given: roller.won
    must: over
    about: [winner-ends-game]
    see: [play-on]
