//! Telling the lines of a tour from titles and timings, and one tour from the next.

use super::tokens::{Line, Mark};
use rustc_hash::FxHashMap;

pub struct Body {
    /// The lines that hold data.
    pub lines: Vec<Line>,
    /// The lines that come after a blank line, and those that come after a line of prose.
    pub after_blank: Vec<usize>,
    pub after_prose: Vec<usize>,
    pub prose_lines: usize,
}

fn data(line: &Line) -> usize {
    line.tokens
        .iter()
        .filter(|token| matches!(token.mark, Mark::Number(_) | Mark::Square(..)))
        .count()
}

pub fn body(all: Vec<Line>) -> Body {
    let words = |line: &Line| line.tokens.iter().filter(|token| token.mark == Mark::Word).count();
    let mut repeats = FxHashMap::<String, usize>::default();
    all.iter()
        .filter(|line| data(line) > 0)
        .for_each(|line| *repeats.entry(line.wording.clone()).or_default() += 1);
    let (with_data, wordless) =
        (repeats.values().sum::<usize>(), repeats.get("").copied().unwrap_or(0));
    let cells = |line: &Line| line.tokens.len() - words(line);
    let longest = all.iter().filter(|line| data(line) > 0).map(cells).max().unwrap_or(0);
    let is_prose = |line: &Line| {
        // "Move 3: c5" on most lines is data, but "Solution 3" or "Start: 0, 0" above a tour is not.
        let is_pattern =
            repeats.get(&line.wording).is_some_and(|&count| count >= 4 && 2 * count > with_data);
        let is_short = 2 * cells(line) <= longest || (wordless > 0 && cells(line) < 3);
        words(line) > 0 && !is_pattern && (words(line) >= cells(line) || is_short)
    };
    let mut body = Body {
        lines: Vec::new(),
        after_blank: Vec::new(),
        after_prose: Vec::new(),
        prose_lines: 0,
    };
    for line in all {
        let is_row_of_holes = line.tokens.len() > 1
            && line.tokens.iter().all(|token| matches!(token.mark, Mark::Hole('.')));
        if is_prose(&line) {
            body.prose_lines += 1;
            body.after_prose.push(body.lines.len());
        } else if data(&line) > 0 || is_row_of_holes {
            body.lines.push(line);
        } else {
            body.after_blank.push(body.lines.len());
        }
    }
    body
}

impl Body {
    /// Ways to share the lines out among tours, each as the lines where a tour starts.
    pub fn divisions(&self) -> Vec<Vec<usize>> {
        let starts = |breaks: &[usize]| {
            let mut starts: Vec<_> = [0]
                .iter()
                .chain(breaks)
                .copied()
                .filter(|&start| start < self.lines.len())
                .collect();
            starts.sort_unstable();
            starts.dedup();
            starts
        };
        let doubled: Vec<_> = self
            .after_blank
            .windows(2)
            .filter(|pair| pair[0] == pair[1])
            .map(|pair| pair[0])
            .collect();
        let every_gap = [&self.after_blank[..], &self.after_prose].concat();
        let mut divisions = vec![
            starts(&[]),
            starts(&self.after_prose),
            starts(&doubled),
            starts(&every_gap),
            (0..self.lines.len()).collect(),
        ];
        divisions.retain(|starts| {
            starts.len() == 1
                || starts.iter().zip(starts.iter().skip(1).chain([&self.lines.len()])).all(
                    |(&start, &end)| self.lines[start..end].iter().map(data).sum::<usize>() >= 8,
                )
        });
        divisions.dedup();
        divisions
    }
}
