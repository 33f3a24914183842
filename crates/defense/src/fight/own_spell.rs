//! A spell that the character casts at a monster, and which of its spells are worth trying.

use std::ops::RangeInclusive;
use std::sync::Arc;

use defense_core::{Distribution, Error, ErrorCode, Flag, Roll, Target};
use itertools::Itertools;

use super::encounter::Action;
use super::target::Body;
use crate::notes::Lean;
use crate::rules::rows::SpellRow;
use crate::strike::means::{Means, Origin};
use crate::strike::spell::SpellHit;
use crate::strike::{Manner, Rounded, Strike, TURN, Turn};
use crate::{Notes, Resolved, Spell};

/// A memorised spell that fails more often than this is not counted on.
const MOST_MISCASTS: f64 = 0.5;
/// How many of the spells that deal most in a turn are tried, besides the one that deals most for its cost.
const MOST_TRIED: usize = 2;
/// The levels by which a school must lead every way of striking, for one who lists no spells to be a caster.
const CASTERS_LEAD: f64 = 8.0;

/// One spell as one character casts it.
#[derive(Debug, Clone)]
pub(crate) struct OwnSpell {
    pub row: SpellRow,
    pub power: i64,
    pub miscast: f64,
    /// Its magic or, for one who has none, its hit points.
    pub cost: i64,
    /// The chance that a success costs nothing. With any, a miscast costs nothing either.
    pub refund: f64,
    pub distances: RangeInclusive<i64>,
    /// The aut of a success, and of a miscast.
    pub times: [Distribution; 2],
    sight: i64,
    manner: Manner,
    origin: Origin,
}

impl OwnSpell {
    /// # Errors
    /// If it does no damage that is computed, or the character cannot cast.
    pub fn of(character: &Resolved, name: &str) -> Result<Self, Error> {
        let (spell, rules, build) = (name.parse::<Spell>()?, &character.rules, &character.build);
        let refuse =
            |message: String| Err(Error::new(ErrorCode::Unsupported, message).in_field("spell"));
        let Some(row) = spell.facts(rules)?.row else {
            return refuse(format!("a {spell} spell has no dice; name a spell, such as Fireball"));
        };
        if row.parts.is_empty() {
            let why = row.works_by.as_deref().unwrap_or("it does no direct damage");
            return refuse(format!("the damage of {} is not computed in {rules}: {why}", row.name));
        }
        if character.has(Flag::NoCasting) || character.has(Flag::Berserk) {
            return refuse(format!(
                "the character cannot cast spells, so it cannot cast {}",
                row.name
            ));
        }
        let (power, cap) = (character.spell_power(&spell)?, row.cap().max(1));
        let sight = (rules.combat().tactics.sight + build.bonuses[Target::Sight]).max(1);
        let range = row
            .range
            .map_or(sight, |(least, most)| least.0 + (power * (most.0 - least.0) + cap / 2) / cap);
        let is_extended = row.vehumet && range > 1 && row.keeps_range != Some(true);
        let range = range + if is_extended { build.bonuses[Target::SpellRange] } else { 0 };
        let pace = rules.data().rules.delay.pace(build);
        let sees_invisible = character.has(Flag::SeesInvisible);
        Ok(Self {
            power: power.min(row.damage_cap.map_or(power, i64::from)),
            miscast: character.miscast_chance(&spell)?,
            cost: if character.has(Flag::HalfCost) { (row.level.0 + 1) / 2 } else { row.level.0 },
            refund: build.bonuses[Target::Refund].clamp(0, 100) as f64 / 100.0,
            distances: row.from.map_or(1, i64::from)..=range.min(sight),
            times: [pace.clone().scaled(row.time.map_or(TURN, i64::from), TURN).at_least(1), pace],
            sight,
            manner: Manner { sees_invisible, ..Manner::default() },
            origin: Origin { dealt_percent: character.dealt_percent(), ..Origin::default() },
            row: row.clone(),
        })
    }

    /// Its hits from that distance, but for any that spare the monster of that name.
    pub fn strikes(&self, character: &Resolved, distance: i64, target: &str) -> Vec<Strike> {
        let flavours = &character.rules.combat().spell_flavours;
        let parts = self.row.parts.iter().map(|part| {
            let flavour = part.flavour.as_ref().and_then(|name| flavours.get(name)).cloned();
            let (power, sight) = (self.power, self.sight);
            let hit = SpellHit { part: part.clone(), flavour, power, distance, sight };
            let strike = Strike::new(&self.row.name, self.manner, Means::Spell(Arc::new(hit)));
            let chance = f64::from(!part.spares.iter().any(|it| it == target));
            Strike { chance, origin: self.origin, ..strike }
        });
        parts.collect()
    }

    pub fn action(&self, character: &Resolved, distance: i64, target: &str) -> Action {
        let action = Action::new(self.strikes(character, distance, target), self.times[0].clone());
        Action { inflicts: self.row.inflicts.clone().unwrap_or_default(), ..action }
    }

    /// The mean aut of a cast.
    pub fn mean_time(&self) -> f64 {
        (1.0 - self.miscast) * self.times[0].mean() + self.miscast * self.times[1].mean()
    }

    /// The mean damage of a cast from its least distance, with miscasts as 0.
    fn mean_damage(&self, character: &Resolved, target: &Body) -> f64 {
        let strikes = self.strikes(character, *self.distances.start(), &target.monster.name);
        let turn = Turn::new(&target.defender, &strikes, 0, Rounded::default());
        (1.0 - self.miscast) * turn.mean_damage(&target.defender.harms(&strikes))
    }

    /// What is taken for granted about it, and what is not computed.
    pub fn notes(&self) -> Notes {
        let (mut notes, row) = (Notes::default(), &self.row);
        row.needs.iter().for_each(|it| notes.about(&row.name, format!("is taken to have {it}")));
        let lean = row.fight.unwrap_or_default();
        row.leaves_out.iter().for_each(|what| notes.leave_out(&row.name, what, lean));
        notes
    }
}

impl Resolved {
    /// Its memorised attack spells that are computed in full, and that it can count on.
    fn attack_spells(&self) -> impl Iterator<Item = OwnSpell> {
        let spells = self.memorised().iter().filter_map(|name| OwnSpell::of(self, name).ok());
        spells.filter(|it| it.miscast <= MOST_MISCASTS && it.notes().dangers().is_empty())
    }

    /// The names of those that could do best against that monster.
    pub(super) fn promising_spells(&self, target: &Body) -> Vec<String> {
        let magic = if self.has(Flag::NoMagic) { self.max_hp() - 1 } else { self.max_mp() };
        let spells = self.attack_spells().filter(|it| it.cost <= magic);
        let rated = spells.map(|it| (it.mean_damage(self, target), it)).filter(|it| it.0 > 0.0);
        let rated = rated.collect_vec();
        let best_by = |per: fn(&OwnSpell) -> f64| {
            rated.iter().sorted_by(move |a, b| (b.0 / per(&b.1)).total_cmp(&(a.0 / per(&a.1))))
        };
        let tried = best_by(OwnSpell::mean_time)
            .take(MOST_TRIED)
            .chain(best_by(|it| it.cost as f64).take(1));
        tried.map(|(_, spell)| spell.row.name.clone()).unique().collect()
    }

    /// The memorised spells that it can count on, and that do harm which is not computed.
    fn other_spells(&self) -> Vec<&SpellRow> {
        let row = |name: &String| {
            let spell = Spell::named(name);
            let row = spell.row(&self.rules).ok()?;
            let is_costly =
                row.leaves_out.is_some() && row.fight.unwrap_or_default() == Lean::Danger;
            let is_reliable = self.miscast_chance(&spell).ok()? <= MOST_MISCASTS;
            (is_reliable && (row.works_by.is_some() || is_costly)).then_some(row)
        };
        let can_cast = !self.has(Flag::NoCasting);
        self.memorised().iter().filter(|_| can_cast).filter_map(row).collect()
    }

    /// Names those as not computed. They can only help.
    pub(super) fn note_other_spells(&self, notes: &mut Notes) {
        for row in self.other_spells() {
            notes.leave_out("the character's spells", &row.name, Lean::Help);
        }
    }

    /// Whether one of those is its main weapon: no computed spell is of a higher level, and it is
    /// better trained in its schools than in any way of striking. One who lists no spells is taken
    /// to have such a spell if a school is far ahead.
    pub(crate) fn kills_by_other_spells(&self) -> bool {
        let computed = self.attack_spells().map(|it| it.row.level.0).max().unwrap_or(0);
        let striking = crate::Skill::all().filter(|it| it.strikes()).map(|it| self.skill(it));
        let striking = striking.fold(0.0, f64::max);
        let is_far_ahead =
            |it: crate::Skill| it.is_school() && self.skill(it) >= striking + CASTERS_LEAD;
        if self.memorised().is_empty() {
            return crate::Skill::all().any(is_far_ahead);
        }
        self.other_spells().iter().any(|row| {
            row.level.0 > computed && row.schools.iter().any(|it| self.skill(*it) > striking)
        })
    }
}
