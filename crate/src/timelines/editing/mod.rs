//! A pseudotour being changed by hand. A step is a swap made, so going back undoes it.

use super::steps::{Memory, Steps};
use crate::draw::{Area, Beat, Caption, InBeats, Ink, Moment, Point, Role, Scene, Shot, Stop};
use crate::draw::{Timeline, far, moves};
use crate::error::{Error, Result};
use crate::find::swaps::{make_swaps, name_of_swap, swaps_of};
use crate::model::aim::Aim;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect, at};
use crate::model::plan::{Plan, Step, Weave};
use crate::model::statistics::Statistics;
use crate::words::{counted, grouped};

/// Everything is counted again after each swap.
const LARGEST_FRAME: u64 = 40_000;
/// How near to a move a click must be, in squares.
const REACH: f32 = 0.5;

pub struct Editing {
    pub board: Board,
    plan: Plan,
    pins: Vec<Move>,
    chosen: Option<Move>,
    memory: Memory,
}

/// A swap that the chosen move allows.
pub struct Offer {
    step: Step,
    /// What it does to the loops, such as `joins`.
    pub effect: &'static str,
    /// All the swaps, with this one as the last.
    pub swaps: String,
}

/// What a click does.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Move(Option<Move>),
    /// All the swaps, with a new one as the last.
    Swaps(String),
}

impl Editing {
    pub fn check_size(board: &Board) -> Result<()> {
        if board.frame().area() <= LARGEST_FRAME {
            return Ok(());
        }
        let limit = grouped(LARGEST_FRAME);
        let message =
            format!("Tours are edited by hand on up to {limit} squares, such as 200×200.");
        Err(Error::too_large("view", message))
    }

    /// `cover` must be a pseudotour of the board, and `pins` be from their upper ends.
    pub fn new(
        board: Board,
        cover: Links,
        swaps: &str,
        pins: Vec<Move>,
        chosen: Option<Move>,
    ) -> Result<Self> {
        let steps = make_swaps(&board, &mut cover.clone(), swaps)?;
        Ok(Self {
            board,
            plan: Plan::Woven(Weave::so_far(cover, steps)),
            pins,
            chosen,
            memory: Memory::default(),
        })
    }

    fn steps(&self) -> Steps<'_> {
        Steps::new(&self.board, &self.plan, &self.memory)
    }

    pub fn links(&self, applied: u64) -> Links {
        self.plan.links(applied, self.board.frame())
    }

    /// The chosen move, if the board still has it.
    pub fn chosen(&self, applied: u64) -> Option<Move> {
        self.chosen.filter(|&leap| self.has(applied, leap))
    }

    fn has(&self, applied: u64, leap: Move) -> bool {
        self.plan.links(applied, Rect::of(leap.0)).has(leap)
    }

    pub fn is_pinned(&self, leap: Move) -> bool {
        self.pins.contains(&leap.downwards())
    }

    /// Undo may go back to before a pinned move was made.
    pub fn pins_at(&self, applied: u64) -> Vec<Move> {
        self.pins.iter().copied().filter(|&pin| self.has(applied, pin)).collect()
    }

    /// A click on a swap's other move makes it. Clicking again goes through the moves nearby.
    pub fn choose(&self, applied: u64, point: [f64; 2]) -> Choice {
        let point = point.map(|squares| squares as f32);
        let offers = self.offers(applied);
        let links = self.links(applied);
        let partners = offers.iter().map(|offer| partner_of(&offer.step).downwards());
        let candidates = links.moves().chain(partners.filter(|&leap| !links.has(leap)));
        let away = |leap: Move| distance(&self.board, point, leap);
        let mut near: Vec<_> = candidates.filter(|&leap| away(leap) <= REACH).collect();
        near.sort_by(|&one, &other| away(one).total_cmp(&away(other)));
        let is_nearest =
            |offer: &&Offer| near.first() == Some(&partner_of(&offer.step).downwards());
        if let Some(offer) = offers.iter().find(is_nearest) {
            return Choice::Swaps(offer.swaps.clone());
        }
        near.retain(|&leap| links.has(leap));
        let chosen = self.chosen(applied).map(Move::downwards);
        let next = near.iter().position(|&leap| Some(leap) == chosen).map_or(0, |place| place + 1);
        Choice::Move(near.get(next).copied())
    }

    pub fn offers(&self, applied: u64) -> Vec<Offer> {
        let Some(chosen) = self.chosen(applied) else { return Vec::new() };
        let links = self.links(applied);
        let strands = links.strands().len();
        let made: Vec<_> = (0..applied).map(|index| self.plan.step(index)).collect();
        let offer = |step: Step| {
            let mut after = links.clone();
            step.moves().for_each(|leap| after.toggle(leap));
            let effect = match after.strands().len().cmp(&strands) {
                std::cmp::Ordering::Less => "joins",
                std::cmp::Ordering::Equal => "reroutes",
                std::cmp::Ordering::Greater => "splits",
            };
            let names = made.iter().chain([&step]).map(|own| name_of_swap(&self.board, own));
            Offer { effect, swaps: names.collect::<Vec<_>>().join(" "), step }
        };
        swaps_of(&self.board, &links, &self.pins, chosen).into_iter().map(offer).collect()
    }

    /// `one closed tour`, `3 loops`, or `a path and 2 loops`.
    fn shape(&self, links: &Links) -> String {
        let strands = links.strands();
        let loops = strands.iter().filter(|strand| strand.closed).count();
        match (strands.len() - loops, loops) {
            (0, 1) => "One closed tour".into(),
            (0, _) => counted(loops, "loop"),
            (_, 0) => "One open tour".into(),
            _ => format!("A path and {}", counted(loops, "loop")),
        }
    }

    fn tally(&self, applied: u64) -> Caption {
        let links = self.links(applied);
        let statistics = Statistics::of(&links);
        let [turns, crossings, crosses] =
            Aim::NAMED.map(|(_, aim)| aim.counted(aim.measure(statistics)));
        let ink = if links.strands().len() == 1 { Ink::Good } else { Ink::Path };
        let shape = Caption::default().term(self.shape(&links), ink);
        shape.say(format!(", with {turns}, {crossings} and {crosses}."))
    }

    fn choice_caption(&self, applied: u64, chosen: Move) -> Caption {
        let caption = Caption::plain("The move ").bold(self.board.move_name(chosen));
        caption.say(match self.offers(applied).len() {
            _ if self.is_pinned(chosen) => " is pinned, so it stays.\n".into(),
            0 => " allows no swap: no other move’s ends are both a move from its own.\n".into(),
            1 => " allows one swap. Dashes show its new moves.\n".into(),
            swaps => format!(
                " allows {}, each with a number. Dashes show the new moves.\n",
                counted(swaps, "swap")
            ),
        })
    }

    fn draw_choice(&self, shot: &Shot, chosen: Move, scene: &mut Scene) {
        let patch = self.plan.patch(shot.step, scene.window());
        moves::lines(scene, &patch.links, &|leap| {
            (Ink::Loop(patch.tint(leap.0).unwrap_or(0)), 0.45)
        });
        moves::extras(scene, shot, &patch);
        scene.faded(Role::Halo, Ink::LightSquare, 0.85).leap(chosen);
        scene.layer(Role::Join, Ink::Path).leap(chosen);
        let links = self.links(shot.step);
        for (number, swap) in (1..).zip(swaps_of(&self.board, &links, &self.pins, chosen)) {
            swap.added.iter().for_each(|&leap| scene.layer(Role::RuledOut, Ink::Path).leap(leap));
            let target = partner_of(&swap);
            let ink = Ink::Loop(patch.tint(target.1).unwrap_or(0));
            if swap.removed.len() > 1 {
                scene.layer(Role::Stress, ink).leap(target);
            }
            // A partner's middle is often on another's, as in a cross.
            scene.badge(scene.along(target, 0.3).0, number, Ink::Paper, ink);
        }
    }
}

/// What to click on for a swap: the other move that it cuts, or else the one that it makes.
fn partner_of(swap: &Step) -> Move {
    swap.removed.get(1).copied().unwrap_or(swap.added[0])
}

/// In squares, from a point to a move as it leaves either of its ends, which differ over a seam.
fn distance(board: &Board, [x, y]: Point, leap: Move) -> f32 {
    let from_end = |leap: Move| {
        let rules = board.rules();
        let along = rules.direction(leap).map_or(at(0, 0), |own| rules.leaper.offset(own));
        let [down, right] = [along.row as f32, along.column as f32];
        let [dx, dy] = [x - 0.5 - leap.0.column as f32, y - 0.5 - leap.0.row as f32];
        let share = ((dx * right + dy * down) / (right * right + down * down)).clamp(0.0, 1.0);
        (dx - share * right).hypot(dy - share * down)
    };
    from_end(leap).min(from_end(leap.reversed()))
}

impl InBeats for Editing {
    /// While a move is chosen, the picture is of its swaps and not of the latest one.
    fn stops(&self, applied: u64) -> &'static [Stop] {
        if self.chosen(applied).is_some() { &[] } else { self.steps().stops(applied) }
    }

    /// Undo and Redo pass over whole swaps.
    fn is_first_of_its_kind(&self, _: u64) -> bool {
        false
    }

    fn caption(&self, applied: u64, beat: Beat) -> Caption {
        self.steps().caption_of_beat(applied, beat)
    }

    fn draw_diagram(&self, shot: &Shot, area: Area, scene: &mut Scene) {
        self.steps().draw_diagram(shot, area, scene);
    }
}

impl Timeline for Editing {
    fn in_beats(&self) -> Option<&dyn InBeats> {
        Some(self)
    }

    fn moves(&self, applied: u64, phase: f32, window: Rect) -> Option<Links> {
        Some(self.steps().moves(applied, phase, window))
    }

    fn last_step(&self) -> u64 {
        self.plan.step_count()
    }

    fn pseudotour(&self, applied: u64) -> Option<Links> {
        Some(self.links(applied))
    }

    fn so_far(&self, applied: u64) -> Option<String> {
        let links = self.links(applied);
        (links.strands().len() > 1).then(|| self.shape(&links))
    }

    /// A lens would lie over moves that are about to be chosen.
    fn detail(&self, _: u64) -> Option<Rect> {
        None
    }

    fn moment(&self, applied: u64) -> Moment {
        let caption = match (self.chosen(applied), applied) {
            (Some(chosen), _) => self.choice_caption(applied, chosen).then(&self.tally(applied)),
            (None, 0) => self.tally(applied),
            (None, _) => {
                let steps = self.steps();
                steps
                    .caption(applied)
                    .then(&steps.reason_for_split(applied))
                    .then(&self.tally(applied))
            }
        };
        Moment { caption, ..Moment::default() }
    }

    fn invitation(&self, applied: u64) -> Option<&'static str> {
        self.chosen(applied).is_none().then_some("Choose a move to see its swaps.")
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        if shot.camera.is_far() {
            return far::paint_tints(scene, shot, &|square| self.plan.tint(shot.step, square));
        }
        if let Some(chosen) = self.chosen(shot.step) {
            self.draw_choice(shot, chosen, scene);
        } else {
            self.steps().draw_strands(shot, scene);
            self.steps().draw_step(shot, scene);
        }
        for pin in self.pins_at(shot.step) {
            scene.layer(Role::CornerMove, Ink::Path).leap(pin);
            let (middle, _) = scene.along(pin, 0.5);
            scene.layer(Role::Marker, Ink::Path).points.extend(middle);
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
