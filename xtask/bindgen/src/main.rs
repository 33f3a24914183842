//! `defense-bindgen MODULE FOLDER`: writes MODULE's JavaScript glue and types into FOLDER.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        bail!("usage: defense-bindgen MODULE FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .out_name("defense")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
