//! A tour getting better by an aim. Every step is a whole tour, with what is counted marked on it.

use crate::draw::{Caption, Extra, Ink, Moment, Role, Scene, Shot, Timeline, between, far, moves};
use crate::find::improve::Meetings;
use crate::model::aim::{Aim, Score};
use crate::model::geometry::{Links, Move, Rect, Square};
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// Below this many pixels a square, the dots on turns and crossings would hide the line.
const DOTTED_FROM: f32 = 12.0;

pub struct Untangling {
    tour: Arc<Tour>,
    score: Score,
    meetings: Meetings,
}

/// How good the last tour is, and beside it the best that is published.
pub fn verdict(score: &Score) -> Caption {
    let caption = Caption::default().bold(score.aim.counted(score.measure()));
    let caption = caption.say(match score.among {
        Some(tours) => format!(" is optimal, by a full count of {}.", counted(tours, "tour")),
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
        Self { tour: Arc::clone(tour), score: score.clone(), meetings }
    }

    fn opening_caption(&self) -> Caption {
        let aim = self.score.aim;
        let meaning = match aim {
            Aim::FewestTurns => "A turn is a square where the line bends.",
            Aim::FewestCrossings => "A crossing is a point where two moves meet.",
            Aim::MostCrosses => "A cross is two moves with one midpoint.",
        };
        if self.last_step() == 0 {
            return Caption::plain(meaning).then(&verdict(&self.score));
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

impl Timeline for Untangling {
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
        let step = shot.step.checked_sub(1).map(|index| plan.step(index));
        let arrival = if step.is_some() { shot.beat(0.0, 0.8) } else { 1.0 };
        let added = FxHashSet::from_iter(step.iter().flat_map(|step| step.added.iter().copied()));
        moves::lines(scene, &links, &|leap| match added.contains(&leap.downwards()) {
            true => (Ink::Loop(0), arrival),
            false => (Ink::Path, 1.0),
        });
        let window = links.window();
        let removed = step.iter().flat_map(|step| &step.removed).filter(|_| arrival < 1.0);
        for &leap in removed.filter(|leap| window.contains(leap.0) || window.contains(leap.1)) {
            scene.faded(Role::Move, Ink::Path, 1.0 - arrival).leap(leap);
        }
        for end in links.squares().filter(|&square| links.get(square).count_ones() == 1) {
            scene.ring(end, Ink::Path, 1.0);
        }
        let marked = if arrival < 0.5 { plan.links(shot.step - 1, window) } else { links };
        if self.score.aim == Aim::MostCrosses || shot.shows(Extra::Crosses) {
            moves::cross_marks(scene, &marked, |_| true);
        } else if scene.scale() >= DOTTED_FROM {
            self.draw_dots(&marked, scene);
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
