//! Watching one search, whether ours or a student's: jumping about in it, and asking if it is doomed.

use super::Did;
use crate::draw::Timeline;
use crate::error::Result;
use crate::find::backtrack::Strategy;
use crate::find::solve::Prospect;
use crate::page::answers::{Answers, Asked};
use crate::page::controls::{Control, button, button_if};
use crate::page::presentation::{AtStep, Presentation, Subject, Tempo};
use crate::page::questions::{ProspectOf, Solved};
use crate::page::view::Turn;
use crate::text::notation::Naming;
use crate::timelines::searching::{Doom, Searching};
use std::rc::Rc;
use std::sync::Arc;

const TEMPO: Tempo = Tempo { motion: 260, rest: 240 };

pub enum Found {
    Search(Arc<Searching>),
    Doom { search: Arc<Searching>, step: u64, last_good: usize, proof: Rc<Solved> },
}

fn prospect(search: &Searching, step: u64) -> ProspectOf {
    let Strategy { board, closed, .. } = search.strategy().clone();
    ProspectOf { board, closed, path: search.path(step.min(search.last_step())), last: None }
}

pub fn find(search: Arc<Searching>, doomed_step: Option<u64>, answers: &Answers) -> Asked<Found> {
    if let Some(step) = doomed_step.map(|step| step.min(search.last_step())) {
        let question = prospect(&search, step);
        // A link may ask why of a path that can be finished after all.
        if let Some(last_good) = answers.ask(question.clone())?.last_good() {
            let proof = answers.ask(question.continued_from(last_good + 1))?;
            return Ok(Found::Doom { search, step, last_good, proof });
        }
    }
    Ok(Found::Search(search))
}

pub fn present(found: &Found) -> Result<Presentation> {
    Ok(match found {
        Found::Search(search) => Presentation {
            subject: Some(Subject::Run(search.status, search.entered())),
            ..Presentation::new(&search.strategy().board, search.clone()).at_tempo(TEMPO)
        },
        &Found::Doom { ref search, step, last_good, ref proof } => {
            let proof = proof.present_proof()?.timeline;
            let doom = Doom { search: Arc::clone(search), step, last_good, proof };
            Presentation::of(&search.strategy().board, doom).at_tempo(Tempo::PROOF)
        }
    })
}

/// `further` stands in for Go deeper, at the end of a search that could be carried on.
pub fn actions(search: &Searching, step: u64, further: Option<Control>) -> Vec<Control> {
    let deeper = || button_if("Go deeper", search.will_go_deeper(step).then_some(Did::GoDeeper));
    vec![
        button_if("Next dead end", (step < search.last_step()).then_some(Did::NextDeadEnd)),
        further.unwrap_or_else(deeper),
        button("Is it doomed?", Did::AskOfDoom),
    ]
}

pub fn at_doom() -> AtStep {
    let actions = vec![button("Back to the search", Did::LeaveDoom)];
    AtStep { onward: Some(Did::LeaveDoom.into()), ..AtStep::with(actions) }
}

pub fn go_on(did: &Did, found: Option<&Found>, doomed_step: &mut Option<u64>, turn: &mut Turn) {
    if let Did::LeaveDoom = did {
        return turn.go_to(doomed_step.take().unwrap_or(0));
    }
    let Some(Found::Search(search)) = found else { return };
    match did {
        Did::NextDeadEnd => match search.next_dead_end(turn.step) {
            Some(step) => turn.go_to(step),
            None => turn.remark("No dead end lies ahead."),
        },
        Did::GoDeeper => turn.go_to(search.next_greatest_depth(turn.step)),
        Did::AskOfDoom => turn.ask(prospect(search, turn.step), |own| Did::HearOfDoom(own.clone())),
        Did::HearOfDoom(Prospect::Doomed { .. }) => *doomed_step = Some(turn.step),
        Did::HearOfDoom(Prospect::Finishable { .. }) => {
            turn.remark("Not yet: this path can still be finished.")
        }
        Did::HearOfDoom(prospect) => {
            let name = |square| Naming::Algebraic.name(square, search.strategy().board.rows());
            turn.remark(prospect.sentence(&search.path(turn.step), name, 1));
        }
        _ => {}
    }
}
