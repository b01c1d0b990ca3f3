//! Choosing which finds are the text's tours.

use super::arrays::Values;
use super::finds::{Axes, Find, Rivals};
use super::reading::{Blanks, Content, Reading};
use super::rows::{self, RowEnd};
use super::streams::{Item, Spelling};
use super::surroundings::{self, Place};
use super::tokens::Token;
use super::{files, gaps, grids, indices, lists, placing, progress, routes, scanner, search};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Rules, at};
use crate::words::{counted, listed, quoted};
use crate::work::Work;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

const MOST_READINGS: usize = 12;
const MOST_NUMBERS_WEIGHED: usize = 200;
pub const EXPECTED: &str =
    "Expected a grid of step numbers, or a list of squares such as a1 b3 c5 or (0,0) (1,2) (2,4).";

/// The reading chosen for one tour.
pub struct Choice {
    pub reading: Reading,
    /// The id and description of each reading that makes some sense, this one included.
    pub others: Vec<(String, String)>,
    /// The board that was given, or that the text names itself.
    pub board: Option<Board>,
    /// Likewise, or else the knight.
    pub leaper: Leaper,
    /// What the id of the wanted reading says that blanks are.
    pub blanks: Option<Blanks>,
    pub place: Place,
}

/// Reads each tour in a text, by the reading with the id `wanted` where a tour has it.
pub async fn read(
    text: &str,
    board: Option<Board>,
    leaper: Option<Leaper>,
    wanted: Option<&str>,
    work: &Work,
) -> Result<Vec<Choice>> {
    work.begin("Reading");
    let text = &*files::cleaned(text)?;
    let saved = files::saved_tour(text)?;
    let leaper = leaper.or(saved.as_ref().and_then(|saved| saved.leaper)).unwrap_or(Leaper::KNIGHT);
    let mut board =
        board.or_else(|| saved.as_ref()?.board.clone()).map(|board| board.with_leaper(leaper));
    let rules = board.as_ref().map_or(Rules::flat(leaper), Board::rules);
    let blanks = Blanks::BOTH
        .into_iter()
        .find(|blanks| wanted.is_some_and(|id| id.ends_with(blanks.suffix())));
    let wanted =
        wanted.map(|id| &id[..id.len() - blanks.map_or(0, |blanks| blanks.suffix().len())]);
    let mut tours = match saved {
        Some(saved) => {
            let tokens = scanner::scan(text, saved.squares, work).await?;
            Vec::from_iter(all_pairs(&tokens, rules).map(|find| vec![find]))
        }
        None => select(text, search::finds(text, board.as_ref(), rules, work).await?)?,
    };
    search::check_count(tours.len())?;
    if let Some((puzzle, drawn)) = gaps::find(text, rules)
        && tours.iter().all(|rivals| is_misreading(&rivals[0], &puzzle, drawn.is_some()))
    {
        let others = tours.into_iter().flatten();
        tours = vec![[puzzle].into_iter().chain(others).collect()];
        board = board.or(drawn.map(|board| board.with_leaper(leaper)));
    }
    if tours.is_empty() && board.as_ref().is_some_and(|board| board.size() == 1) {
        let tokens = scanner::scan(text, 0..text.len(), work).await?;
        tours.extend(lone_square(&tokens, rules).map(|find| vec![find]));
    }
    if let Some(id) = wanted {
        overrule(&mut tours, id, text, board.as_ref(), rules, work).await?;
    }
    let extents: Vec<_> =
        tours.iter().map(|rivals| (rivals[0].span.clone(), rivals[0].skipped.clone())).collect();
    let mut choices = Vec::new();
    for (mut rivals, place) in tours.into_iter().zip(surroundings::places(text, &extents)) {
        work.spend(4 * rivals[0].steps).await;
        let others = readings_of(&rivals, board.as_ref());
        let chosen =
            others.iter().find(|other| Some(&*other.0) == wanted).unwrap_or(&others[0]).clone();
        let Some(mut reading) = placing::place(rivals.swap_remove(0), chosen, board.as_ref())
        else {
            let line = place.lines[0];
            let message = format!(
                "The squares from line {line} on lie on no board that can be checked. Give the board."
            );
            return Err(Error::bad_text(message));
        };
        if place.other_lines > 0 {
            reading.description +=
                &format!(" ({} of other text left out)", counted(place.other_lines, "line"));
        }
        choices.push(Choice { reading, others, board: board.clone(), leaper, blanks, place });
    }
    if choices.is_empty() {
        return Err(Error::bad_text(format!(
            "No {}'s tour was found in this text. {EXPECTED}",
            leaper.name()
        )));
    }
    Ok(choices)
}

/// Whether a find is only a part of a puzzle's grid, or chance moves in it, or misses its holes.
fn is_misreading(find: &Find, puzzle: &Find, has_holes: bool) -> bool {
    let is_same = match (&find.content, find.axes, &puzzle.content, puzzle.axes) {
        (
            Content::Grid { cells, .. },
            Axes::Grid(frame, _),
            Content::Grid { cells: clues, .. },
            Axes::Grid(whole, _),
        ) => frame == whole && cells == clues,
        _ => false,
    };
    let overlaps = find.span.start < puzzle.span.end && puzzle.span.start < find.span.end;
    overlaps && !find.is_certain() && (has_holes || !is_same)
}

fn readings_of(rivals: &[Find], board: Option<&Board>) -> Vec<(String, String)> {
    let mut ids = FxHashSet::default();
    let variants = rivals.iter().flat_map(|find| placing::variants(find, board));
    variants.filter(|variant| ids.insert(variant.0.clone())).take(MOST_READINGS).collect()
}

/// The finds that explain most of the text without overlapping, in the text's order.
fn select(text: &str, mut finds: Vec<Find>) -> Result<Vec<Rivals>> {
    finds.sort_by_key(|find| (!find.is_likely(), Reverse(find.worth())));
    let mut chosen = BTreeMap::<u32, Rivals>::new();
    let mut headings = FxHashSet::default();
    let mut has_likely = false;
    let numbers = progress::count_numbers(text, MOST_NUMBERS_WEIGHED);
    for find in finds {
        let earlier = chosen.range_mut(..find.span.end).next_back().map(|entry| entry.1);
        if let Some(rivals) = earlier.filter(|rivals| rivals[0].span.end > find.span.start) {
            let is_same_stretch = 2 * find.span.len() > rivals[0].span.len()
                && find.span.len() < 2 * rivals[0].span.len();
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
            && find.steps >= if is_sibling { 3 } else { 8 };
        // A few chance moves in a long text are no tour, even if it holds nothing better.
        let evidence = if find.has_form { find.steps + 1 } else { find.legal };
        let is_last_resort = chosen.is_empty() && 6 * evidence >= numbers;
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

/// Puts the wanted reading first for each tour that has it. If none has, all are read that way.
async fn overrule(
    tours: &mut Vec<Rivals>,
    id: &str,
    text: &str,
    board: Option<&Board>,
    rules: Rules,
    work: &Work,
) -> Result<()> {
    let has_id = |find: &Find| placing::variants(find, board).iter().any(|variant| variant.0 == id);
    if !tours.iter().flatten().any(has_id) {
        if tours.is_empty() {
            tours.push(Vec::from_iter(forced(id, text, 0..text.len(), board, rules, work).await?));
            tours.retain(|rivals| !rivals.is_empty());
            return Ok(());
        }
        for rivals in tours.iter_mut() {
            let bytes = rivals[0].span.start as usize..rivals[0].span.end as usize;
            rivals.extend(forced(id, text, bytes, board, rules, work).await?);
        }
    }
    if !tours.iter().flatten().any(has_id) {
        let ids: Vec<_> =
            readings_of(&tours[0], board).into_iter().map(|reading| reading.0).collect();
        let message = format!("The text has no reading {}. It has {}.", quoted(id), listed(&ids));
        return Err(Error::bad_option("reading", message));
    }
    for rivals in tours {
        if let Some(position) = rivals.iter().position(has_id) {
            // The stretch stays as it was chosen, so that it overlaps no other.
            rivals[position].span = rivals[0].span.clone();
            rivals[position].skipped = rivals[0].skipped.clone();
            rivals[..=position].rotate_right(1);
        }
    }
    Ok(())
}

/// Reads some bytes in the way that an id names, whatever the moves say.
async fn forced(
    id: &str,
    text: &str,
    bytes: Range<usize>,
    board: Option<&Board>,
    rules: Rules,
    work: &Work,
) -> Result<Option<Find>> {
    let tokens = &scanner::scan(text, bytes, work).await?;
    let places: Vec<_> =
        (0..).zip(tokens).filter(|pair| pair.1.is_cell()).map(|pair| pair.0).collect();
    let values = Values { rules, tokens, places: &places };
    let numbers: Vec<_> = tokens.iter().filter_map(Token::number).collect();
    let width = |digits: &str| {
        digits.parse().ok().filter(|width| (1..=numbers.len() as i32).contains(width))
    };
    Ok(match id.split('-').collect::<Vec<_>>()[..] {
        ["algebraic"] => {
            let items = Spelling::Named.items(tokens);
            (!items.is_empty()).then(|| lists::weigh(&items, tokens, Spelling::Named, rules))
        }
        ["pairs" | "xy", "from", _] => all_pairs(tokens, rules),
        ["indices", digits, "wide"] => width(digits).map(|width| {
            indices::as_squares(values, &numbers, width, i32::from(!numbers.contains(&0)))
        }),
        ["grid", digits, "wide"] => {
            width(digits).and_then(|width| indices::as_grid(text, values, width, board))
        }
        ["grid", ref rest @ ..]
            if rest.iter().all(|part| ["whole", "brackets", "cells", "spacing"].contains(part)) =>
        {
            let ends = if rest.contains(&"brackets") { RowEnd::Bracket } else { RowEnd::Line };
            let rows = rows::rows(text, tokens, ends);
            let finds =
                grids::readings(text, tokens, &Vec::from_iter(&rows), ends, board, rules, true);
            // Ways of laying out a grid that come to the same thing share one find.
            let best = finds.into_iter().min_by_key(|find| (find.id != id, Reverse(find.worth())));
            best.map(|find| Find { id: id.into(), ..find })
        }
        _ => None,
    })
}

/// Every number, two to a square.
fn all_pairs(tokens: &[Token], rules: Rules) -> Option<Find> {
    let numbers: Vec<_> = tokens
        .iter()
        .enumerate()
        .filter_map(|(index, token)| Some((index, token.number()?)))
        .collect();
    let item = |pair: &[(usize, i32)]| Item::new(at(pair[0].1, pair[1].1), pair[0].0, pair[1].0);
    let items: Vec<_> = numbers.chunks_exact(2).map(item).collect();
    (!items.is_empty()).then(|| lists::weigh(&items, tokens, Spelling::Loose, rules))
}

/// The tour of a board of one square has no move to be known by.
fn lone_square(tokens: &[Token], rules: Rules) -> Option<Find> {
    let [first, rest @ ..] = tokens else { return None };
    let is_first_square = |token: &Token| matches!(token.number(), Some(0 | 1));
    let named = Spelling::Named.items(tokens).first().map(|item| item.square);
    let fits = rest.len() <= 1
        && (tokens.iter().all(is_first_square) || (rest.is_empty() && named == Some(at(0, 0))));
    let span = first.start..rest.last().unwrap_or(first).end();
    let content = routes::path_through(vec![at(0, 0)], 1, rules);
    fits.then(|| Find::new(span, "algebraic", "a lone square", Axes::Algebraic, content, rules))
}
