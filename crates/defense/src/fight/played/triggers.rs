//! What a unit does when something happens to it.

use defense_core::{Dice, Distribution, Seed};

use super::Fight;
use super::blows::pick;
use super::side::CHARACTER;
use crate::character::resolve::Armed;
use crate::fight::encounter::Action;
use crate::rules::rows::Event;
use crate::strike::own::Edge;
use crate::strike::{Strike, TURN};

/// A trigger's dice branch off from here, beyond any strike's.
const FIRST_BRANCH: u64 = 1 << 32;
const MOST_DEPTH: u8 = 2;

/// On an event, under a condition and with a chance, an effect.
#[derive(Debug, Clone)]
pub(super) struct Trigger {
    pub event: Event,
    pub when: When,
    pub chance: f64,
    pub effect: Effect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum When {
    Always,
    /// Even if the event has killed it.
    EvenIfKilled,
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
    Reply(Vec<Action>),
    /// A row's trigger, with the actions of which it takes one, if it strikes.
    Passive(Box<Armed>, Vec<Action>),
    Heal(Distribution),
    /// It regains this many hundredths of a hit point for each turn that passed.
    Regenerate(i64),
    /// It may lose a head. With fewer than so many left, more grow.
    LoseHead {
        regrows_below: usize,
    },
}

impl Trigger {
    pub fn always(event: Event, effect: Effect) -> Self {
        Self { event, when: When::Always, chance: 1.0, effect }
    }
}

/// The particulars of an event.
#[derive(Clone, Copy)]
pub(super) struct Occasion<'a> {
    pub seed: Seed,
    /// The other unit in it, or else the character.
    pub other: usize,
    /// Whether that was the first of its action.
    pub is_first_blow: bool,
    pub edge: Option<Edge>,
    /// The character's strike, if that is what hit.
    pub blow: Option<&'a Strike>,
    /// The damage after AC, or the aut that passed.
    pub amount: i64,
}

impl Occasion<'_> {
    pub fn at(seed: Seed) -> Self {
        Self { seed, other: 0, is_first_blow: false, edge: None, blow: None, amount: 0 }
    }
}

impl Fight<'_> {
    /// Carries out each of the unit's triggers that waits for `event`. Gives whether one cancels it.
    #[inline]
    pub(super) fn fire(&mut self, unit: usize, event: Event, occasion: Occasion) -> bool {
        let is_awaited = match unit {
            CHARACTER => self.stance.events.contains(event),
            _ => self.units[unit].side.triggers.iter().any(|it| it.event == event),
        };
        is_awaited && self.fire_each(unit, event, occasion)
    }

    /// Takes an action in reply to something. Replies to replies soon stop.
    pub(super) fn reply(&mut self, unit: usize, other: usize, action: &Action, seed: Seed) {
        if self.depth < MOST_DEPTH {
            self.depth += 1;
            self.act(unit, other, action, seed);
            self.depth -= 1;
        }
    }

    fn fire_each(&mut self, unit: usize, event: Event, occasion: Occasion) -> bool {
        let (stance, side) = (self.stance.clone(), self.units[unit].side);
        let triggers = if unit == CHARACTER { &stance.triggers } else { &side.triggers };
        for (index, trigger) in triggers.iter().enumerate() {
            if trigger.event != event
                || (!self.is_active(unit) && trigger.when != When::EvenIfKilled)
                || !self.holds(trigger.when, occasion)
            {
                continue;
            }
            let seed = occasion.seed.branch(FIRST_BRANCH * (1 + event as u64) + index as u64);
            let dice = &seed.dice();
            if !dice.passes(trigger.chance) {
                continue;
            }
            if trigger.when == When::OnceAnExchange {
                self.units[occasion.other].has_been_replied_to = true;
            }
            match &trigger.effect {
                Effect::Reply(actions) => {
                    self.reply(unit, occasion.other, pick(actions, dice), seed.branch(0));
                }
                Effect::Passive(armed, actions) => {
                    let build = &stance.character.as_ref().expect("it has triggers").build;
                    if self.answer(
                        armed,
                        actions,
                        build,
                        Occasion { seed: seed.branch(1), ..occasion },
                    ) {
                        return true;
                    }
                }
                Effect::Heal(amount) => self.units[unit].heal(dice.draw(amount).value),
                // The game keeps a counter, for which this roll stands in.
                Effect::Regenerate(hundredths) => {
                    self.units[unit]
                        .heal(dice.rounded(hundredths * occasion.amount, 100 * TURN).value);
                }
                &Effect::LoseHead { regrows_below } => {
                    self.lose_head(unit, regrows_below, occasion, seed);
                }
            }
        }
        false
    }

    fn holds(&self, when: When, occasion: Occasion) -> bool {
        match when {
            When::Always | When::EvenIfKilled => true,
            When::FirstBlow => occasion.is_first_blow,
            When::OnceAnExchange => !self.units[occasion.other].has_been_replied_to,
            When::Cut => occasion.edge.is_some() && occasion.amount > 0,
        }
    }

    /// The game's `consider_decapitation`.
    fn lose_head(&mut self, unit: usize, regrows_below: usize, cut: Occasion, seed: Seed) {
        let (unit, rules) = (&mut self.units[unit], &self.rules.monster_body);
        let (Some(heads @ 1..), dice) = (unit.heads, &seed.dice()) else { return };
        if cut.amount < rules.sure_cut && dice.below(2).value == 0 {
            return;
        }
        let left = heads - 1;
        unit.heads = Some(left);
        if left == 0 {
            unit.hp = 0;
        } else if left < regrows_below && cut.edge == Some(Edge::Plain) {
            unit.heads = Some(left + rules.heads_grown as usize);
            unit.heal(rules.head_healing + dice.below(rules.head_healing).value);
        }
    }
}
