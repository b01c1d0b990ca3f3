//! The move that doomed a search's path, and then the proof that it did.

use super::{Searching, picture};
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::model::geometry::{Move, Rect, Square};
use crate::timelines::piece::draw_moving;
use crate::words::{counted, grouped};
use std::sync::Arc;

pub struct Doom {
    pub search: Arc<Searching>,
    pub step: u64,
    /// How many of the path's squares can begin a tour. It is fewer than all.
    pub last_good: usize,
    /// That no tour begins with one more. Its opening step gives way to the search's.
    pub proof: Arc<dyn Timeline>,
}

impl Doom {
    /// A start that is at fault is a move to itself.
    fn fatal(&self, path: &[Square]) -> Move {
        Move(path[self.last_good.saturating_sub(1)], path[self.last_good])
    }

    fn opening(&self) -> Moment {
        let strategy = self.search.strategy();
        let path = self.search.path(self.step);
        let fatal = self.fatal(&path);
        let kind = if strategy.closed { "closed tour" } else { "tour" };
        let caption = match self.last_good {
            0 => Caption::plain(format!(
                "The search was doomed from the first: no {kind} starts on "
            ))
            .term(strategy.board.square_label(fatal.1), Ink::Bad)
            .say("."),
            good => Caption::plain(format!("Move {}, ", grouped(good)))
                .term(strategy.board.move_name(fatal), Ink::Bad)
                .say(format!(
                    ", doomed this path. A {kind} could be finished before it, and none after."
                )),
        };
        let wasted = match path.len() - self.last_good - 1 {
            0 => String::new(),
            deeper => format!("The search has gone {} deeper since. ", counted(deeper, "square")),
        };
        let caption = match self.proof.last_step() {
            0 => caption.say(format!("\n{wasted}{}", self.proof.moment(0).caption.text())),
            _ => caption.say(format!("\n{wasted}The next steps prove that it is in vain.")),
        };
        Moment { caption, focus: Rect::around(fatal.ends()), ..Moment::default() }
    }
}

impl Timeline for Doom {
    fn last_step(&self) -> u64 {
        self.proof.last_step()
    }

    fn moment(&self, step: u64) -> Moment {
        if step == 0 { self.opening() } else { self.proof.moment(step) }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let searcher = self.search.at(self.step);
        let path = searcher.path();
        let fatal = self.fatal(&path);
        if shot.step > 0 {
            self.proof.draw(shot, scene);
            return scene.layer(Role::Cursor, Ink::Bad).frame(fatal.1, 0.94);
        }
        picture::draw_path(&searcher, &path[..self.last_good], 0.8, scene);
        if !scene.camera.is_far() {
            picture::draw_path(&searcher, &path[self.last_good..], 0.25, scene);
        }
        if fatal.0 != fatal.1 {
            scene.layer(Role::Join, Ink::Bad).leap(fatal);
        }
        scene.ring(fatal.1, Ink::Bad, 1.0);
        draw_moving(scene, searcher.latest(), 1.0);
    }

    fn end_of_run(&self, step: u64) -> u64 {
        self.proof.end_of_run(step)
    }

    fn key_steps(&self) -> Vec<u64> {
        self.proof.key_steps()
    }
}
