//! A monster to swing at or to duel, as the user wrote it, and as a release has it.

use std::sync::Arc;

use defense_core::{Dice, Distribution, Error, Exact};
use serde::{Deserialize, Serialize};

use crate::Ruleset;
use crate::rules::monster::{Holiness, Monster};
use crate::rules::rows::is_default;
use crate::strike::attack::check::{MOST_BLOWS, misused, within};
use crate::strike::attack::{Attack, Kind, Weapon};
use crate::strike::attacker::Attacker;
use crate::strike::condition::{Condition, HELPLESS};
use crate::strike::strike::Manner;
use crate::strike::{Action, Assumed, Fighter, gear};

/// The most monsters in a pack.
const MOST_IN_A_PACK: i64 = 20;

/// A monster that the character attacks: a request's `swing` or `duel` object.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an opponent, such as {\"monster\": \"yak\"}")]
#[non_exhaustive]
pub struct Opponent {
    /// Its name.
    pub monster: String,
    /// Whether it has the weapon, armour and shield that most of its kind do. It has, unless this
    /// is false.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gear: Option<bool>,
    /// Its shield, in place of the usual one. The name `none` takes that away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: Option<String>,
    /// Its body armour, likewise.
    #[serde(default, skip_serializing_if = "is_default", alias = "armor")]
    pub armour: Option<String>,
    /// Its statuses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub statuses: Vec<String>,

    /// In a duel: its weapon, in place of the usual one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: Option<Weapon>,
    /// In a duel: how many heads a hydra starts with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heads: Option<i64>,
    /// In a duel: how many there are. A pack is killed one by one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub count: Option<i64>,
    /// In a duel: only one of a pack can reach the character at a time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub corridor: bool,
    /// In a duel: whether both sides heal. They do, unless this is false.
    #[serde(default, skip_serializing_if = "is_default")]
    pub regeneration: Option<bool>,
    /// In a duel: the character's hit points at the start, if not its maximum.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp: Option<i64>,
    /// In a duel: how many fights to play with dice, beside the exact figures or in their place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub simulate: Option<u64>,
    /// In a duel: the seed of those dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: u64,
}

/// A monster as the character's blows meet it.
#[derive(Debug, Clone)]
pub(crate) struct Quarry {
    pub monster: Arc<Monster>,
    pub fighter: Fighter,
    pub assumed: Assumed,
    condition: Condition,
}

/// A monster, or a pack of one kind, ready for a duel.
#[derive(Debug, Clone)]
pub(crate) struct Foe {
    pub quarry: Quarry,
    pub count: usize,
    /// How many can reach the character at once.
    pub abreast: usize,
    pub action: Action,
    /// The energy that it gains in a turn.
    pub speed: Distribution,
    pub hp: Distribution,
    /// The hit points that it regains in each of its actions.
    pub healing: Distribution,
    pub regenerates: bool,
}

impl Opponent {
    /// One such monster, with its usual gear.
    pub fn named(monster: impl Into<String>) -> Self {
        Self { monster: monster.into(), ..Self::default() }
    }

    /// The monsters of an attack, if it is the melee of one kind that is named.
    pub(crate) fn of_attack(attack: &Attack) -> Option<Self> {
        let is_as_listed =
            attack.hd.is_none() && attack.damage.is_none() && attack.attackers.is_empty();
        let monster = attack
            .monster
            .clone()
            .filter(|_| is_as_listed && attack.checked_kind() == Ok(Kind::Round))?;
        let statuses = attack.status.iter().chain(&attack.statuses).cloned().collect();
        let (weapon, heads, count) = (attack.weapon.clone(), attack.heads, attack.count);
        Some(Self { weapon, heads, count, statuses, ..Self::named(monster) })
    }

    /// It, without the keys that only a duel takes.
    pub(crate) fn as_target(&self) -> Self {
        let Self { monster, gear, shield, armour, statuses, .. } = self.clone();
        Self { monster, gear, shield, armour, statuses, ..Self::default() }
    }

    /// It, as the target of one attack.
    pub(crate) fn for_swing(&self, rules: &Ruleset) -> Result<Quarry, Error> {
        if *self != self.as_target() {
            let message = "a swing takes only `monster`, `gear`, `shield`, `armour` and `statuses`";
            return Err(misused("monster", message));
        }
        self.quarry(rules)
    }

    fn quarry(&self, rules: &Ruleset) -> Result<Quarry, Error> {
        let monster =
            rules.find_monster(&self.monster).map_err(|error| error.in_field("monster"))?;
        let mut assumed = Assumed::default();
        let mut piece = |given: &Option<String>, usual: &Option<String>| match (given, usual) {
            (Some(name), _) => (!gear::is_none(name)).then(|| name.clone()),
            (None, Some(usual)) if self.gear != Some(false) => {
                assumed.about(
                    &monster.name,
                    format!("has a plain +0 {usual}, as most of its kind do"),
                );
                Some(usual.clone())
            }
            _ => None,
        };
        let (armour, shield) = (
            piece(&self.armour, &monster.usual_armour),
            piece(&self.shield, &monster.usual_shield),
        );
        let written =
            Attack { armour, shield, statuses: self.statuses.clone(), ..Attack::default() };
        let condition = written.condition(Condition::all())?;
        if !condition.is_disjoint(HELPLESS) {
            assumed.no_stab();
        }
        let fighter = Fighter::monster(rules, &written, Some(&monster), condition)?;
        Ok(Quarry { monster, fighter, assumed, condition })
    }

    /// It, as one side of a duel.
    pub(crate) fn for_duel(&self, rules: &Ruleset) -> Result<Foe, Error> {
        /// The squares round a character in the open.
        const NEIGHBOURS: usize = 8;
        let count = within("count", self.count.unwrap_or(1), 1..=MOST_IN_A_PACK)? as usize;
        within("heads", self.heads.unwrap_or(1), 1..=MOST_BLOWS)?;
        let mut quarry = self.quarry(rules)?;
        let monster = quarry.monster.clone();
        let unarmed = (self.gear == Some(false)).then(|| Weapon::named("none"));
        let written = Attack {
            weapon: self.weapon.clone().or(unarmed),
            heads: self.heads,
            ..Attack::monster(&self.monster)
        };
        let attacker = Attacker::of(rules, &written, Manner::default(), quarry.condition)?;
        let action = attacker.melee(Kind::Round, &mut quarry.assumed)?;
        let carried =
            monster.launcher.iter().chain(&monster.throws).filter(|_| self.gear != Some(false));
        for unused in
            carried.chain(&monster.spells).map(String::as_str).chain(monster.aimed_spells())
        {
            quarry.assumed.leave_out(&monster.name, unused);
        }
        let regenerates = self.regeneration != Some(false);
        Ok(Foe {
            count,
            abreast: if self.corridor { 1 } else { NEIGHBOURS },
            speed: attacker.speed(),
            hp: monster.hit_points(rules),
            healing: if regenerates { monster.healing(rules) } else { Distribution::constant(0) },
            regenerates,
            action,
            quarry,
        })
    }
}

impl Monster {
    /// The roll of its hit points.
    pub(crate) fn hit_points(&self, rules: &Ruleset) -> Distribution {
        match self.hp.dice {
            Some((dice, least, spread, fixed)) if self.hp.mean_x10.is_none() => {
                Exact.sum(dice.0, spread.0 + 1).shift(fixed.0 + dice.0 * (least.0 - 1)).at_least(1)
            }
            _ => rules.combat().monster_body.hit_points(self.hp.mean_x10.map_or(0, i64::from)),
        }
    }

    fn healing(&self, rules: &Ruleset) -> Distribution {
        let body = &rules.combat().monster_body;
        let slowness = if self.holiness.contains(&Holiness::Undead) {
            body.undead_healing
        } else if self.holiness.contains(&Holiness::Nonliving) {
            body.nonliving_healing
        } else {
            1
        };
        self.regeneration.map_or_else(
            || Exact.happens(body.healing(self.hd, slowness)),
            |it| Distribution::constant(it.0),
        )
    }
}
