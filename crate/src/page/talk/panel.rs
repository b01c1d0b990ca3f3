//! The talk's part of the side panel.

use super::{Draft, Editing, Outlet, Slide, SlideRecord, Talk, Version};
use crate::page::controls::{
    Arrangement, Control, Field, Icon, Purpose, button, button_if, controls, hint, labelled,
    layout, named_layout, row,
};
use crate::page::event::Event;
use crate::page::screen::Effect;
use crate::page::view::Context;
use crate::words::counted;

pub const GROUP: &str = "Talk";
pub const TITLE: &str = "Title of the talk";
pub const SLIDE_TITLE: &str = "Title of the slide";
pub const PRESENT: &str = "Present the talk";
pub const SAMPLES: [(&str, &str); 2] = [
    ("Divide and conquer", include_str!("merges.json")),
    ("Backtracking", include_str!("backtracking.json")),
];
const OUTLETS: [(&str, Outlet); 4] = [
    ("Offline page", Outlet::Page),
    ("Print a handout", Outlet::Handout),
    ("Beamer frames", Outlet::Beamer),
    ("Copy as a tag", Outlet::Tag),
];

impl Draft {
    /// There is none until a talk is begun or asked for.
    pub fn group(&self, context: &Context) -> Option<Control> {
        let slides = &self.now.talk.slides;
        if slides.is_empty() && context.folds.is_open(context.tab, GROUP).is_none() {
            return None;
        }
        let children = if context.is_open(GROUP) { self.controls(context) } else { Vec::new() };
        Some(context.folded(GROUP, counted(slides.len(), "slide"), children))
    }

    fn controls(&self, context: &Context) -> Vec<Control> {
        let Version { talk, chosen } = &self.now;
        let has_slides = !talk.slides.is_empty();
        let history = |label, versions: &[Version], editing, icon| {
            button_if(label, (!versions.is_empty()).then_some(editing)).icon(icon).sign("")
        };
        let sample = |(label, text): (&str, &str)| button(label, Editing::Open(text.into()));
        let entry = |(index, slide): (usize, &Slide)| {
            button(format!("{}. {}", index + 1, slide.name()), Editing::Choose(index))
                .on(index == *chosen)
        };
        let mut starts = Vec::from(SAMPLES.map(sample));
        starts.extend(has_slides.then(|| button("An empty talk", Editing::Clear)));
        let starts = |advice| layout(Arrangement::Quiet, [hint(advice), row(starts.clone())]);
        controls![
            (!has_slides).then(|| starts("Open a talk that is ready, or make your own below:")),
            Field::new(Purpose::Line, talk.title.as_str(), TITLE)
                .control(TITLE, |text| Editing::Name(text.into())),
            has_slides.then(|| named_layout(
                "Slides",
                Arrangement::Slides,
                talk.slides.iter().enumerate().map(entry)
            )),
            talk.slides.get(*chosen).map(|slide| slide.controls(
                *chosen,
                talk.slides.len(),
                context
            )),
            row([
                button("Add this view", Editing::AddView),
                button("Add words", Editing::AddWords)
            ]),
            row([
                button_if(PRESENT, has_slides.then_some(Event::GiveTalk(Some(Outlet::Present)))),
                history("Undo in the talk", &self.past, Editing::Undo, Icon::Undo),
                history("Redo in the talk", &self.future, Editing::Redo, Icon::Redo),
            ]),
            has_slides.then(outlets),
            has_slides.then(|| starts("Or start again from:")),
            self.earlier_talks(),
        ]
    }

    fn earlier_talks(&self) -> Option<Control> {
        let others = self.earlier.talks().iter().enumerate().filter(|own| *own.1 != self.now.talk);
        let buttons: Vec<_> =
            others.map(|(index, talk)| button(talk.name(), Editing::Reopen(index))).collect();
        (!buttons.is_empty())
            .then(|| layout(Arrangement::Quiet, [hint("Earlier talks:"), row(buttons)]))
    }
}

impl Slide {
    /// What the list calls it.
    fn name(&self) -> String {
        let view = self.view.as_ref().map(|view| {
            let parts = [view.get("board").filter(|board| board.len() < 30), view.get("view")];
            parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
        });
        let names =
            [self.title.trim(), self.words.trim(), view.as_deref().unwrap_or("Words"), "A view"];
        names
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or_default()
            .chars()
            .take(60)
            .collect()
    }

    fn controls(&self, index: usize, count: usize, context: &Context) -> Control {
        let icon =
            |label, editing: Option<Editing>, icon| button_if(label, editing).icon(icon).sign("");
        let content = match &self.view {
            Some(view) => {
                let range = Field::new(
                    Purpose::Entered,
                    view.get("range").unwrap_or_default(),
                    "All, or such as 2-5",
                );
                labelled(
                    "Steps",
                    range.control("Steps of the slide", |text| Editing::SetRange(text.into())),
                )
            }
            None => Field::new(Purpose::Paragraph, self.words.as_str(), "Your own words")
                .control("Words of the slide", |text| Editing::WriteWords(text.into())),
        };
        let can_replace = self.view.is_some() && context.presentation.is_some();
        let parts = [
            Field::new(Purpose::Line, self.title.as_str(), SLIDE_TITLE)
                .control(SLIDE_TITLE, |text| Editing::NameSlide(text.into())),
            content,
            row(controls![
                icon(
                    "Move the slide up",
                    index.checked_sub(1).map(Editing::MoveTo),
                    Icon::Drawn("M12 19V5M5 12l7-7l7 7".into())
                ),
                icon(
                    "Move the slide down",
                    (index + 1 < count).then_some(Editing::MoveTo(index + 1)),
                    Icon::Drawn("M12 5v14M5 12l7 7l7-7".into())
                ),
                icon("Copy the slide", Some(Editing::Copy), Icon::Copy),
                icon("Remove the slide", Some(Editing::Remove), Icon::Cross),
                can_replace.then(|| button("Use this view", Editing::Replace)),
            ]),
        ];
        named_layout(&format!("Slide {}", index + 1), Arrangement::Card, parts)
    }
}

impl Talk {
    /// What the list of earlier talks calls it.
    fn name(&self) -> String {
        let title = match self.title.trim() {
            "" => self.slides.first().map(Slide::name).unwrap_or_default(),
            title => title.chars().take(60).collect(),
        };
        format!("{title} ({})", counted(self.slides.len(), "slide"))
    }

    /// Its title's letters and digits, less the ending.
    fn file_name(&self) -> String {
        let words =
            self.title.split(|mark: char| mark.is_whitespace() || mark.is_ascii_punctuation());
        let name = words.filter(|word| !word.is_empty()).take(8).collect::<Vec<_>>().join("-");
        let name: String = name.to_lowercase().chars().take(60).collect();
        if name.is_empty() { "knightweave-talk".into() } else { name }
    }
}

fn outlets() -> Control {
    let save = button("Save the talk", Event::GiveTalk(None));
    let others = OUTLETS.map(|(label, outlet)| button(label, Event::GiveTalk(Some(outlet))));
    layout(Arrangement::Quiet, [row([save].into_iter().chain(others))])
}

impl Draft {
    /// With no outlet, the talk is saved as a file.
    pub fn given(&self, outlet: Option<Outlet>) -> Effect {
        let (talk, name) = (&self.now.talk, self.now.talk.file_name());
        let Some(outlet) = outlet else {
            return Effect::Download { name: name + ".json", text: talk.write() };
        };
        let record = |Slide { title, words, view }: &Slide| SlideRecord {
            title: title.clone(),
            words: words.clone(),
            view: view.as_ref().map(|view| view.pairs()),
        };
        let slides = talk.slides.iter().map(record).collect();
        Effect::GiveTalk { outlet, name, title: talk.title.clone(), slides }
    }
}
