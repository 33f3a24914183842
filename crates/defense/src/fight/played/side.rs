//! The sides of a fight, prepared once and played many times.

use std::ops::Range;

use defense_core::{Distribution, Error};

use super::table::Table;
use crate::fight::encounter::{Action, Encounter, Enemy};
use crate::fight::opponent::check::{MOST_BLOWS, MOST_HP, check_damage, within};
use crate::fight::{Opponent, Round};
use crate::strike::own::{Offence, Orders};
use crate::strike::{Defender, Strike, TURN};
use crate::{Resolved, Ruleset};

/// The character's place, among the sides and among the units.
pub(super) const CHARACTER: usize = 0;
/// The squares round a character in the open.
const NEIGHBOURS: usize = 8;

/// The character, or one kind of monster.
#[derive(Debug, Clone)]
pub(super) struct Side {
    /// What strikes meet, unless nothing is aimed at it.
    pub defender: Option<Defender>,
    /// The roll of its hit points at the start.
    pub hp: Distribution,
    /// What it can heal to, if that is more.
    pub max_hp: i64,
    pub speed: Distribution,
    pub heads: Option<usize>,
    pub actions: Vec<Action>,
    /// The actions that it chooses among by itself. The rest are replies.
    pub usual: Range<usize>,
    pub triggers: Vec<Trigger>,
}

/// On an event, under a condition and with a chance, an effect.
#[derive(Debug, Clone)]
pub(super) struct Trigger {
    pub event: Event,
    pub when: When,
    pub chance: f64,
    pub effect: Effect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Event {
    Acts,
    TimePasses,
    Dodges,
    IsHit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum When {
    Always,
    /// The strike was the first of its action.
    FirstBlow,
    /// No such trigger has yet answered that attacker in this exchange.
    OnceAnExchange,
    /// An edge did damage.
    Cut,
}

#[derive(Debug, Clone)]
pub(super) enum Effect {
    /// It takes one of these actions against the attacker, at no cost.
    Reply(Range<usize>),
    Heal(Distribution),
    /// It regains this many hundredths of a hit point for each turn that passed.
    Regenerate(i64),
    /// It may lose a head. With fewer than so many left, more grow.
    LoseHead {
        regrows_below: usize,
    },
}

/// Who fights whom, and where.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub(super) rules: Ruleset,
    /// The character, then each kind of monster.
    pub(super) sides: Vec<Side>,
    /// Each monster's side, in the order in which they come.
    pub(super) queue: Vec<usize>,
    /// How many monsters can reach the character at once.
    pub(super) most_abreast: usize,
    /// The roll of the energy with which monsters start.
    pub(super) first_energy: Distribution,
    pub(super) past_blocks: i64,
    /// By the attacking side and the defending side, then by action and by strike.
    tables: Vec<Vec<Vec<Table>>>,
}

impl Trigger {
    fn always(event: Event, effect: Effect) -> Self {
        Self { event, when: When::Always, chance: 1.0, effect }
    }
}

impl Side {
    fn new(defender: Option<Defender>, hp: Distribution, actions: Vec<Action>) -> Self {
        let (speed, usual) = (Distribution::constant(TURN), 0..actions.len());
        Self { defender, hp, max_hp: 0, speed, heads: None, actions, usual, triggers: Vec::new() }
    }

    fn character(character: &Resolved, offence: &Offence, hp: i64, heals: bool) -> Self {
        let actions = |orders: &Orders| -> Vec<Action> {
            let action = |strikes| Action { strikes, energy: offence.delay.clone() };
            orders.iter().cloned().map(action).collect()
        };
        let defender = Some(Defender::of(character));
        let mut side = Self::new(defender, Distribution::constant(hp), actions(&offence.attack));
        side.max_hp = character.max_hp().min(MOST_HP);
        for reply in &offence.replies {
            let first = side.actions.len();
            side.actions.extend(actions(&reply.attack));
            side.triggers.push(Trigger {
                event: Event::Dodges,
                when: if reply.once_an_action { When::OnceAnExchange } else { When::FirstBlow },
                chance: reply.chance,
                effect: Effect::Reply(first..side.actions.len()),
            });
        }
        if heals {
            let effect = Effect::Regenerate(character.regeneration().max(0));
            side.triggers.push(Trigger::always(Event::TimePasses, effect));
        }
        side
    }

    fn enemy(enemy: &Enemy, heals: bool) -> Self {
        let mut side = Self::new(None, Distribution::constant(1), vec![enemy.action.clone()]);
        side.speed = enemy.speed.clone();
        let Some(body) = &enemy.body else { return side };
        let (monster, rules) = (&body.monster, &body.defender.rules);
        (side.defender, side.hp) = (Some(body.defender.clone()), monster.hit_points(rules));
        if heals {
            side.triggers.push(Trigger::always(Event::Acts, Effect::Heal(body.healing())));
        }
        if let Some([_, most]) = monster.heads {
            let limit = rules.combat().monster_body.most_heads.max(most - 1).min(MOST_BLOWS);
            let regrows_below = if monster.regrows_heads { limit as usize } else { 0 };
            let trigger = Trigger::always(Event::IsHit, Effect::LoseHead { regrows_below });
            side.triggers.push(Trigger { when: When::Cut, ..trigger });
            side.heads = Some(enemy.action.strikes.len());
        }
        side
    }
}

impl Setup {
    /// A fight to the death. `written` says where it is, and how the character starts.
    pub fn duel(
        character: &Resolved,
        offence: &Offence,
        encounter: &Encounter,
        written: &Opponent,
    ) -> Result<Self, Error> {
        let hp = within("hp", written.hp.unwrap_or(character.max_hp()), 1..=MOST_HP)?;
        let heals = written.regeneration != Some(false);
        let side = Side::character(character, offence, hp, heals);
        let setup = Self::new(&character.rules, side, encounter, heals);
        let mut of_monsters = setup.tables.chunks(setup.sides.len()).skip(1);
        of_monsters.try_for_each(|it| {
            check_damage(it[CHARACTER].iter().flatten().flat_map(|table| &table.harm))
        })?;
        Ok(Self { most_abreast: if written.corridor { 1 } else { NEIGHBOURS }, ..setup })
    }

    /// A defender with `hp` who only waits, a turn at a time, while all the enemies attack it.
    pub fn waiting(round: &Round, hp: i64) -> Self {
        let (defender, pace) = (&round.defender, &round.defender.combat().monster_pace);
        let wait = Action { strikes: Vec::new(), energy: Distribution::constant(TURN) };
        let side = Side::new(Some(defender.clone()), Distribution::constant(hp), vec![wait]);
        // A monster that has walked up has any energy from that of a new one to just short of acting.
        let least = pace.fresh.min(pace.ready - 1);
        let first_energy = Distribution::below(pace.ready - least).shift(least);
        Self { first_energy, ..Self::new(&defender.rules, side, &round.encounter, false) }
    }

    fn new(rules: &Ruleset, character: Side, encounter: &Encounter, heals: bool) -> Self {
        let enemies = encounter.enemies.iter().map(|enemy| Side::enemy(enemy, heals));
        let sides: Vec<Side> = [character].into_iter().chain(enemies).collect();
        let table = |(attacker, target): (usize, usize)| match &sides[target].defender {
            Some(defender) if (attacker == CHARACTER) != (target == CHARACTER) => sides[attacker]
                .actions
                .iter()
                .map(|it| Table::each(defender, &it.strikes))
                .collect(),
            _ => Vec::new(),
        };
        let kinds = encounter.enemies.iter().zip(1..);
        let queue: Vec<usize> = kinds.flat_map(|(enemy, side)| vec![side; enemy.count]).collect();
        Self {
            rules: rules.clone(),
            tables: itertools::iproduct!(0..sides.len(), 0..sides.len()).map(table).collect(),
            sides,
            most_abreast: queue.len(),
            queue,
            first_energy: Distribution::constant(rules.combat().monster_pace.fresh),
            past_blocks: encounter.past_blocks,
        }
    }

    /// The character's hit points at the start.
    pub fn hp(&self) -> i64 {
        self.sides[CHARACTER].hp.lowest()
    }

    /// The mean hit points of one of the monsters.
    pub fn monster_hp(&self) -> f64 {
        let sum: f64 = self.queue.iter().map(|side| self.sides[*side].hp.mean()).sum();
        sum / self.monsters() as f64
    }

    /// How many monsters there are.
    pub fn monsters(&self) -> usize {
        self.queue.len()
    }

    /// One strike of the attacking side, the defender that it meets, and the table of their meeting.
    pub(super) fn meeting(
        &mut self,
        [attacker, target]: [usize; 2],
        action: usize,
        nth: usize,
    ) -> (&Strike, &Defender, &mut Table) {
        let defender = self.sides[target].defender.as_ref().expect("only a body is struck");
        let table = &mut self.tables[attacker * self.sides.len() + target][action][nth];
        (&self.sides[attacker].actions[action].strikes[nth], defender, table)
    }
}
