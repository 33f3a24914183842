//! The History bullets of "Shields" and "Evasion": each is true of the figures on either side, and
//! is a change with a name of its own in a diff.

use defense::Figure::{self, AttackDelay, Blocked, ExactEv, ExactSh, ShieldPenalty};
use defense::diff::{Changes, Diff};
use defense::input::Request;
use defense::{Character, ErrorCode, Skill, Subject, Values};
use defense_tests::by_hand::*;

/// What the change `id` of `release` does in a diff from the release before.
#[track_caller]
fn moved_for(release: &str, id: &str, request: Request) -> Values {
    let after = rules(release);
    let steps = diff(&after.parent().unwrap(), &after, request).unwrap().changes;
    let ids: Vec<String> = steps.iter().map(|step| step.change.id.clone()).collect();
    let step = steps.into_iter().find(|step| step.change.id == id);
    step.unwrap_or_else(|| panic!("{release} has no step {id}, only {ids:?}")).delta
}

#[track_caller]
fn moved(release: &str, id: &str, hero: Character, figure: Figure) -> f64 {
    moved_for(release, id, Request::new(hero)).or_zero(figure)
}

/// For a change that moves no figure of a character who can exist on both sides.
#[track_caller]
fn assert_listed(release: &str, id: &str) {
    let changes = Subject::from(rules(release)).ask(&Changes(Diff::default())).unwrap().changes;
    assert!(changes.iter().any(|it| it.ruleset == release && it.id == id), "no {id} in {release}");
}

#[test]
fn prior_to_0_31_there_was_no_block_limit_but_each_block_made_the_next_less_likely() {
    let mut request = Request::new(bearer());
    request.attack = Some(read(with(blow(), "past_blocks", 3)));
    assert_close(
        moved_for("0.31", "block-limit", request).or_zero(Blocked),
        -blocks_blow(26, 21 + 45),
    );
}

#[test]
fn prior_to_0_31_the_first_three_levels_gave_the_0_57_that_is_now_free() {
    let novice = |skill| human().skill(Skill::Shields, skill).wear("buckler");
    assert_close(moved("0.31", "sh-head-start", novice(0), ExactSh), 0.57);
    assert_close(moved("0.31", "sh-head-start", novice(2), ExactSh), 0.19);
}

#[test]
fn prior_to_0_30_size_and_not_strength_set_the_shield_penalty() {
    let penalty = |species, strength| {
        at("0.29", &Character::new(species).strength(strength).wear("kite shield")).shield_penalty
    };
    assert_eq!(["Kobold", "Human", "Ogre"].map(|it| penalty(it, 10)), [2.85, 2.0, 1.53]);
    assert_eq!(penalty("Human", 35), 2.0);
    let strong = human().strength(35).wear("kite shield");
    assert_close(moved("0.30", "shield-penalty-by-strength", strong, ShieldPenalty), -1.0);
}

#[test]
fn prior_to_0_30_smaller_species_got_more_sh_and_larger_ones_less() {
    // A point of doubled base is raw 50, and 38 × 13 / 26 of the stat term.
    let change = |species| {
        moved(
            "0.30",
            "sh-ignores-size",
            Character::new(species).dexterity(13).wear("kite shield"),
            ExactSh,
        )
    };
    assert_close(change("Kobold"), -69.0 / 200.0);
    assert_close(change("Troll"), 69.0 / 200.0);
}

#[test]
fn orbs_were_added_in_0_28() {
    assert_listed("0.28", "orbs");
    let error = refusal("0.27", &human().wear("orb of light"));
    assert_eq!(error.code(), ErrorCode::NotInRelease);
    assert!(error.message().contains("0.28 to 0.34"), "{error}");
}

#[test]
fn prior_to_0_28_shields_hindered_more_untrained_but_not_at_all_from_4_15_and_25() {
    for (shield, threshold, lightening) in
        [("buckler", 4, 0.3), ("kite shield", 15, 1.0), ("tower shield", 25, 0.5)]
    {
        let change = |skill| {
            let hero = human().skill(Skill::Shields, skill).wear(shield);
            moved("0.28", "shield-penalty-quadratic", hero, ShieldPenalty)
        };
        assert_close(change(0), -lightening);
        assert!(change(threshold) > 0.0);
        assert_eq!(
            at("0.27", &human().wear(shield)).shield_penalty_ends_at,
            Some(threshold.into())
        );
    }
}

#[test]
fn prior_to_0_28_shields_had_a_to_hit_penalty() {
    assert_listed("0.28", "to-hit-penalty-gone");
    let lost = |release| at(release, &human().wear("tower shield")).to_hit_penalty.shield;
    assert!(lost("0.27") > 1.0);
    assert_eq!(lost("0.28"), 0.0);
}

#[test]
fn prior_to_0_28_the_two_larger_shields_used_strength() {
    let strong = |shield| human().strength(36).dexterity(10).wear(shield);
    assert_close(moved("0.28", "sh-by-dexterity-only", strong("tower shield"), ExactSh), -5.07);
    assert_close(moved("0.28", "sh-by-dexterity-only", strong("kite shield"), ExactSh), -2.755);
    assert_eq!(at("0.27", &strong("buckler")).exact.sh, at("0.28", &strong("buckler")).exact.sh);
}

#[test]
fn prior_to_0_27_the_delay_was_the_smaller_of_two_dice_rounded_at_random_not_down() {
    let change = moved("0.27", "whole-shield-delay", human().wear("kite shield"), AttackDelay);
    assert_close(change, 3.0 - 61.0 * 121.0 / 7200.0);
}

#[test]
fn prior_to_0_25_kite_and_tower_shields_were_shields_and_large_shields() {
    assert_listed("0.25", "shields-renamed");
    for (old, new) in [("shield", "kite shield"), ("large shield", "tower shield")] {
        assert_eq!(rules("0.24").item(new).unwrap().base, old);
        assert_eq!(rules("0.25").item(old).unwrap().base, new);
    }
}

#[test]
fn prior_to_0_17_a_shield_slowed_unarmed_attacks_at_any_skill() {
    let master = human().skill(Skill::Shields, 27).wear("buckler");
    assert_close(moved("0.17", "unarmed-shield-delay-gone", master, AttackDelay), -0.5);
}

#[test]
fn prior_to_0_16_the_skill_to_negate_a_penalty_differed_only_for_bucklers() {
    assert_close(moved("0.16", "lighter-buckler", human().wear("buckler"), ShieldPenalty), -0.2);
    let ends_at = |shield| at("0.15", &human().wear(shield)).shield_penalty_ends_at.unwrap();
    assert_eq!(["buckler", "shield", "large shield"].map(ends_at), [5.0, 15.0, 25.0]);
}

#[test]
fn multipliers_came_after_temporary_modifiers_only_prior_to_0_23() {
    let agile = human().status("netted").status("agile");
    assert_close(moved("0.23", "multipliers-before-bonuses", agile.clone(), ExactEv), 2.5);
    assert_eq!([at("0.31", &agile).exact.ev, at("0.32", &agile).exact.ev], [10.2, 10.2]);
}

#[test]
fn what_changed_in_0_32_is_that_permanent_modifiers_came_before_the_multipliers() {
    let ringed = human().status("netted").wear("+6 ring of evasion");
    assert_close(moved("0.32", "lasting-bonuses-first", ringed, ExactEv), -3.0);
}

#[test]
fn prior_to_0_32_paralysis_and_clumsiness_could_raise_ev() {
    for status in ["paralysed", "clumsy"] {
        let weakling = human().strength(5).wear("plate armour").status(status);
        assert_eq!(at("0.31", &weakling).ev, 2);
        assert_close(moved("0.32", "disabled-ev-is-a-cap", weakling, ExactEv), -6.14 - 2.0);
    }
}

#[test]
fn prior_to_0_27_ev_above_30_was_stepped_down_but_not_flat_bonuses() {
    // Dex 30 counts as 25: 10 + (7 + 27 × 25) / 20 = 44.1.
    let dodger = human().dexterity(30).skill(Skill::Dodging, 27).wear("+9 ring of evasion");
    let stepped = (1000.0 + 2000.0 * (1.0 + 34.1_f64 / 20.0).log2()).floor() / 100.0;
    assert_close(at("0.26", &dodger).exact.ev, stepped + 9.0);
    assert_close(moved("0.27", "ev-stepdown-gone", dodger, ExactEv), 44.1 - stepped);
}

#[test]
fn prior_to_0_27_dexterity_had_a_stepdown_of_two_kinds() {
    let dodger = human().dexterity(50).skill(Skill::Dodging, 2);
    let bonus = |release| term(release, &dodger, "ev", "Dodging");
    assert_close(bonus("0.18"), (7.0 + 2.0 * 36.0) / 20.0);
    assert_close(bonus("0.26"), (7.0 + 2.0 * 35.0) / 20.0);
    assert_close(moved("0.27", "dexterity-stepdown-gone", dodger, ExactEv), 4.4 - 3.85);
}

#[test]
fn prior_to_0_25_a_potion_of_agility_gave_ev_and_dexterity() {
    assert_listed("0.25", "agility-potion-gone");
    assert_close(term("0.24", &human().status("agile"), "ev", "agile"), 5.0);
    assert_eq!(fact("0.24", "agile", "Dexterity"), Some(5.into()));
    assert_eq!(fact("0.25", "agile", "Dexterity"), None);
}

#[test]
fn prior_to_0_19_a_launcher_of_evasion_gave_5() {
    assert_listed("0.19", "evasion-brand-gone");
    let archer = human().wear("+0 longbow of evasion");
    assert_close(at("0.18", &archer).exact.ev, 10.35 + 5.0);
    assert_eq!(refusal("0.19", &archer).code(), ErrorCode::NotInRelease);
}

#[test]
fn prior_to_0_17_the_bonus_of_flying_tengu_and_swimming_merfolk_was_capped_at_9() {
    for (species, status, uncapped) in [("Tengu", "flying", 12.07), ("Merfolk", "in water", 15.08)]
    {
        let hero = Character::new(species).wear("+50 ring of evasion").status(status);
        assert_close(at("0.16", &hero).exact.ev, 60.35 + 9.0);
        assert_close(moved("0.17", "swim-and-flight-uncapped", hero, ExactEv), uncapped - 9.0);
    }
}
