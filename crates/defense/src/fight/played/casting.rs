//! A monster's choice of a spell, and its casting.

use defense_core::{Dice, Flag, Seed, Seeded};

use super::Fight;
use super::afflictions::{FOREVER, Timer};
use super::side::CHARACTER;
use super::unit::{Stream, Summoned};
use crate::fight::repertoire::BookEntry;
use crate::fight::spells::{MOST_HITS, Spell};
use crate::rules::behaviour::{CastKind, Desperate, Mark};
use crate::rules::rows::Affliction::{Berserk, Haste, Healing, Tiredness};
use crate::strike::TURN;

/// The most summons that are in a fight at once, whoever brought them.
const MOST_SUMMONS: usize = 30;
/// How much further off than its caster a summon appears on average, or else how far from the target.
const BESIDE_CASTER: f64 = 0.7;
const BESIDE_TARGET: f64 = 1.3;
/// The slots of an old book that are drawn from, which is also the most draws.
const DRAWN_SLOTS: i64 = 5;
/// The slot that the last of those draws gives half of the time.
const FALLBACK_SLOT: i64 = 3;
/// The greatest distance that is near, and the one beyond which it is far.
const NEAR: i64 = 2;
const FAR: i64 = 3;
/// A spell's dice branch off from here, so that a blow in the same action has others.
const FIRST_BRANCH: u64 = 1 << 30;

impl<'s> Fight<'s> {
    /// Casts an ability or a spell, if it picks one. Gives the energy, unless that took no time.
    pub(super) fn try_to_cast(&mut self, monster: usize, seed: Seed, dice: &Seeded) -> Option<i64> {
        let (unit, rules) = (&self.units[monster], &self.rules.spell_choice);
        let is_used = |entry: &&BookEntry| {
            dice.below(rules.frequencies).value < entry.number
                && self.is_of_use(monster, entry, dice)
        };
        let entry = unit.side.repertoire.abilities.iter().find(is_used).or_else(|| {
            let book = unit.gear.book?;
            let choose = if book.has_slots { Self::by_slot } else { Self::by_frequency };
            choose(self, monster, &book.entries, dice)
        })?;
        if entry.marks.contains(&Mark::Breath) {
            self.units[monster].breathless = TURN * dice.between(1, rules.breath_wait);
        }
        self.cast(monster, &entry.spell, seed.branch(FIRST_BRANCH));
        let energy = dice.draw(&entry.spell.action(1).energy).value;
        (!entry.marks.contains(&Mark::Instant)).then_some(energy)
    }

    pub(super) fn can_cast_attack(&self, monster: usize) -> bool {
        let unit = &self.units[monster];
        let mut entries = unit.gear.book.iter().flat_map(|book| &book.entries);
        entries.any(|it| {
            it.spell.is_attack() && self.is_ready(monster, it) && it.spell.reaches(unit.distance)
        })
    }

    fn is_badly_hurt(&self, monster: usize) -> bool {
        self.units[monster].hp < self.rules.spell_choice.badly_hurt.of(self.units[monster].max_hp)
    }

    /// One of the `entries`, each as likely, if the monster is badly hurt and turns to them.
    fn in_desperation(
        &self,
        monster: usize,
        entries: impl Iterator<Item = &'s BookEntry>,
        dice: &Seeded,
    ) -> Option<&'s BookEntry> {
        if !self.is_badly_hurt(monster)
            || !dice.passes(self.rules.spell_choice.desperation.chance())
        {
            return None;
        }
        let entries: Vec<_> = entries.collect();
        entries.get(dice.below(entries.len() as i64).value as usize).copied()
    }

    fn by_frequency(
        &self,
        monster: usize,
        book: &'s [BookEntry],
        dice: &Seeded,
    ) -> Option<&'s BookEntry> {
        let mut roll = dice.below(self.rules.spell_choice.frequencies).value;
        let useful = || book.iter().filter(|entry| self.is_of_use(monster, entry, dice));
        self.in_desperation(monster, useful(), dice).or_else(|| {
            useful().find(|entry| {
                roll -= entry.number;
                roll <= 0
            })
        })
    }

    fn by_slot(
        &self,
        monster: usize,
        book: &'s [BookEntry],
        dice: &Seeded,
    ) -> Option<&'s BookEntry> {
        let (unit, rules) = (&self.units[monster], &self.rules.spell_choice);
        let kind = &unit.side.repertoire.monster;
        let out_of = rules.frequencies * if kind.casts_half { 2 } else { 1 };
        if dice.below(out_of).value >= kind.hd + rules.slot_frequency {
            return None;
        }
        let is_desperate = |BookEntry { spell, .. }: &BookEntry| match spell.row.desperate {
            _ if spell.row.range.is_some_and(|range| unit.distance > range.0) => false,
            Some(Desperate::Adjacent) => unit.distance == 1,
            Some(Desperate::Apart) => unit.distance > 1,
            always => always.is_some(),
        };
        let is_worth =
            |it: &&BookEntry| self.is_ready(monster, it) && self.is_worth(monster, &it.spell, dice);
        let desperate = book.iter().filter(|it| is_desperate(it)).filter(is_worth);
        self.in_desperation(monster, desperate, dice).or_else(|| {
            for draw in 1..=DRAWN_SLOTS {
                let falls_back = draw == DRAWN_SLOTS && dice.passes(0.5);
                let slot = if falls_back { FALLBACK_SLOT } else { dice.between(1, DRAWN_SLOTS) };
                match book.iter().find(|entry| entry.number == slot) {
                    Some(entry) if self.is_of_use(monster, entry, dice) => return Some(entry),
                    Some(entry) if entry.spell.row.ends_draw == Some(true) => return None,
                    _ => {}
                }
            }
            None
        })
    }

    fn is_of_use(&self, monster: usize, entry: &BookEntry, dice: &Seeded) -> bool {
        entry.spell.reaches(self.units[monster].distance)
            && self.is_ready(monster, entry)
            && self.is_worth(monster, &entry.spell, dice)
    }

    /// Whether the marks of its book allow it now.
    fn is_ready(&self, monster: usize, entry: &BookEntry) -> bool {
        let unit = &self.units[monster];
        entry.marks.iter().all(|mark| match mark {
            Mark::Emergency => self.is_badly_hurt(monster),
            Mark::Near => unit.distance <= NEAR,
            Mark::Far => unit.distance > FAR,
            Mark::Breath => unit.breathless <= 0,
            Mark::Instant => true,
        })
    }

    /// Whether the monster thinks that the spell would do any good.
    fn is_worth(&self, monster: usize, spell: &Spell, dice: &Seeded) -> bool {
        let (unit, rules, target) =
            (&self.units[monster], &self.rules.spell_choice, &self.stance.defender);
        let mut effects = spell.action(1).inflicts.iter().map(|dose| dose.effect);
        let is_idle = match spell.kind {
            CastKind::Never => true,
            CastKind::Shot => unit.gear.shots.is_none(),
            CastKind::Summon => self.room_for(monster, spell) == 0,
            CastKind::Buff => effects.any(|effect| match effect {
                Healing => unit.hp > unit.max_hp / 2,
                Berserk => [Berserk, Haste, Tiredness].into_iter().any(|it| unit.has(it)),
                effect => unit.has(effect),
            }),
            CastKind::Direct => effects.any(|effect| {
                self.row(effect).is_some_and(|row| row.is_cast_once)
                    && (self.units[CHARACTER].has(effect) || self.is_immune(CHARACTER, effect))
            }),
            _ => false,
        };
        let wants_life = || {
            let is_stony = target.has(Flag::Nonliving)
                && !(rules.drains_gargoyles && target.has(Flag::Gargoyle));
            let is_needy = if rules.drains_when_scratched {
                unit.max_hp - unit.hp >= 2
            } else {
                dice.below(unit.max_hp).value < 2 * unit.max_hp - 3 * unit.hp
            };
            is_needy && !is_stony && !target.has(Flag::Undead)
        };
        let seems_futile = |margin: i64| {
            let guess = target.dodging.willpower
                + dice.between(-rules.misjudgement, rules.misjudgement - 1);
            let is_hopeless = guess - self.rules.hexing.stepped(spell.believed_power) > margin;
            (is_hopeless || target.has(Flag::HexImmune)) && dice.passes(rules.restraint.chance())
        };
        !is_idle
            && (spell.row.drains != Some(true) || wants_life())
            && !spell.row.judged.is_some_and(|margin| seems_futile(margin.0))
    }

    fn cast(&mut self, monster: usize, spell: &'s Spell, seed: Seed) {
        let (unit, dice) = (&self.units[monster], &seed.dice());
        let (action, count) =
            (spell.action(unit.distance), spell.row.count.map_or(1.0, |it| it.to_f64()));
        match spell.kind {
            CastKind::Buff => self.act(monster, monster, action, seed),
            CastKind::Shot => {
                unit.gear
                    .shots
                    .into_iter()
                    .for_each(|it| self.act(monster, CHARACTER, &it.guided, seed));
            }
            CastKind::Random => {
                for nth in 0..dice.about(count.min(MOST_HITS)) {
                    let picked =
                        spell.picks.get(dice.below(spell.picks.len() as i64).value as usize);
                    picked
                        .into_iter()
                        .for_each(|it| self.cast(monster, it, seed.branch(nth as u64)));
                }
            }
            CastKind::Summon => {
                let count = (dice.about(count).max(0) as usize).min(self.room_for(monster, spell));
                (0..count).for_each(|nth| self.summon(monster, spell, seed.branch(nth as u64)));
            }
            _ => self.act(monster, CHARACTER, action, seed),
        }
    }

    /// How many more monsters the spell can bring.
    fn room_for(&self, monster: usize, spell: &Spell) -> usize {
        let summons = self.units.iter().filter_map(|unit| unit.summoned);
        let is_its =
            |it: &Summoned| it.by == self.units[monster].id && std::ptr::eq(it.spell, spell);
        let cap = spell.row.cap.map_or(MOST_SUMMONS, |cap| cap.0 as usize);
        cap.saturating_sub(summons.clone().filter(is_its).count())
            .min(MOST_SUMMONS - summons.count())
    }

    fn summon(&mut self, monster: usize, spell: &'s Spell, seed: Seed) {
        let (caster, dice) = (&self.units[monster], &seed.dice());
        let Some(&kind) = spell.summons.draw(dice) else { return };
        let is_beside = spell.row.beside_target == Some(true);
        let distance =
            if is_beside { BESIDE_TARGET } else { caster.distance as f64 + BESIDE_CASTER };
        let (by, aut_left) = (caster.id, spell.row.lifetime.map_or(FOREVER, i64::from));
        self.summons += 1;
        let (id, place) = (self.setup.queue.len() + self.summons, self.units.len());
        let distance = dice.about(distance).min(self.rules.tactics.sight);
        self.add_monster(id, &self.setup.summons[kind], seed.branch(0), distance);
        self.units[place].summoned = Some(Summoned { by, spell, aut_left });
        if spell.row.berserk == Some(true) {
            self.add_timer(place, Timer::new(Berserk, FOREVER));
        }
    }

    /// Sets off a dead monster's explosion, if the character is within its range.
    pub(super) fn explode(&mut self, monster: usize) {
        let unit = &mut self.units[monster];
        let side = unit.side;
        if let Some(spell) = &side.repertoire.explosion
            && unit.distance <= spell.row.range.map_or(1, i64::from)
        {
            let seed = unit.next(Stream::Acting);
            self.cast(monster, spell, seed);
        }
    }
}
