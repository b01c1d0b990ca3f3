//! The crosspatch lab.

use super::visitor::{Visitor, assert_says};
use crate::page::controls::Entry;
use crate::page::screen::Input;

fn lab(link: &str) -> Visitor {
    Visitor::at(&format!("view=crosspatch&{link}"))
}

#[test]
fn the_theorem_fails_on_its_exceptions() {
    let mut visitor = lab("board=8x8");
    assert_says(visitor.press("3×3 ring").verdict(), &["A crosspatch tour"]);
    for name in ["Cylinder", "Torus"] {
        let caption = visitor.press(name).last_step().caption();
        let says = |degree| {
            caption.contains(&format!("the answer is no: this vertex has degree {degree}"))
        };
        assert!(says(1) || says(3), "{caption}");
    }
}

#[test]
fn merging_loses_crosses_or_says_that_there_is_no_tour() {
    assert_says(lab("board=3x12&mode=merge&step=1").caption(), &["reshape", "18 crosses → 15"]);
    assert_says(lab("board=4x8&mode=merge").verdict(), &["No closed tour"]);
    assert_says(lab("board=6x6").verdict(), &["No crosspatch pseudotour"]);
}

#[test]
fn a_class_that_is_opened_says_which_it_is_and_leads_to_its_neighbours() {
    let mut visitor = lab("board=8x8&mode=classes");
    assert_eq!(visitor.press("Class 18").remark(), "Class 18 of 19");
    assert_eq!(visitor.press("Next class").remark(), "Class 19 of 19");
    assert!(!visitor.offers("Next class"));
    assert_eq!(visitor.reload().press("Previous class").remark(), "Class 18 of 19");
}

#[test]
fn the_nearest_tour_has_60_of_its_64_moves_in_crosses() {
    let mut visitor = lab("board=8x8");
    assert!(visitor.press("Nearest tour").press("Search").offers("Keep going"));
    let links =
        visitor.page.stage.presentation().unwrap().timeline.pseudotour(visitor.step()).unwrap();
    assert_eq!(crate::model::statistics::Statistics::of(&links).crosses, 30);
}

#[test]
fn the_crosspatch_drawing_is_undone_edge_by_edge_and_so_is_clear() {
    let mut visitor = Visitor::at("view=crosspatch&board=8x8&mode=draw");
    let empty = visitor.write("Board", "4x6").press("Clear").field("pattern").to_owned();
    let drawn =
        visitor.send(Input::Tap { x: 1.5, y: 1.0, is_drag: false }).field("pattern").to_owned();
    assert_ne!(drawn, empty);
    assert_eq!(visitor.press("Clear").press("Undo").field("pattern"), drawn);
    visitor.send(Input::Undo);
    assert_eq!(
        ["board", "mode", "pattern"].map(|name| visitor.field(name)),
        ["4x6", "draw", &empty]
    );
}

#[test]
fn the_crosses_can_be_switched_off_while_drawing() {
    let mut visitor = Visitor::at("board=8x8&layers=crosses");
    visitor.press("Draw").enter("Crosses", Entry::Truth(false));
    assert!(!visitor.field("layers").contains("crosses"));
}
