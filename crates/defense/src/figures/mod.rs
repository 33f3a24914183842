//! The figures of a resolved character.

mod body;
mod casting;
mod defences;
mod delay;
mod explain;
mod penalties;
mod power;
mod table;
pub(crate) mod values;

use defense_core::combat::RepeatedBlocks;
use defense_core::sh::ShBase;
use defense_core::{Character, Error, Flag, Resists};
use serde::Serialize;

pub use self::defences::{Defences, Exact};
pub use self::explain::{Breakdown, Explanation, Shown, Term};
pub use self::penalties::ToHitPenalty;
pub use self::table::{Better, Figure, FigureInfo, Unit};
pub use self::values::Values;
use crate::{Notes, Resolved, Ruleset};

/// A character's defences, and what they cost.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::keys(enumset::EnumSet::new(), crate::NoteKind::Warnings | crate::NoteKind::Carried)))]
#[non_exhaustive]
pub struct Figures {
    /// AC, as the game's screen shows it.
    pub ac: i64,
    /// EV, as the screen shows it.
    pub ev: i64,
    /// SH, as the screen shows it.
    pub sh: i64,
    /// The same three before rounding.
    pub exact: Exact,
    /// The value that block rolls use; where it is rounded at random, the lower outcome.
    pub shield_class: i64,
    /// Guaranteed damage reduction, in percent.
    pub gdr: i64,
    /// The most blocks in a turn, where there is a limit.
    pub max_blocks: Option<i64>,
    /// The shield's penalty, in points of EV.
    pub shield_penalty: f64,
    /// The body armour's penalty, in points of EV.
    pub armour_penalty: f64,
    /// What armour and shield add to the spell failure score.
    pub spell_penalty: i64,
    /// What body armour takes off the stealth score.
    pub stealth_penalty: i64,
    /// The mean time of an attack in aut, unless the character cannot act.
    pub attack_delay: Option<f64>,
    /// What the shield adds to an attack's delay on average, in aut at normal speed.
    pub shield_delay: f64,
    /// What body armour adds likewise: to unarmed blows up to 0.16, to launchers from 0.29.
    pub armour_delay: f64,
    /// The mean time of a throw in aut, if the equipment has a missile to throw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throw_delay: Option<f64>,
    /// The mean accuracy that armour and shield cost.
    pub to_hit_penalty: ToHitPenalty,
    /// The chance of an off-hand punch with a melee attack, under rules where armour lowers it.
    pub offhand_punch: Option<f64>,
    /// The level of Shields at which the shield's penalty ends, if there is a shield and it does.
    pub shield_penalty_ends_at: Option<f64>,
    /// The body armour's encumbrance rating.
    pub encumbrance: i64,
    /// Maximum hit points.
    pub max_hp: i64,
    /// The levels of resistance.
    pub resists: Resists,
    /// Maximum magic points.
    pub max_mp: i64,
    /// Willpower, or magic resistance, in the game's points: 40 for a pip, and 5000 for immunity.
    pub willpower: i64,
    /// Whether it sees invisible monsters, if only by the light of its own halo.
    pub sees_invisible: bool,
    /// The hit points regained in a turn, with a monster in sight.
    pub regeneration: f64,
    #[serde(skip)]
    shield_base: Option<f64>,
    #[serde(skip)]
    shield_encumbrance: Option<i64>,
    #[serde(skip)]
    size_factor: i64,
    /// What there is to say about them.
    #[serde(flatten)]
    pub notes: Notes,
}

impl Figures {
    /// Whether no hex can land, whatever its power.
    pub fn is_immune_to_hexes(&self) -> bool {
        self.willpower == defense_v0_13::body::Willpower::IMMUNE
    }
}

impl Ruleset {
    /// The figures of a character under these rules.
    ///
    /// ```
    /// use defense::{Character, Ruleset, Skill};
    ///
    /// let rules: Ruleset = "0.31".parse()?;
    /// let hero = Character::new("Human").dexterity(15).skill(Skill::Shields, 15).wear("tower shield");
    /// assert_eq!(rules.evaluate(&hero)?.sh, 19);
    /// # Ok::<(), defense::Error>(())
    /// ```
    pub fn evaluate(&self, character: &Character) -> Result<Figures, Error> {
        Ok(self.resolve(character)?.figures())
    }
}

impl Resolved {
    /// Every figure. For AC, EV and SH alone, [`Resolved::defences`] is much quicker.
    pub fn figures(&self) -> Figures {
        let Defences { ac, ev, sh, exact, shield_class } = self.defences();
        let (to_hit_penalty, offhand_punch) = self.to_hit_and_punch();
        let (rules, build) = (&self.rules.data().rules, &self.build);
        let throw_time = if build.has(Flag::CannotAct) { None } else { self.throw_time() };
        Figures {
            ac,
            ev,
            sh,
            exact,
            shield_class,
            gdr: self.gdr(ac),
            max_blocks: self.max_blocks(),
            shield_penalty: self.shield_penalty(100) as f64 / 100.0,
            armour_penalty: self.armour_penalty(100) as f64 / 100.0,
            spell_penalty: self.spell_penalty(&mut ()),
            stealth_penalty: rules.armour_penalty.stealth(build),
            attack_delay: self.attack_delay(),
            shield_delay: rounded(self.shield_delay()),
            armour_delay: rounded(self.armour_delay()),
            throw_delay: throw_time.map(|time| rounded(time.mean())),
            to_hit_penalty,
            offhand_punch,
            shield_penalty_ends_at: self.shield_penalty_ends_at(),
            encumbrance: build.encumbrance(),
            max_hp: self.max_hp(),
            resists: self.resists(),
            max_mp: self.max_mp(),
            willpower: self.willpower(),
            sees_invisible: build.has(Flag::SeesInvisible),
            regeneration: self.regeneration() as f64 / 100.0,
            shield_base: build.shield.map(|it| rules.sh_base.doubled(&it, build) as f64 / 2.0),
            shield_encumbrance: build.shield.map(|it| it.encumbrance),
            size_factor: build.size_factor,
            notes: self.notes.clone(),
        }
    }

    /// The mean time of an attack, unless the character cannot act.
    pub(crate) fn attack_delay(&self) -> Option<f64> {
        (!self.build.has(Flag::CannotAct)).then(|| rounded(self.attack_time(&mut ()).mean()))
    }

    pub(crate) fn max_blocks(&self) -> Option<i64> {
        self.rules.data().combat.repeated_blocks.limit(self.offhand_blocks)
    }
}

/// A mean to nine decimals, so that the error of summing floats does not show as 9.149999999.
pub(crate) fn rounded(mean: f64) -> f64 {
    (mean * 1e9).round() / 1e9 + 0.0
}
