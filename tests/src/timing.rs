//! Timing for the benchmarks, which compare two things in one run.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;
const ROUND: Duration = Duration::from_millis(50);

/// Seconds per call of `work`: the median of nine rounds, each of at least 50 ms.
pub fn seconds_per_call<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut round = |calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| drop(black_box(work())));
        start.elapsed()
    };
    let mut calls = 1;
    while round(calls) < ROUND {
        calls *= 2;
    }
    let mut rounds: Vec<Duration> = (0..ROUNDS).map(|_| round(calls)).collect();
    rounds.sort();
    rounds[ROUNDS / 2].as_secs_f64() / f64::from(calls)
}
