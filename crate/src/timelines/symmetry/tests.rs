use super::Asymmetry;
use crate::draw::{Camera, Extra, Shot, Timeline, draw};
use crate::find::search::Random;
use crate::model::request::Request;
use crate::model::symmetry::Symmetry::{self, HalfTurn, Mirror, QuarterTurn};
use crate::testing::*;
use crate::timelines::{View, of_tour};
use crate::verify::claim::Conclusion;
use std::sync::Arc;

fn timeline(request: &Request) -> Option<Arc<dyn Timeline>> {
    let decision = answer(request);
    match &decision.conclusion {
        Conclusion::Found(tour, method) => of_tour(tour, method, View::Merges).ok(),
        Conclusion::Asymmetry(proof) => Some(Arc::new(Asymmetry::new(&decision.task, proof))),
        _ => None,
    }
}

fn words(board: &str, symmetry: Symmetry) -> String {
    let timeline = timeline(&Request { symmetry: Some(symmetry), ..closed(board) }).unwrap();
    (0..=timeline.last_step()).map(|step| timeline.moment(step).caption.text() + "\n").collect()
}

#[test]
fn a_wrapped_board_is_told_by_its_centres() {
    for (board, symmetry, expected) in [
        ("torus:5x5-b2", HalfTurn, "the half-turn about b2 gives the rest"),
        ("torus:8x8", QuarterTurn, "the same after a shift of 1 column, or of 1 row"),
        ("torus:6x8", QuarterTurn, "this torus has 6 rows and 8 columns"),
        ("torus:7x7-a1-b1-d2", Mirror, "Every axis takes a marked square to a hole"),
    ] {
        let words = words(board, symmetry);
        assert!(words.contains(expected), "{words}");
    }
}

#[test]
fn every_step_of_a_symmetric_answer_can_be_drawn() {
    let camera = Camera { x: -1.0, y: -1.0, scale: 40.0, width: 800.0, height: 600.0 };
    let mut random = Random::new(1);
    for _ in 0..500 {
        let request = request_for(&random_symmetric_task(&mut random));
        let Some(timeline) = timeline(&request) else { continue };
        for step in 0..=timeline.last_step() {
            assert!(!timeline.moment(step).caption.text().is_empty());
            let shot = Shot { phase: 0.4, extras: &[Extra::Blocks], ..Shot::still(step, camera) };
            let scene = draw(&request.board, &*timeline, &shot);
            assert!(!scene.layers.is_empty(), "{request:?}");
        }
    }
}
