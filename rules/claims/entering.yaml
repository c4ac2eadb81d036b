# Bringing a peg from Home to Start.
format: 1
claims:
  enter-on:
    says: A {n} can bring a peg from Home to Start.
    denies: A {n} cannot bring a peg out of Home.
    means: can enters when number {n}
    about: [enter, enter-on-one]
    see: [enter-on-one]
    takes: roll
    instead: [enter-only-on 6, enter-only-on 1 6]
  enter-only-on:
    says: It takes a {rolls} to bring a peg out of Home.
    denies: It does not take a {rolls} to bring a peg out of Home.
    means: only enters when number {list}
    implies: enter-on
    about: [enter-on-one, enter]
    see: [enter-on-one]
    takes: rolls
    instead: [enter-only-on 6, enter-only-on 1 6]
    bare: true
  enter-on-any:
    says: Any number can bring a peg out of Home.
    denies: Not every number brings a peg out of Home.
    given: all_waiting and not rival_at(START)
    must: can(entered)
    about: [enter]
    instead: [enter-only-on 6, enter-only-on 1 6]
  entry-uses-roll:
    says: A peg that comes out stops on Start; that uses the roll.
    denies: A peg that comes out moves on with the same roll.
    given: entered and roll > 0
    always: all(s.peg.at == START for s in landings if s.frm == HOME and s.owner == roller)
    about: [enter]
    see: [enter-and-move]
    not_with: [dice, bonuses]
  six-is-a-choice:
    says: A 6 either brings a peg out or moves one six spaces, as you choose.
    denies: A 6 leaves no choice between bringing a peg out and moving one.
    given: >-
      six and clear_run and has_waiting and can(played) and not rival_pair_at(START) and before(not
      any(START <= p.at <= 6 for p in mine))
    always: can(entered) and can(advanced)
    needs: a die
    about: [must-enter, must-capture, six-is-a-choice, enter, advance]
    see: [must-enter]
    instead: [must-enter]
  must-enter:
    says: If you can bring a peg out, you must.
    denies: You need not bring a peg out when you could.
    means: must enters
    about: [must-enter, six-is-a-choice]
    see: [must-enter]
    instead: [six-is-a-choice]
  clear-start:
    says: While you have a peg in Home, a peg on your Start must move off if it can.
    denies: A peg may stay on Start while you move another.
    means: must from start when peg-waiting
    about: [clear-start, six-is-a-choice]
    see: [clear-start]
  entry-bumps:
    says: A peg that comes out bumps an opponent on your Start.
    denies: An opponent on your Start is not bumped when you bring a peg out.
    means: strictly always captures when enters and lands-on lone-opponent
    about: [entry-bumps, bump]
    see: [enter-and-move]
  own-start-blocks:
    says: Your own peg on Start stops you bringing another out.
    denies: You may bring a peg out onto a Start that your own peg holds.
    given: has_waiting and own_at(START) and roll > 0
    never: entered
    example: roll == DIE and has_waiting and own_at(START)
    about: [own-start-blocks, own-pegs-share]
  enter-several:
    says: One pop can bring more than one of your pegs out.
    denies: One pop brings out no more than one of your pegs.
    given: entered
    can: sum(not p.in_home and before(p.began) == HOME for p in mine) > 1
    about: [enter]
  one-out-at-a-time:
    says: You may have only one peg on the track at a time.
    denies: You may have several pegs on the track at once.
    given: entered
    never: sum(p.on_track for p in mine) > 1
    about: [six-is-a-choice, enter]
