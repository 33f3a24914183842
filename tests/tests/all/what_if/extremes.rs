//! Extreme constants, characters and attacks give a result or an error: never a panic or an
//! overflow, which the test profile checks for. `DEFENSE_SEEDS=5000` makes a longer search.

use defense::input::Request;
use defense::odds::{Attack, Opponent, Outlook};
use defense::{Character, Edit, Ruleset, RulesetFile};
use defense_tests::characters::{Case, cases};
use defense_tests::{attacks, bounds};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::what_if::rules;

const NUMBERS: [i64; 14] =
    [i64::MIN, -125, -99, -1, 0, 1, 2, 27, 99, 100, 125, 1000, 1 << 31, i64::MAX];

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("DEFENSE_SEEDS").map_or(44, |count| count.parse().unwrap())
}

fn printed(release: &str) -> Value {
    toml::from_str(&rules(release).to_toml()).unwrap()
}

/// A release with formulas borrowed from others, a status that does anything, and many of its
/// numbers at the ends of their ranges.
fn extreme_rules(
    release: &str,
    schema: &Value,
    rng: &mut Pcg64,
) -> Result<Ruleset, defense::Error> {
    let (mut file, other) = (printed(release), printed(Ruleset::releases().choose(rng).unwrap()));
    for group in ["rules", "combat"] {
        for (mechanic, formula) in file[group].as_object_mut().unwrap() {
            if rng.random_bool(0.3) {
                *formula = other[group][mechanic].clone();
            }
        }
    }
    let linear =
        json!({"linear": {"base": 0, "per": 0, "of": "hp", "times_count": rng.random_bool(0.5)}});
    let targets = schema["$defs"]["Target"]["oneOf"].as_array().unwrap().iter();
    let targets = targets.map(|target| target["const"].as_str().unwrap());
    let effects: Value =
        targets.filter(|_| rng.random_bool(0.25)).map(|it| (it, linear.clone())).collect();
    file["add"]["status"]["extreme"] = json!({"count": {"flat": 0}, "effects": effects});

    let share = *[0.1, 0.5, 1.0].choose(rng).unwrap();
    bounds::visit(&mut file, schema, &mut |path, number, [least, most]| {
        // These must also rise from one to the next.
        let is_ordered = path.contains("skill_costs") || path.contains(".skill.");
        // The first number of a ratio can be at most ten times the second, which may become 1.
        let is_numerator = path.ends_with(".0") && [least, most] == [0, 1000];
        let most = if is_numerator { 10 } else { most };
        if is_numerator {
            *number = number.as_i64().unwrap().min(most).into();
        }
        if !is_ordered && (path.contains("extreme") || rng.random_bool(share)) {
            let end = *[least, most, most, 0.clamp(least, most)].choose(rng).unwrap();
            *number = if path.ends_with(".penalty") { end.clamp(0, 100) } else { end }.into();
        }
    });
    Ruleset::from_toml(&toml::to_string(&file).unwrap())
}

fn extreme_character(case: &Case, rng: &mut Pcg64) -> Character {
    let mut hero = case.character.clone();
    for stat in [&mut hero.strength, &mut hero.intelligence, &mut hero.dexterity] {
        *stat = *[*stat, 0, 1, 125, -125].choose(rng).unwrap();
    }
    hero.skills.values_mut().for_each(|level| *level = *[*level, 0.0, 27.0].choose(rng).unwrap());
    for item in hero.equipment.iter_mut().filter(|item| item.starts_with("+0 ")) {
        *item = item.replacen("+0", ["+99", "-99"].choose(rng).unwrap(), 1);
    }
    match rng.random_range(0..30) {
        0 => hero.xl = *NUMBERS.choose(rng).unwrap(),
        1 => hero.strength = *NUMBERS.choose(rng).unwrap(),
        2 => hero.hp = NUMBERS.choose(rng).copied(),
        3 => hero.form_power = NUMBERS.choose(rng).copied(),
        4 => hero.mutations.values_mut().for_each(|level| *level = *NUMBERS.choose(rng).unwrap()),
        5 => hero.god.iter_mut().for_each(|god| god.piety = *NUMBERS.choose(rng).unwrap()),
        6 => hero.skills.values_mut().for_each(|level| *level = f64::NAN),
        7..15 => hero.statuses.iter_mut().for_each(|status| {
            let name = status.split(':').next().unwrap();
            *status = format!("{name}:{}", NUMBERS.choose(rng).unwrap());
        }),
        _ => {}
    }
    hero
}

fn extreme_attack(attack: &Attack, rng: &mut Pcg64) -> Attack {
    let mut attack = attack.clone();
    let Attack { hd, to_hit, power, accuracy, ev, count, heads, .. } = &mut attack;
    for number in [hd, to_hit, power, accuracy, ev, count, heads] {
        if rng.random_bool(if number.is_some() { 0.3 } else { 0.02 }) {
            *number = NUMBERS.choose(rng).copied();
        }
    }
    let weapons =
        attack.weapon.iter_mut().chain(&mut attack.launcher).chain(&mut attack.ammunition);
    for weapon in weapons {
        for number in [&mut weapon.damage, &mut weapon.accuracy, &mut weapon.plus] {
            *number = NUMBERS.choose(rng).copied().filter(|_| rng.random_bool(0.2)).or(*number);
        }
    }
    attack.past_blocks = *[0, 0, 1, *NUMBERS.choose(rng).unwrap()].choose(rng).unwrap();
    attack
}

/// A swing, a duel, an edit and a move to another release.
fn fought_and_moved(rules: &Ruleset, hero: &Character, rng: &mut Pcg64) {
    let resolved = rules.resolve(hero).unwrap();
    let mut opponent = Opponent::named(
        *["rat", "hydra", "orc knight", "fire elemental", "oklob plant"].choose(rng).unwrap(),
    );
    if let Ok(swing) = resolved.swing(&opponent) {
        assert!((swing.blocked + swing.dodged + swing.hit - 1.0).abs() < 1e-6, "{hero:?}");
        assert!(swing.mean_damage <= swing.max_damage as f64 + 1e-6, "{hero:?}");
    }
    opponent.simulate = Some(2);
    for number in [&mut opponent.count, &mut opponent.hp, &mut opponent.heads] {
        *number = NUMBERS.choose(rng).copied().filter(|_| rng.random_bool(0.1));
    }
    if let Ok(duel) = resolved.duel(&opponent) {
        let all = duel.death + duel.undecided + duel.cost_chances.iter().sum::<f64>();
        assert!(
            (all - 1.0).abs() < 1e-4 && duel.hp_lost.is_finite(),
            "{hero:?} {opponent:?}: {all}"
        );
    }
    let item =
        *["+99 great sword", "-99 tower shield", "+0 crystal plate armour"].choose(rng).unwrap();
    if let Ok(edited) = rules.edit(hero, &[Edit::Wear(item.to_owned())]) {
        assert!(edited.character.equipment.iter().any(|it| it == item), "{hero:?}");
    }
    let other = crate::what_if::rules(Ruleset::releases().choose(rng).unwrap());
    if let Ok((lent, hero)) = other.borrowing_for(hero) {
        lent.evaluate(&hero).unwrap();
    }
}

/// Asks everything of forty characters, and gives how many had odds.
fn answered(rules: &Ruleset, status: Option<&str>, rng: &mut Pcg64) -> usize {
    let release = rules.release();
    let (cases, attacks) =
        (cases(release, ["effects", "artefacts"].choose(rng).unwrap()), attacks::cases(release));
    let mut answered = 0;
    for _ in 0..40 {
        let case = cases.choose(rng).unwrap();
        let mut request = Request::new(extreme_character(case, rng));
        request
            .character
            .statuses
            .extend(status.filter(|_| rng.random_bool(0.5)).map(str::to_owned));
        request.spell.clone_from(&case.spell);
        let Ok(answer) = request.answer(rules) else { continue };
        assert!(answer.figures.attack_delay.is_none_or(f64::is_finite), "{request:?}");
        rules.explain(&request.character, request.spell.as_ref()).unwrap();

        if rng.random_bool(0.15) {
            fought_and_moved(rules, &request.character, rng);
        }
        let attack = extreme_attack(&attacks.choose(rng).unwrap().attack, rng);
        let Ok(fight) = rules.resolve(&request.character).unwrap().fight(&attack) else { continue };
        let Ok(Outlook { odds, .. }) = fight.outlook() else { continue };
        assert!(
            (odds.blocked + odds.dodged + odds.hit - 1.0).abs() < 1e-6,
            "{request:?} {attack:?}"
        );
        let played = fight.simulation(1).play(3).mean_damage.map(|it| it.mean);
        assert!(played <= odds.max_damage.map(|most| most as f64), "{request:?} {attack:?}");
        answered += 1;
    }
    answered
}

#[test]
fn extreme_characters_and_attacks_are_answered_or_refused() {
    for (seed, release) in seeds().zip(Ruleset::releases().cycle()) {
        assert!(
            answered(&rules(release), None, &mut Pcg64::seed_from_u64(seed)) > 0,
            "seed {seed}"
        );
    }
}

#[test]
fn any_constants_within_their_ranges_load_and_are_safe_to_compute_with() {
    let schema = schemars::schema_for!(RulesetFile).to_value();
    let mut total = 0;
    for (seed, release) in seeds().zip(Ruleset::releases().cycle()) {
        eprintln!("seed {seed}");
        let rng = &mut Pcg64::seed_from_u64(seed);
        total += answered(&extreme_rules(release, &schema, rng).unwrap(), Some("extreme"), rng);
    }
    assert!(total > 3 * seeds().count(), "only {total} characters were answered");
}
