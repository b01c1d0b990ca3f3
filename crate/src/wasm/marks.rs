//! The marks of a class.

use super::{from_js, to_js};
use crate::error::Result;
use crate::text::marking::{CSV_HEADER, Grade, Mark, Markbook, csv_row};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Marks(pub Vec<Mark>);

#[wasm_bindgen(js_name = refusedMark)]
pub fn refused_mark(file: &str, message: &str) -> Ts<Mark> {
    to_js(&Mark::refused(file, message))
}

/// One row, after the header if it is the first.
#[wasm_bindgen(js_name = markAsCsv)]
pub fn mark_as_csv(mark: &Ts<Mark>, is_first: bool) -> Result<String> {
    Ok(format!("{}{}", if is_first { CSV_HEADER } else { "" }, csv_row(&from_js(mark)?)))
}

#[wasm_bindgen(js_name = Markbook)]
#[derive(Default)]
pub struct MarkbookHandle(Markbook);

#[wasm_bindgen(js_class = Markbook)]
impl MarkbookHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn enter(&mut self, mark: &Ts<Mark>) -> Result<Ts<Mark>> {
        Ok(to_js(&self.0.enter(from_js(mark)?)))
    }

    pub fn worst(&self) -> Ts<Grade> {
        to_js(&self.0.worst())
    }
}
