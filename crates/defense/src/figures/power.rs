//! Spell power (`calc_spell_power`), and the dice that it gives.

use defense_core::{Error, Trace};
use itertools::Itertools;

use crate::rules::rows::{Shape, SpellPart, SpellRow};
use crate::{Resolved, Spell};

impl Resolved {
    /// The power with which the character casts the spell, up to the spell's cap.
    pub fn spell_power(&self, spell: &Spell) -> Result<i64, Error> {
        self.traced_spell_power(spell, &mut ())
    }

    pub(crate) fn traced_spell_power(
        &self,
        spell: &Spell,
        trace: &mut impl Trace,
    ) -> Result<i64, Error> {
        let (rules, facts) = (&self.rules.data().rules, spell.facts(&self.rules)?);
        let schools = self.schools_here(facts.schools)?;
        let skill = rules.spell_score.power(&schools, &self.build);
        let enhancers = rules.spell_power.enhancers(&schools, facts.destructive, &self.build);
        Ok(rules.spell_power.total(
            skill,
            enhancers,
            facts.row.map_or(SpellRow::USUAL_CAP, SpellRow::cap),
            &self.build,
            trace,
        ))
    }

    /// The spell's dice as the game's spell list shows them, such as `3d12`, if they are plain.
    pub(crate) fn spell_dice(&self, spell: &Spell) -> Option<String> {
        let row = spell.facts(&self.rules).ok()?.row?;
        let power = self.spell_power(spell).ok()?.min(row.damage_cap.map_or(i64::MAX, i64::from));
        let dice = |part: &SpellPart| match (part.shape, part.dice.0, part.size.at(power)) {
            (Shape::Each, count, size) => Some(format!("{count}d{size}")),
            (Shape::Total, count @ 1.., size) => {
                Some(format!("{}d{}", count.min(size), (size / count).max(1)))
            }
            _ => None,
        };
        match row.parts.iter().map(dice).collect::<Option<Vec<_>>>()?.as_slice() {
            [] => None,
            all @ [first, _, ..] if all.iter().all_equal() => {
                Some(format!("{}x{first}", all.len()))
            }
            all => Some(all.join("+")),
        }
    }
}
