//! Exact odds beside a simulation of the same fight, as long as the game's own simulator runs.

use defense::odds::{Attack, Threat};
use defense::{Error, Ruleset};
use defense_tests::by_hand::reference;
use defense_tests::fights;
use defense_tests::timing::seconds_per_call;

const ROUNDS: u64 = 4000;
const HP: i64 = 250;
const TURNS: i64 = 10;

fn main() -> Result<(), Error> {
    let hero = reference();
    let yak = Attack::monster("yak");
    let crowd = [("yak", 3), ("death yak", 2), ("troll", 2), ("orc knight", 1)];
    let crowd = Attack::crowd(crowd.map(|(name, count)| Attack::monster(name).count(count)));

    println!("{:<44}{:>12}{:>16}{:>8}", "", "exact", "4,000 rounds", "ratio");
    // Block fatigue and whole numbers in the one; the block limit and random rounding in the other.
    for release in ["0.28", "0.34"] {
        let hero = release.parse::<Ruleset>()?.resolve(&hero)?;
        let (duel, battle) = (hero.fight(&yak)?, hero.fight(&crowd)?);
        row(
            &format!("{release}: one melee attack"),
            seconds_per_call(|| hero.odds(&yak)),
            seconds_per_call(|| duel.simulation(1).play(ROUNDS)),
        );
        let simulation = battle.simulation_to_death(1, HP, TURNS)?;
        row(
            &format!("{release}: eight attackers over ten turns"),
            seconds_per_call(|| hero.fight(&crowd)?.deaths(HP, TURNS)),
            seconds_per_call(|| simulation.clone().play(ROUNDS)),
        );
        let threat = Threat::typical(hero.ruleset(), 10)?;
        let micros = 1e6 * seconds_per_call(|| threat.mean_damage(&hero));
        println!("{:<44}{micros:>9.1} µs", format!("{release}: mean damage of three monsters"));
    }
    for (folder, what) in [("swings", "swing"), ("duels", "duel")] {
        let mut times: Vec<f64> =
            fights::cases(folder).iter().step_by(7).map(seconds_for).collect::<Result<_, _>>()?;
        times.sort_by(f64::total_cmp);
        let (median, slowest) = (1e6 * times[times.len() / 2], 1e6 * times[times.len() - 1]);
        println!(
            "{:<44}{median:>9.1} µs, slowest {slowest:.1} µs",
            format!("the median measured {what}")
        );
    }
    Ok(())
}

fn seconds_for(case: &fights::Case) -> Result<f64, Error> {
    let hero = case.rules().resolve(&case.request.character)?;
    Ok(match (&case.request.swing, &case.request.duel) {
        (Some(opponent), _) => seconds_per_call(|| hero.swing(opponent)),
        (_, opponent) => seconds_per_call(|| opponent.as_ref().map(|it| hero.duel(it))),
    })
}

fn row(name: &str, exact: f64, simulated: f64) {
    let ratio = simulated / exact;
    println!("{name:<44}{:>9.1} µs{:>13.1} µs{ratio:>7.0}×", 1e6 * exact, 1e6 * simulated);
}
