//! `defense train`: which skill buys most for its skill points.

use defense::advice::{Share, SkillGain, SpellPlan, Split, StatGain, Train, Training};
use defense::{Figure, NoteKind};
use itertools::{Itertools, chain};

use super::{Common, advice};
use crate::failure::Result;
use crate::input::Subject;
use crate::output::{Cell, Format, Number, Report, Table, figure, row};

/// Which skill saves most hit points for its skill points, and what makes a spell castable
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    question: Train,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = r#"Examples:
  defense train morgue.txt
  defense train morgue.txt --points 5000 --monster "stone giant"
  defense train morgue.txt --spell Fireball --to 10%"#;

pub fn run(args: Args) -> Result {
    let subject = args.common.load()?;
    args.common.ask(&subject, &args.question, |it| report(&subject, it, args.common.format.format))
}

fn report<'a>(subject: &Subject, training: &Training, format: Format) -> Report<'a> {
    let Training { conditions, current, split, castable, .. } = training;
    let mut report = Report::about(subject, &conditions.notes);
    report.gist(gist(training));
    if let Some(plan) = castable {
        add_plan(&mut report, plan);
        if split.is_none() {
            let has_damage = !plan.savings.is_empty();
            report.notes(has_damage.then(|| advice::opponents_note(&conditions.opponents)));
            return report;
        }
    }
    let after = Vec::from_iter(split.as_ref().map(|split| &split.standing));
    let columns =
        advice::Columns::new(conditions, Some(training.ranked_by), current, &after, format);
    let mut standings = columns.table("When");
    standings.row(columns.row("now", current, &[]));
    after.iter().for_each(|it| standings.row(columns.row("after the split", it, &[])));
    report.table(standings);
    if let Some(Split { points, shares, unspent, .. }) = split {
        let title = format!("A split of {points} skill points");
        report.table(share_table(shares, "left over", *unspent).titled(title));
    }
    report.table(gains(training));
    report.table(effects(training));
    report.table(next_points(training));
    report.notes(conditions.notes.of(NoteKind::Notes));
    report.notes(training.smoothed.then_some(
        "These rules round AC, EV and SH, so gains come in steps. Damage avoided counts the \
         fractions on the way to a step.",
    ));
    report.notes(advice::closing_notes(conditions, Some(training.ranked_by), current));
    report
}

fn gist(Training { skills, split, castable, ranked_by, .. }: &Training) -> String {
    if let Some(SpellPlan { spell, to, points, .. }) = castable {
        let cost = points.map_or("is out of reach".to_owned(), |it| format!("takes {it} points"));
        return format!("{spell} at {to}% {cost}");
    }
    if let Some(split) = split {
        let target = |it: &Share| format!("{} to {}", it.skill.title(), level(it.to));
        return format!(
            "with {} points, {}",
            split.points,
            split.shares.iter().map(target).join(", ")
        );
    }
    let gain = |it: &SkillGain| format!("{} {}", it.skill.title(), per_thousand(it, *ranked_by));
    let by_kills = *ranked_by == Figure::HpPerKill;
    let what = if by_kills { "hit points saved per kill" } else { "damage avoided" };
    format!("{what} for 1000 skill points: {}", skills.iter().map(gain).join(", "))
}

/// What 1000 skill points save or avoid.
fn per_thousand(gain: &SkillGain, by: Figure) -> Number {
    let saved = gain.saved_per_point.unwrap_or(0.0);
    Number::new(1000.0 * if by == Figure::HpPerKill { saved } else { gain.avoided_per_point }, 3)
}

fn add_plan(report: &mut Report, plan: &SpellPlan) {
    let SpellPlan { spell, from, to, failure, .. } = plan;
    match plan.points {
        None => report.note(format!(
            "No training brings {spell} from {from}% to {to}% in this gear: the least is {failure}%."
        )),
        Some(0) => report.note(format!("{spell} fails {from}% of the time, and needs no training.")),
        Some(points) => {
            let title = format!("{spell} from {from}% to {failure}%");
            report.table(share_table(&plan.shares, "in all", points).titled(title))
        }
    };
    let headers = ["With", "Failure now", "Points", "Points saved", "Damage"];
    let mut table = Table::new(headers).titled(format!("Other ways to {to}%"));
    for it in &plan.savings {
        let failure = figure::number(Figure::SpellFailure, it.failure as f64);
        let points = it.points.map_or("out of reach".into(), Cell::from);
        let saved = plan.points.zip(it.points).map(|(ours, theirs)| ours - theirs);
        let damage = Cell::from(Number::new(it.damage, 2).signed()).judged(false);
        table.row(row![&it.option, failure, points, saved, damage]);
    }
    report.table(table);
    report.notes(&plan.notes);
}

/// A row for each share, and a `last` one that has only points.
fn share_table<'a>(shares: &[Share], last: &str, points: i64) -> Table<'a> {
    let mut table = Table::new(["Skill", "Level", "Target", "Points"]);
    for it in shares {
        let target = Cell::from(level(it.to)).bold();
        table.row(row![it.skill.title(), level(it.from), target, it.points]);
    }
    table.row(row![last, Cell::default(), Cell::default(), points]);
    table
}

fn level(level: f64) -> Number {
    Number::new(level, Number::decimals_for([level]).max(1))
}

fn skill_name(gain: &SkillGain) -> Cell {
    let target = (gain.target != gain.to).then(|| format!(" (target {})", level(gain.target)));
    format!("{} to {}{}", gain.skill.title(), level(gain.to), target.unwrap_or_default()).into()
}

fn stat_name(gain: &StatGain) -> Cell {
    format!("{} to {}", gain.stat, gain.from + 1).into()
}

fn gains<'a>(Training { skills, stats, ranked_by, .. }: &Training) -> Table<'a> {
    let by_kills = *ranked_by == Figure::HpPerKill;
    let last = if by_kills {
        &["HP saved per kill", "Saved per 1000 points"][..]
    } else {
        &["Avoided per 1000 points"]
    };
    let headers = ["Raise", "Damage avoided", "Aptitude", "Points"].iter().chain(last).copied();
    let mut table = Table::new(headers).titled("What one more gives, best skill first");
    let saved =
        |saved: Option<f64>| by_kills.then(|| Cell::from(saved.map(|it| Number::new(it, 3))));
    for gain in skills {
        let aptitude = Number::whole(gain.aptitude).signed();
        let opening = row![skill_name(gain), Number::new(gain.avoided, 3), aptitude, gain.points];
        let worth = Cell::from(per_thousand(gain, *ranked_by)).bold();
        table.row(chain!(opening, saved(gain.saved), [worth]));
    }
    for gain in stats {
        let opening = row![stat_name(gain), Number::new(gain.avoided, 3)];
        table.row(chain!(opening, [Cell::default(), Cell::default()], saved(gain.saved)));
    }
    table
}

/// How far each raise moves unrounded AC, EV and SH, and the price that is left.
fn effects<'a>(Training { conditions, current, skills, stats, .. }: &Training) -> Table<'a> {
    const GAINS: [Figure; 3] = [Figure::ExactAc, Figure::ExactEv, Figure::ExactSh];
    let spell = conditions.spell.as_deref();
    let gains = GAINS.map(|figure| format!("{} gain", figure.info().heading));
    let prices = advice::prices(spell).map(|figure| figure::heading(figure, spell));
    let headers = ["Raise".to_owned()].into_iter().chain(gains).chain(prices);
    let mut table = Table::new(headers).titled("What each changes");
    let skills = skills.iter().map(|gain| (skill_name(gain), gain.standing));
    for (name, after) in skills.chain(stats.iter().map(|gain| (stat_name(gain), gain.standing))) {
        let gains = GAINS.map(|it| figure::difference(it, current[it], after[it]));
        let prices = advice::prices(spell).map(|it| figure::changed(it, current[it], after[it]));
        table.row([name].into_iter().chain(gains).chain(prices));
    }
    table
}

fn next_points<'a>(training: &Training) -> Table<'a> {
    let headers = ["Next", "Skill", "Target", "Points"];
    let mut table = Table::new(headers).titled("The next point on the screen");
    for figure in [Figure::Ac, Figure::Ev, Figure::Sh] {
        let now = training.current.or_zero(figure) as i64;
        let name = |reaches: i64| Cell::from(format!("{} {reaches}", figure.title()));
        let mut ways = training.next_points.iter().filter(|way| way.figure == figure).peekable();
        if ways.peek().is_none() {
            table.row([name(now + 1), Cell::from("no one skill gives it").dim()]);
        }
        for way in ways {
            table.row(row![name(way.reaches), way.skill.title(), level(way.level), way.points]);
        }
    }
    table
}
