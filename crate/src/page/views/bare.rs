//! The bare board, to mark squares on or to have them chosen.

use super::build::{self, Build};
use crate::error::Result;
use crate::model::board::Board;
use crate::model::request::Request;
use crate::page::answers::{Answers, Asked};
use crate::page::boards;
use crate::page::controls::{button, row, section};
use crate::page::event::{OwnEvent, Refit};
use crate::page::fields::Fields;
use crate::page::panels::{appearance, rules, shapes};
use crate::page::presentation::Presentation;
use crate::page::view::{About, Context, Panel, Turn, View};

#[derive(Clone, PartialEq)]
pub struct Bare(Board);

#[derive(Clone)]
pub struct FindTour;

impl OwnEvent for FindTour {}

impl View for Bare {
    const ABOUT: About = About::new(&["board"], &build::TAB);
    type Event = FindTour;
    type Found = ();

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::WISHES, "This view")?;
        fields.board_even_if_empty().map(Self)
    }

    fn write(&self) -> Fields {
        Fields::of_board(&self.0).with("view", Some("board"))
    }

    fn find(&self, _: &Answers) -> Asked<()> {
        Ok(())
    }

    fn present(&self, (): &()) -> Result<Presentation> {
        Ok(Presentation::bare(&self.0, ""))
    }

    fn panel(&self, _: Option<&()>, context: &Context) -> Panel {
        let groups = vec![
            shapes::shape_group(&self.0, None, context),
            section("Tour", [row([button("Find a tour", FindTour)])]),
            rules::rules_group(&self.0, context),
            appearance::style_group(None, false, context),
        ];
        Panel { groups, ..Panel::default() }
    }

    fn update(&mut self, FindTour: FindTour, _: Option<&()>, turn: &mut Turn) -> Result<()> {
        turn.open(Build::new(Request::new(self.0.clone())));
        Ok(())
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.0)
    }

    fn set_board(&mut self, board: Option<Board>, _: Refit, _: &mut Turn) -> Result<()> {
        self.0 = boards::required(board)?;
        Ok(())
    }
}
