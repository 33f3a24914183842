//! A monster that the character attacks, with its gear and statuses.

use std::sync::Arc;

use defense_core::combat::{Dodger, Hindrance, Missiles, MonsterBlock, MonsterEv, RepeatedBlocks};
use defense_core::{Dice, Distribution, Error, Exact, Flag, Flags, Size};
use serde::Serialize;

use super::gear;
use super::opponent::check::misused;
use super::opponent::{Kind, Opponent};
use crate::rules::monster::{Holiness, Monster};
use crate::strike::condition::{Condition, DEFENDING, HELPLESS, Status, hindrance};
use crate::strike::means::{Approach, Means, Strike};
use crate::strike::{Blocking, Defender, Dodging, Rounded, Soaking};
use crate::{Notes, Ruleset};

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

/// A named monster, as the character's blows meet it.
#[derive(Debug, Clone)]
pub(crate) struct Body {
    pub monster: Arc<Monster>,
    pub defender: Defender,
}

const NO_STAB: &str = "The attack is no stab, though in play it might be.";

impl Body {
    /// The monster that `written` names, with the gear that most of its kind have.
    pub fn of(rules: &Ruleset, written: &Opponent, notes: &mut Notes) -> Result<Self, Error> {
        let name =
            written.monster.as_ref().ok_or_else(|| misused("monster", "name a `monster`"))?;
        let monster = rules.monster(name).map_err(|error| error.in_field("monster"))?;
        let mut piece = |given: &Option<String>, usual: &Option<String>| match (given, usual) {
            (Some(name), _) => (!gear::is_none(name)).then(|| name.clone()),
            (None, Some(usual)) if written.gear != Some(false) => {
                notes.about(
                    &monster.name,
                    format!("has a plain +0 {usual}, as most of its kind do"),
                );
                Some(usual.clone())
            }
            _ => None,
        };
        let armour = piece(&written.armour, &monster.usual_armour);
        let shield = piece(&written.shield, &monster.usual_shield);
        let condition = written.condition(Condition::all())?;
        if !condition.is_disjoint(HELPLESS) {
            notes.assume(NO_STAB);
        }
        let dressed =
            Opponent { armour, shield, weapon: written.weapon.clone(), ..Opponent::default() };
        let defender = Defender::monster(rules, &dressed, Some(&monster), condition)?;
        Ok(Self { monster, defender })
    }

    /// The roll of the hit points that it regains in each of its actions.
    pub fn healing(&self) -> Distribution {
        let monster = &self.monster;
        match monster.regeneration {
            Some(amount) => Distribution::constant(amount.0),
            None => Exact.happens(monster.healing_chance(&self.defender.rules)),
        }
    }
}

impl Monster {
    /// What flavours and brands ask about it.
    pub(super) fn flags(&self) -> Flags {
        let is = |holiness| self.holiness.contains(&holiness);
        let facts = [
            (Flag::Undead, is(Holiness::Undead)),
            (Flag::Nonliving, is(Holiness::Nonliving)),
            (Flag::Unholy, is(Holiness::Undead) || is(Holiness::Demonic)),
            (Flag::HurtByHoly, self.holy_wrath),
            (Flag::ColdBlooded, self.cold_blooded),
            (Flag::Invisible, self.invisible),
            (Flag::Natural, self.holiness.is_empty() || is(Holiness::Natural)),
            (Flag::Flying, self.flies),
            (Flag::Spellcaster, !self.books.is_empty()),
            (Flag::Spiny, self.spines.is_some()),
        ];
        facts.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
    }
}

impl Defender {
    /// The monster that `written` describes, completed from its `listed` numbers.
    pub fn monster(
        rules: &Ruleset,
        written: &Opponent,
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
        let gains = written.weapon.as_ref().map(|it| gear::gains(rules, it)).unwrap_or_default();
        let dodger = Dodger {
            ev: ev + gains.ev.0,
            size,
            hindrance: hindrance(condition),
            constricted: condition.contains(Status::Constricted),
            agile: condition.contains(Status::Agile),
        };
        let class = shield.map(|(shield, limit)| (combat.monster_block.class(&shield), limit));
        let blocking = match class.or((gains.sh.0 > 0).then_some((0, 1))) {
            Some((class, limit)) if dodger.hindrance == Hindrance::None => Blocking {
                class: Rounded::whole(class + gains.sh.0),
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
        let of_egos =
            written.armour.iter().chain(&written.shield).map(|it| gear::ego_ac(rules, it));
        let ego_ac: i64 = if combat.damage_rolls.monsters_use_egos { of_egos.sum() } else { 0 };
        let mut flags = listed.map(Monster::flags).unwrap_or_default();
        flags.extend(condition.contains(Status::Petrified).then_some(Flag::Petrified));
        let mut resists = listed.map(|monster| monster.resists).unwrap_or_default();
        let worn = written.armour.iter().chain(&written.shield);
        worn.for_each(|name| gear::add_resists(rules, name, &mut resists));
        let repels = condition.contains(Status::Repelling).then_some(Flag::RepelsMissiles);
        let dodging = Dodging {
            against_weapons: combat.monster_ev.against_weapons(&dodger) + shifted,
            against_beams: combat.monster_ev.against_beams(&dodger) + shifted,
            is_exposed: condition.contains(Status::Exposed),
            flags: repels
                .into_iter()
                .chain(flags.iter().filter(|it| *it == Flag::Invisible))
                .collect(),
            ..Dodging::default()
        };
        let soaking = Soaking {
            ac: Rounded::whole(
                (listed.map_or(0, |monster| monster.ac) + armour_ac + ego_ac + gains.ac.0).max(0),
            ),
            resists,
            shatter_dice: listed
                .and_then(|it| it.shatter_dice)
                .map(|(least, most)| (least.0, most.0.max(least.0))),
            flags,
            ..Soaking::default()
        };
        Ok(Self { rules: rules.clone(), is_monster: true, blocking, dodging, soaking })
    }

    /// A monster's defences against that strike.
    pub fn defences(&self, strike: &Strike) -> MonsterDefences {
        let ev = match &strike.means {
            Means::Given(Approach::Beam { .. }) | Means::Spell(_) => self.ev_against_beam(),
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
    attack: &Opponent,
    notes: &mut Notes,
) -> Result<(Defender, Approach), Error> {
    let condition = attack.condition(DEFENDING)?;
    let target =
        Defender::monster(rules, attack, listed(rules, attack, notes)?.as_deref(), condition)?;
    let is_shot = attack.using.is_some_and(|kind| kind != Kind::Melee);
    if hindrance(condition) != Hindrance::None && !attack.stab && !is_shot {
        notes.assume(NO_STAB);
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
    attack: &Opponent,
    notes: &mut Notes,
) -> Result<Option<Arc<Monster>>, Error> {
    let has_ev = attack.ev.or(attack.base_ev).is_some();
    let is_complete = has_ev && attack.hd.is_some() && attack.size.is_some();
    let (Some(name), false) = (&attack.monster, is_complete) else { return Ok(None) };
    let monster = rules.monster(name).map_err(|error| error.in_field("monster"))?;
    if monster.armour && attack.armour.is_none() && attack.ev.is_none() {
        notes.about(&monster.name, "has no body armour here, though most of its kind do");
    }
    if monster.shield && attack.shield.is_none() {
        notes.about(&monster.name, "has no shield here, though most of its kind do");
    }
    Ok(Some(monster))
}
