use defense::Figure::{self, Ac, AttackDelay, Damage, Ev, ExactEv, Sh, SpellFailure, SpellPenalty};
use defense::advice::{Compare, Trial};
use defense::{Character, ErrorCode, Ruleset, Skill, Values};
use defense_tests::by_hand::*;
use serde_json::json;

use super::{ask, gore, try_ask};

fn trials(hero: &Character, tried: &[&str]) -> Vec<Trial> {
    ask::<Compare>("0.34", hero, json!({"gear": {"try": tried}, "rank": false})).trials
}

fn of<const N: usize>(values: Option<Values>, figures: [Figure; N]) -> [f64; N] {
    figures.map(|figure| values.unwrap()[figure].unwrap())
}

#[test]
fn going_without_a_shield_loses_all_sh_and_the_penalty() {
    let trial = trials(&reference(), &["no shield"]).remove(0);
    // The penalty is 2/5 × 10² / (5 + 20) × 17/27, which is 1.007.
    let change = of(trial.change, [Ac, Sh, ExactEv, AttackDelay, SpellPenalty]);
    assert_eq!(change, [0.0, -11.0, 1.0, -1.0, -19.0]);
    assert_eq!(trial.takes_off, ["+0 kite shield"]);

    let mut bare = reference();
    bare.equipment.pop();
    let [with, without] = [reference(), bare].map(|it| damage("0.34", &it, gore()));
    assert_close(of(trial.standing, [Damage])[0], without);
    assert_close(of(trial.change, [Damage])[0], without - with);
}

#[test]
fn nothing_goes_into_a_melded_slot() {
    let statue = Character::new("Human").form("statue").wear("robe");
    let trial = trials(&statue, &["golden dragon scales"]).remove(0);
    assert_eq!(
        trial.error.unwrap().message(),
        "statue form melds the slot of the golden dragon scales"
    );
    let between_forms = trials(&statue, &["no form; golden dragon scales"]).remove(0);
    assert_eq!(of(between_forms.standing, [Ac]), [12.0]);
}

#[test]
fn an_unusable_option_has_its_reason_and_the_others_still_run() {
    let tried = trials(&Character::new("Spriggan"), &["kite shield", "xyzzy", "buckler"]);
    let codes: Vec<_> = tried.iter().map(|it| it.error.as_ref().map(|it| it.code())).collect();
    assert_eq!(codes, [Some(ErrorCode::CannotUse), Some(ErrorCode::UnknownName), None]);
    assert!(tried[0].error.as_ref().unwrap().message().contains("too large"));
    assert!(of(tried[2].change, [Sh]) > [0.0]);
}

#[test]
fn a_felid_can_use_no_shield_in_any_release() {
    for release in Ruleset::releases() {
        let keys = json!({"gear": {"all": ["shields"]}, "thresholds": false});
        let tried = ask::<Compare>(release, &Character::new("Felid"), keys).trials;
        assert_eq!(tried.len(), 4);
        for trial in &tried[1..] {
            assert!(trial.error.as_ref().unwrap().message().starts_with("Felid cannot wear"));
        }
    }
}

#[test]
fn a_ring_is_tried_in_place_of_each_ring_that_is_worn() {
    let hero = reference().wear("+4 ring of evasion").wear("+3 ring of strength");
    let tried = trials(&hero, &["+4 ring of protection"]);
    let [for_evasion, for_strength] = tried.as_slice() else { panic!("{tried:?}") };
    assert_eq!(for_evasion.option, "+4 ring of protection for +4 ring of evasion");
    assert_eq!(of(for_evasion.change, [Ac, Ev]), [4.0, -4.0]);
    assert_eq!(for_strength.notes, ["Str goes from 20 to 17"]);
}

#[test]
fn a_ring_goes_on_a_free_finger() {
    let tried = trials(&reference().wear("+4 ring of evasion"), &["+4 ring of protection"]);
    assert_eq!(tried.len(), 1);
    assert_eq!(of(tried[0].change, [Ac, Ev]), [4.0, 0.0]);
}

#[test]
fn a_two_handed_weapon_takes_the_shield_off() {
    let tried = trials(&reference(), &["battleaxe", "battleaxe; no shield"]);
    assert_eq!(tried[0].standing, tried[1].standing);
    assert_eq!(tried[0].notes, ["the kite shield comes off"]);
    assert_eq!(of(tried[1].standing, [Sh, AttackDelay]), [0.0, 17.0]);
}

#[test]
fn ranking_puts_the_least_damage_first_and_the_unusable_last() {
    let keys = json!({"gear": {"all": ["shields"]}, "by": "damage"});
    let comparison = ask::<Compare>("0.34", &Character::new("Kobold").strength(20), keys);
    let order: Vec<&str> = comparison.trials.iter().map(|trial| &*trial.option).collect();
    assert_eq!(order, ["+0 kite shield", "+0 buckler", "no shield", "+0 tower shield"]);
}

#[test]
fn all_armour_has_the_worn_ego_and_plus_as_far_as_each_item_goes() {
    let hero = human().wear("+5 chain mail of fire resistance");
    let trials = ask::<Compare>("0.34", &hero, json!({"gear": {"all": ["armour"]}})).trials;
    let expected = [
        "+2 robe of fire resistance",
        "+5 plate armour of fire resistance",
        "+5 ice dragon scales",
    ];
    assert!(expected.iter().all(|name| trials.iter().any(|it| it.option == *name)));
}

#[test]
fn an_attack_without_damage_is_nothing_to_judge_by() {
    let orb = json!({"monsters": [{"power": 50}]});
    let error = try_ask::<Compare>("0.34", &reference(), orb).unwrap_err();
    assert_eq!((error.code(), error.field()), (ErrorCode::Unsupported, Some("attack")));
}

#[test]
fn of_several_spells_the_hardest_in_use_shows_the_price() {
    let trained = |hero: Character, skill| hero.skill(skill, 12.0);
    let skills = [Skill::Spellcasting, Skill::Conjurations, Skill::FireMagic];
    let mage = skills.into_iter().fold(Character::new("Human").intelligence(20), trained);
    let spells = ["Magic Dart", "Fireball", "Fire Storm"];
    let keys = json!({"request": {"character": mage}, "spells": spells}).to_string();
    assert!(defense::ask::ask("typical", &keys).unwrap().contains(r#""spell":"Fireball""#));
    let keys = json!({"spell": defense::Spell::named("Fireball"), "gear": {"try": ["crystal plate armour"]}});
    assert_eq!(of(ask::<Compare>("0.34", &mage, keys).trials[0].standing, [SpellFailure]), [100.0]);
}

#[test]
fn an_edit_moves_the_skills_of_a_character_that_gives_no_trained_levels() {
    let hero =
        human().xl(18).skill(Skill::Armour, 10).skill(Skill::Evocations, 20).wear("plate armour");
    let edit = |hero: &Character, edit| rules("0.34").edit(hero, &[edit]).unwrap().character;
    let charlatan = edit(&hero, defense::Edit::Wear("Charlatan's Orb".into()));
    assert_eq!((charlatan.skills[&Skill::Armour], charlatan.trained_skills.len()), (14.0, 0));
    let again = edit(&charlatan, defense::Edit::Remove("Charlatan's Orb".into()));
    assert_eq!(again.skills[&Skill::Armour], 10.0);
}

#[test]
fn gloves_of_parrying_are_ranked_by_what_they_do_in_a_fight() {
    let hero = human().xl(15).strength(20).skill(Skill::Axes, 16).wear("+3 battleaxe");
    let keys =
        json!({"gear": {"try": ["+1 gloves", "+0 gloves of parrying"]}, "monsters": ["death yak"]});
    assert_eq!(
        super::ask::<Compare>("0.34", &hero, keys).trials[0].option,
        "+0 gloves of parrying"
    );
}
