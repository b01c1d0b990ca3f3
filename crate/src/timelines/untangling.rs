//! A tour getting better by an aim. Every step is a whole tour, with what is counted marked on it.

use super::steps::{CHOSEN, CUT, Inking, JOINED, Memory, Steps};
use crate::draw::{Area, Beat, Caption, InBeats, Ink, Moment, Role, Scene, Shot, Stop, Timeline};
use crate::draw::{between, crosses, far, moves};
use crate::find::improve::Meetings;
use crate::model::aim::{Aim, Score};
use crate::model::geometry::{Links, Move, Rect, Square};
use crate::model::plan::Step;
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use std::sync::Arc;

/// Below this many pixels a square, the dots on turns and crossings would hide the line.
const DOTTED_FROM: f32 = 12.0;

pub struct Untangling {
    tour: Arc<Tour>,
    score: Score,
    meetings: Meetings,
    memory: Memory,
}

/// How good the last tour is, and beside it the best that is published.
pub fn verdict(score: &Score) -> Caption {
    let caption = Caption::default().bold(score.aim.counted(score.measure()));
    let caption = caption.say(match score.among {
        Some(tours) => {
            format!(" is optimal for this request, by a full count of {}.", counted(tours, "tour"))
        }
        None if score.is_optimal() => " is optimal.".into(),
        None => " is the best found.".into(),
    });
    let Some(published) = &score.published else { return caption };
    let measure = grouped(published.measure);
    let claim = if published.optimal {
        format!("The published optimum is {measure}")
    } else if published.bound {
        format!("The best published upper bound is {measure}, from a formula")
    } else {
        format!("The best published tour has {measure}")
    };
    caption.say(format!(" {claim} ({}).", published.source))
}

fn turns_at(links: &Links, square: Square) -> bool {
    let bits = links.get(square);
    bits.count_ones() == 2 && bits.rotate_left(4) != bits
}

impl Untangling {
    pub fn new(tour: &Arc<Tour>, score: &Score) -> Self {
        let meetings = Meetings::new(score.aim, tour.board().rules());
        Self { tour: Arc::clone(tour), score: score.clone(), meetings, memory: Memory::default() }
    }

    fn steps(&self) -> Steps<'_> {
        let inking = Inking::Fixed(&|_| Ink::Muted);
        Steps { inking, ..Steps::new(self.tour.board(), self.tour.plan(), &self.memory) }
    }

    /// The moves that the latest step takes out, thick until they are cut, and those that it puts in.
    fn draw_swapped(&self, step: &Step, shot: &Shot, scene: &mut Scene) {
        let (chosen, cut) = (shot.progress(0.0, CHOSEN), shot.progress(CHOSEN, CUT));
        let (joined, rested) = (shot.progress(CUT, JOINED), shot.progress(JOINED, 1.0));
        let [thin, thick] = [Role::Move, Role::Stress].map(|role| role.style(scene.scale()).1);
        let window = scene.window();
        let is_in_view = |leap: &&Move| window.contains(leap.0) || window.contains(leap.1);
        for (moves, ink, opacity, stress) in [
            (&step.removed, Ink::Path, 1.0 - cut, chosen),
            (&step.added, Ink::Loop(0), joined, 1.0 - rested),
        ] {
            let layer = scene.faded(Role::Stress, ink, opacity);
            layer.size = thin + (thick - thin) * stress;
            moves.iter().filter(is_in_view).for_each(|&leap| layer.leap(leap));
        }
        for square in step.squares().filter(|&square| window.contains(square) && rested < 1.0) {
            scene.small_ring(square, Ink::Path, cut * (1.0 - rested));
        }
    }

    fn opening_caption(&self) -> Caption {
        let aim = self.score.aim;
        let meaning = match aim {
            Aim::FewestTurns => "A turn is a square where the line bends.",
            Aim::FewestCrossings => "A crossing is a point where two moves meet.",
            Aim::MostCrosses => "A cross is two moves with one midpoint.",
        };
        if self.last_step() == 0 {
            let outcome =
                if self.score.is_optimal() { "" } else { " Nothing beat the first tour." };
            return Caption::plain(meaning).say(outcome).then(&verdict(&self.score));
        }
        Caption::plain(meaning)
            .say("\nStart from a tour with ")
            .term(aim.counted(self.score.measures[0]), Ink::Bad)
            .say(", and improve it.")
    }

    fn step_caption(&self, applied: u64) -> Caption {
        let step = self.tour.plan().step(applied - 1);
        let [before, after] = [applied - 1, applied].map(|own| self.score.measures[own as usize]);
        let caption = Caption::plain(format!("Swap {} for ", counted(step.removed.len(), "move")))
            .term("new ones", Ink::Loop(0))
            .say(": ")
            .term(format!("{} → {}", self.score.aim.counted(before), grouped(after)), Ink::Bad)
            .say(".");
        match applied == self.last_step() {
            true => caption.then(&verdict(&self.score)),
            false => caption.say("\nIt is still one tour."),
        }
    }

    /// A dot on each turn or crossing.
    fn draw_dots(&self, links: &Links, scene: &mut Scene) {
        let camera = scene.camera;
        let mut dots = Vec::new();
        if self.score.aim == Aim::FewestTurns {
            let turns = links.squares().filter(|&square| turns_at(links, square));
            dots.extend(turns.map(|square| camera.centre(square)));
        }
        let is_drawn_whole = |&leap: &Move| links.has(leap) && !links.rules().passes_seam(leap);
        let crossers = links.moves().filter(|_| self.score.aim == Aim::FewestCrossings);
        for leap in crossers.filter(is_drawn_whole) {
            for other in self.meetings.of(leap).filter(|&other| other > leap).filter(is_drawn_whole)
            {
                let area = |one: Square| {
                    let along = other.1 - other.0;
                    (one.row * along.column - one.column * along.row) as f32
                };
                let share = area(other.0 - leap.0) / area(leap.1 - leap.0);
                dots.push(between(camera.centre(leap.0), camera.centre(leap.1), share));
            }
        }
        let size = Role::Move.style(scene.scale()).1 * 2.1;
        let layer = scene.layer(Role::CrossCentre, Ink::Bad);
        layer.size = size;
        layer.points.extend(dots.as_flattened());
    }
}

impl InBeats for Untangling {
    fn stops(&self, applied: u64) -> &'static [Stop] {
        self.steps().stops(applied)
    }

    fn is_first_of_its_kind(&self, applied: u64) -> bool {
        applied == 1
    }

    fn caption(&self, applied: u64, beat: Beat) -> Caption {
        self.steps().caption_of_beat(applied, beat)
    }

    fn draw_diagram(&self, shot: &Shot, area: Area, scene: &mut Scene) {
        self.steps().draw_diagram(shot, area, scene);
    }
}

impl Timeline for Untangling {
    fn in_beats(&self) -> Option<&dyn InBeats> {
        Some(self)
    }

    fn moves(&self, applied: u64, phase: f32, window: Rect) -> Option<Links> {
        Some(self.steps().moves(applied, phase, window))
    }

    fn last_step(&self) -> u64 {
        self.tour.plan().step_count()
    }

    fn number(&self, square: Square) -> Option<u64> {
        self.tour.number(square)
    }

    fn square(&self, number: u64) -> Option<Square> {
        self.tour.square(number)
    }

    fn pseudotour(&self, applied: u64) -> Option<Links> {
        Some(self.tour.plan().links(applied, self.tour.board().frame()))
    }

    fn so_far(&self, applied: u64) -> Option<String> {
        let measure = self.score.measures[applied as usize];
        (applied < self.last_step()).then(|| self.score.aim.counted(measure))
    }

    /// A step's moves are too many, and too far apart, for a lens.
    fn detail(&self, _: u64) -> Option<Rect> {
        None
    }

    fn moment(&self, applied: u64) -> Moment {
        let caption =
            if applied == 0 { self.opening_caption() } else { self.step_caption(applied) };
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let plan = self.tour.plan();
        let links = plan.links(shot.step, scene.window());
        if shot.camera.is_far() {
            let tint =
                |square| (links.get(square) != 0).then(|| u8::from(turns_at(&links, square)));
            return far::paint_tints(scene, shot, &tint);
        }
        for end in links.squares().filter(|&square| links.get(square).count_ones() == 1) {
            scene.ring(end, Ink::Path, 1.0);
        }
        let mut kept = links;
        let mut opacity = 1.0;
        if let Some(step) = shot.step.checked_sub(1).map(|index| plan.step(index)) {
            step.added.iter().for_each(|&leap| kept.toggle(leap));
            opacity -= 0.6 * (shot.progress(0.0, CHOSEN) - shot.progress(JOINED, 1.0));
            self.draw_swapped(&step, shot, scene);
        }
        moves::lines(scene, &kept, &|_| (Ink::Path, opacity));
        let marked = self.steps().moves(shot.step, shot.phase, scene.window());
        match self.score.aim {
            _ if crosses::are_shown(shot) => {}
            Aim::MostCrosses => crosses::highlight_among(self.tour.board(), &marked, shot, scene),
            _ if scene.scale() >= DOTTED_FROM => self.draw_dots(&marked, scene),
            _ => {}
        }
        moves::numbers_if_shown(scene, shot, &self.tour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::find::improve::published;
    use crate::model::task::Task;

    #[test]
    fn a_formula_for_crossings_is_called_a_bound() {
        let told = |board: &str| {
            let aim = Aim::FewestCrossings;
            let published = published(&Task::closed(board.parse().unwrap()), aim);
            verdict(&Score { aim, measures: vec![9_000], among: None, published }).text()
        };
        assert!(told("200x200").contains("The best published tour has 1,384 ("));
        assert!(told("1000x1000").contains("The best published upper bound is 6,463, from a"));
    }
}
