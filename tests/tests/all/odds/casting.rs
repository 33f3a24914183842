//! The character's own spells: in one cast, in a duel, in advice and through the releases.

use defense::advice::{Compare, Train};
use defense::calc::Calc;
use defense::fight::DuelOutcome;
use defense::lookup::{Found, Kind};
use defense::{Bound, Character, ErrorCode, Figure, NoteKind, Ruleset, Skill, Spell, Subject};
use defense_tests::by_hand::*;
use serde_json::{Value, json};

const CONJURER: &str = include_str!("../../../../examples/conjurer.txt");

fn mage() -> Character {
    let hero =
        human().xl(12).intelligence(24).skill(Skill::Spellcasting, 9).skill(Skill::Dodging, 6);
    hero.skill(Skill::Conjurations, 11).skill(Skill::EarthMagic, 11).wear("+0 robe")
}

fn power(release: &str, hero: &Character, spell: &str) -> i64 {
    rules(release).resolve(hero).unwrap().spell_power(&Spell::named(spell)).unwrap()
}

fn cast(release: &str, hero: &Character, target: &str, spell: &str) -> Result<f64, defense::Error> {
    let swing = answer(release, hero, json!({"swing": {"monster": target, "spell": spell}}))?.swing;
    Ok(swing.unwrap().mean_damage)
}

fn fight(hero: &Character, opponent: Value) -> DuelOutcome {
    duel("0.34", hero, with(opponent, "simulate", 1000))
}

#[test]
fn every_attack_spell_of_every_release_can_be_cast_and_fought_with() {
    let hero = Skill::all().filter(|it| it.is_magic()).fold(mage().xl(27), |hero, skill| {
        let wider = hero.clone().skill(skill, 20);
        if Ruleset::releases().all(|it| rules(it).resolve(&wider).is_ok()) { wider } else { hero }
    });
    for release in Ruleset::releases_and_trunk() {
        let names = rules(release).names(Kind::Spell);
        let entry =
            |name| Found::of(&rules(release), name, Some(Kind::Spell)).unwrap().entries.remove(0);
        let attacks = names.iter().filter(|it| entry(&it.name).fact("damage").is_some());
        assert!(attacks.clone().count() >= 20, "{release}");
        for spell in attacks.map(|it| it.name.as_str()) {
            let target = if spell == "Dispel Undead" { "wight" } else { "yak" };
            let fought =
                duel(release, &hero, json!({"monster": target, "spell": spell, "simulate": 5}));
            assert!(
                fought.casts > 0.0 && cast(release, &hero, target, spell).unwrap() > 0.0,
                "{release} {spell}"
            );
        }
    }
}

#[test]
fn an_artefact_staff_is_one_enhancer_of_its_own_school_and_attunement_doubles_it() {
    let with = |items: &[&str]| {
        power("0.34", &items.iter().fold(mage(), |it, item| it.wear(*item)), "Bombard")
    };
    assert_eq!(with(&["the earth staff of Ish {Earth}"]), with(&["staff of earth"]));
    assert_eq!(
        with(&["staff of earth", "orb of attunement"]),
        with(&["the earth staff of Ish {Conj Earth}"])
    );
    assert!(with(&[]) < with(&["staff of earth"]));
}

#[test]
fn the_terms_of_power_name_the_enhancer() {
    let explained =
        rules("0.34").explain(&mage().wear("staff of earth"), Some(&Spell::named("Bombard")));
    let terms = explained.unwrap().of("spell_power").unwrap().terms.clone();
    assert!(terms.iter().any(|it| it.label == "enhancers (staff of earth)"), "{terms:?}");
}

#[test]
fn a_spell_that_is_not_computed_is_an_error_with_the_reason() {
    for (spell, reason) in
        [("Freezing Cloud", "cloud"), ("Call Imp", "ally"), ("Blink", "no direct damage")]
    {
        for key in ["swing", "duel"] {
            let error = answer("0.34", &mage(), json!({key: {"monster": "yak", "spell": spell}}))
                .unwrap_err();
            assert_eq!(
                (error.code(), error.field()),
                (ErrorCode::Unsupported, Some(&*format!("{key}.spell")))
            );
            assert!(error.message().contains(reason), "{error}");
        }
    }
    let far = json!({"swing": {"monster": "yak", "spell": "Freeze", "distance": 3}});
    assert_eq!(answer("0.34", &mage(), far).unwrap_err().field(), Some("swing.distance"));
    assert_eq!(refusal("0.34", &mage().memorise("Firebal1x")).field(), Some("character.spells[0]"));
}

#[test]
fn a_character_fights_with_whatever_does_best_and_says_which() {
    let hero = mage().skill(Skill::FireMagic, 11).memorise("Stone Arrow").memorise("Scorch");
    let [best, melee] =
        [monster("yak"), with(monster("yak"), "spell", "none")].map(|it| fight(&hero, it));
    assert!(
        best.spell.is_some()
            && best.hp_lost < melee.hp_lost.map(|it| it / 5.0)
            && melee.casts == 0.0
    );
    assert_eq!(fight(&hero, monster("fire crab")).spell.as_deref(), Some("Stone Arrow"));
    assert_eq!(fight(&hero.wear("ring {-Cast}"), monster("yak")).spell, None);
    let knight = human()
        .xl(20)
        .strength(25)
        .skill(Skill::Axes, 20)
        .wear("+9 broad axe")
        .wear("plate armour");
    assert_eq!(fight(&knight.memorise("Stone Arrow"), monster("yak")).spell, None);
}

#[test]
fn a_djinni_pays_for_its_spells_in_hit_points() {
    let djinni = Character::new("Djinni").xl(12).intelligence(24).skill(Skill::Spellcasting, 11);
    let it = fight(&djinni, with(monster("yak"), "spell", "Stone Arrow"));
    let paid = it.sources.iter().find(|it| it.name == "casting").unwrap().hp_lost;
    assert!((paid - 3.0 * it.casts).abs() < 1e-6, "{it:?}");
}

#[test]
fn a_summoner_gets_a_ceiling_and_is_not_advised_by_its_melee() {
    let summoner =
        mage().skill(Skill::Summonings, 12).memorise("Call Canine Familiar").wear("+0 whip");
    let it = fight(&summoner, monster("yak"));
    assert_eq!(it.bound, Some(Bound::AtMost));
    assert!(it.notes.of(NoteKind::NotComputed)[0].contains("Call Canine Familiar"));
    let question: Compare = read(json!({"gear": {"try": ["+9 demon whip"]}, "monsters": ["yak"]}));
    let advice = subject("0.34", &summoner, json!({})).ask(&question).unwrap();
    assert!(advice.conditions.kills_by_magic && advice.ranked_by == Some(Figure::Damage));
}

#[test]
fn advice_weighs_a_casters_enhancer_failure_and_schools() {
    let hero = mage().memorise("Bombard").wear("staff of earth");
    let tried = ["+5 quarterstaff", "+3 plate armour", "ring {Int+6}"];
    let question: Compare = read(json!({"gear": {"try": tried}, "monsters": ["death yak"]}));
    let advice = subject("0.34", &hero, json!({})).ask(&question).unwrap();
    let gains: Vec<_> = advice
        .trials
        .iter()
        .map(|it| it.change.unwrap().or_zero(Figure::HpPerKill) < 0.0)
        .collect();
    assert_eq!(
        (advice.trials[0].option.as_str(), gains),
        ("ring {Int+6}", vec![true, false, false])
    );

    let training = subject("0.34", &hero, json!({}))
        .ask(&read::<Train>(json!({"monsters": ["death yak"], "points": 3000})))
        .unwrap();
    let skills: Vec<Skill> = training.skills.iter().map(|it| it.skill).collect();
    assert!(
        [Skill::Conjurations, Skill::EarthMagic, Skill::Spellcasting]
            .iter()
            .all(|it| skills.contains(it))
    );
    assert!(!skills.contains(&Skill::Staves) && training.stats[2].saved > Some(0.0));
}

#[test]
fn a_diff_shows_what_a_release_did_to_a_spell() {
    let request = read(
        json!({"character": mage().wear("ring of ice").skill(Skill::FireMagic, 11), "spell": "Fireball"}),
    );
    let changes = diff(&rules("0.18"), &rules("0.19"), request).unwrap().changes;
    let step = changes.iter().find(|it| it.change.id == "no-opposite-enhancers").unwrap();
    assert!(
        step.delta.or_zero(Figure::SpellPower) > 10.0
            && step.delta.or_zero(Figure::DamageDealt) > 1.0
    );
}

#[test]
fn a_morgues_power_and_dice_are_given_and_checked() {
    let spells = |text: &str| {
        Subject::read("conjurer", text.as_bytes()).unwrap().ask(&Calc::default()).unwrap().spells
    };
    let all = spells(CONJURER);
    assert!(all.len() == 4 && all.iter().all(|it| it.disagreement.is_none() && it.cause.is_none()));
    assert_eq!((all[0].power, all[0].damage.as_deref()), (Some(25), Some("1d8")));
    let misprinted = spells(&CONJURER.replace("1d8", "1d9")).remove(0).disagreement.unwrap();
    assert!(misprinted.starts_with("damage is 1d8, but the file prints 1d9"), "{misprinted}");
}
