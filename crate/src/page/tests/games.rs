//! Play, and the puzzles.

use super::visitor::{Visitor, assert_says};
use crate::model::geometry::at;
use crate::page::screen::{Effect, Input};

const LOST: &str = "view=play&board=6x6&path=d4 b3 c1 d3 b4 c2 e3 f5";

#[test]
fn a_move_that_was_undone_can_be_made_again() {
    let mut visitor = Visitor::at("view=play&board=6x6");
    visitor.tap("c3 e4").press("Undo");
    assert_eq!(visitor.step(), 1);
    visitor.tap("e4");
    assert_eq!((visitor.field("path"), visitor.step()), ("c3 e4", 2));
    visitor.press("Undo").press("Hint");
    assert!(visitor.remark().starts_with("Try "), "{}", visitor.remark());
}

#[test]
fn a_puzzles_entry_or_hint_that_was_undone_can_be_made_again() {
    let mut visitor = Visitor::at("view=puzzle&board=3x4&numbers=1:a3 5:d2 12:d1");
    visitor.tap("c2").press("Undo").tap("c2");
    assert_eq!((visitor.field("path"), visitor.step()), ("2:c2", 1));
    let mut visitor = Visitor::at("view=puzzle&board=5x5");
    let hinted = visitor.press("Hint").field("path").to_owned();
    visitor.press("Undo").press("Hint");
    assert_eq!((visitor.field("path"), visitor.step()), (&*hinted, 1));
}

#[test]
fn undo_goes_back_through_the_game_and_then_through_its_boards() {
    let mut visitor = Visitor::at("view=play&board=6x6");
    visitor.write("Board", "5x5").tap("a1 b3 c5").send(Input::Undo).press("Undo");
    assert_eq!(
        (visitor.field("board"), visitor.field("path"), visitor.step()),
        ("5x5", "a1 b3 c5", 1)
    );
    visitor.send(Input::Redo).press("Redo").press("Start again").send(Input::Undo);
    assert!(visitor.caption().contains("3 of 25"));
    visitor.write("Board", "7x7").press("Undo");
    assert_eq!((visitor.field("board"), visitor.step()), ("5x5", 3));
}

#[test]
fn a_tap_beside_the_board_says_nothing_and_one_on_a_hole_says_so() {
    let mut visitor = Visitor::at("view=play&board=8x8-d4");
    assert_eq!(visitor.tap_at(at(1, 8)).remark(), "");
    assert_eq!(visitor.tap("d4").remark(), "d4 is a hole.");
}

#[test]
fn a_new_board_on_the_screen_that_says_why_starts_a_new_game() {
    for lost in [LOST, "view=play&board=4x4"] {
        let mut visitor = Visitor::at(lost);
        assert!(visitor.press("Hint").offers("Back to the game"));
        visitor.write("Board", "5x5");
        assert_eq!((visitor.field("mode"), visitor.field("path"), visitor.step()), ("", "", 0));
        assert!(visitor.offers("Hint"));
    }
}

#[test]
fn a_game_stays_on_a_board_that_grows() {
    let mut visitor = Visitor::at("view=play&board=6x6&path=a1 b3 c5");
    assert_eq!(visitor.slide("Rows", 7).field("path"), "a1 b3 c5");
    assert_eq!(visitor.slide("Rows", 4).field("path"), "a1 b3");
    assert!(visitor.notice().contains("Undo brings it back"));
}

#[test]
fn following_the_hints_finishes_a_tour() {
    let mut visitor = Visitor::at("view=play&board=3x4");
    for _ in 0..12 {
        assert!(
            visitor
                .press("Hint")
                .effects
                .iter()
                .any(|effect| matches!(effect, Effect::Point { .. }))
        );
        let square = visitor.remark()["Try ".len()..][..2].to_owned();
        visitor.tap(&square);
    }
    assert_says(visitor.caption(), &["An open tour"]);
}

#[test]
fn a_lost_game_gets_its_proof_and_a_way_back_to_where_it_was_not() {
    let mut visitor = Visitor::at(LOST);
    assert_says(visitor.press("Hint").caption(), &["the framed square"]);
    assert_says(visitor.last_step().caption(), &["So there is"]);
    assert_says(visitor.press("Undo to there").caption(), &["2 of 36", "visited."]);
    assert_says(visitor.press("Hint").remark(), &["Try"]);
}

#[test]
fn a_game_goes_over_a_seam_and_says_how_the_piece_moves() {
    let mut visitor = Visitor::at("view=play&board=moebius:7x9&leaper=zebra&path=a7");
    assert_says(visitor.caption(), &["the zebra can reach ", "g3"]);
    assert_eq!(visitor.tap("g3").field("path"), "a7 g3");
    assert_eq!(
        visitor.tap("f5").remark(),
        "f5 is out of reach. A zebra goes three squares one way and two the other."
    );
}

#[test]
fn a_conflict_is_named_and_a_hint_points_out_a_mistake() {
    let mut visitor = Visitor::at("view=puzzle&board=3x4&numbers=1:a3 5:d2 12:d1");
    assert_says(visitor.tap("b2").caption(), &["A conflict: 1 on a3 must reach 2 on b2"]);
    assert_says(visitor.press("Hint").remark(), &["No solution has 2 on b2"]);
    let hinted = visitor.press("Undo").press("Hint").caption();
    assert_says(&hinted, &["goes on"]);
    assert_eq!(visitor.reload().caption(), hinted);
}

#[test]
fn a_puzzles_link_holds_the_clues_themselves_and_another_brings_new_ones() {
    let mut visitor = Visitor::new();
    let clues = |visitor: &Visitor| visitor.address().get("numbers").unwrap().to_owned();
    let first = clues(visitor.go_to_tab("puzzle").reload());
    assert!(first.starts_with("1:"));
    assert_says(visitor.press("Hard").caption(), &["A hard puzzle"]);
    assert_eq!(visitor.press("Another").field("seed"), "1");
    assert_ne!(clues(&visitor), first);
}

#[test]
fn clues_that_clash_are_named() {
    assert_says(
        Visitor::at("view=puzzle&board=5x5&numbers=3:a1 3:c3").caption(),
        &["3 is given twice"],
    );
    assert_says(
        Visitor::at("view=puzzle&board=5x5").press("Hint").caption(),
        &["no other empty square"],
    );
}

#[test]
fn a_number_that_cannot_be_written_gets_a_word() {
    let mut visitor = Visitor::at("view=puzzle&board=5x5");
    assert_says(
        visitor.send(Input::Number { number: 1.0 }).remark(),
        &["1 is on the board already"],
    );
    assert_says(visitor.send(Input::Number { number: 26.0 }).remark(), &["from 1 to 25"]);
}

#[test]
fn the_piece_goes_with_the_board_between_build_and_play() {
    let mut visitor = Visitor::at("board=8x8-light&leaper=camel");
    visitor.go_to_tab("play");
    assert_eq!((visitor.field("board"), visitor.field("leaper")), ("8x8-light", "camel"));
    visitor.press("Wazir").reload().go_to_tab("build");
    assert_eq!((visitor.field("board"), visitor.field("leaper")), ("8x8", "wazir"));
}

#[test]
fn a_begun_game_stays_until_builds_board_is_asked_for() {
    let mut visitor = Visitor::at("board=6x6&view=play");
    let game = visitor.tap("a6 c5").picture();
    assert!(!visitor.go_to_tab("build").go_to_tab("play").offers("Use the board from Build"));
    visitor.go_to_tab("build").write("Board", "7x9").press("King");
    assert_eq!(visitor.go_to_tab("play").reload().picture(), game);
    visitor.press("Use the board from Build");
    assert_eq!(["board", "leaper", "path"].map(|name| visitor.field(name)), ["7x9", "king", ""]);
    assert_eq!(visitor.press("Undo").picture(), game);
    assert_eq!(visitor.go_to_tab("build").field("board"), "7x9");
}

#[test]
fn an_easy_puzzle_is_still_easy_after_a_reload() {
    let mut visitor = Visitor::at("view=puzzle&board=5x5");
    assert_says(visitor.reload().panel(), &["Some number always has just one square"]);
}

#[test]
fn undo_takes_back_a_note_on_the_screen_that_says_why_before_it_leaves_that() {
    let mut visitor = Visitor::at("view=play&board=4x4&mode=why");
    visitor.press("Notes").press("Write the caption").send(Input::Undo);
    assert_eq!(["mode", "notes"].map(|name| visitor.field(name)), ["why", ""]);
    assert_eq!(visitor.send(Input::Undo).field("mode"), "");
}
