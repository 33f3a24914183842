//! The named things of a rule set: species, gear, mutations, forms, statuses and gods.

mod affliction;
mod amount;
mod creature;
mod decimal;
mod effect;
mod gear;
mod harm;
mod passive;
mod slot;
mod spell;
mod variant;

pub(crate) use crate::notes::Lean;
pub(crate) use affliction::{Affliction, AfflictionRow, Dose, Span};
pub(crate) use amount::{Inputs, Moment};
pub(crate) use creature::*;
pub(crate) use decimal::Decimal;
pub(crate) use effect::{Amount, Effect, Effects};
pub(crate) use gear::*;
pub(crate) use harm::{Divisors, Element, Extra, Resist};
pub(crate) use passive::{Deed, Event, Passive};
pub use slot::Slot;
pub(crate) use slot::{SlotCounts, Slots};
pub(crate) use spell::{Fading, Growth, Shape, SpellFlavour, SpellPart, SpellRow};
pub(crate) use variant::Variant;

use std::sync::Arc;

use defense_core::{Flags, Skill};

/// What every kind of row has.
pub(crate) trait Row: Clone + serde::de::DeserializeOwned + serde::Serialize {
    /// Its other names.
    fn also(&self) -> &[String];
    /// What it does to a character who has it.
    fn influence(&self) -> Influence<'_>;

    /// Adjusts a copy that is lent to another rule set, so that it has the same effect there.
    fn adapt(&mut self, how: Adapt);
}

/// What a row that is lent takes along from its own rule set.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Adapt {
    /// The unit in which it gives SH.
    pub raw_per_sh: i64,
    /// The flags that it no longer grants.
    pub dropped: Flags,
}

/// What a row does to a character, and when.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Influence<'r> {
    pub when: Flags,
    pub unless: Flags,
    pub despite: Flags,
    pub grants: Flags,
    pub cancels: Flags,
    pub effects: &'r Effects,
    pub enhances: &'r [Skill],
    pub triggers: &'r [Arc<Passive>],
    pub fight: Option<Lean>,
    pub leaves_out: Option<&'r str>,
}

impl Influence<'_> {
    /// Whether the row counts for a character of whom `flags` are true.
    pub fn holds(&self, flags: Flags) -> bool {
        flags.is_superset(self.when)
            && (flags.is_disjoint(self.unless) || !flags.is_disjoint(self.despite))
    }

    /// Whether it can change anything.
    pub fn matters(&self) -> bool {
        !(self.grants.is_empty() && self.cancels.is_empty() && self.effects.is_empty())
            || self.acts_in_a_fight()
            || !self.enhances.is_empty()
    }

    /// Whether it has a trigger, or something that is not computed.
    pub fn acts_in_a_fight(&self) -> bool {
        !self.triggers.is_empty() || matches!(self.fight, Some(Lean::Help | Lean::Danger))
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a kind of row: its own required keys, its own optional keys, and those of every row.
///
/// This is a macro because `#[serde(flatten)]` would lose the place of a mistake in the file.
macro_rules! row {
    (
        $(#[$doc:meta])*
        struct $name:ident {
            $(required { $($(#[$required_doc:meta])* $required:ident: $required_type:ty,)+ })?
            $(optional { $($(#[$optional_doc:meta])* $optional:ident: $optional_type:ty,)+ })?
        }
    ) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, expecting = "a table")]
        pub(crate) struct $name {
            $($($(#[$required_doc])* pub $required: $required_type,)+)?
            $($(
                $(#[$optional_doc])*
                #[serde(default, skip_serializing_if = "crate::rules::rows::is_default")]
                pub $optional: $optional_type,
            )+)?
            /// Other names that it answers to.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub also: Vec<String>,
            /// It counts only while all of these flags hold.
            #[serde(default, skip_serializing_if = "crate::rules::rows::is_default")]
            pub when: defense_core::FlagList,
            /// It does not count while any of these holds.
            #[serde(default, skip_serializing_if = "crate::rules::rows::is_default")]
            pub unless: defense_core::FlagList,
            /// While any of these holds, `unless` is waived.
            #[serde(default, skip_serializing_if = "crate::rules::rows::is_default")]
            pub despite: defense_core::FlagList,
            /// The flags that it makes true.
            #[serde(default, skip_serializing_if = "crate::rules::rows::is_default")]
            pub grants: defense_core::FlagList,
            /// The flags that it makes false, whatever grants them.
            #[serde(default, skip_serializing_if = "crate::rules::rows::is_default")]
            pub cancels: defense_core::FlagList,
            /// What it adds, in the units that a player sees.
            #[serde(default, skip_serializing_if = "crate::rules::rows::Effects::is_empty")]
            pub effects: crate::rules::rows::Effects,
            /// The schools whose spells it enhances, once for each of its levels.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub enhances: Vec<defense_core::Skill>,
            /// What it does for the character when something happens in a fight.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub triggers: Vec<std::sync::Arc<crate::rules::rows::Passive>>,
            /// How a fight's figures stand for a character who has it. Left out, it is computed.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub fight: Option<crate::rules::rows::Lean>,
            /// What it does that is not computed, if it is a help or a danger.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub leaves_out: Option<String>,
        }

        impl crate::rules::rows::Row for $name {
            fn also(&self) -> &[String] {
                &self.also
            }

            fn influence(&self) -> crate::rules::rows::Influence<'_> {
                let Self { when, unless, despite, grants, cancels, ref effects, ref enhances, ref triggers, fight, .. } = *self;
                let leaves_out = self.leaves_out.as_deref();
                let [when, unless, despite, grants, cancels] = [when, unless, despite, grants, cancels].map(|it| it.0);
                crate::rules::rows::Influence { when, unless, despite, grants, cancels, effects, enhances, triggers, fight, leaves_out }
            }

            fn adapt(&mut self, how: crate::rules::rows::Adapt) {
                self.effects.raw_per_sh.get_or_insert(how.raw_per_sh);
                self.grants.0 -= how.dropped;
            }
        }
    };
}

use row;
