use super::*;
use crate::find::backtrack::{Recording, Strategy};
use crate::model::geometry::at;
use crate::model::request::Request;
use crate::testing::*;
use crate::timelines::searching::Searching;
use crate::timelines::{self, View};
use crate::verify::claim::Conclusion;
use crate::work::Job;
use std::collections::BTreeSet;
use std::sync::Arc;

const SIDE: f64 = 600.0;

fn shown(request: &Request, view: View) -> (Board, Arc<dyn Timeline>) {
    let Conclusion::Found(tour, method) = answer(request).conclusion else { panic!("no tour") };
    (request.board.clone(), timelines::of_tour(&tour, &method, view).unwrap())
}

fn fitted(board: &Board) -> Camera {
    let scale = SIDE / f64::from(board.rows().max(board.columns()));
    Camera { x: -100.0 / scale, y: 0.0, scale, width: SIDE + 200.0, height: SIDE + 30.0 }
}

fn texts(layers: &[Layer], role: Role) -> Vec<&str> {
    let layers = layers.iter().filter(|layer| layer.role == role);
    layers.flat_map(|layer| &layer.texts).map(String::as_str).collect()
}

#[test]
fn the_magnifier_shows_each_merge_that_is_too_small_and_covers_none() {
    for text in ["diamond:36", "60x60", "1000000"] {
        let (board, merges) = shown(&closed(text), View::Merges);
        for step in (1..=merges.last_step()).step_by(merges.last_step() as usize / 20) {
            let shot = Shot { extras: &[Extra::Magnifier], ..Shot::still(step, fitted(&board)) };
            let scene = draw(&board, &*merges, &shot);
            let lens = scene.lens.unwrap_or_else(|| panic!("{text} has no lens at step {step}"));
            let reach = |[x, y]: Point| (x - lens.centre[0]).hypot(y - lens.centre[1]);
            let ends = lens.layers.iter().filter(|layer| layer.role == Role::End);
            let ends: Vec<_> = ends.flat_map(Layer::centres).collect();
            assert!(ends.len() >= 4 && ends.into_iter().all(|end| reach(end) < lens.radius));
            assert_eq!(texts(&lens.layers, Role::Label), ["A", "B", "C", "D"]);
            assert!(texts(&scene.layers, Role::Label).is_empty());
            let source = shot.camera.centre(merges.detail(step).unwrap().corner());
            assert!(reach(source) > lens.radius);
        }
    }
    let (board, merges) = shown(&closed("12x18"), View::Merges);
    let shot = Shot { extras: &[Extra::Magnifier], ..Shot::still(3, fitted(&board)) };
    assert!(draw(&board, &*merges, &shot).lens.is_none());
}

#[test]
fn wide_boards_label_their_columns_by_number() {
    let labels = |text: &str| {
        let (board, finished) = shown(&closed(text), View::Tour);
        let camera = Camera { x: -2.0, y: 0.0, scale: 50.0, width: 250.0, height: 130.0 };
        let shot = Shot { extras: &[Extra::Coordinates], ..Shot::still(0, camera) };
        texts(&draw(&board, &*finished, &shot).layers, Role::Coordinate).join(" ")
    };
    assert_eq!(labels("6x702"), "5 6 a b c");
    assert_eq!(labels("6x704"), "1 2 1 2 3");
}

#[test]
fn the_key_gives_the_numbers_in_view() {
    let (board, finished) = shown(&closed("1000000"), View::Tour);
    let by_order = |camera| Shot { colouring: Colouring::Order, ..Shot::still(0, camera) };
    let whole = draw(&board, &*finished, &by_order(fitted(&board))).key;
    assert_eq!(whole, Some(ColourKey { first: 1, last: board.size(), is_exact: true }));

    let camera = Camera { x: 700_000.0, y: 300_000.0, scale: 20.0, width: 400.0, height: 300.0 };
    let scene = draw(&board, &*finished, &by_order(camera));
    let numbers: BTreeSet<_> =
        camera.window().squares().filter_map(|square| finished.number(square)).collect();
    let [first, last] = [numbers.first(), numbers.last()].map(|number| *number.unwrap());
    assert_eq!(scene.key, Some(ColourKey { first, last, is_exact: true }));
    let moves = scene.layers.iter().filter(|layer| layer.role == Role::Move);
    assert_eq!(moves.count(), usize::from(ORDER_INKS));
}

#[test]
fn from_afar_only_merged_bands_show_as_stripes() {
    let (board, merges) = shown(&closed("1000000"), View::Merges);
    let colours: Vec<_> = Ink::all().map(|ink| ink.rgb(Theme::Light)).collect();
    let camera = Camera { x: 0.0, width: SIDE, height: SIDE, ..fitted(&board) };
    // Each tile is about twenty pixels across, with an edge of one.
    let colours_in_row = |step, row: usize| {
        let shot = Shot { colours: &colours, ..Shot::still(step, camera) };
        let pixels = draw(&board, &*merges, &shot).pixels.unwrap();
        let row = &pixels.colours[row * pixels.width..][..pixels.width];
        let tiles = row.chunk_by(|one, other| one == other).filter(|run| run.len() > 5);
        tiles.map(|run| run[0]).collect::<BTreeSet<_>>().len()
    };
    // One band has only two of the colours that the blocks have.
    for row in [35, 200, 420] {
        assert!(colours_in_row(0, row) > 2, "row {row}");
        assert_eq!(colours_in_row(merges.last_step() - 200_000, row), 1, "row {row}");
    }
}

/// A numbering that need not be a tour.
struct Numbered([[u64; 3]; 2]);

impl Timeline for Numbered {
    fn last_step(&self) -> u64 {
        0
    }

    fn moment(&self, _: u64) -> Moment {
        Moment::default()
    }

    fn draw(&self, _: &Shot, _: &mut Scene) {}

    fn shows_finished_tour(&self) -> bool {
        true
    }

    fn number(&self, square: Square) -> Option<u64> {
        Some(self.0[square.row as usize][square.column as usize])
    }
}

#[test]
fn sums_show_only_where_all_the_lines_agree() {
    let board = Board::rectangle(2, 3);
    let sums = |numbers| {
        let shot = Shot { extras: &[Extra::Coordinates], ..Shot::still(0, fitted(&board)) };
        texts(&draw(&board, &Numbered(numbers), &shot).layers, Role::Sum).join(" ")
    };
    assert_eq!(sums([[1, 2, 3], [6, 5, 4]]), "7 7 7");
    assert_eq!(sums([[1, 2, 7], [3, 4, 3]]), "10 10");
    assert_eq!(sums([[1, 2, 3], [4, 5, 6]]), "");
}

#[test]
fn numbers_keep_to_their_squares_and_clear_of_the_centres() {
    for (text, corner) in [("8x8", at(0, 0)), ("1000000", at(900_000, 5))] {
        let (board, finished) = shown(&closed(text), View::Tour);
        let [x, y] = [corner.column, corner.row].map(f64::from);
        let camera = Camera { x, y, scale: 80.0, width: 400.0, height: 400.0 };
        let shot = Shot { extras: &[Extra::Numbers], ..Shot::still(0, camera) };
        let scene = draw(&board, &*finished, &shot);
        let numbers = scene.layers.iter().find(|layer| layer.role == Role::Number).unwrap();
        assert!(numbers.centres().all(|[_, y]| y.rem_euclid(80.0) + numbers.size / 2.0 <= 40.0));
        assert!(scene.layers.iter().all(|layer| layer.form != Form::Disc));
    }
}

#[test]
fn the_knight_covers_no_part_of_a_number() {
    let (board, walk) = shown(&closed("6x6"), View::Walk);
    let recording =
        Job::new(async |work| Recording::make(Strategy::new(board.clone()), work).await);
    let search = Searching::new(recording.finish().unwrap()).unwrap();
    // After 12 moves, the knight stands on the thirteenth square.
    let shot = Shot { extras: &[Extra::Numbers], ..Shot::still(12, fitted(&board)) };
    for timeline in [&*walk, &search] {
        let scene = draw(&board, timeline, &shot);
        let numbers = texts(&scene.layers, Role::Number);
        assert!(numbers.contains(&"12") && !numbers.contains(&"13"), "{numbers:?}");
    }
}
