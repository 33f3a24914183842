//! Advice that weighs what the character deals.

use defense::Figure::{AttackDelay, Damage, Death, HpPerKill, Risk, Sh};
use defense::advice::{Compare, Train};
use defense::{Character, Skill};
use defense_tests::by_hand::*;
use defense_tests::measured::cases;
use serde_json::json;

use super::ask;

fn axeman(weapon: &str) -> Character {
    let hero = human().xl(12).strength(18).skill(Skill::Fighting, 8).skill(Skill::Axes, 16);
    let hero = hero.skill(Skill::Armour, 8).skill(Skill::Dodging, 6).skill(Skill::Shields, 6);
    hero.wear("chain mail").wear(weapon)
}

#[test]
fn a_plain_club_is_no_upgrade_on_a_fine_weapon() {
    let keys =
        json!({"gear": {"try": ["+0 club", "+9 broad axe of flaming"]}, "monsters": ["yak"]});
    let it = ask::<Compare>("0.34", &axeman("+9 broad axe"), keys.clone());
    assert_eq!((it.ranked_by, &*it.trials[1].option), (Some(Risk), "+0 club"));
    let [flaming, club] = [0, 1].map(|at| it.trials[at].change.unwrap().or_zero(HpPerKill));
    assert!(flaming < 0.0 && club > 0.0);
    let it = ask::<Compare>("0.34", &axeman("+9 broad axe"), with(keys, "by", "attack_delay"));
    assert!(it.trials.is_sorted_by_key(|it| it.standing.unwrap()[AttackDelay]));
}

#[test]
fn options_that_differ_by_less_than_their_error_are_level() {
    // The second shortens a fight with a yak by as much as it adds to each blow taken.
    let tried = ["+0 cloak {Slay+4}", "+0 cloak {Slay+4 AC-4}"];
    let keys = json!({"gear": {"try": tried}, "monsters": ["yak"], "rank": false});
    let it = ask::<Compare>("0.34", &axeman("+0 broad axe").wear("+0 cloak"), keys);
    let [better, even] = it.trials.as_slice() else { panic!("{it:?}") };
    assert!(!better.level.contains(&HpPerKill) && even.level.contains(&HpPerKill));
    assert_eq!(even.figure(HpPerKill, &it.current), it.current[HpPerKill]);
}

#[test]
fn a_standing_has_the_duels_cost_and_chance_of_dying_within_their_errors() {
    for case in ["0.15", "0.34"].into_iter().flat_map(|release| cases("duels", release)) {
        let (release, hero) = (case.rules.name(), &case.request.character);
        let opponent = json!({"monster": case.line["duel"]["monster"]});
        let standing = ask::<Compare>(release, hero, json!({"monsters": [opponent]})).current;
        // Advice plays 3000 fights too, so the two have the same error.
        let played = duel(release, hero, with(opponent, "simulate", 3000)).simulated;
        for (figure, it) in
            [(HpPerKill, played.hp_per_kill.unwrap()), (Death, played.death.unwrap())]
        {
            let allowed = 4.5 * it.standard_error * 2_f64.sqrt() + 1e-9;
            assert!((standing[figure].unwrap() - it.mean).abs() <= allowed, "{}", case.place);
        }
    }
}

#[test]
fn each_weapon_comes_with_the_best_shield_that_it_allows() {
    let keys = json!({"gear": {"all": ["weapons"]}, "thresholds": false, "monsters": ["yak"]});
    let trials =
        ask::<Compare>("0.34", &axeman("+0 dagger").skill(Skill::Shields, 20), keys).trials;
    let sh = |name: &str| trials.iter().find(|it| it.option.starts_with(name))?.standing?[Sh];
    assert!(sh("+0 broad axe") > Some(10.0));
    assert_eq!(sh("+0 battleaxe"), Some(0.0));
}

#[test]
fn a_shield_beats_the_two_hander_from_its_threshold_and_not_before() {
    let yak = json!({"monsters": ["yak"]});
    let it = ask::<Compare>("0.34", &axeman("+0 battleaxe"), with(yak.clone(), "thresholds", true));
    let thresholds = it.thresholds.unwrap();
    assert_eq!(thresholds.one_hander.as_deref(), Some("+0 broad axe"));
    let level = thresholds.shields[2].beats_two_hander_at.unwrap();
    let is_better = |level: f64| {
        let hero = axeman("+0 broad axe").wear("tower shield").skill(Skill::Shields, level);
        ask::<Compare>("0.34", &hero, yak.clone()).current[Risk] < it.current[Risk]
    };
    assert!(is_better(level) && !is_better(level - 0.5));
}

#[test]
fn an_untrained_weapon_skill_comes_before_the_defensive_ones_unless_damage_is_asked_for() {
    let hero = axeman("+0 broad axe").skill(Skill::Axes, 2);
    let train =
        |by| ask::<Train>("0.34", &hero, json!({"by": by, "points": 2000, "monsters": ["yak"]}));
    let (kills, damage) = (train(None), train(Some("damage")));
    assert_eq!(
        (kills.skills[0].skill, kills.skills.len(), damage.skills.len()),
        (Skill::Axes, 5, 3)
    );
    let [kills, damage] = [kills, damage].map(|it| it.split.unwrap());
    assert!(kills.standing[HpPerKill] < damage.standing[HpPerKill]);
    assert!(damage.standing[Damage] < kills.standing[Damage]);
    assert_eq!(kills.shares.iter().map(|it| it.points).sum::<i64>() + kills.unspent, 2000);
}
