"""Saves what the network makes of some positions, for a test of the Rust version to compare with.

A row of the file is a position, and has a cell for the position and then one for each corridor.
A cell has its numbers as the network is given them, and then the chances of a win and of a loss.
"""

from pathlib import Path

import numpy as np
import torch

import data
import network

POSITIONS = 24


def save(weights_file: Path, rows: data.Bytes, path: Path) -> None:
    # The positions run from the smallest to the largest.
    by_size = data.positions_in(rows)
    by_size = by_size[np.argsort(rows[by_size, 3], kind="stable")]
    chosen = by_size[np.linspace(0, len(by_size) - 1, POSITIONS).astype(np.intp)]
    judged = network.judge(network.read(weights_file), data.pack(rows, chosen), torch.float32)
    of_positions, of_moves = (iter(logarithms.exp().tolist()) for logarithms in judged)

    def cell(numbers: list[int], chances: list[float]) -> str:
        return " ".join([*map(str, numbers), f"{chances[0]:.3f}", f"{chances[2]:.3f}"])

    with path.open("w") as file:
        for index in chosen:
            head = rows[index].tolist()
            cells = [cell([*rows[index - 1].tolist(), head[0], *head[4:6]], next(of_positions))]
            for corridor in rows[index + 1 : index + 1 + head[3]]:
                cells.append(cell(corridor[[0, 3, 4, 5, 6]].tolist(), next(of_moves)))
            print(*cells, sep="\t", file=file)
