//! Every figure that was read out of the running game.

use defense::Ruleset;
use defense_tests::characters::{Case, TIERS, cases};

fn all(tier: &str) -> Vec<Case> {
    Ruleset::releases_and_trunk().flat_map(|release| cases(release, tier)).collect()
}

#[test]
fn measured_characters_have_the_games_figures() {
    for (tier, at_least) in [("plain", 6900), ("effects", 6900), ("artefacts", 920)] {
        let cases = all(tier);
        assert!(cases.len() >= at_least, "only {} {tier} cases were read", cases.len());
        let first: Vec<String> = cases.iter().flat_map(Case::mismatches).take(20).collect();
        assert!(first.is_empty(), "`cargo xtask conformance` explains these: {first:#?}");
    }
}

#[test]
fn every_word_that_the_game_inscribed_is_understood() {
    for case in TIERS.into_iter().flat_map(all) {
        let rules = case.rules();
        for warning in
            case.character.equipment.iter().flat_map(|it| rules.item(it).unwrap().warnings)
        {
            // The game's wizard mode can put an ego where it does nothing. That word is understood.
            assert!(warning.contains("does nothing"), "{}: {warning}", case.place);
        }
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
