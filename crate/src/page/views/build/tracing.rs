//! A word or a picture as the board. What comes of it is an ordinary drawing.

use super::{Build, Did, Showing};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::page::controls::{
    Button, Control, Entry, Field, Icon, Image, Purpose, Slider, Voice, Widget, button, checkbox,
    controls, hint, labelled, row, switch, words,
};
use crate::page::event::Event;
use crate::page::fields::Text;
use crate::page::view::{Aside, Context, Turn};
use crate::text::tracing::{Greys, Inking, join_parts, letters, parts_apart, picture};
use crate::words::counted;
use std::rc::Rc;

const SMALLEST: i32 = 8;
const INKS: [(&str, bool); 2] = [("Dark", true), ("Light", false)];
pub const SOURCES: [(&str, Source); 2] = [("word", Source::Word), ("picture", Source::Picture)];

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Word,
    Picture,
}

#[derive(Clone, PartialEq)]
pub struct Tracing {
    pub source: Source,
    /// No link has it.
    given: Option<Rc<Given>>,
    /// A word's height, or a picture's longer side, in squares.
    size: i32,
    inking: Inking,
    joins_parts: bool,
    /// Whether joining has added anything to the board.
    has_bridges: bool,
}

#[derive(PartialEq)]
struct Given {
    /// The word, or the file's name.
    name: String,
    greys: Greys,
    /// The greys as text, written once since they are set aside at every change.
    written: Text,
}

#[derive(Clone)]
pub enum Trace {
    Begin(Source),
    Take(Source, Image),
    Resize(i32),
    Ink(Inking),
    Join(bool),
}

impl Source {
    /// The usual size, and the largest.
    fn sizes(self) -> (i32, i32) {
        if self == Self::Word { (20, 60) } else { (40, 200) }
    }
}

impl Tracing {
    pub fn of(source: Source) -> Self {
        let inking = Inking { threshold: 0.5, is_dark: true };
        // A picture's stray parts may be unwanted, but every letter of a word is meant.
        let joins_parts = source == Source::Word;
        Self {
            source,
            given: None,
            size: source.sizes().0,
            inking,
            joins_parts,
            has_bridges: false,
        }
    }

    /// What a reload needs besides the address, with the board that it belongs to.
    pub fn aside(&self, board: &Board) -> Aside {
        let Self { size, inking: Inking { threshold, is_dark }, .. } = *self;
        let Some(given) = &self.given else { return Aside::new() };
        let joining = [self.joins_parts, self.has_bridges];
        let settings = (board.to_string(), &given.name, size, threshold, is_dark, joining);
        let settings = serde_json::json!(settings).to_string();
        vec![("settings".into(), settings.into()), ("greys".into(), given.written.clone())]
    }

    pub fn with_aside(&self, aside: &Aside, board: &Board) -> Option<Self> {
        let [(_, settings), (_, written)] = &aside[..] else { return None };
        let (own_board, name, size, threshold, is_dark, joining): (String, _, _, _, _, [bool; 2]) =
            serde_json::from_str(settings).ok()?;
        if own_board != board.to_string() {
            return None;
        }
        let given = Given { name, greys: Greys::read(written)?, written: written.clone() };
        let inking = Inking { threshold, is_dark };
        let [joins_parts, has_bridges] = joining;
        Some(Self { given: Some(Rc::new(given)), size, inking, joins_parts, has_bridges, ..*self })
    }

    /// Such as `“Ada”, 20×54`.
    pub fn name_of(&self, board: &Board) -> Option<String> {
        let name = &self.given.as_ref().filter(|own| !own.name.trim().is_empty())?.name;
        Some(format!("“{name}”, {}×{}", board.rows(), board.columns()))
    }

    fn board(&self) -> Option<Board> {
        let Given { greys, .. } = self.given.as_deref()?;
        match self.source {
            Source::Word => letters(greys, self.size),
            Source::Picture => picture(greys, self.size, self.inking),
        }
    }
}

fn taking(source: Source) -> impl Fn(&Entry) -> Event {
    move |entry| match entry {
        Entry::Image(image) => Did::Trace(Trace::Take(source, image.clone())).into(),
        _ => Event::Nothing,
    }
}

impl Build {
    pub(super) fn trace(&mut self, change: Trace, turn: &mut Turn) -> Result<()> {
        let source = match change {
            Trace::Begin(source) | Trace::Take(source, _) => source,
            _ => self.tracing.as_ref().map_or(Source::Word, |own| own.source),
        };
        let earlier = self.tracing.take().filter(|own| own.source == source);
        let mut tracing = earlier.unwrap_or_else(|| Tracing::of(source));
        (self.brush, self.picking) = (None, None);
        match change {
            Trace::Begin(_) => {}
            Trace::Take(_, Image { name, width, bytes }) => {
                let greys = Greys::of(width, &bytes);
                tracing.inking = greys.usual_inking();
                tracing.given = Some(Rc::new(Given { name, written: greys.write().into(), greys }));
            }
            Trace::Resize(size) if !(SMALLEST..=source.sizes().1).contains(&size) => {
                let message =
                    format!("The size is from {SMALLEST} to {} squares.", source.sizes().1);
                return Err(Error::too_large("board", message));
            }
            Trace::Resize(size) => tracing.size = size,
            Trace::Ink(inking) => tracing.inking = inking,
            Trace::Join(joins_parts) => tracing.joins_parts = joins_parts,
        }
        match tracing.board().map(|own| own.with_leaper(self.request.board.leaper())) {
            Some(board) => {
                let (closed, size) = (self.request.is_closed(), board.size());
                let board = if tracing.joins_parts { join_parts(board, closed) } else { board };
                tracing.has_bridges = board.size() > size;
                self.start_over(board, turn);
                (self.request.symmetry, self.request.aim, self.request.longest) =
                    (None, None, true);
                self.showing = Showing::Tour;
            }
            None if source == Source::Picture && tracing.given.is_some() => {
                return Err(Error::bad_board(
                    "That would leave no square: nothing in the picture counts as ink.",
                ));
            }
            None => {}
        }
        self.tracing = Some(tracing);
        Ok(())
    }

    pub(super) fn tracing_tiles(&self) -> Vec<Control> {
        let tile = |label, source, outline: &str| {
            let is_on = self.tracing.as_ref().is_some_and(|own| own.source == source);
            let event =
                if is_on { Event::Nothing } else { Did::Trace(Trace::Begin(source)).into() };
            button(label, event).on(is_on).icon(Icon::Drawn(outline.into()))
        };
        vec![
            tile("Word", Source::Word, "M5 20L12 4l7 16M8 14h8"),
            tile("Picture", Source::Picture, "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4"),
        ]
    }

    pub(super) fn tracing_tools(&self, context: &Context) -> Option<Vec<Control>> {
        let Tracing { source, ref given, size, inking, joins_parts, has_bridges } =
            *self.tracing.as_ref()?;
        let name = given.as_ref().map_or("", |own| &own.name);
        let mut tools = match source {
            Source::Word => {
                let field = Field::new(Purpose::Lettering, name, "Your name");
                vec![Control::new("Word", Widget::Field(field)).acting(taking(source))]
            }
            Source::Picture => {
                let choose = Control::new("Choose a picture", Widget::Image(Button::default()));
                let advice = "Or drop one on the page. A bold shape on a plain ground works best.";
                vec![
                    row([choose.acting(taking(source))]),
                    hint(if name.is_empty() { advice } else { name }),
                ]
            }
        };
        if given.is_none() {
            return Some(tools);
        }
        let did = |change| Did::Trace(change);
        tools.push(
            Slider::new(size, SMALLEST, source.sizes().1)
                .control("Size", move |own| did(Trace::Resize(own))),
        );
        if source == Source::Picture {
            let at_percent = move |own: i32| {
                did(Trace::Ink(Inking { threshold: own.min(99) as f32 / 100.0, ..inking }))
            };
            let side = |is_dark| did(Trace::Ink(Inking { is_dark, ..inking }));
            tools.push(
                Slider::new((100.0 * inking.threshold).round() as i32, 1, 99)
                    .control("Threshold", at_percent),
            );
            tools.push(labelled("Ink", switch("Ink", &INKS, Some(inking.is_dark), side)));
        }
        let asked = (self.request.board.clone(), self.request.is_closed());
        let apart =
            *context.answers.worked_out(asked, |(board, closed)| parts_apart(board, *closed));
        tools.extend(controls![
            (apart > 0).then(|| words(
                Voice::Status,
                format!("The line cannot reach {} of this drawing.", counted(apart, "part"))
            )),
            (apart > 0 || has_bridges).then(|| checkbox(
                "Join the parts",
                joins_parts,
                move |own| did(Trace::Join(own))
            )),
        ]);
        Some(tools)
    }
}
