"""The network in floats, for training. `src/model/network.rs` explains it."""

import math
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from data import JUNCTIONS, POSITIONS, Batch, Links

Weights = dict[str, Tensor]

ROUNDS = 8
STATE = 48
HIDDEN = 64
# The outputs are a win, a draw and a loss. Rust works in blocks of 16, so the rest are unused.
OUTPUTS = 16

SUMMARY = {
    "summary_bias": (HIDDEN,),
    "from_position": (STATE, HIDDEN),
    "from_corridors": (STATE, HIDDEN),
}
ROUND = {
    "junction_bias": (2, STATE),
    "junction_in": (STATE, STATE),
    "junction_out": (STATE, HIDDEN),
    **SUMMARY,
    "position_out": (HIDDEN, STATE),
    "broadcast_bias": (HIDDEN,),
    "broadcast": (HIDDEN, HIDDEN),
    "corridor_in": (STATE, HIDDEN),
    "corridor_out": (HIDDEN, STATE),
}
# The weights' shapes, in the order of the file.
SHAPES: dict[str, tuple[int, ...]] = {
    "corridor_table": (106, STATE),
    "position_table": (208, STATE),
    **{f"{number}.{name}": shape for number in range(ROUNDS) for name, shape in ROUND.items()},
    **{f"last.{name}": shape for name, shape in SUMMARY.items()},
    "position_output": (HIDDEN, OUTPUTS),
    "move_output": (STATE, OUTPUTS),
}


def is_matrix(name: str) -> bool:
    return not name.endswith(("_table", "_bias"))


def steps_per_unit(name: str) -> int:
    """The file holds each weight as a signed byte, which counts steps of this size."""
    return 128 if is_matrix(name) else 64


def initial() -> Weights:
    def spread(name: str) -> float:
        if not is_matrix(name):
            return 0.2 if name.endswith("_table") else 0.0
        # A round starts by changing little, so that all eight can learn from the first step.
        return (0.3 if name.endswith(("_out", "_output")) else 0.7) / math.sqrt(SHAPES[name][0])

    return {name: torch.randn(shape) * spread(name) for name, shape in SHAPES.items()}


def write(weights: Weights, path: Path) -> None:
    steps = [weights[name].detach().ravel() * steps_per_unit(name) for name in SHAPES]
    torch.cat(steps).round().to(torch.int8).numpy().tofile(path)


def read(path: Path) -> Weights:
    sizes = [math.prod(shape) for shape in SHAPES.values()]
    parts = torch.from_numpy(np.fromfile(path, np.int8)).split(sizes)
    return {
        name: part.reshape(shape) / steps_per_unit(name)
        for (name, shape), part in zip(SHAPES.items(), parts, strict=True)
    }


class SumAlong(torch.autograd.Function):
    """Adds up rows along links. Its gradient is the same sum along the links reversed, which is
    far quicker than the general one."""

    @staticmethod
    def forward(context: Any, rows: Tensor, links: Links, reverse: Links) -> Tensor:
        context.reverse = reverse
        return functional.embedding_bag(links.sources, rows.detach(), links.offsets, mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        links = context.reverse
        sums = functional.embedding_bag(links.sources, gradient, links.offsets, mode="sum")
        return sums, None, None


def judge(weights: Weights, batch: Batch, precision: torch.dtype) -> tuple[Tensor, Tensor]:
    """Returns the logarithms of the chances of each position, and of each move."""
    weights = {name: weight.to(precision) for name, weight in weights.items()}
    pooling = (4 / batch.sizes.clamp(min=64))[:, None].to(precision)
    is_four_way = batch.inward.offsets.diff()[:JUNCTIONS] == 4
    kinds_of_junction = functional.one_hot(is_four_way.long(), 2).to(precision)

    def sum_of_rows(table: Tensor, rows: Tensor) -> Tensor:
        return table.new_zeros(len(rows), len(table)).scatter_(1, rows, 1) @ table

    def sums(corridors: Tensor) -> list[Tensor]:
        all_sums = SumAlong.apply(corridors, batch.inward, batch.outward)
        return list(all_sums.split([JUNCTIONS, POSITIONS]))

    def spread(of_junctions: Tensor, of_positions: Tensor) -> Tensor:
        return SumAlong.apply(torch.cat([of_junctions, of_positions]), batch.outward, batch.inward)

    def summary(prefix: str, position: Tensor, of_corridors: Tensor) -> Tensor:
        return torch.relu(
            weights[f"{prefix}.summary_bias"]
            + position @ weights[f"{prefix}.from_position"]
            + (of_corridors * pooling) @ weights[f"{prefix}.from_corridors"]
        )

    def log_chances(outputs: Tensor, can_draw: Tensor) -> Tensor:
        ruled_out = torch.outer(1.0 - can_draw, torch.tensor([0.0, 100.0, 0.0]))
        return (outputs[:, :3].float() - ruled_out).log_softmax(dim=1)

    position = sum_of_rows(weights["position_table"], batch.position_rows)
    corridors = sum_of_rows(weights["corridor_table"], batch.corridor_rows)
    corridors = corridors + spread(position.new_zeros(JUNCTIONS, STATE), position)
    for number in range(ROUNDS):
        of_round = {name: weights[f"{number}.{name}"] for name in ROUND}
        at_junctions, at_positions = sums(corridors)
        bias = kinds_of_junction @ of_round["junction_bias"]
        junctions = bias.addmm_(at_junctions, of_round["junction_in"]).relu_()
        overall = summary(str(number), position, at_positions)
        position = position + overall @ of_round["position_out"]
        broadcast = of_round["broadcast_bias"] + overall @ of_round["broadcast"]
        heard = spread(junctions @ of_round["junction_out"], broadcast)
        hidden = heard.addmm(corridors, of_round["corridor_in"]).relu_()
        corridors = corridors.addmm(hidden, of_round["corridor_out"])
    of_positions = summary("last", position, sums(corridors)[1]) @ weights["position_output"]
    return (
        log_chances(of_positions, batch.can_draw),
        log_chances(corridors @ weights["move_output"], batch.can_draw[batch.owners]),
    )
