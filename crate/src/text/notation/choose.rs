//! Choosing which finds are the text's tours.

use super::finds::{Find, Rivals};
use super::titles::{Label, Outline};
use super::weights::*;
use super::{progress, search, spans};
use crate::error::Result;
use crate::model::geometry::at;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

/// Finds that do not overlap, each with the other readings of its stretch.
#[derive(Default)]
struct Chosen {
    tours: Vec<Rivals>,
    /// For the start of each part of a tour, its end and the tour's place.
    parts: BTreeMap<u32, (u32, usize)>,
}

impl Chosen {
    /// Gives the find back, unless it overlaps a tour. It may then be kept as another reading.
    fn if_free(&mut self, find: Find) -> Option<Find> {
        let owner = find.parts().iter().find_map(|part| {
            let (_, &(end, owner)) = self.parts.range(..part.end).next_back()?;
            (end > part.start).then_some(owner)
        });
        let Some(owner) = owner else { return Some(find) };
        let rivals = &mut self.tours[owner];
        let [own, other] = [&find, &rivals[0]]
            .map(|find| find.parts().iter().map(|part| part.len()).sum::<usize>());
        if SAME_STRETCH.is_reached(own.min(other), own.max(other)) && rivals.len() < MOST_READINGS {
            rivals.push(find);
        }
        None
    }

    fn add(&mut self, find: Find) -> Result<()> {
        let place = self.tours.len();
        self.parts.extend(find.parts().iter().map(|part| (part.start, (part.end, place))));
        self.tours.push(vec![find]);
        search::check_candidates(self.tours.len())
    }

    fn spans(&self) -> impl Iterator<Item = Range<u32>> {
        self.tours.iter().map(|rivals| rivals[0].span.clone())
    }

    /// A few moves are an answer if they are the best that stands under their title.
    fn add_under_own_titles(
        &mut self,
        paths: Vec<Find>,
        text: &str,
        outline: &Outline,
    ) -> Result<()> {
        let sections = self.spans().map(|span| outline.section_of(span.start));
        let mut answered: FxHashSet<_> = sections.chain([0]).collect();
        for path in paths {
            if !Label::before(text, path.span.start).is_aside()
                && let Some(path) = self.if_free(path)
                && answered.insert(outline.section_of(path.span.start))
            {
                self.add(path)?;
            }
        }
        Ok(())
    }
}

pub struct Selection {
    /// In the text's order.
    pub tours: Vec<Rivals>,
    /// What was read, but is only on the way to a tour.
    pub earlier_states: Vec<Find>,
    pub traces: Vec<Find>,
    pub outline: Outline,
}

/// The finds that explain most of the text without overlapping.
pub fn select(text: &str, mut finds: Vec<Find>) -> Result<Selection> {
    finds.sort_by_key(|find| (find.setting.is_none(), !find.is_likely(), Reverse(find.worth())));
    let mut chosen = Chosen::default();
    let mut headings = FxHashSet::default();
    let mut short_paths = Vec::new();
    let mut has_likely = false;
    let numbers = progress::count_numbers(text, MOST_NUMBERS_WEIGHED);
    for find in finds {
        let Some(find) = chosen.if_free(find) else { continue };
        let heading = heading(text, find.span.start as usize);
        let is_sibling = heading.is_some_and(|word| headings.contains(word));
        let fewest = if is_sibling { STEPS_UNDER_A_KNOWN_HEADING } else { STEPS_OF_A_BROKEN_TOUR };
        let is_broken_tour =
            find.has_form && find.steps >= fewest && !(has_likely && is_key(&find, text));
        let evidence = if find.has_form { find.steps + 1 } else { find.legal };
        let is_last_resort = chosen.tours.is_empty()
            && (LAST_RESORT.is_reached(evidence, numbers) || find.is_flawless());
        let is_panel = !find.strips.is_empty() && find.is_flawless();
        if find.setting.is_some()
            || is_panel
            || find.is_likely()
            || is_broken_tour
            || is_last_resort
        {
            has_likely |= find.is_likely();
            headings.extend(heading);
            chosen.add(find)?;
        } else if find.is_flawless() {
            short_paths.push(find);
        }
    }
    let mut outline = Outline::default();
    if !chosen.tours.is_empty() {
        outline = Outline::of(text, &spans::merged(chosen.spans().collect()));
        chosen.add_under_own_titles(short_paths, text, &outline)?;
    }
    let mut tours = chosen.tours;
    tours.sort_by_key(|rivals| rivals[0].span.start);
    let traces = progress::take_traces(text, &mut tours);
    let earlier_states = progress::take_earlier_states(&mut tours);
    Ok(Selection { tours, earlier_states, traces, outline })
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
