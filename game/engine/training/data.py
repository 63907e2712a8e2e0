"""Reads the positions that `examples/self_play.rs` labels, and packs them into batches.

A file has rows of eight bytes. A position takes two, and then one for each of its corridors:

    position   its first eight facts
               its ninth fact, win, loss, corridors, junctions, can draw, is proven, 255
    corridor   its first fact, win, loss, its other two facts, the junctions at its ends, 0

A chance runs from 0 to 255. An end that has no junction is 255.
"""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

Bytes = NDArray[np.uint8]
Indices = NDArray[np.intp]

# Every batch is padded to these sizes, because PyTorch prepares each new size of matrix afresh.
POSITIONS = 192
CORRIDORS = 4608
JUNCTIONS = 2688
EDGE = 255


@dataclass
class Links:
    """Which rows of one matrix add up to each row of another, as `embedding_bag` takes them."""

    sources: Tensor
    offsets: Tensor

    @staticmethod
    def between(sources: Indices, targets: Indices, target_count: int) -> "Links":
        order = np.argsort(targets, kind="stable")
        offsets = np.searchsorted(targets[order], np.arange(target_count))
        return Links(torch.from_numpy(sources[order]), torch.from_numpy(offsets))


@dataclass
class Batch:
    """Many positions as one graph. The padding has no links, and its labels are all zero."""

    position_rows: Tensor
    sizes: Tensor
    can_draw: Tensor
    is_proven: Tensor
    position_labels: Tensor
    corridor_rows: Tensor
    # The position that each corridor is in.
    owners: Tensor
    move_labels: Tensor
    # From the corridors to the junctions followed by the positions, and back.
    inward: Links
    outward: Links


def positions_in(rows: Bytes) -> Indices:
    """Returns the index of each position's second row."""
    return np.flatnonzero(rows[:, 7] == 255)


def labels(rows: Bytes) -> NDArray[np.float32]:
    win, loss = rows[:, 1:3].T.astype(np.float32) / 255
    return np.stack([win, np.maximum(1 - win - loss, 0), loss], axis=1)


def pack(rows: Bytes, positions: Indices) -> Batch:
    """Packs as many of `positions` as fit."""
    totals = rows[positions, 3:5].astype(np.intp).cumsum(axis=0)
    fits = (totals[:, 0] <= CORRIDORS) & (totals[:, 1] <= JUNCTIONS)
    count = fits[:POSITIONS].sum()
    positions, heads = positions[:count], rows[positions[:count]]
    first_corridor, first_junction = (totals[:count] - heads[:, 3:5]).T
    owners = np.repeat(np.arange(count), heads[:, 3])
    numbers = np.arange(len(owners))
    corridors = rows[(positions + 1 - first_corridor)[owners] + numbers]

    joined, end = np.nonzero(corridors[:, 5:7] != EDGE)
    junctions = corridors[joined, 5 + end] + first_junction[owners[joined]]
    sources = np.concatenate([joined, numbers])
    targets = np.concatenate([junctions, JUNCTIONS + owners])

    def padded(array: NDArray[np.generic], length: int) -> Tensor:
        kind = np.float32 if array.dtype.kind == "f" else np.int64
        result = np.zeros((length, *array.shape[1:]), kind)
        result[: len(array)] = array
        return torch.from_numpy(result)

    return Batch(
        position_rows=padded(np.hstack([rows[positions - 1], heads[:, :1]]), POSITIONS),
        sizes=padded(heads[:, 3], POSITIONS),
        can_draw=padded(heads[:, 5], POSITIONS),
        is_proven=padded(heads[:, 6], POSITIONS),
        position_labels=padded(labels(heads), POSITIONS),
        corridor_rows=padded(corridors[:, [0, 3, 4]], CORRIDORS),
        owners=padded(owners, CORRIDORS),
        move_labels=padded(labels(corridors), CORRIDORS),
        inward=Links.between(sources, targets, JUNCTIONS + POSITIONS),
        outward=Links.between(targets, sources, CORRIDORS),
    )
