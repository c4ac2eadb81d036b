# What all the claims share.
format: 1

# Shorthands for the meanings. These are built in, since they depend on the rule set:
#   marked(x)    the rules give place x a name, such as XX; `special(x)` counts shared places too
#   is_left(n)   the number n was still to be played before this move
#   lucky        the roll gives another by itself; `late_in_run`, it is not the first such of the turn
#   runs_clockwise, has_cards, several_dice, has_bonuses
#   has_penalties  a peg may go Home though nothing has landed
#   remembers    some counter outlasts a turn
define:
  played: any(s.owner == roller for s in landings)
  entered: any(s.frm == HOME and s.owner == roller for s in landings)
  advanced: any(s.frm != HOME and s.owner == roller for s in landings)
  bumped: any(s.to == HOME and s.owner != roller for s in steps)
  sent_own_home: any(s.to == HOME and s.owner == roller for s in steps)
  left_start: any(s.frm == START and s.owner == roller for s in landings)
  into_finish: any(on_track(s.frm) and in_finish(s.to) and s.owner == roller for s in landings)
  warped: not has_cards and any(s.jump and marked(s.frm) and marked(s.to) and s.owner == roller for s in landings)
  six: roll == 6 and not several_dice
  # The number that a peg would move by: with several dice the lowest, while it is still to be played.
  pips: die(1)
  unplayed: is_left(pips) if several_dice else count == roll
  # The move that the player made, as against what a space then did to the peg.
  first_leg(s): s.owner == roller and s.frm != HOME and before(s.peg.at == s.frm)
  alone: all(s.peg == t.peg for s in landings if s.owner == roller for t in landings if t.owner == roller)
  full_count: all(s.to == s.frm + count for s in landings if first_leg(s) and s.frm + count <= LAST)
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
  landed_on_rival: >-
    any(rival_at(s.to) for s in landings if s.owner == roller)
    and not any(first_leg(s) and s.jump and on_track(s.frm) for s in landings)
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
  plain_move: >-
    alone and all(walk(s) and not marked(s.frm) and not (has_cards and backward(s)) for s in landings if first_leg(s))
  plain_roll: roll != 6 and roll != DIE and not lucky
  ordinary_roll: >-
    1 < pips < 6 and plain_roll and unplayed and not (has_cards and any(walk(s) and backward(s) for s in landings))
  lone(p): p.on_track and not any(o.on_track for o in mine if o != p)
  clear_run: >-
    unplayed and before(any(lone(p) and p.at + pips <= LAST_TRACK
    and not any(p.at < as_seen(o) <= p.at + pips for o in roller.rivals) for p in mine))
