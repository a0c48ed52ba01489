// The perfect hash's arithmetic, included by both `build.rs` and `strength.rs`.

/// The low bits of a sum of keys count the suits, four bits each.
const SUIT_BITS: u32 = 16;
const BUCKETS: usize = 1024;
const SLOTS: usize = 6700;

#[inline]
const fn bucket(sum: u64) -> usize {
    (sum >> (64 - BUCKETS.ilog2())) as usize
}

#[inline]
const fn slot(sum: u64, multiplier: u16) -> usize {
    let scattered = ((sum >> SUIT_BITS) as u32).wrapping_mul(multiplier as u32);
    ((scattered as u64 * SLOTS as u64) >> 32) as usize
}
