use super::{Note, Placed, Target};
use crate::api::{self, Answer, FigureOptions};
use crate::draw::{self, Area, Beat, Camera, Extra, Form, Role, Shot, text};
use crate::find::search::Random;
use crate::model::board::Board;
use crate::model::geometry::{Rect, at};
use crate::testing::seeded;
use crate::timelines::Notice;
use proptest::prelude::*;

fn svg(options: FigureOptions) -> crate::error::Result<String> {
    let request = api::Request::closed(&"12x18".parse()?);
    let Answer::Found(tour) = api::solve(&request)? else { panic!("no tour") };
    tour.figure(&options)
}

/// All that stands between the tags.
fn words(svg: &str) -> String {
    svg.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_place_is_a_square_a_move_or_a_rectangle() {
    let board: Board = "8x8".parse().unwrap();
    let list = r#"[{"at": "a8"}, {"at": [1, 2]}, {"at": "d5:b7"}, {"at": "a1-b3"}, {"at": "a1", "to": "h8"}]"#;
    let target = |note: &Note| note.placed(&board, "notes").unwrap().target.unwrap();
    let targets: Vec<_> = Note::read_list(list).unwrap().iter().map(target).collect();
    assert_eq!(targets[..2], [at(0, 0), at(0, 1)].map(Target::Square));
    assert_eq!(targets[2], Target::Rectangle(Rect::new(at(1, 1), 3, 3)));
    assert!(matches!(targets[3..], [Target::Move(_), Target::Arrow(_)]));
}

#[test]
fn a_wrong_list_is_refused_with_its_cause() {
    let many = format!("[{}{{}}]", "{},".repeat(200));
    let long = format!(r#"[{{"at": "a1", "text": "{}"}}]"#, "é".repeat(121));
    for (list, code, cause) in [
        ("e4", "bad-option", "must be a list"),
        (r#"[{"label": "x"}]"#, "bad-option", "label"),
        (r#"[{"step": -1}]"#, "bad-option", "-1"),
        (r#"[{"beat": "snip"}]"#, "bad-option", "snip"),
        (r#"[{"to": "a1"}]"#, "bad-option", "needs “at”"),
        (r#"[{"at": "z9"}]"#, "bad-square", "z9"),
        (&many, "too-large", "200"),
        (&long, "too-large", "120"),
    ] {
        let drawn = Note::read_list(list).and_then(|notes| svg(FigureOptions::svg().notes(notes)));
        let error = drawn.unwrap_err();
        assert_eq!((error.code(), error.field()), (code, Some("notes")), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_caption_is_that_of_the_note_that_names_the_moment_most_closely() {
    let notes = [
        Note::caption("Schnitt").step(2).beat(Beat::Cut),
        Note::caption("Zwei").step(2),
        Note::caption("Immer"),
        Note::at("e4").text("Hier").step(3),
    ];
    let at_step = |step| FigureOptions::svg().step(step).notes(notes.clone());
    for (options, expected) in [
        (at_step(1), "Immer"),
        (at_step(2), "Zwei"),
        (at_step(2).beat(Beat::Join), "Zwei"),
        (at_step(2).beat(Beat::Cut), "Schnitt"),
        (at_step(3), "Immer Hier"),
    ] {
        let words = words(&svg(options).unwrap());
        let shown =
            ["Schnitt", "Zwei", "Immer", "Hier"].into_iter().filter(|own| words.contains(own));
        assert_eq!(shown.collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn a_figure_with_its_own_caption_has_no_english() {
    let layers = [Extra::Diagram, Extra::Crosses, Extra::Coordinates];
    let options = FigureOptions::svg().step(2).layers(layers);
    let has_word = |svg: String| {
        words(&svg).split(|own: char| !own.is_ascii_alphabetic()).any(|word| word.len() > 2)
    };
    assert!(has_word(svg(options.clone().caption(false)).unwrap()));
    assert!(!has_word(svg(options.notes([Note::caption("สองวงกลายเป็นวงเดียว")])).unwrap()));
}

#[test]
fn lines_are_broken_by_their_width_and_keep_their_direction() {
    assert_eq!(text::lines("马走日字的路线", 6), ["马走日", "字的路", "线"]);
    assert_eq!(text::lines("ที่นี่ที่นี่", 3), ["ที่นี่ที่", "นี่"]);
    assert_eq!(text::lines("من e4.", 3), ["\u{2067}من\u{2069}", "\u{2067}e4.\u{2069}"]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn labels_stay_in_view_and_clear_of_each_other(seed: u64) {
        let (mut random, board) = (Random::new(seed), "8x8".parse::<Board>().unwrap());
        let notes: Vec<_> = (0..12).map(|_| Placed {
            target: Some(Target::Square(at(random.below(3) as i32, random.below(3) as i32))),
            text: "word ".repeat(1 + random.below(3)),
            step: None,
            beat: None,
        }).collect();
        let camera = Camera { x: 0.0, y: 0.0, scale: 60.0, width: 480.0, height: 480.0 };
        let shot = Shot { notes: &notes, ..Shot::still(0, camera) };
        let scene = draw::draw(&board, &Notice(String::new()), &shot);
        let papers = scene.layers.iter().filter(|own| (own.role, own.form) == (Role::Note, Form::Area));
        let papers: Vec<_> = papers.map(|layer| {
            let corner = |pick: fn(f32, f32) -> f32| {
                [0, 1].map(|axis| layer.lines().flatten().map(|point| point[axis]).reduce(pick).unwrap())
            };
            let ([left, top], [right, bottom]) = (corner(f32::min), corner(f32::max));
            Area { left, top, width: right - left, height: bottom - top }
        }).collect();
        prop_assert_eq!(papers.len(), 12);
        for (index, paper) in papers.iter().enumerate() {
            prop_assert!(paper.left >= 0.0 && paper.top >= 0.0);
            prop_assert!(paper.left + paper.width <= 480.0 && paper.top + paper.height <= 480.0);
            prop_assert!(papers[..index].iter().all(|&other| paper.overlap(other) == 0.0));
        }
    }
}
