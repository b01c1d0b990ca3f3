//! The moments inside a step at which its picture can be held.

use super::{Area, Caption, Scene, Shot, Timeline};
use crate::error::{Error, Result};
use crate::words::{grouped, listed};
use serde::{Deserialize, Serialize};

/// A moment inside a step of the merges, with a picture and a caption of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Beat {
    /// At step 0, the bare board.
    Board,
    /// At step 0, the board divided into its parts, with no moves yet.
    Divide,
    /// The moves that are about to be cut.
    Choose,
    /// The paths that the cut leaves, and their loose ends.
    Cut,
    /// The new moves, between paths that still have their old colours.
    Join,
}

impl Beat {
    pub(crate) const NAMED: [(&'static str, Self); 5] = [
        ("board", Self::Board),
        ("divide", Self::Divide),
        ("choose", Self::Choose),
        ("cut", Self::Cut),
        ("join", Self::Join),
    ];

    /// How far its step's animation has got. A step is at rest at 1.
    pub(crate) const fn phase(self) -> f32 {
        match self {
            Self::Board => 0.0,
            Self::Choose => 0.25,
            Self::Divide | Self::Cut => 0.5,
            Self::Join => 0.75,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMED.iter().find(|named| named.1 == self).map_or("", |named| named.0)
    }

    /// Refuses a beat that a step does not have.
    pub(crate) fn check(self, timeline: &dyn Timeline, step: u64) -> Result<()> {
        let beats: Vec<_> = stops_of(timeline, step).iter().filter_map(|stop| stop.beat).collect();
        if beats.contains(&self) {
            return Ok(());
        }
        let names: Vec<_> = beats.iter().map(|beat| format!("“{}”", beat.name())).collect();
        let message = match (timeline.in_beats(), &names[..]) {
            (None, _) => {
                "“beat” must be left out, since only the merges of a tour have beats.".into()
            }
            (_, []) => format!("“beat” must be left out, since step {} has none.", grouped(step)),
            _ => format!(
                "Step {} has no “beat” called “{}”. It has {}.",
                grouped(step),
                self.name(),
                listed(&names)
            ),
        };
        Err(Error::bad_option("beat", message))
    }
}

/// In which steps the beats are stopped at, by Forward or by an overlay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Beats {
    /// In none: each step is made in one go.
    #[default]
    None,
    /// In step 0, and in the first step of each kind.
    First,
    /// In every step.
    All,
}

impl Beats {
    pub(crate) const NAMED: [(&'static str, Self); 3] =
        [("first", Self::First), ("all", Self::All), ("none", Self::None)];

    pub(crate) fn stop_in(self, timeline: &dyn Timeline, step: u64) -> bool {
        timeline.in_beats().is_some_and(|own| match self {
            Self::None => false,
            Self::First => step == 0 || own.is_first_of_its_kind(step),
            Self::All => true,
        })
    }

    /// The phases of a step that are stopped at, in order. The last is its rest.
    pub(crate) fn phases(self, timeline: &dyn Timeline, step: u64) -> Vec<f32> {
        let stops = if self.stop_in(timeline, step) { stops_of(timeline, step) } else { &[] };
        stops.iter().filter_map(|stop| stop.beat).map(Beat::phase).chain([1.0]).collect()
    }
}

/// A beat, or with none the step at rest, and the word on its button.
#[derive(Clone, Copy)]
pub struct Stop {
    pub beat: Option<Beat>,
    pub label: &'static str,
}

impl Stop {
    pub const fn at(beat: Beat, label: &'static str) -> Self {
        Self { beat: Some(beat), label }
    }

    pub const fn rest(label: &'static str) -> Self {
        Self { beat: None, label }
    }
}

/// A timeline whose steps cut moves and add others.
pub trait InBeats {
    /// The beats of a step in order, and then its rest. There are none if it has no beats.
    fn stops(&self, step: u64) -> &'static [Stop];
    fn is_first_of_its_kind(&self, step: u64) -> bool;
    /// `beat` is one of the step's.
    fn caption(&self, step: u64, beat: Beat) -> Caption;
    /// The loops and paths that the step touches, as plain circles and arcs.
    fn draw_diagram(&self, shot: &Shot, area: Area, scene: &mut Scene);
}

pub fn stops_of(timeline: &dyn Timeline, step: u64) -> &'static [Stop] {
    timeline.in_beats().map_or(&[], |own| own.stops(step))
}

/// The beat that a step's animation is at, or is on its way to.
pub fn beat_at(timeline: &dyn Timeline, step: u64, phase: f32) -> Option<Beat> {
    stops_of(timeline, step).iter().filter_map(|stop| stop.beat).find(|beat| beat.phase() >= phase)
}
