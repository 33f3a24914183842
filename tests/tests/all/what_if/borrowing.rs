//! Taking a character to a release that lacks something of it.

use defense::NoteKind::Carried;
use defense::diff::History;
use defense::input::Request;
use defense::{Character, ErrorCode, Ruleset, Skill, Spell};
use defense_tests::by_hand::*;
use defense_tests::measured::cases;
use serde_json::json;

use super::what_if;

fn borrowing(hero: Character) -> Request {
    let mut request = Request::new(hero);
    request.borrow = Some(true);
    request
}

#[test]
fn borrowing_changes_nothing_for_a_character_who_lacks_nothing() {
    for mut case in cases("characters", "").into_iter().step_by(7) {
        let plain = case.request.answer(&case.rules).unwrap();
        case.request.borrow = Some(true);
        assert_eq!(case.request.answer(&case.rules).unwrap(), plain, "{}", case.place);
    }
}

#[test]
fn measured_characters_have_figures_at_both_ends_of_history_and_their_steps_sum() {
    let files = ["0.13-effects", "0.18-effects", "0.27-effects", "0.34-effects"];
    for (index, case) in files.iter().flat_map(|it| cases("characters", it)).enumerate().step_by(5)
    {
        let (mut request, ends) = (borrowing(case.request.character), ["0.13", "0.34"].map(rules));
        ends.iter().for_each(|rules| drop(request.answer(rules).expect(&case.place)));
        if index % 100 == 0 {
            request.attack = Some(read(blow()));
            diff(&ends[0], &ends[1], request).expect(&case.place);
        }
    }
}

#[test]
fn the_refusal_names_all_that_is_lacking_and_how_to_go_on() {
    let mut request = Request::new(Character::new("Oni").wear("orb").wear("+0 heavy mace"));
    request.attack = Some(read(monster("juggernaut")));
    let error = request.answer(&rules("0.15")).unwrap_err();
    assert_eq!(error.code(), ErrorCode::NotInRelease);
    for part in ["`Oni`", "`orb`", "`heavy`", "`juggernaut`", "\"borrow\": true"] {
        assert!(error.to_string().contains(part), "{error}");
    }
    request.borrow = Some(true);
    assert_eq!(request.answer(&rules("0.15")).unwrap().figures.notes.of(Carried).len(), 4);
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
    let keys = json!({"spell": Spell::named("Starburst"), "attack": monster("juggernaut")});
    let mut subject = subject("0.34", &reference(), keys);
    let history = subject.ask(&History { brief: true, trunk: false }).unwrap();
    let answers: Vec<_> = history.iter().map(|it| it.answer().unwrap()).collect();
    assert!(answers.iter().all(|it| it.spell_failure.is_some() && it.odds.is_some()));
    assert!(!answers[0].figures.notes.of(Carried).is_empty());

    subject.request.borrow = Some(false);
    let strict = diff(&rules("0.13"), &rules("0.34"), subject.request).unwrap();
    assert_eq!(strict.from.figures.ac, at("0.13", &reference()).ac);
    assert!(strict.from.odds.is_none() && !strict.notes.of(Carried).is_empty());
}

#[test]
fn a_what_if_lends_its_own_rows_to_the_other_end() {
    let text = what_if(
        "0.34",
        "add.armour.pavise = { slot = 'offhand', sh = 20, encumbrance = 20, blocks = 5 }",
    );
    let request = Request::new(Character::new("Human").wear("pavise"));
    let moved = diff(&rules("0.34"), &Ruleset::from_toml(&text).unwrap(), request).unwrap();
    assert_eq!(moved.notes.of(Carried), ["in 0.34, the armour `pavise` is borrowed from what-if"]);
}
