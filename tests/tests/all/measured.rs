//! Every figure that was read out of the running game.

use defense::Ruleset;
use defense_tests::characters::{Case, TIERS, cases};

fn all(tier: &str) -> Vec<Case> {
    Ruleset::releases_and_trunk().flat_map(|release| cases(release, tier)).collect()
}

fn assert_all_match(tier: &str, at_least: usize) {
    let cases = all(tier);
    assert!(cases.len() >= at_least, "only {} {tier} cases were read", cases.len());
    let mismatches: Vec<String> = cases.iter().flat_map(Case::mismatches).collect();
    let first = mismatches[..mismatches.len().min(20)].join("\n");
    assert!(mismatches.is_empty(), "`cargo xtask conformance` explains these:\n{first}");
}

#[test]
fn plain_characters_have_the_games_figures() {
    assert_all_match("plain", 6900);
}

#[test]
fn characters_with_effects_have_the_games_figures() {
    assert_all_match("effects", 6900);
}

#[test]
fn characters_with_fixed_artefacts_have_the_games_figures() {
    assert_all_match("artefacts", 920);
}

#[test]
fn every_word_that_the_game_inscribed_is_understood() {
    for case in TIERS.into_iter().flat_map(all) {
        let rules = case.rules();
        let mut doubts: Vec<_> = case
            .character
            .equipment
            .iter()
            .flat_map(|it| rules.item(it).unwrap().warnings)
            .collect();
        // The game lets its wizard put an ego where it does nothing, and that is understood.
        doubts.retain(|it| !it.contains("does nothing"));
        assert!(doubts.is_empty(), "{}: {doubts:?}", case.place);
    }
}

#[test]
fn the_terms_of_every_explanation_sum_to_its_figure() {
    for case in TIERS.into_iter().flat_map(all) {
        let rules = case.rules();
        let mut figures = serde_json::to_value(rules.evaluate(&case.character).unwrap()).unwrap();
        figures["spell_failure"] = case.expect.get("spell_failure").copied().into();
        for breakdown in rules.explain(&case.character, case.spell.as_ref()).unwrap().breakdowns {
            let exact =
                ["exact", "resists"].iter().find_map(|it| figures[it].get(breakdown.figure));
            let figure = exact.unwrap_or(&figures[breakdown.figure]).as_f64().unwrap();
            let sum: f64 = breakdown.terms.iter().map(|term| term.amount).sum();
            let off = (sum - figure).abs().max((breakdown.total - figure).abs());
            assert!(off < 1e-7, "{}: {breakdown:?} is not {figure}", case.place);
        }
    }
}
