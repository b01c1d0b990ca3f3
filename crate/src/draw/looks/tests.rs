use super::inside::{Inside, centre, x_at};
use super::woven::Weaver;
use super::*;
use crate::draw::Camera;
use crate::model::geometry::{Square, at};
use crate::model::request::Request;
use crate::model::statistics::Statistics;
use crate::testing::*;
use crate::verify::tour::Tour;
use std::collections::BTreeMap;

/// The moves that a view of some squares has at hand, and what it makes of them.
fn seen(tour: &Tour, view: Rect) -> (Links, Inside) {
    let [x, y] = centre(view.corner());
    let [width, height] = [view.columns(), view.rows()].map(|side| 10.0 * f64::from(side));
    let scene = Scene::new(Camera { x, y, scale: 10.0, width, height }, tour.board(), None);
    let finished = Finished {
        links: &|window| tour.links(window),
        ends: tour.loose_ends(),
        ink: &|_| Ink::Path,
        progress: None,
    };
    let links = tour.links(scene.window());
    let inside = Inside::of(&scene, &finished);
    (links, inside)
}

fn samples() -> Vec<Tour> {
    let searched = |request| Request { seed: 2, ..request };
    let open = open("21x19", Some(at(8, 8)), None);
    [
        closed("20x22"),
        searched(closed("20x20")),
        closed("ring:20x21:5"),
        open.clone(),
        searched(open),
    ]
    .iter()
    .map(tour)
    .collect()
}

fn views() -> impl Iterator<Item = Rect> {
    [at(-2, -1), at(0, 7), at(6, 5), at(7, 1), at(14, 13), at(9, 9)]
        .into_iter()
        .map(|corner| Rect::new(corner, 5, 4))
}

#[test]
fn at_each_crossing_exactly_one_move_goes_over() {
    for tour in samples() {
        let (links, inside) = seen(&tour, tour.board().frame());
        let weaver = Weaver::new(&inside);
        let mut meetings: BTreeMap<Square, Vec<bool>> = BTreeMap::new();
        for leap in links.moves() {
            for crossing in weaver.crossings(leap) {
                // Moves meet at whole sixtieths of their length.
                let point =
                    leap.0 * 60 + (leap.1 - leap.0) * (crossing.share * 60.0).round() as i32;
                meetings.entry(point).or_default().push(crossing.is_over);
            }
        }
        assert_eq!(meetings.len() as u64, Statistics::of(&links).crossings);
        assert!(
            meetings.values().all(|overs| matches!(overs[..], [one, other] if one != other)),
            "{}",
            tour.board()
        );
    }
}

#[test]
fn along_a_closed_tour_the_crossings_alternate() {
    for tour in samples().iter().filter(|tour| tour.is_closed()) {
        let (links, inside) = seen(tour, tour.board().frame());
        let weaver = Weaver::new(&inside);
        let mut overs = Vec::new();
        for leap in links.strands()[0].moves() {
            let mut crossings = weaver.crossings(leap.downwards());
            if leap != leap.downwards() {
                crossings.reverse();
            }
            overs.extend(crossings.iter().map(|crossing| crossing.is_over));
        }
        assert!(overs.len() > 100 && overs.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_part_of_the_board_has_the_regions_and_the_weave_of_the_whole() {
    let is_inside = |inside: &Inside, [x, y]: [f64; 2]| {
        let passing = inside.segments().filter_map(|segment| x_at(segment, y));
        passing.filter(|&passing| passing < x).count() % 2 == 1
    };
    for tour in samples() {
        let (_, whole) = seen(&tour, tour.board().frame());
        let whole_weaver = Weaver::new(&whole);
        for view in views() {
            let (links, part) = seen(&tour, view);
            for [x, y] in view.squares().map(centre) {
                let point = [x + 0.31, y - 0.23];
                assert_eq!(
                    is_inside(&part, point),
                    is_inside(&whole, point),
                    "{} {point:?}",
                    tour.board()
                );
            }
            let weaver = Weaver::new(&part);
            let overs = |weaver: &Weaver, leap| -> Vec<_> {
                weaver.crossings(leap).iter().map(|crossing| crossing.is_over).collect()
            };
            for leap in
                links.moves().filter(|leap| leap.ends().iter().any(|&end| view.contains(end)))
            {
                assert_eq!(
                    overs(&weaver, leap),
                    overs(&whole_weaver, leap),
                    "{} {leap:?}",
                    tour.board()
                );
            }
        }
    }
}
