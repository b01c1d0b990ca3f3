//! A tour, or the reason that there is none.

use crate::api::{Answer, Tour};
use crate::error::Result;
use crate::find::solve::resuming;
use crate::model::geometry::Move;
use crate::model::plan::{Arcs, Plan};
use crate::model::request::Request;
use crate::model::task::Task;
use crate::page::answers::{Question, packed, unpacked};
use crate::page::fields::{Fields, Medium};
use crate::page::presentation::{Numbering, Presentation, Subject, Tempo, Transport};
use crate::text::plan_code;
use crate::timelines::View;
use crate::verify::ceiling::Shortfall;
use crate::verify::claim::{Claim, Finding};
use crate::work::Work;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

pub const UNDECIDED: &str =
    "The search spent its budget with neither a tour nor a proof. There may or may not be one.";
/// Colouring the loops of a larger searched board would hold up the page.
const MOST_COLOURED_HERE: u64 = 20_000;
/// A code has half a character a square, so that of a larger tour fits no address.
const MOST_IN_AN_ADDRESS: u64 = 16_384;
const CIRCLE_TEMPO: Tempo = Tempo { motion: 2600, rest: 1800 };

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub request: Request,
    /// The move that the numbering is to begin with, as far as the tour and its fixed ends allow.
    pub opening: Option<Move>,
}

impl From<Request> for Solve {
    fn from(request: Request) -> Self {
        Self { request, opening: None }
    }
}

/// A claim, as bytes, and what colouring its loops needs.
pub type Packed = (Vec<u8>, Option<Arcs>);

impl Solve {
    pub(super) async fn claim(&self, work: &Work) -> Result<Claim> {
        let mut claim = resuming::solve(&self.request, work).await?;
        if let Some(opening) = self.opening {
            number_from(&mut claim, opening);
        }
        Ok(claim)
    }
}

fn number_from(Claim { task, finding }: &mut Claim, opening: Move) {
    let Finding::Tour { plan, start, finish, .. } = finding else { return };
    let links = plan.links(plan.step_count(), task.board.frame());
    let Some(mut squares) = links.strands().pop().map(|strand| strand.squares) else { return };
    let place_of = |squares: &[_], square| squares.iter().position(|&own| own == square);
    if !task.closed {
        let is_an_end = [squares[0], squares[squares.len() - 1]].contains(&opening.0);
        if task.ends.is_empty() && is_an_end {
            *start = Some(opening.0);
        }
        return;
    }
    let Some(first) = place_of(&squares, opening.0) else { return };
    squares.rotate_left(first);
    if squares.last() == Some(&opening.1) {
        squares[1..].reverse();
    }
    let first = start.and_then(|start| place_of(&squares, start)).unwrap_or(0);
    squares.rotate_left(first);
    (*start, *finish) = (squares.first().copied(), squares.last().copied());
}

pub(super) fn pack(claim: &Claim) -> Result<Packed> {
    let finding = if let Finding::Longest(longest) = &claim.finding {
        &longest.0.finding
    } else {
        &claim.finding
    };
    let arcs = match finding {
        Finding::Tour { plan: Plan::Woven(weave), .. }
            if claim.task.board.size() > MOST_COLOURED_HERE =>
        {
            Some(weave.arcs().clone())
        }
        _ => None,
    };
    Ok((packed(claim)?, arcs))
}

impl Question for Solve {
    type Claim = Packed;
    type Answer = Solved;

    async fn find(self, work: &Work) -> Result<Packed> {
        pack(&self.claim(work).await?)
    }

    async fn check((bytes, arcs): Packed, work: &Work) -> Result<Solved> {
        let decision = unpacked::<Claim>(&bytes)?.checking().finish_for(work).await?;
        let solved = Solved::new(bytes, decision);
        if let Some((Plan::Woven(weave), arcs)) =
            solved.tour().map(|tour| tour.tour.plan()).zip(arcs)
        {
            weave.adopt(arcs);
        }
        Ok(solved)
    }
}

/// An answer that has been checked on this thread.
pub struct Solved {
    /// The claim that it was made from.
    pub bytes: Vec<u8>,
    pub task: Task,
    pub answer: Answer,
    code: OnceCell<Option<String>>,
}

impl Solved {
    fn new(bytes: Vec<u8>, decision: crate::verify::claim::Decision) -> Self {
        Self {
            bytes,
            task: decision.task.clone(),
            answer: Answer::of(decision),
            code: OnceCell::new(),
        }
    }

    /// For a claim that is quick to check.
    pub fn of(claim: Claim) -> Result<Self> {
        Ok(Self::new(packed(&claim)?, claim.check()?))
    }

    pub fn tour(&self) -> Option<&Tour> {
        if let Answer::Found(tour) = &self.answer { Some(tour) } else { None }
    }

    pub fn shortfall(&self) -> Option<&Shortfall> {
        self.tour()?.tour.shortfall()
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self.answer, Answer::Impossible(_))
    }

    /// A constructed tour needs none.
    pub fn code(&self) -> Option<&str> {
        self.code.get_or_init(|| plan_code::write(&self.tour()?.tour)).as_deref()
    }

    pub fn pin(&self, medium: Medium, fields: &mut Fields) {
        let fits = medium != Medium::Address || self.task.board.size() <= MOST_IN_AN_ADDRESS;
        if fits && self.tour().is_some() {
            fields.set("plan", self.code());
        }
    }

    /// Without a tour, every view shows the proof or the bare board. A proof opens on its claim,
    /// or where only the result is wanted, on its conclusion.
    pub fn present(self: &Rc<Self>, view: View) -> Result<Presentation> {
        let board = &self.task.board;
        let mut presentation = match &self.answer {
            Answer::Found(tour) => {
                Presentation::new(&view.ground(&tour.tour), tour.timeline(view)?)
            }
            Answer::Impossible(reason) => Presentation::new(board, Arc::clone(&reason.timeline)),
            Answer::Undecided => Presentation::bare(board, UNDECIDED),
        };
        presentation.subject = Some(Subject::Answer(Rc::clone(self)));
        if self.tour().is_none() {
            if matches!(view, View::Tour | View::Surface) {
                presentation.opening_step = presentation.last_step();
            }
            return Ok(presentation.at_tempo(Tempo::PROOF));
        }
        (presentation.tempo, presentation.numbering, presentation.transport) = match view {
            View::Merges => (Tempo::MERGES, Numbering::Ahead, Transport::Kept),
            View::Walk => (Tempo::WALK, Numbering::Walked, Transport::Kept),
            View::Bound => (Tempo::PROOF, Numbering::Constant, Transport::Kept),
            View::Circle => (CIRCLE_TEMPO, Numbering::Constant, Transport::Usual),
            _ => (Tempo::MERGES, Numbering::Constant, Transport::Usual),
        };
        Ok(presentation)
    }

    /// The finished tour, or the proof from its beginning.
    pub fn present_proof(self: &Rc<Self>) -> Result<Presentation> {
        Ok(Presentation { opening_step: 0, ..self.present(View::Tour)? })
    }
}
