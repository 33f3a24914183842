//! The other direction: a monster that the character attacks.

use defense_core::combat::{
    Dodger, Hindrance, MonsterBlock, MonsterEv, MonsterShield, RepeatedBlocks, Repulsion, SURE_HIT,
    Side, Ward,
};
use defense_core::{Dice, Error, Roll, Size};
use serde::Serialize;

use super::assumed::Assumed;
use super::attack::{Attack, Kind};
use super::blow::Manner;
use super::check::misused;
use super::gear;
use super::verdict::{NO_BLOCK, stops_beam, stops_blow, verdict, with_luck};
use crate::Ruleset;
use crate::data::mechanics::{CombatRules, MissilesRule};
use crate::data::monster::Monster;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Helpless,
    Netted,
    Confused,
    Constricted,
    Agile,
    Repelling,
}

const STATUSES: [(&str, Status); 8] = [
    ("paralysed", Status::Helpless),
    ("petrified", Status::Helpless),
    ("asleep", Status::Helpless),
    ("netted", Status::Netted),
    ("confused", Status::Confused),
    ("constricted", Status::Constricted),
    ("agile", Status::Agile),
    ("repel missiles", Status::Repelling),
];

/// A monster's defences, with its gear and statuses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MonsterDefences {
    /// Its EV against this attack.
    pub ev: i64,
    /// Its SH: half the size of its block dice, as later releases show it.
    pub sh: i64,
    /// The most blocks that it can make in a turn, where there is a limit.
    pub max_blocks: Option<i64>,
}

/// A monster, and the character's attack on it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Target {
    ev: i64,
    /// The size of its block dice, if it can block.
    class: Option<i64>,
    max_blocks: Option<i64>,
    ward: Option<Ward>,
    approach: Approach,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Approach {
    /// A weapon whose roll to hit is known.
    Rolled(i64),
    /// A weapon whose roll to hit is on this number.
    Rolling(i64),
    Beam {
        to_hit: i64,
        penetrates: bool,
    },
}

impl Target {
    pub fn of(rules: &Ruleset, attack: &Attack, assumed: &mut Assumed) -> Result<Self, Error> {
        let combat = rules.combat();
        let statuses = attack.monster_statuses(&STATUSES)?;
        let has = |status| statuses.contains(&status);
        let body = Body::of(rules, attack, assumed)?;
        let dodger = Dodger {
            ev: body.ev,
            size: body.size,
            hindrance: hindrance(&statuses),
            constricted: has(Status::Constricted),
            agile: has(Status::Agile),
        };
        let approach = approach(combat, attack)?;
        let ev = match approach {
            Approach::Beam { .. } => combat.monster_ev.against_beams(&dodger),
            _ => combat.monster_ev.against_weapons(&dodger),
        };
        let is_ranged = attack.using.is_some_and(|kind| kind != Kind::Melee);
        let ward = (is_ranged && has(Status::Repelling)).then_some(Ward::Repel);
        if dodger.hindrance != Hindrance::None && !attack.stab && !is_ranged {
            assumed.note("The attack is no stab, though in play it might be.");
        }
        let shield = body.shield.filter(|_| dodger.hindrance == Hindrance::None);
        Ok(Self {
            ev: ev + ward.map_or(0, |_| combat.repulsion.ev(Side::Monster)),
            class: shield.map(|(shield, _)| combat.monster_block.class(&shield)),
            max_blocks: shield.and_then(|(_, limit)| combat.repeated_blocks.limit(limit)),
            ward,
            approach,
        })
    }

    pub fn defences(&self) -> MonsterDefences {
        let sh = self.class.map_or(0, |class| class.max(0) / 2);
        MonsterDefences { ev: self.ev, sh, max_blocks: self.max_blocks }
    }

    pub fn verdict<D: Dice>(
        &self,
        dice: D,
        rules: &CombatRules,
        manner: Manner,
        blocks: i64,
    ) -> D::Roll {
        let is_spent = self.max_blocks.is_some_and(|limit| blocks >= limit);
        let shielded =
            Self { class: self.class.filter(|_| !is_spent && !manner.unblockable), ..*self };
        let fatigue = rules.repeated_blocks.fatigue(blocks, Side::Monster);
        let roll = match self.approach {
            Approach::Rolled(to_hit) => dice.fixed(to_hit),
            Approach::Rolling(accuracy) => dice.below(accuracy),
            Approach::Beam { to_hit, penetrates } => {
                let to_hit = if manner.always_hits { SURE_HIT } else { to_hit };
                return shielded.meet_beam(dice, rules, to_hit, penetrates, fatigue);
            }
        };
        let roll = match self.ward {
            Some(ward) => {
                rules.repulsion.missile(dice, roll.map(|it| it - rules.repulsion.cut(it)), ward)
            }
            None => roll,
        };
        // The one roll is set against both the shield and EV.
        roll.then(|to_hit| {
            let is_sure = manner.always_hits || to_hit >= SURE_HIT;
            let block = shielded.block(dice, rules, rules.blocks_sure_blows || !is_sure);
            let blocked = stops_blow(dice, block, 15 + to_hit / 2 + fatigue, manner.unseen);
            let lands = if is_sure { 1.0 } else { with_luck(f64::from(to_hit >= self.ev)) };
            verdict(dice, blocked, || lands)
        })
    }

    fn meet_beam<D: Dice>(
        &self,
        dice: D,
        rules: &CombatRules,
        to_hit: i64,
        penetrates: bool,
        fatigue: i64,
    ) -> D::Roll {
        let is_sure = to_hit == SURE_HIT;
        let block = self.block(dice, rules, !penetrates && (rules.blocks_sure_beams || !is_sure));
        verdict(dice, stops_beam(dice, block, to_hit, fatigue), || {
            let to_hit = match self.ward {
                _ if is_sure => return 1.0,
                Some(ward) => rules.repulsion.beam(dice, dice.fixed(to_hit), ward, penetrates),
                None => dice.fixed(to_hit),
            };
            // Rolled twice over, a monster's EV is worth half as much against beams as a player's.
            let evasion = dice.below(self.ev).then(|ev| dice.averaged(ev));
            to_hit.then(|to_hit| dice.below(to_hit)).reaches(&evasion)
        })
    }

    /// The game's `monster::shield_bonus`.
    fn block<D: Dice>(&self, dice: D, rules: &CombatRules, is_blockable: bool) -> D::Roll {
        let Some(class) = self.class.filter(|_| is_blockable) else {
            return dice.fixed(NO_BLOCK);
        };
        let zero = if rules.monster_block.blocks_on_zero() { 0 } else { NO_BLOCK };
        dice.averaged(class).map(|roll| if roll < 2 { zero } else { roll / 2 })
    }
}

fn hindrance(statuses: &[Status]) -> Hindrance {
    let worst_first = [
        (Status::Helpless, Hindrance::Helpless),
        (Status::Netted, Hindrance::Netted),
        (Status::Confused, Hindrance::Confused),
    ];
    let worst = worst_first.into_iter().find(|(status, _)| statuses.contains(status));
    worst.map_or(Hindrance::None, |(_, hindrance)| hindrance)
}

fn approach(rules: &CombatRules, attack: &Attack) -> Result<Approach, Error> {
    let (to_hit, weapon) = match (attack.to_hit, attack.accuracy) {
        (Some(to_hit), None) => (to_hit, Approach::Rolled(to_hit)),
        (None, Some(accuracy)) => (accuracy, Approach::Rolling(accuracy)),
        (None, None) if attack.stab || attack.always_hits => (0, Approach::Rolled(0)),
        _ => return Err(misused("to_hit", "give either the roll, `to_hit`, or its `accuracy`")),
    };
    let missiles_are_beams = matches!(rules.missiles, MissilesRule::AsBeams(_));
    match attack.using.unwrap_or(Kind::Melee) {
        Kind::Missile if missiles_are_beams => Ok(Approach::Beam { to_hit, penetrates: false }),
        Kind::Melee | Kind::Missile => Ok(weapon),
        Kind::Projectile => Ok(Approach::Beam { to_hit, penetrates: false }),
        Kind::Bolt => Ok(Approach::Beam { to_hit, penetrates: true }),
        _ => Err(misused("using", "`using` must be `melee`, `missile`, `projectile` or `bolt`")),
    }
}

/// The monster with its gear, before statuses.
struct Body {
    ev: i64,
    size: i64,
    /// With the limit of its blocks.
    shield: Option<(MonsterShield, i64)>,
}

impl Body {
    fn of(rules: &Ruleset, attack: &Attack, assumed: &mut Assumed) -> Result<Self, Error> {
        let listed = Self::listed(rules, attack, assumed)?;
        let size = attack.size.or(listed.map(|monster| monster.size)).unwrap_or(Size::Medium);
        let size = rules.data().rules.physique.above_medium(size);
        let hd = attack.hd.or(listed.map(|monster| monster.hd));
        let shield = attack.shield.as_ref().map(|name| {
            let hd = hd.ok_or_else(|| misused("hd", "a monster's SH depends on its `hd`"))?;
            gear::shield(rules, name, size, hd).map_err(|error| error.in_field("shield"))
        });
        let shield = shield.transpose()?;
        let encumbrance = attack.armour.as_ref().map(|name| gear::encumbrance(rules, name));
        let encumbrance = encumbrance.transpose().map_err(|error| error.in_field("armour"))?;
        // A buckler costs no EV, a kite shield 1 and a tower shield 2.
        let cost = encumbrance.unwrap_or(0) / 6 + shield.map_or(0, |(shield, _)| 2 - shield.rank);
        let ev = match (attack.ev, attack.base_ev.or(listed.map(|monster| monster.ev))) {
            (Some(_), _) if attack.base_ev.is_some() => {
                return Err(misused("base_ev", "give `ev` or `base_ev`, not both"));
            }
            (Some(ev), _) => ev,
            (None, Some(base)) => base - cost,
            (None, None) => return Err(misused("ev", "name a `monster`, or give its `ev`")),
        };
        Ok(Self { ev, size, shield })
    }

    /// The monster's entry, unless all of its numbers were given.
    fn listed(
        rules: &Ruleset,
        attack: &Attack,
        assumed: &mut Assumed,
    ) -> Result<Option<&'static Monster>, Error> {
        let has_ev = attack.ev.or(attack.base_ev).is_some();
        let is_complete = has_ev && attack.hd.is_some() && attack.size.is_some();
        let Some(name) = attack.monster.as_ref().filter(|_| !is_complete) else { return Ok(None) };
        let monster = rules.monster(name).map_err(|error| error.in_field("monster"))?;
        if monster.armour && attack.armour.is_none() && attack.ev.is_none() {
            assumed.gear_left_off(monster, "body armour");
        }
        if monster.shield && attack.shield.is_none() {
            assumed.gear_left_off(monster, "shield");
        }
        Ok(Some(monster))
    }
}
