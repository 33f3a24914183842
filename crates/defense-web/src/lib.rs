//! The WebAssembly binding behind the web page and the npm package.
//!
//! Each function gives `{"value": …}` or `{"fault": …}` as JSON. The questions are those of
//! `defense::ask`, whose JSON Schemas make the TypeScript types.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "schema")]
pub use defense::ask::schemas;

/// The version of the npm package.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Asks the question of that name, with its arguments in JSON.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn call(name: &str, arguments: &str) -> String {
    defense::ask::outcome(defense::ask::ask(name, arguments))
}

/// Reads a morgue, or a character in TOML or JSON, as it was saved. `name` is for messages.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn read(name: &str, bytes: &[u8]) -> String {
    defense::ask::outcome(defense::ask::read(name, bytes))
}
