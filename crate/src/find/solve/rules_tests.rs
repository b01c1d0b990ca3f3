//! Other surfaces and other leapers.

use super::{Counting, alternatives, count, tours};
use crate::find::search::Random;
use crate::model::board::Board;
use crate::model::geometry::{Alternation, Leaper, Links, Move, Square};
use crate::model::proof::{Ending, Proof};
use crate::model::request::Request;
use crate::model::statistics::Statistics;
use crate::model::task::Task;
use crate::testing::*;
use crate::text::plan_code;
use crate::timelines::ProofTimeline;
use crate::verify::claim::Conclusion;
use crate::verify::proof;
use proptest::prelude::*;

/// Larger counts, and the few rows that need more effort, are left to the benchmark.
const MOST_TOURS_COUNTED: u64 = 6_000;
const QUICK_EFFORT: f64 = 0.001;

fn board(text: &str, leaper: &str) -> Board {
    text.parse::<Board>().unwrap().with_leaper(leaper.parse().unwrap())
}

fn counted(request: &Request, counting: Counting) -> u64 {
    let job = count(request, counting).unwrap_or_else(|error| panic!("{request:?}: {error}"));
    job.finish().unwrap().try_into().unwrap()
}

/// Each board, whether it has a closed tour, and how many if that is known.
fn reference_rows() -> impl Iterator<Item = (Board, bool, Option<u64>)> {
    let surfaces = fixture(include_str!("../../../../tests/fixtures/surfaces.tsv"));
    let leapers = fixture(include_str!("../../../../tests/fixtures/leapers.tsv"));
    let rows = surfaces.map(|row| vec![row[0], "knight", row[1], row[2]]).chain(leapers);
    rows.map(|row| (board(row[0], row[1]), row[2] == "found", row[3].parse().ok()))
}

#[test]
fn the_reference_rows_have_a_tour_or_a_drawn_proof() {
    let mut left_out = 0;
    for (board, has_tour, _) in reference_rows() {
        let name = format!("{board} {}", board.leaper());
        let decision = solve(&Request::new(board), QUICK_EFFORT).unwrap();
        match decision.conclusion {
            Conclusion::Found(tour, _) => {
                assert!(has_tour, "{name}");
                assert_numbering(&tour);
            }
            Conclusion::Proved(refutation) => {
                assert!(!has_tour, "{name}");
                let told = ProofTimeline::new(&decision.task, &refutation).reason.message;
                assert!(!told.contains("knight") || name.ends_with("knight"), "{name}: {told}");
            }
            Conclusion::Asymmetry(_) | Conclusion::Exhausted => panic!("{name} has no proof"),
            Conclusion::Undecided => left_out += 1,
        }
    }
    assert!(left_out <= 40, "{left_out} rows were not settled quickly");
}

#[test]
fn the_reference_rows_have_their_counts() {
    for (board, _, tours) in reference_rows() {
        let request = Request::new(board);
        match tours {
            Some(tours @ ..=MOST_TOURS_COUNTED) => {
                assert_eq!(counted(&request, Counting::default()), tours, "{}", request.board);
            }
            Some(_) => assert!(count(&request, Counting::default()).is_ok(), "{}", request.board),
            None => {}
        }
    }
}

#[test]
fn no_argument_by_colours_passes_on_an_odd_torus() {
    for text in ["torus:5x5", "cylinder:3x5", "klein:3x3", "moebius:3x5", "torus:999x999"] {
        let task = Task::closed(board(text, "knight"));
        for ending in [Ending::Colours, Ending::EndColour, Ending::OneColour] {
            assert!(!proof::check(&task, &Proof::immediate(ending)), "{text}");
        }
    }
    assert!(proof::check(
        &Task::closed(board("torus:6x6-a1", "knight")),
        &Proof::immediate(Ending::Colours)
    ));
}

#[test]
fn a_camel_is_told_of_its_colour_and_offered_one() {
    for text in ["8x8", "1000000"] {
        let decision = answer(&Request::new(board(text, "camel")));
        let Conclusion::Proved(refutation) = &decision.conclusion else { panic!() };
        let told = ProofTimeline::new(&decision.task, refutation).reason.message;
        assert!(told.contains("camel never leaves its colour"), "{told}");
    }
    let offers = alternatives(&Request::new(board("8x8", "camel"))).unwrap().finish();
    assert_eq!(offers[0].request.board, board("8x8-light", "camel"));
    assert_eq!(offers[0].request.closed, Some(true));
}

#[test]
fn a_plan_code_has_its_own_letter_and_fits_only_its_rules() {
    for (text, leaper) in [("torus:5x5", "knight"), ("klein:3x2", "knight"), ("10x10", "zebra")] {
        let request = Request::new(board(text, leaper));
        let code = plan_code::write(&tour(&request)).unwrap();
        assert!(code.starts_with('x'));
        let restored = tour(&Request { plan: Some(code.clone()), ..request.clone() });
        assert_eq!(plan_code::write(&restored), Some(code.clone()));
        let other = Request { plan: Some(code), ..Request::new(board(text, "3,12")) };
        assert_eq!(solve(&other, 1.0).err().unwrap().field(), Some("plan"));
    }
}

#[test]
fn boards_too_large_for_the_exact_search_are_toured() {
    let requests = [
        ("torus:151x151", "knight"),
        ("klein:150x150-c3:h9", "knight"),
        ("cylinder:3x7001", "knight"),
        ("moebius:7001x3", "knight"),
        ("150x150", "zebra"),
        ("220x220-light", "camel"),
        ("torus:149x149", "camel"),
    ];
    for (text, leaper) in requests {
        assert!(has_tour(&Request::new(board(text, leaper))), "{text}");
    }
}

#[test]
fn statistics_on_a_surface_do_not_depend_on_where_its_seam_is() {
    for (text, leaper) in [
        ("torus:7x9", "knight"),
        ("klein:8x9", "knight"),
        ("moebius:7x13", "knight"),
        ("torus:7x7", "camel"),
        ("klein:9x8", "zebra"),
    ] {
        let board = board(text, leaper);
        let rules = board.rules();
        let links = tour(&Request::new(board.clone())).links(board.frame());
        let statistics = Statistics::of(&links);
        assert!(statistics.crossings > statistics.crosses && statistics.turns > 0, "{text}");
        for symmetry in board.symmetries() {
            let moves = links.moves().map(|leap| rules.move_image(symmetry, leap));
            assert_eq!(
                Statistics::of(&Links::from_moves(rules, board.frame(), moves)),
                statistics,
                "{text}"
            );
        }
    }
}

#[test]
fn an_open_giraffe_tour_of_8x8_is_refuted_on_a_small_budget() {
    let request = Request::open(board("8x8", "giraffe"), None, None);
    assert!(matches!(solve(&request, 0.15).unwrap().conclusion, Conclusion::Proved(_)));
}

#[test]
fn a_leaper_is_read_leniently_or_refused_by_name() {
    for text in ["zebra", " Zebra ", "2,3", "3, 2", "(2,3)", "2x3", "(2,3)-leaper"] {
        assert_eq!(text.parse::<Leaper>().unwrap().to_string(), "zebra");
    }
    assert_eq!("12,11".parse::<Leaper>().unwrap().one(), "an (11,12)-leaper");
    for text in [
        "",
        "horse",
        "2",
        "0,0",
        "1,2+0,1",
        "0,1+1,1+2,2",
        "queen",
        "1,13",
        "-1,2",
        "1,2,3",
        "1.5,2",
        "1,258",
    ] {
        assert_eq!(text.parse::<Leaper>().unwrap_err().field(), Some("leaper"), "{text}");
    }
}

/// Some moves that give each square as many as it still `needs`, chosen at random.
fn random_cover(moves: &[Move], needs: &[Square], random: &mut Random) -> Option<Vec<Move>> {
    let Some(&first) = needs.first() else { return Some(Vec::new()) };
    let mut left = moves.to_vec();
    while let Some(leap) =
        random.pick(left.iter().copied().filter(|leap| leap.ends().contains(&first)))
    {
        left.retain(|&other| other != leap);
        let mut still = needs.to_vec();
        let mut serve =
            |end| still.iter().position(|&own| own == end).map(|index| still.remove(index));
        if leap.ends().into_iter().all(|end| serve(end).is_some())
            && let Some(mut cover) = random_cover(&left, &still, random)
        {
            cover.push(leap);
            return Some(cover);
        }
    }
    None
}

fn cover_for(task: &Task, random: &mut Random) -> Option<Vec<Move>> {
    let squares: Vec<_> = task.board.squares().collect();
    let mut ends = task.ends.clone();
    while !task.closed && ends.len() < 2 {
        ends.push(random.pick(squares.iter().copied().filter(|square| !ends.contains(square)))?);
    }
    let required: Vec<_> = task.moves.iter().map(|leap| leap.downwards()).collect();
    let mut needs: Vec<_> = squares.iter().flat_map(|&square| [square; 2]).collect();
    for served in ends.into_iter().chain(required.iter().flat_map(|leap| leap.ends())) {
        needs.remove(needs.iter().position(|&own| own == served)?);
    }
    let pairs = squares.iter().flat_map(|&from| squares.iter().map(move |&to| Move(from, to)));
    let moves: Vec<_> = pairs
        .filter(|leap| {
            leap.0 < leap.1 && is_move(&task.board, leap.0, leap.1) && !required.contains(leap)
        })
        .collect();
    Some([random_cover(&moves, &needs, random)?, required].concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_rules_agree_with_walking_each_move(seed: u64) {
        let board = random_board(&mut Random::new(seed), 36);
        let rules = board.rules();
        let alternation = board.alternation();
        let mut counts = [0, 0];
        for from in board.squares() {
            counts[alternation.parity(from)] += 1;
            let mut neighbours: Vec<_> = board.neighbours(from).collect();
            neighbours.sort();
            let walked: Vec<_> = board.squares().filter(|&to| is_move(&board, from, to)).collect();
            prop_assert_eq!(&neighbours, &walked);
            for to in neighbours {
                let direction = rules.direction(Move(from, to)).unwrap();
                prop_assert_eq!(rules.direction(Move(to, from)), Some(rules.back(from, direction)));
                let changes = alternation.parity(from) != alternation.parity(to);
                prop_assert!(changes || alternation == Alternation::Nothing);
            }
        }
        prop_assert_eq!(board.parity_counts(alternation), counts);
        prop_assert_eq!(board.to_string().parse::<Board>().unwrap().with_leaper(board.leaper()), board);
    }

    #[test]
    fn verdicts_and_counts_agree_with_brute_force_by_any_rules(seed: u64) {
        let mut random = Random::new(seed);
        let board = random_board(&mut random, 16);
        let moves: u32 = board.squares().map(|square| board.moves_from(square).count_ones()).sum();
        // Brute force takes too long where there are many moves to a square.
        prop_assume!(u64::from(moves) <= 2 * board.size() + 26);
        let task = random_task_on(&mut random, board.clone()).unwrap_or(Task::closed(board));
        let mut request = Request { seed: seed % 3, ..request_for(&task) };
        let directed = brute_force(&task, usize::MAX).len() as u64;
        let directions = if task.ends.is_empty() && task.board.size() > 1 { 2 } else { 1 };
        prop_assert_eq!(counted(&request, Counting::default()), directed / directions, "{:?}", request);
        if random.below(2) == 0 {
            request.cover = cover_for(&task, &mut random).unwrap_or_default();
        }
        let decision = answer(&request);
        match &decision.conclusion {
            Conclusion::Found(tour, _) => {
                prop_assert!(directed > 0, "{:?}", request);
                assert_numbering(tour);
                for applied in 0..=tour.plan().step_count() {
                    let strands = tour.plan().links(applied, task.board.frame()).strands().len().max(1);
                    prop_assert_eq!(strands as u64, tour.plan().strands_after(applied));
                }
            }
            Conclusion::Proved(refutation) => {
                prop_assert_eq!(directed, 0, "{:?}", request);
                ProofTimeline::new(&decision.task, refutation);
            }
            Conclusion::Exhausted => prop_assert_eq!(directed, 0, "{:?}", request),
            Conclusion::Asymmetry(_) | Conclusion::Undecided => prop_assert!(false, "{:?}", request),
        }
    }
}

#[test]
fn classes_on_a_surface_are_counted_as_they_are_listed() {
    for text in ["torus:3x3", "torus:2x5", "cylinder:3x5", "moebius:3x5", "klein:4x3", "klein:2x4"]
    {
        let request = Request::new(board(text, "knight"));
        let classes = Counting::default().classes();
        let mut batch = tours(&request, classes, None).unwrap().finish();
        let mut listed = batch.claims.len();
        while let Some(next) = batch.next {
            batch = tours(&request, classes, Some(next)).unwrap().finish();
            listed += batch.claims.len();
        }
        assert_eq!(counted(&request, classes), listed as u64, "{text}");
    }
}

#[test]
fn pieces_with_straight_moves_have_the_reference_counts() {
    for row in fixture(include_str!("../../../../tests/fixtures/pieces.tsv")) {
        let board = row[1].parse::<Board>().unwrap().with_leaper(row[0].parse().unwrap());
        for (closed, expected) in [(true, row[2]), (false, row[3])] {
            let request = Request { closed: Some(closed), ..Request::new(board.clone()) };
            let total = super::count(&request, Default::default()).unwrap().finish().unwrap();
            assert_eq!(total.to_string(), expected, "{row:?}");
            assert_eq!(has_tour(&request), expected != "0", "{row:?}");
        }
    }
}
