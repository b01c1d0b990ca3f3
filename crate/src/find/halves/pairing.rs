//! Which loose ends belong to one path, and what a move does to that.

/// A pairing's place among all those of as many ends. It is a number in a mixed radix. Its first
/// digit says which of the other ends is the partner of the first end, and the rest is the rank of
/// the pairing that is left without those two.
pub type Rank = u32;

pub const MOST_PATHS: usize = 9;
pub const MOST_ENDS: usize = 2 * MOST_PATHS;

/// How many pairings there are of the ends of so many paths: 1 × 3 × 5 and so on.
pub const PAIRINGS: [Rank; MOST_PATHS + 1] =
    [1, 1, 3, 15, 105, 945, 10_395, 135_135, 2_027_025, 34_459_425];

/// A change to the loose ends, which are numbered in their order along the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// A new path, whose ends go in before these two. The lower comes first.
    Start(u8, u8),
    /// A path grows, so that the end `from` goes in before the end `to`.
    Extend { from: u8, to: u8 },
    /// A move joins these two ends. The lower comes first.
    Join(u8, u8),
}

impl Change {
    /// The rank that it leads to, unless it closes a loop.
    pub fn apply(self, paths: usize, rank: Rank) -> Option<Rank> {
        let old = Pairing::of(paths, rank);
        let new = match self {
            Self::Start(first, second) => {
                let mut new =
                    old.renumbered(|end| end + u8::from(end >= first) + u8::from(end >= second));
                new.pair(first, second + 1);
                new
            }
            Self::Extend { from, to } => old.renumbered(|end| match end == from {
                true => to - u8::from(to > from),
                false => end + u8::from(end >= to) - u8::from(end > from),
            }),
            Self::Join(first, second) => old.joined(first, second)?,
        };
        Some(new.rank())
    }
}

/// The rank of the same pairing, when each end has the number that `order` gives it.
pub fn reordered(paths: usize, rank: Rank, order: &[u8; MOST_ENDS]) -> Rank {
    Pairing::of(paths, rank).renumbered(|end| order[usize::from(end)]).rank()
}

#[derive(Default)]
struct Pairing {
    /// A bit for each number that is in use.
    ends: u32,
    partners: [u8; 32],
}

impl Pairing {
    fn of(paths: usize, mut rank: Rank) -> Self {
        let mut pairing = Self::default();
        let mut unpaired = (1_u32 << (2 * paths)) - 1;
        for &others in PAIRINGS[..paths].iter().rev() {
            let first = take_lowest(&mut unpaired);
            let mut candidates = unpaired;
            for _ in 0..rank / others {
                take_lowest(&mut candidates);
            }
            let partner = take_lowest(&mut candidates);
            unpaired ^= 1 << partner;
            pairing.pair(first, partner);
            rank %= others;
        }
        pairing
    }

    fn rank(&self) -> Rank {
        let mut rank = 0;
        let mut unpaired = self.ends;
        for path in (1..self.ends.count_ones() / 2).rev() {
            let partner = 1 << self.partner(take_lowest(&mut unpaired));
            rank = rank * (2 * path + 1) + (unpaired & (partner - 1)).count_ones();
            unpaired ^= partner;
        }
        rank
    }

    fn partner(&self, end: u8) -> u8 {
        self.partners[usize::from(end)]
    }

    fn pair(&mut self, one: u8, other: u8) {
        self.ends |= 1 << one | 1 << other;
        self.partners[usize::from(one)] = other;
        self.partners[usize::from(other)] = one;
    }

    /// Its ends must be numbered from 0 with no gap.
    fn renumbered(&self, number: impl Fn(u8) -> u8) -> Self {
        let mut new = Self::default();
        for end in 0..self.ends.trailing_ones() as u8 {
            new.ends |= 1 << number(end);
            new.partners[usize::from(number(end))] = number(self.partner(end));
        }
        new
    }

    /// `None` if the two are the ends of one path.
    fn joined(mut self, one: u8, other: u8) -> Option<Self> {
        if self.partner(one) == other {
            return None;
        }
        self.pair(self.partner(one), self.partner(other));
        self.ends ^= 1 << one | 1 << other;
        Some(self)
    }
}

fn take_lowest(bits: &mut u32) -> u8 {
    let lowest = bits.trailing_zeros() as u8;
    *bits &= *bits - 1;
    lowest
}
