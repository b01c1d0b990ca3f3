//! Reading a text in the way that the user names, whatever its moves say.

use super::arrays::Values;
use super::finds::{Find, Rivals};
use super::rows::{self, RowEnd};
use super::streams::{Item, Spelling};
use super::tokens::Token;
use super::{grids, indices, lists, placing, scanner};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Rules, at};
use crate::words::{listed, quoted};
use crate::work::Work;
use std::cmp::Reverse;

/// Puts the wanted reading first for each tour that has it. If none has, all are read that way.
pub async fn overrule(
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
            let tokens = scanner::scan(text, 0..text.len(), work).await?;
            tours.push(Vec::from_iter(forced(id, text, &tokens, board, rules)));
            tours.retain(|rivals| !rivals.is_empty());
            return Ok(());
        }
        for rivals in tours.iter_mut() {
            let tokens = scanner::scan_parts(text, rivals[0].parts(), work).await?;
            rivals.extend(forced(id, text, &tokens, board, rules));
        }
    }
    if !tours.iter().flatten().any(has_id) {
        let ids: Vec<_> =
            placing::readings_of(&tours[0], board).into_iter().map(|reading| reading.0).collect();
        let message = format!("The text has no reading {}. It has {}.", quoted(id), listed(&ids));
        return Err(Error::bad_option("reading", message));
    }
    for rivals in tours {
        if let Some(position) = rivals.iter().position(has_id) {
            // The stretch stays as it was chosen, so that it overlaps no other.
            rivals[position].span = rivals[0].span.clone();
            rivals[position].strips = rivals[0].strips.clone();
            rivals[position].setting = rivals[0].setting.clone();
            rivals[position].skipped = rivals[0].skipped.clone();
            rivals[..=position].rotate_right(1);
        }
    }
    Ok(())
}

/// Reads some tokens in the way that an id names.
fn forced(
    id: &str,
    text: &str,
    tokens: &[Token],
    board: Option<&Board>,
    rules: Rules,
) -> Option<Find> {
    let places: Vec<_> =
        (0..).zip(tokens).filter(|pair| pair.1.is_cell()).map(|pair| pair.0).collect();
    let values = Values { rules, tokens, places: &places };
    let numbers: Vec<_> = tokens.iter().filter_map(Token::number).collect();
    let width = |digits: &str| {
        digits.parse().ok().filter(|width| (1..=numbers.len() as i32).contains(width))
    };
    match id.split('-').collect::<Vec<_>>()[..] {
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
    }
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
