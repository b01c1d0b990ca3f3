//! Every kind of timeline, step by step, held to a snapshot of its captions and a sheet of its scenes.
//!
//! After a deliberate change, run `INSTA_UPDATE=always cargo test snapshots`. Then read the diff of the
//! captions, and open each SVG that changed.

use super::crosspatch::{Sketch, argument};
use super::play::Game;
use super::report::Faults;
use super::symmetry::Asymmetry;
use super::*;
use crate::draw::*;
use crate::find::backtrack::{Recording, Strategy};
use crate::find::crosspatch::Census;
use crate::model::aim::Aim;
use crate::model::board::Board;
use crate::model::geometry::{Move, at};
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::testing::{answer, closed, contact_sheet, open};
use crate::text::diagnosis::examine;
use crate::verify::claim::Conclusion;
use crate::work::Job;
use std::fmt::Write;

/// A longer timeline is sampled evenly.
const MOST_STEPS: u64 = 80;

fn assert_snapshot(name: &str, board: &Board, timeline: &dyn Timeline) {
    let colours: Vec<_> = Ink::all().map(|ink| ink.rgb(Theme::Light)).collect();
    let mut extras = Extra::NAMED.map(|(_, extra)| extra).to_vec();
    extras.retain(|extra| !matches!(extra, Extra::NoSquares | Extra::Graph));
    let scale = 480.0 / f64::from(board.rows().max(board.columns()));
    let camera = Camera { x: -30.0 / scale, y: 0.0, scale, width: 520.0, height: 510.0 };
    let last = timeline.last_step();
    let stride = (last + 1).div_ceil(MOST_STEPS);
    let mut text = String::new();
    let mut scenes = Vec::new();
    for step in (0..=last).step_by(stride as usize) {
        let Moment { caption, chapter, .. } = timeline.moment(step);
        let chapter = chapter.map_or(String::new(), |chapter| format!("[{}] ", chapter.title));
        writeln!(text, "{step} of {last}: {chapter}{}", caption.text()).unwrap();
        for (phase, state) in [(0.5, "half-way"), (1.0, "at rest")] {
            let shot = Shot {
                phase,
                density: Some(1.0),
                colours: &colours,
                extras: &extras,
                ..Shot::still(step, camera)
            };
            scenes.push((format!("Step {step}, {state}"), draw(board, timeline, &shot)));
        }
    }
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
        insta::assert_binary_snapshot!(&format!("{name}-scenes.svg"), contact_sheet(&scenes).into_bytes());
    });
}

#[test]
fn merges_and_proofs() {
    let requests: [(&str, Request); 17] = [
        ("merges-rectangle", closed("12x18")),
        ("merges-diamond", closed("diamond:36")),
        ("merges-ring", closed("ring:11x13:3")),
        ("merges-open", open("7x9", Some(at(2, 2)), None)),
        ("merges-searched", closed("aztec:5")),
        ("merges-far", closed("1000000x1000000")),
        ("proof-colours", closed("7x7")),
        ("proof-end-colour", open("7x7", Some(at(5, 0)), None)),
        ("proof-too-few-moves", closed("2x8")),
        ("proof-separate-parts", open("2x8", None, None)),
        ("proof-two-classes", closed("4x8")),
        ("proof-carried-over", closed("4x1000000")),
        ("proof-ring", closed("ring:9x12:2")),
        ("proof-short-loop", closed("3x6")),
        ("proof-cut", open("###..#/######/###.##/##.##.", None, None)),
        ("proof-bridges", open("ring:8x10:2", None, None)),
        ("proof-cases", closed("3x8")),
    ];
    for (name, request) in requests {
        let answer = answer(&request);
        let board = &answer.task.board;
        match &answer.conclusion {
            Conclusion::Found(tour, method) => assert_snapshot(name, board, &merges(tour, method)),
            Conclusion::Proved(refutation) => {
                assert_snapshot(name, board, &ProofTimeline::new(&answer.task, refutation));
            }
            _ => panic!("{name} has neither a tour nor a proof"),
        }
    }
}

#[test]
fn other_rules() {
    let request = |text: &str, leaper: &str| {
        Request::new(closed(text).board.with_leaper(leaper.parse().unwrap()))
    };
    let shown = [
        ("merges-klein", request("klein:5x7", "knight"), View::Merges),
        ("walk-moebius", request("moebius:3x3", "knight"), View::Walk),
        ("merges-zebra", request("10x10", "zebra"), View::Merges),
        ("proof-one-colour", request("8x8", "camel"), View::Tour),
        ("proof-ranks", request("7x7-light", "camel"), View::Tour),
        ("proof-cylinder", request("cylinder:4x6", "knight"), View::Tour),
    ];
    for (name, request, view) in shown {
        let decision = answer(&request);
        let timeline: Arc<dyn Timeline> = match &decision.conclusion {
            Conclusion::Found(tour, method) => of_tour(tour, method, view).unwrap(),
            Conclusion::Proved(refutation) => {
                Arc::new(ProofTimeline::new(&decision.task, refutation))
            }
            _ => panic!("{name} has nothing to show"),
        };
        assert_snapshot(name, &request.board, &*timeline);
    }
}

#[test]
fn walks() {
    let tour = Arc::new(crate::testing::tour(&open("3x4", None, None)));
    assert_snapshot("walk", tour.board(), &walk(&tour));
    for side in ["8", "60", "1000"] {
        let tour = Arc::new(crate::testing::tour(&closed(side)));
        assert_snapshot(&format!("finished-{side}"), tour.board(), &finished(&tour));
    }
}

#[test]
fn crosspatch_patterns() {
    let board: Board = "4x4".parse().unwrap();
    let census = Job::new(async |work| Census::take(board.clone(), work).await).run_until(u64::MAX);
    let pattern = Arc::new(census.unwrap().random(0).unwrap());
    assert_snapshot("crosspatch-argument", &board, &argument(pattern.clone(), None, None));
    assert_snapshot("crosspatch-sketch", &board, &Sketch(pattern));
}

#[test]
fn reports_and_games() {
    let text = "0 3 6 9\n11 8 1 4\n9 5 10 7";
    let reports =
        Job::new(async |work| examine(text, None, None, None, work).await).run_until(u64::MAX);
    let report = Arc::new(reports.unwrap().unwrap().remove(0));
    assert_snapshot("report", &report.board, &Faults::new(report.clone()));
    let board: Board = "5x5".parse().unwrap();
    assert_snapshot("game", &board, &Game::new(board.clone(), "b3 d4 c2 a1").unwrap());
}

#[test]
fn why_a_game_cannot_be_finished() {
    let board: Board = "5x5".parse().unwrap();
    let path = "b3 d4 c2 a1";
    let squares: Vec<_> =
        path.split(' ').map(|name| board.parse_square(name, "path").unwrap()).collect();
    let moves = squares.windows(2).map(|pair| Move(pair[0], pair[1])).collect();
    let decision = answer(&Request { moves, ..open("5x5", Some(squares[0]), None) });
    let Conclusion::Proved(refutation) = &decision.conclusion else { panic!("it has no proof") };
    let proof = Arc::new(ProofTimeline::new(&decision.task, refutation));
    let game = Game::new(board.clone(), path).unwrap();
    assert_snapshot("why", &board, &why::Why { game, last_good: Some(0), proof });
}

#[test]
fn tours_to_order() {
    let symmetric = |board, symmetry| Request { symmetry: Some(symmetry), ..closed(board) };
    let shown = [
        ("unfolding", symmetric("10x10", Symmetry::QuarterTurn)),
        ("asymmetry-colours", symmetric("8x8", Symmetry::QuarterTurn)),
        ("asymmetry-board", symmetric("6x8", Symmetry::QuarterTurn)),
        ("untangling", Request { aim: Some(Aim::FewestCrossings), ..closed("6x6") }),
    ];
    for (name, request) in shown {
        let decision = answer(&request);
        let timeline: Arc<dyn Timeline> = match &decision.conclusion {
            Conclusion::Found(tour, method) => of_tour(tour, method, View::Merges).unwrap(),
            Conclusion::Asymmetry(obstacles) => Arc::new(Asymmetry::new(&decision.task, obstacles)),
            _ => panic!("{name} has nothing to show"),
        };
        assert_snapshot(name, &request.board, &*timeline);
    }
    let perec = gallery::Exhibit::named("perec").unwrap();
    assert_snapshot("gallery", &perec.board, &perec);
}

#[test]
fn searches_and_puzzles() {
    let board: Board = "3x4".parse().unwrap();
    let strategy = Strategy::new(board.clone());
    let recording = Job::new(async |work| Recording::make(strategy, work).await).finish();
    assert_snapshot("search", &board, &searching::Searching::new(recording.unwrap()).unwrap());
    let clues = [(1, at(0, 0)), (5, at(1, 3)), (12, at(2, 3))];
    let game = puzzle::PuzzleGame::new(board.clone(), &clues, "2:b2 0:b2 4:b3*", None).unwrap();
    assert_snapshot("puzzle", &board, &game);
    let tour = Arc::new(crate::testing::tour(&closed("5x6")));
    let sheet = View::Circle.ground(&tour);
    assert_snapshot("circle", &sheet, &graph::Circle::new(&tour).unwrap());
}

#[test]
fn counting_by_halves() {
    use super::counting::Halving;
    assert_snapshot("counting-halves", &Halving::board(), &Halving::example());
}

#[test]
fn the_bound_of_a_longest_loop() {
    let request =
        Request { longest: true, ..closed("###..##.#/####.####/#.###.###/########./..#######") };
    let tour = Arc::new(crate::testing::tour(&request));
    assert_snapshot("bound", &request.board, &*ceiling::timeline(&tour).unwrap());
}
