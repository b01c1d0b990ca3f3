//! Crosspatch patterns.

use super::options::Unchecked;
use super::timeline::{TimelineHandle, ViewName};
use super::{Bytes, Crosses, from_js, to_js};
use crate::api::{Pattern, Patterns, RedGraph, Square};
use crate::error::Result;
use crate::find::crosspatch;
use crate::page::fields::given::{Given, MAX_SAFE_INTEGER};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = Census)]
pub struct CensusHandle(Patterns);

#[wasm_bindgen(js_class = Census)]
impl CensusHandle {
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(census: &Ts<Bytes>) -> Result<Self> {
        Ok(Self(Patterns(from_js(census)?.unpacked()?)))
    }

    pub fn board(&self) -> String {
        self.0.0.board.to_string()
    }

    pub fn count(&self) -> Option<String> {
        self.0.count().map(|count| count.to_string())
    }

    pub fn random(&self, seed: &Ts<Unchecked>) -> Result<PatternHandle> {
        self.0.random(Given::of("seed", seed).whole(0, MAX_SAFE_INTEGER)?).map(PatternHandle)
    }

    /// By its rank in digits, by its code, or "odd" for one that breaks Lemma 1.
    pub fn named(&self, name: &str) -> Result<PatternHandle> {
        self.0.named(name).map(PatternHandle)
    }

    /// As `named`, but a code must be of a whole pattern.
    pub fn finished(&self, name: &str) -> Result<PatternHandle> {
        match crosspatch::Pattern::from_code(&self.0.0.board, name) {
            Some(pattern) => pattern?.finished().map(Pattern::of).map(PatternHandle),
            None => self.named(name),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct PatternSummary {
    code: String,
    symmetry: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Loops(Vec<Vec<Square>>);

#[wasm_bindgen(js_name = Pattern)]
pub struct PatternHandle(Pattern);

#[wasm_bindgen(js_class = Pattern)]
impl PatternHandle {
    pub fn summary(&self) -> Ts<PatternSummary> {
        to_js(&PatternSummary { code: self.0.code(), symmetry: self.0.symmetry() })
    }

    pub fn crosses(&self) -> Ts<Crosses> {
        to_js(&Crosses(self.0.crosses()))
    }

    pub fn loops(&self) -> Ts<Loops> {
        to_js(&Loops(self.0.loops()))
    }

    #[wasm_bindgen(js_name = redGraph)]
    pub fn red_graph(&self) -> Ts<RedGraph> {
        to_js(&self.0.red_graph())
    }

    /// What a figure in this view shows.
    pub fn timeline(&self, view: &Ts<ViewName>) -> Result<TimelineHandle> {
        Ok(TimelineHandle::shared(&self.0.0.board, self.0.timeline(from_js(view)?.into())?))
    }
}
