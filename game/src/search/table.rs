//! Proven bounds on the values of graphs already searched.
//!
//! An entry is one word. Its bucket's index and its check together hold all 64 bits of the key, at
//! the default size, so a false match needs two graphs with the same hash.
//!
//! ```text
//!   63          20 19      15 14               8 7       0
//!   [    check    |  effort  | (high - low) / 2 |   low   ]
//! ```

/// The value is known to lie in `low..=high`. Both are odd or both are even.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

const CHECK_SHIFT: u32 = 20;
const EFFORT_SHIFT: u32 = 15;
/// Makes a value of -100 to 100 fit eight unsigned bits.
const BIAS: i32 = 128;
const WAYS: usize = 4;

/// Buckets for 32 MB.
pub const DEFAULT_BITS: u32 = CHECK_SHIFT;

pub struct Table {
    buckets: Vec<[u64; WAYS]>,
}

impl Table {
    pub fn new(bits: u32) -> Self {
        Self {
            buckets: vec![[0; WAYS]; 1 << bits],
        }
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[u64; WAYS] {
        &self.buckets.as_slice()[self.index(key)]
    }

    /// A word of the key's bucket. Reading several in a row has their cache misses overlap.
    #[inline(always)]
    pub fn touch(&self, key: u64) -> u64 {
        self.bucket(key)[0]
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Bounds> {
        let bucket = self.bucket(key);
        // Without a branch for each way, since which one matches cannot be predicted.
        let own = |way: usize| {
            if (bucket[way] ^ key) >> CHECK_SHIFT == 0 {
                bucket[way]
            } else {
                0
            }
        };
        let entry = own(0) | own(1) | own(2) | own(3);
        let low = (entry & 255) as i32 - BIAS;
        (entry != 0).then_some(Bounds {
            low,
            high: low + 2 * (entry >> 8 & 127) as i32,
        })
    }

    /// Takes the place of the key's old entry, or else of the one that cost the fewest nodes.
    #[inline(always)]
    pub fn put(&mut self, key: u64, bounds: Bounds, nodes: u64) {
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        let worth = |way: usize| {
            let effort = if (bucket[way] ^ key) >> CHECK_SHIFT == 0 {
                0
            } else {
                1 + (bucket[way] >> EFFORT_SHIFT & 31)
            };
            effort as usize * WAYS + way
        };
        let way = worth(0).min(worth(1)).min(worth(2)).min(worth(3)) % WAYS;
        let effort = u64::from(nodes.max(1).ilog2() + 1).min(31);
        let low = (bounds.low + BIAS) as u64;
        let steps = (bounds.high - bounds.low) as u64 / 2;
        bucket[way] = key >> CHECK_SHIFT << CHECK_SHIFT | effort << EFFORT_SHIFT | steps << 8 | low;
    }
}
