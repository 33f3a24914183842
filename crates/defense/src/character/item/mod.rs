//! The one parser of item names, which flags, files and morgues share.

mod braces;
mod identify;
mod loosely;
mod name;
mod remembered;
#[cfg(test)]
mod tests;

use defense_core::{Error, Note, Section, Target};

use crate::rules::rows::{
    Armour, Artefact, Form, God, Jewellery, Magic, Make, Missile, Slot, Weapon,
};
use crate::rules::{Named, Ruleset};

/// The kind of thing that an item is.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Base<'r> {
    Armour(Named<'r, Armour>),
    Weapon(Named<'r, Weapon>),
    Jewellery(Named<'r, Jewellery>),
    Missile(Named<'r, Missile>),
}

impl<'r> Base<'r> {
    pub fn name(self) -> &'r str {
        match self {
            Self::Armour(base) => base.name,
            Self::Weapon(base) => base.name,
            Self::Jewellery(base) => base.name,
            Self::Missile(base) => base.name,
        }
    }

    pub fn slot(self) -> Slot {
        match self {
            Self::Armour(base) => base.slot,
            Self::Weapon(_) => Slot::Weapon,
            Self::Jewellery(base) => base.slot,
            Self::Missile(_) => Slot::Quiver,
        }
    }
}

/// An item, as rows of one rule set.
#[derive(Debug, Clone)]
pub(crate) struct Gear<'r> {
    pub base: Base<'r>,
    /// The other armour that its name could mean: `barding` was once two things.
    pub namesakes: Vec<Named<'r, Armour>>,
    pub plus: i64,
    /// The second of two enchantments, which is for damage.
    pub damage_plus: Option<i64>,
    pub artefact: Option<Named<'r, Artefact>>,
    pub make: Option<Named<'r, Make>>,
    /// Its ego or brand, if that can affect a defence.
    pub ego: Option<Named<'r, Magic>>,
    /// Its properties with their numbers, from all of the above and from its braces.
    pub properties: Vec<(Named<'r, Magic>, i64)>,
    /// Its other properties, which change no figure and so have no row: `+Blink`, `faith`.
    pub rowless: Vec<String>,
    /// Whether it is an artefact, fixed or random.
    pub is_artefact: bool,
    pub is_cursed: bool,
    /// The form that it gives, if it is a talisman of a known kind.
    pub form: Option<Named<'r, Form>>,
    /// What was not understood, or does not count.
    pub warnings: Vec<Note>,
}

impl<'r> Gear<'r> {
    pub fn parse(text: &str, rules: &'r Ruleset) -> Result<Self, Error> {
        match rules.as_builtin() {
            Some((index, rules)) => remembered::gear(index, text, || Gear::parse_anew(text, rules)),
            None => Self::parse_anew(text, rules),
        }
    }

    fn parse_anew(text: &str, rules: &'r Ruleset) -> Result<Self, Error> {
        let name = name::Name::split(text)?;
        let mut gear = loosely::identify_loosely(&name, rules)?;
        gear.is_artefact = name.definite || name.before_quote.is_some() || gear.artefact.is_some();
        gear.is_cursed = name.cursed;
        if gear.slot() == Slot::Talisman {
            gear.form = identify::form_of_talisman(&name, rules);
        }
        braces::settle_magic(&mut gear, &name, rules)?;
        Ok(gear)
    }

    /// Whether the text is not an item's name as the game writes it, though it may stand for one.
    pub fn is_short_name(text: &str, rules: &Ruleset) -> bool {
        let as_written = |name| loosely::identify_as_written(&name, rules);
        name::Name::split(text)
            .and_then(as_written)
            .is_err_and(|it| it.code() == defense_core::ErrorCode::UnknownName)
    }

    /// The item's name in the game's words, if the text stands for one in other words.
    pub fn full_name(text: &str, rules: &Ruleset) -> Option<String> {
        let name = name::Name::split(text).ok().filter(|_| Self::is_short_name(text, rules))?;
        let full = name.written_with(&loosely::spelt_out(&name, rules)?.ok()?);
        Gear::parse(&full, rules).is_ok().then_some(full)
    }

    fn of(base: Base<'r>) -> Self {
        let (namesakes, properties, rowless, warnings) = Default::default();
        Self {
            base,
            namesakes,
            plus: 0,
            damage_plus: None,
            artefact: None,
            make: None,
            ego: None,
            is_artefact: false,
            is_cursed: false,
            form: None,
            properties,
            rowless,
            warnings,
        }
    }

    pub fn slot(&self) -> Slot {
        self.base.slot()
    }

    /// Every row that it is made of.
    pub fn rows(&self) -> Vec<(Section, &'r str)> {
        let (base, ego) = match self.base {
            Base::Armour(_) => (Section::Armour, Section::Ego),
            Base::Weapon(_) => (Section::Weapon, Section::Brand),
            Base::Jewellery(_) => (Section::Jewellery, Section::Ego),
            Base::Missile(_) => (Section::Missile, Section::Ego),
        };
        let mut rows = Vec::from_iter(self.artefact.map(|it| (Section::Artefact, it.name)));
        rows.push((base, self.base.name()));
        rows.extend(self.ego.map(|it| (ego, it.name)));
        rows.extend(self.make.map(|it| (Section::Make, it.name)));
        rows.extend(self.properties.iter().map(|(it, _)| (Section::Property, it.name)));
        rows
    }

    /// The part of it that a god forbids, if there is one.
    pub fn forbidden_by(&self, god: &God) -> Option<&'r str> {
        let mut names = self.rows().into_iter().map(|it| it.1).chain(self.form.map(|it| it.name));
        names.find(|name| god.forbids.iter().any(|it| it == name))
    }

    /// What its numbered properties add to a stat or a resistance.
    pub fn bonus(&self, stat: Target) -> i64 {
        let adding =
            self.properties.iter().filter(|(row, _)| row.effects.iter().any(|it| it.0 == stat));
        adding.map(|(_, number)| number).sum()
    }

    /// What to call it in a message.
    pub fn name(&self) -> &'r str {
        self.artefact.map_or(self.base.name(), |artefact| artefact.name)
    }
}

/// What a rule set makes of an item's name.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// Where it goes.
    pub slot: Slot,
    /// The plain item that it is or is made from, by its name in this rule set.
    pub base: String,
    /// The fixed artefact that it is, if it is one.
    pub artefact: Option<String>,
    /// Its enchantment.
    pub plus: i64,
    /// A sentence for each part of the name that was not understood, or does not count.
    pub warnings: Vec<String>,
}

impl Ruleset {
    /// Whether the game may have written this for an item. A `pear` is no pearl dragon scales.
    pub(crate) fn has_item_as_written(&self, name: &str) -> bool {
        !Gear::is_short_name(name, self) && Gear::parse(name, self).is_ok()
    }

    /// Reads an item's name as the game writes it, or as a player would.
    ///
    /// ```
    /// use defense::{Ruleset, Slot};
    ///
    /// let item = Ruleset::latest().item("a +2 large shield of protection (worn)")?;
    /// assert_eq!((item.slot, item.base.as_str(), item.plus), (Slot::Offhand, "tower shield", 2));
    /// # Ok::<(), defense::Error>(())
    /// ```
    pub fn item(&self, name: &str) -> Result<Item, Error> {
        let gear = Gear::parse(name, self)?;
        Ok(Item {
            slot: gear.slot(),
            base: gear.base.name().to_owned(),
            artefact: gear.artefact.map(|artefact| artefact.name.to_owned()),
            plus: gear.plus,
            warnings: Note::sentences(&gear.warnings, self.name()),
        })
    }
}
