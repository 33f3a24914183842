//! The best split of skill points and the cheapest way to a spell, against brute force.

use defense::advice::Train;
use defense::input::Request;
use defense::{Character, ErrorCode, Figure, Skill, Spell};
use defense_tests::by_hand::*;
use serde_json::json;

use super::{DEFENSIVE, ask, mixes, try_ask};

#[test]
fn a_split_leaves_as_little_damage_as_any_mix_for_as_few_points() {
    let knight = |species| {
        Character::new(species).strength(18).dexterity(17).wear("chain mail").wear("kite shield")
    };
    let duellist =
        Character::new("Minotaur").dexterity(25).wear("leather armour").wear("+3 buckler");
    let paladin = |species| knight(species).status("divine shield");
    let pack = |name, count| with(monster(name), "count", count);
    let arrow = json!({"monster": "centaur", "launcher": {"name": "bow"}});
    for (why, release, hero, attack, budget) in [
        ("fractions count", "0.34", knight("Minotaur"), monster("wolf"), 300),
        ("gains come in steps", "0.27", knight("Human"), monster("troll"), 600),
        ("blocks run out", "0.31", duellist, pack("jackal", 4), 300),
        ("an effect grows with skill", "0.14", paladin("Human"), monster("yak"), 400),
        ("blocks blind the attacker", "0.34", paladin("Minotaur"), pack("troll", 2), 300),
        ("a missile flies as a beam", "0.13", knight("Human"), arrow, 400),
    ] {
        eprintln!("where {why}");
        let aptitudes = if hero.species == "Minotaur" { [2, 1, 2] } else { [0; 3] };
        let hero = hero.skill(Skill::Armour, 4).skill(Skill::Dodging, 3).skill(Skill::Shields, 5);
        let mixes = mixes(&hero, &Vec::from_iter(DEFENSIVE.into_iter().zip(aptitudes)), budget);
        let (mut request, rules) = (read::<Request>(json!({"attack": attack})), rules(release));
        let outcome = |(spent, trained)| {
            request.character = trained;
            (request.answer(&rules).unwrap().odds.unwrap().mean_damage.unwrap(), spent)
        };
        let outcomes: Vec<(f64, i64)> = mixes.into_iter().map(outcome).collect();
        let least = outcomes.iter().map(|it| it.0).fold(f64::INFINITY, f64::min);
        let cheapest = outcomes.iter().filter(|it| it.0 < least + 1e-10).map(|it| it.1).min();
        assert!(outcomes.len() > 500 && least < outcomes[0].0);

        let keys = json!({"points": budget, "by": "damage", "monsters": [attack]});
        let split = ask::<Train>(release, &hero, keys).split.unwrap();
        assert_close(split.standing.or_zero(Figure::Damage), least);
        assert_eq!(Some(budget - split.unspent), cheapest);
    }
}

#[test]
fn no_points_buy_nothing_endless_points_buy_only_what_helps_and_a_debt_is_refused() {
    let hero = human().skill(Skill::Dodging, 26.25);
    let split = |points: i64| try_ask::<Train>("0.34", &hero, json!({"points": points}));
    let shares = |points| split(points).unwrap().split.unwrap().shares;
    assert!(shares(0).iter().all(|share| share.to == share.from && share.points == 0));
    assert!(shares(i64::MAX).iter().map(|share| share.to).eq([0.0, 27.0, 0.0]));
    let error = split(-1).unwrap_err();
    assert_eq!((error.code(), error.field()), (ErrorCode::OutOfRange, Some("points")));
}

#[test]
fn the_plan_for_a_spell_is_the_cheapest_of_all() {
    use Skill::{Armour, Conjurations, EarthMagic, Shields, Spellcasting};
    let skills =
        [(Conjurations, 0), (EarthMagic, 0), (Spellcasting, -1), (Armour, 0), (Shields, 0)];
    let mage = human().intelligence(18).strength(12).wear("ring mail").wear("buckler");
    let hero = skills.iter().zip([4, 5, 2, 2, 1]).fold(mage, |hero, (it, to)| hero.skill(it.0, to));
    let (rules, spell) = (rules("0.34"), Spell::named("Stone Arrow"));
    let failure = |hero: &Character| rules.resolve(hero).unwrap().spell_failure(&spell).unwrap();
    let goal = failure(&hero) - 5;
    let plan = ask::<Train>("0.34", &hero, json!({"spell": spell, "to": goal})).castable.unwrap();
    let planned = plan.shares.iter().fold(hero.clone(), |hero, it| hero.skill(it.skill, it.to));
    assert!(failure(&planned) <= goal && failure(&planned) == plan.failure);

    let mixes = mixes(&hero, &skills, plan.points.unwrap());
    assert!(mixes.len() > 100, "only {} mixes were tried", mixes.len());
    let enough = mixes.iter().filter(|(_, hero)| failure(hero) <= goal);
    assert_eq!(enough.map(|(spent, _)| *spent).min(), plan.points);
}

#[test]
fn a_spell_out_of_reach_says_what_would_bring_it_in() {
    let hero = human().strength(8).intelligence(20).wear("crystal plate armour");
    let keys = json!({"spell": Spell::named("Shatter"), "to": 10});
    let plan = ask::<Train>("0.34", &hero, keys).castable.unwrap();
    assert_eq!(plan.points, None);
    assert!(plan.savings[0].option.contains("robe") && plan.savings[0].points.is_some());
}

#[test]
fn a_djinni_trains_all_its_magic_together_and_trog_allows_none() {
    let student = |species| {
        let skills = Skill::all().filter(|it| it.is_magic());
        let skills = skills.filter(|it| {
            rules("0.34")
                .names(defense::lookup::Kind::Skill)
                .iter()
                .any(|row| row.name == it.title())
        });
        skills.fold(Character::new(species).xl(12).intelligence(20), |it, skill| it.skill(skill, 6))
    };
    let plan = |release, hero: &Character| {
        json!(super::ask::<Train>(release, hero, json!({"spell": "Fireball", "to": 10})).castable)
    };
    let djinni = plan("0.34", &student("Djinni"));
    let shares = djinni["shares"].as_array().unwrap();
    assert!(shares.len() == 12 && shares.iter().all(|it| it["to"] == shares[0]["to"]), "{djinni}");
    assert!((1100..1300).contains(&djinni["points"].as_i64().unwrap()), "{djinni}");
    let trog = plan("trunk", &student("Human").god("Trog", 100));
    assert!(trog["points"].is_null() && trog["notes"].to_string().contains("forbids"), "{trog}");
}
