# What is in the box, and how a game begins.
format: 1
claims:
  pegs-each:
    says: Each player has {n} peg{s}.
    denies: Each player does not have {n} peg{s}.
    setup: {pegs: "{n}"}
    takes: count
  pegs-in-all:
    says: The game has {n} peg{s} in all.
    denies: The game does not have {n} peg{s} in all.
    setup: {pegs-in-all: "{n}"}
    takes: count
  colours:
    says: There are {n} colours.
    denies: There are not {n} colours.
    setup: {colours: "{n}"}
    takes: count
  own-areas:
    says: Each player takes a colour, which has its own Home, Start and Finish.
    denies: The colours do not each have their own Home, Start and Finish.
    setup: {finishes: private}
    about: [finish-is-private]
  players-range:
    says: The game is for {n} to {m} players.
    denies: The game is not for {n} to {m} players.
    setup: {fewest-players: "{n}", most-players: "{m}"}
    takes: range
  players-at-most:
    says: Up to {n} can play.
    denies: The greatest number of players is not {n}.
    setup: {most-players: "{n}"}
    takes: count
  players-at-least:
    says: It takes at least {n} to play.
    denies: The least number of players is not {n}.
    setup: {fewest-players: "{n}"}
    takes: count
  players-may-be:
    says: "{n} can play."
    denies: "{n} cannot play."
    setup: {players: "{n}"}
    takes: count
    instead: ["players-range {fewest-players} {most-players}"]
    bare: true
  two-colours-each:
    says: Two players may take two colours each.
    denies: Two players may not take two colours each.
    setup: {players: 4}
    about: [two-colours-each]
    bare: true
    not_with: [dice, cards, shortcuts, teams]
  dice:
    says: The game is played with {n} {dice}.
    denies: The game is not played with {n} {dice}.
    setup: {dice: "{n}"}
    about: [pop-then-move]
    takes: count
    instead: [cards]
  die-sides:
    says: The die has {n} sides.
    denies: The die does not have {n} sides.
    needs: a die
    setup: {die: "{n}"}
    takes: count
  die-shows:
    says: The die can show a {n}.
    denies: The die cannot show a {n}.
    needs: a die
    can: any(n == {n} for n in dice)
    takes: roll
    instead: ["die-sides {die}"]
  track-length:
    says: The track has {n} spaces.
    denies: The track does not have {n} spaces.
    setup: {track: "{n}"}
    takes: count
  starts-apart:
    says: Each Start is {n} spaces on from the one before.
    denies: The Starts are not {n} spaces apart.
    setup: {starts-apart: "{n}"}
    takes: count
  finish-length:
    says: Each Finish has {n} slots.
    denies: Each Finish does not have {n} slots.
    setup: {finish: "{n}"}
    takes: count
  all-begin-in-home:
    says: All pegs begin in Home.
    denies: Not all pegs begin in Home.
    setup: {pegs-out: 0}
    about: [pegs-begin-in-home, one-peg-begins-on-start]
    instead: [one-begins-on-start]
    bare: true
  one-begins-on-start:
    says: One peg of each colour begins on Start.
    denies: No peg begins on Start.
    setup: {pegs-on-start: 1}
    about: [one-peg-begins-on-start, pegs-begin-in-home]
    instead: [all-begin-in-home]
    bare: true
  highest-starts:
    says: Everyone pops once, and the highest number goes first.
    denies: The highest pop does not decide who goes first.
    setup: {first: highest-pop}
    about: [highest-pop-starts]
    instead: [youngest-starts, lowest-starts, oldest-starts]
    bare: true
  lowest-starts:
    says: The lowest pop goes first.
    denies: The lowest pop does not go first.
    setup: {first: lowest-pop}
    about: [highest-pop-starts]
    instead: [highest-starts]
    bare: true
  youngest-starts:
    says: The youngest player goes first.
    denies: Age does not decide who goes first.
    setup: {first: youngest}
    about: [highest-pop-starts]
    instead: [highest-starts]
    bare: true
  oldest-starts:
    says: The oldest player goes first.
    denies: Age does not decide who goes first.
    setup: {first: oldest}
    about: [highest-pop-starts]
    instead: [highest-starts]
    bare: true
  other-way-starts:
    says: Who goes first is settled by colour, by a coin or by the first 6, not by the highest pop.
    denies: Who goes first is not settled by colour, by a coin or by the first 6.
    setup: {first: other}
    about: [highest-pop-starts]
    instead: [highest-starts]
    bare: true
  tie-pops-again:
    says: Players who tie for the highest opening pop pop again.
    denies: A tie for the highest opening pop is settled without popping again.
    question: opening-tie
    not_with: [dice, cards, shortcuts]
  play-goes-left:
    says: Play passes to the left.
    denies: Play does not pass to the left.
    setup: {direction: left}
    question: turn-order
    about: [play-goes-left]
    instead: [play-goes-right]
  play-goes-right:
    says: Play passes to the right.
    denies: Play does not pass to the right.
    setup: {direction: right}
    question: turn-order
    about: [play-goes-left]
    instead: [play-goes-left]
    bare: true
  cards:
    says: Cards are drawn, in place of popping a die.
    denies: No cards are drawn.
    setup: {dice: 0}
    about: [pop-then-move]
    instead: [moves-the-count]
