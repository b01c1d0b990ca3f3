//! The boundary with JavaScript: the only code that knows `JsValue`.
//!
//! Records cross by `serde-wasm-bindgen`, as [`Ts`], which gives each its TypeScript type. Bulk data
//! crosses as typed arrays. A *handle* is an object that stays in wasm memory until the shell frees
//! it. None of this is public: `www/engine` wraps it.

mod answer;
mod census;
mod fields;
mod figure;
mod job;
mod marks;
mod options;
mod orders;
mod page;
mod patterns;
mod puzzles;
mod reports;
mod searching;
mod shot;
mod timeline;
mod walk;
mod worksheets;

use crate::api::{Move, Square};
use crate::error::{Error, Result};
use crate::page::answers::{packed, unpacked};
use js_sys::{Reflect, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // Setting a property of a fresh error cannot fail.
        let _ = Reflect::set(&thrown, &"code".into(), &error.code().into());
        if let Some(field) = error.field() {
            let _ = Reflect::set(&thrown, &"field".into(), &field.into());
        }
        thrown.into()
    }
}

fn to_js<T: Tsify + Serialize>(record: &T) -> Ts<T> {
    Ts::from_rust(record).expect("records hold only safe integers")
}

/// For what our own shell passes. What a caller passes is read by [`options`].
fn from_js<T: Tsify + DeserializeOwned>(record: &Ts<T>) -> Result<T>
where
    T::JsType: Clone,
{
    record.to_rust().map_err(Error::internal)
}

/// Bytes that stay in JavaScript's memory.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Bytes(
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    Uint8Array,
);

impl Bytes {
    /// A value as it travels between the worker's instance of the core and the page's.
    fn packed(value: &impl Serialize) -> Result<Self> {
        Ok(Self::from(&packed(value)?[..]))
    }

    fn unpacked<T: DeserializeOwned>(&self) -> Result<T> {
        unpacked(&self.0.to_vec())
    }
}

impl From<&[u8]> for Bytes {
    fn from(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }
}

/// An alias cannot cross by itself, so these name the ones that do.
#[derive(Serialize, Tsify)]
pub struct OneSquare(Square);

#[derive(Serialize, Tsify)]
pub struct Crosses(Vec<[Move; 2]>);

/// A reason that there is no tour, or a fault in a supposed one.
#[derive(Serialize, Tsify)]
pub struct Objection {
    kind: String,
    message: String,
    squares: Vec<Place>,
}

/// A row and a column from 1. Unlike a square, it may be off the board on any side.
#[derive(Serialize, Tsify)]
pub struct Place(i32, i32);

impl From<crate::model::geometry::Square> for Place {
    fn from(square: crate::model::geometry::Square) -> Self {
        Self(square.row + 1, square.column + 1)
    }
}

#[cfg(test)]
mod tests;
