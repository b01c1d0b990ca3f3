//! The papers' constructions, and ours for the remaining rectangles. Each gives a [`Tiling`].

mod builder;
#[cfg(not(target_arch = "wasm32"))]
pub mod catalogue;
mod diamond;
mod ell;
mod library;
mod odd;
mod rectangle;
mod ring;
pub mod shelves;
mod special;
mod splice;
mod step;
mod strip;
mod structured;

use crate::model::board::Shape;
use crate::model::geometry::{Move, Rect, Square};
use crate::model::plan::Method;
use crate::model::plan::tiling::NodeId;
use crate::model::plan::{Step, StepKind, Tiling};
use crate::model::task::Task;
use crate::work::Work;
use builder::Builder;

/// The root of a finished construction.
struct Built {
    root: NodeId,
    method: Method,
}

impl Built {
    fn new(root: NodeId, name: &str, division: impl Into<String>, outline: &str) -> Self {
        Self { root, method: Method { division: division.into(), ..Method::new(name, outline) } }
    }
}

pub const BASKORO: &str = "Baskoro and Subanji";
pub const SRICHOTE: &str = "Srichote, Boonklurb and Singhun";

/// A plan for the task, if a construction covers it. The task's colours must fit.
pub async fn construct(task: &Task, work: &Work) -> Option<(Tiling, Method)> {
    if !task.board.is_flat_knight() || !task.board.lacks_only_single_squares() {
        return None;
    }
    work.begin("Building");
    let mut builder = Builder::default();
    let (built, is_closed) = match closed_tour(&mut builder, task) {
        Some(built) => (built, true),
        None => (around_special_squares(&mut builder, task, work).await?, task.closed),
    };
    let mut tiling = builder.finish(built.root, Vec::new());
    if is_closed && !task.closed {
        let cut = opening(&tiling, task)?;
        let step = Step { kind: StepKind::Open, removed: vec![cut], added: Vec::new(), gain: 0 };
        let root = tiling.root();
        tiling = Builder::from(tiling).finish(root, vec![step]);
    }
    let has_moves = task.moves.iter().all(|&leap| moves_at(&tiling, leap.0).any(|own| own == leap));
    has_moves.then_some((tiling, built.method))
}

fn closed_tour(builder: &mut Builder, task: &Task) -> Option<Built> {
    if !task.board.is_whole() || task.ends.len() == 2 {
        return None;
    }
    match *task.board.shape() {
        Shape::Rectangle { rows, columns } => rectangle::build(builder, rows, columns)
            .or_else(|| strip::closed(builder, rows, columns)),
        Shape::Steps(ref steps) => step::build(builder, steps),
        Shape::Diamond { size } => Some(diamond::build(builder, size)),
        Shape::Ring { rows, columns, width } => ring::build(builder, rows, columns, width),
        Shape::Ell { .. } | Shape::Seven { .. } => {
            ell::build(builder, &Task::closed(task.board.clone()))
        }
        _ => None,
    }
}

/// Tours that are shaped by their ends, or by one missing square.
async fn around_special_squares(builder: &mut Builder, task: &Task, work: &Work) -> Option<Built> {
    let holes = task.board.removed_squares().len();
    match (task.board.shape(), task.ends.len(), holes) {
        (Shape::Ell { .. } | Shape::Seven { .. }, 2, 0) => ell::build(builder, task),
        (Shape::Rectangle { .. }, 2, 0) => special::build(builder, task),
        (Shape::Rectangle { .. }, ..)
            if holes == usize::from(task.closed) && task.ends.len() < 2 =>
        {
            match task.board.rows().min(task.board.columns()) {
                3..=5 => strip::around(builder, task, work).await,
                7.. => odd::build(builder, task, work).await,
                _ => None,
            }
        }
        _ => None,
    }
}

/// The move to cut so that a closed tour becomes an open one from the task's start.
fn opening(tiling: &Tiling, task: &Task) -> Option<Move> {
    let start = task.ends.first().copied().or_else(|| task.board.first_square())?;
    let is_wanted =
        |leap: &Move| task.moves.iter().any(|wanted| wanted.downwards() == leap.downwards());
    moves_at(tiling, start).filter(|leap| !is_wanted(leap)).last()
}

fn moves_at(tiling: &Tiling, square: Square) -> impl Iterator<Item = Move> + use<> {
    let links = tiling.links(tiling.tally().steps as u64, Rect::of(square));
    links.neighbours(square).map(move |to| Move(square, to))
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
