//! The transposition table: a cache of proven bounds on the values of graphs already searched.
//!
//! An entry is one 64-bit word, and four entries make a bucket. The low bits of a graph's hash
//! choose the bucket, and the high bits are stored as a check. At the default size these cover all
//! 64 bits of the hash, or about 60 for some graphs. A false match needs two graphs that share all
//! of those bits.
//!
//! The *effort* is the logarithm of the number of nodes that the entry took to prove. A full bucket
//! drops its entry with the least effort.
//!
//! ```text
//!   63          20 19      15 14               8 7       0
//!   [    check    |  effort  | (high - low) / 2 |   low   ]
//! ```

use std::hint::select_unpredictable;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// The value is known to lie in `low..=high`. Both are odd or both are even.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    /// Returns the bounds from `-most` to `most`.
    #[inline(always)]
    pub fn within(most: i32) -> Self {
        Self {
            low: -most,
            high: most,
        }
    }
}

/// Identifies a graph in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key {
    pub hash: u64,
    /// Whether the graph has at most three junctions.
    is_small: bool,
}

impl Key {
    /// Builds the key from the fields of a [`Shape`](super::graph::Shape).
    #[inline(always)]
    pub fn new(hash_sum: u64, short_chains: u8, mut junctions: u64) -> Self {
        // Each of these steps clears one junction's bit.
        junctions &= junctions.wrapping_sub(1);
        junctions &= junctions.wrapping_sub(1);
        junctions &= junctions.wrapping_sub(1);
        Self {
            hash: hash_sum
                .wrapping_add(u64::from(short_chains).wrapping_mul(0x9e37_79b9_7f4a_7c15)),
            is_small: junctions == 0,
        }
    }
}

/// Most lookups are of small graphs, which are cheap to search again. A large table reserves this
/// many buckets for them, 2 MB, which stay in the processor's cache.
const SMALL_BUCKETS: usize = 1 << 16;
const CHECK_SHIFT: u32 = 20;
const EFFORT_SHIFT: u32 = 15;
/// Adding this makes a value of -100 to 100 fit in eight unsigned bits.
const BIAS: i32 = 128;
const BUCKET_SIZE: usize = 4;

/// The default table has 2^20 buckets, which is 32 MB.
pub const DEFAULT_BITS: u32 = CHECK_SHIFT;

/// A clone shares its entries with the original. Threads need no lock, since each entry is read and
/// written atomically.
#[derive(Clone)]
pub struct Table {
    words: Arc<Vec<AtomicU64>>,
    /// The index of the first bucket, aligned so that no bucket spans two of the processor's cache
    /// lines.
    first: usize,
    mask: usize,
    /// The number of buckets reserved for small graphs.
    small_buckets: usize,
}

impl Table {
    pub fn new(bits: u32) -> Self {
        // Starting from plain zeros lets the system supply the memory without writing to it.
        let zeros = vec![0; (BUCKET_SIZE << bits) + BUCKET_SIZE];
        let words: Vec<_> = zeros.into_iter().map(AtomicU64::new).collect();
        Self {
            first: (words.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % BUCKET_SIZE,
            mask: (1 << bits) - 1,
            small_buckets: if bits >= DEFAULT_BITS {
                SMALL_BUCKETS
            } else {
                0
            },
            words: Arc::new(words),
        }
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &[AtomicU64] {
        let usual = key.hash as usize & self.mask;
        let among_small = usual % SMALL_BUCKETS;
        // Large graphs would crowd the small ones out of the reserved buckets, so they move to one
        // of the next eight blocks of that size.
        let displaced = among_small + SMALL_BUCKETS * (1 + (key.hash >> 61) as usize);
        let number = select_unpredictable(usual < self.small_buckets, displaced, usual);
        let number =
            select_unpredictable(key.is_small & (self.small_buckets > 0), among_small, number);
        let index = self.first + number * BUCKET_SIZE;
        &self.words.as_slice()[index..index + BUCKET_SIZE]
    }

    /// Reads a word of the key's bucket, to bring the bucket into the processor's cache. Several
    /// calls in a row overlap their cache misses.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) -> u64 {
        self.bucket(key)[0].load(Ordering::Relaxed)
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Bounds> {
        let bucket = self.bucket(key);
        // This avoids a branch for each slot, since the processor cannot predict which one matches.
        let entry = matching_entry_or(&bucket[0], key, 0);
        let entry = matching_entry_or(&bucket[1], key, entry);
        let entry = matching_entry_or(&bucket[2], key, entry);
        let entry = matching_entry_or(&bucket[3], key, entry);
        let low = (entry & 255) as i32 - BIAS;
        (entry != 0).then_some(Bounds {
            low,
            high: low + 2 * (entry >> 8 & 127) as i32,
        })
    }

    /// Stores `bounds`, which took `nodes` to prove. They replace the key's old entry, or else the
    /// bucket's entry that took the fewest nodes.
    #[inline(always)]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let bucket = self.bucket(key);
        let cheapest = eviction_cost(bucket, 0, key).min(eviction_cost(bucket, 1, key));
        let cheapest =
            cheapest.min(eviction_cost(bucket, 2, key).min(eviction_cost(bucket, 3, key)));
        let effort = u64::from(nodes.max(1).ilog2() + 1).min(31);
        let low = (bounds.low + BIAS) as u64;
        let steps = (bounds.high - bounds.low) as u64 / 2;
        let check = key.hash >> CHECK_SHIFT << CHECK_SHIFT;
        let entry = check | effort << EFFORT_SHIFT | steps << 8 | low;
        bucket[cheapest % BUCKET_SIZE].store(entry, Ordering::Relaxed);
    }
}

#[inline(always)]
fn matching_entry_or(word: &AtomicU64, key: Key, otherwise: u64) -> u64 {
    let entry = word.load(Ordering::Relaxed);
    select_unpredictable((entry ^ key.hash) >> CHECK_SHIFT == 0, entry, otherwise)
}

/// Returns the cost of overwriting the entry in `slot`. The slot is packed into the low bits, so
/// the smallest result also says which slot to use.
#[inline(always)]
fn eviction_cost(bucket: &[AtomicU64], slot: usize, key: Key) -> usize {
    let entry = bucket[slot].load(Ordering::Relaxed);
    let is_same_key = (entry ^ key.hash) >> CHECK_SHIFT == 0;
    let effort = if is_same_key {
        0
    } else {
        1 + (entry >> EFFORT_SHIFT & 31)
    };
    effort as usize * BUCKET_SIZE + slot
}
