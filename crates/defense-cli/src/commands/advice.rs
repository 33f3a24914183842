//! What `compare`, `train` and `sweep` share: how a standing is shown, and what is said of it.

use defense::advice::{Figure, Standing};
use defense::odds::Threat;
use defense_core::names;

use crate::input::{Subject, describe};
use crate::output::{Cell, figure};

/// What a standing costs in attacks and in spells.
pub fn prices(spell: Option<&str>) -> [Figure; 2] {
    [Figure::AttackDelay, if spell.is_some() { Figure::SpellFailure } else { Figure::SpellPenalty }]
}

fn columns(spell: Option<&str>) -> impl Iterator<Item = Figure> {
    [Figure::Ac, Figure::Ev, Figure::Sh, Figure::Damage].into_iter().chain(prices(spell))
}

/// The headings of [`standing_row`].
pub fn standing_headers(first: &str, spell: Option<&str>) -> Vec<String> {
    let headings = columns(spell).map(|it| figure::heading(it, spell));
    std::iter::once(first.to_owned()).chain(headings).collect()
}

/// Each figure of `after`, with its difference from `before`.
pub fn standing_row(
    label: impl Into<Cell>,
    spell: Option<&str>,
    before: &Standing,
    after: &Standing,
) -> Vec<Cell> {
    let cells = columns(spell).map(|it| figure::changed(it, before.get(it), after.get(it)));
    std::iter::once(label.into()).chain(cells).collect()
}

/// What the damage is.
pub fn opponents_note(opponents: &[String]) -> String {
    let opponents = names::either(opponents.iter().cloned());
    format!("Damage is the mean HP lost to one round of plain attacks by {opponents}.")
}

/// What was taken for granted of opponents that the user chose. Of the usual ones, it is only
/// what [`opponents_note`] says.
pub fn caveats<'a>(subject: &Subject, opponents: &[String], assumed: &'a [String]) -> &'a [String] {
    if opponents == Threat::typical_monsters(subject.request.character.xl) { &[] } else { assumed }
}

/// What a morgue's character is judged without.
pub fn left_out_note(subject: &Subject, left_out: &[String]) -> Option<String> {
    let names: Vec<String> =
        left_out.iter().map(|name| describe::status(name, &subject.rules)).collect();
    (!names.is_empty()).then(|| {
        format!(
            "Left out, as passing with the death: {}. --keep-statuses keeps them.",
            names.join(", ")
        )
    })
}

/// How to get a failure in percent, if there is none.
pub fn spell_note(spell: Option<&str>) -> Option<&'static str> {
    let note = "Spell penalty adds to the spell failure score; --spell NAME gives the percentage.";
    spell.is_none().then_some(note)
}

/// Each different note once, after the labels of all that have it.
pub fn grouped<'a>(notes: impl IntoIterator<Item = (&'a str, &'a [String])>) -> Vec<String> {
    const MOST_LABELS: usize = 5;
    let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
    for (label, notes) in notes {
        for note in notes {
            match groups.iter_mut().find(|(known, _)| known == note) {
                Some((_, labels)) => labels.push(label),
                None => groups.push((note, vec![label])),
            }
        }
    }
    let line = |(note, labels): (&str, Vec<&str>)| {
        let labels = match labels.as_slice() {
            [first, .., last] if labels.len() > MOST_LABELS => {
                format!("{first}, {last} and {} others", labels.len() - 2)
            }
            few => few.join(", "),
        };
        format!("{labels}: {}.", note.trim_end_matches('.'))
    };
    groups.into_iter().map(line).collect()
}
