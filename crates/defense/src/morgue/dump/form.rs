//! The form, which the `@:` line names.

use crate::Character;

use super::{Dump, power, statuses};
use crate::morgue::gaps::{Assumption, Gaps};
use crate::rules::WORDINGS;

pub fn read(statuses: &[String]) -> Option<String> {
    statuses.iter().map(|entry| statuses::name_of(entry)).find_map(|status| {
        let Some(name) = status.strip_suffix("-form") else {
            let (_, form) = WORDINGS.forms.phrases.iter().find(|it| status.starts_with(it.0))?;
            return Some(form.clone());
        };
        Some(WORDINGS.forms.short.get(name).map_or(name, String::as_str).replace(['_', '-'], " "))
    })
}

/// Forms depend on spell power from 0.15 to 0.30. In 0.31, talismans replace their spells.
pub fn power(dump: &Dump, character: &Character, gaps: &mut Gaps) -> Option<i64> {
    if !(15..=30).contains(&dump.minor) {
        return None;
    }
    let spell = match character.form.as_deref()? {
        "statue" => "Statue Form",
        "ice beast" => "Ice Form",
        "hydra" => "Hydra Form",
        "storm" => "Storm Form",
        _ => return None,
    };
    let (power, cap, sentence) = power::of(spell, dump, character);
    gaps.record(Assumption::FormPower(cap), sentence);
    Some(power)
}
