//! An attacking monster: what was written about it, completed from the bestiary.

use std::borrow::Cow;

use defense_core::Error;
use defense_core::names::{clip, fold};

use super::assumed::Assumed;
use super::attack::{Attack, Kind, Weapon};
use super::blow::{Blow, Condition, Manner, Means, Swing, Touch};
use super::check::{ATTACKERS_HD, inside, misused, within};
use super::gear::{self, Wielded};
use crate::Ruleset;
use crate::data::monster::{MeleeAttack, Monster};

type Impose = fn(&mut Condition);

const STATUSES: [(&str, Impose); 5] = [
    ("might", |condition| condition.mighty = true),
    ("berserk", |condition| condition.mighty = true),
    ("weak", |condition| condition.weak = true),
    ("confused", |condition| condition.confused = true),
    ("blind", |condition| condition.blind = true),
];

pub(super) struct Attacker {
    pub name: String,
    /// Its entry, unless all of its numbers were given.
    pub listed: Option<&'static Monster>,
    pub hd: i64,
    pub fighter: bool,
    pub archer: bool,
    pub attacks: Cow<'static, [MeleeAttack]>,
    pub manner: Manner,
    pub condition: Condition,
}

impl Attacker {
    pub fn of(rules: &Ruleset, attack: &Attack, manner: Manner) -> Result<Self, Error> {
        let damage = attack.listed_damage()?;
        let listed = match (&attack.monster, attack.hd, damage) {
            (_, Some(_), Some(_)) => None,
            (Some(name), ..) => Some(rules.monster(name).map_err(|e| e.in_field("monster"))?),
            (None, hd, _) => {
                let missing = if hd.is_none() { "hd" } else { "damage" };
                return Err(misused(missing, "name a `monster`, or give both `hd` and `damage`"));
            }
        };
        let is = |fact: fn(&Monster) -> bool| listed.is_some_and(fact);
        let manner = Manner {
            sees_invisible: is(|monster| monster.sees_invisible),
            senses_invisible: is(|monster| monster.senses_invisible),
            ..manner
        };
        let mut condition = Condition::default();
        attack.monster_statuses(&STATUSES)?.iter().for_each(|impose| impose(&mut condition));
        let label = || attack.monster.as_deref().map_or_else(|| "monster".to_owned(), clip);
        let attacks = attacks(listed.map_or(&[], |monster| &monster.attacks), damage);
        let hd = attack.hd.or(listed.map(|monster| monster.hd)).unwrap_or_default();
        Ok(Self {
            name: listed.map_or_else(label, |monster| monster.name.clone()),
            listed,
            // Plants have hit dice beyond the limit, but make no use of them.
            hd: if attacks.is_empty() && attack.hd.is_none() {
                hd.min(*ATTACKERS_HD.end())
            } else {
                within("hd", hd, ATTACKERS_HD)?
            },
            fighter: attack.fighter.unwrap_or(is(|monster| monster.fighter)),
            archer: attack.archer.unwrap_or(is(|monster| monster.archer)),
            attacks,
            manner: manner.and(attack),
            condition,
        })
    }

    /// Its blows in one turn: all of them for a round, and otherwise the first.
    pub fn blows(
        &self,
        rules: &Ruleset,
        attack: &Attack,
        kind: Kind,
        assumed: &mut Assumed,
    ) -> Result<Vec<Blow>, Error> {
        if kind == Kind::Melee && self.attacks.len() > 1 && attack.damage.is_some() {
            return Err(misused("damage", "`melee` is one blow; several make a `round`"));
        }
        let weapon = self.weapon(rules, attack, assumed).map_err(|e| inside("weapon", e))?;
        let is_made = |it: &&MeleeAttack| !it.is_shot() && (weapon.is_some() || !it.needs_weapon());
        let mut made: Vec<&MeleeAttack> = self.attacks.iter().filter(is_made).collect();
        if kind == Kind::Melee {
            made.truncate(1);
        } else if let (Some(heads), Some(&bite)) = (self.heads(attack, assumed)?, made.first()) {
            made = vec![bite; heads as usize];
        }
        if let Some(monster) = self.listed {
            assumed.melee(monster, &made, weapon.as_ref().filter(|_| attack.weapon.is_none()));
        }
        if attack.weapon.is_some() && !made.iter().any(|it| it.takes_weapon()) && weapon.is_some() {
            let message = format!("{} has no attack that uses a weapon", self.name);
            return Err(misused("weapon", message));
        }
        let is_phantasmal = rules.combat().phantasmal.iter().any(|it| fold(it) == fold(&self.name));
        let blow = |(index, it)| self.blow(it, weapon.as_ref(), index == 0, is_phantasmal);
        Ok(made.into_iter().enumerate().map(blow).collect())
    }

    fn blow(
        &self,
        attack: &MeleeAttack,
        weapon: Option<&Wielded>,
        is_first: bool,
        is_phantasmal: bool,
    ) -> Blow {
        let weapon = weapon.filter(|_| attack.takes_weapon());
        let swing = Swing {
            hd: self.hd,
            skilled: self.fighter,
            damage: attack.damage,
            weapon: weapon.map(|weapon| weapon.arm),
            condition: self.condition,
            touch: match (attack.constricts(), is_phantasmal) {
                (true, _) => Touch::Harmless,
                (false, true) => Touch::Phantasmal,
                (false, false) => Touch::Solid,
            },
        };
        Blow {
            name: weapon.map_or(&attack.manner, |weapon| &weapon.name).clone(),
            is_first,
            manner: Manner { unblockable: self.manner.unblockable || is_phantasmal, ..self.manner },
            means: Means::Melee(swing),
        }
    }

    fn weapon(
        &self,
        rules: &Ruleset,
        attack: &Attack,
        assumed: &mut Assumed,
    ) -> Result<Option<Wielded>, Error> {
        let usual = self.listed.and_then(|monster| monster.weapon.as_ref()).map(Weapon::named);
        let weapon = attack.weapon.as_ref().or(usual.as_ref());
        let Some(weapon) = weapon.filter(|it| !matches!(&*fold(&it.name), "none" | "unarmed"))
        else {
            let is_chosen = attack.weapon.is_some();
            self.listed.filter(|_| !is_chosen).inspect(|monster| assumed.unarmed(monster));
            return Ok(None);
        };
        let weapon = gear::weapon(rules, weapon)?;
        if weapon.delivery.is_some() {
            let message = format!("`{}` is a launcher, not a melee weapon", weapon.name);
            return Err(misused("name", message));
        }
        assumed.brand(&weapon);
        Ok(Some(weapon))
    }

    fn heads(&self, attack: &Attack, assumed: &mut Assumed) -> Result<Option<i64>, Error> {
        match (attack.heads, self.listed.and_then(|monster| monster.heads)) {
            (Some(_), None) => Err(misused("heads", "only a hydra, by name, has `heads` to count")),
            (None, Some([fewest, most])) if attack.damage.is_none() => {
                let heads = fewest.midpoint(most);
                assumed.heads(&self.name, heads, [fewest, most]);
                Ok(Some(heads))
            }
            (heads, _) => Ok(heads),
        }
    }
}

/// The `listed` attacks, or ones like them with the `damage` that was given.
fn attacks(listed: &'static [MeleeAttack], damage: Option<&[i64]>) -> Cow<'static, [MeleeAttack]> {
    let altered = |(index, &damage): (usize, &i64)| match listed.get(index) {
        Some(listed) => MeleeAttack { damage, ..listed.clone() },
        None => MeleeAttack::hit(damage),
    };
    damage.map_or(listed.into(), |each| each.iter().enumerate().map(altered).collect())
}
