"""An adapter that takes `attempt` is also asked for what the rules forbid."""

import pytest

import pegproof
from optional_engine import tiny_engine
from pegproof.report.conformance import conformance_json, conformance_text

pytestmark = pytest.mark.slow
FLAWS = {
    "any-peg": "takes-illegal-move",
    "any-count": "takes-wrong-count",
    "rolls-twice": "takes-second-roll",
    "moves-unrolled": "takes-unrolled",
    "any-player": "takes-out-of-turn",
    "plays-on": "takes-after-end",
    "refuses-all": "refuses-legal",
    "forfeits": "refusal-changes",
    "first-move": "other-move",
}


class Table:
    """A game loop round the engine, as a server has. With `hasty`, it plays a forced roll by itself."""

    def __init__(self, flaw=None, hasty=False):
        self.engine, self.flaw, self.hasty, self.rolled = tiny_engine(), flaw, hasty, False

    def __call__(self, request):
        engine = self.engine
        if request["op"] != "attempt":
            self.rolled = False
            return engine(request) | {"attempts": True}
        may = request["colour"] == engine.turn or (self.flaw == "any-player" and engine.turn)
        if engine.turn is None or self.flaw == "refuses-all" or not may:
            ok = engine.turn is None and self.flaw == "plays-on"
        else:
            ok = (
                self.roll(request["roll"]) if "roll" in request else self.move(request["from"], request["to"])
            )
        return {"ok": ok, "pegs": engine.pegs, "turn": engine.turn}

    def roll(self, roll):
        if self.rolled and self.flaw != "rolls-twice":
            return False
        self.rolled, self.engine.roll = True, roll
        if self.hasty and len(moves := self.engine.moves()) < 2:
            self.play(*(moves or [(None, None)])[0])
        return True

    def move(self, frm, to):
        if not self.rolled:
            return self.flaw == "moves-unrolled"
        moves = self.engine.moves()
        if (frm, to) in moves:
            return self.play(*(moves[0] if self.flaw == "first-move" else (frm, to)))
        if self.flaw == ("any-count" if frm in dict(moves) else "any-peg"):
            return self.play(frm, to)
        if self.flaw == "forfeits":
            self.play(None, None)
        return False

    def play(self, frm, to):
        self.engine.__dict__.update(self.engine.ended(frm, to))
        self.rolled = False
        return True


@pytest.mark.parametrize("hasty", [False, True])
def test_a_strict_engine_passes(tiny, hasty):
    report = pegproof.conform(tiny, Table(hasty=hasty), rolls=0)
    assert report.verdict == "agrees" and report.effort.forbidden_requests > 20


@pytest.mark.parametrize(("flaw", "kind"), FLAWS.items())
def test_each_flaw_of_the_game_loop_is_named(tiny, flaw, kind):
    report = pegproof.conform(tiny, Table(flaw), rolls=0)
    # A turn that was forfeited makes the legal move after it fail too.
    also = {"refuses-legal"} if flaw == "forfeits" else set()
    assert {fault.symptoms[0].kind for fault in report.faults} == {kind, *also}
    assert all(fault.trace.end == fault.position for fault in report.faults)
    assert " asks to " in conformance_text(report)
    assert conformance_json(report)["faults"][0]["requests"]


def test_an_adapter_that_does_not_declare_it_is_never_asked(tiny):
    engine, asked = tiny_engine(), set()

    def adapter(request):
        asked.add(request["op"])
        return engine(request)

    assert pegproof.conform(tiny, adapter, rolls=0).verdict == "agrees"
    assert asked == {"opening", "set", "roll", "choose"}


def test_an_adapter_that_declares_it_must_answer(tiny):
    table = Table()
    with pytest.raises(pegproof.AdapterError, match='"op": "attempt"'):
        pegproof.conform(tiny, lambda request: {} if request["op"] == "attempt" else table(request), rolls=0)
