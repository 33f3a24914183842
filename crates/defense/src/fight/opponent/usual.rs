//! The opponents that stand in when the user names none. Every release has them all.

use super::{Damage, Kind, Opponent, Weapon};

/// Up to each experience level: unarmed monsters that a character meets.
const TYPICAL: [(i64, [&str; 3]); 6] = [
    (4, ["jackal", "adder", "hound"]),
    (8, ["iguana", "scorpion", "wyvern"]),
    (12, ["yak", "killer bee", "troll"]),
    (16, ["death yak", "komodo dragon", "wolf spider"]),
    (21, ["stone giant", "deep troll", "dire elephant"]),
    (27, ["stone giant", "iron golem", "golden dragon"]),
];

impl Opponent {
    /// Three monsters that suit that experience level. A question about one takes the first.
    pub fn typical(xl: i64) -> [Self; 3] {
        let [earlier @ .., last] = &TYPICAL;
        earlier.iter().find(|(level, _)| xl <= *level).unwrap_or(last).1.map(Self::named)
    }

    /// A missile and a bolt that suit that level. The bolt has no element, so that it favours no
    /// one resistance.
    pub(crate) fn typical_ranged(xl: i64) -> [Self; 2] {
        let missile = match xl {
            ..=8 => Self { ammunition: Some(Weapon::named("stone")), ..Self::shot("kobold") },
            9..=16 => Self::shot("centaur"),
            _ => Self::shot("yaktaur"),
        };
        let (to_hit, damage) = (Some(12 + xl / 2), Some(Damage::Dice(format!("3d{}", 3 + xl / 2))));
        [missile, Self { kind: Some(Kind::Bolt), to_hit, damage, ..Self::default() }]
    }

    /// One heavy blow, many blows, a missile and a bolt. A different rule decides each.
    pub(crate) fn panel() -> [Self; 5] {
        let spell = Some("Bolt of Fire".to_owned());
        [
            Self::named("stone giant"),
            Self { count: Some(4), ..Self::named("yak") },
            Self::named("hydra"),
            Self::shot("yaktaur"),
            Self { kind: Some(Kind::Spell), spell, ..Self::named("fire giant") },
        ]
    }

    fn shot(monster: &str) -> Self {
        Self { kind: Some(Kind::Missile), ..Self::named(monster) }
    }
}
