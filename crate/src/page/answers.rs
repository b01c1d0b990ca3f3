//! The questions that views put to the worker, and the answers so far.
//!
//! A view does not start or cancel jobs. It asks for what it needs each time that it is shown, and
//! gets either the answer or a [`Delay`]. A question that is new becomes an order, and one that
//! nobody asks any more is cancelled or forgotten. So no old answer can stand under a new request.

use super::screen::Effect;
use crate::error::{Error, Result};
use crate::work::{Job, Work};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::any::{Any, type_name};
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

/// How many answers are kept for a view to come back to.
const MOST_REMEMBERED: usize = 4;
/// The work of checking between two chances for the page to draw: a few milliseconds.
const CHECKING_SLICE: u64 = 300_000;

/// Something that takes too long to work out on the page's thread.
pub trait Question: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// What crosses from the worker.
    type Claim: Serialize + DeserializeOwned;
    type Answer: 'static;
    /// Whether its answer is kept for a while after it was last asked for.
    const IS_REMEMBERED: bool = false;

    /// Runs in the worker.
    async fn find(self, work: &Work) -> Result<Self::Claim>;

    /// Runs on the page's thread, a slice at a time.
    async fn check(claim: Self::Claim, work: &Work) -> Result<Self::Answer>;
}

/// A job whose result goes back to the page, as bytes.
pub type Reply = Job<'static, Result<Vec<u8>>>;

/// How the worker answers one type of question.
pub struct Service {
    name: fn() -> &'static str,
    start: fn(&[u8]) -> Result<Reply>,
}

impl Service {
    pub const fn of<Q: Question>() -> Self {
        Self {
            name: type_name::<Q>,
            start: |bytes| {
                let question: Q = unpacked(bytes)?;
                Ok(Job::new(async |work| packed(&question.find(work).await?)))
            },
        }
    }
}

/// Starts on the order of an [`Effect::Run`], in the worker.
pub fn serve<'a>(mut services: impl Iterator<Item = &'a Service>, order: &[u8]) -> Result<Reply> {
    let (name, question) = postcard::take_from_bytes::<&str>(order).map_err(Error::internal)?;
    let service = services.find(|service| (service.name)() == name);
    (service.ok_or_else(|| Error::internal(format!("no view lists {name}")))?.start)(question)
}

pub fn packed(value: &impl Serialize) -> Result<Vec<u8>> {
    postcard::to_allocvec(value).map_err(Error::internal)
}

pub fn unpacked<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).map_err(Error::internal)
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Progress {
    pub stage: String,
    /// The share that is done, or for a search the share of its budget that is spent.
    pub fraction: f32,
}

impl Progress {
    pub fn of(work: &Work) -> Self {
        Self { stage: work.stage().into(), fraction: work.done().unwrap_or(0.0).min(1.0) }
    }
}

/// Why there is no answer to give.
pub enum Delay {
    Waiting(Option<Progress>),
    Failed(Error),
}

impl From<Error> for Delay {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub type Asked<T> = std::result::Result<T, Delay>;

/// Stands for an answer in the key of what is worked out from it.
pub struct Same<T>(pub Rc<T>);

impl<T> Same<T> {
    pub fn of(answer: &Rc<T>) -> Self {
        Self(Rc::clone(answer))
    }
}

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self::of(&self.0)
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Whose questions are being heard. Those of the picture are asked only when it changes.
#[derive(Clone, Copy, Default)]
pub enum Asker {
    #[default]
    Picture,
    Screen,
}

type Checking = Job<'static, Result<Rc<dyn Any>>>;

enum Running {
    Idle,
    InWorker { id: u32, check: fn(Vec<u8>) -> Checking },
    Checking(Checking),
}

struct Inquiry {
    question: Box<dyn Any>,
    answer: Option<Result<Rc<dyn Any>>>,
    running: Running,
    progress: Option<Progress>,
    /// By each asker.
    is_asked: [bool; 2],
    wants_more: bool,
    is_remembered: bool,
}

#[derive(Default)]
pub struct Answers {
    inquiries: RefCell<Vec<Inquiry>>,
    asker: Cell<Asker>,
    orders: RefCell<Vec<Effect>>,
}

thread_local! {
    /// Never used twice, so that a late reply cannot be taken for another page's.
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

impl Answers {
    pub fn ask<Q: Question>(&self, question: Q) -> Asked<Rc<Q::Answer>> {
        self.with_inquiry(question, |inquiry, question| {
            inquiry.is_remembered = Q::IS_REMEMBERED;
            match &inquiry.answer {
                Some(Ok(answer)) => {
                    Ok(Rc::clone(answer).downcast().expect("it was checked as one"))
                }
                Some(Err(error)) => Err(Delay::Failed(error.clone())),
                None => {
                    self.order(inquiry, question, 0)?;
                    Err(Delay::Waiting(inquiry.progress.clone()))
                }
            }
        })
    }

    /// The answer, if it happens to be there. It is then kept, but it is never ordered.
    pub fn recall<Q: Question>(&self, question: Q) -> Option<Rc<Q::Answer>> {
        let is_it =
            |own: &Inquiry| own.answer.is_some() && own.question.downcast_ref() == Some(&question);
        let is_known = self.inquiries.borrow().iter().any(is_it);
        is_known.then(|| self.ask(question).ok())?
    }

    /// For an answer that grows: has the answer to `next` take the place of that to `first`, once
    /// it is there. It is ordered after a pause of some milliseconds.
    pub fn follow_up<Q: Question>(&self, first: Q, next: &Q, pause: u32) -> Result<()> {
        self.with_inquiry(first, |inquiry, _| {
            inquiry.wants_more = true;
            self.order(inquiry, next, pause)
        })
    }

    /// Works something out on this thread, and keeps it for as long as it is asked for.
    pub fn worked_out<K: Clone + PartialEq + 'static, V: 'static>(
        &self,
        key: K,
        work_out: impl FnOnce(&K) -> V,
    ) -> Rc<V> {
        self.with_inquiry((key, PhantomData::<V>), |inquiry, (key, _)| {
            let answer = inquiry.answer.get_or_insert_with(|| Ok(Rc::new(work_out(key))));
            let answer = answer.clone().expect("it cannot fail");
            answer.downcast().expect("its type is part of its key")
        })
    }

    fn with_inquiry<K: Clone + PartialEq + 'static, T>(
        &self,
        key: K,
        using: impl FnOnce(&mut Inquiry, &K) -> T,
    ) -> T {
        let mut inquiries = self.inquiries.borrow_mut();
        let known = inquiries.iter().position(|own| own.question.downcast_ref() == Some(&key));
        let mut inquiry = match known {
            Some(index) => inquiries.remove(index),
            None => Inquiry {
                question: Box::new(key.clone()),
                answer: None,
                running: Running::Idle,
                progress: None,
                is_asked: [false; 2],
                wants_more: false,
                is_remembered: false,
            },
        };
        inquiry.is_asked[self.asker.get() as usize] = true;
        let result = using(&mut inquiry, &key);
        // The latest to be asked comes first, and so is remembered longest.
        inquiries.insert(0, inquiry);
        result
    }

    fn order<Q: Question>(&self, inquiry: &mut Inquiry, question: &Q, pause: u32) -> Result<()> {
        if matches!(inquiry.running, Running::Idle) {
            let id = LAST_ID.replace(LAST_ID.get() + 1);
            let order = packed(&(type_name::<Q>(), question))?;
            self.orders.borrow_mut().push(Effect::Run { id, order, pause });
            let check = |claim: Vec<u8>| {
                Job::new(async move |work| {
                    Ok(Rc::new(Q::check(unpacked(&claim)?, work).await?) as _)
                })
            };
            inquiry.running = Running::InWorker { id, check };
        }
        Ok(())
    }

    /// Forgets what an asker has asked, and hears it anew.
    pub fn listen_to(&mut self, asker: Asker) {
        self.asker.set(asker);
        for inquiry in self.inquiries.get_mut() {
            inquiry.is_asked[asker as usize] = false;
            inquiry.wants_more &= !matches!(asker, Asker::Picture);
        }
    }

    fn awaiting(&mut self, job: u32) -> Option<&mut Inquiry> {
        let is_its =
            |own: &&mut Inquiry| matches!(own.running, Running::InWorker { id, .. } if id == job);
        self.inquiries.get_mut().iter_mut().find(is_its)
    }

    pub fn note_progress(&mut self, job: u32, progress: Progress) {
        if let Some(inquiry) = self.awaiting(job) {
            inquiry.progress = Some(progress);
        }
    }

    pub fn note_reply(&mut self, job: u32, reply: Result<Vec<u8>>) {
        let Some(inquiry) = self.awaiting(job) else { return };
        let Running::InWorker { check, .. } = inquiry.running else { return };
        inquiry.running = Running::Checking(match reply {
            Ok(claim) => check(claim),
            Err(error) => Job::new(async |_| Err(error)),
        });
    }

    /// Checks a slice of what the worker has claimed. Says whether the picture has a new answer.
    pub fn check_some(&mut self) -> bool {
        let mut is_news = false;
        for inquiry in self.inquiries.get_mut() {
            if let Running::Checking(job) = &mut inquiry.running
                && let Some(answer) = job.run_until(job.work().spent() + CHECKING_SLICE)
            {
                (inquiry.answer, inquiry.running) = (Some(answer), Running::Idle);
                is_news |= inquiry.is_asked[Asker::Picture as usize];
            }
        }
        is_news
    }

    /// How far the job has got that the picture is waiting for.
    pub fn progress_of_picture(&self) -> Option<Progress> {
        let inquiries = self.inquiries.borrow();
        let is_awaited =
            |own: &&Inquiry| own.is_asked[Asker::Picture as usize] && own.answer.is_none();
        inquiries.iter().filter(is_awaited).find_map(|own| own.progress.clone())
    }

    pub fn forget_failures(&mut self) {
        self.inquiries.get_mut().retain(|own| !matches!(own.answer, Some(Err(_))));
    }

    /// Drops what nobody asks for any more, and gives all that the shell is to do.
    pub fn settle(&mut self) -> Vec<Effect> {
        let mut effects = self.orders.take();
        let mut room = MOST_REMEMBERED;
        self.inquiries.get_mut().retain_mut(|inquiry| {
            let is_asked = inquiry.is_asked.contains(&true);
            if !(is_asked && (inquiry.answer.is_none() || inquiry.wants_more))
                && let Running::InWorker { id, .. } =
                    std::mem::replace(&mut inquiry.running, Running::Idle)
            {
                effects.push(Effect::Cancel { id });
            }
            let is_spared = !is_asked && inquiry.is_remembered && room > 0;
            let is_spared = is_spared && matches!(inquiry.answer, Some(Ok(_)));
            room -= usize::from(is_spared);
            is_asked || is_spared
        });
        let inquiries = self.inquiries.get_mut();
        if inquiries.iter().any(|own| matches!(own.running, Running::Checking(_))) {
            effects.push(Effect::Resume);
        }
        effects
    }
}
