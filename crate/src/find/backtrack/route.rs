//! A list of squares as a claim, for the searches that find a tour whole.

use crate::model::geometry::{Links, Square, Strand};
use crate::model::plan::{Method, Plan, Weave};
use crate::model::task::Task;
use crate::verify::claim::{Claim, Finding};

pub fn links(task: &Task, route: &[Square]) -> Links {
    let strand = Strand { squares: route.to_vec(), closed: task.closed };
    Links::from_moves(task.board.rules(), task.board.frame(), strand.moves())
}

pub fn method_named(name: &str) -> Method {
    Method::new(name, "The search found this tour whole.")
}

pub fn finding(task: &Task, route: &[Square], method: &str) -> Finding {
    Finding::Tour {
        plan: Plan::Woven(Weave::new(links(task, route), Vec::new())),
        method: method_named(method),
        start: route.first().copied(),
        finish: route.last().copied(),
    }
}

pub fn claim(task: Task, route: &[Square], method: &str) -> Claim {
    Claim { finding: finding(&task, route, method), task }
}
