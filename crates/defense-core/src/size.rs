//! Size classes.

use serde::{Deserialize, Serialize};
use strum::Display;

/// The size of a body or a torso. Releases differ in which classes they have above `Large`.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Size {
    /// A bat.
    Tiny,
    /// A Spriggan.
    Little,
    /// A Kobold.
    Small,
    /// A Human.
    #[default]
    Medium,
    /// A Troll.
    Large,
    /// A hydra, in releases that have this class.
    Big,
    /// A giant.
    Giant,
    /// A dragon, in releases that have this class.
    Huge,
}
