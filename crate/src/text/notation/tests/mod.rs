mod abreast;
mod classes;
mod hand_ins;
mod mutation;
mod round_trip;
mod slips;
mod wrapping;

use super::write;
use super::write::Notation;
use crate::error::Result;
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Rules, Square, at};
use crate::model::request::Request;
use crate::testing::*;
use crate::text::diagnosis::{FaultKind, Report, Verdict, examine};
use crate::verify::tour::Tour;
use crate::work::Job;
use proptest::prelude::*;

fn reports(text: &str, board: Option<&Board>) -> Result<Vec<Report>> {
    read_as(text, board, None)
}

fn read_as(text: &str, board: Option<&Board>, id: Option<&str>) -> Result<Vec<Report>> {
    Job::new(async |work| examine(text, board.cloned(), None, id, work).await)
        .run_until(u64::MAX)
        .unwrap()
}

fn report(text: &str, board: Option<&Board>) -> Report {
    let mut reports = reports(text, board).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(
        (reports.len(), unread_lines(&reports)),
        (1, vec![]),
        "{:?}\n{text}",
        Vec::from_iter(reports.iter().map(|report| (&report.notation, report.place.lines)))
    );
    reports.remove(0)
}

fn verdicts(reports: &[Report]) -> Vec<Verdict> {
    reports.iter().map(|report| report.verdict).collect()
}

/// The first line of each stretch that may be an answer, but was not read.
fn unread_lines(reports: &[Report]) -> Vec<usize> {
    reports.iter().flat_map(|report| &report.place.unread).map(|unread| unread.lines[0]).collect()
}

/// Fails with the first few of some descriptions of texts, if there are any.
fn assert_none_misread(misread: &[String]) {
    let shown = misread[..misread.len().min(8)].join("\n");
    assert!(misread.is_empty(), "{} misread\n{shown}", misread.len());
}

fn squares(tour: &Tour) -> Vec<Square> {
    tour.batches(1, tour.length()).flatten().collect()
}

fn read_squares(report: &Report) -> Vec<Square> {
    report.steps.iter().map(|step| step.1).collect()
}

/// The ways that people print a grid. `hole` stands in the holes.
fn grids(tour: &Tour, base: u64, hole: &str) -> Vec<String> {
    let frame = tour.board().frame();
    let cell = |square| {
        tour.number(square).map_or(hole.to_owned(), |number| (number - 1 + base).to_string())
    };
    let rows: Vec<Vec<_>> = (0..frame.rows())
        .map(|row| (0..frame.columns()).map(|column| cell(at(row, column))).collect())
        .collect();
    let table =
        |open: &dyn Fn(usize) -> String, between: &str, close: &str, width: usize| -> String {
            let padded = |row: &Vec<String>| {
                row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(between)
            };
            rows.iter()
                .enumerate()
                .map(|(index, row)| format!("{}{}{close}", open(index), padded(row)))
                .collect()
        };
    let plain = |open: &'static str| move |_| open.to_owned();
    let scale = |between: &str, name: &dyn Fn(i32) -> String| {
        (1..=frame.columns()).map(name).collect::<Vec<_>>().join(between)
    };
    let numbers = |between: &str| scale(between, &|column| format!("{column:>3}"));
    let rule = format!("+{}\n", "-----+".repeat(rows[0].len()));
    let mut grids = vec![
        table(&plain(""), " ", "\n", 3),
        format!(
            "Knight's tour on a {}x{} board:\r\n\r\n{}\r\nSolved in 0.53 s (1234 nodes)",
            frame.rows(),
            frame.columns(),
            table(&plain(""), "\u{a0}", "\r\n\r\n", 3)
        ),
        table(&plain(""), ",", "\n", 0),
        format!("\u{feff}{}", table(&plain(""), ";", ";\n", 0)),
        table(&plain(""), "\t", "\n", 0),
        format!("{rule}{}", table(&plain("| "), " | ", &format!(" |\n{rule}"), 3)),
        table(&plain("│"), "│", "│\n├───┼───┤\n", 3),
        format!(
            "| {} |\n|{}\n{}",
            scale(" | ", &|column| crate::model::board::file_name(column - 1)),
            ":--:|".repeat(rows[0].len()),
            table(&plain("| "), " | ", " |\n", 0)
        ),
        format!(
            "\\begin{{tabular}}{{|c|c|c|}}\\hline\n{}\\end{{tabular}}",
            table(&plain(""), " & ", " \\\\ \\hline\n", 0)
        ),
        format!("/*\n{} */", table(&plain(" * "), " ", "\n", 3)),
        table(&plain("# "), " ", "\n", 3),
        format!(
            "    {}\n{}",
            numbers(" "),
            table(&|index| format!("{:>2}| ", index + 1), " ", "\n", 3)
        ),
        format!(
            "{}    {}",
            table(&|index| format!("{:>2}| ", rows.len() - index), " ", " |\n", 3),
            numbers(" ")
        ),
    ];
    if !hole.is_empty() {
        grids.extend([
            table(&plain(""), " ", "\n", 0),
            format!("[{}]", table(&plain("["), ", ", " ], ", 0)),
            format!("array([{}], dtype=int32)", table(&plain("["), ", ", " ],\n       ", 2)),
            format!(
                "     {}\n{}",
                scale(" ", &|column| format!("[,{column}]")),
                table(&|index| format!("[{},] ", index + 1), " ", "\n", 4)
            ),
            table(&plain(""), " ", " ", 0),
        ]);
    }
    grids
}

fn lists(tour: &Tour) -> Vec<String> {
    let (board, squares) = (tour.board(), squares(tour));
    let list = |item: &dyn Fn(usize, Square) -> String| {
        squares.iter().enumerate().map(|(index, &square)| item(index, square)).collect::<String>()
    };
    let name = |square| board.square_name(square);
    let again = if tour.is_closed() { name(squares[0]) } else { String::new() };
    vec![
        list(&|_, square| name(square)),
        list(&|_, square| name(square).to_uppercase() + " - ") + &again.to_uppercase(),
        list(&|index, square| format!("{}. N{} ", index + 1, name(square))),
        list(&|index, square| format!("Move {} goes to {}\n", index + 1, name(square))),
        list(&|index, square| {
            squares
                .get(index + 1)
                .map_or(String::new(), |&next| format!("{}–{}, ", name(square), name(next)))
        }),
        list(&|_, square| format!("({},{})->", square.row, square.column)),
        list(&|index, square| {
            format!("Step {index}: [{}, {}]\n", square.row + 1, square.column + 1)
        }),
        list(&|index, square| {
            format!(
                "{},{}{}",
                square.row + 1,
                square.column + 1,
                if index % 6 == 5 { "\n" } else { " " }
            )
        }),
        list(&|_, square| format!("{} ", board.frame().index(square))),
    ]
}

fn sample(board: &str, seed: u64) -> Tour {
    tour(&Request {
        seed,
        search: true,
        closed: Some(seed.is_multiple_of(2) && board != "5x5"),
        ..closed(board)
    })
}

#[test]
fn several_tours_in_one_text_are_told_apart() {
    for notation in [Notation::Grid, Notation::Algebraic, Notation::Pairs] {
        let tours: Vec<_> = (1..=3).map(|seed| sample("6x6", seed)).collect();
        for between in ["\n", "\nSolution 2:\n"] {
            let text = tours
                .iter()
                .map(|tour| write(tour, notation).unwrap())
                .collect::<Vec<_>>()
                .join(between);
            let read: Vec<_> = reports(&text, None).unwrap().iter().map(read_squares).collect();
            assert_eq!(read, tours.iter().map(squares).collect::<Vec<_>>(), "{text}");
        }
    }
}

#[test]
fn numbers_are_read_however_a_program_spells_them() {
    let plain = "1 4 7 10\n12 9 2 5\n3 6 11 8";
    let spelt = |spell: &dyn Fn(f64) -> String| {
        let row = |row: &str| {
            row.split(' ').map(|cell| spell(cell.parse().unwrap())).collect::<Vec<_>>().join(" ")
        };
        plain.lines().map(row).collect::<Vec<_>>().join("\n")
    };
    let floats = [
        spelt(&|number| format!("{number:.1}")),
        spelt(&|number| format!("{number}.")),
        spelt(&|number| format!("{:.3}e+01", number / 10.0)),
    ];
    for text in floats.into_iter().chain([plain.replace('1', "１")]) {
        assert_eq!(report(&text, None).steps, report(plain, None).steps, "{text}");
    }
}

const GRID: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
const PAIRS: &str = "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (2,3) (1,1) (0,3) (2,2) (1,0)";

#[test]
fn what_programs_print_round_a_tour_changes_nothing() {
    let expected = read_squares(&report(GRID, None));
    let each = |item: &dyn Fn(usize, i32, i32) -> String| {
        expected
            .iter()
            .enumerate()
            .map(|(index, square)| item(index + 1, square.row, square.column))
            .collect::<String>()
    };
    for text in [
        "Tour 1: [[1,4,7,10],[12,9,2,5],[3,6,11,8]]".into(),
        "int b[3][4] = {{1,4,7,10},{12,9,2,5},{3,6,11,8}};".into(),
        "Solution 1: 1 4 7 10 12 9 2 5 3 6 11 8".into(),
        "  V1 V2 V3 V4\n1  1  4  7 10\n2 12  9  2  5\n3  3  6 11  8".into(),
        "[[ 1.  4.  7. 10.]\n [12.  9.  2.  5.]\n [ 3.  6. 11.  8.]]".into(),
        "0 -> 6 -> 8 -> 1 -> 7 -> 9 -> 2 -> 11 -> 5 -> 3 -> 10 -> 4".into(),
        format!("Tour of 12 squares from (0,0): {PAIRS}"),
        format!("Tour from a3: {NAMES}"),
        format!("Enter row (0-7): Enter col (0-7): {GRID}"),
        format!("{GRID}\n\nreal\t0m0.045s\nuser\t0m0.030s\nsys\t0m0.010s"),
        format!("{GRID}\n   user  system elapsed\n   0.02    0.00    0.03"),
        format!("2024-03-01 12:30:45\n3 x 4, start 0 0\n{GRID}\nrows=5 cols=5 x=0 y=0 calls=123"),
        GRID.replace("12", "\u{1b}[1;31m12\u{1b}[0m"),
        each(&|_, row, column| format!("Position(row={row}, col={column}), ")),
        each(&|_, row, column| format!("{{\n  \"row\": {row},\n  \"col\": {column}\n}},\n")),
        each(&|step, row, column| format!("Move {step}/12: ({row}, {column})\n")),
        each(&|step, row, column| format!("{row},{column},{step}\n")),
    ] {
        let report = report(&text, None);
        assert!(
            read_squares(&report) == expected
                && report.faults.is_empty()
                && report.assumptions.is_empty(),
            "{}\n{text}",
            report.notation
        );
    }
    for text in ["1 4 7\n6 NA 2\n3 8 5", "[[1,4,7],[6,null,2],[3,8,5]]"] {
        assert_eq!(report(text, None).verdict, Verdict::Closed, "{text}");
    }
    let sparse = report("1 - - - -\n- - 2 - -\n- - - - 3\n- - - - -\n- - - 4 -", None);
    assert!(sparse.is_unfinished_path() && sparse.board.rows() == 5);
}

#[test]
fn a_broken_tour_beside_a_good_one_gets_its_own_report() {
    use Verdict::{Invalid, Open};
    let (broken, nested) = (GRID.replace('8', "7"), "[[1,4,7,10],[12,9,2,5],[3,6,11,8]]");
    for (text, expected) in [
        (format!("Tour 1: {NAMES}\nTour 2: a3 b2 c1 d2"), [Open, Invalid]),
        (format!("{broken}\n{NAMES}"), [Invalid, Open]),
        (format!("#1\n{GRID}\n#2\n{broken}"), [Open, Invalid]),
        (format!("{GRID}\n{GRID}"), [Open, Open]),
        (format!("[{nested},{nested}]"), [Open, Open]),
        (format!("{GRID}\nPath: {PAIRS}"), [Open, Open]),
        (format!("{NAMES}\n\na3 b3 c3 d3 a2 b2 c2 d2 a1 b1 c1 d1"), [Open, Invalid]),
    ] {
        let verdicts: Vec<_> =
            reports(&text, None).unwrap().iter().map(|report| report.verdict).collect();
        assert_eq!(verdicts, expected, "{text}");
    }
}

#[test]
fn a_size_line_above_pairs_is_left_out_and_owned_up_to() {
    let lines = PAIRS.replace(' ', "\n");
    let bare = report(&format!("3 4\n{}", lines.replace(['(', ')'], "").replace(',', " ")), None);
    assert!(bare.verdict == Verdict::Open && bare.assumptions[0].contains("size, 3×4"));
    let bracketed = report(&format!("3 4\n{lines}"), None);
    assert!(bracketed.verdict == Verdict::Open && bracketed.place.left_out == [[1, 1]]);
}

#[test]
fn a_first_column_of_1_2_3_is_not_taken_for_labels() {
    let report = report("1 4 7 10\n2 9 2 5\n3 6 11 8", None);
    assert_eq!(report.mend.unwrap().0, "a2 should be 12");
}

#[test]
fn a_class_s_tours_in_mixed_notations_are_all_found() {
    let [one, other, third] = [1, 2, 3].map(|seed| sample("8x8", seed));
    let rule = "+----+----+----+\n";
    let ruled: String = write(&one, Notation::Grid)
        .unwrap()
        .lines()
        .map(|row| format!("{rule}| {row} |\n"))
        .collect();
    let worded = (1..).zip(squares(&other)).map(|(number, square)| {
        format!("Move {number}: row {}, col {}\n", square.row, square.column)
    });
    let pairs = squares(&third)
        .into_iter()
        .map(|square| format!(r#"{{"y": {}, "x": {}}}"#, square.row, square.column));
    let json = format!(
        r#"{{"student": 20231, "path": [{}], "ms": 12}}"#,
        pairs.collect::<Vec<_>>().join(", ")
    );
    let text = format!(
        "{ruled}\n{}\n{json}\n\n{}",
        worded.collect::<String>(),
        write(&one, Notation::Grid).unwrap()
    );
    let found: Vec<_> = reports(&text, None)
        .unwrap()
        .iter()
        .map(|report| (report.line, read_squares(report)))
        .collect();
    assert_eq!(
        found,
        [(2, squares(&one)), (18, squares(&other)), (83, squares(&third)), (85, squares(&one))]
    );
}

#[test]
fn off_by_one_slips_are_recognised() {
    let mend = |text: &str| report(text, None).mend.unwrap().0;
    assert_eq!(mend(&GRID.replace("12", "0")), "a2 should be 12");
    assert_eq!(mend("2 5 8 11\n13 10 3 6\n4 7 12 9"), "every number from 2 on should be one less");
    assert_eq!(mend(&PAIRS.replace("(1,3)", "(1,9)")), "step 5 should be (1,3)");
    assert_eq!(report("1 2 3 4\n5 6 7 8\n9 10 11 12", None).board.columns(), 4);
}

/// Found by fuzzing: the spacing puts two numbers in one cell.
#[test]
fn two_numbers_in_one_cell_are_a_fault() {
    let text = " 1  12  23  18   3\n24  17   2  13  22\n11 0 8  21   4  19\n16  25   6   9  14\n 7  10  15  20   5";
    assert!(!report(text, None).faults.is_empty());
}

#[test]
fn a_pseudotour_is_read_from_its_moves() {
    let tour = tour(&closed("6x12"));
    let text: Vec<_> = tour
        .plan()
        .links(0, Rect::sized(6, 12))
        .moves()
        .map(|leap| tour.board().move_name(leap))
        .collect();
    let report = report(&text.join(" "), None);
    assert_eq!(
        (report.verdict, report.faults.len(), report.faults[0].kind),
        (Verdict::Pseudotour, 2, FaultKind::SeparateLoops)
    );
}

#[test]
fn blanks_are_counted_and_a_given_board_settles_them() {
    let text = "1 4 7 .\n. 9 2 5\n3 6 . 8";
    let guessed = report(text, None);
    assert!(
        guessed.verdict == Verdict::Open
            && guessed.assumptions[0].starts_with("3 blank squares were read as holes")
    );
    let settled = report(text, Some(&Board::rectangle(3, 4)));
    assert!(settled.is_unfinished_path() && settled.assumptions.is_empty());
    assert_eq!(report(&text.replace('.', "0"), None).verdict, Verdict::Incomplete);
}

#[test]
fn faults_are_told_in_the_user_s_numbering_with_the_change_that_mends_them() {
    let told = |text: &str| {
        let report = report(text, None);
        (
            report.faults.iter().map(|fault| fault.message.clone()).collect::<Vec<_>>().join(" "),
            report.mend.map(|mend| mend.0).unwrap_or_default(),
        )
    };
    assert_eq!(told("0 3 6 9\n11 8 1 4\n2 5 10 7"), (String::new(), String::new()));
    assert_eq!(
        told("0 3 6 9\n11 8 1 4\n9 5 10 7"),
        ("9 appears twice, on d3 and a1. 2 is missing.".into(), "a1 should be 2".into())
    );
    assert_eq!(told("0 3 6 9\n11 8 1 4\n2 5 10 77").1, "d1 should be 7");
    assert_eq!(told("0 3 6 9\n11 8 1 4\n2 10 5 7").1, "5 (c1) and 10 (b1) should change places");
    let (faults, mend) = told("a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2".replace("c3", "b3").as_str());
    assert!(
        faults.contains("b3 is visited twice, at steps 4 and 7")
            && faults.contains("c3 is never visited")
    );
    assert_eq!(mend, "step 7 should be c3");
    assert!(
        told("(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (2,3) (1,1) (0,3) (2,2) (1,4)")
            .0
            .contains("Step 12 is off the board")
    );
    assert_eq!(report("1 2 3 4\n5 6 7 8\n9 10 11 12", None).verdict, Verdict::Invalid);
}

#[test]
fn text_that_is_no_tour_says_what_was_expected() {
    for text in [
        "",
        "Segmentation fault (core dumped)",
        "No solution exists for 4 x 4",
        "3.14 2.71\n1.41 1.73",
        "2024,17,350\n2025,19,412\n2026,23,518",
    ] {
        assert!(
            reports(text, None)
                .is_err_and(|error| error.code() == "bad-text"
                    && error.to_string().contains("Expected a grid")),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_notation_reads_back(board in prop::sample::select(&["5x5", "8x8", "3x10", "10x3", "6x7", "12x30"][..]), seed in 1..1000_u64, base in 0..2_u64) {
        let tour = sample(board, seed);
        let own = [Notation::Grid, Notation::Csv, Notation::Algebraic, Notation::Pairs, Notation::Json].map(|notation| write(&tour, notation).unwrap());
        for text in own.into_iter().chain(grids(&tour, base, ".")).chain(lists(&tour)) {
            let report = report(&text, None);
            prop_assert!(read_squares(&report) == squares(&tour) && report.faults.is_empty(), "{}\n{}", report.notation, text);
        }
    }

    #[test]
    fn holes_read_back(
        board in prop::sample::select(&["ring:9x11:3", "aztec:4", "L:7x9:4", "8x8-d4-e4", "7:9x8:4"][..]),
        hole in prop::sample::select(&[".", "-", "--", "__", "#", "-1", ""][..]),
        seed in 1..1000_u64,
    ) {
        let tour = sample(board, seed);
        for text in grids(&tour, 1, hole) {
            let report = report(&text, None);
            prop_assert!(read_squares(&report) == squares(&tour) && report.faults.is_empty() && report.assumptions.len() == 1, "{}\n{}", report.notation, text);
        }
        for text in lists(&tour) {
            prop_assert_eq!(read_squares(&report(&text, Some(tour.board()))), squares(&tour), "{}", text);
        }
    }

    #[test]
    fn a_damaged_tour_gets_the_verdict_of_a_naive_checker(seed in 1..1000_u64, damage in 0..4, one in 0..42_usize, other in 0..42_usize) {
        let tour = sample("6x7", seed);
        let mut path = squares(&tour);
        match damage {
            0 => path.swap(one, other),
            1 => path[one] = path[other],
            2 => _ = path.remove(one),
            _ => path.truncate(one.max(6)),
        }
        let is_legal = path.windows(2).all(|pair| Rules::KNIGHT.allows(Move(pair[0], pair[1])));
        let ends_meet = Rules::KNIGHT.allows(Move(path[0], path[path.len() - 1]));
        // A list may end by naming its first square again.
        let body = &path[..path.len() - usize::from(path[0] == path[path.len() - 1])];
        let is_simple = body.iter().enumerate().all(|(index, square)| !body[..index].contains(square));
        let expected = match (is_legal && is_simple, body.len() == 42, ends_meet) {
            (false, ..) => Verdict::Invalid,
            (_, false, _) => Verdict::Incomplete,
            (.., true) => Verdict::Closed,
            _ => Verdict::Open,
        };
        let names: Vec<_> = path.iter().map(|&square| tour.board().square_name(square)).collect();
        let pairs: Vec<_> = path.iter().map(|&square| format!("({})", text(square))).collect();
        for text in [names.join(" "), pairs.join(" ")] {
            prop_assert_eq!(report(&text, Some(tour.board())).verdict, expected, "{}", text);
        }
    }
}
