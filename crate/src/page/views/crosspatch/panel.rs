//! The toolbar and the side panel of the crosspatch lab.

use super::{Crosspatch, Did, Found, Mode};
use crate::page::controls::{
    Arrangement, Control, Icon, button, chip, controls, facts, hint, layout, named_layout, quiet,
    switch,
};
use crate::page::event::{Event, Refit};
use crate::page::panels::{appearance, verdict};
use crate::page::view::{Context, Panel};
use crate::page::views::edit::Edit;
use crate::words::grouped;
use num_bigint::BigUint;

const BOARDS: [&str; 6] = ["4x4", "3x12", "8x8", "8x12", "12x12", "40x60"];
const EXCEPTIONS: [(&str, &str, Option<&str>); 3] = [
    ("3×3 ring", "ring:3x3:1", None),
    ("Cylinder", "cylinder:4x6", Some("odd")),
    ("Torus", "torus:6x6", Some("odd")),
];
/// The three things to do here, each with the ways to do it. The first way is where it opens.
const TOPICS: [(&str, &[(&str, Mode)]); 3] = [
    ("Why no tour", &[("", Mode::Proof)]),
    (
        "Patterns",
        &[("All", Mode::Gallery), ("One of a kind", Mode::Classes), ("Draw one", Mode::Draw)],
    ),
    ("Nearest tour", &[("Merge this pattern", Mode::Merge), ("Search", Mode::Most)]),
];

impl Crosspatch {
    pub(super) fn whole_panel(&self, found: Option<&Found>, context: &Context) -> Panel {
        // Only the pattern itself, at step 0, has a look.
        let has_looks = matches!(found, Some(Found::Argument(..)));
        let finish = if context.step > 0 { Event::Step(0) } else { Event::Nothing };
        let mode = if self.mode == Mode::Sheet { Mode::Classes } else { self.mode };
        let has_mode = |topic: &&(&str, &[(&str, Mode)])| topic.1.iter().any(|way| way.1 == mode);
        let &(topic, ways) = TOPICS.iter().find(has_mode).expect("each mode is under a topic");
        let topics = TOPICS.map(|(label, ways)| (label, ways[0].1));
        let mut groups = controls![
            (ways.len() > 1).then(|| context.group(topic, self.ways(topic, ways, mode))),
            self.board_group(context),
            self.exceptions_group(context),
        ];
        groups.extend(found.map(|found| fact_groups(found, context)).unwrap_or_default());
        groups.extend(
            Edit::button(Did::Edit, context)
                .map(|edit| named_layout("Editing", Arrangement::Offer, [edit])),
        );
        groups.push(appearance::style_group(has_looks.then_some(finish), false, context));
        Panel {
            verdict: found.map(|found| headline(found, context)).unwrap_or_default(),
            views: Some(switch("View", &topics, Some(ways[0].1), Did::ChooseMode)),
            groups,
            is_for_making: self.mode == Mode::Draw,
            is_finished: has_looks && context.step == 0,
            ..Panel::default()
        }
    }

    fn ways(&self, topic: &str, ways: &[(&str, Mode)], mode: Mode) -> Vec<Control> {
        let about = match mode {
            Mode::Classes => "Patterns that differ only by a turn or a reflection are shown once.",
            Mode::Draw => "Each red edge stands for the cross that lies over it.",
            Mode::Merge => {
                "Merging the pattern’s loops makes a tour, but breaks some of its crosses."
            }
            Mode::Most => {
                "No tour of a rectangle is all crosses, and this search asks how near one can come. On 8×8 it finds 30 crosses, which hold 60 of the 64 moves."
            }
            _ => "In each of these, every move is in a cross.",
        };
        vec![switch(topic, ways, Some(mode), Did::ChooseMode), hint(about)]
    }

    fn is_on(&self, board: &str) -> bool {
        board.parse().as_ref() == Ok(&self.request.board)
    }

    fn board_group(&self, context: &Context) -> Control {
        let tile = |board: &str| {
            chip(
                board.replace('x', "×"),
                self.is_on(board),
                Event::Board(board.into(), Refit::Afresh),
            )
        };
        let children = controls![
            layout(Arrangement::ThreeTiles, BOARDS.map(tile)),
            quiet(button("A random pattern", Did::Another).icon(Icon::Shuffle)),
            (self.mode == Mode::Proof).then(|| hint("The proof is Nikolai Beluhov’s, from “On crosspatch knight’s tours” (2013). He calls a pattern of nothing but crosses a crosspatch pseudotour.")),
        ];
        context.group("Board", children)
    }

    fn exceptions_group(&self, context: &Context) -> Control {
        let tile = |(label, board, pattern)| {
            button(label, Did::OpenException { board, pattern }).on(self.is_on(board))
        };
        let children = vec![
            layout(Arrangement::ThreeTiles, EXCEPTIONS.map(tile)),
            hint(
                "A hole lets one loop use crosses alone. On a board that wraps round, Lemma 1 fails.",
            ),
        ];
        let is_one = EXCEPTIONS.iter().any(|own| self.is_on(own.1));
        context.group_that(is_one, "The exceptions", "", children)
    }
}

fn headline(found: &Found, context: &Context) -> Vec<Control> {
    if let Found::Tour(sought, _) = found {
        return sought.verdict(context, Did::Effort);
    }
    let has_none = found.surveyed().is_some_and(|own| own.patterns.count() == Some(BigUint::ZERO));
    let words =
        match found.pattern().filter(|own| own.0.is_pseudotour()).map(|own| own.0.loops.len()) {
            Some(1) => Some("A crosspatch tour".into()),
            Some(loops) => Some(format!("All crosses, in {} loops", grouped(loops))),
            None => has_none.then(|| "No crosspatch pseudotour".into()),
        };
    controls![words.map(verdict::plain)]
}

fn fact_groups(found: &Found, context: &Context) -> Vec<Control> {
    let Some(surveyed) = found.surveyed() else { return Vec::new() };
    let known = |count: Option<BigUint>| count.map_or("not known".into(), grouped);
    let of_pattern = found.pattern().filter(|own| own.0.is_pseudotour()).map(|pattern| {
        let symmetry = context.answers.worked_out(pattern.code(), |_| pattern.symmetry());
        facts([
            ("Crosses", grouped(pattern.0.red.edges.len())),
            ("Red cycles", grouped(pattern.0.red.cycles.len())),
            ("Loops", grouped(pattern.0.loops.len())),
            ("Symmetry", (*symmetry).into()),
        ])
    });
    let of_board = facts([
        ("Pseudotours", known(surveyed.patterns.count())),
        ("Up to symmetry", known(surveyed.classes.clone())),
    ]);
    controls![
        of_pattern.map(|own| context.group("This pattern", vec![own])),
        context.group("This board", vec![of_board])
    ]
}
