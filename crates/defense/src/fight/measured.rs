//! The one way to measure a character against its opponents.

use itertools::Itertools;

use super::duel::budget;
use super::encounter::Encounter;
use super::opponents::Met;
use super::played::{End, Fight, Sample, Setup};
use super::{Fighter, Opponents, SwingOdds};
use crate::Figure::{
    self, Blocked, Damage, DamageDealt, Death, Dodged, Hit, HpPerKill, RangedDamage, Risk,
};
use crate::figures::rounded;
use crate::strike::own::Offence;
use crate::strike::{Chances, Defender};
use crate::{Resolved, Values, parallel};

/// The share of the fights that a rough measure plays.
pub(crate) const ROUGH: f64 = 1.0 / 6.0;
/// How many of the monsters of a place it plays. Its figures then mean little until it is anchored.
const MOST_WHEN_ROUGH: usize = 10;
/// A difference of more than so many standard errors is beyond doubt.
const CLEAR: f64 = 3.0;

/// A character's figures, with the fights that the played ones come from.
#[derive(Debug, Clone)]
pub(crate) struct Measured {
    pub values: Values,
    /// One for each opponent that can be fought.
    series: Vec<Series>,
}

/// The fights with one opponent.
#[derive(Debug, Clone)]
pub(super) struct Series {
    /// What their means count for in the whole.
    weight: f64,
    fights: Vec<PlayedFight>,
    /// Whether all but a few of them could be won by a character who cannot die.
    can_kill: bool,
}

#[derive(Debug, Clone, Copy)]
struct PlayedFight {
    risk: f64,
    hp_per_kill: Option<f64>,
    died: bool,
}

impl PlayedFight {
    fn value(&self, figure: Figure) -> Option<f64> {
        match figure {
            Risk => Some(self.risk),
            Death => Some(self.died.into()),
            _ => self.hp_per_kill,
        }
    }
}

impl Series {
    /// Plays the share `effort` of the opponent's fights. Every character gets the same seeds.
    pub fn play(fighter: &Fighter, met: &Met, spell: &Option<String>, effort: f64) -> Option<Self> {
        let (duel, count) = (met.duel.as_ref()?, (effort * met.fights as f64).ceil() as u64);
        let setup = Setup::duel(fighter, duel, &met.written, spell.as_deref()).ok()?;
        let (max_hp, mut fights) = (setup.max_hp(), Vec::new());
        let cost =
            Fight::new(&setup).play_duels(count, budget(count), met.seed, |it, hp_per_kill| {
                fights.push(PlayedFight {
                    risk: it.risk(max_hp),
                    hp_per_kill,
                    died: it.end == End::Died,
                });
            });
        Some(Self { weight: met.weight, fights, can_kill: cost.is_some() })
    }

    pub fn mean(&self, figure: Figure) -> Option<f64> {
        let mut sample = Sample::default();
        self.fights.iter().filter_map(|it| it.value(figure)).for_each(|it| sample.add(it));
        (self.can_kill || figure != HpPerKill).then(|| sample.estimate().mean.max(0.0))
    }
}

impl Opponents {
    /// The character's own figures, and those of `wanted` that depend on the opponents. It plays the
    /// share `effort` of the usual number of fights.
    ///
    /// There is no figure of offence where its attack is not computed, no cost of a kill that may
    /// never come, and no played figure where something that can hurt is not computed.
    pub fn measure(&self, character: &Resolved, wanted: &[Figure], effort: f64) -> Measured {
        let mut values = Values::of(&character.figures());
        let wants = |figures: &[Figure]| figures.iter().any(|figure| wanted.contains(figure));
        let defender = Defender::of(character);
        if wants(&[Damage]) {
            values[Damage] = Some(rounded(self.mean_damage(&defender)));
        }
        if wants(&[RangedDamage]) && self.all.iter().any(|it| !it.volleys.is_empty()) {
            let ranged = |Met { volleys, .. }: &Met| {
                let sum: f64 = volleys.iter().map(|it| it.mean_damage(&defender)).sum();
                Some(self.scale * sum / volleys.len().max(1) as f64)
            };
            values[RangedDamage] = self.mean(ranged).map(rounded);
        }
        if wants(&[Blocked, Dodged, Hit]) {
            let chances = |it: &Met| {
                (!it.round.strikes.is_empty())
                    .then(|| Chances::mean(&it.round.turn(&defender).chances))
            };
            values[Blocked] = self.mean(|it| Some(chances(it)?.blocked)).map(rounded);
            values[Dodged] = self.mean(|it| Some(chances(it)?.dodged)).map(rounded);
            values[Hit] = self.mean(|it| Some(chances(it)?.hit)).map(rounded);
        }
        let plays = wanted.iter().any(|figure| figure.is_played());
        let fighter = (plays || wants(&[DamageDealt])).then(|| Fighter::new(character).ok());
        let Some(fighter) = fighter.flatten() else {
            return Measured { values, series: Vec::new() };
        };
        let plays = plays && self.why_not_played(character).is_none();
        let minds_health = character.passives.iter().any(|it| it.row.health.is_some());
        let first = minds_health.then(|| Offence::first(character).ok()).flatten();
        let fought = self.all.iter().filter(|it| it.duel.is_some()).collect_vec();
        let most =
            if effort < 1.0 && self.place.is_some() { MOST_WHEN_ROUGH } else { fought.len() };
        let outcomes = parallel::map(&fought.iter().enumerate().collect_vec(), |(nth, met)| {
            let plays = plays && *nth < most;
            let spell = if plays { self.spell_for(&fighter, met) } else { met.spell.clone() };
            let dealt = wants(&[DamageDealt]).then(|| {
                let body = met.duel.as_ref()?.enemies[0].body.as_ref()?;
                let cast =
                    spell.as_ref().and_then(|it| SwingOdds::cast(character, it, None, body).ok());
                let swing =
                    || SwingOdds::of(first.as_ref().unwrap_or(&fighter.offence), &body.defender);
                Some(met.weight * cast.unwrap_or_else(swing).damage_per_turn)
            });
            let series = plays.then(|| Series::play(&fighter, met, &spell, effort));
            (dealt.flatten(), series)
        });
        let (dealt, series): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
        let whole: f64 = fought.iter().map(|it| it.weight).sum();
        let mut series: Vec<Series> =
            series.into_iter().flatten().collect::<Option<_>>().unwrap_or_default();
        series.iter_mut().for_each(|it| it.weight *= self.scale / whole);
        if !fought.is_empty() {
            values[DamageDealt] =
                dealt.into_iter().sum::<Option<f64>>().map(|it| rounded(it / whole));
        }
        for figure in Figure::all().filter(|it| it.is_played() && !series.is_empty()) {
            let each = series.iter().map(|it| Some(it.weight * it.mean(figure)?));
            values[figure] = each.sum::<Option<f64>>().map(rounded);
        }
        Measured { values, series }
    }

    /// The spell that a changed character fights with. Over a place, trying every way anew would
    /// take long and add noise, so it does that only if the change gives it other ways.
    fn spell_for(&self, fighter: &Fighter, met: &Met) -> Option<String> {
        let duel = met.duel.as_ref()?;
        let fights = match self.place {
            None => super::duel::TRIAL_FIGHTS,
            Some(_)
                if duel
                    .promising_spells(fighter.character)
                    .iter()
                    .sorted()
                    .eq(met.tried.iter().sorted()) =>
            {
                return met.spell.clone();
            }
            Some(_) => super::opponents::PILOT_FIGHTS,
        };
        duel.best_spell(fighter, &met.written, fights)
    }

    /// The hit points that `defender` loses to one action, averaged over the opponents.
    pub fn mean_damage(&self, defender: &Defender) -> f64 {
        self.scale * self.mean(|it| Some(it.round.mean_damage(defender))).unwrap_or(0.0)
    }

    /// The mean by weight, over the opponents that have a value.
    fn mean(&self, value: impl Fn(&Met) -> Option<f64>) -> Option<f64> {
        let each = self.all.iter().filter_map(|it| Some((it.weight, it.weight * value(it)?)));
        each.reduce(|a, b| (a.0 + b.0, a.1 + b.1)).map(|(whole, sum)| sum / whole)
    }
}

impl Encounter {
    fn mean_damage(&self, defender: &Defender) -> f64 {
        self.turn(defender).mean_damage(&defender.harms(&self.strikes))
    }
}

impl Measured {
    /// How far a played figure is above the `other`'s in the fights that both played, and the
    /// standard error of that. Fights are compared in pairs, so it is far less than either figure's.
    pub fn difference(&self, other: &Self, figure: Figure) -> Option<(f64, f64)> {
        self.values[figure].and(other.values[figure]).filter(|_| figure.is_played())?;
        let (mut mean, mut variance) = (0.0, 0.0);
        for (ours, theirs) in self.series.iter().zip(&other.series) {
            let pairs = ours.fights.iter().zip(&theirs.fights);
            let sample = Sample::of_pairs(pairs.map(|(a, b)| (a.value(figure), b.value(figure))));
            mean += ours.weight * sample.estimate().mean;
            variance += (ours.weight * sample.estimate().standard_error).powi(2);
        }
        Some((mean, rounded(variance.sqrt())))
    }

    /// Whether its risk differs from the `other`'s beyond doubt.
    pub fn is_clearly_unlike(&self, other: &Self) -> bool {
        self.difference(other, Risk).is_none_or(|(by, error)| by.abs() > CLEAR * error)
    }

    /// A rough measure, with each played figure as far from the `full` one's as it is in the
    /// fights that both played. That takes out most of the luck of those fights. The monsters that
    /// it did not play are taken to change in proportion.
    pub fn anchored_to(mut self, full: &Self) -> Self {
        for figure in Figure::all() {
            let Some((by, _)) = self.difference(full, figure) else { continue };
            let played = full.series.iter().take(self.series.len());
            let played: f64 = played.filter_map(|it| Some(it.weight * it.mean(Risk)?)).sum();
            let by = by * full.values.or_zero(Risk) / played.max(f64::EPSILON);
            let most = if figure == HpPerKill { f64::MAX } else { 1.0 };
            self.values[figure] =
                Some(rounded((full.values.or_zero(figure) + by).clamp(0.0, most)));
        }
        self
    }

    /// The played figures in which the two differ, but by no more than twice the standard error.
    pub fn level_with(&self, other: &Self) -> Vec<Figure> {
        let change = self.values.since(&other.values);
        let is_level = |figure: &Figure| match (change[*figure], self.difference(other, *figure)) {
            (Some(change), Some((_, error))) => change != 0.0 && change.abs() <= 2.0 * error,
            _ => false,
        };
        Figure::all().filter(is_level).collect()
    }
}
