//! Checking a text, and a class's files.

use super::visitor::{Visitor, assert_says, file};
use crate::page::controls::{Control, Entry, Widget};
use crate::page::fields::Fields;
use crate::page::screen::{Effect, Input};

const RIGHT: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const WRONG: &str = "1 4 7 10\n12 8 2 5\n3 6 11 9";
const WITH_A_BLANK: &str = "1 4 7\n6 . 2\n3 8 5";

/// The grid of a closed tour of 6×6, with some of its numbers left blank.
fn grid_with(is_given: impl Fn(u64) -> bool) -> String {
    let tour = crate::testing::tour(&crate::testing::closed("6x6"));
    let cell = |square| {
        tour.number(square).filter(|&own| is_given(own)).map_or(".".into(), |own| own.to_string())
    };
    let cells: Vec<_> = tour.board().squares().map(cell).collect();
    cells.chunks(6).map(|row| row.join(" ") + "\n").collect()
}

fn class() -> Visitor {
    let mut visitor = Visitor::at("board=8x8");
    visitor.send(Input::Drop {
        files: vec![file("ada", RIGHT), file("bob", WRONG), file("cy", WITH_A_BLANK)],
    });
    visitor
}

/// Each row's name and verdict.
fn rows(visitor: &Visitor) -> Vec<String> {
    let rows =
        visitor.controls().into_iter().filter(|own| matches!(own.widget, Widget::Row { .. }));
    rows.map(|row| format!("{},{}", row.label, row.children[0].label)).collect()
}

#[test]
fn clearing_the_list_can_be_undone() {
    let mut visitor = class();
    let listed = rows(&visitor);
    assert_eq!(listed.len(), 3);
    assert!(rows(visitor.press("Clear the list")).is_empty());
    assert_eq!(rows(visitor.press("Undo")), listed);
    assert_eq!(rows(visitor.reload()), listed);
}

#[test]
fn one_file_can_be_removed_or_replaced() {
    let mut visitor = class();
    visitor.press("bob").enter("Replace it…", Entry::Files(vec![file("bob again", RIGHT)]));
    assert_eq!(rows(&visitor)[..2], ["ada,Open tour", "bob again,Open tour"]);
    assert_eq!(rows(visitor.press("ada").press("Remove this file")).len(), 2);
    assert!(visitor.panel().contains("Results: 1 of 2 right"), "{}", visitor.panel());
    assert_eq!(rows(visitor.press("Undo"))[0], "ada,Open tour");
}

#[test]
fn the_csv_has_the_verdicts_of_the_table() {
    let mut visitor = class();
    visitor.enter("It must be closed", Entry::Truth(true)).press("Save CSV");
    let saved = visitor
        .effects
        .iter()
        .find_map(|own| if let Effect::Download { text, .. } = own { Some(text) } else { None });
    let lines: Vec<_> = saved.unwrap().lines().skip(1).collect();
    assert_eq!(lines.len(), 3);
    for (row, line) in rows(&visitor).iter().zip(lines) {
        let (name, verdict) = row.split_once(',').unwrap();
        assert!(line.contains(name) && line.contains(verdict), "{row} against {line}");
    }
}

#[test]
fn a_file_keeps_the_reading_that_is_chosen_for_it() {
    let mut visitor = class();
    visitor.press("cy").press("They are holes").press("ada");
    assert_eq!(rows(&visitor)[2], "cy,Closed tour");
    assert!(!visitor.press("cy").offers("They are holes"));
}

#[test]
fn too_many_files_are_refused_and_the_list_stays() {
    let mut visitor = class();
    visitor.enter(
        "Open text files",
        Entry::Files((0..500).map(|number| file(&number.to_string(), RIGHT)).collect()),
    );
    assert!(visitor.notice().contains("up to 500 files"));
    assert_eq!(rows(&visitor).len(), 3);
}

#[test]
fn several_files_are_marked_at_once_and_held_to_a_board() {
    let mut visitor = Visitor::at("view=check");
    let texts = [
        ("ann", RIGHT),
        ("bob", &RIGHT.replace("11", "1")),
        ("cat", "No solution found"),
        ("dan", &RIGHT.replace("12", ".")),
    ];
    visitor
        .enter("Open text files", Entry::Files(texts.map(|(name, text)| file(name, text)).into()));
    assert_says(visitor.panel(), &["dan", "only if its blanks are holes"]);
    assert_says(visitor.press("dan").press("They are holes").panel(), &["Results: 2 of 4 right"]);
    assert_says(
        visitor.write("Board", "3x4").panel(),
        &["Results: 1 of 4 right", "cat", "No knight's tour was found", "dan Incomplete"],
    );
    assert_says(visitor.press("bob").caption(), &["One change mends it"]);
}

#[test]
fn blanks_are_asked_about_with_both_readings_a_press_away() {
    let mut visitor = Visitor::at("view=check");
    assert_says(
        visitor.write("The tour", &grid_with(|number| number <= 20)).verdict(),
        &["Holes, or unvisited?"],
    );
    assert!(visitor.press("They are holes").verdict().starts_with("Open tour"));
    assert_says(visitor.press("Unvisited").verdict(), &["Incomplete"]);
    assert_says(visitor.write("Board", "6x6").verdict(), &["Incomplete"]);
    assert_eq!(visitor.remark(), "It can be finished.");
    assert_says(visitor.press("Finish it").caption(), &["20 of 36 squares visited"]);
}

#[test]
fn a_path_that_cannot_be_finished_shows_why_and_where_it_still_could() {
    let mut visitor = Visitor::at("view=check&board=6x6&text=d4 b3 c1 d3 b4 c2 e3 f5");
    assert_says(visitor.remark(), &["cannot be finished", "could was b3, number 2"]);
    assert_says(visitor.press("Show why not").last_step().caption(), &["So there is"]);
    assert!(visitor.offers("Back to the report"));
}

#[test]
fn where_a_path_went_wrong_is_told_in_its_own_numbers_and_coordinates() {
    let squares = ["2,3", "3,1", "5,2", "3,3", "2,1", "4,2", "3,4", "1,5"];
    let text: String =
        (0..).zip(squares).map(|(step, square)| format!("Step {step}: ({square})\n")).collect();
    assert_says(
        Visitor::at("view=check&board=6x6").write("The tour", &text).remark(),
        &["could was (3,3), number 3."],
    );
}

#[test]
fn an_unfinished_path_or_a_puzzle_is_finished_as_the_requirements_ask() {
    assert_eq!(
        Visitor::at("view=check&kind=closed&board=5x5&text=a1 b3 c5").remark(),
        "This board has no closed tour."
    );
    let mut visitor = Visitor::at("view=check&kind=closed&board=6x6&text=a1 b3 c5");
    assert_eq!(visitor.remark(), "It can be finished.");
    assert_says(visitor.press("Finish it").caption(), &["c5", "3 of 36 squares visited"]);
    visitor.write("The tour", &grid_with(|number| number % 9 == 1)).press("Solve it");
    assert_says(visitor.caption(), &["closed tour"]);
}

#[test]
fn a_grid_with_gaps_is_solved_or_played_and_its_text_is_kept() {
    let text = "1 . . .\n. . . 5\n. . . 12";
    let mut visitor = Visitor::new();
    assert_says(
        visitor.open(&Fields::of([("view", "check"), ("text", text)])).verdict(),
        &["A puzzle?"],
    );
    assert_says(visitor.press("Solve it").caption(), &["open tour of 12 squares, from a3 to d1"]);
    assert_says(
        visitor.press("Back to the report").press("Play it as a puzzle").caption(),
        &["Number the squares 1 to 12"],
    );
    assert_eq!(visitor.go_to_tab("check").field("text"), text);
}

#[test]
fn an_empty_box_is_an_invitation_and_no_error() {
    let visitor = Visitor::at("view=check");
    assert!(visitor.screen.error.is_none());
    assert_says(visitor.caption(), &["Paste a tour"]);
}

#[test]
fn a_file_with_no_tour_is_marked_as_the_one_on_show() {
    let mut visitor = Visitor::at("view=check");
    let files = vec![file("ada", "a1 b3 c5 e4 d2 b1 a3"), file("bob", "nothing")];
    visitor.send(Input::Drop { files }).press("bob");
    let is_chosen = |own: &&Control| matches!(own.widget, Widget::Row { is_chosen: true });
    assert_eq!(visitor.controls().into_iter().find(is_chosen).unwrap().label, "bob");
}
