format: 1
variant: capture-first
variant_of: ludo
about: No peg enters Finish until its player has sent an opponent Home.
source: a house rule, and an option of Ludo apps
caveat: Under capture-first a game can freeze, with pegs that wait before Finish and nobody left to capture.
requires:
  with: six-pops-again
  reason: It is written for a turn of one die, where a 6 gives another roll.

counters:
  captured:
    per: player
    after: move
    max: 1
    next: >-
      1 if any(s.to == HOME and s.owner != player
      and any(t.owner == player and view(player, s.owner, s.frm) == t.to for t in landings) for s in steps)
      else player.captured

add:
  capture-before-finish:
    says: A peg may not enter Finish until a peg of its colour has sent an opponent Home. It waits on the track.
    cite: a capture before Finish
    forbid: in_finish(step.to) and not in_finish(step.frm) and step.owner.captured == 0

excuse:
  no-dead-game:
    reason: The pegs of a player who has made no capture can be stuck before Finish.
    when: any(q.captured == 0 for q in players)

waive:
  winnable: If every peg gets to the end of the track without a capture, nobody can win.
