//! One picture of a proof, kept square by square so that it can repeat along a long board.

use crate::draw::{Caption, Ink, Role, Scene, Shot};
use crate::model::board::Board;
use crate::model::geometry::{Alternation, Move, Rect, Square, at};
use crate::model::plan::Chapter;
use crate::model::proof::{Fact, Passage, Stretch};
use crate::verify::proof::Facts;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::sync::OnceLock;

/// The inks of the two classes of a counting argument.
pub const TAKERS: Ink = Ink::Loop(1);
pub const GIVERS: Ink = Ink::Loop(0);
pub const FORCED: Ink = Ink::Loop(0);

/// In squares. A wider name would hide its neighbours, and is left to the rulers.
const WIDEST_NAME: f32 = 1.3;

#[derive(Clone)]
pub struct Slide {
    pub caption: Caption,
    /// What the slide shows, for a reader who sees neither it nor those before it. The caption
    /// serves if there is none.
    pub gist: Option<String>,
    pub chapter: Option<Chapter>,
    pub importance: Importance,
    /// Where to look if the slide's squares are too far apart to be seen together.
    pub landmark: Option<Square>,
    /// Darkens the squares of this board that have a1's parity, for an argument by colours.
    pub chequered: Option<(Board, Alternation)>,
    /// Whether the dark squares get ● and the light ones □, to be counted.
    pub counts_colours: bool,
    cells: FxHashMap<Square, Cell>,
    /// The squares that the slide is about, in reading order.
    subjects: OnceLock<BTreeSet<Square>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// Forced moves, which the next slide shows as well.
    Routine,
    Argument,
    /// The claim and the contradictions.
    Outline,
}

#[derive(Clone, Default)]
struct Cell {
    /// How each move is drawn that has its upper end here, by the offset of its lower end. They go
    /// from right to left.
    strokes: Vec<(Square, Stroke)>,
    /// How the square is drawn as an end of the tour.
    end: Option<Stroke>,
    symbol: Option<Symbol>,
    region: Option<Ink>,
    frame: Option<Ink>,
    name: Option<Box<str>>,
    is_subject: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Used,
    RuledOut,
    /// Learnt on this slide.
    NewlyUsed,
    NewlyRuledOut,
    /// From the thinnest to the thickest.
    Possible(Ink),
    Within(Ink),
    Stressed(Ink),
    /// The move that would close a loop too soon.
    Closing,
    /// A move that is left aside for now.
    Aside,
}

/// A symbol means one thing throughout a proof. They differ in shape, so that they read in greyscale.
#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    /// ●
    Taker,
    /// □
    Giver,
    /// ✕
    Removed,
    /// A number on a disc.
    Place(usize, Ink),
}

impl Slide {
    pub fn bare(caption: Caption) -> Self {
        Self {
            caption,
            gist: None,
            chapter: None,
            importance: Importance::Argument,
            landmark: None,
            chequered: None,
            counts_colours: false,
            cells: FxHashMap::default(),
            subjects: OnceLock::new(),
        }
    }

    /// A slide that shows what is known.
    pub fn new(caption: Caption, facts: &Facts) -> Self {
        let mut slide = Self::bare(caption);
        for (&passage, &used) in facts.known() {
            slide.stroke(passage, if used { Stroke::Used } else { Stroke::RuledOut });
        }
        slide
    }

    pub fn with(self, importance: Importance) -> Self {
        Self { importance, ..self }
    }

    pub fn stressing(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        for (passage, used) in facts {
            self.stroke(passage, if used { Stroke::NewlyUsed } else { Stroke::NewlyRuledOut });
            passage.squares().into_iter().for_each(|square| self.keep_in_view(square));
        }
        self
    }

    fn cell(&mut self, square: Square) -> &mut Cell {
        self.subjects.take();
        self.cells.entry(square).or_default()
    }

    pub fn keep_in_view(&mut self, square: Square) {
        self.cell(square).is_subject = true;
    }

    pub fn stroke(&mut self, passage: Passage, stroke: Stroke) {
        match passage {
            Passage::Move(leap) => {
                let offset = leap.1 - leap.0;
                let strokes = &mut self.cell(leap.0).strokes;
                strokes.retain(|(own, _)| *own != offset);
                let place = strokes.partition_point(|(own, _)| own.column > offset.column);
                strokes.insert(place, (offset, stroke));
            }
            Passage::End(square) => self.cell(square).end = Some(stroke),
        }
    }

    pub fn path(&mut self, squares: &[Square], stroke: Stroke) {
        for pair in squares.windows(2) {
            self.stroke(Passage::along(Move(pair[0], pair[1])), stroke);
        }
    }

    pub fn mark(&mut self, square: Square, symbol: Symbol) {
        self.cell(square).symbol = Some(symbol);
        self.keep_in_view(square);
    }

    /// Frames a square that the caption speaks of.
    pub fn point_out(&mut self, square: Square, ink: Ink, name: Option<String>) {
        let cell = self.cell(square);
        cell.frame = Some(ink);
        cell.name = name.map(Into::into);
        cell.is_subject = true;
    }

    pub fn shade(&mut self, square: Square, ink: Ink) {
        self.cell(square).region = Some(ink);
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let subjects = self.cells.iter().filter(|(_, cell)| cell.is_subject);
        self.subjects.get_or_init(|| subjects.map(|(&square, _)| square).collect()).iter().copied()
    }

    pub fn named_squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.squares().filter(|square| self.cells[square].name.is_some())
    }

    pub fn draw(&self, stretch: &Stretch, shot: &Shot, scene: &mut Scene) {
        if shot.camera.is_far() {
            return self.draw_far(stretch, scene);
        }
        let shown = shot.progress(0.0, 0.5);
        for square in scene.window().squares() {
            self.draw_colour(square, scene);
            self.draw_arrivals(square, shown, scene);
            let on_model = stretch.to_model(square);
            let Some(cell) = self.cells.get(&on_model) else { continue };
            cell.draw(square, shown, scene);
            // Where the model repeats, a name belongs to the first square only.
            if let (Some(name), Some(ink)) = (&cell.name, cell.frame)
                && stretch.to_board(on_model) == square
            {
                draw_name(scene, square, name, ink, shown);
            }
        }
    }

    /// The moves that come to a square over a seam, from an upper end that is out of view.
    fn draw_arrivals(&self, square: Square, shown: f32, scene: &mut Scene) {
        if scene.rules.is_flat() {
            return;
        }
        let window = scene.window();
        for from in scene.rules.neighbours(square).filter(|&from| !window.contains(from)) {
            let strokes = self.cells.get(&from).into_iter().flat_map(|cell| &cell.strokes);
            for &(_, stroke) in strokes.filter(|&&(offset, _)| from + offset == square) {
                draw_stroke(scene, Move(from, square), stroke, shown);
            }
        }
    }

    fn draw_colour(&self, square: Square, scene: &mut Scene) {
        let &Some((ref board, pattern)) = &self.chequered else { return };
        if !board.contains(square) {
            return;
        }
        let is_dark = board.is_like_a1(pattern, square);
        let (ink, opacity) = if is_dark { (Ink::Darkest, 0.2) } else { (Ink::Lightest, 0.14) };
        scene.faded(Role::Region, ink, opacity).cover(Rect::of(square));
        if self.counts_colours {
            draw_symbol(scene, square, if is_dark { Symbol::Taker } else { Symbol::Giver }, 1.0);
        }
    }

    /// From afar, a dot shows where to zoom in.
    fn draw_far(&self, stretch: &Stretch, scene: &mut Scene) {
        const APART: f32 = 4.0;
        const MOST_DOTS: usize = 2_000;
        let pixel = |square| {
            let [x, y] = scene.camera.centre(stretch.to_board(square));
            at((y / APART).round() as i32, (x / APART).round() as i32)
        };
        let pixels: BTreeSet<Square> = self.squares().take(MOST_DOTS).map(pixel).collect();
        let dots = scene.layer(Role::Marker, Ink::Bad);
        for pixel in pixels {
            dots.points.extend([pixel.column, pixel.row].map(|along| along as f32 * APART));
        }
    }
}

impl Cell {
    fn draw(&self, square: Square, shown: f32, scene: &mut Scene) {
        if let Some(ink) = self.region {
            scene.faded(Role::Region, ink, 0.2 * shown).cover(Rect::of(square));
        }
        if let Some(ink) = self.frame {
            scene.faded(Role::Region, ink, 0.12 * shown).cover(Rect::of(square));
            scene.faded(Role::Seam, ink, shown).frame(square, 0.92);
        }
        for &(offset, stroke) in &self.strokes {
            draw_stroke(scene, Move(square, square + offset), stroke, shown);
        }
        match self.end {
            Some(Stroke::Used | Stroke::Within(_)) => scene.ring(square, Ink::Good, 1.0),
            Some(Stroke::NewlyUsed) => scene.ring(square, Ink::Good, shown),
            Some(Stroke::NewlyRuledOut) => scene.ring(square, Ink::Muted, shown),
            Some(Stroke::Stressed(ink)) => scene.ring(square, ink, 1.0),
            _ => {}
        }
        if let Some(symbol) = self.symbol {
            draw_symbol(scene, square, symbol, shown);
        }
    }
}

/// In the top left corner, clear of the moves and the symbol at the centre.
fn draw_name(scene: &mut Scene, square: Square, name: &str, ink: Ink, shown: f32) {
    let [x, y] = scene.camera.corner(square);
    let size = Role::Coordinate.style(scene.scale()).1;
    let width = size * (0.62 * name.len() as f32 + 0.4);
    let height = size * 1.25;
    if width > WIDEST_NAME * scene.scale() {
        return;
    }
    let y = y + (scene.scale() / 3.0 - height).min(0.0);
    scene.faded(Role::Gutter, ink, shown).points.extend([x, y, width, height]);
    let centre = [x + width / 2.0, y + height / 2.0];
    scene.faded(Role::Coordinate, Ink::Paper, shown).text(centre, name.into());
}

fn draw_stroke(scene: &mut Scene, leap: Move, stroke: Stroke, shown: f32) {
    match stroke {
        Stroke::Used => scene.faded(Role::Move, Ink::Path, 0.8).leap(leap),
        Stroke::RuledOut => scene.faded(Role::RuledOut, Ink::Muted, 0.35).leap(leap),
        Stroke::NewlyUsed => {
            scene.layer(Role::Stress, FORCED).start_of(leap, shown);
        }
        Stroke::NewlyRuledOut => scene.faded(Role::RuledOut, Ink::Bad, shown).leap(leap),
        Stroke::Possible(ink) => scene.faded(Role::Option, ink, 0.55 * shown).leap(leap),
        Stroke::Within(ink) => scene.layer(Role::Move, ink).leap(leap),
        Stroke::Stressed(ink) => scene.layer(Role::Stress, ink).leap(leap),
        Stroke::Closing => scene.faded(Role::Cut, Ink::Bad, shown).leap(leap),
        Stroke::Aside => scene.layer(Role::RuledOut, Ink::Path).leap(leap),
    }
}

fn draw_symbol(scene: &mut Scene, square: Square, symbol: Symbol, shown: f32) {
    match symbol {
        Symbol::Taker => scene.faded(Role::Mark, TAKERS, shown).dot(square),
        Symbol::Giver => scene.faded(Role::MarkOutline, GIVERS, shown).frame(square, 0.28),
        Symbol::Removed => {
            scene.faded(Role::Region, Ink::Paper, shown).cover(Rect::of(square));
            let [x, y] = scene.camera.centre(square);
            let arm = scene.scale() * 0.2;
            for tilt in [arm, -arm] {
                scene
                    .faded(Role::Join, Ink::Bad, shown)
                    .line([[x - arm, y - tilt], [x + arm, y + tilt]]);
            }
        }
        Symbol::Place(number, ink) => {
            scene.badge(scene.camera.centre(square), number, ink, Ink::Paper)
        }
    }
}
