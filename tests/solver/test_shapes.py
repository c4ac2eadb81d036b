"""An answer is used again only for a query that is the same but for the names of its variables."""

import itertools
import random

from pegproof.solver.backend import Backend
from pegproof.solver.shapes import Shapes
from pegproof.solver.terms import Terms, evaluate


def variables(terms):
    return [terms.variable(name) for name in "wxyz"]


def test_renamed_variables_keep_the_shape_in_any_table():
    shapes, terms, others = Shapes(), Terms(), Terms()
    (w, x, y, z), (a, b, *_) = variables(terms), variables(others)
    shape = shapes.of([terms.less(w, x), terms.at_most(x, 3)])
    assert shapes.of([terms.less(x, z), terms.at_most(z, 3)]) == shape
    assert shapes.of([others.less(a, b), others.at_most(b, 3)]) == shape
    assert shapes.of([terms.less(w, x), terms.at_most(w, 3)]) != shape
    assert shapes.of([terms.less(w, x), terms.at_most(y, 3)]) != shape
    assert shapes.of([terms.less(w, x), terms.at_most(x, 4)]) != shape


def test_one_backend_answers_many_like_queries_as_trying_every_value_does():
    chance, terms, backend = random.Random(0), Terms(), Backend()
    free, statuses = variables(terms), []

    def atom(among):
        a, b = chance.sample(among, 2)
        return chance.choice([terms.equal, terms.less])(a, chance.choice([b, terms.add(b, 1), 1]))

    for _ in range(300):
        some = sorted(chance.sample(free, 2), key=free.index)
        query = [atom(some), terms.no(atom(some)), *(terms.between(0, each, 2) for each in some)]
        models = (dict(zip(some, values, strict=True)) for values in itertools.product(range(3), repeat=2))
        possible = any(all(evaluate(formula, model) for formula in query) for model in models)
        reply = backend.solve(query)
        assert reply.status == ("sat" if possible else "unsat")
        assert not possible or all(evaluate(formula, reply.model) for formula in query)
        statuses.append(reply.status)
    assert min(map(statuses.count, ("sat", "unsat"))) > 30
