//! "Evasion", marked 0.33: the player's EV.

use defense::{Character, Skill};
use defense_tests::by_hand::*;

/// The EV of [`human`] from 0.27: 10, and 8 / 20 for no Dodging.
const BARE: f64 = 10.4;

fn ev(release: &str, hero: &Character) -> f64 {
    at(release, hero).exact.ev
}

fn size_factor(release: &str, hero: &Character) -> f64 {
    term(release, hero, "ev", "size")
}

/// Its dodge bonus is 8.4 from 0.27.
fn dodger() -> Character {
    human().dexterity(20).skill(Skill::Dodging, 10)
}

#[test]
fn base_ev_is_10_plus_the_size_factor_of_the_species() {
    let table: [(&[&str], f64); 4] = [
        (&["Spriggan", "Felid"], 4.0),
        (&["Kobold"], 2.0),
        (&["Human", "Formicid", "Octopode"], 0.0),
        (&["Troll", "Oni", "Armataur", "Naga"], -2.0),
    ];
    for (group, factor) in table {
        for hero in group.iter().copied().map(Character::new) {
            assert_eq!(term("0.33", &hero, "ev", "base"), 10.0);
            assert_eq!(size_factor("0.33", &hero), factor, "{}", hero.species);
        }
    }
}

#[test]
fn some_forms_override_the_size_factor() {
    let listed = [("bat", 6), ("wisp", 6), ("fungus", 6), ("pig", 2), ("serpent", -2)];
    let unlisted = [("spider", 6), ("bat swarm", 6), ("sun scarab", 2), ("rime yak", -2)];
    for (form, factor) in listed.into_iter().chain(unlisted) {
        assert_eq!(size_factor("0.33", &Character::new("Spriggan").form(form)), f64::from(factor));
    }
}

#[test]
fn dragon_form_has_a_size_factor_of_minus_4_from_0_28() {
    let factor = |release| size_factor(release, &human().form("dragon"));
    assert_eq!(["0.14", "0.27", "0.28", "0.33"].map(factor), [-8.0, -6.0, -4.0, -4.0]);
}

#[test]
fn paralysis_petrification_tree_form_and_also_sleep_leave_2_plus_half_the_size_factor() {
    for (species, left) in [("Spriggan", 4.0), ("Human", 2.0), ("Troll", 1.0)] {
        let hero = Character::new(species).wear("ring of evasion").status("agile");
        for status in ["paralysed", "petrified", "asleep"] {
            assert_eq!(ev("0.33", &hero.clone().status(status)), left);
        }
        assert_eq!(ev("0.33", &hero.form("tree")), left);
    }
}

#[test]
fn the_disabled_minimum_of_1_ended_with_0_31() {
    let dragon = human().form("dragon").status("paralysed");
    assert_eq!([ev("0.31", &dragon), ev("0.33", &dragon)], [1.0, 0.0]);
}

#[test]
fn a_regular_ev_below_the_disabled_one_is_used() {
    let weakling = human().strength(5).wear("plate armour").status("paralysed");
    assert_close(ev("0.33", &weakling), 10.0 + 0.06 - 16.2);
}

#[test]
fn the_dodge_bonus_is_8_plus_0_8_dodging_times_dex_over_20_less_size() {
    for (species, size) in [("Human", 0.0), ("Spriggan", 4.0)] {
        let mut hero = dodger();
        hero.species = species.into();
        let bonus = term("0.33", &hero, "ev", "Dodging");
        assert_close(bonus, (8.0 + 10.0 * 20.0 * 0.8) / (20.0 - size));
    }
}

fn modifier(hero: &Character) -> f64 {
    1.0 + term("0.33", hero, "ev", "body armour's cut") / 8.4
}

#[test]
fn encumbrance_of_3_or_less_leaves_the_dodge_bonus_whole() {
    assert_close(modifier(&dodger().wear("robe")), 1.0);
    assert_close(modifier(&dodger().wear("ring mail").mutation("sturdy frame", 2)), 1.0);
}

#[test]
fn an_armour_penalty_of_at_least_strength_leaves_strength_over_twice_the_penalty() {
    assert_close(modifier(&dodger().strength(10).wear("plate armour")), 10.0 / (15.0 * 2.0));
}

#[test]
fn an_armour_penalty_below_strength_takes_its_share_of_twice_strength() {
    assert_close(modifier(&dodger().strength(30).wear("plate armour")), 1.0 - 15.0 / (30.0 * 2.0));
}

#[test]
fn a_barding_costs_2() {
    let naga = Character::new("Naga");
    assert_close(ev("0.33", &naga.clone().wear("barding")), ev("0.33", &naga) - 2.0);
}

#[test]
fn body_armour_costs_encumbrance_squared_times_90_less_twice_skill_over_225_and_str_plus_3() {
    let hero = human().strength(18).skill(Skill::Armour, 10).wear("plate armour");
    let page = -1.0 / 225.0 * 18.0 * 18.0 * (90.0 - 2.0 * 10.0) / (18.0 + 3.0);
    assert_close(term("0.33", &hero, "ev", "body armour penalty"), page);
}

#[test]
fn a_shield_costs_two_fifths_of_encumbrance_squared_over_str_plus_5_less_skill() {
    let hero = human().strength(15).skill(Skill::Shields, 9).wear("tower shield");
    assert_close(ev("0.33", &hero), BARE - 0.4 * 225.0 / 20.0 * (27.0 - 9.0) / 27.0);
}

#[test]
fn permanent_sources_come_first_then_multipliers_then_statuses() {
    let hero = human().wear("ring of evasion").status("netted").status("agile");
    assert_close(ev("0.33", &hero), (BARE + 5.0) / 2.0 + 5.0);
}

#[test]
fn rings_of_evasion_give_their_exact_bonus_usually_5() {
    assert_close(ev("0.33", &human().wear("ring of evasion")), BARE + 5.0);
    assert_close(ev("0.29", &human().wear("ring of evasion")), BARE + 4.0);
    assert_close(ev("0.33", &human().wear("-3 ring of evasion")), BARE - 3.0);
}

#[test]
fn some_unrands_give_a_bonus_or_a_penalty() {
    assert_close(ev("0.33", &human().wear("cloak of Starlight")), BARE + 4.0);
    let gong = human().skill(Skill::Shields, 27).wear("shield of the Gong");
    assert_close(ev("0.33", &gong), BARE - 5.0);
}

#[test]
fn repulsion_field_and_gelatinous_body_give_bonuses_by_level() {
    for level in 1..=3 {
        let with = |mutation| ev("0.33", &human().mutation(mutation, level)) - BARE;
        assert_close(with("repulsion field"), level as f64 + 1.0);
        assert_close(with("gelatinous body"), level as f64);
    }
}

#[test]
fn each_sacrifice_of_ev_to_ru_costs_5_from_0_20() {
    let cost = |release| term(release, &human().mutation("reduced ev", 2), "ev", "reduced ev");
    assert_eq!(["0.19", "0.20", "0.33"].map(cost), [-6.0, -10.0, -10.0]);
}

#[test]
fn tengu_get_4_at_level_7() {
    assert_close(ev("0.33", &Character::new("Tengu").xl(6)), BARE);
    assert_close(ev("0.33", &Character::new("Tengu").xl(7)), BARE + 4.0);
    assert_close(ev("0.30", &Character::new("Tengu").xl(7)), BARE * 1.2);
}

#[test]
fn forms_are_a_permanent_source_too() {
    assert_close(ev("0.33", &human().form("flux").skill(Skill::Shapeshifting, 14)), BARE + 16.0);
}

#[test]
fn statue_form_takes_a_fifth_from_0_33() {
    assert_close(ev("0.33", &human().form("statue")), BARE * 0.8);
    assert_close(ev("0.32", &human().form("statue")), BARE);
}

#[test]
fn being_entangled_or_petrifying_takes_half_and_does_not_stack() {
    assert_close(ev("0.33", &human().status("netted")), BARE / 2.0);
    assert_close(ev("0.33", &human().status("petrifying")), BARE / 2.0);
    assert_close(ev("0.33", &human().status("netted").status("petrifying")), BARE / 2.0);
}

#[test]
fn merfolk_in_or_over_water_get_a_quarter_more_and_at_least_2() {
    let swimmer = Character::new("Merfolk").status("in water");
    assert_close(ev("0.33", &swimmer), BARE * 1.25);
    assert_close(ev("0.33", &swimmer.clone().status("flying")), BARE * 1.25);
    assert_close(ev("0.33", &swimmer.wear("-5 ring of evasion")), BARE - 5.0 + 2.0);
}

#[test]
fn vertigo_takes_5_constriction_10_and_agility_gives_5() {
    for (status, change) in [("vertigo", -5.0), ("constricted", -10.0), ("agile", 5.0)] {
        assert_close(ev("0.33", &human().status(status)), BARE + change);
    }
}

#[test]
fn an_acrobat_gets_15_after_moving_or_waiting_unless_held() {
    let acrobat = human().wear("amulet of the acrobat");
    assert_close(ev("0.33", &acrobat), BARE);
    assert_close(ev("0.33", &acrobat.clone().status("acrobat")), BARE + 15.0);
    assert_close(ev("0.33", &acrobat.status("acrobat").status("netted")), BARE / 2.0);
}
