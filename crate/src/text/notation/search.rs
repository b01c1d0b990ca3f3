//! Looking through a text for stretches that may be tours.

use super::finds::Find;
use super::rows::{self, RowEnd};
use super::streams::Spelling;
use super::tokens::{EMPTY_LINE, NEW_LINE, Token};
use super::{abreast, arrays, blocks, lists, logs, scanner, small, spans};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::Rules;
use crate::words::grouped;
use crate::work::Work;

const MAX_TOURS: usize = 10_000;
/// The work allowed after scanning. The largest tours, and the most, take under half of it.
const BUDGET: u64 = 150_000_000;
/// The work of weighing one find, apart from its squares.
pub const WEIGHING: usize = 200;

#[derive(Clone, Copy)]
enum Stage {
    Lists(Spelling),
    Abreast,
    Grids(RowEnd),
    /// Grids of the numbers alone, for cells that are parted by signs or wrapped in words.
    BareGrids,
    Arrays,
}

/// The plainest notations come first.
const STAGES: [Stage; 13] = [
    Stage::Lists(Spelling::Named),
    Stage::Lists(Spelling::Bracketed),
    Stage::Lists(Spelling::Tight),
    Stage::Lists(Spelling::Dotted),
    Stage::Lists(Spelling::Lettered),
    Stage::Lists(Spelling::RankFirst),
    Stage::Abreast,
    Stage::Grids(RowEnd::Line),
    Stage::Grids(RowEnd::Bracket),
    Stage::BareGrids,
    Stage::Arrays,
    Stage::Grids(RowEnd::Packed(2)),
    Stage::Grids(RowEnd::Packed(3)),
];

pub struct Search<'a> {
    pub text: &'a str,
    pub board: Option<&'a Board>,
    pub rules: Rules,
    pub finds: Vec<Find>,
    work: &'a Work,
    limit: u64,
}

/// Every find, overlapping or not. The saved tours are known already.
pub async fn finds(
    text: &str,
    saved: Vec<Find>,
    board: Option<&Board>,
    rules: Rules,
    work: &Work,
) -> Result<Vec<Find>> {
    let known: Vec<_> = saved.iter().map(|find| find.span.clone()).collect();
    let rest = spans::between(&known, 0..text.len() as u32);
    let mut tokens = scanner::scan_parts(text, &rest, work).await?;
    if let Some(grid) =
        board.filter(|_| saved.is_empty()).and_then(|board| small::grid(text, &tokens, board))
    {
        return Ok(vec![grid]);
    }
    let mut search =
        Search { text, board, rules, finds: saved, work, limit: work.spent() + BUDGET };
    for (index, stage) in STAGES.into_iter().enumerate() {
        let earlier = search.finds.len();
        match stage {
            Stage::Lists(spelling) => {
                let items = spelling.items(&tokens);
                logs::find(&mut search, &tokens, &items, spelling).await?;
                lists::find(&mut search, &tokens, items, spelling).await?
            }
            Stage::Abreast => abreast::find(&mut search, &tokens).await?,
            Stage::Grids(ends @ RowEnd::Packed(width)) => {
                blocks::find(&mut search, &rows::cut_evenly(text, &tokens, width), ends).await?;
            }
            Stage::Grids(ends @ RowEnd::Line) => {
                // An empty row may be holes, or only spacing. The moves decide, and in a tie the
                // earlier find wins. Only a board that is given can call for empty margins.
                let cells = rows::with_empty_cells(text, &tokens);
                let mut ways = [(&tokens, ends), (&cells, RowEnd::Cells)];
                if board.is_some_and(|board| board.size() < board.frame().area()) {
                    ways.reverse();
                }
                for (tokens, ends) in ways {
                    blocks::find(&mut search, tokens, ends).await?;
                }
            }
            Stage::Grids(ends) => blocks::find(&mut search, &tokens, ends).await?,
            Stage::BareGrids => {
                blocks::find(&mut search, &rows::bare_numbers(&tokens), RowEnd::Line).await?
            }
            Stage::Arrays => {
                let spelling = Spelling::Loose;
                logs::find(&mut search, &tokens, &spelling.items(&tokens), spelling).await?;
                arrays::find(&mut search, &tokens).await?
            }
        }
        remove_explained(&mut tokens, &search.finds[earlier..])?;
        work.report(STAGES.len() + index, 2 * STAGES.len());
        search.spend(tokens.len()).await?;
    }
    Ok(search.finds)
}

impl Search<'_> {
    pub async fn spend(&self, units: usize) -> Result<()> {
        self.work.spend(units).await;
        if self.work.spent() > self.limit {
            return Err(Error::too_large(
                "text",
                "The text has too many numbers that are no part of a tour. Check the tours alone.",
            ));
        }
        Ok(())
    }

    pub async fn offer(&mut self, find: Find) -> Result<()> {
        let units = WEIGHING + 4 * find.steps;
        if find.is_possible() {
            self.finds.push(find);
        }
        self.spend(units).await
    }
}

pub fn check_count(tours: usize) -> Result<()> {
    if tours <= MAX_TOURS {
        return Ok(());
    }
    let limit = grouped(MAX_TOURS);
    let message = format!("The text is over the limit of {limit} tours. Check them in parts.");
    Err(Error::too_large("text", message))
}

/// Some of these may yet prove to be earlier states of others, but hardly most.
pub fn check_candidates(tours: usize) -> Result<()> {
    check_count(tours / 4)
}

/// Later stages need not look at what is certainly a tour, and would misread a panel.
fn remove_explained(tokens: &mut Vec<Token>, finds: &[Find]) -> Result<()> {
    let is_settled = |find: &&Find| {
        !find.is_guess && (find.is_certain() || (find.has_form && !find.strips.is_empty()))
    };
    let settled = finds.iter().filter(is_settled);
    check_candidates(spans::merged(settled.clone().map(|find| find.span.clone()).collect()).len())?;
    let parts = spans::merged(settled.flat_map(Find::parts).cloned().collect());
    if parts.is_empty() {
        return Ok(());
    }
    let mut parts = parts.into_iter().peekable();
    tokens.retain_mut(|token| {
        while parts.next_if(|part| part.end <= token.start).is_some() {
            token.breaks |= NEW_LINE | EMPTY_LINE;
        }
        parts.peek().is_none_or(|part| token.start < part.start)
    });
    Ok(())
}
