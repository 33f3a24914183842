//! Checking an attack against a rule set, and listing its blows.

use defense_core::{Error, ErrorCode};

use super::assumed::Assumed;
use super::attack::{Attack, Kind};
use super::attacker::Attacker;
use super::blow::{Blow, Manner, Means};
use super::check::{MOST_BLOWS, inside, misused};
use super::ranged;
use super::target::Target;
use crate::Ruleset;
use crate::data::monster::Monster;

/// What an attack comes to, whoever defends.
#[derive(Debug, Clone, Default)]
pub(super) struct Plan {
    /// At least one, in the order in which they fall.
    pub blows: Vec<Blow>,
    pub past_blocks: i64,
    /// The monsters that were named, whose other attacks are worth showing too.
    pub cast: Vec<(&'static Monster, Manner)>,
    pub assumed: Assumed,
}

impl Plan {
    pub fn of(rules: &Ruleset, attack: &Attack) -> Result<Self, Error> {
        let mut plan = Self { past_blocks: attack.past_blocks, ..Self::default() };
        let manner = Manner::default().and(attack);
        let assumed = &mut plan.assumed;
        let blow = match attack.checked_kind()? {
            Kind::Round if !attack.attackers.is_empty() => return plan.with_crowd(rules, attack),
            kind @ (Kind::Round | Kind::Melee) => {
                plan.add_melee(rules, attack, kind, manner)?;
                return plan.or_first_ranged(rules);
            }
            Kind::Missile => ranged::missile(rules, attack, assumed)?,
            Kind::Spell => ranged::spell(rules, attack, assumed)?,
            Kind::Projectile => ranged::beam(attack, false)?,
            Kind::Bolt => ranged::beam(attack, true)?,
            Kind::Orb => ranged::orb(attack)?,
            Kind::Player => {
                let name = attack.monster.as_deref().unwrap_or("monster");
                let target = Target::of(rules, attack, assumed)?;
                Blow::new(format!("against {name}"), manner, Means::Player(target))
            }
        };
        plan.blows.push(blow);
        Ok(plan)
    }

    fn with_crowd(mut self, rules: &Ruleset, crowd: &Attack) -> Result<Self, Error> {
        let manner = Manner::default().and(crowd);
        for (index, attack) in crowd.attackers.iter().enumerate() {
            let added = member_kind(attack).and_then(|k| self.add_melee(rules, attack, k, manner));
            added.map_err(|error| inside(&format!("attackers[{index}]"), error))?;
        }
        self.or_first_ranged(rules)
    }

    fn add_melee(
        &mut self,
        rules: &Ruleset,
        attack: &Attack,
        kind: Kind,
        manner: Manner,
    ) -> Result<(), Error> {
        let attacker = Attacker::of(rules, attack, manner)?;
        let blows = attacker.blows(rules, attack, kind, &mut self.assumed)?;
        let count = attack.count.unwrap_or(1);
        let total = self.blows.len() as i64 + count * blows.len() as i64;
        if total > MOST_BLOWS {
            let message = format!("that makes {total} blows in a turn; the limit is {MOST_BLOWS}");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        for nth in 1..=count {
            let name = &attacker.name;
            let who = if count > 1 { format!("{name} {nth}") } else { name.clone() };
            let named = |blow: &Blow| Blow { name: format!("{who}: {}", blow.name), ..*blow };
            self.blows.extend(blows.iter().map(named));
        }
        let member = attacker.listed.map(|monster| (monster, attacker.manner));
        self.cast.extend(member.filter(|member| !self.cast.contains(member)));
        Ok(())
    }

    /// A monster with no melee, such as an oklob plant, is judged by its first shot or spell.
    fn or_first_ranged(mut self, rules: &Ruleset) -> Result<Self, Error> {
        if let ([], Some(&(monster, manner))) = (self.blows.as_slice(), self.cast.first()) {
            let Some(attack) = ranged::attacks_of(monster, manner).next() else {
                let message = format!(
                    "{} has no attack that can be blocked, dodged or softened by armour",
                    monster.name
                );
                return Err(Error::new(ErrorCode::Unsupported, message).in_field("monster"));
            };
            let Self { blows, assumed, .. } = Self::of(rules, &attack)?;
            self.blows = blows;
            self.assumed.extend(assumed);
        }
        Ok(self)
    }
}

/// The kind of one of a crowd's attackers.
fn member_kind(attack: &Attack) -> Result<Kind, Error> {
    let kind = attack.checked_kind()?;
    if !matches!(kind, Kind::Melee | Kind::Round) || !attack.attackers.is_empty() {
        return Err(misused("kind", "each of the `attackers` must be a monster in melee"));
    }
    if attack.past_blocks != 0 {
        return Err(misused("past_blocks", "`past_blocks` belongs to the whole round"));
    }
    Ok(kind)
}
