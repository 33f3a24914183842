//! What a monster's spell does, in words.

use defense_core::{Section, names};
use itertools::Itertools;

use super::{Entry, Kind};
use crate::Ruleset;
use crate::rules::behaviour::{Cast, CastKind, Counted};
use crate::rules::monster::{AcRule, Bolt, Monster};
use crate::rules::releases_with;
use crate::rules::rows::{Affliction, Dose, Lean};

/// The entry of a spell that only monsters have.
pub(super) fn find(folded: &str, rules: &Ruleset) -> Option<Entry> {
    let cast = rules.find_dated::<Cast>(folded)?;
    let releases = releases_with(Section::Cast, folded).unwrap_or_default();
    let mut entry = Entry::new(Kind::Attack, &cast.name, releases);
    add_row(&mut entry, rules);
    Some(entry)
}

/// Adds what the spell of the entry's name does when a monster casts it, and who does.
pub(super) fn add_row(entry: &mut Entry, rules: &Ruleset) {
    let Some(cast) = rules.find_dated::<Cast>(&names::fold(&entry.name)) else { return };
    let is_bolt = cast.kind == Some(CastKind::Bolt);
    let lead = is_bolt.then(|| "a bolt whose dice depend on the caster".to_owned());
    entry.add("from a monster", lead.into_iter().chain(phrases(cast, None)).join(", "));
    // The casters of a bolt are listed with its verdict.
    if !is_bolt {
        let has_it = |monster: &&Monster| monster.cast_names().any(|name| name == cast.name);
        entry.add_list("cast by", rules.monsters().filter(has_it).map(|it| &it.name));
    }
}

/// What that monster's spell or breath does.
pub(super) fn as_cast_by(monster: &Monster, name: &str, rules: &Ruleset) -> String {
    let cast = rules.cast_of(monster, name).unwrap_or_default();
    let aimed = match (monster.bolts.get(name), &monster.orb) {
        (Some(bolt), _) => Some(bolt_in_words(bolt)),
        (None, Some(orb)) if matches!(cast.kind, None | Some(CastKind::Orb)) => {
            Some(format!("up to {}, cannot miss, can be blocked", orb.damage))
        }
        (None, _) => None,
    };
    aimed.into_iter().chain(phrases(&cast, Some(monster.hd))).join(", ")
}

/// Each name with its percentage.
pub(super) fn percentages(list: &[Counted]) -> impl Iterator<Item = String> {
    list.iter().map(|it| format!("{} ({}%)", it.name, it.number))
}

fn bolt_in_words(bolt: &Bolt) -> String {
    let up_to = if bolt.varies { "up to " } else { "" };
    let parts = [
        bolt.damage.as_ref().map(|dice| format!("{up_to}{dice}")),
        Some(bolt.to_hit.map_or("cannot miss".to_owned(), |to_hit| format!("accuracy {to_hit}"))),
        Some(if bolt.blockable { "can be blocked" } else { "cannot be blocked" }.to_owned()),
        (bolt.ac_rule != AcRule::Normal).then(|| format!("AC: {}", bolt.ac_rule)),
        bolt.sometimes.then(|| "only some have it".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// All that a spell does besides its bolt, for a caster of those hit dice if they are known.
fn phrases(cast: &Cast, hd: Option<i64>) -> Vec<String> {
    let count = cast.count.map_or("1".to_owned(), |count| count.to_string());
    let kind = match cast.kind {
        Some(CastKind::Summon) => {
            let monsters = percentages(cast.monsters.as_deref().unwrap_or_default()).join(" or ");
            Some(format!("summons about {count} of {monsters}"))
        }
        Some(CastKind::Random) => {
            Some(format!("casts {count} of {}", cast.of.iter().flatten().join(" or ")))
        }
        Some(CastKind::Orb) if hd.is_none() => Some("an orb".to_owned()),
        Some(CastKind::Buff) => Some("on itself".to_owned()),
        Some(CastKind::Shot) => Some("a more accurate shot, at any distance".to_owned()),
        Some(CastKind::Idle) if cast.leaves_out.is_none() => Some("takes an action".to_owned()),
        Some(CastKind::Never) => Some("taken to be of no use in a lone fight in the open".into()),
        _ => None,
    };
    let damage = cast.damage.map(|dice| {
        let flavour = cast.flavour.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
        format!("{}{flavour}, cannot miss, cannot be blocked", String::from(dice))
    });
    let lean = match cast.fight.unwrap_or_default() {
        Lean::Computed | Lean::Harmless => "matters little",
        Lean::Help => "can only help",
        Lean::Danger => "can hurt",
    };
    let before = [kind, damage, cast.ac_rule.map(|rule| format!("AC: {rule}"))];
    let after = [
        cast.hits.map(|hits| format!("strikes about {hits} times")),
        power(cast, hd).map(|power| format!("power {power} against willpower")),
        cast.heals.map(|share| format!("heals the caster by {share} of the damage")),
        cast.cap.map(|cap| format!("{} at most", cap.0)),
        cast.lifetime.map(|aut| format!("for about {} aut", aut.0)),
        cast.from.filter(|it| it.0 > 1).map(|from| format!("from {} squares", from.0)),
        cast.range.map(|range| format!("range {}", range.0)),
        cast.threatens
            .map(|it| format!("not computed: what it does {}", super::words::any_of(*it))),
        cast.leaves_out.as_ref().map(|what| format!("not computed: {what} ({lean})")),
    ];
    let doses = cast.inflicts.iter().flatten().map(|dose| dose_in_words(dose, hd));
    before.into_iter().flatten().chain(doses).chain(after.into_iter().flatten()).collect()
}

fn power(cast: &Cast, hd: Option<i64>) -> Option<String> {
    let (flat, per_hd) = (cast.power.map(i64::from), cast.power_per_hd.map(i64::from));
    (flat.is_some() || per_hd.is_some()).then(|| with_hd(flat.unwrap_or(0), per_hd, hd))
}

/// A number that grows with hit dice: its value if they are known, or else its formula.
fn with_hd(flat: i64, per_hd: Option<i64>, hd: Option<i64>) -> String {
    match (per_hd, hd) {
        (None | Some(0), _) => flat.to_string(),
        (Some(per_hd), Some(hd)) => (flat + per_hd * hd).to_string(),
        (Some(per_hd), None) if flat == 0 => format!("{per_hd} × HD"),
        (Some(per_hd), None) => format!("{flat} + {per_hd} × HD"),
    }
}

pub(super) fn dose_in_words(dose: &Dose, hd: Option<i64>) -> String {
    let amount = dose.amount.map(|amount| match dose.effect {
        Affliction::Corrosion => format!("of {amount} points"),
        Affliction::Torment => format!("of {amount}%"),
        Affliction::Blink => format!("to about {amount} squares"),
        Affliction::Push => format!("of about {amount} squares"),
        _ => format!("of {amount}"),
    });
    let parts = [
        dose.cloud.clone(),
        Some(dose.effect.to_string().replace('-', " ")),
        amount,
        dose.damage.map(|dice| format!("of {}", String::from(dice))),
        dose.hp.map(|(least, most)| format!("of {} to {}", least.0, most.0)),
        dose.aut.map(|(least, most)| {
            let most = with_hd(most.0, dose.aut_per_hd.map(i64::from), hd);
            format!("for {} to {most} aut", least.0)
        }),
        dose.chance.map(|chance| format!("({}% of the time)", chance.times(100))),
    ];
    parts.into_iter().flatten().join(" ")
}
