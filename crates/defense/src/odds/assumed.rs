//! Sentences that say what a figure takes for granted, or leaves out.

use super::gear::Wielded;
use crate::data::monster::{Bolt, MeleeAttack, Monster, normal_speed};

/// The game's names for a beam that has no element.
const PHYSICAL: [&str; 4] = ["missile", "mmissile", "frag", "seismic"];

/// Sentences, none of them twice.
#[derive(Debug, Clone, Default)]
pub(super) struct Assumed(pub Vec<String>);

impl Assumed {
    pub fn note(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.0.contains(&sentence) {
            self.0.push(sentence);
        }
    }

    pub fn extend(&mut self, others: Self) {
        others.0.into_iter().for_each(|sentence| self.note(sentence));
    }

    fn about(&mut self, name: &str, remark: impl AsRef<str>) {
        self.note(format!("{name}: {}.", remark.as_ref()));
    }

    pub fn melee(&mut self, monster: &Monster, made: &[&MeleeAttack], usual: Option<&Wielded>) {
        let name = &monster.name;
        if made.is_empty() {
            return self.about(name, "has no melee attack");
        }
        if let Some(weapon) = usual.filter(|_| made.iter().any(|attack| attack.takes_weapon())) {
            let hands = if monster.two_weapons { " in each hand" } else { "" };
            let weapon = &weapon.name;
            self.about(name, format!("wields its commonest weapon{hands}, a plain +0 {weapon}"));
        }
        if made.iter().any(|attack| attack.constricts()) {
            self.about(name, "constriction's later damage and its loss of EV are left out");
        }
        let flavoured = made.iter().filter(|attack| !attack.constricts());
        let mut effects: Vec<_> = flavoured.filter_map(|it| it.flavour.as_deref()).collect();
        effects.sort_unstable();
        effects.dedup();
        if !effects.is_empty() {
            let effects = effects.join(", ");
            self.about(name, format!("its attacks' extra effects are left out ({effects})"));
        }
        if monster.speed != normal_speed() {
            let speed = monster.speed;
            self.about(name, format!("acts once a turn here, though its speed is {speed}, not 10"));
        }
        if !monster.spells.is_empty() {
            self.about(name, format!("other spells are left out ({})", monster.spells.join(", ")));
        }
    }

    pub fn unarmed(&mut self, monster: &Monster) {
        if let Some(weapon) = &monster.rare_weapon {
            self.about(&monster.name, format!("unarmed, though some carry a weapon ({weapon})"));
        }
    }

    pub fn brand(&mut self, weapon: &Wielded) {
        if weapon.is_branded {
            self.about(&weapon.name, "only its base type and enchantment are counted");
        }
    }

    pub fn heads(&mut self, name: &str, heads: i64, [fewest, most]: [i64; 2]) {
        let range = if fewest < most { format!(" of {fewest} to {most}") } else { String::new() };
        self.about(name, format!("has {heads} heads{range}, and bites with each"));
    }

    pub fn missile(&mut self, monster: &Monster, with: &str, is_harmless: bool) {
        if monster.rare_launcher.as_deref() == Some(with) {
            self.about(&monster.name, format!("only some carry a launcher ({with})"));
        } else if monster.launcher.as_deref() == Some(with) {
            self.about(&monster.name, format!("shoots its commonest launcher, a plain +0 {with}"));
        }
        if is_harmless {
            self.about(&monster.name, format!("the effect of its {with} is left out"));
        }
    }

    pub fn bolt(&mut self, monster: &Monster, spell: &str, bolt: &Bolt) {
        if bolt.sometimes {
            self.about(&monster.name, format!("only some have {spell}"));
        }
        match &bolt.damage {
            None => self.about(&monster.name, format!("the effect of {spell} is left out")),
            Some(dice) if bolt.varies => {
                self.about(&monster.name, format!("{spell} has its highest dice, {dice}"));
            }
            Some(_) => {}
        }
        if bolt.damage.is_some() && !PHYSICAL.contains(&bolt.flavour.as_str()) {
            self.note("Spells' damage is before resistances, and leaves out their other effects.");
        }
    }

    pub fn orb(&mut self, monster: &Monster) {
        self.about(&monster.name, "its orb is at full strength, as after four squares' flight");
    }

    pub fn gear_left_off(&mut self, monster: &Monster, what: &str) {
        self.about(&monster.name, format!("has no {what} here, though most of its kind do"));
    }
}
