use super::*;
use crate::draw::{Camera, draw};
use crate::find::backtrack::Rule;
use crate::find::backtrack::race::Race;
use crate::find::backtrack::survey::Survey;
use crate::model::board::Board;
use crate::model::geometry::at;
use crate::testing::brute_force;
use crate::work::Job;

fn on(board: &str) -> Strategy {
    Strategy::new(board.parse().unwrap())
}

fn watch(strategy: Strategy) -> Searching {
    let recording = Job::new(async |work| Recording::make(strategy, work).await).finish();
    Searching::new(recording.unwrap()).unwrap()
}

fn last_words(timeline: &dyn Timeline) -> String {
    timeline.moment(timeline.last_step()).caption.text()
}

#[test]
fn the_jumps_land_where_stepping_would() {
    let search = watch(on("5x5"));
    let states: Vec<_> = (0..=search.last_step())
        .map(|step| search.at(step))
        .map(|searcher| (searcher.is_dead_end(), searcher.depth(), searcher.position.deepest))
        .collect();
    for step in (0..states.len()).step_by(37) {
        let next_from = |first: usize| (first..states.len()).find(|&later| states[later].0);
        assert_eq!(search.next_dead_end(step as u64), next_from(step + 1).map(|next| next as u64));
        let record = (step..states.len()).find(|&later| states[later].1 > states[step].2).unwrap();
        let peak = next_from(record).unwrap_or(states.len() - 1);
        assert!(search.will_go_deeper(step as u64));
        assert_eq!(search.next_greatest_depth(step as u64), peak as u64);
    }
    assert!(!search.will_go_deeper(search.last_step()));
}

#[test]
fn each_ending_says_only_what_it_shows() {
    assert!(last_words(&watch(on("5x5"))).contains("That is a tour"));
    assert!(last_words(&watch(on("4x4"))).contains("no tour starts on a4"));
    assert!(last_words(&watch(Strategy { undo: false, ..on("5x5") })).contains("Stuck"));
    let stopped = last_words(&watch(Strategy { limit: Some(50), ..on("4x4") }));
    assert!(stopped.starts_with("Stopped") && stopped.contains("50 squares entered"));
}

#[test]
fn the_listing_follows_the_steps() {
    let search = watch(on("3x4"));
    let line = |step| {
        let Listing { lines, current } = search.listing(step);
        lines[current].trim().to_owned()
    };
    let dead_end = search.next_dead_end(0).unwrap();
    assert_eq!(line(1), "visit(next)");
    assert!(line(dead_end).starts_with("for each"));
    assert!(line(dead_end + 1).starts_with("unmark"));
    assert!(line(search.last_step()).ends_with("stop"));
}

#[test]
fn a_race_counts_each_methods_own_work() {
    let race = Job::new(async |work| Race::run(on("5x5"), work).await).finish().unwrap();
    let [plain, by_rule] = race.searches.each_ref().map(|search| search.end().visits);
    assert_eq!((plain, race.searches[1].end().entered), (8_840, 25));
    // The rule pays for its onward counts, and merging for more than one pass.
    assert!(by_rule > 50 && race.merging_visits[1] > 75);
    assert!(last_words(&Lanes::new(race).unwrap()).ends_with("found a tour after 8,840."));
}

#[test]
fn a_map_does_not_blame_the_rule_for_the_colours() {
    let strategy = Strategy { rule: Rule::Warnsdorff, from: Some(at(0, 0)), ..on("5x5") };
    let results = Survey::of_starts(strategy.clone(), Vec::new()).unwrap().go_on().finish();
    let words = last_words(&StartMap::new(Survey::of_starts(strategy, results).unwrap()));
    assert!(words.contains("of 13 starts") && words.contains("the 12 others"), "{words}");
}

fn completed(make: impl Fn(Vec<u32>) -> Result<Survey>) -> Survey {
    let mut survey = make(Vec::new()).unwrap();
    while survey.results.len() < survey.length() {
        survey = make(survey.go_on().finish()).unwrap();
    }
    survey
}

fn map_of(strategy: &Strategy) -> StartMap {
    StartMap::new(completed(|known| Survey::of_starts(strategy.clone(), known)))
}

fn race_of(strategy: Strategy) -> Lanes {
    Lanes::new(Job::new(async |work| Race::run(strategy, work).await).finish().unwrap()).unwrap()
}

#[test]
fn a_race_on_an_odd_board_shows_that_there_is_no_closed_tour() {
    for board in ["5x5", "7x7"] {
        let race = race_of(Strategy { closed: true, limit: Some(1_000), ..on(board) });
        assert!(last_words(&race).contains("Merging showed there is none"), "{board}");
    }
}

#[test]
fn a_map_or_a_plot_says_where_the_colours_allow_no_tour() {
    let closed = |board| Strategy { closed: true, rule: Rule::Warnsdorff, ..on(board) };
    assert!(last_words(&map_of(&closed("5x5"))).starts_with("The colours allow no closed tour"));
    let plot = Plot(completed(|known| Survey::of_sizes(closed("9x9"), 0.05, known)));
    let words = last_words(&plot);
    assert!(words.contains("on 8×8") && words.contains("leaves out 2 boards"), "{words}");
}

#[test]
fn every_view_tells_the_truth_on_awkward_boards() {
    let camera = Camera { x: -1.0, y: -1.0, scale: 30.0, width: 800.0, height: 600.0 };
    let show = |board: &Board, timeline: &dyn Timeline| {
        let last = timeline.last_step();
        for step in [0, last / 3, last / 2, last] {
            assert!(!timeline.moment(step).caption.text().is_empty());
            draw(board, timeline, &Shot::still(step, camera));
        }
    };
    let shapes = ["1x1", "1x2", "2x3", "3x3", "3x3-b2", "3x4", "2x5-a1"];
    let surfaces = ["", "cylinder:", "torus:", "moebius:", "klein:"];
    let texts = surfaces.iter().flat_map(|surface| shapes.map(|shape| format!("{surface}{shape}")));
    for text in texts {
        for leaper in ["knight", "camel", "zebra"] {
            let board = text.parse::<Board>().unwrap().with_leaper(leaper.parse().unwrap());
            let starts = board.squares().take(2);
            for (start, closed) in starts.flat_map(|start| [(start, false), (start, true)]) {
                let strategy =
                    Strategy { closed, from: Some(start), ..Strategy::new(board.clone()) };
                let has_tour = !brute_force(&strategy.task(), 1).is_empty();
                let race = race_of(strategy.clone());
                let ending = if has_tour { "found a tour" } else { "showed there is none" };
                assert_eq!(last_words(&race).matches(ending).count(), 3, "{strategy:?}");
                show(&race.sheet(), &race);
                show(&board, &map_of(&strategy));
                show(&board, &watch(strategy));
            }
        }
    }
}
