//! Extreme constants, characters and attacks give a result or an error: never a panic or an
//! overflow, which the test profile checks for. `DEFENSE_SEEDS=5000` makes a longer search.

use defense::fight::Opponent;
use defense::input::Request;
use defense::odds::Odds;
use defense::{Character, Edit, Ruleset, RulesetFile, Subject};
use defense_tests::by_hand::rules;
use defense_tests::measured::{Case, cases};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::bounds;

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
fn extreme_rules(release: &str, schema: &Value, rng: &mut Pcg64) -> Ruleset {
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
    Ruleset::from_toml(&toml::to_string(&file).unwrap()).unwrap()
}

fn extreme_character(case: &Case, rng: &mut Pcg64) -> Character {
    let mut hero = case.request.character.clone();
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

fn sometimes_extreme(number: &mut Option<i64>, chance: f64, rng: &mut Pcg64) {
    if rng.random_bool(chance) {
        *number = NUMBERS.choose(rng).copied();
    }
}

fn extreme_attack(attack: &Opponent, rng: &mut Pcg64) -> Opponent {
    let mut attack = attack.clone();
    let Opponent { hd, to_hit, power, accuracy, ev, count, heads, .. } = &mut attack;
    for number in [hd, to_hit, power, accuracy, ev, count, heads] {
        sometimes_extreme(number, if number.is_some() { 0.3 } else { 0.02 }, rng);
    }
    let weapons =
        attack.weapon.iter_mut().chain(&mut attack.launcher).chain(&mut attack.ammunition);
    for weapon in weapons {
        for number in [&mut weapon.damage, &mut weapon.accuracy, &mut weapon.plus] {
            sometimes_extreme(number, 0.2, rng);
        }
    }
    attack.past_blocks = *[0, 0, 1, *NUMBERS.choose(rng).unwrap()].choose(rng).unwrap();
    attack
}

/// A swing, a duel, an edit and a move to another release.
fn fought_and_moved(rules: &Ruleset, hero: &Character, rng: &mut Pcg64) {
    let names = ["rat", "hydra", "orc knight", "fire elemental", "oklob plant"];
    let mut opponent = Opponent::named(*names.choose(rng).unwrap());
    let mut request = Request::new(hero.clone());
    request.swing = Some(opponent.clone());
    if let Ok(Some(swing)) = request.answer(rules).map(|it| it.swing) {
        assert!((swing.blocked + swing.dodged + swing.hit - 1.0).abs() < 1e-6, "{hero:?}");
        assert!(swing.mean_damage <= swing.max_damage as f64 + 1e-6, "{hero:?}");
    }
    opponent.simulate = Some(2);
    for number in [&mut opponent.count, &mut opponent.hp, &mut opponent.heads] {
        sometimes_extreme(number, 0.1, rng);
    }
    (request.swing, request.duel) = (None, Some(opponent));
    if let Ok(Some(duel)) = request.answer(rules).map(|it| it.duel)
        && let Some(death) = duel.death
    {
        let all = death + duel.undecided + duel.banished + duel.cost_chances.iter().sum::<f64>();
        assert!((all - 1.0).abs() < 1e-4 && duel.hp_lost.unwrap().is_finite(), "{request:?}");
    }
    let item =
        *["+99 great sword", "-99 tower shield", "+0 crystal plate armour"].choose(rng).unwrap();
    if let Ok(edited) = rules.edit(hero, &[Edit::Wear(item.to_owned())]) {
        assert!(edited.character.equipment.iter().any(|it| it == item), "{hero:?}");
    }
    (request.duel, request.borrow) = (None, Some(true));
    _ = request.answer(&self::rules(Ruleset::releases().choose(rng).unwrap()));
}

/// Asks everything of forty characters, and gives how many had odds.
fn answered(rules: &Ruleset, status: Option<&str>, rng: &mut Pcg64) -> usize {
    let release = rules.release();
    let file = format!("{release}-{}", ["effects", "artefacts"].choose(rng).unwrap());
    let (cases, attacks) = (cases("characters", &file), cases("attacks", release));
    let mut answered = 0;
    for _ in 0..40 {
        let case = cases.choose(rng).unwrap();
        let mut request = Request::new(extreme_character(case, rng));
        if rng.random_bool(0.5) {
            request.character.statuses.extend(status.map(str::to_owned));
        }
        request.spell.clone_from(&case.request.spell);
        let Ok(answer) = request.answer(rules) else { continue };
        assert!(answer.figures.attack_delay.is_none_or(f64::is_finite), "{request:?}");
        rules.explain(&request.character, request.spell.as_ref()).unwrap();

        if rng.random_bool(0.15) {
            fought_and_moved(rules, &request.character, rng);
        }
        let attack = attacks.choose(rng).unwrap().request.attack.as_ref().unwrap();
        request.attack = Some(extreme_attack(attack, rng));
        let question = Odds { simulate: Some(3), seed: 1, ..Odds::default() };
        let Ok(it) = Subject::new(request.clone(), rules.clone()).ask(&question) else { continue };
        assert!((it.odds.blocked + it.odds.dodged + it.odds.hit - 1.0).abs() < 1e-6, "{request:?}");
        let played = it.simulated.unwrap().mean_damage.map(|it| it.mean);
        assert!(played <= it.odds.max_damage.map(|most| most as f64), "{request:?}");
        answered += 1;
    }
    answered
}

#[test]
fn extreme_characters_and_attacks_are_answered_or_refused() {
    for (seed, release) in seeds().zip(Ruleset::releases().cycle()) {
        let rng = &mut Pcg64::seed_from_u64(seed);
        assert!(answered(&rules(release), None, rng) > 0, "seed {seed}");
    }
}

#[test]
fn any_constants_within_their_ranges_load_and_are_safe_to_compute_with() {
    let schema = schemars::schema_for!(RulesetFile).to_value();
    let mut total = 0;
    for (seed, release) in seeds().zip(Ruleset::releases().cycle()) {
        eprintln!("seed {seed}");
        let rng = &mut Pcg64::seed_from_u64(seed);
        total += answered(&extreme_rules(release, &schema, rng), Some("extreme"), rng);
    }
    assert!(total > 3 * seeds().count(), "only {total} characters were answered");
}
