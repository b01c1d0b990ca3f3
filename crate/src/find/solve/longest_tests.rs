use super::Solving;
use crate::api::{self, Longest};
use crate::find::search::Random;
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, at};
use crate::model::request::Request;
use crate::testing::*;
use crate::text::plan_code;
use crate::verify::claim::Finding;
use proptest::prelude::*;

fn longest(board: &Board, closed: bool, from: Option<Square>) -> (u64, Longest) {
    let request = Request { closed: Some(closed), from, ..Request::new(board.clone()) };
    let route = api::longest(&api::Request(request)).unwrap();
    (route.tour.as_ref().map_or(0, api::Tour::length), route)
}

/// The most squares of any route that goes on from a path.
fn by_brute_force(board: &Board, squares: &[Square], closed: bool, path: &mut Vec<Square>) -> u64 {
    let head = path[path.len() - 1];
    let is_route = !closed || (path.len() > 2 && is_move(board, head, path[0]));
    let mut most = if is_route { path.len() as u64 } else { 0 };
    for &next in squares {
        if !path.contains(&next) && is_move(board, head, next) {
            path.push(next);
            most = most.max(by_brute_force(board, squares, closed, path));
            path.pop();
        }
    }
    most
}

#[test]
fn the_reference_lengths_are_reached() {
    let (mut rows, mut optimal) = (0, 0);
    for row in fixture(include_str!("../../../../tests/fixtures/longest.tsv")) {
        let board: Board = row[0].parse().unwrap();
        for (closed, expected) in [(true, row[2]), (false, row[3])] {
            let expected: u64 = expected.parse().unwrap();
            let (length, route) = longest(&board, closed, None);
            let allowed = if board.size() <= 64 || route.optimal { 0 } else { 2 };
            assert!(
                (expected - allowed..=expected).contains(&length),
                "{length} for {row:?}, {closed}"
            );
            assert!(route.bound >= expected, "{row:?}");
            (rows, optimal) = (rows + 1, optimal + u32::from(route.optimal));
        }
    }
    assert!(4 * optimal > 3 * rows, "{optimal} of {rows}");
}

#[test]
fn letters_do_at_least_as_well_as_by_the_greedy_rule() {
    for row in fixture(include_str!("../../../../tests/fixtures/shapes.tsv")) {
        let (length, route) = longest(&row[1].parse().unwrap(), true, None);
        assert!(length >= row[4].parse().unwrap(), "{length} for {}", row[0]);
        assert!(route.bound <= row[3].parse().unwrap(), "{}", row[0]);
    }
}

#[test]
fn large_boards_come_close_to_their_bounds() {
    let mut random = Random::new(1);
    let pitted = drawn(Rect::sized(120, 120), |_| random.below(100) >= 10);
    let cases = [
        (pitted.clone(), true, None, 8),
        (pitted, false, Some(at(60, 60)), 8),
        ("4x100".parse().unwrap(), true, None, 0),
        ("2x500".parse().unwrap(), false, None, 0),
        ("51x51".parse().unwrap(), true, Some(at(0, 0)), 0),
        ("51x51".parse().unwrap(), false, Some(at(0, 1)), 0),
    ];
    for (board, closed, from, gap) in cases {
        let (length, route) = longest(&board, closed, from.filter(|&own| board.contains(own)));
        assert!(length + gap >= route.bound, "{length} of {}, {closed}, {from:?}", route.bound);
    }
}

#[test]
fn a_routes_code_gives_it_again_and_a_wrong_one_is_refused() {
    let request = Request { longest: true, ..closed("4x8") };
    let first = tour(&request);
    let code = plan_code::write(&first).unwrap();
    let again = tour(&Request { plan: Some(code.clone()), seed: 5, ..request.clone() });
    assert!((1..=30).all(|number| again.square(number) == first.square(number)));
    assert!(again.shortfall().unwrap().is_optimal());
    let holed = request.board.clone().without(first.square(3).unwrap());
    for (board, code) in
        [(holed, &code[..]), (request.board.clone(), &code[..9]), (request.board.clone(), "zA")]
    {
        let request = Request { board, plan: Some(code.into()), ..request.clone() };
        assert_eq!(solve(&request, 1.0).err().unwrap().field(), Some("plan"));
    }
}

#[test]
fn a_route_that_leaves_its_board_is_rejected() {
    let request = Request { longest: true, ..closed("5x5") };
    let mut claim = Solving::start(&request).unwrap().run_until(u64::MAX).unwrap().unwrap();
    let Finding::Longest(longest) = &claim.finding else { panic!() };
    let visited = longest.0.task.board.first_square().unwrap();
    claim.task.board = claim.task.board.clone().without(visited);
    assert!(claim.check().is_err());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_bound_is_below_brute_forces_answer(seed: u64) {
        let mut random = Random::new(seed);
        let board = match random.below(2) {
            0 => random_sparse_board(&mut random),
            _ => drawn(Rect::sized(4, 5), |square| square == at(1, 2) || random.below(4) > 0),
        };
        let squares: Vec<_> = board.squares().collect();
        let closed = random.below(2) == 0;
        let from = random.pick(board.squares()).filter(|_| random.below(3) == 0);
        let starts = squares.iter().filter(|&&own| from.is_none_or(|from| from == own));
        let most = starts.map(|&own| by_brute_force(&board, &squares, closed, &mut vec![own])).max();
        let (length, route) = longest(&board, closed, from);
        prop_assert!(Some(route.bound) >= most && route.optimal, "{} {:?}", board, route);
        prop_assert_eq!(Some(length), most, "{} {} {:?}", board, closed, from);
    }
}
