//! Build the web page and the npm package.
//!
//! The engine is compiled here. It is left, with its glue and the JSON Schemas of its calls, in
//! `crates/defense-web/generated`, where the scripts of that folder's `package.json` take over.

mod tools;

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use self::tools::TARGET;
use crate::licences;
use crate::workspace::root;

/// Small, since every visitor downloads it.
const PROFILE: [&str; 7] = [
    "inherits='release'",
    "opt-level='s'",
    // The dice are small, and take most of the time.
    "package.defense-core.opt-level=3",
    "lto='fat'",
    "codegen-units=1",
    "panic='abort'",
    "strip='debuginfo'",
];

#[derive(clap::Args)]
pub struct Args {
    /// Then serve the page on 127.0.0.1, until interrupted.
    #[arg(long)]
    serve: bool,
    /// The port to serve on.
    #[arg(long, default_value_t = 8027, requires = "serve")]
    port: u16,
    /// Leave the engine unoptimised: quick to build, but large and slow.
    #[arg(long)]
    debug: bool,
}

pub fn run(args: Args) -> Result<()> {
    let sh = Shell::new()?;
    let page = root().join("crates/defense-web");
    sh.change_dir(&page);
    tools::node_packages(&sh)?;
    let module = compile(&sh, args.debug)?;
    let bindgen = tools::bindgen(&sh)?;

    let generated = sh.create_dir(page.join("generated"))?;
    cmd!(sh, "{bindgen} {module} {generated}").quiet().run()?;
    for (name, schema) in defense_web::schemas() {
        sh.write_file(generated.join(format!("{name}.json")), serde_json::to_string(&schema)?)?;
    }
    sh.write_file(generated.join("crates.txt"), licences::texts("defense-web", TARGET, "")?)?;
    let npm = tools::NPM;
    if !args.debug {
        match tools::wasm_split(&sh)? {
            Some(program) => sh.set_var("DEFENSE_WASM_SPLIT", program),
            None => eprintln!(
                "The engine is left in one piece, so the page will start later. To split it, \
                 install Binaryen, or micromamba, with which this task takes it from conda-forge."
            ),
        }
    }
    sh.set_var("DEFENSE_VERSION", defense_web::VERSION);
    cmd!(sh, "{npm} run --silent build").quiet().run()?;
    eprintln!("The page is in target/web, and the npm package in target/npm.");

    if args.serve {
        let port = args.port.to_string();
        cmd!(sh, "{npm} run --silent serve -- {port}").quiet().run()?;
    }
    Ok(())
}

/// Compiles the engine, and gives the path of its WebAssembly module.
fn compile(sh: &Shell, debug: bool) -> Result<PathBuf> {
    let built = root().join("target/wasm");
    let (profile, folder) = if debug { ("dev", "debug") } else { ("web", "web") };
    let settings = PROFILE.iter().map(|setting| format!("--config=profile.web.{setting}"));
    // The builder's user name must stay out of the source paths in a module that will be published.
    let remap = env::home_dir().map(|home| format!("\x1f--remap-path-prefix={}=~", home.display()));
    // The dice are quicker with SIMD.
    let flags = format!("-Ctarget-feature=+simd128{}", remap.unwrap_or_default());
    tools::wasm_cargo(sh)?
        .args(["rustc", "--package=defense-web", "--lib", "--crate-type=cdylib", "--locked"])
        .args(["--target", TARGET, "--profile", profile])
        .args(settings)
        .arg("--target-dir")
        .arg(&built)
        .env("CARGO_ENCODED_RUSTFLAGS", flags)
        .quiet()
        .run()?;
    Ok(built.join(TARGET).join(folder).join("defense_web.wasm"))
}
