//! The words in the toolbar that say how a request has ended.

use crate::api::Answer;
use crate::model::geometry::Leaper;
use crate::page::controls::{Control, Icon, Tone, Voice, controls, words};
use crate::page::questions::Solved;
use crate::page::view::Context;
use crate::words::grouped;

pub fn plain(text: impl Into<String>) -> Control {
    words(Voice::Plain, text)
}

/// Each has its own sign, so that none rests on colour.
pub fn good(text: impl Into<String>) -> Control {
    plain(text).tone(Tone::Good).icon(Icon::Check)
}

pub fn bad(text: impl Into<String>) -> Control {
    plain(text).tone(Tone::Bad).icon(Icon::Cross)
}

pub fn unsure(text: impl Into<String>) -> Control {
    plain(text).tone(Tone::Muted).icon(Icon::Question)
}

pub fn aside(text: impl Into<String>) -> Control {
    words(Voice::Remark, text).tone(Tone::Muted)
}

/// Until the picture is the finished tour, the verdict speaks of the board.
pub fn of_answer(solved: &Solved, context: &Context) -> Vec<Control> {
    let Solved { task, answer, .. } = solved;
    if let Some(own) = solved.shortfall().filter(|own| !own.left_out.is_empty()) {
        let standing = if own.is_optimal() { ", verified" } else { " found" };
        let [length, size] = [own.length(), own.whole.board.size()].map(grouped);
        return vec![
            good(format!("Longest {}{standing}", own.noun())),
            aside(format!("{length} of {size} squares")),
        ];
    }
    let (kind, a_kind) = if task.closed { ("Closed", "a closed") } else { ("Open", "an open") };
    match answer {
        Answer::Found(_) => {
            let so_far = context.so_far();
            let leaper = task.board.leaper();
            controls![
                good(if so_far.is_some() {
                    format!("Has {a_kind} tour")
                } else {
                    format!("{kind} tour, verified")
                }),
                so_far
                    .map(|so_far| words(Voice::Echo, format!("{so_far} so far")).tone(Tone::Muted)),
                // A link's reader may never unfold the group that names the piece.
                (leaper != Leaper::KNIGHT).then(|| aside(format!("Piece: {leaper}"))),
            ]
        }
        Answer::Impossible(_) => {
            let is_narrowed = task.symmetry.is_some()
                || !(task.moves.is_empty() && task.numbers.is_empty() && task.ends.is_empty());
            let which = if is_narrowed { "such".into() } else { kind.to_lowercase() };
            vec![bad(format!("No {which} tour exists"))]
        }
        Answer::Undecided => vec![unsure("Undecided")],
    }
}
