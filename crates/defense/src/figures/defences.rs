//! AC, EV and SH: integer arithmetic, with no allocation.

use defense_core::ac::{BodyArmourFit, Gdr};
use defense_core::ev::{DexterityCurve, DisabledEv, DodgeCut, EvOrder, EvStepdown};
use defense_core::sh::{ShAssembly, ShBase, ShSkill, ShStat};
use defense_core::{Cause, Flag, Piece, Rounding, Tally, Target, Trace, penalty};
use serde::Serialize;

use crate::Resolved;

/// AC, EV and SH.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Defences {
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
}

/// AC, EV and SH before rounding, in the units of the game's screen.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Exact {
    /// AC.
    pub ac: f64,
    /// EV.
    pub ev: f64,
    /// SH.
    pub sh: f64,
}

impl Resolved {
    /// AC, EV and SH. This allocates nothing, and is the call for a search over many builds.
    pub fn defences(&self) -> Defences {
        let fractions = &self.rules.data().rules.fractions;
        let (ac, ev, sh) = (self.ac_x100(&mut ()), self.ev_x100(&mut ()), self.raw_sh(&mut ()));
        // Added after rounding: the division truncates, so a negative total would round otherwise.
        let final_ev = self.build.bonuses[Target::FinalEv];
        Defences {
            ac: ac / 100,
            ev: (ev + fractions.ev_offset) / 100 + final_ev,
            sh: if sh == 0 { 0 } else { (sh + fractions.sh_offset) / fractions.raw_per_sh },
            exact: Exact {
                ac: ac as f64 / 100.0,
                ev: (ev + 100 * final_ev) as f64 / 100.0,
                sh: sh as f64 / fractions.raw_per_sh as f64,
            },
            shield_class: (sh + fractions.class_offset) / 100,
        }
    }

    /// AC in hundredths (`armour_class`).
    #[inline(always)]
    pub(crate) fn ac_x100(&self, trace: &mut impl Trace) -> i64 {
        let build = &self.build;
        let mut ac = Tally::new(trace);
        let add_piece = |ac: &mut Tally<_>, piece: &Piece| {
            let trained = self.rules.data().rules.armour_skill.trained(piece, build);
            let skill =
                if piece.craft > 0 { "Armour skill, and make or Beogh" } else { "Armour skill" };
            ac.add_of(piece.item, "base", 100 * piece.base, Rounding::Exact);
            ac.add_of(piece.item, skill, trained - 100 * piece.base, Rounding::Truncated);
            ac.add_of(piece.item, "enchantment", 100 * piece.plus, Rounding::Exact);
            trained
        };
        if let Some(armour) = &build.body_armour {
            let trained = add_piece(&mut ac, &armour.piece);
            let fitted =
                self.rules.data().rules.body_armour_fit.remaining(trained, &armour.piece, build);
            let label = "fit";
            ac.add_of(armour.piece.item, label, fitted - trained, Rounding::Truncated);
            let shapes = [Flag::Deformed, Flag::Blades].map(Cause::Flag);
            ac.because(shapes.into_iter().chain([Cause::Target(Target::BodyArmourPercent)]));
        }
        for piece in &build.pieces {
            add_piece(&mut ac, piece);
        }
        ac.add_effects(build, Target::Ac);
        self.overrides.ac.apply(&mut ac, 100, 0);
        ac.total()
    }

    /// EV in hundredths, without the whole points of [`Target::FinalEv`] (`_player_evasion`).
    #[inline(always)]
    pub(crate) fn ev_x100(&self, trace: &mut impl Trace) -> i64 {
        let (rules, build) = (&*self.rules.data().rules, &self.build);
        let mut ev = Tally::new(trace);
        ev.add("base", 100 * rules.base_ev.medium);
        ev.add("size", 100 * build.size_factor);
        let dodge = rules.dodge_bonus.of(rules.dexterity_curve.effective(build.dexterity), build);
        ev.add_truncated("Dodging and Dexterity", dodge);
        ev.add_truncated(
            "body armour's cut of that",
            rules.dodge_cut.remaining(dodge, build) - dodge,
        );
        ev.because([Cause::Target(Target::Encumbrance)]);
        ev.add_truncated("body armour penalty", -self.armour_penalty(100));
        ev.because(penalty::EASED_BY);
        ev.add_truncated("shield penalty", -self.shield_penalty(100));
        for piece in build.pieces.iter().chain(build.body_armour.as_ref().map(|it| &it.piece)) {
            ev.add_of(piece.item, "bulk", -100 * piece.ev_cost, Rounding::Exact);
        }
        ev.add_effects(build, Target::CoreEv);
        ev.set_truncated("stepdown", rules.ev_stepdown.apply(ev.total()));
        rules.ev_order.finish(&rules.ev_multipliers, build, &mut ev);
        if build.has(Flag::Disabled) {
            ev.set(
                "cannot dodge",
                rules.disabled_ev.total(ev.total(), rules.base_ev.motionless(build), build),
            );
            let disabling = [Flag::Disabled, Flag::ZeroDexterity].map(Cause::Flag);
            ev.because(disabling.into_iter().chain([Cause::Target(Target::DisabledEv)]));
        }
        self.overrides.ev.apply(&mut ev, 100, build.bonuses[Target::FinalEv]);
        ev.total()
    }

    /// SH in hundredths of a point of shield class (`player_shield_class`).
    #[inline(always)]
    pub(crate) fn raw_sh(&self, trace: &mut impl Trace) -> i64 {
        let (rules, build) = (&*self.rules.data().rules, &self.build);
        let mut sh = Tally::new(trace);
        let terms = build.shield.as_ref().map(|shield| {
            let doubled = rules.sh_base.doubled(shield, build);
            let stat = rules.sh_stat.term(doubled, shield, build);
            rules.shield_worth.terms(doubled, stat, shield, build)
        });
        rules.sh_assembly.add_shield(terms.as_ref(), rules.sh_skill.term(build), build, &mut sh);
        sh.add_effects(build, Target::Sh);
        if build.has(Flag::Reckless) {
            sh.scale("reckless", rules.recklessness.sh_share);
        }
        self.overrides.sh.apply(&mut sh, rules.fractions.raw_per_sh, 0);
        if self.overrides.sh.lowers() {
            sh.set("at least 0", sh.total().max(0));
        }
        if build.has(Flag::Incapacitated) {
            sh.set("cannot block", 0);
            sh.because([Flag::Incapacitated, Flag::ZeroDexterity].map(Cause::Flag));
        }
        sh.total()
    }

    /// Guaranteed damage reduction in percent, at that whole AC.
    pub(crate) fn gdr(&self, ac: i64) -> i64 {
        self.rules.data().rules.gdr.percent(ac, &self.build).clamp(0, 100)
    }
}
