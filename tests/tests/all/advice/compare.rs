use defense::advice::{Advisor, Choice, Rack, Trial, Yardstick};
use defense::odds::Attack;
use defense::{Character, ErrorCode, Ruleset, Skill, Spell};

use crate::advice::{advisor, assert_close, damage, reference, rules, yak};

fn trials(release: &str, hero: &Character, choices: &[&str]) -> Vec<Trial> {
    let choices: Vec<Choice> = choices.iter().copied().map(Choice::from).collect();
    advisor(release, hero).compare(&choices).trials
}

#[test]
fn going_without_a_shield_loses_all_sh_and_the_penalty() {
    let trial = trials("0.34", &reference(), &["no shield"]).remove(0);
    let change = trial.change.unwrap();
    // The penalty is 2/5 × 10² / (5 + 20) × 17/27, which is 1.007.
    assert_eq!((change.ac, change.sh, change.exact.ev), (0, -11, 1.0));
    assert_eq!((change.attack_delay, change.spell_penalty), (Some(-1.0), -19));
    assert_eq!(trial.takes_off, ["+0 kite shield"]);

    let mut bare = reference();
    bare.equipment.pop();
    let [with, without] =
        [reference(), bare].map(|it| damage("0.34", &it, &Attack::monster("yak")));
    assert_close(trial.standing.unwrap().damage, without);
    assert_close(change.damage, without - with);
}

#[test]
fn nothing_goes_into_a_melded_slot() {
    let statue = Character::new("Human").form("statue").wear("robe");
    let trial = trials("0.34", &statue, &["golden dragon scales"]).remove(0);
    assert_eq!(
        trial.error.unwrap().message(),
        "statue form melds the slot of the golden dragon scales"
    );
    let between_forms = trials("0.34", &statue, &["no form; golden dragon scales"]).remove(0);
    assert_eq!(between_forms.standing.map(|it| it.ac), Some(12));
}

#[test]
fn an_unusable_option_has_its_reason_and_the_others_still_run() {
    let tried = trials("0.34", &Character::new("Spriggan"), &["kite shield", "xyzzy", "buckler"]);
    let codes: Vec<_> = tried.iter().map(|it| it.error.as_ref().map(|it| it.code())).collect();
    assert_eq!(codes, [Some(ErrorCode::CannotUse), Some(ErrorCode::UnknownName), None]);
    assert!(tried[0].error.as_ref().unwrap().message().contains("too large"));
    assert!(tried[2].change.unwrap().sh > 0);
}

#[test]
fn a_felid_can_use_no_shield_in_any_release() {
    for release in Ruleset::releases() {
        let choices = Choice::all(Rack::Shields, &rules(release), 0);
        let tried = advisor(release, &Character::new("Felid")).compare(&choices).trials;
        assert_eq!(tried.len(), 4);
        for trial in &tried[1..] {
            assert!(trial.error.as_ref().unwrap().message().starts_with("Felid cannot wear"));
        }
    }
}

#[test]
fn a_ring_is_tried_in_place_of_each_ring_that_is_worn() {
    let hero = reference().wear("+4 ring of evasion").wear("+3 ring of strength");
    let tried = trials("0.34", &hero, &["+4 ring of protection"]);
    let [for_evasion, for_strength] = tried.as_slice() else { panic!("{tried:?}") };
    assert_eq!(for_evasion.option, "+4 ring of protection for +4 ring of evasion");
    assert_eq!(for_evasion.change.map(|it| (it.ac, it.ev)), Some((4, -4)));
    assert_eq!(for_strength.notes, ["Str goes from 20 to 17"]);
}

#[test]
fn a_ring_goes_on_a_free_finger() {
    let tried = trials("0.34", &reference().wear("+4 ring of evasion"), &["+4 ring of protection"]);
    assert_eq!(tried.len(), 1);
    assert_eq!(tried[0].change.map(|it| (it.ac, it.ev)), Some((4, 0)));
}

#[test]
fn a_two_handed_weapon_takes_the_shield_off() {
    let tried = trials("0.34", &reference(), &["battleaxe", "battleaxe; no shield"]);
    assert_eq!(tried[0].standing, tried[1].standing);
    assert_eq!(tried[0].notes, ["the kite shield comes off"]);
    assert_eq!(tried[1].standing.map(|it| (it.sh, it.attack_delay)), Some((0, Some(17.0))));
}

#[test]
fn ranking_puts_the_least_damage_first_and_the_unusable_last() {
    let choices = Choice::all(Rack::Shields, &rules("0.34"), 0);
    let mut comparison = advisor("0.34", &Character::new("Kobold").strength(20)).compare(&choices);
    comparison.rank_by(defense::advice::Figure::Damage).unwrap();
    let order: Vec<&str> = comparison.trials.iter().map(|trial| &*trial.option).collect();
    assert_eq!(order, ["+0 kite shield", "+0 buckler", "no shield", "+0 tower shield"]);
}

#[test]
fn a_rack_is_enchanted_only_as_far_as_each_item_goes() {
    let choices = Choice::all(Rack::Armour, &rules("0.34"), 5);
    let labels: Vec<&str> = choices.iter().map(Choice::label).collect();
    assert!(labels.contains(&"+2 robe") && labels.contains(&"+5 plate armour"), "{labels:?}");
}

#[test]
fn the_default_opponents_suit_the_level_and_are_named() {
    let opponents = |xl| {
        let advisor = Advisor::new(&rules("0.34"), &reference().xl(xl), &Yardstick::default());
        advisor.unwrap().compare(&[]).basis.opponents
    };
    assert!(opponents(2).contains(&"jackal".to_owned()));
    assert!(opponents(27).contains(&"stone giant".to_owned()));
}

#[test]
fn an_attack_without_damage_is_nothing_to_judge_by() {
    let orb = Yardstick::default().against(Attack::orb(50));
    let error = Advisor::new(&rules("0.34"), &reference(), &orb).unwrap_err();
    assert_eq!((error.code(), error.field()), (ErrorCode::Unsupported, Some("attack")));
}

#[test]
fn of_several_spells_the_hardest_in_use_shows_the_price() {
    let trained = |hero: Character, skill| hero.skill(skill, 12.0);
    let skills = [Skill::Spellcasting, Skill::Conjurations, Skill::FireMagic];
    let mage = skills.into_iter().fold(Character::new("Human").intelligence(20), trained);
    let spells = ["Magic Dart", "Fireball", "Fire Storm"].map(Spell::named);
    let yardstick = yak().casting_one_of(&spells, &rules("0.34").resolve(&mage).unwrap());
    let advisor = Advisor::new(&rules("0.34"), &mage, &yardstick).unwrap();
    let comparison = advisor.compare(&["crystal plate armour".into()]);
    assert_eq!(comparison.basis.spell.as_deref(), Some("Fireball"));
    assert_eq!(comparison.trials[0].standing.unwrap().spell_failure, Some(100));
}
