format: 1
edition: rocket-rally-reference
extends: classic
game: Rocket Rally
title: Rocket Rally
about: An invented game in which a 1 or a 2 enters, and any number does for a player with no peg on the track.
source: rocket-rally.md and rocket-rally.box.md
products: []
markings: 28 track spaces; no special spaces

remove: [one-pop-to-enter, six-is-a-choice]

replace:
  enter:
    says: A 1 or a 2 brings a peg from Home to its Start. With no peg on the track, any number does.
    move:
      for: peg in mine
      when: peg.in_home and (roll <= 2 or not any(p.on_track for p in mine))
      to: START
      jump: true

restate:
  entry-needs-six:
    says: A peg leaves Home only on a 1 or a 2, unless its player has no peg on the track.
    reason: This game enters on other numbers.
    roll: all(roll <= 2 or before(not any(p.on_track for p in mine)) for s in landings if s.frm == HOME)
