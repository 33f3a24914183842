//! A fixed set of opponents, by which many characters can be judged quickly.

use defense_core::{Distribution, Error, ErrorCode};

use super::assumed::Assumed;
use super::attack::Attack;
use super::check::inside;
use super::defender::Defender;
use super::plan::Plan;
use super::turn::Turn;
use crate::{Resolved, Ruleset};

/// Up to each experience level: unarmed monsters that every release has.
const TYPICAL: [(i64, [&str; 3]); 6] = [
    (4, ["jackal", "adder", "hound"]),
    (8, ["iguana", "scorpion", "wyvern"]),
    (12, ["yak", "killer bee", "troll"]),
    (16, ["death yak", "komodo dragon", "wolf spider"]),
    (21, ["stone giant", "deep troll", "dire elephant"]),
    (27, ["stone giant", "iron golem", "golden dragon"]),
];

/// Opponents that are met one at a time, looked up once.
///
/// They keep the numbers of the rule set that prepared them, while the rules of combat are those
/// of the character that they are set against.
///
/// ```
/// use defense::{Character, Ruleset, odds::Threat};
///
/// let rules = Ruleset::latest();
/// let threat = Threat::typical(&rules, 10)?;
/// let bare = Character::new("Minotaur").strength(21);
/// let clad = bare.clone().wear("plate armour");
/// assert!(threat.mean_damage(&rules.resolve(&clad)?) < threat.mean_damage(&rules.resolve(&bare)?));
/// # Ok::<(), defense::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Threat {
    pub(super) plans: Vec<Plan>,
}

impl Threat {
    /// Prepares each of `attacks`.
    ///
    /// # Errors
    /// If there are none, or as for [`Resolved::fight`].
    pub fn new(rules: &Ruleset, attacks: impl IntoIterator<Item = Attack>) -> Result<Self, Error> {
        let plans = attacks.into_iter().map(|attack| Plan::of(rules, &attack));
        let plans: Vec<Plan> = plans.collect::<Result<_, _>>().map_err(|e| inside("attack", e))?;
        if plans.is_empty() {
            return Err(Error::new(ErrorCode::OutOfRange, "name at least one monster or attack"));
        }
        Ok(Self { plans })
    }

    /// Prepares [`Self::typical_monsters`].
    ///
    /// # Errors
    /// Never, under a built-in rule set.
    pub fn typical(rules: &Ruleset, xl: i64) -> Result<Self, Error> {
        Self::new(rules, Self::typical_monsters(xl).iter().copied().map(Attack::monster))
    }

    /// A few monsters that a character of that experience level meets, in every release.
    pub fn typical_monsters(xl: i64) -> &'static [&'static str] {
        let [earlier @ .., last] = &TYPICAL;
        &earlier.iter().find(|(level, _)| xl <= *level).unwrap_or(last).1
    }

    /// The hit points that `character` loses in a turn, averaged over the opponents.
    pub fn mean_damage(&self, character: &Resolved) -> f64 {
        self.against(Defender::of(character)).sum::<f64>() / self.plans.len() as f64
    }

    /// As [`Self::mean_damage`], with this whole AC, EV and shield class in place of its own.
    pub(crate) fn mean_damage_at(&self, character: &Resolved, figures: [i64; 3]) -> f64 {
        let gdr = Distribution::constant(character.gdr(figures[0]));
        let [ac, ev, shield_class] = figures.map(Distribution::constant);
        let defender = Defender { ac, gdr, ev, shield_class, ..Defender::of(character) };
        self.against(defender).sum::<f64>() / self.plans.len() as f64
    }

    /// The hit points that `character` loses in a turn to each opponent, in order.
    pub fn mean_damage_of_each(&self, character: &Resolved) -> impl Iterator<Item = f64> {
        self.against(Defender::of(character))
    }

    fn against(&self, defender: Defender) -> impl Iterator<Item = f64> {
        self.plans.iter().map(move |plan| {
            let turn = Turn::new(&defender, &plan.blows, plan.past_blocks, &defender.charges);
            let blows = turn.passages.iter().zip(defender.harms(&plan.blows));
            blows.map(|(passage, harm)| harm.map_or(0.0, |harm| passage.hit * harm.mean())).sum()
        })
    }

    /// What was taken for granted or left out about the opponents, a sentence each.
    pub fn assumed(&self) -> Vec<String> {
        let mut all = Assumed::default();
        self.plans.iter().for_each(|plan| all.extend(plan.assumed.clone()));
        all.0
    }
}
