//! Several small pictures on one sheet, as a paper prints them.

use crate::error::Result;
use crate::page::answers::{Answers, Asked};
use crate::page::controls::{Arrangement, Slider, chip, controls, hint_with_link, layout};
use crate::page::event::OwnEvent;
use crate::page::fields::Fields;
use crate::page::panels::verdict;
use crate::page::presentation::{Presentation, Tempo};
use crate::page::view::{About, Context, Panel, Tab, Turn, View};
use crate::timelines::plate::{self, PLATES};

const TAB: Tab = Tab::new("plates", "Plates", &[("view", "plate"), ("board", "6x23")]);
const USUAL_PLATE: &str = "base-tours";
/// The one plate that is about a board.
const LENGTHS: &str = "lengths";
const SHORTEST_LENGTH: i32 = 12;

#[derive(Clone, PartialEq)]
pub struct Plates {
    name: &'static str,
    /// The columns of the board that Lemma 1 cuts.
    length: i32,
}

#[derive(Clone)]
pub enum Did {
    Open(&'static str),
    ChooseLength(i32),
}

impl OwnEvent for Did {}

impl Plates {
    fn board_text(&self) -> String {
        format!("6x{}", self.length)
    }
}

impl View for Plates {
    const ABOUT: About = About::new(&["plate"], &TAB);
    type Event = Did;
    type Found = ();

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::WISHES, "This view")?;
        let name = plate::listed_as(fields.get("mode").unwrap_or(USUAL_PLATE))?.0;
        let length = fields.board().map(|board| board.columns());
        Ok(Self {
            name,
            length: if name == LENGTHS { length? } else { length.unwrap_or(SHORTEST_LENGTH) },
        })
    }

    fn write(&self) -> Fields {
        (Fields::of([("view", "plate")]).with("board", Some(self.board_text())))
            .with("mode", Some(self.name).filter(|&name| name != USUAL_PLATE))
    }

    fn find(&self, _: &Answers) -> Asked<()> {
        Ok(())
    }

    fn present(&self, (): &()) -> Result<Presentation> {
        let plate = plate::named(self.name, &self.board_text())?;
        Ok(Presentation {
            key_hint: Some("Enter enlarges a picture"),
            name: Some(self.name.into()),
            ..Presentation::of(&plate.sheet(), plate).at_tempo(Tempo::SHEET)
        })
    }

    fn panel(&self, _: Option<&()>, context: &Context) -> Panel {
        let children = controls![
            hint_with_link(
                "Pictures from the ",
                ("guides to the three papers", "lessons/index.html#guides"),
                ". Export saves the one on show as a single figure.",
            ),
            (self.name == LENGTHS).then(|| Slider::new(self.length, SHORTEST_LENGTH, 60)
                .control("Length", Did::ChooseLength)),
            layout(
                Arrangement::List,
                PLATES.iter().map(|&(name, title, _)| chip(
                    title,
                    name == self.name,
                    Did::Open(name)
                ))
            ),
        ];
        Panel {
            verdict: vec![verdict::plain("The papers’ plates")],
            groups: vec![context.group("Plates", children)],
            ..Panel::default()
        }
    }

    fn update(&mut self, did: Did, _: Option<&()>, _: &mut Turn) -> Result<()> {
        match did {
            Did::Open(name) => self.name = name,
            Did::ChooseLength(length) => {
                self.length = length;
                plate::named(self.name, &self.board_text())?;
            }
        }
        Ok(())
    }
}
