//! An opponent checked against a rule set: who is there, and what each of them does.

use defense_core::{Distribution, Error, ErrorCode};

use super::builder::EnemyBuilder;
use super::opponent::check::{MOST_BLOWS, Purpose, inside, misused, within};
use super::opponent::{Kind, Opponent};
use super::target::Body;
use super::{ranged, target};
use crate::strike::condition::{ATTACKING, Condition};
use crate::strike::means::Means;
use crate::strike::{Defender, Manner, Strike, TURN, Turn};
use crate::{Notes, Ruleset};

/// The most monsters in a duel.
const MOST_IN_A_DUEL: i64 = 20;

/// What an opponent comes to, whoever the character is.
#[derive(Debug, Clone, Default)]
pub(crate) struct Encounter {
    pub enemies: Vec<Enemy>,
    /// For odds, one action by each enemy: at least one strike, in the order in which they fall.
    pub strikes: Vec<Strike>,
    pub past_blocks: i64,
    /// The monster that defends, in an attack of the kind `player`.
    pub target: Option<Defender>,
    pub notes: Notes,
}

/// A prepared monster, or several that are alike. A beam that nobody casts is one with no name.
#[derive(Debug, Clone)]
pub(crate) struct Enemy {
    pub name: String,
    pub count: usize,
    /// The energy that each gains in a turn.
    pub speed: Distribution,
    /// What each does, as it was asked.
    pub action: Action,
    /// For odds, each of its shots, throws and aimed spells, unless one was asked for.
    pub ranged: Vec<Action>,
    /// In a duel, what the character's blows meet.
    pub body: Option<Body>,
}

/// What the character or a monster does in one go.
#[derive(Debug, Clone)]
pub(crate) struct Action {
    pub strikes: Vec<Strike>,
    /// Its cost: a monster's energy, or the character's aut.
    pub energy: Distribution,
}

impl Enemy {
    /// How many times each takes `action` in a turn, in the long run.
    pub fn actions_a_turn(&self, action: &Action) -> f64 {
        self.speed.mean() / action.energy.mean()
    }
}

impl Encounter {
    /// Prepares an opponent for its odds or for a duel.
    pub fn new(rules: &Ruleset, opponent: &Opponent, purpose: Purpose) -> Result<Self, Error> {
        let mut encounter = Self { past_blocks: opponent.past_blocks, ..Self::default() };
        let (kind, manner) = (opponent.checked_kind(purpose)?, opponent.manner(Manner::default()));
        let mut add = |opponent: &Opponent, kind, manner| match purpose {
            Purpose::Duel => encounter.add_duellist(rules, opponent, manner),
            _ => encounter.add_attacker(rules, opponent, kind, manner),
        };
        if opponent.attackers.is_empty() {
            add(opponent, kind, manner)?;
        }
        for (index, member) in opponent.attackers.iter().enumerate() {
            let kind = member.member_kind(purpose);
            let added = kind.and_then(|kind| add(member, kind, member.manner(manner)));
            added.map_err(|error| inside(&format!("attackers[{index}]"), error))?;
        }
        if purpose == Purpose::Odds && encounter.strikes.is_empty() {
            let name = &encounter.enemies[0].name;
            let message =
                format!("{name} has no attack that can be blocked, dodged or softened by armour");
            return Err(Error::new(ErrorCode::Unsupported, message).in_field("monster"));
        }
        Ok(encounter)
    }

    /// How many monsters there are.
    pub fn count(&self) -> usize {
        self.enemies.iter().map(|enemy| enemy.count).sum()
    }

    /// How its strikes fare against `defender`.
    pub fn turn(&self, defender: &Defender) -> Turn {
        Turn::new(defender, &self.strikes, self.past_blocks, defender.blocking.charges)
    }

    /// Each shot or spell with damage that one kind of the monsters has, made by all of that kind.
    pub fn volleys(&self) -> impl Iterator<Item = Vec<Strike>> {
        self.enemies.iter().flat_map(|enemy| {
            let strikes = enemy.ranged.iter().flat_map(|action| &action.strikes);
            strikes
                .filter(|strike| strike.can_hurt())
                .map(|strike| vec![strike.clone(); enemy.count])
        })
    }

    fn add_duellist(
        &mut self,
        rules: &Ruleset,
        opponent: &Opponent,
        manner: Manner,
    ) -> Result<(), Error> {
        let count = opponent.count.unwrap_or(1);
        within("count", self.count() as i64 + count, 1..=MOST_IN_A_DUEL)?;
        let body = Some(Body::of(rules, opponent, &mut self.notes)?);
        let builder =
            EnemyBuilder::of(rules, opponent, manner, opponent.condition(Condition::all())?)?;
        let action = builder.melee(Kind::Round, &mut self.notes)?;
        builder.leave_out_ranged(&mut self.notes);
        let (speed, name, count) = (builder.speed(), builder.name, count as usize);
        self.enemies.push(Enemy { name, count, speed, action, ranged: Vec::new(), body });
        Ok(())
    }

    fn add_attacker(
        &mut self,
        rules: &Ruleset,
        opponent: &Opponent,
        kind: Kind,
        manner: Manner,
    ) -> Result<(), Error> {
        let count = opponent.count.unwrap_or(1) as usize;
        let enemy = if let Some(strike) = self.bare_strike(rules, opponent, kind, manner)? {
            let energy = Distribution::constant(rules.combat().monster_pace.action);
            let (action, speed) =
                (Action { strikes: vec![strike], energy }, Distribution::constant(TURN));
            Enemy { name: String::new(), count, speed, action, ranged: Vec::new(), body: None }
        } else {
            let builder =
                EnemyBuilder::of(rules, opponent, manner, opponent.condition(ATTACKING)?)?;
            let (action, ranged) = builder.actions(kind, &mut self.notes)?;
            Enemy { speed: builder.speed(), name: builder.name, count, action, ranged, body: None }
        };
        let total = self.strikes.len() + count * enemy.action.strikes.len();
        if total > MOST_BLOWS as usize {
            let message = format!("that makes {total} blows in a turn; the limit is {MOST_BLOWS}");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        for nth in 1..=count {
            self.strikes.extend(enemy.action.strikes.iter().map(|strike| {
                let name = match (enemy.name.as_str(), count) {
                    ("", 1) => strike.name.clone(),
                    ("", _) => format!("{} {nth}", strike.name),
                    (who, 1) => format!("{who}: {}", strike.name),
                    (who, _) => format!("{who} {nth}: {}", strike.name),
                };
                Strike { name, ..strike.clone() }
            }));
        }
        self.enemies.push(enemy);
        Ok(())
    }

    /// The strike of an attack that is given by its numbers, and that no monster makes.
    fn bare_strike(
        &mut self,
        rules: &Ruleset,
        opponent: &Opponent,
        kind: Kind,
        manner: Manner,
    ) -> Result<Option<Strike>, Error> {
        Ok(Some(match kind {
            Kind::Projectile | Kind::Bolt => {
                ranged::beam(rules, opponent, kind, manner, &mut self.notes)?
            }
            Kind::Orb => ranged::orb(opponent, manner)?,
            Kind::Player => {
                let (target, approach) = target::given(rules, opponent, &mut self.notes)?;
                self.target = Some(target);
                let name = format!("against {}", opponent.monster.as_deref().unwrap_or("monster"));
                Strike::new(name, manner, Means::Given(approach))
            }
            Kind::Spell if opponent.monster.is_none() || opponent.spell.is_none() => {
                let missing = if opponent.monster.is_none() { "monster" } else { "spell" };
                let message = "a spell needs the names of a `monster` and of its `spell`";
                return Err(misused(missing, message));
            }
            _ => return Ok(None),
        }))
    }
}
