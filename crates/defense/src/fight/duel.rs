//! A whole fight: the chance of dying, what a kill costs, and how long it takes.

use defense_core::{Error, Seed};
use itertools::Itertools;
use serde::Serialize;

use super::encounter::Encounter;
use super::opponent::check::{Purpose, inside, within};
use super::own_spell::OwnSpell;
use super::played::{End, Fight, Fighter, Outcome, Sample, Setup};
use super::{Estimate, Help, MonsterOfPlace, Opponent, gear};
use crate::figures::rounded;
use crate::strike::Defender;
use crate::strike::own::Offence;
use crate::{Bound, NoteKind, Notes, Resolved};

/// How many fights are played, if no number is given.
const USUAL_FIGHTS: u64 = 10_000;
const MOST_FIGHTS: i64 = 1_000_000;
/// A fight that has lasted this many of the character's actions is left undecided.
const MOST_ACTIONS: i64 = 1000;
/// Fewer fights are played than were asked for, if their strikes and actions pass so many for each.
const WORK_A_FIGHT: u64 = 750;
const LEAST_WORK: u64 = 30_000;
const MOST_WORK: u64 = 150_000_000;
/// How many fights tell which way of fighting does best, and the work that each may take.
pub(super) const TRIAL_FIGHTS: u64 = 150;
const WORK_A_TRIAL: u64 = 100;
/// If a greater share of fights cannot be won even by a character who cannot die, a kill has no cost.
const RARE: f64 = 1e-3;

/// How a fight to the death goes: the `duel` of a result. Means are over all fights, won or lost.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Duel"))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::of_a_fight))]
#[non_exhaustive]
pub struct DuelOutcome {
    /// The chance that the character dies, counting the poison and flames that outlast a win. It is
    /// null, and so is every cost, if something that can hurt is not computed.
    pub death: Option<f64>,
    /// The mean of all damage that it takes, likewise. A killing blow counts only for what was left.
    pub hp_lost: Option<f64>,
    /// The mean share of maximum hit points that the fight costs. A death counts as all of them.
    pub risk: Option<f64>,
    /// Given if something that can only help is not computed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<Bound>,
    /// Where that damage comes from, the most first.
    pub sources: Vec<DamageSource>,
    /// The spell that it casts while its magic lasts, if that was asked for or does best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell: Option<String>,
    /// The mean number of its attacks with a weapon or unarmed.
    pub swings: f64,
    /// The mean number of its casts, with those that fail.
    pub casts: f64,
    /// The mean time of all its actions.
    pub aut: f64,
    /// The mean number of the monsters' rounds of melee.
    pub monster_attacks: f64,
    /// The mean damage that killing one monster would cost a character who could not die, less what
    /// its blows and kills heal, unless it may never kill it.
    pub hp_per_kill: Option<f64>,
    /// The chance that neither is dead when the fight is stopped.
    pub undecided: f64,
    /// The chance that the character is banished, which ends the fight and is no death.
    pub banished: f64,
    /// The squares between them at the start, of which 1 is adjacent.
    pub distance: i64,
    /// The character's hit points at the start.
    pub hp: i64,
    /// One monster's mean hit points.
    pub monster_hp: f64,
    /// The chance of winning, and ending 0, 1, 2… hit points below the start.
    pub cost_chances: Vec<f64>,
    /// The place, if each of its monsters was fought alone. The figures are then means by share, and
    /// `spell` is the one that is cast most.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// How the character fares there, in one sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<String>,
    /// Its monsters, the most dangerous first. Those that are not computed come last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub by_monster: Vec<MonsterOfPlace>,
    /// Each resistance of which one more level would help there, the best first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub helps: Vec<Help>,
    /// How many fights were played, and each figure with its standard error.
    pub simulated: PlayedDuels,
    /// What was taken for granted, and what is not computed.
    #[serde(flatten)]
    pub notes: Notes,
}

/// One source of damage in a duel.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DamageSource {
    /// A spell's name, or `melee`, `shots`, `summons`, `poison`, `sticky flame`, `constriction`,
    /// `clouds`, `spines`, `acidic body`, `infusion` or `casting`.
    pub name: String,
    /// Its part of the duel's `hp_lost`.
    pub hp_lost: f64,
}

/// The figures of a duel, each with its standard error.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayedDuels {
    /// How many fights were played.
    pub fights: u64,
    /// The seed of the dice.
    pub seed: u64,
    /// The share of its maximum hit points that a fight cost.
    pub risk: Option<Estimate>,
    /// The share in which the character died.
    pub death: Option<Estimate>,
    /// The damage that it took.
    pub hp_lost: Option<Estimate>,
    /// Its attacks.
    pub swings: Estimate,
    /// Its casts.
    pub casts: Estimate,
    /// The time of all its actions.
    pub aut: Estimate,
    /// The monsters' rounds of melee.
    pub monster_attacks: Estimate,
    /// The cost of one kill, unless the character may never kill.
    pub hp_per_kill: Option<Estimate>,
}

impl Fight<'_> {
    /// Plays up to `asked` duels, and shows each to `watch` with what one of its kills cost.
    /// Gives the mean cost of a kill, unless the character may never kill.
    pub(super) fn play_duels(
        &mut self,
        asked: u64,
        budget: u64,
        seed: Seed,
        mut watch: impl FnMut(&Outcome, Option<f64>),
    ) -> Option<Estimate> {
        let monsters = self.setup.monsters();
        let (mut costs, mut fights, mut work) = (Sample::default(), 0, 0);
        let is_rare = |unwon: u64, among: u64| unwon as f64 <= RARE * among as f64;
        while fights < asked && work < budget {
            self.outlives_death = is_rare(fights - costs.size, asked);
            let outcome = self.play(seed.branch(fights), MOST_ACTIONS);
            let cost = outcome.cost_of_killing.map(|cost| cost / monsters as f64);
            cost.into_iter().for_each(|cost| costs.add(cost));
            watch(&outcome, cost);
            (fights, work) = (fights + 1, work + outcome.work);
        }
        is_rare(fights - costs.size, fights)
            .then(|| costs.estimate())
            .map(|it| Estimate { mean: it.mean.max(0.0), ..it })
    }
}

impl Encounter {
    /// The character's spells that could do best against its first monster.
    pub(super) fn promising_spells(&self, character: &Resolved) -> Vec<String> {
        let body = self.enemies.first().and_then(|it| it.body.as_ref());
        body.map(|it| character.promising_spells(it)).unwrap_or_default()
    }

    /// The memorised spell with the least risk, unless there is no more without one. A fight that
    /// nobody wins counts as lost. Between equals, it is the one with which a kill costs least.
    pub(super) fn best_spell(
        &self,
        fighter: &Fighter,
        written: &Opponent,
        fights: u64,
    ) -> Option<String> {
        let spells = self.promising_spells(fighter.character);
        spells.first()?;
        let cost = |spell: Option<&str>| {
            let setup = Setup::duel(fighter, self, written, spell).ok()?;
            let (mut fight, mut risk) = (Fight::new(&setup), Sample::default());
            let cost = fight.play_duels(fights, fights * WORK_A_TRIAL, Seed::new(0), |it, _| {
                risk.add(if it.end == End::Undecided { 1.0 } else { it.risk(setup.max_hp()) });
            });
            Some([risk.estimate().mean, cost.map_or(f64::INFINITY, |it| it.mean)])
        };
        let ways = [None].into_iter().chain(spells.into_iter().map(Some));
        let costs = ways.map(|way| (cost(way.as_deref()).unwrap_or([f64::INFINITY; 2]), way));
        costs.min_by(|(a, _), (b, _)| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])))?.1
    }
}

/// The strikes and actions that so many fights may take.
pub(super) fn budget(fights: u64) -> u64 {
    (fights * WORK_A_FIGHT).clamp(LEAST_WORK, MOST_WORK)
}

impl Opponent {
    /// How many fights it asks for.
    pub(super) fn fights(&self) -> Result<u64, Error> {
        let asked = self.simulate.unwrap_or(USUAL_FIGHTS);
        within("simulate", asked.try_into().unwrap_or(i64::MAX), 1..=MOST_FIGHTS)?;
        Ok(asked)
    }
}

/// The means of those fights, and nothing else.
impl From<PlayedDuels> for DuelOutcome {
    fn from(simulated: PlayedDuels) -> Self {
        let mean = |it: Option<Estimate>| it.map(|it| it.mean);
        Self {
            death: mean(simulated.death),
            hp_lost: mean(simulated.hp_lost),
            risk: mean(simulated.risk),
            bound: None,
            sources: Vec::new(),
            spell: None,
            swings: simulated.swings.mean,
            casts: simulated.casts.mean,
            aut: simulated.aut.mean,
            monster_attacks: simulated.monster_attacks.mean,
            hp_per_kill: mean(simulated.hp_per_kill),
            undecided: 0.0,
            banished: 0.0,
            distance: 1,
            hp: 0,
            monster_hp: 0.0,
            cost_chances: Vec::new(),
            place: None,
            verdict: None,
            by_monster: Vec::new(),
            helps: Vec::new(),
            simulated,
            notes: Notes::default(),
        }
    }
}

impl DuelOutcome {
    /// Plays fights to the death, in which the character strikes first.
    pub(crate) fn new(character: &Resolved, opponent: &Opponent) -> Result<Self, Error> {
        if opponent.is_a_place() {
            let is_placed =
                |field: &str| field.starts_with("character") || field.starts_with("duel");
            let in_duel =
                |it: Error| if it.field().is_some_and(is_placed) { it } else { inside("duel", it) };
            return Self::of_place(character, opponent).map_err(in_duel);
        }
        Self::of_monsters(&Fighter::new(character)?, opponent, None, drop)
    }

    /// The same for named monsters, stopping early once the fights have taken so much `work`. Long
    /// fights vary little, so a few of them say as much as many short ones. `watch` is shown what a
    /// kill cost in each fight.
    pub(crate) fn of_monsters(
        fighter: &Fighter,
        opponent: &Opponent,
        work: Option<u64>,
        mut watch: impl FnMut(Option<f64>),
    ) -> Result<Self, Error> {
        let (character, in_duel) = (fighter.character, |error| inside("duel", error));
        let encounter =
            Encounter::new(&character.rules, opponent, Purpose::Duel).map_err(in_duel)?;
        let asked = opponent.fights().map_err(in_duel)?;
        let spell = match opponent.spell.as_deref() {
            Some(name) if gear::is_none(name) => None,
            Some(name) => Some(name.to_owned()),
            None => encounter.best_spell(fighter, opponent, TRIAL_FIGHTS.min(asked)),
        };
        let spell = spell.map(|it| OwnSpell::of(character, &it)).transpose().map_err(in_duel)?;
        let name = spell.as_ref().map(|it| it.row.name.as_str());
        let setup = Setup::duel(fighter, &encounter, opponent, name).map_err(in_duel)?;

        let (hp, mut samples, mut undecided, mut banished) =
            (setup.hp(), [Sample::default(); 6], 0, 0);
        let (mut fight, mut wins_by_cost) = (Fight::new(&setup), Vec::<u64>::new());
        let (work, mut risk) = (work.unwrap_or(budget(asked)), Sample::default());
        let hp_per_kill =
            fight.play_duels(asked, work, Seed::new(opponent.seed), |outcome, cost| {
                watch(cost);
                let (died, it) = ((outcome.end == End::Died).into(), outcome.counts);
                let values = [died, it.hp_lost, it.swings, it.casts, it.aut, it.monster_attacks];
                samples.iter_mut().zip(values).for_each(|(sample, value)| sample.add(value as f64));
                risk.add(outcome.risk(setup.max_hp()));
                match outcome.end {
                    End::Won(left) => {
                        let cost = (hp - left).max(0) as usize;
                        wins_by_cost.resize(wins_by_cost.len().max(cost + 1), 0);
                        wins_by_cost[cost] += 1;
                    }
                    End::Banished => banished += 1,
                    End::Undecided => undecided += 1,
                    End::Died => {}
                }
            });
        let (fights, seed) = (samples[0].size, opponent.seed);
        let share = |count: u64| rounded(count as f64 / fights as f64);
        let [death, hp_lost, swings, casts, aut, monster_attacks] = samples.map(Sample::estimate);
        let mut notes = notes(character, &fighter.offence, &encounter, undecided > 0);
        spell.iter().for_each(|it| notes.extend(&it.notes()));
        if opponent.spell.is_none() {
            character.note_other_spells(&mut notes);
        }
        let is_known = notes.dangers().is_empty();
        let [risk, death, hp_lost, hp_per_kill] =
            [Some(risk.estimate()), Some(death), Some(hp_lost), hp_per_kill]
                .map(|it| if is_known { it } else { None });
        if !is_known {
            (fight.sources, wins_by_cost) = Default::default();
        }
        let sources = fight.sources.into_iter().sorted_by_key(|(_, lost)| -lost);
        Ok(Self {
            bound: (is_known && !notes.of(NoteKind::NotComputed).is_empty())
                .then_some(Bound::AtMost),
            sources: sources
                .map(|(name, lost)| DamageSource { name, hp_lost: share(lost as u64) })
                .collect(),
            spell: name.map(str::to_owned),
            undecided: share(undecided),
            banished: share(banished),
            distance: setup.distance,
            hp,
            monster_hp: rounded(setup.monster_hp()),
            cost_chances: wins_by_cost.into_iter().map(share).collect(),
            notes,
            ..Self::from(PlayedDuels {
                fights,
                seed,
                risk,
                death,
                hp_lost,
                swings,
                casts,
                aut,
                monster_attacks,
                hp_per_kill,
            })
        })
    }
}

fn notes(
    character: &Resolved,
    offence: &Offence,
    encounter: &Encounter,
    is_undecided: bool,
) -> Notes {
    let defender = Defender::of(character);
    let mut notes = encounter.notes_for(&defender);
    notes.extend(&offence.notes);
    defender.note_assumptions(&mut notes);
    if is_undecided {
        notes.assume(format!("Fights that are still undecided after {MOST_ACTIONS} actions, or at the limit of work, count as far as they went."));
    }
    notes
}
