//! What no single value can show to be wrong: names that rows use for each other, and ranges.

use defense_core::{Error, ErrorCode, Section, Skill, names};
use defense_rulesets::limits::MOST_OTHER_NAMES;

use super::Data;
use super::rows::*;
use super::table::{AnyTable, Named, Table, elsewhere};

/// A row that is wrong, and why.
pub(super) struct BadRow {
    pub section: Section,
    pub row: String,
    pub error: Error,
}

impl Data {
    /// The rows that this one names, and the skills that it grows with.
    pub(super) fn needs(&self, section: Section, name: &str) -> Vec<(Section, String)> {
        let mut needs = self.names_in(section, name).unwrap_or_default();
        let influence = self.table(section).and_then(|table| table.influence_of(name));
        let mut skills: Vec<Skill> = influence.iter().flat_map(|it| it.effects.skills()).collect();
        if section == Section::Form
            && self.forms.find(name).is_some_and(|form| form.skill.is_some())
        {
            skills.push(Skill::Shapeshifting);
        }
        needs.extend(skills.into_iter().map(|skill| (Section::Skill, skill.key().to_owned())));
        needs
    }

    fn names_in(&self, section: Section, name: &str) -> Option<Vec<(Section, String)>> {
        let mut found = Vec::new();
        let mut add = |section, names: &mut dyn Iterator<Item = &String>| {
            found.extend(names.map(|name| (section, name.clone())));
        };
        match section {
            Section::Species => {
                let species = self.species.find(name)?;
                add(Section::Mutation, &mut species.mutations.keys());
                add(Section::Armour, &mut species.cannot_wear.iter());
                add(Section::Make, &mut species.make.iter());
            }
            Section::Armour => {
                add(Section::Property, &mut self.armours.find(name)?.properties.keys())
            }
            Section::Mutation => {
                add(Section::Armour, &mut self.mutations.find(name)?.cannot_wear.iter())
            }
            Section::Weapon => {
                add(Section::Property, &mut self.weapons.find(name)?.properties.keys())
            }
            Section::Jewellery => {
                let jewel = self.jewellery.find(name)?;
                add(Section::Property, &mut jewel.properties.keys().chain(&jewel.plus_is));
            }
            Section::Ego => add(Section::Property, &mut self.egos.find(name)?.properties.keys()),
            Section::Brand => {
                add(Section::Property, &mut self.brands.find(name)?.properties.keys())
            }
            Section::Artefact => {
                let artefact = self.artefacts.find(name)?;
                let (base, ego) = match &artefact.base {
                    base if self.weapons.find(base).is_some() => (Section::Weapon, Section::Brand),
                    base if self.jewellery.find(base).is_some() => {
                        (Section::Jewellery, Section::Ego)
                    }
                    _ => (Section::Armour, Section::Ego),
                };
                add(Section::Property, &mut artefact.properties.keys());
                add(base, &mut [&artefact.base].into_iter());
                add(ego, &mut artefact.ego.iter());
            }
            Section::Status => add(Section::Mutation, &mut self.statuses.find(name)?.caps.keys()),
            Section::Form => add(Section::Armour, &mut self.forms.find(name)?.spares.iter()),
            _ => {}
        }
        Some(found)
    }

    pub(super) fn check_rows(&self) -> Result<(), BadRow> {
        let tables = self.tables();
        for table in &tables {
            for name in table.names() {
                for (section, needed) in self.names_in(table.section(), name).unwrap_or_default() {
                    let Some(home) = tables.iter().find(|it| it.section() == section) else {
                        continue;
                    };
                    if home.name_of(&needed).is_none() {
                        let error = match elsewhere(section, &needed) {
                            Some(lacking) => Error::not_in("this rule set", lacking),
                            None => names::unknown(section.into(), &needed, home.names()),
                        };
                        return Err(BadRow {
                            section: table.section(),
                            row: name.to_owned(),
                            error,
                        });
                    }
                }
            }
        }
        each(&self.skills, |skill| skill.name.parse::<Skill>().map(drop))?;
        each(&self.armours, |armour| check_armour(&armour))?;
        each(&self.variants, |variant| {
            let has_a_gap = variant.written.as_ref().is_some_and(|it| it.matches('*').count() == 1);
            require(
                has_a_gap != variant.of.is_some(),
                "it needs `of`, or else `written` with one `*`",
            )
        })?;
        each(&self.forms, |form| {
            let rises = form.skill.is_none_or(|(low, high)| low.0 < high.0);
            require(rises, "`skill` must go from a lower level to a higher one")
        })
    }

    /// What is wrong with the rule set as a whole, if anything is.
    pub(super) fn fault(&self) -> Option<String> {
        if !self.rules.skill_costs.rise() {
            return Some("each of `skill_costs.totals` must be above the one before".to_owned());
        }
        let other_names: usize = self.tables().iter().map(|table| table.other_names()).sum();
        (other_names > MOST_OTHER_NAMES).then(|| {
            format!("a rule set's rows may have {MOST_OTHER_NAMES} names under `also` in all")
        })
    }
}

fn check_armour(armour: &Armour) -> Result<(), Error> {
    let tenths = armour.penalty.times(10);
    let in_tenths = armour.penalty.times(10_000) == tenths * 1000;
    require(in_tenths && (0..=1000).contains(&tenths), "`penalty` must be 0 to 100, in tenths")?;
    require(armour.slot <= Slot::Barding, "`slot` must be one that holds armour")?;
    require(armour.sh.is_none() || armour.slot == Slot::Offhand, "only a shield has `sh`")?;
    require(armour.ac.0 == 0 || armour.slot != Slot::Offhand, "a shield's base is `sh`, not `ac`")
}

fn each<T: Row>(
    table: &Table<T>,
    check: impl Fn(Named<T>) -> Result<(), Error>,
) -> Result<(), BadRow> {
    let bad = |name: &str, error| BadRow { section: table.section(), row: name.to_owned(), error };
    table.iter().try_for_each(|row| check(row).map_err(|error| bad(row.name, error)))
}

fn require(holds: bool, otherwise: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::new(ErrorCode::InvalidRuleset, otherwise)) }
}
