//! Runs the benchmarks. Each times ours beside something else, in the same run.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use defense::Ruleset;
use defense_tests::measured::{Case, cases};
use defense_tests::program::binary;
use xshell::{Shell, cmd};

use crate::workspace::root;

const BATCH_LINES: usize = 1_000_000;
const STARTS: usize = 21;
const COMMANDS: [&[&str]; 15] = [
    &["calc"],
    &["compare", "--try", "+2 tower shield", "--try", "no shield"],
    &["compare", "--inventory"],
    &["compare", "--all", "shields"],
    &["compare", "--all", "armour"],
    &["compare", "--all", "weapons"],
    &["duel", "--monster", "death yak"],
    &["duel", "--place", "Swamp"],
    &["history"],
    &["history", "--monster", "yak:10"],
    &["history", "--monster", "yak:100"],
    &["train"],
    &["train", "--points", "5000"],
    &["sweep", "--vary", "shields=0..27"],
    &["sweep", "--vary", "shields=0..27", "--vary", "dodging=0..27"],
];

#[derive(clap::Args)]
pub struct Args {
    /// Which to run [default: all]. `batch` needs jq, and `start` needs node.
    benchmarks: Vec<Benchmark>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Benchmark {
    Figures,
    Odds,
    Advice,
    Batch,
    Start,
}

pub fn run(Args { benchmarks }: Args) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    let chosen = if benchmarks.is_empty() { Benchmark::value_variants() } else { &benchmarks };
    for benchmark in chosen {
        let name = format!("{benchmark:?}").to_lowercase();
        println!("\n== {name}");
        match benchmark {
            Benchmark::Advice => commands(&binary("release")?)?,
            Benchmark::Batch => batch(&binary("release")?)?,
            Benchmark::Start => start(&binary("release")?)?,
            _ => {
                cmd!(shell, "cargo bench --quiet -p defense-tests --bench {name}").quiet().run()?
            }
        }
    }
    Ok(())
}

/// `defense batch` beside `jq -c .`, on the measured characters repeated. The lines are bare
/// requests, since jq would print the game's figures, which `batch` skips.
fn batch(defense: &Path) -> Result<()> {
    let bare = |case: &Case| serde_json::to_string(&case.request);
    let requests: Vec<String> =
        cases("characters", "0.").iter().map(bare).collect::<Result<_, _>>()?;
    let input = tempfile::NamedTempFile::new()?;
    let mut writer = BufWriter::new(input.as_file());
    requests.iter().cycle().take(BATCH_LINES).try_for_each(|line| writeln!(writer, "{line}"))?;
    writer.flush()?;

    let ours = median(3, Command::new(defense).arg("batch").arg(input.path()))?;
    let theirs = median(3, Command::new("jq").args(["-c", "."]).arg(input.path()))?;
    let cores = thread::available_parallelism()?;
    println!(
        "{BATCH_LINES} lines on {cores} cores: {ours:.2} s; jq: {theirs:.2} s; {:.1}×",
        theirs / ours
    );
    if let Some(peak) = peak_memory(Command::new(defense).arg("batch").arg(input.path()))? {
        println!("peak memory: {peak}");
    }
    Ok(())
}

/// `defense calc` under its slowest release, and on a morgue, beside `node -e 0`.
fn start(defense: &Path) -> Result<()> {
    // Extra certificates would be loaded at every start, and flatter us.
    let mut node = Command::new("node");
    node.args(["-e", "0"]).env_remove("NODE_EXTRA_CA_CERTS").env_remove("NODE_OPTIONS");
    let node = median(STARTS, &mut node)?;
    println!("{:<32}{:>6.1} ms", "node -e 0", 1e3 * node);

    let calc = |file: &str, flags: &[&str]| {
        median(STARTS, Command::new(defense).arg("calc").arg(root().join(file)).args(flags))
    };
    let mut slowest = ("", 0.0);
    for release in Ruleset::releases() {
        let time = calc("examples/characters/minotaur.toml", &["--ruleset", release])?;
        slowest = if time > slowest.1 { (release, time) } else { slowest };
    }
    let morgue = calc("examples/morgue.txt", &[])?;
    for (name, time) in
        [(format!("slowest release, {}", slowest.0), slowest.1), ("a morgue".into(), morgue)]
    {
        println!("{name:<32}{:>6.1} ms{:>7.2} of node's time", 1e3 * time, time / node);
    }
    Ok(())
}

/// Each command from the start of its process to the end, beside `calc`, which does little else.
fn commands(defense: &Path) -> Result<()> {
    println!("{:<64}{:>12}{:>8}", "on examples/morgue.txt", "time", "to calc");
    let mut calc = None;
    let mut time = |file: &str, arguments: &[&str]| -> Result<()> {
        let mut command = Command::new(defense);
        let seconds = median(9, command.args(arguments).arg(root().join(file)))?;
        let (name, ratio) = (arguments.join(" "), seconds / *calc.get_or_insert(seconds));
        let peak = peak_memory(command.stderr(Stdio::null()))?.unwrap_or_default();
        println!("{name:<64}{:>9.1} ms{ratio:>7.1}×{peak:>12}", 1e3 * seconds);
        Ok(())
    };
    COMMANDS.iter().try_for_each(|arguments| time("examples/morgue.txt", arguments))?;
    println!("on examples/veteran.txt, a late game with a full pack");
    time("examples/veteran.txt", &["compare"])?;
    time("examples/veteran.txt", &["train"])
}

fn median(runs: usize, command: &mut Command) -> Result<f64> {
    let mut times: Vec<f64> = (0..runs).map(|_| seconds(command)).collect::<Result<_>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[runs / 2])
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    ensure!(
        status.with_context(|| format!("cannot run {command:?}"))?.success(),
        "{command:?} failed"
    );
    Ok(start.elapsed().as_secs_f64())
}

/// The last high-water mark that Linux showed while the command ran. Other systems show none.
fn peak_memory(command: &mut Command) -> Result<Option<String>> {
    let (mut child, mut peak) = (command.stdout(Stdio::null()).spawn()?, None);
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let mark = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = mark.map(|mark| mark.trim().to_owned()).or(peak);
        thread::sleep(Duration::from_millis(20));
    }
    Ok(peak)
}
