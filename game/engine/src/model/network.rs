//! The network. It keeps a vector for each corridor and one for the whole position, and improves
//! them in rounds. In each round the corridors that meet at a junction hear from each other, and all
//! hear a summary of the board.
//!
//! `training/network.py` is the same calculation in floats, and writes the weights in the order in
//! which they are read here.

use super::Probabilities;
use super::inputs::{CORRIDOR_ROWS, Inputs, POSITION_ROWS};
use super::matrix::{LANES, Matrix, ONE, Vector};

const ROUNDS: usize = 8;
/// The blocks in the vector that a corridor or the position keeps, and in one that a round works
/// with.
const STATE: usize = 3;
const HIDDEN: usize = 4;

/// The file is not a set of weights for this network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadWeights;

pub struct Model {
    corridor_table: Vec<Vector<STATE>>,
    position_table: Vec<Vector<STATE>>,
    rounds: Vec<Round>,
    summary: Summary,
    position_output: Matrix<HIDDEN, 1>,
    move_output: Matrix<STATE, 1>,
}

struct Round {
    /// For a junction with three open sides, and for one with four.
    junction_bias: Vec<Vector<STATE>>,
    junction_in: Matrix<STATE, STATE>,
    junction_out: Matrix<STATE, HIDDEN>,
    summary: Summary,
    position_out: Matrix<HIDDEN, STATE>,
    broadcast_bias: Vector<HIDDEN>,
    broadcast: Matrix<HIDDEN, HIDDEN>,
    corridor_in: Matrix<STATE, HIDDEN>,
    corridor_out: Matrix<HIDDEN, STATE>,
}

/// The layer that looks at the position's vector and at all the corridors together.
struct Summary {
    bias: Vector<HIDDEN>,
    from_position: Matrix<STATE, HIDDEN>,
    from_corridors: Matrix<STATE, HIDDEN>,
}

/// What the network makes of a position, for the player to move.
pub struct Judgement {
    pub position: Probabilities,
    /// The chances after giving away each corridor, in the order of [`Inputs::corridors`].
    pub moves: Vec<Probabilities>,
}

impl Model {
    pub fn read(file: &[u8]) -> Result<Self, BadWeights> {
        let mut reader = Reader(file);
        let model = Self {
            corridor_table: reader.table(CORRIDOR_ROWS)?,
            position_table: reader.table(POSITION_ROWS)?,
            rounds: (0..ROUNDS)
                .map(|_| reader.round())
                .collect::<Result<_, _>>()?,
            summary: reader.summary()?,
            position_output: reader.matrix()?,
            move_output: reader.matrix()?,
        };
        reader.0.is_empty().then_some(model).ok_or(BadWeights)
    }

    pub fn judge(&self, inputs: &Inputs) -> Judgement {
        let mut position = sum_of_rows(Vector::ZERO, &self.position_table, &inputs.rows);
        let mut corridors: Vec<_> = (inputs.corridors.iter())
            .map(|input| sum_of_rows(position, &self.corridor_table, &input.rows))
            .collect();
        for round in &self.rounds {
            round.apply(inputs, &mut position, &mut corridors);
        }
        let (mut of_position, mut of_moves) = (Vector::ZERO, vec![Vector::ZERO; corridors.len()]);
        let summary = self.summary.apply(&position, &corridors);
        self.position_output.apply(&summary, &mut of_position);
        self.move_output.apply_to_all(&corridors, &mut of_moves);
        let chances = |logits: &Vector<1>| softmax(logits, inputs.can_draw);
        Judgement {
            position: chances(&of_position),
            moves: of_moves.iter().map(chances).collect(),
        }
    }
}

fn sum_of_rows(mut sum: Vector<STATE>, table: &[Vector<STATE>], rows: &[u8]) -> Vector<STATE> {
    for &row in rows {
        sum.add(&table[usize::from(row)]);
    }
    sum
}

/// Reads the first three numbers as the logarithms of the odds of a win, a draw and a loss.
fn softmax(logits: &Vector<1>, can_draw: bool) -> Probabilities {
    let [win, draw, loss, ..] = logits.0[0].to_array();
    let draw = if can_draw { draw } else { i16::MIN };
    let largest = f32::from(win.max(draw).max(loss));
    // The standard library's `exp` differs from one system to another.
    let [win, draw, loss] =
        [win, draw, loss].map(|logit| libm::expf((f32::from(logit) - largest) / f32::from(ONE)));
    let total = win + draw + loss;
    Probabilities::new(win / total, loss / total)
}

impl Round {
    fn apply(
        &self,
        inputs: &Inputs,
        position: &mut Vector<STATE>,
        corridors: &mut [Vector<STATE>],
    ) {
        let messages = self.messages(inputs, corridors);
        let summary = self.summary.apply(position, corridors);
        self.position_out.apply(&summary, position);
        let mut broadcast = self.broadcast_bias;
        self.broadcast.apply(&summary, &mut broadcast);

        let mut hidden = vec![broadcast; corridors.len()];
        self.corridor_in.apply_to_all(corridors, &mut hidden);
        for (input, hidden) in inputs.corridors.iter().zip(&mut hidden) {
            for end in input.ends {
                if let Some(message) = messages.get(usize::from(end)) {
                    hidden.add(message);
                }
            }
            hidden.rectify();
        }
        self.corridor_out.apply_to_all(&hidden, corridors);
    }

    /// Returns what each junction tells its corridors.
    fn messages(&self, inputs: &Inputs, corridors: &[Vector<STATE>]) -> Vec<Vector<HIDDEN>> {
        let (mut sums, mut sides) = (vec![Vector::ZERO; inputs.junctions], [0; 256]);
        for (input, corridor) in inputs.corridors.iter().zip(corridors) {
            for end in input.ends.map(usize::from) {
                if let Some(sum) = sums.get_mut(end) {
                    sum.add(corridor);
                    sides[end] += 1_u8;
                }
            }
        }
        let mut hidden: Vec<_> = (sides[..inputs.junctions].iter())
            .map(|&sides| self.junction_bias[usize::from(sides - 3)])
            .collect();
        self.junction_in.apply_to_all(&sums, &mut hidden);
        hidden.iter_mut().for_each(Vector::rectify);
        let mut messages = vec![Vector::ZERO; inputs.junctions];
        self.junction_out.apply_to_all(&hidden, &mut messages);
        messages
    }
}

impl Summary {
    fn apply(&self, position: &Vector<STATE>, corridors: &[Vector<STATE>]) -> Vector<HIDDEN> {
        // A sum can count things, which a mean cannot. Past 64 corridors it would grow too large.
        let pooled = Vector::pooled(corridors, corridors.len().max(64) as f32 / 4.0);
        let mut summary = self.bias;
        self.from_position.apply(position, &mut summary);
        self.from_corridors.apply(&pooled, &mut summary);
        summary.rectify();
        summary
    }
}

/// The part of a file of weights that is still to be read. Each weight is one signed byte.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take(&mut self, bytes: usize) -> Result<&[u8], BadWeights> {
        self.0.split_off(..bytes).ok_or(BadWeights)
    }

    fn vector<const N: usize>(&mut self) -> Result<Vector<N>, BadWeights> {
        self.take(N * LANES).map(Vector::read)
    }

    fn table(&mut self, rows: usize) -> Result<Vec<Vector<STATE>>, BadWeights> {
        (0..rows).map(|_| self.vector()).collect()
    }

    fn matrix<const IN: usize, const OUT: usize>(&mut self) -> Result<Matrix<IN, OUT>, BadWeights> {
        self.take(Matrix::<IN, OUT>::BYTES).map(Matrix::read)
    }

    fn summary(&mut self) -> Result<Summary, BadWeights> {
        Ok(Summary {
            bias: self.vector()?,
            from_position: self.matrix()?,
            from_corridors: self.matrix()?,
        })
    }

    fn round(&mut self) -> Result<Round, BadWeights> {
        Ok(Round {
            junction_bias: self.table(2)?,
            junction_in: self.matrix()?,
            junction_out: self.matrix()?,
            summary: self.summary()?,
            position_out: self.matrix()?,
            broadcast_bias: self.vector()?,
            broadcast: self.matrix()?,
            corridor_in: self.matrix()?,
            corridor_out: self.matrix()?,
        })
    }
}
