format: 1
edition: picnic-parade-reference
extends: classic
game: Picnic Parade
title: Picnic Parade
about: An invented card game with one card that enters and one that moves a peg back.
source: picnic-parade.md and picnic-parade.box.md
products: []
markings: 24 track spaces; no special spaces; 22 cards

board:
  track: 24
  finish: 3
  pegs: 3
  deck: {1: 4, 2: 3, 3: 3, 4: 3, 5: 3, march: 4, oops: 2}

setup: {first: youngest}

remove: [highest-pop-starts, opening-tie, idle-six, one-pop-to-enter, six-is-a-choice, two-colours-each, six-pops-again,
  finish-needs-exact-count]

replace:
  enter:
    says: A March card brings a peg from Home to its Start.
    move: {for: peg in mine, when: peg.in_home and roll == march, to: START, jump: true}
  advance:
    says: A number card moves a peg on the track forward by the full count.
    move: {for: peg in mine, when: peg.on_track and roll > 0, to: peg.at + roll}
  advance-in-finish:
    says: A number card may move a peg in Finish deeper.
    move: {for: peg in mine, when: peg.in_finish and roll > 0, to: peg.at + roll}

add:
  oops:
    says: An Oops card moves a peg on the track back two spaces, but never behind its Start.
    move: {for: peg in mine, when: roll == oops and peg.on_track and peg.at >= START + 2, back: 2}
  march-draws-again:
    says: A March card gives another card, even if nothing moved.
    again: roll == march

excuse:
  no-double-circuit: {reason: An Oops card moves a peg back., step: roll == oops and step.to == step.frm - 2}
  exact-count: {reason: An Oops card moves a peg back., step: roll == oops and step.to == step.frm - 2}

restate:
  winnable:
    says: Every game could still be won, were any card free to come next.
    reason: There are too many ways to deal the deck to follow them all.
    any_card: true
  entry-needs-six:
    says: A peg leaves Home only on a March card.
    reason: There is no 6.
    roll: all(roll == march for s in landings if s.frm == HOME)
  extra-pop-needs-six:
    says: The player draws again only after a March card.
    reason: There is no 6.
    when: again
    roll: roll == march
