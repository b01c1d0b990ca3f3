//! The search as a few lines of pseudocode or of its own log, with the one that a step carries out.

use crate::find::backtrack::{Rule, RunStatus, Searcher, Ties};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Listing {
    pub lines: Vec<String>,
    /// An index of those.
    pub current: usize,
}

const FINISH: usize = 2;
const CHOOSE: usize = 3;
const RECURSE: usize = 4;
const GIVE_UP: usize = 5;

impl Listing {
    /// A few numbered lines of a log, round the one that a step comes from.
    pub fn of_log<'a>(current: usize, line: impl Fn(usize) -> Option<&'a str>) -> Self {
        const SHOWN: usize = 6;
        const WIDTH: usize = 34;
        let first = current.saturating_sub(2).max(1);
        let digits = (first + SHOWN).to_string().len();
        let numbered = |number| {
            let text: Vec<_> = line(number)?.trim_end().chars().rev().take(WIDTH + 1).collect();
            let end: String =
                text.iter().take(WIDTH).rev().filter(|sign| !sign.is_control()).collect();
            Some(format!("{number:>digits$} {}{end}", if text.len() > WIDTH { '…' } else { ' ' }))
        };
        Self {
            lines: (first..first + SHOWN).map_while(numbered).collect(),
            current: current - first,
        }
    }

    pub fn of(searcher: &Searcher) -> Self {
        let strategy = searcher.strategy();
        let preference = match (strategy.rule, strategy.ties) {
            _ if strategy.score.is_some() => "lowest score first",
            (Rule::Warnsdorff, _) => "fewest onward first",
            (_, Ties::Order) => "in order",
            (_, Ties::Random) => "in random order",
            (_, Ties::Outward) => "outermost first",
        };
        let goal = if strategy.closed { "the path is a closed tour" } else { "all are marked" };
        let give_up = if strategy.undo { "unmark square, and go back" } else { "stop: stuck" };
        let lines = vec![
            "visit(square):".into(),
            "  mark square".into(),
            format!("  if {goal}: stop"),
            format!("  for each free next, {preference}:"),
            "    visit(next)".into(),
            format!("  {give_up}"),
        ];
        let current = match searcher.status() {
            Some(RunStatus::Found) => FINISH,
            Some(RunStatus::Stuck | RunStatus::Exhausted) => GIVE_UP,
            _ if searcher.has_just_undone() => GIVE_UP,
            _ if searcher.is_dead_end() => CHOOSE,
            _ if searcher.step() == 0 => 0,
            _ => RECURSE,
        };
        Self { lines, current }
    }
}
