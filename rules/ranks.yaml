# The ranks that `check` tries, in this order, to prove that a game can still be won. Each is a list of
# numbers that are never negative, compared from the first. docs/proofs.md has the argument.
format: 1

define:
  in_play(p): not p.in_home and p.at <= LAST_TRACK
  to_go(p): LAST + 1 - p.at
  finish_to_go: sum(to_go(p) if p.in_finish else LAST + 1 for p in pegs)
  traffic: sum(to_go(p) for p in pegs if in_play(p))
  # Least for the foremost peg in play; with none, for one in Home.
  behind(p): to_go(p) if in_play(p) else LAST + 2 if p.in_home else LAST + 3
  on_a_rivals_start(p): any(p.at == x for x in track_spaces if x > START and x % (TRACK // COLOURS) == 0)
  seats_to(q): sum(distance(t, q) for t in players if t.has_turn)

ranks:
  clear-the-track:
    says: >-
      Pegs get deeper into Finish; failing that, one enters an empty track; failing that, those in play have
      less far to go in all, as after any move forwards and any bump.
    rank:
      - finish_to_go
      - 0 if any(in_play(p) for p in pegs) else 1
      - traffic

  foremost-peg:
    says: >-
      Pegs get deeper into Finish; failing that, the foremost peg gets further; failing that, its owner's turn
      comes nearer.
    rank:
      - finish_to_go
      - min(COLOURS * behind(p) + seats_to(p.owner) for p in pegs)

  foremost-sheltered-peg:
    says: >-
      Pegs get deeper into Finish; failing that, the foremost peg gets further, of those that no entering peg
      can bump; failing that, its owner's turn comes nearer.
    rank:
      - finish_to_go
      - min(COLOURS * (LAST + 3 if on_a_rivals_start(p) else behind(p)) + seats_to(p.owner) for p in pegs)

  fill-the-track:
    says: >-
      Pegs get deeper into Finish; failing that, the foremost peg gets further; failing that, any peg leaves
      Home or moves forwards.
    rank:
      - finish_to_go
      - min(behind(p) for p in pegs)
      - sum(p.in_home for p in pegs)
      - traffic

# What `check` tries, to prove that a roll with bonuses ends: each bonus must use up something that no move
# of the same roll gives back. The numbers left to play, and counters, are tried as well.
measures:
  - sum(not p.in_home for q in players if not q.has_turn for p in q.pegs)
  - sum(p.at != LAST for p in pegs)
  - sum(not p.in_finish for p in pegs)
  - sum(p.in_home for q in players if q.has_turn for p in q.pegs)
  - sum(LAST + TRACK if p.in_home else to_go(p) for q in players if q.has_turn for p in q.pegs)
