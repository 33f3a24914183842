//! Figures over a range.

use crate::advice::{self, Figure, Grid, SweepTable};
use crate::{Error, ErrorCode, Ruleset};
use serde::Deserialize;

use crate::ask::arguments::verbatim;
use crate::ask::{Gear, Opponents, Question, Rules, Subject};

const MOST_ROWS_IN_A_BATCH: usize = 100_000;

/// How figures scale with a skill, a stat, the level or an enchantment.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    /// What to vary, once or twice: a skill, str, int, dex, xl, ac, ev, sh or plus:ITEM, over a range with
    /// both ends (shields=0..27), with a step (0..27:0.5) or over a list (0,8,15); or species or
    /// gear over a list of names, which may be species=all, "gear=all armour" or "gear=all shields"
    #[cfg_attr(feature = "schema", schemars(with = "crate::ask::schema::OneOrMore<String>"))]
    #[cfg_attr(feature = "clap", arg(long, value_name = "WHAT=VALUES", required = true))]
    pub vary: Vec<String>,
    /// The figures to give [default: damage, AC, EV, SH and their price]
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
    /// Monsters to judge by, in place of the request's attack or the usual ones.
    #[serde(default)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub monsters: Opponents,
    /// Whether the answer is one of many that are held in memory at once.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    is_in_batch: bool,
}

impl Question for Sweep {
    type About = Subject;
    type Answer = SweepTable;

    fn answer(&self, subject: &Subject) -> Result<SweepTable, Error> {
        let sweep = self.prepare(subject)?;
        let rows = sweep.rows();
        if self.is_in_batch && rows.len() > MOST_ROWS_IN_A_BATCH {
            let message = format!(
                "that sweep has {} rows, and a line of a batch holds at most \
                 {MOST_ROWS_IN_A_BATCH}; `defense sweep` prints more",
                rows.len()
            );
            return Err(Error::new(ErrorCode::TooLarge, message).in_field("vary"));
        }
        Ok(sweep.table(rows.collect()))
    }

    fn use_command_defaults(&mut self) {
        self.gear.use_command_defaults();
        self.is_in_batch = true;
    }
}

impl Sweep {
    /// The sweep with no row computed yet, for a caller that prints each as it comes.
    pub fn prepare(&self, subject: &Subject) -> Result<advice::Sweep, Error> {
        let grid = match self.vary.as_slice() {
            [only] => Grid::new(only.parse()?),
            [first, second] => Grid::new(first.parse()?).by(second.parse()?),
            _ => {
                let message = "one or two things can vary";
                return Err(Error::new(ErrorCode::OutOfRange, message).in_field("vary"));
            }
        };
        let figures = self.figures.iter().map(|name| name.parse());
        let figures: Vec<Figure> = figures.collect::<Result<_, _>>()?;
        let rulesets = match self.rulesets.as_slice() {
            [] => vec![subject.rules.clone()],
            named => named.iter().map(Rules::load_each).collect::<Result<Vec<_>, _>>()?.concat(),
        };
        // Items go by their newest names, which every release knows.
        let age =
            |it: &&Ruleset| Ruleset::releases_and_trunk().position(|name| name == it.release());
        let newest = rulesets.iter().max_by_key(age).unwrap_or(&subject.rules);
        let grid = grid.figures(figures).choices(self.gear.choices(subject, newest)?);
        let (rested, left_out) = subject.rested(self.keep_statuses)?;
        let grid = grid.yardstick(self.monsters.yardstick(&rested)?.having_left_out(left_out));
        let grid = grid.borrowing(subject.request.borrow == Some(true));
        advice::Sweep::new(&rulesets, &rested.request.character, &grid)
    }
}
