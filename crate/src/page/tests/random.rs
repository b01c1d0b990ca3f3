//! Long runs of random events, drawn from the controls that are on offer, in every view.
//!
//! `SEEDS=100..200 cargo test page::tests::random` plays other runs, or more of them.

use super::visitor::{Visitor, fields, file};
use crate::find::search::Random;
use crate::model::board::Shape;
use crate::model::geometry::Surface;
use crate::page::controls::{Control, Entry, Field, Image, Purpose, Tone, Voice, Widget, Words};
use crate::page::fields::{Change, Fields, Medium};
use crate::page::screen::{Effect, Input};
use crate::page::snapshot::Snapshot;
use crate::page::stage::notes_in;
use crate::page::view::Tool;
use crate::page::views::VIEWS;
use std::collections::{BTreeMap, BTreeSet};

const USUAL_SEEDS: &str = "0..2";
const EVENTS_IN_A_RUN: usize = 150;
/// A longer job never ends, so that events also meet a page that is still waiting.
const PATIENCE: u64 = 6_000_000;

const BOARDS: [&str; 16] = [
    "5x5",
    "6x6",
    "4x4",
    "3x4",
    "8x8",
    "6x12",
    "7x7-d4",
    "8x8-c3:d4",
    "1x1",
    "ring:9x9:3",
    "torus:5x5",
    "moebius:4x6",
    "###./####/####/.###",
    "8x",
    "",
    "../..",
];
const TEXTS: [&str; 8] = [
    "1 4 7 10\n12 9 2 5\n3 6 11 8",
    "1 4 7 10\n12 9 2 5\n3 6 1 8",
    "Ada\n1 4 7 10\n12 9 2 5\n3 6 11 8\n\nBob\n1 4 7 10\n12 8 2 5\n3 6 11 9",
    "1 . . 10\n12 . . 5\n. . 11 .",
    "a1 b3 c5 e4 d2 b1 a3",
    "1 4 7\n6 . 2\n3 8 5",
    "nothing",
    "",
];
const WORDS: [&str; 6] = ["a1", "c3", "z", "", "20", "##\n##"];
/// Each view's tab opens on only one of its states.
const MORE_STARTS: [&str; 12] = [
    "board=5x6&tool=picture",
    "board=5x5&longest=&view=bound",
    "board=5x6&view=count&mode=total",
    "view=replay&text=+a3\n+b1\n+c3\n+d1\n+b2\n-b2\n-d1\n+a2\n+c1\n+d3\n+b2\n+d1\n-d1\n-b2\n-d3\n+b3\n+b2",
    "board=6x12&view=edit&mode=pieces",
    "board=5x5&view=edit",
    "board=7x7-d4&kind=open&from=a1&moves=a1-b3&numbers=1:a1",
    "board=5x6&view=board",
    "board=6x6&view=play&path=d4 b3 c1 d3 b4 c2 e3 f5",
    "board=5x5&view=backtrack&mode=starts",
    "board=5x8&view=atlas&mode=crosspatch",
    "board=4x8&view=crosspatch&mode=draw",
];
/// The ends of the keys of the controls that are there to remove something, or to put another in its place.
const REMOVERS: [&str; 28] = [
    "toolbar/Board",
    "/Undo",
    "/Redo",
    "/Rectangle",
    "/Ring",
    "/Diamond",
    "/Steps",
    "/L shape",
    "/7 shape",
    "/Aztec",
    "/Flat",
    "/Fill",
    "/Clear",
    "/Use this drawing",
    "/Swap squares and holes",
    "/Free the start",
    "/Free the end",
    "/Remove them",
    "/Remove all notes",
    "/Unpin",
    "/Start again",
    "/Undo to there",
    "/Another",
    "/The tour",
    "/It must start on",
    "/It must end on",
    "/The usual order",
    "/Remove this file",
];

fn impatient(mut visitor: Visitor) -> Visitor {
    (visitor.patience, visitor.jobs_at_a_time) = (PATIENCE, 12);
    visitor
}

fn entry_for(control: &Control, random: &mut Random) -> Option<Entry> {
    let mut text = |texts: &[&str]| Entry::Text(texts[random.below(texts.len())].into());
    Some(match &control.widget {
        Widget::Group { is_open: is_on, .. } | Widget::Checkbox { is_on } => Entry::Truth(!is_on),
        Widget::Menu { options, .. } => {
            text(&options.iter().map(|own| &*own.0).collect::<Vec<_>>())
        }
        Widget::Field(field) if field.purpose == Purpose::Board => text(&BOARDS),
        Widget::Field(field) if field.purpose == Purpose::Tour => text(&TEXTS),
        Widget::Image(_) | Widget::Field(Field { purpose: Purpose::Lettering, .. }) => {
            let bytes = (0..24).flat_map(|_| [0, 0, 0, 255 * random.below(2) as u8]).collect();
            Entry::Image(Image { name: "Ada".into(), width: 12, bytes })
        }
        Widget::Field(_) => text(&WORDS),
        Widget::Slider(slider) => {
            Entry::Number(f64::from(slider.value + slider.stride * (random.below(7) as i32 - 4)))
        }
        Widget::Files(_) => Entry::Files(
            (0..=random.below(3))
                .map(|_| file(WORDS[random.below(3)], TEXTS[random.below(TEXTS.len())]))
                .collect(),
        ),
        _ => return None,
    })
}

fn is_complaint(control: &Control) -> bool {
    matches!(control.widget, Widget::Words(Words { voice: Voice::Status, tone: Tone::Bad, .. }))
}

/// Whether it asks for what there is already.
fn is_idle(control: &Control, entry: Option<&Entry>) -> bool {
    match (&control.widget, entry) {
        (Widget::Button(button), _) => button.is_on == Some(true),
        (Widget::Row { is_chosen }, _) => *is_chosen,
        (Widget::Menu { chosen, .. }, Some(entry)) => chosen == entry.text(),
        (Widget::Field(field), Some(entry)) => &*field.text == entry.text(),
        (Widget::Slider(slider), Some(Entry::Number(number))) => f64::from(slider.value) == *number,
        (widget, _) => matches!(widget, Widget::Files(_) | Widget::Group { .. }),
    }
}

/// What Undo is to bring back: the request, what was made on the board, and the game so far.
fn work_of(visitor: &Visitor) -> (Fields, Vec<String>) {
    let fields = visitor
        .page
        .stage
        .now
        .fields
        .only(|field| [Change::Request, Change::Work].contains(&field.change));
    let is_game = ["play", "puzzle"].contains(&visitor.field("view"));
    let played = if visitor.field("mode") == "why" { usize::MAX } else { visitor.step() as usize };
    (
        fields,
        visitor
            .field("path")
            .split_whitespace()
            .take(played)
            .filter(|_| is_game)
            .map(Into::into)
            .collect(),
    )
}

/// How much there is of each thing that the user has made.
fn things_made(visitor: &Visitor) -> BTreeMap<&'static str, u64> {
    let words = |name| visitor.field(name).split_whitespace().count() as u64;
    let mut made: BTreeMap<_, _> = ["from", "to", "moves", "numbers", "directions", "cover"]
        .map(|name| (name, words(name)))
        .into();
    made.insert("game", work_of(visitor).1.len() as u64);
    made.insert(
        "notes",
        notes_in(&visitor.page.stage.now.fields).map_or(0, |all| all.len() as u64),
    );
    made.insert("text", words("text").min(1));
    let state = &visitor.page.stage.now.state;
    if let Some(board) = state.board() {
        let is_cut_out = matches!(
            board.shape(),
            Shape::Rectangle { .. } | Shape::Wrapped { .. } | Shape::Drawn(_)
        );
        made.extend(is_cut_out.then(|| ("holes", board.frame().area() - board.size())));
        made.insert("seams", u64::from(board.rules().surface != Surface::Flat));
    }
    made
}

struct Run {
    visitor: Visitor,
    random: Random,
    story: Vec<String>,
    /// The views that have had an event.
    seen: BTreeSet<&'static str>,
}

impl Run {
    /// Gives the views that it has been through.
    fn play(start: &Fields, seed: u64) -> BTreeSet<&'static str> {
        let (story, seen) = Default::default();
        let mut run =
            Self { visitor: impatient(Visitor::new()), random: Random::new(seed), story, seen };
        run.visitor.open(start);
        (0..EVENTS_IN_A_RUN).for_each(|_| run.play_one());
        run.seen
    }

    fn check(&self, holds: bool, complaint: impl std::fmt::Display) {
        let story = &self.story[self.story.len().saturating_sub(4)..];
        assert!(holds, "{complaint}\nafter {}\nat {}", story.join("\nthen "), self.link());
    }

    fn tab(&self) -> &'static str {
        self.visitor.page.stage.now.state.about().tab.name
    }

    /// A whole gesture.
    fn act(&mut self, input: &Input) {
        let mut effects = std::mem::take(&mut self.visitor.send(input.clone()).effects);
        effects.append(&mut self.visitor.send(Input::Rest).effects);
        self.visitor.effects = effects;
    }

    fn link(&self) -> String {
        let fields = self.visitor.page.stage.now.fields.iter();
        fields
            .map(|(field, text)| format!("{}={}", field.name, text.escape_debug()))
            .collect::<Vec<_>>()
            .join("&")
    }

    fn note(&mut self, event: impl std::fmt::Display) {
        self.story.push(format!("{event} on {}", self.link()));
    }

    fn play_one(&mut self) {
        self.seen.insert(self.visitor.page.stage.now.state.about().names[0]);
        match self.random.below(20) {
            0 => self.come_back(),
            1 => {
                let (name, input) =
                    [("Undo", Input::Undo), ("Redo", Input::Redo), ("onward", Input::Onward)]
                        [self.random.below(3)]
                    .clone();
                self.note(name);
                self.act(&input);
            }
            2 => {
                self.note("Escape");
                self.act_and_check(&Input::Escape, false);
            }
            3 | 4 => {
                let step = self.random.below(
                    self.visitor
                        .screen
                        .playing
                        .as_ref()
                        .map_or(1, |own| own.last.min(60) as usize + 1),
                );
                self.note(format!("step {step}"));
                self.visitor.set(&format!("step={step}"));
            }
            5..=9 => self.tap(),
            _ => self.use_control(),
        }
        self.check_link();
    }

    fn tap(&mut self) {
        let stage = &self.visitor.page.stage;
        let Some(board) = stage.presentation().map(|own| &own.board).or(stage.bare_board()) else {
            return;
        };
        let [x, y] = [board.columns(), board.rows()]
            .map(|side| self.random.below(10 * side as usize + 6) as f64 / 10.0 - 0.3);
        self.note(format!("a tap at {x}, {y}"));
        self.act_and_check(&Input::Tap { x, y, is_drag: false }, true);
    }

    fn use_control(&mut self) {
        let mut controls = self.visitor.controls();
        controls.retain(|own| own.is_enabled);
        // There are few of these, and they lead furthest.
        if self.random.below(2) == 0 && controls.iter().any(|own| !own.key.starts_with("panel")) {
            controls.retain(|own| !own.key.starts_with("panel"));
        }
        let control = controls[self.random.below(controls.len())].clone();
        let (key, entry) = (control.key.clone(), entry_for(&control, &mut self.random));
        let is_idle = is_idle(&control, entry.as_ref());
        let is_smaller = matches!((&control.widget, &entry), (Widget::Slider(own), Some(Entry::Number(number))) if *number < own.value.into());
        let removes = is_smaller
            || REMOVERS.iter().any(|end| key.ends_with(end))
            || matches!(control.widget, Widget::Row { .. } | Widget::Files(_))
            // The pieces and the surfaces, but not the menus beside them.
            || (key.contains("/Variations/") && !matches!(control.widget, Widget::Menu { .. }))
            || [
                "offers/",
                "/Use the board from",
                "/Level/",
                "/Unpin ",
                "/Remove note ",
                "/The exceptions/",
                "/Piece",
                // A word or a picture is a new board.
                "Board/Word",
                "Board/Choose a picture",
                "Board/Size",
                "Board/Threshold",
                "Board/Ink/",
                "/Join the parts",
                "×",
            ]
            .iter()
            .any(|part| key.contains(part));
        self.note(format!("{key} with {entry:?}"));
        let (before, panel) = (self.visitor.page.stage.now.clone(), self.visitor.panel());
        let input = Input::Use { key: key.clone(), entry };
        if key.ends_with("/Undo") || key.ends_with("/Redo") {
            self.act(&input);
        } else if self.act_and_check(&input, removes) {
            return;
        }
        self.check(
            is_idle || self.has_answered(&before, &panel),
            "an enabled control did nothing, and did not say why",
        );
    }

    fn has_answered(&self, before: &Snapshot, panel: &str) -> bool {
        let (visitor, now) = (&self.visitor, &self.visitor.page.stage.now);
        let is_seen = |effect: &Effect| {
            !matches!(
                effect,
                Effect::Keep { .. } | Effect::Settled | Effect::Resume | Effect::Cancel { .. }
            )
        };
        now.fields != before.fields
            || !now.state.is_same_as(&*before.state)
            || visitor.page.remark.is_some()
            || visitor.effects.iter().any(is_seen)
            || visitor.panel() != panel
            || visitor.controls().into_iter().any(is_complaint)
    }

    /// Says whether it changed the work, and so was undone and done again.
    fn act_and_check(&mut self, input: &Input, removes: bool) -> bool {
        let before = self.visitor.page.stage.now.clone();
        let (tab, work, made) = (self.tab(), work_of(&self.visitor), things_made(&self.visitor));
        let (was_whole, was_wrong) = (self.visitor.is_whole(), self.visitor.screen.error.is_some());
        let had_pen = self.visitor.page.pen().is_some();
        self.act(input);
        if self.tab() != tab {
            return false;
        }
        let now = self.visitor.page.stage.now.clone();
        let left = things_made(&self.visitor);
        let lost =
            made.iter().find(|&(thing, count)| left.get(thing).is_some_and(|left| left < count));
        // Another view of the tab has other things, and so has another mode of a search. The tests of each see to those.
        let is_elsewhere = now.state.about().names != before.state.about().names
            || now.state.aside() != before.state.aside()
            || now.fields.get("mode") != before.fields.get("mode");
        let is_excused = removes || was_wrong || is_elsewhere || !self.visitor.notice().is_empty();
        self.check(lost.is_none() || is_excused, format!("{lost:?} was dropped in silence"));
        let done = work_of(&self.visitor);
        if done == work {
            return false;
        }
        self.act(&Input::Undo);
        self.check(work_of(&self.visitor) == work, format!("Undo did not give back {work:?}"));
        // Undo puts down what was half done, and a step of a record is not a new move.
        let is_as_before = self.visitor.page.stage.now.state.tool() == before.state.tool()
            && !before.fields.has("chosen")
            && !before.fields.has("pen")
            && !had_pen;
        let is_repeated = self.random.below(2) == 0
            && is_as_before
            && was_whole
            && self.visitor.is_whole()
            && before.state.tool() != Tool::Brush;
        self.act(if is_repeated { input } else { &Input::Redo });
        self.check(
            work_of(&self.visitor) == done,
            format!("doing it again (by itself: {is_repeated}) did not give {done:?}"),
        );
        true
    }

    /// Leaves the view in one of the ways that lose nothing.
    fn come_back(&mut self) {
        let (tab, picture) =
            (self.tab(), self.visitor.picture().filter(|_| self.visitor.is_whole()));
        match self.random.below(3) {
            0 => {
                self.note("a reload");
                self.visitor.reload();
            }
            1 if tab != "plates" => {
                self.note("another tab and Back");
                self.visitor.go_to_tab("plates").back();
            }
            _ => {
                self.note("another tab and this one");
                self.visitor
                    .go_to_tab(if tab == "plates" { "gallery" } else { "plates" })
                    .go_to_tab(tab);
            }
        }
        if let Some(picture) = picture.filter(|_| self.visitor.is_whole()) {
            let now = self.visitor.picture();
            self.check(now.as_ref() == Some(&picture), format!("{picture:?} came back as {now:?}"));
        }
    }

    fn check_link(&self) {
        let Some(picture) = self.visitor.picture().filter(|_| self.visitor.is_whole()) else {
            return;
        };
        let mut by_link = impatient(Visitor::new());
        by_link.open(&self.visitor.page.written(Medium::Link));
        let mut by_tag = impatient(Visitor::figure(self.visitor.page.written(Medium::Embed)));
        by_tag.wait();
        for (way, other) in [("link", by_link), ("tag", by_tag)] {
            self.check(other.screen.error.is_none(), format!("the {way} says {}", other.caption()));
            let opened = other.picture();
            self.check(
                !other.is_whole() || opened.as_ref() == Some(&picture),
                format!("the {way} opens on {opened:?}, not {picture:?}"),
            );
        }
    }
}

#[test]
fn no_run_of_events_leads_the_page_astray() {
    let seeds = std::env::var("SEEDS").unwrap_or(USUAL_SEEDS.into());
    let (first, end) = seeds.split_once("..").expect("SEEDS is a range, such as 100..200");
    let mut starts: Vec<_> =
        VIEWS.iter().map(|view| Fields::of(view.about.tab.opens.iter().copied())).collect();
    starts.dedup();
    starts.extend(MORE_STARTS.map(fields));
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    let play_from = |(index, start): (u64, &Fields)| {
        let (start, seeds) = (
            start
                .pairs()
                .into_iter()
                .map(|(name, text)| (name, text.to_string()))
                .collect::<Vec<_>>(),
            seeds.clone(),
        );
        std::thread::spawn(move || {
            seeds
                .flat_map(|seed| Run::play(&Fields::of(start.clone()), seed * 1000 + index))
                .collect::<Vec<_>>()
        })
    };
    let runs: Vec<_> = (0..).zip(&starts).map(play_from).collect();
    let endings: Vec<_> = runs.into_iter().map(|run| run.join()).collect();
    let seen: BTreeSet<_> =
        endings.into_iter().flat_map(|ending| ending.expect("a run failed")).collect();
    assert_eq!(seen, VIEWS.iter().map(|view| view.about.names[0]).collect());
}
