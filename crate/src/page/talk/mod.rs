//! A talk: views and words, kept as slides.

mod earlier;
mod file;
mod panel;

pub use earlier::Earlier;
pub use panel::GROUP;

use super::Page;
use super::event::Event;
use super::fields::grammar::read_range;
use super::fields::{Fields, Medium};
use super::presentation::Transport;
use super::screen::{Effect, Pairs};
use crate::draw::landmarks::FEW_STEPS;
use crate::error::{Error, Result};
use serde::{Deserialize, Serialize};

const MOST_SLIDES: usize = 200;
/// In characters.
const LONGEST_TITLE: usize = 200;
const LONGEST_WORDS: usize = 1_000;
const MOST_UNDOS: usize = 200;

#[derive(Clone, Default, PartialEq)]
pub struct Talk {
    pub title: String,
    pub slides: Vec<Slide>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Slide {
    pub title: String,
    /// A slide has either words or a view, which is the attributes of a tag.
    pub words: String,
    pub view: Option<Fields>,
}

/// A talk that is being made. It belongs to no tab, so it has its own Undo.
#[derive(Default)]
pub struct Draft {
    now: Version,
    past: Vec<Version>,
    future: Vec<Version>,
    pub earlier: Earlier,
}

/// The two places where the browser keeps talks.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    Talk,
    EarlierTalks,
}

#[derive(Clone, Default)]
struct Version {
    talk: Talk,
    /// The index of the slide whose controls are shown.
    chosen: usize,
}

#[derive(Clone)]
pub enum Editing {
    Show,
    AddView,
    AddWords,
    Choose(usize),
    /// Gives the chosen slide the view that is on show.
    Replace,
    MoveTo(usize),
    Copy,
    Remove,
    Name(String),
    NameSlide(String),
    WriteWords(String),
    SetRange(String),
    Open(String),
    /// By its place among the earlier talks.
    Reopen(usize),
    Clear,
    Undo,
    Redo,
}

impl From<Editing> for Event {
    fn from(editing: Editing) -> Self {
        Self::Talk(editing)
    }
}

/// What the shell can make of a talk.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outlet {
    Present,
    Page,
    Handout,
    Beamer,
    Tag,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlideRecord {
    pub title: String,
    pub words: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string][] | undefined"))]
    pub view: Option<Pairs>,
}

impl Talk {
    fn check_limits(&self) -> Result<()> {
        let is_over = |text: &str, longest| text.chars().count() > longest;
        let mut titles = self.slides.iter().map(|slide| &slide.title).chain([&self.title]);
        let message = if self.slides.len() > MOST_SLIDES {
            format!("A talk has at most {MOST_SLIDES} slides. Make it two talks.")
        } else if titles.any(|title| is_over(title, LONGEST_TITLE)) {
            format!("A title has at most {LONGEST_TITLE} characters. Shorten it.")
        } else if self.slides.iter().any(|slide| is_over(&slide.words, LONGEST_WORDS)) {
            "A slide has at most 1,000 characters. Make it two slides.".into()
        } else {
            return Ok(());
        };
        Err(Error::too_large("talk", message))
    }
}

impl Version {
    fn insert(&mut self, slide: Slide) {
        self.chosen = (self.chosen + 1).min(self.talk.slides.len());
        self.talk.slides.insert(self.chosen, slide);
    }

    /// For the changes that need a slide to be chosen.
    fn change_slide(&mut self, editing: Editing) -> Result<()> {
        let slides = &mut self.talk.slides;
        let count = slides.len();
        let Some(slide) = slides.get_mut(self.chosen) else { return Ok(()) };
        match editing {
            Editing::NameSlide(title) => slide.title = title,
            Editing::WriteWords(words) => slide.words = words,
            Editing::SetRange(text) => {
                let range = Some(text.trim()).filter(|range| !range.is_empty());
                let first = range.map(read_range).transpose()?.map(|(first, _)| first.to_string());
                if let Some(view) = &mut slide.view {
                    view.set("range", range);
                    view.set("step", first);
                    view.remove("beat");
                }
            }
            Editing::MoveTo(place) if place < count => {
                slides.swap(std::mem::replace(&mut self.chosen, place), place);
            }
            Editing::Copy => {
                let copy = slide.clone();
                self.insert(copy);
            }
            Editing::Remove => {
                slides.remove(self.chosen);
                self.chosen = self.chosen.min(slides.len().saturating_sub(1));
            }
            _ => {}
        }
        Ok(())
    }
}

impl Page {
    pub(super) fn change_talk(&mut self, editing: Editing) {
        self.folds.set(self.tab().name, GROUP, true);
        if let Err(error) = self.edit_talk(editing) {
            self.refuse(error.to_string());
        }
    }

    /// Takes the talk that the browser has kept, or that another of its tabs has changed.
    pub(super) fn take_kept_talk(&mut self, text: &str) {
        match Talk::read(text) {
            Ok(talk) => {
                let earlier = std::mem::take(&mut self.draft.earlier);
                self.draft = Draft { now: Version { talk, chosen: 0 }, earlier, ..Draft::default() }
            }
            Err(error) => {
                self.refuse(format!("The talk that this browser kept cannot be opened. {error}"))
            }
        }
    }

    fn edit_talk(&mut self, editing: Editing) -> Result<()> {
        let mut next = self.draft.now.clone();
        let focus = |label: &str| Effect::Focus { label: label.into() };
        match editing {
            Editing::Show => self.effects.push(focus(panel::TITLE)),
            Editing::Choose(index) => self.choose_slide(index),
            Editing::Undo | Editing::Redo => self.travel_in_talk(matches!(editing, Editing::Undo)),
            Editing::AddView => {
                next.insert(Slide { view: Some(self.view_as_slide()?), ..Slide::default() });
                self.go_to_version(next)?;
                self.effects.push(focus(panel::SLIDE_TITLE));
            }
            Editing::AddWords => {
                next.insert(Slide::default());
                self.go_to_version(next)?;
                self.effects.push(focus(panel::SLIDE_TITLE));
            }
            Editing::Replace => {
                let view = self.view_as_slide()?;
                next.talk.slides.get_mut(next.chosen).into_iter().for_each(|own| own.take(&view));
                self.go_to_version(next)?;
                let text = "The slide now has this view.".into();
                self.effects.push(Effect::Say { text, is_error: false });
            }
            Editing::Name(title) => {
                next.talk.title = title;
                self.go_to_version(next)?;
            }
            Editing::Open(text) => {
                self.start_again(Talk::read(&text)?)?;
                self.effects.push(focus(panel::PRESENT));
            }
            Editing::Reopen(index) => {
                if let Some(talk) = self.draft.earlier.talks().get(index) {
                    self.start_again(talk.clone())?;
                }
            }
            Editing::Clear => self.start_again(Talk::default())?,
            other => {
                next.change_slide(other)?;
                self.go_to_version(next)?;
            }
        }
        Ok(())
    }

    /// The talk that is replaced is set aside, if it is the teacher's own work.
    fn start_again(&mut self, talk: Talk) -> Result<()> {
        let old = self.draft.now.talk.clone();
        let is_sample = |(_, text): (&str, &str)| Talk::read(text).is_ok_and(|own| own == old);
        let is_work =
            !old.slides.is_empty() && old != talk && !panel::SAMPLES.into_iter().any(is_sample);
        self.go_to_version(Version { talk, chosen: 0 })?;
        if is_work {
            self.draft.earlier.add(old);
            let text = "Your own talk is kept, under “Earlier talks”.".into();
            self.effects.extend([
                Effect::Say { text, is_error: false },
                Effect::KeepTalk { shelf: Shelf::EarlierTalks, text: self.draft.earlier.write() },
            ]);
        }
        Ok(())
    }

    fn go_to_version(&mut self, next: Version) -> Result<()> {
        next.talk.check_limits()?;
        let before = std::mem::replace(&mut self.draft.now, next);
        if before.talk == self.draft.now.talk {
            return Ok(());
        }
        if self.begins_change() {
            self.draft.past.push(before);
            self.draft.past.drain(..self.draft.past.len().saturating_sub(MOST_UNDOS));
        }
        self.draft.future.clear();
        self.effects
            .push(Effect::KeepTalk { shelf: Shelf::Talk, text: self.draft.now.talk.write() });
        Ok(())
    }

    fn travel_in_talk(&mut self, is_back: bool) {
        let Draft { now, past, future, .. } = &mut self.draft;
        let (from, to) = if is_back { (past, future) } else { (future, past) };
        if let Some(version) = from.pop() {
            to.push(std::mem::replace(now, version));
            self.effects.push(Effect::KeepTalk { shelf: Shelf::Talk, text: now.talk.write() });
        }
    }

    /// Its view opens in the explorer, where it can be changed.
    fn choose_slide(&mut self, index: usize) {
        let Some(slide) = self.draft.now.talk.slides.get(index) else { return };
        let view = slide.view.clone();
        self.draft.now.chosen = index;
        if let Some(view) = view {
            self.effects.push(Effect::NewEntry);
            self.open_tag(&view);
        }
    }

    /// It runs from the step on show to the last. A game keeps all its steps, since they are its Undo.
    fn view_as_slide(&self) -> Result<Fields> {
        let Some(presentation) = self.stage.presentation() else {
            return Err(Error::bad_option(
                "talk",
                "There is no picture yet. Ask for a board first.",
            ));
        };
        let (step, last) = (self.stage.step(), self.stage.reach().1);
        let is_stepped = presentation.transport != Transport::Hidden;
        let mut view = self.written(Medium::Embed);
        view.remove("theme");
        view.set("range", (is_stepped && step > 0).then(|| format!("{step}-{last}")));
        if is_stepped && last - step > FEW_STEPS && !view.has("pace") {
            view.set("pace", Some("landmarks"));
        }
        Ok(view)
    }
}

impl Slide {
    /// A range that the teacher has cut short keeps its end, if the new view starts inside it.
    fn take(&mut self, view: &Fields) {
        let range_of = |fields: &Fields| read_range(fields.get("range")?).ok();
        let first = range_of(view).map_or(0, |range| range.0);
        let old = self
            .view
            .as_ref()
            .filter(|old| old.only(|own| own.is_for_view()) == view.only(|own| own.is_for_view()));
        let end = old.and_then(range_of).and_then(|range| range.1).filter(|&end| end >= first);
        let range = end.map(|end| format!("{first}-{end}")).or(view.get("range").map(String::from));
        self.view = Some(view.clone().with("range", range));
    }
}
