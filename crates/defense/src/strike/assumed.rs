//! What a figure takes for granted, and what it does not compute.

use super::gear::Wielded;
use crate::rules::monster::{Bolt, Monster};
use crate::rules::rows::Element;

/// Each list has nothing twice.
#[derive(Debug, Clone, Default)]
pub(crate) struct Assumed {
    pub sentences: Vec<String>,
    /// Who has something that could change the fight, and what that is.
    left_out: Vec<(String, Vec<String>)>,
}

impl Assumed {
    pub fn note(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.sentences.contains(&sentence) {
            self.sentences.push(sentence);
        }
    }

    /// Records something that could change the fight, and is not computed.
    pub fn leave_out(&mut self, who: &str, what: &str) {
        match self.left_out.iter_mut().find(|(known, _)| known == who) {
            Some((_, things)) if things.iter().any(|known| known == what) => {}
            Some((_, things)) => things.push(what.to_owned()),
            None => self.left_out.push((who.to_owned(), vec![what.to_owned()])),
        }
    }

    /// What is not computed, as `ancient lich: Haste, Paralyse`.
    pub fn not_computed(&self) -> Vec<String> {
        self.left_out.iter().map(|(who, things)| format!("{who}: {}", things.join(", "))).collect()
    }

    /// The sentences, and then one for each of [`Self::not_computed`].
    pub fn all(&self) -> Vec<String> {
        let left_out = self.not_computed().into_iter().map(|it| format!("Not computed, for {it}."));
        self.sentences.iter().cloned().chain(left_out).collect()
    }

    pub fn extend(&mut self, others: &Self) {
        others.sentences.iter().for_each(|sentence| self.note(sentence));
        for (who, things) in &others.left_out {
            things.iter().for_each(|what| self.leave_out(who, what));
        }
    }

    pub fn about(&mut self, name: &str, remark: impl AsRef<str>) {
        self.note(format!("{name}: {}.", remark.as_ref()));
    }

    pub(super) fn melee(&mut self, monster: &Monster, has_none: bool, usual: Option<&Wielded>) {
        let name = &monster.name;
        if has_none {
            return self.about(name, "has no melee attack");
        }
        if let Some(Wielded { name: weapon, .. }) = usual {
            let hands = if monster.two_weapons { " in each hand" } else { "" };
            self.about(name, format!("wields its commonest weapon{hands}, a plain +0 {weapon}"));
        }
        if monster.flits {
            self.about(name, "stays to fight, though in play it wanders off after each attack");
        }
    }

    pub(super) fn unarmed(&mut self, monster: &Monster) {
        if let Some(weapon) = &monster.rare_weapon {
            self.about(&monster.name, format!("unarmed, though some carry a weapon ({weapon})"));
        }
    }

    pub(super) fn heads(&mut self, name: &str, heads: i64, [fewest, most]: [i64; 2]) {
        let range = if fewest < most { format!(" of {fewest} to {most}") } else { String::new() };
        self.about(name, format!("has {heads} heads{range}, and bites with each"));
    }

    pub(super) fn missile(&mut self, monster: &Monster, with: &str) {
        if monster.rare_launcher.as_deref() == Some(with) {
            self.about(&monster.name, format!("only some carry a launcher ({with})"));
        } else if monster.launcher.as_deref() == Some(with) {
            self.about(&monster.name, format!("shoots its commonest launcher, a plain +0 {with}"));
        }
    }

    pub(super) fn bolt(
        &mut self,
        caster: &str,
        spell: &str,
        bolt: &Bolt,
        element: Option<&Element>,
    ) {
        if bolt.sometimes {
            self.about(caster, format!("only some have {spell}"));
        }
        let Some(dice) = &bolt.damage else { return self.leave_out(caster, spell) };
        if bolt.varies {
            self.about(caster, format!("{spell} has its highest dice, {dice}"));
        }
        match element.map(|element| &element.leaves_out) {
            None => self.leave_out(caster, &format!("what {spell} does beyond its dice")),
            Some(Some(effect)) => self.leave_out(caster, effect),
            Some(None) => {}
        }
    }

    pub(super) fn orb(&mut self, monster: &Monster) {
        self.about(&monster.name, "its orb is at full strength, as after four squares' flight");
    }

    pub(super) fn gear_left_off(&mut self, monster: &Monster, what: &str) {
        self.about(&monster.name, format!("has no {what} here, though most of its kind do"));
    }

    pub(super) fn no_stab(&mut self) {
        self.note("The attack is no stab, though in play it might be.");
    }
}
