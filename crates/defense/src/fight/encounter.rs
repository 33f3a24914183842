//! An opponent checked against a rule set: who is there, and what each of them does.

use std::sync::Arc;

use defense_core::{Distribution, Error, ErrorCode};
use enumset::EnumSet;

use super::builder::EnemyBuilder;
use super::opponent::check::{MOST_BLOWS, Purpose, inside, misused, within};
use super::opponent::{Kind, Opponent};
use super::repertoire::Repertoire;
use super::target::Body;
use super::{ranged, target};
use crate::notes::Lean;
use crate::rules::Monster;
use crate::rules::behaviour::{CastKind, Kit};
use crate::rules::rows::{Affliction, Dose};
use crate::strike::condition::{ATTACKING, Condition, HELPLESS};
use crate::strike::means::Means;
use crate::strike::{Defender, Manner, Strike, TURN, Turn};
use crate::{Notes, Ruleset};

/// The most monsters in a duel.
const MOST_IN_A_DUEL: i64 = 20;

/// What an opponent comes to, whoever the character is.
#[derive(Debug, Clone, Default)]
pub(crate) struct Encounter {
    pub enemies: Vec<Enemy>,
    /// In a duel, each kind of monster that they or their summons can bring.
    pub summons: Vec<Enemy>,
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
    /// In a duel, what the character's blows meet when it has its commonest gear.
    pub body: Option<Body>,
    /// In a duel, all that it can be and do.
    pub repertoire: Option<Arc<Repertoire>>,
    /// Its entry, unless all of its numbers were given.
    pub listed: Option<Arc<Monster>>,
    pub condition: Condition,
}

/// What the character or a monster does in one go.
#[derive(Debug, Clone)]
pub(crate) struct Action {
    pub strikes: Vec<Strike>,
    /// Its cost: a monster's energy, or the character's aut.
    pub energy: Distribution,
    /// The greatest distance from which a blow is made.
    pub reach: i64,
    /// What follows if it lands.
    pub inflicts: Vec<Dose>,
    /// The share of its damage that heals the attacker.
    pub heals: f64,
    /// What its damage is put down to.
    pub source: String,
}

impl Action {
    /// Blows at a neighbour.
    pub fn new(strikes: Vec<Strike>, energy: Distribution) -> Self {
        let source = "melee".to_owned();
        Self { strikes, energy, reach: 1, inflicts: Vec::new(), heals: 0.0, source }
    }
}

impl Enemy {
    fn new(name: String, count: usize, speed: Distribution, action: Action) -> Self {
        let (ranged, body, repertoire, listed, condition) = Default::default();
        Self { name, count, speed, action, ranged, body, repertoire, listed, condition }
    }

    fn of(builder: EnemyBuilder, count: usize, action: Action) -> Self {
        let plain = Self::new(builder.name.clone(), count, builder.speed(), action);
        Self { listed: builder.listed, condition: builder.condition, ..plain }
    }

    /// One that fights to the death. It adds the monsters that it can bring to `summons`.
    fn duellist(
        rules: &Ruleset,
        opponent: &Opponent,
        manner: Manner,
        summons: &mut Vec<String>,
        notes: &mut Notes,
    ) -> Result<Self, Error> {
        let is_varied = |it: &Body| {
            it.monster.kit != Kit::default()
                && opponent.armour.is_none()
                && opponent.shield.is_none()
        };
        let mut of_usual_gear = Notes::default();
        let body = Body::of(rules, opponent, &mut of_usual_gear)?;
        let condition = opponent.condition(Condition::all())?;
        if !is_varied(&body) || !condition.is_disjoint(HELPLESS) {
            notes.extend(&of_usual_gear);
        }
        let builder = EnemyBuilder::of(rules, opponent, manner, condition)?;
        let repertoire = builder.repertoire(&body, summons, notes)?;
        let (count, action) = (opponent.count.unwrap_or(1), repertoire.melee.items()[0].clone());
        let enemy = Self::of(builder, count as usize, action);
        Ok(Self { body: Some(body), repertoire: Some(Arc::new(repertoire)), ..enemy })
    }

    fn lingers(&self, defender: &Defender) -> Vec<String> {
        use Affliction::{Blink, Healing, Poison, Push};
        let mut effects = EnumSet::new();
        for Action { strikes, inflicts, .. } in self.ranged.iter().chain([&self.action]) {
            effects.extend(defender.poisons(strikes).iter().any(|it| *it > 0.0).then_some(Poison));
            let doses = strikes.iter().flat_map(Strike::doses).chain(inflicts);
            effects.extend(doses.filter(|it| it.when.is_none()).map(|it| it.effect));
        }
        let is_whole = !self.ranged.is_empty() || self.action.strikes.iter().all(Strike::is_melee);
        let spells = self.listed.iter().filter(|_| is_whole).flat_map(|monster| {
            let kind = |name| defender.rules.cast_of(monster, name).and_then(|it| it.kind);
            monster
                .cast_names()
                .filter(move |it| matches!(kind(it), Some(CastKind::Buff | CastKind::Summon)))
        });
        let effects = (effects - (Blink | Healing | Push)).iter();
        effects
            .map(|it| it.to_string().replace('-', " "))
            .chain(spells.map(str::to_owned))
            .collect()
    }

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
        let mut summons = Vec::new();
        let mut add = |opponent: &Opponent, kind, manner| match purpose {
            Purpose::Duel => encounter.add_duellist(rules, opponent, manner, &mut summons),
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
        // A summon's own tricks are rare enough to be left out in silence.
        while let Some(name) = summons.get(encounter.summons.len()) {
            let (named, notes) = (Opponent::named(name), &mut Notes::default());
            encounter.summons.push(Enemy::duellist(
                rules,
                &named,
                Manner::default(),
                &mut summons,
                notes,
            )?);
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
            let harmful = enemy.ranged.iter().filter(|it| it.strikes.iter().any(Strike::can_hurt));
            harmful.map(|action| vec![action.strikes.clone(); enemy.count].concat())
        })
    }

    /// What is assumed or not computed, with the spells that are cast only at such a `defender`.
    pub fn notes_for(&self, defender: &Defender) -> Notes {
        let mut notes = self.notes.clone();
        for monster in self.enemies.iter().filter_map(|enemy| enemy.listed.as_ref()) {
            for name in monster.cast_names() {
                let flags = defender.rules.cast_of(monster, name).and_then(|row| row.threatens);
                if flags.is_some_and(|flags| flags.iter().any(|flag| defender.has(flag))) {
                    notes.leave_out(&monster.name, name, Lean::Danger);
                }
            }
        }
        notes
    }

    /// Each thing that only a duel plays, with who does it: what lingers, disables or summons.
    pub fn lingers(&self, defender: &Defender) -> impl Iterator<Item = (String, String)> {
        self.enemies.iter().flat_map(|enemy| {
            let who = if enemy.name.is_empty() { "the attack" } else { &enemy.name };
            enemy.lingers(defender).into_iter().map(|what| (who.to_owned(), what))
        })
    }

    fn add_duellist(
        &mut self,
        rules: &Ruleset,
        opponent: &Opponent,
        manner: Manner,
        summons: &mut Vec<String>,
    ) -> Result<(), Error> {
        let count = opponent.count.unwrap_or(1);
        within("count", self.count() as i64 + count, 1..=MOST_IN_A_DUEL)?;
        self.enemies.push(Enemy::duellist(rules, opponent, manner, summons, &mut self.notes)?);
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
            Enemy::new(
                String::new(),
                count,
                Distribution::constant(TURN),
                Action::new(vec![strike], energy),
            )
        } else {
            let builder =
                EnemyBuilder::of(rules, opponent, manner, opponent.condition(ATTACKING)?)?;
            let (action, ranged) = builder.actions(kind, &mut self.notes)?;
            Enemy { ranged, ..Enemy::of(builder, count, action) }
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
