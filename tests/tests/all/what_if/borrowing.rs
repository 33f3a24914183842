//! Taking a character to a release that lacks something of it.

use defense::diff::{self, Delta, Outcome};
use defense::input::Request;
use defense::odds::Attack;
use defense::{Character, ErrorCode, Ruleset, Skill, Spell};
use defense_tests::characters::{TIERS, cases};

use super::{reference, rules, what_if};

fn borrowing(hero: Character) -> Request {
    let mut request = Request::new(hero);
    request.borrow = Some(true);
    request
}

#[test]
fn borrowing_changes_nothing_for_a_character_who_lacks_nothing() {
    for release in Ruleset::releases() {
        for case in TIERS.into_iter().flat_map(|tier| cases(release, tier).into_iter().step_by(7)) {
            let mut request = Request::new(case.character.clone());
            request.spell.clone_from(&case.spell);
            let plain = request.answer(&rules(release)).unwrap();
            request.borrow = Some(true);
            assert_eq!(request.answer(&rules(release)).unwrap(), plain, "{}", case.place);
        }
    }
}

#[test]
fn measured_characters_have_figures_at_both_ends_of_history_and_their_steps_sum() {
    for release in ["0.13", "0.18", "0.27", "0.34"] {
        for (index, case) in cases(release, "effects").into_iter().enumerate().step_by(5) {
            let mut request = borrowing(case.character.clone());
            for other in ["0.13", "0.34"] {
                request
                    .answer(&rules(other))
                    .unwrap_or_else(|error| panic!("{} in {other}: {error}", case.place));
            }
            if index % 100 == 0 {
                request.attack = Some(Attack::melee(7, 18));
                let moved = diff::diff(&rules("0.13"), &rules("0.34"), &request).unwrap();
                let steps: f64 = moved.changes.iter().map(|step| step.delta.mean_damage).sum();
                assert!(
                    (steps - Delta::between(&moved.from, &moved.to).mean_damage).abs() < 1e-6,
                    "{}",
                    case.place
                );
            }
        }
    }
}

#[test]
fn the_refusal_names_all_that_is_lacking_and_how_to_go_on() {
    let mut request = Request::new(Character::new("Oni").wear("orb").wear("+0 heavy mace"));
    request.attack = Some(Attack::monster("juggernaut"));
    let error = request.answer(&rules("0.15")).unwrap_err();
    assert_eq!(error.code(), ErrorCode::NotInRelease);
    for part in ["`Oni`", "`orb`", "`heavy`", "`juggernaut`", "\"borrow\": true"] {
        assert!(error.to_string().contains(part), "{error}");
    }
    request.borrow = Some(true);
    assert_eq!(request.answer(&rules("0.15")).unwrap().carried.len(), 4);
}

#[test]
fn borrowed_sh_keeps_its_worth_across_the_change_of_units() {
    let hero = Character::new("Human").wear("+0 cloak {SH+4}");
    let [old, new] =
        ["0.14", "0.34"].map(|it| borrowing(hero.clone()).answer(&rules(it)).unwrap().figures);
    assert_eq!((old.shield_class, old.sh), (new.shield_class, 2 * new.sh));
}

#[test]
fn a_borrowed_talismans_form_still_grows_with_shapeshifting() {
    let ac = |level: f64| {
        let mut hero = Character::new("Human").xl(20).skill(Skill::Shapeshifting, level);
        hero.form = Some("serpent".to_owned());
        borrowing(hero).answer(&rules("0.27")).unwrap().figures.ac
    };
    assert!(ac(19.0) > ac(10.0));
}

#[test]
fn a_spell_or_a_monster_that_a_release_lacks_costs_no_figure() {
    let mut request = Request::new(reference());
    request.spell = Some(Spell::named("Starburst"));
    request.attack = Some(Attack::monster("juggernaut"));
    let eras = diff::history(&request);
    assert!(matches!(eras[0].outcome, Outcome::Gap { .. }));
    assert!(
        eras.iter().all(|era| era
            .answer()
            .is_some_and(|it| it.spell_failure.is_some() && it.odds.is_some()))
    );

    request.borrow = Some(false);
    let strict = diff::diff(&rules("0.13"), &rules("0.34"), &request).unwrap();
    assert_eq!(strict.from.figures.ac, rules("0.13").evaluate(&reference()).unwrap().ac);
    assert!(strict.from.odds.is_none() && !strict.carried.is_empty());
}

#[test]
fn a_what_if_lends_its_own_rows_to_the_other_end() {
    let text = what_if(
        "0.34",
        "add.armour.pavise = { slot = 'offhand', sh = 20, encumbrance = 20, blocks = 5 }",
    );
    let request = Request::new(Character::new("Human").wear("pavise"));
    let moved = diff::diff(&rules("0.34"), &Ruleset::from_toml(&text).unwrap(), &request).unwrap();
    assert_eq!(moved.carried, ["in 0.34, the armour `pavise` is borrowed from what-if"]);
}
