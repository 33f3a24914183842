//! What each command's report says, for a command line that needs no file of its own.

use crate::run::{assert_has, defense};

/// Each command succeeds, and prints each of its parts. A part that opens with `!` must be absent.
fn assert_reports(cases: &[(&str, &[&str])]) {
    for (line, parts) in cases {
        let outcome = defense(line);
        for part in *parts {
            let (text, absent) = (outcome.text(), part.strip_prefix('!'));
            assert_eq!(text.contains(absent.unwrap_or(part)), absent.is_none(), "{part}:\n{text}");
        }
    }
}

#[test]
fn calc_names_its_rules_defaults_and_causes_in_the_game_s_words() {
    assert_reports(&[
        ("calc --str 11", &["(rule set 0.34)", "default: Human, level 1, Int 10, Dex 10"]),
        ("calc --str 11 --wear 'plate armour' --format md", &["| EV | 0 | 0.89 |"]),
        ("calc reference.toml --format line", &["Human, level 1: AC 14, EV 8, SH 11, "]),
        ("calc reference.toml --shields 0 --ruleset 0.28", &["kite shield slows attacks by 2.00"]),
        ("calc --god Gozag --piety 15 --status corrosion:0.5", &["Gozag, corrosion (level 0.5)\n"]),
        ("calc --status 'icy armour:60'", &["Also: icy armour (power 60)\n"]),
        ("calc --god Qazlal --piety 200 --explain", &["Qazlal (piety 200)", "!qazlal"]),
        ("calc morgue.txt --spell Fireball --spell Shatter", &["Fireball", "Shatter"]),
        ("calc --species Minotaur --form serpent --wear '+2 helmet' --wear hat", &["AC"]),
        ("calc --species Octopode --form sphinx --wear cloak --wear barding", &["AC"]),
    ]);
}

#[test]
fn a_fight_gives_each_attack_and_says_what_is_not_computed() {
    assert_reports(&[
        (
            "odds reference.toml --ruleset 0.28 -m yak",
            &["SH 11", "yak: gore", "37.7%", "43.4%", "█"],
        ),
        ("odds -m 'orc wizard'", &["Magic Dart", "Throw Flame", "+0 dagger", "Confuse"]),
        ("odds -m 'orb of fire:4'", &["orb of fire 4: Bolt of Fire", "Fireball"]),
        ("odds -m yak --simulate 10", &["Standard error", "seed 0"]),
        (
            "odds reference.toml -m 'ancient lich' --hp 100 --turns 2",
            &["at worst (Lehudib's Crystal Spear)", "are a floor", "Not computed", "!cannot do"],
        ),
        ("odds --hp 50 -m lich --format line", &["death", "not computed: lich"]),
        ("odds --hp 50 -m yak --format line", &["!not computed"]),
        (
            "odds -m lich --format line",
            &["level 1: ", "HP in a turn, and can kill in one turn; blocked"],
        ),
        (
            "duel -m 'orc priest' --xl 9",
            &["from 6 squares", "Damage from", "Smiting", "!Not computed"],
        ),
        ("duel -m 'orc priest' --distance 1", &["!squares"]),
        (
            "duel -m rakshasa",
            &["No chance of dying is given", "!Chance of dying", "!Hit points lost"],
        ),
        (
            "duel -m rakshasa --format line",
            &["no chance of dying is given; not computed: rakshasa"],
        ),
        ("duel -m yak --wear 'Singing Sword'", &["Chance of dying, at most"]),
        ("duel -m yak --format line", &["!not computed"]),
        ("swing --wear '+2 war axe of flaming' -m ogre --explain", &["the monster's AC", "brand"]),
    ]);
}

#[test]
fn advice_names_its_opponents_options_and_prices() {
    assert_reports(&[
        ("compare --xl 10 --try robe", &["the monsters of D:8"]),
        ("compare --wear '+3 buckler' --all shields -m rat", &["+3 kite shield"]),
        ("compare --status confused --thresholds", &["never"]),
        ("compare morgue.txt --format md", &["+0 tower shield", "dragon scales", "Blink failure"]),
        (
            "compare --wear 'fire dragon scales' --try 'ice dragon scales'",
            &["gains rC+++", "loses rF+++"],
        ),
        ("train reference.toml", &["Armour to 11.0", "Strength to 21", "Dexterity to 16", "AC 15"]),
        ("train reference.toml", &["For 1000 points", "Delay (aut)", "Spell penalty"]),
        (
            "train --species Felid --points 1000",
            &["Armour is left out: Felid", "Shields is left out: Felid", "!Armour to"],
        ),
        (
            "sweep reference.toml --vary shields=10 --figure ac,ev,sh --ruleset 0.13,0.28 \
             --ruleset 0.34 --format csv",
            &[
                "Shields skill,Ruleset,AC,EV,SH\n10,0.13,14,5,24\n10,0.28,14,9,11\n10,0.34,14,8,11\n",
            ],
        ),
        // The penalty is 2/5 × 15² / (5 + Str) at skill 0.
        (
            "sweep --wear 'tower shield' --vary shields=0,27 --vary str=10,25 \
             --figure shield-penalty --format markdown",
            &["| Shields skill | 10 | 25 |", "| 0 | 6.00 | 3.00 |", "| 27 | 0.00 |"],
        ),
        ("sweep --vary dex --no-plot", &["!┤"]),
        ("sweep --vary ev=5,30 --figure ev --format csv", &["30,30"]),
    ]);
}

#[test]
fn diff_and_history_name_changes_and_what_is_borrowed() {
    assert_reports(&[
        ("diff --from 0.30 --to 0.29", &["shield-penalty-by-strength (undone)"]),
        ("diff reference.toml --from 0.14 --to 0.16 -m yak", &["Against: yak", "(display only)"]),
        (
            "diff --topic shields --to 0.31 --format wiki",
            &["==History==\n* Prior to [[0.31]]", "penalty was 1, not 0.8", "!chain mail"],
        ),
        ("diff --from 0.30 --to 0.30", &["the same"]),
        ("diff --from 0.29 --to 0.30 --keys", &["weapon.arbalest.damage"]),
        ("diff --wear orb --from 0.27", &["In 0.27, the armour `orb` is borrowed from 0.28."]),
        ("history --species Barachi", &["0.15–0.19 *", "0.13 to 0.19, the species `Barachi` is"]),
        ("history --wear orb --format csv", &["0.15-0.26 *"]),
    ]);
}

#[test]
fn lookup_gives_all_that_share_a_name_and_a_thing_s_history() {
    assert_reports(&[
        ("lookup tower shield --ruleset 0.24", &["large shield: item (rule set 0.24)", "38.71%"]),
        ("lookup naga", &["Naga: species", "naga: monster"]),
        ("lookup naga --kind monster", &["!species"]),
        ("lookup --list Mutations --ruleset 0.13 --format csv", &["\nicemail,1,0.13"]),
        ("rulesets --format csv", &["\n0.13,,,the baseline", "\n0.34,0.33,"]),
        ("lookup --list god", &["Qazlal"]),
        (
            "lookup stealth penalty --format wiki-math",
            &[r"<math>\text{stealth penalty} = \left\lfloor"],
        ),
        ("lookup ettin --history --format wiki", &["[[0.27]]", "was 45, and became 40"]),
        ("lookup Halfling --history --format wiki", &["[[0.27]]", "“Halfling” left"]),
        (
            "lookup kite shield --history",
            &["shields-renamed", "shield-penalty-by-strength", "block-limit", "!lighter-buckler"],
        ),
    ]);
}

#[test]
fn what_costs_only_a_part_of_the_answer_is_a_warning() {
    for (line, shown, warning) in [
        ("calc --wear 'robe {Blorp+2}' --format line", "AC 2,", "Blorp"),
        ("compare Spriggan --try 'kite shield'", "unusable: Spriggan cannot", "Spriggan cannot"),
        ("sweep Kobold --vary shields=0,27 --all shields", "+0 buckler", "tower shield: Kobold"),
    ] {
        let outcome = defense(line);
        assert_has(outcome.text(), &[shown]);
        assert!(
            outcome.stderr.lines().any(|it| it.starts_with("warning: ") && it.contains(warning))
        );
    }
}
