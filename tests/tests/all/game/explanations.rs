//! An explanation names every effect that moves a figure.

use defense::NoteKind::Warnings;
use defense::lookup::Kind;
use defense::{Character, Explanation, Ruleset, Skill, Spell};
use defense_tests::by_hand::*;

const NAMED: [&str; 5] = ["ac", "ev", "sh", "attack_delay", "spell_failure"];

/// Has a term of every kind for an effect to move.
fn hero() -> Character {
    let hero = human().xl(12).strength(14).intelligence(20).skill(Skill::Conjurations, 8);
    hero.skill(Skill::Dodging, 8).wear("+0 scale mail").wear("+0 buckler")
}

fn explain(rules: &Ruleset, hero: &Character) -> Option<Explanation> {
    rules.explain(hero, Some(&Spell::new(4, [Skill::Conjurations]))).ok()
}

/// Each release and row of a kind that moves a figure without a term that `names` it.
fn unnamed(kind: Kind, with: impl Fn(&str, i64) -> Character) -> Vec<String> {
    let mut unnamed = Vec::new();
    for rules in Ruleset::releases().map(rules) {
        let plain = explain(&rules, &hero()).unwrap();
        for row in rules.names(kind) {
            let hero = with(&row.name, row.levels.unwrap_or(1));
            // What takes a skill away leaves no term, and is named in a warning.
            let warnings =
                rules.evaluate(&hero).map(|it| it.notes.of(Warnings)).unwrap_or_default();
            if warnings.iter().any(|it| it.contains(&format!("{} rules it out", row.name))) {
                continue;
            }
            let Some(changed) = explain(&rules, &hero) else { continue };
            for figure in NAMED {
                let Some(after) = changed.of(figure) else { continue };
                let name = row.name.to_lowercase();
                let is_named = after.terms.iter().any(|it| it.label.to_lowercase().contains(&name));
                if after.total != plain.of(figure).unwrap().total && !is_named {
                    unnamed.push(format!("{rules} {name} {figure}"));
                }
            }
        }
    }
    unnamed
}

#[test]
fn every_status_mutation_and_god_that_moves_a_figure_is_named() {
    assert_eq!(unnamed(Kind::Status, |name, _| hero().status(name)), [""; 0]);
    assert_eq!(unnamed(Kind::Mutation, |name, level| hero().mutation(name, level)), [""; 0]);
    assert_eq!(unnamed(Kind::God, |name, _| hero().god(name, 160)), [""; 0]);
}

#[test]
fn forms_species_egos_and_properties_are_named_with_their_amounts() {
    let hero = Character::new("Gargoyle").xl(5).form("flux").skill(Skill::Shapeshifting, 14);
    let hero = hero.wear("+0 cloak of protection").wear("+0 hat {EV+2 SH+3}");
    for (figure, label, amount) in [
        ("ac", "Gargoyle", 4.0),
        ("ac", "cloak: AC", 3.0),
        ("ev", "flux form", 16.0),
        ("ev", "hat: EV", 2.0),
        ("sh", "hat: SH", 3.0),
    ] {
        assert_close(term("0.34", &hero, figure, label), amount);
    }
}

#[test]
fn a_step_that_several_effects_share_names_those_that_count() {
    let hero = human().wear("ring of wizardry").wear("robe of death").god("Vehumet", 100);
    let hero = hero.form("statue").status("hasted");
    let has = |figure, label: &str| terms("0.34", &hero, figure).iter().any(|it| it.label == label);
    assert!(has("spell_failure", "aids to casting (Vehumet, ring of wizardry: Wiz)"));
    assert!(has("attack_delay", "speed of actions (statue form, hasted)"));
}
