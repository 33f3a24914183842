//! Reads a morgue, and names the two things of its pack that are best against a hydra.

use defense::advice::Compare;
use defense::{Figure, Subject};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a morgue")?;
    let subject = Subject::read(&path, &std::fs::read(&path)?)?;
    let question = Compare { monsters: vec!["hydra".parse()?], ..Default::default() };
    for trial in subject.ask(&question)?.trials.iter().take(2) {
        let change = trial.change.and_then(|change| change[Figure::HpPerKill]);
        println!("{}: {:+.1} hit points a kill", trial.option, change.unwrap_or_default());
    }
    Ok(())
}
