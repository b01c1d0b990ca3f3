//! The controls for the piece that moves, and for which sides of the board are joined.

use crate::model::board::Board;
use crate::model::geometry::{Leaper, Rules, Surface, at};
use crate::page::boards::on_surface;
use crate::page::controls::{
    Arrangement, Control, Field, Icon, Purpose, Widget, button, chip, hint, labelled, named_layout,
};
use crate::page::event::{Event, Refit};
use crate::page::view::Context;

/// Each has a label, and its text. The 100 game is played with a pencil on 10×10.
const PIECES: [(&str, &str); 8] = [
    ("Knight", "knight"),
    ("Camel", "camel"),
    ("Zebra", "zebra"),
    ("Giraffe", "giraffe"),
    ("Antelope", "antelope"),
    ("Wazir", "wazir"),
    ("King", "king"),
    ("100 game", "0,3+2,2"),
];
/// A piece that is typed keeps its field, even if it turns out to have a name.
const TYPED: &str = "Other piece";
const ANOTHER_PIECE: &str = "2,5";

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

fn named(text: &str) -> Leaper {
    text.parse().expect("each piece in the list can be read")
}

fn typed(text: &str) -> Event {
    match text.parse() {
        Ok(own) => {
            Event::Several(vec![Event::Fold { title: TYPED, is_open: true }, Event::Piece(own)])
        }
        Err(error) => Event::Refuse(error.to_string()),
    }
}

fn label_of(leaper: Leaper) -> Option<&'static str> {
    PIECES.into_iter().find(|piece| named(piece.1) == leaper).map(|piece| piece.0)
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
        let choose = vec![Event::Fold { title: TYPED, is_open }, Event::Piece(own)];
        button(label, Event::Several(choose)).on(own == leaper).icon(star(own))
    };
    let other = if is_named { named(ANOTHER_PIECE) } else { leaper };
    let tiles = PIECES.map(|(label, text)| tile(label, named(text), false));
    let tiles = tiles.into_iter().chain([tile("Other", other, true)]);
    let mut controls = vec![named_layout("Piece", Arrangement::ThreeTiles, tiles)];
    if !is_named || context.is_open(TYPED) {
        let field = Field::new(Purpose::Entered, leaper.to_string(), "2,5 or 0,1+2,2");
        controls.push(labelled("Leaps", field.control("Leaps", typed)));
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
    let (note, children) = rules_controls(board, context);
    context.folded("Piece and surface", note, children)
}

/// With a few words for what they are set to.
pub fn rules_controls(board: &Board, context: &Context) -> (String, Vec<Control>) {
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
    (note, children)
}
