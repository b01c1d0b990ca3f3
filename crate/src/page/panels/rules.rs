//! The controls for the piece that moves, and for which sides of the board are joined.

use crate::model::board::Board;
use crate::model::geometry::{Leaper, Rules, Surface, at};
use crate::page::boards::on_surface;
use crate::page::controls::{
    Arrangement, Control, Icon, Slider, Widget, button, chip, hint, named_layout,
};
use crate::page::event::{Event, Refit};
use crate::page::view::Context;

const PIECES: [&str; 5] = ["Knight", "Camel", "Zebra", "Giraffe", "Antelope"];
/// A piece that is chosen by its numbers keeps its sliders, even as they pass a named one.
const NUMBERED: &str = "Other piece";
const ANOTHER_PIECE: [i32; 2] = [2, 5];
const LONGEST_LEAP: i32 = 12;

const SIDES: &str = "M4 4h16v16H4z";
const LEFT: &str = "M1.5 13.5L4 10l2.5 3.5";
const RIGHT: &str = "M17.5 13.5L20 10l2.5 3.5";
const RIGHT_REVERSED: &str = "M17.5 10.5L20 14l2.5-3.5";
const TOP_AND_BOTTOM: &str = "M10.5 1.5L14 4l-3.5 2.5M10.5 17.5L14 20l-3.5 2.5";

/// Each icon is the board, with like arrows on the sides that are joined.
const SURFACES: [(Surface, &str, &[&str]); 5] = [
    (Surface::Flat, "Flat", &[SIDES]),
    (Surface::Cylinder, "Cylinder", &[SIDES, LEFT, RIGHT]),
    (Surface::Torus, "Torus", &[SIDES, LEFT, RIGHT, TOP_AND_BOTTOM]),
    (Surface::Moebius, "Möbius strip", &[SIDES, LEFT, RIGHT_REVERSED]),
    (Surface::Klein, "Klein bottle", &[SIDES, LEFT, RIGHT_REVERSED, TOP_AND_BOTTOM]),
];

fn named(label: &str) -> Leaper {
    label.to_lowercase().parse().expect("each piece in the list has a name")
}

fn with_lengths([short, long]: [i32; 2]) -> Result<Leaper, crate::error::Error> {
    format!("{short},{long}").parse()
}

fn piece_event(lengths: [i32; 2]) -> Event {
    with_lengths(lengths).map_or_else(|error| Event::Refuse(error.to_string()), Event::Piece)
}

fn label_of(leaper: Leaper) -> Option<&'static str> {
    PIECES.into_iter().find(|label| named(label) == leaper)
}

fn piece_name(leaper: Leaper) -> String {
    label_of(leaper).map_or_else(|| format!("Leaper {leaper}"), Into::into)
}

fn leaps_of(leaper: Leaper) -> Vec<(i32, i32)> {
    Rules::flat(leaper).neighbours(at(0, 0)).map(|to| (to.row, to.column)).collect()
}

/// The moves as a star.
fn star(leaper: Leaper) -> Icon {
    let scale = 11.0 / f64::from(leaper.reach());
    let ray = |(down, right): (i32, i32)| {
        format!("M12 12l{:.2} {:.2}", f64::from(right) * scale, f64::from(down) * scale)
    };
    Icon::Drawn(leaps_of(leaper).into_iter().map(ray).collect())
}

fn piece_controls(leaper: Leaper, context: &Context) -> Vec<Control> {
    let is_named = label_of(leaper).is_some();
    let tile = |label: &str, own: Leaper, is_open: bool| {
        let choose = vec![Event::Fold { title: NUMBERED, is_open }, Event::Piece(own)];
        button(label, Event::Several(choose)).on(own == leaper).icon(star(own))
    };
    let other = if is_named { with_lengths(ANOTHER_PIECE).unwrap_or(leaper) } else { leaper };
    let tiles = PIECES.map(|label| tile(label, named(label), false));
    let tiles = tiles.into_iter().chain([tile("Other", other, true)]);
    let mut controls = vec![named_layout("Piece", Arrangement::ThreeTiles, tiles)];
    if !is_named || context.is_open(NUMBERED) {
        let [short, long] = leaper.lengths();
        let keeping_sliders = |lengths| {
            Event::Several(vec![
                Event::Fold { title: NUMBERED, is_open: true },
                piece_event(lengths),
            ])
        };
        controls.extend([
            Slider::new(short, 1, LONGEST_LEAP - 1)
                .control("Short", move |own| keeping_sliders([own, long.max(own + 1)])),
            Slider::new(long, 2, LONGEST_LEAP)
                .control("Long", move |own| keeping_sliders([short.min(own - 1), own])),
        ]);
    }
    let colour =
        if Rules::flat(leaper).keeps_colour() { " It never leaves its colour." } else { "" };
    controls.push(Control::new(leaper.rule() + colour, Widget::Leaps { leaps: leaps_of(leaper) }));
    controls
}

/// For a view whose board may not be known.
pub fn piece_group(leaper: Leaper, context: &Context) -> Control {
    context.folded("Piece", piece_name(leaper), piece_controls(leaper, context))
}

pub fn rules_group(board: &Board, context: &Context) -> Control {
    let shared = std::rc::Rc::new(board.clone());
    let tile = |&(surface, label, paths): &(Surface, &str, &[&str])| {
        let tile = chip(label, surface == board.rules().surface, Event::Nothing)
            .icon(Icon::Drawn(paths.concat()));
        let board = shared.clone();
        tile.acting(move |_| match on_surface(&board, surface) {
            _ if surface == board.rules().surface => Event::Nothing,
            Ok(board) => Event::Board(board.to_string().into(), Refit::ByName),
            Err(error) => Event::Refuse(error.to_string()),
        })
    };
    let mut note = piece_name(board.leaper());
    let mut children = piece_controls(board.leaper(), context);
    children.push(named_layout("Surface", Arrangement::ThreeTiles, SURFACES.iter().map(tile)));
    if let Some((_, label, _)) = SURFACES[1..].iter().find(|own| own.0 == board.rules().surface) {
        note = format!("{note}, {label}");
        children.push(hint(
            "Sides with the same arrows are joined, arrow to arrow. A move may leave by one and come in by the other.",
        ));
    }
    context.folded("Piece and surface", note, children)
}
