//! Long computations, run a few milliseconds at a time so that they can be cancelled.

use super::orders::{JobOrder, JobResult, Running};
use super::{from_js, to_js};
use crate::error::Result;
use crate::page::answers::Progress;
use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// The work between two looks at the clock: about a millisecond.
const SLICE: u64 = 100_000;

#[wasm_bindgen(js_name = Job)]
pub struct JobHandle(pub(super) Running);

#[wasm_bindgen(js_class = Job)]
impl JobHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(order: &Ts<JobOrder>) -> Result<Self> {
        from_js(order)?.start().map(Self)
    }

    /// Works for about this long. Gives the result, or nothing if there is more to do.
    pub fn run(&mut self, milliseconds: f64) -> Result<Option<Ts<JobResult>>> {
        // Windows, workers and Node all have this, though each has another type of global object.
        let clock = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
        let clock: Performance = clock.unchecked_into();
        let deadline = clock.now() + milliseconds;
        loop {
            if let Some(result) = self.0.run_until(self.0.work().spent() + SLICE) {
                return Ok(Some(to_js(&result?)));
            }
            if clock.now() >= deadline {
                return Ok(None);
            }
        }
    }

    pub fn progress(&self) -> Ts<Progress> {
        to_js(&Progress::of(self.0.work()))
    }
}
