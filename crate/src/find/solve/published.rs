//! Published counts that are out of our reach. A refusal quotes them, and nothing else reads them.

use crate::model::board::Shape;
use crate::model::task::Task;

/// Whether the tours are closed, the board's sides, their number, and its sequence in the OEIS.
pub const COUNTS: [(bool, [i32; 2], &str, &str); 12] = [
    (true, [7, 20], "41575689378315795601749194654016984354", "A193054"),
    (true, [7, 22], "1337089200028352592236847382536061361269314", "A193054"),
    (true, [8, 9], "7112881119092574", "A193055"),
    (true, [8, 10], "4235482818156697040", "A193055"),
    (true, [8, 11], "2122880233853945590892", "A193055"),
    (true, [8, 12], "1105420672289849239070962", "A193055"),
    (true, [8, 13], "586820057145837880942582376", "A193055"),
    (true, [8, 14], "311550865881297158579957164664", "A193055"),
    (true, [8, 15], "162703111270636640083076205067310", "A193055"),
    (false, [8, 8], "9795914085489952", "A389760"),
    (false, [8, 9], "6132937892156709562", "A389760"),
    (false, [8, 10], "4214075132802512266572", "A389760"),
];

pub fn count_of(task: &Task) -> Option<(&'static str, &'static str)> {
    let board = &task.board;
    let Shape::Rectangle { rows, columns } = *board.shape() else { return None };
    let is_plain =
        board.is_whole() && board.is_flat_knight() && task.ends.is_empty() && task.moves.is_empty();
    let wanted = (task.closed, [rows.min(columns), rows.max(columns)]);
    let row = COUNTS.iter().find(|row| is_plain && (row.0, row.1) == wanted)?;
    Some((row.2, row.3))
}
