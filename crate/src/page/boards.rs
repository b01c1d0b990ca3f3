//! Making one board from another, and carrying squares over to it.

use crate::error::{Error, Result};
use crate::model::board::{Board, Drawing, Shape};
use crate::model::geometry::{Leaper, Move, Rect, Rules, Square, Surface, at};
use crate::text::board::{MAX_RECTANGLES, MAX_SQUARES};
use crate::words::grouped;

/// The largest frame whose squares are handled one by one.
pub const LARGEST_PAINTED: u64 = 250_000;

/// For a view that cannot do without a board, or show one with no squares.
pub fn required(board: Option<Board>) -> Result<Board> {
    match board {
        Some(board) if board.size() > 0 => Ok(board),
        other => other.map(|board| board.to_string()).unwrap_or_default().parse(),
    }
}

/// Its text, unless that is a drawing or a long list of holes.
pub fn short_text(board: &Board) -> Option<String> {
    const MOST_REMOVALS: usize = 4;
    let removals = board.cutouts().len() + board.removed_squares().len();
    (!matches!(board.shape(), Shape::Drawn(_)) && removals <= MOST_REMOVALS)
        .then(|| board.to_string())
}

/// A board of one colour is no use to a piece that changes colour, so it gets the other back.
pub fn for_leaper(board: &Board, leaper: Leaper) -> Board {
    let needs_both = board.rules().keeps_colour() && !Rules::flat(leaper).keeps_colour();
    let board = match board.lost_colour() {
        Some(_) if needs_both => with_removals(board.shape().clone(), board, 0, false),
        _ => board.clone(),
    };
    board.with_leaper(leaper)
}

/// Another shape, less what was taken out of a board, as far as those names still fit.
pub fn reshaped(board: &Board, shape: Shape) -> Board {
    let down = shape.frame().rows() - board.rows();
    with_removals(shape, board, down, true).with_leaper(board.leaper())
}

fn with_removals(shape: Shape, of: &Board, down: i32, loses_colour: bool) -> Board {
    let frame = shape.frame();
    let cutouts = of.cutouts().iter().map(|cutout| cutout.shifted(at(down, 0)).intersection(frame));
    let (squares, cutouts): (Vec<_>, _) =
        cutouts.filter(|cutout| cutout.area() > 0).partition(|cutout| cutout.area() == 1);
    let mut board = Board::with_cutouts(shape, cutouts);
    if let Some(colour) = of.lost_colour().filter(|_| loses_colour) {
        board = board.without_colour(colour == "dark");
    }
    let removed = of.removed_squares().iter().map(|&square| square + at(down, 0));
    for square in removed.chain(squares.iter().map(|one| one.corner())) {
        if frame.contains(square) && board.contains(square) {
            board = board.without(square);
        }
    }
    board
}

fn whole(surface: Surface, frame: Rect) -> Shape {
    let (rows, columns) = (frame.rows(), frame.columns());
    match surface {
        Surface::Flat => Shape::Rectangle { rows, columns },
        _ => Shape::Wrapped { rows, columns, surface },
    }
}

/// The same squares, with other sides joined.
pub fn on_surface(board: &Board, surface: Surface) -> Result<Board> {
    let frame = board.frame();
    if matches!(board.shape(), Shape::Rectangle { .. } | Shape::Wrapped { .. }) {
        return Ok(reshaped(board, whole(surface, frame)));
    }
    check_painted(
        board,
        "Only a rectangle, or a board of up to {} squares, can have its sides joined.",
    )?;
    Ok(with_squares(surface, frame, board.mask(frame))?.with_leaper(board.leaper()))
}

/// A flat drawing, with the piece and the joined sides of another board.
pub fn on_surface_of(other: &Board, drawing: Board) -> Result<Board> {
    let Rules { leaper, surface, .. } = other.rules();
    let board = if surface == Surface::Flat { drawing } else { on_surface(&drawing, surface)? };
    Ok(board.with_leaper(leaper))
}

/// `refusal` has `{}` where the limit goes.
pub fn check_painted(board: &Board, refusal: &str) -> Result<()> {
    if board.frame().area() <= LARGEST_PAINTED {
        return Ok(());
    }
    Err(Error::too_large("board", refusal.replace("{}", &grouped(LARGEST_PAINTED))))
}

/// A flat board is a drawing. A wrapped one can only be written with its holes named.
pub fn with_squares(surface: Surface, frame: Rect, mask: Vec<bool>) -> Result<Board> {
    if surface == Surface::Flat {
        return Ok(Board::new(Shape::Drawn(Drawing::new(frame, mask))));
    }
    let mut holes = holes_of(frame, mask);
    holes.sort_by_key(|hole| std::cmp::Reverse(hole.area()));
    let named = holes.iter().take(MAX_RECTANGLES).take_while(|hole| hole.area() > 1).count();
    let squares: Vec<_> = holes.split_off(named).into_iter().flat_map(Rect::squares).collect();
    if squares.len() > MAX_SQUARES {
        let message = format!(
            "A board with joined sides can have at most {} scattered holes. Fill some in first.",
            grouped(MAX_SQUARES)
        );
        return Err(Error::too_large("board", message));
    }
    Ok(squares.into_iter().fold(Board::with_cutouts(whole(surface, frame), holes), Board::without))
}

/// Rectangles that cover the holes: each as wide as it can be, and then as tall.
fn holes_of(frame: Rect, mut is_done: Vec<bool>) -> Vec<Rect> {
    let mut holes = Vec::new();
    for corner in frame.squares() {
        let is_left = |square: Square| frame.contains(square) && !is_done[frame.index(square)];
        let columns = (0..).take_while(|&right| is_left(corner + at(0, right))).count() as i32;
        if columns == 0 {
            continue;
        }
        let is_row_left = |&down: &i32| (0..columns).all(|right| is_left(corner + at(down, right)));
        let hole = Rect::new(corner, (0..).take_while(is_row_left).count() as i32, columns);
        hole.squares().for_each(|square| is_done[frame.index(square)] = true);
        holes.push(hole);
    }
    holes
}

/// Takes squares from one board to another, where they are some rows further down.
#[derive(Clone, Copy)]
pub struct Carrier<'a> {
    pub board: &'a Board,
    pub down: i32,
}

impl<'a> Carrier<'a> {
    /// Names count their ranks from the bottom.
    pub fn by_name(from: &Board, board: &'a Board) -> Self {
        Self { board, down: board.rows() - from.rows() }
    }

    pub fn square(self, square: Square) -> Option<Square> {
        Some(square + at(self.down, 0))
            .filter(|&own| self.board.frame().contains(own) && self.board.contains(own))
    }

    pub fn leap(self, leap: Move) -> Option<Move> {
        Some(Move(self.square(leap.0)?, self.square(leap.1)?)).filter(|&own| self.board.allows(own))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    fn board(text: &str) -> Board {
        text.parse().unwrap()
    }

    #[test]
    fn a_board_keeps_its_squares_on_every_surface() {
        for text in ["ring:9x11:3", "diamond:24", "#.#/###/..#", "8x8-light-b2", "L:7x9:3-a1"] {
            let flat = board(text);
            for (_, surface) in Surface::WRAPPED {
                let wrapped = board(&on_surface(&flat, surface).unwrap().to_string());
                assert_eq!(wrapped.rules().surface, surface);
                assert_eq!(wrapped.mask(flat.frame()), flat.mask(flat.frame()), "{text}");
            }
        }
        let torus = on_surface(&board("ring:9x11:3"), Surface::Torus).unwrap();
        assert_eq!(torus.to_string(), "torus:9x11-d4:h6");
    }

    #[test]
    fn holes_keep_their_names_as_far_as_they_fit() {
        let resized =
            |rows, columns| reshaped(&board("8x8-c3:d6-a1-h8"), Shape::Rectangle { rows, columns });
        assert_eq!(resized(9, 8).to_string(), "9x8-c3:d6-h8-a1");
        assert_eq!(resized(4, 8).to_string(), "4x8-c3:d4-a1");
        assert_eq!(resized(3, 3).to_string(), "3x3-c3-a1");
    }
}
