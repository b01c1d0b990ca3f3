//! A partly numbered board, which is better offered as a puzzle than told off as a tour.

use super::Report;
use crate::model::geometry::Square;
use crate::text::notation::has_gaps;

/// No puzzle is solved on a larger board.
pub const MOST_SQUARES: u64 = 512;

impl Report {
    /// Its numbers, counted from 1, if they have gaps that its empty squares could fill.
    pub fn clues(&self) -> Option<Vec<(u64, Square)>> {
        let size = self.board.size();
        let first = self.first_number;
        let clue = |&(number, square): &(i32, Square)| ((number - first) as u64 + 1, square);
        (size <= MOST_SQUARES && has_gaps(&self.steps, size))
            .then(|| self.steps.iter().map(clue).collect())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use crate::text::diagnosis::examine;
    use crate::work::Job;

    /// The board and the clues that a text is offered as.
    fn offer(text: &str) -> Option<String> {
        let reports = Job::new(async |work| examine(text, None, None, None, work).await).finish();
        let [report] = &reports.ok()?[..] else { return None };
        let name = |(number, square)| format!("{number}:{}", report.board.square_name(square));
        let clues: Vec<_> = report.clues()?.into_iter().map(name).collect();
        Some(format!("{} {}", report.board, clues.join(" ")))
    }

    const PLAIN: &str = ". . . . .\n. 19 . . .\n13 . . 4 .\n. 25 . . .\n1 . . . .\n";

    #[test]
    fn a_grid_with_gaps_is_a_puzzle_however_it_is_typed() {
        let rows = || PLAIN.lines();
        let each = |form: &dyn Fn(&str) -> String| rows().map(form).collect::<Vec<_>>().join("\n");
        let ranked: Vec<_> =
            (1..=5).rev().zip(rows()).map(|(rank, row)| format!("{rank} {row}")).collect();
        let forms = [
            PLAIN.into(),
            PLAIN.replace('.', "0"),
            PLAIN.replace("13 .", "13 #REF!"),
            PLAIN.replace('.', "-"),
            PLAIN.replace('.', "__"),
            PLAIN.replace('.', "?").replace('\n', "\r\n"),
            PLAIN.replace('.', "#"),
            PLAIN.replace('\n', "\n\n"),
            PLAIN.replace('.', "").replace(' ', ","),
            PLAIN.replace('.', "").replace(' ', ";"),
            PLAIN.replace('.', "").replace(' ', "\t"),
            format!("\u{feff}Puzzle of the week, by a friend\n{PLAIN}Good luck!"),
            each(&|row| format!("+---+---+\n| {} |", row.replace(' ', " | ").replace('.', " "))),
            format!(
                "[{}]",
                each(&|row| format!("[{}],", row.replace('.', "0").replace(' ', ", ")))
            ),
            format!("{}\n  a b c d e", ranked.join("\n")),
        ];
        for text in forms {
            assert_eq!(offer(&text).as_deref(), Some("5x5 1:a1 4:d3 13:a3 19:b4 25:b2"), "{text}");
        }
    }

    #[test]
    fn holes_are_told_from_empty_squares() {
        let offered = offer(&PLAIN.replacen('.', "#", 1).replace("25", "24")).unwrap();
        assert!(offered.starts_with(".####/#####/"), "{offered}");
    }

    #[test]
    fn a_tour_that_is_only_unfinished_or_mistyped_is_no_puzzle() {
        assert_eq!(offer("1 4 7 .\n. . 2 5\n3 6 . 8"), None);
        assert_eq!(offer("1 4 7 10\n12 . 2 5\n3 6 11 8"), None);
    }
}
