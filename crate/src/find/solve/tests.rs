use super::Solving;
use crate::draw::Timeline;
use crate::find::search::Random;
use crate::model::geometry::{Alternation, Move, Rect, Square, at};
use crate::model::plan::Plan;
use crate::model::request::Request;
use crate::model::task::Start;
use crate::testing::*;
use crate::text::plan_code;
use crate::verify::claim::{Conclusion, Decision};

/// Whether there is a tour. Where there is none, there must be a proof to show.
fn tour_or_proof(request: &Request) -> bool {
    match answer(request).conclusion {
        Conclusion::Found(..) => true,
        Conclusion::Proved(_) => false,
        _ => panic!("neither a tour nor a proof for {request:?}"),
    }
}

fn schwenk(short: i32, long: i32) -> bool {
    short * long % 2 == 0 && ![1, 2, 4].contains(&short) && !(short == 3 && long < 10)
}

fn sizes(longest: i32) -> impl Iterator<Item = (i32, i32, i32, i32)> {
    Rect::new(at(1, 1), longest, longest)
        .squares()
        .map(|Square { row, column }| (row, column, row.min(column), row.max(column)))
}

#[test]
fn every_rectangle_up_to_40_agrees_with_the_theorems() {
    for (rows, columns, short, long) in sizes(40) {
        let board = format!("{rows}x{columns}");
        assert_eq!(tour_or_proof(&closed(&board)), schwenk(short, long), "closed {board}");
        let has_open =
            long == 1 || (short > 2 && ![(3, 3), (3, 5), (3, 6), (4, 4)].contains(&(short, long)));
        assert_eq!(tour_or_proof(&open(&board, None, None)), has_open, "open {board}");
    }
}

/// The rule for starts. `starts.tsv` lists the exceptions, on 3×n up to 3×8 and on 4×4.
fn may_start(rows: i32, columns: i32, start: Square) -> bool {
    match (rows, columns) {
        (4, _) => [0, 3].contains(&start.row),
        (_, 4) => [0, 3].contains(&start.column),
        _ => rows % 2 == 0 || columns % 2 == 0 || Alternation::Colours.parity(start) == 0,
    }
}

#[test]
fn every_start_is_decided() {
    let longer = [(3, 31), (4, 29), (30, 4), (5, 31), (7, 29), (21, 23), (25, 19), (27, 27)];
    let regular =
        sizes(14).filter(|&(.., short, long)| short > 2 && (short > 3 || long > 8) && long > 4);
    for (rows, columns) in regular.map(|size| (size.0, size.1)).chain(longer) {
        for start in Rect::sized(rows, columns).squares() {
            let request = open(format!("{rows}x{columns}"), Some(start), None);
            assert_eq!(tour_or_proof(&request), may_start(rows, columns, start), "{request:?}");
        }
    }
}

/// The squares of the corner colour whose loss leaves a long odd board without a closed tour.
fn is_vital(width: i32, length: i32, hole: Square) -> bool {
    let from_corner =
        at(hole.row.min(width - 1 - hole.row), hole.column.min(length - 1 - hole.column));
    width == 3 && [at(0, 2), at(1, 3)].contains(&from_corner)
}

#[test]
fn an_odd_board_less_one_square_is_decided() {
    for (rows, columns) in [
        (3, 11),
        (3, 13),
        (3, 29),
        (5, 7),
        (5, 9),
        (5, 11),
        (5, 27),
        (7, 7),
        (7, 25),
        (13, 15),
        (17, 19),
        (23, 21),
    ] {
        for hole in Rect::sized(rows, columns)
            .squares()
            .filter(|hole| Alternation::Colours.parity(*hole) == 0)
        {
            let request = closed(format!("{rows}x{columns}-{}", text(hole)));
            assert_eq!(tour_or_proof(&request), !is_vital(rows, columns, hole), "{request:?}");
        }
    }
}

/// Only the distances to the edges, up to a point, and the sides' residues can matter.
#[test]
fn the_longest_boards_are_decided_near_every_edge() {
    let near_edges = |side: i32| {
        (0..side).filter(move |&line| {
            line < 14 || side - line <= 14 || (side / 2..side / 2 + 4).contains(&line)
        })
    };
    let sizes = [
        (3, 999_999),
        (3, 999_997),
        (4, 1_000_000),
        (4, 999_999),
        (4, 999_998),
        (5, 999_999),
        (5, 999_997),
        (7, 999_999),
        (11, 999_997),
        (13, 999_995),
        (15, 999_999),
        (999_999, 999_995),
    ];
    for (rows, columns) in sizes {
        let lines: Vec<_> = near_edges(columns).collect();
        for square in
            near_edges(rows).flat_map(|row| lines.iter().map(move |&column| at(row, column)))
        {
            let request = open(format!("{rows}x{columns}"), Some(square), None);
            assert_eq!(tour_or_proof(&request), may_start(rows, columns, square), "{request:?}");
            if rows != 4 && Alternation::Colours.parity(square) == 0 {
                let request = closed(format!("{rows}x{columns}-{}", text(square)));
                assert_eq!(
                    tour_or_proof(&request),
                    !is_vital(rows, columns, square),
                    "{request:?}"
                );
            }
        }
    }
    for board in [
        "1x1000000",
        "1000000x2",
        "4x999999",
        "ring:1000000x999999:1",
        "ring:999997x999998:2",
        "ring:5x1000000:2",
        "ring:3x99999:1",
    ] {
        assert!(!tour_or_proof(&closed(board)));
    }
    assert!(["1x1000000", "999999x2"].iter().all(|board| !tour_or_proof(&open(board, None, None))));
}

#[test]
fn every_pair_of_ends_on_a_small_board_is_decided() {
    for (rows, columns) in
        [(3, 7), (3, 8), (3, 9), (3, 10), (3, 11), (3, 12), (4, 6), (4, 7), (5, 5), (5, 6), (6, 6)]
    {
        let squares: Vec<_> = Rect::sized(rows, columns).squares().collect();
        for (index, &from) in squares.iter().enumerate() {
            for &to in &squares[..index] {
                has_tour(&open(format!("{rows}x{columns}"), Some(from), Some(to)));
            }
        }
    }
}

#[test]
fn both_ends_fixed_is_decided() {
    let mut random = Random::new(40);
    for (rows, columns) in
        [(3, 40), (3, 39), (4, 40), (5, 40), (5, 39), (6, 6), (6, 300), (7, 301), (60, 61)]
    {
        let frame = Rect::sized(rows, columns);
        for trial in 0..60 {
            // Ends that crowd into a corner are the hard ones.
            let area = if trial % 2 == 0 { frame } else { frame.intersection(Rect::sized(5, 5)) };
            let [from, to] = [0; 2].map(|_| area.square(random.below(area.area() as usize)));
            if from != to {
                has_tour(&open(format!("{rows}x{columns}"), Some(from), Some(to)));
            }
        }
    }
}

#[test]
fn a_tour_starts_ends_and_passes_where_it_is_asked_to() {
    let wanted = Move(at(3, 3), at(5, 4));
    for (from, to) in
        [(Some(at(4, 4)), None), (None, Some(at(2, 5))), (Some(at(7, 0)), Some(at(0, 0)))]
    {
        let tour = tour(&Request { moves: vec![wanted], ..open("8x8", from, to) });
        assert!(
            from.is_none_or(|from| tour.number(from) == Some(1))
                && to.is_none_or(|to| tour.number(to) == Some(64))
        );
        assert!(!tour.is_closed() && tour.links(tour.board().frame()).has(wanted));
    }
    assert_eq!(
        tour(&Request { from: Some(at(8, 4)), ..closed("12x12") }).square(1),
        Some(at(8, 4))
    );
}

#[test]
fn a_cover_may_have_moves_that_no_tour_has() {
    let mut random = Random::new(240);
    let mut tours = 0;
    for _ in 0..6_000 {
        let frame = Rect::sized(3 + random.below(4) as i32, 4 + random.below(3) as i32);
        let Some(task) = random_task(&mut random, frame, 8) else { continue };
        let Some(cover) = crate::find::search::some_cover(&task, &mut random) else { continue };
        let with_cover = Request { cover: cover.moves().collect(), ..request_for(&task) };
        assert_eq!(has_tour(&with_cover), has_tour(&request_for(&task)), "{with_cover:?}");
        tours += usize::from(has_tour(&with_cover));
    }
    assert!(tours > 240, "only {tours} covers were merged");
}

#[test]
fn a_seed_falls_back_on_the_construction() {
    let request = Request { seed: 1, effort: 1e-4, ..closed("400x400") };
    let decision = solve(&request, request.effort).unwrap();
    let Conclusion::Found(tour, method) = decision.conclusion else { panic!("there is a tour") };
    assert!(matches!(tour.plan(), Plan::Tiled(_)));
    assert!(method.outline.starts_with("The search ran out"));
}

#[test]
fn the_search_starts_from_a_given_cover() {
    let blocks = tour(&closed("12x12")).plan().links(0, Rect::sized(12, 12));
    let request = Request { cover: blocks.moves().collect(), ..closed("12x12") };
    let tour = tour(&request);
    assert!(matches!(tour.plan(), Plan::Woven(weave) if *weave.cover() == blocks));
    let damaged = Request { cover: request.cover[1..].to_vec(), ..request };
    assert!(solve(&damaged, 1.0).is_err_and(|error| error.to_string().contains("only one move")));
}

#[test]
fn a_spent_budget_is_undecided_and_the_work_resumes_to_the_same_tour() {
    let request = Request { search: true, ..closed("aztec:30") };
    assert!(matches!(solve(&request, 1e-6).unwrap().conclusion, Conclusion::Undecided));
    let mut solving = Solving::start(&request).unwrap();
    let claim = (1..).find_map(|slice| solving.run_until(slice * 500)).unwrap().unwrap();
    let Conclusion::Found(resumed, _) = claim.check().unwrap().conclusion else { panic!() };
    assert_eq!(resumed.links(Rect::sized(60, 60)), tour(&request).links(Rect::sized(60, 60)));
}

#[test]
fn a_search_past_the_limit_is_refused() {
    for request in [closed("aztec:2000"), Request { search: true, ..closed("2002x2000") }] {
        assert!(solve(&request, 1.0).is_err_and(
            |error| error.code() == "too-large" && error.to_string().contains("4,000,000")
        ));
    }
}

#[test]
fn a_start_map_pauses_even_if_every_tour_is_constructed() {
    let mut job = super::start_map(&closed("49x49")).unwrap();
    assert!(job.run_until(200_000).is_none());
    assert!(job.work().done().is_some_and(|share| share > 0.0 && share < 0.1));
}

#[test]
fn the_start_map_matches_the_reference() {
    for row in fixture(include_str!("../../../../tests/fixtures/starts.tsv")) {
        let map = super::start_map(&closed(row[0])).unwrap().run_until(u64::MAX).unwrap();
        let expected = |mark| if mark == '#' { Start::Possible } else { Start::Impossible };
        assert_eq!(
            map,
            row[1].replace('/', "").chars().map(expected).collect::<Vec<_>>(),
            "{}",
            row[0]
        );
    }
}

#[test]
fn alternatives_are_near_the_request() {
    let labels = |request: Request| {
        let offers = super::alternatives(&request).unwrap().run_until(u64::MAX).unwrap();
        offers.into_iter().map(|offer| offer.label).collect::<Vec<_>>()
    };
    assert_eq!(
        labels(closed("4x8"))[..3],
        ["The longest loop", "An open tour", "A closed tour of 5×8"]
    );
    assert_eq!(
        labels(closed("7x7")),
        [
            "The longest loop",
            "An open tour",
            "A closed tour of 8×7",
            "A closed tour after removing a7"
        ]
    );
    assert_eq!(
        labels(open("7x7", Some(at(5, 0)), None)),
        ["The longest path", "Start on a3 instead", "An open tour with any ends"]
    );
    assert!(labels(closed("ring:9x11:2")).contains(&"A closed tour of ring:9×11:3".to_owned()));
}

#[test]
fn a_searched_tour_comes_back_from_its_code_and_a_damaged_code_is_refused() {
    let searched = |request: Request| Request { search: true, seed: 3, ..request };
    let requests = [
        closed("aztec:7"),
        closed("3x40"),
        closed("ring:12:3"),
        open("7x7", Some(at(3, 3)), None),
        open("1x1", None, None),
    ];
    for request in requests.map(searched) {
        let code = plan_code::write(&tour(&request)).unwrap();
        let restored =
            |plan: String| solve(&Request { plan: Some(plan), seed: 4, ..request.clone() }, 1.0);
        let again = tour(&Request { plan: Some(code.clone()), seed: 4, ..request.clone() });
        assert_eq!(plan_code::write(&again).unwrap(), code);
        // Whatever a changed digit gives is verified, or refused as a bad option. Nothing panics.
        for (place, digit) in
            (0..code.len()).flat_map(|place| ["A", "f", "_", ""].map(|digit| (place, digit)))
        {
            match restored(format!("{}{digit}{}", &code[..place], &code[place + 1..])) {
                Ok(Decision { conclusion: Conclusion::Found(tour, method), .. }) => {
                    assert_numbering(&tour);
                    let timeline = crate::timelines::merges(&tour, &method);
                    (0..=timeline.last_step()).for_each(|step| drop(timeline.moment(step)));
                }
                other => assert_eq!(other.err().map(|error| error.code()), Some("bad-option")),
            }
        }
    }
}

#[test]
fn moves_that_both_close_a_loop_and_overload_a_square_are_impossible() {
    let c8 = at(0, 2);
    let a7 = at(1, 0);
    let moves = vec![Move(c8, a7), Move(c8, at(1, 4))];
    assert!(!tour_or_proof(&Request { moves, ..open("8x8", Some(c8), Some(a7)) }));
}

#[test]
fn a_rectangular_hole_is_never_built_over() {
    for (board, squares) in [("8x8-c3:d4", 60), ("12x14-d4:i8", 138), ("7x7-a1-c3:d4", 44)] {
        assert_eq!(tour(&closed(board)).length(), squares);
    }
    assert!(!tour_or_proof(&closed("1000000x1000000-b2:d4")));
    assert!(
        solve(&closed("1000000x1000000-b2:c3"), 1.0)
            .is_err_and(|error| error.code() == "too-large")
    );
}

fn kind_of_proof(request: &Request) -> Option<&'static str> {
    match answer(request).conclusion {
        Conclusion::Found(..) => None,
        Conclusion::Proved(refutation) => Some(refutation.kind()),
        _ => panic!("neither a tour nor a proof for {request:?}"),
    }
}

#[test]
fn the_simplest_reason_wins() {
    for (board, kind) in [
        ("ring:7x7:2", "separate-parts"),
        ("ring:11x999:2", "separate-parts"),
        ("4x4", "short-loop"),
        ("4x5", "two-classes"),
        ("ring:7x9:2", "two-classes"),
    ] {
        assert_eq!(kind_of_proof(&closed(board)), Some(kind), "{board}");
    }
}
