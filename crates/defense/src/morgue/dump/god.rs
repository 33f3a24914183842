//! The god, and piety as nearly as the stars give it.

use std::ops::RangeInclusive;

use crate::God;

use super::{Dump, leading_number};
use crate::morgue::gaps::{Assumption, Gaps};

/// The piety of each number of stars.
const STARS: [RangeInclusive<i64>; 7] =
    [0..=29, 30..=49, 50..=74, 75..=99, 100..=119, 120..=159, 160..=200];

pub fn read(dump: &Dump, gaps: &mut Gaps) -> Option<God> {
    let text = dump.panel.god;
    let ends_name = |c: char| c.is_ascii_digit() || "[*.".contains(c);
    let (name, standing) = text.split_at(text.find(ends_name).unwrap_or(text.len()));
    let mut god = God::new(name.trim());
    if god.name.is_empty() || god.name == "No God" {
        return None;
    }
    let in_penance = dump.sections.top.iter().any(|line| line.ends_with("demanding penance."));
    god.piety = match leading_number(standing) {
        // Penance suspends all that a god gives, as having no piety does.
        _ if in_penance => 0,
        // Wizard mode prints the number.
        Some(piety) => piety.clamp(0, 200),
        None => by_stars(&god.name, standing, gaps),
    };
    Some(god)
}

fn by_stars(god: &str, stars: &str, gaps: &mut Gaps) -> i64 {
    // Xom's single star shows his mood, not piety.
    let stars = if god == "Xom" { 3 } else { stars.matches('*').count().min(6) };
    let (least, most) = STARS[stars].clone().into_inner();
    let piety = if stars == 6 { least } else { (least + most + 1) / 2 };
    // Only Qazlal's gift depends on exact piety. Those of other gods change with each star.
    if god.starts_with("Qazlal") && (1..6).contains(&stars) {
        let sentence = format!(
            "The file gives piety only in stars ({least} to {most}); \
             {piety} is assumed for Qazlal's storm shield."
        );
        gaps.record(Assumption::Piety(god.to_owned(), least..=most), sentence);
    }
    piety
}
