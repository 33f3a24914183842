//! What a sweep is asked for.

use defense_core::{Error, ErrorCode};
use serde::Deserialize;

use super::line::Line;
use super::{Axis, PreparedSweep, Series, SweepTable};
use crate::advice::advisor::Judges;
use crate::advice::{Advisor, Choice, Gear};
use crate::character::Fit;
use crate::fight::Opponent;
use crate::fight::opponent::text;
use crate::input::{Rules, verbatim};
use crate::{Figure, Question, Ruleset, Subject};

/// The most rows in an answer, which is held in memory whole.
const MOST_ROWS: usize = 100_000;
/// The most positions, times series, times figures.
const MOST_CELLS: u64 = 10_000_000;
/// The most cells whose figure is played: a few minutes' work. Against a pack it is less.
const MOST_PLAYED_CELLS: u64 = 20_000;
/// A sweep of no more rows than this gives the risk without being asked.
const MOST_ROWS_WITH_RISK: usize = 60;

/// How figures scale with a skill, a stat, the level or an enchantment.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    /// What to vary, once or twice: a skill, str, int, dex, xl, ac, ev, sh or plus:ITEM, over a range with
    /// both ends (shields=0..27), with a step (0..27:0.5) or over a list (0,8,15); or species or
    /// gear over a list of names, which may be species=all, "gear=all armour", "gear=all shields" or
    /// "gear=all forms"
    #[cfg_attr(feature = "schema", schemars(with = "crate::input::OneOrMore<String>"))]
    #[cfg_attr(feature = "clap", arg(long, value_name = "WHAT=VALUES", required = true))]
    pub vary: Vec<String>,
    /// The figures to give [default: damage, AC, EV, SH, their price and, up to 60 rows, risk]
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Figure>"))]
    #[cfg_attr(feature = "clap", arg(long = "figure", visible_alias = "figures"))]
    #[cfg_attr(feature = "clap", arg(value_name = "FIGURE", value_delimiter = ','))]
    pub figures: Vec<String>,
    /// A series for each of these.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(default)]
    pub gear: Gear,
    /// A series for each of these, in place of the request's own rule set. A name may be a range
    /// of releases: `0.27..0.34`.
    #[serde(default, deserialize_with = "verbatim")]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub rulesets: Vec<Rules>,
    /// Keep the statuses that a morgue's character died with, which advice otherwise leaves out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
    /// Judge by the monsters of this level or branch: Lair:3, Zot [default: where the character is,
    /// or the typical place for its level]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PLACE", conflicts_with = "monsters"))]
    pub place: Option<String>,
    /// Judge by this monster, or a pack of them: yak, yak:4. Repeat it for the mean over several,
    /// each met alone [default: the request's attack, else those of the place]
    #[serde(default, deserialize_with = "text::list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<text::NameOrOpponent>"))]
    #[cfg_attr(feature = "clap", arg(long = "monster", short = 'm', value_name = "NAME[:N]"))]
    pub monsters: Vec<Opponent>,
}

impl Question for Sweep {
    type Answer = SweepTable;

    fn answer(&self, subject: &Subject) -> Result<SweepTable, Error> {
        let sweep = self.prepare(subject)?;
        let rows = sweep.rows();
        if rows.len() > MOST_ROWS {
            let message = format!(
                "that sweep has {} rows, and one answer holds at most {MOST_ROWS}; `defense sweep` prints more",
                rows.len()
            );
            return Err(Error::new(ErrorCode::TooLarge, message).in_field("vary"));
        }
        Ok(sweep.table(rows.collect()))
    }
}

impl Sweep {
    /// The sweep with no row computed yet, for a caller that prints each as it comes.
    ///
    /// It has a series for each rule set with each choice. One in which the character cannot exist
    /// has its reason, and does not stop the others.
    pub fn prepare(&self, subject: &Subject) -> Result<PreparedSweep, Error> {
        if !(1..=2).contains(&self.vary.len()) {
            let message = "one or two things can vary";
            return Err(Error::new(ErrorCode::OutOfRange, message).in_field("vary"));
        }
        let rulesets = self.rulesets.iter().map(Rules::load_each);
        let mut rulesets = rulesets.collect::<Result<Vec<_>, _>>()?.concat();
        let mut subject = subject.with_monsters_named()?;
        if rulesets.is_empty() || subject.morgue().is_some() {
            subject = subject.adapted()?;
        }
        if rulesets.is_empty() {
            rulesets.push(subject.rules.clone());
        }
        // Items go by their newest names, which every release knows.
        let age =
            |it: &&Ruleset| Ruleset::releases_and_trunk().position(|name| name == it.release());
        let newest = rulesets.iter().max_by_key(age).unwrap_or(&subject.rules);
        let choices = self.gear.choices(&subject, newest)?;
        subject = subject.rested(self.keep_statuses)?;
        if subject.request.spell.is_none() && !subject.request.character.spells.is_empty() {
            subject.request.spell = Advisor::new(&subject, None)?.spell;
        }
        let axes = self.vary.iter().map(|text| Ok(text.parse::<Axis>()?.spelt_out(&rulesets)));
        let mut sweep = PreparedSweep {
            axes: axes.collect::<Result<_, Error>>()?,
            figures: self.chosen_figures(&subject)?,
            series: Vec::new(),
            lines: Vec::new(),
            spell: subject.request.spell.as_ref().map(ToString::to_string),
        };
        let series = rulesets.len() * choices.len().max(1);
        let rows =
            sweep.axes.iter().map(|it| it.values().len()).fold(series, usize::saturating_mul);
        sweep.figures.extend(
            (self.figures.is_empty() && rows <= MOST_ROWS_WITH_RISK).then_some(Figure::Risk),
        );
        let named = self.monsters.iter().chain(subject.request.any_opponent());
        sweep.check(rows as u64, named.map(Opponent::size).max().unwrap_or(1))?;
        let is_judged = sweep.figures.iter().any(|it| it.needs_opponents())
            || !self.monsters.is_empty()
            || self.place.is_some();
        let judges = is_judged.then(|| Judges::new(&self.monsters, &self.place));
        for rules in &rulesets {
            let (advisor, notes) = Self::advisor(&subject, rules, &choices, judges);
            let bare = choices.is_empty().then_some(None);
            for choice in choices.iter().cloned().map(Some).chain(bare) {
                let (ruleset, option) =
                    (rules.name().to_owned(), choice.as_ref().map(|it| it.label.clone()));
                let label = match &option {
                    Some(option) if rulesets.len() > 1 => format!("{option}, {ruleset}"),
                    option => option.as_ref().unwrap_or(&ruleset).clone(),
                };
                let series = Series { label, ruleset, option, error: None, notes: notes.clone() };
                sweep.add(series, advisor.clone().map(|advisor| Line { advisor, choice }));
            }
        }
        match &sweep.series[0].error {
            Some(error) if sweep.lines.is_empty() => Err(error.clone()),
            _ => Ok(sweep),
        }
    }

    fn chosen_figures(&self, subject: &Subject) -> Result<Vec<Figure>, Error> {
        use Figure::{Ac, AttackDelay, Damage, Ev, Sh, SpellFailure, SpellPenalty};
        let spells = if subject.request.spell.is_some() { SpellFailure } else { SpellPenalty };
        match self.figures.as_slice() {
            [] => Ok(vec![Damage, Ac, Ev, Sh, AttackDelay, spells]),
            asked => asked.iter().map(|name| name.parse()).collect(),
        }
    }

    /// The character as `rules` would have it. A spell that they lack costs only its own figure,
    /// and there is a sentence to say so.
    fn advisor(
        subject: &Subject,
        rules: &Ruleset,
        choices: &[Choice],
        judges: Option<Judges>,
    ) -> (Result<Advisor, Error>, Vec<String>) {
        let (mut there, mut notes) = (subject.clone(), Vec::new());
        let fit = if subject.request.borrow == Some(true) { Fit::Borrow(&[]) } else { Fit::Carry };
        if let (Fit::Carry, Some(spell)) = (fit, &subject.request.spell)
            && let Err(error) = spell.facts(rules)
            && error.code() == ErrorCode::NotInRelease
        {
            notes.push(error.message().to_owned());
            there.request.spell = None;
        }
        let advisor = rules.adapt(&subject.request.character, fit, |resolved, character| {
            (there.rules, there.request.character) = (resolved.rules.clone(), character.clone());
            there.borrow_for(choices)?;
            let advisor = Advisor::new(&there, judges)?;
            Ok(Advisor { spell: there.request.spell.clone(), ..advisor })
        });
        (advisor, notes)
    }
}

impl PreparedSweep {
    fn add(&mut self, mut series: Series, line: Result<Line, Error>) {
        match line.and_then(|line| Ok((line.probe(&self.axes)?, line))) {
            Ok((notes, line)) => {
                series.notes.extend(notes);
                self.lines.push((self.series.len(), line));
            }
            Err(error) => series.error = Some(error),
        }
        self.series.push(series);
    }

    /// Refuses what is too large with that many rows and so many monsters in a fight, or makes no sense.
    fn check(&self, rows: u64, monsters: u64) -> Result<(), Error> {
        let cells = rows.saturating_mul(self.figures.len() as u64);
        let played =
            rows.saturating_mul(self.figures.iter().filter(|it| it.is_played()).count() as u64);
        let most_played = MOST_PLAYED_CELLS / monsters;
        let (code, message) = match self.axes.as_slice() {
            _ if cells > MOST_CELLS => {
                let advice = "take longer steps, or fewer figures or series";
                (
                    ErrorCode::TooLarge,
                    format!("that sweep has {cells} cells, and the limit is ten million: {advice}"),
                )
            }
            _ if played > most_played => {
                let message = format!(
                    "that sweep has {played} cells that each take a duel, and the limit is {most_played}: take longer steps"
                );
                (ErrorCode::TooLarge, message)
            }
            [first, second] if first.variable() == second.variable() => {
                (ErrorCode::Syntax, format!("{} is on both axes", first.variable().title()))
            }
            _ if self.figures.contains(&Figure::SpellFailure) && self.spell.is_none() => {
                (ErrorCode::Syntax, "the figure `spell_failure` needs a spell".to_owned())
            }
            _ => return Ok(()),
        };
        Err(Error::new(code, message))
    }
}
