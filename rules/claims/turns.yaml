# Pops, extra pops and turns that move nothing.
format: 1
claims:
  one-pop:
    says: A turn is one pop and, if possible, one move.
    denies: A turn is more than one pop and one move.
    can: played and not again
    about: [pop-then-move]
    not_with: [dice, cards, bonuses]
  take-turns:
    says: Players take turns to pop the die.
    denies: Players do not take turns.
    can: not again and not over
    about: [pop-then-move, play-goes-left]
  pops-each-turn:
    says: Every turn has {n} pops.
    denies: A turn does not always have {n} pops.
    given: plain_roll and played and uneventful
    can: again
    rough: true
    once: one-pop
    about: [pop-then-move]
    takes: count
    instead: [one-pop]
    bare: true
  again-on:
    says: A {n} gives another pop.
    denies: A {n} does not give another pop.
    given: count == {n} and played and uneventful and playing_on and not (lucky and several_dice)
    always: again
    about: [six-pops-again]
    takes: roll
    instead: [again-only-on 6, again-on 6]
  again-only-on:
    says: Only a {rolls} gives another pop.
    denies: It is not only a {rolls} that gives another pop.
    never: again if roll not in [{list}] else plain_roll and played and unmarked and playing_on and not again
    implies: again-on
    about: [six-pops-again]
    see: [double-trouble, three-tries]
    takes: rolls
    instead: [again-only-on 6, xx-pops-again, tries 3]
    bare: true
  again-only-after-entering:
    says: A 6 gives another pop only if it brings a peg out.
    denies: A 6 that moves a peg in play gives another pop too.
    given: six and advanced and playing_on
    never: again
    about: [six-pops-again]
    instead: [again-on 6]
  again-after-entering:
    says: A 6 that brings a peg out gives another pop.
    denies: A 6 that brings a peg out gives no extra pop.
    given: six and entered and playing_on
    can: again
    about: [six-pops-again]
  never-again:
    says: No pop ever gives another.
    denies: Some pops give another.
    means: never another-roll
    about: [six-pops-again]
    instead: [again-on 6]
    bare: true
  again-on-other-numbers:
    says: A number other than 6 can give another pop.
    denies: A number other than 6 gives no extra pop.
    given: roll != 6 and played and unmarked
    can: again
    about: [six-pops-again]
    instead: [again-only-on 6]
  several-extra-pops:
    says: A pop can earn more than one extra pop.
    denies: No pop earns more than one extra pop.
    given: plain_roll and played and uneventful
    can: again
    rough: true
    about: [six-pops-again]
    instead: [again-on 6]
    bare: true
  again-after-bump:
    says: Bumping an opponent gives another pop.
    denies: Bumping an opponent gives no extra pop.
    means: always another-roll when captures
    about: [six-pops-again]
    bare: true
  again-after-finishing:
    says: Bringing a peg into Finish gives another pop.
    denies: Bringing a peg into Finish gives no extra pop.
    given: plain_roll and into_finish and playing_on
    always: again
    about: [six-pops-again]
    bare: true
  again-when-stuck:
    says: A player with no legal move pops again.
    denies: A player with no legal move gets no extra pop.
    given: plain_roll and not played and before(any(p.on_track for p in mine))
    always: again
    about: [no-move-no-change]
    instead: [no-move-no-play]
  sixes-without-limit:
    says: Each 6 in a row is played and gives another pop, without limit.
    denies: There is a limit to the sixes that one turn may hold.
    given: six and clear_run and playing_on
    must: played and again
    about: [third-six-ends-turn, third-six-not-played, six-pops-again]
    see: [three-sixes]
    instead: [sixes-end-turn 3]
    bare: true
  sixes-end-turn:
    says: When you pop {n} sixes in a row, the last is not played and your turn ends.
    denies: Popping {n} sixes in a row does not end your turn.
    given: six and clear_run and playing_on
    can: not again
    streak: true
    about: [third-six-ends-turn, third-six-not-played, six-pops-again]
    see: [three-sixes]
    takes: count
    instead: [sixes-end-turn 3, sixes-without-limit]
    bare: true
  sixes-send-home:
    says: Too many sixes in a row send one of your own pegs Home.
    denies: Sixes in a row never send your own peg Home.
    given: six
    can: sent_own_home
    rough: true
    about: [third-six-ends-turn, six-pops-again]
    instead: [sixes-end-turn 3, sixes-without-limit]
    bare: true
  idle-six-pops-again:
    says: A 6 that cannot be played still gives another pop.
    denies: A 6 that cannot be played gives no extra pop.
    given: six and not moved
    can: again
    about: [idle-six-ends-turn, six-pops-again]
    see: [idle-six-ends-turn]
  no-move-no-play:
    says: With no legal move, nothing moves.
    denies: With no legal move, a peg still moves.
    can: not played and not again
    about: [no-move-no-change]
  misses-next-turn:
    says: A player can be made to miss their next turn.
    denies: No player is made to miss their next turn.
    means: can misses-turn
    about: [play-goes-left]
    bare: true
  must-move:
    says: If you have a legal move, you must make one.
    denies: You may decline to move even when you could.
    means: must moves
    about: [pop-then-move]
  miss-waits:
    says: With no peg in play, a pop that is not a 6 moves none of your pegs.
    denies: With no peg in play, a pop that is not a 6 can still move one of your pegs.
    given: roll != 6 and all_waiting
    never: played
    about: [enter-on-one, one-pop-to-enter, enter]
    states: [one-pop-to-enter]
    see: [enter-on-one]
    instead: [enter-only-on 1 6]
    bare: true
  one-try:
    says: You get one pop a turn to bring a peg out.
    denies: With no peg in play, a miss gives another try.
    given: plain_roll and all_waiting and not played
    must: not again
    about: [try-again, one-pop-to-enter]
    see: [three-tries]
    instead: [tries 3]
  tries:
    says: With no peg in play, you get {n} tries at a 6.
    denies: With no peg in play, you do not get {n} tries at a 6.
    given: plain_roll and all_waiting and not played
    can: again
    streak: true
    once: one-try
    about: [try-again, one-pop-to-enter]
    see: [three-tries]
    takes: count
    instead: [tries 3, one-try]
    bare: true
