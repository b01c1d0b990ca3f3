//! An atlas of verdicts as a grid. Step 0 is all of it, and each later step picks out one reason.

use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::find::solve::atlas::{Atlas, EXHAUSTED, FOUND, Question, UNDECIDED};
use crate::model::board::{Board, Shape};
use crate::model::geometry::{Rect, Square, at};
use crate::words::{counted, grouped};

/// A verdict, its sign and colour in the grid, its name in the key, and what it means.
struct Reason(&'static str, &'static str, Ink, &'static str, &'static str);

/// The last stands for any verdict that is not listed.
#[rustfmt::skip]
const REASONS: [Reason; 14] = [
    Reason(FOUND, "✓", Ink::Good, "yes", "One was found."),
    Reason("colours", "C", Ink::Loop(1), "colours", "Moves alternate between light and dark, and there are too many squares of one colour."),
    Reason("too-few-moves", "M", Ink::Loop(0), "too few moves", "Some square is left with too few moves."),
    Reason("separate-parts", "P", Ink::Loop(4), "separate parts", "The board falls into parts that no possible move joins."),
    Reason("two-classes", "T", Ink::Loop(5), "outer and inner", "The outer squares use up all the moves of the inner ones, and what is left is no tour."),
    Reason("short-loop", "L", Ink::Loop(3), "short loop", "Forced moves close a loop that misses some squares."),
    Reason("overload", "O", Ink::Bad, "too many moves", "Forced moves give some square too many."),
    Reason("cases", "F", Ink::Bad, "forced, by cases", "Whichever way a choice is made, the forced moves fail."),
    Reason("bridges", "B", Ink::Loop(5), "bridges", "A tour would have to cross between more parts than its two ends allow."),
    Reason("shortage", "S", Ink::Loop(4), "shortage", "Some squares need more moves than their neighbours can give."),
    Reason("cut", "K", Ink::Muted, "bottleneck", "Taking a few squares away leaves more parts than a tour could join through them."),
    Reason(EXHAUSTED, "X", Ink::Muted, "exhausted", "A search tried every possibility. It leaves no proof to check."),
    Reason(UNDECIDED, "?", Ink::DarkSquare, "undecided", "The search ran out of budget, so nothing is claimed."),
    Reason("", "N", Ink::Path, "no", "The checker has confirmed a proof of some other kind."),
];

fn reason_of(verdict: &str) -> usize {
    REASONS.iter().position(|reason| reason.0 == verdict).unwrap_or(REASONS.len() - 1)
}

/// The frame's first row and column hold the sizes, and the rest a cell for each board.
pub struct Grid {
    atlas: Atlas,
    /// For each verdict, its place in [`REASONS`].
    reasons: Vec<usize>,
    /// The reasons that occur.
    key: Vec<usize>,
}

impl Grid {
    pub fn new(atlas: Atlas) -> Self {
        let reasons: Vec<_> = atlas.verdicts.iter().map(|verdict| reason_of(verdict)).collect();
        let key = (0..REASONS.len()).filter(|reason| reasons.contains(reason)).collect();
        Self { atlas, reasons, key }
    }

    pub fn sheet(&self) -> Board {
        let last = self.cell(at(self.atlas.largest.rows(), self.atlas.largest.columns()));
        Board::rectangle(last.row + 1, last.column + 1)
    }

    fn cell(&self, size: Square) -> Square {
        size - self.atlas.sizes[0] + at(1, 1)
    }

    pub fn size_in(&self, cell: Square) -> Option<Square> {
        self.atlas.sizes.iter().copied().find(|&size| self.cell(size) == cell)
    }

    fn count(&self, reason: usize) -> usize {
        self.reasons.iter().filter(|&&own| own == reason).count()
    }

    fn picked_out(&self, step: u64) -> Option<usize> {
        self.key.get((step as usize).checked_sub(1)?).copied()
    }

    fn summary(&self) -> Caption {
        let family = match self.atlas.largest.shape() {
            Shape::Ring { width, .. } => format!("rings of width {width}"),
            Shape::Ell { width, .. } => format!("L-boards of width {width}"),
            _ => "rectangles".into(),
        };
        let sought = match self.atlas.question {
            Question::Closed => "a closed tour",
            Question::Open => "an open tour",
            Question::Crosspatch => "a crosspatch pseudotour",
        };
        let sought = format!("{sought}{}", self.atlas.largest.setting());
        let untried = match self.atlas.sizes.len() - self.reasons.len() {
            0 => String::new(),
            left => format!(" {} not tried yet.", grouped(left)),
        };
        let question =
            format!("Which {family} have {sought}? Rows go down, columns across.{untried}\n");
        let mut caption = Caption::plain(question);
        for (place, &reason) in self.key.iter().enumerate() {
            let Reason(_, _, _, name, _) = REASONS[reason];
            caption = signed(caption.say(if place == 0 { "" } else { " · " }), reason, name);
        }
        caption
    }

    fn draw_sizes(&self, scene: &mut Scene) {
        /// With fewer pixels to a square, only every fifth size is written.
        const CROWDED: f32 = 15.0;
        let (camera, scale) = (scene.camera, scene.scale());
        let labels = scene.layer(Role::Coordinate, Ink::Muted);
        labels.size = (0.45 * scale).clamp(9.0, 16.0);
        let (least, largest) = (self.atlas.sizes[0].row, &self.atlas.largest);
        for (most, heading) in [(largest.rows(), at(1, 0)), (largest.columns(), at(0, 1))] {
            for side in (least..=most).filter(|side| scale >= CROWDED || side % 5 == 0) {
                labels.text(camera.centre(heading * (side - least + 1)), side.to_string());
            }
        }
    }
}

/// Adds a reason's sign and name, in its colour unless that is too pale for text.
fn signed(caption: Caption, reason: usize, name: &str) -> Caption {
    let Reason(_, sign, ink, ..) = REASONS[reason];
    let ink = if ink == Ink::DarkSquare { Ink::Muted } else { ink };
    caption.term(format!("{sign} {name}"), ink)
}

impl Timeline for Grid {
    fn last_step(&self) -> u64 {
        self.key.len() as u64
    }

    fn result_step(&self) -> u64 {
        0
    }

    fn is_sheet(&self) -> bool {
        true
    }

    fn label(&self, cell: Square) -> String {
        let Some(size) = self.size_in(cell) else { return String::new() };
        let finding = match self.atlas.verdict(size) {
            None => "not tried yet".into(),
            Some(verdict @ (FOUND | UNDECIDED)) => REASONS[reason_of(verdict)].3.into(),
            Some(verdict) => format!("no ({})", REASONS[reason_of(verdict)].3),
        };
        format!("{}×{}: {finding}", size.row, size.column)
    }

    fn moment(&self, step: u64) -> Moment {
        let Some(reason) = self.picked_out(step) else {
            return Moment { caption: self.summary(), ..Moment::default() };
        };
        let Reason(.., name, meaning) = REASONS[reason];
        let boards = counted(self.count(reason), "board");
        let caption =
            signed(Caption::default(), reason, name).say(format!(": {boards}.\n{meaning}"));
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        const SMALLEST_SIGNED: f32 = 11.0;
        self.draw_sizes(scene);
        let (camera, scale) = (scene.camera, scene.scale());
        let gap = (0.04 * scale).max(0.5);
        let picked_out = self.picked_out(shot.step);
        for (index, &size) in self.atlas.sizes.iter().enumerate() {
            let cell = self.cell(size);
            let [x, y] = camera.corner(cell);
            let tile = [x + gap, y + gap, scale - 2.0 * gap, scale - 2.0 * gap];
            let reason = self.reasons.get(index).copied();
            let Some(reason) = reason.filter(|&own| picked_out.is_none_or(|picked| picked == own))
            else {
                scene.faded(Role::Square, Ink::DarkSquare, 0.45).points.extend(tile);
                continue;
            };
            // A tour is the rule, so it is pale and the exceptions stand out, in greys too.
            let (sign, ink) = (REASONS[reason].1, REASONS[reason].2);
            let (opacity, text) = match REASONS[reason].0 {
                FOUND => (0.16, ink),
                UNDECIDED => (1.0, Ink::Path),
                _ => (1.0, Ink::Paper),
            };
            scene.faded(Role::Region, ink, opacity).points.extend(tile);
            if scale >= SMALLEST_SIGNED && scene.window().intersection(Rect::of(cell)).area() > 0 {
                let signs = scene.layer(Role::Label, text);
                signs.size = (0.55 * scale).min(22.0);
                signs.text(camera.centre(cell), sign.into());
            }
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
