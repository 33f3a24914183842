//! Why an option is set apart: it cannot be undone, or a fight does not show all that it does.

use defense_core::{Flag, Note, Skill};
use itertools::Itertools;

use super::Advisor;
use super::placing::Outcome;
use super::properties::{self, Property, Worth};
use crate::character::item::{Base, Gear};
use crate::{Figure, Resolved};

/// From this level of Stealth, one who wields a short blade is taken to stab with it.
const STABBER_STEALTH: f64 = 4.0;

impl Advisor {
    /// Each reason, as what the option does: `loses rF+`. The chance of dying is not among them.
    pub(super) fn reasons_apart(
        &self,
        outcome: &Outcome,
        [gains, losses]: &[Vec<Property>; 2],
    ) -> Vec<String> {
        let (mut reasons, after) = (self.lasting_harm(outcome), &outcome.resolved);
        let mut add = |verb: &str, things: Vec<String>| {
            reasons.extend((!things.is_empty()).then(|| format!("{verb} {}", things.join(", "))));
        };
        add("ruins", self.ruined_by(after));
        // Against named monsters, their risk shows all that was asked about.
        if self.opponents.place.is_some() || self.ranks_by != Figure::Risk {
            let those = |all: &[Property], worth| {
                all.iter().filter(|it| it.worth == worth).map(|it| it.text.clone()).collect()
            };
            add("loses", those(losses, Worth::Boon));
            // One fight seldom uses all of a caster's magic, but the next ones do.
            let casts = self.conditions.kills_by_magic
                || self.opponents.ways().iter().any(|it| it.0.is_some());
            let has_less = casts && after.max_mp() < self.resolved.max_mp();
            add("has less", Vec::from_iter(has_less.then(|| "magic".to_owned())));
            add("brings", those(gains, Worth::Drawback));
            add("weakens", self.weakened_by(after));
            add(
                "gives up",
                Vec::from_iter(self.gives_up_stabs(outcome).then(|| "its best stabs".to_owned())),
            );
            let changes_form = outcome.character.form != self.character.form;
            add("changes", Vec::from_iter(changes_form.then(|| "form".to_owned())));
        }
        let [now, then] = [&self.resolved, after].map(uncomputed);
        let only_in = |ours: &[String], theirs: &[String]| -> Vec<String> {
            ours.iter().filter(|it| !theirs.contains(it)).cloned().collect()
        };
        add("removes what is not computed:", only_in(&now, &then));
        add("adds what is not computed:", only_in(&then, &now));
        reasons
    }

    fn lasting_harm(&self, Outcome { takes_off, puts_on, .. }: &Outcome) -> Vec<String> {
        let parsed = |item: &String| Gear::parse(item, self.rules()).ok();
        let binding = |item: &Gear| {
            let all = properties::of_item(item, false).into_iter();
            all.filter(|it| it.2 == Worth::Binding).map(|it| it.0).join(", ")
        };
        let destroys = self.resolved.has(Flag::Cursebound)
            && self.rules().data().rules.ashenzari.by_inscription;
        let mut reasons = Vec::new();
        for item in takes_off.iter().filter_map(parsed) {
            let (name, binding) = (item.name(), binding(&item));
            if item.is_cursed {
                let verb = if destroys { "destroys" } else { "needs a way to take off" };
                reasons.push(format!("{verb} the cursed {name}"));
            } else if !binding.is_empty() {
                reasons.push(format!("takes off {binding}, which does lasting harm"));
            }
        }
        for item in puts_on.iter().filter_map(parsed) {
            let binding = if item.is_cursed { "a curse".to_owned() } else { binding(&item) };
            reasons.extend(
                (!binding.is_empty())
                    .then(|| format!("brings {binding}, which is costly to take off")),
            );
        }
        reasons
    }

    /// Short blades stab better than other weapons, and a dagger best of all.
    fn gives_up_stabs(&self, outcome: &Outcome) -> bool {
        let grade = |item: &String| match Gear::parse(item, self.rules()).ok()?.base {
            Base::Weapon(it) if it.skill == Some(Skill::ShortBlades) => Some(it.name == "dagger"),
            _ => None,
        };
        let [now, then] = [&self.character, &outcome.character]
            .map(|it| it.equipment.iter().filter_map(grade).max());
        then < now && self.resolved.skill(Skill::Stealth) >= STABBER_STEALTH
    }
}

/// What a character has that could change a fight, and that is not computed.
fn uncomputed(character: &Resolved) -> Vec<String> {
    let offence = crate::strike::own::Offence::of(character);
    let notes = offence.as_ref().map_or(&character.left_out, |it| &it.notes);
    let what = |note: &Note| match note {
        Note::NotComputed { what, .. } => Some(what.clone()),
        _ => None,
    };
    let attack = offence.is_err().then(|| "its attack".to_owned());
    notes.iter().filter_map(what).chain(attack).unique().collect()
}
