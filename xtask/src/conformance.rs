//! Counts the measured cases that match, by release and figure.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use defense::Ruleset;
use defense_tests::attacks;
use defense_tests::characters::{Case, TIERS, cases};

#[derive(clap::Args)]
pub struct Args {
    /// How many mismatches to explain.
    #[arg(long, default_value_t = 5)]
    show: usize,
}

/// The measured key of each column, and its heading. The unrounded keys join the displayed ones.
const COLUMNS: [(&str, &str); 12] = [
    ("ac", "AC"),
    ("ev", "EV"),
    ("sh", "SH"),
    ("shield_class", "class"),
    ("gdr", "GDR"),
    ("max_blocks", "blocks"),
    ("shield_penalty", "shield"),
    ("armour_penalty", "armour"),
    ("spell_penalty", "spell"),
    ("stealth_penalty", "stealth"),
    ("attack_delay", "delay"),
    ("spell_failure", "failure"),
];

#[derive(Default, Clone, Copy)]
struct Count {
    matched: usize,
    of: usize,
}

impl Count {
    fn add(&mut self, matches: bool) {
        self.matched += usize::from(matches);
        self.of += 1;
    }

    fn cell(self) -> String {
        match self.of {
            0 => "-".to_owned(),
            of if of == self.matched => of.to_string(),
            of => format!("{}/{of}", self.matched),
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    print_row("release", COLUMNS.iter().map(|(_, heading)| *heading).chain(["cases", "attacks"]));
    let (mut total, mut failed) = (Count::default(), Vec::new());
    let (mut all_attacks, mut faults) = (Count::default(), Vec::new());
    for release in Ruleset::releases_and_trunk() {
        let (mut figures, mut whole) = (BTreeMap::<String, Count>::new(), Count::default());
        for case in TIERS.into_iter().flat_map(|tier| cases(release, tier)) {
            for (figure, matches) in by_column(&case) {
                figures.entry(figure).or_default().add(matches);
            }
            let matches = case.mismatches().is_empty();
            [&mut whole, &mut total].into_iter().for_each(|count| count.add(matches));
            failed.extend((!matches).then_some(case));
        }
        let mut fights = Count::default();
        for fault in attacks::cases(release).iter().map(attacks::Case::fault) {
            [&mut fights, &mut all_attacks].into_iter().for_each(|it| it.add(fault.is_none()));
            faults.extend(fault);
        }
        let counts = COLUMNS.iter().map(|(key, _)| figures.get(*key).copied().unwrap_or_default());
        print_row(release, counts.chain([whole, fights]).map(Count::cell));
    }
    failed.iter().take(args.show).for_each(explain);
    faults.iter().take(args.show).for_each(|fault| println!("\n{fault}"));
    println!("\n{} of {} characters match in every figure", total.matched, total.of);
    let (Count { matched, of }, most) = (all_attacks, attacks::TOLERANCE);
    println!("{matched} of {of} attacks agree within {most} standard errors");
    let failures = failed.len() + faults.len();
    ensure!(failures == 0, "{failures} measured cases do not match");
    Ok(())
}

/// Whether each column matches. If the case is refused, none does.
fn by_column(case: &Case) -> BTreeMap<String, bool> {
    let column = |figure: &str| figure.trim_end_matches("_x100").to_owned();
    let Ok(verdicts) = case.judge() else {
        return case.expect.keys().map(|figure| (column(figure), false)).collect();
    };
    let mut columns = BTreeMap::new();
    for verdict in verdicts {
        *columns.entry(column(&verdict.figure)).or_insert(true) &= verdict.matches();
    }
    columns
}

fn print_row(label: &str, cells: impl Iterator<Item = impl AsRef<str>>) {
    let cells: String = cells.map(|cell| format!("{:>8}", cell.as_ref())).collect();
    println!("{label:<7}{cells}");
}

fn explain(case: &Case) {
    println!("\n{}", case.mismatches().join("\n"));
    println!("  {}", serde_json::to_string(&case.character).unwrap_or_default());
    let Ok(explanation) = case.rules().explain(&case.character, case.spell.as_ref()) else {
        return;
    };
    for (column, _) in by_column(case).iter().filter(|(_, matches)| !**matches) {
        let figure = if column == "shield_class" { "sh" } else { column };
        for term in explanation.of(figure).into_iter().flat_map(|breakdown| &breakdown.terms) {
            println!("  {figure:<16}{:>+10.3}  {} ({})", term.amount, term.label, term.rounding);
        }
    }
}
