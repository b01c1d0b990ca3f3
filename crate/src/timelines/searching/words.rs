//! What a search has just done, and what it will do next.

use super::picture::HEAT_INK;
use crate::draw::{Caption, Ink};
use crate::find::backtrack::{Rule, RunStatus, Searcher, Ties};
use crate::words::{counted, grouped};

fn news(searcher: &Searcher) -> Caption {
    match searcher.status() {
        _ if searcher.script().is_some() => as_logged(searcher),
        Some(status) => ending(searcher, status),
        None => plan(searcher, latest(searcher)),
    }
}

/// The caption with the key to the heat map.
pub fn with_heat(searcher: &Searcher) -> Caption {
    let most = counted(searcher.heat().iter().copied().max().unwrap_or(0), "time");
    news(searcher)
        .say("\nThe deeper a square’s ")
        .term("orange", HEAT_INK)
        .say(format!(", the more often it was entered: up to {most}."))
}

pub fn caption(searcher: &Searcher) -> Caption {
    news(searcher).say(format!(
        "\nDepth {} of {}, {} entered, greatest depth {}.",
        grouped(searcher.depth()),
        grouped(searcher.strategy().board.size()),
        counted(searcher.entered(), "square"),
        grouped(searcher.position.deepest),
    ))
}

fn latest(searcher: &Searcher) -> Caption {
    let board = &searcher.strategy().board;
    let [from, to] = searcher.latest().ends().map(|square| board.square_label(square));
    let opening = match searcher.step() {
        0 => Caption::plain("Start on "),
        _ if searcher.has_just_undone() => {
            Caption::default().term(format!("Undo {from}"), Ink::Bad).say(", back to ")
        }
        _ => Caption::plain("Enter "),
    };
    opening.bold(to).say(". ")
}

fn dead_end(searcher: &Searcher) -> &'static str {
    match searcher.depth() as u64 == searcher.strategy().board.size() {
        true => ": every square is used, but no move leads back to the start.",
        false => ": no square in reach is free.",
    }
}

/// A log gives no reasons.
fn as_logged(searcher: &Searcher) -> Caption {
    let (caption, is_over) = (latest(searcher), searcher.status().is_some());
    let name = |square| searcher.strategy().board.square_label(square);
    if let Some(fault) = searcher.script().and_then(|own| own.fault.as_ref()).filter(|_| is_over) {
        return caption.term(fault, Ink::Bad);
    }
    match (searcher.scripted_entry(), searcher.candidates().first()) {
        _ if searcher.is_tour() => caption.term("That is a tour", Ink::Good).say("."),
        _ if is_over => caption.bold("The log ends here").say("."),
        (Some(next), _) => caption.say("Next is ").term(name(next), Ink::Good).say("."),
        (_, Some(&(untried, _))) => {
            caption.say("It goes back, though ").term(name(untried), Ink::Good).say(" is untried.")
        }
        _ => plan(searcher, caption),
    }
}

/// With as few decimals as it needs, up to three.
pub fn written(score: f64) -> String {
    match score.abs() {
        f64::INFINITY => if score > 0.0 { "∞" } else { "−∞" }.into(),
        1e6.. => format!("{score:.1e}"),
        _ => ((score * 1e3).round() / 1e3 + 0.0).to_string(),
    }
}

fn plan(searcher: &Searcher, caption: Caption) -> Caption {
    let strategy = searcher.strategy();
    let candidates = searcher.candidates();
    let Some(&(next, fewest)) = candidates.first() else {
        return match searcher.has_just_undone() {
            true => caption.say("Every move from here has been tried."),
            false => caption.term("A dead end", Ink::Bad).say(dead_end(searcher)),
        };
    };
    let (has_rule, score) = (strategy.rule == Rule::Warnsdorff, searcher.score(next));
    let is_tied =
        |other: &&(_, u64)| (!has_rule || other.1 == fewest) && searcher.score(other.0) == score;
    let tied = candidates.iter().filter(is_tied).count();
    let tie_break = match strategy.ties {
        Ties::Order => "comes first in the order",
        Ties::Random => "was drawn by lot",
        Ties::Outward => "is farthest from the centre",
    };
    let onward = counted(fewest, "onward move");
    let lowest = score.map(written).unwrap_or_default();
    let reason = match (candidates.len(), has_rule, tied) {
        (1, ..) => "it is the only choice left".into(),
        (.., 1) if score.is_some() => format!("its score, {lowest}, is the lowest"),
        _ if score.is_some() => {
            format!("of the {tied} with the lowest score, {lowest}, it {tie_break}")
        }
        (choices, false, _) => format!("of {choices} choices, it {tie_break}"),
        (_, true, 1) => format!("with {onward}, it has the fewest"),
        _ => format!("of the {tied} with just {onward}, it {tie_break}"),
    };
    let next = strategy.board.square_label(next);
    caption.say("Next is ").term(next, Ink::Good).say(format!(": {reason}."))
}

fn ending(searcher: &Searcher, status: RunStatus) -> Caption {
    let strategy = searcher.strategy();
    let kind = if strategy.closed { "closed tour" } else { "tour" };
    let start = strategy.board.square_label(strategy.start());
    match status {
        RunStatus::Found => latest(searcher)
            .term(format!("That is a {kind}"), Ink::Good)
            .say(", and the search stops."),
        RunStatus::Exhausted => Caption::plain("Every path has been tried, so ")
            .term(format!("no {kind} starts on {start}"), Ink::Bad)
            .say("."),
        RunStatus::Stuck => latest(searcher)
            .term("Stuck", Ink::Bad)
            .say(dead_end(searcher))
            .say(" This search may not undo."),
        RunStatus::Stopped => Caption::default()
            .bold("Stopped")
            .say(format!(" at its limit. That does not show whether there is a {kind}.")),
    }
}
