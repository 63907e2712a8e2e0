//! The network's arithmetic, on 16-bit integers with vector instructions. Integers give the same
//! result on every machine, and wasm multiplies twice as many of them at once as it does floats.
//!
//! The sizes count blocks of [`LANES`] numbers. `wide` splits a block to suit the processor, or
//! works one number at a time where there are no vector instructions.

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x8, i16x16, i16x32, i32x8, i32x16};

pub const LANES: usize = 16;
/// The integer that stands for 1.0 in a [`Vector`].
pub const ONE: i16 = 256;
/// A matrix's weights are stored in steps of 1/128, and a table's in steps of 1/64.
const MATRIX_SHIFT: u32 = 7;
const TABLE_STEP: i16 = ONE / 64;

#[derive(Clone, Copy)]
pub struct Vector<const N: usize>(pub [i16x16; N]);

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Self([i16x16::ZERO; N]);

    /// Reads one row of a table.
    pub fn read(bytes: &[u8]) -> Self {
        Self(std::array::from_fn(|block| {
            i16x16::from_array(std::array::from_fn(|lane| {
                i16::from(bytes[block * LANES + lane] as i8) * TABLE_STEP
            }))
        }))
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for block in 0..N {
            self.0[block] = self.0[block].saturating_add(other.0[block]);
        }
    }

    /// Sets the negative numbers to zero.
    #[inline(always)]
    pub fn rectify(&mut self) {
        for block in 0..N {
            self.0[block] = self.0[block].max(i16x16::ZERO);
        }
    }

    /// Returns the sum of `vectors`, divided by `divisor`.
    pub fn pooled(vectors: &[Self], divisor: f32) -> Self {
        Self(std::array::from_fn(|block| {
            let mut sum = i32x16::ZERO;
            for vector in vectors {
                sum += i32x16::from_i16x16(vector.0[block]);
            }
            narrowed((sum.round_float() / divisor).round_int())
        }))
    }
}

#[inline(always)]
fn narrowed(numbers: i32x16) -> i16x16 {
    let [low, high]: [i32x8; 2] = cast(numbers);
    cast([
        i16x8::from_i32x8_saturate(low),
        i16x8::from_i32x8_saturate(high),
    ])
}

/// The weights from `IN` blocks to `OUT` blocks. For each block of outputs it holds the weights of
/// two inputs side by side, because one instruction multiplies such pairs and adds them.
pub struct Matrix<const IN: usize, const OUT: usize>([Vec<i16x32>; OUT]);

impl<const IN: usize, const OUT: usize> Matrix<IN, OUT> {
    pub const BYTES: usize = IN * LANES * OUT * LANES;

    /// Reads a row of weights for each input.
    pub fn read(bytes: &[u8]) -> Self {
        Self(std::array::from_fn(|block| {
            let weights_of = |pair: usize| {
                i16x32::from_array(std::array::from_fn(|lane| {
                    let (input, output) = (2 * pair + lane % 2, block * LANES + lane / 2);
                    (bytes[input * OUT * LANES + output] as i8).into()
                }))
            };
            (0..IN * LANES / 2).map(weights_of).collect()
        }))
    }

    /// Multiplies each of `inputs` by the matrix, and adds the product to its place in `outputs`.
    pub fn apply_to_all(&self, inputs: &[Vector<IN>], outputs: &mut [Vector<OUT>]) {
        // Two rows share each load of the weights. More would not fit in sixteen registers.
        let ((inputs, odd_input), (outputs, odd_output)) =
            (inputs.as_chunks::<2>(), outputs.as_chunks_mut::<2>());
        for (inputs, outputs) in inputs.iter().zip(outputs) {
            self.apply_to_rows(inputs, outputs);
        }
        if let ([input], [output]) = (odd_input, odd_output) {
            self.apply(input, output);
        }
    }

    /// Multiplies `input` by the matrix, and adds the product to `output`.
    pub fn apply(&self, input: &Vector<IN>, output: &mut Vector<OUT>) {
        self.apply_to_rows(std::array::from_ref(input), std::array::from_mut(output));
    }

    #[inline(always)]
    fn apply_to_rows<const ROWS: usize>(
        &self,
        inputs: &[Vector<IN>; ROWS],
        outputs: &mut [Vector<OUT>; ROWS],
    ) {
        for (block, weights) in self.0.iter().enumerate() {
            // Starting at a half makes the shift round to the nearest.
            let mut sums = [i32x16::splat(1 << (MATRIX_SHIFT - 1)); ROWS];
            for (pair, &weights) in weights[..IN * LANES / 2].iter().enumerate() {
                for row in 0..ROWS {
                    let pairs: &[i32] = cast_slice(&inputs[row].0);
                    sums[row] += weights.dot(cast(i32x16::splat(pairs[pair])));
                }
            }
            for row in 0..ROWS {
                let output = &mut outputs[row].0[block];
                *output = output.saturating_add(narrowed(sums[row] >> MATRIX_SHIFT));
            }
        }
    }
}
