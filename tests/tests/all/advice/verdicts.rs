//! What is recommended, what is set apart, and why.

use defense::advice::{Compare, Comparison, Train, Trial};
use defense::{Character, ErrorCode, Figure, Skill};
use defense_tests::by_hand::*;
use serde_json::{Value, json};

fn trained(hero: Character, level: f64, skills: &[Skill]) -> Character {
    skills.iter().fold(hero, |hero, skill| hero.skill(*skill, level))
}

fn knight(xl: i64) -> Character {
    let skills = [Skill::Fighting, Skill::Axes, Skill::Armour, Skill::Dodging, Skill::Shields];
    trained(human().xl(xl).strength(24), 0.8 * xl as f64, &skills).wear("+4 broad axe")
}

fn compare(hero: &Character, keys: Value) -> Comparison {
    subject("0.34", hero, json!({})).ask(&read::<Compare>(keys)).unwrap()
}

/// One item of the pack, tried in a place.
fn carried(hero: &Character, item: &str, place: &str) -> Comparison {
    compare(hero, json!({"gear": {"items": [item]}, "place": place}))
}

#[track_caller]
fn assert_apart(Comparison { best, trials, .. }: &Comparison, words: &str) {
    assert_eq!(*best, None);
    assert!(
        trials.iter().all(|it| it.apart.as_ref().is_some_and(|it| it.contains(words))),
        "{trials:#?}"
    );
}

fn option<'c>(comparison: &'c Comparison, words: &str) -> &'c Trial {
    comparison.trials.iter().find(|it| it.option.contains(words)).expect(words)
}

#[test]
fn a_plain_gain_is_recommended_in_a_sentence() {
    let it = carried(&knight(12).wear("+0 robe"), "+3 plate armour", "Lair:1");
    assert_eq!((it.best.as_deref(), it.ranked_by), (Some("+3 plate armour"), Some(Figure::Risk)));
    assert!(
        it.verdict
            .starts_with("Swap the +0 robe for the +3 plate armour: a fight in Lair:1 then costs")
    );
    let it = carried(&knight(12).wear("+3 plate armour"), "+0 robe", "Lair:1");
    assert_eq!((it.best, &*it.verdict), (None, "Nothing in the pack is better in Lair:1."));
}

#[test]
fn a_form_that_takes_most_hit_points_is_no_gain() {
    let it = compare(
        &knight(20).wear("+3 plate armour"),
        json!({"gear": {"items": ["talisman of death"]}, "monsters": ["stone giant"]}),
    );
    let change = it.trials[0].change.unwrap();
    assert!(
        change.or_zero(Figure::MaxHp) < -100.0
            && change.or_zero(Figure::Risk) > 0.3
            && it.best.is_none()
    );
}

#[test]
fn an_option_that_raises_the_chance_of_dying_is_never_a_gain() {
    // The amulet helps against the blows of many yaks, and lets the one efreet burn.
    let hero = knight(12).wear("amulet {rF++}");
    let monsters = ["yak", "yak", "yak", "yak", "yak", "yak", "yak", "efreet"];
    let it = compare(&hero, json!({"gear": {"try": ["amulet {AC+12 rF-}"]}, "monsters": monsters}));
    assert!(it.trials[0].costs_more < Some(0.0), "{it:#?}");
    assert_apart(&it, "the chance of dying");
}

#[test]
fn a_named_monster_is_judged_by_all_that_it_does() {
    let hero = knight(24).wear("+5 plate armour");
    let items = ["+2 cloak", "+5 chain mail {rElec}", "amulet {rF++}"];
    let best =
        |monster| compare(&hero, json!({"gear": {"items": items}, "monsters": [monster]})).best;
    assert_eq!(
        [best("storm dragon"), best("orb of fire")],
        [items[1], items[2]].map(|it| Some(it.to_owned()))
    );
}

#[test]
fn willpower_that_is_lost_is_shown_and_counts_against_hexes() {
    let hero = knight(20).wear("+5 plate armour").wear("amulet {Will++}");
    let it = compare(
        &hero,
        json!({"gear": {"try": ["amulet {Will- rF-}"]}, "monsters": ["vampire knight"]}),
    );
    assert_eq!(it.trials[0].loses, ["rF+", "Will+++"]);
    assert!(
        it.trials[0].costs_more > Some(0.0)
            && it.trials[0].change.unwrap()[Figure::Willpower] == Some(-120.0)
    );
}

#[test]
fn one_who_is_judged_by_damage_keeps_its_willpower_against_a_named_monster_too() {
    let summoner = human().xl(20).skill(Skill::Summonings, 20).wear("amulet {Will++}");
    let keys = json!({"gear": {"try": ["amulet {EV+8}"]}, "monsters": ["vampire knight"]});
    assert_apart(&compare(&summoner, keys), "loses Will++");
}

#[test]
fn a_swap_that_loses_a_resistance_is_set_apart() {
    let it = carried(&knight(14).wear("amulet {rF+}"), "amulet {AC+8}", "Lair:3");
    assert_apart(&it, "loses rF+");
    assert!(
        it.verdict.starts_with("Nothing in the pack is plainly better in Lair:3"),
        "{}",
        it.verdict
    );
    // A second source of poison resistance gives nothing, so nothing is lost with it.
    let twice = knight(14).wear("amulet {rPois}").wear("ring of poison resistance");
    assert!(carried(&twice, "amulet {AC+8}", "Lair:3").best.is_some());
}

#[test]
fn every_property_that_is_gained_or_lost_is_named() {
    let hero = knight(10).wear("the +0 hat \"A\" {SInv Regen+ +Blink Conj}");
    let it = carried(&hero, "the +9 helmet \"B\" {*Slow ponderous Slay+2}", "D:8");
    assert_eq!(it.trials[0].gains, ["*Slow", "Slay+2", "ponderous"]);
    assert_eq!(it.trials[0].loses, ["SInv", "+Blink", "Conj", "Regen"]);
    assert_apart(&it, "loses SInv, +Blink, Regen; brings *Slow, ponderous");
}

#[test]
fn what_cannot_be_undone_is_set_apart() {
    let bound = knight(10).god("Ashenzari", 100).wear("cursed +0 robe {Fort}");
    assert_apart(&carried(&bound, "+5 plate armour", "D:8"), "destroys the cursed robe");
    for (worn, words) in [("amulet of faith", "faith"), ("amulet {Fragile}", "Fragile")] {
        assert_apart(&carried(&knight(10).wear(worn), "amulet {AC+6}", "D:8"), words);
    }
}

#[test]
fn an_option_is_not_ranked_on_half_of_an_item() {
    let hero = human().xl(10).skill(Skill::ShortBlades, 10).wear("arc blade");
    assert_apart(&carried(&hero, "+9 quick blade of electrocution", "D:8"), "not computed");
    let it = carried(&knight(10), "+9 broad axe of chaos", "D:8");
    assert!(it.trials[0].standing.unwrap()[Figure::Risk].is_none());
    assert_apart(&it, "not computed");
}

#[test]
fn a_stabber_keeps_its_dagger() {
    let hero = trained(human().xl(8), 8.0, &[Skill::ShortBlades, Skill::Stealth]).wear("+0 dagger");
    assert_apart(&carried(&hero, "+4 rapier", "D:5"), "stabs");
}

#[test]
fn nothing_is_recommended_where_the_characters_own_fight_is_not_computed() {
    let it = carried(&human().xl(8).wear("+0 mace of chaos"), "+3 plate armour", "D:5");
    assert!(it.best.is_none() && it.verdict.contains("chaos"), "{}", it.verdict);
}

#[test]
fn all_weapons_has_launchers_and_none_that_a_god_blesses() {
    let archer = human().xl(13).dexterity(20).skill(Skill::RangedWeapons, 19).wear("+2 shortbow");
    let it = compare(
        &archer,
        json!({"gear": {"all": ["weapons"]}, "thresholds": false, "monsters": ["yak"]}),
    );
    assert!(
        ["longbow", "arbalest", "hand cannon"]
            .iter()
            .all(|name| option(&it, name).standing.is_some())
    );
    assert!(option(&it, "hand cannon").costs_more < option(&it, "demon blade").costs_more);
    assert!(
        !it.trials.iter().any(|it| it.option.contains("eudemon") || it.option.contains("trishula"))
    );
}

#[test]
fn shield_or_two_hander_is_like_against_like() {
    let hero = human().xl(20).strength(28).wear("the +9 battleaxe \"A\" {freeze, rF+ Str+3}");
    let hero = trained(hero, 22.0, &[Skill::Axes, Skill::Fighting]).skill(Skill::Shields, 20);
    let it = compare(
        &hero,
        json!({"gear": {"all": ["weapons"]}, "thresholds": false, "monsters": ["stone giant"]}),
    );
    let twin = option(&it, "+9 battleaxe of freezing {rF+ Str+3}");
    assert_eq!((twin.costs_more, twin.loses.len()), (Some(0.0), 0));
    assert!(option(&it, "+9 broad axe of freezing").standing.unwrap()[Figure::Sh] > Some(10.0));
    assert!(it.verdict.starts_with("Use a shield: the +9 battleaxe \"A\" costs"), "{}", it.verdict);
    assert!(it.shortlist(true).len() <= 6);
}

#[test]
fn shields_go_with_a_one_handed_weapon_in_both_tables() {
    let hero = human().xl(15).strength(20).skill(Skill::Staves, 16).wear("+4 quarterstaff");
    let it = compare(&hero, json!({"gear": {"all": ["shields"]}, "monsters": ["yak"]}));
    let thresholds = it.thresholds.as_ref().unwrap();
    assert!(option(&it, "kite shield").option.starts_with(thresholds.one_hander.as_ref().unwrap()));
    assert!(thresholds.shields.iter().all(|it| it.error.is_none()));
}

#[test]
fn a_coglins_shield_is_set_against_its_two_weapons() {
    let hero = Character::new("Coglin")
        .xl(12)
        .strength(20)
        .skill(Skill::Axes, 16)
        .wear("+3 war axe")
        .wear("+2 war axe");
    let it = compare(&hero, json!({"thresholds": true, "monsters": ["yak"]})).thresholds.unwrap();
    assert_eq!(it.two_hander.as_deref(), Some("+3 war axe and +2 war axe"));
    assert_eq!(it.shields[0].beats_two_hander_at, None);
}

#[test]
fn many_options_are_played_roughly_and_the_best_in_full() {
    let rings: Vec<String> = (-6..=6).map(|plus| format!("{plus:+} ring of protection")).collect();
    let it = compare(
        &knight(12).wear("plate armour"),
        json!({"gear": {"items": rings}, "place": "Lair:1"}),
    );
    assert!(
        it.best.as_deref() == Some("+6 ring of protection")
            && !it.trials[0].rough
            && it.trials[12].rough
    );
    assert!(it.trials.is_sorted_by_key(|it| -it.change.unwrap().or_zero(Figure::Ac)));
}

#[test]
fn options_times_opponents_are_bounded() {
    let rings: Vec<String> = (0..300).map(|nth| format!("the ring \"R{nth}\" {{AC+1}}")).collect();
    let question = read::<Compare>(json!({"gear": {"items": rings}, "monsters": vec!["rat"; 100]}));
    assert_eq!(
        subject("0.34", &human(), json!({})).ask(&question).unwrap_err().code(),
        ErrorCode::TooLarge
    );
}

fn train(hero: &Character) -> defense::advice::Training {
    subject("0.34", hero, json!({})).ask(&read::<Train>(json!({"monsters": ["yak"]}))).unwrap()
}

#[test]
fn fighting_is_worth_its_hit_points_even_to_one_who_never_strikes() {
    let summoner =
        trained(human().xl(10).intelligence(24), 12.0, &[Skill::Summonings, Skill::Spellcasting]);
    let training = train(&summoner.memorise("Call Canine Familiar"));
    let fighting = training.skills.iter().find(|it| it.skill == Skill::Fighting).unwrap();
    let [now, then] = [training.current, fighting.standing].map(|it| it.or_zero(Figure::MaxHp));
    assert!(
        training.conditions.kills_by_magic
            && (fighting.gain - (1.0 - now / then)).abs() < 1e-6
            && then > now
    );
}

#[test]
fn training_gives_the_target_for_minimum_delay() {
    // A broad axe takes 16 aut, less one for every two levels, down to 7.
    let least = train(&knight(10)).minimum_delay.unwrap();
    assert_eq!((least.skill, least.level, least.delay), (Skill::Axes, 18.0, 7.0));
}

#[test]
fn a_far_greater_gain_that_is_set_apart_is_named_beside_the_best() {
    let hero = knight(15).wear("+0 robe of cold resistance");
    let gear = json!({"items": ["+1 cloak", "+8 plate armour"]});
    let it = compare(&hero, json!({"gear": gear, "place": "Lair:1"}));
    assert_eq!(it.best.as_deref(), Some("+1 cloak"));
    assert!(it.verdict.contains(" less. Or the +8 plate armour costs "), "{}", it.verdict);
    assert!(it.verdict.ends_with("but it loses rC+."), "{}", it.verdict);
}
