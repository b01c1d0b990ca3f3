//! Counting tours, and drawing them at random.

use super::visitor::{Visitor, assert_says};
use crate::page::fields::Medium;

#[test]
fn nothing_is_counted_until_it_is_asked_for() {
    let mut visitor = Visitor::at("view=count&board=6x6");
    assert_eq!(visitor.verdict(), "Not counted yet");
    assert_eq!(visitor.press("Count").verdict(), "9,862 closed tours");
    assert_says(visitor.write("Board", "8x9").caption(), &["7,112,881,119,092,574", "OEIS"]);
}

#[test]
fn a_drawn_tour_travels_in_a_link_without_its_count() {
    let mut visitor = Visitor::at("view=count&board=6x6&mode=total");
    let first = visitor.press("Draw one at random").numbering();
    let second = visitor.press("Draw another").numbering();
    assert!(first.len() == 36 && first != second);

    let mut reader = Visitor::new();
    reader.open(&visitor.page.written(Medium::Link));
    assert_eq!((reader.numbering(), &*reader.verdict()), (second.clone(), "A tour, verified"));
    assert_eq!(reader.press("Watch it being merged").numbering(), second);
}

#[test]
fn a_visitors_tour_is_set_beside_a_sample() {
    let mut visitor = Visitor::at("view=check&text=1 4 7 10\n12 9 2 5\n3 6 11 8");
    assert_says(visitor.press("Compare with all tours").caption(), &["100 tours", "Your tour has"]);
    let mut visitor = Visitor::at("board=6x6");
    visitor.press("Count all tours").press("Draw from them at random");
    assert_says(visitor.caption(), &["closed tour", "36 squares"]);
    visitor.press("Plot a sample");
    let labels = |visitor: &Visitor| -> Vec<String> {
        visitor.screen.actions.iter().flatten().map(|own| own.label.clone()).collect()
    };
    let before = labels(&visitor);
    assert_says(visitor.press("Crosses").caption(), &["crosses", "Your tour has"]);
    assert_eq!(labels(&visitor), before, "no button moves from under a finger");
}
