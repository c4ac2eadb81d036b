"""The loop that plays games, in the part of Python that numba compiles.

This module is never called as it stands. `program.py` joins its text to the generated engine's and
writes numbers in place of the constants declared below. `m` is the engine's array, with the position
in row 0. `t` is a second array, for the dice, the tallies and the rows to choose from.
"""

from typing import TYPE_CHECKING

from pegproof.engine.layout import CAUSE, FRM, NO_RULE, NOBODY, PEG, STEP_WIDTH, TO
from pegproof.model.board import HOME

if TYPE_CHECKING:

    def offer(m: list[int], a: int, roll: int) -> int: ...
    def complete(m: list[int], a: int, b: int, roll: int) -> None: ...
    def may_move_late(m: list[int], a: int, roll: int) -> bool: ...
    def copy(m: list[int], to: int, frm: int, count: int) -> None: ...
    def count_bits(bits: int) -> int: ...
    def tabulate(m: list[int], t: list[int]) -> None: ...
    def screen(m: list[int], t: list[int], roll: int) -> int: ...
    def enact(m: list[int], b: int, roll: int, bit: int) -> int: ...
    def play_whole_roll(m: list[int], t: list[int], roll: int) -> bool: ...

    # The rules. DECLINES is whether a move can be a pass. For SCREENED see `screen.py`.
    COLOURS = PEGS = DECLINES = SCREENED = MOST_NODES = 0
    # Chance. Each of TICKETS equally likely tickets is a draw, which shows DICE faces.
    ONE_DIE = DECK = DICE = TICKETS = 0
    # Offsets in `m`: see `Layout`. OPENING is a state kept past the engine's frames.
    TURN = SEATS = WINNERS = STATE = FACE = ROW = OPENING = 0
    RULE = VETO = KEPT = APPLIED = NOTED = NOTES = STEPS = 0
    # Offsets in `t`: see `Program`.
    TICKET = SHOWN = PILE = DEALT = 0
    RANDOM = STYLES = CHOICES = STUCK_GAME = STUCK_STATE = ROLLS = TURNS = SPACES = BUMPS = UNFINISHED = 0
    NO_WINNER = FACES = STARTS = SEAT_WINS = ORDER_WINS = STRUCK = USED = LENGTHS = 0

UNIFORM, BUMPER, RUNNER, PACK = range(4)
WORD = 0xFFFF_FFFF
# More than the sum of the squares of a player's places on the largest board.
OUTWEIGHS = 1 << 32
# Home and the shared places are below this, and no number of spaces from anywhere.
OFF_THE_WAY = HOME // 4


def next_word(t: list[int]) -> int:
    """Doty-Humphrey's sfc32. Its words never overflow 64 bits, so Python and numba agree."""
    a, b, c, counter = t[RANDOM], t[RANDOM + 1], t[RANDOM + 2], t[RANDOM + 3]
    word = (a + b + counter) & WORD
    t[RANDOM] = b ^ b >> 9
    t[RANDOM + 1] = (c + (c << 3)) & WORD
    t[RANDOM + 2] = ((c << 21 | c >> 11) + word) & WORD
    t[RANDOM + 3] = (counter + 1) & WORD
    return word


def below(t: list[int], count: int) -> int:
    """Each of 0 to `count` - 1 with exactly the same chance, by Lemire's method."""
    while True:
        scaled = next_word(t) * count
        if scaled & WORD >= count or scaled & WORD >= (WORD + 1) % count:
            return scaled >> 32


def seed_game(t: list[int], low: int, high: int, game: int) -> None:
    """Each game has dice of its own, so it does not matter who plays it, or when."""
    t[RANDOM], t[RANDOM + 1], t[RANDOM + 2], t[RANDOM + 3] = low, high, game, 1
    for _ in range(20):
        next_word(t)


def take_draw(m: list[int], t: list[int]) -> int:
    """Roll, or deal from a deck that is shuffled as it is dealt. Returns the sum of the faces."""
    if ONE_DIE:
        drawn = below(t, TICKETS)
    elif DECK:
        top = t[DEALT] % TICKETS
        picked = PILE + top + below(t, TICKETS - top)
        drawn, t[picked] = t[picked], t[PILE + top]
        t[PILE + top], t[DEALT] = drawn, top + 1
    else:
        drawn = t[TICKET + below(t, TICKETS)]
    t[FACES + drawn] += 1
    if ONE_DIE and FACE == 0:
        return drawn + 1
    roll = 0
    for die in range(DICE):
        roll += t[SHOWN + drawn * DICE + die]
        if FACE != 0:
            m[FACE + die] = t[SHOWN + drawn * DICE + die]
    return roll


def signature(m: list[int], row: int) -> int:
    """Equal for equal positions, whatever the order of the pegs, and seldom otherwise."""
    first = row + m[TURN] * PEGS
    total = 0
    for peg in range(PEGS):
        total += m[first + peg] * m[first + peg]
    return total


def same_position(m: list[int], one: int, other: int) -> bool:
    for slot in range(TURN, STATE):
        if m[one + slot] != m[other + slot]:
            return False
    for peg in range(TURN):
        first, surplus = peg - peg % PEGS, 0
        for fellow in range(first, first + PEGS):
            surplus += (m[one + fellow] == m[one + peg]) - (m[other + fellow] == m[one + peg])
        if surplus != 0:
            return False
    return True


def keep_distinct(m: list[int], t: list[int], count: int) -> int:
    kept = 0
    for index in range(count):
        row = t[CHOICES + index]
        mark, new = signature(m, row), True
        for earlier in range(kept):
            other = t[CHOICES + earlier]
            if signature(m, other) == mark and same_position(m, other, row):
                new = False
        t[CHOICES + kept] = row
        kept += new
    return kept


def score(m: list[int], row: int, style: int) -> int:
    """How much a player of this style likes the position in a row."""
    first = m[TURN] * PEGS
    rivals_home = out = spread = 0
    for peg in range(TURN):
        place = m[row + peg]
        if not first <= peg < first + PEGS:
            rivals_home += place == HOME
        elif place != HOME:
            out += 1
            spread += (place + 1) * (place + 1) * (place > OFF_THE_WAY)
    if style == BUMPER:
        return rivals_home
    return spread if style == RUNNER else out * OUTWEIGHS - spread


def keep_best(m: list[int], t: list[int], count: int, style: int) -> int:
    kept = best = 0
    for index in range(count):
        row = t[CHOICES + index]
        value = score(m, row, style)
        if index == 0 or value > best:
            kept, best = 0, value
        t[CHOICES + kept] = row
        kept += value == best
    return kept


def weigh(m: list[int], t: list[int], roll: int, count: int, style: int) -> int:
    """Complete every choice, and pick among the distinct outcomes that the style likes best."""
    for index in range(count):
        complete(m, 0, t[CHOICES + index], roll)
    count = keep_distinct(m, t, count)
    if style != UNIFORM:
        count = keep_best(m, t, count, style)
    return t[CHOICES + below(t, count)]


def choose(m: list[int], t: list[int], roll: int) -> int:
    """Play a roll, and return the completed row of the outcome that the roller picks."""
    end = offer(m, 0, roll)
    count = marks = repeats = 0
    row = ROW
    while row < end:
        veto = m[row + VETO]
        t[STRUCK + veto] += 1
        t[CHOICES + count] = row
        count += veto == NO_RULE
        # Choices that hash to different bits end in different positions, unless effects are still to come.
        if veto == NO_RULE and end > 2 * ROW:
            mark = 1 << (signature(m, row) * 0x9E37 >> 10 & 31)
            repeats |= marks & mark
            marks |= mark
        row += ROW
    style = t[STYLES + m[TURN]]
    if ((repeats | style | may_move_late(m, 0, roll)) != 0) & (count > 1):
        return weigh(m, t, roll, count, style)
    row = t[CHOICES + below(t, count)]
    complete(m, 0, row, roll)
    return row


def choose_screened(m: list[int], t: list[int], roll: int, legal: int) -> None:
    """`choose` from a bit set, of at most one candidate for each peg. The outcome is in the first row."""
    skip, rest = below(t, max(1, count_bits(legal))), legal
    for skipped in range(PEGS - 1):
        rest &= rest - 1
        legal = rest if skipped < skip else legal
    enact(m, ROW, roll, count_bits((legal & -legal) - 1) if legal else -1)
    complete(m, 0, ROW, roll)


def keep(m: list[int], t: list[int], row: int, ends_roll: bool) -> None:
    """Tally the outcome in a row, and make it the position."""
    t[TURNS] += ends_roll * (1 - m[row + KEPT])
    first, step = m[TURN] * PEGS, row + STEPS
    if DECLINES and step == m[row + APPLIED] and m[row + RULE] != NO_RULE:
        t[USED + m[row + RULE]] += 1
    while step < m[row + APPLIED]:
        peg, frm, to = m[step + PEG], m[step + FRM], m[step + TO]
        t[USED + m[step + CAUSE]] += 1
        t[BUMPS] += to == HOME
        t[SPACES] += (to - frm) * ((first <= peg) & (peg < first + PEGS) & (min(frm, to) > OFF_THE_WAY))
        m[peg] = m[row + peg]
        step += STEP_WIDTH
    note = 0
    while note < m[row + NOTED]:
        t[USED + m[row + NOTES + note]] += 1
        note += 1
    m[TURN], m[WINNERS] = m[row + TURN], m[row + WINNERS]
    for counter in range(WINNERS + 1, STATE):
        m[counter] = m[row + counter]


def draw_first(m: list[int], t: list[int]) -> int:
    """A fair roll-off gives every seated player the same chance, so one draw stands for it."""
    while True:
        seat = below(t, COLOURS)
        if m[SEATS] >> seat & 1:
            return seat


def tally_end(m: list[int], t: list[int], first: int, rolls: int) -> None:
    t[LENGTHS + rolls] += 1
    t[NO_WINNER] += m[WINNERS] == 0
    order = 0
    for distance in range(COLOURS):
        seat = (first + distance) % COLOURS
        if m[SEATS] >> seat & 1:
            t[SEAT_WINS + seat] += m[WINNERS] >> seat & 1
            t[ORDER_WINS + order] += m[WINNERS] >> seat & 1
            order += 1


def tally_unfinished(m: list[int], t: list[int], game: int) -> None:
    if t[UNFINISHED] == 0:
        t[STUCK_GAME] = game
        for slot in range(STATE):
            t[STUCK_STATE + slot] = m[slot]
    t[UNFINISHED] += 1


def play(m: list[int], t: list[int], low: int, high: int, start: int, stop: int, cap: int) -> None:
    """Add games `start` to `stop` - 1 to the tallies. `low` and `high` are the two words of the seed."""
    tabulate(m, t)
    for game in range(start, stop):
        seed_game(t, low, high, game)
        copy(m, 0, OPENING, STATE)
        if DECK:
            copy(t, PILE, TICKET, TICKETS)
            t[DEALT] = 0
        first = m[TURN] = draw_first(m, t)
        copy(m, ROW, 0, STATE)  # `enact` expects it there
        rolls = 0
        while m[TURN] != NOBODY and rolls < cap:
            roll = take_draw(m, t)
            legal = screen(m, t, roll) if SCREENED and t[STYLES + m[TURN]] == UNIFORM else -1
            if MOST_NODES != 0:
                if not play_whole_roll(m, t, roll):
                    break
            elif legal >= 0:
                choose_screened(m, t, roll, legal)
                keep(m, t, ROW, True)
            else:
                keep(m, t, choose(m, t, roll), True)
                if SCREENED:
                    copy(m, ROW, 0, STATE)
            rolls += 1
        t[ROLLS] += rolls
        t[STARTS + first] += 1
        if m[TURN] == NOBODY:
            tally_end(m, t, first, rolls)
        else:
            tally_unfinished(m, t, game)
