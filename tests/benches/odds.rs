//! The time of one played fight, beside that of the exact odds of one attack.

use defense::fight::Opponent;
use defense::input::Request;
use defense_tests::measured::{Case, cases};
use defense_tests::timing::seconds_per_call;

fn main() {
    let duels = cases("duels", "");
    let duels: Vec<&Case> = duels.iter().step_by(7).collect();
    println!(
        "{:<44}{:>12}{:>12}",
        format!("over {} measured duels", duels.len()),
        "mean",
        "median"
    );
    row("one played fight", &duels, |case| {
        let play = || case.request.answer(&case.rules).expect(&case.place).duel.expect("a duel");
        seconds_per_call(play) / play().simulated.fights as f64
    });
    let casters = cases("fights", "0.34");
    let casts = |case: &&Case| case.line["observed"]["damage"].get("spells").is_some();
    let casters: Vec<&Case> = casters.iter().filter(casts).step_by(7).collect();
    row(&format!("one of 10,000 against each of {} casters", casters.len()), &casters, |case| {
        let mut request = case.request.clone();
        request.duel.iter_mut().for_each(|duel| duel.simulate = None);
        let play = || request.answer(&case.rules).expect(&case.place).duel.expect("a duel");
        seconds_per_call(play) / play().simulated.fights as f64
    });
    let casts = cases("casting", "casts");
    row("the exact odds of a cast", &casts.iter().collect::<Vec<_>>(), |case| {
        seconds_per_call(|| case.request.answer(&case.rules).expect(&case.place))
    });
    row("the exact odds of the monster's attack", &duels, |case| {
        let mut request = Request::new(case.request.character.clone());
        request.attack = case.line["duel"]["monster"].as_str().map(Opponent::named);
        seconds_per_call(|| request.answer(&case.rules).expect(&case.place))
    });
}

fn row(name: &str, cases: &[&Case], seconds: impl Fn(&Case) -> f64) {
    let mut micros: Vec<f64> = cases.iter().map(|case| 1e6 * seconds(case)).collect();
    micros.sort_by(f64::total_cmp);
    let (mean, median) =
        (micros.iter().sum::<f64>() / micros.len() as f64, micros[micros.len() / 2]);
    println!("{name:<44}{mean:>9.1} µs{median:>9.1} µs");
}
