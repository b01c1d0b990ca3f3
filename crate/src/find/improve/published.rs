//! The best closed knight's tours of square boards that others have published. They are only shown
//! beside our own: no search reads them.

use crate::model::aim::{Aim, Published};
use crate::model::board::Shape;
use crate::model::task::Task;

/// Of The Art of Computer Programming, from a census of all the closed tours of 8×8.
const KNUTH: &str = "Knuth, pre-fascicle 8A";
/// Self-published, in the folder bounds-2026 of github.com/nmamano/MinCrossingsKnightsTour.
const MAMANO: &str = "Mamano, MinCrossingsKnightsTour, 2026";

/// Sides and turns that Mamano proves optimal.
const OPTIMAL_TURNS: [(u64, u64); 4] = [(10, 62), (14, 92), (16, 108), (18, 123)];
/// Sides and turns of his single tours, where `constructed_turns` has none as good.
#[rustfmt::skip]
const SINGLE_TURNS: [(u64, u64); 17] = [
    (12, 80), (20, 141), (22, 156), (24, 173), (28, 206), (32, 239), (34, 254), (38, 286),
    (42, 319), (44, 335), (48, 366), (54, 414), (64, 497), (68, 528), (74, 574), (78, 607),
    (88, 689),
];
/// Sides and crossings of his single tours, where `crossings_bound` has none as good.
#[rustfmt::skip]
const SINGLE_CROSSINGS: [(u64, u64); 38] = [
    (48, 437), (50, 450), (52, 475), (54, 489), (56, 509), (58, 522), (60, 547),
    (62, 559), (64, 578), (66, 594), (68, 616), (70, 632), (72, 539), (74, 556),
    (76, 567), (78, 579), (80, 722), (82, 738), (84, 760), (86, 775), (88, 794),
    (90, 810), (92, 832), (94, 848), (96, 707), (98, 721), (100, 738), (102, 751),
    (104, 757), (106, 776), (112, 821), (114, 835), (118, 866), (120, 869), (122, 899),
    (124, 912), (130, 928), (138, 1012),
];
/// Up to this side he also publishes a tour that has as many crossings as the bound.
const LARGEST_PUBLISHED_TOUR: u64 = 200;

/// The exact turns of the tour that his construction gives, on an even side.
fn constructed_turns(side: u64) -> Option<u64> {
    let saving = match side % 8 {
        2 => 17,
        6 => 16,
        _ => 14,
    };
    (side >= 48).then(|| 8 * side - saving)
}

/// His best upper bound on the fewest crossings, on an even side: each 24 squares more add 152. He
/// sums it up as 19n/3 + 142, which is the worst of these twelve cases.
fn crossings_bound(side: u64) -> Option<u64> {
    const FROM_96_TO_118: [u64; 12] = [720, 752, 775, 754, 776, 786, 788, 803, 839, 864, 850, 875];
    let excess = side.checked_sub(96)?;
    Some(FROM_96_TO_118[excess as usize % 24 / 2] + 152 * (excess / 24))
}

pub fn published(task: &Task, aim: Aim) -> Option<Published> {
    let board = &task.board;
    let is_plain = task.closed && task.moves.is_empty() && task.symmetry.is_none();
    let is_square = matches!(*board.shape(), Shape::Rectangle { rows, columns } if rows == columns);
    if !(is_plain && is_square && board.is_whole() && board.is_flat_knight()) {
        return None;
    }
    let side = board.rows() as u64;
    let listed = |table: &[(u64, u64)]| table.iter().find(|row| row.0 == side).map(|row| row.1);
    let tour = |source: &str, optimal, measure| Published {
        measure,
        optimal,
        bound: false,
        source: source.into(),
    };
    let best = |measure| tour(MAMANO, false, measure);
    match (aim, side) {
        (Aim::FewestTurns, 8) => Some(tour(KNUTH, true, 45)),
        (Aim::FewestCrossings, 8) => Some(tour(KNUTH, true, 69)),
        (Aim::MostCrosses, 8) => Some(tour(KNUTH, true, 30)),
        (Aim::FewestTurns, _) => match listed(&OPTIMAL_TURNS) {
            Some(optimum) => Some(tour(MAMANO, true, optimum)),
            None => listed(&SINGLE_TURNS).or(constructed_turns(side)).map(best),
        },
        (Aim::FewestCrossings, _) => {
            let measure = listed(&SINGLE_CROSSINGS).or(crossings_bound(side))?;
            Some(Published { bound: side > LARGEST_PUBLISHED_TOUR, ..best(measure) })
        }
        (Aim::MostCrosses, _) => None,
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::testing::{closed, fixture};

    #[test]
    fn every_reference_record_is_quoted() {
        for row in fixture(include_str!("../../../../tests/fixtures/records.tsv")) {
            let [board, aim, measure, status] = row[..] else { panic!("{row:?}") };
            let aim = Aim::NAMED.iter().find(|named| named.0 == aim).unwrap().1;
            let quoted = published(&Task::closed(closed(board).board), aim).unwrap();
            assert_eq!(
                (quoted.measure, quoted.optimal, quoted.bound),
                (measure.parse().unwrap(), status == "optimal", false),
                "{row:?}"
            );
        }
    }

    #[test]
    fn a_single_tour_is_listed_only_if_it_beats_the_formula() {
        for (side, turns) in SINGLE_TURNS {
            assert!(constructed_turns(side).is_none_or(|built| turns < built), "{side}");
        }
        for (side, crossings) in SINGLE_CROSSINGS {
            assert!(crossings_bound(side).is_none_or(|bound| crossings < bound), "{side}");
        }
    }
}
