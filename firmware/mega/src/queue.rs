//! Bytes on their way between an interrupt and the main loop.

use core::sync::atomic::{
    AtomicU8,
    Ordering::{Acquire, Relaxed, Release},
};

/// For one writer and one reader. It holds one less than `N`, a power of two up to 256.
pub struct Queue<const N: usize> {
    bytes: [AtomicU8; N],
    pushed: AtomicU8,
    popped: AtomicU8,
}

impl<const N: usize> Queue<N> {
    pub const fn new() -> Self {
        assert!(N.is_power_of_two() && N <= 256);
        Queue {
            bytes: [const { AtomicU8::new(0) }; N],
            pushed: AtomicU8::new(0),
            popped: AtomicU8::new(0),
        }
    }

    #[inline(always)]
    pub fn room(&self) -> usize {
        N - 1
            - usize::from(
                self.pushed
                    .load(Acquire)
                    .wrapping_sub(self.popped.load(Acquire)),
            )
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.room() == N - 1
    }

    /// Drops the byte if there is no room.
    #[inline(always)]
    pub fn push(&self, byte: u8) {
        if self.room() > 0 {
            let pushed = self.pushed.load(Relaxed);
            self.bytes[usize::from(pushed) % N].store(byte, Relaxed);
            self.pushed.store(pushed.wrapping_add(1), Release);
        }
    }

    #[inline(always)]
    pub fn pop(&self) -> Option<u8> {
        if self.is_empty() {
            return None;
        }
        let popped = self.popped.load(Relaxed);
        let byte = self.bytes[usize::from(popped) % N].load(Relaxed);
        self.popped.store(popped.wrapping_add(1), Release);
        Some(byte)
    }
}
