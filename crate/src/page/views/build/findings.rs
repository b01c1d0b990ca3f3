//! What more there is to say about an answer: its facts, its count, and what does work instead.

use super::{Build, Did};
use crate::api::Window;
use crate::draw::Beat;
use crate::error::Error;
use crate::find::solve::{self, Counting};
use crate::model::request::Request;
use crate::model::statistics::Statistics;
use crate::model::task::Start;
use crate::page::answers::{Asked, Delay, Same, unpacked};
use crate::page::controls::{
    Control, Icon, Tone, Voice, button, controls, facts, hint, progress, row, words,
};
use crate::page::event::Event;
use crate::page::questions::count::Count;
use crate::page::questions::{Solved, StartsOf, plain_question, walk};
use crate::page::view::Context;
use crate::timelines::OnSurface;
use crate::timelines::graph::Circle;
use crate::words::grouped;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Larger tours take long enough to count over that the page would stutter.
const MOST_SQUARES_FOR_STATISTICS: u64 = 300_000;
const MOST_SQUARES_AT_EACH_STEP: u64 = 20_000;

/// Which things could be asked of a request, and would not be refused as too large.
pub struct Reach {
    pub count: bool,
    pub starts: bool,
    pub search: bool,
    pub surface: bool,
    pub circle: bool,
}

impl Reach {
    pub fn of(request: &Request, context: &Context) -> Rc<Self> {
        context.answers.worked_out(request.which_tours(), |request| Self {
            count: request.board.size() > 0
                && solve::counting_job(request, Counting::default()).is_ok(),
            starts: request.board.size() > 0 && solve::start_map(request).is_ok(),
            search: solve::check_searchable(&request.board, "").is_ok(),
            surface: OnSurface::check(&request.board).is_ok(),
            circle: Circle::check(&request.board).is_ok(),
        })
    }
}

/// Nearby requests that do have a tour, each with its label.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Offers(Request);

plain_question!(Offers => Vec<(String, Request)>, |Offers(request), work| {
    let offers = solve::alternatives(&request)?.finish_for(work).await;
    Ok(offers.into_iter().map(|offer| (offer.label, offer.request)).collect())
});

/// It takes a claim, as bytes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FullWalk(Vec<u8>);

plain_question!(FullWalk => String, |FullWalk(claim), work| {
    let tour = walk::tour_of(unpacked(&claim)?)?;
    if let Err(faults) = walk::walk(&tour, work).await {
        return Err(Error::internal(faults[0].message(tour.board())));
    }
    Ok(format!("All {} squares were visited once, each a knight’s move from the last.", grouped(tour.length())))
});

/// Long work behind a button.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Idle,
    Asked,
    Cancelled,
}

impl Task {
    /// Its button or its progress, and then a sentence on how it ended.
    fn controls(
        self,
        start: Control,
        did: fn(Self) -> Did,
        ask: impl FnOnce() -> Asked<Rc<String>>,
    ) -> Vec<Control> {
        let outcome = |text: String| [words(Voice::Outcome, text)];
        let status = words(Voice::Status, "");
        let (start, status) = match (self == Self::Asked).then(ask) {
            None if self == Self::Cancelled => {
                (start, status.holding(outcome("It was cancelled.".into())))
            }
            None => (start, status),
            Some(Ok(sentence)) => (
                Control { act: None, is_enabled: false, ..start },
                status.holding(outcome(sentence.to_string())),
            ),
            Some(Err(Delay::Failed(error))) => (
                start.sending(Event::Retry),
                status.tone(Tone::Bad).holding(outcome(error.to_string())),
            ),
            Some(Err(Delay::Waiting(done))) => {
                let bar = progress("Progress", done.unwrap_or_default().fraction);
                return vec![row([button("Cancel", did(Self::Cancelled)), bar]), status];
            }
        };
        vec![row([start]), status]
    }
}

impl Build {
    /// The row keeps its room while they are sought, and under the brush, so that the board holds still.
    pub(super) fn offers(
        &self,
        solved: Option<&Solved>,
        context: &Context,
    ) -> Option<Vec<Control>> {
        if !solved.is_some_and(Solved::is_impossible) {
            return self.brush.as_ref().map(|_| Vec::new());
        }
        // Offers are a courtesy: if they cannot be had, there are none.
        let offers = context.answers.ask(Offers(self.request.which_tours())).unwrap_or_default();
        Some(
            offers
                .iter()
                .filter(|(_, offer)| !(offer.longest && self.request.longest))
                .map(|(label, request)| button(label, Did::TakeOffer(request.clone().into())))
                .collect(),
        )
    }

    fn counter(&self, context: &Context) -> Vec<Control> {
        let start = button("Count all tours", Did::Count(Task::Asked)).icon(Icon::Hash);
        let ask = || context.answers.ask(Count::of(&self.request));
        let sentence = || Ok(Rc::new(ask()?.sentence.clone()));
        let mut controls = self.counting.controls(start, Did::Count, sentence);
        let has_tours_to_draw = self.counting == Task::Asked
            && ask().is_ok_and(|own| own.census.as_ref().is_some_and(|all| all.count.bits() > 0));
        let draw =
            || row([button("Draw from them at random", Did::DrawFromCount).icon(Icon::Shuffle)]);
        controls.extend(has_tours_to_draw.then(draw));
        controls
    }

    pub(super) fn start_map_status(&self, solved: Option<&Solved>, context: &Context) -> Control {
        let status = |text: &str| words(Voice::Status, text);
        let asked = solved.map(|solved| context.answers.ask(StartsOf::task(&solved.task)));
        match asked.unwrap_or(Err(Delay::Waiting(None))) {
            Ok(starts) => {
                let tally = |kind| starts.iter().filter(|&&start| start == kind).count();
                let doubt = match tally(Start::Undecided) {
                    0 => String::new(),
                    more => format!(" On {} more it is undecided.", grouped(more)),
                };
                let [possible, all] =
                    [tally(Start::Possible) as u64, self.request.board.size()].map(grouped);
                status("").holding([words(
                    Voice::Outcome,
                    "An open tour can start where there is a ",
                )
                .holding([
                    words(Voice::Plain, "✓").tone(Tone::Good),
                    words(Voice::Plain, format!(": on {possible} of {all} squares.{doubt}")),
                ])])
            }
            Err(Delay::Failed(error)) => status(&error.to_string()).tone(Tone::Bad),
            Err(Delay::Waiting(done)) => status("Trying each start… ")
                .holding([progress("Start map", done.unwrap_or_default().fraction)]),
        }
    }

    pub(super) fn facts(
        &self,
        reach: &Reach,
        solved: &Rc<Solved>,
        context: &Context,
    ) -> Option<Control> {
        let (tour, board) = (solved.tour()?, &solved.task.board);
        let is_small = board.frame().area() <= MOST_SQUARES_FOR_STATISTICS;
        let statistics = context.is_open("Facts").then(|| statistics(solved, context)).flatten();
        let full_walk = || context.answers.ask(FullWalk(solved.bytes.clone()));
        let was_walked =
            tour.tour.was_walked() || (self.walking == Task::Asked && full_walk().is_ok());
        let mut rows = vec![
            ("Squares", grouped(board.size())),
            ("Pieces", grouped(tour.piece_count())),
            ("Steps", grouped(tour.step_count())),
        ];
        if let Some(own) = statistics {
            rows.extend(
                [("Crosses", own.crosses), ("Crossings", own.crossings), ("Turns", own.turns)]
                    .map(|(term, count)| (term, grouped(count))),
            );
        }
        rows.push(("Method", tour.method().into()));
        rows.push((
            "Verified",
            if was_walked { "by a full walk" } else { "through its plan" }.into(),
        ));
        let mut children = controls![
            facts(rows),
            statistics.map(|_| hint(
                "Crosses, crossings and turns are counted in the picture. Any two moves that intersect make a crossing. A cross is one at both midpoints."
            )),
        ];
        if board.frame().area() > walk::MAX_WALKED_FRAME {
            children.push(hint(format!(
                "Every piece and join was checked, and each repeated part once. A full walk is offered on frames of up to {} squares.",
                grouped(walk::MAX_WALKED_FRAME)
            )));
        } else if !tour.tour.was_walked() {
            let start = button("Walk every square", Did::Walk(Task::Asked));
            children.extend(self.walking.controls(start, Did::Walk, full_walk));
        }
        if reach.count && !self.request.longest {
            children.extend(self.counter(context));
        }
        let note = format!(
            "{} squares{}",
            grouped(board.size()),
            if is_small { ", verified" } else { "" }
        );
        Some(context.folded("Facts", note, children))
    }
}

/// Of the moves that are in the picture. Those of an unfinished one are counted again at each step,
/// and so only on a smaller board.
fn statistics(solved: &Rc<Solved>, context: &Context) -> Option<Statistics> {
    let (tour, frame) = (solved.tour()?, solved.task.board.frame());
    if context.so_far().is_none() && context.beat.is_none() {
        let count = |_: &_| tour.statistics(Window::of(frame)).ok();
        let is_small = frame.area() <= MOST_SQUARES_FOR_STATISTICS;
        return is_small.then(|| *context.answers.worked_out(Same::of(solved), count))?;
    }
    let timeline =
        &context.presentation.filter(|_| frame.area() <= MOST_SQUARES_AT_EACH_STEP)?.timeline;
    Some(Statistics::of(&timeline.moves(
        context.step,
        context.beat.map_or(1.0, Beat::phase),
        frame,
    )?))
}
