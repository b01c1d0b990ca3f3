//! Making a talk, keeping it, and going by landmarks.

use super::visitor::{Visitor, assert_says, fields};
use crate::draw::landmarks::landmarks;
use crate::page::controls::{Entry, Widget};
use crate::page::screen::{Effect, Input};
use crate::page::talk::Talk;

fn saved(visitor: &mut Visitor) -> Talk {
    let file = |effect: &Effect| match effect {
        Effect::Download { text, .. } => Some(Talk::read(text).unwrap()),
        _ => None,
    };
    visitor.press("Save the talk").effects.iter().find_map(file).unwrap()
}

fn titles(visitor: &mut Visitor) -> String {
    saved(visitor).slides.into_iter().map(|slide| slide.title).collect()
}

fn three_slides() -> Visitor {
    let mut visitor = Visitor::at("board=12x18&step=2&marks=e4");
    visitor.send(Input::AddToTalk).write("Title of the slide", "A");
    visitor.press("Add words").write("Title of the slide", "B").write("Words of the slide", "<b>");
    visitor.open(&fields("board=5x5&view=backtrack"));
    visitor.press("Add this view").write("Title of the slide", "C");
    visitor
}

#[test]
fn a_slide_keeps_its_view_its_steps_and_its_notes() {
    let slides = saved(&mut three_slides()).slides;
    let [merges, search] = [0, 2].map(|index| slides[index].view.clone().unwrap());
    assert_eq!(
        ["step", "range", "marks"].map(|name| merges.get(name).unwrap()),
        ["2", "2-5", "e4"]
    );
    assert_eq!([merges.get("pace"), search.get("pace")], [None, Some("landmarks")]);
    assert_eq!(slides[1].words, "<b>");
}

#[test]
fn slides_are_moved_copied_and_removed_and_each_change_is_undone() {
    let mut visitor = three_slides();
    let changes = [
        ("Move the slide up", "ACB"),
        ("Copy the slide", "ACCB"),
        ("Remove the slide", "ACB"),
        ("Move the slide down", "ABC"),
    ];
    for (control, expected) in changes {
        let before = titles(&mut visitor);
        if control.ends_with("down") {
            visitor.press("2. C");
        }
        assert_eq!(titles(visitor.press(control)), expected);
        assert_eq!(titles(visitor.press("Undo in the talk")), before);
        assert_eq!(titles(visitor.press("Redo in the talk")), expected);
    }
    assert_eq!(titles(visitor.press("An empty talk").press("Undo in the talk")), "ABC");
}

#[test]
fn a_slide_opens_in_the_explorer_and_takes_the_changes_made_there() {
    let mut visitor = three_slides();
    visitor.press("1. A").write("Steps of the slide", "2-3");
    assert_eq!((visitor.field("board"), visitor.step()), ("12x18", 2));
    visitor.set("step=1").press("Crosses").press("Use this view");
    let view = saved(&mut visitor).slides[0].view.clone().unwrap();
    assert_eq!(view.get("range"), Some("1-3"));
    assert_says(view.get("layers").unwrap(), &["crosses"]);
    assert_says(visitor.write("Steps of the slide", "3-1").notice(), &["range"]);
}

#[test]
fn a_file_that_is_not_a_whole_talk_is_refused_and_loses_nothing() {
    let mut visitor = three_slides();
    let whole = saved(&mut visitor).write();
    let many = format!(
        r#"{{"format": "knightweave-talk", "version": 1, "slides": [{}{{}}]}}"#,
        "{},".repeat(200)
    );
    for (text, cause) in [
        (whole[..whole.len() / 2].to_owned(), "cut short"),
        (whole.replace(r#""version": 1"#, r#""version": 2"#), "version 2"),
        (many, "200 slides"),
    ] {
        assert_says(visitor.send(Input::OpenTalk { text }).notice(), &[cause]);
        assert_eq!(titles(&mut visitor), "ABC");
    }
}

#[test]
fn a_talk_that_is_replaced_can_be_opened_again_on_the_next_visit() {
    let mut visitor = three_slides();
    let kept = |effect: &Effect| match effect {
        Effect::KeepTalk { shelf, text } => {
            Some(Input::KeptTalk { shelf: *shelf, text: text.clone() })
        }
        _ => None,
    };
    let shelves: Vec<_> =
        visitor.press("Talk/Backtracking").effects.iter().filter_map(kept).collect();
    let mut next_visit = Visitor::at("board=6x6");
    shelves.into_iter().rev().for_each(|shelf| _ = next_visit.send(shelf));
    next_visit.send(Input::ShowTalk).press("Talk/Divide and conquer");
    assert!(!next_visit.panel().contains("Backtracking ("), "an unchanged sample is no one's work");
    assert_eq!(titles(next_visit.press("A (3 slides)")), "ABC");
}

#[test]
fn every_slide_of_the_two_talks_opens() {
    for name in ["Divide and conquer", "Backtracking"] {
        let talk =
            saved(Visitor::at("board=6x6").send(Input::ShowTalk).press(&format!("Talk/{name}")));
        assert!(talk.slides.len() > 12);
        for (title, view) in talk.slides.into_iter().filter_map(|own| Some((own.title, own.view?)))
        {
            let mut figure = Visitor::figure(view);
            assert!(figure.wait().is_whole(), "{title}: {}", figure.caption());
        }
    }
}

#[test]
fn a_clicker_takes_a_long_search_by_its_dead_ends_and_its_depths() {
    let visitor = Visitor::at("board=5x5&view=backtrack");
    let timeline = &*visitor.page.stage.presentation().unwrap().timeline;
    let steps = landmarks(timeline, 0..=17_654);
    assert!(steps.len() < 20 && steps.is_sorted(), "{steps:?}");
    assert_eq!((&steps[..6], steps.last()), (&[0, 1, 2, 3, 4, 5][..], Some(&17_654)));
    assert_says(timeline.moment(steps[6]).caption.text().to_lowercase(), &["dead end"]);
    assert_eq!(landmarks(timeline, 7..=12), [7, 8, 9, 10, 11, 12]);
}

#[test]
fn presenting_goes_by_landmarks_and_keeps_the_layers_in_reach() {
    let mut visitor = Visitor::at("board=5x5&view=backtrack");
    let goes_by_landmarks =
        |visitor: &Visitor| visitor.screen.playing.as_ref().unwrap().goes_by_landmarks;
    assert!(!goes_by_landmarks(&visitor));
    assert!(goes_by_landmarks(visitor.send(Input::Present { is_on: true })));
    assert!(!goes_by_landmarks(visitor.enter("Skip routine steps", Entry::Truth(false))));
    assert!(visitor.screen.explorer.unwrap().presenting.iter().any(|own| own.label == "Heat map"));
}

#[test]
fn every_action_has_a_key_of_its_own() {
    for link in [
        "board=5x5&view=backtrack",
        "board=5x5&view=play",
        "board=6x6&view=puzzle",
        "board=6x12&view=edit",
    ] {
        let actions = Visitor::at(link).screen.actions.unwrap();
        let mut keys: Vec<_> = actions
            .iter()
            .map(|own| match &own.widget {
                Widget::Button(button) => button.shortcut.unwrap(),
                _ => panic!("an action is a button"),
            })
            .collect();
        keys.sort_unstable();
        keys.dedup();
        assert_eq!(keys.len(), actions.len(), "{link}");
    }
}
