//! Reading what callers pass, with errors that name the option.

use crate::error::{Error, Result};
use crate::geometry::{Rect, Square};
use crate::solve::Request;
use crate::words::{grouped, listed, quoted};
use js_sys::{Array, Object, Reflect};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

const SOLVE_OPTIONS: [&str; 9] =
    ["board", "kind", "from", "to", "moves", "seed", "method", "effort", "cover"];
/// Counting takes the options that say which tours are meant, and none on how to find one.
const COUNT_OPTIONS: usize = 5;
const MAX_EFFORT: f64 = 1e6;

pub fn read<T: DeserializeOwned>(value: &JsValue, name: &str, expected: &str) -> Result<T> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(|_| mistake(value, name, expected))
}

fn mistake(value: &JsValue, name: &str, expected: &str) -> Error {
    let json = || js_sys::JSON::stringify(value).ok().and_then(|json| json.as_string());
    let shown =
        value.as_string().or_else(|| value.as_f64().map(|number| number.to_string())).or_else(json);
    Error::bad_option(format!(
        "“{name}” must be {expected}, not {}.",
        quoted(shown.as_deref().unwrap_or("undefined"))
    ))
}

/// A whole number from `least` to `most`.
pub fn whole(value: &JsValue, name: &str, least: u64, most: u64) -> Result<u64> {
    let number = value
        .as_f64()
        .filter(|number| number.fract() == 0.0 && (least as f64..=most as f64).contains(number));
    let expected = || format!("a whole number from {least} to {}", grouped(most));
    number.map(|number| number as u64).ok_or_else(|| mistake(value, name, &expected()))
}

/// A square's text, from text or from `[row, column]`.
pub fn square_text(value: &JsValue, name: &str) -> Result<String> {
    let as_pair = || read::<Vec<u32>>(value, name, "").ok().filter(|pair| pair.len() == 2);
    let text =
        value.as_string().or_else(|| as_pair().map(|pair| format!("{},{}", pair[0], pair[1])));
    text.ok_or_else(|| mistake(value, name, "a square such as \"e4\" or [5, 3]"))
}

fn moves(value: &JsValue, name: &str) -> Result<Vec<[String; 2]>> {
    let list = |value: &JsValue| value.dyn_ref::<Array>().map(Array::to_vec);
    let wrong = || mistake(value, name, "a list of pairs of squares");
    let one = |link: &JsValue| match &list(link).ok_or_else(wrong)?[..] {
        [from, to] => Ok([square_text(from, name)?, square_text(to, name)?]),
        _ => Err(wrong()),
    };
    list(value).ok_or_else(wrong)?.iter().map(one).collect()
}

/// Whether the value is the second of two words.
fn choice(value: &JsValue, name: &str, words: [&str; 2]) -> Result<bool> {
    let position = value.as_string().and_then(|text| words.iter().position(|word| *word == text));
    position
        .map(|position| position == 1)
        .ok_or_else(|| mistake(value, name, &format!("“{}” or “{}”", words[0], words[1])))
}

/// A request and its effort. The keys are listed here, since serde would not see a mistyped one.
pub fn request(value: &JsValue, job: &str) -> Result<(Request, f64)> {
    let object = value.is_object().then(|| value.unchecked_ref::<Object>());
    let object =
        object.ok_or_else(|| mistake(value, "request", "an object such as { board: \"8x8\" }"))?;
    let known = match job {
        "census" => &SOLVE_OPTIONS[..1],
        "count" => &SOLVE_OPTIONS[..COUNT_OPTIONS],
        _ => &SOLVE_OPTIONS,
    };
    let (mut request, mut effort) = (Request::default(), 1.0);
    for key in Object::keys(object).iter() {
        let (name, value) =
            (key.as_string().unwrap_or_default(), Reflect::get(object, &key).unwrap_or_default());
        match name.as_str() {
            _ if !known.contains(&name.as_str()) => {
                return Err(Error::bad_option(format!(
                    "There is no option {}. The options are {}.",
                    quoted(&name),
                    listed(known)
                )));
            }
            _ if value.is_undefined() || value.is_null() => {}
            "board" => {
                request.board = read(&value, &name, "a string of board text, such as \"8x8\"")?
            }
            "kind" => request.closed = Some(choice(&value, &name, ["open", "closed"])?),
            "from" => request.from = Some(square_text(&value, &name)?),
            "to" => request.to = Some(square_text(&value, &name)?),
            "moves" => request.moves = moves(&value, &name)?,
            "cover" => request.cover = moves(&value, &name)?,
            "seed" => request.seed = whole(&value, &name, 0, (1 << 53) - 1)?,
            "method" => request.search = choice(&value, &name, ["auto", "search"])?,
            _ => {
                let number = value.as_f64().filter(|effort| *effort > 0.0 && *effort <= MAX_EFFORT);
                effort = number.ok_or_else(|| {
                    mistake(&value, &name, "a number above 0 and at most 1,000,000")
                })?;
            }
        }
    }
    Ok((request, effort))
}

/// The part of a frame that `{ row, column, rows, columns }` shows: all of it, if left out.
pub fn window(value: &JsValue, frame: Rect, most_squares: u64) -> Result<Rect> {
    #[derive(serde::Deserialize)]
    struct Window {
        row: u32,
        column: u32,
        rows: u32,
        columns: u32,
    }
    let asked: Option<Window> =
        read(value, "window", "{ row, column, rows, columns }, in whole numbers")?;
    let window = match asked {
        None => frame,
        Some(Window { row, column, rows, columns }) => {
            let [row, column, rows, columns] =
                [row, column, rows, columns].map(|number| number.min(1 << 24) as i32);
            let window = Rect::new(Square::counted(row, column), rows, columns);
            if window.area() == 0 || window.intersection(frame) != window {
                let size = format!("{} rows and {} columns", frame.rows(), frame.columns());
                return Err(Error::bad_option(format!(
                    "The window must lie within the board’s {size}, counted from 1."
                )));
            }
            window
        }
    };
    if window.area() > most_squares {
        let (limit, size) = (grouped(most_squares), grouped(window.area()));
        return Err(Error::too_large(format!(
            "This is limited to {limit} squares at a time, not {size}. Give a smaller window."
        )));
    }
    Ok(window)
}
