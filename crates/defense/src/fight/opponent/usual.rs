//! The opponents of single blows, when the user names none. Every release has them all.

use super::{Kind, Opponent};

/// From each experience level on: an unarmed monster that a character meets.
const USUAL: [(i64, &str); 5] =
    [(1, "jackal"), (5, "iguana"), (9, "yak"), (13, "death yak"), (17, "stone giant")];

impl Opponent {
    /// The monster for a question about single blows, at that experience level.
    pub fn usual(xl: i64) -> Self {
        Self::named(USUAL.iter().rfind(|(level, _)| xl >= *level).unwrap_or(&USUAL[0]).1)
    }

    /// One heavy blow, many blows, a missile and a bolt. A different rule decides each.
    pub(crate) fn panel() -> [Self; 5] {
        let spell = Some("Bolt of Fire".to_owned());
        [
            Self::named("stone giant"),
            Self { count: Some(4), ..Self::named("yak") },
            Self::named("hydra"),
            Self { kind: Some(Kind::Missile), ..Self::named("yaktaur") },
            Self { kind: Some(Kind::Spell), spell, ..Self::named("fire giant") },
        ]
    }
}
