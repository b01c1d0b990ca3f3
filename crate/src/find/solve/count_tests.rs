use super::{Counting, count, tours};
use crate::find::search::Random;
use crate::model::geometry::{Move, Square, at};
use crate::model::request::Request;
use crate::model::task::Task;
use crate::testing::*;
use crate::verify::claim::Conclusion;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn counted(request: &Request, counting: Counting) -> usize {
    count(request, counting).unwrap().finish().unwrap().try_into().unwrap()
}

/// Each listed tour's squares, as the verifier numbers them.
fn listed(request: &Request, counting: Counting) -> Vec<Vec<Square>> {
    let mut routes = Vec::new();
    let mut after = None;
    loop {
        let batch = tours(request, counting, after).unwrap().finish();
        for claim in batch.claims {
            let Conclusion::Found(tour, _) = claim.check().unwrap().conclusion else { panic!() };
            routes.push(tour.batches(1, tour.length()).flatten().collect());
        }
        after = batch.next;
        if after.is_none() {
            return routes;
        }
    }
}

#[test]
fn the_published_counts_come_out_by_each_convention() {
    let usual = Counting::default();
    assert_eq!(counted(&open("5x5", None, None), usual.directed(true)), 1_728);
    assert_eq!(counted(&open("5x5", None, None), usual.classes()), 112);
    assert_eq!(counted(&closed("6x6"), usual.directed(true)), 19_724);
    assert_eq!(counted(&closed("6x6"), usual.classes()), 1_245);
    assert_eq!(counted(&closed("3x10"), usual.classes()), 6);
    assert!(count(&closed("6x6"), usual.classes().directed(true)).is_err());
}

/// Classes are counted by Burnside's lemma, and listed by comparing each tour with its images.
#[test]
fn as_many_different_tours_are_listed_as_are_counted() {
    let corner = Some(at(0, 0));
    let requests = [
        closed("5x6"),
        closed("3x14"),
        closed("3x3-b2"),
        closed("5x5-a1"),
        closed("4x6"),
        Request { from: corner, ..closed("3x12") },
        Request { from: corner, ..closed("3x3-b2") },
        Request { moves: vec![Move(at(0, 4), at(2, 5))], ..closed("3x10") },
        open("1x1", None, None),
        open("3x4", None, None),
        open("3x3-b2", None, None),
        open("3x8", None, None),
        open("4x5", None, None),
        open("5x5", None, None),
        open("5x5", corner, None),
        open("5x5", None, Some(at(2, 2))),
        open("5x5", corner, Some(at(4, 4))),
    ];
    let usual = Counting::default();
    for request in &requests {
        for counting in [usual, usual.directed(true), usual.directed(false)] {
            for counting in [counting, counting.classes()] {
                if count(request, counting).is_err() {
                    assert!(request.closed != Some(false) && request.from.is_none());
                    continue;
                }
                let routes = listed(request, counting);
                assert_eq!(routes.len(), counted(request, counting), "{request:?} {counting:?}");
                assert_eq!(routes.len(), routes.iter().collect::<BTreeSet<_>>().len());
                assert!(
                    routes.iter().all(|route| request.from.is_none_or(|from| route[0] == from))
                );
                assert!(
                    routes
                        .iter()
                        .all(|route| request.to.is_none_or(|to| route.last() == Some(&to)))
                );
            }
        }
    }
}

#[test]
fn a_symmetry_that_moves_no_square_does_not_halve_the_classes() {
    for (board, from, classes) in [("cylinder:5x2", at(0, 0), 8), ("torus:2x2", at(1, 0), 1)] {
        let request = open(board, Some(from), None);
        let counting = Counting::default().classes();
        assert_eq!([counted(&request, counting), listed(&request, counting).len()], [classes; 2]);
    }
}

/// By comparing every tour that brute force found with its images.
fn counted_by_hand(request: &Request, task: &Task, tours: &[Vec<Square>], how: Counting) -> usize {
    let fixed: Vec<_> = request.from.into_iter().chain(request.to).collect();
    let is_directed = how.directed.unwrap_or(!fixed.is_empty());
    let required: Vec<_> = task.moves.iter().map(|leap| leap.downwards()).collect();
    let mut maps = if how.classes { maps_of(&task.board) } else { Vec::new() };
    maps.retain(|map| fixed.iter().all(|&end| map.image(end) == end) && map.keeps(&required));
    let as_set = |squares: &[Square]| -> BTreeSet<Move> {
        if !is_directed {
            return moves_along(squares, task.closed).into_iter().collect();
        }
        let closing = task.closed.then(|| Move(squares[squares.len() - 1], squares[0]));
        squares.windows(2).map(|pair| Move(pair[0], pair[1])).chain(closing).collect()
    };
    let first_of_class = |tour: &Vec<Square>| {
        let images = maps.iter().map(|map| tour.iter().map(|&own| map.image(own)).collect());
        images.chain([tour.clone()]).map(|image: Vec<_>| as_set(&image)).min()
    };
    tours.iter().map(first_of_class).collect::<BTreeSet<_>>().len()
}

proptest! {
    #![proptest_config(seeded(2_500))]

    #[test]
    fn counts_listings_and_brute_force_agree_under_every_convention(seed: u64) {
        let mut random = Random::new(seed);
        let mut task = random_symmetric_task(&mut random);
        match random.below(4) {
            0 => task.symmetry = None,
            1 => {
                let board = random_sparse_board(&mut random);
                task = random_task_on(&mut random, board.clone()).unwrap_or(Task::closed(board));
            }
            _ => {}
        }
        let mut request = request_for(&task);
        match (random.below(2), &task.ends[..]) {
            (0, []) if task.closed => request.from = random.pick(task.board.squares()),
            (0, &[end]) => (request.from, request.to) = (None, Some(end)),
            _ => {}
        }
        let tours = symmetric_tours(&task);
        prop_assume!(tours.len() <= 1_500);
        let usual = Counting::default();
        for counting in [usual, usual.directed(true), usual.directed(false)] {
            for counting in [counting, counting.classes()] {
                let lacks_a_start = task.closed && request.from.is_none();
                if counting.classes && counting.directed == Some(true) && lacks_a_start {
                    prop_assert!(count(&request, counting).is_err());
                    continue;
                }
                let expected = counted_by_hand(&request, &task, &tours, counting);
                let routes = listed(&request, counting);
                let different = routes.iter().collect::<BTreeSet<_>>().len();
                let found = [counted(&request, counting), routes.len(), different];
                prop_assert_eq!(found, [expected; 3], "{:?} {:?}", request, counting);
            }
        }
    }
}
