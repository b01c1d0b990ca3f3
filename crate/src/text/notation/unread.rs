//! Numbers that are enough for an answer, but in which no tour was read.
//!
//! An answer with hardly a move in it cannot be known by its moves, so it is known by where it
//! stands. Under a title of its own, any numbers that would suit a board are one. Beside a tour they
//! must be about as many as that tour has, and be no picture of the board on the way to it.

use super::finds::{Axes, Find};
use super::reading::Content;
use super::runs::runs;
use super::square_set::SMALLEST_TOUR;
use super::titles::{Label, Outline, has_aside};
use super::tokens::{COLON, Mark, NEW_LINE, Token, gap};
use super::weights::{BESIDE_A_TOUR, BETWEEN_ROWS, IN_RANGE, VARIED};
use super::{scanner, spans};
use crate::error::Result;
use crate::model::geometry::{Square, at};
use crate::words::{counted, grouped};
use crate::work::Work;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Stretches past this many are not listed. One is enough to keep a text from being right.
const MOST_LISTED: usize = 1_000;

/// A stretch of a text that may be somebody's answer, though no tour was read in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Unread {
    /// Its first line and its last, from 1.
    pub lines: [usize; 2],
    /// A sentence that says so.
    pub message: String,
}

struct Stretch {
    bytes: Range<u32>,
    numbers: usize,
    /// Whether it was read, but as the puzzle or the start of the tour that follows.
    is_earlier_state: bool,
}

/// Each such stretch in order, with the byte where it starts. The tours must be in order.
pub async fn find(
    text: &str,
    tours: &[&Find],
    earlier_states: &[Find],
    traces: &[Find],
    outline: &Outline,
    work: &Work,
) -> Result<Vec<(u32, Unread)>> {
    let largest = tours.iter().map(|tour| tour.steps + 1).max().unwrap_or(0);
    let audit = Audit { text, tours, outline, largest };
    let read = || tours.iter().copied().chain(earlier_states).chain(traces);
    let covered = spans::merged(read().map(|find| lines_of(text, find)).collect());
    let mut stretches = Vec::new();
    for gap in spans::between(&covered, 0..text.len() as u32) {
        let tokens = scanner::scan_parts(text, &[gap], work).await?;
        let section = |token: &Token| outline.section_of(token.start);
        for part in
            tokens.chunk_by(|one, next| !next.follows(NEW_LINE) || section(one) == section(next))
        {
            work.spend(part.len()).await;
            stretches.extend(audit.apart(part));
        }
    }
    let owned = spans::merged(read().flat_map(Find::parts).cloned().collect());
    for band in covered.iter().filter(|band| band.len() > SMALLEST_TOUR) {
        let next = tours.partition_point(|tour| tour.span.start < band.start);
        let Some(tour) = tours.get(next).filter(|tour| tour.span.start < band.end) else {
            continue;
        };
        let parts = match tour.axes {
            Axes::Grid(..) if !tour.strips.is_empty() => &spans::between(&owned, band.clone()),
            Axes::Grid(..) => &tour.skipped,
            _ => continue,
        };
        stretches.extend(audit.between_rows(&scanner::scan_parts(text, parts, work).await?, tour));
    }
    for tour in tours.iter().filter(|tour| has_a_line_to_a_step(text, tour)) {
        let tokens = scanner::scan_parts(text, &[whole_lines(text, &tour.span)], work).await?;
        stretches.extend(other_column(&tokens, tour));
    }
    let is_an_answer = |find: &&Find| {
        audit.is_under_own_title(find.span.start)
            && !Label::before(text, find.span.start).is_aside()
    };
    stretches.extend(earlier_states.iter().filter(is_an_answer).map(|find| Stretch {
        bytes: find.span.clone(),
        numbers: find.steps + 1,
        is_earlier_state: true,
    }));
    stretches.sort_by_key(|stretch| stretch.bytes.start);
    stretches.truncate(MOST_LISTED);
    Ok(in_words(text, stretches))
}

/// A find's span, out to the ends of its lines if it shares them with other panels.
fn lines_of(text: &str, find: &Find) -> Range<u32> {
    if find.strips.is_empty() {
        return find.span.clone();
    }
    whole_lines(text, &find.span)
}

fn whole_lines(text: &str, span: &Range<u32>) -> Range<u32> {
    let (before, after) = (&text[..span.start as usize], &text[span.end as usize..]);
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    start as u32..span.end + after.find('\n').unwrap_or(after.len()) as u32
}

fn has_a_line_to_a_step(text: &str, tour: &Find) -> bool {
    const MOST_STEPS: usize = 1 << 12;
    let breaks = || text[tour.span.start as usize..tour.span.end as usize].matches('\n').count();
    matches!(tour.content, Content::Path { .. })
        && tour.strips.is_empty()
        && (SMALLEST_TOUR - 1..MOST_STEPS).contains(&tour.steps)
        && breaks() == tour.steps
}

/// In a table from which one list was read, a second column with the same squares in another order.
/// A column is one number wide or two. One that counts the steps, or copies another, is no answer.
fn other_column(tokens: &[Token], tour: &Find) -> Option<Stretch> {
    const MOST_FIELDS: usize = 12;
    let lines = tokens.chunk_by(|_, next| !next.follows(NEW_LINE));
    let lines: Vec<Vec<_>> = lines.map(|line| Passage::of(line).squares().collect()).collect();
    let fields = lines.iter().map(Vec::len).min()?.min(MOST_FIELDS);
    let width = if matches!(tour.axes, Axes::Pairs) { 2 } else { 1 };
    let column =
        |first: usize| Vec::from_iter(lines.iter().map(|line| &line[first..first + width]));
    let is_another = |one: &[&[Square]], other: &[&[Square]]| {
        let squares: FxHashSet<_> = one.iter().collect();
        let shared: FxHashSet<_> = other.iter().filter(|square| squares.contains(square)).collect();
        let is_copy = |one: &[&[Square]], other: &[&[Square]]| {
            one.iter()
                .zip(other)
                .all(|(one, other)| one == other || one.iter().eq(other.iter().rev()))
        };
        VARIED.is_reached(shared.len(), lines.len())
            && !(is_copy(one, other) || is_copy(&one[1..], other) || is_copy(one, &other[1..]))
    };
    let mut columns: Vec<_> =
        (0..(fields + 1).saturating_sub(width)).map(|first| (first, column(first))).collect();
    columns.retain(|(_, column)| width > 1 || !column.is_sorted());
    let has_another = columns.iter().any(|(first, one)| {
        columns.iter().any(|(later, other)| *later >= first + width && is_another(one, other))
    });
    let numbers = width * lines.len();
    has_another.then(|| Stretch { bytes: tour.span.clone(), numbers, is_earlier_state: false })
}

fn in_words(text: &str, stretches: Vec<Stretch>) -> Vec<(u32, Unread)> {
    let breaks =
        |bytes: Range<u32>| text[bytes.start as usize..bytes.end as usize].matches('\n').count();
    let (mut byte, mut first) = (0, 1);
    let mut unread = Vec::new();
    for Stretch { bytes, numbers, is_earlier_state } in stretches {
        first += breaks(byte..bytes.start);
        byte = bytes.start;
        let last = first + breaks(bytes);
        let place = match last - first {
            0 => format!("Line {} holds", grouped(first)),
            _ => format!("Lines {} to {} hold", grouped(first), grouped(last)),
        };
        let message = if is_earlier_state {
            format!(
                "{place} a part of the next tour, but under another title. It may be an unfinished answer."
            )
        } else {
            let numbers = counted(numbers, "number");
            format!("{place} {numbers}, enough for an answer, but no tour could be read there.")
        };
        unread.push((byte, Unread { lines: [first, last], message }));
    }
    unread
}

/// Some numbers and algebraic squares that stand together.
struct Passage(Vec<Token>);

impl Passage {
    fn of<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Self {
        Self(tokens.into_iter().filter(|token| is_value(token)).copied().collect())
    }

    fn bytes(&self) -> Range<u32> {
        self.0[0].start..self.0[self.0.len() - 1].end()
    }

    /// A number is a square in a row of its own.
    fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.0.iter().filter_map(|token| match token.mark {
            Mark::Square(square) => Some(square),
            _ => Some(at(0, token.number()?)),
        })
    }

    /// Whether most of its numbers differ, or most of its pairs. An empty board and a table of
    /// degrees are not varied.
    fn is_varied(&self, squares: usize) -> bool {
        const SAMPLE: usize = 1 << 12;
        let sample: Vec<_> = self.squares().take(SAMPLE).collect();
        let is_varied_by = |width: usize| {
            let different: FxHashSet<_> = sample.chunks(width).collect();
            VARIED.is_reached(different.len(), sample.len() / width)
        };
        is_varied_by(1) || (BESIDE_A_TOUR.is_reached(self.0.len(), 2 * squares) && is_varied_by(2))
    }

    fn stretch(&self) -> Stretch {
        Stretch { bytes: self.bytes(), numbers: self.0.len(), is_earlier_state: false }
    }
}

fn is_value(token: &Token) -> bool {
    matches!(token.mark, Mark::Number(_) | Mark::Decimal(..) | Mark::Square(_))
}

/// Drops the number or two that end a heading, as in `Tour 2:`, or that are all of one, as in `#2`.
fn without_heading(tokens: &[Token]) -> &[Token] {
    let stands_alone = tokens[1].follows(NEW_LINE) && !tokens[2].follows(NEW_LINE);
    if stands_alone && tokens.len() > SMALLEST_TOUR {
        return &tokens[1..];
    }
    let mut starts = tokens.iter().take(3.min(tokens.len() + 1 - SMALLEST_TOUR));
    let line = starts.clone().position(|token| token.follows(NEW_LINE));
    &tokens[line.or_else(|| starts.position(|token| token.follows(COLON))).unwrap_or(0)..]
}

struct Audit<'a> {
    text: &'a str,
    tours: &'a [&'a Find],
    outline: &'a Outline,
    /// The most squares that a tour has.
    largest: usize,
}

impl Audit<'_> {
    /// The tours just before a byte and just after it.
    fn tours_round(&self, byte: u32) -> [Option<&Find>; 2] {
        let next = self.tours.partition_point(|tour| tour.span.start < byte);
        [next.checked_sub(1), Some(next)].map(|place| self.tours.get(place?).copied())
    }

    fn shares_section(&self, byte: u32, tour: &Find) -> bool {
        self.outline.section_of(byte) == self.outline.section_of(tour.span.start)
    }

    fn is_under_own_title(&self, byte: u32) -> bool {
        let mut tours = self.tours_round(byte).into_iter().flatten();
        self.outline.section_of(byte) > 0 && !tours.any(|tour| self.shares_section(byte, tour))
    }

    /// Whether nearly all its numbers could be steps, indices, rows or columns.
    fn suits_a_board(&self, passage: &Passage) -> bool {
        const TWO_DIGITS: usize = 99;
        let highest = TWO_DIGITS.max(2 * self.largest.max(passage.0.len())) as i32;
        let suits =
            |square: &Square| (-1..=highest).contains(&square.column) && square.row <= highest;
        passage.0.len() >= SMALLEST_TOUR
            && IN_RANGE.is_reached(passage.squares().filter(suits).count(), passage.0.len())
    }

    /// What may be an answer among tokens of one section, with no tour in between.
    fn apart(&self, tokens: &[Token]) -> Option<Stretch> {
        let is_owned = self.is_under_own_title(tokens[0].start);
        let bare = tokens
            .split(Token::is_word)
            .filter(|part| part.len() >= SMALLEST_TOUR)
            .map(without_heading);
        let is_answer = |passage: &Passage| {
            passage.0.len() >= SMALLEST_TOUR
                && if is_owned {
                    self.is_own_answer(passage)
                } else {
                    self.is_second_answer(passage)
                }
                && !Label::before(self.text, passage.0[0].start).is_aside()
        };
        let answers = bare.map(Passage::of).filter(is_answer).map(|passage| passage.stretch());
        let joined = answers.reduce(|one, next| Stretch {
            bytes: one.bytes.start..next.bytes.end,
            numbers: one.numbers + next.numbers,
            ..one
        });
        joined.or_else(|| is_owned.then(|| self.records(tokens))?)
    }

    /// Even numbers that suit no board are an answer, if there is one for each square.
    fn is_own_answer(&self, passage: &Passage) -> bool {
        let count = passage.0.len();
        let mut tours = self.tours_round(passage.0[0].start).into_iter().flatten();
        self.suits_a_board(passage)
            || (passage.squares().count() == count && tours.any(|tour| tour.steps + 1 == count))
    }

    fn is_second_answer(&self, passage: &Passage) -> bool {
        let start = passage.0[0].start;
        let [before, after] = self.tours_round(start);
        let is_preamble = self.outline.section_of(start) == 0 && before.is_none();
        let after = after.filter(|tour| is_preamble || self.shares_section(start, tour));
        let Some(squares) = after.or(before).map(|tour| tour.steps + 1) else { return false };
        let is_on_the_way = |tour: &Find| {
            let [own, next] = [start, tour.span.start].map(|byte| Label::before(self.text, byte));
            !own.is_like(next, before.is_some())
                && (!passage.is_varied(squares) || (before.is_none() && self.is_key(passage, tour)))
        };
        let has_offsets = passage.squares().any(|square| square.column < -1);
        BESIDE_A_TOUR.is_reached(passage.0.len(), squares)
            && !has_offsets
            && self.suits_a_board(passage)
            && !after.is_some_and(is_on_the_way)
    }

    /// Whether it shows how the squares or the steps of the list that follows are numbered.
    fn is_key(&self, passage: &Passage, tour: &Find) -> bool {
        let label = Label::before(self.text, passage.0[0].start);
        let is_laid_out = passage.0[1..].iter().any(|token| token.follows(NEW_LINE));
        let downwards = passage.squares().map(|square| at(-square.row, square.column));
        !matches!(tour.axes, Axes::Grid(..))
            && label.is_plain()
            && !label.starts_as(Label::before(self.text, tour.span.start))
            && (is_laid_out || !label.is_empty())
            && (passage.squares().is_sorted() || downwards.is_sorted())
    }

    /// Numbers with the same words among them again and again: one record for each step, or for
    /// each row of a grid.
    fn records(&self, tokens: &[Token]) -> Option<Stretch> {
        const SHORTEST_ROW: usize = 4;
        const LONGEST_ROW: usize = 16;
        let places: Vec<_> = (0..tokens.len()).filter(|&place| is_value(&tokens[place])).collect();
        let between = places.windows(2).map(|pair| gap(tokens, pair[0], pair[1]));
        let gaps: Vec<_> = [0].into_iter().chain(between).take(places.len()).collect();
        runs(&gaps, LONGEST_ROW).into_iter().find_map(|run| {
            let own = &places[run.range];
            let passage = Passage::of(own.iter().map(|&place| &tokens[place]));
            let first_record = passage.0[0].start..passage.0.get(run.period)?.end();
            let is_answer = (own.len() + 1 >= SMALLEST_TOUR * run.period
                || run.period > SHORTEST_ROW)
                && self.suits_a_board(&passage)
                && !has_aside(&self.text[first_record.start as usize..first_record.end as usize])
                && !Label::before(self.text, first_record.start).is_aside();
            is_answer.then(|| passage.stretch())
        })
    }

    /// What may be an answer on the lines of a grid, where it is none of that grid's labels.
    fn between_rows(&self, tokens: &[Token], tour: &Find) -> Option<Stretch> {
        let passage = Passage::of(tokens);
        let is_answer = self.suits_a_board(&passage)
            && BETWEEN_ROWS.is_reached(passage.0.len(), tour.steps + 1);
        let is_titled = || !tour.strips.is_empty() && self.outline.section_of(tour.span.start) > 0;
        (is_answer && (passage.is_varied(tour.steps + 1) || is_titled())).then(|| passage.stretch())
    }
}
