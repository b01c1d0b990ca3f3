use super::survey::{Runs, Survey, TIE_BREAKS, TOUR};
use super::*;
use crate::model::board::Board;
use crate::model::geometry::{Square, at};
use crate::model::task::Task;
use crate::testing::{brute_force, fixture};
use crate::verify::claim::Conclusion;

fn on(board: &str) -> Strategy {
    Strategy::new(board.parse().unwrap())
}

fn by_rule(board: &str) -> Strategy {
    Strategy { rule: Rule::Warnsdorff, undo: false, ..on(board) }
}

fn run(strategy: Strategy) -> Outcome {
    backtrack(strategy, None).unwrap().finish()
}

fn recorded(strategy: Strategy) -> Recording {
    Job::new(async |work| Recording::make(strategy, work).await).finish().unwrap()
}

fn completed(make: impl Fn(Vec<u32>) -> Survey) -> Survey {
    let mut survey = make(Vec::new());
    while survey.results.len() < survey.length() {
        survey = make(survey.go_on().finish());
    }
    survey
}

#[test]
fn plain_backtracking_enters_as_many_squares_as_the_reference() {
    for row in fixture(include_str!("../../../../tests/fixtures/backtracking.tsv")) {
        let strategy = on(row[0]);
        let from = strategy.board.parse_square(row[1], "from").ok();
        let Outcome { status, entered, claim, .. } = run(Strategy { from, ..strategy });
        assert_eq!(format!("{status:?}").to_lowercase(), row[2], "{row:?}");
        assert_eq!(entered.to_string(), row[3], "{row:?}");
        assert_eq!(claim.map(|claim| claim.check().unwrap()).is_some(), row[2] == "found");
    }
}

#[test]
fn every_way_of_searching_agrees_with_brute_force() {
    let boards = [
        ("3x4", "knight"),
        ("4x4", "knight"),
        ("1x1", "knight"),
        ("ring:3x3:1", "knight"),
        ("4x5-b2", "knight"),
        ("torus:3x4", "knight"),
        ("moebius:3x3", "knight"),
        ("cylinder:1x2", "knight"),
        ("torus:3x5", "zebra"),
    ];
    for (text, leaper) in boards {
        let board = text.parse::<Board>().unwrap().with_leaper(leaper.parse().unwrap());
        for (start, closed) in board.squares().flat_map(|start| [(start, false), (start, true)]) {
            let task = match closed {
                true => Task::closed(board.clone()),
                false => Task::open(board.clone(), [start]),
            };
            let has_tour = !brute_force(&task, 1).is_empty();
            for (rule, ties) in [Rule::None, Rule::Warnsdorff].into_iter().cycle().zip(TIE_BREAKS) {
                let plain = Strategy::new(board.clone());
                let outcome = run(Strategy { from: Some(start), closed, rule, ties, ..plain });
                let expected = if has_tour { RunStatus::Found } else { RunStatus::Exhausted };
                assert_eq!(outcome.status, expected, "{text} from {start:?}, closed: {closed}");
                if let Some(claim) = outcome.claim {
                    let Conclusion::Found(tour, _) = claim.check().unwrap().conclusion else {
                        panic!()
                    };
                    assert_eq!(tour.square(1), Some(start));
                }
            }
        }
    }
}

#[test]
fn a_limit_stops_a_search_only_if_it_would_enter_more() {
    let limited = |limit, from| {
        let outcome = run(Strategy { limit: Some(limit), from: Some(from), ..on("5x5") });
        (outcome.status, outcome.entered)
    };
    assert_eq!(limited(8_839, at(0, 0)), (RunStatus::Stopped, 8_839));
    assert_eq!(limited(8_840, at(0, 0)), (RunStatus::Found, 8_840));
    assert_eq!(limited(1_829_421, at(0, 1)), (RunStatus::Exhausted, 1_829_421));
    assert_eq!(run(Strategy { undo: false, ..on("8x8") }).status, RunStatus::Stuck);
}

#[test]
fn bad_strategies_are_refused_by_name() {
    let field = |strategy: Strategy| strategy.check().unwrap_err().field().map(String::from);
    let usual = on("8x8").offsets(on("8x8").order());
    assert_eq!(usual[..3], [at(2, 1), at(1, 2), at(-1, 2)]);
    let repeated = [&usual[..7], &usual[..1]].concat();
    let strange = [&usual[..7], &[at(1, 1)]].concat();
    for directions in [usual[..7].to_vec(), repeated, strange] {
        let strategy = Strategy { directions: Some(directions), ..on("8x8") };
        assert_eq!(field(strategy).as_deref(), Some("directions"));
    }
    assert_eq!(field(Strategy { limit: Some(0), ..on("8x8") }).as_deref(), Some("limit"));
    assert_eq!(field(Strategy { from: Some(at(8, 0)), ..on("8x8") }).as_deref(), Some("from"));
    assert_eq!(field(on("1001x1000")).as_deref(), Some("board"));
}

fn permutations(items: &[Square]) -> Vec<Vec<Square>> {
    if items.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |place: usize| {
        let rest = [&items[..place], &items[place + 1..]].concat();
        permutations(&rest).into_iter().map(move |rest| [&[items[place]], &rest[..]].concat())
    };
    (0..items.len()).flat_map(starting_with).collect()
}

/// Each of the board's eight symmetries gives another first move, so one of them stands for all.
#[test]
fn the_rule_gets_stuck_on_8x8_as_often_as_is_known() {
    let strategy = by_rule("8x8");
    let usual = strategy.offsets(strategy.order());
    let mut failures = 0;
    for rest in permutations(&usual[1..]) {
        let directions = Some([&usual[..1], &rest].concat());
        let survey = Survey::of_starts(Strategy { directions, ..strategy.clone() }, Vec::new());
        failures += survey.unwrap().go_on().finish().iter().filter(|&&run| run != TOUR).count();
    }
    assert_eq!(8 * failures, 78_832);
}

#[test]
fn the_rule_succeeds_at_the_reference_rates() {
    for row in fixture(include_str!("../../../../tests/fixtures/warnsdorff.tsv")) {
        let [trials, tours] = [row[2], row[3]].map(|count| count.parse::<f64>().unwrap());
        let strategy = by_rule(row[0]);
        let rounds = (1_000_000 / strategy.board.size() as usize).clamp(12, 1_000);
        let survey = completed(|results| {
            let runs = Runs::Sizes { sides: vec![strategy.board.rows()], rounds };
            Survey { strategy: strategy.clone(), runs, results }
        });
        let ties = TIE_BREAKS.iter().position(|ties| format!("{ties:?}").to_lowercase() == row[1]);
        let [found, runs] = survey.rate(0, ties.unwrap()).map(|count| count as f64);
        let pooled = (tours + found) / (trials + runs);
        let error = (pooled * (1.0 - pooled) * (1.0 / trials + 1.0 / runs)).sqrt();
        let gap = (found / runs - tours / trials).abs();
        assert!(gap <= 4.0 * error, "{row:?}: {found} of {runs}");
    }
}

#[test]
fn a_map_of_starts_agrees_with_single_runs() {
    let strategy = Strategy { ties: Ties::Random, seed: 5, ..by_rule("7x7") };
    let survey = completed(|known| Survey::of_starts(strategy.clone(), known).unwrap());
    for (start, &result) in strategy.board.squares().zip(&survey.results) {
        let outcome = run(Strategy { from: Some(start), ..strategy.clone() });
        let expected =
            if outcome.status == RunStatus::Found { TOUR } else { outcome.entered as u32 };
        assert_eq!(result, expected);
    }
}

#[test]
fn a_recording_replays_any_step_in_either_direction() {
    let strategy = Strategy { ties: Ties::Random, limit: Some(3_000_000), ..on("9x9") };
    let recording = recorded(strategy);
    let last = recording.end().step();
    assert!(last > 5_000_000 && recording.checkpoint_count() <= 1_024);
    let steps = [0, 1, 77, 4_095, 4_096, 4_097, 1_234_567, last - 1, last];
    let picture = |searcher: &Searcher| {
        (searcher.path(), searcher.latest(), searcher.candidates(), searcher.heat().to_vec())
    };
    let mut straight = recording.searcher();
    let expected = steps.map(|step| {
        straight.run_to(step);
        picture(&straight)
    });
    for (step, expected) in steps.into_iter().zip(expected).rev() {
        recording.seek(&mut straight, step);
        assert_eq!((straight.step(), picture(&straight)), (step, expected));
    }
    recording.seek_first(&mut straight, &|position| position.entered >= 1_000_001);
    assert_eq!((straight.entered(), straight.has_just_undone()), (1_000_001, false));
}

#[test]
fn a_large_board_keeps_few_checkpoints() {
    let recording = recorded(on("500x500"));
    assert!(recording.checkpoint_count() <= 5 && recording.end().entered > 1_000_000);
}

fn scored(board: &str, score: &str) -> Strategy {
    Strategy { score: Some(score.into()), ..Strategy::new(board.parse().unwrap()) }
}

#[test]
fn a_score_can_say_what_the_built_in_rules_do() {
    let ending = |strategy| {
        let outcome =
            backtrack(Strategy { limit: Some(5_000), ..strategy }, None).unwrap().finish();
        (outcome.entered, outcome.path)
    };
    for board in ["5x5", "8x8", "7x12", "3x9", "ring:9x9:3"] {
        let rule = Strategy { undo: true, ..by_rule(board) };
        assert_eq!(ending(scored(board, "onward")), ending(rule.clone()));
        assert_eq!(
            ending(scored(board, "Onward − centre/100")),
            ending(Strategy { ties: Ties::Outward, ..rule })
        );
        assert_eq!(ending(scored(board, "0 / 0")), ending(Strategy::new(board.parse().unwrap())));
    }
}

#[test]
fn a_formula_has_the_usual_arithmetic_and_knows_its_square() {
    // From a8, the square b6.
    for (formula, expected) in [
        ("10 - 3 - 2 + 8 / 4 * 2", 9.0),
        ("-row + 2 * -column", -7.0),
        ("max(min(row, 2), 1) + abs(-1) * sqrt(16) + 7 % 4", 9.0),
        ("2 * min(row + 4, column * 3) - 1", 11.0),
        ("100 * degree + 10 * onward + edge", 651.0),
        ("depth + rows + columns", 18.0),
        ("ahead", 25.0),
        ("centre * centre", 8.5),
    ] {
        let strategy = scored("8x8", formula);
        strategy.check().unwrap();
        let score = Searcher::new(strategy).score(at(2, 1)).unwrap();
        assert!((score - expected).abs() < 1e-9, "{formula} is {score}");
    }
}

#[test]
fn a_mistake_in_a_formula_is_pointed_at() {
    for (formula, cause) in [
        ("onward + center", "character 10, “center”: the names are"),
        ("onward centre", "character 8"),
        ("2 (row)", "character 3"),
        ("row ^ 2", "the signs are"),
        ("(row", "still open"),
        ("row)", "no bracket is open"),
        ("row +", "at the end"),
        ("", "at the end"),
        ("abs(row, 2)", "take two values"),
        ("{row}; print(1)", "character 1"),
        (&"(".repeat(201), "at most 200"),
    ] {
        let error = scored("8x8", formula).check().unwrap_err();
        assert!(
            error.field() == Some("score") && error.to_string().contains(cause),
            "{formula}: {error}"
        );
    }
}

#[test]
fn going_on_after_each_tour_finds_them_all_in_turn() {
    let (strategy, mut after) = (Strategy::new("4x5".parse().unwrap()), None);
    let mut found = Vec::new();
    while let Outcome { path, onward: Some(onward), .. } =
        backtrack(strategy.clone(), after).unwrap().finish()
    {
        found.push(path);
        after = Some(onward);
    }
    let mut all = brute_force(&strategy.task(), usize::MAX);
    all.sort();
    found.sort();
    assert!(!all.is_empty() && found == all);
}
