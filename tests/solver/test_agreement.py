"""The engine, the loop that `simulate` runs and the solver are each held to the interpreter."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pegproof
from generated_rules import rule_set, rule_sets
from pegproof.checking.strategies import positions
from pegproof.engine import machine
from pegproof.engine.bulk.player import interpreted
from pegproof.engine.bulk.program import assemble
from pegproof.interpreter import stages
from pegproof.interpreter.expressions import value
from pegproof.language.library import built_in_parts
from pegproof.model.board import HOME
from pegproof.model.expressions import Apply, Attribute, Fact, walk
from pegproof.model.operators import TRAITS
from pegproof.solver.expressions import Evaluator
from pegproof.solver.state import decode, encode
from pegproof.solver.terms import evaluate, subterms, uses
from pegproof.solver.theory import Theory

BUILT_IN = [
    part.id if part.kind == "edition" else f"{part.variant_of or 'classic'}+{part.id}"
    for part in built_in_parts()
]


class Comparison:
    """An outcome is the position after one move, together with the truth of every invariant about that move.

    The solver's come from pinning the free formulas that proofs use to one position.
    """

    def __init__(self, game):
        self.game, self.theory = game, Theory(game.rules)
        encoding, transition = self.theory.encoding, self.theory.transition
        self.of_rolls = [each.holds for each in game.rules.conditions if each.scope == "roll"]
        self.of_positions = [each.holds for each in game.rules.conditions if each.scope == "position"]
        self.ways = [
            (guard, scene.board, [encoding.of_scene(holds, scene) for holds in self.of_rolls])
            for guard, scene in transition.ways()
        ]
        self.before = [encoding.of_position(holds, self.theory.state) for holds in self.of_positions]

    def check(self, position, roll):
        """Returns the positions that follow."""
        game, engine, rules = self.game, self.game.machine, self.game.rules
        state = rules.fields.values_of(position)
        meant = {
            (rules.fields.position_of(end.board), *(bool(value(holds, end, {})) for holds in self.of_rolls))
            for end in stages.moves(rules, state, roll)
        }
        by_engine = {
            (
                engine.unpack(engine.state(row)),
                *(bool(engine.predicate(holds)(row)) for holds in self.of_rolls),
            )
            for row in game.rows(position, roll)
        }
        by_solver, before = self.solutions(position, roll)
        assert by_engine == meant, f"the engine is wrong about {position!r}, roll {roll}"
        assert by_solver == meant, f"the solver is wrong about {position!r}, roll {roll}"
        truths = [stages.holds(rules, holds, state) for holds in self.of_positions]
        assert before == truths == [game.holds(holds, position) for holds in self.of_positions], position
        return sorted({outcome[0] for outcome in meant}, key=lambda each: (str(each), each.counters))

    def check_through_the_roll(self, position, roll, chance):
        for _ in range(4):
            position = chance.choice(self.check(position, roll))
            if not position.pending:
                break

    def solutions(self, position, roll):
        theory, terms, rules = self.theory, self.theory.terms, self.game.rules
        seat = rules.board.colours.index(position.turn)
        given = zip(theory.state.values(), encode(rules, position).turned(seat).values(), strict=True)
        faces = zip(theory.faces, rules.board.chance.faces(roll), strict=True)
        pinned = {variable: value for variable, value in [*given, *faces] if uses(variable)}
        formulas = [guard for guard, _, _ in self.ways] + [t for _, _, truths in self.ways for t in truths]
        formulas += self.before
        if len(subterms(formulas)) < 20_000:
            named = [terms.variable(f"truth_{n}", truth=True) for n in range(len(formulas))]
            facts = [*map(terms.equal, pinned, pinned.values()), *map(terms.equal, named, formulas)]
            model = theory.backend.solve(facts).model
            truths = iter([bool(model[name]) for name in named])
        else:
            known = dict(pinned)
            truths = iter([terms.substitute(each, known) for each in formulas])
        guards = [next(truths) for _ in self.ways]
        found = [(board, [next(truths) for _ in each]) for _, board, each in self.ways]
        legal = [way for way, guard in zip(found, guards, strict=True) if guard]
        assert evaluate(next(way for way, guard in zip(self.ways, guards, strict=True) if guard)[0], pinned)
        return {(decode(rules, board.turned(-seat), pinned), *each) for board, each in legal}, list(truths)


def any_position(game, chance):
    """Possible or not, with several pegs on one place: a proof may pass through any of them."""
    board, fields = game.rules.board, game.rules.fields
    seats = chance.choice(game.rules.seatings())
    places = [HOME] * 3 + list(board.places) * 2 + [board.first_track - 1, board.last + 1]
    pegs = [chance.choices(chance.choices(places, k=board.pegs + 1), k=board.pegs) for _ in seats]
    cells = [cell for cell in fields.cells if cell.field.lasts != "roll" and chance.random() < 0.4]
    position = pegproof.Position(
        tuple(zip(seats, map(tuple, pegs), strict=True)),
        chance.choice(seats),
        chance.choice([(), (), seats[-1:]]),
        tuple((cell.label, chance.randrange(2, 4)) for cell in cells),
        board.last_track,
    )
    values = fields.values_of(position)
    for field in fields.of_pegs[1:]:
        values[field.name] = tuple(
            field.start if at == HOME else n
            for at, n in zip(values["(place)"], values[field.name], strict=True)
        )
    return fields.position_of(values)


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_rule_sets_agree_on_generated_positions(name):
    game = pegproof.load(name)
    comparison = Comparison(game)

    @settings(max_examples=max(6, settings().max_examples // 20))
    @given(positions(game), st.sampled_from(game.rules.board.rolls[::-1]))
    def agree(position, roll):
        comparison.check_through_the_roll(position, roll, random.Random(0))

    agree()


@pytest.mark.slow
@pytest.mark.fuzz
@settings(max_examples=settings().max_examples // 2)
@given(rule_sets(), st.integers(0, 2**32))
def test_generated_rule_sets_agree(game, seed):
    comparison, chance = Comparison(game), random.Random(seed)
    for _ in range(4):
        position, roll = any_position(game, chance), chance.choice(game.rules.board.rolls)
        comparison.check_through_the_roll(position, roll, chance)
        whole = [outcome.position for outcome in game.outcomes(position, roll)]
        assert len(whole) == len(set(whole))
        assert set(whole) == stages.outcomes(game.rules, position, roll)


@pytest.mark.slow
@pytest.mark.fuzz
@settings(max_examples=settings().max_examples // 2)
@given(rule_sets(), st.integers(0, 2**32))
def test_the_loop_that_simulates_plays_a_roll_as_meant(game, seed):
    """One roll at a time from any position, in the source that numba is given, short cuts and all."""
    rules, chance = game.rules, random.Random(seed)
    player = interpreted(assemble(rules, compiled=True))
    for number in range(6):
        start = any_position(game, chance)
        tally = player.games(start, ["random"] * len(rules.board.colours), seed, range(number, number + 1), 1)
        (face,), (seat,) = ([n for name, n in tally.counts if name == each] for each in ("faces", "starts"))
        meant = stages.outcomes(
            rules, replace(start, turn=rules.board.colours[seat]), rules.board.rolls[face]
        )
        assert tally.stuck[1] in meant if tally.stuck else any(each.turn is None for each in meant)


@pytest.mark.slow
def test_generated_rule_sets_use_every_word():
    used = set()
    for rules in (rule_set(seed, family=True).rules for seed in range(40)):
        roots = [each.holds for each in (*rules.conditions, *rules.rules) if hasattr(each, "holds")]
        roots += [part for each in rules.placements for part in (each.peg, each.to)]
        roots += [loop.condition for move in rules.moves for loop in move.loops]
        nodes = [node for root in roots for node in walk(root)]
        used |= {node.name for node in nodes if isinstance(node, Fact | Attribute)}
        used |= {node.operator for node in nodes if isinstance(node, Apply)}
    assert set(TRAITS) - used <= {"false"}


BUMP = "red: H H H 1; blue: H H H 12; turn: blue"


@pytest.mark.slow
def test_a_broken_solver_is_noticed(monkeypatch):
    game = pegproof.load("classic")
    Comparison(game).check(game.position(BUMP), 3)
    monkeypatch.setattr(Evaluator, "view", lambda self, viewer, owner, place: place)
    with pytest.raises(AssertionError, match="the solver is wrong"):
        Comparison(game).check(game.position(BUMP), 3)


def test_a_broken_engine_is_noticed(monkeypatch):
    generate = machine.generate

    def without_one_move(rules, layout):
        moves_nothing = replace(rules.moves[0], when=pegproof.load("classic").condition("false"))
        return generate(replace(rules, rules=(moves_nothing, *rules.rules[1:])), layout)

    monkeypatch.setattr(machine, "generate", without_one_move)
    game = pegproof.load("classic")
    with pytest.raises(AssertionError, match="the engine is wrong"):
        Comparison(game).check(game.position(BUMP), 6)
