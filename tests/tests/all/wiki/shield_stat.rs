//! "Shield (stat)", marked 0.30: the sources of SH and its sum.

use defense::Skill;
use defense_tests::by_hand::*;

use crate::wiki::SHIELDS;

#[test]
fn there_is_no_innate_sh() {
    assert_eq!(at("0.30", &human().xl(27).dexterity(40).skill(Skill::Shields, 27)).exact.sh, 0.0);
}

#[test]
fn each_listed_source_gives_sh_whatever_the_shields_skill() {
    let sources = [
        (human().wear("amulet of reflection"), 5),
        (human().wear("brooch of Shielding"), 8),
        (human().wear("ring of the Octopus King"), 2),
        (human().mutation("large bone plates", 2), 6),
        (human().status("divine shield"), 6),
        (human().god("Qazlal", 160), 8),
    ];
    for (hero, sh) in sources {
        assert_eq!(at("0.30", &hero).sh, sh, "{hero:?}");
        assert_eq!(at("0.30", &hero.skill(Skill::Shields, 27)).sh, sh);
    }
}

#[test]
fn the_condensation_shield_is_a_source_too() {
    assert_eq!(at("0.30", &human().mutation("condensation shield", 1)).sh, 4);
}

#[test]
fn shields_ascend_in_effectiveness_and_cumbrousness() {
    let figures = SHIELDS.map(|(shield, _)| at("0.30", &human().wear(shield)));
    assert_eq!(figures.each_ref().map(|it| it.exact.sh), [2.885, 6.115, 9.35]);
    assert_eq!(figures.map(|it| it.shield_penalty), [0.66, 2.66, 6.0]);
}

#[test]
fn the_skill_bonus_has_another_0_19_a_level_up_to_0_57() {
    for (shield, base) in SHIELDS {
        let sh = |skill| at("0.30", &human().skill(Skill::Shields, skill).wear(shield)).exact.sh;
        assert_close(sh(2) - sh(0), (base / 40.0 + 0.19) * 2.0 + 0.19 * 2.0);
        assert_close(sh(10) - sh(0), (base / 40.0 + 0.19) * 10.0 + 0.57);
    }
}

#[test]
fn the_base_counts_for_half_and_twice_in_the_stat_bonus() {
    for (shield, base) in SHIELDS {
        let sh = at("0.30", &human().dexterity(26).wear(format!("+1 {shield}"))).exact.sh;
        assert_close(sh, base / 2.0 + 26.0 * 38.0 * (2.0 * base + 13.0) / 5200.0 + 1.0);
    }
}

#[test]
fn adding_0_25_is_followed_by_rounding_down_not_to_the_nearest() {
    let figures = [16, 17].map(|dex| at("0.30", &human().dexterity(dex).wear("buckler")));
    assert_eq!(figures.map(|it| (it.exact.sh, it.sh)), [(3.72, 3), (3.86, 4)]);
}

#[test]
fn sh_is_0_when_paralysed_petrified_or_at_dexterity_0() {
    for hero in [bearer().status("paralysed"), bearer().status("petrified"), bearer().dexterity(0)]
    {
        assert_eq!(at("0.30", &hero.wear("amulet of reflection")).shield_class, 0);
    }
}

#[test]
fn sh_is_not_always_less_effective_per_point_than_ev() {
    let hit = |item| odds("0.30", &bearer().wear(item), blow()).hit;
    assert_close(hit("+0 cloak {SH+3}"), (1.0 - blocks_blow(32, 21)) * blow_hits(33, 10));
    assert_close(hit("+0 cloak {EV+3}"), (1.0 - blocks_blow(26, 21)) * blow_hits(33, 13));
    assert!(hit("+0 cloak {SH+3}") < hit("+0 cloak {EV+3}"));
}
