//! Plates: several small pictures on one sheet, as a paper prints them.
//!
//! A plate is a timeline like any other, so it is embedded and exported in the same ways. Step 0 is
//! the whole sheet, and step k is its k-th panel alone, with that panel's caption.

mod baskoro;
mod beluhov;
mod diagram;
mod pieces;
mod srichote;

pub use beluhov::classes;

use crate::draw::{Camera, Caption, Extra, Ink, Moment, Pick, Role, Scene, Shot, Timeline};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, at};
use crate::words::{listed, quoted};

type Make = fn(&str) -> Result<Plate>;

/// Each plate's name and title. It is made from board text, which most of them have no use for.
pub const PLATES: &[(&str, &str, Make)] = &[
    ("merge", "A merge", |_| baskoro::merge()),
    ("lengths", "Cutting a length", |board| baskoro::lengths(board.parse::<Board>()?.columns())),
    ("base-tours", "The 18 base tours", |_| Ok(baskoro::base_tours())),
    ("diamond-cuts", "The diamond’s six cuts", |_| baskoro::diamond_cuts()),
    ("closed-ells", "L-boards of width 4", |_| Ok(srichote::closed_ells())),
    ("odd-ells", "L-boards of width 3, odd", |_| Ok(srichote::odd_ells())),
    ("even-ells", "L-boards of width 3, even", |_| Ok(srichote::even_ells())),
    ("arm-blocks", "Blocks for the arms", |_| Ok(srichote::arm_blocks())),
    ("special-bases", "Special open tours", |_| Ok(srichote::special_bases())),
    ("special-blocks", "Blocks for the special tour", |_| Ok(srichote::special_blocks())),
    ("ring-cases", "The five kinds of ring", |_| srichote::ring_cases()),
    ("cross", "A cross and a crossing", |_| Ok(beluhov::cross())),
    ("notation", "Beluhov’s notation", |_| Ok(beluhov::notation())),
    ("infinite", "The infinite board", |_| Ok(beluhov::infinite())),
    ("even-loops", "An even number of loops", |_| beluhov::even_loops()),
];

pub fn named(name: &str, board: &str) -> Result<Plate> {
    listed_as(name)?.2(board)
}

/// The plate's row of [`PLATES`].
pub fn listed_as(name: &str) -> Result<(&'static str, &'static str, Make)> {
    PLATES.iter().copied().find(|plate| plate.0 == name).ok_or_else(|| {
        let names = listed(&PLATES.iter().map(|plate| plate.0).collect::<Vec<_>>());
        Error::bad_option(
            "mode",
            format!("There is no plate {}. The plates are {names}.", quoted(name)),
        )
    })
}

/// One picture of a plate: the first step of a timeline, on a board of its own.
struct Panel {
    board: Board,
    has_squares: bool,
    picture: Box<dyn Timeline>,
    /// A few words to stand under it.
    label: String,
    caption: Caption,
}

impl Panel {
    fn new(board: Board, picture: impl Timeline + 'static, label: &str, caption: &str) -> Self {
        Self {
            board,
            has_squares: true,
            picture: Box::new(picture),
            label: label.into(),
            caption: Caption::plain(caption),
        }
    }

    /// `camera` counts from the panel's own corner.
    fn draw(&self, shot: &Shot, camera: Camera, sheet: &mut Scene) {
        let mut scene = Scene::new(camera, &self.board, None);
        let extras = if shot.shows(Extra::NoSquares) { &[Extra::NoSquares][..] } else { &[] };
        let shot = Shot { step: 0, phase: 1.0, camera, density: None, extras, ..*shot };
        if camera.is_far() {
            scene.layer(Role::Square, Ink::DarkSquare).cover(self.board.frame());
        } else if scene.window().area() > 0 {
            if self.has_squares {
                crate::draw::board::draw(&self.board, &shot, &mut scene);
            }
            self.picture.draw(&shot, &mut scene);
        }
        sheet.layers.append(&mut scene.layers);
    }
}

pub struct Plate {
    /// Each with its place on the sheet.
    panels: Vec<(Rect, Panel)>,
    frame: Rect,
    /// The rows that are left under each panel for its label.
    label_rows: i32,
    caption: Caption,
}

impl Plate {
    /// Sets the panels in centred lines of at most `width` squares.
    fn new(panels: Vec<Panel>, width: i32, caption: Caption) -> Self {
        const GAP: i32 = 1;
        /// On a wider sheet one row would be too low for a line of text.
        const WIDEST_WITH_LOW_LABELS: i32 = 28;
        let label_rows = if width > WIDEST_WITH_LOW_LABELS { 2 } else { 1 };
        let mut lines: Vec<(Rect, Vec<Panel>)> = Vec::new();
        for panel in panels {
            let size = panel.board.frame();
            match lines.last_mut() {
                Some((line, members)) if line.right + GAP + size.columns() <= width => {
                    *line = line.union(size.shifted(at(0, line.right + GAP)));
                    members.push(panel);
                }
                _ => lines.push((size, vec![panel])),
            }
        }
        let columns = lines.iter().map(|line| line.0.columns()).max().unwrap_or(1);
        let mut placed = Vec::new();
        let mut bottom = 0;
        for (line, members) in lines {
            bottom += line.rows();
            let mut left = (columns - line.columns()) / 2;
            for panel in members {
                let size = panel.board.frame();
                placed.push((size.shifted(at(bottom - size.rows(), left)), panel));
                left += size.columns() + GAP;
            }
            bottom += label_rows;
        }
        Self { panels: placed, frame: Rect::sized(bottom, columns), label_rows, caption }
    }

    /// The sheet, as the board that a timeline goes with.
    pub fn sheet(&self) -> Board {
        Board::rectangle(self.frame.rows(), self.frame.columns())
    }

    /// The panel that a step shows alone.
    fn alone(&self, step: u64) -> Option<&Panel> {
        Some(&self.panels.get((step as usize).checked_sub(1)?)?.1)
    }

    fn draw_labels(&self, scene: &mut Scene) {
        /// In ems.
        const LETTER_WIDTH: f32 = 0.56;
        const SIZES: (f32, f32) = (6.0, 16.0);
        let (camera, scale) = (scene.camera, scene.scale());
        let room = self.label_rows as f32 * scale;
        let fitting = self.panels.iter().map(|(place, panel)| {
            let width = (place.columns() as f32 + 0.7) * scale;
            width / (LETTER_WIDTH * panel.label.chars().count() as f32)
        });
        let size = fitting.fold(0.62 * room, f32::min).min(SIZES.1);
        if size < SIZES.0 {
            return;
        }
        let labels = scene.layer(Role::Coordinate, Ink::Muted);
        labels.size = size;
        for (place, panel) in &self.panels {
            let [left, bottom] = camera.corner(at(place.bottom, place.left));
            let middle = left + place.columns() as f32 * scale / 2.0;
            labels.text([middle, bottom + (0.45 * room).min(1.1 * size)], panel.label.clone());
        }
    }
}

impl Timeline for Plate {
    fn last_step(&self) -> u64 {
        if self.panels.len() > 1 { self.panels.len() as u64 } else { 0 }
    }

    fn result_step(&self) -> u64 {
        0
    }

    fn is_sheet(&self) -> bool {
        true
    }

    fn moment(&self, step: u64) -> Moment {
        let caption = self.alone(step).map_or(&self.caption, |panel| &panel.caption);
        Moment { caption: caption.clone(), ..Moment::default() }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        if let Some(panel) = self.alone(shot.step) {
            scene.start_inset(&panel.board);
            return panel.draw(shot, scene.camera, scene);
        }
        self.draw_labels(scene);
        let camera = scene.camera;
        for (place, panel) in &self.panels {
            let (x, y) = (camera.x - f64::from(place.left), camera.y - f64::from(place.top));
            panel.draw(shot, Camera { x, y, ..camera }, scene);
        }
    }

    /// A click enlarges a panel, and another goes back to the sheet.
    fn pick(&self, step: u64, [x, y]: [f64; 2]) -> Option<Pick> {
        let square: Square = at(y.floor() as i32, x.floor() as i32);
        let target = match step {
            0 => self.panels.iter().position(|(place, _)| place.contains(square))? + 1,
            _ => 0,
        };
        (self.last_step() > 0).then_some(Pick::Step(target as u64))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
