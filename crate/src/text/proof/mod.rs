//! A proof that there is no tour, written out in full: as data for a checker, or as sentences.

mod json;
mod sentences;

use crate::error::{Error, Result};
use crate::model::proof::{Proof, Stretch};
use crate::model::task::Task;
use crate::verify::claim::Refutation;
use crate::words::grouped;

/// The file draws its board, so that a checker need not read board text.
const LARGEST_FRAME: u64 = 4_000_000;

/// What a reason rests on.
#[derive(Clone)]
pub enum Grounds {
    Refutation(Box<Refutation>),
    /// No tour has the task's symmetry, for the reasons in these sentences.
    Asymmetry(Vec<String>),
    /// A search left nothing to check.
    Search,
}

/// A proof, with the board that it speaks of.
struct Argument<'a> {
    task: &'a Task,
    /// Absent if the argument is about a symmetry.
    proof: Option<Proof>,
    /// The longer board that this one stands for, and the theorem by which it does.
    longer: Option<(&'a Task, &'static str)>,
}

impl Grounds {
    fn argument<'a>(&'a self, task: &'a Task) -> Result<Argument<'a>> {
        Ok(match self {
            Self::Refutation(own) if own.stretch == Stretch::default() => {
                Argument { task, proof: Some(own.proof.clone()), longer: None }
            }
            Self::Refutation(own) => match own.theorem(task) {
                Some(theorem) => Argument {
                    task: &own.model,
                    proof: Some(own.proof.clone()),
                    longer: Some((task, theorem)),
                },
                None => {
                    let proof = own.proof.relocated(&|square| own.stretch.to_board(square));
                    Argument { task, proof: Some(proof), longer: None }
                }
            },
            Self::Asymmetry(_) => Argument { task, proof: None, longer: None },
            Self::Search => {
                let message = "This answer rests on a search, which leaves no proof to write out.";
                return Err(Error::bad_option("format", message));
            }
        })
    }

    /// The stored format `knightweave-proof`, which `docs/proofs.md` describes.
    pub fn json(&self, task: &Task) -> Result<String> {
        let argument = self.argument(task)?;
        if argument.task.board.frame().area() > LARGEST_FRAME {
            let message = format!(
                "A proof’s file draws its board, so it takes frames of up to {} squares. The sentences have no limit.",
                grouped(LARGEST_FRAME)
            );
            return Err(Error::too_large("board", message));
        }
        Ok(json::write(&argument))
    }

    pub fn sentences(&self, task: &Task) -> Result<String> {
        let given = if let Self::Asymmetry(sentences) = self { &sentences[..] } else { &[] };
        Ok(sentences::write(&self.argument(task)?, given))
    }
}
