//! Backtracking, and its modes.

use super::visitor::{Visitor, assert_says, fields};
use crate::page::controls::Entry;
use crate::page::fields::Medium;
use crate::page::screen::Input;

const SEARCH: &str =
    "view=backtrack&board=5x6&from=b2&rule=warnsdorff&ties=outward&limit=500&step=7";

#[test]
fn another_mode_loses_neither_the_step_nor_the_rule_nor_the_board() {
    for modes in [&["Race"][..], &["Starts"], &["Sizes"], &["Race", "Sizes", "Starts"]] {
        let mut visitor = Visitor::at(SEARCH);
        let before = (visitor.picture(), visitor.page.written(Medium::Link));
        visitor.jobs_at_a_time = 1;
        for mode in modes {
            visitor.press(mode).reload();
        }
        visitor.jobs_at_a_time = usize::MAX;
        visitor.press("Watch");
        assert_eq!((visitor.picture(), visitor.page.written(Medium::Link)), before, "{modes:?}");
    }
}

#[test]
fn escape_leaves_a_doom_at_the_step_that_it_was_asked_of() {
    let mut visitor = Visitor::at("view=backtrack&board=5x5&step=20");
    assert!(visitor.press("Is it doomed?").offers("Back to the search"));
    assert_eq!(visitor.send(Input::Escape).step(), 20);
    assert_eq!(visitor.press("Race").send(Input::Escape).field("mode"), "race");
}

#[test]
fn a_run_from_the_start_map_can_be_asked_whether_it_is_doomed() {
    let mut visitor = Visitor::at("view=backtrack&board=5x5&mode=starts&rule=none");
    let stuck = visitor.tap("a1").set("step=999").step();
    assert_eq!(visitor.press("Is it doomed?").press("Back to the search").step(), stuck);
    assert_eq!(visitor.press("Back to the map").field("cell"), "");
}

#[test]
fn a_link_to_a_stopped_plot_opens_on_the_same_numbers() {
    let mut visitor = Visitor::new();
    visitor.jobs_at_a_time = 2;
    visitor.open(&fields("view=backtrack&board=100x100&mode=sizes")).press("Stop");
    assert!(visitor.is_whole() && visitor.offers("Go on"));
    assert_eq!(
        Visitor::new().open(&visitor.page.written(Medium::Link)).picture(),
        visitor.picture()
    );
    let stopped_at = visitor.remark().to_owned();
    assert_ne!(visitor.press("Go on").wait().wait().remark(), stopped_at);
}

#[test]
fn a_doomed_path_shows_its_fatal_move_and_a_proof_and_a_clicker_leads_back() {
    let mut visitor = Visitor::at("view=backtrack&board=8x8&step=3");
    assert_says(visitor.press("Is it doomed?").remark(), &["can still be finished"]);
    assert_says(
        visitor.set("step=5000000").press("Is it doomed?").caption(),
        &["doomed this path"],
    );
    assert_says(visitor.last_step().caption(), &["no ", "tour"]);
    visitor.send(Input::Onward);
    assert_eq!((visitor.step(), visitor.field("mode")), (5_000_000, ""));
}

#[test]
fn the_readers_choices_change_the_search_and_a_limit_only_stops_it() {
    let mut visitor = Visitor::at("view=backtrack&board=8x8&limit=500");
    assert!(visitor.last_step().caption().starts_with("Stopped"));
    assert_says(visitor.press("Keep searching").verdict(), &["Stops at its limit", "2,000"]);
    assert_says(visitor.write("Rule", "warnsdorff").verdict(), &["Finds a tour", "64"]);
    assert_says(visitor.press("1 down, 2 right: tried as number 2").caption(), &["Next is c7"]);
    assert_says(
        visitor.write("Rule", "none").enter("Undo dead ends", Entry::Truth(false)).verdict(),
        &["Gets stuck"],
    );
}

#[test]
fn the_race_the_map_and_the_plot_each_give_their_figures() {
    let mut visitor = Visitor::at("view=backtrack&board=8x8");
    assert_says(
        visitor.press("Race").last_step().caption(),
        &[
            "All three have ended",
            "Merging found a tour",
            "Backtracking found a tour after 8,250,733",
        ],
    );
    assert_says(visitor.press("Starts").caption(), &["fails from 1 of 64 starts"]);
    assert_says(visitor.press("Sizes").caption(), &["100 runs", "on 100×100: ", "% by order"]);
    assert_eq!(visitor.press("Watch").field("board"), "8x8");
}

#[test]
fn builds_method_leads_here_with_the_same_question() {
    let mut visitor = Visitor::at("board=5x6");
    visitor.write("Method", "backtrack");
    assert_eq!(
        ["view", "board", "kind"].map(|name| visitor.field(name)),
        ["backtrack", "5x6", "closed"]
    );
}

#[test]
fn a_score_works_wherever_a_rule_does_and_a_mistake_in_it_is_pointed_at() {
    let mut visitor = Visitor::at("view=backtrack&board=6x6");
    visitor.write("Rule", "own").write("Score", "onward + row / 10");
    assert_says(visitor.caption(), &["its score, 5.2, is the lowest"]);
    assert_says(visitor.press("Race").last_step().caption(), &["Your rule"]);
    assert_says(visitor.press("Starts").caption(), &["your rule fails from"]);
    visitor.press("Watch").write("Score", "onward + * 2");
    assert_says(visitor.caption(), &["character 10", "“* 2”"]);
    assert_eq!(visitor.field("score"), "onward + * 2");
    let plot = Visitor::at("view=backtrack&board=10x10&mode=sizes&effort=0.1&score=0-onward");
    assert_says(plot.caption(), &["for Warnsdorff’s", " 0% for yours"]);
}

#[test]
fn a_log_is_replayed_from_check_with_its_own_lines() {
    let log = include_str!("../../../../tests/fixtures/logs/try-and-undo.txt");
    let mut visitor = Visitor::at("view=check");
    visitor.write("The tour", log).press("Replay the search");
    assert_says(visitor.press("Next dead end").caption(), &["A dead end"]);
    let listing = visitor.screen.listing.as_ref().unwrap();
    assert_eq!(listing.lines[listing.current].trim(), "10  try  (1, 0)");
    assert_says(visitor.press("Is it doomed?").reload().caption(), &["doomed"]);
    assert_says(
        visitor.send(Input::Escape).last_step().caption(),
        &["That is a tour", "62 squares"],
    );
    assert_says(visitor.press("Back to the report").verdict(), &["Open tour"]);
}

#[test]
fn a_replay_says_whether_a_square_that_was_never_tried_would_have_led_to_a_tour() {
    let log = include_str!("../../../../tests/fixtures/logs/try-and-undo.txt");
    let hasty = log.trim_end().rsplit_once('\n').unwrap().0.to_owned() + "\nundo (2, 2)";
    let mut visitor = Visitor::at(&format!("view=replay&text={hasty}"));
    assert_says(visitor.remark(), &["Line 112 gives up on (2,2)", "That would have led to a tour"]);
    assert_says(visitor.press("That line").caption(), &["is untried"]);
}

#[test]
fn the_heat_map_has_a_key() {
    let visitor = Visitor::at("view=backtrack&board=5x5&layers=heat&step=3000");
    assert_says(visitor.caption(), &["the more often it was entered: up to 125 times"]);
}
