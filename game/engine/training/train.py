"""Trains the model, in rounds. While it learns from the positions so far, its latest weights label
new ones. Each round starts where the files in the folder leave off, so a run can be stopped and
continued. At the end it replaces the weights that ship.
"""

import argparse
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

import data
import network
import outputs
from learner import Learner

ENGINE = Path(__file__).parent.parent
STEPS_PER_ROUND = 2400
RATE = 0.008


class Labelling(NamedTuple):
    """What `self_play` is asked for."""

    positions: int
    # The solver's budget for a position.
    nodes: int
    # How many positions of a game the search labels, before those that the solver can.
    depth: int


def labelling(number: int) -> Labelling:
    """The first rounds have only the solver's labels, which are quick to make. The search then
    works its way back from there, no faster than the network can follow. Past eight moves its
    labels are too near a half to teach much."""
    if number < 4:
        return Labelling(positions=60_000, nodes=2_000 * (number + 1), depth=0)
    return Labelling(positions=16_000, nodes=25_000, depth=min(2 + number // 2, 8))


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--self-play", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, required=True, help="where the work is kept")
    parser.add_argument("--rounds", type=int, default=64, help="the number of the last round")
    parser.add_argument("--jobs", type=int, default=2, help="how many games to play at once")
    parser.add_argument("--bfloat16", action="store_true", help="for a processor that has it")
    return parser.parse_args()


def start_labelling(chosen: argparse.Namespace, number: int) -> list[subprocess.Popen[bytes]]:
    positions, nodes, depth = labelling(number)
    return [
        subprocess.Popen(
            [chosen.self_play, chosen.folder / "model.bin", chosen.folder / f"{number}-{job}.rows"]
            + [
                str(value)
                for value in (1000 * number + job, positions // chosen.jobs, nodes, depth)
            ]
        )
        for job in range(chosen.jobs)
    ]


def finish(jobs: list[subprocess.Popen[bytes]]) -> None:
    if any([job.wait() for job in jobs]):
        raise SystemExit("self_play failed.")


def files_of(folder: Path, rounds: range) -> list[Path]:
    return [file for number in rounds for file in sorted(folder.glob(f"{number}-*.rows"))]


def rows_of(folder: Path, rounds: range) -> data.Bytes:
    files = files_of(folder, rounds)
    return np.concatenate([np.fromfile(file, np.uint8) for file in files]).reshape(-1, 8)


def lessons(folder: Path, number: int) -> tuple[data.Bytes, data.Indices]:
    """Returns what to learn from in a round. A proof stays true, but the search's labels are only
    as good as the weights that made them, so the oldest third of those is left out."""
    rows = rows_of(folder, range(number + 1))
    stale_bytes = sum(file.stat().st_size for file in files_of(folder, range(number // 3)))
    positions = data.positions_in(rows)
    return rows, positions[(8 * positions > stale_bytes) | (rows[positions, 6] == 1)]


def report(learner: Learner, rows: data.Bytes) -> str:
    """Describes the errors on positions that the model has not learned from yet."""
    positions, parts = data.positions_in(rows), []
    for name, is_proven in (("proven", 1), ("searched", 0)):
        chosen = positions[rows[positions, 6] == is_proven]
        totals = np.zeros(4)
        for start in range(0, len(chosen), data.POSITIONS):
            batch = data.pack(rows, chosen[start : start + data.POSITIONS])
            of_positions, of_moves = learner.errors(learner.average, batch)
            totals += [
                of_positions.sum(),
                (batch.sizes > 0).sum(),
                of_moves.sum(),
                batch.sizes.sum(),
            ]
        if len(chosen):
            errors = f"{totals[0] / totals[1]:.4f} a position, {totals[2] / totals[3]:.4f} a move"
            parts.append(f"{len(chosen)} {name}: {errors}")
    return "; ".join(parts)


def main() -> None:
    chosen = options()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    checkpoint = chosen.folder / "checkpoint.pt"
    if checkpoint.exists():
        done, weights = torch.load(checkpoint)
    else:
        done, weights = 0, network.initial()
        chosen.folder.mkdir(parents=True, exist_ok=True)
        network.write(weights, chosen.folder / "model.bin")
        finish(start_labelling(chosen, 0))
    learner = Learner(weights, torch.bfloat16 if chosen.bfloat16 else torch.float32)
    for number in range(done + 1, chosen.rounds + 1):
        jobs = start_labelling(chosen, number)
        rows, positions = lessons(chosen.folder, number - 1)
        random = np.random.default_rng(number)
        # The rate falls over the last two fifths of the rounds.
        rate = RATE * min(1, 2.5 * (chosen.rounds + 1 - number) / chosen.rounds)
        for _ in range(STEPS_PER_ROUND):
            learner.step(data.pack(rows, random.choice(positions, data.POSITIONS)), rate)
        finish(jobs)
        network.write(learner.average, chosen.folder / "model.bin")
        torch.save((number, learner.average), checkpoint)
        print(
            f"Round {number}. {report(learner, rows_of(chosen.folder, range(number, number + 1)))}",
            flush=True,
        )
    network.write(learner.average, ENGINE / "model.bin")
    last_rows = rows_of(chosen.folder, range(chosen.rounds, chosen.rounds + 1))
    outputs.save(ENGINE / "model.bin", last_rows, ENGINE / "tests/fixtures/model-outputs.tsv")


if __name__ == "__main__":
    main()
