//! The sides of a fight, prepared once and played many times.

use std::rc::Rc;
use std::sync::Arc;

use defense_core::{Distribution, Error, Flag, Target};
use enumset::EnumSet;

use super::stance::{Changed, Fighter, Plan, Stance};
use super::triggers::{Effect, Trigger, When};
use crate::fight::encounter::{Encounter, Enemy};
use crate::fight::lottery::Lottery;
use crate::fight::opponent::check::{MOST_BLOWS, MOST_HP, check_damage, within};
use crate::fight::repertoire::Repertoire;
use crate::fight::{Opponent, Round};
use crate::rules::rows::{Affliction, Event};
use crate::strike::condition::Status;
use crate::strike::{Rounded, TURN};

/// The character's place, among the sides and among the units.
pub(super) const CHARACTER: usize = 0;
/// The squares round a character in the open.
pub(super) const NEIGHBOURS: usize = 8;

/// The character, or one kind of monster.
#[derive(Debug, Clone)]
pub(super) struct Side {
    /// The roll of its hit points at the start.
    pub hp: Distribution,
    /// What it can heal to, if that is more.
    pub max_hp: i64,
    pub speed: Distribution,
    /// Divine Shield's sure blocks.
    pub charges: Rounded,
    pub heads: Option<usize>,
    pub strikes_from_afar: bool,
    /// The effects that are in its numbers from the start, so that no dose adds to them.
    pub given: EnumSet<Affliction>,
    /// A monster's gear and spells, and its triggers. The character's are in its stance.
    pub repertoire: Arc<Repertoire>,
    pub triggers: Vec<Trigger>,
}

/// Who fights whom, and where.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub(super) character: Side,
    /// The character before any status that the fight brings.
    pub(super) stance: Rc<Stance>,
    /// Its magic and its poison at the start.
    pub(super) magic: i64,
    pub(super) poison: i64,
    pub(super) plan: Plan,
    pub(super) changed: Arc<Changed>,
    /// Each kind of monster, and each kind of summon.
    pub(super) enemies: Vec<Side>,
    pub(super) summons: Vec<Side>,
    /// Each monster's kind, in the order in which they come.
    pub(super) queue: Vec<usize>,
    /// How many monsters can reach the character at once.
    pub(super) most_abreast: usize,
    /// The roll of the energy with which monsters start.
    pub(super) first_energy: Distribution,
    pub(super) past_blocks: i64,
    /// How far off the monsters start.
    pub distance: i64,
}

impl Side {
    fn new(hp: Distribution) -> Self {
        let (charges, given, repertoire, triggers) = Default::default();
        let speed = Distribution::constant(TURN);
        Self {
            hp,
            max_hp: 0,
            speed,
            charges,
            heads: None,
            strikes_from_afar: false,
            given,
            repertoire,
            triggers,
        }
    }

    fn enemy(enemy: &Enemy, heals: bool, is_summon: bool) -> Self {
        let mut side = Self { speed: enemy.speed.clone(), ..Self::new(Distribution::constant(1)) };
        let (Some(body), Some(repertoire)) = (&enemy.body, &enemy.repertoire) else {
            let melee = Lottery::only(enemy.action.clone());
            return Self {
                repertoire: Arc::new(Repertoire { melee, ..Default::default() }),
                ..side
            };
        };
        let (monster, rules) = (&body.monster, &body.defender.rules);
        // The character does not turn to a summon, so its hit points hardly matter.
        let mean = Distribution::constant((monster.hp.mean() as i64).max(1));
        side.hp = if is_summon {
            mean
        } else {
            repertoire.hit_points.get_or_init(|| monster.hit_points(rules)).clone()
        };
        (side.repertoire, side.strikes_from_afar) =
            (repertoire.clone(), repertoire.strikes_from_afar());
        let given = [
            (Affliction::Haste, enemy.condition.contains(Status::Hasted)),
            (Affliction::Slow, enemy.condition.contains(Status::Slowed)),
            (Affliction::Might, enemy.condition.contains(Status::Might)),
            (Affliction::Berserk, enemy.condition.contains(Status::Berserk)),
            (Affliction::PhaseShift, enemy.condition.contains(Status::PhaseShifted)),
            (Affliction::Invisibility, monster.invisible),
        ];
        side.given = given.into_iter().filter(|it| it.1).map(|it| it.0).collect();
        if heals {
            side.triggers.push(Trigger::always(Event::Acts, Effect::Heal(body.healing())));
        }
        if let Some([_, most]) = monster.heads {
            let limit = rules.combat().monster_body.most_heads.max(most - 1).min(MOST_BLOWS);
            let regrows_below = if monster.regrows_heads { limit as usize } else { 0 };
            let trigger = Trigger::always(Event::IsHit, Effect::LoseHead { regrows_below });
            side.triggers
                .extend((!monster.keeps_heads).then_some(Trigger { when: When::Cut, ..trigger }));
            side.heads = Some(enemy.action.strikes.len());
        }
        for (event, contact) in
            [(Event::IsAttacked, &repertoire.spines), (Event::IsHit, &repertoire.acid)]
        {
            side.triggers.extend(contact.clone().map(|(chance, action)| Trigger {
                event,
                when: When::EvenIfKilled,
                chance,
                effect: Effect::Reply(vec![action]),
            }));
        }
        side
    }
}

impl Setup {
    /// A fight to the death. `written` says where it is, and how the character starts.
    pub fn duel(
        Fighter { character, offence, changed }: &Fighter,
        encounter: &Encounter,
        written: &Opponent,
        spell: Option<&str>,
    ) -> Result<Self, Error> {
        let hp = within("hp", written.hp.unwrap_or(character.starting_hp()), 1..=MOST_HP)?;
        let heals = written.regeneration != Some(false);
        let plan = Plan { heals, spell: spell.map(str::to_owned), targets: encounter.targets() };
        let stance = Stance::new(character, Some(offence), &plan);
        for Enemy { action, .. } in &encounter.enemies {
            check_damage(stance.defender.harms(&action.strikes).iter().flatten())?;
        }
        let tactics = &character.rules.combat().tactics;
        let mut repertoires = encounter.enemies.iter().filter_map(|it| it.repertoire.as_ref());
        let is_ranged = stance.attacks[0].reach > 1
            || stance.sorcery.as_ref().is_some_and(|it| it.reach() > 1)
            || repertoires.any(|it| it.strikes_from_afar());
        let usual = if is_ranged { tactics.opening_distance.min(tactics.sight) } else { 1 };
        let mut setup = Self::new(stance, hp, encounter, heals);
        setup.character.max_hp = character.max_hp().min(MOST_HP);
        setup
            .character
            .given
            .extend(character.has(Flag::Confused).then_some(Affliction::Confusion));
        Ok(Self {
            plan,
            changed: changed.clone(),
            magic: character.magic(),
            poison: character.build.bonuses[Target::Poisoned].max(0),
            most_abreast: if written.corridor { 1 } else { NEIGHBOURS },
            distance: within("distance", written.distance.unwrap_or(usual), 1..=tactics.sight)?,
            ..setup
        })
    }

    /// A defender with `hp` who only waits, a turn at a time, while all the enemies attack it.
    pub fn waiting(round: &Round, hp: i64) -> Self {
        let (stance, pace) =
            (Stance::waiting(round.defender.clone()), &round.defender.combat().monster_pace);
        // A monster that has walked up has any energy from that of a new one to just short of acting.
        let least = pace.fresh.min(pace.ready - 1);
        let first_energy = Distribution::below(pace.ready - least).shift(least);
        Self { first_energy, ..Self::new(stance, hp, &round.encounter, false) }
    }

    fn new(stance: Stance, hp: i64, encounter: &Encounter, heals: bool) -> Self {
        let kinds = encounter.enemies.iter().enumerate();
        let queue: Vec<usize> = kinds.flat_map(|(side, enemy)| vec![side; enemy.count]).collect();
        let (charges, fresh) =
            (stance.defender.blocking.charges, stance.defender.combat().monster_pace.fresh);
        Self {
            character: Side { charges, ..Side::new(Distribution::constant(hp)) },
            stance: Rc::new(stance),
            magic: 0,
            poison: 0,
            plan: Plan::default(),
            changed: Arc::default(),
            enemies: encounter.enemies.iter().map(|it| Side::enemy(it, heals, false)).collect(),
            summons: encounter.summons.iter().map(|it| Side::enemy(it, heals, true)).collect(),
            most_abreast: queue.len(),
            queue,
            first_energy: Distribution::constant(fresh),
            past_blocks: encounter.past_blocks,
            distance: 1,
        }
    }

    /// The character's hit points at the start.
    pub fn hp(&self) -> i64 {
        self.character.hp.lowest()
    }

    pub fn max_hp(&self) -> i64 {
        self.stance.max_hp
    }

    /// The mean hit points of one of the monsters.
    pub fn monster_hp(&self) -> f64 {
        let sum: f64 = self.queue.iter().map(|side| self.enemies[*side].hp.mean()).sum();
        sum / self.monsters() as f64
    }

    /// How many monsters there are.
    pub fn monsters(&self) -> usize {
        self.queue.len()
    }
}
