//! What `compare`, `train` and `sweep` share: how a standing is shown, and what is said of it.

use defense::Figure::{
    self, Ac, AttackDelay, Damage, DamageDealt, Death, Ev, HpPerKill, RangedDamage, Risk, Sh,
    SpellFailure, SpellPenalty,
};
use defense::advice::Conditions;
use defense::{NoteKind, Values};
use defense_core::names;
use itertools::{Itertools, chain};

use crate::output::{Cell, Format, Table, figure};

/// What a standing costs in attacks and in spells.
pub fn prices(spell: Option<&str>) -> [Figure; 2] {
    [AttackDelay, if spell.is_some() { SpellFailure } else { SpellPenalty }]
}

/// The order in which a narrow screen goes without them.
const SPARE: [Figure; 11] = [
    SpellPenalty,
    HpPerKill,
    RangedDamage,
    Damage,
    AttackDelay,
    DamageDealt,
    SpellFailure,
    Death,
    Sh,
    Ev,
    Ac,
];

/// The columns of a table of standings.
pub struct Columns<'s> {
    spell: Option<&'s str>,
    current: Values,
    figures: Vec<Figure>,
    ranked_by: Figure,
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
        let (spell, ranked_by) = (conditions.spell.as_deref(), ranked_by.unwrap_or(Risk));
        let [delay, spells] = prices(spell);
        let mut figures = vec![
            Risk,
            Death,
            Ac,
            Ev,
            Sh,
            Damage,
            RangedDamage,
            delay,
            spells,
            DamageDealt,
            HpPerKill,
        ];
        if format == Format::Table {
            let shown = |it: &Values, figure| it[figure].map(|value| figure.shown(value));
            let is_telling =
                |figure| others.iter().any(|it| shown(it, figure) != shown(current, figure));
            figures.retain(|&figure| match figure {
                Risk | Death | DamageDealt | HpPerKill
                    if is_without_melee(conditions, ranked_by) =>
                {
                    false
                }
                Ac | Ev | Sh | Damage => true,
                _ if figure == ranked_by || figure == Risk || others.is_empty() => {
                    current[figure].is_some()
                }
                _ => is_telling(figure),
            });
        }
        Self { spell, current: *current, figures, ranked_by }
    }

    /// An empty table with these columns, between those with the `first` and the `last` headings.
    pub fn table<'a>(&self, first: &[&str], last: &[&str]) -> Table<'a> {
        let headings = self.figures.iter().map(|it| figure::heading(*it, self.spell));
        let owned = |headings: &[&str]| headings.iter().map(ToString::to_string).collect_vec();
        let spare = SPARE.into_iter().filter(|it| *it != self.ranked_by);
        let places = spare.filter_map(|it| self.figures.iter().position(|own| *own == it));
        Table::new(chain!(owned(first), headings, owned(last)))
            .sparing(places.map(|it| it + first.len()))
    }

    /// Each figure of `after`, with its difference from the current one unless the two are `level`.
    pub fn cells(&self, after: &Values, level: &[Figure]) -> Vec<Cell> {
        let cell = |&it: &Figure| {
            if level.contains(&it) || it == Risk {
                return after[it].map(|value| it.shown(value)).into();
            }
            figure::changed(it, self.current[it], after[it])
        };
        self.figures.iter().map(cell).collect()
    }
}

fn is_without_melee(conditions: &Conditions, ranked_by: Figure) -> bool {
    conditions.kills_by_magic && ranked_by == Damage
}

/// Whom the figures are of: `the monsters of Lair:3`, or `yak or hydra`.
pub fn opponents(place: Option<&str>, opponents: &[String]) -> String {
    place.map_or_else(
        || names::either(opponents.iter().cloned()),
        |it| format!("the monsters of {it}"),
    )
}

/// What the risk is.
pub fn risk_note(opponents: &str) -> String {
    format!(
        "Risk is the share of maximum HP that one fight with {opponents} costs. A death counts as all."
    )
}

/// What the damage is.
pub fn damage_note(opponents: &str) -> String {
    format!("Damage is the mean HP lost to one round of attacks by {opponents}.")
}

/// What `compare` and `train` say last: what they go by, and what was taken for granted.
pub fn closing_notes(
    conditions: &Conditions,
    ranked_by: Option<Figure>,
    current: &Values,
) -> Vec<String> {
    let (notes, ranked_by) = (&conditions.notes, ranked_by.unwrap_or(Risk));
    let opponents = opponents(conditions.place.as_deref(), &conditions.opponents);
    let basis = if is_without_melee(conditions, ranked_by) {
        let note = "The character kills by spells that are not computed, so it is judged by the damage that it takes for each of its HP.";
        vec![note.to_owned(), damage_note(&opponents)]
    } else {
        let is_by_risk = ranked_by != Damage && current[Risk].is_some();
        let note = if is_by_risk { risk_note(&opponents) } else { damage_note(&opponents) };
        [vec![note], notes.of(NoteKind::AssumedOfOffence)].concat()
    };
    [basis, notes.of(NoteKind::Assumed)].concat()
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
