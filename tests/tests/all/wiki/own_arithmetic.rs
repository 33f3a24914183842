//! The `wiki-*` rule sets give what their pages' own formulas give.

use defense::Skill;
use defense_tests::by_hand::*;

use crate::wiki::SHIELDS;

/// Checks SH against the page's sum, whose last terms are `rest` of the skill.
fn assert_follows_the_page(ruleset: &str, rest: impl Fn(f64) -> f64) {
    for (shield, base) in SHIELDS {
        for (dexterity, skill, plus) in [(8, 0, 0), (15, 2, -1), (11, 9, 2), (31, 27, 3)] {
            let hero = human().dexterity(dexterity).skill(Skill::Shields, skill);
            let figures = at(ruleset, &hero.wear(format!("{plus:+} {shield}")));
            let (dexterity, skill) = (dexterity as f64, f64::from(skill));
            let page = base
                + (base / 40.0 + 0.19) * skill
                + dexterity * 38.0 * (base + 13.0) / 5200.0
                + f64::from(plus)
                + rest(skill);
            assert!((page - figures.exact.sh).abs() < 0.005, "{page} and {figures:?}");
            assert_eq!(figures.sh, page.round() as i64, "{page}");
        }
    }
}

#[test]
fn wiki_0_30_follows_the_shield_stat_page() {
    assert_follows_the_page("wiki-0.30", |skill| (0.19 * skill).min(0.57) + 0.25);
}

#[test]
fn wiki_0_31_follows_the_shields_page() {
    assert_follows_the_page("wiki-0.31", |_| 0.82);
}

#[test]
fn without_a_shield_the_pages_add_nothing_and_round_to_the_nearest() {
    for ruleset in ["wiki-0.30", "wiki-0.31"] {
        let figures = at(ruleset, &human().god("Qazlal", 30));
        assert_eq!((figures.exact.sh, figures.sh), (1.5, 2));
    }
}

#[test]
fn wiki_0_31_lets_an_orb_holder_block() {
    assert_eq!(at("wiki-0.31", &human().wear("orb of light")).max_blocks, Some(1));
}
