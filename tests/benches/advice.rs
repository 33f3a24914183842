//! Each command as a user runs it.

use std::error::Error;
use std::process::{Command, Stdio};

use defense_tests::program::binary;
use defense_tests::timing::seconds_per_call;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const COMMANDS: [&[&str]; 14] = [
    &["calc"],
    &["compare", "--try", "+2 tower shield", "--try", "no shield"],
    &["compare", "--inventory"],
    &["compare", "--all", "shields"],
    &["compare", "--all", "armour"],
    &["compare", "--all", "weapons"],
    &["duel", "--monster", "death yak"],
    &["history"],
    &["history", "--monster", "yak:10"],
    &["history", "--monster", "yak:100"],
    &["train"],
    &["train", "--points", "5000"],
    &["sweep", "--vary", "shields=0..27"],
    &["sweep", "--vary", "shields=0..27", "--vary", "dodging=0..27"],
];

/// From the start of the process to its end, beside `calc`, which does little but start.
fn main() -> Result<(), Box<dyn Error>> {
    let binary = binary("release")?;
    println!("{:<64}{:>12}{:>8}", "on examples/morgue.txt", "time", "to calc");
    for release in ["0.28", "0.34"] {
        let mut calc = None;
        for arguments in COMMANDS {
            let mut command = Command::new(&binary);
            command.args(arguments).args(["examples/morgue.txt", "--ruleset", release]);
            command.current_dir(ROOT).stdout(Stdio::null()).stderr(Stdio::null());
            let name = format!("{release}: {}", arguments.join(" "));
            if !command.status()?.success() {
                return Err(format!("{name} failed").into());
            }
            let seconds = seconds_per_call(|| command.status());
            let ratio = seconds / *calc.get_or_insert(seconds);
            println!("{name:<64}{:>9.1} ms{ratio:>7.1}×", 1e3 * seconds);
        }
    }
    Ok(())
}
