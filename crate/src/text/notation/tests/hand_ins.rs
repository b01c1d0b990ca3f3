//! The kinds of text that a class hands in.

use super::*;
use crate::model::geometry::Rules;
use crate::text::diagnosis::{End, Requirements};
use crate::text::notation::Blanks;

fn faults(text: &str) -> Vec<String> {
    report(text, None).faults.into_iter().map(|fault| fault.message).collect()
}

#[test]
fn the_fixtures_are_read_rightly() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/hand-ins");
    for row in fixture(include_str!("../../../../../tests/fixtures/hand-ins/expected.tsv")) {
        let bytes = std::fs::read(format!("{folder}/{}", row[0])).unwrap();
        let told = match reports(&String::from_utf8_lossy(&bytes), row[1].parse().ok().as_ref()) {
            Ok(reports) => {
                let first = &reports[0].board;
                assert!(reports.iter().all(|report| report.board.frame() == first.frame()));
                assert!(unread_lines(&reports).is_empty(), "{}", row[0]);
                let names: Vec<_> =
                    reports.iter().map(|report| format!("{:?}", report.verdict)).collect();
                format!("{} {} {}", names.join(",").to_lowercase(), first.rows(), first.columns())
            }
            Err(_) => "refused - -".into(),
        };
        assert_eq!(told, row[2..].join(" "), "{}", row[0]);
    }
}

#[test]
fn more_notations_give_the_same_tour() {
    let tour = sample("5x6", 1);
    let path = squares(&tour);
    let frame = tour.board().frame();
    let number = |square: Square| tour.number(square).unwrap();
    let name = |square: Square| tour.board().square_name(square);
    let in_order = |item: &dyn Fn(Square) -> String| {
        path.iter().map(|&square| item(square)).collect::<String>()
    };
    let by_rows = |item: &dyn Fn(Square) -> String| frame.squares().map(item).collect::<String>();
    let moves = |item: &dyn Fn(Square, Square) -> String| {
        path.windows(2).map(|pair| item(pair[0], pair[1])).collect::<String>()
    };
    let rows = |item: &dyn Fn(i32, String) -> String, between: &str| {
        let cells = |row| {
            (0..6).map(|column| format!("{:>2}", number(at(row, column)))).collect::<Vec<_>>()
        };
        (0..5).map(|row| item(row, cells(row).join(between))).collect::<String>()
    };
    let next = |square: Square| {
        tour.square(number(square) + 1).map_or(-1, |next| frame.index(next) as i64)
    };
    let onward = |from: Square| {
        let is_free = |&to: &Square| {
            Rules::KNIGHT.direction(Move(from, to)).is_some() && number(to) > number(from)
        };
        frame.squares().filter(is_free).map(name).collect::<Vec<_>>().join(" ")
    };
    let margin = ("-1 ".repeat(10) + "\n").repeat(2);
    let texts = [
        by_rows(&|square| format!("{} ", next(square))),
        by_rows(&|square| format!("{} -> {}\n", frame.index(square), next(square))),
        by_rows(&|square| format!("({}, {}): {}, ", square.row, square.column, number(square))),
        by_rows(&|square| format!("{}\t{}\t{}\n", number(square), square.row, square.column)),
        by_rows(&|square| {
            format!("visit({},{},{}) ", square.row + 1, square.column + 1, number(square))
        }),
        by_rows(&|square| format!("{}={} ", name(square), number(square))),
        by_rows(&|square| {
            format!("board[{}][{}] = {}\n", square.row, square.column, number(square) - 1)
        }),
        in_order(&|square| format!("{} ", square.row))
            + "\n"
            + &in_order(&|square| format!("{} ", square.column)),
        in_order(&|square| format!("{}{} ", square.row + 1, square.column + 1)),
        in_order(&|square| {
            format!("{}: (2) [{}, {}]\n", number(square) - 1, square.row, square.column)
        }) + "length: 30",
        in_order(&|square| format!("({} . {}) ", square.row, square.column)),
        in_order(&|square| format!("{} {} ", square.row, square.column)),
        in_order(&|square| format!("step {}: square {}\n", number(square), frame.index(square))),
        in_order(&|square| {
            format!("第{}步：{}行{}列\n", number(square), square.row, square.column)
        }),
        in_order(&|square| {
            format!(
                "{}{}",
                ["then ", "and on to ", "next comes ", ""][number(square).pow(2) as usize % 7 % 4],
                name(square) + " "
            )
        }),
        moves(&|from, to| format!("{} {} {} {}\n", from.row, from.column, to.row, to.column)),
        moves(&|from, to| {
            format!("{}. {} {} to {} {}\n", number(from), from.row, from.column, to.row, to.column)
        }),
        moves(&|from, to| {
            format!(
                "Move {}: ({},{}) -> ({},{})\n",
                number(from),
                from.row,
                from.column,
                to.row,
                to.column
            )
        }),
        moves(&|from, to| format!("{},{},{}\n", number(from), frame.index(from), frame.index(to))),
        format!(
            "(5) [Array(6), Array(6), Array(6)]\n{}length: 5\n[[Prototype]]: Array(0)",
            rows(&|row, cells| format!("{row}: (6) [{cells}]\n"), ", ")
        ),
        format!(
            "│ (index) │ 0 │ 1 │ 2 │ 3 │ 4 │ 5 │\n{}",
            rows(&|row, cells| format!("│ {row} │ {cells} │\n"), " │ ")
        ),
        rows(&|_, cells| format!("{cells}\n"), ""),
        rows(&|_, cells| format!("[{cells}]\n"), "]["),
        rows(&|_, cells| format!("* {cells} *\n"), " * "),
        rows(&|_, cells| format!("[np.int64({cells})]\n"), "), np.int64("),
        rows(&|row, cells| format!("{}  {cells}\n", 41 + row), " "),
        "0 0 0 0 0 0\n".repeat(5) + &rows(&|_, cells| format!("{cells}\n"), " "),
        in_order(&|square| format!("r{}c{} ", square.row + 1, square.column + 1)),
        in_order(&|square| format!("{}{} ", 5 - square.row, &name(square)[..1])),
        (0..15)
            .map(|step| {
                format!(
                    "{}. {}   {}. {}\n",
                    step + 1,
                    name(path[step]),
                    step + 16,
                    name(path[step + 15])
                )
            })
            .collect(),
        (0..15)
            .map(|step| {
                format!(
                    "{}: ({})\t{}: ({})\n",
                    step + 1,
                    text(path[step]),
                    step + 16,
                    text(path[step + 15])
                )
            })
            .collect(),
        in_order(&|square| format!("({},{}) ", square.row + 2, square.column + 2)),
        in_order(&|square| format!("At {}, free: {}\n", name(square), onward(square))),
        format!("Start on {}\n", name(path[0]))
            + &moves(&|from, to| format!("Candidates: {}\nChosen: {}\n", onward(from), name(to))),
        format!("{margin}{}{margin}", rows(&|_, cells| format!("-1 -1 {cells} -1 -1\n"), " ")),
        format!(
            "  Columns 1 through 4\n\n{}\n  Columns 5 through 6\n\n{}",
            rows(&|_, cells| format!("{}\n", &cells[..11]), " "),
            rows(&|_, cells| format!("{}\n", &cells[12..]), " ")
        ),
        rows(&|_, cells| format!("{cells}\n"), " ").replace(" 1 ", "31 "),
        rows(&|row, cells| format!("Row {row}: {cells}\n"), " "),
        rows(&|row, cells| format!("{cells}  // row {row}\n"), " "),
        rows(&|_, cells| format!("12:30:45 4711 INFO {cells}\n"), " "),
        rows(&|_, cells| format!("<tr><td>{cells}</td></tr>"), "</td><td>"),
        rows(&|_, cells| format!("  [\n    {cells}\n  ],\n"), ",\n    "),
        rows(&|_, cells| format!("{cells}\\n"), " "),
        rows(&|row, cells| format!("{cells}\n{}", if row == 2 { "\nPage 2\n\n" } else { "" }), " "),
        rows(&|_, cells| format!("{cells}\n"), " ").replace(" 1 ", " S ").replace("30", " E"),
    ];
    let is_misread = |text: &&String| {
        let found = reports(text, None).unwrap_or_default();
        found.len() != 1 || !found[0].is_tour() || read_squares(&found[0]) != path
    };
    assert_eq!(texts.iter().filter(is_misread).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_broken_tour_is_never_trimmed_until_it_is_valid() {
    let lines = PAIRS.replace(' ', "\n");
    for text in [
        format!("{GRID}\n0 0 0 0"),
        format!("0 0 0 0\n{GRID}"),
        format!("{GRID}\n3 6 11 8"),
        format!("{GRID}\n13 14 15 16"),
        format!("{GRID}\n99 98 97 96"),
        GRID.replace("10", "10 13"),
        GRID.replace("8", "8 5"),
        format!("{NAMES} c2"),
        format!("{NAMES}\nc2"),
        format!("{NAMES} and c2"),
        format!("{NAMES} h8"),
        format!("c3 {NAMES}"),
        format!("a3 {NAMES}"),
        format!("Tour: c3 {NAMES}"),
        format!("{lines}\n(1,1)"),
        format!("(1,1)\n{lines}"),
        format!("{PAIRS} (1,0)"),
        format!("{PAIRS} (-1,1)"),
        "0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4,\n7".into(),
    ] {
        assert!(!report(&text, None).is_tour(), "{text}");
    }
}

#[test]
fn a_whole_grid_is_not_swallowed_by_an_excerpt_of_a_larger_one() {
    let whole = write(&sample("6x6", 1), Notation::Grid).unwrap();
    let excerpt = |row: i32| {
        (0..9).map(|column| format!("{} ", 40 + 9 * row + column)).collect::<String>() + "\n"
    };
    let text = format!("{whole}\n{}", (0..6).map(excerpt).collect::<String>());
    assert!(reports(&text, None).unwrap()[0].is_tour());
}

#[test]
fn an_empty_row_anywhere_in_a_table_changes_nothing() {
    let records = PAIRS.replace(['(', ')'], "");
    let rows: Vec<_> =
        (1..).zip(records.split(' ')).map(|(step, pair)| format!("{step},{pair}\n")).collect();
    for empty in ["\n", ",,\n"] {
        for place in 0..=rows.len() {
            let (above, below) = (rows[..place].concat(), rows[place..].concat());
            let text = format!("step,row,col\n{above}{empty}{below}");
            assert!(report(&text, None).is_tour(), "{text}");
        }
    }
}

#[test]
fn a_game_starts_from_its_position_whatever_comes_between() {
    let moves = NAMES.strip_prefix("a3").unwrap();
    let game = |tags: &str| format!("[FEN \"8/8/8/8/8/N7/8/8 w - - 0 1\"]\n{tags}\n{moves}\n\n");
    for tags in ["", "[Event \"To d1 or h8\"]\n[Round \"one\"]", "{From a3 [%cal Ga3c2,Ga3b1]}"] {
        let found = reports(&game(tags).repeat(2), None).unwrap();
        assert!(found.len() == 2 && found.iter().all(Report::is_tour), "{tags}");
    }
}

#[test]
fn the_log_of_a_search_is_no_row_of_failed_tours() {
    let tour = sample("6x6", 1);
    let path = squares(&tour);
    let lines = |verb: &str, squares: &[Square]| -> String {
        squares.iter().map(|&square| format!("{verb} ({})\n", text(square))).collect()
    };
    let scrap = |start: usize| lines("enter", &path[start..start + 9]);
    let grid = write(&tour, Notation::Grid).unwrap();
    let scraps = [4, 1, 3, 2].map(scrap);
    let log = scraps.join("gave up at depth 9 after 120 calls\n") + &grid;
    assert!(report(&log, None).is_tour());
    let class = ["Ann", "Bob", "Cat", "Dan"].iter().zip(scraps);
    let class: String = class.map(|(name, scrap)| format!("{name}\n{scrap}\n")).collect();
    assert_eq!(reports(&(class + &grid), None).unwrap().len(), 5);
}

#[test]
fn a_log_of_steps_forwards_and_back_is_replayed() {
    let path = squares(&sample("5x6", 1));
    for (open, between, close) in [("", " ", ""), ("(", ", ", ")")] {
        let line = |verb: &str, square: Square| {
            format!("{verb} {open}{}{between}{}{close}\n", square.row, square.column)
        };
        let mut log = String::new();
        for (step, &square) in path.iter().enumerate() {
            log += &line("enter", square);
            let is_detour =
                |&&other: &&Square| Rules::KNIGHT.direction(Move(square, other)).is_some();
            for &detour in path.iter().skip(step + 2).filter(is_detour) {
                log += &(line("enter", detour) + &line("leave", detour));
            }
        }
        assert_eq!(read_squares(&report(&log, None)), path, "{log}");
        let too_far = log + &line("enter", path[28]);
        assert_eq!(report(&too_far, None).verdict, Verdict::Invalid);
    }
}

#[test]
fn a_fault_in_a_log_with_other_squares_is_not_passed_over() {
    let line =
        |name: &str| format!("At {name}, tried: a1 b2{}\n", if name < "c" { " d1" } else { "" });
    let log: String = NAMES.split(' ').map(line).collect();
    assert!(report(&log, None).is_tour());
    assert_eq!(report(&(log + &line("c2")), None).verdict, Verdict::Invalid);
}

#[test]
fn one_bad_cell_is_named_and_no_other_is_blamed() {
    for between in [" ", ","] {
        for bad in ["0", "#DIV/0!", "null", "NaN", "#N/A", "n/a", "undefined", "6.5"] {
            for (number, square) in [("6", "b1"), ("3", "a1"), ("10", "d3"), ("1", "a3")] {
                let row = |row: &str| {
                    row.split(' ')
                        .map(|cell| if cell == number { bad } else { cell })
                        .collect::<Vec<_>>()
                        .join(between)
                };
                let text = GRID.lines().map(row).collect::<Vec<_>>().join("\n");

                assert_eq!(
                    faults(&text),
                    [format!("{square} holds “{bad}” in place of {number}.")],
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn messages_use_the_text_s_own_numbers_and_coordinates() {
    let numbered: String = PAIRS
        .replace("(1,3)", "(1,2)")
        .split(' ')
        .enumerate()
        .map(|(step, pair)| format!("{step}: {pair}\n"))
        .collect();
    assert_eq!(faults(&numbered)[0], "Step 3 to 4 ((0,1) to (1,2)) is not a knight’s move.");
    assert_eq!(
        faults("0 6 8 1 7 9 2 11 5 3 4 10")[0],
        "Step 10 to 11 (square 3 to square 4) is not a knight’s move."
    );
    let labelled = "   0  1  2  3\n0  1  4  7 10\n1 12  9  2  5\n2  3  6 11  7";
    assert_eq!(report(labelled, None).mend.unwrap().0, "row 2, column 3 should be 8");
    let downwards = "   a  b  c  d\n1  1  4  7 10\n2 12  9  2  5\n3  3  6 11  7";
    assert_eq!(report(downwards, None).mend.unwrap().0, "d3 should be 8");
}

#[test]
fn a_report_says_where_its_tour_is_and_what_was_left_out() {
    let text = format!("♞ 3 by 4\n\nstart\nTour: [{PAIRS}] ok\ndone\n\n{GRID}\n12 ms");
    let found = reports(&text, None).unwrap();
    let [start, end] = found[0].place.span;
    assert_eq!(String::from_iter(text.chars().take(end).skip(start)), format!("[{PAIRS}]"));
    assert_eq!(found[0].place.left_out, [[1, 3]]);
    assert_eq!(found[1].place.left_out, [[5, 5], [10, 10]]);
    assert!(found[1].notation.ends_with("(2 lines of other text left out)"));
}

#[test]
fn blanks_are_a_guess_until_a_reading_settles_them() {
    let stuck = "1 4 7 -1\n-1 9 2 5\n3 6 -1 8";
    assert!(report(stuck, None).holes_are_guessed);
    for text in [stuck, &stuck.replace("-1", "0")] {
        for (blanks, verdict) in
            [(Blanks::Holes, Verdict::Open), (Blanks::Unvisited, Verdict::Incomplete)]
        {
            let settled =
                read_as(text, None, Some(&format!("grid{}", blanks.suffix()))).unwrap().remove(0);
            assert!(
                settled.verdict == verdict
                    && !settled.holes_are_guessed
                    && settled.assumptions.is_empty()
            );
        }
    }
}

#[test]
fn released_ids_still_name_their_readings() {
    let flat = GRID.replace('\n', " ");
    for (text, id, size) in [
        (GRID, "grid", (3, 4)),
        (GRID, "grid-3-wide", (4, 3)),
        (GRID, "pairs-from-1", (12, 10)),
        (&flat, "grid-4-wide", (3, 4)),
        (&flat, "indices-4-wide", (3, 4)),
        ("[[1,4,7,10],[12,9,2,5],[3,6,11,8]]", "grid-brackets", (3, 4)),
        ("1 1 4 7 10\n2 12 9 2 5\n3 3 6 11 8", "grid-whole", (3, 5)),
        ("1,4,7\n6,,2\n3,8,5", "grid-cells", (3, 3)),
        ("1 4 7\n6   2\n3 8 5", "grid-spacing", (3, 3)),
        (NAMES, "algebraic", (3, 4)),
        (PAIRS, "xy-from-0", (4, 3)),
    ] {
        let report = read_as(text, None, Some(id)).unwrap().remove(0);
        assert_eq!((&*report.reading, (report.board.rows(), report.board.columns())), (id, size));
    }
}

#[test]
fn a_missed_requirement_is_a_fault_that_leaves_the_verdict() {
    let missed = |closed: bool, from: &str, to: &str| {
        let mut report = report(PAIRS, None);
        report.require(&Requirements {
            closed,
            leaper: None,
            from: Some(End::Named(from.into())),
            to: Some(End::Named(to.into())),
        });
        assert_eq!(report.verdict, Verdict::Open);
        report.faults.into_iter().map(|fault| fault.message).collect::<Vec<_>>()
    };
    assert!(missed(false, "a3", "2,1").is_empty());
    assert_eq!(
        missed(true, "a1", "h8"),
        [
            "It should be closed, but its ends, (0,0) and (1,0), are not a move apart.",
            "It should start on (2,0), but it starts on (0,0).",
            "It should end on h8, which is not on its board, but it ends on (1,0).",
        ]
    );
}

#[test]
fn tours_have_one_fingerprint_up_to_symmetry_direction_and_start() {
    let fingerprint = |path: &[Square]| {
        let text: String = path.iter().map(|&square| format!("({}) ", text(square))).collect();
        report(&text, None).fingerprint().unwrap()
    };
    let path = squares(&sample("6x7", 2));
    let mut disguised: Vec<_> =
        path.iter().rev().map(|square| at(square.column, 5 - square.row)).collect();
    disguised.rotate_left(17);
    assert_eq!(fingerprint(&path), fingerprint(&disguised));
    assert_ne!(fingerprint(&path), fingerprint(&squares(&sample("6x7", 4))));
}

#[test]
fn files_that_hold_no_tour_are_called_what_they_are() {
    let refusal = |text: &str| {
        reports(text, None).err().map(|error| (error.code(), error.to_string())).unwrap()
    };
    assert!(refusal(" \r\n").1.contains("is empty"));
    assert!(refusal("\u{7f}ELF\u{2}\u{1}\u{1}\0\0\0\u{3}\0>\0\u{1}\0 a1 b3").1.contains("binary"));
    assert!(refusal("PK\u{3}\u{4} xl/workbook.xml").1.contains("as CSV"));
    for tour in [format!("{GRID}\n\n"), format!("{GRID}\n"), format!("{NAMES}\n")] {
        assert_eq!(reports(&tour.repeat(10_000), None).unwrap().len(), 10_000);
        assert_eq!(refusal(&tour.repeat(10_001)).0, "too-large");
    }
}

#[test]
fn the_tour_of_one_square_reads_back() {
    let tour = tour(&open("1x1", None, None));
    assert!(report(&write(&tour, Notation::Json).unwrap(), None).is_tour());
    for (_, notation) in Notation::NAMED {
        assert!(report(&write(&tour, notation).unwrap(), Some(tour.board())).is_tour());
    }
}
