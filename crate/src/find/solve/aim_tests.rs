use super::Solving;
use crate::find::search::Random;
use crate::model::aim::{Aim, Score};
use crate::model::board::Board;
use crate::model::geometry::Move;
use crate::model::request::Request;
use crate::model::statistics::Statistics;
use crate::model::symmetry::Symmetry;
use crate::testing::*;
use crate::text::plan_code;
use crate::verify::claim::{Claim, Conclusion, Decision, Finding};
use crate::verify::tour::Tour;
use proptest::prelude::*;
use std::sync::Arc;

fn aimed(aim: Aim, request: Request) -> Request {
    Request { aim: Some(aim), ..request }
}

fn scored(decision: Decision) -> Option<(Arc<Tour>, Score)> {
    let Conclusion::Found(tour, method) = decision.conclusion else { return None };
    Some((tour, method.score.unwrap()))
}

fn best(request: &Request, effort: f64) -> (Arc<Tour>, Score) {
    scored(solve(request, effort).unwrap()).unwrap()
}

#[test]
fn the_best_of_6x6_is_known_by_a_full_count() {
    for ((_, aim), optimum) in Aim::NAMED.into_iter().zip([32, 52, 15]) {
        let (_, score) = best(&aimed(aim, closed("6x6")), 1.0);
        assert_eq!((score.measure(), score.among), (optimum, Some(9_862)));
    }
}

#[test]
fn knuths_optima_are_reached_but_only_called_the_best_found() {
    for (_, aim) in Aim::NAMED {
        let (_, score) = best(&aimed(aim, closed("8x8")), 0.3);
        assert_eq!(score.measure(), score.published.as_ref().unwrap().measure);
        assert!(!score.is_optimal());
    }
}

/// A single run of annealing stays at 79 and 112 turns on seed 0, however long it goes on.
#[test]
fn a_run_that_has_settled_gives_way_to_a_better_one() {
    for (board, target) in [("12x12", 78), ("16x16", 111)] {
        for seed in 0..3 {
            let request = Request { seed, ..aimed(Aim::FewestTurns, closed(board)) };
            let (_, score) = best(&request, 0.5);
            assert!(score.measure() <= target, "{board}, seed {seed}: {}", score.measure());
            assert!(score.measures.is_sorted_by(|earlier, later| earlier > later));
        }
    }
}

#[test]
fn a_large_board_starts_from_straight_lines() {
    for board in ["60x80", "80x60", "cylinder:40x60", "diamond:48"] {
        let (tour, score) = best(&aimed(Aim::FewestTurns, closed(board)), 0.02);
        assert!(score.measure() < tour.length() / 2, "{board}: {}", score.measure());
    }
}

#[test]
fn more_effort_goes_on_to_the_same_tour() {
    let request = aimed(Aim::FewestCrossings, closed("24x24"));
    let mut solving = Solving::start(&request).unwrap();
    let mut measures = Vec::new();
    for effort in [0.001, 0.004, 0.02] {
        assert!(solving.run_until(solving.budget(effort)).is_none());
        let (resumed, score) = scored(solving.out_of_budget().check().unwrap()).unwrap();
        assert_eq!(plan_code::write(&resumed), plan_code::write(&best(&request, effort).0));
        measures.push(score.measure());
    }
    assert!(measures[0] > measures[1] && measures[1] >= measures[2], "{measures:?}");
}

#[test]
fn a_code_claims_nothing_that_is_not_checked_again() {
    let request = aimed(Aim::FewestTurns, closed("6x6"));
    let restored = |effort| {
        let plan = plan_code::write(&best(&request, effort).0);
        best(&Request { plan, ..request.clone() }, 1e-9).1
    };
    assert_eq!([1e-4, 1.0].map(|effort| restored(effort).is_optimal()), [false, true]);
}

#[test]
fn the_verifier_counts_the_measure_again() {
    let request = aimed(Aim::FewestTurns, closed("8x8"));
    let mut solving = Solving::start(&request).unwrap();
    solving.run_until(1_000_000);
    let Claim { task, mut finding } = solving.out_of_budget();
    let Finding::Tour { method, .. } = &mut finding else { panic!("there is a tour") };
    *method.score.as_mut().unwrap().measures.last_mut().unwrap() -= 1;
    assert!(Claim { task, finding }.check().is_err());
}

#[test]
fn a_given_tour_is_the_one_that_is_improved() {
    let start = tour(&Request { seed: 5, ..closed("9x10") });
    let links = start.links(start.board().frame());
    let request = Request { cover: links.moves().collect(), ..closed("9x10") };
    let (tour, score) = best(&aimed(Aim::MostCrosses, request), 0.01);
    assert_eq!(tour.plan().links(0, links.window()), links);
    assert!(score.measure() > score.measures[0]);
}

const BOARDS: [(&str, &str); 16] = [
    ("9x10", "knight"),
    ("9x9", "knight"),
    ("10x10", "knight"),
    ("3x30", "knight"),
    ("30x34", "knight"),
    ("46x46", "knight"),
    ("ring:26x26:6", "knight"),
    ("9x9-e2:e4-e6:e8", "knight"),
    ("torus:9x9", "knight"),
    ("torus:3x23", "knight"),
    ("cylinder:23x3", "knight"),
    ("moebius:9x8", "knight"),
    ("klein:24x25", "knight"),
    ("klein:2x35", "zebra"),
    ("10x10", "zebra"),
    ("12x12-light", "camel"),
];

proptest! {
    #![proptest_config(seeded(400))]

    /// The search only ever adds up changes. Here each of its measures is counted from scratch.
    #[test]
    fn the_running_measure_equals_a_fresh_count(seed: u64, board in 0..BOARDS.len(), aim in 0..3_usize, symmetry in 0..6_usize) {
        let mut random = Random::new(seed);
        let (text, leaper) = BOARDS[board];
        let board = text.parse::<Board>().unwrap().with_leaper(leaper.parse().unwrap());
        let Some(task) = random_task_on(&mut random, board) else { return Ok(()) };
        let aim = Aim::NAMED[aim].1;
        let symmetry = Symmetry::NAMED.get(symmetry).map(|named| named.1);
        let request = Request { seed: seed % 3, symmetry, ..aimed(aim, request_for(&task)) };
        let decision = match solve(&request, 0.006) {
            Err(error) if error.field() == Some("symmetry") => return Ok(()),
            other => other.unwrap(),
        };
        let Some((tour, score)) = scored(decision) else { return Ok(()) };
        for (applied, &measure) in (0..).zip(&score.measures) {
            let links = tour.plan().links(applied, task.board.frame());
            prop_assert_eq!(aim.measure(Statistics::of(&links)), measure, "{:?}", request);
            prop_assert_eq!(links.strands().len(), 1);
            prop_assert!(task.moves.iter().all(|&leap: &Move| links.has(leap)));
            prop_assert!(symmetry.is_none_or(|own| own.fold_of(&task.board, &links).is_some()));
        }
        prop_assert!(score.measures.windows(2).all(|pair| aim.is_better(pair[1], pair[0])));
        let (restored, again) = best(&Request { plan: plan_code::write(&tour), ..request }, 1.0);
        prop_assert_eq!(again.measures, score.measures);
        prop_assert_eq!(restored.links(task.board.frame()), tour.links(task.board.frame()));
    }
}
