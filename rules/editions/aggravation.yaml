format: 1
edition: aggravation
game: Aggravation
title: Aggravation, 1965 rules
about: The marble game for up to six, with shortcuts from star to star and through the centre.
source: the rules of 1965
markings: 84 track spaces, six of them stars; one centre space; four Finish slots for each colour

words:
  peg: marble
  home: Base
  finish: Home
  pop: roll

board:
  colours: [blue, white, green, yellow, red, orange]
  track: 84
  last_track: 82
  shared: [C]
  finish: 4
  pegs: 4
  die: 6

setup:
  seats:
    2: [blue, yellow]
    3: [blue, green, red]
    4: [blue, white, yellow, red]
    5: [blue, white, green, yellow, red]

spaces:
  stars: {at: [5, 19, 33, 47, 61, 75], mark: "*"}

define:
  # The star that is so many hops on from x. The last one before Finish is 75.
  hopped(x, hops): x + 14 * hops
  can_hop(x, hops): x in stars and hopped(x, hops) <= 75

add:
  enter:
    says: A 1 or a 6 brings a peg from Home to its Start, and that uses the roll.
    cite: starting
    move: {for: peg in mine, when: "peg.in_home and roll in [1, 6]", to: START, jump: true}

  advance:
    says: A peg on the track or in Finish moves forward, clockwise, by the full count.
    cite: moving
    move: {for: peg in mine, when: peg.on_track or peg.in_finish, to: peg.at + roll}

  hop:
    says: A peg that begins its move on a star may hop from star to star, one pip a hop, and walk the rest.
    cite: the shortcut
    move:
      for: peg in mine, hops in [1, 2, 3, 4, 5]
      when: hops <= roll and can_hop(peg.at, hops)
      to: hopped(peg.at, hops) + roll - hops
      over: >-
        space < hopped(peg.at, hops) + roll - hops and space > peg.at
        and (space in stars or space > hopped(peg.at, hops))

  walk-to-centre:
    says: The last pip of a move may take a peg into the centre from a star that it walked to or began on.
    cite: the super shortcut
    move:
      for: peg in mine
      when: peg.on_track and peg.at + roll - 1 in stars
      to: C
      over: peg.at < space < peg.at + roll

  hop-to-centre:
    says: The last pip of a move may also take a peg into the centre from a star that it hopped to.
    cite: the super shortcut
    move:
      for: peg in mine, hops in [1, 2, 3, 4, 5]
      when: roll == hops + 1 and can_hop(peg.at, hops)
      to: C
      over: space in stars and peg.at < space <= hopped(peg.at, hops)

  leave-centre:
    says: A peg leaves the centre only on a 1, to any star.
    cite: the super shortcut
    move: {for: "peg in mine, star in stars", when: peg.at == C and roll == 1, to: star, jump: true}

  exact-finish:
    says: After one circuit a peg turns into its Finish, which ends at the last slot.
    cite: going home
    forbid: step.to > LAST

  own-peg-blocks:
    says: A peg may neither land on nor pass one of its own colour, on the path that it takes.
    cite: moving
    forbid: any(p.at == step.to or passes(p) for p in step.owner.pegs if p != step.peg)

  bump:
    says: Landing on an opponent sends it Home, on a star and in the centre too.
    cite: aggravating
    effect: {after: landing, for: peg in step.owner.rivals, when: seen(peg) == step.to, to: HOME}

  six-pops-again:
    says: A 6 gives another roll, even if nothing moved.
    cite: moving
    again: roll == 6

  all-in-finish:
    says: The first player with every peg in Finish wins.
    cite: winning
    done: all(p.in_finish for p in player.pegs)

  winner-ends-game:
    says: The game ends when a player has won.
    cite: winning
    over: any(q.done for q in players)

questions:
  into-the-centre:
    asks: How does a peg get into the centre?
    default: With the last pip of any move, from a star.
    other: Only with exactly a 1 from a star, as one retelling has it.

invariants:
  one-peg-in-centre:
    says: The centre holds at most one peg.
    position: all(p == o or o.at != C for p in pegs if p.at == C for o in pegs)

excuse:
  no-double-circuit:
    reason: A peg may leave the centre for a star that it has passed, and so go round again.
    step: step.frm == C and roll == 1 and step.to in stars
  exact-count:
    - reason: A hop from star to star counts as one pip.
      step: any(n <= roll and can_hop(step.frm, n) and step.to == hopped(step.frm, n) + roll - n for n in [1, 2, 3, 4, 5])
    - reason: The centre is one pip from every star.
      step: >-
        (step.frm == C and roll == 1 and step.to in stars)
        or (step.to == C and (step.frm + roll - 1 in stars or can_hop(step.frm, roll - 1)))

restate:
  entry-needs-six:
    says: A peg leaves Home only on a 1 or a 6.
    reason: A 1 enters too.
    roll: all(roll in [1, 6] for s in landings if s.frm == HOME)

publish:
  aim: Race your pegs round the board, and be the first to have them all in Finish.
  order:
    turn: [six-pops-again]
    entering: [enter]
    moving: [advance, own-peg-blocks]
    bumping: [bump]
    special: [hop, last-star, walk-to-centre, hop-to-centre, leave-centre]
    finish: [exact-finish, exact-count]
  notes:
    last-star:
      says: A peg hops no further than the last star before its Finish.
      holds: {roll: "all(s.to == C or s.to == s.frm + roll for s in landings if s.frm == 75)"}
    exact-count:
      says: A number that is too high for Finish cannot move that peg.
      holds: {roll: "all(s.to == s.frm + roll for s in landings if s.frm > 75)"}
  mistakes:
    passing-own:
      says: Jumping over a peg of your own colour.
      holds:
        roll: >-
          not any(s.frm < p.at < s.to for s in landings if s.frm >= START and s.to == s.frm + roll for p in mine)
    hopping-in-passing:
      says: Hopping from a star that a peg only reaches on the way.
      holds:
        roll: all(s.to == C or s.to == s.frm + roll for s in landings if s.frm >= START and s.frm not in stars)
