//! Asking for a tour, and drawing its board.

use super::visitor::{Visitor, assert_says, fields};
use crate::model::geometry::Surface;
use crate::page::controls::{Entry, Field, Image, Widget};
use crate::page::fields::Medium;
use crate::page::screen::Input;

fn request(visitor: &Visitor) -> [&str; 3] {
    ["board", "from", "to"].map(|name| visitor.field(name))
}

#[test]
fn drawing_keeps_the_surface_and_a_surface_keeps_the_drawing() {
    let mut visitor = Visitor::at("board=moebius:5x6");
    visitor.press("Draw").tap("b2");
    assert_eq!(visitor.field("board"), "moebius:5x6-b2");
    let mut visitor = Visitor::at("board=6x6");
    visitor.press("Draw").tap("b2 e5").press("Torus");
    assert_eq!((visitor.board().rules().surface, visitor.board().size()), (Surface::Torus, 34));
    assert_eq!(visitor.press("Flat").board().size(), 34);
}

#[test]
fn another_size_keeps_the_holes_and_ends_that_still_fit() {
    let mut visitor = Visitor::at("board=8x8-c3&kind=open&from=a1&to=h7");
    assert_eq!(request(visitor.slide("Rows", 9)), ["9x8-c3", "a1", "h7"]);
    assert_eq!(request(visitor.slide("Columns", 6)), ["9x6-c3", "a1", ""]);
    assert!(visitor.notice().contains("no place for the end"));
}

#[test]
fn a_drag_that_comes_back_loses_nothing_and_is_one_undo() {
    let mut visitor = Visitor::at("board=8x8-g7&kind=open&from=h8");
    let entries = visitor.entries.len();
    for rows in [7.0, 4.0, 7.0, 9.0] {
        visitor.drag("Rows", Entry::Number(rows));
    }
    assert_eq!(request(visitor.send(Input::Rest)), ["9x8-g7", "h8", ""]);
    assert_eq!(visitor.entries.len(), entries + 1);
    assert_eq!(visitor.press("Undo").field("board"), "8x8-g7");
}

#[test]
fn an_end_can_be_chosen_from_the_surface() {
    let mut visitor = Visitor::at("board=torus:6x6&view=surface");
    visitor.press("Set ends").press("Start…");
    assert!(!visitor.page.stage.presentation().unwrap().timeline.is_solid());
    visitor.tap("c3");
    assert_eq!((visitor.field("from"), visitor.field("view")), ("c3", "surface"));
}

#[test]
fn asking_for_an_end_changes_nothing_until_it_is_chosen() {
    let mut visitor = Visitor::at("board=6x12");
    let before = visitor.picture();
    assert_eq!(visitor.press("Set ends").press("End…").picture(), before);
    assert_eq!(visitor.send(Input::Escape).picture(), before);
    visitor.press("End…").tap("c3");
    assert_eq!((visitor.field("kind"), visitor.field("to")), ("open", "c3"));
}

#[test]
fn undo_in_draw_keeps_the_fixed_ends_and_takes_back_an_end_by_itself() {
    let mut visitor = Visitor::at("board=5x5&kind=open&from=a1");
    let whole = ["#####"; 5].join("/");
    visitor.press("Draw").press("End…").tap("c3 e5");
    assert!(visitor.field("board").starts_with("####./"));
    assert_eq!(request(visitor.press("Undo")), [&whole, "a1", "c3"]);
    assert_eq!(request(visitor.send(Input::Undo)), [&whole, "a1", ""]);
    assert_eq!(
        request(visitor.send(Input::Redo).press("Clear").press("Undo")),
        [&whole, "a1", "c3"]
    );
}

#[test]
fn undo_takes_back_an_offer_a_shape_and_a_stroke_one_at_a_time() {
    let mut visitor = Visitor::at("board=8x8");
    let mut boards = vec![visitor.press("Draw").field("board").to_owned()];
    boards.push(visitor.tap("d5").field("board").into());
    let offer = visitor
        .controls()
        .into_iter()
        .rfind(|own| own.key.starts_with("offers"))
        .unwrap()
        .label
        .clone();
    boards.push(visitor.press(&offer).field("board").into());
    boards.push(visitor.press("Ring").field("board").into());
    visitor.press("Draw");
    for earlier in boards.iter().rev() {
        assert_eq!(visitor.press("Undo").field("board"), earlier);
    }
}

#[test]
fn after_draw_the_next_board_shows_its_merges() {
    let mut visitor = Visitor::at("board=8x8");
    assert!(
        visitor
            .press("Draw")
            .press("Set ends")
            .press("Start…")
            .reload()
            .press("Diamond")
            .caption()
            .contains("12 loops")
    );
    assert!(
        visitor.press("Draw").press("Draw").write("Board", "12x18").caption().contains("6 loops")
    );
}

#[test]
fn what_is_wrong_in_a_link_goes_with_the_next_board() {
    for wrong in
        ["layers=x&theme=blue&speed=0", "view=sideways", "step=last", "kind=ajar", "method=magic"]
    {
        let mut visitor = Visitor::at(&format!("board=8x8&{wrong}"));
        assert!(visitor.screen.error.is_some(), "{wrong}");
        let verdict = visitor.write("Board", "6x6").verdict();
        assert!(
            verdict.contains("a closed tour") || verdict.contains("verified"),
            "{wrong}: {verdict}"
        );
    }
}

#[test]
fn a_link_to_a_running_aim_opens_on_the_tour_that_it_has_reached() {
    let mut visitor = Visitor::new();
    visitor.jobs_at_a_time = 5;
    visitor.open(&fields("board=12x12&aim=fewest-turns"));
    assert!(visitor.offers("Stop"));
    let mut reader = Visitor::new();
    assert!(reader.open(&visitor.page.written(Medium::Link)).is_whole());
    assert_eq!(reader.numbering(), visitor.numbering());
    assert_eq!(visitor.press("Stop").numbering(), reader.numbering());
}

#[test]
fn messages_speak_as_the_page_does() {
    for (link, expected) in [
        ("view=backtrack&board=5x5&limit=0", "“Limit” must be a whole number from 1, not “0”."),
        (
            "board=1000000&from=0,0",
            "“0,0” is off the board, which has 1,000,000 rows and 1,000,000 columns.",
        ),
        (
            "view=check&text=a1 b3&from=0,0",
            "“0,0” is off the board, which has 1,000,000 rows and 1,000,000 columns.",
        ),
    ] {
        assert_eq!(Visitor::at(link).verdict(), expected);
    }
    let verdict = Visitor::at("board=8x8&kind=closed&to=a1").verdict();
    assert!(verdict.contains("“End”") && !verdict.contains("“to”"), "{verdict}");
}

#[test]
fn shapes_are_chosen_by_buttons_and_sliders() {
    let mut visitor = Visitor::at("board=12x18");
    visitor.press("More");
    for (shape, text) in [
        ("Diamond", "diamond:24"),
        ("Steps", "step:"),
        ("L shape", "L:"),
        ("7 shape", "7:"),
        ("Aztec", "aztec:"),
        ("Ring", "ring:15x21:3"),
    ] {
        assert!(visitor.press(shape).field("board").starts_with(text));
        assert_says(visitor.last_step().verdict(), &["Closed tour, verified"]);
    }
    assert_says(visitor.slide("Rim", 2).verdict(), &["No closed tour"]);
}

#[test]
fn the_search_gives_the_chessboard_merges_to_watch_and_other_tours() {
    let mut visitor = Visitor::at("board=8x8");
    assert_says(visitor.write("Method", "search").caption(), &["loops will become one tour"]);
    assert_ne!(visitor.picture(), visitor.press("Another").picture());
}

#[test]
fn an_undecided_search_can_be_kept_going() {
    let mut visitor = Visitor::at("board=aztec:40&effort=0.00001");
    assert_says(visitor.verdict(), &["Undecided"]);
    assert_says(visitor.press("Keep searching").verdict(), &["Has a closed tour"]);
}

#[test]
fn nothing_hopeless_is_offered() {
    const ALL: [&str; 4] = ["Count all tours", "Start map", "Another", "Method"];
    let mut visitor = Visitor::at("board=4x4");
    for (board, first_offered) in [("6x6", 0), ("12x18", 1), ("60x60", 2), ("1000000", 4)] {
        visitor.write("Board", board);
        let offered: Vec<_> = ALL.into_iter().filter(|label| visitor.offers(label)).collect();
        assert_eq!(offered, ALL[first_offered..], "{board}");
    }
    assert!(!visitor.press("Set ends").press("Start…").tap("c3").offers("End…"));
    assert!(visitor.offers("Free the start"));
}

#[test]
fn a_camel_is_told_of_its_colour_and_gives_the_board_back_to_the_knight() {
    let mut visitor = Visitor::at("board=8x8");
    assert_says(visitor.press("Camel").verdict(), &["No closed tour"]);
    visitor.press("A closed tour of the dark squares").reload();
    assert_says(visitor.last_step().verdict(), &["Closed tour, verified", "camel"]);
    assert!(visitor.address().get("plan").unwrap().starts_with('x'));
    assert_eq!(visitor.press("Knight").field("board"), "8x8");
}

#[test]
fn a_drawing_in_other_marks_says_how_it_was_read_and_can_be_swapped() {
    let mut visitor = Visitor::at("board=####/####/####&tool=paint&view=tour");
    visitor.write("Drawing", "..*\n...").press("Use this drawing");
    assert_says(visitor.panel(), &["“.” as a square and “*” as a hole: 5 squares."]);
    assert_says(
        visitor.press("Swap squares and holes").panel(),
        &["“*” as a square and “.” as a hole: 1 square."],
    );
}

#[test]
fn the_graphs_layer_leads_to_the_circle() {
    let mut visitor = Visitor::at("board=8x8");
    visitor.press("Every move").press("Untangle the tour into a circle");
    assert_says(visitor.last_step().caption(), &["104 unused moves are chords"]);
}

#[test]
fn where_there_is_no_tour_the_longest_route_is_offered() {
    let mut visitor = Visitor::at("board=7x7");
    assert_says(
        visitor.press("The longest loop").verdict(),
        &["Longest loop, verified", "48 of 49"],
    );
    assert_says(visitor.caption(), &["leaves out 1 square", "No loop is longer"]);
    assert_says(visitor.press("Bound").last_step().caption(), &["no loop has more than 48"]);
    assert_says(visitor.press("Kind/Open").press("Finished").verdict(), &["Open tour, verified"]);
    assert!(!Visitor::at("board=2x8").offers("The longest loop"));
    assert_says(Visitor::at("board=7x7&view=play&longest=").caption(), &["takes no “longest”"]);
}

#[test]
fn an_aim_plays_its_steps_once_and_says_when_a_longer_search_gained_nothing() {
    let plays = |visitor: &Visitor| visitor.screen.playing.as_ref().unwrap().plays_at_once;
    let mut visitor = Visitor::at("board=6x8&effort=0.05");
    assert!(plays(visitor.write("Aim for", "fewest-turns")));
    assert!(!plays(visitor.reload()));
    let measure = |visitor: &Visitor| visitor.screen.plot.as_ref().unwrap().values.last().copied();
    let before = measure(&visitor);
    let is_no_better = measure(visitor.press("Keep going")) == before;
    assert_eq!(visitor.remark().contains("nothing better"), is_no_better);
    assert_says(visitor.press("Keep going").remark(), &["nothing better"]);
}

/// A bar of ink, as long as the word, stands for what the browser would draw.
fn type_word<'a>(visitor: &'a mut Visitor, word: &str) -> &'a mut Visitor {
    let width = 4 * word.len();
    let bytes = [[0, 0, 0, 255], [0; 4]].map(|pixel| pixel.repeat(4 * width)).concat();
    let image = Image { name: word.into(), width, bytes };
    // The tile Word has the same key without the prime.
    let key = "panel/Board/Word′".into();
    visitor.send(Input::Use { key, entry: Some(Entry::Image(image)) }).send(Input::Rest)
}

fn field_named<'a>(visitor: &'a Visitor, label: &str) -> &'a Field {
    let mut named = visitor.controls().into_iter().filter(|own| own.label == label);
    named
        .find_map(|own| if let Widget::Field(field) = &own.widget { Some(field) } else { None })
        .unwrap()
}

#[test]
fn back_brings_a_word_with_its_drawing() {
    let mut visitor = Visitor::at("tool=word");
    type_word(type_word(&mut visitor, "Al"), "Ada");
    visitor.press("Rectangle").back();
    assert_eq!(&*field_named(&visitor, "Word").text, "Ada");
    assert_eq!(&*field_named(visitor.back(), "Word").text, "Al");
    assert_eq!(visitor.slide("Size", 10).board().rows(), 10);
}

#[test]
fn the_board_field_names_a_word_and_still_takes_a_board() {
    let mut visitor = Visitor::at("tool=word");
    let field = field_named(type_word(&mut visitor, "Ada"), "Board");
    assert_eq!((&*field.text, &*field.placeholder), ("", "“Ada”, 20×60"));
    assert_eq!(&*field_named(visitor.write("Board", "8x"), "Board").text, "8x");
    assert_eq!(&*field_named(visitor.write("Board", "8x8"), "Board").text, "8x8");
}

#[test]
fn the_board_stays_through_a_typing_mistake_but_a_wrong_link_shows_none() {
    let mut visitor = Visitor::at("board=6x7");
    assert_eq!(visitor.write("Board", "6x").board().to_string(), "6x7");
    assert!(visitor.screen.error.is_some());
    assert!(Visitor::at("board=6x").write("Board", "7x").page.stage.bare_board().is_none());
}

#[test]
fn a_tour_with_no_crossing_is_optimal_in_the_same_words_by_its_link() {
    let visitor = Visitor::at("board=4x4&leaper=wazir&aim=fewest-crossings&view=tour");
    assert_says(visitor.caption(), &["0 crossings is optimal."]);
    let link = visitor.page.written(Medium::Link);
    assert_eq!(Visitor::new().open(&link).caption(), visitor.caption());
}

#[test]
fn a_symmetry_that_no_open_tour_has_is_offered_with_a_closed_one() {
    let mut visitor = Visitor::at("board=6x6&kind=open&symmetry=quarter-turn&view=tour");
    assert_says(visitor.press("A closed tour with this symmetry").verdict(), &["losed tour"]);
    assert_eq!(visitor.field("symmetry"), "quarter-turn");
}

#[test]
fn the_longest_loop_is_not_called_a_tour() {
    let mut visitor = Visitor::at("board=4x8");
    assert_says(visitor.press("The longest loop").caption(), &["A loop through 30 squares"]);
}
