//! Resistances, willpower, regeneration and spell failure against the printed ones.

use crate::{Error, Resolved, Ruleset, Spell};
use defense_core::Flag;
use serde::Serialize;

use crate::morgue::Morgue;
use crate::morgue::check::FINER_SKILLS;
use crate::morgue::dump::Memorised;
use crate::morgue::fit::with_finer_skills;

/// A spell's failure as the file prints it, beside ours.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SpellCheck {
    /// The spell.
    pub name: String,
    /// The file's percentage.
    pub printed: i64,
    /// Ours.
    pub computed: i64,
    /// The likely cause, if they differ.
    pub cause: Option<String>,
    /// How its power or its dice differ from those that are printed, if they do, and the likely cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disagreement: Option<String>,
}

impl Morgue {
    pub(crate) fn check_resists(&self, rules: &Ruleset) -> Result<Option<String>, Error> {
        let character = rules.resolve(&self.character)?;
        let ours = character.resists();
        let levels = [
            ("fire", "rF", ours.fire),
            ("cold", "rC", ours.cold),
            ("elec", "rElec", ours.elec),
            ("poison", "rPois", ours.poison),
            ("negative", "rN", ours.negative),
            ("corrosion", "rCorr", ours.corrosion),
            ("sees_invisible", "SInv", character.has(Flag::SeesInvisible).into()),
        ];
        let differing = levels.into_iter().filter_map(|(key, name, ours)| {
            let (_, printed) = *self.printed_resists.iter().find(|(it, _)| *it == key)?;
            // Older screens draw immunity as one level, and some draw no vulnerability.
            let is_drawn_so = matches!(
                (key, ours, printed),
                ("poison", 3, 1) | ("poison", ..0, -1) | ("poison" | "elec", ..0, 0)
            );
            // The screen does not count what a halo shows.
            let is_by_halo = key == "sees_invisible" && character.has(Flag::OwnHalo);
            (ours != printed && !is_drawn_so && !is_by_halo).then_some((name, ours, printed))
        });

        let said =
            |(name, ours, printed)| format!("{name} is {ours}, but the file prints {printed}");
        let willpower = self.check_willpower(character.willpower());
        let differences: Vec<String> = differing
            .map(said)
            .chain(willpower)
            .chain(self.check_regeneration(&character))
            .collect();

        Ok((!differences.is_empty()).then(|| {
            let (differences, cause) = (differences.join("; "), self.general_cause());
            format!("Computed {differences}. Likely cause: {cause}.")
        }))
    }

    fn check_regeneration(&self, character: &Resolved) -> Option<String> {
        let (ours, printed) = (character.regeneration(), self.printed_regeneration?);
        // Ours is with a monster in sight, and the file's may not be.
        let mut alone = character.clone();
        alone.build.flags.remove(Flag::NoRegeneration);
        let [ours_shown, shown] = [ours, printed].map(|it| it as f64 / 100.0);
        (printed != ours && printed != alone.regeneration())
            .then(|| format!("regeneration is {ours_shown:.2}, but the file prints {shown:.2}"))
    }

    fn check_willpower(&self, ours: i64) -> Option<String> {
        let printed = self.printed_willpower.clone().filter(|it| !it.contains(&ours))?;
        let printed = match printed.into_inner() {
            (least, i64::MAX) => format!("{least} or more"),
            (least, most) => format!("{least} to {most}"),
        };
        Some(format!("willpower is {ours}, but the file shows {printed}"))
    }

    pub(crate) fn check_spells(&self, rules: &Ruleset) -> Result<Vec<SpellCheck>, Error> {
        let caster = rules.resolve(&self.character)?;
        let finer = rules.resolve(&with_finer_skills(&self.character))?;
        let check = |memorised @ Memorised { name, failure, .. }: &Memorised| {
            let (spell, printed) = (Spell::named(name), (*failure)?);
            let computed = caster.spell_failure(&spell).ok()?;
            let cause = match finer.spell_failure(&spell).ok()? {
                _ if printed == computed => None,
                least if (least..computed).contains(&printed) => Some(FINER_SKILLS.to_owned()),
                _ => Some(self.general_cause()),
            };
            let disagreement = power_differences(memorised, &caster).map(|sentence| {
                let is_finer = power_differences(memorised, &finer).is_none();
                let cause = if is_finer { FINER_SKILLS.to_owned() } else { self.general_cause() };
                format!("{sentence}; likely cause: {cause}")
            });
            Some(SpellCheck { name: name.clone(), printed, computed, cause, disagreement })
        };
        Ok(self.spells.iter().filter_map(check).collect())
    }

    /// What could make any figure differ.
    fn general_cause(&self) -> String {
        let missing = self.missing.iter().map(|part| format!("the file has no {part}"));
        let unread = (!self.unread.is_empty()).then(|| "a line that cannot be read".to_owned());
        let thirst = (self.character.species == "Vampire").then(|| "a Vampire's thirst".to_owned());
        let is_cloaked = self.character.equipment.iter().any(|it| it.contains("dragonskin cloak"));
        let cloak = is_cloaked.then(|| "the dragonskin cloak, which resists at random".to_owned());
        let causes: Vec<String> = missing
            .chain(unread)
            .chain(thirst)
            .chain(cloak)
            .chain(self.uncounted())
            .chain(self.build.caveat())
            .collect();
        if causes.is_empty() {
            return "an effect that dumps do not show, or one that is not modelled".to_owned();
        }
        causes.join("; ")
    }
}

/// The power from which each further sign of an old spell list's bar is filled.
const BAR: [i64; 9] = [10, 15, 25, 35, 50, 75, 100, 150, 200];

/// How the caster's power and dice differ from those that are printed, if they do.
fn power_differences(printed: &Memorised, caster: &Resolved) -> Option<String> {
    fn differing<T: PartialEq + ToString>(
        what: &str,
        ours: Option<T>,
        theirs: Option<T>,
    ) -> Option<String> {
        let (ours, theirs) = ours.zip(theirs).filter(|(ours, theirs)| ours != theirs)?;
        Some(format!("{what} is {}, but the file prints {}", ours.to_string(), theirs.to_string()))
    }
    let spell = Spell::named(&printed.name);
    let (power, cap) = (caster.spell_power(&spell).ok()?, spell.row(caster.ruleset()).ok()?.cap());
    let bar = 1 + BAR.iter().filter(|from| power >= **from).count();
    let percent = |it: i64| format!("{it}%");
    differing(
        "power",
        (100 * power).checked_div(cap).map(percent),
        printed.power_percent.map(percent),
    )
    .or(differing("the bar of power", Some(bar), printed.power_bar))
    .or(differing("damage", caster.spell_dice(&spell), printed.dice.clone()))
}
