//! How many moves each square of the frontier has so far.

/// A square's place in the frontier. Slot 0 is the next square to be finished.
pub type Slot = usize;

/// The slots before this one are for squares. This one is for the vertex that closes an open tour.
pub const OUTSIDE: Slot = 31;

/// Two bits to a slot, with slot 0 highest. So sorted degrees stay sorted when each of them gains
/// the same move, and when slot 0 is taken off.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Degrees(u64);

/// The low bit of every slot, which is set where the degree is 1.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
const OUTSIDE_BITS: u64 = 0b11;

const fn shift(slot: Slot) -> usize {
    2 * (OUTSIDE - slot)
}

/// A set of slots, as the low bit of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slots(u64);

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |bits, slot| bits | 1 << shift(slot)))
    }
}

impl Slots {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many slots it has, counting no further than two.
    pub fn up_to_two(self) -> i32 {
        i32::from(self.0 != 0) + i32::from(self.0 & self.0.wrapping_sub(1) != 0)
    }
}

impl Degrees {
    pub fn at(self, slot: Slot) -> u8 {
        (self.0 >> shift(slot) & 0b11) as u8
    }

    pub fn with(self, slot: Slot, degree: u8) -> Self {
        Self(self.0 & !(0b11 << shift(slot)) | u64::from(degree) << shift(slot))
    }

    /// None of the slots may be full.
    pub fn raised(self, slots: Slots) -> Self {
        Self(self.0 + slots.0)
    }

    /// `None` if one of the slots has no move to lose.
    pub fn lowered(self, slots: Slots) -> Option<Self> {
        (self.touched(slots) == slots).then(|| Self(self.0 - slots.0))
    }

    /// Those of the slots that have a move.
    pub fn touched(self, slots: Slots) -> Slots {
        Slots((self.0 | self.0 >> 1) & slots.0)
    }

    /// Those of the slots that have both their moves.
    pub fn full(self, slots: Slots) -> Slots {
        Slots(self.0 >> 1 & slots.0)
    }

    /// Those of the slots that can take another move.
    pub fn open(self, slots: Slots) -> Slots {
        Slots(!self.0 >> 1 & slots.0)
    }

    pub fn sum(self, slots: Slots) -> i32 {
        ((self.0 & slots.0).count_ones() + 2 * self.full(slots).0.count_ones()) as i32
    }

    /// Without slot 0. Each other square moves up one.
    pub fn advanced(self) -> Self {
        Self((self.0 & !OUTSIDE_BITS) << 2 | self.0 & OUTSIDE_BITS)
    }

    /// What `advanced` was made from, but with slot 0 empty. `None` if the last square's slot is
    /// in use, since that one was not yet there.
    pub fn retreated(self) -> Option<Self> {
        let is_possible = self.at(OUTSIDE - 1) == 0;
        is_possible.then_some(Self((self.0 & !OUTSIDE_BITS) >> 2 | self.0 & OUTSIDE_BITS))
    }

    /// A loose end is a slot with one move. They come in pairs, at the two ends of a path.
    pub fn paths(self) -> usize {
        (self.0 & LOW_BITS).count_ones() as usize / 2
    }

    /// How many loose ends come before a slot.
    pub fn ends_before(self, slot: Slot) -> usize {
        ((self.0 & LOW_BITS) >> shift(slot) >> 1).count_ones() as usize
    }
}
