//! Choosing which finds are the text's tours.

use super::finds::{Find, Rivals};
use super::weights::*;
use super::{progress, search};
use crate::error::Result;
use crate::model::geometry::at;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The finds that explain most of the text without overlapping, in the text's order.
pub fn select(text: &str, mut finds: Vec<Find>) -> Result<Vec<Rivals>> {
    finds.sort_by_key(|find| (!find.is_likely(), Reverse(find.worth())));
    let mut chosen = BTreeMap::<u32, Rivals>::new();
    let mut headings = FxHashSet::default();
    let mut has_likely = false;
    let numbers = progress::count_numbers(text, MOST_NUMBERS_WEIGHED);
    for find in finds {
        let earlier = chosen.range_mut(..find.span.end).next_back().map(|entry| entry.1);
        if let Some(rivals) = earlier.filter(|rivals| rivals[0].span.end > find.span.start) {
            let (own, other) = (find.span.len(), rivals[0].span.len());
            let is_same_stretch = SAME_STRETCH.is_reached(own.min(other), own.max(other));
            if is_same_stretch && rivals.len() < MOST_READINGS {
                rivals.push(find);
            }
            continue;
        }
        let heading = heading(text, find.span.start as usize);
        // What is written as a tour is one, however broken, if it is as long as one or has the
        // heading of one.
        let is_sibling = heading.is_some_and(|word| headings.contains(word));
        let is_broken_tour = find.has_form
            && !(has_likely && is_key(&find, text))
            && find.steps
                >= if is_sibling { STEPS_UNDER_A_KNOWN_HEADING } else { STEPS_OF_A_BROKEN_TOUR };
        // A few chance moves in a long text are no tour, even if it holds nothing better.
        let evidence = if find.has_form { find.steps + 1 } else { find.legal };
        let is_last_resort = chosen.is_empty() && LAST_RESORT.is_reached(evidence, numbers);
        if find.is_likely() || is_broken_tour || is_last_resort {
            has_likely |= find.is_likely();
            headings.extend(heading);
            chosen.insert(find.span.start, vec![find]);
            search::check_candidates(chosen.len())?;
        }
    }
    Ok(progress::without_earlier_states(progress::without_traces(
        text,
        chosen.into_values().collect(),
    )))
}

/// Whether a find only shows how a board's squares are numbered or named.
fn is_key(find: &Find, text: &str) -> bool {
    let is_laid_out = text[find.span.start as usize..find.span.end as usize].contains('\n');
    let downwards = find.content.squares().map(|square| at(-square.row, square.column));
    is_laid_out && (find.content.squares().is_sorted() || downwards.is_sorted())
}

/// The first word of a tour's line, or else of a short title on the line before.
fn heading(text: &str, start: usize) -> Option<&str> {
    const REACH: usize = 120;
    const LONGEST_TITLE: usize = 3;
    let from = (start.saturating_sub(REACH)..=start).find(|&byte| text.is_char_boundary(byte))?;
    let mut lines = text[from..start].rsplit('\n');
    let own = lines.next();
    let title = lines.next().filter(|line| line.split_whitespace().count() <= LONGEST_TITLE);
    own.into_iter().chain(title).find_map(progress::first_word)
}
