//! Famous tours and our own best finds, or one of them.

use super::check::Check;
use super::edit::Edit;
use crate::draw::{Colouring, Extra};
use crate::error::Result;
use crate::model::board::Board;
use crate::page::answers::{Answers, Asked};
use crate::page::controls::{Icon, button, button_if, controls, hint_with_link, quiet, row};
use crate::page::event::{Event, OwnEvent};
use crate::page::fields::Fields;
use crate::page::panels::{appearance, verdict};
use crate::page::presentation::{AtStep, Gallery, Presentation, Thumbnail};
use crate::page::view::{About, Context, Panel, Tab, Turn, View};
use crate::timelines::gallery::{Entry, Exhibit, entries};
use std::rc::Rc;

const TAB: Tab = Tab::new("gallery", "Gallery", &[("view", "gallery")]);

/// The place in the list of the tour that is open.
#[derive(Clone, PartialEq)]
pub struct GalleryView(Option<usize>);

#[derive(Clone)]
pub enum Did {
    Open(Option<usize>),
    Check,
    Edit,
}

impl OwnEvent for Did {}

fn exhibit(name: &str) -> Result<Presentation> {
    let exhibit = Exhibit::named(name)?;
    Ok(Presentation {
        name: Some(name.into()),
        ..Presentation::of(&exhibit.board.clone(), exhibit)
    })
}

impl GalleryView {
    fn entry(&self) -> Option<Entry> {
        entries().nth(self.0?)
    }

    fn all_tours() -> Gallery {
        let thumbnail = |(index, Entry { name, title, detail, .. })| Thumbnail {
            title: title.into(),
            detail: detail.into(),
            picture: Rc::new(move || exhibit(name)),
            opens: Did::Open(Some(index)).into(),
        };
        Gallery {
            caption:
                "Famous tours of twelve centuries, and our own best finds. Choose one to open it."
                    .into(),
            colouring: Colouring::Order,
            thumbnails: entries().enumerate().map(thumbnail).collect(),
        }
    }
}

impl View for GalleryView {
    const ABOUT: About = About::new(&["gallery"], &TAB);
    type Event = Did;
    type Found = ();

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::WISHES, "This view")?;
        let name = fields.get("mode");
        name.map(Exhibit::named).transpose()?;
        Ok(Self(entries().position(|entry| Some(entry.name) == name)))
    }

    fn write(&self) -> Fields {
        Fields::of([("view", "gallery")]).with("mode", self.entry().map(|entry| entry.name))
    }

    fn find(&self, _: &Answers) -> Asked<()> {
        Ok(())
    }

    fn present(&self, (): &()) -> Result<Presentation> {
        match self.entry() {
            Some(entry) => exhibit(entry.name),
            None => Ok(Presentation {
                name: Some("gallery".into()),
                ..Presentation::bare(&Board::rectangle(8, 8), "")
            }),
        }
    }

    fn at_step(&self, (): &(), _: &Context) -> AtStep {
        let Some(index) = self.0 else {
            return AtStep { gallery: Some(Self::all_tours()), ..AtStep::default() };
        };
        let open = |index: Option<usize>| {
            index.filter(|&own| own < entries().count()).map(|own| Did::Open(Some(own)))
        };
        AtStep::with(vec![
            button_if("Previous", open(index.checked_sub(1))),
            button("All tours", Did::Open(None)),
            button_if("Next", open(Some(index + 1))),
        ])
    }

    fn panel(&self, _: Option<&()>, context: &Context) -> Panel {
        let is_open = self.0.is_some();
        let about = hint_with_link(
            "Each famous tour is from the source that its caption names, and is verified again here. Our own were found by choosing a symmetry or an aim in ",
            ("Build", "#build"),
            ".",
        );
        let buttons = || {
            controls![
                button("Check it", Did::Check).icon(Icon::Checks),
                Edit::button(Did::Edit, context)
            ]
        };
        Panel {
            verdict: vec![verdict::plain("A gallery of tours")],
            groups: controls![
                context.group("Gallery", controls![about, is_open.then(|| quiet(row(buttons())))]),
                is_open.then(|| appearance::highlight_group(&[Extra::Numbers], context)),
                is_open.then(|| appearance::style_group(Some(Event::Nothing), true, context)),
            ],
            has_crosses: is_open,
            is_finished: is_open,
            ..Panel::default()
        }
    }

    fn update(&mut self, did: Did, _: Option<&()>, turn: &mut Turn) -> Result<()> {
        match did {
            Did::Open(index) => self.0 = index,
            Did::Check => {
                self.entry().into_iter().for_each(|entry| turn.open(Check::of_text(&entry.grid)))
            }
            Did::Edit => Edit::open(None, turn)?,
        }
        Ok(())
    }

    fn on_escape(&self) -> Option<Event> {
        self.0.map(|_| Did::Open(None).into())
    }
}
