use defense::advice::{SkillGain, Train, Training};
use defense::{Character, Figure, NoteKind, Ruleset, Skill};
use defense_tests::by_hand::*;
use serde_json::json;

use super::{ask, gore};

fn training(release: &str, hero: &Character) -> Training {
    ask::<Train>(release, hero, json!({"points": 3 * 187, "by": "damage"}))
}

fn notes(training: &Training) -> Vec<String> {
    training.conditions.notes.of(NoteKind::Notes)
}

fn gain(training: &Training, skill: Skill) -> &SkillGain {
    training.skills.iter().find(|gain| gain.skill == skill).unwrap()
}

#[test]
fn skills_are_ranked_by_damage_avoided_per_point_not_per_level() {
    let hero = reference().skill(Skill::Armour, 25.0).skill(Skill::Dodging, 1.0);
    let training = training("0.34", &hero);
    let (armour, dodging) = (gain(&training, Skill::Armour), gain(&training, Skill::Dodging));
    assert!(armour.avoided > dodging.avoided);
    assert_eq!(training.skills[0].skill, Skill::Dodging);

    let yak = |hero: &Character| damage("0.34", hero, gore());
    let avoided = yak(&hero) - yak(&hero.clone().skill(Skill::Dodging, 2.0));
    assert_close(dodging.avoided, avoided);
    assert_close(dodging.avoided_per_point, avoided / dodging.points as f64);
}

#[test]
fn a_level_costs_what_the_release_and_the_aptitude_make_it() {
    let points = |release, species: &str, skill| {
        gain(&training(release, &Character::new(species).skill(skill, 10.0)), skill).points
    };
    assert_eq!(points("0.27", "Human", Skill::Dodging), 3450 - 2800);
    assert_eq!(points("0.28", "Human", Skill::Dodging), 3375 - 2775);
    // At aptitude 3, each total is divided by 2 to the power 3/4.
    assert_eq!(points("0.27", "Spriggan", Skill::Dodging), 2051 - 1664);
}

#[test]
fn a_draconian_is_never_told_to_train_armour() {
    let hero = Character::new("Draconian").wear("+0 pair of gloves");
    for release in ["0.16", "0.27", "0.34"] {
        let training = training(release, &hero);
        assert!(training.skills.iter().all(|gain| gain.skill != Skill::Armour));
        assert!(training.next_points.iter().all(|next| next.skill != Skill::Armour));
        assert_eq!(notes(&training)[0], "Armour is left out: Draconian cannot train it.");
        let split = training.split.unwrap();
        assert!(split.shares.iter().all(|share| share.skill != Skill::Armour));
    }
}

#[test]
fn a_sacrificed_or_mastered_skill_is_left_out_with_its_cause() {
    let hero = reference().mutation("inability to train dodging", 1).skill(Skill::Armour, 27.0);
    let training = training("0.34", &hero);
    assert_eq!(training.skills.len(), 1);
    let causes = ["it is at 27", "inability to train dodging"];
    assert!(notes(&training).iter().zip(causes).all(|(note, cause)| note.contains(cause)));
    assert_eq!(notes(&training).len(), 2);
}

#[test]
fn shields_skill_without_a_shield_gives_nothing() {
    let training = training("0.34", &Character::new("Human").wear("robe"));
    assert_eq!(gain(&training, Skill::Shields).avoided, 0.0);
    assert_eq!(notes(&training), ["Shields has nothing to work on: no shield is in use."]);
    assert!(training.next_points.iter().all(|next| next.figure != Figure::Sh));
}

#[test]
fn a_gnoll_is_told_that_it_cannot_choose_and_gets_equal_shares() {
    let gnoll = Character::new("Gnoll").wear("chain mail").wear("buckler");
    for release in Ruleset::releases().skip_while(|release| *release != "0.21") {
        assert!(training(release, &gnoll).verdict.contains("every skill at once"));
    }
    // At aptitude 8, level 5 takes a quarter of 750 points.
    let split = training("0.34", &gnoll).split.unwrap();
    assert_eq!(split.shares.iter().map(|share| share.to).collect::<Vec<_>>(), [5.0; 3]);
}

#[test]
fn the_next_point_of_ac_comes_at_the_tenth_that_the_formula_gives() {
    // Plate gives 10 × (1 + skill / 22), which is 15 at skill 11.
    let next = training("0.34", &reference()).next_points.remove(0);
    assert_eq!((next.figure, next.reaches, next.skill), (Figure::Ac, 15, Skill::Armour));
    assert_eq!((next.level, next.points), (11.0, 3375 - 2775));
}

#[test]
fn each_next_point_is_the_first_tenth_that_shows_it() {
    for release in ["0.13", "0.27", "0.34"] {
        let next_points = training(release, &reference()).next_points;
        assert!(next_points.len() >= 3);
        for next in next_points {
            let shown = |level: f64| {
                let it = at(release, &reference().skill(next.skill, level));
                [(Figure::Ac, it.ac), (Figure::Ev, it.ev), (Figure::Sh, it.sh)]
            };
            assert!(shown(next.level).contains(&(next.figure, next.reaches)));
            assert!(shown(next.level - 0.1).contains(&(next.figure, next.reaches - 1)));
        }
    }
}

#[test]
fn a_point_of_dexterity_gives_what_the_dodge_formula_says() {
    // Dodging × 0.8 / 20 for each point.
    let training = training("0.34", &Character::new("Human").skill(Skill::Dodging, 10.0));
    let [strength, dexterity] = training.stats.as_slice() else { panic!() };
    assert_close(dexterity.standing.since(&training.current).or_zero(Figure::ExactEv), 0.4);
    assert!(dexterity.avoided > 0.0 && strength.avoided == 0.0);
}

#[test]
fn where_figures_are_rounded_a_level_short_of_a_step_still_counts() {
    // AC goes from 15 to 15.45, of which a hit meets only the 15.
    let hero = Character::new("Human").strength(60).skill(Skill::Armour, 11.0).wear("plate armour");
    let training = training("0.27", &hero);
    let armour = gain(&training, Skill::Armour);
    assert_eq!(armour.standing[Figure::Damage], training.current[Figure::Damage]);
    assert!(training.smoothed && armour.avoided > 0.0);
}
