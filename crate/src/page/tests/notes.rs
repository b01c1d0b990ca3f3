//! A teacher adding notes by pointing and typing.

use super::visitor::{Visitor, assert_says, fields};
use crate::page::controls::Entry;
use crate::page::fields::Medium;
use crate::page::screen::Input;

fn noting(link: &str) -> Visitor {
    let mut visitor = Visitor::at(link);
    visitor.press("Notes");
    visitor
}

#[test]
fn each_kind_of_mark_is_made_by_pointing() {
    let mut visitor = noting("board=8x8");
    visitor.press("Square").tap("e4").write("Note 1: e4", "Start");
    assert_says(visitor.press("Move").tap("a1").verdict(), &["its other end"]);
    visitor.tap("b3").press("Box").tap("c3 d4").press("Arrow").tap("h1 h8");
    assert_eq!(
        visitor.field("notes"),
        r#"[{"at":"e4","text":"Start"},{"at":"a1-b3"},{"at":"c3:d4"},{"at":"h1","to":"h8"}]"#
    );
}

#[test]
fn a_tap_that_makes_a_note_makes_no_move_and_escape_puts_the_pen_down() {
    let mut visitor = noting("board=5x5&view=play");
    assert_eq!(visitor.press("Square").tap("c3").field("path"), "");
    visitor.press("Arrow").tap("a1").send(Input::Escape);
    assert_eq!(visitor.tap("a1").field("path"), "a1");
    assert_eq!(visitor.field("notes"), r#"[{"at":"c3"}]"#);
}

#[test]
fn a_caption_is_for_the_beat_on_show_until_it_is_widened() {
    let mut visitor = noting("board=12x18&step=2&beat=cut");
    assert_eq!(
        visitor.press("Write the caption").write("Note 1: Caption", "Zwei Wege.").caption(),
        "Zwei Wege."
    );
    assert_says(visitor.set("step=2").caption(), &["Horizontal merge"]);
    assert_eq!(
        visitor.write("When note 1 is shown", "All steps").set("step=4").caption(),
        "Zwei Wege."
    );
}

#[test]
fn typing_is_one_change_for_undo_and_too_much_of_it_is_refused() {
    let mut visitor = noting("board=8x8");
    visitor.press("Square").tap("e4");
    for text in ["S", "St", "Start", &"x".repeat(121)] {
        visitor.drag("Note 1: e4", Entry::Text(text.into()));
    }
    assert_says(visitor.notice(), &["at most 120"]);
    assert_says(visitor.field("notes"), &["Start"]);
    assert_eq!(visitor.press("Undo").field("notes"), r#"[{"at":"e4"}]"#);
    assert_eq!(visitor.press("Undo").field("notes"), "");
}

#[test]
fn marks_travel_in_a_link_and_are_notes_like_any_other() {
    let mut visitor = noting("board=8x8&marks=e4 a1-b3");
    assert_eq!(visitor.page.written(Medium::Link).get("marks"), Some("e4 a1-b3"));
    visitor.write("Note 2: a1-b3", "Hier");
    assert_eq!(visitor.field("notes"), r#"[{"at":"e4"},{"at":"a1-b3","text":"Hier"}]"#);
    assert_eq!(visitor.field("marks"), "");
}

#[test]
fn a_note_waits_while_its_square_is_off_the_board() {
    let mut visitor = noting("board=8x8&marks=h8 a1");
    assert_says(visitor.write("Board", "6x6").panel(), &["not on this board"]);
    let mut embedded = Visitor::figure(visitor.page.written(Medium::Embed));
    assert_eq!(embedded.wait().page.stage.ready().unwrap().notes.len(), 1);
    assert_eq!(visitor.write("Board", "8x8").page.stage.ready().unwrap().notes.len(), 2);
    assert_says(Visitor::figure(fields("board=6x6&marks=h8")).wait().caption(), &["h8"]);
}

#[test]
fn a_caption_does_not_follow_to_another_board_unannounced() {
    let mut visitor = noting("board=6x6&view=tour");
    visitor.press("Write the caption").write("Note 1: Caption", "A closed tour.");
    assert_says(visitor.write("Board", "5x5").notice(), &["Your caption stays"]);
}

#[test]
fn a_message_that_is_too_long_says_how_much_of_it_fits() {
    let mut visitor = noting("board=5x6&view=tour");
    visitor.press("Hide a message").write("Note 1: Message", &"ab, ".repeat(15));
    assert!(!visitor.panel().contains("letters fit"));
    assert_says(visitor.write("Note 1: Message", &"ab, ".repeat(16)).panel(), &["30 of its 32"]);
}
