use super::*;
use crate::draw::draw;
use crate::find::construct::shelves::{Shelf, papers_ends};
use crate::find::crosspatch::Census;
use crate::model::geometry::Move;
use crate::model::request::Request;
use crate::testing::answer;
use crate::verify::claim::Conclusion;
use crate::work::Job;

fn scene_of(plate: &Plate, step: u64, scale: f64) -> Scene {
    let [width, height] =
        [plate.frame.columns(), plate.frame.rows()].map(|side| f64::from(side) * scale);
    draw(&plate.sheet(), plate, &Shot::still(step, Camera { x: 0.0, y: 0.0, scale, width, height }))
}

fn texts(plate: &Plate) -> Vec<String> {
    scene_of(plate, 0, 30.0).layers.into_iter().flat_map(|layer| layer.texts).collect()
}

#[test]
fn every_plate_fits_tikz_and_has_a_picture_and_a_caption_at_each_step() {
    for (name, ..) in PLATES {
        let plate = named(name, "6x1000000").unwrap();
        assert!(plate.frame.area() <= 2_500, "{name} is {:?}", plate.frame);
        for (index, (place, _)) in plate.panels.iter().enumerate() {
            assert_eq!(place.intersection(plate.frame), *place);
            let mut earlier = plate.panels[..index].iter();
            assert!(earlier.all(|(other, _)| other.intersection(*place).area() == 0), "{name}");
        }
        for step in 0..=plate.last_step() {
            assert!(plate.moment(step).caption.text().ends_with('.'), "{name} at {step}");
            for scale in [1.0, 30.0] {
                assert!(!scene_of(&plate, step, scale).layers.is_empty(), "{name} at {step}");
            }
        }
    }
    assert_eq!(named("nothing", "").err().unwrap().field(), Some("mode"));
}

#[test]
fn the_plate_of_base_tours_has_the_tours_that_the_construction_uses() {
    let exhibits = Shelf::Structured.exhibits();
    assert_eq!(exhibits.len(), 18);
    for exhibit in exhibits {
        let frame = exhibit.links.window();
        let tour =
            crate::testing::tour(&Request::new(Board::rectangle(frame.rows(), frame.columns())));
        assert_eq!(tour.links(frame), exhibit.links);
        assert_eq!(exhibit.spare.len(), 10);
    }
}

#[test]
fn the_ends_on_the_plates_are_the_papers() {
    let families =
        [(Shelf::OddElls, "L:{}:3"), (Shelf::EvenElls, "L:{}:3"), (Shelf::SpecialBases, "{}")];
    for (shelf, text) in families {
        for exhibit in shelf.exhibits() {
            let board: Board = text.replace("{}", &exhibit.size()).parse().unwrap();
            let [path] = &exhibit.links.strands()[..] else { panic!("{board} is not one path") };
            assert_eq!(path.squares.len() as u64, board.size());
            let ends = Move(path.squares[0], path.squares[path.squares.len() - 1]);
            // A special base lies in the corner of a larger board, and may be higher than wide.
            let expected = match shelf {
                Shelf::SpecialBases => Move::counted((board.rows(), 1), (2, board.columns() - 1)),
                _ => papers_ends(&board).unwrap(),
            };
            assert_eq!(ends.downwards(), expected.downwards(), "{board}");
        }
    }
}

#[test]
fn the_papers_ends_lead_to_the_papers_construction() {
    for text in ["L:9x12:3", "L:9x13:3", "7:12x9:3", "7:13x9:3", "7x12", "12x7", "3x9"] {
        let board: Board = text.parse().unwrap();
        let Move(from, to) = papers_ends(&board).unwrap();
        let conclusion = answer(&Request::open(board, Some(from), Some(to))).conclusion;
        assert!(
            matches!(conclusion, Conclusion::Found(_, method) if method.name.starts_with("Srichote"))
        );
    }
    for text in ["L:9x12:4", "2x9", "7x12-a1", "diamond:24"] {
        assert_eq!(papers_ends(&text.parse().unwrap()), None);
    }
}

#[test]
fn the_plate_of_the_diamond_letters_six_cuts() {
    let texts = texts(&named("diamond-cuts", "").unwrap());
    let mut letters: Vec<_> = texts.into_iter().filter(|text| text.len() == 1).collect();
    letters.sort();
    assert_eq!(letters.concat(), "ABCDEF");
}

#[test]
fn the_plate_of_lengths_adds_up() {
    let caption = |board| named("lengths", board).unwrap().moment(0).caption.text();
    assert!(caption("6x23").contains("23 = 6 + 8 + 9."));
    assert!(caption("6x1000000").contains("1,000,000 = 166,664×6 + 2×8. It is even"));
    assert!(named("lengths", "6x11").is_err());
    for shortest in [12, 24, 30, 996] {
        let part = |text: &String| match text.strip_suffix(" sixes") {
            Some(count) => 6 * count.parse::<i32>().unwrap(),
            None => text.parse().ok().filter(|&part| part < 10).unwrap_or(0),
        };
        let parts: i32 = texts(&baskoro::lengths(shortest).unwrap()).iter().map(part).sum();
        assert_eq!(parts, (shortest..shortest + 6).sum::<i32>());
    }
}

#[test]
fn the_plate_of_the_infinite_board_is_a_pseudotour_with_odd_vertices() {
    // The pattern repeats every four columns and every row, so one window speaks for the plane.
    let window = Rect::sized(4, 8);
    let edges: Vec<_> = beluhov::endless_edges(window).collect();
    for square in window.squares() {
        assert_eq!(
            edges.iter().flat_map(|edge| edge.squares()).filter(|&end| end == square).count(),
            2
        );
        let degree = edges.iter().filter(|edge| edge.vertices().contains(&square)).count();
        assert_eq!(degree == 1, square.column % 2 == 1);
    }
}

#[test]
fn the_plate_of_classes_has_all_19_and_a_click_enlarges_one() {
    let census = Job::new(async |work| Census::take(Board::rectangle(8, 8), work).await).finish();
    let ranks = Job::new(async |work| census.representatives(work).await).finish().unwrap();
    let plate = classes(&census, &ranks).unwrap();
    assert_eq!(texts(&plate).len(), 19);
    assert!(plate.frame.area() <= 2_500);
    assert!(plate.moment(0).caption.text().starts_with("The 86 crosspatch"));
    assert_eq!(plate.pick(0, [10.0, 1.0]), Some(Pick::Step(2)));
    assert_eq!(plate.pick(2, [10.0, 1.0]), Some(Pick::Step(0)));
    assert!(classes(&census, &[0; 101]).is_err());
}
