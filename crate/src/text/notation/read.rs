//! Taking a text through the stages.

use super::choose::select;
use super::finds::{Axes, Find, Setting};
use super::overrule::overrule;
use super::reading::{Blanks, Content, Reading};
use super::streams::Spelling;
use super::surroundings::{self, Place};
use super::tokens::Token;
use super::{files, gaps, placing, routes, saved, scanner, search};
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
    let saved = saved::finds(text, board.as_ref(), leaper, work).await?;
    let leaper = leaper.unwrap_or(Leaper::KNIGHT);
    let mut board = board.map(|board| board.with_leaper(leaper));
    let rules = board.as_ref().map_or(Rules::flat(leaper), Board::rules);
    let blanks = Blanks::BOTH
        .into_iter()
        .find(|blanks| wanted.is_some_and(|id| id.ends_with(blanks.suffix())));
    let wanted =
        wanted.map(|id| &id[..id.len() - blanks.map_or(0, |blanks| blanks.suffix().len())]);
    let mut tours = select(text, search::finds(text, saved, board.as_ref(), rules, work).await?)?;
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
    let best: Vec<_> = tours.iter().map(|rivals| &rivals[0]).collect();
    let places = surroundings::places(text, &best);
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
