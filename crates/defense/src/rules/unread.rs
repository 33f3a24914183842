//! The keys, targets and flags that only some formulas read.
//!
//! A what-if that sets one to no effect is warned, and a borrowed row that needs one is noted.

use defense_core::{Flag, Note, Target};
use serde::Deserialize;
use toml::Value;

use super::differences::Difference;
use super::mechanics::*;
use super::rows::Slot;
use super::{Data, Ruleset};

impl Data {
    /// Whether a shield is judged by its `encumbrance`, and not by a `penalty` of its own.
    pub fn weighs_shields(&self) -> bool {
        !matches!(self.rules.shield_penalty, ShieldPenaltyRule::LinearBySize(_))
    }

    pub(super) fn reads_target(&self, target: Target) -> bool {
        let rules = &self.rules;
        match target {
            Target::Gdr => !matches!(rules.gdr, GdrRule::ByTotalAc(_)),
            Target::DivineStrength => {
                matches!(rules.sh_assembly, ShAssemblyRule::DivineAsShield(_))
            }
            Target::DisabledEv => matches!(rules.disabled_ev, DisabledEvRule::Replaces(_)),
            Target::ArcheryEgos => rules.delay.archery_stacks,
            _ => true,
        }
    }

    /// Whether a formula reads the flag. Rows may ask about it either way.
    pub(super) fn reads_flag(&self, flag: Flag) -> bool {
        match flag {
            Flag::Blades => {
                matches!(self.rules.body_armour_fit, BodyArmourFitRule::BladesBySkill(_))
            }
            _ => true,
        }
    }

    fn reads(&self, path: &[&str]) -> bool {
        let rules = &self.rules;
        match *path {
            ["armour", name, key] => self.reads_of_armour(name, key),
            ["weapon", _, "strength_weight"] => {
                matches!(rules.launcher_delay, LauncherDelayRule::ByStats(_))
            }
            [_, _, "effects", target, ..] => {
                Target::deserialize(Value::from(target)).is_ok_and(|it| self.reads_target(it))
            }
            ["rules", "hindered_punch", ..] => {
                !matches!(rules.to_hit_penalty, ToHitPenaltyRule::None(_))
            }
            ["rules", "delay", "archery_divisor" | "archery_stacks"] => {
                rules.delay.armour_slows_launchers
            }

            _ => true,
        }
    }

    fn reads_of_armour(&self, name: &str, key: &str) -> bool {
        let Some(armour) = self.armours.find(name) else { return true };
        let is_shield = armour.sh.is_some();
        match key {
            "penalty" => is_shield && !self.weighs_shields(),
            "encumbrance" => armour.slot == Slot::Body || (is_shield && self.weighs_shields()),
            "blocks" => {
                armour.slot == Slot::Offhand
                    && matches!(self.combat.repeated_blocks, RepeatedBlocksRule::Limit(_))
            }
            "rank" => is_shield,
            "strength_weight" => {
                is_shield && matches!(self.rules.sh_stat, ShStatRule::StrengthAndDexterity(_))
            }
            "ev_cost" => armour.slot != Slot::Offhand,
            _ => true,
        }
    }
}

impl Ruleset {
    /// A note on each key that differs from `builtin` and that no formula reads.
    pub(super) fn unread_keys(&self, builtin: &Self) -> Vec<Note> {
        let mut set = Vec::new();
        self.differences_from(builtin).into_iter().for_each(|it| spread(it, &mut set));
        let is_unread = |it: &&Difference| {
            !self.data().reads(&it.path.iter().map(String::as_str).collect::<Vec<_>>())
        };
        let note = |it: &Difference| {
            Note::UnderRules(format!(
                "no formula reads `{}`, so setting it changes nothing",
                it.key()
            ))
        };
        set.iter().filter(is_unread).map(note).collect()
    }
}

/// Lists the keys that have a new value, down to a row's keys and its effects' targets.
fn spread(difference: Difference, set: &mut Vec<Difference>) {
    let Difference { path, new, .. } = &difference;
    let is_row_or_effects = path.len() == 2 || (path.len() == 3 && path[2] == "effects");
    match new {
        None => {}
        Some(Value::Table(keys)) if is_row_or_effects => {
            for (key, value) in keys {
                let path = [path.as_slice(), std::slice::from_ref(key)].concat();
                spread(Difference { path, old: None, new: Some(value.clone()) }, set);
            }
        }
        _ => set.push(difference),
    }
}
