# The parts that claims are composed from, as in `always another-roll when doubles`. See docs/claims.md.
# Each `means` is a condition on one move. `does` follows "you", or "a peg" if the part is `of_peg`.
format: 1

define:
  # A step that the player chose, as against what a space then did to the peg.
  chosen(s): s.peg in mine and before(s.peg.at == s.frm)
  forced(s): s.peg in mine and s.frm != HOME and not before(s.peg.at == s.frm)
  in_lane(x): on_track(x) or in_finish(x)
  walk(s): chosen(s) and not s.jump and in_lane(s.frm) and in_lane(s.to)
  back_by(s, n): s.to == s.frm - n or (s.frm - n < FIRST_TRACK and s.to == s.frm - n + TRACK)
  backward(s): (s.to < s.frm and s.to != s.frm + count - TRACK) or back_by(s, count) or back_by(s, 1)
  paired(o): before(not o.in_home and o.at != LAST and any(w.at == o.at for w in o.owner.pegs if w != o))
  was_at(o): before(view(roller, o.owner, o.at))
  meets(s, o): o != s.peg and was_at(o) == s.to and not (o in mine and any(t.peg == o for t in landings))
  taken(s): s.to == HOME and s.peg not in mine
  lost(s): s.to == HOME and s.peg in mine
  # The same as asking `landings`, but the solver sees at once that it is true of a move and false of a pass.
  moving: any(s.peg in mine and (s.to != HOME or not has_penalties) for s in steps)
  two_legs: sum(chosen(s) for s in landings) > 1
  pegs_moved: sum(not p.in_home and p.at != before(p.began) for p in mine)
  # With several dice, a number is one die if a die can show it, and otherwise their total.
  throws(n): >-
    count == n if not several_dice else roll == n if n > DIE else count == n if moving else any(d == n for d in dice)
  bonus_move: has_bonuses and count > DIE and moving

forces:
  always: It happens whenever the circumstances hold. For what follows by itself, with no choice.
  can: It is allowed, or happens at least sometimes. For "may", "lets you", and one use of a number or card.
  must: The player has to choose it whenever it is legal. Only for duties. `not must` says that it is optional.
  never: It is forbidden, or does not happen. For "cannot", "does not" and "no".
  only: It can happen in these circumstances, and in no others. For "only", "you need" and "it takes".

circumstances:
  roll N…:
    does: pop {a}
    hint: With two dice, the number that is played.
    means: any(throws(n) for n in {n})
    needs: a die
  card CARD…: {does: "draw {a}", means: "roll in {n}", needs: cards}
  number N…:
    does: have {a} to play
    hint: If the sentence speaks of neither dice nor cards.
    means: any(throws(n) for n in {n})
  any-number:
    does: pop any number at all
    hint: For "any roll" or "every card".
    means: "true"
    every_face: true
  die-shows N…:
    does: play one die that shows {a}
    means: any(throws(n) and n in dice for n in {n})
    needs: a die
  total N…: {does: "pop a total of {n}", means: "roll in {n}", needs: several dice}
  dice-are N N:
    does: pop {and_a}
    hint: Two given dice, such as `dice-are 1 4`.
    means: die(1) == min(n for n in {n}) and die(2) == max(n for n in {n})
    needs: several dice
  doubles: {does: pop doubles, means: die(1) == die(2), needs: several dice, every_face: true}
  in-a-row N:
    does: do so for the {nth} time in a row
    hint: After `roll`, `card` or `doubles`, for a run within one turn.
    means: "{run}"
  peg-waiting: {does: have a peg in Home, means: before(any(p.in_home for p in mine))}
  all-out: {does: have every peg out of Home, means: before(not any(p.in_home for p in mine))}
  none-out:
    does: have no peg in play
    means: before(all(p.in_home for p in mine))
  pegs-out N: {does: "have exactly {n} of your pegs out of Home", means: "before(sum(not p.in_home for p in mine)) == {n}"}
  peg-on PLACE: {does: "have a peg on {place}", means: "before(any(p.at in {place} for p in mine))"}
  opponent-on PLACE: {does: "find an opponent on {place}", means: "any(was_at(o) in {place} for o in roller.rivals)"}
  has-pair: {does: have two pegs on one space, means: any(paired(p) for p in mine)}
  behind N:
    does: have a peg {spaces} behind an opponent
    means: any(before(p.on_track) and before(p.at) + {n} == was_at(o) for p in mine for o in roller.rivals)

results:
  moves: {does: move a peg, hint: "Any move, entering too. `cannot moves` is having no legal move.", means: moving}
  declines: {does: pass instead of making a legal move, means: not moving and can(moving)}
  enters:
    of_peg: true
    does: come out of Home
    means: any(s.frm == HOME and s.peg in mine for s in landings)
  advances:
    of_peg: true
    does: move on the board
    hint: A peg that is already out.
    means: any(chosen(s) and s.frm != HOME for s in landings)
  full-count:
    of_peg: true
    does: move forward by the whole number
    means: not two_legs and any(walk(s) and s.to == s.frm + count for s in landings)
  forward: {of_peg: true, does: move forward, means: any(walk(s) and not backward(s) for s in landings)}
  forward N:
    of_peg: true
    does: move forward {spaces}
    means: >-
      not two_legs and any(walk(s) and (s.to == s.frm + {n}
      or (several_dice and roll == {n} and not bonus_move and s.to == before(s.peg.began) + {n})) for s in landings)
  times N:
    of_peg: true
    does: move {n} times as far as the number
    means: any(chosen(s) and in_lane(s.frm) and s.peg.at == s.frm + {n} * count for s in landings)
  back: {of_peg: true, does: move backward, means: any(walk(s) and backward(s) for s in landings)}
  back N: {of_peg: true, does: "move back {spaces}", means: "any(walk(s) and back_by(s, {n}) for s in landings)"}
  stops-short:
    of_peg: true
    does: move fewer spaces than the number
    means: not two_legs and any(walk(s) and s.frm < s.to < s.frm + count <= LAST for s in landings)
  overshoots:
    of_peg: true
    does: move by a number that is too high for Finish
    hint: "`never overshoots` says that the end needs an exact count."
    means: >-
      not two_legs and any(chosen(s) and in_lane(s.frm) and s.frm + count > LAST
      and not (has_cards and (s.jump or backward(s))) for s in landings)
  from PLACE: {of_peg: true, does: "move from {place}", means: "any(chosen(s) and s.frm in {place} for s in landings)"}
  lands-on PLACE: {of_peg: true, does: "land on {place}", means: "any(chosen(s) and s.to in {place} for s in landings)"}
  lands-on PEGS:
    of_peg: true
    does: land on {pegs}
    means: any(meets(s, o) and ({pegs}) for s in landings if chosen(s) for o in pegs)
  ends-on PLACE:
    of_peg: true
    does: end its move on {place}
    hint: Once any space has carried it on.
    means: any(chosen(s) and s.peg.at in {place} for s in landings)
  passes PLACE:
    of_peg: true
    does: pass over {place}
    means: >-
      any(chosen(s) and not s.jump and in_lane(s.frm) and s.frm < x
      and (x < s.to <= s.frm + count if in_lane(s.to) else x < s.frm + count) for s in landings for x in {place})
  passes PEGS:
    of_peg: true
    does: pass {pegs}
    means: >-
      any(o != s.peg and before(goes_over(s, o)) and ({pegs}) for s in landings if chosen(s) for o in pegs)
  shares-with PEGS:
    of_peg: true
    does: share a space with {pegs}
    means: >-
      any(o != s.peg and not o.in_home and view(roller, o.owner, o.at) == s.peg.at
      and not s.peg.in_home and ({pegs}) for s in landings if chosen(s) for o in pegs)
  captures: {of_peg: true, does: send an opponent Home, means: moving and any(taken(s) for s in steps)}
  captures PEGS:
    of_peg: true
    does: send {pegs} Home
    means: >-
      any(t.to == HOME and t.peg == o and o != s.peg and ({pegs})
      for s in landings if chosen(s) for t in steps for o in pegs)
  captures-on PLACE:
    of_peg: true
    does: bump an opponent that stands on {place}
    hint: "`never captures-on` says that a place is safe."
    means: >-
      moving and any(taken(s) and (view(roller, s.owner, s.frm) in {place} if not in_finish(s.frm)
      else s.frm in {place}) for s in steps)
  captures-passed:
    of_peg: true
    does: bump a peg just by passing it
    means: >-
      any(t.to == HOME and t.peg == o and before(goes_over(s, o)) and not any(u.to == was_at(o) for u in landings)
      for s in landings if walk(s) and not two_legs and not marked(s.to) for t in steps for o in pegs)
  swaps:
    of_peg: true
    does: change places with an opponent
    means: >-
      any(t.peg not in mine and t.frm != HOME and t.to == view(t.owner, roller, s.frm)
      for s in landings if s.peg in mine for t in landings)
  moves-opponent-on PLACE:
    does: move an opponent that stands on {place}
    hint: By changing places, bumping or any other means.
    means: >-
      any(s.peg not in mine and (view(roller, s.owner, s.frm) in {place} if not in_finish(s.frm)
      else s.frm in {place}) for s in steps)
  hops:
    of_peg: true
    does: take a shortcut along the track
    hint: It gets further than its number, by the player's choice, as from star to star.
    means: any(walk(s) and s.to > s.frm + count and not backward(s) for s in landings)
  hops-by N:
    of_peg: true
    does: cover {spaces} with each pip of a shortcut
    means: any(walk(s) and s.to == s.frm + {n} * count and {n} > 1 for s in landings)
  carried:
    of_peg: true
    does: go straight on to another space
    hint: By a slide, a Warp or the like.
    means: any(forced(s) for s in landings)
  carried-forward N…:
    of_peg: true
    does: go on {spaces} further
    means: any(forced(s) and s.to == s.frm + n for s in landings for n in {n})
  carried-back N…:
    of_peg: true
    does: get sent back {spaces}
    means: any(forced(s) and back_by(s, n) for s in landings for n in {n})
  carried-forward: {of_peg: true, does: get carried forward, means: any(forced(s) and s.to > s.frm for s in landings)}
  carried-back: {of_peg: true, does: get carried back, means: any(forced(s) and s.to < s.frm for s in landings)}
  carried-to PLACE:
    of_peg: true
    does: go straight on to {place}
    means: any(forced(s) and s.to in {place} for s in landings)
  carried-to-next PLACE:
    of_peg: true
    does: go on to the nearest space ahead that is {place}
    means: >-
      any(forced(s) and s.to in {place} and s.to > s.frm and not any(s.frm < x < s.to for x in {place})
      for s in landings)
  carried-across:
    of_peg: true
    does: go straight to the opposite side of the board
    means: any(forced(s) and abs(s.to - s.frm) == TRACK // 2 for s in landings)
  carried-onto PEGS:
    of_peg: true
    does: get carried onto {pegs}
    hint: At the far end.
    means: any(meets(s, o) and ({pegs}) for s in landings if forced(s) for o in pegs)
  carried-over PEGS:
    of_peg: true
    does: get carried over {pegs}
    hint: On a slide, short of its end.
    means: any(o != s.peg and s.frm < was_at(o) < s.to and ({pegs}) for s in landings if forced(s) for o in pegs)
  goes-home:
    of_peg: true
    does: go back Home
    hint: The peg that moved.
    means: any(lost(t) and t.peg == s.peg for s in landings for t in steps)
  leaves-pair: {of_peg: true, does: move off a space that it shares with your own peg, means: any(chosen(s) and paired(s.peg) for s in landings)}
  keeps-pair:
    of_peg: true
    does: join its partner in a pair again on another space, within one pop
    hint: A blockade moved forward together.
    means: >-
      any(chosen(s) and s.to != LAST and o != s.peg and o.at == s.to and before(o.began != HOME
      and o.began == s.peg.began) for s in landings for o in mine)
  split:
    does: share the move between two pegs
    hint: With two dice, a die each.
    means: pegs_moved > 1 and moving and not bonus_move
  split N: {does: "share the move among {n} pegs", means: "pegs_moved == {n} and moving and not bonus_move"}
  splits-number: {does: divide one number between two pegs, means: two_legs}
  second-number:
    does: play a second number from the same pop
    means: moving and not bonus_move and before(any(p.at != p.began for p in mine))
  same-peg-again:
    of_peg: true
    does: play a second number from the same pop
    means: not bonus_move and any(chosen(s) and before(s.peg.at != s.peg.began) for s in landings)
  another-peg:
    of_peg: true
    does: move after a different peg has moved on the same pop
    hint: As when a bonus goes to a peg that did not earn it.
    means: any(chosen(s) and before(s.peg.at == s.peg.began and any(p.at != p.began for p in mine)) for s in landings)
  both-dice:
    does: use both dice for one peg
    hint: Their total, to enter or to move.
    means: >-
      not bonus_move and any(chosen(s) and (s.to == before(s.peg.began) + roll
      or (count == roll and not any(n == count for n in dice) and not is_left(count))) for s in landings)
    needs: several dice
  undersides:
    does: play the undersides of the dice as well as the tops
    means: die(1) + die(2) != DIE + 1 and is_left(DIE + 1 - die(1))
    needs: several dice
    first_move: true
  bonus: {does: earn a bonus move, means: moving, earns: true}
  bonus N: {does: "earn a bonus move of {spaces}", means: moving, earns: true}
  plays-bonus:
    does: play a bonus move
    hint: That it may be refused is `can declines when could plays-bonus`.
    means: bonus_move
  another-roll: {does: pop again, hint: "Another roll, card or turn.", means: again}
  turn-ends:
    does: end your turn at once
    hint: With any other die left unplayed. For "no extra turn" use `never another-roll`.
    means: not roller.has_turn
    once_a_roll: true
  misses-turn:
    does: miss your next turn
    means: >-
      remembers or any(q.has_turn and not w.done and distance(roller, w) < distance(roller, q)
      for q in others for w in others)
    rough: true
  loses-peg: {does: have one of your own pegs sent Home, means: any(lost(s) for s in steps), once_a_roll: true}
  loses-leader:
    does: have your leading peg sent Home
    hint: Of those short of the last slot.
    means: any(lost(s) and before(not any(s.frm < p.at < LAST for p in mine)) for s in steps)
    once_a_roll: true
  loses-all:
    does: have all your pegs sent Home
    means: sum(lost(s) for s in steps) > 1 and all(p.in_home or p.at == LAST for p in mine)
    once_a_roll: true
  undoes-turn:
    does: take back the earlier moves of that turn
    means: any(s.peg in mine and s.to < s.frm for s in steps)
    rough: true
  others-enter:
    does: let the other players bring a peg out
    means: any(s.frm == HOME and s.peg not in mine for s in landings)
  wins: {does: win, means: roller.won and not before(roller.won)}
  game-ends: {does: end the game, means: over}

# What PEGS stands for: a condition on a peg `o`. A claim is false in a game where its `needs` never happens.
pegs:
  own: {says: one of your own pegs, means: o in mine}
  opponent: {says: an opponent's peg, means: o not in mine}
  any-peg: {says: another peg, means: "true"}
  lone-opponent: {says: a lone opposing peg, means: o not in mine and not paired(o)}
  opponent-on-its-start: {says: an opponent on its own Start, means: o not in mine and before(o.at == START)}
  pair: {says: a pair of pegs of one colour, means: paired(o), needs: any(paired(o) for o in pegs)}
  own-pair:
    says: a pair of your own pegs
    means: o in mine and before(o.at != s.peg.at) and paired(o)
    needs: any(paired(o) for o in pegs)
  opposing-pair: {says: a pair of opposing pegs, means: o not in mine and paired(o), needs: any(paired(o) for o in pegs)}

# The words for places and cards. Any other set of spaces, NAME-space, is "a NAME space".
wording:
  start: your Start
  any-start: any colour's Start
  track: the track
  finish: a Finish slot
  last-slot: the last Finish slot
  finish-lane: a Finish slot short of the last
  centre-hole: the centre
  marked: a marked space
  unmarked: an ordinary track space
  xx-space: an XX space
  warp-space: a Warp space
  star-space: a star
  slide-space: the first space of another colour's slide
  own-slide-space: the first space of a slide of your own colour
  short-slide-space: the first space of another colour's short slide
  long-slide-space: the first space of another colour's long slide
  sorry: the Sorry! card

# Where the rules have no such set, these spaces are taken for some of another.
among:
  star-space: safe-space

facts:
  has-spaces PLACE: {says: "The board has {place}.", denies: "The board does not have {place}."}
  spaces PLACE N:
    says: The board has {n} {places}.
    denies: The board does not have {n} {places}.
    hint: In all, for every colour together.
  spaces-each PLACE N:
    says: The board has {n} {places} for each colour.
    denies: The board does not have {n} {places} for each colour.
  spaces-apart PLACE N: {says: "The {places} are {spaces} apart.", denies: "The {places} are not {spaces} apart."}
  space-at PLACE N…:
    says: Counting on from your Start, there is {place} after {and_n} spaces.
    denies: Counting on from your Start, there is not {place} after {and_n} spaces.
    hint: Start itself is 0. The whole journey is `space-at last-slot N`.
  starts-are PLACE: {says: "Every Start is {place}.", denies: "Not every Start is {place}."}
  lane-length N:
    says: Each Finish has {n} slots, not counting any goal at its end.
    denies: Each Finish does not have {n} slots, not counting any goal at its end.
    hint: Use it for any home column, home path or Safety Zone, without the centre or Home that it leads to.
  begin-in-home N: {says: "{n} pegs of each colour begin in Home.", denies: "It is not {n} pegs of each colour that begin in Home."}
  colours-are COLOUR…: {says: "The colours are {and_n}.", denies: "The colours are not {and_n}."}
  has-colour COLOUR…: {says: "The colours include {and_n}.", denies: "The colours do not include {and_n}."}
  colour-order COLOUR…:
    says: The colours {and_n} follow one another in that order.
    denies: The colours {and_n} do not follow one another in that order.
    hint: The way that pegs travel.
  seats-are COLOUR…:
    says: With that many players, the usual colours are {and_n}.
    denies: With that many players, the usual colours are not {and_n}.
  opposite COLOUR…: {says: "The colours {and_n} sit opposite each other.", denies: "The colours {and_n} do not sit opposite each other."}
  two-sit-opposite: {says: Two players sit opposite each other., denies: Two players do not sit opposite each other.}
  deck-size N: {says: "The deck has {n} cards.", denies: "The deck does not have {n} cards.", needs: cards}
  has-card CARD…: {says: "The deck has {and_a}.", denies: "The deck does not have {a}.", needs: cards}
  cards-are CARD…: {says: "The cards are {and_n}.", denies: "The cards are not just {and_n}.", needs: cards}
  copies CARD N: {says: "The deck has {n} copies of {card}.", denies: "The deck does not have {n} copies of {card}.", needs: cards}
  reshuffled: {says: The deck is shuffled again when it runs out., denies: The deck is not shuffled again., needs: cards}
  hand-of-cards: {says: Players keep cards in hand to play later., denies: Each card is played as soon as it is drawn., needs: cards}

  # These give a figure. docs/odds.md says how each is measured.
  roll-chance N… CHANCE:
    says: The chance of popping {a} is {figure}.
    denies: The chance of popping {a} is not {figure}.
    hint: With two dice, that at least one shows it.
    measures: next-pop
    means: any(n in dice for n in {n})
    needs: a die
  total-chance N… CHANCE:
    says: The chance of popping a total of {n} is {figure}.
    denies: The chance of popping a total of {n} is not {figure}.
    measures: next-pop
    means: roll in {n}
    needs: several dice
  doubles-chance CHANCE:
    says: The chance of popping doubles is {figure}.
    denies: The chance of popping doubles is not {figure}.
    measures: next-pop
    means: die(1) == die(2)
    needs: several dice
  card-chance CARD… CHANCE:
    says: The chance of drawing {a} from a full deck is {figure}.
    denies: The chance of drawing {a} from a full deck is not {figure}.
    measures: next-pop
    means: roll in {n}
    needs: cards
  out-chance CHANCE:
    says: With every peg in Home, the chance that one pop can bring one out is {figure}.
    denies: With every peg in Home, the chance that one pop can bring one out is not {figure}.
    measures: next-pop
    means: any(s.frm == HOME and s.peg in mine for s in landings)
  out-chance N CHANCE:
    says: With every peg in Home, the chance of getting one out within {turns} is {figure}.
    denies: With every peg in Home, the chance of getting one out within {turns} is not {figure}.
    measures: within-turns
    means: any(s.frm == HOME and s.peg in mine for s in landings)
  bump-chance N CHANCE:
    says: The chance that one pop bumps an opponent {ahead} ahead is {figure}.
    denies: The chance that one pop bumps an opponent {ahead} ahead is not {figure}.
    measures: next-pop
    setting: chase
    means: any(taken(s) for s in steps)
  bump-chance N N CHANCE:
    says: The chance of bumping an opponent {ahead} ahead within {turns} is {figure}.
    denies: The chance of bumping an opponent {ahead} ahead within {turns} is not {figure}.
    measures: within-turns
    setting: chase
    means: any(taken(s) for s in steps)
  out-of-reach N:
    says: A peg {ahead} ahead of a lone opponent is out of reach of its next pop.
    denies: A peg {ahead} ahead of an opponent is within reach of its next pop.
    measures: next-pop
    setting: chase
    figure: 0%
    means: any(taken(s) for s in steps)
  safe-ahead N:
    says: A peg {ahead} ahead of an opponent is safe for that opponent's next turn.
    denies: A peg {ahead} ahead of an opponent is not safe.
    hint: Extra pops count. For a single pop, use `out-of-reach`.
    measures: within-turns
    setting: chase
    figure: 0%
    means: any(taken(s) for s in steps)
    rough: true
  game-pops AMOUNT:
    says: On average a game lasts {figure} pops in all.
    denies: On average a game does not last {figure} pops in all.
    measures: pops
  game-pops N AMOUNT:
    says: On average a game of {n} players lasts {figure} pops in all.
    denies: On average a game of {n} players does not last {figure} pops in all.
    measures: pops
  game-turns N AMOUNT:
    says: On average a game of {n} players lasts {figure} turns in all.
    denies: On average a game of {n} players does not last {figure} turns in all.
    measures: turns
  game-rounds AMOUNT:
    says: On average each player has {figure} turns in a game.
    denies: On average each player does not have {figure} turns in a game.
    measures: turns-each
  game-rounds N AMOUNT:
    says: On average each of {n} players has {figure} turns in a game.
    denies: On average each of {n} players does not have {figure} turns in a game.
    measures: turns-each

# The moves that a reader takes for granted are left out. One applies to a claim of these `forces` that has all
# the words of some entry of `among`, and none of `unless`. `strictly` drops all but the `firm` ones.
exceptions:
  - says: a move that wins
    means: roller.done or over
    among: [another-roll, bonus, turn-ends]
    unless: [wins, game-ends]
    firm: true
  - says: a turn whose only move is to change places
    means: can(moving) and not can(any(chosen(s) and not (s.jump and on_track(s.frm)) for s in landings))
    forces: [must]
    among: [moves]
    unless: [card, number, swaps]
  - says: a turn whose only move is to change places
    means: can(moving) and not can(any(chosen(s) and not (s.jump and on_track(s.frm)) for s in landings))
    among: [declines]
    unless: [card, number, swaps]
  - says: the last slot, if it holds any number of pegs
    means: any(s.to == LAST for s in landings)
    forces: [always, can, never, must]
    among: [shares-with, lands-on PEGS]
    unless: [last-slot]
    firm: true
  - says: entering by one die, when the dice are named together
    means: moving and count != roll
    among: [enters total]
    unless: [roll, number, die-shows]
    firm: true
  - says: a run of doubles, which is not a run of one number
    means: several_dice and die(1) == die(2)
    among: [in-a-row roll, in-a-row number]
    unless: [doubles]
    firm: true
  - says: what a move does where it lands, apart from what it passes
    means: any(meets(s, o) or forced(s) for s in landings for o in pegs)
    forces: [can, never]
    among: [passes captures]
    unless: [lands-on]
    firm: true
  - says: landing on one marked space after passing another
    means: any(special(s.to) for s in landings)
    among: [passes SPECIAL]
    unless: [lands-on, ends-on]
    firm: true
  - says: a penalty with no peg to take
    means: before(all(p.in_home or p.at == LAST for p in mine))
    forces: [always]
    among: [loses-peg, loses-leader, loses-all]
    firm: true
  - says: opponents that have no peg to bring out
    means: not before(any(any(p.in_home for p in q.pegs) and not any(p.at == START for p in q.pegs) for q in others))
    forces: [always]
    among: [others-enter]
    firm: true
  - says: a later pop of a run
    means: late_in_run
    forces: [always]
    unless: [in-a-row]
  - says: a later pop of a run
    means: late_in_run
    among: [turn-ends when]
    unless: [in-a-row]
  - says: a pop that cannot be played
    means: not moving
    forces: [always]
    unless: [moves, declines, in-a-row, others-enter, none-out]
  - says: a pop that cannot be played
    means: not moving
    among: [another-roll when]
    unless: [moves, declines, in-a-row, none-out]
  - says: entering
    means: any(s.frm == HOME for s in landings)
    forces: [always]
    among: [full-count, forward, back]
    unless: [enters]
  - says: entering on a marked Start
    means: marked(START) and any(s.frm == HOME and s.to == START for s in landings)
    among: [captures-on, captures PLACE, lands-on PEGS PLACE]
    unless: [enters, start]
  - says: a move to or from a marked space
    means: any(special(s.to) or special(s.frm) for s in landings if s.peg in mine)
    forces: [always]
    unless: [SPECIAL, enters, hops, hops-by, carried, carried-over, carried-onto]
  - says: a move to a marked space
    means: any(special(s.to) for s in landings if s.peg in mine)
    among: [another-roll when, bonus when, turn-ends when]
    unless: [SPECIAL, enters, carried]
  - says: landing on a pair
    means: any(meets(s, o) and paired(o) for s in landings for o in roller.rivals)
    forces: [always]
    among: [lands-on PEGS]
    unless: [pair, opposing-pair]
  - says: changing places
    means: any(chosen(s) and s.jump and on_track(s.frm) for s in landings)
    among: [lands-on PEGS, carried-over, carried-onto]
    unless: [swaps]
  - says: a number shared between two pegs
    means: two_legs
    among: [lands-on, from, passes, ends-on, carried-over, carried-onto]
    unless: [split, splits-number]
  - says: a number that gives another pop anyway
    means: lucky
    among: [another-roll when, turn-ends when]
    unless: [roll, card, number, doubles, die-shows, total, in-a-row]
  - says: doubles
    means: lucky and several_dice
    among: [another-roll when, turn-ends when]
    unless: [doubles, in-a-row]
  - says: a bump, which may have its own reward
    means: any(taken(s) for s in steps)
    among: [another-roll when, bonus when, turn-ends when]
    unless: [captures, captures-on, opponent, lone-opponent]
  - says: reaching the last slot, which may have its own reward
    means: any(s.to == LAST for s in landings)
    among: [another-roll when, bonus when, turn-ends when]
    unless: [last-slot, wins]

# For claims that have all the words of some entry of `among`: the rules to cite, the variants that may change
# the answer, and the recorded question that they take a side on. The first entries are cited first.
topics:
  - {among: [in-a-row], about: [third-doubles, third-six-not-played, third-six-ends-turn, third-six-sends-home], see: [three-sixes]}
  - {among: [another-roll moves], about: [idle-six-ends-turn], see: [idle-six-ends-turn]}
  - {among: [another-roll none-out], about: [try-again, one-pop-to-enter], see: [three-tries]}
  - {among: [another-roll captures], about: [capture-rolls-again]}
  - {among: [another-roll last-slot], about: [centre-rolls-again]}
  - {among: [another-roll xx-space], about: [xx-pops-again], see: [double-trouble]}
  - {among: [bonus captures], about: [bump-gives-twenty, bump-gives-ten]}
  - {among: [bonus last-slot], about: [centre-gives-ten]}
  - {among: [another-roll roll, another-roll card, another-roll doubles], about: [six-pops-again, two-draws-again, doubles-throw-again]}
  - {among: [must plays-bonus], question: bonus-timing}
  - {among: [only lands-on centre-hole 1], question: into-the-centre}
  - {among: [undersides], about: [four-numbers]}
  - {among: [keeps-pair], about: [blockade-stays-apart]}
  - {among: [pair, own-pair, opposing-pair], about: [block, blockade, no-blocks]}
  - {among: [warp-space carried-onto], question: warp-far-end}
  - {among: [warp-space], about: [warp, no-warp-spaces], see: [warp]}
  - {among: [xx-space], about: [xx-pops-again, no-xx-spaces], see: [double-trouble]}
  - {among: [others-enter], about: [others-enter], see: [red-one]}
  - {among: [must enters], about: [must-enter, six-is-a-choice], see: [must-enter, free-five]}
  - {among: [must captures], about: [must-capture], see: [must-capture]}
  - {among: [must from start], about: [clear-start], see: [clear-start]}
  - {among: [out-chance], about: [enter, try-again, one-pop-to-enter], see: [three-tries, enter-on-one]}
  - {among: [bump-chance, out-of-reach, safe-ahead], about: [bump, advance]}
  - {among: [enters both-dice, enters total], about: [enter-on-both]}
  - {among: [enters sorry], about: [sorry-card]}
  - {among: [enters roll, enters card, enters number], about: [enter, enter-on-one], see: [enter-on-one]}
  - {among: [from centre-hole], about: [leave-centre]}
  - {among: [lands-on centre-hole], about: [walk-to-centre, hop-to-centre]}
  - {among: [hops, hops-by], about: [hop]}
  - {among: [carried-over], about: [sweep]}
  - {among: [slide-space, own-slide-space, short-slide-space, long-slide-space], about: [slide]}
  - {among: [swaps], about: [change-places, swap], see: [swap]}
  - {among: [declines], about: [decline-eleven, pop-then-move]}
  - {among: [split, splits-number, second-number, same-peg-again], about: [split-seven, two-numbers, split, roll-is-not-split], see: [split-roll]}
  - {among: [overshoots], about: [overshoot, finish-needs-exact-count, exact-finish], see: [loose-finish, bounce-finish, lap-again]}
  - {among: [passes own finish], about: [no-jump-finish], see: [no-jump-finish]}
  - {among: [opponent-on-its-start], about: [safe-start], see: [safe-start]}
  - {among: [safe-space], about: [safe-spaces]}
  - {among: [lands-on own, shares-with own], about: [own-peg-blocks, own-pegs-share]}
  - {among: [passes PEGS, captures-passed], about: [passing-does-nothing]}
  - {among: [captures lands-on, captures-on], about: [bump]}
  - {among: [full-count, forward], about: [advance]}
  - {among: [wins], about: [all-in-finish]}
  - {among: [game-ends], about: [winner-ends-game], see: [play-on]}
