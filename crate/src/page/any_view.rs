//! Views with their types forgotten, so that the page can hold any of them.

use super::answers::{Answers, Asked};
use super::controls::Control;
use super::event::{Event, File};
use super::fields::{Fields, Medium};
use super::presentation::{AtStep, Presentation};
use super::view::{About, Aside, Context, Found, Panel, Record, State, Tap, Tool, Turn, View};
use crate::draw::Colouring;
use crate::error::{Error, Result};
use crate::model::board::Board;
use std::any::Any;
use std::rc::Rc;

/// A line in the list of views.
pub struct Listed {
    pub about: About,
    pub read: fn(&Fields) -> Result<State>,
    pub on_files: fn(Vec<File>) -> Option<Event>,
}

impl Listed {
    pub const fn of<V: View>() -> Self {
        Self {
            about: V::ABOUT,
            read: |fields| Ok(Rc::new(V::read(fields)?)),
            on_files: V::on_files,
        }
    }
}

/// As [`View`], but a change gives a new state.
pub trait AnyView: Any {
    fn about(&self) -> About;
    fn is_same_as(&self, other: &dyn AnyView) -> bool;
    fn has_steps_of(&self, other: &dyn AnyView) -> bool;
    fn write(&self) -> Fields;
    fn show(&self, answers: &Answers) -> Asked<(Found, Presentation)>;
    fn panel(&self, found: Option<&Found>, context: &Context) -> Panel;
    fn at_step(&self, found: &Found, context: &Context) -> AtStep;
    /// After one of its own events, another board or another piece.
    fn after(&self, event: &Event, found: Option<&Found>, turn: &mut Turn) -> Result<State>;
    fn ways_out(&self) -> Vec<Control>;
    fn while_waiting(&self) -> Vec<Control>;
    fn on_tap(&self, found: Option<&Found>, tap: &Tap) -> Option<Event>;
    fn on_escape(&self) -> Option<Event>;
    fn record(&self, found: &Found, step: u64) -> Option<Record>;
    fn board(&self) -> Option<&Board>;
    fn pin(&self, found: &Found, medium: Medium, fields: &mut Fields);
    fn rested(&self) -> State;
    fn aside(&self) -> Aside;
    fn with_aside(&self, aside: &Aside) -> State;
    fn recovery(&self, error: &Error) -> Option<Event>;
    fn tool(&self) -> Tool;
    fn usual_colouring(&self) -> Colouring;
}

fn own<V: View>(found: &Found) -> &V::Found {
    found.downcast_ref().expect("a view is given only what it found")
}

fn same_view<V: View>(other: &dyn AnyView) -> Option<&V> {
    (other as &dyn Any).downcast_ref()
}

fn changed<V: View>(view: &V, change: impl FnOnce(&mut V)) -> State {
    let mut view = view.clone();
    change(&mut view);
    Rc::new(view)
}

impl<V: View> AnyView for V {
    fn about(&self) -> About {
        V::ABOUT
    }

    fn is_same_as(&self, other: &dyn AnyView) -> bool {
        same_view(other) == Some(self)
    }

    fn has_steps_of(&self, other: &dyn AnyView) -> bool {
        same_view(other).is_some_and(|other| View::has_steps_of(self, other))
    }

    fn write(&self) -> Fields {
        View::write(self)
    }

    fn show(&self, answers: &Answers) -> Asked<(Found, Presentation)> {
        let found = self.find(answers)?;
        let presentation = self.present(&found)?;
        Ok((Rc::new(found), presentation))
    }

    fn panel(&self, found: Option<&Found>, context: &Context) -> Panel {
        View::panel(self, found.map(own::<V>), context)
    }

    fn at_step(&self, found: &Found, context: &Context) -> AtStep {
        View::at_step(self, own::<V>(found), context)
    }

    fn after(&self, event: &Event, found: Option<&Found>, turn: &mut Turn) -> Result<State> {
        let mut view = self.clone();
        match event {
            Event::Own(event) => {
                let event = event.downcast_ref::<V::Event>().cloned();
                let event = event.ok_or_else(|| Error::internal("a view got another’s event"))?;
                view.update(event, found.map(own::<V>), turn)?;
            }
            Event::Board(text, refit) if text.trim().is_empty() => {
                view.set_board(None, *refit, turn)?
            }
            Event::Board(text, refit) => {
                let board = Board::parse_even_if_empty(text)?.with_leaper(View::leaper(self));
                view.set_board(Some(board), *refit, turn)?;
            }
            Event::Piece(leaper) => view.set_leaper(*leaper, turn)?,
            _ => {}
        }
        Ok(Rc::new(view))
    }

    fn ways_out(&self) -> Vec<Control> {
        View::ways_out(self)
    }

    fn while_waiting(&self) -> Vec<Control> {
        View::while_waiting(self)
    }

    fn on_tap(&self, found: Option<&Found>, tap: &Tap) -> Option<Event> {
        View::on_tap(self, found.map(own::<V>), tap)
    }

    fn on_escape(&self) -> Option<Event> {
        View::on_escape(self)
    }

    fn record(&self, found: &Found, step: u64) -> Option<Record> {
        View::record(self, own::<V>(found), step)
    }

    fn board(&self) -> Option<&Board> {
        View::board(self)
    }

    fn pin(&self, found: &Found, medium: Medium, fields: &mut Fields) {
        View::pin(self, own::<V>(found), medium, fields);
    }

    fn rested(&self) -> State {
        changed(self, V::rest)
    }

    fn aside(&self) -> Aside {
        View::aside(self)
    }

    fn with_aside(&self, aside: &Aside) -> State {
        changed(self, |view| view.take_aside(aside))
    }

    fn recovery(&self, error: &Error) -> Option<Event> {
        View::recovery(self, error)
    }

    fn tool(&self) -> Tool {
        View::tool(self)
    }

    fn usual_colouring(&self) -> Colouring {
        View::usual_colouring(self)
    }
}
