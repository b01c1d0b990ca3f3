//! The boundary itself, run as WebAssembly, where `usize` has 32 bits.

use super::answer::Answer;
use super::job::Job;
use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

fn finish(name: &str, request: &str) -> JsValue {
    let mut job = Job::new(name, &JSON::parse(request).unwrap()).unwrap();
    std::iter::repeat_with(|| job.run(1.0).unwrap()).find(|result| !result.is_undefined()).unwrap()
}

fn answer(request: &str) -> Answer {
    Answer::from_bytes(&Uint8Array::new(&finish("solve", request)).to_vec()).unwrap()
}

#[wasm_bindgen_test]
fn positions_past_32_bits_cross_the_boundary() {
    let answer = answer(r#"{"board":"1000000x1000000"}"#);
    let square = answer.square_at(&987_654_321_012_f64.into()).unwrap();
    assert_eq!(answer.number_at(&square).unwrap(), 987_654_321_012.0);
    assert_eq!(Reflect::get(&answer.summary(), &"size".into()).unwrap(), 1e12);
}

#[wasm_bindgen_test]
fn bulk_data_arrives_as_typed_arrays() {
    let answer = answer(r#"{"board":"ring:3x3:1"}"#);
    assert_eq!(
        answer.squares(&JsValue::UNDEFINED, &3.into()).unwrap().to_vec(),
        [1, 1, 2, 3, 3, 1]
    );
    let links = answer.links(&JsValue::UNDEFINED).unwrap().to_vec();
    assert_eq!((links.len(), links[0], links[4]), (9, 0b1100, 0));
}

#[wasm_bindgen_test]
fn errors_carry_a_code_and_name_the_option() {
    let error =
        Job::new("solve", &JSON::parse(r#"{"board":"8x8","form":"a1"}"#).unwrap()).err().unwrap();
    assert!(error.to_string().contains("“form”"));
    assert_eq!(Reflect::get(&error.into(), &"code".into()).unwrap(), "bad-option");
}

#[wasm_bindgen_test]
fn counts_cross_as_digits() {
    assert_eq!(finish("count", r#"{"board":"6x6"}"#), "9862");
}
