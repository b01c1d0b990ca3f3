//! Holding a step at a beat, and showing its crosses.

use super::visitor::{Visitor, assert_says, fields};
use crate::draw::{Beats, Extra};
use crate::page::fields::Medium;

fn figure(attributes: &str) -> Visitor {
    let mut visitor = Visitor::figure(fields(attributes));
    visitor.wait();
    visitor
}

fn beats(visitor: &Visitor) -> Beats {
    visitor.screen.playing.as_ref().unwrap().beats
}

#[test]
fn a_beat_travels_in_a_link_and_in_a_tag() {
    let mut visitor = Visitor::at("board=12x18&step=2&beat=cut");
    assert_says(visitor.reload().caption(), &["Cut A and B", "two loose ends"]);
    let mut embedded = Visitor::figure(visitor.page.written(Medium::Embed));
    assert_eq!(embedded.wait().caption(), visitor.caption());
    assert!(embedded.screen.drawing.layers.contains(&Extra::Diagram));
}

#[test]
fn only_the_explorer_stops_at_beats_unasked() {
    let mut visitor = Visitor::at("board=12x18");
    assert_eq!([beats(&visitor), beats(&figure("board=12x18"))], [Beats::First, Beats::None]);
    assert_eq!(beats(visitor.press("All").reload()), Beats::All);
    assert_eq!(beats(visitor.press("Walk")), Beats::None);
}

#[test]
fn another_step_or_request_is_at_rest_unless_it_comes_with_a_beat() {
    let mut visitor = figure("board=12x18&step=2&beat=cut");
    assert_eq!(visitor.set("layers=crosses").field("beat"), "cut");
    assert_eq!(visitor.set("step=3&beat=join").field("beat"), "join");
    assert_eq!(visitor.set("step=4").field("beat"), "");
    assert_eq!(visitor.set("beat=cut").set("board=12x24").field("beat"), "");
}

#[test]
fn a_beat_that_the_step_lacks_is_refused_until_it_is_put_right() {
    let mut visitor = figure("board=12x18&beat=cut");
    assert_says(visitor.caption(), &["Step 0", "“board” and “divide”"]);
    assert_says(visitor.set("step=1&beat=cut").caption(), &["Cut A and B"]);
    assert_says(visitor.set("view=walk&beat=cut").caption(), &["only the merges"]);
}

#[test]
fn facts_and_the_caption_count_the_crosses_of_the_picture() {
    let mut visitor = Visitor::at("board=12x18&step=2");
    assert_says(visitor.press("Crosses").caption(), &["one midpoint", "→ 82."]);
    assert_says(visitor.press("Facts").panel(), &["82"]);
}

#[test]
fn the_crosses_lead_to_the_red_graph_and_to_the_theorem() {
    let mut visitor = Visitor::at("board=8x8&view=tour");
    assert_says(visitor.press("Crosses").press("Red graph").caption(), &["red edge"]);
    assert_eq!(visitor.press("Why never all of them?").field("view"), "crosspatch");
}
