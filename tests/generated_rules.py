"""Random well-typed rule sets that use every construct of the language, on small boards."""

import itertools
import json
import random

from hypothesis import strategies as st

import pegproof
from pegproof.model import size


def rule_sets():
    """Half of them with one die and one move to a roll, and half with anything that the language has."""
    return st.builds(rule_set, st.integers(0, 2**32), family=st.booleans())


def rule_set(seed, *, family=False):
    """The first from this seed on whose formulas are small enough for a quick test."""
    attempts = itertools.count(seed * 1000)
    while True:
        try:
            game = pegproof.load("made.yaml", texts={"made.yaml": rule_file(next(attempts), family)})
        except pegproof.InputError as error:
            assert "limit" in str(error)
            continue
        steps = size.most_steps(game.rules, 100)
        expansion = size.Expansion(game.rules, steps)
        nodes = sum(expansion.of(each.holds) for each in game.rules.conditions) + expansion.roll
        # What the invariants recall of a roll's earlier moves doubles the count, but not the time.
        most_nodes = 110_000 if game.rules.numbers else 55_000
        if steps * size.most_candidates(game.rules) < 1000 and nodes < most_nodes:
            return game


def rule_file(seed, family=False):
    chance = random.Random(seed)
    colours, gap = chance.choice([2, 3, 4]), chance.choice([2, 3, 4])
    write = _Writer(chance)
    counters = {
        "turns": {"per": "turn", "max": 3, "next": write.number(_AFTER)},
        "total": {"per": "game", "max": 3, "start": 1, "next": write.number(_AFTER)},
        "own": {"per": "player", "max": 3, "next": write.number({**_AFTER, "player": ["roller", "player"]})},
    }
    made = {
        "format": 1,
        "edition": "made",
        "extends": "classic",
        "board": {
            "colours": ["red", "green", "blue", "yellow"][:colours],
            "track": colours * gap,
            "last_track": colours * gap - chance.choice([1, 2]),
            "pegs": chance.choice([1, 2, 2, 3]),
            "finish": 3,
            "die": chance.choice([3, 6]),
        },
        "counters": counters,
        "remove": chance.sample(
            ["own-peg-blocks", "bump", "exact-finish", "winner-ends-game"], chance.randrange(3)
        ),
        "add": {f"rule-{n}": {"says": "Something.", **write.rule()} for n in range(chance.randrange(2, 6))},
        "invariants": {
            "of-rolls": {"says": "Something.", "roll": write.truth({**_AFTER, "judge": True, "can": True})},
            "of-positions": {
                "says": "Something.",
                "position": write.truth({"judge": True, "counters": True}),
            },
        },
    }
    if family:
        _widen(made, chance)
    return json.dumps(made, indent=1)


def _widen(made, chance):
    """Dice or cards, named places, pegs that remember, numbers to play, paths, and partners."""
    board, counters, write = made["board"], made["counters"], _Writer(chance, family=True)
    board["last_track"] = board["track"] - 2
    board |= chance.choice([{}, {"behind_start": ["B"]}]) | chance.choice([{}, {"shared": ["C"]}])
    board |= chance.choice([{}, {"dice": 2, "die": 3}, {"die": None, "deck": {1: 2, 3: 1, 6: 1, "joker": 1}}])
    if "deck" not in board and chance.random() < 0.4:
        board |= {"die": None, "faces": {0: 1, 1: 4, 3: 2} | ({} if "dice" in board else {6: 1})}
    if board["die"] is None:
        del board["die"]
    write.places = [*board.get("behind_start", []), *board.get("shared", [])]
    counters["mark"] = {
        "per": "peg",
        "lasts": chance.choice(["game", "turn"]),
        "max": 3,
        "next": f"({write.number({**_AFTER, 'peg': ['peg']}, 1)}) % 3",
    }
    rules = [write.later_rule(kind) for kind in chance.sample(_LATER_KINDS, 3)]
    if chance.random() < 0.6:
        rules += [write.later_rule(kind) for kind in (chance.choice(["dice", "bonus"]), "bonus", "uses")]
        for counter in counters.values():
            counter["after"] = "move"
        counters["throws"] = {"per": "turn", "max": 3, "next": "(throws + die(2)) % 3"}
    made["add"] = dict([*made["add"].items()][:2])
    made["add"] |= {f"later-{n}": {"says": "Something.", **rule} for n, rule in enumerate(rules)}
    made["invariants"]["later"] = {"says": "Something.", "roll": write.truth({**_AFTER, "can": True})}


_LATER_KINDS = ["together", "back", "over", "pass", "plays_for", "passing", "forbid", "again", "stop"]

_ROLL = {"roll": True, "counters": True, "player": ["roller"]}
_LANDING = {**_ROLL, "step": ["step"], "peg": ["step.peg"], "player": ["roller", "step.owner"]}
_AFTER = {**_ROLL, "steps": True}


class _Writer:
    """A scope maps a type to the names that have it, and a feature to whether it may be used."""

    def __init__(self, chance, family=False):
        self.pick, self.chance, self.names = chance.choice, chance, 0
        self.family, self.places = family, []

    def later_rule(self, kind):
        scope = {**_ROLL, "peg": ["peg"]}
        move = {"for": "peg in mine", "when": self.truth(scope, 1)}
        match kind:
            case "dice":
                return {"give": {"after": "roll", "for": "d in dice", "number": self.pick(["d", "4 - d"])}}
            case "bonus":
                # Only the roll itself earns one, or a 1, so that a roll ends.
                when = f"{self.truth(_AFTER, 1)} and count == roll and roll != 2"
                return {"give": {"after": "move", "when": when, "number": 2}}
            case "uses":
                when = f"not peg.in_home and (n == 2 or {move['when']})"
                uses = self.pick([["n"], ["n"], ["n", "die(1)"]])
                return {
                    "move": {"for": "n in left, peg in mine", "when": when, "uses": uses, "to": "peg.at + n"}
                }
            case "together":
                swap = [
                    {"peg": "peg", "to": "view(roller, o.owner, o.at)"},
                    {"peg": "o", "to": self.place(scope)},
                ]
                return {"move": {**move, "for": "peg in mine, o in pegs", "together": swap}}
            case "back":
                return {"move": {**move, "back": self.pick(["roll", "2"])}}
            case "over":
                over = f"space % 2 == 0 or space < {self.number(scope, 0)}"
                return {"move": {**move, "to": self.place(scope), "over": over}}
            case "pass":
                return {"move": {"when": self.truth(_ROLL, 1), "pass": True}}
            case "plays_for":
                return {
                    "plays_for": "distance(roller, player) == 1 and any(p.in_finish for p in roller.pegs)"
                }
            case "passing":
                return {"forbid": f"any(passes(p) for p in {self.pick(['pegs', 'step.owner.rivals'])})"}
        return {kind: self.truth(_LANDING if kind == "forbid" else _AFTER)}

    def rule(self):
        kind = self.pick(
            ["move", "steps", "landing", "after", "each", "forbid", "must", "again", "stop", "end"]
        )
        if kind in ("move", "steps"):
            scope = {**_ROLL, "peg": ["peg"]}
            move = {"for": f"peg in {self.pick(['mine', 'mine', 'pegs'])}", "when": self.truth(scope)}
            if kind == "move":
                return {"move": {**move, "to": self.place(scope), "jump": self.pick([True, False])}}
            scope["peg"].append("other")
            steps = [{"peg": peg, "to": self.place(scope)} for peg in ("peg", "other")]
            return {"move": {**move, "for": move["for"] + ", other in mine", "steps": steps}}
        if kind in ("landing", "after"):
            scope = _LANDING if kind == "landing" else _AFTER
            scope = {**scope, "peg": [*scope.get("peg", []), "peg"]}
            over = self.pick(["mine", "roller.rivals"])
            effect = {"for": f"peg in {over}", "when": self.truth(scope), "to": self.place(scope)}
            return {"effect": {"after": "landing" if kind == "landing" else "move", **effect}}
        if kind == "each":
            scope = {**_AFTER, "player": ["roller", "q"]}
            effect = {"each": f"q in {self.pick(['others', 'players'])}", "when": self.truth(scope)}
            return {"effect": {"after": "move", **effect, "peg": "q.home_peg", "to": self.place(scope)}}
        if kind == "end":
            return self.pick(
                [
                    {"done": "sum(p.at == LAST for p in player.pegs) > 0"},
                    {"wins": "any(q.done and distance(player, q) != 1 for q in players)"},
                    {"over": "sum(p.in_finish for p in pegs) > PEGS + 1"},
                ]
            )
        return {kind: self.truth(_LANDING if kind == "forbid" else _AFTER), "rank": self.pick([1, 2])}

    def place(self, scope):
        return self.pick(
            ["HOME", "START", f"({self.number(scope, 1)}) % (LAST + 1)", self.number(scope, 1), *self.places]
        )

    def number(self, scope, depth=2):
        simple = [str(self.chance.randrange(5)), "LAST", *(f"{peg}.at" for peg in scope.get("peg", []) * 2)]
        simple += [f"{step}.{end}" for step in scope.get("step", []) for end in ("frm", "to")]
        simple += ["roll", "roll"] * ("roll" in scope) + ["turns", "total"] * ("counters" in scope)
        simple += [f"{player}.own" for player in scope.get("player", [])]
        if self.family:
            simple += [f"{peg}.{field}" for peg in scope.get("peg", []) for field in ("mark", "began")]
            simple += ["die(1)", "die(2)", "sum(k for k in left)"] + ["count"] * ("steps" in scope)
        if not depth:
            return self.pick(simple)
        a, b = self.number(scope, depth - 1), self.number(scope, depth - 1)
        forms = [a, a, f"({a} + {b})", f"({a} - {b})", f"({a} * 2)", f"({a} // 2)", f"({a} % 3)", f"abs({a})"]
        forms += [f"min({a}, {b})", f"({a} if {self.truth(scope, 0)} else {b})"]
        if players := scope.get("player"):
            pair = f"{self.pick(players)}, {self.pick(players)}"
            forms += [f"view({pair}, {a})", f"distance({pair})"]
        loop, inner = self.loop(scope)
        return self.pick(
            [*forms, f"{self.pick(['sum', 'min', 'max'])}({self.number(inner, depth - 1)} {loop})"]
        )

    def truth(self, scope, depth=2):
        a, b = self.number(scope, min(depth, 1)), self.number(scope, 0)
        simple = [f"{a} {self.pick(['==', '!=', '<', '<=', '>', '>='])} {b}"] * 3 + [f"{a} in [1, 2, 6]"]
        simple += [f"{p}.{self.pick(['in_home', 'on_track', 'in_finish'])}" for p in scope.get("peg", [])]
        simple += [f"{step}.jump" for step in scope.get("step", [])] + ["moved"] * ("steps" in scope)
        simple += [f"{q}.{self.pick(['done', 'won'])}" for q in scope.get("player", [])[1:]]
        for kind in ("peg", "player", "step"):
            simple += [" == ".join(scope[kind][-2:])] if len(scope.get(kind, [])) > 1 else []
        simple += ["over", "any(z.has_turn and z.won for z in players)"] * ("judge" in scope)
        simple += ["again", "clash"] * ("can" in scope)
        if not depth:
            return self.pick(simple)
        x, y = self.truth(scope, depth - 1), self.truth(scope, depth - 1)
        loop, inner = self.loop(scope)
        forms = [x, f"(not {x})", f"({x} and {y})", f"({x} or {y})", f"(({x}) == ({y}))"]
        forms += [f"{self.pick(['any', 'all'])}({self.truth(inner, depth - 1)} {loop})"] * 3
        forms += [f"before({x})"] * ("roll" in scope) + [f"can({x})"] * 3 * ("can" in scope)
        if "judge" in scope:
            ahead = self.truth({**_AFTER, "can": True}, 1)
            forms += [f"any(could(y, {self.pick([1, 3, 6])}, {ahead}) for y in players)"] * 2
        return self.pick(forms)

    def loop(self, scope):
        self.names += 1
        name = f"v{self.names}"
        over = [("pegs", "peg"), ("players", "player"), ("finish_slots", None)]
        over += [(f"{q}.{part}", "peg") for q in scope.get("player", []) for part in ("pegs", "rivals")]
        over += [("steps", "step"), ("landings", "step")] * 2 * ("steps" in scope)
        collection, kind = self.pick(over)
        inner = {**scope, kind: [*scope.get(kind, []), name]} if kind else scope
        condition = self.pick(["", f" if {self.truth(inner, 0)}"])
        return f"for {name} in {collection}{condition}", inner
