"""An engine for Trouble and Ludo that shares nothing with pegproof, written from the variants' sentences.

It has a switch for each option and for each bug. As a script it is an adapter:
`optional_engine.py GAME [OPTION...] [bug=BUG]`.
"""

import json
import random
import sys

HOME = -1
BOARDS = {
    "classic": {"colours": ["red", "green", "blue", "yellow"], "track": 28, "last_track": 27, "finish": 4},
    "ludo": {"colours": ["red", "green", "yellow", "blue"], "track": 52, "last_track": 50, "finish": 6},
}


class Engine:
    """`stars` and `xx` say how far after each Start those marks are. Other keywords change the board."""

    def __init__(self, game, *options, bug=None, settable=True, stars=8, xx=3, pegs=4, **board):
        self.ludo, self.has, self.bug, self.settable = (
            game == "ludo",
            set(options).__contains__,
            bug,
            settable,
        )
        self.__dict__.update(BOARDS[game] | board, stars=stars, xx=xx, count=pegs)
        self.gap, self.last = self.track // 4, self.last_track + self.finish
        self.counts_sixes = self.has("three-sixes") or (self.ludo and not self.has("any-sixes"))

    def __call__(self, request):
        if request["op"] == "roll":
            self.roll = request["roll"]
            self.offers = [self.ended(*move) for move in self.moves()] or [self.ended(None, None)]
            return {"outcomes": [{"pegs": o["pegs"], "turn": o["turn"]} for o in self.offers]}
        if request["op"] == "choose":
            self.__dict__.update(self.offers[request["index"]])
            return {"ok": True}
        if request["op"] == "opening":
            own = [HOME] * (self.count - 1) + [0 if self.has("head-start") else HOME]
            self.pegs, self.turn = {c: list(own) for c in request["colours"]}, request["colours"][0]
        elif self.settable:
            self.pegs, self.turn = request["pegs"], request["turn"]
        else:
            return {"ok": False}
        self.sixes, self.tries, self.captors = 0, 0, set()
        return {"ok": True, "pegs": self.pegs, "turn": self.turn}

    def space(self, colour, place):
        return (
            (place + self.gap * self.colours.index(colour)) % self.track
            if 0 <= place <= self.last_track
            else None
        )

    def rivals_on(self, place):
        """For each other colour that stands on the roller's place, its pegs there."""
        space = self.space(self.turn, place)
        found = {
            c: [p for p in own if self.space(c, p) == space] for c, own in self.pegs.items() if c != self.turn
        }
        return {c: there for c, there in found.items() if there and space is not None}

    def third_six(self):
        return self.counts_sixes and self.roll == 6 and self.sixes == 2

    def moves(self):
        own = self.pegs[self.turn]
        moves = [(frm, self.target(frm)) for frm in dict.fromkeys(own)]
        moves = [(frm, to) for frm, to in moves if to is not None and self.allowed(frm, to)]
        duties = {
            "clear-start": lambda frm, to: frm == 0 and HOME in own,
            "must-enter": lambda frm, to: frm == HOME,
            "must-capture": lambda frm, to: self.victims(frm, to),
        }
        for name, duty in duties.items():
            moves = [move for move in moves if self.has(name) and duty(*move)] or moves
        return [] if self.third_six() else moves

    def target(self, frm):
        if frm == HOME:
            return 0 if self.roll == 6 or (self.roll == 1 and self.has("enter-on-one")) else None
        to = frm + self.roll
        if self.bug == "short-into-finish" and frm <= self.last_track < to - 1:
            to -= 1
        if to > self.last and self.has("loose-finish"):
            slots = range(max(frm, self.last_track) + 1, self.last + 1)
            return max(
                (slot for slot in slots if self.ludo or slot not in self.pegs[self.turn]), default=None
            )
        return to if to <= self.last or (self.bug == "runs-off" and frm <= self.last) else None

    def allowed(self, frm, to):
        has, own = self.has, self.pegs[self.turn]
        passed = [] if frm == HOME else range(frm + 1, to)

        def pair(place):
            return any(len(there) > 1 for there in self.rivals_on(place).values())

        blocks = self.ludo and not any(map(has, ["pairs-are-safe", "pairs-go-home", "pairs-bar-landing"]))
        return not (
            (to in own and not self.ludo)
            or ((blocks or has("pairs-bar-landing")) and pair(to))
            or ((blocks or has("walls")) and any(map(pair, passed)))
            or (has("walls") and any(own.count(p) > 1 and p <= self.last_track for p in passed))
            or (has("no-jump-finish") and any(p in own and p > self.last_track for p in passed))
            or (has("safe-start") and any(0 in there for there in self.rivals_on(to).values()))
            or (has("capture-first") and frm <= self.last_track < to and self.turn not in self.captors)
            or (self.bug == "green-stuck-on-19" and (self.turn, frm) == ("green", 19))
            or (self.bug == "frozen-in-finish" and frm > self.last_track)
        )

    def victims(self, frm, to):
        marks = [0, self.stars] if self.has("safe-squares") else [0] if self.has("starts-are-safe") else []
        spared = {
            "no-bump-on-17": to == 17,
            "entry-no-bump": frm == HOME,
            "blue-never-bumps": self.turn == "blue",
        }
        if to % self.gap in marks or spared.get(self.bug):
            return {}
        return {c: at[0] for c, at in self.rivals_on(to).items() if len(at) == 1 or self.has("pairs-go-home")}

    def is_done(self, own):
        return min(own) >= (self.last if self.ludo else self.last_track + 1)

    def is_waiting(self):
        own = self.pegs[self.turn]
        if self.ludo:
            return all(p in (HOME, self.last) for p in own)
        return all(
            p == HOME or (p > self.last_track and set(range(p, self.last + 1)) <= set(own)) for p in own
        )

    def ended(self, frm, to):
        """All that the engine knows after this move, or after a pass."""
        has, turn, moved = self.has, self.turn, frm is not None
        victims = self.victims(frm, to) if moved else {}
        pegs = {c: [HOME if victims.get(c) == p else p for p in own] for c, own in self.pegs.items()}
        if moved:
            pegs[turn][pegs[turn].index(frm)] = to
        finishes = moved and (to == self.last if self.ludo else frm <= self.last_track < to)
        missed = has("three-tries") and self.roll != 6 and not moved and self.is_waiting()
        again = (
            self.roll == 6
            or (has("capture-again") and victims)
            or (has("finish-again") and finishes)
            or (has("double-trouble") and moved and to <= self.last_track and to % self.gap == self.xx)
            or (missed and self.tries < 2)
            or (self.bug == "five-again-for-yellow" and (turn, self.roll) == ("yellow", 5))
        )
        stops = self.third_six() or (has("idle-six-ends-turn") and self.roll == 6 and not moved)
        stops = stops or (self.bug == "entry-ends-turn" and frm == HOME)
        playing = [c for c in self.colours if c in pegs and not self.is_done(pegs[c])]
        stays = again and not stops and turn in playing
        seat = self.colours.index(turn) + 1
        following = next((c for c in self.colours[seat:] + self.colours[:seat] if c in playing), None)
        over = len(playing) <= 1 if has("play-on") else len(playing) < len(pegs)
        return {
            "pegs": pegs,
            "turn": None if over else turn if stays else following,
            "sixes": self.sixes + 1 if stays and self.roll == 6 else 0,
            "tries": self.tries + 1 if stays and missed else 0,
            "captors": self.captors | ({turn} if victims else set()),
        }


def tiny_engine(*options, **settings):
    return Engine("classic", *options, **{"track": 8, "last_track": 7, "finish": 2, "pegs": 2, **settings})


def recorded(engine, rolls, seed=0, seated=None):
    """The lines of a record of games with fair dice and random moves."""
    chance = random.Random(seed)
    while rolls:
        playing = seated or chance.sample(engine.colours, chance.randint(2, 4))
        engine({"op": "opening", "colours": [colour for colour in engine.colours if colour in playing]})
        while rolls and engine.turn:
            roll, rolls = chance.randint(1, 6), rolls - 1
            yield json.dumps({"pegs": engine.pegs, "turn": engine.turn, "roll": roll}) + "\n"
            outcomes = engine({"op": "roll", "roll": roll})["outcomes"]
            engine({"op": "choose", "index": chance.randrange(len(outcomes))})
        yield json.dumps({"pegs": engine.pegs, "turn": engine.turn}) + "\n"


if __name__ == "__main__":
    words = sys.argv[1:]
    engine = Engine(*(w for w in words if "=" not in w), **dict(w.split("=") for w in words if "=" in w))
    for line in sys.stdin:
        print(json.dumps(engine(json.loads(line))), flush=True)
