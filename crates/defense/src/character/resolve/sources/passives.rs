//! The triggers that a character has, and what it has that is not computed.

use std::sync::Arc;

use defense_core::{Build, Dice, Ratio, Roll};

use super::Sources;
use super::source::Source;
use crate::Notes;
use crate::character::item::{Base, Gear};
use crate::character::resolve::arms::HeldWeapon;
use crate::rules::Named;
use crate::rules::rows::{Amount, Decimal, Deed, Event, Extra, Inputs, Magic, Moment, Passive};

/// The hand of a blow that no weapon makes.
pub(crate) const BARE: usize = 2;

/// A row's trigger, with what its amounts grow with in one character.
#[derive(Debug, Clone)]
pub(crate) struct Armed {
    pub row: Arc<Passive>,
    /// What it comes from.
    pub name: String,
    /// The hand whose weapon it belongs to.
    pub hand: Option<usize>,
    level: i64,
    power: Decimal,
    count: Decimal,
    piety: i64,
    form_skill: (i64, i64),
    base_damage: i64,
}

impl<'r> Sources<'r> {
    /// Lists the triggers that count, and notes what is not computed. A form's `brand` has its own.
    pub fn passives(
        &self,
        items: &[Gear],
        brand: Option<Named<'r, Magic>>,
        build: &Build,
    ) -> (Vec<Armed>, Notes) {
        let (mut all, mut left_out) = (Vec::new(), Notes::default());
        let is_held = |at: usize| matches!(items[at].base, Base::Weapon(_)) && !self.melds(at);
        let hand_of = |at: usize| is_held(at).then(|| (0..at).filter(|it| is_held(*it)).count());
        let of_form = brand.map(Source::plain);
        let listed = self.list.iter().map(|it| (it, it.place.and_then(hand_of)));
        for (source, hand) in listed.chain(of_form.iter().map(|it| (it, Some(BARE)))) {
            let Source { influence, level, power, count, .. } = *source;
            if !influence.acts_in_a_fight()
                || !influence.holds(build.flags)
                || source.place.is_some_and(|at| self.melds(at))
            {
                continue;
            }
            let name = source.place.map_or(source.label.to_string(), |at| items[at].name().into());
            if let Some(lean) = influence.fight {
                left_out.leave_out(&name, influence.leaves_out.unwrap_or("what it does"), lean);
            }
            let holds = |row: &&Arc<Passive>| {
                build.flags.is_superset(*row.when) && build.flags.is_disjoint(*row.unless)
            };
            let weapon = source.place.and_then(|at| HeldWeapon::of(&items[at]));
            let base_damage = weapon.map_or(0, |it| it.damage);
            let (piety, form_skill) = (self.piety, self.form_skill);
            all.extend(influence.triggers.iter().filter(holds).map(|row| {
                let (row, name) = (row.clone(), name.clone());
                Armed { row, name, hand, level, power, count, piety, form_skill, base_damage }
            }));
        }
        (all, left_out)
    }
}

impl Armed {
    pub fn value(&self, amount: &Amount, build: &Build, moment: Moment) -> f64 {
        let Self { level, power, count, piety, form_skill, base_damage, .. } = *self;
        let moment = Moment { base_damage, ..moment };
        amount.value(&Inputs { build, level, power, count, piety, hp: None, form_skill, moment })
    }

    pub fn chance(&self, build: &Build, moment: Moment) -> f64 {
        let percent = self.row.chance.as_ref().map_or(100.0, |it| self.value(it, build, moment));
        (percent / 100.0).clamp(0.0, 1.0)
    }

    /// The number of dice, their sides and what is added, in thousandths.
    fn terms(&self, build: &Build, moment: Moment) -> [i64; 3] {
        let Passive { dice, sides, plus, rounds, .. } = &*self.row;
        [(dice, 1.0, Passive::MOST_DICE), (sides, 0.0, Passive::MOST), (plus, 0.0, Passive::MOST)]
            .map(|(amount, usual, most)| {
                let value = amount.as_ref().map_or(usual, |it| self.value(it, build, moment));
                let value = if *rounds { value } else { value.trunc() };
                (1000.0 * value.clamp(-most, most)) as i64
            })
    }

    /// Its roll, which is never below 0.
    pub fn roll<D: Dice>(&self, dice: D, build: &Build, moment: Moment) -> D::Roll {
        let [count, sides, plus] = self.terms(build, moment);
        let whole = |it: i64| dice.rounded(it.rem_euclid(1000), 1000).shift(it.div_euclid(1000));
        let thrown = whole(count).then(|count| whole(sides).then(|sides| dice.sum(count, sides)));
        thrown.plus(whole(plus)).at_least(0)
    }

    /// Whether what it does is a part of every attack, whatever has gone before.
    pub fn is_part_of_attack(&self) -> bool {
        let row = &*self.row;
        let amounts = [&row.chance, &row.dice, &row.sides, &row.plus];
        let is_of_kind = match (row.on, row.does) {
            (Event::Hits | Event::Damages, Some(Deed::Damage)) => true,
            (Event::HasAttacked, Some(Deed::Blow)) => {
                row.inflicts.is_empty() && row.against.is_empty() && row.spares.is_empty()
            }
            _ => false,
        };
        is_of_kind
            && !(row.no_larger || row.once_an_action)
            && row.having.or(row.lacking).is_none()
            && (row.health.is_none() && row.every.is_none())
            && [&row.over, &row.rolled_over, &row.rests].iter().all(|it| it.is_none())
            && !amounts.into_iter().flatten().any(Amount::needs_a_moment)
    }

    /// Its damage, as what a hit adds.
    pub fn as_extra(&self, build: &Build) -> Extra {
        let row = &*self.row;
        let chance = (10_000.0 * self.chance(build, Moment::default())).round() as i64;
        Extra {
            on_any_hit: row.on == Event::Hits,
            chance: Some(Ratio(chance, 10_000)),
            when: row.against,
            unless: row.spares,
            stopped_by: row.stopped_by,
            resist: row.resist,
            less_ac: row.less_ac,
            to_hit: row.to_hit.map(i64::from),
            roll: Some(self.roll(defense_core::Exact, build, Moment::default())),
            ..Extra::default()
        }
    }
}
