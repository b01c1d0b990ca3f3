//! Tours in our own JSON, which names their board and their piece.

use super::finds::{Axes, Find, Setting};
use super::streams::Spelling;
use super::write::JSON_VERSION;
use super::{routes, scanner, search, voids};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Rules};
use crate::work::Work;
use std::ops::Range;

const FORMAT: &str = "\"knightweave-tour\"";

/// Each saved tour in a text. A board or a piece that is given overrules its own.
pub async fn finds(
    text: &str,
    board: Option<&Board>,
    leaper: Option<Leaper>,
    work: &Work,
) -> Result<Vec<Find>> {
    let mut finds = Vec::new();
    let mut done = 0;
    while let Some(place) = text[done..].find(FORMAT) {
        let object = object_round(text, done, done + place);
        done = object.end;
        finds.extend(read(text, object, board, leaper, work).await?);
        search::check_count(finds.len())?;
    }
    Ok(finds)
}

/// The innermost braces round a place, or as much of them as there is.
fn object_round(text: &str, earliest: usize, place: usize) -> Range<usize> {
    let bytes = text.as_bytes();
    let before = length_until(bytes[earliest..place].iter().rev(), b'}', b'{');
    place - before..place + length_until(bytes[place..].iter(), b'{', b'}')
}

/// How many bytes there are, up to and with the first `close` that matches no `open`.
fn length_until<'a>(bytes: impl ExactSizeIterator<Item = &'a u8>, open: u8, close: u8) -> usize {
    let all = bytes.len();
    let mut depths = bytes.scan(0, |depth, &byte| {
        *depth += i32::from(byte == open) - i32::from(byte == close);
        Some(*depth)
    });
    depths.position(|depth| depth < 0).map_or(all, |place| place + 1)
}

async fn read(
    text: &str,
    object: Range<usize>,
    board: Option<&Board>,
    leaper: Option<Leaper>,
    work: &Work,
) -> Result<Option<Find>> {
    let field = |name: &str| {
        let (_, rest) = text[object.clone()].split_once(&format!("\"{name}\""))?;
        Some(rest.trim_start().strip_prefix(':')?.trim_start())
    };
    let is_ours = field("format").is_some_and(|format| format.starts_with(FORMAT));
    let squares = field("squares").and_then(|rest| rest.strip_prefix('['));
    let Some(squares) = squares.filter(|_| is_ours) else { return Ok(None) };
    let version = field("version").and_then(|rest| {
        rest.trim_start_matches('"').split(|sign: char| !sign.is_ascii_digit()).next()
    });
    if version.and_then(|digits| digits.parse().ok()) != Some(JSON_VERSION) {
        return Err(Error::bad_text(format!(
            "This saved tour is not of version {JSON_VERSION}. Open it in a newer Knightweave."
        )));
    }
    let text_of = |name: &str| field(name)?.split('"').nth(1);
    let own_board: Option<Board> = text_of("board").map(str::parse).transpose()?;
    let own_leaper = text_of("leaper").map(str::parse).transpose()?;
    let leaper = leaper.or(own_leaper).unwrap_or(Leaper::KNIGHT);
    let board = board.cloned().or(own_board).map(|board| board.with_leaper(leaper));
    let rules = board.as_ref().map_or(Rules::flat(leaper), Board::rules);

    let start = object.end - squares.len();
    let array = start..start + length_until(squares.as_bytes().iter(), b'[', b']');
    let tokens = scanner::scan(text, array, work).await?;
    let items = Spelling::Bracketed.items(&tokens);
    if items.is_empty() {
        return Ok(None);
    }
    let content = routes::path_through(items.iter().map(|item| item.square).collect(), 1, rules);
    let span = object.start as u32..object.end as u32;
    Ok(Some(Find {
        voids: voids::all(&items, &tokens),
        setting: Some(Box::new(Setting { board, leaper })),
        ..Find::new(span, "", "", Axes::Pairs, content, rules)
    }))
}
