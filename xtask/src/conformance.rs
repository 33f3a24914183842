//! Counts the measured cases that match, by release and kind, and explains those that do not.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use defense::Ruleset;
use defense_tests::fights::{self, Verdict};
use defense_tests::measured::{Case, KINDS, cases};

#[derive(clap::Args)]
pub struct Args {
    /// How many mismatches to explain.
    #[arg(long, default_value_t = 5)]
    show: usize,
}

pub fn run(args: Args) -> Result<()> {
    println!("release{}", KINDS.map(|(kind, _)| format!("{kind:>12}")).concat());
    let mut failed = Vec::new();
    for release in Ruleset::releases_and_trunk() {
        let cells = KINDS.map(|(kind, _)| {
            let cases = cases(kind, release).into_iter();
            let (right, wrong): (Vec<_>, Vec<_>) = cases.partition(|it| it.faults().is_empty());
            let cell = format!("{}/{}", right.len(), right.len() + wrong.len());
            failed.extend(wrong);
            format!("{cell:>12}")
        });
        println!("{release:<7}{}", cells.concat());
    }
    let played = fights::play("fights");
    let (alike, pairs) = fights::pairs_ranked_alike(&played);
    println!(
        "\nfights: {:?}; {alike} of {pairs} clear pairs are ranked alike",
        fights::tally(&played)
    );
    let census = fights::play("census");
    println!("census: {:?}", fights::tally(&census));
    let others = played.iter().chain(&census).filter(|it| it.verdict != Verdict::Agrees);
    others.take(args.show).for_each(|it| println!("{}", it.describe()));
    let mut by_figure = BTreeMap::<String, usize>::new();
    for (figure, _) in failed.iter().flat_map(Case::faults) {
        *by_figure.entry(figure).or_default() += 1;
    }
    failed.iter().take(args.show).for_each(explain);
    ensure!(failed.is_empty(), "{} measured cases do not match: {by_figure:?}", failed.len());
    Ok(())
}

fn explain(case: &Case) {
    println!("\n{}: {}", case.place, case.line["character"]);
    let explanation = case.rules.explain(&case.request.character, case.request.spell.as_ref());
    for (key, sentence) in case.faults() {
        println!("  {key} {sentence}");
        let figure = key.trim_end_matches("_x100").replace("shield_class", "sh");
        for term in explanation.iter().flat_map(|it| it.of(&figure)).flat_map(|it| &it.terms) {
            println!("  {:>+10.3}  {} ({})", term.amount, term.label, term.rounding);
        }
    }
}
