"""A toy churn model on made-up customers. It needs nothing but Python 3."""
import csv
import json
import math
import random
import sys
from pathlib import Path

OUT = Path("out")


def chance(weights, months, calls):
    return 1 / (1 + math.exp(-(weights[0] + weights[1] * months / 24 + weights[2] * calls)))


def customers(seed, extra_calls=0):
    dice = random.Random(seed)
    for _ in range(2000):
        months, calls = dice.randint(1, 60), dice.randint(0, 4) + extra_calls
        yield months, calls, int(dice.random() < chance((-1, -1.6, 0.9), months, calls))


def write(path, header, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def train():
    rows = list(customers("training"))
    write(OUT / "training.csv", ["months", "support_calls", "churned"], rows)
    weights = [0.0, 0.0, 0.0]
    for months, calls, churned in rows * 10:
        step = 0.01 * (churned - chance(weights, months, calls))
        weights = [weight + step * x for weight, x in zip(weights, (1, months / 24, calls))]
    right = sum((chance(weights, months, calls) > 0.5) == churned for months, calls, churned in rows)
    (OUT / "model.json").write_text(json.dumps(weights))
    (OUT / "metrics.json").write_text(json.dumps({"train_accuracy": right / len(rows), "algorithm": "logistic_regression"}))


def score():
    """Scores two days. On the second, an outage has everyone calling support."""
    weights = json.loads((OUT / "model.json").read_text())
    for day, extra_calls in (("2027-01-01", 0), ("2027-01-02", 2)):
        scored = [(*row, round(chance(weights, *row[:2]), 4)) for row in customers(day, extra_calls)]
        write(OUT / "scores" / f"day={day}" / "scores.csv",
              ["months", "support_calls", "churned", "p_churn", "predicted"],
              [(*row, int(row[3] > 0.5)) for row in scored])


if __name__ == "__main__":
    {"train": train, "score": score}[sys.argv[1]]()
