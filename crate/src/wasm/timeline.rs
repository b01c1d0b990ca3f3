//! Timelines, for the element and the figures.

use super::shot::{SceneRecord, ShotRecord};
use super::{OneSquare, from_js, to_js};
use crate::api;
use crate::draw::notes::{self, Placed};
use crate::draw::{self, Area, Beat, Beats, Caption, Look, Moment, Source, Sums, Timeline};
use crate::error::Result;
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square};
use crate::model::plan::Chapter;
use crate::model::task::Start;
use crate::page::fields::Fields;
use crate::timelines::{Notice, View, place};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::Arc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The values of `view` that show an answer.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ViewName {
    Merges,
    Walk,
    Tour,
    Proof,
    Surface,
    Circle,
    Bound,
}

impl From<ViewName> for View {
    fn from(name: ViewName) -> Self {
        match name {
            ViewName::Merges => Self::Merges,
            ViewName::Walk => Self::Walk,
            ViewName::Circle => Self::Circle,
            ViewName::Bound => Self::Bound,
            ViewName::Surface => Self::Surface,
            ViewName::Tour | ViewName::Proof => Self::Tour,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MomentRecord {
    /// Such as `4 loops`, while the picture is not yet the finished tour.
    so_far: Option<String>,
    /// In squares from the frame's top-left corner.
    focus: Option<Rect>,
    chapter: Option<ChapterRecord>,
    brisk: bool,
    /// The last of the steps that only repeat this one. It is this step itself if none does.
    end_of_run: u64,
    invitation: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
pub struct ChapterRecord {
    title: String,
    /// The steps that show the chapter's first change and its last.
    first: u64,
    last: u64,
}

#[derive(Serialize, Tsify)]
pub struct StopRecord {
    beat: Option<Beat>,
    label: &'static str,
    phase: f32,
    /// Whether Forward, Back and playing stop here.
    halts: bool,
}

#[derive(Serialize, Tsify)]
pub struct Stops(Vec<StopRecord>);

#[derive(Serialize, Tsify)]
pub struct SquareRecord {
    name: String,
    /// What to call it on the page.
    label: String,
    /// False for a hole.
    exists: bool,
    number: Option<u64>,
}

#[derive(Serialize, Tsify)]
pub struct Room {
    right: f64,
    top: f64,
}

/// A board and a timeline on it: all that the element needs in order to show anything.
#[wasm_bindgen(js_name = Timeline)]
pub struct TimelineHandle {
    pub(super) board: Board,
    pub(super) timeline: Arc<dyn Timeline>,
    pub(super) notes: Vec<Placed>,
    /// The square that has the caption.
    pub(super) place: Option<Square>,
    pub(super) starts: Rc<Vec<Start>>,
}

impl TimelineHandle {
    pub(super) fn new(board: &Board, timeline: impl Timeline + 'static) -> Self {
        Self::shared(board, Arc::new(timeline))
    }

    pub(super) fn shared(board: &Board, timeline: Arc<dyn Timeline>) -> Self {
        Self {
            board: board.clone(),
            timeline,
            notes: Vec::new(),
            place: None,
            starts: Rc::default(),
        }
    }

    fn clamped(&self, step: f64) -> u64 {
        (step as u64).min(self.timeline.last_step())
    }
}

#[wasm_bindgen(js_class = Timeline)]
impl TimelineHandle {
    pub fn bare(board: &str, leaper: Option<String>) -> Result<Self> {
        let board = Fields::of([("board", board)]).with("leaper", leaper).board_even_if_empty()?;
        Ok(Self::new(&board, Notice(String::new())))
    }

    /// The same board, with nothing on it.
    pub fn blank(&self) -> Self {
        Self::new(&self.board, Notice(String::new()))
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> i32 {
        self.board.rows()
    }

    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> i32 {
        self.board.columns()
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> f64 {
        self.board.size() as f64
    }

    #[wasm_bindgen(getter, js_name = isSheet)]
    pub fn is_sheet(&self) -> bool {
        self.timeline.is_sheet()
    }

    /// Whether the picture is of a solid, which is turned and not panned.
    #[wasm_bindgen(getter, js_name = isSolid)]
    pub fn is_solid(&self) -> bool {
        self.timeline.is_solid()
    }

    /// Why a look cannot be had on this board, if it cannot.
    #[wasm_bindgen(js_name = objectionToLook)]
    pub fn objection_to_look(&self, look: &Ts<Look>) -> Result<Option<String>> {
        Ok(from_js(look)?.check(&self.board).err().map(|error| error.to_string()))
    }

    #[wasm_bindgen(getter, js_name = lastStep)]
    pub fn last_step(&self) -> f64 {
        self.timeline.last_step() as f64
    }

    /// The few steps that tell the whole when they are printed side by side.
    #[wasm_bindgen(getter, js_name = keySteps)]
    pub fn key_steps(&self) -> Vec<f64> {
        self.timeline.key_steps().into_iter().map(|step| step as f64).collect()
    }

    /// A square of the frame, by its row and column from 1.
    pub fn describe(&self, row: i32, column: i32) -> Ts<SquareRecord> {
        let square = Square::counted(row, column);
        to_js(&SquareRecord {
            name: self.board.square_name(square),
            label: match self.timeline.is_sheet() {
                true => self.timeline.label(square),
                false => self.board.square_label(square),
            },
            exists: self.board.contains(square),
            number: self.timeline.number(square),
        })
    }

    /// The pixels that a magic tour's sums need to the right of the board, and above it.
    #[wasm_bindgen(js_name = roomForSums)]
    pub fn room_for_sums(&self) -> Ts<Room> {
        let [right, top] = Sums::of(&self.board, &*self.timeline).room();
        to_js(&Room { right, top })
    }

    pub fn moment(&self, step: f64) -> Ts<MomentRecord> {
        let Moment { focus, chapter, brisk, .. } = self.timeline.moment(self.clamped(step));
        let chapter = chapter.map(|Chapter { title, steps }| ChapterRecord {
            title,
            first: steps.start + 1,
            last: steps.end,
        });
        let so_far = self.timeline.so_far(self.clamped(step));
        let end_of_run = self.timeline.end_of_run(self.clamped(step));
        let invitation = self.timeline.invitation(self.clamped(step));
        to_js(&MomentRecord { so_far, focus, chapter, brisk, end_of_run, invitation })
    }

    pub fn caption(&self, shot: &Ts<ShotRecord>) -> Result<Ts<Caption>> {
        Ok(to_js(&match self.place {
            Some(place) => place::caption(&self.board, &*self.timeline, place),
            None => draw::caption(&self.board, &*self.timeline, &from_js(shot)?.shot(self)),
        }))
    }

    #[wasm_bindgen(js_name = hasOwnCaption)]
    pub fn has_own_caption(&self, shot: &Ts<ShotRecord>) -> Result<bool> {
        let is_own = notes::own_caption(&*self.timeline, &from_js(shot)?.shot(self)).is_some();
        Ok(is_own && self.place.is_none())
    }

    /// The steps of a range that a clicker goes by.
    pub fn landmarks(&self, first: f64, last: f64) -> Vec<f64> {
        let steps =
            draw::landmarks::landmarks(&*self.timeline, self.clamped(first)..=self.clamped(last));
        steps.into_iter().map(|step| step as f64).collect()
    }

    /// Whether the caption counts what is in view, when crosses are shown.
    #[wasm_bindgen(getter, js_name = countsInView)]
    pub fn counts_in_view(&self) -> bool {
        self.board.frame().area() > draw::crosses::LARGEST_COUNTED_WHOLE
    }

    #[wasm_bindgen(getter, js_name = hasBeats)]
    pub fn has_beats(&self) -> bool {
        self.timeline.in_beats().is_some()
    }

    /// The beats of a step, and then its rest. There are none if it has no beats.
    pub fn stops(&self, step: f64, beats: &Ts<Beats>) -> Result<Ts<Stops>> {
        let step = self.clamped(step);
        let halts = from_js(beats)?.stop_in(&*self.timeline, step);
        let record = |&draw::Stop { beat, label }: &draw::Stop| StopRecord {
            beat,
            label,
            phase: beat.map_or(1.0, Beat::phase),
            halts: halts || beat.is_none(),
        };
        Ok(to_js(&Stops(draw::beats::stops_of(&*self.timeline, step).iter().map(record).collect())))
    }

    /// The strip that the diagram takes from a view of this size, if there is a diagram.
    pub fn aside(&self, width: f32, height: f32) -> Option<Ts<Area>> {
        self.has_beats().then(|| to_js(&Area::taken_from([width, height], self.board.frame())))
    }

    pub fn source(&self, step: f64) -> Option<Ts<Source>> {
        Some(to_js(&self.timeline.source(self.clamped(step))?))
    }

    pub fn scene(&self, shot: &Ts<ShotRecord>) -> Result<Ts<SceneRecord>> {
        Ok(to_js(&draw::draw(&self.board, &*self.timeline, &from_js(shot)?.shot(self)).into()))
    }

    #[wasm_bindgen(js_name = squareNamed)]
    pub fn square_named(&self, name: &str) -> Result<Ts<OneSquare>> {
        self.board.parse_square(name, "square").map(one)
    }

    #[wasm_bindgen(js_name = squareNumbered)]
    pub fn square_numbered(&self, number: f64) -> Option<Ts<OneSquare>> {
        self.timeline.square(number as u64).map(one)
    }

    /// A square of the board near a row and a column, which may be in a hole or outside the frame.
    #[wasm_bindgen(js_name = squareNear)]
    pub fn square_near(&self, row: i32, column: i32) -> Ts<OneSquare> {
        one(self.board.near(Square::counted(row, column)))
    }
}

fn one(square: Square) -> Ts<OneSquare> {
    to_js(&OneSquare(api::outer(square)))
}
