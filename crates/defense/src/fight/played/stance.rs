//! The character under each set of statuses that a fight brings.

use std::rc::Rc;
use std::sync::{Arc, Mutex};

use defense_core::{Distribution, Error, Flag, Seeded, Target};
use enumset::EnumSet;
use foldhash::HashMap;

use super::Fight;
use super::side::CHARACTER;
use super::sorcery::Sorcery;
use super::triggers::{Effect, Trigger, When};
use crate::Resolved;
use crate::fight::encounter::Action;
use crate::rules::rows::{Affliction, Deed, Event, Passive};
use crate::strike::own::{Offence, Orders};
use crate::strike::{Defender, Strike, TURN};

/// A character that is ready to fight any number of opponents.
#[derive(Debug)]
pub(crate) struct Fighter<'c> {
    pub character: &'c Resolved,
    pub offence: Offence,
    pub(super) changed: Arc<Changed>,
}

/// What a character comes to in each of the circumstances that any of its fights has brought.
pub(super) type Changed = Mutex<HashMap<Circumstances, Arc<(Resolved, Option<Offence>)>>>;

impl<'c> Fighter<'c> {
    /// # Errors
    /// If its attack is not computed.
    pub fn new(character: &'c Resolved) -> Result<Self, Error> {
        Ok(Self { character, offence: Offence::of(character)?, changed: Arc::default() })
    }
}

/// The character under one set of statuses.
#[derive(Debug)]
pub(super) struct Stance {
    pub defender: Defender,
    /// Its attacks, each as likely. It has none if it cannot act.
    pub attacks: Vec<Action>,
    /// What each attack does to every other neighbour.
    pub cleaving: Option<Action>,
    pub sorcery: Option<Sorcery>,
    /// The aut of anything else that it does.
    pub pace: Distribution,
    pub triggers: Vec<Trigger>,
    /// The events that those wait for.
    pub events: EnumSet<Event>,
    /// Without it, a hit does its damage and no more.
    pub character: Option<Resolved>,
    pub max_hp: i64,
    /// Its most magic, and the hundredths that return in a turn, if a fight can spend any.
    pub magic: Option<(i64, i64)>,
}

/// What all of a fight's stances share.
#[derive(Debug, Clone, Default)]
pub(super) struct Plan {
    pub heals: bool,
    /// The spell that the character casts while it can, and the monsters that it is for.
    pub spell: Option<String>,
    pub targets: Vec<String>,
}

/// A status that one of the character's triggers has given it.
pub(super) struct Boon {
    row: Arc<Passive>,
    count: Option<f64>,
    aut: i64,
}

/// All that tells one stance from another.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Circumstances {
    effects: EnumSet<Affliction>,
    corrosion: i64,
    /// The address of each boon's trigger, and its count.
    boons: Vec<(usize, Option<i64>)>,
    /// The magic that is left, if a blow would infuse more.
    short_of_magic: Option<i64>,
}

impl Stance {
    pub fn new(character: &Resolved, offence: Option<&Offence>, plan: &Plan) -> Self {
        let (rules, build) = (&character.rules, &character.build);
        let shoots = build.weapons[0].is_some_and(|weapon| weapon.launcher);
        let reach = if shoots { rules.combat().tactics.sight } else { 1 };
        let mut stance = Self::waiting(Defender::of(character));
        let delay = offence.map_or(Distribution::constant(TURN), |it| it.delay.clone());
        let action =
            |strikes: &Vec<Strike>| Action { reach, ..Action::new(strikes.clone(), delay.clone()) };
        let actions = |orders: &Orders| -> Vec<Action> { orders.iter().map(action).collect() };
        if let Some(offence) = offence {
            stance.attacks = actions(&offence.attack);
            stance.cleaving = offence.cleaving.as_ref().map(action);
            stance.triggers.extend(offence.replies.iter().map(|reply| Trigger {
                event: Event::Dodges,
                when: if reply.once_an_action { When::OnceAnExchange } else { When::FirstBlow },
                chance: reply.chance,
                effect: Effect::Reply(actions(&reply.attack)),
            }));
        }
        if plan.heals {
            let effect = Effect::Regenerate(character.regeneration());
            stance.triggers.push(Trigger::always(Event::Time, effect));
        }
        for armed in &character.passives {
            let is_of_attack = matches!(armed.row.on, Event::Attacks | Event::HasAttacked);
            let deeds = match (armed.row.does, offence) {
                _ if shoots && is_of_attack && !armed.is_for_shots() => continue,
                (Some(Deed::Blow), _) if armed.is_part_of_attack() => continue,
                (Some(Deed::Blow), Some(_)) => {
                    let blow = action(&vec![Offence::triggered_blow(character, armed)]);
                    vec![Action { inflicts: armed.row.inflicts.clone(), ..blow }]
                }
                (Some(Deed::Attack), _) if !shoots => stance.attacks.clone(),
                (Some(Deed::Blow | Deed::Attack), _) => continue,
                _ => Vec::new(),
            };
            if armed.row.does != Some(Deed::Attack) || !deeds.is_empty() {
                let effect = Effect::Passive(Box::new(armed.clone()), deeds);
                stance.triggers.push(Trigger::always(armed.row.on, effect));
            }
        }
        stance.sorcery =
            plan.spell.as_ref().and_then(|it| Sorcery::new(character, it, &plan.targets));
        let spends_magic = plan.spell.is_some()
            || build.has(Flag::SpiritShield)
            || build.bonuses[Target::Infusion] > 0;
        let most = spends_magic.then(|| character.max_mp());
        Self {
            pace: rules.data().rules.delay.pace(build),
            events: stance.triggers.iter().map(|it| it.event).collect(),
            character: Some(character.clone()),
            max_hp: character.max_hp(),
            magic: most.map(|most| (most, rules.data().rules.magic.rate(build, most))),
            ..stance
        }
    }

    /// One who only waits, a turn at a time.
    pub fn waiting(defender: Defender) -> Self {
        let (attacks, cleaving, triggers, events, character, magic, sorcery) = Default::default();
        let pace = Distribution::constant(TURN);
        Self {
            defender,
            attacks,
            cleaving,
            sorcery,
            pace,
            triggers,
            events,
            character,
            max_hp: 1,
            magic,
        }
    }
}

impl Boon {
    fn shown_count(&self) -> Option<i64> {
        let step = self.row.step.map_or(1, i64::from);
        self.count.map(|count| (count.ceil() as i64 / step * step).max(1))
    }
}

impl Fight<'_> {
    /// Gives the character the trigger's status, with `added` on its count.
    pub(super) fn gain(&mut self, row: &Arc<Passive>, added: Option<i64>, dice: &Seeded) {
        let aut = dice.between(row.aut.0.0, row.aut.1.0);
        let place = self.boons.iter().position(|it| it.row.status == row.status);
        let boon = match place {
            Some(place) => &mut self.boons[place],
            None if added == Some(0) => return,
            None => self.boons.push_mut(Boon { row: row.clone(), count: None, aut: 0 }),
        };
        let (before, most) = (boon.shown_count(), row.most.map_or(1000, i64::from) as f64);
        boon.aut = boon.aut.max(aut);
        boon.count =
            added.map(|it| (boon.count.unwrap_or(0.0) + it as f64).min(most)).or(boon.count);
        if place.is_none() || boon.shown_count() != before {
            self.take_stance();
        }
    }

    /// So many aut pass for the boons. One whose time is up still lasts while the monsters act.
    pub(super) fn age_boons(&mut self, aut: i64) {
        let mut has_faded = false;
        for boon in &mut self.boons {
            boon.aut -= aut;
            if let (before, Some(count), Some(rate)) =
                (boon.shown_count(), &mut boon.count, boon.row.fades)
            {
                *count -= rate.to_f64() * aut as f64;
                has_faded |= boon.shown_count() != before;
            }
        }
        if has_faded {
            self.take_stance();
        }
    }

    pub(super) fn drop_spent_boons(&mut self) {
        let before = self.boons.len();
        self.boons.retain(|boon| match boon.count.zip(boon.row.fades) {
            Some((count, _)) => count > 0.0,
            None => boon.aut > 0,
        });
        if self.boons.len() < before {
            self.take_stance();
        }
    }

    /// Adds to the character's magic, or takes from it.
    pub(super) fn add_magic(&mut self, points: i64) {
        let before = self.short_of_magic();
        self.magic = (self.magic + points).clamp(0, self.stance.magic.map_or(0, |(most, _)| most));
        if self.short_of_magic() != before {
            self.take_stance();
        }
    }

    fn short_of_magic(&self) -> Option<i64> {
        let wanted = self.stance.character.as_ref()?.build.bonuses[Target::Infusion];
        (self.magic < wanted).then_some(self.magic)
    }

    /// Brings the character's stance into line with its effects, its boons and its magic.
    pub(super) fn take_stance(&mut self) {
        let (setup, rules) = (self.setup, self.rules);
        let Some(first) = &setup.stance.character else { return };
        let status = |effect| rules.afflictions.get(&effect)?.status.as_deref();
        let boon = |it: &Boon| (Arc::as_ptr(&it.row).addr(), it.shown_count());
        let now = Circumstances {
            effects: self.units[CHARACTER]
                .effects
                .iter()
                .filter(|it| status(*it).is_some())
                .collect(),
            corrosion: self.amount(CHARACTER, Affliction::Corrosion),
            boons: self.boons.iter().map(boon).collect(),
            short_of_magic: self.short_of_magic(),
        };
        let boons = &self.boons;
        let change = |now: &Circumstances| {
            let doses = now.corrosion as f64 / rules.lingering.corrosion as f64;
            let of_effects = now.effects.iter().filter_map(|effect| {
                Some((status(effect)?, (effect == Affliction::Corrosion).then_some(doses)))
            });
            let of_boons = boons.iter().filter_map(|boon| {
                Some((boon.row.status.as_deref()?, boon.shown_count().map(|it| it as f64)))
            });
            let mut character = first.with_statuses(of_effects.chain(of_boons));
            let spent = now.short_of_magic.map_or(0, |left| character.max_mp() - left);
            character.build.bonuses[Target::SpentMagic] = spent;
            let offence = Offence::of(&character).ok();
            Arc::new((character, offence))
        };
        let stance = self.stances.entry(now).or_insert_with_key(|now| {
            let all = || setup.changed.lock().expect("nothing panics while it holds the lock");
            let known = all().get(now).cloned();
            let changed = known.unwrap_or_else(|| change(now));
            all().insert(now.clone(), changed.clone());
            Rc::new(Stance::new(&changed.0, changed.1.as_ref(), &setup.plan))
        });
        let (old, new) = (self.stance.max_hp, stance.max_hp);
        self.stance = stance.clone();
        if old != new {
            let unit = &mut self.units[CHARACTER];
            [unit.hp, unit.max_hp] =
                [unit.hp, unit.max_hp].map(|hp| (hp * new / old).max(hp.min(1)));
        }
    }
}
