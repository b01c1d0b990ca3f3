//! A picture that fills in while it is on show, from a list that the worker makes a batch at a time.

use super::answers::{Answers, Delay, Question};
use super::controls::{Control, button};
use super::event::Event;
use super::presentation::Growth;
use crate::error::Result;

pub struct Filling<Item> {
    pub known: Vec<Item>,
    /// How many items the whole list has.
    pub length: usize,
    is_running: bool,
}

impl<Item: Clone + 'static> Filling<Item> {
    /// `question` asks for the items that are known and some more. If the user has stopped it,
    /// `limit` says where, so that a link opens on the same picture.
    pub fn find<Q: Question<Answer = Vec<Item>>>(
        question: impl Fn(Vec<Item>) -> Q,
        length: usize,
        limit: Option<u64>,
        answers: &Answers,
    ) -> Result<Self> {
        let wanted = limit.map_or(length, |limit| limit.min(length as u64) as usize);
        let mut known = match answers.ask(question(Vec::new())) {
            Ok(known) => known.to_vec(),
            Err(Delay::Waiting(_)) => {
                return Ok(Self { known: Vec::new(), length, is_running: true });
            }
            Err(Delay::Failed(error)) => return Err(error),
        };
        let is_running = known.len() < wanted;
        if is_running {
            answers.follow_up(question(Vec::new()), &question(known.clone()), 0)?;
        }
        known.truncate(wanted);
        Ok(Self { known, length, is_running })
    }

    pub fn growth(&self) -> Growth {
        if self.is_running { Growth::Filling } else { Growth::Whole }
    }

    pub fn is_full(&self) -> bool {
        self.known.len() == self.length
    }

    /// The button that stops the work or goes on with it, while there is any left. Its event has the new limit.
    pub fn button<E: Into<Event>>(&self, event: impl Fn(Option<u64>) -> E) -> Option<Control> {
        (!self.is_full()).then(|| match self.is_running {
            true => button("Stop", event(Some(self.known.len().max(1) as u64))),
            false => button("Go on", event(None)),
        })
    }
}
