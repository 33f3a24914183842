//! The mechanics of resistance and regeneration.

use defense_core::resist::{Regeneration, Steam};
use enum_dispatch::enum_dispatch;

use super::dispatch::mechanics;

mechanics! {
    #[enum_dispatch(Steam)]
    /// How resistance to fire protects from steam.
    enum SteamRule {
        HalfOfFire(defense_v0_13::body::HalfOfFire),
        TwiceFire(defense_v0_16::body::TwiceFire),
    }
    trait Steam {
        fn level(&self, own: i64, fire: i64) -> i64;
    }

    #[enum_dispatch(Regeneration)]
    /// How fast a character heals unaided.
    enum RegenerationRule {
        ThirdOfHp(defense_v0_13::body::ThirdOfHp),
        SixthOfHp(defense_v0_30::body::SixthOfHp),
    }
    trait Regeneration {
        fn rate(&self, max_hp: i64) -> i64;
    }
}
