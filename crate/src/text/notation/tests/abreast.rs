//! Grids side by side keep the verdicts that they would have alone.

use super::*;
use crate::find::search::Random;

/// What stands before each row, between its cells and after it, and how wide a cell is.
const STYLES: [(&str, &str, &str, usize); 8] = [
    ("", " ", "", 2),
    ("", "  ", "", 2),
    ("", " ", "", 0),
    ("| ", " | ", " |", 2),
    ("[", ", ", "]", 0),
    ("[", " ", "]", 2),
    ("", ",", "", 0),
    ("", "\t", "", 0),
];

/// The lines of a sound, damaged or hopeless grid.
fn panel(tour: &Tour, style: usize, is_labelled: bool, random: &mut Random) -> Vec<String> {
    let (frame, base) = (tour.board().frame(), random.below(2) as u64);
    let mut numbers: Vec<_> =
        frame.squares().map(|square| tour.number(square).unwrap() - base).collect();
    let (one, other) = (random.below(numbers.len()), random.below(numbers.len()));
    match random.below(8) {
        0 => numbers.swap(one, other),
        1 => numbers[one] = numbers[other],
        2 => (1..numbers.len()).for_each(|place| numbers.swap(place, random.below(place))),
        _ => {}
    }
    let (open, between, close, width) = STYLES[style];
    let line = |(row, numbers): (usize, &[u64])| {
        let cells: Vec<_> = numbers.iter().map(|number| format!("{number:>width$}")).collect();
        let label =
            if is_labelled { format!("{}| ", frame.rows() as usize - row) } else { String::new() };
        format!("{label}{open}{}{close}", cells.join(between))
    };
    let mut lines: Vec<_> =
        numbers.chunks(frame.columns() as usize).enumerate().map(line).collect();
    if open == "| " {
        let rule = format!("+{}", "----+".repeat(frame.columns() as usize));
        lines =
            lines.into_iter().flat_map(|line| [rule.clone(), line]).chain([rule.clone()]).collect();
    }
    lines
}

/// Panels next to each other, as an editor, `paste` or a spreadsheet would put them.
fn band(panels: &[Vec<String>], style: usize, random: &mut Random) -> String {
    let between = STYLES[style].1;
    let is_sheet = style >= 6;
    let gutter = match is_sheet {
        true => between.repeat(1 + random.below(3)),
        false => [" ", "   ", "        ", "  |  ", "\t", " || "][random.below(6)].into(),
    };
    let cell = |panel: &Vec<String>, row: usize| {
        let line = panel.get(row).map_or("", String::as_str);
        let width = panel.iter().map(String::len).max().unwrap();
        match is_sheet {
            true if line.is_empty() => between.repeat(panel[0].matches(between).count()),
            false if gutter != "\t" => format!("{line:width$}"),
            _ => line.into(),
        }
    };
    let line =
        |row| panels.iter().map(|panel| cell(panel, row)).collect::<Vec<_>>().join(&gutter) + "\n";
    let title = ["Ann", "Bob", "Run 3", "Tour 4"][..panels.len()].join(&" ".repeat(16)) + "\n";
    let title = if random.below(2) == 0 { title } else { String::new() };
    title + &(0..panels.iter().map(Vec::len).max().unwrap()).map(line).collect::<String>()
}

/// `FUZZ_CASES=100000 cargo test side_by_side` makes this a long run.
#[test]
fn grids_side_by_side_are_each_read_as_if_alone() {
    const BOARDS: [&str; 5] = ["5x5", "6x6", "8x8", "5x6", "3x10"];
    let tours: Vec<_> = (0..20).map(|seed| sample(BOARDS[seed % 5], seed as u64 + 1)).collect();
    let random = &mut Random::new(24);
    let cases = std::env::var("FUZZ_CASES").map_or(1_500, |cases| cases.parse().unwrap());
    let told = |report: &Report| (report.verdict, report.steps.clone());
    let mut misread = Vec::new();
    for _ in 0..cases {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for _ in 0..1 + random.below(2) {
            let (style, size) = (random.below(STYLES.len()), random.below(2 * BOARDS.len()));
            let is_labelled = style < 2 && random.below(3) == 0;
            let mut panels = Vec::new();
            for _ in 0..2 + random.below(3) {
                let size = if size < BOARDS.len() { size } else { random.below(BOARDS.len()) };
                let tour = &tours[size + BOARDS.len() * random.below(4)];
                // Chance may make a hopeless grid look like something else, even alone.
                let (lines, alone) = loop {
                    let lines = panel(tour, style, is_labelled, random);
                    let alone = reports(&lines.join("\n"), None).unwrap().remove(0);
                    if alone.reading == "grid" {
                        break (lines, alone);
                    }
                };
                expected.push(told(&alone));
                panels.push(lines);
            }
            text += &(band(&panels, style, random) + "\n");
        }
        let found = reports(&text, None).unwrap_or_default();
        if Vec::from_iter(found.iter().map(told)) != expected || !unread_lines(&found).is_empty() {
            let expected = Vec::from_iter(expected.iter().map(|told| told.0));
            misread.push(format!(
                "{expected:?}, not {:?} {:?}:\n{text}",
                verdicts(&found),
                unread_lines(&found)
            ));
        }
    }
    assert_none_misread(&misread);
}

fn beside(left: &str, right: &str) -> String {
    left.lines().zip(right.lines()).map(|(left, right)| format!("{left:20}{right}\n")).collect()
}

#[test]
fn a_panel_owns_its_share_of_each_line() {
    let text = beside(GRID, &GRID.replace('8', "7"));
    let found = reports(&text, None).unwrap();
    let strips = found[0].place.strips.iter().map(|&[start, end]| &text[start..end]);
    assert_eq!(strips.collect::<Vec<_>>().join("\n"), GRID);
    assert_eq!((found[1].line, found[1].place.column), (1, 21));
    let forced = read_as(&text, None, Some("grid-3-wide")).unwrap();
    assert!(forced.len() == 2 && forced.iter().all(|report| report.board.rows() == 4));
}

#[test]
fn a_puzzle_or_an_empty_board_beside_its_tour_is_no_answer() {
    for left in ["1 . . 10\n. 9 . .\n. . . 8", "0 0 0 0\n0 0 0 0\n0 0 0 0"] {
        assert!(
            report(&format!("Before              After\n{}", beside(left, GRID)), None).is_tour()
        );
    }
}

#[test]
fn a_panel_that_is_no_numbering_is_owned_up_to() {
    for right in ["0 0 0 0\n0 0 0 0\n0 0 0 0", "5 5 5 5\n9 9 9 9\n2 2 2 2"] {
        let found =
            reports(&format!("Ann                 Bob\n{}", beside(GRID, right)), None).unwrap();
        assert_eq!((verdicts(&found), unread_lines(&found)), (vec![Verdict::Open], vec![2]));
    }
}

#[test]
fn lists_in_columns_side_by_side_are_each_read() {
    let other = NAMES.split(' ').rev().map(|name| if name == "b1" { "b2" } else { name });
    let text: String =
        NAMES.split(' ').zip(other).map(|(ann, bob)| format!("{ann}    {bob}\n")).collect();
    assert_eq!(verdicts(&reports(&text, None).unwrap()), [Verdict::Open, Verdict::Invalid]);
}
