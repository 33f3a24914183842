//! Attack delay, by hand.

use defense::{Character, Skill};
use defense_tests::by_hand::*;

fn throw(release: &str, hero: &Character) -> f64 {
    at(release, hero).throw_delay.unwrap()
}

#[test]
fn a_throw_takes_one_action_then_is_timed_as_a_punch_then_goes_by_the_missile() {
    let thrower = Character::new("Troll").skill(Skill::Throwing, 10.8).wear("large rock");
    assert_close(throw("0.14", &thrower.clone().wear("tower shield")), 10.0);
    assert_close(throw("0.17", &thrower), 10.0 - 2.0);
    assert_close(throw("0.18", &thrower), 10.0 + 10.0 - 5.4);
    assert_close(throw("0.34", &human().skill(Skill::Throwing, 27).wear("javelin")), 7.0);
}

#[test]
fn armour_and_an_empty_hand_beside_a_shield_slow_throws_in_0_16() {
    let thrower = human().strength(12).skill(Skill::Shields, 4).wear("stone");
    assert_close(throw("0.16", &thrower.clone().wear("chain mail")), 7.0 + 6.0);
    assert_close(throw("0.16", &thrower.wear("buckler")), 10.5);
}

#[test]
fn skill_and_stats_together_quicken_a_launcher_until_0_15() {
    let archer = human().strength(10).dexterity(20).skill(Skill::Bows, 10).wear("longbow");
    // In tenths: 120 - 40 × (3 × 10 + 7 × 20) / 250.
    assert_close(delay("0.14", &archer), 9.3);
    assert_close(delay("0.14", &archer.clone().skill(Skill::Bows, 27)), 6.0);
    assert_close(delay("0.14", &archer.clone().wear("kite shield")), 15.3);
    assert_close(delay("0.14", &archer.skill(Skill::Shields, 27).wear("tower shield")), 15.3);
    assert_close(delay("0.13", &human().wear("crossbow of speed")), 10.0);
}

#[test]
fn from_0_15_a_launcher_is_timed_as_a_melee_weapon_and_crossbows_stop_at_10() {
    let expert = human().skill(Skill::Bows, 27).skill(Skill::Crossbows, 27);
    assert_close(delay("0.20", &expert.clone().wear("longbow")), 7.0);
    assert_close(delay("0.20", &expert.clone().wear("hand crossbow")), 10.0);
    assert_close(delay("0.29", &expert.wear("longbow")), 6.0);
}

#[test]
fn the_archery_ego_halves_the_encumbrance_that_slows_a_launcher_in_0_34() {
    let archer = human().strength(15).wear("shortbow");
    assert_close(delay("0.34", &archer.clone().wear("plate armour")), 14.0 + 7.2);
    assert_close(delay("0.34", &archer.wear("plate armour of archery")), 14.0 + 1.8);
}

#[test]
fn two_weapons_take_the_mean_of_their_times_unless_only_one_shoots() {
    let coglin = Character::new("Coglin").wear("dagger");
    assert_close(delay("0.32", &coglin.clone().wear("morningstar")), 12.5);
    assert_close(delay("0.34", &coglin.wear("sling")), 10.0);
}

#[test]
fn the_woodcutters_axe_ignores_skill_shield_and_speed() {
    let hero = human().skill(Skill::Axes, 27).wear("woodcutter's axe").status("slowed");
    assert_close(delay("0.28", &hero.wear("tower shield")), 10.0);
}

#[test]
fn something_that_is_no_weapon_takes_15() {
    assert_close(delay("0.20", &human().skill(Skill::UnarmedCombat, 27).wear("non-weapon")), 15.0);
}

#[test]
fn a_burden_takes_away_the_speed_of_unarmed_combat_and_the_punch() {
    let figures = at("0.14", &human().skill(Skill::UnarmedCombat, 27).status("burdened"));
    assert_eq!((figures.attack_delay, figures.offhand_punch), (Some(10.0), Some(0.0)));
}

#[test]
fn each_stat_at_zero_doubles_the_time_until_0_17_and_then_any_slows() {
    let drained = human().strength(0).intelligence(0);
    assert_eq!([delay("0.16", &drained), delay("0.17", &drained)], [40.0, 15.0]);
}

#[test]
fn the_state_of_a_stat_at_zero_slows_just_as_much_after_the_stat_has_come_back() {
    for status in ["clumsy", "stat zero"] {
        let lingering = human().status(status);
        assert_eq!([delay("0.16", &lingering), delay("0.17", &lingering)], [20.0, 15.0]);
    }
}

#[test]
fn a_vampires_bat_fights_by_skill_but_from_0_27_only_at_level_3() {
    let bat = |xl| Character::new("Vampire").xl(xl).skill(Skill::UnarmedCombat, 27).form("bat");
    assert_close(delay("0.26", &bat(2)), 5.0);
    for release in releases("0.27", "0.32") {
        assert_close(delay(release, &bat(2)), 10.0 - 20.0 / 54.0);
        assert_close(delay(release, &bat(3)), 5.0);
    }
}

#[test]
fn melding_the_off_hand_takes_a_two_handed_weapon_except_from_a_fortress_crab() {
    let swordsman = human().wear("great sword");
    assert_close(delay("0.34", &swordsman.clone().form("spore")), 10.0);
    assert_close(delay("0.34", &swordsman.form("fortress crab")), 17.0);
}

#[test]
fn an_octopode_punches_more_often_and_beside_a_shield() {
    let octopode = Character::new("Octopode").skill(Skill::UnarmedCombat, 10);
    let shielded = octopode.skill(Skill::Shields, 4).wear("buckler");
    assert_close(at("0.27", &shielded).offhand_punch.unwrap(), 20.0 / 50.0 * 0.5 * 0.5);
}

#[test]
fn the_forms_that_can_punch_change_in_0_16_and_0_17() {
    let punches = |form| {
        let hero = human().skill(Skill::UnarmedCombat, 20).form(form);
        ["0.15", "0.16", "0.17"].map(|release| at(release, &hero).offhand_punch > Some(0.0))
    };
    assert_eq!(punches("statue"), [true, true, true]);
    assert_eq!(punches("pig"), [true, false, false]);
    assert_eq!(punches("blade hands"), [true, false, true]);
    assert_eq!(punches("dragon"), [false, false, true]);
}
