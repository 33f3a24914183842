//! What `compare`, `train` and `sweep` share: how a standing is shown, and what is said of it.

use defense::advice::Conditions;
use defense::{Figure, NoteKind, Notes, Values};
use defense_core::names;
use itertools::{Itertools, chain};

use crate::output::{Cell, Format, Screen, Table, figure};

/// What a standing costs in attacks and in spells.
pub fn prices(spell: Option<&str>) -> [Figure; 2] {
    [Figure::AttackDelay, if spell.is_some() { Figure::SpellFailure } else { Figure::SpellPenalty }]
}

/// About what a heading and a column of text take at the least.
const HEADING_WIDTH: usize = 5;
const TEXT_WIDTH: usize = 20;

/// The columns of a table of standings.
pub struct Columns<'s> {
    spell: Option<&'s str>,
    current: Values,
    figures: Vec<Figure>,
    /// Whether there is one for the resistances and hit points that are gained and lost.
    has_changes: bool,
    /// Whether the screen has room only for the differences in what is lost.
    is_compact: bool,
}

impl<'s> Columns<'s> {
    /// For a terminal, only those that tell `others` from `current`. A file has them all.
    pub fn new(
        conditions: &'s Conditions,
        ranked_by: Option<Figure>,
        current: &Values,
        others: &[&Values],
        format: Format,
    ) -> Self {
        use Figure::{Ac, Damage, DamageDealt, Death, Ev, HpPerKill, RangedDamage, Sh};
        let spell = conditions.spell.as_deref();
        let [delay, spells] = prices(spell);
        let middle = match format {
            Format::Csv => [delay, spells, RangedDamage],
            _ => [RangedDamage, delay, spells],
        };
        let mut figures =
            [&[Ac, Ev, Sh, Damage][..], &middle, &[DamageDealt, HpPerKill, Death]].concat();
        if format == Format::Table && is_without_melee(conditions, ranked_by) {
            figures.retain(|it| !matches!(it, DamageDealt | HpPerKill | Death));
        }
        let shown = |it: &Values, figure| it[figure].map(|value| figure::number(figure, value));
        let is_telling =
            |figure: &Figure| others.iter().any(|it| shown(it, *figure) != shown(current, *figure));
        let is_always_shown = |figure: &Figure| match figure {
            Ac | Ev | Sh | Damage => true,
            HpPerKill => current[HpPerKill].is_some(),
            _ => others.is_empty() && current[*figure].is_some(),
        };
        figures.retain(|figure| {
            format != Format::Table || is_always_shown(figure) || is_telling(figure)
        });
        let has_changes =
            format != Format::Table || others.iter().any(|it| !changes(current, it).is_empty());
        let width = |figure: &Figure| {
            let widths =
                others.iter().filter_map(|it| shown(it, *figure)).map(|it| it.to_string().len());
            let widest = widths.max().unwrap_or(0);
            // With its difference, a figure is written twice, and signed and in brackets once.
            2 + (if is_telling(figure) { 2 * widest + 4 } else { widest }).max(HEADING_WIDTH)
        };
        let needed =
            figures.iter().map(width).sum::<usize>() + TEXT_WIDTH * (1 + usize::from(has_changes));
        let is_compact =
            format == Format::Table && Screen::detect().width.is_some_and(|width| width < needed);
        if is_compact {
            // The delay is a part of what is dealt, and a penalty says little without a spell.
            let has_dealt = figures.contains(&DamageDealt);
            figures.retain(|it| *it != Figure::SpellPenalty && (*it != delay || !has_dealt));
        }
        Self { spell, current: *current, figures, has_changes, is_compact }
    }

    /// An empty table with these columns, after one with that heading.
    pub fn table<'a>(&self, first: &str) -> Table<'a> {
        let headings = self.figures.iter().map(|it| figure::heading(*it, self.spell));
        Table::new(chain!(
            [first.to_owned()],
            headings,
            self.has_changes.then(|| "Also".to_owned())
        ))
    }

    /// Each figure of `after`, with its difference from the current one unless the two are `level`.
    pub fn row(&self, label: impl Into<Cell>, after: &Values, level: &[Figure]) -> Vec<Cell> {
        let cells = self.figures.iter().map(|&it| {
            if level.contains(&it)
                || self.is_compact && !matches!(it, Figure::Damage | Figure::HpPerKill)
            {
                return after[it].map(|value| figure::number(it, value)).into();
            }
            figure::changed(it, self.current[it], after[it])
        });
        let changes = self.has_changes.then(|| changes(&self.current, after).into());
        std::iter::once(label.into()).chain(cells).chain(changes).collect()
    }
}

fn is_without_melee(conditions: &Conditions, ranked_by: Option<Figure>) -> bool {
    conditions.kills_by_magic && ranked_by == Some(Figure::Damage)
}

/// The resistances, willpower and hit points that are gained and lost: `rF-2 rC+1`.
fn changes(before: &Values, after: &Values) -> String {
    let moved = |figure: Figure| {
        let by = after[figure]? - before[figure]?;
        (by != 0.0).then(|| format!("{}{by:+}", figure.info().heading))
    };
    chain!(Figure::RESISTS, [Figure::Willpower, Figure::MaxHp]).filter_map(moved).join(" ")
}

/// What the figures of a standing are of.
fn conditions_notes(conditions: &Conditions, by: Option<Figure>, current: &Values) -> Vec<String> {
    let mut sentence = opponents_note(&conditions.opponents);
    if current[Figure::RangedDamage].is_some() {
        sentence += &match conditions.ranged_opponents.as_slice() {
            [] => " Ranged is the mean of their shots and spells.".to_owned(),
            usual => format!(" Ranged is the mean of a shot by a {}.", usual.join(" and a ")),
        };
    }
    if is_without_melee(conditions, by) {
        let note = "The character kills by spells that are not computed, so its own melee is not weighed; --by hp_per_kill weighs it.";
        return vec![sentence, note.to_owned()];
    }
    if current[Figure::DamageDealt].is_some() {
        sentence += " Dealt is the character's damage in 10 aut. HP per kill and Death are of duels, played with dice. A difference within their error is not shown.";
    }
    [vec![sentence], conditions.notes.of(NoteKind::AssumedOfOffence)].concat()
}

/// What the damage is.
pub fn opponents_note(opponents: &[String]) -> String {
    let opponents = names::either(opponents.iter().cloned());
    format!("Damage is the mean HP lost to one round of attacks by {opponents}.")
}

/// What was taken for granted of opponents that the user chose. Of the usual ones, it is only
/// what [`opponents_note`] says.
pub fn caveats(are_typical: bool, notes: &Notes) -> Vec<String> {
    if are_typical { Vec::new() } else { notes.of(NoteKind::Assumed) }
}

/// What `compare` and `train` say last: what their figures are of, and what was taken for granted.
pub fn closing_notes(conditions: &Conditions, by: Option<Figure>, current: &Values) -> Vec<String> {
    let note = "Spell penalty adds to the spell failure score; --spell NAME gives the percentage.";
    let of_spell = conditions.spell.is_none().then(|| note.to_owned());
    let caveats = caveats(conditions.are_typical(), &conditions.notes);
    chain!(conditions_notes(conditions, by, current), of_spell, caveats).collect()
}

/// Each different note once, after the labels of all that have it.
pub fn grouped<'a>(notes: impl IntoIterator<Item = (&'a str, &'a [String])>) -> Vec<String> {
    const MOST_LABELS: usize = 5;
    let pairs =
        notes.into_iter().flat_map(|(label, notes)| notes.iter().map(move |it| (it, label)));
    let pairs = pairs.collect_vec();
    let line = |note: &String| {
        let labels = pairs.iter().filter(|it| it.0 == note).map(|it| it.1).collect_vec();
        let labels = match labels.as_slice() {
            [first, .., last] if labels.len() > MOST_LABELS => {
                format!("{first}, {last} and {} others", labels.len() - 2)
            }
            few => few.join(", "),
        };
        format!("{labels}: {}.", note.trim_end_matches('.'))
    };
    pairs.iter().map(|it| it.0).unique().map(line).collect()
}
