//! Every format that we write reads back, on any board.

use super::*;
use crate::find::search::Random;
use crate::model::board::file_name;
use crate::model::geometry::Leaper;
use crate::verify::claim::Conclusion;

/// A board with holes, whole empty rows and columns, margins and seams, for any piece.
fn random_board(random: &mut Random) -> Option<Board> {
    let surface = ["", "", "", "cylinder:", "torus:", "moebius:", "klein:"][random.below(7)];
    let [rows, columns] = [0; 2].map(|_| 1 + random.below(12));
    let mut text = format!("{surface}{rows}x{columns}");
    let last_file = file_name(columns as i32 - 1);
    for _ in 0..random.below(5) {
        let mut line = |count: usize| [0, count - 1, random.below(count)][random.below(3)];
        let (rank, file) = (1 + line(rows), file_name(line(columns) as i32));
        text += &match random.below(3) {
            0 => format!("-a{rank}:{last_file}{rank}"),
            1 => format!("-{file}1:{file}{rows}"),
            _ => format!("-{file}{rank}"),
        };
    }
    let leaper = ["knight", "knight", "knight", "camel", "zebra", "giraffe"][random.below(6)];
    text += if leaper == "camel" { "-light" } else { "" };
    Some(text.parse::<Board>().ok()?.with_leaper(leaper.parse().unwrap()))
}

fn read(text: &str, board: Option<&Board>, leaper: Option<Leaper>) -> Vec<Report> {
    let job = Job::new(async |work| examine(text, board.cloned(), leaper, None, work).await);
    job.finish().unwrap_or_default()
}

/// `FUZZ_CASES=100000 cargo test on_any_board` makes this a long run.
#[test]
fn every_format_reads_back_on_any_board() {
    let random = &mut Random::new(24);
    let cases = std::env::var("FUZZ_CASES").map_or(1_500, |cases| cases.parse().unwrap());
    let (mut misread, mut tours) = (Vec::new(), 0);
    for seed in 0..cases {
        let Some(board) = random_board(random) else { continue };
        let request =
            Request { seed, closed: Some(random.below(2) == 0), ..Request::new(board.clone()) };
        let Ok(Conclusion::Found(tour, _)) = solve(&request, 0.01).map(|answer| answer.conclusion)
        else {
            continue;
        };
        tours += 1;
        let (path, leaper) = (squares(&tour), Some(board.leaper()));
        let moves = |path: &[Square]| Vec::from_iter(path.windows(2).map(|pair| pair[1] - pair[0]));
        for (name, notation) in Notation::NAMED {
            let text = write(&tour, notation).unwrap();
            let mut check = |how: &str, found: Vec<Report>, is_read: &dyn Fn(&Report) -> bool| {
                if found.len() != 1 || !is_read(&found[0]) || !unread_lines(&found).is_empty() {
                    let told = Vec::from_iter(
                        found.iter().map(|report| (report.verdict, &report.reading)),
                    );
                    misread.push(format!(
                        "{board}, {}, {name} {how}: {told:?}\n{text}",
                        board.leaper()
                    ));
                }
            };
            let is_same = |report: &Report| report.is_tour() && read_squares(report) == path;
            check("on its board", read(&text, Some(&board), leaper), &is_same);
            if notation == Notation::Json {
                check("alone", read(&text, None, None), &is_same);
            } else if board.rules().is_flat() && path.len() >= 12 {
                // Only the board can say where its margins are, and that a list has no more squares.
                let is_moved = |report: &Report| {
                    moves(&read_squares(report)) == moves(&path)
                        && (report.is_tour() || !matches!(notation, Notation::Grid | Notation::Csv))
                };
                check("alone", read(&text, None, leaper), &is_moved);
            }
        }
    }
    assert!(4 * tours > cases, "only {tours} boards had a tour");
    assert_none_misread(&misread);
}

#[test]
fn a_row_of_commas_is_holes_or_spacing_as_the_moves_say() {
    let tour = tour(&closed("8x8-a4:h4"));
    let text = write(&tour, Notation::Csv).unwrap();
    for board in [None, Some(tour.board())] {
        assert_eq!(read_squares(&report(&text, board)), squares(&tour));
    }
    let spaced = report(",,,\n1,4,7,10\n,,,\n12,9,2,5\n3,6,11,8\n,,,\n", None);
    assert!(spaced.is_tour() && spaced.assumptions.is_empty());
}

#[test]
fn saved_tours_in_one_text_keep_their_own_boards() {
    let tours = ["torus:4x4", "8x8-a4:h4"].map(|board| tour(&closed(board)));
    let saved: String = tours.iter().map(|tour| write(tour, Notation::Json).unwrap()).collect();
    let found = reports(&format!("{saved}{}", GRID.replace('8', "7")), None).unwrap();
    assert_eq!(verdicts(&found), [Verdict::Closed, Verdict::Closed, Verdict::Invalid]);
    assert!(tours.iter().zip(&found).all(|(tour, report)| *tour.board() == report.board));
}
