//! What a rule set knows of a name: a species, item, form, spell, monster, term or kind of attack.
//!
//! [`Ruleset::lookup`] gives an [`Entry`] for each thing of that name, and [`Ruleset::names`] lists
//! the names of one [`Kind`].

mod answer;
mod blocking;
mod cast;
mod creature;
mod effects;
mod entry;
mod gear;
pub(crate) mod history;
mod listing;
mod monster;
mod place;
pub(crate) mod questions;
mod sources;
mod summary;
mod triggers;
mod words;

use itertools::Itertools;

use defense_core::{Error, ErrorCode, Skill, names};
use defense_rulesets::ReleaseSet;
use strum::IntoEnumIterator;

pub use self::answer::{Found, Listing};
pub use self::entry::{Entry, Fact, Kind, Value};
pub use self::history::History;
pub use self::listing::Listed;
pub use self::questions::{Lookup, LookupAnswer, Summaries};
pub use self::sources::Source;
pub use self::summary::Summary;
use crate::character::item::{Base, Gear};
use crate::character::resolve::species_named;
use crate::rules::algebra::Term;
use crate::rules::behaviour::Cast;
use crate::rules::rows::{Growth, Row, Shape, SpellPart, SpellRow};
use crate::rules::short_names::{self, Group};
use crate::rules::{AnyTable, Named, Section, Table, catalogue, elsewhere, releases_with};
use crate::{Formula, Ruleset, Slot};

impl Ruleset {
    /// Everything that these rules have by that name, which may be a former or a later one, an
    /// abbreviation, or a part that fits only one name.
    ///
    /// ```
    /// use defense::Ruleset;
    /// use defense::lookup::Value;
    ///
    /// let found = "0.24".parse::<Ruleset>()?.lookup("tower shield")?;
    /// assert_eq!(found[0].name, "large shield");
    /// assert_eq!(found[0].fact("base SH"), Some(&Value::Whole(13)));
    /// assert_eq!(found[0].span(), "0.13 to 0.34");
    /// # Ok::<(), defense::Error>(())
    /// ```
    ///
    /// # Errors
    /// If only other releases have it, with those releases; or else with the nearest names.
    pub fn lookup(&self, name: &str) -> Result<Vec<Entry>, Error> {
        self.lookup_among(name, None)
    }

    /// The same, but a short name or a slip is matched only with the names of `kind`.
    fn lookup_among(&self, name: &str, kind: Option<Kind>) -> Result<Vec<Entry>, Error> {
        let name = names::clip(name);
        let mut search = Search::as_written(&name, self);
        if search.is_empty()
            && let Some(whole) =
                self.whole_name(&name, kind).map_err(|error| error.in_field("name"))?
        {
            search = Search::as_written(&whole, self);
        }
        let mut entries = search.finish(&name, kind).map_err(|error| error.in_field("name"))?;
        for entry in entries.iter_mut().filter(|it| it.kind == Kind::Term) {
            entry.sources = sources::of(&entry.name, self);
        }
        Ok(entries)
    }

    /// What an abbreviation or a part of a name stands for.
    fn whole_name(&self, name: &str, kind: Option<Kind>) -> Result<Option<String>, Error> {
        let among = |names: Vec<String>| {
            let whole = short_names::whole(Group::Any, name, names.iter().map(String::as_str));
            whole.map(|it| it.map(str::to_owned))
        };
        // These kinds are tried first, so that a god is found before the statuses named after it.
        let first =
            [Kind::Species, Kind::Item, Kind::Artefact, Kind::God, Kind::Spell, Kind::Monster];
        let first = first.into_iter().filter(|_| kind.is_none());
        among(first.flat_map(|it| self.all_names(Some(it))).collect())
            .or_else(|| among(self.all_names(kind)))
            .transpose()
    }

    /// The names of one kind, or of every kind.
    fn all_names(&self, kind: Option<Kind>) -> Vec<String> {
        let kinds = Kind::all().filter(|it| kind.is_none_or(|kind| kind == *it));
        let examples = matches!(kind, None | Some(Kind::Attack)).then(blocking::example_names);
        let listed = kinds.flat_map(|kind| self.unsorted_names(kind)).map(|it| it.name);
        listed.chain(examples.into_iter().flatten().map(str::to_owned)).collect()
    }
}

struct Search<'r> {
    rules: &'r Ruleset,
    found: Vec<Entry>,
    /// What other releases have by the name.
    elsewhere: Vec<Error>,
}

impl<'r> Search<'r> {
    fn new(rules: &'r Ruleset) -> Self {
        Self { rules, found: Vec::new(), elsewhere: Vec::new() }
    }

    /// Everything that answers to the whole of a folded name.
    fn exactly(folded: &str, rules: &'r Ruleset) -> Self {
        let mut search = Self::new(rules);
        Section::iter()
            .filter(|it| !it.has_timelines() && *it != Section::Interaction)
            .for_each(|it| search.in_section(it, folded));
        search.in_section(Section::Spell, folded);
        search.in_section(Section::Monster, folded);
        search.note(blocking::kind(folded, rules));
        search.found.extend(term(folded, rules));
        // A brand does not hide a monster's spell of the same name.
        if search.found.iter().all(|entry| entry.kind == Kind::Ego) {
            let is_news = |outcome: &Result<_, _>| outcome.is_ok() || search.elsewhere.is_empty();
            search.note(blocking::spell(folded, rules).filter(is_news));
        }
        // The entry of a spell or an attack already says what monsters do with it.
        if !search.found.iter().any(|entry| matches!(entry.kind, Kind::Spell | Kind::Attack)) {
            search.in_section(Section::Cast, folded);
        }
        if search.is_empty() && releases_with(Section::Cast, folded).is_some() {
            search.elsewhere.push(rules.no_dated::<Cast>(folded, folded));
        }
        search
    }

    fn is_empty(&self) -> bool {
        self.found.is_empty() && self.elsewhere.is_empty()
    }

    /// Everything that answers to the whole name, or else to the name as a character has it.
    fn as_written(name: &str, rules: &'r Ruleset) -> Self {
        let mut search = Self::exactly(&names::fold(name), rules);
        search.note(place::find(name, rules).filter(|it| it.is_ok() || search.is_empty()));
        if search.is_empty() {
            search.as_in_a_character(name);
        }
        search
    }

    /// The entry of one section's row, if the rule set has the row.
    fn row(section: Section, folded: &str, rules: &'r Ruleset) -> Option<Entry> {
        let mut search = Self::new(rules);
        search.in_section(section, folded);
        search.found.into_iter().next()
    }

    fn in_section(&mut self, section: Section, folded: &str) {
        let (rules, data) = (self.rules, self.rules.data());
        let item = |base| gear::item(base, rules);
        let magic = |row| gear::magic(section, row, rules);
        match section {
            Section::Species => self.rows(&data.species, folded, |it| creature::species(it, rules)),
            Section::Skill => self.skills(folded),
            Section::Armour => self.rows(&data.armours, folded, |it| item(Base::Armour(it))),
            Section::Weapon => self.rows(&data.weapons, folded, |it| item(Base::Weapon(it))),
            Section::Missile => self.rows(&data.missiles, folded, |it| item(Base::Missile(it))),
            Section::Jewellery => {
                self.rows(&data.jewellery, folded, |it| item(Base::Jewellery(it)))
            }
            Section::Ego => {
                self.rows(&data.egos, folded, magic);
                if data.egos.folded(folded).is_none() {
                    self.found.extend(gear::inert_ego(folded, rules));
                }
            }
            Section::Brand => self.rows(&data.brands, folded, magic),
            Section::Property => self.rows(&data.properties, folded, magic),
            Section::Make => self.rows(&data.makes, folded, gear::make),
            Section::Artefact => self.rows(&data.artefacts, folded, |it| gear::artefact(it, rules)),
            Section::Form => {
                let form = folded.strip_suffix(" form").unwrap_or(folded);
                self.rows(&data.forms, form, |it| creature::form(it, rules));
            }
            Section::Mutation => self.rows(&data.mutations, folded, creature::mutation),
            Section::Status => self.rows(&data.statuses, folded, creature::status),
            Section::God => self.rows(&data.gods, folded, creature::god),
            Section::Variant => self.found.extend(monster::variant(folded, rules)),
            Section::Spell => self.note(spell(folded, rules)),
            Section::Monster => self.note(monster::find(folded, rules)),
            Section::Cast => self.found.extend(cast::find(folded, rules)),
            Section::Interaction => self.rows(&data.interactions, folded, creature::interaction),
        }
    }

    fn rows<T: Row>(
        &mut self,
        table: &'r Table<T>,
        folded: &str,
        entry: impl Fn(Named<'r, T>) -> Entry,
    ) {
        self.found.extend(table.all_folded(folded).map(entry));
        if table.folded(folded).is_none() {
            let lacking = elsewhere(table.section(), folded);
            self.elsewhere.extend(lacking.map(|thing| Error::not_in(self.rules.name(), thing)));
        }
    }

    fn skills(&mut self, folded: &str) {
        let Ok(named) = folded.parse::<Skill>() else { return };
        let data = self.rules.data();
        let entry = |skill: &Skill| Some(creature::skill(*skill, data.skills.find(skill.key())?));
        match self.rules.skills_for(named) {
            Ok(here) => self.found.extend(here.iter().filter_map(entry)),
            Err(error) => self.elsewhere.push(error),
        }
    }

    fn note(&mut self, outcome: Option<Result<Entry, Error>>) {
        match outcome {
            Some(Ok(entry)) => self.found.push(entry),
            Some(Err(error)) if error.code() == ErrorCode::NotInRelease => {
                self.elsewhere.push(error)
            }
            _ => {}
        }
    }

    /// Reads the name as a character would have it: `MiFi`, `corrosion:2`, `+2 buckler of reflection`.
    fn as_in_a_character(&mut self, name: &str) {
        let (rules, data) = (self.rules, self.rules.data());
        if let Ok(species) = species_named(name, rules) {
            return self.found.push(creature::species(species, rules));
        }
        if let Some((status, _)) = name.split_once(':') {
            return self.rows(&data.statuses, &names::fold(status), creature::status);
        }
        let is_short = Gear::is_short_name(name, rules);
        match Gear::parse(name, rules) {
            // A bare part of a name may fit things of other kinds too.
            _ if is_short && !name.contains(['+', '{']) => {}
            Ok(item) => {
                let magic = if item.slot() == Slot::Weapon { Section::Brand } else { Section::Ego };
                self.found.push(match item.artefact {
                    Some(artefact) => gear::artefact(artefact, rules),
                    None => gear::item(item.base, rules),
                });
                self.found.extend(item.ego.map(|ego| gear::magic(magic, ego, rules)));
                self.found.extend(item.make.map(gear::make));
            }
            Err(error) => self.note(Some(Err(error))),
        }
    }

    fn finish(mut self, name: &str, kind: Option<Kind>) -> Result<Vec<Entry>, Error> {
        if let Some(last) = self.found.last_mut() {
            self.elsewhere.iter().for_each(|error| last.add("namesake", error.message()));
            return Ok(self.found);
        }
        if !self.elsewhere.is_empty() {
            let messages: Vec<&str> = self.elsewhere.iter().map(Error::message).collect();
            return Err(Error::new(ErrorCode::NotInRelease, messages.join(". ")));
        }
        let listed = self.rules.all_names(kind);
        Err(names::unknown(
            kind.map_or("name", Into::into),
            name,
            listed.iter().map(String::as_str),
        ))
    }
}

/// An entry with no facts yet, for a row of that section.
fn entry_of<T>(kind: Kind, section: Section, row: Named<T>) -> Entry {
    Entry::new(kind, row.name, catalogue().releases_with(section, row.name).unwrap_or_default())
}

fn spell(folded: &str, rules: &Ruleset) -> Option<Result<Entry, Error>> {
    let releases = releases_with(Section::Spell, folded);
    let Some(row) = rules.find_dated::<SpellRow>(folded) else {
        return releases.map(|_| Err(rules.no_dated::<SpellRow>(folded, folded)));
    };
    let mut entry = Entry::new(Kind::Spell, &row.name, releases.unwrap_or_default());
    entry.add("level", row.level.0);
    entry.add_list("schools", row.schools.iter().map(|school| school.title()));
    entry.add("Vehumet supports it", row.vehumet);
    entry.add_some("greatest power", Some(row.cap()).filter(|cap| *cap > 0));
    let dice = |part: &SpellPart| {
        let Growth(base, times, over) = part.size;
        let size = format!("{} + {} × power / {}", base.0, times.0, over.0);
        let flavour = part.flavour.as_ref().map(|it| format!(", {it}")).unwrap_or_default();
        match part.shape {
            Shape::Each => format!("{}d({size}){flavour}", part.dice.0),
            Shape::Total => format!("{} dice that share {size}{flavour}", part.dice.0),
            _ => "a blast that grows with power, and is greatest in the open".to_owned(),
        }
    };
    row.parts.iter().for_each(|part| entry.add("damage", dice(part)));
    entry.add_some(
        "range",
        row.range.map(|(least, most)| [least.0, most.0].into_iter().dedup().join(" to ")),
    );
    entry.add_some("damage not computed", row.works_by.as_deref());
    entry.add_some("not computed", row.leaves_out.as_deref());
    blocking::add_spell(&mut entry, rules);
    Some(Ok(entry))
}

fn term(folded: &str, rules: &Ruleset) -> Option<Entry> {
    let (name, term) = Term::find(folded)?;
    let mut entry = Entry::new(Kind::Term, name, ReleaseSet::of(|_| true));
    entry.add("meaning", term.meaning.as_str());
    let formulas = term.formulas(rules);
    Formula::legend(&formulas).into_iter().for_each(|(name, meaning)| entry.add(name, meaning));
    Some(Entry { formulas, ..entry })
}
