//! What a change of gear gains and loses besides AC, EV and SH, and what that is worth.

use std::collections::BTreeMap;

use defense_core::{Flag, Pip};

use crate::character::item::{Base, Gear};
use crate::rules::WORDINGS;
use crate::rules::rows::Row;
use crate::{Figure, Resolved, Slot, Values};

/// What losing or gaining a property means for advice. `rulesets/wordings.toml` lists each kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Worth {
    /// A fight and the character's spells show all of it, or it matters little.
    Weighed,
    /// It is worth more than a fight with the usual monsters shows.
    Boon,
    /// It costs more than that.
    Drawback,
    /// Taking it off does lasting harm.
    Binding,
}

/// A property that is gained or lost, as the game writes it: `rF++`, `Slay+4`, `*Slow`.
#[derive(Debug, Clone)]
pub(super) struct Property {
    pub text: String,
    pub worth: Worth,
}

impl Worth {
    /// That of a name such as `rMut`, `+Blink` or `Stlth+`, to one who has spells or has none.
    fn of(name: &str, has_spells: bool) -> Self {
        let (lists, name) = (&WORDINGS.advice, name.to_lowercase());
        let stem = name.trim_matches(|c: char| !c.is_alphabetic());
        match () {
            () if lists.binding.contains(stem) => Self::Binding,
            () if lists.weighed.contains(stem) => Self::Weighed,
            () if lists.of_casters.contains(stem) && !has_spells => Self::Weighed,
            () if lists.drawbacks.contains(stem) || name.starts_with(['*', '^', '-']) => {
                Self::Drawback
            }
            () => Self::Boon,
        }
    }
}

/// Each property of an item that is not among a standing's figures: its name, its number if it has
/// one, and its worth.
pub(super) fn of_item(item: &Gear, has_spells: bool) -> Vec<(String, Option<i64>, Worth)> {
    let named = |name: &str| (name.to_owned(), None, Worth::of(name, has_spells));
    let rows =
        item.properties.iter().filter(|(row, _)| !WORDINGS.advice.figures.contains(row.name));
    let rows = rows.map(|(row, number)| {
        let is_weighed = row.numbered || !row.enhances.is_empty() || !row.boosts.is_empty();
        let worth = if is_weighed { Worth::Weighed } else { Worth::of(row.name, has_spells) };
        (row.name.to_owned(), row.numbered.then_some(*number), worth)
    });
    let ego = item.ego.filter(|ego| ego.properties.is_empty()).map(|ego| match named(ego.name) {
        (name, _, Worth::Boon) if item.slot() == Slot::Weapon || !ego.enhances.is_empty() => {
            (name, None, Worth::Weighed)
        }
        other => other,
    });
    let enhanced = match item.base {
        Base::Weapon(base) => base.row.influence().enhances,
        Base::Jewellery(base) => base.row.influence().enhances,
        _ => &[],
    };
    let enhancers =
        enhanced.iter().map(|it| (format!("{} enhancer", it.title()), None, Worth::Weighed));
    // The words for a fixed artefact's own power say nothing that its row does not.
    let is_its_own = |(word, _, worth): &(String, _, Worth)| {
        item.artefact.is_some() && *worth == Worth::Boon && !word.starts_with(['+', 'r'])
    };
    let rowless = item.rowless.iter().map(|word| named(word)).filter(|it| !is_its_own(it));
    rows.chain(ego).chain(enhancers).chain(rowless).collect()
}

/// What the character `after` has gained, and what it has lost.
pub(super) fn changes(before: &Resolved, after: &Resolved) -> [Vec<Property>; 2] {
    let (mut gains, mut losses) = (Vec::new(), Vec::new());
    let mut add = |is_gain: bool, text: String, worth| {
        if is_gain { &mut gains } else { &mut losses }.push(Property { text, worth });
    };
    let [now, then] = [before, after].map(|it| Values::of(&it.figures()));
    let change = then.since(&now);
    for figure in Figure::RESISTS.into_iter().chain([Figure::Willpower]) {
        let (by, name) = (change.or_zero(figure), figure.info().heading);
        let pips = if figure == Figure::Willpower {
            (by.abs() / Pip::WILLPOWER as f64).ceil().min(9.0)
        } else {
            by.abs()
        };
        let has_levels = !matches!(figure, Figure::Elec | Figure::Poison | Figure::Corrosion);
        if by != 0.0 {
            let signs = if has_levels { "+".repeat(pips as usize) } else { String::new() };
            add(by > 0.0, format!("{name}{signs}"), Worth::Boon);
        }
    }
    if let Some(by) = change[Figure::MaxHp].filter(|by| *by != 0.0) {
        add(by > 0.0, format!("{} HP", by.abs()), Worth::Weighed);
    }
    if before.has(Flag::SeesInvisible) != after.has(Flag::SeesInvisible) {
        add(after.has(Flag::SeesInvisible), "SInv".to_owned(), Worth::Boon);
    }

    let mut net = BTreeMap::<String, (i64, bool, Worth)>::new();
    for (sign, character) in [(-1, before), (1, after)] {
        let items = character.rules.gear_of(character.given()).unwrap_or_default();
        let worn = items.iter().enumerate().filter(|(place, _)| !character.melded.has(*place));
        for (name, number, worth) in
            worn.flat_map(|(_, it)| of_item(it, !before.memorised().is_empty()))
        {
            net.entry(name).or_insert((0, number.is_some(), worth)).0 += sign * number.unwrap_or(1);
        }
    }
    for (name, (by, is_numbered, worth)) in net.into_iter().filter(|(_, it)| it.0 != 0) {
        add(by > 0, if is_numbered { format!("{name}+{}", by.abs()) } else { name }, worth);
    }
    [gains, losses]
}
