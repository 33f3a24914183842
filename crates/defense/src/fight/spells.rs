//! A monster's spells, prepared from their rows.

use std::sync::Arc;

use defense_core::combat::SURE_HIT;
use defense_core::names::{self, fold};
use defense_core::{Error, ErrorCode};
use itertools::Itertools;

use super::builder::EnemyBuilder;
use super::encounter::Action;
use super::lottery::Lottery;
use super::ranged::ORB;
use crate::Notes;
use crate::notes::Lean;
use crate::rules::DamageDice;
use crate::rules::behaviour::{Cast, CastKind};
use crate::rules::monster::{Bolt, Monster};
use crate::rules::rows::{Affliction, Element};
use crate::rules::short_names::{self, Group};
use crate::strike::means::{Beam, Manner, Means, Stopper, Strike};

/// The distance from which an orb is at full strength.
const FULL_ORB: i64 = 4;
/// The most times that one spell strikes, and the most spells that one picks.
pub(super) const MOST_HITS: f64 = 10.0;

/// A spell of one kind of monster.
#[derive(Debug, Clone)]
pub(crate) struct Spell {
    pub row: Cast,
    pub kind: CastKind,
    /// What it does from each distance, the last of which stands for all greater ones.
    actions: Vec<Action>,
    /// What it summons, by its place among the encounter's summons.
    pub summons: Lottery<usize>,
    /// The spells that it picks among.
    pub picks: Vec<Spell>,
    /// The power that the caster believes it has.
    pub believed_power: i64,
}

impl Spell {
    pub fn action(&self, distance: i64) -> &Action {
        &self.actions[(distance.max(1) as usize).min(self.actions.len()) - 1]
    }

    /// Whether it is cast at the character.
    pub fn is_attack(&self) -> bool {
        matches!(self.kind, CastKind::Bolt | CastKind::Direct | CastKind::Orb | CastKind::Random)
    }

    pub fn reaches(&self, distance: i64) -> bool {
        self.row.from.is_none_or(|from| distance >= from.0)
            && self.row.range.is_none_or(|range| distance <= range.0)
    }
}

impl EnemyBuilder<'_> {
    /// The spell's row. A bolt or an orb needs none.
    fn row(&self, monster: &Monster, name: &str) -> (Cast, Option<CastKind>) {
        let row = self.rules.cast_of(monster, name).unwrap_or_default();
        let is_orb = name == ORB && monster.orb.is_some();
        let evident = monster.bolts.contains_key(name).then_some(CastKind::Bolt);
        let kind = row.kind.or(evident).or(is_orb.then_some(CastKind::Orb));
        (Cast { name: name.to_owned(), ..row }, kind)
    }

    /// The names of the spells and breaths that it aims at the character.
    pub fn aimed_spells(&self) -> Vec<String> {
        let Some(monster) = &self.listed else { return Vec::new() };
        let rows = monster.cast_names().map(|name| self.row(monster, name));
        let picked = |(row, _): (Cast, _)| row.of.into_iter().flatten().chain([row.name]);
        let direct =
            rows.flat_map(picked).filter(|it| self.row(monster, it).1 == Some(CastKind::Direct));
        let orb = monster.orb.as_ref().map(|_| ORB.to_owned());
        monster.bolts.keys().cloned().chain(orb).chain(direct).unique().collect()
    }

    /// One cast of the aimed spell that the user named.
    pub fn asked_spell(&self, typed: &str, notes: &mut Notes) -> Result<Action, Error> {
        let aimed = self.aimed_spells();
        let known = || aimed.iter().map(String::as_str);
        let is_exact = known().any(|name| fold(name) == fold(typed));
        let whole = if is_exact { None } else { short_names::whole(Group::Spell, typed, known()) };
        let whole = whole.transpose().map_err(|it| it.in_field("spell"))?.unwrap_or(typed);
        let name = known().find(|name| fold(name) == fold(whole)).ok_or_else(|| {
            names::unknown(&format!("aimed spell of {},", self.name), typed, known())
                .in_field("spell")
        })?;
        self.aimed_spell(name, notes)
    }

    /// One cast of an aimed spell, at its full strength.
    pub fn aimed_spell(&self, name: &str, notes: &mut Notes) -> Result<Action, Error> {
        let spell = self.spell(name, &mut Vec::new(), notes)?;
        let bolt = self.listed.as_ref().and_then(|monster| monster.bolts.get(name));
        if spell.kind == CastKind::Orb {
            notes.about(&self.name, "its orb is at full strength, as after four squares' flight");
        }
        if let Some(Bolt { sometimes: true, .. }) = bolt {
            notes.about(&self.name, format!("only some have {name}"));
        }
        if let Some(Bolt { varies: true, damage: Some(dice), .. }) = bolt {
            notes.about(&self.name, format!("{name} has its highest dice, {dice}"));
        }
        Ok(spell.action(FULL_ORB).clone())
    }

    /// Prepares the spell of that name, and adds the monsters that it brings to `summons`.
    pub fn spell(
        &self,
        name: &str,
        summons: &mut Vec<String>,
        notes: &mut Notes,
    ) -> Result<Spell, Error> {
        let mut spell = self.single_spell(name, summons, notes)?;
        let picks = spell.row.of.iter().flatten().map(|it| self.single_spell(it, summons, notes));
        spell.picks = picks.collect::<Result<_, _>>()?;
        Ok(spell)
    }

    fn single_spell(
        &self,
        name: &str,
        summons: &mut Vec<String>,
        notes: &mut Notes,
    ) -> Result<Spell, Error> {
        let monster = self.listed.as_deref().expect("only a listed monster has spells");
        let (row, kind) = self.row(monster, name);
        match (&row.leaves_out, kind) {
            (_, None) => notes.leave_out(&self.name, name, Lean::Danger),
            (Some(what), _) => notes.leave_out(&self.name, what, row.fight.unwrap_or_default()),
            _ => {}
        }
        let power =
            row.power.map(i64::from).into_iter().chain(row.power_per_hd.map(|it| it.0 * self.hd));
        let power = power.reduce(|fixed, by_hd| fixed + by_hd);
        let kind = kind.unwrap_or(CastKind::Idle);
        let means = match (kind, monster.bolts.get(name), &monster.orb) {
            (CastKind::Bolt, Some(bolt), _) => vec![Means::Beam(self.beam(&row, bolt, notes)?)],
            (CastKind::Direct, ..) => {
                let element = row.flavour.as_ref().and_then(|it| self.element(&row, it, notes));
                let beam = Beam::direct(row.damage, row.ac_rule.unwrap_or_default());
                vec![Means::Beam(Beam { element, power, ..beam })]
            }
            (CastKind::Orb, _, Some(orb)) => {
                let (full, rules) = (DamageDice::parse(&orb.damage)?, &self.rules.combat().tactics);
                let from = |distance| {
                    let tenths = rules.orb_start + rules.orb_growth * distance;
                    let sides = full.sides * if distance < FULL_ORB { tenths } else { 10 } / 10;
                    Means::Orb { power: orb.power, dice: Some(DamageDice { sides, ..full }) }
                };
                (1..=FULL_ORB).map(from).collect()
            }
            (CastKind::Bolt | CastKind::Orb, ..) => {
                let message = format!("{} has no numbers for its {name}", self.name);
                return Err(Error::new(ErrorCode::InvalidRuleset, message));
            }
            _ => Vec::new(),
        };
        let mut actions: Vec<_> = means.into_iter().map(|it| self.cast(&row, Some(it))).collect();
        if actions.is_empty() {
            actions.push(self.cast(&row, None));
        }
        let mut place = |name: &String| {
            summons.iter().position(|it| it == name).unwrap_or_else(|| {
                summons.push(name.clone());
                summons.len() - 1
            })
        };
        let kinds = row.monsters.iter().flatten().map(|it| (it.number as f64, place(&it.name)));
        let (summons, picks) = (kinds.collect::<Lottery<_>>().certain(), Vec::new());
        let believed_power = row.judged_per_hd.map(|it| it.0 * self.hd).or(power).unwrap_or(0);
        Ok(Spell { row, kind, actions, summons, picks, believed_power })
    }

    /// The action of casting a spell that strikes by those `means`.
    fn cast(&self, row: &Cast, means: Option<Means>) -> Action {
        let hits = row.hits.map_or(1.0, |it| it.to_f64().clamp(0.01, MOST_HITS));
        let manner = Manner { senses_invisible: false, ..self.manner };
        let strike = |(means, nth): (&Means, i64)| Strike {
            chance: (hits - nth as f64).min(1.0),
            ..Strike::new(&row.name, manner, means.clone())
        };
        let strikes = means.iter().cartesian_product(0..hits.ceil() as i64).map(strike).collect();
        Action {
            source: row.name.clone(),
            inflicts: row.inflicts.clone().unwrap_or_default(),
            heals: row.heals.map_or(0.0, |it| it.to_f64()),
            ..Action::new(strikes, self.energy(|it| it.spell, None))
        }
    }

    fn beam(&self, row: &Cast, bolt: &Bolt, notes: &mut Notes) -> Result<Beam, Error> {
        let dice = bolt.damage.as_deref().map(DamageDice::parse).transpose()?;
        Ok(Beam {
            to_hit: bolt.to_hit.filter(|_| !self.manner.always_hits).unwrap_or(SURE_HIT),
            penetrates: bolt.penetrates,
            stopped_by: match (bolt.blockable, bolt.explodes) {
                (true, _) => Stopper::AnyShield,
                (false, false) => Stopper::Mirror,
                (false, true) => Stopper::Nothing,
            },
            element: self.element(row, &bolt.flavour, notes),
            ..Beam::direct(dice, bolt.ac_rule)
        })
    }

    fn element(&self, row: &Cast, flavour: &str, notes: &mut Notes) -> Option<Arc<Element>> {
        let (combat, name) = (self.rules.combat(), &row.name);
        for dose in row.inflicts.iter().flatten().filter(|it| it.effect == Affliction::Cloud) {
            if !dose.cloud.as_ref().is_some_and(|kind| combat.clouds.contains_key(kind)) {
                notes.leave_out(&self.name, &format!("the cloud of {name}"), Lean::Danger);
            }
        }
        let Some(element) = combat.elements.get(flavour) else {
            notes.leave_out(&self.name, &format!("what {name} does beyond its dice"), Lean::Danger);
            return None;
        };
        let lean = element.fight.unwrap_or_default();
        element.leaves_out.iter().for_each(|what| notes.leave_out(&self.name, what, lean));
        Some(element.clone())
    }
}
