//! The power that a spell was cast with. No dump records it, so it is taken to be what the
//! character would cast the spell with now.

use super::Dump;
use crate::morgue::fit::fit;
use crate::morgue::gaps::Gaps;
use crate::rules::rows::SpellRow;
use crate::{Character, Spell};

/// The power that is assumed where the file's release lacks the spell.
const USUAL_POWER: i64 = 50;

/// A spell's power, its cap, and a sentence that says where the power comes from.
pub fn of(name: &str, dump: &Dump, character: &Character) -> (i64, i64, String) {
    let spell = Spell::named(name);
    let cap = spell.row(&dump.rules).map_or(SpellRow::USUAL_CAP, SpellRow::cap);
    let listed = dump.spells.iter().find(|spell| spell.name == name);
    let (power, source) = match listed.and_then(|spell| spell.power_percent) {
        Some(percent) => ((percent.clamp(0, 100) * cap + 99) / 100, "its list of spells"),
        None => {
            let mut caster = character.clone();
            caster.statuses.extend(dump.has_status(&["brilliant"]).then(|| "brilliant".to_owned()));
            fit(&mut caster, &dump.rules, &mut Gaps::default());
            let power = dump.rules.resolve(&caster).and_then(|it| it.spell_power(&spell));
            (power.unwrap_or(USUAL_POWER), "skills, Intelligence and enhancers")
        }
    };
    let sentence = format!(
        "The file does not give the spell power that {name} was cast with; {power} is assumed, from {source}."
    );
    (power, cap, sentence)
}
