//! The opponents that a character is judged by: named ones, or those of a place.

use defense_core::{Error, ErrorCode, Seed};
use itertools::Itertools;

use super::encounter::Encounter;
use super::measured::Series;
use super::opponent::check::{Purpose, inside};
use super::own_spell::OwnSpell;
use super::{Fighter, Opponent, Round};
use crate::rules::Place;
use crate::strike::Defender;
use crate::strike::own::Offence;
use crate::{Figure, NoteKind, Notes, Resolved, parallel};

/// However many opponents there are, each gets this many.
const FEWEST_FIGHTS: u64 = 18;
/// How many fights with each monster of a place tell how much it matters.
pub(super) const PILOT_FIGHTS: u64 = 36;
/// The most monsters that can be named, counting each of a pack.
const MOST_NAMED_MONSTERS: u64 = 100;
/// A monster that costs nothing as things are may matter after a change, so it counts as this risk.
const LEAST_RISK: f64 = 0.005;

/// How much work the figures against some opponents may take.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The fights that are played for one character, shared out among the opponents.
    fights: f64,
    /// How many kinds of a place's monsters are looked at: the commonest.
    kinds_tried: usize,
    /// How many of those are kept: the ones that cost most in all.
    kinds_kept: usize,
}

impl Effort {
    pub const FULL: Self = Self { fights: 3000.0, kinds_tried: usize::MAX, kinds_kept: 25 };
    /// For a first estimate.
    pub const QUICK: Self = Self { fights: 240.0, kinds_tried: 10, kinds_kept: 4 };
}

/// Opponents that are met one at a time, looked up once.
#[derive(Debug, Clone, Default)]
pub(crate) struct Opponents {
    /// Those of a place are in order of what they cost in all.
    pub(super) all: Vec<Met>,
    /// The place, if they are those of one.
    pub place: Option<String>,
    /// What the mean cost of these is multiplied by, since a place's lesser monsters cost less.
    pub(super) scale: f64,
    /// What a place's table leaves out.
    notes: Notes,
}

/// One of the opponents.
#[derive(Debug, Clone)]
pub(super) struct Met {
    pub written: Opponent,
    /// How likely it is, beside the others.
    pub weight: f64,
    pub fights: u64,
    pub seed: Seed,
    /// One action by it, which may have no strikes.
    pub round: Encounter,
    /// Each of its shots and spells.
    pub volleys: Vec<Encounter>,
    /// It has this if it is a monster by name, and so can be fought to the death.
    pub duel: Option<Encounter>,
    /// The spell that the character as it is does best with, if any, and those that were tried.
    pub spell: Option<String>,
    pub tried: Vec<String>,
}

impl Met {
    fn new(character: &Resolved, written: &Opponent, index: usize) -> Result<Self, Error> {
        let rules = &character.rules;
        let duel = Encounter::new(rules, written, Purpose::Duel).ok();
        let duel = if written.spell.is_none() { duel } else { None };
        let round = Encounter::new(rules, written, Purpose::Odds).and_then(|round| {
            if Round::of(character, round.clone())?.has_damage() || duel.is_some() {
                return Ok(round);
            }
            let message = format!("{written} does the character no damage to judge by");
            Err(Error::new(ErrorCode::Unsupported, message))
        });
        let round = match round {
            Err(error) if duel.is_none() || error.code() != ErrorCode::Unsupported => {
                return Err(error);
            }
            round => round.unwrap_or_default(),
        };
        let volleys = round.volleys().map(|strikes| Encounter { strikes, ..Encounter::default() });
        Ok(Self {
            written: written.clone(),
            weight: 1.0,
            fights: PILOT_FIGHTS,
            seed: Seed::new(index as u64),
            volleys: volleys.collect(),
            round,
            tried: duel.iter().flat_map(|it| it.promising_spells(character)).collect(),
            duel,
            spell: None,
        })
    }

    /// Settles how the character as it is fights it.
    fn choose_spell(&mut self, fighter: Option<&Fighter>, fights: u64) {
        let both = self.duel.as_ref().zip(fighter);
        self.spell =
            both.and_then(|(duel, fighter)| duel.best_spell(fighter, &self.written, fights));
    }

    pub fn dangers(&self, defender: &Defender) -> Vec<String> {
        self.duel.iter().flat_map(|duel| duel.notes_for(defender).dangers()).collect()
    }
}

impl Opponents {
    /// Named ones, each as likely as another.
    pub fn named(character: &Resolved, named: &[Opponent], effort: Effort) -> Result<Self, Error> {
        let monsters: u64 = named.iter().map(Opponent::size).sum();
        if monsters > MOST_NAMED_MONSTERS {
            let message = format!(
                "that makes {monsters} monsters to judge by, and the limit is {MOST_NAMED_MONSTERS}"
            );
            return Err(Error::new(ErrorCode::TooLarge, message).in_field("monsters"));
        }
        let (fighter, mut all) = (Fighter::new(character).ok(), Vec::new());
        for (index, written) in named.iter().enumerate() {
            let mut met = Met::new(character, written, index).map_err(|it| inside("attack", it))?;
            met.fights = ((effort.fights / named.len() as f64) as u64).max(FEWEST_FIGHTS);
            met.choose_spell(fighter.as_ref(), super::duel::TRIAL_FIGHTS);
            all.push(met);
        }
        Ok(Self { all, scale: 1.0, ..Self::default() })
    }

    /// The monsters of a place that are computed. A few fights with each show which of them
    /// matter, and so how the fights are shared out.
    pub fn of_place(character: &Resolved, place: &Place, effort: Effort) -> Result<Self, Error> {
        let (fighter, defender) = (Fighter::new(character).ok(), Defender::of(character));
        let population = place.population(character.orb())?.into_iter().enumerate();
        let population = population.take(effort.kinds_tried).collect_vec();
        let piloted = parallel::map(&population, |&(index, (name, weight))| {
            let met = Met::new(character, &Opponent::named(name), index).ok();
            let is_computed = |it: &Met| it.duel.is_some() && it.dangers(&defender).is_empty();
            let mut met = Met { weight, ..met.filter(is_computed)? };
            met.choose_spell(fighter.as_ref(), PILOT_FIGHTS);
            let fights = fighter.as_ref().and_then(|it| Series::play(it, &met, &met.spell, 1.0));
            let risk = fights.and_then(|it| it.mean(Figure::Risk)).unwrap_or(0.0);
            Some((met, risk.clamp(LEAST_RISK, 1.0 - LEAST_RISK)))
        });
        let left_out = population.iter().zip(&piloted).filter(|(_, met)| met.is_none());
        let mut notes = Notes::default();
        notes.add(NoteKind::Assumed, place.caveats());
        notes.add(NoteKind::Assumed, left_out_note(place, left_out.map(|((_, it), _)| *it)));

        let mut kept = piloted.into_iter().flatten().collect_vec();
        if kept.is_empty() {
            return Err(place.has_nothing_computed());
        }
        let cost = |(met, risk): &(Met, f64)| met.weight * risk;
        let mean_risk = |all: &[(Met, f64)]| {
            all.iter().map(cost).sum::<f64>() / all.iter().map(|it| it.0.weight).sum::<f64>()
        };
        let of_all = mean_risk(&kept);
        kept.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        kept.truncate(effort.kinds_kept);
        let scale = (of_all / mean_risk(&kept)).min(1.0);
        // A fight whose outcome varies more is played more often.
        let spread = |(met, risk): &(Met, f64)| met.weight * (risk * (1.0 - risk)).sqrt();
        let whole: f64 = kept.iter().map(spread).sum();
        let share_out = |it: (Met, f64)| {
            let fights = ((effort.fights * spread(&it) / whole) as u64).max(FEWEST_FIGHTS);
            Met { fights, ..it.0 }
        };
        let all = kept.into_iter().map(share_out).collect();
        Ok(Self { all, place: Some(place.to_string()), scale, notes })
    }

    /// The same monsters and fights for the character under other rules, if those compute any.
    /// The monsters that they do not are dropped from these too.
    pub fn paired_with(&mut self, other: &Resolved) -> Option<Self> {
        let (fighter, defender) = (Fighter::new(other).ok(), Defender::of(other));
        let trials = if self.place.is_some() { PILOT_FIGHTS } else { super::duel::TRIAL_FIGHTS };
        let twins = parallel::map(&self.all, |met| {
            let twin = Met::new(other, &met.written, 0).ok();
            let twin = twin.filter(|it| it.duel.is_some() && it.dangers(&defender).is_empty())?;
            let mut twin = Met { weight: met.weight, fights: met.fights, seed: met.seed, ..twin };
            twin.choose_spell(fighter.as_ref(), trials);
            Some(twin)
        });
        let all;
        (self.all, all) = self.all.drain(..).zip(twins).filter_map(|(a, b)| Some((a, b?))).unzip();
        (!self.all.is_empty()).then(|| Self { all, ..self.clone() })
    }

    /// How many monsters they are, counting each of a pack.
    pub fn size(&self) -> usize {
        self.all.iter().map(|it| it.written.size() as usize).sum()
    }

    /// What each is called.
    pub fn names(&self) -> Vec<String> {
        self.all.iter().map(|it| it.written.to_string()).collect()
    }

    /// Whether any of them can be fought to the death.
    pub fn can_be_fought(&self) -> bool {
        self.all.iter().any(|it| it.duel.is_some())
    }

    /// Each spell that the character as it is fights with, and `None` for its weapon, each with the
    /// share of the fights in which it does.
    pub fn ways(&self) -> Vec<(Option<&str>, f64)> {
        let whole: f64 = self.all.iter().map(|it| it.weight).sum();
        let share = |way| {
            let alike = self.all.iter().filter(|it| it.spell.as_deref() == way);
            (way, alike.map(|it| it.weight / whole).sum())
        };
        self.all.iter().map(|it| it.spell.as_deref()).unique().map(share).collect()
    }

    /// Why that character's fights with them have no figures, if they have none.
    pub fn why_not_played(&self, character: &Resolved) -> Option<String> {
        let mut dangers = match Offence::of(character) {
            Ok(offence) => offence.notes.dangers(),
            Err(error) => return Some(error.message().to_owned()),
        };
        let defender = Defender::of(character);
        dangers.extend(self.all.iter().flat_map(|it| it.dangers(&defender)));
        (!dangers.is_empty()).then(|| format!("this is not computed: {}", dangers.join("; ")))
    }

    /// What is taken for granted or left out, about the opponents and about the character's blows.
    pub fn notes(&self, character: &Resolved) -> Notes {
        let (mut notes, defender) = (self.notes.clone(), Defender::of(character));
        for Met { round, duel, .. } in self.all.iter().filter(|_| self.place.is_none()) {
            notes.extend(&round.notes);
            duel.iter()
                .for_each(|it| notes.extend(&it.notes_for(&defender).only(NoteKind::NotComputed)));
        }
        let of_offence = match Offence::of(character) {
            _ if !self.can_be_fought() => Vec::new(),
            Ok(Offence { mut notes, .. }) => {
                let spells = self.ways().into_iter().filter_map(|(spell, _)| spell).collect_vec();
                if !spells.is_empty() {
                    let spells =
                        defense_core::names::either(spells.iter().map(ToString::to_string));
                    notes.assume(format!("It casts {spells} while its magic lasts."));
                }
                let spells = spells.iter().filter_map(|it| OwnSpell::of(character, it).ok());
                spells.for_each(|it| notes.extend(&it.notes()));
                character.note_other_spells(&mut notes);
                notes.of(NoteKind::Assumed)
            }
            Err(error) => vec![format!("Offence is left out: {}.", error.message())],
        };
        notes.add(NoteKind::AssumedOfOffence, of_offence);
        notes.always_with(NoteKind::Assumed)
    }
}

/// A sentence on the monsters of a place that are not computed, each with its share.
pub(super) fn left_out_note<'n>(
    place: &Place,
    monsters: impl Iterator<Item = (&'n str, f64)>,
) -> Option<String> {
    const MOST_NAMED: usize = 4;
    let percent = |share: f64| format!("{:.0}%", (100.0 * share).max(1.0));
    let monsters = monsters.collect_vec();
    let share = percent(monsters.iter().map(|it| it.1).sum());
    let mut names =
        monsters.iter().take(MOST_NAMED).map(|(name, it)| format!("{name} {}", percent(*it)));
    let more = match monsters.len().checked_sub(MOST_NAMED) {
        Some(more @ 1..) => format!(" and {more} more"),
        _ => String::new(),
    };
    let names = names.join(", ");
    (!monsters.is_empty())
        .then(|| format!("Not computed, and so left out, is {share} of {place}: {names}{more}."))
}
