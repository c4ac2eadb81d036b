"""The first player's chance of winning under best play, by plain value iteration over `game.outcomes`."""

import json
import sys

import pegproof


def chance_of_winning(rules: str) -> float:
    game = pegproof.load(rules)
    start, weights = game.opening(), game.rules.board.chance.weights
    total = sum(weights.values())
    positions, numbers, rows, values = [start], {start: 0}, [], []
    for position in positions:
        rolls = []
        for roll, weight in weights.items() if position.turn else ():
            after = [outcome.position for outcome in game.outcomes(position, roll)]
            for new in (new for new in after if new not in numbers):
                numbers[new] = len(positions)
                positions.append(new)
            rolls.append((weight / total, [numbers[each] for each in after]))
        values.append(float(start.turn in position.winners))
        if rolls:
            rows.append((numbers[position], max if position.turn == start.turn else min, rolls))
    rise = 1.0
    while rise > 1e-9:
        rise = 0.0
        for number, pick, rolls in reversed(rows):
            value = sum(chance * pick([values[at] for at in after]) for chance, after in rolls)
            rise, values[number] = max(rise, value - values[number]), value
    return values[0]


if __name__ == "__main__":
    print(json.dumps({"best": chance_of_winning(sys.argv[1])}))
