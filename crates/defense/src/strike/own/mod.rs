//! The character's own attack: which blows it makes, and the numbers of each.

mod auxiliary;
mod main_blow;
mod rolls;

use std::sync::Arc;

use defense_core::{Distribution, Error, ErrorCode, Flag, Ratio, Skill, Target, Weapon};

pub(crate) use self::rolls::{Accuracy, Force};
use super::Rounded;
use super::means::{Manner, Means, Origin, Strike};
use crate::character::resolve::Armed;
use crate::character::resolve::arms::HeldWeapon;
use crate::rules::mechanics::CombatRules;
use crate::rules::rows::{Deed, Moment};
use crate::{Notes, Resolved};

/// The most that one blow may be able to do. The game's best reach about half of it.
const MOST_DAMAGE: f64 = 2000.0;

/// One of the character's blows or shots.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct OwnBlow {
    pub role: Role,
    /// The place of its weapon among those that are held, or `BARE`.
    pub hand: usize,
    /// The magic that a hit spends.
    pub infused: i64,
    pub accuracy: Accuracy,
    pub force: Force,
    /// Whether a hit lights the target.
    pub lights: bool,
    /// The dice by which it takes the monster's energy, if it does.
    pub stun_dice: i64,
    /// What it does to a hydra's neck, if it can take a head off.
    pub edge: Option<Edge>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edge {
    Plain,
    /// No head grows back.
    Cauterising,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Main,
    Shot,
    Auxiliary,
    /// A spectral weapon's, which is a monster's blow with the character's numbers.
    Spectral,
}

/// Strikes in order. Two weapons strike in either order, so an attack can have two, equally likely.
pub(crate) type Orders = Vec<Vec<Strike>>;

/// All that the character does in a fight.
#[derive(Debug, Clone)]
pub(crate) struct Offence {
    pub attack: Orders,
    /// Its blows at each other neighbour.
    pub cleaving: Option<Vec<Strike>>,
    /// The aut that the attack takes.
    pub delay: Distribution,
    pub replies: Vec<Reply>,
    pub notes: Notes,
}

/// A free attack on a monster whose blow was dodged.
#[derive(Debug, Clone)]
pub(crate) struct Reply {
    pub chance: f64,
    pub attack: Orders,
    /// Whether any blow can bring it, once between the character's actions. If not, the first blow
    /// of each of the monster's actions can.
    pub once_an_action: bool,
}

/// A weapon in hand.
#[derive(Clone, Copy)]
struct Hand<'c> {
    index: usize,
    timing: &'c Weapon,
    held: &'c HeldWeapon,
}

/// A character whose blows are being worked out.
#[derive(Clone, Copy)]
struct Wielder<'c> {
    character: &'c Resolved,
    rules: &'c CombatRules,
}

impl OwnBlow {
    pub fn is_shot(&self) -> bool {
        self.role == Role::Shot
    }
}

impl Strike {
    /// Its numbers, if it is the character's own.
    pub fn own(&self) -> Option<&OwnBlow> {
        if let Means::Own(blow) = &self.means { Some(blow) } else { None }
    }
}

impl Offence {
    /// # Errors
    /// If the character cannot act, shoots where shots are not computed, or strikes past the limit.
    pub fn of(character: &Resolved) -> Result<Self, Error> {
        let it = Wielder { character, rules: character.rules.combat() };
        let refuse = |code, message: String| Err(Error::new(code, message).in_field("character"));
        character.check_can_act()?;
        let hands = it.hands();
        if let Some(hand) = hands.first().filter(|hand| hand.timing.launcher).filter(|hand| {
            !it.rules.own_damage.covers_launchers || hand.timing.skill == Some(Skill::Throwing)
        }) {
            let (name, rules) = (&hand.held.name, &character.rules);
            return refuse(
                ErrorCode::Unsupported,
                format!("shots from the {name} are not computed in {rules}; wield a melee weapon"),
            );
        }
        let delay = character.attack_time(&mut ());
        let attack = match hands.as_slice() {
            [] => vec![it.attack(&[None], &delay)],
            [only] => vec![it.attack(&[Some(*only)], &delay)],
            [first, second, ..] => [[*first, *second], [*second, *first]]
                .map(|order| it.attack(&order.map(Some), &delay))
                .into(),
        };
        let replies = it.replies(&hands, &attack);
        let strikes = attack.iter().chain(replies.iter().flat_map(|reply| &reply.attack)).flatten();
        if strikes.filter_map(Strike::own).any(|blow| blow.force.most(it.rules) > MOST_DAMAGE) {
            return refuse(
                ErrorCode::TooLarge,
                format!("a blow could do over {MOST_DAMAGE} damage, which is the limit"),
            );
        }
        let (notes, cleaving) = (character.left_out.clone(), it.cleaving(&attack[0]));
        Ok(Self { notes, attack, cleaving, delay, replies })
    }

    /// The first attack of a fight, made at full health.
    pub fn first(character: &Resolved) -> Result<Self, Error> {
        let mut healthy = character.clone();
        for armed in &mut healthy.passives {
            if armed.row.health.is_some_and(|(_, most)| most.0 == 100) {
                Arc::make_mut(&mut armed.row).health = None;
            }
        }
        Self::of(&healthy)
    }

    pub fn triggered_blow(character: &Resolved, armed: &Armed) -> Strike {
        Wielder { character, rules: character.rules.combat() }.triggered_blow(armed)
    }
}

impl<'c> Wielder<'c> {
    fn has(self, flag: Flag) -> bool {
        self.character.build.has(flag)
    }

    fn strike(self, name: &str, blow: OwnBlow) -> Strike {
        let manner = Manner { sees_invisible: self.has(Flag::SeesInvisible), ..Manner::default() };
        let (build, dealt_percent) = (&self.character.build, self.character.dealt_percent());
        let necromancy = Rounded { value: build.skill(Skill::Necromancy, 256), over: 256 };
        let origin = Origin { necromancy, flags: build.flags, dealt_percent, ..Origin::default() };
        let strike = Strike { origin, ..Strike::new(name, manner, Means::Own(Arc::new(blow))) };
        let added = self.in_every_attack(Deed::Damage).filter(|armed| armed.follows(&strike));
        Strike { extras: added.map(|armed| Arc::new(armed.as_extra(build))).collect(), ..strike }
    }

    /// The triggers that do that as a part of every attack.
    fn in_every_attack(self, deed: Deed) -> impl Iterator<Item = &'c Armed> {
        let passives = self.character.passives.iter();
        passives.filter(move |armed| armed.row.does == Some(deed) && armed.is_part_of_attack())
    }

    fn bonus(self, target: Target) -> i64 {
        self.character.build.bonuses[target]
    }

    /// A target whose fraction is rolled.
    fn fraction(self, target: Target) -> Rounded {
        Rounded { value: self.bonus(target), over: Target::PARTS_PER_DAMAGE }
    }

    /// A skill's level times `rate`, with the fraction rolled.
    fn per_level(self, skill: Skill, Ratio(times, over): Ratio) -> Distribution {
        Distribution::rounded(self.character.build.skill(skill, 256 * times), 256 * over)
    }

    /// The weapons that are used. A launcher and a melee weapon are not used together.
    fn hands(self) -> Vec<Hand<'c>> {
        let pairs = self.character.build.weapons.iter().zip(&self.character.arms.hands);
        let mut hands: Vec<Hand> = pairs
            .enumerate()
            .filter_map(|(index, (timing, held))| {
                Some(Hand { index, timing: timing.as_ref()?, held: held.as_ref()? })
            })
            .collect();
        if hands.len() == 2 && hands[0].timing.launcher != hands[1].timing.launcher {
            hands.pop();
        }
        hands
    }

    /// Auxiliary attacks follow each blow of the weapon that goes first.
    fn attack(self, order: &[Option<Hand>], delay: &Distribution) -> Vec<Strike> {
        let mut strikes = Vec::new();
        for (index, &hand) in order.iter().enumerate() {
            let blow = self.main_blow(hand);
            let has_auxiliaries = index == 0 && !hand.is_some_and(|hand| hand.timing.launcher);
            for repeat in 0..hand.map_or(1, |hand| hand.held.blows) {
                strikes.push(blow.clone());
                if has_auxiliaries {
                    strikes.extend(self.auxiliaries(hand, delay, repeat > 0));
                }
            }
        }
        let shoots = order.iter().flatten().any(|hand| hand.timing.launcher);
        strikes.extend(self.in_every_attack(Deed::Blow).filter(|_| !shoots).map(|armed| Strike {
            chance: armed.chance(&self.character.build, Moment::default()),
            ..self.triggered_blow(armed)
        }));
        let spectral = order
            .iter()
            .flatten()
            .filter(|hand| hand.held.brand.is_spectral && !hand.timing.launcher);
        strikes.extend(spectral.map(|hand| self.spectral_blow(*hand)));
        strikes
    }

    fn replies(self, hands: &[Hand], attack: &Orders) -> Vec<Reply> {
        let rules = &self.rules.retaliation;
        let mut replies = Vec::new();
        if self.has(Flag::Retaliates) && self.bonus(Target::Horns) > 0 {
            let chance = rules.chance(&self.character.build);
            replies.push(Reply {
                chance,
                attack: vec![vec![self.retaliation()]],
                once_an_action: rules.once_an_action,
            });
        }
        if hands.first().is_some_and(|hand| hand.timing.skill == Some(Skill::LongBlades)) {
            replies.push(Reply {
                chance: rules.riposte.chance(),
                // A riposte takes no head.
                attack: attack
                    .iter()
                    .map(|order| altered(order, |blow| blow.edge = None))
                    .collect(),
                once_an_action: false,
            });
        }
        replies.retain(|reply| reply.chance > 0.0 && !self.has(Flag::Confused));
        replies
    }

    fn cleaving(self, attack: &[Strike]) -> Option<Vec<Strike>> {
        let is_main = |strike: &&Strike| strike.own().is_some_and(|blow| blow.role == Role::Main);
        let weaker = ("cleaving", self.rules.own_multipliers.cleave);
        let mains = attack.iter().filter(is_main);
        self.has(Flag::Cleaves).then(|| altered(mains, |blow| blow.force.before_ac.push(weaker)))
    }
}

/// Copies of the character's `strikes`, each with its blow changed.
fn altered<'s>(
    strikes: impl IntoIterator<Item = &'s Strike>,
    change: impl Fn(&mut OwnBlow),
) -> Vec<Strike> {
    let mut strikes: Vec<Strike> = strikes.into_iter().cloned().collect();
    for strike in &mut strikes {
        if let Means::Own(blow) = &mut strike.means {
            change(Arc::make_mut(blow));
        }
    }
    strikes
}

impl Armed {
    /// Whether that strike of the character's is one of those that it waits for.
    pub(crate) fn follows(&self, strike: &Strike) -> bool {
        let Some(blow) = strike.own() else { return false };
        let is_held = self.hand.is_none_or(|hand| hand == blow.hand);
        let is = |name: &str| match name {
            "any" => blow.role != Role::Spectral,
            "main" => blow.role == Role::Main && is_held,
            "shot" => blow.role == Role::Shot && is_held,
            name => name == strike.name,
        };
        match self.row.by.as_slice() {
            [] => is("main") || (self.hand.is_some() && is("shot")),
            names => names.iter().any(|name| is(name)),
        }
    }

    /// Whether shooting counts as attacking for it.
    pub(crate) fn is_for_shots(&self) -> bool {
        self.hand.is_some() || self.row.by.iter().any(|it| it == "shot" || it == "any")
    }
}
