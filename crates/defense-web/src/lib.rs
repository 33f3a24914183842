//! The binding behind the web page and the npm package: JSON in, JSON out.
//!
//! Every call gives `{"value": …}` or `{"fault": …}`. The TypeScript types of the arguments and the
//! values are made from the Rust types here, through their JSON Schemas.

mod advice;
mod asked;
mod calls;
mod form;
mod reading;
mod results;
#[cfg(test)]
mod tests;

use defense::Error;
use serde::Serialize;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "schema")]
pub use crate::calls::schemas;

/// The version of the npm package.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Makes the call of that name, with its arguments in JSON.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn call(name: &str, arguments: &str) -> String {
    calls::dispatch(name, arguments)
}

/// Reads a morgue, or a character in TOML or JSON, as it was saved. `name` is for messages.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn read(name: &str, bytes: &[u8]) -> String {
    written(reading::read(name, bytes))
}

fn written<T: Serialize>(outcome: Result<T, Error>) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    enum Outcome<T> {
        Value(T),
        Fault(Error),
    }
    let outcome = outcome.map_or_else(Outcome::Fault, Outcome::Value);
    serde_json::to_string(&outcome).expect("results have no keys but text")
}
