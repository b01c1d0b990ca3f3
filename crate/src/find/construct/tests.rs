use super::library::Library;
use super::{catalogue, ell, special, structured};
use crate::find::search::Random;
use crate::model::geometry::{Move, Rect, Rules, at};
use crate::model::plan::Plan;
use crate::model::request::Request;
use crate::testing::*;
use crate::verify::claim::Conclusion;
use crate::verify::tour::Tour;
use proptest::prelude::*;

/// A tour that must come from a construction, not from the search.
fn built(request: &Request) -> Tour {
    let tour = tour(request);
    assert!(matches!(tour.plan(), Plan::Tiled(_)), "{request:?} was searched");
    tour
}

/// Replays the steps on the pieces, and compares every state with what the plan says of it.
fn assert_timeline(tour: &Tour, longest_side: i32) {
    let (plan, frame) = (tour.plan(), tour.board().frame());
    let mut links = crate::model::geometry::Links::empty(Rules::KNIGHT, frame);
    for index in 0..plan.piece_count() {
        let piece = plan.piece(index);
        let bounds = Rect::around(piece.iter().flat_map(|strand| strand.squares.clone())).unwrap();
        assert!(
            bounds.rows().max(bounds.columns()) <= longest_side,
            "{}: {bounds:?}",
            tour.board()
        );
        piece.iter().flat_map(|strand| strand.moves()).for_each(|leap| links.toggle(leap));
    }
    for applied in 0..=plan.step_count() {
        assert_eq!(links, plan.links(applied, frame), "{} after {applied}", tour.board());
        assert_eq!(
            links.strands().len() as u64,
            plan.strands_after(applied),
            "{} after {applied}",
            tour.board()
        );
        if applied < plan.step_count() {
            let step = plan.step(applied);
            assert!(
                step.removed.iter().all(|&leap| links.has(leap))
                    && !step.added.iter().any(|&leap| links.has(leap))
            );
            assert!(plan.chapter(applied).is_none_or(|chapter| chapter.steps.contains(&applied)));
            step.moves().for_each(|leap| links.toggle(leap));
        }
    }
}

#[test]
fn every_even_rectangle_from_6_to_60_has_a_structured_tour() {
    for (rows, columns) in Rect::new(at(6, 6), 55, 55).squares().map(|size| (size.row, size.column))
    {
        if rows * columns % 2 == 0 {
            let tour = built(&closed(format!("{rows}x{columns}")));
            let links = tour.links(tour.board().frame());
            assert!(tour.was_walked() && tour.is_closed());
            assert!(
                structured::corner_moves(rows, columns).iter().all(|&leap| links.has(leap)),
                "{rows}x{columns}"
            );
        }
    }
}

#[test]
fn every_diamond_from_24_to_120_has_a_tour() {
    (24..=120)
        .step_by(4)
        .for_each(|size| assert_numbering(&built(&closed(format!("diamond:{size}")))));
}

#[test]
fn merges_start_from_small_blocks_and_each_removes_a_loop() {
    for board in [
        "12x18",
        "13x20",
        "22x23",
        "6x41",
        "10x11",
        "diamond:24",
        "diamond:44",
        "diamond:52",
        "step:6x6,14x13,8x20",
    ] {
        let tour = built(&closed(board));
        let plan = tour.plan();
        assert_timeline(&tour, 11);
        assert!(
            (0..=plan.step_count())
                .all(|applied| plan.strands_after(applied) == plan.piece_count() - applied)
        );
    }
}

#[test]
fn every_ring_up_to_width_8_agrees_with_the_theorem() {
    for width in 1..=8 {
        for size in Rect::new(at(2 * width + 1, 2 * width + 1), 24, 24).squares() {
            let request = closed(format!("ring:{}x{}:{width}", size.row, size.column));
            if width >= 3 || (size, width) == (at(3, 3), 1) {
                assert!(built(&request).was_walked());
            } else {
                assert!(
                    matches!(answer(&request).conclusion, Conclusion::Proved(_)),
                    "{request:?}"
                );
            }
        }
    }
}

#[test]
fn rings_and_strips_grow_from_small_pieces() {
    for board in [
        "ring:31x40:3",
        "ring:30x30:3",
        "ring:29x33:4",
        "ring:31x37:5",
        "ring:33x30:6",
        "ring:50x57:17",
        "3x42",
        "40x5",
    ] {
        let tour = built(&closed(board));
        assert_timeline(&tour, 20);
        assert_numbering(&tour);
    }
    for (board, start) in [
        ("4x33", at(3, 17)),
        ("41x3", at(20, 0)),
        ("25x27", at(12, 14)),
        ("diamond:48", at(40, 27)),
    ] {
        let tour = built(&open(board, Some(start), None));
        assert_timeline(&tour, 20);
        assert_numbering(&tour);
    }
}

#[test]
fn the_lemmas_on_l_and_7_boards_hold_with_their_exceptions() {
    for lemma in ell::LEMMAS {
        let width = lemma.width();
        for size in Rect::new(at(width + 1, width + 1), 24 - width, 24 - width).squares() {
            let (rows, columns, sum) = (size.row, size.column, size.row + size.column);
            let expected = match lemma {
                ell::Lemma::Closed => true,
                ell::Lemma::OddOpen => (sum % 2 == 1 && sum >= 11) || size == at(5, 4),
                ell::Lemma::EvenOpen => (sum % 2 == 0 && sum >= 12) || size == at(6, 4),
            };
            let seven_ends =
                lemma.ends().map(|ends| crate::model::geometry::Transform::TRANSPOSE.of_move(ends));
            for (board, ends) in [
                (format!("L:{rows}x{columns}:{width}"), lemma.ends()),
                (format!("7:{columns}x{rows}:{width}"), seven_ends),
            ] {
                let request = ends
                    .map_or(closed(&board), |Move(from, to)| open(&board, Some(from), Some(to)));
                assert_eq!(has_tour(&request), expected, "{request:?}");
                if expected {
                    built(&request);
                }
            }
        }
    }
}

#[test]
fn the_special_open_tour_exists_where_the_lemma_says() {
    for (rows, columns) in (3..=24).flat_map(|rows| (rows..=24).map(move |columns| (rows, columns)))
    {
        let expected =
            (rows == 3 && columns >= 7) || (rows >= 5 && (rows % 2 == 1 || columns % 2 == 1));
        for (rows, columns) in [(rows, columns), (columns, rows)] {
            let Move(from, to) = special::ends(rows, columns);
            let request = open(format!("{rows}x{columns}"), Some(from), Some(to));
            assert_eq!(has_tour(&request), expected, "{request:?}");
            if expected {
                built(&request);
            }
        }
    }
}

#[test]
fn the_largest_boards_are_built_and_numbered_from_small_plans() {
    let requests = [
        closed("1000000x1000000"),
        closed("999999x1000000"),
        closed("diamond:1000000"),
        closed("diamond:999996"),
        closed("ring:1000000x999999:3"),
        closed("ring:999998x999999:4"),
        closed("ring:1000000x1000000:250001"),
        closed("ring:1000000x1000000:250000"),
        closed("3x1000000"),
        closed("1000000x5"),
        closed("999999x999999-500001,333333"),
        open("999999x999999", Some(at(499_999, 499_999)), None),
        open("4x1000000", Some(at(3, 777_777)), None),
        open("diamond:1000000", Some(at(700_001, 400_002)), None),
    ];
    let mut random = Random::new(8);
    for request in requests {
        let tour = built(&request);
        assert!(postcard::to_allocvec(tour.plan()).unwrap().len() < 8_000, "{request:?}");
        for _ in 0..500 {
            let number = 1 + random.next() % (tour.length() - 1);
            let [here, next] = [number, number + 1].map(|number| tour.square(number).unwrap());
            assert_eq!(tour.number(here), Some(number), "{request:?}");
            assert!(
                tour.board().contains(here) && tour.links(Rect::of(here)).has(Move(here, next)),
                "{request:?}"
            );

            let index = random.next() % tour.plan().step_count();
            let step = tour.plan().step(index);
            let window = Rect::around(step.squares()).unwrap();
            let [before, after] =
                [index, index + 1].map(|applied| tour.plan().links(applied, window));
            assert!(
                step.removed.iter().all(|&leap| before.has(leap) && !after.has(leap)),
                "{request:?}"
            );
            assert!(
                step.added.iter().all(|&leap| !before.has(leap) && after.has(leap)),
                "{request:?}"
            );
        }
    }
}

#[test]
fn stored_pieces_are_what_their_recipes_ask_for() {
    let library = Library::default();
    for recipe in catalogue::fixed_recipes() {
        let piece = library.expect(&recipe.name);
        assert_eq!(
            (piece.window(), piece.squares().count()),
            (recipe.frame, recipe.frame.area() as usize - usize::from(recipe.name == "ring 3x3"))
        );
        let wanted = recipe.tasks.iter().flat_map(|task| &task.moves);
        assert!(
            wanted
                .filter(|leap| leap.ends().iter().all(|&end| recipe.frame.contains(end)))
                .all(|&leap| piece.has(leap))
        );
    }
}

#[test]
fn the_search_regenerates_the_stored_pieces() {
    let sample = catalogue::fixed_recipes()
        .into_iter()
        .step_by(12)
        .chain(catalogue::ell_recipes(ell::Lemma::OddOpen, 5, 4).into_iter().take(1));
    for recipe in sample {
        assert!(
            Library::default().0.contains(&recipe.entry().unwrap()),
            "{} differs; run `npm run pieces`",
            recipe.name
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn step_boards_have_tours(steps in prop::collection::vec((3..12, 6..40), 1..6)) {
        let steps: Vec<_> = steps.iter().map(|(half, columns)| format!("{}x{columns}", 2 * half)).collect();
        assert_numbering(&built(&closed(format!("step:{}", steps.join(",")))));
    }
}
