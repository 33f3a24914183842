//! A morgue's pack in a screenful.

use defense::Figure;
use defense::advice::{Comparison, Trial};
use defense::morgue::Morgue;
use itertools::Itertools;

/// How many options of the pack are shown for a slot: fewer, the more slots there are.
const MOST_ROWS: usize = 12;
const MOST_FOR_A_SLOT: usize = 3;

/// Keeps the best few of the pack's ranked trials for each slot, the best slot first and
/// under short names, and says what was left out. Those that were asked for by name stay.
pub fn shorten(
    Comparison { trials, ranked_by, .. }: &mut Comparison,
    morgue: &Morgue,
    is_asked: impl Fn(&Trial) -> bool,
) -> Option<String> {
    let (asked, packed): (Vec<_>, Vec<_>) = std::mem::take(trials).into_iter().partition(is_asked);
    // An item that could go in several places is shown in its best.
    let mut packed = packed.into_iter().unique_by(|trial| trial.item.clone()).collect_vec();
    let mut by_slot = Vec::new();
    while let Some(slot) = packed.first().map(|trial| trial.slot) {
        by_slot.push((slot, packed.extract_if(.., |trial| trial.slot == slot).collect_vec()));
    }
    let room = (MOST_ROWS / by_slot.len().max(1)).clamp(1, MOST_FOR_A_SLOT);
    let mut rest = Vec::new();
    *trials = asked;
    for (slot, mut options) in by_slot {
        // The best is shown whatever it is worth, and the next only if they are gains.
        let gains = options.iter().take_while(|trial| is_gain(trial, *ranked_by)).count();
        let cut = options.split_off(gains.clamp(1, room));
        if let (Some(slot), 1..) = (slot, cut.len()) {
            rest.push(format!("{slot} {}", cut.len()));
        }
        for mut trial in options {
            let letter = trial.item.as_ref().and_then(|item| morgue.letter_of(item));
            let name = without_braces(&trial.option);
            trial.option = letter.map_or(name.clone(), |letter| format!("{letter} - {name}"));
            trial.notes = Vec::from_iter((!trial.notes.is_empty()).then(|| trial.notes.join("; ")));
            trials.push(trial);
        }
    }
    (!rest.is_empty()).then(|| format!("More in the pack, shown by --slot: {}.", rest.join(", ")))
}

fn is_gain(trial: &Trial, ranked_by: Option<Figure>) -> bool {
    let Some(change) = trial.change else { return false };
    let is_by_kills = ranked_by != Some(Figure::Damage) && change[Figure::HpPerKill].is_some();
    let figure = if is_by_kills { Figure::HpPerKill } else { Figure::Damage };
    let resists_more = change.resistances() > 0.0 || change.or_zero(Figure::Willpower) > 0.0;
    (change.or_zero(figure) < 0.0 && !trial.level.contains(&figure)) || resists_more
}

fn without_braces(label: &str) -> String {
    let mut parts = label.split(" {");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once('}').map_or("", |(_, after)| after));
    (first.to_owned() + &rest.collect::<String>()).replace("the ", "").replace("pair of ", "")
}
