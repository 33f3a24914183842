//! `defense train`: which skill buys most for its skill points.

use defense::Figure;
use defense::advice::{Share, SkillGain, SpellPlan, Split, StatGain, Train, Training};
use defense::{NoteKind, RulesetArg};

use super::advice;
use crate::failure::{Result, with_flags};
use crate::input::{CharacterArgs, Subject};
use crate::output::{Cell, Format, FormatArg, Number, Report, Table, figure};

/// Which skill saves most hit points for its skill points, and what makes a spell castable
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    question: Train,
    #[command(flatten)]
    ruleset: RulesetArg,
    #[command(flatten)]
    format: FormatArg,
    // Last, because it opens a heading of its own in the help.
    #[command(flatten)]
    character: CharacterArgs,
}

const EXAMPLES: &str = r#"Examples:
  defense train morgue.txt
  defense train morgue.txt --points 5000 --monster "stone giant"
  defense train morgue.txt --spell Fireball --to 10%"#;

pub fn run(args: Args) -> Result {
    let subject = args.character.load(&args.ruleset)?;
    let training = subject.ask(&args.question).map_err(with_flags)?;
    args.format.print(&training, || report(&subject, &training, args.format.format))
}

fn report<'a>(subject: &Subject, training: &Training, format: Format) -> Report<'a> {
    let Training { conditions, current, split, castable, .. } = training;
    let mut report = Report::about(subject, &conditions.notes);
    report.gist(gist(training));
    report.notes(advice::left_out_note(subject, &conditions.notes));
    if let Some(plan) = castable {
        add_plan(&mut report, plan);
        if split.is_none() {
            report.notes(
                (!plan.savings.is_empty()).then(|| advice::opponents_note(&conditions.opponents)),
            );
            report.assumed(&subject.notes);
            return report;
        }
    }
    let spell = conditions.spell.as_deref();
    let after = Vec::from_iter(split.as_ref().map(|split| &split.standing));
    let columns =
        advice::Columns::new(conditions, Some(training.ranked_by), current, &after, format);
    let mut standings = columns.table("When");
    standings.row(columns.row("now", current, &[]));
    if let Some(split) = split {
        standings.row(columns.row("after the split", &split.standing, &[]));
    }
    report.table(standings);
    if let Some(split) = split {
        report.table(shares(split));
    }
    report.table(gains(training));
    report.table(effects(training));
    report.table(next_points(training));
    report.notes(conditions.notes.of(NoteKind::Notes));
    report.notes(advice::conditions_notes(conditions, Some(training.ranked_by), current));
    report.notes(training.smoothed.then_some(
        "These rules round AC, EV and SH, so gains come in steps. Damage avoided counts the \
         fractions on the way to a step.",
    ));
    report.notes(advice::spell_note(spell));
    report.notes(advice::caveats(conditions.are_typical(), &conditions.notes));
    report.assumed(&subject.notes);
    report
}

fn gist(Training { skills, split, castable, ranked_by, .. }: &Training) -> String {
    if let Some(SpellPlan { spell, to, points, .. }) = castable {
        let cost = points.map_or("is out of reach".to_owned(), |it| format!("takes {it} points"));
        return format!("{spell} at {to}% {cost}");
    }
    if let Some(split) = split {
        let targets =
            split.shares.iter().map(|it| format!("{} to {}", it.skill.title(), level(it.to)));
        return format!("with {} points, {}", split.points, targets.collect::<Vec<_>>().join(", "));
    }
    let gain = |it: &SkillGain| format!("{} {}", it.skill.title(), per_thousand(it, *ranked_by));
    let gains: Vec<String> = skills.iter().map(gain).collect();
    let what = if *ranked_by == Figure::HpPerKill {
        "hit points saved per kill"
    } else {
        "damage avoided"
    };
    format!("{what} for 1000 skill points: {}", gains.join(", "))
}

/// What 1000 skill points save or avoid.
fn per_thousand(gain: &SkillGain, by: Figure) -> Number {
    let per_point = if by == Figure::HpPerKill {
        gain.saved_per_point.unwrap_or(0.0)
    } else {
        gain.avoided_per_point
    };
    Number::new(1000.0 * per_point, 3)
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
            let mut table = share_table(&plan.shares, title);
            table.row(["in all".into(), Cell::default(), Cell::default(), points.into()]);
            report.table(table)
        }
    };
    if !plan.savings.is_empty() {
        let headers = ["With", "Failure now", "Points", "Points saved", "Damage"];
        let mut table = Table::new(headers).titled(format!("Other ways to {to}%"));
        for it in &plan.savings {
            table.row([
                Cell::from(&*it.option),
                figure::number(Figure::SpellFailure, it.failure as f64).into(),
                it.points.map_or("out of reach".into(), Cell::from),
                plan.points.zip(it.points).map(|(ours, theirs)| ours - theirs).into(),
                Cell::from(Number::new(it.damage, 2).signed()).judged(false),
            ]);
        }
        report.table(table);
    }
    report.notes(&plan.notes);
}

fn share_table<'a>(shares: &[Share], title: String) -> Table<'a> {
    let mut table = Table::new(["Skill", "Level", "Target", "Points"]).titled(title);
    for share in shares {
        let (from, to) = (level(share.from).into(), Cell::from(level(share.to)).bold());
        table.row([share.skill.title().into(), from, to, share.points.into()]);
    }
    table
}

fn level(level: f64) -> Number {
    Number::new(level, Number::decimals_for([level]).max(1))
}

fn shares<'a>(split: &Split) -> Table<'a> {
    let title = format!("A split of {} skill points", split.points);
    let mut table = share_table(&split.shares, title);
    table.row(["left over".into(), Cell::default(), Cell::default(), split.unspent.into()]);
    table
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
        let opening = [
            skill_name(gain),
            Number::new(gain.avoided, 3).into(),
            Number::whole(gain.aptitude).signed().into(),
            gain.points.into(),
        ];
        table.row(
            opening
                .into_iter()
                .chain(saved(gain.saved))
                .chain([Cell::from(per_thousand(gain, *ranked_by)).bold()]),
        );
    }
    for gain in stats {
        let opening = [
            stat_name(gain),
            Number::new(gain.avoided, 3).into(),
            Cell::default(),
            Cell::default(),
        ];
        table.row(opening.into_iter().chain(saved(gain.saved)));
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
            let skill = way.skill.title().into();
            table.row([name(way.reaches), skill, level(way.level).into(), way.points.into()]);
        }
    }
    table
}
