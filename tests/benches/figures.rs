//! The figures of the measured characters, each under its own release, taken in turn.

use std::hint::black_box;

use defense::{Error, Resolved};
use defense_tests::measured::{Case, cases};
use defense_tests::timing::seconds_per_call;

fn main() -> Result<(), Error> {
    time("0.34, plain gear", &cases("characters", "0.34-plain"))?;
    // All 6,900 would outgrow the cache, and time the memory.
    let all: Vec<Case> = cases("characters", "effects").into_iter().step_by(20).collect();
    time("every release, with effects", &all)
}

fn time(title: &str, cases: &[Case]) -> Result<(), Error> {
    let pairs = || cases.iter().map(|case| (&case.rules, &case.request.character));
    let resolved: Vec<Resolved> =
        pairs().map(|(rules, hero)| rules.resolve(hero)).collect::<Result<_, _>>()?;

    let each = |work: &dyn Fn()| seconds_per_call(work) / cases.len() as f64;
    let defences = each(&|| resolved.iter().for_each(|hero| _ = black_box(hero.defences())));
    let figures = each(&|| resolved.iter().for_each(|hero| _ = black_box(hero.figures())));
    let whole = each(&|| pairs().for_each(|(rules, hero)| _ = black_box(rules.evaluate(hero))));

    println!(
        "\n{:<48}{:>12}{:>16}{:>8}",
        format!("{title}: {} characters", cases.len()),
        "each",
        "a second",
        "ratio"
    );
    for (name, seconds) in [
        ("AC, EV and SH, once resolved", defences),
        ("every figure, once resolved", figures),
        ("every figure, from names", whole),
    ] {
        let (nanos, millions, ratio) = (1e9 * seconds, 1e-6 / seconds, whole / seconds);
        println!("{name:<48}{nanos:>9.1} ns{millions:>8.2} million{ratio:>7.1}×");
    }
    Ok(())
}
