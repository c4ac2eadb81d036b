# What the page's "Describe an edition" can write into a rule file. $name is a set of spaces as conditions
# spell it, $id as rule ids do, and $words as sentences do. Each entry's `file` is merged into the new one.
#
# `wordings` are how the built-in reader knows a sentence about such spaces in any edition of a user's. Each is
# a regular expression for the whole sentence, in small letters and without punctuation, and what it claims.
format: 1

marks:
  safe:
    does: keeps a peg safe
    file:
      add:
        $id-is-safe:
          says: A peg on a $words space cannot be bumped, so no opponent may land there.
          forbid: step.to in $name and any(seen(p) == step.to for p in step.owner.rivals)
      invariants:
        no-bump-on-$id:
          says: No opponent sends a peg Home from a $words space.
          roll: all(s.frm not in $name for s in steps if s.to == HOME and s.owner != roller)
  again:
    does: gives another roll
    file:
      define:
        ends_on_$name: any(s.peg.at in $name for s in landings if s.peg in mine)
      add:
        $id-pops-again:
          says: A move that ends on a $words space gives another pop.
          again: ends_on_$name
      excuse:
        extra-pop-needs-six:
          - {reason: A $words space gives another pop too., when: ends_on_$name}
  forward:
    does: moves a peg on
    counts: true
    moves: true
    file:
      add:
        $id-moves-on:
          says: A peg that lands on a $words space goes on $spaces further. If it cannot land there, it cannot make the move.
          effect: {after: landing, when: step.to in $name, peg: step.peg, to: step.to + $count, jump: true}
      excuse:
        exact-count:
          - reason: What a $words space gives comes on top of the count.
            step: step.jump and step.frm in $name and step.to == step.frm + $count
  back:
    does: moves a peg back
    counts: true
    moves: true
    file:
      define:
        back_from_$name(s): s.jump and s.frm in $name and s.to == max(START, s.frm - $count)
      add:
        $id-moves-back:
          says: A peg that lands on a $words space goes back $spaces, but not behind its Start. If it cannot land there, it cannot make the move.
          effect: {after: landing, when: step.to in $name, peg: step.peg, to: "max(START, step.to - $count)", jump: true}
      excuse:
        exact-count:
          - {reason: A $words space takes a peg back after the count., step: back_from_$name(step)}
        no-double-circuit:
          - {reason: A $words space takes a peg back., step: back_from_$name(step)}
  twin:
    does: sends a peg to its twin across the board
    moves: true
    crosses: true
    file:
      define:
        across_from_$name(s): s.jump and s.frm in $name and s.to == (s.frm + $half) % TRACK
      add:
        $id-jumps:
          says: A peg that lands on a $words space goes on to the one across the board, and stops there.
          effect: {after: landing, when: step.to in $name, peg: step.peg, to: (step.to + $half) % TRACK, jump: true}
      excuse:
        exact-count:
          - {reason: The jump from a $words space comes on top of the count., step: across_from_$name(step)}
        no-double-circuit:
          - {reason: The jump from a $words space can take a peg back by half the track., step: across_from_$name(step)}
  home:
    does: sends a peg Home
    moves: true
    file:
      add:
        $id-sends-home:
          says: A peg that lands on a $words space goes Home.
          effect: {after: landing, when: step.to in $name, peg: step.peg, to: HOME}
      excuse:
        bump-needs-landing:
          - {reason: A $words space sends a peg Home., step: step.to == HOME and step.frm in $name}

entering:
  replace:
    enter:
      says: A $rolls brings a peg from Home to its Start, and that uses the roll.
      move: {for: peg in mine, when: "peg.in_home and roll in $list", to: START, jump: true}
  restate:
    entry-needs-six:
      says: A peg leaves Home only on a $rolls.
      reason: These are the rolls that the sheet names.
      roll: all(roll in $list for s in landings if s.frm == HOME)

first:
  highest-pop: Everyone pops once, and the highest number starts.
  lowest-pop: Everyone pops once, and the lowest number starts.
  youngest: The youngest player starts.
  oldest: The oldest player starts.

words:
  space: "(?:a|an|the|any) $words (?:space|spot|square)|$words (?:spaces|spots|squares)"
  peg: "(?:(?:a|any|your|the) )?(?:peg|pawn|piece|token|marble)s?"
  lands: "(?:(?:if|when|whenever) (?:you land|$peg lands) on|land on|landing on|$peg that lands? on) $space(?: and)?"
  it: "(?: (?:you|it|$peg))?"
  bumped: "(?:bumped|captured|sent home|sent back|sent back home|knocked off)"
  count: "(?P<n>[0-9]+)(?: more| extra)?(?: (?:spaces?|spots?|squares?))?"
wordings:
  - says: "$peg (?:standing |that is |that stands )?on $space (?:cannot|can't|can not|can never) be $bumped"
    claim: never captures-on $place
  - says: "$peg (?:standing |that is |that stands )?on $space (?:is|are) safe"
    claim: never captures-on $place
  - says: "$space (?:is|are) safe"
    claim: never captures-on $place
  - says: "$peg (?:standing |that is |that stands )?on $space can (?:still )?be $bumped"
    claim: can captures-on $place
  - says: "$lands$it (?:(?:pop|roll|throw) again|(?:get|gives|earns)(?: you)? (?:another|an extra) (?:pop|roll|throw|turn))"
    claim: always another-roll when lands-on $place
  - says: "(?:$lands|$space)$it (?:moves?|go|goes|jumps?|sends?)$it (?:on|ahead|forward|forwards)(?: by)? $count(?: further)?"
    claim: always carried-forward $n when lands-on $place
  - says: "(?:$lands|$space)$it (?:moves?|go|goes|jumps?|sends?)$it $count (?:on|ahead|forward|forwards|further)"
    claim: always carried-forward $n when lands-on $place
  - says: "(?:$lands|$space)$it (?:moves?|go|goes|jumps?|sends?)$it (?:back|backward|backwards)(?: by)? $count"
    claim: always carried-back $n when lands-on $place
  - says: "(?:$lands|$space)$it (?:go|goes|sends?|returns?)$it (?:back )?(?:to )?home"
    claim: always goes-home when lands-on $place
  - says: "(?:$lands|$space)$it (?:moves?|go|goes|jumps?|sends?)$it (?:across the board|to the opposite side of the board)"
    claim: always carried-across when lands-on $place
  - says: "(?:there are|the board has) (?P<n>[0-9]+) $space"
    claim: spaces $place $n
