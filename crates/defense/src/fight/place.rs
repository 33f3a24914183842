//! A duel with each monster of a place, and what would help most there.

use defense_core::{Error, Number, Pip};
use itertools::Itertools;
use serde::Serialize;

use super::opponent::check::Purpose;
use super::opponents::{Effort, left_out_note};
use super::own_spell::OwnSpell;
use super::{DamageSource, DuelOutcome, Estimate, Fighter, Opponent, Opponents, PlayedDuels};
use crate::figures::rounded;
use crate::rules::Place;
use crate::strike::Defender;
use crate::{Bound, Figure, NoteKind, Resolved, parallel};

/// Even the rarest monster is fought this often, unless fewer fights were asked for in all. So few
/// cannot tell what would help.
const FEWEST_FIGHTS: u64 = 200;

/// One monster of a place.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MonsterOfPlace {
    /// Its name.
    pub monster: String,
    /// Its share of all the monsters that are generated there.
    pub share: f64,
    /// The chance of dying to one. It is null, and so is each cost, if the fight is not computed.
    pub death: Option<f64>,
    /// The hit points lost to one.
    pub hp_lost: Option<f64>,
    /// The risk of a fight with one.
    pub risk: Option<f64>,
    /// What can hurt and is not computed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub not_computed: Vec<String>,
}

/// What one more level of a resistance or of willpower would do in a place.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Help {
    /// The level: `rF+`, `rPois`, `Will+`.
    pub pip: Pip,
    /// The share of the risk that it takes away, from 0 to 1.
    pub gain: f64,
}

impl DuelOutcome {
    /// The means by share over the monsters of the place that `written` names, or else of the
    /// character's own. Those that are not computed are listed, and left out of the means.
    pub(super) fn of_place(character: &Resolved, written: &Opponent) -> Result<Self, Error> {
        written.checked_kind(Purpose::Duel)?;
        let (fighter, asked) = (Fighter::new(character)?, written.fights()?);
        let place = Place::choose(written.place.as_deref(), character.given(), &character.rules)?;
        let population = place.population(character.orb())?.into_iter().zip(0..).collect_vec();
        let duels = parallel::map(&population, |&((name, share), index)| {
            let fights = ((share * asked as f64) as u64).max(FEWEST_FIGHTS.min(asked));
            let monster = Opponent {
                monster: Some(name.to_owned()),
                place: None,
                simulate: Some(fights),
                seed: written.seed.wrapping_add(index),
                ..written.clone()
            };
            let is_known = character.rules.monster(name).is_ok();
            is_known.then(|| Self::of_monsters(&fighter, &monster, None, drop)).transpose()
        });
        let duels: Vec<Option<Self>> = duels.into_iter().try_collect()?;
        let all = || population.iter().zip(&duels).map(|((it, _), duel)| (*it, duel.as_ref()));

        let mut notes = fighter.offence.notes.clone();
        let own_dangers = notes.dangers();
        let is_computed =
            |duel: &&Self| duel.notes.dangers().iter().all(|it| own_dangers.contains(it));
        let known = all().filter_map(|((_, share), duel)| Some((share, duel.filter(is_computed)?)));
        let Some(mut whole) = Self::mean(&known.collect_vec()) else {
            return Err(place.has_nothing_computed());
        };
        Defender::of(character).note_assumptions(&mut notes);
        let spells = duels.iter().flatten().filter_map(|it| it.spell.as_deref()).unique();
        spells.flat_map(|it| OwnSpell::of(character, it)).for_each(|it| notes.extend(&it.notes()));
        if written.spell.is_none() {
            character.note_other_spells(&mut notes);
        }
        let is_ceiling = whole.death.is_some() && !notes.of(NoteKind::NotComputed).is_empty();
        let left_out = all().filter(|(_, duel)| duel.filter(is_computed).is_none());
        notes.add(NoteKind::Assumed, place.caveats());
        notes.add(NoteKind::Assumed, left_out_note(&place, left_out.map(|it| it.0)));

        let row = |((name, share), duel): ((&str, f64), Option<&Self>)| MonsterOfPlace {
            monster: name.to_owned(),
            share: rounded(share),
            death: duel.and_then(|it| it.death),
            hp_lost: duel.and_then(|it| it.hp_lost),
            risk: duel.and_then(|it| it.risk),
            not_computed: duel
                .map_or(vec![format!("{name}: it has no fixed numbers")], |it| it.notes.dangers()),
        };
        whole.by_monster = all().map(row).collect();
        // Less than a death in a hundred is mostly luck, so it does not decide the order.
        let danger = |it: &MonsterOfPlace| it.death.map(|death| (100.0 * death) as i64);
        let lost = |it: &MonsterOfPlace| it.hp_lost.unwrap_or(0.0);
        whole
            .by_monster
            .sort_by(|a, b| danger(b).cmp(&danger(a)).then(lost(b).total_cmp(&lost(a))));
        whole.simulated.seed = written.seed;
        let whole = Self {
            place: Some(place.to_string()),
            helps: if asked < FEWEST_FIGHTS { Vec::new() } else { helps(character, &place)? },
            bound: is_ceiling.then_some(Bound::AtMost),
            notes,
            ..whole
        };
        Ok(Self { verdict: whole.verdict_on(&place).or(whole.notes.why_no_chance()), ..whole })
    }

    fn verdict_on(&self, place: &Place) -> Option<String> {
        let (death, lost) = (Number::fine_percent(self.death?), Number::new(self.hp_lost?, 1));
        let (hp, worst) = (self.hp, &self.by_monster.first()?.monster);
        let at_most = if self.bound.is_some() { "at most " } else { "" };
        let help = self.helps.first().map(|it| format!(", and {} would help most", it.pip));
        Some(format!(
            "A fight in {place} costs {at_most}{lost} of {hp} HP, and kills {at_most}{death} of the time; the worst is {worst}{}.",
            help.unwrap_or_default()
        ))
    }

    /// The mean of some duels, each with its weight.
    fn mean(duels: &[(f64, &Self)]) -> Option<Self> {
        let whole: f64 = duels.iter().map(|it| it.0).sum();
        let sum = |of: &dyn Fn(&Self) -> f64| {
            rounded(duels.iter().map(|(share, it)| share / whole * of(it)).sum())
        };
        let estimate = |of: fn(&PlayedDuels) -> Option<Estimate>| {
            let (mut mean, mut variance) = (0.0, 0.0);
            for (share, duel) in duels {
                let it = of(&duel.simulated)?;
                mean += share / whole * it.mean;
                variance += (share / whole * it.standard_error).powi(2);
            }
            Some(Estimate { mean: rounded(mean), standard_error: rounded(variance.sqrt()) })
        };
        let simulated = PlayedDuels {
            fights: duels.iter().map(|(_, it)| it.simulated.fights).sum(),
            seed: 0,
            risk: estimate(|it| it.risk),
            death: estimate(|it| it.death),
            hp_lost: estimate(|it| it.hp_lost),
            swings: estimate(|it| Some(it.swings))?,
            casts: estimate(|it| Some(it.casts))?,
            aut: estimate(|it| Some(it.aut))?,
            monster_attacks: estimate(|it| Some(it.monster_attacks))?,
            hp_per_kill: estimate(|it| it.hp_per_kill),
        };
        let source = |name: &String| {
            let lost = |it: &Self| {
                it.sources.iter().find(|it| it.name == *name).map_or(0.0, |it| it.hp_lost)
            };
            DamageSource { name: name.clone(), hp_lost: sum(&lost) }
        };
        let names = duels.iter().flat_map(|(_, it)| &it.sources).map(|it| &it.name).unique();
        let costs = duels.iter().map(|(_, it)| it.cost_chances.len()).max()?;
        let chance = |cost: usize| sum(&|it| it.cost_chances.get(cost).copied().unwrap_or(0.0));
        let usage = |spell: &Option<String>| sum(&|it| f64::from(it.spell == *spell));
        let spells = duels.iter().map(|(_, it)| &it.spell).unique();
        Some(Self {
            sources: names.map(source).sorted_by(|a, b| b.hp_lost.total_cmp(&a.hp_lost)).collect(),
            spell: spells.max_by(|a, b| usage(a).total_cmp(&usage(b)))?.clone(),
            undecided: sum(&|it| it.undecided),
            banished: sum(&|it| it.banished),
            distance: duels.iter().map(|(_, it)| it.distance).max()?,
            hp: duels[0].1.hp,
            monster_hp: sum(&|it| it.monster_hp),
            cost_chances: (0..costs).map(chance).collect(),
            ..Self::from(simulated)
        })
    }
}

/// The levels of resistance and willpower that lower the risk beyond doubt, the best first.
fn helps(character: &Resolved, place: &Place) -> Result<Vec<Help>, Error> {
    const LEAST_GAIN: f64 = 0.01;
    let opponents = Opponents::of_place(character, place, Effort::FULL)?;
    let now = opponents.measure(character, &[Figure::Risk], 1.0);
    let helps = parallel::map(&Pip::all().collect_vec(), |&pip| {
        let mut helped = character.given().clone();
        helped.pips.push(pip);
        let helped = character.rules.resolve_strictly(&helped).ok()?;
        let levels = |it: &Resolved| (it.figures().resists, it.willpower());
        if levels(&helped) == levels(character) {
            return None;
        }
        let then = opponents.measure(&helped, &[Figure::Risk], 1.0);
        let gain = rounded(1.0 - then.values[Figure::Risk]? / now.values[Figure::Risk]?);
        (gain >= LEAST_GAIN && then.is_clearly_unlike(&now)).then_some(Help { pip, gain })
    });
    Ok(helps.into_iter().flatten().sorted_by(|a, b| b.gain.total_cmp(&a.gain)).collect())
}
