//! The base pieces, which `npm run pieces` finds with our own search and writes to `pieces.txt`.
//!
//! An entry is a name in brackets and a grid. Consecutive numbers are a move apart, and `.` is a hole.
//! A closed tour's last number is followed by `*`, which joins it back to 1.

use crate::model::geometry::{Links, Move, Rect, Rules, Square, at};

#[derive(Clone, Copy)]
pub struct Library<'a>(pub &'a str);

impl Default for Library<'_> {
    fn default() -> Self {
        Self(include_str!("pieces.txt"))
    }
}

impl Library<'_> {
    pub fn get(self, name: &str) -> Option<Links> {
        let (_, entry) = self.0.split_once(&format!("[{name}]"))?;
        let mut numbered = Vec::<(u32, Square)>::new();
        let mut closing = None;
        for (row, line) in (0..).zip(entry.lines().skip(1).take_while(|line| !line.is_empty())) {
            for (column, cell) in (0..).zip(line.split_whitespace()) {
                numbered.extend(
                    cell.trim_end_matches('*').parse().ok().map(|number| (number, at(row, column))),
                );
                closing = closing.or(cell.ends_with('*').then_some(at(row, column)));
            }
        }
        numbered.sort_by_key(|cell| cell.0);
        let moves = numbered.windows(2).filter(|pair| pair[1].0 == pair[0].0 + 1);
        let moves = moves.map(|pair| Move(pair[0].1, pair[1].1));
        let closing = closing.map(|last| Move(last, numbered[0].1));
        Some(Links::from_moves(
            Rules::KNIGHT,
            Rect::around(numbered.iter().map(|cell| cell.1))?,
            moves.chain(closing),
        ))
    }

    pub fn expect(self, name: &str) -> Links {
        self.get(name).unwrap_or_else(|| panic!("pieces.txt has no piece called {name}"))
    }

    /// The pieces called `family` and a size, in the order of the file.
    pub fn family(self, family: &str) -> impl Iterator<Item = (i32, i32)> {
        self.0.lines().filter_map(move |line| {
            let size = line
                .strip_prefix('[')?
                .strip_prefix(family)?
                .strip_prefix(' ')?
                .strip_suffix(']')?;
            let (rows, columns) = size.split_once('x')?;
            Some((rows.parse().ok()?, columns.parse().ok()?))
        })
    }
}

pub fn name(family: &str, rows: i32, columns: i32) -> String {
    format!("{family} {rows}x{columns}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_line_ends_give_the_same_pieces() {
        let usual = Library::default();
        let text = usual.0.lines().collect::<Vec<_>>().join("\r\n");
        let names = usual.0.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
        let names: Vec<_> = names.collect();
        assert!(!names.is_empty());
        for name in names {
            assert_eq!(Library(&text).get(name), Some(usual.expect(name)), "{name}");
            let family = name.split(' ').next().unwrap();
            assert!(Library(&text).family(family).eq(usual.family(family)), "{name}");
        }
    }
}
