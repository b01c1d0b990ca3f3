//! Clues that cannot stand together, by a reason that needs no search.

use super::Clue;
use super::layout::Layout;
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::Alternation;
use crate::words::{counted, grouped};

/// Refuses what is no partial numbering at all. Gives the clues in order, each once.
pub fn check_clues(board: &Board, clues: &[Clue]) -> Result<Vec<Clue>> {
    let refuse = |message: String| Err(Error::bad_option("numbers", message));
    let mut clues = clues.to_vec();
    for &(number, square) in &clues {
        board.check_square(square, "numbers")?;
        if !(1..=board.size()).contains(&number) {
            return refuse(format!(
                "{} on {} is out of range. This board’s numbers run from 1 to {}.",
                grouped(number),
                board.square_label(square),
                grouped(board.size())
            ));
        }
    }
    clues.sort_by_key(|&(number, square)| (square, number));
    clues.dedup();
    if let Some([one, other]) = clues.windows(2).find(|pair| pair[0].1 == pair[1].1) {
        let [first, second] = [one.0, other.0].map(grouped);
        let square = board.square_label(one.1);
        return refuse(format!("{square} is given both {first} and {second}. Remove one."));
    }
    clues.sort_by_key(|&(number, _)| number);
    if let Some([one, other]) = clues.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        let [first, second] = [one.1, other.1].map(|square| board.square_label(square));
        let number = grouped(one.0);
        return refuse(format!("{number} is given twice, on {first} and on {second}. Remove one."));
    }
    Ok(clues)
}

/// Two clues that no route of the right length joins.
pub struct Clash {
    pub clues: [Clue; 2],
    pub message: String,
}

/// Those of each clue with the next. The clues must be in order, on a small board.
pub fn clashes(board: &Board, closed: bool, clues: &[Clue]) -> Vec<Clash> {
    let layout = Layout::of(board);
    let next = clues.iter().cycle().skip(1);
    let pairs = clues.iter().zip(next).take(clues.len().saturating_sub(usize::from(!closed)));
    let clash = |(&from, &to): (&Clue, &Clue)| {
        let moves = (board.size() + to.0 - from.0) % board.size();
        let cause = match layout.distances(layout.place(from.1))[layout.place(to.1)] {
            None => "no route joins their squares".into(),
            Some(fewest) if fewest > moves => {
                format!(
                    "they are too far apart: the shortest way takes {}",
                    counted(fewest, "move")
                )
            }
            Some(fewest)
                if fewest % 2 != moves % 2 && board.alternation() != Alternation::Nothing =>
            {
                let parity = if fewest % 2 == 0 { "even" } else { "odd" };
                format!("every way between their squares takes an {parity} number")
            }
            Some(_) => return None,
        };
        let [one, other] =
            [from, to].map(|clue| format!("{} on {}", clue.0, board.square_label(clue.1)));
        let moves = counted(moves, "move");
        let message = format!("{one} must reach {other} in {moves}, but {cause}.");
        Some(Clash { clues: [from, to], message })
    };
    pairs.filter_map(clash).collect()
}
