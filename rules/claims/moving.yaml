# Moving along the track.
format: 1
claims:
  moves-the-count:
    says: A peg in play moves as many spaces as the number popped.
    denies: A peg in play does not move by the number popped.
    given: advanced and plain_move
    always: full_count
    about: [advance]
  moves-on:
    says: A {n} can move a peg in play {n} space{s}.
    denies: A {n} cannot move a peg in play {n} space{s}.
    given: count == {n}
    can: alone and any(walk(s) and (s.to == s.frm + {n} or back_by(s, {n})) for s in landings)
    about: [one-is-not-played, advance]
    see: [red-one]
    takes: roll
    instead: [one-is-not-played, moves-the-count]
    bare: true
  other-peg-instead:
    says: When one peg cannot use the number, another may.
    denies: When one peg cannot use the number, no other may.
    given: too_high and clear_run
    can: advanced
    about: [advance]
  must-move-leader:
    says: You must move one particular peg, such as the one furthest ahead.
    denies: You choose which of your pegs to move.
    given: ordinary_roll
    never: >-
      can(any(s.frm < min(6, TRACK // 2) for s in landings if first_leg(s)))
      and can(any(s.frm >= min(6, TRACK // 2) for s in landings if first_leg(s)))
    about: [advance]
  moves-fewer:
    says: You may move a peg fewer spaces than the number popped.
    denies: A peg may not stop short of the number popped.
    means: can stops-short
    about: [advance]
    instead: [moves-the-count]
  moves-further:
    says: A peg on the track can move further than the number popped.
    denies: A peg on the track moves no further than the number popped.
    given: advanced
    can: >-
      any(s.to > s.frm + count and not backward(s) for s in landings if s.owner == roller and s.frm != HOME and not s.jump)
    rough: true
    about: [advance]
    instead: [moves-the-count]
  clockwise:
    says: Pegs move forwards, clockwise round the track.
    denies: Pegs do not move clockwise.
    given: advanced and plain_move
    always: went_clockwise
    about: [advance]
    instead: [counterclockwise]
  counterclockwise:
    says: Pegs move counterclockwise round the track.
    denies: Pegs do not move counterclockwise.
    given: advanced and plain_move
    always: not went_clockwise
    about: [advance]
    instead: [clockwise]
  may-go-counterclockwise:
    says: A peg may move counterclockwise.
    denies: A peg may never move counterclockwise.
    given: advanced
    can: not went_clockwise
    about: [advance]
    instead: [clockwise]
  backwards:
    says: A peg on the track may move backwards.
    denies: A peg on the track never moves backwards.
    means: can back and from track
    about: [advance]
    instead: [clockwise, counterclockwise]
  split-roll:
    says: A roll may be split between two pegs.
    denies: A roll moves one peg; it may not be split.
    means: can split
    about: [split, roll-is-not-split]
    see: [split-roll]
  moves-opponent:
    says: You may use your pop to move an opponent's peg along the track.
    denies: You move only your own pegs.
    given: before(any(p.on_track for p in roller.rivals))
    can: any(s.owner != roller and s.frm != HOME for s in landings)
    about: [advance]
    not_with: [cards]
  pass-own:
    says: A peg may pass your own pegs on the track.
    denies: A peg may not pass your own pegs on the track.
    given: before(any(p.on_track and o.on_track and p.at < o.at < p.at + roll for p in mine for o in mine))
    can: passed_own and walked
    about: [passing-does-nothing, advance]
    states: [passing-does-nothing]
  pass-opponent:
    says: A peg may pass an opponent's peg.
    denies: A peg may not pass an opponent's peg.
    means: can passes opponent
    about: [passing-does-nothing, advance]
  full-spaces-count:
    says: Every space counts, whether it is empty or full.
    denies: Occupied spaces are not counted.
    given: plain_move and (passed_own or passed_rival)
    always: full_count
    about: [passing-does-nothing, advance]
    states: [passing-does-nothing]
  land-on-own:
    says: A peg may land on a space that holds one of your own pegs.
    denies: A peg may not land on one of your own pegs.
    means: can lands-on own and lands-on track
    example: own_in_reach
    about: [own-peg-blocks, own-pegs-share]
    states: [own-peg-blocks]
  bump-own:
    says: Landing on your own peg sends it Home.
    denies: Your own move never sends one of your pegs Home.
    given: own_in_reach
    can: played and sent_own_home
    about: [own-peg-blocks, own-pegs-share]
    instead: [not land-on-own, land-on-own]
    not_with: [cards]
  block:
    says: Two pegs of one colour on a space are a block, which opponents can neither land on nor pass.
    denies: There are no blocks.
    can: >-
      ordinary_roll and not played and before(any(lone(p) and p.at < as_seen(o) < p.at + pips <= LAST_TRACK
      and any(w != o and w.at == o.at for w in o.owner.pegs) for p in mine for o in roller.rivals))
    example: own_in_reach
    about: [block, own-peg-blocks]
    instead: [not land-on-own]
    bare: true
