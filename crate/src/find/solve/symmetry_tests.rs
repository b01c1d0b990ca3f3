use super::{Counting, count};
use crate::find::search::Random;
use crate::model::aim::Aim;
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Square, at};
use crate::model::plan::{Method, Plan, Weave};
use crate::model::proof::{Obstacle, SymmetryProof};
use crate::model::request::Request;
use crate::model::symmetry::Symmetry::{self, HalfTurn, Mirror, QuarterTurn};
use crate::model::task::Task;
use crate::testing::*;
use crate::text::plan_code;
use crate::verify::claim::{Claim, Conclusion, Finding};
use proptest::prelude::*;

fn with(symmetry: Symmetry, request: Request) -> Request {
    Request { symmetry: Some(symmetry), ..request }
}

fn counted(request: &Request, counting: Counting) -> String {
    count(request, counting).unwrap().finish().unwrap().to_string()
}

fn reference() -> impl Iterator<Item = (Request, Vec<&'static str>)> {
    fixture(include_str!("../../../../tests/fixtures/symmetric.tsv")).map(|row| {
        let named = Symmetry::NAMED.iter().find(|named| named.0 == row[1]).unwrap();
        (with(named.1, closed(row[0])), row)
    })
}

/// On a flat board, by the definition and with none of the crate's transforms.
fn has_symmetry(board: &Board, moves: &[Move], symmetry: Symmetry) -> bool {
    let bounds = Rect::around(board.squares()).unwrap();
    let (first, last) = (bounds.corner(), bounds.last());
    let across = |square: Square| at(square.row, first.column + last.column - square.column);
    let down = |square: Square| at(first.row + last.row - square.row, square.column);
    let quarter =
        |own: Square| at(first.row + own.column - first.column, last.column + first.row - own.row);
    let keeps = |image: &dyn Fn(Square) -> Square| {
        moves.iter().all(|leap| moves.contains(&Move(image(leap.0), image(leap.1)).downwards()))
    };
    match symmetry {
        HalfTurn => keeps(&|square| across(down(square))),
        QuarterTurn => keeps(&quarter),
        Mirror => (bounds.columns() > 1 && keeps(&across)) || (bounds.rows() > 1 && keeps(&down)),
    }
}

#[test]
fn the_reference_rectangles_are_decided() {
    for (request, row) in reference() {
        assert_eq!(has_tour(&request), row[2] == "found", "{row:?}");
    }
}

#[test]
fn the_reference_counts_agree() {
    for (request, row) in reference().filter(|(_, row)| row[3] != "-") {
        assert_eq!(counted(&request, Counting::default()), row[3], "{row:?}");
    }
}

#[test]
fn knuths_symmetric_classes_of_6x6() {
    // His 22 symmetric classes all have a half-turn, and 5 of them a quarter-turn too.
    let classes = |symmetry| counted(&with(symmetry, closed("6x6")), Counting::default().classes());
    assert_eq!([HalfTurn, QuarterTurn].map(classes), ["22", "5"]);
}

#[test]
fn rectangles_follow_the_table_of_symmetries() {
    let small = (3..=16).flat_map(|rows| (rows..=30).map(move |columns| (rows, columns)));
    let large =
        [3, 5, 6, 7].into_iter().flat_map(|rows| (997..=1000).map(move |columns| (rows, columns)));
    for (rows, columns) in small.chain(large).chain([(98, 98), (102, 51), (100, 99), (1000, 3)]) {
        let request = closed(format!("{rows}x{columns}"));
        let is_odd_by_two = (rows * columns) % 4 == 2;
        for (symmetry, is_possible) in [
            (HalfTurn, ![(3, 12), (5, 6)].contains(&(rows, columns))),
            (Mirror, is_odd_by_two),
            (QuarterTurn, rows == columns && rows % 4 == 2),
        ] {
            let is_expected = is_possible && has_tour(&request);
            let request = with(symmetry, request.clone());
            assert_eq!(has_tour(&request), is_expected, "{rows}x{columns} {symmetry:?}");
        }
    }
}

#[test]
fn open_tours_of_rectangles_are_decided() {
    let small = (1..=9).flat_map(|rows| (rows..=16).map(move |columns| (rows, columns)));
    for (rows, columns) in
        small.chain([(3, 999), (3, 1000), (4, 999), (5, 999), (61, 61), (60, 61)])
    {
        let has =
            |symmetry| has_tour(&with(symmetry, open(format!("{rows}x{columns}"), None, None)));
        let is_lone = rows * columns == 1;
        assert_eq!([Mirror, QuarterTurn].map(has), [is_lone; 2], "{rows}x{columns}");
        let has_middle = rows % 2 == 1 || columns % 2 == 1;
        let is_roomy = rows >= 3 && columns >= 10;
        assert!(has(HalfTurn) == has_middle || (has_middle && !is_roomy), "{rows}x{columns}");
    }
}

#[test]
fn other_boards_and_pieces_have_symmetric_tours() {
    for (board, leaper, symmetry) in [
        ("ring:30x30:3", "knight", QuarterTurn),
        ("ring:22x30:4", "knight", HalfTurn),
        ("diamond:36", "knight", HalfTurn),
        ("11x11-f6", "knight", HalfTurn),
        ("7x7-d4", "knight", HalfTurn),
        ("10x10", "zebra", QuarterTurn),
        ("10x10", "zebra", HalfTurn),
        ("30x30", "zebra", HalfTurn),
        ("12x12-light", "camel", HalfTurn),
    ] {
        let board = board.parse::<Board>().unwrap().with_leaper(leaper.parse().unwrap());
        let tour = tour(&with(symmetry, Request::new(board.clone())));
        let moves: Vec<_> = tour.links(board.frame()).moves().collect();
        assert!(has_symmetry(&board, &moves, symmetry), "{board} {leaper}");
    }
}

#[test]
fn obstacles_name_their_cause() {
    let obstacle = |symmetry, request| match answer(&with(symmetry, request)).conclusion {
        Conclusion::Asymmetry(mut proof) => proof.cases.remove(0).1,
        _ => panic!("there is no obstacle"),
    };
    assert_eq!(
        obstacle(QuarterTurn, closed("8x8")),
        Obstacle::Colours { slide: 16, square: at(0, 0) }
    );
    assert_eq!(obstacle(HalfTurn, closed("8x8-a1-b1")), Obstacle::NoImage(at(0, 6)));
    assert_eq!(obstacle(QuarterTurn, closed("6x8")), Obstacle::NoImage(at(0, 0)));
    assert_eq!(obstacle(QuarterTurn, open("6x6", None, None)), Obstacle::FourEnds);
    assert_eq!(
        obstacle(HalfTurn, open("7x7", Some(at(0, 0)), Some(at(0, 6)))),
        Obstacle::UnlikeEnds
    );
}

#[test]
fn the_verifier_rejects_a_false_symmetry_and_a_false_obstacle() {
    let board: Board = "8x8".parse().unwrap();
    let task = Task { symmetry: Some(HalfTurn), ..Task::closed(board.clone()) };
    let plan = Plan::Woven(Weave::new(tour(&closed("8x8")).links(board.frame()), Vec::new()));
    let lopsided = Finding::Tour { plan, method: Method::new("", ""), start: None, finish: None };
    for finding in [lopsided, Finding::Asymmetry(SymmetryProof::default())] {
        assert!(Claim { task: task.clone(), finding }.check().is_err());
    }
}

#[test]
fn a_symmetric_tour_comes_back_from_its_code() {
    let request = with(QuarterTurn, closed("14x14"));
    let plan = plan_code::write(&tour(&request));
    let restored = tour(&Request { plan: plan.clone(), seed: 9, ..request });
    assert_eq!(plan_code::write(&restored), plan);
}

#[test]
fn a_wrapped_board_has_a_symmetry_about_any_centre() {
    for (one, other) in [("torus:5x5-c3", "torus:5x5-a1"), ("cylinder:5x6", "cylinder:6x6-a6:f6")] {
        assert!([one, other].iter().all(|board| has_tour(&with(HalfTurn, closed(board)))), "{one}");
    }
    let counts = ["cylinder:3x7", "cylinder:5x7-a4:g5"]
        .map(|board| counted(&with(HalfTurn, closed(board)), Counting::default()));
    assert!(counts[0] == counts[1] && counts[0] != "0");
}

#[test]
fn tours_of_wrapped_boards_have_the_symmetry_by_its_definition() {
    for (text, symmetry) in [
        ("torus:9x12", HalfTurn),
        ("torus:9x9-b2", QuarterTurn),
        ("cylinder:5x19", HalfTurn),
        ("moebius:6x7", Mirror),
        ("klein:8x7", HalfTurn),
    ] {
        for aim in [None, Some(Aim::FewestCrossings)] {
            let request = Request { aim, ..with(symmetry, closed(text)) };
            // With this effort a search that is stuck is left undecided.
            let Conclusion::Found(tour, _) = solve(&request, 0.01).unwrap().conclusion else {
                panic!("{text} has no tour")
            };
            let moves: Vec<_> = tour.links(request.board.frame()).moves().collect();
            let maps = maps_of(&request.board);
            assert!(maps.iter().any(|map| map.symmetry == Some(symmetry) && map.keeps(&moves)));
            let plan = plan_code::write(&tour);
            let restored = self::tour(&Request { plan: plan.clone(), seed: 9, ..request });
            assert_eq!((plan_code::write(&restored), restored.fold()), (plan, tour.fold()));
        }
    }
}

/// Each has a quarter of a million centres, so none of these could try each against each square.
#[test]
fn large_wrapped_boards_are_decided() {
    let cases = |request| match answer(&request).conclusion {
        Conclusion::Asymmetry(proof) => proof.cases.len(),
        _ => panic!("there is no obstacle"),
    };
    assert_eq!(cases(with(QuarterTurn, closed("torus:500x500"))), 2);
    assert_eq!(cases(with(HalfTurn, closed("torus:501x501-a1-b5-g2"))), 0);
    assert!(has_tour(&with(HalfTurn, open("torus:500x500", Some(at(0, 0)), Some(at(0, 1))))));
    assert!(has_tour(&with(HalfTurn, closed("torus:501x501-c7"))));
}

#[test]
fn long_strips_four_high_have_symmetric_loops() {
    for board in ["cylinder:4x201", "moebius:4x200"] {
        let decision = solve(&with(HalfTurn, closed(board)), 0.1).unwrap();
        assert!(matches!(decision.conclusion, Conclusion::Found(..)), "{board}");
    }
}

/// The task with every square slid round its board, and on a cylinder with an empty row on top.
fn shifted(task: &Task, random: &mut Random) -> Task {
    let board = &task.board;
    let surface = board.rules().surface;
    let mut shift = random.pick(board.shifts()).unwrap();
    let mut rows = board.rows();
    if surface.keyword() == "cylinder" {
        (shift.row, rows) = (1, rows + 1);
    }
    let whole: Board = format!("{}:{rows}x{}", surface.keyword(), board.columns()).parse().unwrap();
    let image = |square| whole.wrap(square + shift);
    let squares: Vec<_> = board.squares().map(image).collect();
    let holes = whole.squares().filter(|square| !squares.contains(square));
    Task {
        board: holes.fold(whole.clone(), Board::without).with_leaper(board.leaper()),
        ends: task.ends.iter().copied().map(image).collect(),
        moves: task.moves.iter().map(|leap| Move(image(leap.0), image(leap.1))).collect(),
        ..task.clone()
    }
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn symmetric_answers_agree_with_brute_force(seed: u64) {
        let task = random_symmetric_task(&mut Random::new(seed));
        let request = Request { seed: seed % 3, ..request_for(&task) };
        let expected = symmetric_tours(&task);
        prop_assert_eq!(has_tour(&request), !expected.is_empty(), "{:?}", request);
        if !expected.is_empty() {
            let found: Vec<_> = tour(&request).links(task.board.frame()).moves().collect();
            let is_found = |tour: &Vec<Square>| {
                moves_along(tour, task.closed).iter().all(|leap| found.contains(leap))
            };
            prop_assert!(expected.iter().any(is_found), "{:?}", request);
        }
    }

    #[test]
    fn shifting_a_wrapped_board_changes_no_verdict_and_no_count(seed: u64) {
        let mut random = Random::new(seed);
        let mut tasks = std::iter::repeat_with(|| random_symmetric_task(&mut random));
        let mut task = tasks.find(|task| !task.board.rules().is_flat()).unwrap();
        task.symmetry = task.symmetry.filter(|_| random.below(4) > 0);
        let results = [shifted(&task, &mut random), task.clone()].map(|task| {
            let request = request_for(&task);
            let counts = [Counting::default(), Counting::default().classes()];
            (has_tour(&request), counts.map(|counting| counted(&request, counting)))
        });
        prop_assert_eq!(&results[0], &results[1], "{:?}", task);
        prop_assert_eq!(results[0].0, results[0].1[0] != "0", "{:?}", task);
    }
}
