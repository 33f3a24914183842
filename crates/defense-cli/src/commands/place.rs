//! The report of `defense duel` for a place: its monsters by danger, and what would help.

use defense::fight::{DuelOutcome, MonsterOfPlace};
use itertools::Itertools;

use super::advice;
use crate::input::Subject;
use crate::output::{Format, Number, Report, Table, row};

/// How many monsters and sources of damage a terminal shows.
const MOST_MONSTERS: usize = 12;
const MOST_SOURCES: usize = 4;

pub fn report<'a>(
    subject: &Subject,
    duel: &DuelOutcome,
    answer_notes: &defense::Notes,
    format: Format,
) -> Report<'a> {
    let mut report =
        Report::with_verdict(subject, answer_notes, duel.verdict.clone().unwrap_or_default());
    let computed = duel.by_monster.iter().filter(|it| it.death.is_some()).collect_vec();
    let shown = if format == Format::Table {
        MOST_MONSTERS.min(computed.len())
    } else {
        duel.by_monster.len()
    };
    let mut table = Table::new(["Monster", "Share", "Death", "HP lost", "Risk"]);
    for MonsterOfPlace { monster, share, death, hp_lost, risk, .. } in &duel.by_monster[..shown] {
        let lost = hp_lost.map(|it| Number::new(it, 1));
        table.row(row![
            monster,
            Number::percent(*share),
            death.map(Number::percent),
            lost,
            risk.map(Number::percent)
        ]);
    }
    report.table(table);
    if let Some(lesser @ [_, ..]) = computed.get(shown..) {
        let share = Number::percent(lesser.iter().map(|it| it.share).sum());
        report.note(format!(
            "{} lesser kinds make up {share}; --format markdown lists them.",
            lesser.len()
        ));
    }
    if let Some(all) = duel.hp_lost.filter(|all| *all > 0.0) {
        let sources = duel.sources.iter().take(MOST_SOURCES);
        let mut sources = sources.map(|it| {
            format!("{} {}", it.name, Number::new(100.0 * it.hp_lost / all, 0).as_percent())
        });
        report.note(format!("Most damage comes from: {}.", sources.join(", ")));
    }
    if let [_, _, ..] = duel.helps.as_slice() {
        let mut helps = duel.helps.iter().map(|it| format!("{} {}", it.pip, percent(it.gain)));
        report.note(format!("One more level would cut the risk by: {}.", helps.join(", ")));
    }
    report.notes(duel.risk.map(|_| advice::risk_note("one monster")));
    report.assuming(&duel.notes)
}

fn percent(share: f64) -> Number {
    Number::new(100.0 * share, 0).as_percent()
}
