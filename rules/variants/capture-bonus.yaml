format: 1
variant: capture-bonus
about: A bump gives ten more spaces to any one peg in play, if one can use them.
source: a house rule
requires:
  with: pop-then-move
  reason: It is written for Trouble's turn, where one die makes one plain move.

remove: [pop-then-move, roll-is-not-split]

add:
  bump-gives-ten:
    says: Bumping an opponent earns a bonus of ten spaces, which is lost if no peg can use it.
    give: {after: move, when: any(s.to == HOME and s.peg not in mine for s in steps), number: 10}

  play-bonus:
    says: The bonus moves any one peg that is out of Home.
    move: {for: peg in mine, uses: 10, when: not peg.in_home, to: peg.at + 10}

excuse:
  one-peg-per-roll: {reason: "The roll moves one peg, and each bonus one.", per: move}
  exact-count: {reason: "The roll moves its peg by the roll, and each bonus by ten.", per: move}
  entry-uses-roll: {reason: A peg that bumps as it enters may then play the bonus., per: move}
