"""What is said to Z3, and to other solvers."""

import re
import subprocess
import sys

import pytest

import pegproof
from pegproof.solver.induction import Induction
from pegproof.solver.smtlib import Query
from pegproof.solver.terms import Terms
from pegproof.solver.theory import Theory

OPTIONS_AFTER_A_CHECK = """
import z3
from pegproof.solver.backend import Backend

names = ["smt.arith.solver", "smt.relevancy", "rlimit"]
before = [z3.get_param(name) for name in names]
Backend().solve([True])
print(before == [z3.get_param(name) for name in names])
"""


def test_z3s_options_stay_as_they_were_for_the_rest_of_the_process():
    done = subprocess.run([sys.executable, "-c", OPTIONS_AFTER_A_CHECK], capture_output=True, text=True)
    assert done.stdout == "True\n", done.stderr


@pytest.mark.parametrize(
    ("build", "logic"),
    [
        (lambda terms, x, y: terms.times(-2, terms.add(x, y, 1)), "QF_LIA"),
        (lambda terms, x, y: terms.times(2, terms.choose(terms.less(x, y), x, y)), "QF_NIA"),
        (lambda terms, x, y: terms.divide("mod", x, 7), "QF_NIA"),
    ],
)
def test_a_query_is_labelled_with_a_logic_that_allows_it(build, logic):
    terms = Terms()
    x, y = terms.variable("x"), terms.variable("y")
    assert Query([terms.equal(build(terms, x, y), 4)]).logic == logic


@pytest.mark.slow
def test_linear_obligations_multiply_only_variables():
    rules = pegproof.load("classic+bounce-finish").rules
    induction = Induction(Theory(rules, 2))
    queries = [Query(each.formulas) for i in rules.invariants for each in induction.attempt(i).obligations]
    linear = [each.text for each in queries if each.logic == "QF_LIA"]
    factors = [(s, name) for s in linear for name in re.findall(r"\(\* (?:\d+|\(- \d+\)) ([^ )]+)", s)]
    assert factors
    assert [name for script, name in factors if f"(declare-const {name} Int)" not in script] == []
