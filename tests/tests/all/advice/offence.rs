//! Advice that weighs what the character deals.

use defense::advice::{Choice, Figure, Rack};
use defense::odds::Opponent;
use defense::{Character, Ruleset, Skill};
use defense_tests::fights;

use super::{advisor, rules};

fn axeman() -> Character {
    let hero = Character::new("Human")
        .xl(12)
        .strength(18)
        .skill(Skill::Fighting, 8)
        .skill(Skill::Axes, 16);
    hero.skill(Skill::Armour, 8)
        .skill(Skill::Dodging, 6)
        .skill(Skill::Shields, 6)
        .wear("chain mail")
}

fn hp_per_kill(hero: &Character) -> f64 {
    rules("0.34").resolve(hero).unwrap().duel(&Opponent::named("yak")).unwrap().hp_per_kill.unwrap()
}

#[test]
fn a_plain_club_is_no_upgrade_on_a_fine_weapon() {
    let advisor = advisor("0.34", &axeman().wear("+9 broad axe"));
    let mut comparison = advisor.compare(&["+0 club", "+9 broad axe of flaming"].map(Choice::from));
    comparison.rank();
    assert_eq!(comparison.ranked_by, Some(Figure::HpPerKill));
    let changes: Vec<_> =
        comparison.trials.iter().map(|it| it.change.unwrap().hp_per_kill.unwrap()).collect();
    assert!(comparison.trials[1].option == "+0 club" && changes[0] < 0.0 && changes[1] > 0.0);
    comparison.rank_by(Figure::AttackDelay).unwrap();
    assert!(comparison.trials.is_sorted_by_key(|it| it.standing.unwrap().attack_delay));
}

#[test]
fn a_standing_has_the_duels_cost_and_nearly_its_chance_of_dying() {
    for case in fights::cases("duels")
        .into_iter()
        .filter(|it| it.place.contains("0.34") || it.place.contains("0.15"))
    {
        let (rules, hero): (Ruleset, _) = (case.rules(), &case.request.character);
        let monster = case.request.duel.as_ref().unwrap().monster.clone();
        let duel = rules.resolve(hero).unwrap().duel(&Opponent::named(&monster)).unwrap();
        let against =
            defense::advice::Yardstick::default().against(defense::odds::Attack::monster(monster));
        let standing = defense::advice::Advisor::new(&rules, hero, &against).unwrap().standing();
        assert_eq!(standing.hp_per_kill, duel.hp_per_kill, "{}", case.place);
        assert!(
            (standing.death.unwrap() - duel.death).abs() < 0.015,
            "{}: {:?} {}",
            case.place,
            standing.death,
            duel.death
        );
    }
}

#[test]
fn each_weapon_comes_with_the_best_shield_that_it_allows() {
    let weapons = Choice::all(Rack::Weapons, &rules("0.34"), 0);
    let axes: Vec<Choice> = weapons.into_iter().filter(|it| it.label().contains("axe")).collect();
    let trials = advisor("0.34", &axeman().skill(Skill::Shields, 20)).compare(&axes).trials;
    let sh = |name: &str| {
        trials.iter().find(|it| it.option.starts_with(name)).unwrap().standing.unwrap().sh
    };
    assert!(sh("+0 broad axe") > 10);
    assert_eq!(sh("+0 battleaxe"), 0);
}

#[test]
fn a_shield_beats_the_two_hander_from_its_threshold_and_not_before() {
    let thresholds =
        advisor("0.34", &axeman().wear("+0 battleaxe")).shield_thresholds(0, 1.0).unwrap();
    assert_eq!(thresholds.one_hander.as_deref(), Some("+0 broad axe"));
    let level = thresholds.shields[2].beats_two_hander_at.unwrap();
    let shielded = |level: f64| {
        hp_per_kill(
            &axeman().wear("+0 broad axe").wear("tower shield").skill(Skill::Shields, level),
        )
    };
    let two_handed = hp_per_kill(&axeman().wear("+0 battleaxe"));
    assert!(shielded(level) < two_handed && shielded(level - 0.1) >= two_handed);
}

#[test]
fn an_untrained_weapon_skill_comes_before_the_defensive_ones() {
    let advisor = advisor("0.34", &axeman().skill(Skill::Axes, 2).wear("+0 broad axe"));
    let training = advisor.train_by(Figure::HpPerKill).unwrap();
    assert_eq!((training.skills[0].skill, training.skills.len()), (Skill::Axes, 5));
    assert_eq!(advisor.train().unwrap().skills.len(), 3);

    let [by_kills, by_damage] =
        [Figure::HpPerKill, Figure::Damage].map(|by| advisor.split_by(2000, by).unwrap());
    assert!(by_kills.standing.hp_per_kill < by_damage.standing.hp_per_kill);
    assert!(by_damage.standing.damage < by_kills.standing.damage);
    assert_eq!(by_kills.shares.iter().map(|it| it.points).sum::<i64>() + by_kills.unspent, 2000);
}
