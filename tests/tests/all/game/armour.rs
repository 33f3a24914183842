//! AC, guaranteed damage reduction and stealth, by hand.

use defense::{Character, Skill};
use defense_tests::by_hand::*;

fn ac(release: &str, hero: &Character) -> f64 {
    at(release, hero).exact.ac
}

#[test]
fn a_grey_draconians_iron_fused_scales_last_in_dragon_form_only_from_0_33() {
    let dragon =
        Character::new("Grey Draconian").xl(15).skill(Skill::Shapeshifting, 27).form("dragon");
    assert_eq!([ac("0.32", &dragon), ac("0.33", &dragon)], [9.0 + 12.0, 9.0 + 12.0 + 5.0]);
}

#[test]
fn iron_fused_scales_last_in_statue_form_only_in_0_32() {
    let statue =
        Character::new("Grey Draconian").xl(15).skill(Skill::Shapeshifting, 27).form("statue");
    assert_eq!([ac("0.32", &statue), ac("0.33", &statue)], [38.0 + 5.0, 38.0]);
}

#[test]
fn sanguine_armour_is_down_to_3_without_blood_from_0_20() {
    let bleeding =
        Character::new("Demonspawn").mutation("sanguine armour", 3).status("sanguine armour");
    let bonus = |release, hero: Character| term(release, &hero, "ac", "sanguine armour");
    for release in releases("0.19", "0.34") {
        assert_eq!(bonus(release, bleeding.clone()), 12.0);
        assert_eq!(bonus(release, bleeding.clone().form("dragon")), 12.0);
        let in_stone = if release == "0.19" { 12.0 } else { 3.0 };
        assert_eq!(bonus(release, bleeding.clone().form("statue")), in_stone);
    }
    assert_eq!(
        ["0.32", "0.33"].map(|it| bonus(it, bleeding.clone().status("petrified"))),
        [12.0, 3.0]
    );
}

#[test]
fn beastly_appendage_melds_headgear_and_boots_from_0_26() {
    let hero = human().form("appendage").wear("helmet").wear("pair of boots").wear("cloak");
    assert_eq!([ac("0.25", &hero), ac("0.26", &hero)], [3.0, 1.0]);
}

#[test]
fn melted_icemail_returns_gradually_in_0_13() {
    let with = |status| ac("0.13", &human().mutation("icemail", 1).status(status));
    assert_eq!(["icemail depleted", "icemail depleted:100"].map(with), [0.0, 7.0]);
}

#[test]
fn ozocubus_armour_and_stoneskin_give_more_in_their_own_forms_until_0_17() {
    let icy = human().form("ice beast").form_power(0).status("icy armour:50");
    assert_eq!([ac("0.16", &icy), ac("0.17", &icy)], [5.0 + 9.0 + 4.0, 5.0 + 9.0]);
    let stony = human().form("statue").skill(Skill::EarthMagic, 20).status("stoneskin");
    assert_eq!(ac("0.14", &stony), 27.0 + 6.0 + 6.0);
}

#[test]
fn the_staff_of_the_meek_adds_up_to_7_to_its_aura_at_low_health() {
    let meek = human().wear("staff of the Meek");
    assert_eq!(ac("0.28", &meek.clone().hp(10)), 0.0);
    let with = |hp| ac("0.28", &meek.clone().status("protection").hp(hp));
    assert_eq!([100, 46, 10].map(with), [7.0, 9.0, 14.0]);
}

#[test]
fn the_rarer_statuses_give_their_ac() {
    for (release, hero, expected) in [
        ("0.18", human().status("magic armour:40"), 4.0),
        ("0.31", human().status("passwall:8"), 8.0),
        ("0.32", Character::new("Coglin").status("guarding rev:2"), 4.0),
        ("0.33", Character::new("Poltergeist").xl(9).status("trickster:4"), 4.0),
        ("0.33", Character::new("Poltergeist").xl(9).status("trickster:40"), 13.0),
        ("0.32", human().status("corrosion:0.75"), -3.0),
    ] {
        assert_eq!(ac(release, &hero), expected, "{hero:?}");
    }
}

#[test]
fn blade_hands_cost_the_base_ac_until_shapeshifting_wins_it_back() {
    let plated =
        |skill| human().form("blade hands").skill(Skill::Shapeshifting, skill).wear("plate armour");
    assert_eq!([10, 14, 19].map(|skill| ac("0.31", &plated(skill))), [0.0, 4.44, 10.0]);
    assert_eq!([12, 16, 20].map(|skill| ac("0.33", &plated(skill))), [4.0, 7.0, 10.0]);
}

#[test]
fn deformity_adds_to_a_forms_percentage_in_0_33_and_multiplies_it_in_0_34() {
    let maw = human().form("maw").mutation("deformed body", 1).wear("+1 plate armour");
    assert_eq!([ac("0.33", &maw), ac("0.34", &maw)], [1.0, 2.5]);
}

#[test]
fn a_fortress_crab_is_not_deformed_and_gains_from_its_armour() {
    let crab = Character::new("Naga").form("fortress crab").skill(Skill::Shapeshifting, 20);
    let crab = crab.wear("plate armour").wear("barding");
    assert_eq!([ac("0.33", &crab), ac("0.34", &crab)], [3.0 + 23.5, 3.0 + 25.0]);
}

#[test]
fn sphinx_and_spore_forms_meld_boots_but_not_a_barding() {
    for (form, own) in [("sphinx", 7.0), ("spore", 0.0)] {
        assert_eq!(ac("0.34", &human().form(form).wear("pair of boots")), own);
        let naga = Character::new("Naga").form(form).wear("barding");
        assert_eq!(term("0.34", &naga, "ac", "barding"), 4.0);
    }
}

#[test]
fn a_gargoyle_statue_has_its_own_gdr_until_0_18() {
    let gdr = |release| at(release, &Character::new("Gargoyle").form("statue")).gdr;
    assert_eq!(["0.13", "0.14", "0.17", "0.18"].map(gdr), [62, 50, 50, 39]);
}

#[test]
fn sturdy_frame_helps_stealth_only_from_0_22() {
    let sturdy = human().mutation("sturdy frame", 3).wear("plate armour");
    assert_eq!(["0.21", "0.22"].map(|it| at(it, &sturdy).stealth_penalty), [216, 96]);
}

#[test]
fn shadow_dragon_scales_cost_no_stealth_in_0_34() {
    let hero = human().wear("shadow dragon scales");
    assert_eq!(["0.33", "0.34"].map(|it| at(it, &hero).stealth_penalty), [150, 0]);
}
