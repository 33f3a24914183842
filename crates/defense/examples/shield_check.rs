//! A small tool on the library: what each shield gives a Human in plate.

use clap::Parser;
use defense::{Character, RulesetArg, Skill};

/// Shows what each shield gives a Human in plate armour.
#[derive(Parser)]
struct Args {
    #[command(flatten)]
    rules: RulesetArg,
    /// The Shields skill
    #[arg(long, default_value_t = 10.0)]
    skill: f64,
}

fn main() {
    if let Err(error) = run(Args::parse()) {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}

fn run(args: Args) -> Result<(), defense::Error> {
    let rules = args.rules.load()?;
    let hero = Character::new("Human").strength(20).dexterity(15).wear("plate armour");
    let hero = hero.skill(Skill::Dodging, 10).skill(Skill::Shields, args.skill);
    for shield in ["buckler", "kite shield", "tower shield"] {
        let figures = rules.evaluate(&hero.clone().wear(shield))?;
        println!("{shield}: SH {}, EV {} in {}", figures.sh, figures.ev, rules.name());
    }
    Ok(())
}
