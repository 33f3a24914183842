//! A whole fight: the chance of dying, what a kill costs, and how long it takes.

use std::cell::RefCell;

use defense_core::{Distribution, Error};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::Serialize;

use super::simulate::Sums;
use super::{Estimate, Opponent};
use crate::Resolved;
use crate::figures::rounded;
use crate::strike::attack::check::{inside, within};
use crate::strike::duel::{Bout, Hero, MOST_SWINGS, Precision, Totals};

/// How many fights are played where they must be, and no number is given.
const USUAL_FIGHTS: u64 = 10_000;
/// The same for advice, which plays them for each option.
pub(super) const FEW_FIGHTS: u64 = 1000;
const MOST_FIGHTS: i64 = 1_000_000;
/// Fewer fights are played than were asked for, if their blows pass so many for each that was.
const BLOWS_A_FIGHT: u64 = 500;
/// The most blows in all, and in one fight.
const MOST_BLOWS: [u64; 2] = [100_000_000, 100_000];
/// A share of undecided fights that is only what the calculation drops as negligible.
const SETTLED: f64 = 1e-3;

/// How a fight to the death goes: the `duel` of a result. Means are over all fights, won or lost.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Duel {
    /// The chance that the character dies.
    pub death: f64,
    /// The mean of all damage that it takes. A killing blow counts only for what was left.
    pub hp_lost: f64,
    /// The mean number of its attacks.
    pub swings: f64,
    /// The mean time that they take.
    pub aut: f64,
    /// The mean number of the monsters' actions.
    pub monster_attacks: f64,
    /// The mean damage that killing one monster would cost a character who could not die, unless
    /// it may never kill it.
    pub hp_per_kill: Option<f64>,
    /// The chance that neither is dead when the calculation stops.
    pub undecided: f64,
    /// The character's hit points at the start.
    pub hp: i64,
    /// One monster's mean hit points.
    pub monster_hp: f64,
    /// The chance of winning, and ending 0, 1, 2… hit points below the start.
    pub cost_chances: Vec<f64>,
    /// Whether these figures were computed. If not, they are those of `simulated`.
    pub exact: bool,
    /// The fights that were played with dice, if any were.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simulated: Option<PlayedDuels>,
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

/// The figures of a [`Duel`] as dice gave them, each with its error.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayedDuels {
    /// How many fights were played.
    pub fights: u64,
    /// The seed of the dice.
    pub seed: u64,
    /// The share in which the character died.
    pub death: Estimate,
    /// The damage that it took.
    pub hp_lost: Estimate,
    /// Its attacks.
    pub swings: Estimate,
    /// Their time.
    pub aut: Estimate,
    /// The monsters' actions.
    pub monster_attacks: Estimate,
}

/// All that a duel gives, however it was found.
pub(super) struct Found {
    pub totals: Totals,
    /// The hit points that the character is down by, after a fight that it wins.
    down: Distribution,
    pub hp_per_kill: Option<f64>,
}

impl Resolved {
    /// A fight to the death with a monster. The character strikes first.
    ///
    /// ```
    /// use defense::{Character, Ruleset, Skill, odds::Opponent};
    ///
    /// let hero = Character::new("Human").xl(10).strength(20).skill(Skill::Axes, 14).wear("+3 broad axe");
    /// let duel = Ruleset::latest().resolve(&hero)?.duel(&Opponent::named("yak"))?;
    /// assert!(duel.exact && duel.death < 0.1 && duel.hp_lost > 5.0);
    /// # Ok::<(), defense::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::swing`], or beyond 2,000 hit points, 20 monsters or a million fights.
    pub fn duel(&self, opponent: &Opponent) -> Result<Duel, Error> {
        let in_duel = |error| inside("duel", error);
        let foe = opponent.for_duel(&self.rules).map_err(in_duel)?;
        let hero = Hero::of(self)?;
        let bout = Bout::new(&hero, &foe, opponent.hp).map_err(in_duel)?;
        let asked = opponent
            .simulate
            .map(|it| within("simulate", it.try_into().unwrap_or(i64::MAX), 1..=MOST_FIGHTS));
        let asked = asked.transpose().map_err(in_duel)?.map(|fights| fights as u64);
        let exact = !bout.needs_dice();
        let played = asked
            .or((!exact).then_some(USUAL_FIGHTS))
            .map(|fights| play(&bout, fights, opponent.seed));
        let (simulated, sample) = played.unzip();
        let Found { totals, down, hp_per_kill } = sample.filter(|_| !exact).unwrap_or_else(|| {
            let (totals, down) = bout.compute(Precision::Full);
            Found { totals, down, hp_per_kill: cost_of_killing(&bout) }
        });

        let undecided = 1.0 - totals.won - totals.died;
        let mut assumed = foe.quarry.assumed.clone();
        assumed.extend(&hero.offence.assumed);
        hero.fighter.note_assumptions(&mut assumed);
        if hero.fighter.poisons(&foe.action.strikes).iter().any(|poison| *poison > 0.0) {
            assumed.leave_out(&foe.quarry.monster.name, "its poison");
        }
        if undecided > SETTLED {
            assumed.note(format!("Fights that are still undecided after {MOST_SWINGS} attacks, or at the limit of work, count as far as they went."));
        }
        let cost = down.shift(bout.hp - bout.full()).at_least(0);
        let mut cost_chances: Vec<f64> =
            (0..=cost.highest()).map(|lost| rounded(cost.chance_of(lost))).collect();
        cost_chances.truncate(
            cost_chances.iter().rposition(|chance| *chance > 0.0).map_or(0, |last| last + 1),
        );
        Ok(Duel {
            death: totals.died.clamp(0.0, 1.0),
            hp_lost: rounded(totals.hp_lost),
            swings: rounded(totals.swings),
            aut: rounded(totals.aut),
            monster_attacks: rounded(totals.monster_attacks),
            hp_per_kill,
            undecided: (undecided.max(0.0) * 1e6).round() / 1e6,
            hp: bout.hp,
            monster_hp: rounded(foe.hp.mean()),
            cost_chances,
            exact,
            simulated,
            not_computed: assumed.not_computed(),
            assumed: assumed.all(),
        })
    }
}

pub(super) fn cost_of_killing(bout: &Bout) -> Option<f64> {
    let (totals, _) = bout.compute(Precision::Immortal);
    (totals.won > 1.0 - SETTLED).then(|| rounded(totals.hp_lost))
}

pub(super) fn play(bout: &Bout, asked: u64, seed: u64) -> (PlayedDuels, Found) {
    let dice = RefCell::new(Pcg64Mcg::seed_from_u64(seed));
    let [in_all, in_one] = MOST_BLOWS;
    let budget = (asked.max(FEW_FIGHTS) * BLOWS_A_FIGHT).min(in_all);
    let (mut sums, mut down) = ([Sums::default(); 5], Distribution::empty());
    let (mut fights, mut blows, mut kills, mut cost) = (0, 0, 0_u64, 0);
    while fights < asked && blows < budget {
        let played = bout.play(&dice, in_one);
        let Totals { won, died, hp_lost, swings, aut, monster_attacks } = played.totals;
        sums.iter_mut()
            .zip([died, hp_lost, swings, aut, monster_attacks])
            .for_each(|(sums, value)| sums.add(value as i64));
        down.include(&Distribution::constant(played.down), won);
        kills += u64::from(played.cost_of_killing.is_some());
        cost += played.cost_of_killing.unwrap_or(0);
        (fights, blows) = (fights + 1, blows + played.blows);
    }
    let [death, hp_lost, swings, aut, monster_attacks] = sums.map(|sums| sums.estimate(fights, 1));
    let down = down.weighted(1.0 / fights as f64);
    let totals = Totals {
        won: down.total(),
        died: death.mean,
        hp_lost: hp_lost.mean,
        swings: swings.mean,
        aut: aut.mean,
        monster_attacks: monster_attacks.mean,
    };
    let always_kills = kills as f64 > (1.0 - SETTLED) * fights as f64;
    let hp_per_kill =
        always_kills.then(|| rounded(cost as f64 / (kills * bout.foe.count as u64) as f64));
    (
        PlayedDuels { fights, seed, death, hp_lost, swings, aut, monster_attacks },
        Found { totals, down, hp_per_kill },
    )
}
