"""Improves the weights by gradient descent: Muon for the matrices, and Adam for the rest."""

from collections import defaultdict

import torch
from torch import Tensor

import network
from data import Batch
from network import Weights

MOMENTUM = 0.95
WEIGHT_DECAY = 0.02
# Adam's rate, as a share of Muon's.
ADAM_SHARE = 0.3
# The weights that play are an average over about this many steps, which removes most of the noise.
AVERAGED_STEPS = 500
# A position's own label counts as much as this many of its moves' labels.
POSITION_WEIGHT = 4


def excess(labels: Tensor, log_chances: Tensor) -> Tensor:
    """Returns each row's Kullback-Leibler divergence, which is zero for a perfect answer."""
    return (torch.xlogy(labels, labels) - labels * log_chances).sum(dim=1)


def orthogonal(matrices: Tensor) -> Tensor:
    """Sets the singular values of each matrix to about one, by the Newton-Schulz iteration."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        square = matrices @ matrices.mT
        polynomial = square.baddbmm(square, square, beta=-4.775, alpha=2.0315)
        matrices = matrices.baddbmm(polynomial, matrices, beta=3.4445)
    return matrices


class Learner:
    def __init__(self, weights: Weights, precision: torch.dtype) -> None:
        self.weights = {name: weight.clone().requires_grad_() for name, weight in weights.items()}
        self.average = {name: weight.clone() for name, weight in weights.items()}
        self.precision = precision
        # PyTorch's own Muon takes one matrix at a time, which for matrices this small costs more
        # than the rest of the step.
        self.matrices: dict[torch.Size, list[Tensor]] = defaultdict(list)
        others = []
        for name, weight in self.weights.items():
            if network.is_matrix(name) and not name.endswith("_output"):
                self.matrices[weight.shape].append(weight)
            else:
                others.append(weight)
        self.momenta = [torch.zeros(len(group), *shape) for shape, group in self.matrices.items()]
        self.adam = torch.optim.AdamW(others, weight_decay=WEIGHT_DECAY, fused=True)

    def errors(self, weights: Weights, batch: Batch) -> tuple[Tensor, Tensor]:
        """Returns the error of each position, and of each move."""
        positions, moves = network.judge(weights, batch, self.precision)
        return excess(batch.position_labels, positions), excess(batch.move_labels, moves)

    def step(self, batch: Batch, rate: float) -> None:
        positions, moves = self.errors(self.weights, batch)
        ((POSITION_WEIGHT * positions.sum() + moves.sum()) / len(moves)).backward()
        self.adam.param_groups[0]["lr"] = rate * ADAM_SHARE
        self.adam.step()
        with torch.no_grad():
            for group, momentum in zip(self.matrices.values(), self.momenta, strict=True):
                gradients = torch.stack(
                    [weight.grad for weight in group if weight.grad is not None]
                )
                momentum.lerp_(gradients, 1 - MOMENTUM)
                changes = orthogonal(gradients.lerp(momentum, MOMENTUM).to(self.precision))
                for weight, change in zip(group, changes.float(), strict=True):
                    weight.mul_(1 - rate * WEIGHT_DECAY).sub_(change, alpha=rate)
            for name, weight in self.weights.items():
                # The file holds each weight in one byte.
                limit = 127 / network.steps_per_unit(name)
                self.average[name].lerp_(weight.clamp_(-limit, limit), 1 / AVERAGED_STEPS)
                weight.grad = None
