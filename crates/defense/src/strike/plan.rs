//! Checking an attack against a rule set, and listing who makes which strikes.

use defense_core::{Distribution, Error, ErrorCode};

use super::attack::check::{MOST_BLOWS, inside, misused};
use super::attack::{Attack, Kind};
use super::attacker::Attacker;
use super::condition::ATTACKING;
use super::fighter::Fighter;
use super::schedule::TURN;
use super::strike::{Manner, Means, Strike};
use super::{Assumed, Turn, ranged, target};
use crate::Ruleset;

/// What an attack comes to, whoever defends.
#[derive(Debug, Clone, Default)]
pub(crate) struct Plan {
    pub actors: Vec<Actor>,
    /// One action by each of them: at least one strike, in the order in which they fall.
    pub strikes: Vec<Strike>,
    pub past_blocks: i64,
    /// The monster that defends, where the character is the attacker.
    pub target: Option<Fighter>,
    pub assumed: Assumed,
}

/// One or more monsters that are alike.
#[derive(Debug, Clone)]
pub(crate) struct Actor {
    pub name: String,
    pub count: usize,
    /// The energy that each gains in a turn.
    pub speed: Distribution,
    /// What each does, as it was asked.
    pub action: Action,
    /// Each of its shots, throws and aimed spells, unless one was asked for.
    pub ranged: Vec<Action>,
}

/// What a monster does in one go.
#[derive(Debug, Clone)]
pub(crate) struct Action {
    pub strikes: Vec<Strike>,
    pub energy: Distribution,
}

impl Action {
    /// One strike that takes a plain action.
    fn plain(rules: &Ruleset, strike: Strike) -> Self {
        Self {
            strikes: vec![strike],
            energy: Distribution::constant(rules.combat().monster_pace.action),
        }
    }
}

impl Actor {
    fn nameless(action: Action) -> Self {
        Self {
            name: String::new(),
            count: 1,
            speed: Distribution::constant(TURN),
            action,
            ranged: Vec::new(),
        }
    }

    /// How many times each takes `action` in a turn, in the long run.
    pub fn actions_a_turn(&self, action: &Action) -> f64 {
        self.speed.mean() / action.energy.mean()
    }
}

impl Plan {
    pub fn of(rules: &Ruleset, attack: &Attack) -> Result<Self, Error> {
        let mut plan = Self { past_blocks: attack.past_blocks, ..Self::default() };
        let (kind, manner) = (attack.checked_kind()?, Manner::default().and(attack));
        if attack.attackers.is_empty() {
            plan.add(rules, attack, kind, manner)?;
        }
        for (index, member) in attack.attackers.iter().enumerate() {
            let added = member_kind(member)
                .and_then(|kind| plan.add(rules, member, kind, manner.and(member)));
            added.map_err(|error| inside(&format!("attackers[{index}]"), error))?;
        }
        if plan.strikes.is_empty() {
            let name = &plan.actors[0].name;
            let message =
                format!("{name} has no attack that can be blocked, dodged or softened by armour");
            return Err(Error::new(ErrorCode::Unsupported, message).in_field("monster"));
        }
        Ok(plan)
    }

    /// How its strikes fare against `defender`, or against its own target if it has one.
    pub fn turn(&self, defender: &Fighter) -> Turn {
        let defender = self.target.as_ref().unwrap_or(defender);
        Turn::new(defender, &self.strikes, self.past_blocks, defender.blocking.charges)
    }

    /// Each shot or spell with damage that one kind of the monsters has, made by all of that kind.
    pub fn volleys(&self) -> impl Iterator<Item = Vec<Strike>> {
        self.actors.iter().flat_map(|actor| {
            let strikes = actor.ranged.iter().flat_map(|action| &action.strikes);
            strikes
                .filter(|strike| strike.can_hurt())
                .map(|strike| vec![strike.clone(); actor.count])
        })
    }

    fn add(
        &mut self,
        rules: &Ruleset,
        attack: &Attack,
        kind: Kind,
        manner: Manner,
    ) -> Result<(), Error> {
        let actor = Actor {
            count: attack.count.unwrap_or(1) as usize,
            ..self.actor(rules, attack, kind, manner)?
        };
        let total = self.strikes.len() + actor.count * actor.action.strikes.len();
        if total > MOST_BLOWS as usize {
            let message = format!("that makes {total} blows in a turn; the limit is {MOST_BLOWS}");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        for nth in 1..=actor.count {
            self.strikes.extend(actor.action.strikes.iter().map(|strike| {
                let name = match (actor.name.as_str(), actor.count) {
                    ("", 1) => strike.name.clone(),
                    ("", _) => format!("{} {nth}", strike.name),
                    (who, 1) => format!("{who}: {}", strike.name),
                    (who, _) => format!("{who} {nth}: {}", strike.name),
                };
                Strike { name, ..strike.clone() }
            }));
        }
        self.actors.push(actor);
        Ok(())
    }

    fn actor(
        &mut self,
        rules: &Ruleset,
        attack: &Attack,
        kind: Kind,
        manner: Manner,
    ) -> Result<Actor, Error> {
        let assumed = &mut self.assumed;
        let strike = match kind {
            Kind::Projectile | Kind::Bolt => ranged::beam(rules, attack, kind, manner, assumed)?,
            Kind::Orb => ranged::orb(attack, manner)?,
            Kind::Player => {
                let (target, approach) = target::given(rules, attack, assumed)?;
                self.target = Some(target);
                let name = format!("against {}", attack.monster.as_deref().unwrap_or("monster"));
                Strike::new(name, manner, Means::Given(approach))
            }
            Kind::Spell if attack.monster.is_none() || attack.spell.is_none() => {
                let missing = if attack.monster.is_none() { "monster" } else { "spell" };
                return Err(misused(
                    missing,
                    "a spell needs the names of a `monster` and of its `spell`",
                ));
            }
            _ => {
                return Attacker::of(rules, attack, manner, attack.condition(ATTACKING)?)?
                    .actor(kind, assumed);
            }
        };
        Ok(Actor::nameless(Action::plain(rules, strike)))
    }
}

/// The kind of one of a crowd's attackers.
fn member_kind(attack: &Attack) -> Result<Kind, Error> {
    let kind = attack.checked_kind()?;
    if kind == Kind::Player || !attack.attackers.is_empty() {
        return Err(misused(
            "kind",
            "each of the `attackers` must be a monster's attack, and no crowd",
        ));
    }
    if attack.past_blocks != 0 {
        return Err(misused("past_blocks", "`past_blocks` belongs to the whole round"));
    }
    Ok(kind)
}
