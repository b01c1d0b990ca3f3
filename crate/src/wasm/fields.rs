//! The table of fields, from which the build writes their TypeScript, and their text as data.

use super::options::Unchecked;
use super::page::PairList;
use super::{from_js, to_js};
use crate::error::{Error, Result};
use crate::page::fields::grammar::{self, Value};
use crate::page::fields::query::REQUEST_FIELDS;
use crate::page::fields::{Call, FIELDS, Fields};
use crate::page::questions::count;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// For the build, which writes TypeScript from them.
#[wasm_bindgen(js_name = fieldTables, unchecked_return_type = "[object[], object[]]")]
pub fn field_tables() -> Result<JsValue> {
    serde_wasm_bindgen::to_value(&(&*FIELDS, REQUEST_FIELDS)).map_err(Error::internal)
}

#[derive(Serialize, Tsify)]
pub struct RequestEntries(#[tsify(type = "[string, unknown][]")] Vec<(&'static str, Value)>);

/// The request that some flags make. What is wrong with it is for the call to say.
#[wasm_bindgen(js_name = requestEntries)]
pub fn request_entries(call: &Ts<Call>, flags: &Ts<PairList>) -> Result<Ts<RequestEntries>> {
    let flags = Fields::of(from_js(flags)?.0);
    let entries = from_js(call)?.fields().filter_map(|field| {
        let value = match field.is_switch() {
            true => flags.text(field.name).map(|_| Value::Truth(true)),
            false => flags.get(field.name).map(|text| field.grammar.read(text)),
        };
        Some((field.name, value?))
    });
    Ok(to_js(&RequestEntries(entries.collect())))
}

#[derive(Serialize, Tsify)]
pub struct TwoNumbers(f64, f64);

/// One with no last step ends at infinity.
#[wasm_bindgen(js_name = rangeOf)]
pub fn range_of(text: &str) -> Result<Ts<TwoNumbers>> {
    let (first, last) = if text.is_empty() { (0, None) } else { grammar::read_range(text)? };
    Ok(to_js(&TwoNumbers(first as f64, last.map_or(f64::INFINITY, |last| last as f64))))
}

#[wasm_bindgen(js_name = turnOf)]
pub fn turn_of(text: &str) -> Result<Ts<TwoNumbers>> {
    let (round, forwards) = grammar::read_turn(text)?;
    Ok(to_js(&TwoNumbers(round, forwards)))
}

/// A count with the convention that it follows.
#[wasm_bindgen(js_name = countInWords)]
pub fn count_in_words(digits: &str, request: &Ts<Unchecked>) -> Result<String> {
    let query = Unchecked(request.js_value()).query(Call::Count)?;
    Ok(count::in_words(&digits.parse().map_err(Error::internal)?, &query))
}
