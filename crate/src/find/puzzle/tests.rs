use super::generate::Puzzle;
use super::*;
use crate::find::backtrack::survey::shuffle;
use crate::find::search::Random;
use crate::model::geometry::Move;
use crate::model::task::Task;
use crate::testing::{brute_force, is_move};
use crate::work::Job;

const GRADES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn clues(board: &Board, text: &str) -> Vec<Clue> {
    let clue = |word: &str| {
        let (number, square) = word.split_once(':').unwrap();
        (number.parse().unwrap(), board.parse_square(square, "numbers").unwrap())
    };
    text.split_whitespace().map(clue).collect()
}

fn made(board: &Board, difficulty: Difficulty, seed: u64) -> Result<Puzzle> {
    Job::new(async |work| generate(board, difficulty, seed, work).await).finish()
}

/// Every numbering, by walking from each square in turn. It shares nothing with the solver, and
/// only gives up on a walk when the next clue is further off than a move's reach allows, or when a
/// square that cannot be the last is left with fewer than two ways in and out.
fn plain_solutions(board: &Board, clues: &[Clue]) -> Vec<Vec<Square>> {
    fn walk(board: &Board, clues: &[Clue], path: &mut Vec<Square>, found: &mut Vec<Vec<Square>>) {
        let number = path.len() as u64 + 1;
        if number > board.size() {
            return found.push(path.clone());
        }
        if let [.., passed, here] = path[..]
            && let Some(&(_, last)) = clues.iter().find(|clue| clue.0 == board.size())
        {
            let is_free = |square: &Square| !path.contains(square);
            let ways =
                |square| board.neighbours(square).filter(|to| is_free(to) || *to == here).count();
            if board.neighbours(passed).filter(is_free).any(|own| own != last && ways(own) < 2) {
                return;
            }
        }
        let nearby: Vec<_> = match path.last() {
            Some(&last) => board.neighbours(last).filter(|&to| is_move(board, last, to)).collect(),
            None => board.squares().collect(),
        };
        for square in nearby {
            let fits = |clue: &Clue| {
                let offset = clue.1 - square;
                let moves = clue.0.saturating_sub(number) as i32;
                let is_near = offset.row.abs().max(offset.column.abs()) <= 2 * moves;
                (clue.0 == number) == (clue.1 == square) && (moves == 0 || is_near)
            };
            if !path.contains(&square) && clues.iter().all(fits) {
                path.push(square);
                walk(board, clues, path, found);
                path.pop();
            }
        }
    }
    let mut found = Vec::new();
    walk(board, clues, &mut Vec::new(), &mut found);
    found
}

/// Each tour from every start and in both directions.
fn numberings(task: &Task) -> Vec<Vec<Square>> {
    let tours = brute_force(task, usize::MAX);
    let starts = if task.closed { task.board.size() as usize } else { 1 };
    let from = |tour: &[Square], start: usize| [&tour[start..], &tour[..start]].concat();
    tours.iter().flat_map(|tour| (0..starts).map(|start| from(tour, start))).collect()
}

#[test]
fn the_solver_finds_just_what_brute_force_does() {
    let boards = [
        ("3x4", "knight"),
        ("4x5", "knight"),
        ("5x5-a1", "knight"),
        ("ring:3x3:1", "knight"),
        ("1x1", "knight"),
        ("cylinder:1x2", "knight"),
        ("torus:3x3", "knight"),
        ("moebius:3x3", "knight"),
        ("cylinder:4x3", "zebra"),
    ];
    let mut random = Random::new(19);
    let mut fitting = 0;
    for (text, leaper) in boards {
        let board = board(text).with_leaper(leaper.parse().unwrap());
        for task in [Task::open(board.clone(), []), Task::closed(board.clone())] {
            let all = numberings(&task);
            for round in 0..60 {
                let mut squares: Vec<_> = board.squares().collect();
                shuffle(&mut squares, &mut random);
                let source = random.pick(all.iter()).filter(|_| round % 3 > 0).unwrap_or(&squares);
                let mut clues: Vec<Clue> = (1..).zip(source.iter().copied()).collect();
                shuffle(&mut clues, &mut random);
                clues.truncate(1 + random.below(4));
                let required = board.neighbours(squares[0]).take(usize::from(round % 4 == 0));
                let task = task.clone().containing(required.map(|to| Move(squares[0], to)));
                let fits = |route: &&Vec<Square>| {
                    let moves = crate::testing::moves_along(route, task.closed);
                    clues.iter().all(|clue| route[clue.0 as usize - 1] == clue.1)
                        && task.moves.iter().all(|leap| moves.contains(&leap.downwards()))
                };
                let mut expected: Vec<_> = all.iter().filter(fits).cloned().collect();
                let mut found = Vec::new();
                let mut note = |route| {
                    found.push(route);
                    true
                };
                assert!(
                    Job::new(async |work| enumerate(&task, &clues, &mut note, work).await).finish()
                );
                found.sort();
                expected.sort();
                assert_eq!(found, expected, "{text}, closed: {}, {clues:?}", task.closed);
                let one =
                    Job::new(async |work| complete(&task, &clues, round, work).await).finish();
                assert!(one.map_or(expected.is_empty(), |route| expected.contains(&route)));
                let ordered = check_clues(&board, &clues).unwrap();
                assert!(expected.is_empty() || clashes(&board, task.closed, &ordered).is_empty());
                fitting += expected.len();
            }
        }
    }
    assert!(fitting > 1_000);
}

#[test]
fn a_board_of_over_128_squares_is_completed_too() {
    let board = board("14x14");
    let clues = clues(&board, "1:a1 100:h7 129:c13 196:n1");
    let task = Task::open(board.clone(), []);
    let route = Job::new(async |work| complete(&task, &clues, 0, work).await).finish().unwrap();
    assert!(clues.iter().all(|clue| route[clue.0 as usize - 1] == clue.1));
    crate::find::backtrack::route::claim(task, &route, "").check().unwrap();
}

#[test]
fn a_plain_solver_finds_one_solution_to_each_puzzle() {
    for (text, seeds) in [("5x5", 8), ("6x6", 5), ("6x7-c3-d3", 2), ("8x8", 1)] {
        let board = board(text);
        for (difficulty, seed) in
            GRADES.into_iter().flat_map(|grade| (0..seeds).map(move |seed| (grade, seed)))
        {
            let puzzle = made(&board, difficulty, seed).unwrap();
            assert_eq!(puzzle.difficulty, difficulty);
            assert_eq!(plain_solutions(&board, &puzzle.clues), [puzzle.route], "{text} {seed}");
        }
    }
}

#[test]
fn hints_solve_a_puzzle_with_the_reasons_that_its_grade_names() {
    for text in ["5x5", "6x6", "8x8", "10x10-e5:f6"] {
        let board = board(text);
        for (difficulty, seed) in
            GRADES.into_iter().flat_map(|grade| (0..6).map(move |seed| (grade, seed)))
        {
            let Puzzle { mut clues, route, .. } = made(&board, difficulty, seed).unwrap();
            let mut hardest = Difficulty::Easy;
            while let Some(Deduction { clue, reason }) = deduce(&board, &clues) {
                assert_eq!(route[clue.0 as usize - 1], clue.1);
                hardest = hardest.max(match reason {
                    Reason::Neighbours => Difficulty::Easy,
                    Reason::OnlySquare | Reason::OnlyNumber => Difficulty::Medium,
                    Reason::Forced(_) | Reason::Trial { .. } => Difficulty::Hard,
                });
                clues.push(clue);
            }
            assert_eq!((clues.len(), hardest), (route.len(), difficulty), "{text} {seed}");
        }
    }
}

#[test]
fn boards_that_can_have_no_puzzle_are_refused() {
    for (text, cause) in [("4x4", "no tour"), ("11x11", "up to 100 squares")] {
        let error = made(&board(text), Difficulty::Easy, 0).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(made(&board("1x1"), Difficulty::Hard, 0).unwrap().difficulty, Difficulty::Easy);
}

#[test]
fn clues_that_clash_are_named() {
    let board = board("5x5");
    let refusal = |text| check_clues(&board, &clues(&board, text)).unwrap_err().to_string();
    assert!(refusal("7:a1 7:c3").starts_with("7 is given twice, on c3 and on a1."));
    assert!(refusal("26:a1").starts_with("26 on a1 is out of range."));
    assert!(refusal("0:a1").starts_with("0 on a1 is out of range."));
    assert!(refusal("3:a1 5:a1").starts_with("a1 is given both 3 and 5."));
    let clash = |text| clashes(&board, false, &clues(&board, text)).remove(0).message;
    assert_eq!(
        clash("1:a1 3:b2"),
        "1 on a1 must reach 3 on b2 in 2 moves, but they are too far apart: the shortest way takes 4 moves."
    );
    assert!(clash("1:a1 9:b3").ends_with("takes an odd number."));
}

#[test]
fn a_hint_names_the_first_wrong_entry() {
    let board = board("6x6");
    let Puzzle { clues, route, .. } = made(&board, Difficulty::Medium, 3).unwrap();
    let missing: Vec<Clue> = (1..).zip(route).filter(|clue| !clues.contains(clue)).collect();
    let ask = |entries: &[Clue]| {
        Job::new(async |work| hint(&board, &clues, entries, work).await).finish()
    };
    let wrong = (missing[1].0, missing[2].1);
    assert_eq!(ask(&[missing[0], wrong, missing[3]]), Hint::Wrong(wrong));
    assert!(matches!(ask(&missing[..2]), Hint::Place(clue) if missing[2..].contains(&clue)));
    assert_eq!(ask(&missing), Hint::Solved);
}

#[test]
fn the_three_levels_of_one_seed_have_different_solutions() {
    for seed in 0..3 {
        let [easy, medium, hard] = GRADES.map(|own| made(&board("5x6"), own, seed).unwrap().route);
        assert!(easy != medium && medium != hard && easy != hard, "seed {seed}");
    }
}
