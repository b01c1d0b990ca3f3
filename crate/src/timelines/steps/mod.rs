//! Telling and drawing the steps of a plan. A step chooses some moves, cuts them, joins the loose
//! ends anew, and comes to rest as the new colour runs round what it has made.

mod captions;
mod cutting;
mod diagram;
pub mod dividing;
mod picture;

use crate::draw::{Area, Beat, Ink, Point, Pointer, Scene, Shot, Stop, crosses};
use crate::model::board::Board;
use crate::model::geometry::{Links, Rect, Square, at};
use crate::model::plan::{Plan, Step, StepKind};
use cutting::Cutting;
use diagram::Diagram;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub const CHOSEN: f32 = Beat::Choose.phase();
pub const CUT: f32 = Beat::Cut.phase();
pub const JOINED: f32 = Beat::Join.phase();
/// A step with more moves than this is told in numbers, not letters.
const MOST_LABELS: usize = 6;

const fn stops_ending(rest: &'static str) -> [Stop; 4] {
    [
        Stop::at(Beat::Choose, "Choose"),
        Stop::at(Beat::Cut, "Cut"),
        Stop::at(Beat::Join, "Join"),
        Stop::rest(rest),
    ]
}

const MERGING: [Stop; 4] = stops_ending("Merged");
const REARRANGING: [Stop; 4] = stops_ending("Done");

/// What is worked out once, since each frame of a step needs it.
#[derive(Default)]
pub struct Memory {
    latest: Mutex<Option<(u64, Option<Arc<Diagram>>)>>,
    firsts: OnceLock<Vec<u64>>,
}

/// How loops and paths are coloured.
#[derive(Clone, Copy)]
pub enum Inking<'a> {
    /// Each has the plan's colour, but that this one and the first change places.
    Tints { first: u8 },
    /// By the square, at every step.
    Fixed(&'a dyn Fn(Square) -> Ink),
}

impl Inking<'_> {
    pub const USUAL: Self = Self::Tints { first: 0 };

    fn ink(self, square: Square, tint: Option<u8>) -> Ink {
        match (self, tint.unwrap_or(0)) {
            (Self::Fixed(ink), _) => ink(square),
            (Self::Tints { first }, 0) => Ink::Loop(first),
            (Self::Tints { first }, tint) => Ink::Loop(if tint == first { 0 } else { tint }),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Steps<'a> {
    pub board: &'a Board,
    pub plan: &'a Plan,
    pub memory: &'a Memory,
    pub inking: Inking<'a>,
    /// Which squares are in the picture.
    pub is_shown: &'a dyn Fn(Square) -> bool,
}

fn letter(index: usize) -> String {
    char::from(b'A' + index as u8).to_string()
}

/// An improvement and an image are drawn in ways of their own, with no letters.
fn is_labelled(step: &Step) -> bool {
    step.moves().count() <= MOST_LABELS && !matches!(step.kind, StepKind::Improve | StepKind::Image)
}

/// Whether the cut is made at a phase, and whether the join is. Each counts from its half-way point.
fn has_cut_and_joined(phase: f32) -> [bool; 2] {
    [phase > (CHOSEN + CUT) / 2.0, phase > (CUT + JOINED) / 2.0]
}

impl<'a> Steps<'a> {
    pub fn new(board: &'a Board, plan: &'a Plan, memory: &'a Memory) -> Self {
        Self { board, plan, memory, inking: Inking::USUAL, is_shown: &|_| true }
    }

    fn latest(&self, applied: u64) -> Option<Step> {
        applied.checked_sub(1).map(|index| self.plan.step(index))
    }

    pub fn ink(&self, applied: u64, square: Square) -> Ink {
        self.inking.ink(square, self.plan.tint(applied, square))
    }

    /// There are none for step 0.
    pub fn stops(&self, applied: u64) -> &'static [Stop] {
        match self.latest(applied) {
            None => &[],
            Some(step) if step.gain > 0 => &MERGING,
            Some(_) => &REARRANGING,
        }
    }

    pub fn is_first_of_its_kind(&self, applied: u64) -> bool {
        let firsts = self.memory.firsts.get_or_init(|| self.plan.firsts_of_their_kinds());
        firsts.iter().any(|index| index + 1 == applied)
    }

    /// The moves that are on the board, part of the way through a step.
    pub fn moves(&self, applied: u64, phase: f32, window: Rect) -> Links {
        let mut links = self.plan.links(applied, window);
        if applied == 0 && phase <= Beat::Divide.phase() {
            return Links::empty(links.rules(), window);
        }
        if let Some(step) = self.latest(applied) {
            let [has_cut, has_joined] = has_cut_and_joined(phase);
            let uncut = step.removed.iter().filter(|_| !has_cut);
            let unjoined = step.added.iter().filter(|_| !has_joined);
            uncut.chain(unjoined).for_each(|&leap| links.toggle(leap));
        }
        links.keep_only(self.is_shown);
        links
    }

    fn diagram(&self, applied: u64) -> Option<Arc<Diagram>> {
        let mut latest = self.memory.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if latest.as_ref().is_none_or(|known| known.0 != applied) {
            let cutting = applied.checked_sub(1).and_then(|index| Cutting::of(self.plan, index));
            *latest = Some((applied, cutting.map(|own| Arc::new(Diagram::of(own)))));
        }
        latest.as_ref()?.1.clone()
    }

    /// A square of the loop or path that is pointed at, in either picture.
    fn pointed(&self, shot: &Shot) -> Option<Square> {
        let square = match shot.pointer? {
            Pointer::OnBoard([x, y]) => at(y.floor() as i32, x.floor() as i32),
            Pointer::OnDiagram(point) => self.square_in_diagram(shot, shot.aside?, point)?,
        };
        // With crosses on, the loops have no colours, and it is crosses that are pointed at.
        let is_wanted = !crosses::are_shown(shot) && dividing::arrival(shot) >= 1.0;
        (is_wanted && self.board.contains(square) && (self.is_shown)(square)).then_some(square)
    }

    /// The number of steps whose loops and paths a frame has. They change as the ends are joined.
    pub fn applied_in(shot: &Shot) -> u64 {
        shot.step.saturating_sub(u64::from(!has_cut_and_joined(shot.phase)[1]))
    }

    /// Whether a square is in what is pointed at. All are, if nothing is.
    fn lighting(&self, shot: &Shot) -> impl Fn(Square) -> bool + use<'a> {
        let (plan, applied) = (self.plan, Self::applied_in(shot));
        let strand = move |square| plan.whole(applied, square).map(|whole| whole.id);
        let lit = self.pointed(shot).and_then(strand);
        move |square| lit.is_none() || strand(square) == lit
    }

    pub fn draw_diagram(&self, shot: &Shot, area: Area, scene: &mut Scene) {
        match self.diagram(shot.step) {
            Some(diagram) => diagram.draw(self, shot, area, scene),
            None if shot.step == 0 => diagram::pieces::draw(self, shot, area, scene),
            None => {}
        }
    }

    fn square_in_diagram(&self, shot: &Shot, area: Area, point: Point) -> Option<Square> {
        match self.diagram(shot.step) {
            Some(diagram) => diagram.square_at(area, point),
            None => diagram::pieces::square_at(self, area, point).filter(|_| shot.step == 0),
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
