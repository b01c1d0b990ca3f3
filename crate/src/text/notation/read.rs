//! Taking a text through the stages.

use super::choose::{Selection, select};
use super::finds::{Axes, Find, Rivals, Setting};
use super::overrule::overrule;
use super::reading::{Blanks, Content, Reading};
use super::streams::Spelling;
use super::surroundings::{self, Place};
use super::tokens::Token;
use super::{gaps, placing, routes, saved, scanner, search, unread};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Rules, at};
use crate::words::counted;
use crate::work::Work;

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

/// Reads each tour in a cleaned text, by the reading with the id `wanted` where a tour has it.
pub async fn read(
    text: &str,
    board: Option<Board>,
    leaper: Option<Leaper>,
    wanted: Option<&str>,
    work: &Work,
) -> Result<Vec<Choice>> {
    let saved = saved::finds(text, board.as_ref(), leaper, work).await?;
    let leaper = leaper.unwrap_or(Leaper::KNIGHT);
    let mut board = board.map(|board| board.with_leaper(leaper));
    let rules = board.as_ref().map_or(Rules::flat(leaper), Board::rules);
    let blanks = Blanks::BOTH
        .into_iter()
        .find(|blanks| wanted.is_some_and(|id| id.ends_with(blanks.suffix())));
    let wanted =
        wanted.map(|id| &id[..id.len() - blanks.map_or(0, |blanks| blanks.suffix().len())]);
    let Selection { mut tours, earlier_states, traces, outline } =
        select(text, search::finds(text, saved, board.as_ref(), rules, work).await?)?;
    search::check_count(tours.len())?;
    let fills_board = |rivals: &Rivals| {
        board.as_ref().is_some_and(|board| rivals[0].legal as u64 + 1 == board.size())
    };
    if !tours.iter().any(fills_board)
        && let Some((puzzle, drawn)) = gaps::find(text, rules)
        && tours.iter().all(|rivals| is_misreading(&rivals[0], &puzzle, drawn.is_some()))
    {
        let others = tours.into_iter().flatten();
        tours = vec![[puzzle].into_iter().chain(others).collect()];
        board = board.or(drawn.map(|board| board.with_leaper(leaper)));
    }
    if tours.is_empty()
        && let Some(board) = &board
    {
        let tokens = scanner::scan(text, 0..text.len(), work).await?;
        tours.extend(lone_square(&tokens, board).map(|find| vec![find]));
    }
    if let Some(id) = wanted {
        overrule(&mut tours, id, text, board.as_ref(), rules, work).await?;
    }
    let best: Vec<_> = tours.iter().map(|rivals| &rivals[0]).collect();
    let mut places = surroundings::places(text, &best);
    if let Some(last) = best.len().checked_sub(1) {
        for (start, unread) in
            unread::find(text, &best, &earlier_states, &traces, &outline, work).await?
        {
            let next = best.partition_point(|tour| tour.span.start < start);
            places[next.min(last)].unread.push(unread);
        }
    }
    let mut choices = Vec::new();
    for (mut rivals, place) in tours.into_iter().zip(places) {
        work.spend(4 * rivals[0].steps).await;
        let Setting { board, leaper } = match &rivals[0].setting {
            Some(own) => (**own).clone(),
            None => Setting { board: board.clone(), leaper },
        };
        let others = placing::readings_of(&rivals, board.as_ref());
        let chosen =
            others.iter().find(|other| Some(&*other.0) == wanted).unwrap_or(&others[0]).clone();
        let Some(mut reading) = placing::place(text, rivals.swap_remove(0), chosen, board.as_ref())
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
        choices.push(Choice { reading, others, board, leaper, blanks, place });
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
        ) => {
            frame == whole
                && cells == clues
                && find.content.first_number() == puzzle.content.first_number()
        }
        _ => false,
    };
    let overlaps = find.span.start < puzzle.span.end && puzzle.span.start < find.span.end;
    overlaps && !find.is_certain() && (has_holes || !is_same)
}

/// A path of one square has no move to be known by, so it must be all of the text.
fn lone_square(tokens: &[Token], board: &Board) -> Option<Find> {
    let span = tokens.first()?.start..tokens.last()?.end();
    let whole = |spelling: Spelling| match spelling.items(tokens.get(..3).unwrap_or(tokens))[..] {
        [item] if item.first() == 0 && item.last() + 1 == tokens.len() => Some(item.square),
        _ => None,
    };
    let is_first_square = |token: &Token| matches!(token.number(), Some(0 | 1));
    let is_numbered = board.size() == 1 && tokens.len() <= 2 && tokens.iter().all(is_first_square);
    let (square, axes, id, description) = if let Some(square) = whole(Spelling::Bracketed) {
        (square, Axes::Pairs, "", "")
    } else {
        let square = whole(Spelling::Named).or(is_numbered.then_some(at(0, 0)))?;
        (square, Axes::Algebraic, "algebraic", "a lone square")
    };
    let content = routes::path_through(vec![square], 1, board.rules());
    Some(Find::new(span, id, description, axes, content, board.rules()))
}
