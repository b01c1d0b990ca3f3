//! A half or a quarter of a board, and ends for its tour that its images can be joined to.

use super::survey::turnabouts_needed;
use crate::find::search::Random;
use crate::model::board::{Board, Drawing, Shape};
use crate::model::geometry::{Alternation, Links, Move, Rect, Square, Transform, at};
use crate::model::proof::Turnabouts;
use crate::model::symmetry::{Fold, Symmetry};
use crate::model::task::Task;

/// After the first round the cut is ragged near the centre, where the choice of ends is narrow.
const RAGGED_RADIUS: i32 = 3;
const RAGGEDNESS: usize = 4;

/// An open tour to be found, of one square from each orbit.
pub struct Part {
    pub task: Task,
    /// Where the corner of its frame lies on the whole board, or past a seam of it.
    pub corner: Square,
    /// One of each orbit of the moves that join the images.
    pub joins: Vec<Move>,
}

impl Part {
    /// Of a flat board. `None` if this cut leaves no choice of ends, or parts a required move.
    pub fn cut(
        whole: &Task,
        fold: Fold,
        places: &Turnabouts,
        round: u32,
        random: &mut Random,
    ) -> Option<Self> {
        let board = part_of(&whole.board, fold, round, random);
        let within = |square: Square| fold.orbit(square).find(|&own| board.contains(own));
        let mut moves = Vec::new();
        for &leap in &whole.moves {
            let is_inside = |own: &Move| {
                own.ends().iter().all(|&end| board.contains(end)) && board.allows(*own)
            };
            moves.push(fold.move_orbit(leap).find(is_inside)?.downwards());
        }

        // Each choice is some ends for the part, and the moves that lead on from them.
        let mut choices: Vec<(Vec<Square>, Vec<Move>)> = Vec::new();
        let missing = turnabouts_needed(whole, fold) - places.squares.len();
        let mut turning_about = |joins: &[Move]| {
            let ends = joins.iter().map(|leap| leap.0).chain(whole.ends.first().copied());
            let ends = ends.filter_map(within).chain(places.squares.iter().copied());
            choices.push((ends.collect(), joins.to_vec()));
        };
        for (index, &leap) in places.moves.iter().enumerate() {
            match missing {
                1 => turning_about(&[leap]),
                2 => places.moves[..index].iter().for_each(|&other| turning_about(&[other, leap])),
                _ => {}
            }
        }
        if missing == 0 && !places.squares.is_empty() {
            turning_about(&[]);
        }
        if whole.closed && places.squares.is_empty() {
            for start in board.squares() {
                let image = fold.image(start);
                let ends = whole.board.rules().neighbours(image).filter(|&end| board.contains(end));
                choices.extend(ends.map(|end| (vec![start, end], vec![Move(end, image)])));
            }
        }

        let mut task = Task::open(board.clone(), []).containing(moves);
        let (ends, joins) = random.pick(choices.into_iter().filter(|(ends, _)| {
            task.ends.clone_from(ends);
            ends.get(1) != ends.first() && task.colours_fit()
        }))?;
        Some(Self { task: Task { ends, ..task }, corner: at(0, 0), joins })
    }

    pub fn with_images(&self, whole: &Board, path: &Links, fold: Fold) -> Links {
        let mut links = Links::empty(whole.rules(), whole.frame());
        let in_place = |leap| whole.rules().move_image(Transform::shift(self.corner), leap);
        let moves = path.moves().map(in_place).chain(self.joins.iter().copied());
        for leap in moves.flat_map(|leap| fold.move_orbit(leap)) {
            if !links.has(leap) {
                links.toggle(leap);
            }
        }
        links
    }
}

/// One square of each orbit, as a board of its own. Each round cuts it differently.
fn part_of(board: &Board, fold: Fold, round: u32, random: &mut Random) -> Board {
    let frame = board.frame();
    let bounds = board.bounds();
    // Mostly the cut goes across the longer side.
    let cuts_columns = (bounds.columns() > bounds.rows()) != (round % 4 == 3);
    let centre = bounds.corner() + at(bounds.rows() / 2, bounds.columns() / 2);
    let ragged = if round > 0 { Rect::of(centre).grown(RAGGED_RADIUS) } else { Rect::default() };
    let salt = random.next();
    let rank = |square: &Square| {
        let line = match (fold.symmetry, cuts_columns) {
            (Symmetry::HalfTurn, true) => square.column,
            (Symmetry::HalfTurn, false) => square.row,
            _ => square.row + square.column,
        };
        let mut noise = Random::new(salt ^ frame.index(*square) as u64);
        let bump = if ragged.contains(*square) { noise.below(RAGGEDNESS) as i32 } else { 0 };
        (round % 2 == 1 && is_in_second_half(board, *square), line + bump, *square)
    };
    let mut mask = board.mask(frame);
    for (is_kept, square) in mask.iter_mut().zip(frame.squares()) {
        *is_kept = *is_kept && fold.orbit(square).min_by_key(rank) == Some(square);
    }
    balance(&mut mask, board, fold, random);
    Board::new(Shape::Drawn(Drawing::new(frame, mask))).with_leaper(board.leaper())
}

/// On a board four wide, a knight must finish the outer squares of one colour and the inner ones of
/// the other before it visits any of the rest. So there, those are the halves.
fn is_in_second_half(board: &Board, square: Square) -> bool {
    let line = if board.rows() == 4 { square.row } else { square.column };
    let is_four_wide = board.is_flat_knight() && board.rows().min(board.columns()) == 4;
    is_four_wide && is_in_second_class(line, square)
}

/// `line` is which of the four the square is on.
pub fn is_in_second_class(line: i32, square: Square) -> bool {
    (line % 3 == 0) == (Alternation::Colours.parity(square) == 1)
}

/// Trades squares along the cut for their images, until the part has as many of either parity.
fn balance(mask: &mut [bool], board: &Board, fold: Fold, random: &mut Random) {
    let frame = board.frame();
    let alternation = board.alternation();
    let sign = |square| 1 - 2 * alternation.parity(square) as i64;
    let has = |mask: &[bool], square| frame.contains(square) && mask[frame.index(square)];
    let mut excess: i64 = frame.squares().filter(|&square| has(mask, square)).map(sign).sum();
    if excess.abs() <= 1 {
        return;
    }
    let is_by_the_cut =
        |image| board.rules().neighbours(image).filter(|&own| has(mask, own)).count() > 2;
    let mut trades: Vec<_> = frame
        .squares()
        .filter(|&square| has(mask, square) && sign(square) == excess.signum())
        .filter(|&square| {
            sign(fold.image(square)) != sign(square) && is_by_the_cut(fold.image(square))
        })
        .collect();
    while excess.abs() > 1 && !trades.is_empty() {
        let square = trades.swap_remove(random.below(trades.len()));
        mask.swap(frame.index(square), frame.index(fold.image(square)));
        excess -= 2 * sign(square);
    }
}
