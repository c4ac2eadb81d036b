# Landing on an opponent, and where a peg is safe.
format: 1
claims:
  bump-home:
    says: Landing on an opponent's peg sends it Home.
    denies: Landing on an opponent's peg does not send it Home.
    means: always captures when lands-on opponent
    about: [bump]
  bump-elsewhere:
    says: A bumped peg stays on the track, set back or swapped, instead of going Home.
    denies: A bumped peg does not stay on the track.
    given: landed_on_rival
    can: any(s.owner != roller and s.frm != HOME for s in landings)
    rough: true
    about: [bump]
    states: [bump]
    instead: [bump-home]
    bare: true
  bump-swaps:
    says: Landing on an opponent's peg makes the two change places.
    denies: Pegs do not change places.
    means: can swaps
    about: [swap, bump]
    see: [swap]
    instead: [bump-home]
  bump-removes:
    says: A bumped peg is out of the game for good.
    denies: A bumped peg can come back into play.
    means: never enters when none-out
    rough: true
    example: landed_on_rival
    about: [bump]
    instead: [bump-home]
  bumper-goes-home:
    says: Your own peg goes Home when it lands on an opponent.
    denies: A peg that lands on an opponent takes its place.
    means: can goes-home when lands-on opponent
    about: [bump]
    instead: [bump-home]
  passing-bumps:
    says: Passing an opponent's peg sends it Home.
    denies: Passing a peg does nothing to it.
    means: can captures-passed
    about: [passing-does-nothing, bump]
  bump-near:
    says: A move can send Home a peg that it does not land on.
    denies: A move sends Home only the peg that it lands on.
    given: played
    can: >-
      any(s.to == HOME and not any(t.to == view(roller, s.owner, s.frm) for t in landings) for s in steps if
      s.owner != roller)
    rough: true
    example: landed_on_rival
    about: [bump]
  share-with-opponent:
    says: A peg may share a track space with an opponent's peg.
    denies: Pegs of different colours never share a space.
    means: can shares-with opponent
    about: [bump]
    instead: [bump-home]
  must-bump:
    says: If you can bump an opponent, you must.
    denies: You need not bump an opponent when you could.
    means: must captures
    about: [must-capture, six-is-a-choice, bump]
    see: [must-capture]
  bump-needs-roll:
    says: It takes a {rolls} to bump an opponent.
    denies: It does not take a {rolls} to bump an opponent.
    means: only captures when number {list}
    about: [bump]
    takes: rolls
    instead: [bump-home]
    bare: true
  start-is-safe:
    says: A peg on its own Start is safe.
    denies: A peg on its own Start can be bumped.
    means: never captures opponent-on-its-start
    about: [safe-start, bump]
    see: [safe-start]
  safe-spaces:
    says: Some spaces of the track are safe.
    denies: No space of the track is safe.
    given: >-
      ordinary_roll and before(any(lone(p) and p.at + pips == as_seen(o) for p in mine for o in
      roller.rivals)) and no_rival_pairs
    can: not can(bumped) if several_dice else not played or (landed_on_rival and not bumped)
    example: landed_on_rival
    about: [safe-start, bump]
    see: [safe-start]
  bump-on-safe-space:
    says: A peg on a safe space can be bumped.
    denies: A peg on a safe space cannot be bumped.
    given: not entered
    can: bumped_on_mark
    presumes: safe-spaces
    spaces: [safe]
    about: [safe-start, bump]
  stars:
    says: Some spaces of the track are marked with a star.
    denies: No space of the track is marked with a star.
    means: has-spaces star-space
    bare: true
    not_with: [dice]
  star-is-safe:
    says: A peg on a star is safe.
    denies: A peg on a star can be bumped.
    means: never captures-on star-space
    about: [bump]
  home-is-safe:
    says: A peg waiting in Home cannot be bumped.
    denies: A peg waiting in Home can be bumped.
    given: played and before(any(p.in_home for p in roller.rivals))
    never: any(s.frm == HOME and s.to == HOME for s in steps)
    about: [bump]
  finish-is-safe:
    says: A peg in Finish is safe from opponents.
    denies: A peg in Finish can be bumped.
    given: played and before(any(p.in_finish for p in roller.rivals))
    never: any(s.owner != roller and in_finish(s.frm) for s in steps)
    about: [finish-is-private]
    states: [finish-is-private]
  finish-is-private:
    says: No other colour may enter your Finish.
    denies: A peg may enter another colour's Finish.
    setup: {finishes: private}
    about: [finish-is-private]
