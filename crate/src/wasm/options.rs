//! What a caller passes, as the core's readers of options see it.

use crate::error::Result;
use crate::page::fields::given::{Given, Untyped};
use crate::page::fields::{Call, Query};
use crate::words::quoted;
use js_sys::{Array, JSON, Object, Reflect};
use serde::Deserialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Whatever a caller gave, whom no type binds. The core checks it.
#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct Unchecked(
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "unknown")]
    pub JsValue,
);

impl Unchecked {
    pub fn query(&self, call: Call) -> Result<Query> {
        Query::from_options(Given::new("request", &self.0), call)
    }
}

impl Given {
    pub fn of(name: &'static str, value: &Ts<Unchecked>) -> Self {
        Self::new(name, &value.js_value())
    }
}

impl Untyped for JsValue {
    fn is_absent(&self) -> bool {
        self.is_null_or_undefined()
    }

    fn text(&self) -> Option<String> {
        self.as_string()
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn flag(&self) -> Option<bool> {
        self.as_bool()
    }

    fn items(&self) -> Option<Vec<Rc<dyn Untyped>>> {
        Some(self.dyn_ref::<Array>()?.iter().map(|item| Rc::new(item) as _).collect())
    }

    /// A typed array serves too.
    fn two_numbers(&self) -> Option<[f64; 2]> {
        let array: &Array = self.unchecked_ref();
        if !self.is_object() || !array.get(2).is_undefined() {
            return None;
        }
        Some([array.get(0).as_f64()?, array.get(1).as_f64()?])
    }

    fn keys(&self) -> Option<Vec<String>> {
        let keys = self.is_object().then(|| Object::keys(self.unchecked_ref::<Object>()))?;
        Some(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    fn property(&self, name: &str) -> Option<Rc<dyn Untyped>> {
        Some(Rc::new(Reflect::get(self, &name.into()).ok()?))
    }

    fn json(&self) -> Option<String> {
        self.as_string().or_else(|| JSON::stringify(self).ok()?.as_string())
    }

    fn described(&self) -> String {
        if let Some(text) = self.as_string() {
            return format!("the text {}", quoted(&text));
        }
        let printed = || String::from(self.unchecked_ref::<Object>().to_string());
        if self.is_bigint() {
            return format!("the bigint {}", quoted(&format!("{}n", printed())));
        }
        // JSON would show NaN as null.
        if self.as_f64().is_some() {
            return quoted(&printed());
        }
        let json = JSON::stringify(self).ok().and_then(|json| json.as_string());
        quoted(&json.or_else(|| self.js_typeof().as_string()).unwrap_or_default())
    }
}
