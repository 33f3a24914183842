//! The cheapest training that makes a spell castable.

use defense_core::{Cause, Error, ErrorCode, Flag, Skill, Target};
use itertools::Itertools;
use serde::Serialize;

use super::kinds::enchanted;
use super::spell_search::Search;
use super::{Advisor, Choice, ItemKind, Share};
use crate::character::item::{Base, Gear};
use crate::character::resolve::{Contributions, Person};
use crate::figures::rounded;
use crate::rules::rows::Row;
use crate::{Character, Resolved, Slot, Spell};

/// The cheapest training that brings a spell's failure down to a goal.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SpellPlan {
    /// The spell.
    pub spell: String,
    /// Its failure now, in percent.
    pub from: i64,
    /// The goal.
    pub to: i64,
    /// Its failure after the training; if the goal is out of reach, with every skill at its most.
    pub failure: i64,
    /// The cost in skill points, unless the goal is out of reach.
    pub points: Option<i64>,
    /// The target for each skill that could help.
    pub shares: Vec<Share>,
    /// What lighter gear or wizardry would do.
    pub savings: Vec<Saving>,
    /// A sentence for each skill that is left out, with the cause.
    pub notes: Vec<String>,
}

/// The same goal after a change of gear.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Saving {
    /// The change.
    pub option: String,
    /// The spell's failure with no training.
    pub failure: i64,
    /// The cost of the goal in skill points, unless it is out of reach.
    pub points: Option<i64>,
    /// What the change adds to the damage taken.
    pub damage: f64,
}

impl Advisor {
    /// The cheapest targets for the spell's schools, Spellcasting, Armour and Shields that bring
    /// its failure to `goal` percent or less, and what lighter gear or wizardry would save.
    pub fn castable(&self, spell: &Spell, goal: i64) -> Result<SpellPlan, Error> {
        if !(0..=100).contains(&goal) {
            let message = format!("a failure of {goal}% is out of range: it goes from 0 to 100");
            return Err(Error::new(ErrorCode::OutOfRange, message).in_field("to"));
        }
        let from = self.resolved.spell_failure(spell)?;
        let schools = self.resolved.schools_here(spell.facts(self.rules())?.schools)?;
        let person = Person::look_up(&self.character, self.rules(), &mut Vec::new())?;
        if let Some(cause) = schools.iter().find_map(|school| person.barred_from(*school)) {
            let message = format!("{spell} cannot be cast: the character has `{cause}`");
            return Err(Error::new(ErrorCode::CannotUse, message).in_field("spell"));
        }
        let build = &self.resolved.build;
        if build.has(Flag::NoCasting) {
            let mut noted = Contributions::default();
            self.rules().resolve_noting(&self.character, Some(&mut noted))?;
            let causes = noted.causes.iter().filter(|it| it.0 == Cause::Flag(Flag::NoCasting));
            let cause = causes.map(|it| it.1.as_str()).next().unwrap_or("its state");
            let message =
                format!("{spell} cannot be cast, whatever the training, because of {cause}");
            return Err(Error::new(ErrorCode::CannotUse, message).in_field("spell"));
        }
        let gear = [build.body_armour.map(|_| Skill::Armour), build.shield.map(|_| Skill::Shields)];
        let as_one = build.has(Flag::TrainsMagicAsOne);
        let is_here = |it: &Skill| self.rules().data().skills.exactly(it.key()).is_some();
        let others = Skill::all().filter(|it| as_one && it.is_school()).filter(is_here);
        let magic = schools.iter().copied().chain([Skill::Spellcasting]).chain(others).unique();
        let (courses, mut notes) =
            self.courses_in(&magic.chain(gear.into_iter().flatten()).collect_vec())?;
        if as_one {
            notes.push(
                "This character trains Spellcasting and every school together, in equal shares."
                    .into(),
            );
        }
        if build.has(Flag::DistributedTraining) {
            notes.push(
                "This character trains every skill at once, so the true cost is higher.".into(),
            );
        }
        let search = Search::new(spell, goal, schools, courses, &self.resolved);
        let (mix, failure) = search.cheapest(&self.character, &self.resolved)?;
        let points = mix.as_ref().map(|mix| mix.points);
        let shares = mix.map(|it| Share::each(&search.courses, &it.targets)).unwrap_or_default();
        let mut savings = Vec::new();
        let outfits = if points == Some(0) { Vec::new() } else { self.easier_outfits().collect() };
        for (option, character, caster) in outfits {
            let failure = caster.spell_failure(spell)?;
            let cost = search.cheapest(&character, &caster)?.0.map(|mix| mix.points);
            let damage = [&caster, &self.resolved].map(|it| rounded(self.damage(it)));
            let damage = rounded(damage[0] - damage[1]);
            if failure < from || cost.unwrap_or(i64::MAX) < points.unwrap_or(i64::MAX) {
                savings.push(Saving { option, failure, points: cost, damage });
            }
        }
        savings.sort_by_key(|saving| (saving.points.unwrap_or(i64::MAX), saving.failure));
        Ok(SpellPlan {
            spell: spell.to_string(),
            from,
            to: goal,
            failure,
            points,
            shares,
            savings,
            notes,
        })
    }

    /// The character in lighter armour, with a smaller shield or none, and with wizardry.
    fn easier_outfits(&self) -> impl Iterator<Item = (String, Character, Resolved)> {
        let worn = self.rules().gear_of(&self.character).unwrap_or_default();
        let lighter = |kind: ItemKind, slot: Slot| -> Vec<Choice> {
            let weight = |item: &Gear| match item.base {
                Base::Armour(it) if it.slot == slot => Some((it.encumbrance.0, item.plus)),
                _ => None,
            };
            let (limit, plus) = worn.iter().find_map(weight).unwrap_or_default();
            // The kinds that a game is sure to offer: those made to a size, and the lightest.
            let kinds = kind.items(self.rules()).into_iter().filter(|it| it.encumbrance.0 < limit);
            let common = kinds.filter(|it| it.fits.is_some() || it.name == "robe");
            common.map(|it| Choice::wear(enchanted(it, plus.max(0)))).collect()
        };
        let choices =
            [lighter(ItemKind::Armour, Slot::Body), lighter(ItemKind::Shields, Slot::Offhand)];
        let bare = self.resolved.build.shield.map(|_| Choice::from("no shield"));
        let made = choices.into_iter().flatten().chain(bare).filter_map(|choice| {
            let outcome = self.attempt(&choice).ok()?;
            Some((choice.label, outcome.character, outcome.resolved))
        });
        made.chain(self.with_wizardry())
    }

    fn with_wizardry(&self) -> Option<(String, Character, Resolved)> {
        let ring = self.rules().data().properties.find("Wiz")?.row.influence().effects;
        let (_, effect) = ring.iter().find(|(target, _)| *target == Target::Wizardry)?;
        let mut caster = self.resolved.clone();
        caster.build.bonuses[Target::Wizardry] += effect.flat?.times(1);
        Some(("a source of wizardry".to_owned(), self.character.clone(), caster))
    }
}
