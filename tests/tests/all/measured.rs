//! Every figure that was read out of the running game.

use defense::Ruleset;
use defense_tests::by_hand::rules;
use defense_tests::fights::{self, Verdict};
use defense_tests::measured::{Case, KINDS, cases};

#[test]
fn every_measured_character_attack_swing_and_duel_agrees_with_the_game() {
    let mut faults = Vec::new();
    for (kind, count) in KINDS {
        let cases = cases(kind, "");
        assert_eq!(cases.len(), count, "of {kind}");
        for case in cases {
            faults.extend(case.faults().iter().map(|it| format!("{}: {it:?}", case.place)));
        }
    }
    faults.truncate(20);
    assert!(faults.is_empty(), "`cargo xtask conformance` explains these: {faults:#?}");
}

#[test]
fn nine_in_ten_measured_fights_agree_and_none_is_a_false_all_clear() {
    let played = fights::play("fights");
    let tally = fights::tally(&played);
    let percent = |verdict| 100.0 * *tally.get(&verdict).unwrap_or(&0) as f64 / played.len() as f64;
    assert_eq!(played.len(), 766);
    assert!(percent(Verdict::Agrees) >= 90.0, "{tally:?}");
    assert!(percent(Verdict::Wrong) + percent(Verdict::Ceiling) <= 3.0, "{tally:?}");
    assert_eq!(percent(Verdict::FalseAllClear), 0.0);
    let (alike, pairs) = fights::pairs_ranked_alike(&played);
    assert!(pairs == 40 && 100 * alike >= 95 * pairs, "{alike} of {pairs}");
}

#[test]
fn the_census_agrees_or_has_a_true_ceiling_or_no_figure() {
    let played = fights::play("census");
    let agreeing = played.iter().filter(|it| it.verdict == Verdict::Agrees).count();
    let wrong: Vec<_> =
        played.iter().filter(|it| it.verdict >= Verdict::Wrong).map(|it| it.describe()).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(played.len() == 654 && 100 * agreeing >= 85 * played.len(), "{agreeing} agree");
}

#[test]
fn the_judge_tells_one_release_from_another() {
    for (kind, _) in KINDS {
        let (release, other) = match kind {
            "attacks" => ("0.30", "0.31"),
            "swings" => ("0.29", "0.26"),
            _ => ("0.34", "0.15"),
        };
        let differs = |case: &Case| case.judge(&rules(other)).is_ok_and(|it| !it.is_empty());
        assert!(cases(kind, release).iter().any(differs), "{kind}");
    }
}

#[test]
fn rule_sets_printed_before_resistances_gain_their_releases() {
    for release in ["0.13", "0.20", "0.27", "0.31", "0.34"] {
        let path = format!("{}/stored/0.1/printed-{release}.toml", env!("CARGO_MANIFEST_DIR"));
        let stored = Ruleset::from_path(path).unwrap();
        for case in cases("resists", release).iter().chain(&cases("characters", release)) {
            let [ours, mut old] =
                [&case.rules, &stored].map(|it| it.evaluate(&case.request.character).unwrap());
            old.notes = ours.notes.clone();
            assert_eq!(old, ours, "{}", case.place);
        }
    }
}

#[test]
fn every_word_that_the_game_inscribed_is_understood() {
    for Case { place, request, rules, .. } in cases("characters", "") {
        for warning in
            request.character.equipment.iter().flat_map(|it| rules.item(it).unwrap().warnings)
        {
            // The game's wizard mode can put an ego where it does nothing. That word is understood.
            assert!(warning.contains("does nothing"), "{place}: {warning}");
        }
    }
}

#[test]
fn the_terms_of_every_explanation_sum_to_its_figure() {
    for Case { place, request, rules, .. } in cases("characters", "") {
        let figures = serde_json::json!(request.answer(&rules).unwrap());
        for breakdown in
            rules.explain(&request.character, request.spell.as_ref()).unwrap().breakdowns
        {
            let exact =
                ["exact", "resists"].iter().find_map(|it| figures[it].get(breakdown.figure));
            let figure = exact.unwrap_or(&figures[breakdown.figure]).as_f64().unwrap();
            let sum: f64 = breakdown.terms.iter().map(|term| term.amount).sum();
            let off = (sum - figure).abs().max((breakdown.total - figure).abs());
            assert!(off < 1e-7, "{place}: {breakdown:?} is not {figure}");
        }
    }
}
