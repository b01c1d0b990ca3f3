//! Looking for a tour on behalf of a view: at once, or with an aim in stages that can be stopped.

use super::answers::{Answers, Asked};
use super::controls::{Control, button, controls};
use super::event::Event;
use super::fields::{Fields, Medium};
use super::panels::verdict;
use super::presentation::{AtStep, Growth, Plot, Presentation, Tempo};
use super::questions::{Improve, Solve, Solved};
use super::view::Context;
use crate::api::Answer;
use crate::error::Result;
use crate::find::solve::MAX_EFFORT;
use crate::model::request::Request;
use crate::timelines::View;
use std::rc::Rc;

const IMPROVING_TEMPO: Tempo = Tempo { motion: 700, rest: 500 };

pub struct Sought {
    pub solved: Rc<Solved>,
    /// What it has taken to get this far.
    effort: f64,
    /// The measures so far, while an aim is still being worked at.
    progress: Option<Plot>,
}

/// What a user can say about how long to go on.
#[derive(Clone, Copy)]
pub enum Effort {
    Stop,
    Raise(f64),
}

/// What the user has just asked of an aim, which decides how its result is brought in.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Aiming {
    #[default]
    Idle,
    /// A search may be over in an instant, so its steps are played once it ends.
    Chosen,
    /// They have asked for a tour that beats this measure.
    Beyond(u64),
}

impl Sought {
    pub fn find(solve: Solve, answers: &Answers) -> Asked<Self> {
        let Request { aim, plan, effort, .. } = &solve.request;
        if aim.is_none() || plan.is_some() {
            return Ok(Self { effort: *effort, solved: answers.ask(solve)?, progress: None });
        }
        let first = Improve::new(solve);
        let improved = answers.ask(first.clone())?;
        let mut progress = None;
        if let Some((next, pause)) = first.after(&improved) {
            answers.follow_up(first, &next, pause)?;
            let values = improved.measures();
            progress = Some(Plot {
                places: values.len() + improved.stages_left(),
                at: values.len() - 1,
                values,
            });
        }
        Ok(Self { solved: Rc::clone(&improved.solved), effort: improved.effort(), progress })
    }

    fn measures(&self) -> Option<&Vec<u64>> {
        Some(&self.solved.tour()?.method.score.as_ref()?.measures)
    }

    fn measure(&self) -> Option<u64> {
        self.measures()?.last().copied()
    }

    pub fn aiming_after(&self, change: Effort) -> Aiming {
        match (change, self.measure()) {
            (Effort::Raise(_), Some(measure)) => Aiming::Beyond(measure),
            _ => Aiming::Idle,
        }
    }

    pub fn present_after(&self, aiming: Aiming, view: View) -> Result<Presentation> {
        let is_over = self.progress.is_none();
        let is_no_better = is_over && self.measure().map(Aiming::Beyond) == Some(aiming);
        Ok(Presentation {
            plays_at_once: is_over
                && aiming == Aiming::Chosen
                && view == View::Merges
                && self.measure().is_some(),
            remark: is_no_better.then(|| "The longer search found nothing better.".into()),
            ..self.present(view)?
        })
    }

    pub fn present(&self, view: View) -> Result<Presentation> {
        if self.progress.is_some() {
            return Ok(Presentation {
                growth: Growth::Improving,
                ..self.solved.present(View::Merges)?
            });
        }
        let mut presentation = self.solved.present(view)?;
        if view == View::Merges && self.measures().is_some() {
            (presentation.tempo, presentation.opening_step) =
                (IMPROVING_TEMPO, presentation.last_step());
        }
        Ok(presentation)
    }

    pub fn at_step<E: Into<Event>>(
        &self,
        view: View,
        step: u64,
        event: impl Fn(Effort) -> E,
    ) -> AtStep {
        if self.progress.is_some() {
            return AtStep {
                plot: self.progress.clone(),
                ..AtStep::with(vec![button("Stop", event(Effort::Stop))])
            };
        }
        let Some((best, values)) =
            self.solved.tour().and_then(|tour| tour.best()).zip(self.measures())
        else {
            return AtStep::default();
        };
        let more = self.raised(2.0).filter(|_| !best.optimal);
        AtStep {
            plot: (view == View::Merges).then(|| Plot {
                values: values.clone(),
                places: values.len(),
                at: step as usize,
            }),
            ..AtStep::with(controls![more.map(|more| button("Keep going", event(more)))])
        }
    }

    fn raised(&self, times: f64) -> Option<Effort> {
        (self.effort < MAX_EFFORT)
            .then(|| Effort::Raise((times * self.effort).clamp(1.0, MAX_EFFORT)))
    }

    pub fn verdict<E: Into<Event>>(
        &self,
        context: &Context,
        event: impl Fn(Effort) -> E,
    ) -> Vec<Control> {
        let more = self.raised(4.0).filter(|_| matches!(self.solved.answer, Answer::Undecided));
        let mut verdict = verdict::of_answer(&self.solved, context);
        verdict.extend(more.map(|more| button("Keep searching", event(more))));
        verdict
    }

    /// The effort with which to go on, if a longer route may exist.
    pub fn effort_for_longer(&self) -> Option<Effort> {
        self.raised(4.0).filter(|_| self.solved.shortfall().is_some_and(|own| !own.is_optimal()))
    }

    /// A link to an aim that is still running opens on the tour that it has reached. The address
    /// does not, so that a reload goes on.
    pub fn pin(&self, medium: Medium, fields: &mut Fields) {
        if self.progress.is_some() {
            if medium == Medium::Address {
                return;
            }
            fields.set("effort", Some(self.effort.to_string()));
            fields.remove("step");
        }
        self.solved.pin(medium, fields);
    }

    pub fn change_effort(&self, change: Effort, request: &mut Request) {
        (request.effort, request.plan) = match change {
            Effort::Stop => (self.effort, self.solved.code().map(Into::into)),
            Effort::Raise(effort) => (effort, None),
        };
    }
}
