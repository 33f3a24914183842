//! Finding everything that influences a character, and the flags that it grants.

mod effects;
mod passives;
mod source;

use defense_core::{Build, Character, Flag, Flags, Note, Size};

pub(crate) use self::effects::{Contribution, Contributions};
pub(crate) use self::passives::{Armed, BARE};
use self::source::{Label, Source};
use super::Person;
use super::melding::Melded;
use crate::character::item::{Base, Gear};
use crate::rules::Ruleset;
use crate::rules::rows::{Decimal, Influence, Inputs, Moment, Row, Slot};

/// The spell power of a form whose power is not given.
const USUAL_FORM_POWER: i64 = 50;

#[derive(Default)]
pub(super) struct Sources<'r> {
    /// In the order in which effects add up: a status can depend on the gear's encumbrance.
    list: Vec<Source<'r>>,
    /// Whether the list also has the sources that only grant flags, for an explanation.
    lists_all: bool,
    granted: Flags,
    cancelled: Flags,
    pub melded: Melded,
    piety: i64,
    hp: Option<i64>,
    form_skill: (i64, i64),
}

impl<'r> Sources<'r> {
    /// Finds every source, and sets `build.flags`.
    pub fn gather(
        person: &Person<'r>,
        items: &[Gear<'r>],
        character: &Character,
        rules: &'r Ruleset,
        build: &mut Build,
        warnings: &mut Vec<Note>,
        lists_all: bool,
    ) -> Self {
        let piety = character.god.as_ref().map_or(0, |god| god.piety);
        let mut sources = Self {
            list: Vec::with_capacity(16),
            lists_all,
            piety,
            hp: character.hp,
            ..Self::default()
        };
        // A status can switch off a god or the gear, so its flags come first.
        person.statuses.iter().for_each(|status| sources.grant(status.row.influence()));
        sources.add_form(person, character, warnings);
        // A species is what it is in every form: only its effects lapse.
        sources.granted |= *person.species.grants;
        sources.grant_if(Flag::Large, person.body_size() > Size::Medium);
        sources.add(Source::plain(person.species));
        sources.granted |= person.god.map(|god| *god.followers).unwrap_or_default();
        if let Some(god) = person.god.filter(|god| piety >= god.piety.0) {
            sources.add(Source::plain(god).reaching(piety, &god.grants_from));
        }
        for &(mutation, level) in &person.mutations {
            let level = level.min(sources.cap_on(mutation.name, person));
            let listed = || character.mutations.values().filter(|level| **level > 0).count() as i64;
            let count = Decimal::whole(if level > 1 { level } else { listed() });
            let source = Source::new(Label::Mutation(mutation.name, level), mutation.row);
            sources.add(Source { level, count, ..source }.reaching(level, &mutation.grants_from));
        }
        sources.melded = Melded::by_form(person, items);
        items.iter().enumerate().for_each(|(place, item)| sources.add_item(place, item));
        sources.add_stat_zero(build, warnings);
        sources.add_statuses(person, build, warnings);
        for interaction in rules.data().interactions.iter() {
            if interaction.influence().holds(sources.flags()) {
                sources.melded.add(&interaction.melds, person, items);
                sources.add(Source::plain(interaction));
            }
        }
        build.flags = sources.flags();
        sources
    }

    /// Whether the item at that place in the equipment counts as not worn.
    pub fn melds(&self, place: usize) -> bool {
        self.melded.has(place)
    }

    fn flags(&self) -> Flags {
        self.granted - self.cancelled
    }

    fn grant(&mut self, influence: Influence) {
        if influence.holds(self.flags()) {
            self.granted |= influence.grants;
            self.cancelled |= influence.cancels;
        }
    }

    fn grant_if(&mut self, flag: Flag, holds: bool) {
        if holds {
            self.granted.insert(flag);
        }
    }

    fn add(&mut self, source: Source<'r>) {
        self.grant(source.influence);
        let does_more = source.aid.is_some()
            || source.influence.acts_in_a_fight()
            || !source.influence.enhances.is_empty();
        if self.lists_all || does_more || !source.influence.effects.is_empty() {
            self.list.push(source);
        }
    }

    /// The most levels of that mutation that the statuses let count.
    fn cap_on(&self, mutation: &str, person: &Person) -> i64 {
        let statuses = person.statuses.iter().map(|status| status.row.row);
        let holding = statuses.filter(|status| status.influence().holds(self.flags()));
        holding.filter_map(|status| Some(status.caps.get(mutation)?.0)).min().unwrap_or(i64::MAX)
    }

    /// The game never has a stat at zero without the state that goes with it.
    fn add_stat_zero(&mut self, build: &Build, warnings: &mut Vec<Note>) {
        let is_at_zero = [build.strength, build.intelligence, build.dexterity].contains(&0);
        if is_at_zero && !self.granted.contains(Flag::StatZero) {
            warnings.push(Note::Plain(
                "a stat of 0 brings the status `stat zero`, which is counted".to_owned(),
            ));
        }
        self.grant_if(Flag::StatZero, is_at_zero);
        self.grant_if(Flag::ZeroDexterity, build.dexterity == 0);
    }

    fn add_form(&mut self, person: &Person<'r>, character: &Character, warnings: &mut Vec<Note>) {
        let Some(form) = person.form else {
            warnings.extend(
                character
                    .form_power
                    .map(|_| Note::Plain("`form_power` counts only with a form".into())),
            );
            return;
        };
        if character.form_power.is_none() && form.effects.use_power() {
            warnings.push(Note::Plain(format!(
                "{} form is taken to be cast at power {USUAL_FORM_POWER}",
                form.name
            )));
        }
        self.grant_if(Flag::Bloodless, form.bloodless);
        self.form_skill = form.skill.map_or((0, 27), |(low, high)| (low.0, high.0));
        let power = Decimal::whole(character.form_power.unwrap_or(USUAL_FORM_POWER));
        let source = Source::new(Label::Form(form.name), form.row);
        self.add(Source { power, aid: form.row.aid.as_ref(), ..source });
    }

    fn add_item(&mut self, place: usize, item: &Gear<'r>) {
        if self.melds(place) {
            return;
        }
        let (name, place) = (item.name(), Some(place));
        let base = match item.base {
            Base::Armour(armour) => {
                self.grant_if(Flag::OffhandBusy, armour.slot == Slot::Offhand);
                self.grant_if(Flag::Shield, armour.sh.is_some());
                Source::plain(armour)
            }
            Base::Weapon(weapon) => Source::plain(weapon),
            Base::Jewellery(jewel) => Source::plain(jewel),
            Base::Missile(missile) => Source::plain(missile),
        };
        let (is_staff, own) = (matches!(item.base, Base::Weapon(_)), base.influence.enhances);
        let is_suppressed = self.flags().contains(Flag::Suppressed);
        let influence =
            Influence { enhances: if is_suppressed { &[] } else { own }, ..base.influence };
        self.add(Source { place, is_staff, influence, ..base });
        if is_suppressed {
            return;
        }
        if let Some(artefact) = item.artefact {
            self.add(Source { place, is_staff, ..Source::plain(artefact) });
        }
        for (magic, number) in item.ego.map(|ego| (ego, 1)).iter().chain(&item.properties) {
            // An artefact's braces repeat the school of its base.
            if !own.is_empty() && magic.row.enhances == own {
                continue;
            }
            let source = Source::new(Label::Of(magic.name, name), magic.row);
            let (count, aid) = (Decimal::whole(*number), magic.row.aid.as_ref());
            self.add(Source { place, count, aid, ..source });
        }
        if item.slot() == Slot::Body && self.flags().contains(Flag::DoublesArmour) {
            self.add_again(place, item);
        }
    }

    /// Counts an item a second time, but for an ego that counts once.
    fn add_again(&mut self, place: Option<usize>, item: &Gear<'r>) {
        if let Base::Armour(armour) = item.base {
            self.add(Source { place, ..Source::plain(armour) });
        }
        let mut again: Vec<_> = item.properties.clone();
        match item.ego {
            Some(ego) if ego.counts_once => {
                for (name, number) in &ego.properties {
                    let own = again.iter().position(|(it, n)| it.name == name && *n == number.0);
                    if let Some(own) = own {
                        again.remove(own);
                    }
                }
            }
            ego => again.extend(ego.map(|ego| (ego, 1))),
        }
        for (magic, number) in again {
            let count = Decimal::whole(number);
            let source = Source::new(Label::Again(magic.name, item.name()), magic.row);
            self.add(Source { place, count, ..source });
        }
    }

    fn add_statuses(&mut self, person: &Person<'r>, build: &Build, warnings: &mut Vec<Note>) {
        for status in &person.statuses {
            let (name, row) = (status.row.name, status.row.row);
            let mut assume = |what: &str, value: Decimal| {
                warnings.push(Note::Plain(format!(
                    "{name} is taken to have {what} {value}; `{name}:N` sets it"
                )));
                value
            };
            let source = Source::plain(status.row);
            let usual_count =
                || row.count.as_ref().map(|it| it.at_scale(&self.inputs(&source, build), 1));
            let count = status.count.or_else(|| {
                usual_count()
                    .map(|it| assume("a count of", Decimal::whole(it.clamp(0, Decimal::LIMIT))))
            });
            let power = status.power.or_else(|| row.power.map(|usual| assume("power", usual)));
            if !source.influence.holds(self.flags()) {
                warnings.push(Note::Plain(format!(
                    "{name} changes nothing: {}",
                    unmet(source.influence, self.flags())
                )));
            }
            let (count, power) = (count.unwrap_or_default(), power.unwrap_or_default());
            self.add(Source { level: count.times(1), count, power, ..source });
        }
    }

    fn inputs<'b>(&self, source: &Source, build: &'b Build) -> Inputs<'b> {
        let (Source { level, power, count, .. }, Self { piety, hp, form_skill, .. }) =
            (source, self);
        Inputs {
            build,
            level: *level,
            power: *power,
            count: *count,
            piety: *piety,
            hp: *hp,
            form_skill: *form_skill,
            moment: Moment::default(),
        }
    }
}

/// Why a row does not count.
fn unmet(influence: Influence, flags: Flags) -> String {
    match (influence.when - flags).iter().next() {
        Some(lacking) => format!("it needs something that grants `{lacking}`"),
        None => {
            let blocking = influence.unless.iter().filter(|flag| flags.contains(*flag));
            format!(
                "it stops while {}",
                blocking.map(|it| it.to_string()).collect::<Vec<_>>().join(" and ")
            )
        }
    }
}
