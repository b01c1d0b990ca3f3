//! Long computations that can be paused, resumed and dropped.
//!
//! A search is an `async fn` that reports its work. No runtime is involved: `async` only turns it
//! into a state machine. Work is counted, never timed, so every machine gives the same answer.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// How much an inner job does before the outer one pays for it.
const SLICE: u64 = 1 << 16;

/// The meter of one computation. A unit is about one look at a square.
#[derive(Default)]
pub struct Work {
    spent: Cell<u64>,
    pause_at: Cell<u64>,
    stage: RefCell<Cow<'static, str>>,
    done: Cell<Option<f32>>,
}

impl Work {
    /// Records work, and pauses here if the slice is used up.
    pub fn spend(&self, units: usize) -> impl Future<Output = ()> {
        self.spent.set(self.spent.get() + units as u64);
        poll_fn(|_| {
            if self.spent.get() < self.pause_at.get() { Poll::Ready(()) } else { Poll::Pending }
        })
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Says what is being done, for progress reports.
    pub fn begin(&self, stage: impl Into<Cow<'static, str>>) {
        self.stage.replace(stage.into());
    }

    /// Says what share of the whole is done, where that can be known.
    pub fn report(&self, done: usize, of: usize) {
        self.report_share(done as f32 / of as f32);
    }

    pub fn report_share(&self, share: f32) {
        self.done.set(Some(share));
    }

    pub fn done(&self) -> Option<f32> {
        self.done.get()
    }

    pub fn stage(&self) -> Cow<'static, str> {
        self.stage.borrow().clone()
    }
}

pub struct Job<'a, T> {
    work: Rc<Work>,
    future: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Job<'a, T> {
    pub fn new(compute: impl AsyncFnOnce(&Work) -> T + 'a) -> Self {
        let work = Rc::new(Work::default());
        let meter = Rc::clone(&work);
        Self { work, future: Box::pin(async move { compute(&meter).await }) }
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U + 'a) -> Job<'a, U>
    where
        T: 'a,
    {
        Job { work: self.work, future: Box::pin(async move { convert(self.future.await) }) }
    }

    /// Runs until the job ends or its total work reaches `limit`. An ended job must be dropped.
    pub fn run_until(&mut self, limit: u64) -> Option<T> {
        self.work.pause_at.set(limit);
        match self.future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Runs to the end, with no pause.
    pub fn finish(mut self) -> T {
        self.run_until(u64::MAX).expect("no job does that much work")
    }

    /// Runs to the end inside another job, which pays for it and reports its progress.
    pub async fn finish_for(mut self, payer: &Work) -> T {
        loop {
            let before = self.work.spent();
            if let Some(result) = self.run_until(before + SLICE) {
                return result;
            }
            payer.begin(self.work.stage());
            payer.done.set(self.work.done());
            payer.spend((self.work.spent() - before) as usize).await;
        }
    }

    /// Lets a job take a turn of about `units` inside another, which pays for it.
    pub async fn take_turn(&mut self, units: u64, payer: &Work) -> Option<T> {
        let limit = self.work.spent() + units;
        while self.work.spent() < limit {
            let before = self.work.spent();
            let result = self.run_until(limit.min(before + SLICE));
            if result.is_some() {
                return result;
            }
            payer.begin(self.work.stage());
            payer.spend((self.work.spent() - before) as usize).await;
        }
        None
    }
}
