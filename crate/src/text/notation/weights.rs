//! Every number by which finds are weighed and chosen.
//!
//! A step is from one square of a find to the next. It is legal if it is a move to a new square.

/// A fraction, compared without rounding.
#[derive(Clone, Copy)]
pub struct Share(usize, usize);

impl Share {
    pub fn is_reached(self, part: usize, whole: usize) -> bool {
        self.1 * part >= self.0 * whole
    }
}

/// How many legal steps a find needs, and what share of all its steps they must be.
#[derive(Clone, Copy)]
pub struct Bar {
    fewest: usize,
    share: Share,
}

impl Bar {
    pub fn is_cleared(self, legal: usize, steps: usize) -> bool {
        legal >= self.fewest && self.share.is_reached(legal, steps)
    }
}

/// What a legal step earns. A fault costs far less, so that mending a fault or two never makes up
/// for a far-fetched reading or a shorter stretch.
pub const MOVE_EARNS: i64 = 4;
pub const FAULT_COSTS: i64 = 1;
/// A square that is written with a row and a column explains twice as much text as one number.
pub const MARKS_IN_A_PAIR: i64 = 2;
/// How far a find is trusted. A guess picked one of many widths or columns, so some of its moves
/// are legal by chance.
pub const TRUST: i64 = 10;
pub const TRUST_IN_A_GUESS: i64 = 7;

/// No other reading of the stretch need be tried. The smallest rectangle with a tour has 11 moves.
pub const CERTAIN: Bar = Bar { fewest: 11, share: Share(9, 10) };
/// More moves than chance would give, even among much other text.
pub const LIKELY: Bar = Bar { fewest: 5, share: Share(1, 2) };
pub const LIKELY_GUESS: Bar = Bar { fewest: 8, share: Share(1, 2) };
/// Enough in a text that holds nothing better.
pub const POSSIBLE: Bar = Bar { fewest: 1, share: Share(1, 5) };
pub const POSSIBLE_GUESS: Bar = Bar { fewest: 4, share: Share(1, 2) };
/// A path that is too short to be likely will do where nothing else is, if it has no fault.
pub const FLAWLESS: Bar = Bar { fewest: 2, share: Share(1, 1) };

/// Numbers that are punctuated unevenly are one list only if this many of their steps say so.
pub const UNEVEN_LIST: Bar = Bar { fewest: 8, share: Share(3, 4) };

/// What is written as a tour is one, however broken, if it has this many steps.
pub const STEPS_OF_A_BROKEN_TOUR: usize = 8;
/// Fewer will do under a heading that starts as another tour's does.
pub const STEPS_UNDER_A_KNOWN_HEADING: usize = 3;
/// A few chance moves in a long text are no tour, even if it holds nothing better. The best find
/// must explain this share of the text's numbers, of which only so many are counted.
pub const LAST_RESORT: Share = Share(1, 6);
pub const MOST_NUMBERS_WEIGHED: usize = 200;
/// Two finds are readings of the same stretch if the shorter is this share of the longer.
pub const SAME_STRETCH: Share = Share(1, 2);
/// How many readings are offered for one tour.
pub const MOST_READINGS: usize = 12;

/// Grids side by side are cut apart so that the panels score most. A number that fits its panel's
/// numbering earns 1, and a repeat costs more, so that even a puzzle is cut from its solution.
pub const REPEAT_COSTS: i64 = 2;
/// With no gutter to mark it off, this many of a panel's numbers must fit.
pub const WHOLE_PANEL: Bar = Bar { fewest: 8, share: Share(4, 5) };

/// Numbers that were left out may be an answer only if this share of them would suit a board.
pub const IN_RANGE: Share = Share(9, 10);
/// With no title of their own, they must be this share of the squares of the tour next to them.
pub const BESIDE_A_TOUR: Share = Share(3, 4);
/// Or this share, on that tour's own lines.
pub const BETWEEN_ROWS: Share = Share(1, 2);
/// With fewer different numbers than this, they may be a picture of the board on the way to a tour.
pub const VARIED: Share = Share(3, 4);
