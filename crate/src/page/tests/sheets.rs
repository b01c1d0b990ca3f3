//! The atlas, the gallery and the plates.

use super::visitor::{Visitor, assert_says, fields};
use crate::draw::{self, Camera, Ink, Shot};
use crate::model::geometry::at;
use crate::page::screen::{Effect, Input};

#[test]
fn the_atlas_stays_stopped() {
    let mut visitor = Visitor::new();
    visitor.jobs_at_a_time = 1;
    let stopped = visitor.open(&fields("view=atlas&board=40x40")).press("Stop").picture();
    visitor.jobs_at_a_time = usize::MAX;
    assert!(visitor.tap_at(at(3, 3)).offers("Back to the atlas"));
    assert_eq!(visitor.send(Input::Escape).picture(), stopped);
    assert_eq!(visitor.go_to_tab("build").back().reload().picture(), stopped);
    assert!(visitor.offers("Go on"));
}

#[test]
fn a_file_is_named_after_what_is_on_show() {
    for (link, name) in [
        ("board=ring:9x11:3", "knightweave-ring-9x11-3"),
        ("board=12x18&view=gallery&mode=wenzelides", "knightweave-wenzelides"),
        ("view=atlas&board=6x8&cell=5x6", "knightweave-5x6"),
        ("view=atlas&board=6x8", "knightweave-atlas-6x8-closed"),
        ("view=plate&mode=merge", "knightweave-merge"),
    ] {
        assert_eq!(Visitor::at(link).file_name(), name);
    }
}

#[test]
fn a_pattern_in_the_atlas_has_the_red_marks_that_its_caption_speaks_of() {
    let visitor = Visitor::at("view=atlas&board=8x8&mode=crosspatch&cell=4x8");
    assert!(visitor.caption().contains("cross"));
    let (presentation, drawing) =
        (visitor.page.stage.presentation().unwrap(), &visitor.screen.drawing);
    let camera = Camera { x: 0.0, y: 0.0, scale: 40.0, width: 320.0, height: 160.0 };
    let shot =
        Shot { extras: &drawing.layers, colouring: drawing.colouring, ..Shot::still(0, camera) };
    let scene = draw::draw(&presentation.board, &*presentation.timeline, &shot);
    assert!(scene.layers.iter().any(|layer| layer.ink == Ink::Bad && !layer.points.is_empty()));
}

#[test]
fn the_panel_chooses_the_family_and_the_question() {
    let mut visitor = Visitor::at("view=atlas&board=7x8");
    assert_says(visitor.press("Crosses").caption(), &["rectangles have a crosspatch pseudotour"]);
    assert_says(visitor.tap_at(at(3, 4)).caption(), &["2 loops"]);
    assert_says(
        visitor.write("Family", "ring").press("Open").caption(),
        &["rings of width 2 have an open tour"],
    );
    let lines = |effect: &Effect| {
        if let Effect::Download { text, .. } = effect { Some(text.lines().count()) } else { None }
    };
    assert_eq!(visitor.press("Save as CSV").effects.iter().find_map(lines), Some(1 + 3 * 4));
}

#[test]
fn an_atlas_refuses_by_name_what_it_cannot_do() {
    for (field, text) in [
        ("from", "a1"),
        ("cell", "9x9"),
        ("mode", "draw"),
        ("board", "diamond:24"),
        ("effort", "0"),
    ] {
        let mut visitor = Visitor::at("view=atlas&board=4x4");
        let error = visitor.set(&format!("{field}={text}")).screen.error.clone();
        assert_eq!(error.and_then(|error| error.field).as_deref(), Some(field));
        assert!(visitor.set(&format!("{field}=&board=4x4")).is_whole());
    }
}
