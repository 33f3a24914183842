//! Everything that a game developer may want to try can be set from a file, within a range.

use defense::lookup::Value;
use defense::{Character, ErrorCode, Ruleset, Spell};
use defense_tests::by_hand::{assert_close, human, reference, rules, subject};
use defense_tests::{review, snapshots};
use serde_json::json;

use super::what_if;

fn with(body: &str) -> Ruleset {
    Ruleset::from_toml(&what_if("0.34", body)).unwrap()
}

#[test]
fn the_armour_penalty_ac_by_skill_base_ev_and_the_shields_delay_can_be_set() {
    let under = |body: &str| with(&format!("rules.{body}")).evaluate(&reference()).unwrap();
    // 1/2 × 18² / (20 + 4) × (40 - 10) / 40 is 5.0625.
    let penalty = "armour_penalty = { weight = [1, 2], strength_offset = 4, vanishing_skill = 40 }";
    assert_close(under(penalty).armour_penalty, 5.06);
    assert_eq!(under("armour_skill.doubling_levels = 10").ac, 20);
    // 8 / 20 of a point is the untrained dodge bonus.
    assert_close(with("rules.base_ev.medium = 7").evaluate(&human()).unwrap().exact.ev, 7.4);
    let quick = under("shield_delay.whole-penalty.penalty_percent = 0");
    assert_eq!((quick.shield_delay, quick.attack_delay), (0.0, Some(10.0)));
    assert!(quick.shield_penalty > 0.0);
}

#[test]
fn a_monster_can_be_changed_added_and_removed() {
    let rules = with(
        r#"monster.yak.attacks = [{ damage = 40 }]
        add.monster.aurochs = { hd = 9, ac = 5, ev = 6, size = "large", attacks = [{ damage = 25 }] }
        remove.monster = ["rat"]"#,
    );
    let request = |name| subject("0.34", &human(), json!({"attack": {"monster": name}})).request;
    let most = |name| request(name).answer(&rules).map(|it| it.odds.unwrap().max_damage);
    assert_eq!([most("yak").unwrap(), most("aurochs").unwrap()], [Some(40), Some(25)]);
    assert!(most("rat").is_err());
}

#[test]
fn a_spell_can_be_changed() {
    let rules = with("spell.Fireball.level = 1");
    assert_eq!(rules.lookup("Fireball").unwrap()[0].fact("level"), Some(&Value::Whole(1)));
    let caster = rules.resolve(&Character::new("Human").intelligence(30)).unwrap();
    let first_level = Spell::new(1, [defense::Skill::Conjurations, defense::Skill::FireMagic]);
    assert_eq!(caster.spell_failure(&Spell::named("Fireball")), caster.spell_failure(&first_level));
}

#[test]
fn each_of_them_has_a_range() {
    for body in [
        "rules.armour_penalty.strength_offset = 0",
        "rules.armour_skill.doubling_levels = 0",
        "rules.base_ev.medium = 1000",
        "rules.shield_delay.whole-penalty.penalty_percent = -1",
        "monster.yak.hd = 100000",
        "monster.yak.attacks = [{ damage = -1 }]",
        "monster.yak.hp.mean_x10 = -1",
        "spell.Fireball.level = 10",
    ] {
        let error = Ruleset::from_toml(&what_if("0.34", body)).unwrap_err();
        assert_eq!((error.code(), error.location().unwrap().line), (ErrorCode::InvalidRuleset, 4));
        assert!(error.message().contains(" to "), "{body}: {error}");
    }
}

#[test]
fn a_changed_monster_or_spell_shows_in_the_snapshots() {
    let texts = |body| {
        let mut texts = snapshots::of("trial", &with(body));
        texts.retain(|name, _| name == "monsters@trial");
        texts
    };
    let rows = review::compare(&texts(""), &texts("monster.Jory.ac = 77\nspell.Shatter.level = 8"));
    let changed: Vec<&str> = rows.iter().map(|row| row.figure.as_str()).collect();
    assert_eq!(changed, ["Jory.ac", "Shatter.level"]);
    let baseline = &snapshots::of("0.13", &rules("0.13"))["monsters@0.13"];
    assert!(baseline.contains("\nyak.hd ") && baseline.contains("\nFireball.level "));
}

#[test]
fn a_chain_of_files_cannot_pile_up_other_names() {
    let status = |id: usize| {
        let names: Vec<String> = (0..360).map(|name| format!("n{id}x{name}")).collect();
        format!("add.status.s{id}.also = {names:?}\n")
    };
    let change =
        |id: usize| format!("[[change]]\nid = \"c{id}\"\n{}{}", status(2 * id), status(2 * id + 1));
    let folder = tempfile::tempdir().unwrap();
    for file in 0..10 {
        let parent = if file == 0 { "0.34".to_owned() } else { format!("{}.toml", file - 1) };
        let changes: String = (15 * file..15 * file + 15).map(change).collect();
        let text = format!("extends = \"{parent}\"\n{changes}");
        std::fs::write(folder.path().join(format!("{file}.toml")), text).unwrap();
    }
    let error = Ruleset::from_path(folder.path().join("9.toml")).unwrap_err();
    assert!(error.message().contains("2000 names under `also`"), "{error}");
}
