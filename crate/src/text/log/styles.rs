//! The ways in which people print a search, and telling which of them a text has.

use super::Doubt;
use super::follow::{Action, Follower, Trail};
use super::lines::{Kind, Line, Value};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Move, Rules, Square, at};
use crate::work::Work;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

/// Only the commonest kinds of line are tried, and only their first fields.
const KINDS: usize = 4;
const FIELDS: usize = 5;
/// A log with faults must go back and try again this often, or it could be a faulty list.
const RETRIES_AMID_FAULTS: usize = 3;
/// Among so many styles, fewer moves than this can be found in any table of numbers.
const FEWEST_MOVES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// A line of one kind for each square that is entered, which starts at this field.
    Entries { kind: Kind, field: usize, is_algebraic: bool, way_back: WayBack },
    /// The whole path on each line that has these words.
    Paths { words: u32, is_algebraic: bool },
    /// The whole board each time, with this many columns.
    Boards { columns: usize },
}

/// How a log of entries shows that squares were undone.
#[derive(Clone, Copy, PartialEq)]
pub enum WayBack {
    /// By a line each, which may be of the entries' own kind.
    Lines(Kind, Naming),
    /// By the depth in this field.
    Depth(usize),
    /// By the number of squares still to go, in this field.
    Remaining(usize),
    Indentation,
    /// By the square that the move starts from, in this field.
    Origin(usize),
}

/// Which square the line of an undo names, and in which field.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Left(usize),
    ReturnedTo(usize),
    Nothing,
}

impl Style {
    pub fn description(self) -> &'static str {
        match self {
            Self::Entries { way_back: WayBack::Lines(..), .. } => "a line for each step in and out",
            Self::Entries { way_back: WayBack::Depth(_) | WayBack::Remaining(_), .. } => {
                "each square and its depth"
            }
            Self::Entries { way_back: WayBack::Origin(_), .. } => "both ends of each move",
            Self::Entries { .. } => "each square indented by its depth",
            Self::Paths { .. } => "the whole path each time",
            Self::Boards { .. } => "the whole board each time",
        }
    }

    /// Whether nothing marks an undo but that a square is named again, as in a faulty list.
    fn is_like_a_list(self) -> bool {
        matches!(self, Self::Entries { kind, way_back: WayBack::Lines(own, _), .. } if own == kind)
    }

    pub fn is_algebraic(self) -> bool {
        matches!(
            self,
            Self::Entries { is_algebraic: true, .. } | Self::Paths { is_algebraic: true, .. }
        )
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub board: Option<&'a Board>,
    pub leaper: Leaper,
    pub doubt: Doubt,
}

/// Some of the lines, one for each of the commonest values of a key.
fn commonest<K: Eq + std::hash::Hash>(
    sample: &[Line],
    key: impl Fn(&Line) -> Option<K>,
) -> Vec<&Line> {
    let mut counts: FxHashMap<K, (usize, &Line)> = FxHashMap::default();
    for line in sample {
        if let Some(key) = key(line) {
            counts.entry(key).or_insert((0, line)).0 += 1;
        }
    }
    let mut found: Vec<_> = counts.into_values().collect();
    found.sort_by_key(|&(count, line)| (Reverse(count), line.number));
    found.into_iter().take(KINDS).map(|found| found.1).collect()
}

fn square_fields(line: &Line) -> impl Iterator<Item = usize> {
    (0..FIELDS).filter(|&field| line.square(field).is_some())
}

/// Where two explain a text equally well, the earlier is taken.
fn styles_of(sample: &[Line]) -> Vec<Style> {
    let kinds = commonest(sample, |line| {
        (line.kind() != (0, 0) || !line.values.is_empty()).then(|| line.kind())
    });
    let mut ways = Vec::new();
    for line in &kinds {
        let namings =
            square_fields(line).flat_map(|field| [Naming::Left(field), Naming::ReturnedTo(field)]);
        let namings: Vec<_> = namings.collect();
        let namings = if namings.is_empty() { vec![Naming::Nothing] } else { namings };
        ways.extend(namings.into_iter().map(|naming| WayBack::Lines(line.kind(), naming)));
    }
    let mut styles = Vec::new();
    for (line, field) in
        kinds.iter().flat_map(|line| square_fields(line).map(move |field| (line, field)))
    {
        let is_algebraic = line.is_algebraic(field);
        let is_of_square = |other: usize| other == field || (other == field + 1 && !is_algebraic);
        let depths =
            (0..FIELDS).filter(|&other| !is_of_square(other) && line.number_at(other).is_some());
        let origins =
            square_fields(line).filter(|&other| other + usize::from(!is_algebraic) < field);
        // One print statement has its square in one place.
        let fits = |way: &WayBack| match *way {
            WayBack::Lines(kind, Naming::Left(own) | Naming::ReturnedTo(own)) => {
                kind != line.kind() || own == field
            }
            _ => true,
        };
        let ways = (ways.iter().copied().filter(fits))
            .chain(depths.flat_map(|own| [WayBack::Depth(own), WayBack::Remaining(own)]))
            .chain(origins.map(WayBack::Origin))
            .chain([WayBack::Indentation]);
        styles.extend(ways.map(|way_back| Style::Entries {
            kind: line.kind(),
            field,
            is_algebraic,
            way_back,
        }));
    }
    for line in commonest(sample, |line| line.square(0).map(|_| line.words)) {
        let is_algebraic = line.values.iter().any(|value| matches!(value, Value::Square(_)));
        styles.push(Style::Paths { words: line.words, is_algebraic });
    }
    let rows = commonest(sample, |line| Some(line.values.len()).filter(|&cells| cells >= 3));
    styles.extend(rows.into_iter().map(|line| Style::Boards { columns: line.values.len() }));
    styles
}

impl Judge<'_> {
    /// For squares as they are written, which may count from 0 or from 1.
    pub fn is_move(&self, from: Square, to: Square) -> bool {
        let wraps = |board: &&Board| !board.rules().is_flat();
        let over_seam = |board: &Board| {
            [at(0, 0), at(1, 1)].iter().any(|&base| {
                board.contains(from - base)
                    && board.contains(to - base)
                    && board.allows(Move(from - base, to - base))
            })
        };
        Rules::flat(self.leaper).allows(Move(from, to))
            || self.board.filter(wraps).is_some_and(over_seam)
    }

    pub async fn best_style(self, sample: &[Line], work: &Work) -> Option<Style> {
        let mut best = (0, None);
        for style in styles_of(sample) {
            work.spend(8 * sample.len()).await;
            let mut follower = Follower::new(style, self);
            sample.iter().for_each(|line| follower.take(line));
            let merit = follower.finish().iter().filter_map(|trail| self.merit(trail, style)).sum();
            if merit > best.0 {
                best = (merit, Some(style));
            }
        }
        best.1
    }

    /// How many of its lines make sense, less those that do not. Nothing, unless it is a search.
    pub fn merit(&self, trail: &Trail, style: Style) -> Option<usize> {
        const MOST_JUDGED: usize = 20_000;
        let (mut path, mut used) = (Vec::new(), FxHashSet::default());
        let (mut entries, mut sound, mut faults, mut retries) = (0, 0, 0, 0);
        let mut latest = None;
        for event in trail.events.iter().take(MOST_JUDGED) {
            let Action::Enter(square) = event.action else {
                faults += usize::from(event.action != Action::Undo);
                path.pop().map(|square| used.remove(&square));
                continue;
            };
            let is_new = used.insert(square);
            let is_sound = path.last().map(|&from| is_new && self.is_move(from, square));
            entries += 1;
            // A line that is only repeated shows nothing.
            let goes_on = is_sound == Some(true) && latest != Some(square);
            sound += usize::from(goes_on);
            faults += usize::from(is_sound == Some(false));
            // A list cannot explain this step: it is no move from the square before it.
            let is_jump = latest.replace(square).is_some_and(|own| !self.is_move(own, square));
            retries += usize::from(is_jump && goes_on);
            path.push(square);
        }
        let (needed, fewest) = match (self.doubt, faults) {
            (Doubt::None, _) => (0, 0),
            (_, 0) if !style.is_like_a_list() => (1, FEWEST_MOVES),
            _ => (RETRIES_AMID_FAULTS, FEWEST_MOVES),
        };
        // A list of whole tours also shares its beginnings, but each of those adds many squares.
        let is_stepwise = 10 * trail.leaps <= trail.lines_read;
        let is_search = is_stepwise
            && retries >= needed
            && 3 * sound >= 2 * (entries.max(2) - 1)
            && 2 * faults + fewest <= sound;
        is_search.then(|| (trail.lines_read + sound).saturating_sub(4 * faults).max(1))
    }
}
