use defense::advice::{Advisor, Yardstick};
use defense::odds::{Attack, Kind, Threat, Weapon};
use defense::{Character, ErrorCode, Skill};

use crate::advice::{DEFENSIVE, advisor, assert_close, reference, rules};

/// The game's skill points for levels 0 to 9, the same in every release.
const TOTALS: [i64; 10] = [0, 50, 150, 300, 500, 750, 1050, 1400, 1800, 2250];

fn points(tenths: usize, aptitude: i32) -> i64 {
    let total =
        |level: usize| (TOTALS[level] as f64 / 2_f64.powf(f64::from(aptitude) / 4.0)) as i64;
    let (floor, next) = (total(tenths / 10), total(tenths / 10 + 1));
    floor + ((next - floor) * (tenths % 10) as i64 + 9) / 10
}

/// Tries every three targets that `budget` pays for, from levels 4, 3 and 5, and checks that the
/// split leaves as little damage as the best of them, for as few points.
#[track_caller]
fn assert_best(release: &str, hero: Character, aptitudes: [i32; 3], attack: Attack, budget: i64) {
    const START: [usize; 3] = [40, 30, 50];
    let at = |tenths: [usize; 3]| {
        let levels = DEFENSIVE.into_iter().zip(tenths);
        levels.fold(hero.clone(), |hero, (skill, tenths)| hero.skill(skill, tenths as f64 / 10.0))
    };
    let rules = rules(release);
    let threat = Threat::new(&rules, [attack.clone()]).unwrap();
    let cost = |it: usize, to| points(to, aptitudes[it]) - points(START[it], aptitudes[it]);
    let mut outcomes = Vec::new();
    for armour in START[0]..90 {
        for dodging in START[1]..90 {
            for shields in START[2]..90 {
                let spent = cost(0, armour) + cost(1, dodging) + cost(2, shields);
                if spent <= budget {
                    let trained = rules.resolve(&at([armour, dodging, shields])).unwrap();
                    outcomes.push((threat.mean_damage(&trained), spent));
                }
            }
        }
    }
    let least = outcomes.iter().map(|it| it.0).fold(f64::INFINITY, f64::min);
    let cheapest = outcomes.iter().filter(|it| it.0 < least + 1e-10).map(|it| it.1).min();
    assert!(outcomes.len() > 500 && least < outcomes[0].0);

    let advisor = Advisor::new(&rules, &at(START), &Yardstick::default().against(attack)).unwrap();
    let split = advisor.split(budget).unwrap();
    assert_close(split.standing.damage, least);
    assert_eq!(Some(budget - split.unspent), cheapest);
}

fn knight(species: &str) -> Character {
    Character::new(species).strength(18).dexterity(17).wear("chain mail").wear("kite shield")
}

#[test]
fn it_matches_brute_force_where_fractions_count() {
    assert_best("0.34", knight("Minotaur"), [2, 1, 2], Attack::monster("wolf"), 300);
}

#[test]
fn it_matches_brute_force_where_gains_come_in_steps() {
    assert_best("0.27", knight("Human"), [0; 3], Attack::monster("troll"), 600);
}

#[test]
fn it_matches_brute_force_when_blocks_run_out() {
    let duellist =
        Character::new("Minotaur").dexterity(25).wear("leather armour").wear("+3 buckler");
    assert_best("0.31", duellist, [2, 1, 2], Attack::monster("jackal").count(4), 300);
}

#[test]
fn it_matches_brute_force_when_an_effect_grows_with_skill() {
    assert_best(
        "0.14",
        knight("Human").status("divine shield"),
        [0; 3],
        Attack::monster("yak"),
        400,
    );
}

#[test]
fn it_matches_brute_force_when_blocks_blind_the_attacker() {
    let paladin = knight("Minotaur").status("divine shield");
    assert_best("0.34", paladin, [2, 1, 2], Attack::monster("troll").count(2), 300);
}

#[test]
fn it_matches_brute_force_for_a_missile_that_flies_as_a_beam() {
    let mut arrow = Attack::monster("centaur");
    (arrow.kind, arrow.launcher) = (Some(Kind::Missile), Some(Weapon::named("bow")));
    assert_best("0.13", knight("Human"), [0; 3], arrow, 400);
}

#[test]
fn no_points_buy_nothing_and_endless_points_buy_only_what_helps() {
    let hero = Character::new("Human").skill(Skill::Dodging, 26.25);
    let nothing = advisor("0.34", &hero).split(0).unwrap();
    assert!(nothing.shares.iter().all(|share| share.to == share.from && share.points == 0));

    let all = advisor("0.34", &hero).split(i64::MAX).unwrap();
    assert_eq!(all.shares.iter().map(|share| share.to).collect::<Vec<_>>(), [0.0, 27.0, 0.0]);
}

#[test]
fn a_budget_cannot_be_negative() {
    let error = advisor("0.34", &reference()).split(-1).unwrap_err();
    assert_eq!((error.code(), error.field()), (ErrorCode::OutOfRange, Some("points")));
}
