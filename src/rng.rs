//! Seeded random numbers that are the same on every machine and in every release.

/// A linear congruential generator with Knuth's constants. It is written out, not taken from a
/// crate, because an update that changed its numbers would change every tour and every check.
pub(crate) struct Rng(u64);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn next(&mut self) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.0 >> 32) as u32
    }

    /// A number from 0 to `limit - 1`. The limit must not be 0.
    pub(crate) fn below(&mut self, limit: u32) -> u32 {
        self.next() % limit
    }
}
