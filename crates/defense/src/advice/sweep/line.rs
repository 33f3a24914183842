//! One series of a sweep: its character at any position on the axes.

use defense_core::{Character, Error, ErrorCode, Skill, names};

use super::{Axis, Value, Variable};

use crate::advice::{Advisor, Choice};
use crate::{Defence, Edit, Resolved, Ruleset};

#[derive(Debug, Clone)]
pub(super) struct Line {
    pub advisor: Advisor,
    pub choice: Option<Choice>,
}

/// Each axis with a value on it.
pub(super) type Position<'a> = [(&'a Variable, &'a Value)];

impl Variable {
    /// Whether it changes what the character is or wears, which takes longer than a number.
    pub(super) fn is_outfit(&self) -> bool {
        matches!(self, Self::Species | Self::Gear | Self::Enchantment(_))
    }
}

impl Line {
    fn rules(&self) -> &Ruleset {
        self.advisor.rules()
    }

    /// What follows from the series' choice and the axes. An error if it fails at every corner.
    pub fn probe(&self, axes: &[Axis]) -> Result<Vec<String>, Error> {
        let ends: Vec<Axis> = axes.iter().map(|axis| axis.thinned(2)).collect();
        let inner: Vec<_> = match ends.get(1) {
            Some(axis) => axis.values().iter().map(Some).collect(),
            None => vec![None],
        };
        let corners = ends[0].values().iter().flat_map(|x| inner.iter().map(move |y| (x, *y)));
        let mut outcomes = corners.rev().map(|(x, y)| {
            let at: Vec<_> =
                axes.iter().map(Axis::variable).zip([x].into_iter().chain(y)).collect();
            let outfit = self.outfit(&at)?;
            let resolved = self.resolve(&outfit, &at)?;
            let choice = self.choice.clone().unwrap_or_else(|| Choice::new("", []));
            // The stats that an enchantment moves differ from row to row.
            let chosen = self.outfit(&[]).unwrap_or(outfit);
            Ok(self.advisor.consequences(&choice, &chosen, &resolved))
        });
        let last = outcomes.next().unwrap_or(Ok(Vec::new()));
        last.or_else(|error| outcomes.find(Result::is_ok).unwrap_or(Err(error)))
    }

    /// The character with the series' choice, and the position's species, gear and enchantments.
    pub fn outfit(&self, at: &Position) -> Result<Character, Error> {
        let name_on = |wanted: Variable| {
            at.iter().find_map(|(variable, value)| match value {
                Value::Name(name) if **variable == wanted => Some(name.as_str()),
                _ => None,
            })
        };
        let gear = name_on(Variable::Gear).map(Choice::from);
        let edits: Vec<Edit> =
            gear.iter().chain(&self.choice).flat_map(|choice| choice.edits.clone()).collect();
        let mut character = self.dressed(name_on(Variable::Species), &edits)?;
        for (variable, value) in at {
            if let (Variable::Enchantment(item), Value::Number(plus)) = (variable, value)
                && let Some(place) = self.place_of(item.as_deref(), &character, &edits)?
            {
                character = self.enchanted(character, place, *plus as i64)?;
            }
        }
        Ok(character)
    }

    fn dressed(&self, species: Option<&str>, edits: &[Edit]) -> Result<Character, Error> {
        let (rules, own) = (self.rules(), &self.advisor.character);
        let dress = |character: &Character| Ok(rules.edit(character, edits)?.character);
        let Some(species) = species else { return dress(own) };
        let reborn = |mut character: Character| {
            species.clone_into(&mut character.species);
            character
        };
        // The old gear may not fit the new species, or the new gear the old.
        let in_old_gear = reborn(own.clone());
        match rules.resolve(&in_old_gear) {
            Ok(_) => dress(&in_old_gear),
            Err(_) => dress(own).map(reborn),
        }
    }

    /// Where the item to enchant is in the equipment. A series may have taken it off.
    fn place_of(
        &self,
        item: Option<&str>,
        character: &Character,
        edits: &[Edit],
    ) -> Result<Option<usize>, Error> {
        let (rules, worn) = (self.rules(), &character.equipment);
        let Some(item) = item else {
            let tried = worn.iter().rposition(|it| edits.contains(&Edit::Wear(it.clone())));
            return match (tried, worn.len()) {
                (Some(place), _) => Ok(Some(place)),
                _ if !edits.is_empty() => Ok(None),
                (None, 1) => Ok(Some(0)),
                (None, 0) => Err(unenchantable("the character has nothing on".to_owned())),
                (None, _) => Err(unenchantable("name the item, as plus:shield".to_owned())),
            };
        };
        match rules.find_worn(item, character, &rules.gear_of(character)?) {
            Ok(place) => Ok(Some(place)),
            Err(_) if edits.iter().any(|it| matches!(it, Edit::Empty(_) | Edit::Remove(_))) => {
                Ok(None)
            }
            Err(_) => Err(unenchantable(format!(
                "`{}` is not exactly one of the things worn",
                names::clip(item)
            ))),
        }
    }

    fn enchanted(&self, character: Character, place: usize, plus: i64) -> Result<Character, Error> {
        let (rules, old) = (self.rules(), character.equipment[place].clone());
        // Of two enchantments in a name, the first counts. An inventory letter must stay first.
        let has_letter = old.trim_start().as_bytes().get(1..4) == Some(b" - ");
        let new = format!("{plus:+} {}", &old.trim_start()[if has_letter { 4 } else { 0 }..]);
        if rules.item(&new)?.plus != plus {
            return Err(unenchantable(format!("the braces of `{}` fix it", names::clip(&old))));
        }
        let swap = [Edit::Swap { off: vec![old], on: new.clone() }];
        let mut equipment = character.equipment.clone();
        equipment[place] = new;
        let mut enchanted = rules.edit(&character, &swap)?.character;
        enchanted.equipment = equipment;
        Ok(enchanted)
    }

    /// `outfit`, with the position's numbers.
    pub fn resolve(&self, outfit: &Character, at: &Position) -> Result<Resolved, Error> {
        let (own, mut character) = (&self.advisor.character, outfit.clone());
        for (variable, value) in at {
            let &&Value::Number(number) = value else { continue };
            let moved = |stat: i64, from: i64| (stat + number as i64 - from).clamp(-125, 125);
            match variable {
                Variable::Skill(skill) => self.set_skill(&mut character, *skill, number)?,
                Variable::Strength => character.strength = moved(outfit.strength, own.strength),
                Variable::Intelligence => {
                    character.intelligence = moved(outfit.intelligence, own.intelligence);
                }
                Variable::Dexterity => character.dexterity = moved(outfit.dexterity, own.dexterity),
                Variable::Level => character.xl = number as i64,
                Variable::Defence(defence) => {
                    *defence.fields(&mut character).0 = Some(number as i64)
                }
                Variable::Enchantment(_) | Variable::Species | Variable::Gear => {}
            }
        }
        self.rules().resolve(&character)
    }

    /// A skill that was merged with this one would otherwise hold it up.
    fn set_skill(&self, character: &mut Character, skill: Skill, level: f64) -> Result<(), Error> {
        let (data, here) = (self.rules().data(), self.rules().skills_for(skill)?);
        character.skills.retain(|had, _| !data.skills_for(*had).iter().any(|it| here.contains(it)));
        character.skills.insert(skill, level);
        Ok(())
    }

    /// Where the character itself stands on `axis`.
    pub fn own(&self, axis: &Axis) -> Option<Value> {
        let Advisor { character, resolved, .. } = &self.advisor;
        Some(Value::Number(match axis.variable() {
            Variable::Skill(skill) => {
                resolved.skill(*self.rules().skills_for(*skill).ok()?.first()?)
            }
            Variable::Defence(defence) => match (defence, resolved.defences()) {
                (Defence::Ac, shown) => shown.ac as f64,
                (Defence::Ev, shown) => shown.ev as f64,
                (Defence::Sh, shown) => shown.sh as f64,
            },
            Variable::Strength => character.strength as f64,
            Variable::Intelligence => character.intelligence as f64,
            Variable::Dexterity => character.dexterity as f64,
            Variable::Level => character.xl as f64,
            Variable::Enchantment(item) => {
                let edits = self.choice.as_ref().map_or(&[][..], |choice| &choice.edits);
                let outfit = self.outfit(&[]).ok()?;
                let place = self.place_of(item.as_deref(), &outfit, edits).ok()??;
                self.rules().item(&outfit.equipment[place]).ok()?.plus as f64
            }
            Variable::Species | Variable::Gear => return None,
        }))
    }
}

fn unenchantable(why: String) -> Error {
    Error::new(ErrorCode::CannotUse, format!("cannot vary an enchantment: {why}"))
}
