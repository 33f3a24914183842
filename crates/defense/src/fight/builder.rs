//! A monster's attacks: what was written about it, completed from the bestiary.

use std::sync::Arc;

use defense_core::names::{self, clip, fold};
use defense_core::offence::AttackEnergy;
use defense_core::{Bounded, Distribution, Error, ErrorCode, Flag, Ratio, Roll, Skill};

use super::encounter::Action;
use super::gear::{self, Wielded};
use super::opponent::check::{ATTACKERS_HD, inside, misused, within};
use super::opponent::{Kind, Opponent, Weapon};
use crate::notes::Lean;
use crate::rules::monster::{Energy, MeleeAttack, Monster, normal_speed};
use crate::rules::rows::{Extra, SpellRow};
use crate::strike::Rounded;
use crate::strike::TURN;
use crate::strike::condition::{Condition, FAST, HELPLESS, Status};
use crate::strike::means::{Arm, Blow, Manner, Means, Origin, Strike, Touch};
use crate::{Notes, Ruleset};

/// The most that a blow with a flavour or a brand may do by itself, at its mightiest.
const MOST_WITH_EXTRAS: i64 = 2000;

pub(super) struct EnemyBuilder<'a> {
    pub rules: &'a Ruleset,
    pub written: &'a Opponent,
    pub name: String,
    /// Its entry, unless all of its numbers were given.
    pub listed: Option<Arc<Monster>>,
    pub hd: i64,
    pub fighter: bool,
    pub archer: bool,
    pub attacks: Vec<MeleeAttack>,
    pub manner: Manner,
    pub condition: Condition,
}

impl<'a> EnemyBuilder<'a> {
    pub fn of(
        rules: &'a Ruleset,
        written: &'a Opponent,
        manner: Manner,
        condition: Condition,
    ) -> Result<Self, Error> {
        let damage = written.listed_damage()?;
        let listed = match (&written.monster, written.hd, damage) {
            (_, Some(_), Some(_)) => None,
            (Some(name), ..) => Some(rules.monster(name).map_err(|e| e.in_field("monster"))?),
            (None, hd, _) => {
                let missing = if hd.is_none() { "hd" } else { "damage" };
                return Err(misused(missing, "name a `monster`, or give both `hd` and `damage`"));
            }
        };
        let is = |fact: fn(&Monster) -> bool| listed.as_deref().is_some_and(fact);
        let manner = Manner {
            sees_invisible: is(|monster| monster.sees_invisible),
            senses_invisible: is(|monster| monster.senses_invisible),
            invisible: is(|monster| monster.invisible),
            ..manner
        };
        let label = || written.monster.as_deref().map_or_else(|| "monster".to_owned(), clip);
        let attacks = attacks(listed.as_ref().map_or(&[], |monster| &monster.attacks), damage);
        let hd = written.hd.or(listed.as_ref().map(|monster| monster.hd)).unwrap_or_default();
        Ok(Self {
            rules,
            written,
            name: listed.as_ref().map_or_else(label, |monster| monster.name.clone()),
            // Plants have hit dice beyond the limit, but make no use of them.
            hd: if attacks.is_empty() {
                hd.min(*ATTACKERS_HD.end())
            } else {
                within("hd", hd, ATTACKERS_HD)?
            },
            fighter: written.fighter.unwrap_or(is(|monster| monster.fighter)),
            archer: written.archer.unwrap_or(is(|monster| monster.archer)),
            listed,
            attacks,
            manner: written.manner(manner),
            condition,
        })
    }

    /// What it does when asked for an attack of that kind, and its shots and spells besides. One
    /// with no melee makes the first of those.
    pub fn actions(&self, kind: Kind, notes: &mut Notes) -> Result<(Action, Vec<Action>), Error> {
        let (asked, ranged) = match (kind, &self.written.spell) {
            (Kind::Missile, _) => (self.asked_missile(notes)?, Vec::new()),
            (_, Some(spell)) => (self.asked_spell(spell, notes)?, Vec::new()),
            _ => (self.melee(kind, notes)?, self.every_ranged(notes)),
        };
        match ranged.first() {
            Some(first) if asked.strikes.is_empty() => Ok((first.clone(), ranged)),
            _ => Ok((asked, ranged)),
        }
    }

    /// Whether it has the gear that most of its kind do.
    pub fn has_gear(&self) -> bool {
        self.written.gear != Some(false)
    }

    /// The energy that it gains in a turn. Haste and slowing are rolled once.
    pub fn speed(&self) -> Distribution {
        let pace = &self.rules.combat().monster_pace;
        let mut speed =
            Distribution::constant(self.listed.as_ref().map_or(normal_speed(), |it| it.speed));
        for (statuses, Ratio(times, over)) in
            [(FAST, pace.hasted), (Status::Slowed.into(), pace.slowed), (HELPLESS, Ratio(0, 1))]
        {
            if !self.condition.is_disjoint(statuses) {
                speed = speed.scaled(times, over);
            }
        }
        speed
    }

    /// The energy of the action that `own` picks, made with `weapon`.
    pub fn energy(
        &self,
        own: fn(&Energy) -> Option<Bounded<1, 200>>,
        weapon: Option<&Wielded>,
    ) -> Distribution {
        let rules = self.rules.combat();
        let own = self.listed.as_ref().and_then(|monster| own(&monster.energy));
        let energy = own.map_or(rules.monster_pace.action, i64::from);
        match weapon {
            Some(weapon) => rules
                .attack_energy
                .tenths(weapon.delay, weapon.brand.delay)
                .scaled(energy, TURN)
                .at_least(1),
            None => Distribution::constant(energy),
        }
    }

    /// Its blows in one action: all of them for a round, and otherwise the first.
    pub fn melee(&self, kind: Kind, notes: &mut Notes) -> Result<Action, Error> {
        let weapon = self.weapon(notes)?;
        if self.listed.as_ref().is_some_and(|monster| monster.flits) {
            notes.about(
                &self.name,
                "stays to fight, though in play it wanders off after each attack",
            );
        }
        let flavours = self.listed.iter().flat_map(|monster| &monster.flavours);
        let flavour = flavours.max_by_key(|it| it.number).map(|it| it.name.as_str());
        if let Some(flavour) = flavour {
            notes.about(&self.name, format!("has its commonest flavour, {flavour}"));
        }
        self.melee_with(kind, weapon.as_ref(), flavour, notes)
    }

    /// The same with that weapon, and with that flavour on its first attack.
    pub fn melee_with(
        &self,
        kind: Kind,
        weapon: Option<&Wielded>,
        flavour: Option<&str>,
        notes: &mut Notes,
    ) -> Result<Action, Error> {
        let written = self.written;
        if kind == Kind::Melee && self.attacks.len() > 1 && written.damage.is_some() {
            return Err(misused("damage", "`melee` is one blow; several make a `round`"));
        }
        let is_made = |it: &&MeleeAttack| !it.is_shot() && (weapon.is_some() || !it.needs_weapon());
        let mut made: Vec<&MeleeAttack> = self.attacks.iter().filter(is_made).collect();
        if kind == Kind::Melee {
            made.truncate(1);
        } else if let (Some(heads), Some(&bite)) = (self.heads(notes)?, made.first()) {
            made = vec![bite; heads as usize];
        }
        let is_used = made.iter().any(|it| it.takes_weapon());
        if written.weapon.is_some() && weapon.is_some() && !is_used {
            return Err(misused(
                "weapon",
                format!("{} has no attack that uses a weapon", self.name),
            ));
        }
        let weapon = if is_used { weapon } else { None };
        if let Some(monster) = &self.listed {
            if made.is_empty() {
                notes.about(&self.name, "has no melee attack");
            } else if let (None, Some(Wielded { name, .. })) = (&written.weapon, weapon) {
                let hands = if monster.two_weapons { " in each hand" } else { "" };
                let remark = format!("wields its commonest weapon{hands}, a plain +0 {name}");
                notes.about(&self.name, remark);
            }
        }
        let mut strikes = Vec::with_capacity(made.len());
        for attack in made {
            let (held, is_first) = (weapon.filter(|_| attack.takes_weapon()), strikes.is_empty());
            let flavour = flavour.filter(|_| is_first).or(attack.flavour.as_deref());
            let strike = Strike { is_first: false, ..self.blow(attack, held, flavour, notes)? };
            strikes.push(Strike { is_first, ..strike.clone() });
            let blows = held.filter(|_| kind != Kind::Melee).map_or(1, |it| it.blows);
            strikes.extend(vec![strike; blows.saturating_sub(1)]);
        }
        if kind != Kind::Melee
            && weapon.is_some_and(|it| it.brand.is_spectral)
            && let Some(first @ Strike { means: Means::Melee(blow), .. }) = strikes.first()
        {
            let (name, means) = (
                "spectral weapon".to_owned(),
                Means::Melee(Blow { touch: Touch::Spectral, ..*blow }),
            );
            strikes.push(Strike {
                name,
                means,
                is_first: false,
                extras: Vec::new(),
                ..first.clone()
            });
        }
        let own_reach = self.listed.as_ref().and_then(|monster| monster.reach).map_or(1, i64::from);
        Ok(Action {
            reach: own_reach.max(if weapon.is_some_and(|it| it.is_polearm) { 2 } else { 1 }),
            ..Action::new(strikes, self.energy(|it| it.attack, weapon))
        })
    }

    fn blow(
        &self,
        attack: &MeleeAttack,
        weapon: Option<&Wielded>,
        flavour: Option<&str>,
        notes: &mut Notes,
    ) -> Result<Strike, Error> {
        let is_phantasmal =
            self.rules.combat().phantasmal.iter().any(|it| it.eq_ignore_ascii_case(&self.name));
        let blow = Blow {
            hd: self.hd,
            skilled: self.fighter,
            damage: attack.damage,
            weapon: weapon
                .map(|it| Arm { plus: it.arm.plus + it.brand.monster_gains.slaying.0, ..it.arm }),
            condition: self.condition,
            touch: match (attack.constricts(), is_phantasmal) {
                (true, _) => Touch::Harmless,
                (false, true) => Touch::Phantasmal,
                (false, false) => Touch::Solid,
            },
        };
        let is_sure = self.listed.as_ref().is_some_and(|monster| monster.dies_of_its_blow);
        let manner = Manner {
            unblockable: self.manner.unblockable || is_phantasmal || is_sure,
            always_hits: self.manner.always_hits || is_sure,
            ..self.manner
        };
        let name = weapon.map_or(&attack.manner, |weapon| &weapon.name);
        let flavour = self.flavour(attack, flavour, notes)?;
        let strike = Strike::new(name, manner, Means::Melee(blow));
        self.with_extras(strike, flavour, weapon, &blow, notes)
    }

    fn flavour(
        &self,
        attack: &MeleeAttack,
        name: Option<&str>,
        notes: &mut Notes,
    ) -> Result<Option<Arc<Extra>>, Error> {
        let flavours = &self.rules.combat().flavours;
        if let Some(name) = &self.written.flavour {
            let unknown = || {
                names::unknown("flavour", name, flavours.keys().map(String::as_str))
                    .in_field("flavour")
            };
            return flavours.get(&fold(name)).cloned().map(Some).ok_or_else(unknown);
        }
        let Some(name) = name.filter(|name| *name != "plain") else { return Ok(None) };
        let Some(extra) = flavours.get(name) else {
            notes.leave_out(&self.name, &format!("its attack's effect ({name})"), Lean::Danger);
            return Ok(None);
        };
        if let Some(percent) = attack.flavour_percent {
            let rarer = |Ratio(times, over)| Ratio(times * percent, over * 100);
            let chance = Some(rarer(extra.chance.unwrap_or(Ratio(1, 1))));
            let light_blow = extra.light_blow.map(|(most, chance)| (most, rarer(chance)));
            return Ok(Some(Arc::new(Extra { chance, light_blow, ..Extra::clone(extra) })));
        }
        let is_certain = extra.certain_for.contains(&self.name);
        Ok(Some(if is_certain {
            Arc::new(Extra { chance: None, ..Extra::clone(extra) })
        } else {
            extra.clone()
        }))
    }

    /// The row of `hazards` of that name.
    pub fn hazard(&self, name: &str, notes: &mut Notes) -> Option<Arc<Extra>> {
        let row = self.rules.combat().hazards.get(name);
        if row.is_none() {
            notes.leave_out(&self.name, &format!("the effect of `{name}`"), Lean::Danger);
        }
        row.cloned()
    }

    /// The strike with its `own` extra and that of the weapon's brand, made as `blow`.
    pub fn with_extras(
        &self,
        strike: Strike,
        own: Option<Arc<Extra>>,
        weapon: Option<&Wielded>,
        blow: &Blow,
        notes: &mut Notes,
    ) -> Result<Strike, Error> {
        if let Some(Wielded { name, is_fixed_artefact: true, .. }) = weapon {
            notes.leave_out(&self.name, &format!("the powers of its {name}"), Lean::Danger);
        }
        let of_brand = weapon.and_then(|it| it.brand.monster_extra.clone());
        let extras: Vec<_> = own.into_iter().chain(of_brand).collect();
        if extras.is_empty() {
            return Ok(strike);
        }
        // Each amount that the blow can do has a roll of its own, so the work grows with the square.
        let rolls = &self.rules.combat().damage_rolls;
        let of_weapon = blow
            .weapon
            .map_or(0, |it| it.heaviness.unwrap_or(Ratio(1, 1)).of(it.damage) + it.plus.abs());
        let most = [rolls.might, rolls.weakness, rolls.sleeping]
            .iter()
            .fold(blow.damage + of_weapon, |most, by| most.max(by.of(most)));
        if most > MOST_WITH_EXTRAS {
            let message = format!(
                "a blow with a flavour or a brand could do {most} damage; the limit is {MOST_WITH_EXTRAS}"
            );
            return Err(Error::new(ErrorCode::TooLarge, message).in_field("damage"));
        }
        for Extra { leaves_out, fight, .. } in extras.iter().map(Arc::as_ref) {
            leaves_out
                .iter()
                .for_each(|it| notes.leave_out(&self.name, it, fight.unwrap_or_default()));
        }
        let flags = self.listed.as_deref().map(Monster::flags).unwrap_or_default();
        let is_painful = extras.iter().any(|extra| extra.by_necromancy);
        let necromancy = if is_painful {
            self.necromancy(flags.contains(Flag::Unholy))
        } else {
            Rounded::default()
        };
        Ok(Strike {
            extras,
            origin: Origin {
                hd: self.hd,
                listed: blow.damage,
                necromancy,
                flags,
                dealt_percent: 0,
            },
            ..strike
        })
    }

    fn necromancy(&self, is_unholy: bool) -> Rounded {
        if let Some(doubled) = self.listed.as_ref().and_then(|monster| monster.necromancy_x2) {
            return Rounded { value: doubled.0, over: 2 };
        }
        let is_necromancy = |name: &str| {
            self.rules
                .find_dated::<SpellRow>(&fold(name))
                .is_some_and(|it| it.schools.contains(&Skill::Necromancy))
        };
        let is_caster = self.listed.iter().flat_map(|it| it.cast_names()).any(is_necromancy);
        let body = &self.rules.combat().monster_body;
        let rates = [
            (true, body.necromancy),
            (is_unholy, body.unholy_necromancy),
            (is_caster, body.caster_necromancy),
        ];
        let applying = rates.into_iter().filter_map(|(applies, rate)| applies.then_some(rate));
        let Ratio(times, over) =
            applying.max_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1))).unwrap_or(body.necromancy);
        Rounded { value: self.hd * times, over }
    }

    /// The weapon that was given, or else the commonest.
    pub fn weapon(&self, notes: &mut Notes) -> Result<Option<Wielded>, Error> {
        let weapon = match (&self.written.weapon, &self.listed) {
            (Some(written), _) if !gear::is_none(&written.name) => written.clone(),
            (None, Some(monster)) if self.has_gear() => {
                let Some(usual) = &monster.weapon else {
                    if let Some(rare) = &monster.rare_weapon {
                        notes.about(
                            &self.name,
                            format!("unarmed, though some carry a weapon ({rare})"),
                        );
                    }
                    return Ok(None);
                };
                Weapon::named(usual)
            }
            _ => return Ok(None),
        };
        let weapon = gear::weapon(self.rules, &weapon, notes).map_err(|it| inside("weapon", it))?;
        if weapon.delivery.is_some() {
            return Err(misused(
                "weapon.name",
                format!("{} is a launcher, not a melee weapon", weapon.name),
            ));
        }
        Ok(Some(weapon))
    }

    fn heads(&self, notes: &mut Notes) -> Result<Option<i64>, Error> {
        match (self.written.heads, self.listed.as_ref().and_then(|monster| monster.heads)) {
            (Some(_), None) => Err(misused("heads", "only a hydra, by name, has `heads` to count")),
            (Some(heads), Some([named, _])) if heads != named && self.name.contains("-headed ") => {
                Err(misused("heads", format!("`heads` is {heads}, but the name gives {named}")))
            }
            (None, Some([fewest, most])) if self.written.damage.is_none() => {
                let heads = fewest.midpoint(most);
                let range =
                    if fewest < most { format!(" of {fewest} to {most}") } else { String::new() };
                notes.about(&self.name, format!("has {heads} heads{range}, and bites with each"));
                Ok(Some(heads))
            }
            (heads, _) => Ok(heads),
        }
    }
}

/// The `listed` attacks, or ones like them with the `damage` that was given.
fn attacks(listed: &[MeleeAttack], damage: Option<&[i64]>) -> Vec<MeleeAttack> {
    let altered = |(index, &damage): (usize, &i64)| match listed.get(index) {
        Some(listed) => MeleeAttack { damage, ..listed.clone() },
        None => MeleeAttack::hit(damage),
    };
    damage.map_or_else(|| listed.to_vec(), |each| each.iter().enumerate().map(altered).collect())
}
