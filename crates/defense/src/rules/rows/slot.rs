//! Where items go.

use std::collections::BTreeMap;

use defense_core::Bounded;
use serde::{Deserialize, Serialize};

/// Where an item is worn or held.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumCount,
    strum::EnumIter,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    /// Body armour.
    Body,
    /// A shield or an orb.
    Offhand,
    /// A cloak or a scarf.
    Cloak,
    /// A helmet or a hat.
    Helmet,
    /// Gloves.
    Gloves,
    /// Boots.
    Boots,
    /// A barding.
    Barding,
    /// A ring.
    Ring,
    /// An amulet.
    Amulet,
    /// Whatever is wielded.
    Weapon,
    /// The missile ready to throw.
    Quiver,
    /// The talisman of the present form.
    Talisman,
    /// A Coglin's gizmo.
    Gizmo,
}

impl Slot {
    /// Every slot.
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as strum::IntoEnumIterator>::iter()
    }

    /// The slot of that name. `shield` stands for the off hand and `armour` for the body.
    pub fn named(name: &str) -> Option<Self> {
        match defense_core::names::fold(name).as_str() {
            "shield" => Some(Self::Offhand),
            "armour" | "body armour" => Some(Self::Body),
            name => Self::all().find(|slot| slot.to_string() == name),
        }
    }

    /// How many such items a Human can have on.
    pub(crate) fn usual_count(self) -> i64 {
        match self {
            Self::Barding | Self::Gizmo => 0,
            Self::Ring => 2,
            _ => 1,
        }
    }

    /// Whether it is one of the small pieces of armour that a Poltergeist haunts.
    pub(crate) fn is_auxiliary(self) -> bool {
        matches!(self, Self::Cloak | Self::Helmet | Self::Gloves | Self::Boots)
    }
}

pub(crate) type Slots = Vec<Slot>;

/// A number for some of the slots.
pub(crate) type SlotCounts = BTreeMap<Slot, Bounded<-8, 8>>;
