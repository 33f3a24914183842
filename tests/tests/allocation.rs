//! This is a program of its own, because it counts the allocations of the whole process.

use std::alloc::System;
use std::hint::black_box;

use defense::advice::Compare;
use defense::{Resolved, Ruleset, Subject};
use defense_tests::by_hand::{blow, read};
use defense_tests::measured::cases;
use serde_json::json;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// One test, since two would run side by side and count each other's allocations.
#[test]
fn allocations_are_few() {
    ac_ev_and_sh_of_a_resolved_character_allocate_nothing();
    comparing_shields_allocates_in_step_with_their_number();
}

fn comparing_shields_allocates_in_step_with_their_number() {
    let bytes_for = |count: usize| {
        let shield = |id| {
            format!(
                "add.armour.s{id} = {{ slot = \"offhand\", sh = 8, fits = [\"large\", \"giant\"] }}\n"
            )
        };
        let shields: String = (0..count).map(shield).collect();
        let rules = Ruleset::from_toml(&format!(
            "extends = \"0.34\"\n[[change]]\nid = \"many\"\n{shields}"
        ))
        .unwrap();
        let all: Compare = read(json!({"gear": {"all": ["shields"]}, "monsters": [blow()]}));
        let region = Region::new(ALLOCATOR);
        let it = Subject::from(rules).ask(&all).unwrap();
        assert!(it.trials.len() > count && it.thresholds.unwrap().shields.len() > count);
        region.change().bytes_allocated
    };
    // Shields that do not fit are the hard case: each refusal names others that do.
    assert!(bytes_for(900) < 10 * bytes_for(90));
}

fn ac_ev_and_sh_of_a_resolved_character_allocate_nothing() {
    let cases = cases("characters", "effects").into_iter();
    let resolved: Vec<Resolved> =
        cases.map(|it| it.rules.resolve(&it.request.character).unwrap()).collect();
    let region = Region::new(ALLOCATOR);
    resolved.iter().for_each(|hero| _ = black_box(hero.defences()));
    assert_eq!((region.change().allocations, resolved.len()), (0, 6900));
}
