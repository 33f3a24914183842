//! One attack by the character.

use defense_core::{Distribution, Error, Exact};
use serde::Serialize;

use super::{MonsterDefences, NamedOdds, Odds, Opponent};
use crate::Resolved;
use crate::figures::rounded;
use crate::strike::attack::check::inside;
use crate::strike::duel::Quarry;
use crate::strike::own::{Offence, OwnBlow};
use crate::strike::{Chances, Rounded, TURN, Turn};

/// How one of the character's attacks fares: the `swing` of a result.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Swing {
    /// The chance that its first blow is blocked.
    pub blocked: f64,
    /// The chance that that blow misses.
    pub dodged: f64,
    /// The chance that it hits, even for no damage.
    pub hit: f64,
    /// The mean damage of the whole attack: every blow, brand and auxiliary attack.
    pub mean_damage: f64,
    /// The most that the whole attack can do.
    pub max_damage: i64,
    /// The mean damage in 10 aut of attacking.
    pub damage_per_turn: f64,
    /// Each blow in turn. The chances of an auxiliary attack sum to that of its being made.
    pub blows: Vec<NamedOdds>,
    /// The monster's defences.
    pub target: MonsterDefences,
    /// Each step of each blow, if that was asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub steps: Vec<SwingStep>,
    /// What could change the fight and is not computed, such as `lich: Paralyse, Haste`. While
    /// there is any, the figures do not show that the fight is safe.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub not_computed: Vec<String>,
    /// What was taken for granted or left out, a sentence each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub assumed: Vec<String>,
}

/// One step of a blow's accuracy or of its damage.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SwingStep {
    /// The blow.
    pub blow: String,
    /// `accuracy`, the number that to-hit is rolled on, or `damage`, of a hit.
    pub figure: &'static str,
    /// What the step is.
    pub label: &'static str,
    /// What it adds, on average.
    pub amount: f64,
    /// The mean after it.
    pub mean: f64,
}

impl Resolved {
    /// The character's attack on a monster.
    ///
    /// ```
    /// use defense::{Character, Ruleset, Skill, odds::Opponent};
    ///
    /// let hero = Character::new("Human").strength(20).skill(Skill::Axes, 14).wear("+3 broad axe");
    /// let swing = Ruleset::latest().resolve(&hero)?.swing(&Opponent::named("yak"))?;
    /// assert!(swing.hit > 0.7 && swing.damage_per_turn > swing.mean_damage);
    /// # Ok::<(), defense::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rule set lacks the monster, the character cannot act, or it shoots before 0.29.
    pub fn swing(&self, opponent: &Opponent) -> Result<Swing, Error> {
        let quarry = opponent.for_swing(&self.rules).map_err(|error| inside("swing", error))?;
        Ok(Swing::of(&Offence::of(self)?, &quarry))
    }

    /// As [`Self::swing`], with its `steps`.
    #[doc(hidden)]
    pub fn swing_explained(&self, opponent: &Opponent) -> Result<Swing, Error> {
        let quarry = opponent.for_swing(&self.rules).map_err(|error| inside("swing", error))?;
        let offence = Offence::of(self)?;
        let mut swing = Swing::of(&offence, &quarry);
        for strike in &offence.attack[0] {
            if let Some(blow) =
                strike.own().filter(|_| swing.steps.iter().all(|step| step.blow != strike.name))
            {
                let whole = quarry.fighter.harm(Exact, strike).map_or(0.0, |harm| harm.mean());
                swing.steps.extend(steps(&strike.name, blow, &quarry, whole));
            }
        }
        Ok(swing)
    }
}

impl Swing {
    pub(super) fn of(offence: &Offence, quarry: &Quarry) -> Self {
        let (target, share) = (&quarry.fighter, 1.0 / offence.attack.len() as f64);
        let (mut firsts, mut blows, mut mean_damage, mut max_damage) =
            (Vec::new(), Vec::new(), 0.0, 0);
        for order in &offence.attack {
            let (turn, harms) =
                (Turn::new(target, order, 0, Rounded::default()), target.harms(order));
            firsts.push(turn.chances[0]);
            mean_damage += share * turn.mean_damage(&harms);
            max_damage = max_damage.max(turn.most_damage(&harms));
            if blows.is_empty() {
                blows.extend(order.iter().zip(turn.chances).zip(&harms).map(
                    |((strike, chances), harm)| NamedOdds {
                        name: strike.name.clone(),
                        odds: Odds::of_strike(chances, harm.as_ref(), 0.0),
                    },
                ));
            }
        }
        let Chances { blocked, dodged, hit } = Chances::mean(&firsts);
        let mut assumed = quarry.assumed.clone();
        assumed.extend(&offence.assumed);
        Self {
            blocked,
            dodged,
            hit,
            mean_damage,
            max_damage,
            damage_per_turn: mean_damage * TURN as f64 / offence.delay.mean().max(1.0),
            blows,
            target: target.defences(&offence.attack[0][0]),
            steps: Vec::new(),
            not_computed: assumed.not_computed(),
            assumed: assumed.all(),
        }
    }
}

/// The steps that move a mean. `whole` is the mean damage of a hit, with its brand.
fn steps(name: &str, blow: &OwnBlow, quarry: &Quarry, whole: f64) -> Vec<SwingStep> {
    let (mut means, mut number) = (Vec::new(), 0.0);
    for (label, term) in &blow.accuracy.terms {
        number += term.roll(Exact).mean();
        means.push(("accuracy", *label, number));
    }
    let target = &quarry.fighter;
    blow.force.roll(
        target.combat(),
        Exact,
        target.soaking.ac.value,
        &mut |label, roll: &Distribution| means.push(("damage", label, roll.mean())),
    );
    means.push(("damage", "brand", whole));
    let mut steps: Vec<SwingStep> = Vec::new();
    for (figure, label, mean) in means {
        let before =
            steps.last().filter(|step| step.figure == figure).map_or(0.0, |step| step.mean);
        let (mean, blow) = (rounded(mean), name.to_owned());
        if mean != before {
            steps.push(SwingStep { blow, figure, label, amount: rounded(mean - before), mean });
        }
    }
    steps
}
