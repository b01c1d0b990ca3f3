//! Lists that are unevenly written, that are short, or that have a null in them.

use super::*;

#[test]
fn a_list_is_one_however_it_is_continued_or_marked() {
    let tour = sample("5x6", 1);
    let (board, path) = (tour.board(), squares(&tour));
    let spellings: [&dyn Fn(Square) -> String; 6] = [
        &|square| board.frame().index(square).to_string(),
        &|square| (board.frame().index(square) + 1).to_string(),
        &|square| board.square_name(square),
        &|square| text(square),
        &|square| format!("({})", text(square)),
        &|square| format!("{} {}", square.row, square.column),
    ];
    let mut misread = Vec::new();
    for (spell, is_sound) in spellings.iter().flat_map(|spell| [(spell, true), (spell, false)]) {
        let mut items: Vec<_> = path.iter().map(|&square| spell(square)).collect();
        if !is_sound {
            items[17] = items[4].clone();
        }
        let continued =
            [" \\\n    ", "\\\r\n", " ...\n", " &\n  & ", " _\n", " \" +\n  \"", " ^\n"].map(
                |sign| {
                    format!(
                        "route = {}",
                        items.chunks(11).map(|line| line.join(" ")).collect::<Vec<_>>().join(sign)
                    )
                },
            );
        let marked = [("[", "]"), ("(", ")"), ("*", "*"), ("<", ">"), ("{", "}")]
            .into_iter()
            .flat_map(|(open, close)| {
                [0, 13, 29].map(|place| {
                    let mut items = items.clone();
                    items[place] = format!("{open}{}{close}", items[place]);
                    items.join(" ")
                })
            });
        for text in continued.into_iter().chain(marked) {
            let found = reports(&text, None).unwrap_or_default();
            let is_read = |report: &Report| {
                if is_sound { read_squares(report) == path } else { !report.is_tour() }
            };
            if found.len() != 1 || !is_read(&found[0]) {
                misread.push(format!("{:?}: {text}", verdicts(&found)));
            }
        }
    }
    assert_none_misread(&misread);
}

#[test]
fn a_count_after_a_whole_list_is_no_square_even_if_it_is_a_move_away() {
    assert!(report("0 6 8 1 7 9 2 11 5 3 10 4 (13)", None).is_tour());
}

#[test]
fn a_path_of_a_few_squares_is_found() {
    let tour = sample("8x8", 1);
    let (board, path) = (tour.board(), squares(&tour));
    let mut misread = Vec::new();
    for length in 1..8 {
        let path = &path[..length];
        let list = |item: &dyn Fn(Square) -> String| {
            path.iter().map(|&square| item(square)).collect::<String>()
        };
        let grid = |first: usize, blank: &str| {
            let cell = |square: Square| {
                let number = path.iter().position(|&own| own == square);
                let cell = number.map_or(blank.into(), |number| (number + first).to_string());
                format!("{cell:>3}{}", if square.column == 7 { "\n" } else { "" })
            };
            format!("Stuck after 12 ms\n{}", board.frame().squares().map(cell).collect::<String>())
        };
        let mut texts = vec![
            grid(1, "0"),
            grid(1, "."),
            grid(0, "-1"),
            list(&|square| board.square_name(square) + " "),
            list(&|square| format!("({}) ", text(square))),
        ];
        if length >= 3 {
            texts.push(list(&|square| format!("{} ", board.frame().index(square))));
            texts.push(format!("Board 8 by 8, seed 41, 0.25 s, 310 calls\n{}\nexit 1", texts[4]));
        }
        for text in texts {
            let found = reports(&text, Some(board)).unwrap_or_default();
            let is_numbers_alone = |report: &Report| read_squares(report).len() == length;
            if found.len() != 1 || !found[0].is_unfinished_path() || !is_numbers_alone(&found[0]) {
                misread.push(format!("{:?}: {text}", verdicts(&found)));
            }
        }
    }
    assert_none_misread(&misread);
}

#[test]
fn a_puzzle_that_counts_from_0_has_the_same_clues() {
    let tour = sample("6x6", 1);
    for (shown, blank) in [
        (&[1, 9, 20, 36][..], "-1"),
        (&[1, 2, 3, 4, 5, 6, 7, 30], "-1"),
        (&[5, 17, 30], "-1"),
        (&[1, 9, 20], "."),
    ] {
        let cell = |square: Square| {
            let number = tour.number(square).filter(|number| shown.contains(number));
            let cell = number.map_or(blank.into(), |number| (number - 1).to_string());
            format!("{cell:>3}{}", if square.column == 5 { "\n" } else { "" })
        };
        let text: String = tour.board().frame().squares().map(cell).collect();
        let clues = shown.iter().map(|&number| (number, tour.square(number).unwrap()));
        assert_eq!(report(&text, None).clues(), Some(clues.collect()), "{text}");
    }
}

#[test]
fn one_null_in_a_list_is_one_fault() {
    let tour = sample("6x6", 1);
    let (saved, path) = (write(&tour, Notation::Json).unwrap(), squares(&tour));
    let array = &saved[saved.find("[[").unwrap()..saved.len() - 2];
    let mut misread = Vec::new();
    for (number, &square) in (1..).zip(&path) {
        let with_null = |item: &dyn Fn(Square) -> String| {
            let items =
                path.iter().map(|&own| if own == square { "null".into() } else { item(own) });
            format!("[{}]", items.collect::<Vec<String>>().join(", "))
        };
        let mut texts = vec![
            with_null(&|square| tour.board().frame().index(square).to_string()),
            with_null(&|square| format!("\"{}\"", tour.board().square_name(square))),
            with_null(&|square| format!("{{\"row\": {}, \"col\": {}}}", square.row, square.column)),
        ];
        for null in ["null", "[null,3]", "[3,null]", "[null,null]"] {
            let pair = format!("[{}]", text(square));
            let message = format!("Step {number} holds “null” in place of ({}).", text(square));
            let faults = report(&saved.replace(&pair, null), None).faults;
            assert_eq!(Vec::from_iter(faults.iter().map(|fault| &fault.message)), [&message]);
            texts.push(array.replace(&pair, null));
        }
        for text in texts {
            let found = reports(&text, None).unwrap_or_default();
            if found.len() != 1
                || found[0].faults.len() != 1
                || (found[0].mend.is_none() && !text.contains('{'))
            {
                misread.push(format!(
                    "{:?}: {text}",
                    Vec::from_iter(found.iter().map(|report| &report.faults))
                ));
            }
        }
    }
    assert_none_misread(&misread);
    assert_eq!(report(&saved.replace("]]", "],null]"), None).verdict, Verdict::Invalid);
}
