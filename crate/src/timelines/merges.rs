//! Pieces becoming one tour.

use super::sources;
use super::steps::{Memory, Steps, dividing};
use crate::draw::{Area, Beat, Caption, InBeats, Ink, Moment, Scene, Shot, Source, Stop, Timeline};
use crate::draw::{board, far, moves};
use crate::model::geometry::{Links, Rect, Square};
use crate::model::plan::{Method, Step, StepKind};
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use std::sync::Arc;

pub struct Merges {
    tour: Arc<Tour>,
    method: Method,
    memory: Memory,
}

impl Merges {
    pub fn new(tour: &Arc<Tour>, method: &Method) -> Self {
        Self { tour: Arc::clone(tour), method: method.clone(), memory: Memory::default() }
    }

    fn noun(&self) -> &'static str {
        if self.tour.plan().has_paths() { "strand" } else { "loop" }
    }

    fn opening_caption(&self) -> Caption {
        let plan = self.tour.plan();
        let caption = Caption::plain(&self.method.outline).say("\n");
        let (strands, steps) =
            (counted(plan.strands_after(0), self.noun()), counted(plan.step_count(), "step"));
        match plan.step_count() {
            0 => caption.say("That is already a tour, so there is nothing to merge."),
            1 if plan.strands_after(0) == 1 => {
                caption.say("That is a closed tour, and cutting one move opens it.")
            }
            _ if plan.has_paths() => caption
                .bold(strands)
                .say(format!(" (loops or paths) will become one tour in {steps}.")),
            _ => caption.bold(strands).say(format!(" will become one tour in {steps}.")),
        }
    }

    fn with_outcome(&self, caption: Caption, applied: u64, step: &Step) -> Caption {
        let plan = self.tour.plan();
        let [before, after] = [applied - 1, applied].map(|applied| plan.strands_after(applied));
        let change = format!("{} → {}", counted(before, self.noun()), grouped(after));
        let kind = if self.tour.is_closed() { "closed" } else { "open" };
        let tour = format!(
            "one {kind} tour of {} squares{}",
            grouped(self.tour.length()),
            self.tour.board().setting()
        );
        let remark = plan.remark(applied - 1);
        let caption = if remark.is_empty() { caption } else { caption.say(&remark).say(" ") };
        match (applied == plan.step_count(), step.gain) {
            (true, 0) => caption.say("That leaves ").bold(tour).say("."),
            (true, _) => caption.bold(change).say(format!(": {tour}.")),
            (false, 0) if step.kind == StepKind::Reshape => caption
                .say("Still ")
                .bold(counted(after, self.noun()))
                .say(", but they meet in new places."),
            (false, 0) => caption.say("Still ").bold(counted(after, self.noun())).say("."),
            (false, 1) if remark.is_empty() => {
                caption.say(format!("Two {}s become one: ", self.noun())).bold(change).say(".")
            }
            (false, 2) if step.kind != StepKind::Reshape && remark.is_empty() => {
                caption.say("The new block is two paths, so ").bold(change).say(".")
            }
            (false, _) => caption.bold(change).say("."),
        }
    }

    fn steps(&self) -> Steps<'_> {
        Steps::new(self.tour.board(), self.tour.plan(), &self.memory)
    }

    /// A search cuts the board into no blocks, but its loops still share out the squares.
    fn division_caption(&self) -> Caption {
        if !self.method.division.is_empty() {
            return Caption::plain(&self.method.division);
        }
        match self.tour.plan().strands_after(0) {
            1 => Caption::plain("This tour was found whole, so the board is not divided."),
            parts => Caption::plain("The squares are shared out into ")
                .bold(counted(parts, "part"))
                .say(", shown by their colours.\nEach part can be toured by itself."),
        }
    }
}

impl InBeats for Merges {
    fn stops(&self, applied: u64) -> &'static [Stop] {
        if applied == 0 { &dividing::STOPS } else { self.steps().stops(applied) }
    }

    fn is_first_of_its_kind(&self, applied: u64) -> bool {
        self.steps().is_first_of_its_kind(applied)
    }

    fn caption(&self, applied: u64, beat: Beat) -> Caption {
        match beat {
            Beat::Board => dividing::board_caption(self.tour.board(), self.tour.is_closed()),
            Beat::Divide => self.division_caption(),
            _ => self.steps().caption_of_beat(applied, beat),
        }
    }

    fn draw_diagram(&self, shot: &Shot, area: Area, scene: &mut Scene) {
        self.steps().draw_diagram(shot, area, scene);
    }
}

impl Timeline for Merges {
    fn last_step(&self) -> u64 {
        self.tour.plan().step_count()
    }

    fn number(&self, square: Square) -> Option<u64> {
        self.tour.number(square)
    }

    fn square(&self, number: u64) -> Option<Square> {
        self.tour.square(number)
    }

    fn detail(&self, applied: u64) -> Option<Rect> {
        self.tour.board().rules().focus(self.tour.plan().step(applied.checked_sub(1)?).squares())
    }

    fn source(&self, applied: u64) -> Option<Source> {
        sources::of_construction(&self.tour, &self.method, applied)
    }

    fn so_far(&self, applied: u64) -> Option<String> {
        (applied < self.last_step())
            .then(|| counted(self.tour.plan().strands_after(applied), self.noun()))
    }

    fn moment(&self, applied: u64) -> Moment {
        let Some(index) = applied.checked_sub(1) else {
            return Moment { caption: self.opening_caption(), ..Moment::default() };
        };
        let step = self.tour.plan().step(index);
        let (focus, chapter) =
            (self.tour.board().rules().focus(step.squares()), self.tour.plan().chapter(index));
        let caption = self.with_outcome(self.steps().caption(applied), applied, &step);
        Moment { caption, focus, chapter, brisk: false }
    }

    fn in_beats(&self) -> Option<&dyn InBeats> {
        Some(self)
    }

    fn moves(&self, applied: u64, phase: f32, window: Rect) -> Option<Links> {
        Some(self.steps().moves(applied, phase, window))
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let (steps, applied) = (self.steps(), Steps::applied_in(shot));
        if let Some(start) = self.tour.fixed_start() {
            scene.ring(start, Ink::Good, 1.0);
        }
        if let Some(end) = self.tour.fixed_end() {
            scene.ring(end, Ink::Path, 1.0);
        }
        match shot.camera.is_far() {
            true if dividing::is_bare(shot) => {}
            true if applied == self.last_step() && dividing::arrival(shot) >= 1.0 => {
                far::paint_order(scene, shot, &self.tour, u64::MAX);
            }
            true => far::paint_loops(scene, &Shot { step: applied, ..*shot }, &self.tour),
            false if dividing::arrival(shot) < 1.0 => steps.draw_dividing(shot, scene),
            false => {
                steps.draw_strands(shot, scene);
                moves::numbers_if_shown(scene, shot, &self.tour);
            }
        }
        board::left_out(self.tour.left_out(), shot, scene);
        steps.draw_step(shot, scene);
    }

    fn pseudotour(&self, applied: u64) -> Option<Links> {
        let plan = self.tour.plan();
        let applied = if plan.has_paths() { plan.step_count() } else { applied };
        Some(plan.links(applied, self.tour.board().frame()))
    }
}
