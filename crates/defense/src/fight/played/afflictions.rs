//! Doses, and the timers of those that last.

use defense_core::{Dice, Seeded};
use enumset::{EnumSet, enum_set};

use super::side::CHARACTER;
use super::unit::Stream;
use super::{End, Fight};
use crate::rules::DamageDice;
use crate::rules::rows::Affliction::{self, *};
use crate::rules::rows::{AfflictionRow, Decimal, Dose, Extra, Resist, Span};

pub(super) const POISON: &str = "poison";
/// The time of what ends only by some event.
pub(super) const FOREVER: i64 = i64::MAX / 2;
/// The level of a resistance that nothing gets through.
const IMMUNE: i64 = 3;
/// These take the character's actions away.
pub(super) const HELPLESS: EnumSet<Affliction> =
    enum_set!(Paralysis | Petrified | Sleep | Vexation);

/// One lasting effect on a unit.
#[derive(Clone, Copy)]
pub(super) struct Timer<'s> {
    pub effect: Affliction,
    pub aut: i64,
    /// The effect has ended, and cannot come again until this runs out.
    pub is_immunity: bool,
    /// The id of the monster with whose death it ends.
    pub by: Option<usize>,
    /// Points of corrosion, the damage of a grip, or how torn a net is.
    pub amount: i64,
    /// How often the character has tried to escape it.
    pub failures: i64,
    pub damage: Option<DamageDice>,
    pub cloud: Option<&'s Extra>,
}

/// Who gives a dose to whom, and by what blow.
#[derive(Clone, Copy)]
pub(super) struct Cause<'a> {
    pub attacker: usize,
    pub target: usize,
    pub dealt: i64,
    /// The attack's listed damage.
    pub listed: i64,
    pub source: &'a str,
}

impl<'a> Cause<'a> {
    /// What a unit brings on itself.
    pub fn own(unit: usize, source: &'a str) -> Self {
        Self { attacker: unit, target: unit, dealt: 0, listed: 0, source }
    }
}

impl Timer<'_> {
    pub fn new(effect: Affliction, aut: i64) -> Self {
        let (by, damage, cloud) = Default::default();
        Self { effect, aut, is_immunity: false, by, amount: 0, failures: 0, damage, cloud }
    }

    /// Whether it runs down after the monsters have acted, and not before.
    pub fn is_late(&self) -> bool {
        self.is_immunity
            || matches!(self.effect, Paralysis | Petrifying | Petrified | Sleep | Cloud)
    }

    /// Whether it is a grip that lasts only while the two stay side by side.
    pub fn is_hold(&self) -> bool {
        self.effect == Constriction && self.damage.is_none()
    }
}

fn roll(dice: &Seeded, (least, most): Span) -> i64 {
    dice.between(least.0, most.0)
}

impl<'s> Fight<'s> {
    pub(super) fn row(&self, effect: Affliction) -> Option<&'s AfflictionRow> {
        self.rules.afflictions.get(&effect)
    }

    pub(super) fn inflict(&mut self, dose: &Dose, cause: Cause, dice: &Seeded) {
        let is_own = dose.on_self == Some(true) || dose.effect == Healing;
        let unit = if is_own { cause.attacker } else { cause.target };
        if self.stance.character.is_none()
            || !self.is_active(unit)
            || self.resists(unit, dose, dice)
        {
            return;
        }
        if !dose.chance.is_none_or(|chance| dice.passes(chance.to_f64())) {
            return dose.otherwise.iter().for_each(|it| self.inflict(it, cause, dice));
        }
        let amount = dose.amount.map(Decimal::to_f64);
        match dose.effect {
            Poison if unit != CHARACTER => {
                self.poison_monster(unit, amount.map_or(1, |it| it as i64))
            }
            Poison => {
                let added = dose.damage.map_or(dice.fixed(0), |it| it.roll(dice));
                let added = self.body(unit).poison_taken(dice, added, |_| false).value;
                self.units[unit].poison += added as f64;
            }
            Banishment if unit == CHARACTER => {
                self.lost.get_or_insert((End::Banished, self.counts));
            }
            Banishment => self.units[unit].dismiss(),
            Torment => {
                let taken =
                    self.body(unit).torment(self.units[unit].hp, amount.map(|it| it as i64));
                self.hurt(unit, taken, cause.source);
            }
            Push | Blink => {
                let monster =
                    if cause.attacker == CHARACTER { cause.target } else { cause.attacker };
                let now = self.units[monster].distance;
                let squares = match (dose.effect, amount) {
                    (Push, _) => dice.about(amount.unwrap_or(1.0)),
                    (_, Some(mean)) => dice.about(mean) - now,
                    // Each distance from 2 to 6 is as likely as it has squares.
                    (_, None) => 2 + dice.pick(&[0.1, 0.25, 0.45, 0.7]) as i64 - now,
                };
                self.shift(unit, squares);
            }
            Healing => {
                let drawn = dice.below(cause.dealt).value + 1;
                let drawn =
                    self.body(cause.target).resisted(dice, dice.fixed(drawn), Resist::Negative);
                self.units[unit].heal(dose.hp.map_or(drawn.value, |span| roll(dice, span)));
            }
            _ => self.start_timer(unit, dose, cause, dice),
        }
    }

    fn resists(&self, unit: usize, dose: &Dose, dice: &Seeded) -> bool {
        let body = self.body(unit);
        let level = dose.resisted_by.map_or(0, |resist| body.level(dice, resist).value);
        let gets_through = || dose.resisted_chance.is_some_and(|it| dice.passes(it.to_f64()));
        dose.when.is_some_and(|flags| !body.soaking.flags.is_superset(*flags))
            || (level >= IMMUNE || (level > 0 && !gets_through()))
            || dose
                .level_roll
                .is_some_and(|(low, high)| dice.between(low.0, high.0) < body.soaking.xl)
    }

    /// Whether a dose of that effect would do nothing, since the unit has had it or cannot have it.
    pub(super) fn is_immune(&self, unit: usize, effect: Affliction) -> bool {
        let flags = self.body(unit).soaking.flags;
        self.row(effect).is_some_and(|row| !flags.is_disjoint(*row.unless))
            || self.units[unit].side.given.contains(effect)
            || self.units[unit].timers.iter().any(|it| it.effect == effect && it.is_immunity)
    }

    fn start_timer(&mut self, unit: usize, dose: &Dose, cause: Cause, dice: &Seeded) {
        let (effect, attacker) = (dose.effect, &self.units[cause.attacker]);
        let longer = dose.aut_per_hd.map_or(0, |it| it.0 * attacker.side.repertoire.monster.hd);
        let aut = match dose.aut.or(self.row(effect).map(|row| row.aut)) {
            Some((least, most)) if most.0 > 0 => dice.between(least.0, most.0 + longer),
            _ => FOREVER,
        };
        let mut timer = Timer { damage: dose.damage, ..Timer::new(effect, aut) };
        match effect {
            Cloud => {
                timer.by = Some(attacker.id);
                timer.cloud =
                    dose.cloud.as_ref().and_then(|it| self.rules.clouds.get(it)).map(|it| &**it);
            }
            Constriction => (timer.by, timer.amount) = (Some(attacker.id), cause.listed),
            Drain => timer.amount = dose.amount.map_or(1, |it| it.times(1)),
            Corrosion if unit != CHARACTER => timer.amount = 1,
            Corrosion => timer.amount = self.corrosion(unit, dose, dice),
            _ => {}
        }
        let is_out_of_reach = timer.is_hold() && attacker.distance > 1;
        if !is_out_of_reach && (effect != Corrosion || timer.amount > 0) {
            self.add_timer(unit, timer);
        }
    }

    /// Adds levels of poison, unless the monster resists it.
    pub(super) fn poison_monster(&mut self, monster: usize, levels: i64) {
        let (rules, resists) =
            (&self.rules.ailments, self.body(monster).soaking.resists.poison > 0);
        let had = &mut self.units[monster].poison;
        let levels = (*had / rules.poison_aut as f64).ceil() as i64 + levels;
        if !resists {
            *had = (levels.min(rules.poison_levels) * rules.poison_aut) as f64;
        }
    }

    /// The points that a dose of corrosion adds.
    fn corrosion(&self, unit: usize, dose: &Dose, dice: &Seeded) -> i64 {
        let (rules, had) = (&self.rules.lingering, self.amount(unit, Corrosion));
        let points = dose.amount.map_or(rules.corrosion, |it| it.times(1));
        match self.body(unit).level(dice, Resist::Corrosion).value {
            _ if dice.below(had + rules.corrosion_limit).value < had => 0,
            ..=0 => points,
            _ if rules.halves_corrosion => points / 2,
            _ => points * dice.below(2).value,
        }
    }

    pub(super) fn amount(&self, unit: usize, effect: Affliction) -> i64 {
        self.units[unit].timers.iter().find(|it| it.effect == effect).map_or(0, |it| it.amount)
    }

    /// Puts an effect on the character for as long as the monster of that id lives.
    pub(super) fn bind(&mut self, effect: Affliction, id: usize) {
        self.add_timer(CHARACTER, Timer { by: Some(id), ..Timer::new(effect, FOREVER) });
    }

    pub(super) fn add_timer(&mut self, unit: usize, new: Timer<'s>) {
        if self.is_immune(unit, new.effect) {
            return;
        }
        let (row, growth) = (self.row(new.effect), self.rules.lingering.berserk_hp);
        let it = &mut self.units[unit];
        let is_same = |old: &&mut Timer| {
            old.effect == new.effect && (old.by == new.by || new.effect == Cloud)
        };
        match (it.timers.iter_mut().find(is_same), row) {
            (None, _) => {
                it.timers.push(new);
                if new.effect == Berserk && unit != CHARACTER {
                    (it.hp, it.max_hp) = (growth.of(it.hp).max(1), growth.of(it.max_hp).max(1));
                }
            }
            (Some(old), _) if new.effect == Drain => {
                (old.aut, old.amount) = (old.aut.max(new.aut), old.amount + new.amount);
            }
            (Some(old), Some(AfflictionRow { adds_up_to: Some(most), .. })) => {
                old.aut = old.aut.max(most.0.min(old.aut + new.aut));
                old.amount += new.amount;
            }
            (Some(old), Some(AfflictionRow { replaces: true, .. })) => {
                let is_thicker = old.cloud.zip(new.cloud).is_some_and(|(a, b)| std::ptr::eq(a, b));
                *old =
                    Timer { aut: if is_thicker { old.aut.max(new.aut) } else { new.aut }, ..new };
            }
            _ => return,
        }
        self.take_stock(unit);
    }

    /// Ends those of the character's timers at once, with nothing to follow.
    pub(super) fn release(&mut self, ends: impl Fn(&Timer) -> bool) {
        if self.units[CHARACTER].timers.iter().any(&ends) {
            self.units[CHARACTER].timers.retain(|timer| !ends(timer));
            self.take_stock(CHARACTER);
        }
    }

    pub(super) fn wake(&mut self) {
        if self.units[CHARACTER].effects.contains(Sleep) {
            let seed = self.units[CHARACTER].next(Stream::Waiting);
            self.run_timers(CHARACTER, FOREVER, |it| it.effect == Sleep, &seed.dice());
        }
    }

    /// Takes `aut` off those of the unit's timers, and starts what follows each that runs out.
    pub(super) fn run_timers(
        &mut self,
        unit: usize,
        aut: i64,
        runs: impl Fn(&Timer) -> bool,
        dice: &Seeded,
    ) {
        self.units[unit].timers.iter_mut().filter(|it| runs(it)).for_each(|it| it.aut -= aut);
        while let Some(place) = self.units[unit].timers.iter().position(|it| it.aut <= 0) {
            let (it, growth) = (&mut self.units[unit], self.rules.lingering.berserk_hp);
            let ended = it.timers.remove(place);
            if ended.effect == Berserk && unit != CHARACTER && growth.0 > 0 {
                [it.hp, it.max_hp] =
                    [it.hp, it.max_hp].map(|hp| (hp * growth.1 / growth.0).max(hp.min(1)));
            }
            self.take_stock(unit);
            let Some(row) = self.row(ended.effect).filter(|_| !ended.is_immunity) else { continue };
            let immunity = Timer::new(ended.effect, roll(dice, row.immunity));
            self.units[unit]
                .timers
                .extend((immunity.aut > 0).then_some(Timer { is_immunity: true, ..immunity }));
            self.work += 1;
            if self.goes_on() {
                row.then.iter().for_each(|dose| self.inflict(dose, Cause::own(unit, ""), dice));
            }
        }
    }

    /// Brings the unit's effects, and the character's stance, into line with its timers.
    pub(super) fn take_stock(&mut self, unit: usize) {
        let running = self.units[unit].timers.iter().filter(|timer| !timer.is_immunity);
        self.units[unit].effects = running.map(|timer| timer.effect).collect();
        if unit == CHARACTER {
            self.take_stance();
        }
    }
}
