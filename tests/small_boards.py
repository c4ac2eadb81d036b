"""House rules on boards so small that every position can be visited, and the truth about them."""

import itertools
import json
import random

import pegproof
from pegproof.engine.rolls import whole_successors
from pegproof.model.expressions import TRUE


def whole_graph(game, most):
    """Every position that a game reaches, and those from which it can be won and ended. None if too many."""
    machine = game.machine
    openings = [game.opening(seats, first) for seats in game.rules.seatings() for first in seats]
    leads_to = {machine.pack(opening): [] for opening in openings}
    waiting = list(leads_to)
    while waiting:
        if len(leads_to) > most:
            return None
        state = waiting.pop()
        for _, after in machine.following(state):
            if after not in leads_to:
                waiting.append(after)
            leads_to.setdefault(after, []).append(state)

    def before(wanted):
        found = {state for state in leads_to if wanted(machine.unpack(state))}
        waiting = list(found)
        while waiting:
            new = set(leads_to[waiting.pop()]) - found
            found |= new
            waiting += new
        return {machine.unpack(state) for state in found}

    positions = {each for each in map(machine.unpack, leads_to) if not each.pending}
    return positions, before(lambda each: each.winners), before(lambda each: each.turn is None)


def small_games(first_seed=0, rule_file=None, most=20_000):
    """Each with its seed and its whole graph."""
    for seed in itertools.count(first_seed):
        try:
            game = pegproof.load("made.yaml", texts={"made.yaml": (rule_file or house_rules)(seed)})
            graph = whole_graph(game, most)
        except pegproof.InputError:
            continue
        if graph:
            yield seed, game, graph


def can_be_won_as_dealt(game):
    """Whether a win can follow each position with each remainder of the deck. An empty one is refilled."""
    full = tuple(sorted(card for card, copies in game.rules.board.deck for _ in range(copies)))
    openings = [(game.opening(seats, first), full) for seats in game.rules.seatings() for first in seats]
    comes_from = {opening: set() for opening in openings}
    waiting = list(comes_from)
    while waiting:
        position, deck = state = waiting.pop()
        for index, card in enumerate(deck):
            for outcome in game.outcomes(position, card):
                after = outcome.position, deck[:index] + deck[index + 1 :] or full
                if after not in comes_from:
                    waiting.append(after)
                comes_from.setdefault(after, set()).add(state)
    can_win = {state for state in comes_from if state[0].winners}
    while more := set().union(*(comes_from[state] for state in can_win)) - can_win:
        can_win |= more
    return can_win == comes_from.keys()


def broken_invariants(game):
    """The ids of the conditions that some game breaks, with the deck as it is dealt."""
    machine, rules = (game.as_dealt() if game.rules.board.deck else game).machine, game.rules
    of_rolls = {c.id: machine.predicate(c.holds) for c in rules.conditions if c.scope == "roll"}
    of_positions = {c.id: c.holds for c in rules.conditions if c.scope == "position"}
    is_a_move = machine.predicate(rules.of_a_move(TRUE))
    seen = {machine.pack(game.opening(seats, first)) for seats in rules.seatings() for first in seats}
    waiting, broken = list(seen), set()
    while waiting:
        state = waiting.pop()
        broken |= {name for name, holds in of_positions.items() if not machine.holds(holds, state)}
        for roll in machine.rolls(state):
            for row in machine.roll(state, roll):
                broken |= {name for name, holds in of_rolls.items() if is_a_move(row) and not holds(row)}
                if (after := machine.state(row)) not in seen:
                    seen.add(after)
                    waiting.append(after)
    return broken


def sides_that_differ(first, second, most):
    """Which have an outcome of their own, in a game that both allow. None if there are too many positions.

    Players do not see counters, so each rule set may be in any of several states that look alike.
    """

    def by_look(machine, states, roll):
        found = {}
        for after in (after for state in states for after in whole_successors(machine, state, roll)):
            found.setdefault(machine.seen(after), set()).add(after)
        return found

    machines = first.machine, second.machine
    seen = {
        tuple(frozenset([game.machine.pack(game.opening(seats, colour))]) for game in (first, second))
        for seats in first.rules.seatings()
        for colour in seats
    }
    waiting, sides = list(seen), set()
    while waiting and len(seen) <= most:
        pair = waiting.pop()
        for roll in first.rules.board.rolls:
            a, b = (by_look(machine, states, roll) for machine, states in zip(machines, pair, strict=True))
            sides |= {side for side, own in (("first", a.keys() - b), ("second", b.keys() - a)) if own}
            new = {(frozenset(a[look]), frozenset(b[look])) for look in a.keys() & b} - seen
            seen |= new
            waiting += new
    return None if waiting else sides


def is_wrong(game, result, graph):
    positions, winnable, endable = graph
    if result.verdict == "proved" and game.rules.winnable_as_dealt:
        return not can_be_won_as_dealt(game)
    if result.verdict == "proved":
        return not positions <= winnable or (result.ends and not positions <= endable)
    if result.verdict == "violated" and game.rules.winnable_as_dealt and result.trace.end in winnable:
        return can_be_won_as_dealt(game)
    return result.verdict == "violated" and result.trace.end not in positions - winnable


def house_rules(seed):
    """Every other one also has cards, dice, bonuses, partners, named places or pegs that remember."""
    chance = random.Random(seed)
    colours, pegs = chance.choice([(2, 1), (2, 2), (2, 2), (2, 2), (2, 3), (3, 1), (3, 2), (4, 1)])
    track = colours * chance.choice([2, 3] if colours * pegs > 4 else [2, 3, 4])
    die = chance.choice([2, 3, 3, 4])
    board = {
        "colours": ["red", "green", "blue", "yellow"][:colours],
        "track": track,
        "pegs": pegs,
        "die": die,
    }
    board |= {"last_track": track - chance.choice([1, 1, 2]), "finish": pegs + chance.choice([0, 0, 1])}
    made = {
        "format": 1,
        "edition": "made",
        "extends": "classic",
        "board": board,
        "replace": {
            "enter": _rule(move=_each_peg("peg.in_home and roll == DIE", "START")),
            "six-pops-again": _rule(again="roll == DIE"),
        },
        "setup": {},
        "counters": {},
        "add": {},
        "remove": [],
    }
    choices = _choices(chance, chance.randint(1, die), chance.randint(0, board["last_track"]), board)
    chosen = chance.sample(choices, chance.randint(1, 3 if seed % 2 else 4))
    chosen += chance.sample(_wider_choices(chance, board), chance.randint(1, 2)) if seed % 2 else []
    for number, choice in enumerate(chosen):
        board |= choice.get("board", {})
        made["setup"] |= choice.get("setup", {})
        made["remove"] += choice.get("remove", [])
        made["counters"] |= choice.get("counters", {})
        made["replace"] |= choice.get("replace", {})
        made["add"] |= {f"rule-{number}-{n}": rule for n, rule in enumerate(choice.get("add", []))}
    for counter in made["counters"].values() if any("give" in rule for rule in made["add"].values()) else ():
        counter["after"] = "move"
    if "deck" in board:
        made = json.loads(json.dumps(made).replace("DIE", str(board.pop("die"))))
        del made["board"]["die"]
    made["remove"] = [name for name in dict.fromkeys(made["remove"]) if name not in made["replace"]]
    return json.dumps(made, indent=1)


def _rule(**kind):
    return {"says": "Something.", **kind}


def _each_peg(when, to):
    return {"for": "peg in mine", "when": when, "to": to}


def _counter(name, per, high, following, start=0):
    return {name: {"per": per, "max": high, "start": start, "next": following}}


def _choices(chance, face, space, board):
    other, slot = chance.randint(0, board["last_track"]), f"LAST_TRACK + {chance.randint(1, board['finish'])}"
    bumps, bumped = (
        "any(s.to == HOME for s in steps)",
        "any(s.to == HOME and s.owner == player for s in steps)",
    )
    barred = chance.choice(
        [f"step.to == {slot}", "step.frm == HOME", f"roll == {face}", f"step.to == {space}"]
    )
    lone = [
        _rule(forbid=f"step.to == {space}"),
        _rule(forbid=f"roll == {face} and step.owner == roller"),
        _rule(forbid=f"roll == {face} and in_finish(step.to)"),
        _rule(forbid="any(p.in_finish and passes(p) for p in step.owner.pegs)"),
        _rule(forbid="any(passes(p) for p in step.owner.rivals)"),
        _rule(forbid="any(passes(p) for p in step.owner.pegs)"),
        _rule(forbid=f"any(seen(p) == step.to and p.at == {space} for p in step.owner.rivals)"),
        _rule(forbid="any(seen(p) == step.to for p in step.owner.rivals)"),
        _rule(forbid="step.frm == HOME and any(p.on_track for p in mine)"),
        _rule(must=bumps),
        _rule(must="any(s.frm == HOME for s in steps)"),
        _rule(must="any(s.frm == START for s in steps)"),
        _rule(again=bumps),
        _rule(again=f"roll == {face}"),
        _rule(stop="not moved"),
        _rule(move=_each_peg(f"peg.in_home and roll == {face}", "START")),
        _rule(move=_each_peg("peg.in_home", "START")),
        _rule(move=_each_peg(f"peg.on_track and peg.at >= roll and roll == {face}", "peg.at - roll")),
        _rule(move=_each_peg("peg.on_track and peg.at + roll > LAST", "(peg.at + roll) % (LAST_TRACK + 1)")),
        _rule(move=_each_peg("peg.at + roll > LAST and peg.at < LAST", "LAST")),
        _rule(
            effect={"after": "landing", "when": f"step.to == {space}", "peg": "step.peg", "to": str(other)}
        ),
        _rule(effect={"after": "landing", "when": f"step.to == {space}", "peg": "step.peg", "to": "HOME"}),
        _rule(
            effect={"after": "move", **_each_peg(f"roll == {face} and not moved and not peg.in_home", "HOME")}
        ),
        _rule(
            effect={"after": "move", "each": "q in others", "when": f"roll == {face}"}
            | {"peg": "q.home_peg", "to": "START"}
        ),
        _rule(over="all(any(p.in_finish for p in q.pegs) for q in players)"),
    ]
    return [
        *({"add": [rule]} for rule in lone),
        *({"remove": [name]} for name in ("bump", "own-peg-blocks", "advance-in-finish", "winner-ends-game")),
        {"replace": {"winner-ends-game": _rule(over="sum(not q.done for q in players) <= 1")}},
        {"replace": {"all-in-finish": _rule(done="any(p.at == LAST for p in player.pegs)")}},
        {
            "remove": ["own-peg-blocks"],
            "add": [
                _rule(
                    forbid="any(seen(p) == step.to or passes(p) for p in step.owner.rivals"
                    " if sum(o.at == p.at for o in p.owner.pegs) > 1)"
                )
            ],
        },
        {
            "counters": _counter("lives", "player", 1, f"0 if {bumped} else player.lives", 1),
            "add": [_rule(forbid=f"step.owner.lives == 0 and {barred}")],
        },
        {
            "counters": _counter("total", "game", 2, f"min(total + 1, 2) if {bumps} else total"),
            "add": [_rule(forbid=f"total == {chance.randrange(3)} and {barred}")],
        },
        {
            "counters": _counter("rest", "player", 2, f"2 if {bumped} else max(player.rest - 1, 0)"),
            "add": [_rule(forbid="roller.rest > 0")],
        },
        {
            "counters": _counter("last", "game", board["die"], "roll"),
            "add": [_rule(forbid="roll == last")],
        },
        {
            "counters": _counter("highs", "turn", 1, "1 if roll == DIE else 0"),
            "add": [_rule(forbid="roll == DIE and highs == 1"), _rule(stop="highs == 1")],
        },
        {
            "counters": _counter("tries", "turn", 2, "min(tries + 1, 2)"),
            "add": [_rule(again="not moved and tries < 2")],
        },
    ]


def _wider_choices(chance, board):
    die, colours, space = board["die"], len(board["colours"]), chance.randint(0, board["last_track"])
    by_number = {"for": "n in left, peg in mine", "uses": "n", "when": "not peg.in_home", "to": "peg.at + n"}
    earned = chance.choice(["any(s.to == HOME for s in steps)", "any(s.to == LAST for s in landings)"])
    spent = chance.choice(["step.peg.mark == 1", "step.peg.mark == 1 and in_finish(step.to)"])
    is_in, partners = "all(p.in_finish for p in {}.pegs)".format, "distance({}, {}) == 2".format
    team = f"all({is_in('q')} for q in players if q == player or {partners('q', 'player')})"
    return [
        {"board": {"deck": {str(card): 1 for card in (die, *chance.sample(range(1, die), die // 2))}}},
        {
            "board": {"dice": 2, "die": 2},
            "remove": ["advance", "advance-in-finish"],
            "replace": {
                "enter": _rule(move={**_each_peg("peg.in_home", "START"), "uses": "DIE"}),
                "six-pops-again": _rule(again="die(1) == die(2)"),
            },
            "add": [_rule(give={"after": "roll", "for": "n in dice", "number": "n"}), _rule(move=by_number)],
        },
        {
            "add": [
                _rule(give={"after": "move", "when": f"{earned} and count == roll", "number": die + 1}),
                _rule(move=by_number),
            ]
        },
        {
            "counters": _counter("mark", "peg", 1, "1 if any(s.peg == peg for s in landings) else 0"),
            "add": [_rule(forbid=spent)],
        },
        {
            "counters": _counter("mark", "peg", 1, f"1 if peg.at == {space} else peg.mark"),
            "add": [_rule(forbid=f"{spent} and roll == 1")],
        },
        {
            "board": {"shared": ["C"]},
            "add": [
                _rule(move=_each_peg(f"peg.at == {space} and roll == 1", "C")),
                _rule(move=_each_peg(f"peg.at == C and roll == {chance.randint(1, die + 1)}", "LAST_TRACK")),
                _rule(forbid="step.frm == C and step.to != LAST_TRACK"),
            ],
        },
        {"setup": {"opening": [space]}},
        {"setup": {"players": [colours]}, "remove": ["winner-ends-game"]},
        {"add": [_rule(wins="player.done and not any(p.on_track for p in player.rivals)")]},
        {
            "replace": {"all-in-finish": _rule(done=team)},
            "add": [
                _rule(wins="player.done"),
                _rule(plays_for=f"{is_in('roller')} and {partners('roller', 'player')}"),
            ],
        },
    ]
