use super::*;

/// The tour is a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1.
fn game(path: &str, pen: Option<u64>) -> Result<PuzzleGame> {
    let board: Board = "3x4".parse().unwrap();
    let clues = [(1, "a3"), (5, "d2"), (12, "d1")]
        .map(|(number, name)| (number, board.parse_square(name, "numbers").unwrap()));
    PuzzleGame::new(board, &clues, path, pen)
}

/// The entry that a tap makes, or else the number that it takes up.
fn tap(game: &PuzzleGame, name: &str) -> String {
    let square = game.board.parse_square(name, "square").unwrap();
    match game.choose(game.last_step(), square).unwrap() {
        Choice::Entry(entry) => entry.text(&game.board),
        Choice::Pen(number) => number.to_string(),
    }
}

fn words(path: &str) -> String {
    let game = game(path, None).unwrap();
    game.caption(game.last_step()).text()
}

#[test]
fn taps_alone_solve_a_puzzle() {
    let mut path = String::new();
    for square in "c2 a1 b3 b1 c3 a2 c1 d3 b2".split(' ') {
        assert!(!words(&path).contains("Solved"));
        path = format!("{path} {}", tap(&game(&path, None).unwrap(), square));
    }
    assert!(words(&path).starts_with("Solved"));
}

#[test]
fn the_pen_follows_the_player() {
    let pen = |path: &str| game(path, None).map(|game| game.pen(game.last_step())).unwrap();
    assert_eq!([pen(""), pen("11:b2"), pen("2:c2 3:a1 0:c2")], [Some(2), Some(10), Some(2)]);
    assert_eq!(tap(&game("", None).unwrap(), "d2"), "6");
    assert_eq!(tap(&game("", Some(6)).unwrap(), "d2"), "4");
    assert_eq!(tap(&game("2:c2", None).unwrap(), "c2"), "0:c2");
}

#[test]
fn a_conflict_is_named_and_a_full_wrong_board_is_not_solved() {
    assert!(words("2:b2").contains("1 on a3 must reach 2 on b2 in 1 move"));
    assert!(words("2:c2 3:a1 4:b3 6:b1 7:c3 8:a2 9:b2 10:d3 11:c1").starts_with("A conflict"));
}

#[test]
fn a_hint_gives_its_reason() {
    let words = words("4:b3* ");
    assert!(words.starts_with("4 goes on b3"), "{words}");
    let game = game("2:c2", None).unwrap();
    let (number, square) = puzzle::deduce(&game.board, &game.known(1)).unwrap().clue;
    let path =
        format!("2:c2 {}", Entry { number: Some(number), square, is_hint: true }.text(&game.board));
    assert!(self::words(&path).contains("no other empty square is a move from"));
}

#[test]
fn a_record_that_does_not_fit_is_refused() {
    for path in ["c2", "1:c2", "2:a3", "13:c2", "2:z9", "x:c2"] {
        assert_eq!(game(path, None).err().unwrap().field(), Some("path"), "{path}");
    }
}
