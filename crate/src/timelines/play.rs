//! A tour played by hand. A step is a move made, so going back undoes and going forward redoes.

use super::piece;
use crate::draw::moves;
use crate::draw::{Caption, Extra, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect, Square};
use crate::text::numbers::Numbers;
use crate::words::{counted, grouped, quoted};
use rustc_hash::FxHashMap;

pub struct Game {
    pub(super) board: Board,
    path: Vec<Square>,
    numbers: FxHashMap<Square, u64>,
}

impl Game {
    pub fn new(board: Board, path: &str) -> Result<Self> {
        let names: Vec<_> = path.split_whitespace().collect();
        let squares = names.iter().map(|name| board.parse_square(name, "path"));
        let squares = squares.collect::<Result<Vec<_>>>()?;
        let game = Self::along(board, squares);
        let Some(name) = names.get(game.path.len()) else { return Ok(game) };
        let (piece, name, number) = (game.piece(), quoted(name), game.path.len() + 1);
        let message =
            format!("The {piece} cannot go to {name} as its square {number}. Shorten the path.");
        Err(Error::bad_option("path", message))
    }

    /// As far along some squares as the rules allow.
    pub fn along(board: Board, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut game = Self { board, path: Vec::new(), numbers: FxHashMap::default() };
        for (made, square) in (0..).zip(squares) {
            if !game.allows(made, square) {
                break;
            }
            game.path.push(square);
            game.numbers.insert(square, made + 1);
        }
        game
    }

    pub fn into_path(self) -> Vec<Square> {
        self.path
    }

    pub(super) fn piece(&self) -> String {
        self.board.leaper().name()
    }

    fn is_free(&self, step: u64, square: Square) -> bool {
        self.board.contains(square) && self.numbers.get(&square).is_none_or(|&number| number > step)
    }

    pub(super) fn knight(&self, step: u64) -> Option<Square> {
        step.checked_sub(1).map(|index| self.path[index as usize])
    }

    /// The squares round one, and those that it reaches over a seam.
    fn reach_of(&self, square: Square) -> Rect {
        let near = Rect::of(square).grown(self.board.rules().reach());
        self.board
            .neighbours(square)
            .map(Rect::of)
            .fold(near, Rect::union)
            .intersection(self.board.frame())
    }

    pub fn allows(&self, step: u64, square: Square) -> bool {
        self.is_free(step, square)
            && self.knight(step).is_none_or(|knight| self.board.allows(Move(knight, square)))
    }

    fn exits(&self, step: u64, from: Square) -> impl Iterator<Item = Square> + '_ {
        self.board.neighbours(from).filter(move |&square| self.is_free(step, square))
    }

    pub(super) fn number_of(&self, square: Square) -> Option<u64> {
        self.numbers.get(&square).copied()
    }

    pub(super) fn is_stuck(&self, step: u64) -> bool {
        step < self.board.size()
            && self.knight(step).is_some_and(|knight| self.exits(step, knight).next().is_none())
    }

    pub(super) fn stuck_caption(&self) -> Caption {
        Caption::default()
            .term("Every square in reach is used", Ink::Bad)
            .say(format!(", so the {} is stuck.", self.piece()))
    }

    pub(super) fn draw_path(&self, step: u64, scene: &mut Scene) {
        scene.faded(Role::Move, Ink::Path, 0.7).path(self.path[..step as usize].iter().copied());
    }

    pub(super) fn draw_numbers_and_knight(&self, step: u64, scene: &mut Scene) {
        let Some(knight) = self.knight(step) else { return };
        if !scene.camera.is_far() {
            let numbers = Numbers::listed(scene.window(), |square| self.number_of(square));
            moves::numbers(scene, &numbers, step - 1);
        }
        piece::draw_moving(scene, Move(self.knight(step - 1).unwrap_or(knight), knight), 1.0);
    }

    /// Shades the squares that a stuck knight would go to, if they were free.
    pub(super) fn draw_used_reach(&self, step: u64, scene: &mut Scene) {
        let Some(knight) = self.knight(step).filter(|_| self.is_stuck(step)) else { return };
        for square in self.board.neighbours(knight) {
            scene.faded(Role::Region, Ink::Bad, 0.2).cover(Rect::of(square));
        }
    }
}

impl Timeline for Game {
    fn detail(&self, _: u64) -> Option<Rect> {
        None
    }

    fn objection(&self, step: u64, square: Square) -> Option<String> {
        let knight = self.knight(step);
        if self.allows(step, square) || step == self.board.size() {
            return None;
        }
        let name = self.board.square_label(square);
        Some(match self.number_of(square) {
            _ if !self.board.contains(square) => format!("{name} is a hole."),
            _ if knight == Some(square) => format!("The {} is on {name} already.", self.piece()),
            Some(number) if number <= step => {
                format!("{name} is used: it is number {}.", grouped(number))
            }
            _ => format!("{name} is out of reach. {}", self.board.leaper().rule()),
        })
    }

    fn last_step(&self) -> u64 {
        self.path.len() as u64
    }

    fn moment(&self, step: u64) -> Moment {
        let Some(knight) = self.knight(step) else {
            return Moment {
                caption: Caption::plain("Visit every square once.\n")
                    .bold("Choose a square")
                    .say(format!(" for the {} to start on.", self.piece())),
                ..Moment::default()
            };
        };
        let progress =
            format!("{} of {} visited. ", grouped(step), counted(self.board.size(), "square"));
        let names: Vec<_> = self
            .exits(step, knight)
            .map(|square| (self.board.square_label(square), Ink::Good))
            .collect();
        let caption = Caption::plain(progress.trim_end()).say("\n");
        let caption = match (step == self.board.size(), names.is_empty()) {
            (true, _) if step > 2 && self.board.allows(Move(knight, self.path[0])) => {
                caption.term("A closed tour", Ink::Good).say(": one more move would lead home.")
            }
            (true, _) => caption.term("An open tour", Ink::Good).say(". Well done."),
            (_, true) => {
                self.stuck_caption().say("\n").say(progress).say("Undo a move, or ask for a hint.")
            }
            _ => caption
                .say("From ")
                .bold(self.board.square_label(knight))
                .say(format!(" the {} can reach ", self.piece()))
                .terms(&names)
                .say("."),
        };
        Moment { caption, focus: Some(self.reach_of(knight)), ..Moment::default() }
    }

    fn moves(&self, step: u64, _: f32, window: Rect) -> Option<Links> {
        let moves = self.path[..step as usize].windows(2).map(|pair| Move(pair[0], pair[1]));
        Some(Links::from_moves(self.board.rules(), window, moves))
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let Some(knight) = self.knight(shot.step) else { return };
        self.draw_path(shot.step, scene);
        self.draw_numbers_and_knight(shot.step, scene);
        self.draw_used_reach(shot.step, scene);
        if shot.camera.is_far() {
            return;
        }
        let onward: Vec<_> = self
            .exits(shot.step, knight)
            .map(|square| (square, self.exits(shot.step, square).count()))
            .collect();
        let fewest = onward.iter().map(|exit| exit.1).min();
        for (square, count) in onward {
            scene.faded(Role::Region, Ink::Good, 0.18).cover(Rect::of(square));
            if shot.shows(Extra::Counts) {
                // Warnsdorff's rule says to take a move with the fewest ways on.
                let (paper, ink) = if Some(count) == fewest {
                    (Ink::Good, Ink::Paper)
                } else {
                    (Ink::Paper, Ink::Good)
                };
                scene.badge(scene.camera.centre(square), count, paper, ink);
            } else {
                scene.layer(Role::Mark, Ink::Good).dot(square);
            }
        }
    }
}
