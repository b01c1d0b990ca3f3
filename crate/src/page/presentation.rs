//! A timeline, and how a view wants it to be shown.

use super::controls::{Act, Control};
use super::event::Event;
use super::questions::Solved;
use crate::draw::{Colouring, Extra, Timeline};
use crate::error::Result;
use crate::find::backtrack::RunStatus;
use crate::find::puzzle::Clue;
use crate::model::board::Board;
use crate::timelines::Notice;
use crate::timelines::searching::Listing;
use serde::Serialize;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone)]
pub struct Presentation {
    /// What the timeline is drawn on, which may be a sheet.
    pub board: Board,
    pub timeline: Arc<dyn Timeline>,
    pub tempo: Tempo,
    pub growth: Growth,
    pub opening_step: u64,
    /// Whether it plays without being asked to.
    pub plays_at_once: bool,
    /// In a gallery each step is a page, and the timeline is not shown.
    pub last_page: Option<u64>,
    pub numbering: Numbering,
    pub transport: Transport,
    /// Drawn as well as those that were asked for.
    pub layers: Vec<Extra>,
    /// What Enter and Space choose on a square, if that is not the square itself.
    pub key_hint: Option<&'static str>,
    /// A sentence beside the buttons under the board.
    pub remark: Option<String>,
    pub subject: Option<Subject>,
    /// What a file of it is named after, if that is not its board.
    pub name: Option<String>,
}

/// How long a step's animation takes at the usual speed, and how long playing then rests on it, in
/// milliseconds.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tempo {
    pub motion: u32,
    pub rest: u32,
}

impl Tempo {
    pub const STILL: Self = Self { motion: 1, rest: 700 };
    pub const MERGES: Self = Self { motion: 1700, rest: 900 };
    pub const WALK: Self = Self { motion: 320, rest: 60 };
    pub const PROOF: Self = Self { motion: 900, rest: 3200 };
    pub const SHEET: Self = Self { motion: 1, rest: 2400 };
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Growth {
    Whole,
    /// More of the picture is on its way.
    Filling,
    /// A better one is on its way. Only its last step is shown, and the step that was asked for waits.
    Improving,
}

/// How the numbers on the squares go with the steps.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Numbering {
    /// They are true at every step.
    Constant,
    /// They are those of a tour that only the last step makes.
    Ahead,
    /// Step n makes the move that leaves number n.
    Walked,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Transport {
    /// It is there if there are steps.
    Usual,
    /// It holds its room even with no steps, so that the board does not jump.
    Kept,
    Hidden,
}

/// What the picture is of, as the element's `answer` event gives it to a program.
#[derive(Clone)]
pub enum Subject {
    Answer(Rc<Solved>),
    /// The reports as they came from the worker, and which is on show.
    Reports(Rc<[u8]>, usize),
    /// A census as it came from the worker.
    Patterns(Rc<[u8]>),
    Run(RunStatus, u64),
    Clues(Vec<Clue>),
}

impl Subject {
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Answer(one), Self::Answer(other)) => Rc::ptr_eq(one, other),
            (Self::Reports(one, own), Self::Reports(other, its)) => {
                Rc::ptr_eq(one, other) && own == its
            }
            (Self::Patterns(one), Self::Patterns(other)) => Rc::ptr_eq(one, other),
            (Self::Run(one, own), Self::Run(other, its)) => (one, own) == (other, its),
            (Self::Clues(one), Self::Clues(other)) => one == other,
            _ => false,
        }
    }
}

impl Presentation {
    pub fn new(board: &Board, timeline: Arc<dyn Timeline>) -> Self {
        Self {
            board: board.clone(),
            timeline,
            tempo: Tempo::STILL,
            growth: Growth::Whole,
            opening_step: 0,
            plays_at_once: false,
            last_page: None,
            numbering: Numbering::Constant,
            transport: Transport::Usual,
            layers: Vec::new(),
            key_hint: None,
            remark: None,
            subject: None,
            name: None,
        }
    }

    pub fn of(board: &Board, timeline: impl Timeline + 'static) -> Self {
        Self::new(board, Arc::new(timeline))
    }

    /// A board with nothing on it but a caption.
    pub fn bare(board: &Board, caption: impl Into<String>) -> Self {
        Self::of(board, Notice(caption.into()))
    }

    pub fn at_tempo(self, tempo: Tempo) -> Self {
        Self { tempo, ..self }
    }

    /// A record of what the user has done. It opens at its end, and has Undo in place of a player.
    pub fn into_record(self) -> Self {
        Self { opening_step: self.timeline.last_step(), transport: Transport::Hidden, ..self }
    }

    /// A board that is one block has beats at step 0, but no player to reach them by.
    pub fn has_beats(&self) -> bool {
        let has_steps = self.last_step() > 0 || self.transport == Transport::Hidden;
        has_steps && self.timeline.in_beats().is_some()
    }

    pub fn last_step(&self) -> u64 {
        self.last_page.unwrap_or_else(|| self.timeline.last_step())
    }
}

/// What a view has beside the picture at one step.
#[derive(Default)]
pub struct AtStep {
    /// The buttons under the board. If there are none, their row may still keep its room.
    pub actions: Option<Vec<Control>>,
    pub plot: Option<Plot>,
    pub listing: Option<Listing>,
    pub gallery: Option<Gallery>,
    /// What a step past the last one does, so that a clicker is never stuck.
    pub onward: Option<Event>,
    /// What typing a number does.
    pub on_number: Option<Act>,
}

impl AtStep {
    pub fn with(actions: Vec<Control>) -> Self {
        Self { actions: Some(actions), ..Self::default() }
    }
}

/// A measure's progress.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Plot {
    pub values: Vec<u64>,
    /// How many values there is room for.
    pub places: usize,
    /// The index of the present one.
    pub at: usize,
}

/// One page of small pictures, which is shown in place of the board.
#[derive(Clone)]
pub struct Gallery {
    pub caption: String,
    pub colouring: Colouring,
    pub thumbnails: Vec<Thumbnail>,
}

#[derive(Clone)]
pub struct Thumbnail {
    pub title: String,
    pub detail: String,
    pub picture: Rc<dyn Fn() -> Result<Presentation>>,
    pub opens: Event,
}
