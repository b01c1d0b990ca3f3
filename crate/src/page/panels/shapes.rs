//! The group Board: a tile for each shape, and sliders for its sizes.

use crate::model::board::ring::Ring;
use crate::model::board::{Board, Shape};
use crate::model::geometry::{Surface, at};
use crate::page::boards::reshaped;
use crate::page::controls::{
    Arrangement, Control, Icon, Slider, Widget, button, chip, controls, layout, named_layout, row,
};
use crate::page::event::{Event, Refit};
use crate::page::view::Context;
use std::rc::Rc;

const LONGEST_SLIDER: i32 = 60;
/// A step board with more steps than this is edited as text.
const MOST_STEPS: usize = 8;
const RARE_SHAPES: &str = "Rare shapes";

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Rectangle(Surface),
    Ring,
    Diamond,
    Steps,
    Ell,
    Seven,
    Aztec,
}

/// Each has a label, an outline and an example. The first four are the common ones.
const TILES: [(Family, &str, &str, &str); 7] = [
    (Family::Rectangle(Surface::Flat), "Rectangle", "M2 5h20v14H2z", "12x18"),
    (Family::Ring, "Ring", "M2 4h20v16H2zM7 9h10v6H7z", "ring:15x21:3"),
    (Family::Diamond, "Diamond", "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z", "diamond:24"),
    (Family::Steps, "Steps", "M3 3h6v6h6v6h6v6H3z", "step:6x6,6x12,8x20"),
    (Family::Ell, "L shape", "M4 3h6v12h10v6H4z", "L:13x16:4"),
    (Family::Seven, "7 shape", "M4 3h16v18h-6V9H4z", "7:13x16:4"),
    (Family::Aztec, "Aztec", "M10 2h4v4h4v4h4v4h-4v4h-4v4h-4v-4H6v-4H2v-4h4V6h4z", "aztec:6"),
];
const COMMON_TILES: usize = 4;

/// A board as one of a family.
#[derive(Clone)]
struct Sized {
    board: Rc<Board>,
    family: Family,
    /// The numbers in its text, in order.
    numbers: Vec<i32>,
}

impl Sized {
    /// A drawing is of no family.
    fn of(board: &Board) -> Option<Self> {
        let centred = Ring::of(board).map(|Ring { rows, columns, width, .. }| Shape::Ring {
            rows,
            columns,
            width,
        });
        let (family, numbers) = match *centred.as_ref().unwrap_or(board.shape()) {
            Shape::Rectangle { rows, columns } => {
                (Family::Rectangle(Surface::Flat), vec![rows, columns])
            }
            Shape::Wrapped { rows, columns, surface } => {
                (Family::Rectangle(surface), vec![rows, columns])
            }
            Shape::Ring { rows, columns, width } => (Family::Ring, vec![rows, columns, width]),
            Shape::Ell { rows, columns, width } => (Family::Ell, vec![rows, columns, width]),
            Shape::Seven { rows, columns, width } => (Family::Seven, vec![rows, columns, width]),
            Shape::Steps(ref steps) => {
                (Family::Steps, steps.iter().flat_map(|&step| <[i32; 2]>::from(step)).collect())
            }
            Shape::Diamond { size } => (Family::Diamond, vec![size]),
            Shape::Aztec { order } => (Family::Aztec, vec![order]),
            Shape::Drawn(_) => return None,
        };
        Some(Self { board: Rc::new(board.clone()), family, numbers })
    }

    fn is_of(&self, family: Family) -> bool {
        std::mem::discriminant(&self.family) == std::mem::discriminant(&family)
    }

    /// It goes through text, so that a size that is wrong gets the message that typing it would.
    fn text_with(&self, numbers: &[i32]) -> String {
        let sides = |pair: &[i32]| format!("{}x{}", pair[0], pair[1]);
        match self.family {
            Family::Rectangle(Surface::Flat) => sides(numbers),
            Family::Rectangle(surface) => format!("{}:{}", surface.keyword(), sides(numbers)),
            Family::Ring => format!("ring:{}:{}", sides(numbers), numbers[2]),
            Family::Ell => format!("L:{}:{}", sides(numbers), numbers[2]),
            Family::Seven => format!("7:{}:{}", sides(numbers), numbers[2]),
            Family::Steps => {
                format!("step:{}", numbers.chunks(2).map(sides).collect::<Vec<_>>().join(","))
            }
            Family::Diamond => format!("diamond:{}", numbers[0]),
            Family::Aztec => format!("aztec:{}", numbers[0]),
        }
    }

    fn resized(&self, numbers: &[i32]) -> Event {
        let text = self.text_with(numbers);
        let kept = text.parse().ok().map(|whole: Board| {
            match Ring::of(&self.board).zip(Ring::of(&whole)) {
                // A hole that was moved stays there, until another width puts it back in the middle.
                Some((old, new)) if old.width == new.width => {
                    Ring { rims: old.rims, ..new }.board()
                }
                Some(_) => whole,
                None => reshaped(&self.board, whole.shape().clone()),
            }
        });
        Event::Board(kept.map_or(text, |board| board.to_string()).into(), Refit::ByName)
    }

    fn dimensions(&self) -> Vec<(String, Slider)> {
        let numbers = &self.numbers;
        let slider = |label: &str, index: usize, least, most| {
            (label.into(), Slider::new(numbers[index], least, most))
        };
        let sides = |least| {
            vec![
                slider("Rows", 0, least, LONGEST_SLIDER),
                slider("Columns", 1, least, LONGEST_SLIDER),
            ]
        };
        let strided = |(label, slider), stride| (label, Slider { stride, ..slider });
        let shorter = || numbers[0].min(numbers[1]);
        match self.family {
            Family::Rectangle(_) => sides(1),
            Family::Ring => {
                let widest = (shorter().min(LONGEST_SLIDER) - 1) / 2;
                [sides(2 * numbers[2] + 1), vec![slider("Rim", 2, 1, widest)]].concat()
            }
            Family::Ell | Family::Seven => {
                [sides(numbers[2] + 1), vec![slider("Arms", 2, 1, shorter().min(21) - 1)]].concat()
            }
            Family::Diamond => vec![strided(slider("Size", 0, 24, 120), 4)],
            Family::Aztec => vec![slider("Order", 0, 1, 40)],
            Family::Steps => (0..MOST_STEPS.min(numbers.len() / 2))
                .flat_map(|step| {
                    let height =
                        strided(slider(&format!("Height {}", step + 1), 2 * step, 2, 24), 2);
                    [
                        height,
                        slider(&format!("Length {}", step + 1), 2 * step + 1, 1, LONGEST_SLIDER),
                    ]
                })
                .collect(),
        }
    }

    fn controls(&self) -> Vec<Control> {
        let slider = |(index, (label, slider)): (usize, (String, Slider))| {
            let sized = self.clone();
            slider.control(&label, move |value| {
                let mut numbers = sized.numbers.clone();
                numbers[index] = value;
                sized.resized(&numbers)
            })
        };
        let mut controls: Vec<_> = self.dimensions().into_iter().enumerate().map(slider).collect();
        controls.extend(Ring::of(&self.board).filter(|ring| ring.width > 1).map(hole_sliders));
        controls.extend((self.family == Family::Steps).then(|| self.step_buttons()));
        controls
    }

    fn step_buttons(&self) -> Control {
        let numbers = &self.numbers;
        let longer = || [&numbers[..], &[6, numbers[numbers.len() - 1] + 6]].concat();
        row(controls![
            (numbers.len() < 2 * MOST_STEPS)
                .then(|| button("Add a step", self.resized(&longer())).icon(Icon::Plus)),
            (numbers.len() > 2).then(|| button(
                "Remove",
                self.resized(&numbers[..numbers.len() - 2])
            )
            .icon(Icon::Minus)),
        ])
    }
}

/// Slides a ring's hole about, by the thickness of the rim above it and to its left.
fn hole_sliders(ring: Ring) -> Control {
    let moved =
        move |rims| Event::Board(Ring { rims, ..ring }.board().to_string().into(), Refit::ByName);
    let slider = |rim| Slider::new(rim, 1, 2 * ring.width - 1);
    let sliders = [
        slider(ring.rims.row).control("Above", move |above| moved(at(above, ring.rims.column))),
        slider(ring.rims.column).control("Left", move |left| moved(at(ring.rims.row, left))),
    ];
    named_layout("Move the hole", Arrangement::Details, sliders)
}

/// The tiles for a shape of one's own, and the controls of the one that is in use.
pub struct Drawing {
    pub tile: Control,
    pub rare_tiles: Vec<Control>,
    pub tools: Option<Vec<Control>>,
}

pub fn shape_group(board: &Board, drawing: Option<Drawing>, context: &Context) -> Control {
    let (draw, own_tiles, tools) =
        drawing.map(|own| (Some(own.tile), own.rare_tiles, own.tools)).unwrap_or_default();
    let is_on =
        |tile: &Control| matches!(&tile.widget, Widget::Button(own) if own.is_on == Some(true));
    let sized = Sized::of(board).filter(|_| tools.is_none());
    let is_of = |family| sized.as_ref().is_some_and(|own| own.is_of(family));
    let (common, rare) = TILES.split_at(COMMON_TILES);
    let shows_rare = context.is_open(RARE_SHAPES)
        || rare.iter().any(|tile| is_of(tile.0))
        || own_tiles.iter().any(is_on);
    let tile = |&(family, label, outline, example): &(Family, &str, &str, &str)| {
        let choose = vec![
            Event::Fold { title: RARE_SHAPES, is_open: shows_rare },
            Event::Board(example.into(), Refit::Afresh),
        ];
        button(label, Event::Several(choose)).on(is_of(family)).icon(Icon::Drawn(outline.into()))
    };
    let mut tiles: Vec<_> = common.iter().map(tile).chain(draw).collect();
    // The first rare shape takes the place of More, and so its focus.
    match shows_rare {
        true => tiles.extend(rare.iter().map(tile).chain(own_tiles)),
        false => tiles.push(
            chip("More", false, Event::Fold { title: RARE_SHAPES, is_open: true }).icon(Icon::More),
        ),
    }
    let mut children =
        vec![layout(if shows_rare { Arrangement::Tiles } else { Arrangement::ThreeTiles }, tiles)];
    children.extend(tools.or_else(|| sized.map(|own| own.controls())).unwrap_or_default());
    context.group("Board", children)
}
