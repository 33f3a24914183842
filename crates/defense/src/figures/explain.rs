//! Each figure's terms, as recorded by the code that computes it.

use defense_core::{Cause, Character, Error, Rounding, Skill, SkillLevel, Tally, Target, Trace};
use serde::Serialize;

use super::body::RESIST_TARGETS;
use super::table::Figure;
use crate::character::resolve::Contributions;
use crate::figures::rounded;
use crate::{Figures, Resolved, Ruleset, Spell};

/// How each figure comes about.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// One for each figure that the character has.
    pub breakdowns: Vec<Breakdown>,
}

impl Explanation {
    /// The breakdown of the figure with that key in a result: `ev`, `attack_delay`.
    pub fn of(&self, figure: &str) -> Option<&Breakdown> {
        self.breakdowns.iter().find(|breakdown| breakdown.figure == figure)
    }
}

/// The terms of one figure.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Breakdown {
    /// The figure's key in a result: `ev`, `attack_delay`.
    pub figure: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The terms that are not zero, in the order in which the game applies them.
    pub terms: Vec<Term>,
    /// Their sum.
    pub total: f64,
    /// What the game's screen makes of the total, where it rounds it.
    pub shown: Option<Shown>,
}

/// A total as the game's screen shows it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shown {
    /// The number on the screen.
    pub value: i64,
    /// How the total became that: `rounded up`.
    pub rounding: String,
}

/// What one thing adds to a figure. A multiplier or a limit appears as the change that it makes.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Term {
    /// Its cause. It can hold the name of an item as the user wrote it.
    pub label: String,
    /// The amount, in the figure's units.
    pub amount: f64,
    /// How the game rounds it.
    pub rounding: Rounding,
}

impl Ruleset {
    /// Every term of every figure, and of the failure of `spell` if there is one.
    ///
    /// ```
    /// use defense::{Character, Ruleset};
    ///
    /// let hero = Character::new("Human").wear("+2 robe");
    /// let explanation = Ruleset::latest().explain(&hero, None)?;
    /// let ac = explanation.of("ac").unwrap();
    /// assert_eq!(ac.terms[1].label, "robe: enchantment");
    /// assert_eq!(ac.total, 4.0);
    /// # Ok::<(), defense::Error>(())
    /// ```
    pub fn explain(
        &self,
        character: &Character,
        spell: Option<&Spell>,
    ) -> Result<Explanation, Error> {
        let mut notes = Contributions::default();
        let resolved = self.resolve_noting(character, Some(&mut notes))?;
        let items = self.gear_of(character)?.iter().map(|item| item.name()).collect();
        let mut recorder = Recorder { notes, items, terms: Vec::new(), done: Vec::new() };
        let figures = resolved.figures();
        recorder.defences(&resolved, &figures);
        recorder.penalties(&resolved, &figures);
        if let Some(spell) = spell {
            resolved.traced_spell_failure(spell, &mut recorder)?;
            recorder.close(Figure::SpellFailure, 1);
            resolved.traced_spell_power(spell, &mut recorder)?;
            recorder.close(Figure::SpellPower, defense_v0_13::power::SCALE);
        }
        recorder.body(&resolved);
        Ok(Explanation { breakdowns: recorder.done })
    }
}

struct Recorder<'r> {
    notes: Contributions,
    items: Vec<&'r str>,
    /// Of the figure under way, in the units that it is computed in.
    terms: Vec<Term>,
    done: Vec<Breakdown>,
}

impl Trace for Recorder<'_> {
    const KEEPS: bool = true;

    fn term(&mut self, item: Option<usize>, label: &'static str, amount: f64, rounding: Rounding) {
        let label =
            item.map_or_else(|| label.to_owned(), |item| format!("{}: {label}", self.items[item]));
        self.terms.push(Term { label, amount, rounding });
    }

    fn effects(&mut self, target: Target) {
        let scale = if target == Target::FinalEv { 100 } else { 1 };
        for effect in self.notes.contributions.iter().filter(|effect| effect.target == target) {
            let (label, amount) = (effect.label.clone(), (effect.amount * scale) as f64);
            self.terms.push(Term { label, amount, rounding: effect.rounding });
        }
    }

    fn because(&mut self, causes: impl IntoIterator<Item = Cause>) {
        let wanted: Vec<Cause> = causes.into_iter().collect();
        let found = self.notes.causes.iter().filter(|(cause, _)| wanted.contains(cause));
        let mut names: Vec<&str> = found.map(|(_, name)| name.as_str()).collect();
        names.dedup();
        if !names.is_empty()
            && let Some(term) = self.terms.last_mut()
        {
            term.label = format!("{} ({})", term.label, names.join(", "));
        }
    }
}

impl Recorder<'_> {
    fn defences(&mut self, of: &Resolved, figures: &Figures) {
        let fractions = &of.rules.data().rules.fractions;
        of.ac_x100(self);
        self.close(Figure::Ac, 100).shown = shown(figures.ac, 0, 100);
        of.ev_x100(self);
        self.effects(Target::FinalEv);
        self.close(Figure::Ev, 100).shown = shown(figures.ev, fractions.ev_offset, 100);
        of.raw_sh(self);
        self.close(Figure::Sh, fractions.raw_per_sh).shown =
            shown(figures.sh, fractions.sh_offset, fractions.raw_per_sh);

        let at_no_ac = of.gdr(0);
        let mut gdr = Tally::new(self);
        gdr.add_truncated("the body armour's base, the species or the form", at_no_ac);
        gdr.set_truncated("the fourth root of AC", figures.gdr);
        self.close(Figure::Gdr, 1);
        if let Some(limit) = figures.max_blocks {
            Tally::new(self).add("what the off hand holds", limit);
            self.close(Figure::MaxBlocks, 1);
        }
    }

    fn body(&mut self, of: &Resolved) {
        of.traced_max_hp(self);
        self.close(Figure::MaxHp, 1);
        for (figure, target) in Figure::RESISTS.into_iter().zip(RESIST_TARGETS) {
            of.resistance(target, self);
            self.close(figure, 1);
        }
        of.traced_max_mp(self);
        self.close(Figure::MaxMp, 1);
        of.traced_willpower(self);
        self.close(Figure::Willpower, 1);
    }

    /// A penalty is one product, so its terms are the same formula with and without skill.
    fn penalties(&mut self, of: &Resolved, figures: &Figures) {
        let (build, untrained) = (&of.build, SkillLevel::default());
        let mut shield = Tally::new(self);
        shield.add_truncated(
            "the shield, for this bearer untrained",
            of.shield_penalty_at(untrained, 100),
        );
        shield.set_truncated("Shields skill", of.shield_penalty(100));
        self.close(Figure::ShieldPenalty, 100);

        let rating = build.body_armour.map_or(0, |armour| armour.encumbrance);
        let with = |skill, wearer| {
            of.rules.data().rules.armour_penalty.at_scale(rating, skill, wearer, 100)
        };
        let plain = defense_core::Build { strength: build.strength, ..Default::default() };
        let mut armour = Tally::new(self);
        armour.add_truncated("encumbrance, against Strength", with(untrained, &plain));
        armour.set_truncated("sturdy frame", with(untrained, build));
        armour.set_truncated("Armour skill", with(build.skills.get(Skill::Armour), build));
        self.close(Figure::ArmourPenalty, 100);

        of.spell_penalty(self);
        self.close(Figure::SpellPenalty, 100);
        Tally::new(self).add_truncated("encumbrance, squared", figures.stealth_penalty);
        self.close(Figure::StealthPenalty, 1);
        if figures.attack_delay.is_some() {
            of.attack_time(self);
            self.close(Figure::AttackDelay, 1);
        }
    }

    /// Ends a figure whose terms are in `scale` parts of its unit.
    fn close(&mut self, figure: Figure, scale: i64) -> &mut Breakdown {
        let (figure, title) = (figure.key(), figure.title());
        let mut terms = std::mem::take(&mut self.terms);
        let total = rounded(terms.iter().map(|term| term.amount).sum::<f64>() / scale as f64);
        terms.iter_mut().for_each(|term| term.amount = rounded(term.amount / scale as f64));
        terms.retain(|term| term.amount != 0.0);
        self.done.push_mut(Breakdown { figure, title, terms, total, shown: None })
    }
}

/// `value` is the total, plus `offset` parts of `scale`, truncated.
fn shown(value: i64, offset: i64, scale: i64) -> Option<Shown> {
    let rounding = match offset {
        0 => "fraction dropped".to_owned(),
        _ if offset + 1 == scale => "rounded up".to_owned(),
        _ if 2 * offset == scale => "rounded to nearest".to_owned(),
        _ => format!("{} added, then fraction dropped", offset as f64 / scale as f64),
    };
    Some(Shown { value, rounding })
}
