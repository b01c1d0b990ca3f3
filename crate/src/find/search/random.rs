use num_bigint::BigUint;

/// SplitMix64. It is ours so that a seed means the same on every platform and in every release.
#[derive(Clone)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number below `limit`, which is below 2³².
    pub fn below(&mut self, limit: usize) -> usize {
        (((self.next() >> 32) * limit as u64) >> 32) as usize
    }

    /// A number of any size below `limit`, which is not 0. Each is exactly as likely as any other.
    pub fn big_below(&mut self, limit: &BigUint) -> BigUint {
        let words = limit.bits().div_ceil(32);
        loop {
            let digits = (0..words).map(|_| (self.next() >> 32) as u32).collect();
            let number = BigUint::new(digits) >> (32 * words - limit.bits());
            if number < *limit {
                return number;
            }
        }
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    /// One of the items, each as likely as any other.
    pub fn pick<T>(&mut self, items: impl Iterator<Item = T>) -> Option<T> {
        items.enumerate().filter(|(index, _)| self.below(index + 1) == 0).last().map(|pick| pick.1)
    }
}
