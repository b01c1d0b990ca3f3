use super::by_halves::Halves;
use super::census::{Census, Subject};
use super::{Counting, count, published};
use crate::find::search::{Random, State, exact};
use crate::model::geometry::{Rect, Square, at};
use crate::model::request::Request;
use crate::model::task::Task;
use crate::testing::*;
use crate::verify::claim::Conclusion;
use crate::work::Job;
use num_bigint::BigUint;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

fn census_of(request: &Request) -> Census {
    let subject = Subject { request: request.clone(), counting: Counting::default() };
    Job::new(async |work| Census::take(subject, work).await).finish().unwrap()
}

/// The squares of some tours, as the verifier numbers them.
fn routes(census: &Census, indices: impl IntoIterator<Item = BigUint>) -> Vec<Vec<Square>> {
    let tally = census.subject.tally().unwrap();
    let route = |index| {
        let lot = census.lot(&index).unwrap();
        let claim = Job::new(async |work| tally.draw(&lot, work).await).finish().unwrap();
        let Conclusion::Found(tour, _) = claim.check().unwrap().conclusion else { panic!() };
        tour.batches(1, tour.length()).flatten().collect()
    };
    indices.into_iter().map(route).collect()
}

fn all_routes(census: &Census) -> BTreeSet<Vec<Square>> {
    let count = u64::try_from(&census.count).unwrap();
    routes(census, (0..count).map(BigUint::from)).into_iter().collect()
}

fn request_of(closed: bool, board: &str) -> Request {
    Request { closed: Some(closed), ..open(board, None, None) }
}

/// The benchmark counts the rest.
#[test]
fn the_published_counts_that_are_quick_come_out() {
    let mut counted = 0;
    for row in fixture(include_str!("../../../../tests/fixtures/counts.tsv")) {
        let request = request_of(row[0] == "closed", row[1]);
        let tally = Subject { request: request.clone(), counting: Counting::default() }.tally();
        if tally.is_ok_and(|own| own.halves.is_none_or(|halves| halves.forecast_work() < 9e7)) {
            let total = count(&request, Counting::default()).unwrap().finish().unwrap();
            assert_eq!(total.to_string(), row[2], "{row:?}");
            counted += 1;
        }
    }
    assert!(counted >= 55, "{counted}");
}

#[test]
fn the_boards_that_the_manual_names_are_in_reach() {
    let is_in_reach = |closed, board, counting| count(&request_of(closed, board), counting).is_ok();
    let usual = Counting::default();
    for board in ["8x8", "7x12", "7x16", "6x20", "6x80", "80x6", "5x200", "8x8-a1-a8"] {
        assert!(is_in_reach(true, board, usual), "{board}");
    }
    for board in ["7x7", "7x8", "6x11", "6x30", "5x18", "5x200", "4x250"] {
        assert!(is_in_reach(false, board, usual), "{board}");
    }
    assert!(
        is_in_reach(true, "8x8", usual.classes()) && !is_in_reach(true, "6x20", usual.classes())
    );
    let roomy = usual.memory(8_000_000_000);
    assert!(is_in_reach(true, "8x9", roomy) && is_in_reach(false, "8x8", roomy));
}

#[test]
fn a_published_count_is_quoted_only_in_a_refusal() {
    for (closed, [rows, columns], number, sequence) in published::COUNTS {
        let request = request_of(closed, &format!("{columns}x{rows}"));
        let refusal = count(&request, Counting::default()).err().unwrap().to_string();
        assert!(refusal.replace(',', "").contains(number) && refusal.contains(sequence));
        let from_corner =
            Request { board: request.board.without(at(0, 0)).without(at(0, 1)), ..request };
        let refusal = count(&from_corner, Counting::default()).err();
        assert!(refusal.is_none_or(|own| !own.to_string().contains("OEIS")));
    }
}

#[test]
fn a_count_that_outgrows_its_memory_says_so() {
    // The forecast for this board is a little short of what its tables take.
    let task = Task::open("6x6".parse().unwrap(), []);
    let mut allowances = (1..40).map(|own| own * 100_000);
    let halves = allowances.find_map(|own| Halves::plan(&task.board, &State::new(&task)?, own));
    let counted = Job::new(async |work| halves.unwrap().count(|_, _| {}, work).await).finish();
    assert!(counted.unwrap_err().to_string().contains("MB of memory that it may take"));
}

#[test]
fn each_tour_of_the_six_by_six_board_is_given_once() {
    let census = census_of(&closed("6x6"));
    assert_eq!(all_routes(&census).len(), 9_862);
    assert_eq!(census.lot(&census.count).err().unwrap().field(), Some("index"));
}

#[test]
fn a_census_has_the_tours_that_are_counted() {
    let corner = Some(at(0, 0));
    let zebra = |request: Request| Request {
        board: request.board.with_leaper("zebra".parse().unwrap()),
        ..request
    };
    let requests = [
        (closed("5x6"), 8),
        (closed("3x3-b2"), 1),
        (closed("4x6"), 0),
        (Request { from: corner, ..closed("3x12") }, 2 * 176),
        (open("1x1", None, None), 1),
        (open("4x5", None, None), 82),
        (open("5x5", None, None), 864),
        (open("5x5", corner, None), 304),
        (zebra(closed("5x5")), 0),
    ];
    for (request, tours) in requests {
        assert_eq!(all_routes(&census_of(&request)).len(), tours, "{request:?}");
    }
}

#[test]
fn tours_are_drawn_from_counts_of_many_digits() {
    for request in [closed("3x200"), closed("5x40"), open("4x41", None, None), closed("7x8")] {
        let census = census_of(&request);
        let middle = &census.count / 2_u8;
        let indices = [BigUint::ZERO, &middle + 1_u8, middle, &census.count - 1_u8];
        assert_eq!(routes(&census, indices).into_iter().collect::<BTreeSet<_>>().len(), 4);
    }
}

#[test]
fn each_tour_is_drawn_about_equally_often() {
    let census = census_of(&closed("3x10"));
    let mut times = BTreeMap::<_, u32>::new();
    for seed in 0..3_200 {
        let lot = census.random_lot(&mut Random::new(seed)).unwrap();
        *times.entry(postcard::to_allocvec(&lot).unwrap()).or_default() += 1;
    }
    assert!(times.len() == 16 && times.values().all(|own| (150..250).contains(own)), "{times:?}");
}

proptest! {
    #![proptest_config(seeded(600))]

    /// Boards that brute force can take are mostly too small to have two halves, so these are larger.
    #[test]
    fn the_halves_and_the_exact_search_agree(seed: u64) {
        let mut random = Random::new(seed);
        let frame = Rect::sized(3 + random.below(3) as i32, 5 + random.below(4) as i32);
        let task = match random.below(3) {
            0 => random_task(&mut random, frame, 6),
            _ => {
                let board = random_board(&mut random, 20);
                random_task_on(&mut random, board)
            }
        };
        let state = task.as_ref().filter(|task| task.board.size() > 1).and_then(State::new);
        if let Some((task, state)) = task.zip(state).filter(|(_, state)| state.spare_moves() < 34)
            && let Some(halves) = Halves::plan(&task.board, &state, 100_000_000)
        {
            let expected = Job::new(async |work| exact::count(state, &[], work).await).finish();
            let found = Job::new(async |work| halves.count(|_, _| {}, work).await).finish();
            prop_assert_eq!(found.unwrap(), expected.clone(), "{:?}", task);
            let census = census_of(&request_for(&task));
            if (BigUint::from(1_u8)..200_u8.into()).contains(&expected) {
                prop_assert_eq!(BigUint::from(all_routes(&census).len()), expected);
            }
        }
    }
}
