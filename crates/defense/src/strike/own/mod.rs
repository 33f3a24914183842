//! The character's own attack: which blows it makes, and the numbers of each.

mod auxiliary;
mod main_blow;
mod rolls;

use std::sync::Arc;

use defense_core::{Distribution, Error, ErrorCode, Flag, Ratio, Skill, Target, Weapon};

pub(crate) use self::rolls::{Accuracy, Force};
use super::Rounded;
use super::means::{Manner, Means, Strike};
use crate::character::resolve::arms::HeldWeapon;
use crate::notes::Lean;
use crate::rules::mechanics::CombatRules;
use crate::{Notes, Resolved};

/// The most that one blow may be able to do. The game's best reach about half of it.
const MOST_DAMAGE: f64 = 2000.0;

/// One of the character's blows or shots.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct OwnBlow {
    pub role: Role,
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
        if let Some(hand) = hands
            .first()
            .filter(|hand| hand.timing.launcher && !it.rules.own_damage.covers_launchers)
        {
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
        Ok(Self { notes: it.left_out(&hands, &attack[0]), attack, delay, replies })
    }
}

impl<'c> Wielder<'c> {
    fn has(self, flag: Flag) -> bool {
        self.character.build.has(flag)
    }

    fn strike(self, name: &str, blow: OwnBlow) -> Strike {
        let manner = Manner { sees_invisible: self.has(Flag::SeesInvisible), ..Manner::default() };
        Strike::new(name, manner, Means::Own(Arc::new(blow)))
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
            .filter_map(|(timing, held)| {
                Some(Hand { timing: timing.as_ref()?, held: held.as_ref()? })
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
            for repeat in 0..=usize::from(hand.is_some_and(|hand| hand.held.strikes_twice)) {
                strikes.push(blow.clone());
                if has_auxiliaries {
                    strikes.extend(self.auxiliaries(hand, delay, repeat > 0));
                }
            }
        }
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
                attack: attack.clone(),
                once_an_action: false,
            });
        }
        replies.retain(|reply| reply.chance > 0.0 && !self.has(Flag::Confused));
        replies
    }

    fn left_out(self, hands: &[Hand], strikes: &[Strike]) -> Notes {
        const CHARACTER: &str = "the character";
        let mut notes = Notes::default();
        for Hand { held, .. } in hands {
            let own = held.is_fixed_artefact.then_some("its own powers");
            own.into_iter()
                .chain(held.leaves_out.as_deref())
                .for_each(|it| notes.leave_out(&held.name, it, Lean::Help));
        }
        for strike in strikes {
            for extra in &strike.extras {
                let is_harmless = extra.leans == Some(Lean::Harmless);
                let left_out = if is_harmless { None } else { extra.leaves_out.as_deref() };
                if let Some(what) = left_out.or(extra.poisons.then_some("poison")) {
                    notes.leave_out(&strike.name, what, Lean::Help);
                }
            }
        }
        let is_shooting = hands.first().is_some_and(|hand| hand.timing.launcher);
        let grabs = !is_shooting
            && !self.has(Flag::NewAnatomy)
            && (self.has(Flag::Tentacles) || self.has(Flag::Naga));
        let others = [
            self.character.arms.form_leaves_out.as_deref(),
            grabs.then_some("its constriction"),
            (is_shooting && self.has(Flag::TwoWeapons)).then_some("the rev that it gains"),
            (self.character.harm_sources() > 0).then_some("what harm adds to its own blows"),
        ];
        others.into_iter().flatten().for_each(|it| notes.leave_out(CHARACTER, it, Lean::Help));
        notes
    }
}
