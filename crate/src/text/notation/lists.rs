//! Gathering squares into lists.
//!
//! Squares with like gaps between them belong together, legal or not. Where the gaps change, the
//! squares themselves say whether the same tour goes on.

use super::finds::{Axes, Find, is_legal};
use super::runs::runs;
use super::search::Search;
use super::square_set::{SMALLEST_TOUR, SquareSet};
use super::streams::{Item, Spelling};
use super::tokens::{COLON, EMPTY_LINE, Mark, NEW_LINE, Token, gap};
use super::{ends, routes, voids};
use crate::error::Result;
use crate::model::geometry::{Rules, Square};
use std::ops::Range;

/// The most squares that one record of a list holds.
const LONGEST_RECORD: usize = 6;
/// This many squares may be named in passing, as in "from a1 to h8".
const MOST_STRAYS: usize = 3;

struct List {
    items: Vec<Item>,
    seen: SquareSet,
    /// The odd gaps that it has gone on across.
    crossed: Vec<u32>,
    skipped: Vec<Range<u32>>,
}

pub async fn find(
    search: &mut Search<'_>,
    tokens: &[Token],
    mut items: Vec<Item>,
    spelling: Spelling,
) -> Result<()> {
    const STARTING_A_LIST: usize = 60;
    let rules = search.rules;
    let is_position = |item: &mut Item| matches!(tokens[item.first()].mark, Mark::Start(_));
    let mut positions = Vec::from_iter(items.extract_if(.., is_position)).into_iter().peekable();
    let gap_before = |index: usize| match index {
        0 => 0,
        _ => gap(tokens, items[index - 1].last(), items[index].first()),
    };
    let gaps: Vec<_> = (0..items.len()).map(gap_before).collect();
    let mut runs = runs(&gaps, LONGEST_RECORD).into_iter().peekable();
    let mut lists = Vec::new();
    let mut next = 0;
    while next < items.len() {
        let run = runs.next_if(|run| run.range.start == next);
        let range = run.map_or(next..next + 1, |run| run.range);
        next = range.end;
        search.spend(STARTING_A_LIST + 4 * range.len()).await?;
        add(&mut lists, List::of(&items[range]), tokens, rules);
    }
    drop((items, gaps));
    // Lists that grew a square at a time are only now long enough to be compared.
    let mut joined = Vec::new();
    for list in lists {
        add(&mut joined, list, tokens, rules);
    }
    let has_long_list = joined.iter().any(|list| !list.is_stray());
    for mut list in joined {
        // A game's moves start from its position, whatever tags and comments come between.
        if !list.is_stray() || !has_long_list {
            let first = list.items[0];
            let earlier =
                std::iter::from_fn(|| positions.next_if(|start| start.first() < first.first()));
            if let Some(start) = earlier.last().filter(|start| start.square != first.square) {
                let moves = std::mem::replace(&mut list, List::of(&[start]));
                list.append(moves, tokens);
            }
        }
        if list.items.len() < 2 {
            continue;
        }
        for column in side_by_side(&list.items, tokens, spelling, rules) {
            search.offer(column).await?;
        }
        for part in ends::tours_in(&list.items, tokens, rules) {
            let (items, assumption) = ends::trimmed(part, tokens, spelling, rules);
            let mut find = weigh(items, tokens, spelling, rules);
            let first = list.skipped.partition_point(|skip| skip.start < find.span.start);
            let within = list.skipped[first..].iter().take_while(|skip| skip.end < find.span.end);
            find.skipped = within.cloned().collect();
            find.assumptions.extend(assumption);
            search.offer(find).await?;
        }
    }
    Ok(())
}

/// The columns of a table with a few squares on each line, if two or more are lists of their own.
/// In a table of moves, one column only follows another.
fn side_by_side(items: &[Item], tokens: &[Token], spelling: Spelling, rules: Rules) -> Vec<Find> {
    let mut lines = items.chunk_by(|&one, &next| !ends::breaks_line(tokens, one, next));
    let width = lines.next().map_or(0, <[Item]>::len);
    if !(2..=LONGEST_RECORD).contains(&width) || !lines.all(|line| line.len() == width) {
        return Vec::new();
    }
    let echoes = |distance: usize| {
        items.iter().zip(&items[distance..]).filter(|pair| pair.0.square == pair.1.square).count()
    };
    let column = |place: usize| {
        let own: Vec<_> = items.iter().copied().skip(place).step_by(width).collect();
        let strips = own.iter().map(|item| tokens[item.first()].start..tokens[item.last()].end());
        Find { strips: strips.collect(), is_guess: true, ..weigh(&own, tokens, spelling, rules) }
    };
    if items.len() < width * SMALLEST_TOUR
        || (1..2 * width).any(|distance| 2 * width * echoes(distance) > items.len())
    {
        return Vec::new();
    }
    let mut columns: Vec<_> = (0..width).map(column).collect();
    let is_whole = |find: &Find| find.content.squares().collect::<SquareSet>().is_nearly_full();
    columns.retain(|find| find.is_likely() || is_whole(find));
    if columns.len() < 2 || !columns.iter().any(|find| find.is_likely() && is_whole(find)) {
        return Vec::new();
    }
    columns.into_iter().map(|find| Find { is_guess: false, has_form: true, ..find }).collect()
}

/// Joins a piece to the last list, or to the one before a few strays, or else starts a new one.
fn add(lists: &mut Vec<List>, piece: List, tokens: &[Token], rules: Rules) {
    let is_interrupted = |lists: &[List]| match lists {
        [.., earlier, last] => last.is_stray() && !earlier.is_stray() && !piece.is_stray(),
        _ => false,
    };
    if is_interrupted(lists)
        && !lists[lists.len() - 1].goes_on_with(&piece, tokens, rules)
        && lists[lists.len() - 2].goes_on_with(&piece, tokens, rules)
    {
        lists.pop();
    }
    match lists.last_mut() {
        Some(last) if last.goes_on_with(&piece, tokens, rules) => last.append(piece, tokens),
        Some(last) if last.items.len() == 1 => *last = piece,
        _ => lists.push(piece),
    }
}

impl List {
    fn of(items: &[Item]) -> Self {
        let seen = items.iter().map(|item| item.square).collect();
        Self { items: items.to_vec(), seen, crossed: Vec::new(), skipped: Vec::new() }
    }

    fn is_stray(&self) -> bool {
        self.items.len() <= MOST_STRAYS
    }

    /// Whether a fair share of its last steps are moves, as even in a list of from and to.
    fn is_walk(&self, rules: Rules) -> bool {
        let steps = self.items.windows(2).rev().take(16);
        3 * steps.clone().filter(|pair| is_legal(rules, pair[0].square, pair[1].square)).count()
            >= steps.len()
    }

    fn manner(&self, tokens: &[Token]) -> u32 {
        gap(tokens, self.items[1].last(), self.items[2].first())
    }

    fn end(&self) -> Item {
        self.items[self.items.len() - 1]
    }

    fn append(&mut self, next: Self, tokens: &[Token]) {
        const REMEMBERED: usize = 8;
        let (from, to) = (self.end().last(), next.items[0].first());
        let gap = gap(tokens, from, to);
        let was_long = !self.is_stray();
        if was_long && self.crossed.len() < REMEMBERED && !self.crossed.contains(&gap) {
            self.crossed.push(gap);
        }
        if to > from + 1 {
            self.skipped.push(tokens[from].end()..tokens[to].start);
        }
        for item in &next.items {
            self.seen.insert(item.square);
        }
        self.items.extend(next.items);
        self.skipped.extend(next.skipped);
    }

    fn goes_on_with(&self, next: &Self, tokens: &[Token], rules: Rules) -> bool {
        let (end, start) = (self.end(), next.items[0]);
        if self.crossed.contains(&gap(tokens, end.last(), start.first())) {
            return true;
        }
        let between = &tokens[end.last() + 1..start.first()];
        if between.iter().any(|token| matches!(token.mark, Mark::Start(_))) {
            return false;
        }
        let crosses = |breaks: u8| {
            tokens[start.first()].follows(breaks)
                || between.iter().any(|token| token.follows(breaks))
        };
        let is_slight = between.len() <= 2
            && !between.iter().any(Token::is_word)
            && !crosses(EMPTY_LINE | COLON);
        let is_move = is_legal(rules, end.square, start.square);
        let (short, long) =
            if self.items.len() < next.items.len() { (self, next) } else { (next, self) };
        let shared = short.items.iter().filter(|item| long.seen.contains(item.square)).count();
        let is_missing = shared == 0 && !long.seen.is_full();
        if self.is_stray() {
            let is_echo = end.square == start.square && !next.is_stray();
            let fills_board = self.items.len() == 1
                && next.seen.lacking() == 1
                && next.seen.bounds().contains(end.square);
            return (is_slight && !is_echo) || (is_missing && (is_move || fills_board));
        }
        if next.is_stray() {
            let is_echo = [self.items[0].square, end.square].contains(&start.square);
            let ends_sentence = between.len() <= 2 && !crosses(NEW_LINE | COLON) && !is_echo;
            return is_slight || ends_sentence || (is_missing && is_move);
        }
        let is_plainly_other = !(self.is_walk(rules) && next.is_walk(rules));
        if is_plainly_other && (!is_slight || self.manner(tokens) != next.manner(tokens)) {
            return false;
        }
        let is_linked = is_move || end.square == start.square;
        let length = short.items.len();
        if is_slight {
            let is_tail = is_linked && 2 * next.items.len() < self.items.len();
            return 2 * shared < length || is_tail;
        }
        let area = self.seen.bounds().union(next.seen.bounds()).area();
        let complete_each_other = !self.seen.is_full()
            && !next.seen.is_full()
            && 4 * (self.seen.len() + next.seen.len()) as u64 >= 3 * area;
        4 * shared <= length && (is_linked || complete_each_other)
    }
}

pub fn weigh(items: &[Item], tokens: &[Token], spelling: Spelling, rules: Rules) -> Find {
    let (first, last) = (items[0].first(), items[items.len() - 1].last());
    let squares: Vec<Square> = items.iter().map(|item| item.square).collect();
    let is_in_line =
        |line: fn(&Square) -> i32| squares.iter().all(|own| line(own) == line(&squares[0]));
    // The letters and digits of a hash, or of an encoded picture, are far off any board.
    let reach = 8 + squares.len() as i32 / 2;
    let near = squares.iter().filter(|square| square.row.max(square.column) < reach).count();
    let has_form = spelling == Spelling::Named
        && 4 * near >= 3 * squares.len()
        && !is_in_line(|square| square.row)
        && !is_in_line(|square| square.column)
        && !tokens[first..last].iter().any(Token::is_word);
    let (content, manner) = routes::route(squares, first_number(items, tokens), rules);
    let span = tokens[first].start..tokens[last].end();
    let find = match spelling {
        Spelling::Named | Spelling::Lettered | Spelling::RankFirst => {
            let description = format!("squares in algebraic notation{manner}");
            Find::new(span, "algebraic", &description, Axes::Algebraic, content, rules)
        }
        _ => Find::new(span, "", manner, Axes::Pairs, content, rules),
    };
    let before = |place: usize| &tokens[items[place - 1].last() + 1..items[place].first()];
    let voids = match manner {
        "" => voids::at_breaks(&find.content, before, rules),
        _ => Vec::new(),
    };
    Find { has_form, voids, is_guess: manner == routes::ONE_COLUMN, ..find }
}

/// 0 if the list numbers its squares and starts there, and otherwise 1.
fn first_number(items: &[Item], tokens: &[Token]) -> i32 {
    const REACH: usize = 3;
    let holds = |range: Range<usize>, number: usize| {
        tokens[range].iter().any(|token| token.number() == Some(number as i32))
    };
    let counts_from = |number: usize| {
        let gaps = items.windows(2).map(|pair| pair[0].last() + 1..pair[1].first());
        items.len() > MOST_STRAYS && gaps.zip(number..).take(6).all(|(gap, due)| holds(gap, due))
    };
    // A count that follows its square goes on after the last one.
    let after = items[items.len() - 1].last() + 1;
    let trails = holds(after..tokens.len().min(after + REACH), items.len())
        && !tokens[after].follows(NEW_LINE);
    i32::from(!(counts_from(0) || (counts_from(1) && !trails)))
}
