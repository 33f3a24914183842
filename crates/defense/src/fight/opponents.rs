//! The opponents that a character is judged by, and the one way to measure it against them.

use defense_core::{Error, ErrorCode, Flag, Seed};

use super::duel::budget;
use super::encounter::Encounter;
use super::opponent::check::{Purpose, inside};
use super::own_spell::OwnSpell;
use super::played::{End, Fight, Sample, Setup};
use super::target::Body;
use super::{Opponent, Round, SwingOdds};
use crate::figures::rounded;
use crate::strike::own::Offence;
use crate::strike::{Chances, Defender, Turn};
use crate::{Figure, NoteKind, Notes, Resolved, Values};

/// How many fights are played for one character, shared out among the opponents.
const FIGHTS: u64 = 3000;
/// However many opponents there are, each gets this many.
const FEWEST_FIGHTS: u64 = 300;

/// Opponents that are met one at a time, each as likely as another, looked up once.
#[derive(Debug, Clone)]
pub(crate) struct Opponents {
    /// What each is called.
    pub names: Vec<String>,
    /// The names of the missile and the bolt that go with the typical ones.
    pub ranged_names: Vec<String>,
    /// One action by each.
    pub(super) rounds: Vec<Encounter>,
    /// Each of their shots and spells.
    volleys: Vec<Encounter>,
    /// Those that are monsters by name, and so can be fought to the death.
    duels: Vec<(Opponent, Encounter)>,
    /// For each of those, the spell that the character as it is does best with, if any.
    pub spells: Vec<Option<String>>,
}

/// A character's figures, with the fights that the played ones come from.
#[derive(Debug, Clone)]
pub(crate) struct Measured {
    pub values: Values,
    /// For each opponent, each fight against it.
    fights: Vec<Vec<PlayedFight>>,
}

#[derive(Debug, Clone, Copy)]
struct PlayedFight {
    hp_per_kill: Option<f64>,
    died: bool,
}

impl Opponents {
    /// The `named` ones or, if there are none, those that suit the character's level.
    pub fn new(character: &Resolved, named: &[Opponent]) -> Result<Self, Error> {
        let (rules, xl) = (&character.rules, character.build.xl);
        let typical = Opponent::typical(xl);
        let all = if named.is_empty() { &typical } else { named };
        let round = |opponent: &Opponent| {
            let encounter = Encounter::new(rules, opponent, Purpose::Odds)?;
            if !Round::of(character, encounter.clone())?.has_damage() {
                let message = format!("{opponent} does the character no damage to judge by");
                return Err(Error::new(ErrorCode::Unsupported, message));
            }
            Ok(encounter)
        };
        let rounds = all.iter().map(|it| round(it).map_err(|error| inside("attack", error)));
        let rounds: Vec<Encounter> = rounds.collect::<Result<_, _>>()?;
        let (volleys, ranged_names) = if named.is_empty() {
            let ranged = Opponent::typical_ranged(xl);
            let volleys = ranged.iter().flat_map(|it| Encounter::new(rules, it, Purpose::Odds));
            (volleys.collect(), ranged.iter().map(Opponent::to_string).collect())
        } else {
            let volleys = rounds.iter().flat_map(Encounter::volleys);
            (
                volleys.map(|strikes| Encounter { strikes, ..Encounter::default() }).collect(),
                Vec::new(),
            )
        };
        let duel =
            |it: &Opponent| Some((it.clone(), Encounter::new(rules, it, Purpose::Duel).ok()?));
        let duels: Vec<_> = all.iter().filter(|it| it.spell.is_none()).filter_map(duel).collect();
        let offence = Offence::of(character).ok();
        let best = |(written, it): &(Opponent, Encounter)| {
            it.best_spell(character, offence.as_ref()?, written)
        };
        let (names, spells) =
            (all.iter().map(Opponent::to_string).collect(), duels.iter().map(best).collect());
        Ok(Self { names, ranged_names, rounds, volleys, duels, spells })
    }

    /// The character's own figures, and those of `wanted` that depend on the opponents.
    ///
    /// Every character is played on the same seeds. There is no figure of offence where its attack
    /// is not computed, no cost of a kill that may never come, and neither cost nor death where an
    /// opponent has a trick that is not computed.
    pub fn measure(&self, character: &Resolved, wanted: &[Figure]) -> Measured {
        use Figure::{Blocked, Damage, DamageDealt, Dodged, Hit, RangedDamage};
        let mut measured =
            Measured { values: Values::of(&character.figures()), fights: Vec::new() };
        let wants = |figures: &[Figure]| figures.iter().any(|figure| wanted.contains(figure));
        let (values, defender) = (&mut measured.values, Defender::of(character));
        if wants(&[Damage]) {
            values[Damage] = Some(rounded(self.mean_damage(&defender)));
        }
        if wants(&[RangedDamage]) {
            values[RangedDamage] =
                mean(self.volleys.iter().map(|it| Some(mean_damage(it, &defender))));
        }
        if wants(&[Blocked, Dodged, Hit]) {
            let each: Vec<_> = self.turns(&defender).map(|it| Chances::mean(&it.chances)).collect();
            let Chances { blocked, dodged, hit } = Chances::mean(&each);
            [values[Blocked], values[Dodged], values[Hit]] =
                [blocked, dodged, hit].map(|it| Some(rounded(it)));
        }
        let plays = wanted.iter().any(|figure| figure.is_played());
        if (plays || wants(&[DamageDealt]))
            && let Ok(offence) = Offence::of(character)
        {
            let bodies = self.duels.iter().map(|(_, encounter)| encounter.enemies[0].body.as_ref());
            let minds_health = character.passives.iter().any(|it| it.row.health.is_some());
            let first = minds_health.then(|| Offence::first(character).ok()).flatten();
            let swing =
                |body: &Body| SwingOdds::of(first.as_ref().unwrap_or(&offence), &body.defender);
            values[DamageDealt] = mean(bodies.zip(&self.spells).map(|(body, spell)| {
                let cast =
                    spell.as_ref().and_then(|it| SwingOdds::cast(character, it, None, body?).ok());
                Some(cast.unwrap_or(swing(body?)).damage_per_turn)
            }));
            if plays
                && offence.notes.dangers().is_empty()
                && self.duels.iter().all(|(_, it)| it.notes_for(&defender).dangers().is_empty())
            {
                self.play(character, &offence, &mut measured);
            }
        }
        measured
    }

    fn play(&self, character: &Resolved, offence: &Offence, measured: &mut Measured) {
        let each = FIGHTS.div_ceil(self.duels.len().max(1) as u64).max(FEWEST_FIGHTS);
        let mut costs = Vec::new();
        for ((opponent, encounter), place) in self.duels.iter().zip(0..) {
            let spell = encounter.best_spell(character, offence, opponent);
            let Ok(setup) = Setup::duel(character, offence, encounter, opponent, spell.as_deref())
            else {
                return;
            };
            let mut fights = Vec::new();
            let cost = Fight::new(&setup).play_duels(
                each,
                budget(each),
                Seed::new(place),
                |outcome, hp_per_kill| {
                    fights.push(PlayedFight { hp_per_kill, died: outcome.end == End::Died });
                },
            );
            costs.push(cost.map(|it| it.mean));
            measured.fights.push(fights);
        }
        let death =
            |fights: &Vec<PlayedFight>| mean(fights.iter().map(|it| it.value(Figure::Death)));
        measured.values[Figure::Death] = mean(measured.fights.iter().map(death));
        measured.values[Figure::HpPerKill] = mean(costs.into_iter());
    }

    /// Whether that character's duel with any of them has more in it than the damage of blows.
    pub fn do_more_than_melee(&self, character: &Resolved) -> bool {
        let defender = Defender::of(character);
        let does_more = |it: &Encounter| {
            it.volleys().next().is_some() || it.lingers(&defender).next().is_some()
        };
        let is_cleft = character.has(Flag::Cleaves) && self.rounds.iter().any(|it| it.count() > 1);
        is_cleft || character.does_more_than_strike() || self.rounds.iter().any(does_more)
    }

    /// The hit points that `defender` loses to one action, averaged over the opponents.
    pub fn mean_damage(&self, defender: &Defender) -> f64 {
        let sum: f64 = self.rounds.iter().map(|round| mean_damage(round, defender)).sum();
        sum / self.rounds.len() as f64
    }

    pub(super) fn turns(&self, defender: &Defender) -> impl Iterator<Item = Turn> {
        self.rounds.iter().map(|round| round.turn(defender))
    }

    /// What is taken for granted or left out, about the opponents and about the character's blows.
    pub fn notes(&self, character: &Resolved) -> Notes {
        let mut of_opponents = Notes::default();
        self.rounds.iter().for_each(|round| of_opponents.extend(&round.notes));
        for (_, duel) in &self.duels {
            of_opponents
                .extend(&duel.notes_for(&Defender::of(character)).only(NoteKind::NotComputed));
        }
        let of_offence = match Offence::of(character) {
            _ if self.duels.is_empty() => Vec::new(),
            Ok(Offence { mut notes, .. }) => {
                for ((opponent, _), spell) in self.duels.iter().zip(&self.spells) {
                    let Some(spell) =
                        spell.as_ref().and_then(|it| OwnSpell::of(character, it).ok())
                    else {
                        continue;
                    };
                    notes.assume(format!(
                        "Against {opponent} it casts {} while its magic lasts.",
                        spell.row.name
                    ));
                    notes.extend(&spell.notes());
                }
                character.note_other_spells(&mut notes);
                notes.of(NoteKind::Assumed)
            }
            Err(error) => vec![format!("Offence is left out: {}.", error.message())],
        };
        of_opponents.add(NoteKind::AssumedOfOffence, of_offence);
        of_opponents.always_with(NoteKind::Assumed)
    }
}

impl PlayedFight {
    fn value(&self, figure: Figure) -> Option<f64> {
        if figure == Figure::Death { Some(self.died.into()) } else { self.hp_per_kill }
    }
}

impl Measured {
    /// The standard error of the difference between two characters in a played figure. Their fights
    /// are compared in pairs, so it is far less than the error of either figure.
    pub fn error_from(&self, other: &Self, figure: Figure) -> Option<f64> {
        self.values[figure].and(other.values[figure])?;
        let variance = |(ours, theirs): (&Vec<PlayedFight>, &Vec<PlayedFight>)| {
            let mut sample = Sample::default();
            let pairs = ours.iter().zip(theirs);
            pairs
                .filter_map(|(a, b)| Some(a.value(figure)? - b.value(figure)?))
                .for_each(|it| sample.add(it));
            sample.estimate().standard_error.powi(2)
        };
        let sum: f64 = self.fights.iter().zip(&other.fights).map(variance).sum();
        Some(rounded(sum.sqrt() / self.fights.len() as f64))
    }

    /// The played figures in which the two differ, but by no more than twice the standard error.
    pub fn level_with(&self, other: &Self) -> Vec<Figure> {
        let change = self.values.since(&other.values);
        let is_level = |figure: &Figure| match (change[*figure], self.error_from(other, *figure)) {
            (Some(change), Some(error)) => change != 0.0 && change.abs() <= 2.0 * error,
            _ => false,
        };
        Figure::all().filter(|figure| figure.is_played()).filter(is_level).collect()
    }
}

fn mean_damage(round: &Encounter, defender: &Defender) -> f64 {
    round.turn(defender).mean_damage(&defender.harms(&round.strikes))
}

/// The mean of some values, unless there are none or one is not known.
fn mean(values: impl ExactSizeIterator<Item = Option<f64>>) -> Option<f64> {
    let count = values.len();
    let sum = values.sum::<Option<f64>>()?;
    (count > 0).then(|| rounded(sum / count as f64))
}
