//! The finished tour, and a knight travelling along it.

use super::piece::draw_piece;
use super::symmetry::LazyImages;
use crate::draw::looks::{self, Finished, Progress};
use crate::draw::{
    Caption, Colouring, Extra, Ink, Moment, Role, Scene, Shot, Timeline, board, far, moves,
};
use crate::model::geometry::{Links, Move, Rect, Square};
use crate::model::plan::Chapter;
use crate::text::numbers::Numbers;
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use std::cell::LazyCell;
use std::sync::Arc;

pub struct Walk {
    tour: Arc<Tour>,
    with_knight: bool,
    /// What else there is to say of the finished tour.
    remark: Caption,
    images: LazyImages,
}

impl Walk {
    pub fn with_knight(tour: &Arc<Tour>) -> Self {
        Self { with_knight: true, ..Self::finished(tour, Caption::default()) }
    }

    pub fn finished(tour: &Arc<Tour>, remark: Caption) -> Self {
        Self { tour: Arc::clone(tour), with_knight: false, remark, images: LazyImages::default() }
    }

    /// Where the knight stands after this many moves.
    fn after(&self, moves: u64) -> Square {
        self.tour.square(moves % self.tour.length() + 1).expect("the number is in range")
    }

    fn moves_made(&self, step: u64, phase: f32) -> u64 {
        match self.with_knight {
            true => step.saturating_sub(u64::from(phase < 1.0)),
            false => self.tour.move_count(),
        }
    }

    fn summary(&self) -> Caption {
        let tour = &self.tour;
        let [first, last] =
            [0, tour.length() - 1].map(|moves| tour.board().square_label(self.after(moves)));
        let squares = counted(tour.length(), "square") + &tour.board().setting();
        // A route that leaves squares out is no tour of the board on show.
        let (article, noun, link) = match (tour.is_closed(), tour.left_out().is_empty()) {
            (true, true) => ("A ", "closed tour", "of"),
            (false, true) => ("An ", "open tour", "of"),
            (true, false) => ("A ", "loop", "through"),
            (false, false) => ("A ", "path", "through"),
        };
        let opening = Caption::plain(article).bold(noun);
        match tour.is_closed() {
            true => opening.say(format!(
                " {link} {squares}: each is visited once, and the last move leads back to the first."
            )),
            false => opening
                .say(format!(" {link} {squares}, from "))
                .bold(first)
                .say(" to ")
                .bold(last)
                .say("."),
        }
    }
}

impl Timeline for Walk {
    fn last_step(&self) -> u64 {
        if self.with_knight { self.tour.move_count() } else { 0 }
    }

    fn number(&self, square: Square) -> Option<u64> {
        self.tour.number(square)
    }

    fn square(&self, number: u64) -> Option<Square> {
        self.tour.square(number)
    }

    /// A lens that leapt with the knight would be harder to follow than the knight.
    fn detail(&self, _: u64) -> Option<Rect> {
        None
    }

    fn so_far(&self, step: u64) -> Option<String> {
        let length = self.tour.length();
        (step < self.last_step())
            .then(|| format!("{} of {}", grouped(step + 1), counted(length, "square")))
    }

    fn pseudotour(&self, _: u64) -> Option<Links> {
        Some(self.tour.links(self.tour.board().frame()))
    }

    fn moves(&self, step: u64, phase: f32, window: Rect) -> Option<Links> {
        let (tour, made) = (&self.tour, self.moves_made(step, phase));
        let links = tour.links(window);
        if made == tour.move_count() {
            return Some(links);
        }
        let reached = window.grown(links.rules().reach()).intersection(tour.board().frame());
        let numbers = Numbers::of(tour, &tour.links(reached));
        let moves = links.moves().filter(|&leap| numbers.of_move(leap) <= made);
        Some(Links::from_moves(links.rules(), window, moves))
    }

    fn shows_finished_tour(&self) -> bool {
        !self.with_knight
    }

    fn moment(&self, step: u64) -> Moment {
        if !self.with_knight {
            return Moment { caption: self.summary().then(&self.remark), ..Moment::default() };
        }
        let (board, length) = (self.tour.board(), self.tour.length());
        let leap = Move(self.after(step.saturating_sub(1)), self.after(step));
        let piece = board.leaper().name();
        let caption = match step {
            0 => Caption::plain(format!("The {piece} starts on "))
                .bold(board.square_label(leap.0))
                .say("."),
            _ => Caption::plain(format!("Move {}: ", grouped(step)))
                .bold(board.move_name(leap))
                .say("."),
        };
        let caption = caption.say(match length - step {
            0 => format!("\nThe {piece} is home: the tour is closed."),
            1 if self.tour.is_closed() => {
                "\nEvery square has been visited. One more move closes the tour.".into()
            }
            1 => "\nEvery square has been visited once.".into(),
            _ => format!("\n{} of {} squares visited.", grouped(step + 1), grouped(length)),
        });
        let chapter = step
            .checked_sub(1)
            .and_then(|index| Chapter::by_number("Moves", index, self.last_step()));
        Moment { caption, focus: board.rules().focus([leap.1, leap.0]), chapter, brisk: false }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let tour = &self.tour;
        let moves_made = self.moves_made(shot.step, shot.phase);
        let leap = Move(self.after(shot.step.saturating_sub(1)), self.after(shot.step));
        if self.with_knight {
            draw_piece(scene, leap, shot.progress(0.0, 1.0));
        }
        board::left_out(tour.left_out(), shot, scene);
        let images = || self.images.of(tour);
        if shot.camera.is_far() {
            if let Some(images) = (shot.colouring == Colouring::Symmetry).then(images).flatten() {
                return far::paint_tints(scene, shot, &|square| Some(images.number(square)));
            }
            return far::paint_order(scene, shot, tour, moves_made + 1);
        }
        let patch = tour.plan().patch(tour.plan().step_count(), scene.window());
        // A move may lead out of the window, and needs the numbers at both its ends.
        let reached = scene.window().grown(scene.rules.reach()).intersection(scene.frame);
        let numbers = LazyCell::new(|| Numbers::of(tour, &tour.links(reached)));
        let is_finished = moves_made == tour.move_count();
        let made = |leap| is_finished || numbers.of_move(leap) <= moves_made;
        let ink = looks::ink_of_tour(scene, shot.colouring, tour.length(), &|| &numbers, &images);
        let share = moves_made as f32 / tour.move_count() as f32;
        let progress = (!is_finished).then_some(Progress { is_made: &made, share });
        let (links, ends) = (|window| tour.links(window), tour.loose_ends());
        looks::draw(scene, shot, &Finished { links: &links, ends, ink: &ink, progress });
        if self.with_knight && shot.step > moves_made {
            let layer = scene.layer(Role::Stress, shot.palette.in_place_of(ink(leap)));
            layer.size = Role::Move.style(shot.camera.scale as f32).1 * shot.line.factor();
            layer.start_of(leap, shot.progress(0.0, 1.0));
        }
        moves::extras(scene, shot, &patch);
        if shot.shows(Extra::Numbers) {
            // The knight would hide part of its own number.
            moves::numbers(scene, &numbers, if self.with_knight { shot.step } else { u64::MAX });
        }
        if self.with_knight || !tour.is_closed() || tour.fixed_start().is_some() {
            scene.ring(self.after(0), Ink::Good, 1.0);
        }
        if !tour.is_closed() {
            scene.ring(self.after(tour.length() - 1), Ink::Path, 1.0);
        }
    }
}
