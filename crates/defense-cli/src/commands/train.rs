//! `defense train`: which skill buys most for its skill points.

use defense::advice::{
    MinimumDelay, Share, SkillGain, SpellPlan, Split, StatGain, Train, Training,
};
use defense::{Figure, NoteKind};
use itertools::chain;

use super::{Common, advice};
use crate::failure::Result;
use crate::input::Subject;
use crate::output::{Cell, Format, Number, Report, Table, figure, row};

/// Which skill lowers the risk most for its skill points, and what makes a spell castable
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
    let mut report = Report::with_verdict(subject, &conditions.notes, training.verdict.clone());
    if let Some(plan) = castable {
        add_plan(&mut report, plan);
        if split.is_none() {
            let has_damage = !plan.savings.is_empty();
            report.notes(has_damage.then(|| {
                advice::damage_note(&advice::opponents(
                    conditions.place.as_deref(),
                    &conditions.opponents,
                ))
            }));
            return report;
        }
    }
    let after = Vec::from_iter(split.as_ref().map(|split| &split.standing));
    let columns =
        advice::Columns::new(conditions, Some(training.ranked_by), current, &after, format);
    let mut standings = columns.table(&["When"], &[]);
    for (when, standing) in ["now", "after the split"].into_iter().zip(chain!([current], after)) {
        standings.row(chain!([when.into()], columns.cells(standing, &[])));
    }
    report.table(standings);
    if let Some(Split { points, shares, unspent, .. }) = split {
        let title = format!("A split of {points} skill points");
        report.table(share_table(shares, "left over", *unspent).titled(title));
    }
    report.table(gains(training));
    report.table(effects(training));
    report.table(next_points(training));
    report.notes(training.minimum_delay.as_ref().map(delay_note));
    report.notes(conditions.notes.of(NoteKind::Notes));
    report.notes(
        subject.morgue().into_iter().flat_map(|it| &it.remarks).filter(|it| it.contains("manuals")),
    );
    report.notes(training.smoothed.then_some(
        "These rules round AC, EV and SH, so gains come in steps. A gain counts the fractions on \
         the way to a step.",
    ));
    report.notes(advice::closing_notes(conditions, Some(training.ranked_by), current));
    report
}

fn delay_note(&MinimumDelay { skill, level: target, points, delay, .. }: &MinimumDelay) -> String {
    let (skill, delay) = (skill.title(), Number::new(delay, 1));
    match points {
        0 => format!("The weapon is at its minimum delay: {delay} aut with this gear."),
        _ => format!(
            "{skill} {} gives the weapon's minimum delay, {delay} aut with this gear, for {points} points.",
            level(target)
        ),
    }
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
        let failure = Figure::SpellFailure.shown(it.failure as f64);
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
    format!("{} to {}", gain.skill.title(), level(gain.target)).into()
}

fn stat_name(gain: &StatGain) -> Cell {
    format!("{} to {}", gain.stat, gain.from + 1).into()
}

fn gains<'a>(Training { skills, stats, ranked_by, .. }: &Training) -> Table<'a> {
    let saved = format!("{} saved", ranked_by.info().heading);
    let headers = ["Raise", &saved, "Aptitude", "Points", "For 1000 points"];
    let mut table = Table::new(headers).titled("What one more gives, best skill first");
    for it in skills {
        let (aptitude, worth) =
            (Number::whole(it.aptitude).signed(), Number::percent(1000.0 * it.gain_per_point));
        table.row(row![
            skill_name(it),
            Number::percent(it.gain),
            aptitude,
            it.points,
            Cell::from(worth).bold()
        ]);
    }
    stats.iter().for_each(|it| table.row(row![stat_name(it), Number::percent(it.gain)]));
    table
}

/// How far each raise moves unrounded AC, EV and SH and hit points, and the price that is left.
fn effects<'a>(Training { conditions, current, skills, stats, .. }: &Training) -> Table<'a> {
    const GAINS: [Figure; 4] = [Figure::ExactAc, Figure::ExactEv, Figure::ExactSh, Figure::MaxHp];
    let spell = conditions.spell.as_deref();
    let gains = GAINS.map(|figure| format!("{} gain", figure.info().heading));
    let prices = advice::prices(spell).map(|figure| figure::heading(figure, spell));
    let headers = ["Raise".to_owned()].into_iter().chain(gains).chain(prices);
    let mut table = Table::new(headers).titled("What each changes").sparing([6, 5]);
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
