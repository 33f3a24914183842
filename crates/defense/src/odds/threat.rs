//! A fixed set of opponents, by which many characters can be judged quickly.

use defense_core::{Error, ErrorCode};

use super::{Attack, Kind, Weapon};
use crate::strike::attack::check::inside;
use crate::strike::{Assumed, Chances, Fighter, Plan, Turn};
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

    /// A missile and a bolt that suit that experience level, in every release. The bolt has no
    /// element, so that it favours no one resistance.
    pub(crate) fn typical_ranged(xl: i64) -> [Attack; 2] {
        let shot = |monster| Attack { kind: Some(Kind::Missile), ..Attack::monster(monster) };
        let missile = match xl {
            ..=8 => Attack { ammunition: Some(Weapon::named("stone")), ..shot("kobold") },
            9..=16 => shot("centaur"),
            _ => shot("yaktaur"),
        };
        [missile, Attack::bolt(12 + xl / 2, format!("3d{}", 3 + xl / 2))]
    }

    /// Each of the opponents' shots and spells as an opponent of its own, if they have any.
    pub(crate) fn ranged(&self) -> Option<Self> {
        let volleys = self.plans.iter().flat_map(Plan::volleys);
        let plans: Vec<Plan> = volleys.map(|strikes| Plan { strikes, ..Plan::default() }).collect();
        (!plans.is_empty()).then_some(Self { plans })
    }

    /// The hit points that `character` loses to one action, averaged over the opponents.
    pub fn mean_damage(&self, character: &Resolved) -> f64 {
        self.against(Fighter::of(character)).sum::<f64>() / self.plans.len() as f64
    }

    /// As [`Self::mean_damage`], with this whole AC, EV and shield class in place of its own.
    pub(crate) fn mean_damage_at(&self, character: &Resolved, figures: [i64; 3]) -> f64 {
        self.against(Fighter::at(character, figures)).sum::<f64>() / self.plans.len() as f64
    }

    /// The hit points that `character` loses to one action of each opponent, in order.
    pub fn mean_damage_of_each(&self, character: &Resolved) -> impl Iterator<Item = f64> {
        self.against(Fighter::of(character))
    }

    /// The shares of blows that are blocked, are dodged and hit, averaged over the opponents.
    pub(crate) fn shares(&self, character: &Resolved) -> Chances {
        let each: Vec<_> =
            self.turns(&Fighter::of(character)).map(|turn| Chances::mean(&turn.chances)).collect();
        Chances::mean(&each)
    }

    pub(super) fn turns(&self, fighter: &Fighter) -> impl Iterator<Item = Turn> {
        self.plans.iter().map(|plan| plan.turn(fighter))
    }

    fn against(&self, fighter: Fighter) -> impl Iterator<Item = f64> {
        self.plans
            .iter()
            .map(move |plan| plan.turn(&fighter).mean_damage(&fighter.harms(&plan.strikes)))
    }

    /// What was taken for granted or left out about the opponents, a sentence each.
    pub fn assumed(&self) -> Vec<String> {
        let mut all = Assumed::default();
        self.plans.iter().for_each(|plan| all.extend(&plan.assumed));
        all.all()
    }
}
