//! A census on the calling thread, which finds where a tour is. A job then draws that tour.

use super::options::Unchecked;
use super::{Bytes, from_js, to_js};
use crate::error::{Error, Result};
use crate::find::search::Random;
use crate::find::solve::census::{Census, Lot};
use crate::page::fields::given::{Given, MAX_SAFE_INTEGER};
use crate::words::quoted;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// No count has this many digits, and reading a number takes time with the square of its length.
const LONGEST_INDEX: usize = 2_000;

#[wasm_bindgen(js_name = TourCensus)]
pub struct TourCensusHandle(Census);

#[wasm_bindgen(js_class = TourCensus)]
impl TourCensusHandle {
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(census: &Ts<Bytes>) -> Result<Self> {
        from_js(census)?.unpacked().map(Self)
    }

    pub fn board(&self) -> String {
        self.0.subject.request.board.to_string()
    }

    pub fn count(&self) -> String {
        self.0.count.to_string()
    }

    /// The input of the job `draw`, for the tour with an index that is given in digits.
    pub fn at(&self, digits: &str) -> Result<Ts<Bytes>> {
        let index =
            Some(digits).filter(|own| own.len() < LONGEST_INDEX).and_then(|own| own.parse().ok());
        let refusal =
            || format!("{} is no tour’s number. Give a whole number from 0.", quoted(digits));
        self.order(self.0.lot(&index.ok_or_else(|| Error::bad_option("index", refusal()))?)?)
    }

    pub fn random(&self, seed: &Ts<Unchecked>) -> Result<Ts<Bytes>> {
        let seed = Given::of("seed", seed).whole(0, MAX_SAFE_INTEGER)?;
        self.order(self.0.random_lot(&mut Random::new(seed))?)
    }

    fn order(&self, lot: Lot) -> Result<Ts<Bytes>> {
        Ok(to_js(&Bytes::packed(&(&self.0.subject, lot))?))
    }
}

/// Whether this instance holds much memory that only a fresh one would give back.
#[wasm_bindgen(js_name = holdsSpareMemory)]
pub fn holds_spare_memory() -> bool {
    crate::find::solve::has_made_large_count()
}
