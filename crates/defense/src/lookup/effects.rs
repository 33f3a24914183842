//! What a row does to a character, as facts.

use defense_core::{Flags, Target};

use super::{Entry, words};
use crate::rules::rows::{Aid, Decimal, Effect, Influence, SlotCounts};

/// The levels of Shapeshifting between which a form grows.
pub(super) type FormSkill = Option<(i64, i64)>;

impl Entry {
    pub(super) fn add_influence(&mut self, influence: Influence, form_skill: FormSkill) {
        for (target, effect) in influence.effects.iter() {
            self.add_effect(target, effect, form_skill);
        }
        self.add_consequences("effect", influence.grants);
        self.add_list("enhances", influence.enhances.iter().map(|it| it.title()));
        self.add_triggers(influence);
        self.add_list("ends being", influence.cancels.iter());
        if !influence.when.is_empty() {
            self.add("counts only", words::all_of(influence.when));
        }
        if !influence.unless.is_empty() && influence.matters() {
            let waiver = phrase("; kept ", influence.despite, words::any_of);
            self.add("bonuses lapse", words::any_of(influence.unless) + &waiver);
        }
    }

    pub(super) fn add_consequences(&mut self, label: &str, flags: Flags) {
        flags.iter().for_each(|flag| self.add_some(label, words::consequence(flag)));
    }

    pub(super) fn add_extra_slots(&mut self, slots: &SlotCounts) {
        for (slot, count) in slots {
            self.add(format!("change to {slot} slots"), count.0);
        }
    }

    pub(super) fn add_aid(&mut self, aid: Option<&Aid>) {
        let Some(Aid { school, times, over, per_armour }) = aid else { return };
        let divisor = match per_armour.0 {
            0 => over.0.to_string(),
            per_level => format!("({} + {per_level} × Armour)", over.0),
        };
        self.add(
            format!("failure of {} spells", school.title()),
            format!("× {} / {divisor}", times.0),
        );
    }

    /// Says so if nothing else was found to say.
    pub(super) fn or_inert(mut self) -> Self {
        if self.facts.is_empty() {
            self.add("effect", "none on AC, EV, SH or their penalties");
        }
        self
    }

    pub(super) fn add_effect(&mut self, target: Target, effect: &Effect, form_skill: FormSkill) {
        let (name, unit) = words::target(target);
        let conditions = phrase(", ", *effect.when, words::all_of)
            + &phrase(", not ", *effect.unless, words::any_of);
        let label = |step: &str| format!("{name}{step}{conditions}");
        if let Some(flat) = effect.flat {
            self.add_in(label(""), flat, unit);
        }
        for (level, amount) in (1..).zip(effect.by_level.iter().flatten()) {
            self.add_in(label(&format!(" at level {level}")), *amount, unit);
        }
        for (piety, amount) in effect.by_piety.iter().flatten() {
            self.add_in(label(&format!(" from piety {}", piety.0)), *amount, unit);
        }
        self.add_some(label(""), linear(effect));
        let Some(scaling) = &effect.scaling else { return };
        let (least, most) = (scaling.base.0, scaling.base.0 + scaling.gain.0);
        match form_skill {
            Some((low, high)) => {
                self.add_in(label(&format!(" at Shapeshifting {low}")), least, unit);
                self.add_in(label(&format!(" from Shapeshifting {high}")), most, unit);
            }
            None => self.add(label(""), format!("{least} to {most}, by Shapeshifting")),
        }
    }
}

/// `flags` in words after `lead`, or nothing if there are none.
pub(super) fn phrase(lead: &str, flags: Flags, in_words: fn(Flags) -> String) -> String {
    if flags.is_empty() { String::new() } else { format!("{lead}{}", in_words(flags)) }
}

/// A linear amount as a formula: `5 + 0.08 × power`.
pub(super) fn linear(effect: &Effect) -> Option<String> {
    let linear = effect.linear.as_deref()?;
    let (zero, one) = (Decimal::default(), Decimal::whole(1));
    let name = match linear.of.key() {
        "xl" => "XL".to_owned(),
        "hp" => "HP".to_owned(),
        "max_hp" => "maximum HP".to_owned(),
        "base_damage" => "base damage".to_owned(),
        "hd" => "the monster's HD".to_owned(),
        "monster_hp" => "the monster's HP".to_owned(),
        key => key.parse().map_or_else(|_| key.to_owned(), crate::Skill::title),
    };
    let input = match (linear.above, linear.below) {
        (Some(above), _) => format!("({name} above {above})"),
        (_, Some(below)) => format!("({name} below {below})"),
        _ => name,
    };
    let rate = Decimal::from_parts(linear.per.parts().abs());
    let mut text = match (linear.base == zero, linear.per < zero) {
        (true, false) => String::new(),
        (true, true) => "-".to_owned(),
        (false, is_negative) => format!("{} {} ", linear.base, if is_negative { '-' } else { '+' }),
    };
    text += &if rate == one { input } else { format!("{rate} × {input}") };
    let growth = Some(linear.most_per_xl).filter(|per_xl| *per_xl != zero);
    let clauses = [
        (linear.over.0 > 1).then(|| format!(" / {}", linear.over.0)),
        linear.step.map(|step| format!(", in steps of {step}")),
        linear.stepdown.map(|from| format!(", growing ever less past {from}")),
        linear.most.map(|most| format!(", growing by {most}")),
        linear.most.and(growth).map(|per_xl| format!(" + {per_xl} × XL")),
        linear.most.map(|_| " at most".to_owned()),
        linear.less_per_encumbrance.map(|less| format!(", less {less} × encumbrance")),
        linear.times_count.then(|| ", all times the count".to_owned()),
    ];
    text.extend(clauses.into_iter().flatten());
    Some(text)
}
