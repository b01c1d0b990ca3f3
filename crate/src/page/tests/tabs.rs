//! Going from tab to tab, Back, and a reload.

use super::visitor::Visitor;
use crate::page::controls::{Entry, Widget};
use crate::page::screen::Input;

fn is_unfolded(visitor: &Visitor, title: &str) -> bool {
    let group = visitor.controls().into_iter().find(|own| own.label == title).unwrap();
    matches!(group.widget, Widget::Group { is_open: true, .. })
}

#[test]
fn each_tab_comes_back_as_it_was_left() {
    let mut visitor = Visitor::at("view=play&board=6x6");
    let game = visitor.tap("a1 b3").picture();
    let text = visitor.go_to_tab("check").write("The tour", "a1 b3 c5 e4 d2 b1 a3").picture();
    visitor.go_to_tab("crosses").reload();
    assert_eq!(visitor.go_to_tab("play").picture(), game);
    assert_eq!(visitor.go_to_tab("check").picture(), text);
}

#[test]
fn build_and_play_share_their_board() {
    let mut visitor = Visitor::at("board=7x9");
    assert_eq!(visitor.go_to_tab("play").field("board"), "7x9");
    assert_eq!(visitor.write("Board", "5x5").go_to_tab("build").field("board"), "5x5");
}

#[test]
fn back_returns_from_a_request_and_passes_over_steps_and_style() {
    let mut visitor = Visitor::at("board=12x12");
    visitor.write("Board", "6x18").set("step=1").set("step=2").press("Coordinates");
    assert_eq!(visitor.back().field("board"), "12x12");
}

#[test]
fn a_group_is_unfolded_in_its_own_tab_alone_but_notes_stay_open() {
    let mut visitor = Visitor::at("board=6x6");
    visitor.enter("Style", Entry::Truth(true)).press("Notes").go_to_tab("play");
    assert_eq!(["Style", "Notes"].map(|title| is_unfolded(&visitor, title)), [false, true]);
    assert!(is_unfolded(visitor.go_to_tab("build"), "Style"));
}

#[test]
fn the_link_play_returns_to_a_begun_puzzle_and_from_there_leads_to_the_tour() {
    let mut visitor = Visitor::at("view=play&board=6x6");
    let puzzle = visitor.press("Puzzle").press("Hint").picture();
    assert_eq!(visitor.go_to_tab("check").go_to_tab("play").picture(), puzzle);
    assert_eq!(visitor.go_to_tab("check").reload().go_to_tab("play").picture(), puzzle);
    assert_eq!(visitor.go_to_tab("play").field("view"), "play");
    assert_eq!(visitor.go_to_tab("check").go_to_tab("play").field("view"), "play");
}

#[test]
fn backtracking_and_counting_lead_back_to_build_as_it_was_left() {
    let mut visitor = Visitor::at("board=6x6&view=walk&step=7");
    let walk = visitor.picture();
    assert_eq!(visitor.write("Method", "backtrack").press("Back to Build").picture(), walk);
    visitor.press("Count all tours").press("Draw from them at random");
    assert_eq!(visitor.press("Back to Build").picture(), walk);
}

#[test]
fn undoing_a_board_that_came_from_build_leaves_build_as_it_is() {
    let mut visitor = Visitor::at("view=play&board=6x6");
    visitor.go_to_tab("build").write("Board", "7x9").go_to_tab("play");
    assert_eq!(visitor.send(Input::Undo).field("board"), "6x6");
    assert_eq!(visitor.go_to_tab("build").field("board"), "7x9");
    assert_eq!(visitor.reload().go_to_tab("play").field("board"), "6x6");
    visitor.go_to_tab("build").write("Board", "5x5");
    assert_eq!(visitor.go_to_tab("play").field("board"), "5x5");
}

#[test]
fn a_look_at_another_view_loses_no_place_but_another_board_starts_at_its_beginning() {
    let mut visitor = Visitor::at("board=12x18&step=3&beat=cut");
    visitor.press("Walk").set("step=20").press("Finished").press("Merges");
    assert_eq!((visitor.step(), visitor.field("beat")), (3, "cut"));
    assert_eq!(visitor.press("Walk").step(), 20);
    assert_eq!(visitor.write("Board", "12x12").press("Merges").step(), 0);
    let mut visitor = Visitor::at("view=crosspatch&board=8x8&step=37");
    assert_eq!(visitor.press("Patterns").press("Why no tour").step(), 37);
}
