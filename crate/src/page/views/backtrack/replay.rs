//! Somebody's own search, replayed from the log that their program printed.

use super::watching::{self, Found};
use super::{Did, panel};
use crate::draw::Extra;
use crate::error::{Error, Result};
use crate::find::backtrack::Recording;
use crate::find::solve::Prospect;
use crate::model::geometry::Leaper;
use crate::page::answers::{Answers, Asked, Delay, Question, Service};
use crate::page::controls::{
    Arrangement, Control, Icon, button, controls, hint, layout, quiet, section,
};
use crate::page::event::Event;
use crate::page::fields::Fields;
use crate::page::panels::appearance;
use crate::page::presentation::{AtStep, Presentation};
use crate::page::questions::ProspectOf;
use crate::page::view::{About, Context, Panel, Turn, View};
use crate::page::views::check::{self, Check, Submission};
use crate::text::log::{self, Doubt, Finding};
use crate::text::notation::cleaned;
use crate::timelines::searching::{Listing, Searching};
use crate::work::Work;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, PartialEq)]
pub struct Replay {
    /// Its index counts the text's logs.
    submission: Submission,
    /// The step whose doom is being shown.
    doomed_step: Option<u64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct LogOf(check::Read, usize);

pub struct Replayed {
    search: Arc<Searching>,
    findings: Vec<Finding>,
}

impl Question for LogOf {
    type Claim = (Recording, Vec<Finding>);
    type Answer = Replayed;
    const IS_REMEMBERED: bool = true;

    async fn find(self, work: &Work) -> Result<Self::Claim> {
        let Self(check::Read { exercise, text, .. }, index) = self;
        let (text, leaper) = (cleaned(&text)?, exercise.leaper.unwrap_or(Leaper::KNIGHT));
        let board = exercise.board.map(|board| board.with_leaper(leaper));
        work.begin("Reading");
        let mut logs = log::find(&text, board.as_ref(), leaper, Doubt::Any, work).await;
        if logs.is_empty() {
            logs = log::find(&text, board.as_ref(), leaper, Doubt::None, work).await;
        }
        let Some(log) = logs.into_iter().nth(index) else {
            let advice = "Print a line as each square is entered, and another as it is undone.";
            return Err(Error::bad_text(format!(
                "No such log of a search was found in this text. {advice}"
            )));
        };
        let findings = log.findings();
        Ok((Recording::of_script(log.board, exercise.closed, log.script, work).await?, findings))
    }

    async fn check((recording, findings): Self::Claim, _: &Work) -> Result<Replayed> {
        Ok(Replayed { search: Arc::new(Searching::new(recording)?), findings })
    }
}

pub struct Watched {
    found: Found,
    /// Each with its step.
    findings: Vec<(u64, String)>,
    replayed: Rc<Replayed>,
}

impl Replay {
    pub fn of(submission: Submission) -> Self {
        Self { submission, doomed_step: None }
    }

    /// The lines round the one that a step comes from.
    fn listing(&self, search: &Searching, context: &Context) -> Option<Listing> {
        let line = search.line_of(context.step)?;
        let indexed = context.answers.worked_out(self.submission.read.text.clone(), |text| {
            let text = cleaned(text).unwrap_or_default().into_owned();
            let breaks = text.match_indices('\n').map(|(place, _)| place as u32 + 1);
            (Vec::from_iter([0].into_iter().chain(breaks)), text)
        });
        let (starts, text) = &*indexed;
        Some(Listing::of_log(line, |number| {
            text[*starts.get(number - 1)? as usize..].lines().next()
        }))
    }

    fn findings_section(Watched { findings, .. }: &Watched, context: &Context) -> Control {
        let finding = |(step, message): &(u64, String)| match step {
            0 => hint(message),
            _ => button(message, Did::GoTo(*step)).on(context.step == *step),
        };
        let all = findings.iter().map(finding);
        let is_sound = findings.iter().all(|own| !own.1.starts_with("Line"));
        let parts = controls![
            is_sound.then(|| hint("Every step is legal, and no free square is passed over.")),
            layout(Arrangement::List, all),
            quiet(button("Back to the report", Did::LeaveReplay).icon(Icon::Checks)),
        ];
        section("What the log shows", parts)
    }
}

/// A finding, and for a square that was never tried, whether it would have led to a tour.
fn with_prospect(finding: &Finding, search: &Searching, answers: &Answers) -> Asked<(u64, String)> {
    let strategy = search.strategy();
    let question = ProspectOf {
        board: strategy.board.clone(),
        closed: strategy.closed,
        path: finding.untried.clone(),
        last: None,
    };
    let verdict = match (!finding.untried.is_empty()).then(|| answers.ask(question)) {
        None | Some(Err(Delay::Failed(_))) => "",
        Some(Err(waiting)) => return Err(waiting),
        Some(Ok(prospect)) => match *prospect {
            Prospect::Finished | Prospect::Finishable { .. } => " That would have led to a tour.",
            Prospect::Undecided => " Whether that would have led to a tour is undecided.",
            _ => " That would not have led to a tour.",
        },
    };
    Ok((finding.step, format!("{}{verdict}", finding.message)))
}

impl View for Replay {
    const ABOUT: About = About::new(&["replay"], &check::TAB).asking(&[Service::of::<LogOf>()]);
    type Event = Did;
    type Found = Watched;

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::super::WISHES, "This view")?;
        fields.refuse(&["from", "to", "rule", "score", "ties"], "A replay")?;
        let submission = Submission::read(&fields.clone().with("view", Some("check")))?;
        Ok(Self { submission, doomed_step: fields.whole("doom", 0)? })
    }

    fn write(&self) -> Fields {
        let doom = self.doomed_step.map(|step| step.to_string());
        self.submission.write().with("view", Some("replay")).with("doom", doom)
    }

    fn find(&self, answers: &Answers) -> Asked<Watched> {
        let replayed = answers.ask(LogOf(self.submission.read.clone(), self.submission.index))?;
        let findings =
            replayed.findings.iter().map(|own| with_prospect(own, &replayed.search, answers));
        let findings = findings.collect::<Asked<_>>()?;
        let found = watching::find(Arc::clone(&replayed.search), self.doomed_step, answers)?;
        Ok(Watched { found, findings, replayed })
    }

    fn present(&self, watched: &Watched) -> Result<Presentation> {
        let bug = watched.findings.first().filter(|own| own.0 > 0 && self.doomed_step.is_none());
        Ok(Presentation {
            remark: bug.map(|own| own.1.clone()),
            ..watching::present(&watched.found)?
        })
    }

    fn at_step(&self, watched: &Watched, context: &Context) -> AtStep {
        let Found::Search(search) = &watched.found else { return watching::at_doom() };
        let bug = watched.findings.first().filter(|own| own.0 > 0);
        let mut actions = watching::actions(search, context.step, None);
        actions.extend(bug.map(|own| button("That line", Did::GoTo(own.0))));
        AtStep { listing: self.listing(search, context), ..AtStep::with(actions) }
    }

    fn ways_out(&self) -> Vec<Control> {
        vec![button("Back to the report", Did::LeaveReplay)]
    }

    fn panel(&self, watched: Option<&Watched>, context: &Context) -> Panel {
        Panel {
            verdict: watched.map(|own| panel::ending(&own.replayed.search)).unwrap_or_default(),
            groups: controls![
                watched.map(|watched| Self::findings_section(watched, context)),
                appearance::highlight_group(&[Extra::Heat, Extra::Graph], context),
            ],
            ..Panel::default()
        }
    }

    fn update(&mut self, did: Did, watched: Option<&Watched>, turn: &mut Turn) -> Result<()> {
        match did {
            Did::LeaveReplay => {
                turn.open(Check::of(Submission { index: 0, ..self.submission.clone() }))
            }
            Did::GoTo(step) if step == turn.step && self.doomed_step.is_none() => {
                turn.remark("This is that step.")
            }
            Did::GoTo(step) => {
                self.doomed_step = None;
                turn.go_to(step);
            }
            _ => watching::go_on(&did, watched.map(|own| &own.found), &mut self.doomed_step, turn),
        }
        Ok(())
    }

    fn on_escape(&self) -> Option<Event> {
        Some(if self.doomed_step.is_some() { Did::LeaveDoom } else { Did::LeaveReplay }.into())
    }
}
