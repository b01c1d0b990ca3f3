//! Changing a tour by hand.

use super::visitor::{Visitor, assert_says};
use crate::model::geometry::{Move, Square};
use crate::page::screen::Input;
use std::collections::BTreeSet;

fn moves_on_show(visitor: &Visitor) -> BTreeSet<[Square; 2]> {
    let links = visitor.page.stage.presentation().unwrap().timeline.pseudotour(visitor.step());
    links.unwrap().moves().map(|leap| leap.downwards().ends()).collect()
}

/// Makes the first swap that does this to the loops.
fn swap(visitor: &mut Visitor, effect: &str) {
    for [from, to] in moves_on_show(visitor) {
        visitor.tap_move(Move(from, to));
        if let Some(swap) = visitor.controls().into_iter().find(|own| own.label.ends_with(effect)) {
            visitor.press(&swap.label.clone());
            return;
        }
        visitor.send(Input::Escape);
    }
    panic!("no swap {effect} this tour");
}

#[test]
fn edit_and_then_done_keeps_the_numbering() {
    let links = [
        "view=gallery&mode=wenzelides",
        "view=gallery&mode=beverley",
        "board=6x6&view=tour&from=c3",
        "board=5x5&view=tour&kind=open&to=a1",
    ];
    for link in links {
        let mut visitor = Visitor::at(link);
        let before = visitor.numbering();
        assert_eq!(before.len() as u64, visitor.board().size());
        assert_eq!(visitor.press("Edit").press("Done").numbering(), before, "{link}");
        assert_eq!(visitor.reload().numbering(), before, "{link}");
    }
}

#[test]
fn choosing_a_start_keeps_the_tour_that_was_edited() {
    let mut visitor = Visitor::at("board=8x8&view=tour");
    swap(visitor.press("Edit"), "reroutes");
    let edited = moves_on_show(&visitor);
    visitor.press("Done").press("Set ends").press("Start…").tap("d4");
    assert_eq!(moves_on_show(&visitor), edited);
    assert_eq!(visitor.board().square_name(visitor.numbering()[0]), "d4");
}

#[test]
fn a_pin_goes_with_its_move() {
    let mut visitor = Visitor::at("board=8x8&view=tour");
    let before = moves_on_show(visitor.press("Edit"));
    swap(&mut visitor, "reroutes");
    let [from, to] = *moves_on_show(&visitor).difference(&before).next().unwrap();
    while visitor.field("chosen")
        != crate::find::swaps::name_of_move(visitor.board(), Move(from, to))
    {
        visitor.tap_move(Move(from, to));
    }
    assert!(visitor.press("Pin").offers("Find the rest"));
    assert!(!visitor.set("step=0").offers("Find the rest"));
    assert!(visitor.press("Done").verdict().contains("verified"), "{}", visitor.verdict());
    assert_eq!(moves_on_show(&visitor), before);
}

#[test]
fn the_editor_has_a_way_out_where_there_is_nothing_to_edit() {
    for link in ["board=5x5&view=edit", "board=300x300&view=edit", "view=edit&text=nothing"] {
        assert_eq!(Visitor::at(link).press("Stop editing").field("view"), "", "{link}");
    }
}

#[test]
fn a_tour_is_split_by_hand_kept_through_a_reload_undone_and_merged_again() {
    let mut visitor = Visitor::at("board=8x8&view=tour");
    swap(visitor.press("Edit"), "splits");
    let split = visitor.caption();
    assert_says(&split, &["2 loops, with ", " turns"]);
    assert_says(visitor.press("Undo").caption(), &["One closed tour"]);
    assert_eq!(visitor.press("Redo").reload().caption(), split);
    assert_says(visitor.press("Merge the rest").verdict(), &["Closed tour, verified"]);
}

#[test]
fn escape_leaves_the_editor_with_its_tour() {
    let mut visitor = Visitor::at("board=6x6&view=tour");
    let tour = visitor.numbering();
    visitor.press("Edit").send(Input::Escape);
    assert_eq!((visitor.field("view"), visitor.numbering()), ("tour", tour));
}

#[test]
fn an_editor_that_changed_nothing_leads_back_to_the_construction() {
    let mut visitor = Visitor::at("board=12x18&step=3");
    let halfway = visitor.picture();
    assert_eq!(visitor.press("Edit").send(Input::Escape).picture(), halfway);
    assert_eq!(visitor.press("Edit").reload().press("Leave without changes").picture(), halfway);
    visitor.press("Finished").press("Edit").press("Done").press("Merges");
    assert_eq!(visitor.picture(), halfway);
}
