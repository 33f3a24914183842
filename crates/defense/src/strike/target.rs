//! A monster that the character attacks, with its gear and statuses.

use std::sync::Arc;

use defense_core::combat::{Dodger, Hindrance, Missiles, MonsterBlock, MonsterEv, RepeatedBlocks};
use defense_core::{Error, Flag, Flags, Size};
use serde::Serialize;

use super::attack::check::misused;
use super::attack::{Attack, Kind};
use super::condition::{Condition, Status, hindrance};
use super::fighter::{Blocking, Dodging, Fighter, Rounded, Soaking};
use super::strike::{Approach, Means, Strike};
use super::{Assumed, gear};
use crate::Ruleset;
use crate::rules::monster::{Holiness, Monster};

/// A monster's defences, with its gear and statuses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MonsterDefences {
    /// Its AC.
    pub ac: i64,
    /// Its EV against this attack.
    pub ev: i64,
    /// Its SH: half the size of its block dice, as later releases show it.
    pub sh: i64,
    /// The most blocks that it can make in a turn, where there is a limit.
    pub max_blocks: Option<i64>,
}

impl Monster {
    /// What flavours and brands ask about it.
    pub(crate) fn flags(&self) -> Flags {
        let is = |holiness| self.holiness.contains(&holiness);
        let facts = [
            (Flag::Undead, is(Holiness::Undead)),
            (Flag::Nonliving, is(Holiness::Nonliving)),
            (Flag::Unholy, is(Holiness::Undead) || is(Holiness::Demonic)),
            (Flag::HurtByHoly, self.holy_wrath),
        ];
        facts.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
    }
}

impl Fighter {
    /// The monster that `written` describes, completed from its `listed` numbers.
    pub fn monster(
        rules: &Ruleset,
        written: &Attack,
        listed: Option<&Monster>,
        condition: Condition,
    ) -> Result<Self, Error> {
        let combat = rules.combat();
        let size = written.size.or(listed.map(|monster| monster.size)).unwrap_or(Size::Medium);
        let size = rules.data().rules.physique.above_medium(size);
        let hd = written.hd.or(listed.map(|monster| monster.hd));
        let shield = written.shield.as_ref().map(|name| {
            let hd = hd.ok_or_else(|| misused("hd", "a monster's SH depends on its `hd`"))?;
            gear::shield(rules, name, size, hd).map_err(|error| error.in_field("shield"))
        });
        let shield = shield.transpose()?;
        let armour = written.armour.as_ref().map(|name| gear::body_armour(rules, name));
        let (armour_ac, rating) =
            armour.transpose().map_err(|error| error.in_field("armour"))?.unwrap_or_default();
        // A buckler costs no EV, a kite shield 1 and a tower shield 2.
        let cost = combat.hit_rolls.ev_per_rating.of(rating)
            + shield.map_or(0, |(shield, _)| 2 - shield.rank);
        let ev = match (written.ev, written.base_ev.or(listed.map(|monster| monster.ev))) {
            (Some(_), _) if written.base_ev.is_some() => {
                return Err(misused("base_ev", "give `ev` or `base_ev`, not both"));
            }
            (Some(ev), _) => ev,
            (None, Some(base)) => base - cost,
            (None, None) => return Err(misused("ev", "name a `monster`, or give its `ev`")),
        };
        let dodger = Dodger {
            ev,
            size,
            hindrance: hindrance(condition),
            constricted: condition.contains(Status::Constricted),
            agile: condition.contains(Status::Agile),
        };
        let blocking = match shield {
            Some((shield, limit)) if dodger.hindrance == Hindrance::None => Blocking {
                class: Rounded::whole(combat.monster_block.class(&shield)),
                limit: combat.repeated_blocks.limit(limit),
                flags: Flags::only(Flag::Shield),
                ..Blocking::default()
            },
            _ => Blocking::default(),
        };
        let rolls = &combat.hit_rolls;
        let lacks = [
            (Status::PhaseShifted, rolls.phase_shift == 0),
            (Status::Exposed, rolls.exposed.0 == rolls.exposed.1),
        ];
        if let Some((status, _)) =
            lacks.iter().find(|(it, lacks)| *lacks && condition.contains(*it))
        {
            return Err(misused(
                "statuses",
                format!("{rules} has no monster status `{}`", <&str>::from(status)),
            ));
        }
        let shifted = if condition.contains(Status::PhaseShifted) { rolls.phase_shift } else { 0 };
        let worn = written
            .armour
            .iter()
            .chain(&written.shield)
            .filter(|_| combat.damage_rolls.monsters_use_egos);
        let ego_ac: i64 = worn.map(|name| gear::ego_ac(rules, name)).sum();
        let dodging = Dodging {
            against_weapons: combat.monster_ev.against_weapons(&dodger) + shifted,
            against_beams: combat.monster_ev.against_beams(&dodger) + shifted,
            is_exposed: condition.contains(Status::Exposed),
            flags: condition
                .contains(Status::Repelling)
                .then_some(Flag::RepelsMissiles)
                .into_iter()
                .collect(),
            ..Dodging::default()
        };
        let soaking = Soaking {
            ac: Rounded::whole(
                (listed.map_or(0, |monster| monster.ac) + armour_ac + ego_ac).max(0),
            ),
            resists: listed.map(|monster| monster.resists).unwrap_or_default(),
            flags: listed.map(Monster::flags).unwrap_or_default(),
            ..Soaking::default()
        };
        Ok(Self { rules: rules.clone(), is_monster: true, blocking, dodging, soaking })
    }

    /// A monster's defences against that strike.
    pub fn defences(&self, strike: &Strike) -> MonsterDefences {
        let ev = match &strike.means {
            Means::Given(Approach::Beam { .. }) => self.ev_against_beam(),
            Means::Given(Approach::Rolled { is_shot, .. } | Approach::Rolling { is_shot, .. }) => {
                self.ev_against_weapon(*is_shot)
            }
            _ => self.ev_against_weapon(strike.own().is_some_and(|blow| blow.is_shot())),
        };
        let sh = self.blocking.class.value.max(0) / 2;
        MonsterDefences { ac: self.soaking.ac.value, ev, sh, max_blocks: self.blocking.limit }
    }
}

/// The monster of an attack of the kind `player`, and how that attack comes at it.
pub(super) fn given(
    rules: &Ruleset,
    attack: &Attack,
    assumed: &mut Assumed,
) -> Result<(Fighter, Approach), Error> {
    let condition = attack.condition(super::condition::DEFENDING)?;
    let target =
        Fighter::monster(rules, attack, listed(rules, attack, assumed)?.as_deref(), condition)?;
    let is_shot = attack.using.is_some_and(|kind| kind != Kind::Melee);
    if hindrance(condition) != Hindrance::None && !attack.stab && !is_shot {
        assumed.no_stab();
    }
    let (to_hit, weapon) = match (attack.to_hit, attack.accuracy) {
        (Some(to_hit), None) => (to_hit, Approach::Rolled { to_hit, is_shot }),
        (None, Some(accuracy)) => (accuracy, Approach::Rolling { accuracy, is_shot }),
        (None, None) if attack.stab || attack.always_hits => {
            (0, Approach::Rolled { to_hit: 0, is_shot })
        }
        _ => return Err(misused("to_hit", "give either the roll, `to_hit`, or its `accuracy`")),
    };
    let approach = match attack.using.unwrap_or(Kind::Melee) {
        Kind::Missile if rules.combat().missiles.are_beams() => {
            Approach::Beam { to_hit, penetrates: false }
        }
        Kind::Melee | Kind::Missile => weapon,
        Kind::Projectile => Approach::Beam { to_hit, penetrates: false },
        Kind::Bolt => Approach::Beam { to_hit, penetrates: true },
        _ => {
            return Err(misused(
                "using",
                "`using` must be `melee`, `missile`, `projectile` or `bolt`",
            ));
        }
    };
    Ok((target, approach))
}

/// The monster's entry, unless all of its numbers were given.
fn listed(
    rules: &Ruleset,
    attack: &Attack,
    assumed: &mut Assumed,
) -> Result<Option<Arc<Monster>>, Error> {
    let has_ev = attack.ev.or(attack.base_ev).is_some();
    let is_complete = has_ev && attack.hd.is_some() && attack.size.is_some();
    let Some(name) = attack.monster.as_ref().filter(|_| !is_complete) else { return Ok(None) };
    let monster = rules.find_monster(name).map_err(|error| error.in_field("monster"))?;
    if monster.armour && attack.armour.is_none() && attack.ev.is_none() {
        assumed.gear_left_off(&monster, "body armour");
    }
    if monster.shield && attack.shield.is_none() {
        assumed.gear_left_off(&monster, "shield");
    }
    Ok(Some(monster))
}
