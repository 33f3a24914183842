//! This is a program of its own, because it counts the allocations of the whole process.

use std::alloc::System;
use std::hint::black_box;

use defense::{Resolved, Ruleset};
use defense_tests::characters::cases;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn ac_ev_and_sh_of_a_resolved_character_allocate_nothing() {
    let cases = Ruleset::releases().flat_map(|release| cases(release, "effects"));
    let resolved: Vec<Resolved> =
        cases.map(|it| it.rules().resolve(&it.character).unwrap()).collect();
    let region = Region::new(ALLOCATOR);
    resolved.iter().for_each(|hero| _ = black_box(hero.defences()));
    assert_eq!((region.change().allocations, resolved.len()), (0, 6600));
}
