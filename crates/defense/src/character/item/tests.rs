//! Names as the game writes them, and as people type them.

use crate::{Character, Ruleset};

#[test]
fn the_games_decorations_hide_no_base() {
    for (release, name, base) in [
        ("0.13", "+1 pair of elven gauntlets", "pair of gloves"),
        ("0.13", "+1 pair of glowing dwarven bracers of strength", "pair of gloves"),
        ("0.13", "+1 orcish visored helmet", "helmet"),
        ("0.13", "+1,+3 anti-magic mace", "mace"),
        ("0.14", "+1 dagger of stabbing", "dagger"),
        ("0.17", "+1 lightning rod (9/9)", "rod"),
        ("0.20", "+1 naga barding of speedy slithering", "naga barding"),
        ("0.20", "the +1 Screaming Sword", "double sword"),
        ("0.30", "the +1 robe \"Ish\" {god gift, rF+}", "robe"),
        ("0.34", "the chaotic +1 mace \"Ish\" {chaos, rF+}", "mace"),
        ("0.34", "the +1 earth staff of Ish {Int+3 Earth}", "staff of earth"),
    ] {
        let item = release.parse::<Ruleset>().unwrap().item(name).unwrap();
        assert_eq!((item.base.as_str(), item.plus, item.warnings), (base, 1, vec![]), "{name}");
    }
}

#[test]
fn a_plus_may_be_spaced_or_come_last() {
    // A robe's own AC is 2.
    for (name, ac) in [
        ("+ 2 robe", 4),
        ("Robe +2", 4),
        ("–1 robe", 1),
        ("a - a - 1 robe", 1),
        ("+1 robe {rF+ AC +3}", 6),
    ] {
        assert_eq!(Ruleset::latest().evaluate(&Character::default().wear(name)).unwrap().ac, ac);
    }
}
