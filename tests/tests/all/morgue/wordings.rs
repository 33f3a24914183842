//! What each release calls its statuses, forms and mutations.

use crate::morgue::fixture::{BARE, Dump, assumes, read};

fn mutations(dump: Dump) -> Vec<String> {
    let mutations = dump.read().character.mutations;
    mutations.iter().map(|(name, level)| format!("{name} {level}")).collect()
}

#[test]
fn statuses_answer_to_the_wording_of_each_release() {
    for (version, statuses, expected) in [
        ("0.13.1", "icy armour (expiring), stone skin", &["icy armour", "stoneskin"][..]),
        ("0.14.1", "phasing, overloaded, very stealthy", &["burdened", "phase shift"]),
        ("0.16.0", "hasted and slowed, shielded", &["hasted", "magic shield", "slowed"]),
        ("0.14.1", "immune to fire clouds, berserking", &["berserk", "ring of flames"]),
        ("0.20.1", "very magic sapped, glowing", &["corona", "sapped magic:2"]),
        ("0.33.0", "lost strength and dexterity", &["stat zero"]),
        ("0.20.1", "grasped by roots", &["grasping roots"]),
        ("0.23.2", "grasped by roots, constricted", &["constricted"]),
        ("0.24.0", "vertigo, finesse", &["finesse", "vertigo"]),
        ("0.27.1", "vertiginous, finesse-ful", &["finesse", "vertigo"]),
        ("0.28.0", "sleeping, fiery-armoured", &["asleep", "fiery armour"]),
        ("0.33.0", "trickster (+14 AC), held", &["netted", "trickster:14"]),
        ("0.34.0", "corroded (-6), constricted (roots)", &["constricted", "corrosion:1.5"]),
    ] {
        let morgue = Dump { version, statuses, ..BARE }.read();
        assert_eq!(morgue.character.statuses, expected, "{version}");
        assert!(morgue.assumed.is_empty(), "{:?}", morgue.assumed);
    }
}

#[test]
fn corrosion_is_one_dose_or_two_in_dis_and_is_said_to_be_assumed() {
    let dump = Dump { statuses: "corroded", ..BARE };
    assert_eq!(dump.read().character.statuses, ["corrosion:1"]);
    assert!(assumes(&dump.read(), "depth of corrosion"));
    let in_dis = Dump { prose: "You were on level 2 of the Iron City of Dis.", ..dump };
    assert_eq!(in_dis.read().character.statuses, ["corrosion:2"]);
}

#[test]
fn divine_shield_goes_by_invocations_from_0_16() {
    let skills = " + Level 5.0 Shields\n + Level 15.0 Invocations";
    for (version, strength) in [("0.15.2", 4), ("0.19.0", 6), ("0.26.1", 24)] {
        let morgue = Dump { version, skills, statuses: "divine shield", ..BARE }.read();
        assert_eq!(morgue.character.statuses, [format!("divine shield:{strength}")]);
    }
}

#[test]
fn forms_answer_to_the_wording_of_each_release() {
    for (version, statuses, form) in [
        ("0.14.1", "shadow form", "shadow"),
        ("0.16.0", "blade tentacles", "blade hands"),
        ("0.20.1", "ice-form (expiring)", "ice beast"),
        ("0.31.0", "snake-form", "serpent"),
        ("0.32.0", "vessel of slaughter (+40% damage done)", "slaughter"),
        ("0.33.0", "amphisbaena-form", "serpent"),
        ("0.33.0", "yak-form", "rime yak"),
        ("0.34.0", "eel claws", "eel hands"),
        ("0.34.0", "blade-form", "blade"),
    ] {
        let morgue = Dump { version, statuses, ..BARE }.read();
        assert_eq!(morgue.character.form.as_deref(), Some(form), "{:?}", morgue.assumed);
    }
}

#[test]
fn spell_power_comes_from_the_list_of_spells_or_else_from_skills() {
    let skills =
        " + Level 10.0 Spellcasting\n + Level 12.0 Transmutations\n + Level 8.0 Earth Magic";
    let dump = Dump { statuses: "statue-form", skills, ..BARE };
    // (12 + 8 + 10 / 2) × Int 12 / 10, and half as much again with an enhancer.
    assert_eq!(dump.read().character.form_power, Some(30));
    let inventory = "Magical Staves\n a - a staff of earth (weapon)";
    assert_eq!(Dump { inventory, ..dump }.read().character.form_power, Some(45));
    // 40% of the cap of 150.
    let spells = "a - Statue Form           Tmut/Erth      40%        N/A       9%          6";
    assert_eq!(Dump { spells, ..dump }.read().character.form_power, Some(60));
    assert!(assumes(&dump.read(), "spell power"));
}

#[test]
fn temporary_levels_add_and_old_names_are_known() {
    let traits = "tough skin 1[+1], [subdued magic 2], reduced EV, clever 1";
    assert_eq!(mutations(Dump { traits, ..BARE }), ["subdued magic 2", "tough skin 2"]);
    let traits = "placid magic 1, slow reflexes 2";
    let old = Dump { version: "0.16.0", traits, ..BARE };
    assert_eq!(mutations(old), ["reduced ev 2", "subdued magic 1"]);
}

#[test]
fn the_long_list_gives_what_0_13_only_sums_up() {
    let long = "You are mostly covered in molten scales (AC +3, EV -1).\n\
                You are surrounded by a mild repulsion field (EV +2).";
    let dump = Dump { version: "0.13.1", traits: "AC +3, EV +1", mutations: long, ..BARE };
    assert_eq!(mutations(dump), ["molten scales 2", "repulsion field 1"]);
    assert_eq!(Dump { mutations: "", ..dump }.read().character.mutations.len(), 0);
}

#[test]
fn a_mutation_that_a_form_switches_off_is_kept() {
    let dump = Dump { statuses: "dragon-form", traits: "(tough skin 2)", ..BARE };
    assert_eq!(mutations(dump), ["tough skin 2"]);
    let long = "(You have very tough skin (AC +2).)";
    let old = Dump { version: "0.17.0", traits: "(tough skin 0)", mutations: long, ..dump };
    assert_eq!(mutations(old), ["tough skin 2"]);
}

#[test]
fn the_species_own_mutations_are_left_to_the_rule_set() {
    let troll = Dump { who: "Troll Monk", traits: "tough skin 1, shaggy fur 2", ..BARE };
    assert_eq!(mutations(troll), ["shaggy fur 2"]);
}

#[test]
fn doses_of_corrosion_are_counted_in_the_last_messages() {
    let messages = "The acid corrodes you!\nYou are no longer corroded. The acid\ncorrodes you!\n\
                    The acid corrodes you! x2\nThe acid corrodes the orc!";
    let morgue = read(Dump { statuses: "corroded", ..BARE }.text() + messages);
    assert_eq!(morgue.character.statuses, ["corrosion:3"]);
    assert!(assumes(&morgue, "depth of corrosion"));
}

#[test]
fn the_long_list_shows_melted_icemail() {
    // A Demonspawn has no AC of its own.
    for (version, traits, mutations, ac) in [
        ("0.13.1", "AC +4", "A meltable icy envelope protects you from harm (AC +4).", 4),
        ("0.18.1", "icemail", "A meltable icy envelope protects you from harm (AC +0).", 0),
        ("0.34.0", "icemail 2", "A meltable icy envelope protects you from harm. (AC +0)", 0),
        ("0.34.0", "icemail 2", "A meltable icy envelope protects you from harm. (AC +8)", 8),
    ] {
        let morgue = Dump { version, who: "Demonspawn Monk", traits, mutations, ..BARE }.read();
        assert_eq!(morgue.check().unwrap().computed.ac, ac, "{version}");
    }
}

#[test]
fn a_nimble_swimmer_out_of_brackets_is_in_water() {
    let merfolk = Dump { who: "Merfolk Monk", statuses: "very quick", ..BARE };
    let statuses = |traits| Dump { traits, ..merfolk }.read().character.statuses;
    assert_eq!(statuses("nimble swimmer 2, mertail"), ["in water"]);
    assert!(statuses("(nimble swimmer 2), mertail").is_empty());
}

#[test]
fn a_revved_gizmo_guards() {
    let inventory = "Gizmo\n a - a Dual Widget (installed) {RevGuard, rF+}";
    let coglin = Dump { version: "0.34.0", who: "Coglin Monk", xl: 14, inventory, ..BARE };
    let ac = |statuses| Dump { statuses, ..coglin }.read().check().unwrap().computed.ac;
    assert_eq!([ac("no status effects"), ac("revving"), ac("revved")], [0, 4, 5]);
}

#[test]
fn what_no_dump_shows_is_a_cause_only_if_it_accounts_for_every_figure() {
    let steady = Dump { version: "0.21.0", ..BARE };
    let ev = steady.read().check().unwrap().computed.ev;
    // Vertigo costs 5 EV.
    let check = Dump { printed: [0, ev - 5, 0], ..steady }.read().check().unwrap();
    assert_eq!(check.computed.ev, ev);
    assert!(check.disagreement.unwrap().contains("vertigo") && check.assumed.len() == 1);
    let check = Dump { printed: [9, ev - 5, 0], ..steady }.read().check().unwrap();
    assert!(!check.disagreement.unwrap().contains("vertigo") && check.assumed.is_empty());
}

#[test]
fn protean_grace_gives_the_ev_that_its_sentence_says() {
    let plain = Dump { version: "0.34.0", ..BARE };
    let mutations = "You are empowered by your non-innate mutations. (+3 EV, Slay +3)";
    let ev = |dump: Dump| defense::Ruleset::latest().evaluate(&dump.read().character).unwrap().ev;
    assert_eq!(ev(Dump { traits: "protean grace", mutations, ..plain }), ev(plain) + 3);
}

#[test]
fn what_changes_a_fight_is_read_with_its_assumed_count() {
    for (statuses, traits, expected) in [
        ("extremely horrified, blinded", "missing an eye", "Horror"),
        ("fugue", "spiny 3", "fugue"),
        ("revved", "passive freeze", "rev"),
    ] {
        let morgue = Dump { version: "0.34.1", statuses, traits, ..BARE }.read();
        assert_eq!(morgue.character.statuses.len(), statuses.split(',').count(), "{statuses}");
        assert_eq!(morgue.character.mutations.len(), 1, "{traits}");
        assert!(
            assumes(&morgue, &expected.to_lowercase()) && morgue.unread.is_empty(),
            "{statuses}"
        );
    }
}

#[test]
fn vitalising_and_susceptibility_change_resistances() {
    let resists = |statuses| {
        let hero =
            Dump { version: "0.34.1", statuses, ..BARE }.read().character.wear("ring {rF++}");
        defense_tests::by_hand::at("0.34", &hero).resists
    };
    assert_eq!((resists("vitalised").poison, resists("vitalised").fire), (3, 2));
    assert_eq!(resists("fire susceptible").fire, 0);
}

#[test]
fn a_status_or_a_mutation_that_has_no_row_is_quoted() {
    let morgue = Dump { statuses: "hasted, hiccuping", traits: "third elbow 2", ..BARE }.read();
    let unread = morgue.unread.join(" ");
    assert!(
        unread.contains("status `hiccuping`") && unread.contains("mutation `third elbow 2`"),
        "{unread}"
    );
}

#[test]
fn regeneration_is_checked_against_the_printed_rate() {
    let disagreement = |overview, god| {
        let morgue = Dump { version: "0.34.1", overview, god, ..BARE }.read();
        morgue.check().unwrap().resist_disagreement.unwrap_or_default()
    };
    assert_eq!(disagreement("HPRegen 0.33/turn", ""), "");
    assert_eq!(disagreement("HPRegen 1.93/turn", "Jiyva [******]"), "");
    assert!(
        disagreement("HPRegen 1.93/turn", "")
            .contains("regeneration is 0.33, but the file prints 1.93")
    );
}
