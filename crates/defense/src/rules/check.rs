//! Checks that need more than one value: the names that rows use for each other, and keys that
//! must agree.

use defense_core::{Error, ErrorCode, Section, Skill};
use defense_rulesets::limits::MOST_OTHER_NAMES;

use super::Data;
use super::rows::*;
use super::table::{AnyTable, Named, Table};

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

    /// The rows that this one names, each with its section.
    fn names_in(&self, section: Section, name: &str) -> Option<Vec<(Section, String)>> {
        let properties = |all: &Properties| rows_of(Section::Property, all.keys());
        Some(match section {
            Section::Species => {
                let species = self.species.find(name)?;
                let mutations = rows_of(Section::Mutation, species.mutations.keys());
                let armour = rows_of(Section::Armour, &species.cannot_wear);
                [mutations, armour, rows_of(Section::Make, &species.make)].concat()
            }
            Section::Armour => properties(&self.armours.find(name)?.properties),
            Section::Weapon => properties(&self.weapons.find(name)?.properties),
            Section::Ego => properties(&self.egos.find(name)?.properties),
            Section::Brand => properties(&self.brands.find(name)?.properties),
            Section::Jewellery => {
                let jewel = self.jewellery.find(name)?;
                rows_of(Section::Property, jewel.properties.keys().chain(&jewel.plus_is))
            }
            Section::Artefact => {
                let artefact = self.artefacts.find(name)?;
                let (base, ego) = if self.weapons.find(&artefact.base).is_some() {
                    (Section::Weapon, Section::Brand)
                } else if self.jewellery.find(&artefact.base).is_some() {
                    (Section::Jewellery, Section::Ego)
                } else {
                    (Section::Armour, Section::Ego)
                };
                let (base, ego) = (rows_of(base, [&artefact.base]), rows_of(ego, &artefact.ego));
                [properties(&artefact.properties), base, ego].concat()
            }
            Section::Mutation => rows_of(Section::Armour, &self.mutations.find(name)?.cannot_wear),
            Section::Status => rows_of(Section::Mutation, self.statuses.find(name)?.caps.keys()),
            Section::Form => rows_of(Section::Armour, &self.forms.find(name)?.spares),
            _ => Vec::new(),
        })
    }

    pub(super) fn check_rows(&self) -> Result<(), BadRow> {
        for table in self.tables() {
            for row in table.names() {
                for (section, needed) in self.names_in(table.section(), row).unwrap_or_default() {
                    if let Some(home) = self.table(section)
                        && home.name_of(&needed).is_none()
                    {
                        let error = home.missing(&needed, "this rule set");
                        return Err(BadRow { section: table.section(), row: row.into(), error });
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

fn rows_of<'n>(of: Section, names: impl IntoIterator<Item = &'n String>) -> Vec<(Section, String)> {
    names.into_iter().map(|name| (of, name.clone())).collect()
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
