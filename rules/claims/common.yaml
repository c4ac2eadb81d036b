# What all the claims share.
format: 1

# Shorthands for the meanings. Two are built in: `marked(x)`, whether the rules give place x a name, such as
# XX; and `runs_clockwise`, the board's direction.
define:
  played: any(s.owner == roller for s in landings)
  entered: any(s.frm == HOME and s.owner == roller for s in landings)
  advanced: any(s.frm != HOME and s.owner == roller for s in landings)
  bumped: any(s.to == HOME and s.owner != roller for s in steps)
  sent_own_home: any(s.to == HOME and s.owner == roller for s in steps)
  left_start: any(s.frm == START and s.owner == roller for s in landings)
  into_finish: any(on_track(s.frm) and in_finish(s.to) and s.owner == roller for s in landings)
  warped: any(s.jump and on_track(s.frm) and on_track(s.to) and s.owner == roller for s in landings)
  # The move that the player made, as against what a space then did to the peg.
  first_leg(s): s.owner == roller and s.frm != HOME and before(s.peg.at == s.frm)
  alone: all(s.peg == t.peg for s in landings if s.owner == roller for t in landings if t.owner == roller)
  full_count: all(s.to == s.frm + roll for s in landings if first_leg(s) and s.frm + roll <= LAST)
  went_back: >-
    any(on_track(s.frm) and on_track(s.to) and s.to < s.frm and s.frm + roll <= LAST
    for s in landings if first_leg(s))
  went_clockwise: not went_back if runs_clockwise else went_back
  bumped_on_mark: any(s.to == HOME and s.owner != roller and marked(s.frm) for s in steps)
  as_seen(o): view(roller, o.owner, o.at)
  own_at(x): before(any(p.at == x for p in mine))
  rival_at(x): before(any(as_seen(o) == x for o in roller.rivals))
  rival_pair_at(x): before(sum(as_seen(o) == x for o in roller.rivals) > 1)
  no_rival_pairs: >-
    before(all(o.at != w.at for o in roller.rivals if o.on_track for w in o.owner.pegs if w != o))
  own_in_reach: before(any(p.on_track and o.on_track and p.at + roll == o.at for p in mine for o in mine))
  landed_on_rival: any(rival_at(s.to) for s in landings if s.owner == roller)
  passed_own: >-
    any(before(any(o.on_track and s.frm < o.at < s.to for o in mine)) for s in landings if first_leg(s))
  passed_rival: >-
    any(before(any(s.frm < as_seen(o) < s.to for o in roller.rivals)) for s in landings if first_leg(s))
  has_waiting: before(any(p.in_home for p in mine))
  all_waiting: before(all(p.in_home for p in mine))
  too_high: before(any(p.at + roll > LAST for p in mine))
  # The exceptions that a reader takes for granted: a win, a special space or number, a peg in the way.
  playing_on: not roller.done and not over
  unmarked: not any(marked(s.to) for s in landings)
  uneventful: unmarked and not bumped and not any(s.to == LAST for s in landings)
  walked: all(on_track(s.frm) and not marked(s.frm) for s in landings if first_leg(s))
  plain_roll: roll != 6 and roll != DIE
  ordinary_roll: 1 < roll < 6 and plain_roll
  lone(p): p.on_track and not any(o.on_track for o in mine if o != p)
  clear_run: >-
    before(any(lone(p) and p.at + roll <= LAST_TRACK
    and not any(p.at < as_seen(o) <= p.at + roll for o in roller.rivals) for p in mine))
