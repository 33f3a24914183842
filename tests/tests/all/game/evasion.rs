//! EV, by hand.

use defense::{Character, Skill};
use defense_tests::by_hand::*;

#[test]
fn the_dexterity_curves_give_the_games_values() {
    let effective = |release| {
        [10, 18, 24, 30, 50].map(|dexterity| {
            let hero = human().dexterity(dexterity).skill(Skill::Dodging, 1);
            (20.0 * term(release, &hero, "ev", "Dodging")).round() as i64 - 7
        })
    };
    assert_eq!(effective("0.18"), [10, 18, 24, 27, 36]);
    assert_eq!(effective("0.19"), [11, 18, 22, 25, 35]);
}

#[test]
fn stats_count_up_to_72_and_from_0_17_up_to_125() {
    let penalty = |release| at(release, &human().strength(97).wear("chain mail")).armour_penalty;
    assert_eq!(["0.16", "0.17"].map(penalty), [1.2, 0.9]);
}

#[test]
fn the_old_screen_rounds_a_negative_ev_up_and_a_further_point() {
    // 10.35 less 12 or 13.
    let shown = |ring| at("0.22", &human().wear(ring)).ev;
    assert_eq!(["-12 ring of evasion", "-13 ring of evasion"].map(shown), [0, -1]);
}

#[test]
fn a_repulsion_field_and_phase_shift_help_the_disabled_until_0_19() {
    let paralysed = human().mutation("repulsion field", 3).status("paralysed");
    assert_eq!(ev("0.17", &paralysed.clone().status("phase shift")), 2.0 + 4.0 + 8.0);
    assert_eq!([ev("0.18", &paralysed), ev("0.19", &paralysed)], [6.0, 2.0]);
}

#[test]
fn a_vampires_thirst_caps_its_repulsion_field_until_0_15() {
    let vampire = Character::new("Vampire").mutation("repulsion field", 3);
    assert_close(ev("0.14", &vampire), 10.35 + 4.0);
    for (fed, bonus) in [("full", 3.0), ("satiated", 2.0), ("thirsty", 0.0)] {
        let status = format!("{fed} vampire");
        assert_close(ev("0.14", &vampire.clone().status(&status)), 10.35 + bonus);
        assert_close(ev("0.14", &human().mutation("repulsion field", 3).status(status)), 14.35);
    }
}

#[test]
fn suppression_cancels_the_magic_of_gear_but_not_mutations_or_enchantment() {
    let hero = human().wear("+5 ring of evasion").wear("+2 cloak {AC+3 EV+2}");
    let hero = hero.wear("sling of evasion").mutation("repulsion field", 1).status("suppressed");
    let exact = at("0.13", &hero).exact;
    assert_eq!((exact.ac, exact.ev), (3.0, 12.35));
}

#[test]
fn grasping_roots_ground_a_tengu_and_yield_to_a_net() {
    let rooted = Character::new("Tengu").status("flying").status("grasping roots");
    assert_eq!([ev("0.13", &rooted), ev("0.14", &rooted)], [5.17, 6.9]);
    assert_eq!(ev("0.22", &rooted.status("netted")), 5.17);
}

#[test]
fn a_tail_needs_the_natural_shape_until_0_27_and_then_only_the_anatomy() {
    let lich = Character::new("Merfolk").form("lich").wear("pair of boots").status("in water");
    let exact = |release| at(release, &lich).exact;
    assert_eq!((exact("0.26").ev, exact("0.26").ac), (10.35, 7.0));
    assert_eq!((exact("0.27").ev, exact("0.27").ac), (13.0, 6.0));
}

#[test]
fn form_bonuses_count_whole_levels_in_0_33_and_hundredths_in_0_34() {
    let swarm = human().form("bat swarm").skill(Skill::Shapeshifting, 18.9);
    let bonus = |release, hero: &Character| term(release, hero, "ev", "bat swarm");
    assert_eq!([bonus("0.33", &swarm), bonus("0.34", &swarm)], [17.0, 19.75]);
    assert_eq!(bonus("0.34", &swarm.skill(Skill::Shapeshifting, 0)), 0.0);
}

#[test]
fn protean_grace_gives_1_for_each_other_mutation_up_to_7() {
    let graceful = human().mutation("protean grace", 1);
    assert_close(ev("0.34", &graceful), 10.4);
    assert_close(ev("0.34", &graceful.mutation("wild magic", 3).mutation("big brain", 1)), 12.4);
    assert_close(ev("0.34", &human().mutation("protean grace", 12)), 17.4);
}

#[test]
fn devious_gives_4_a_stack_up_to_three_and_stumbling_takes_25_even_in_a_net() {
    assert_close(ev("0.34", &human().status("devious:2")), 18.4);
    assert_close(ev("0.34", &human().status("devious:5")), 22.4);
    assert_close(ev("0.34", &human().status("stumbling").status("netted")), 5.2 - 25.0);
}

#[test]
fn several_sources_of_acrobatics_do_not_stack() {
    let tengu = Character::new("Tengu").wear("amulet of the acrobat").wear("+0 cloak {Acrobat}");
    assert_close(ev("0.34", &tengu.status("acrobat")), 10.4 + 15.0);
}
