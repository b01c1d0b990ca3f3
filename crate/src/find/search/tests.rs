use super::{Cover, Random, State};
use crate::find::solve::count;
use crate::model::board::Board;
use crate::model::geometry::{Links, Rect, at};
use crate::model::plan::Plan;
use crate::model::proof;
use crate::model::request::Request;
use crate::model::task::Task;
use crate::testing::*;
use crate::verify::claim::Conclusion;
use crate::work::Job;
use proptest::prelude::*;

fn counted(request: &Request) -> String {
    count(request, Default::default()).unwrap().run_until(u64::MAX).unwrap().unwrap().to_string()
}

#[test]
fn every_reference_board_has_a_tour_or_a_proof() {
    for (request, has_tour) in reference_requests() {
        match (answer(&request).conclusion, has_tour) {
            (Conclusion::Found(..), true) | (Conclusion::Proved(_), false) => {}
            (_, true) => panic!("{request:?} should have a tour"),
            (_, false) => panic!("{request:?} should have a proof"),
        }
    }
}

#[test]
fn counts_from_a_square_match_the_published_figures() {
    for (start, tours) in [(at(0, 0), "304"), (at(2, 2), "64"), (at(1, 1), "56"), (at(0, 1), "0")] {
        assert_eq!(counted(&open("5x5", Some(start), None)), tours);
    }
}

#[test]
fn open_tours_start_where_the_reference_says() {
    for row in fixture(include_str!("../../../../tests/fixtures/starts.tsv")) {
        let frame = row[0].parse::<Board>().unwrap().frame();
        for (start, mark) in frame.squares().zip(row[1].replace('/', "").chars()) {
            for search in [false, true] {
                assert_eq!(
                    has_tour(&Request { search, ..open(row[0], Some(start), None) }),
                    mark == '#',
                    "{} from {start:?}",
                    row[0]
                );
            }
        }
    }
}

#[test]
fn requests_that_defeat_published_solvers() {
    let searched =
        |board: &str, start| has_tour(&Request { search: true, ..open(board, Some(start), None) });
    assert!(Rect::sized(8, 8).squares().all(|start| searched("8x8", start)));
    assert!(Rect::sized(6, 6).squares().all(|start| searched("6x6", start)));
    assert!(searched("5x5", at(2, 0)));
    assert!(["41", "59", "74", "201"].iter().all(|side| searched(side, at(0, 0))));
    for start in [at(5, 0), at(4, 1), at(3, 2)] {
        let Conclusion::Proved(refutation) = answer(&open("7x7", Some(start), None)).conclusion
        else {
            panic!()
        };
        assert_eq!(refutation.proof.ending, proof::Ending::EndColour);
    }
}

#[test]
fn a_searched_timeline_counts_its_loops_rightly() {
    for (board, seed) in ["8x8", "3x60", "aztec:9", "ring:15x16:3", "5x24"]
        .into_iter()
        .flat_map(|board| (0..8).map(move |seed| (board, seed)))
    {
        let tour =
            tour(&Request { search: true, seed, closed: Some(seed % 2 == 0), ..closed(board) });
        let Plan::Woven(weave) = tour.plan() else { panic!("not searched") };
        for applied in 0..=weave.steps().len() {
            assert_eq!(
                weave.links(applied, tour.board().frame()).strands().len() as u64,
                weave.strands_after(applied)
            );
        }
        assert_numbering(&tour);
    }
}

#[test]
fn fresh_boards_with_holes_are_all_decided() {
    let mut random = Random::new(3);
    let mut decided = 0;
    while decided < 600 {
        let (rows, columns) = [(7, 7), (12, 12), (3, 20), (4, 20), (5, 20), (9, 14)][decided % 6];
        let holes = 3 + random.below(18);
        if let Some(task) = random_task(&mut random, Rect::sized(rows, columns), holes) {
            has_tour(&request_for(&task));
            decided += 1;
        }
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn verdicts_and_counts_agree_with_brute_force(seed: u64, size in prop::sample::select(&[(1, 1), (2, 3), (3, 4), (3, 7), (4, 4), (4, 5), (5, 4), (4, 6), (5, 5)][..])) {
        let mut random = Random::new(seed);
        let Some(task) = random_task(&mut random, Rect::sized(size.0, size.1), 14) else { return Ok(()) };
        let request = request_for(&task);
        let directed = brute_force(&task, usize::MAX).len();
        let directions = if task.ends.is_empty() && task.board.size() > 1 { 2 } else { 1 };
        prop_assert_eq!(counted(&request), (directed / directions).to_string(), "{:?}", request);
        prop_assert_eq!(has_tour(&request), directed > 0, "{:?}", request);
    }
}

/// Any cover that has the task's ends and moves, whether or not its other moves could be in a tour.
pub fn some_cover(task: &Task, random: &mut Random) -> Option<Links> {
    if task.board.size() < 2 {
        return None;
    }
    let (state, None) = State::untouched(task) else { return None };
    let covering = Job::new(async |work| Cover::find(state.graph(), random, work).await);
    Some(covering.finish().ok()?.links(state.graph()))
}
