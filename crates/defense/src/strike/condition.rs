//! A monster's statuses.

use defense_core::combat::Hindrance;
use defense_core::{Error, names};
use enumset::{EnumSet, EnumSetType, enum_set};
use strum::IntoStaticStr;

use super::attack::Attack;

#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Status {
    Might,
    Berserk,
    Weak,
    Confused,
    Blind,
    Hasted,
    Slowed,
    Paralysed,
    Petrified,
    Asleep,
    Netted,
    Constricted,
    Agile,
    #[strum(serialize = "repel missiles")]
    Repelling,
    #[strum(serialize = "phase shift")]
    PhaseShifted,
    Exposed,
}

use Status::*;

pub(crate) type Condition = EnumSet<Status>;

/// Those that matter when the monster attacks.
pub(crate) const ATTACKING: Condition =
    enum_set!(Might | Berserk | Weak | Confused | Blind | Hasted | Slowed);
/// Those that matter when it is attacked.
pub(crate) const DEFENDING: Condition = enum_set!(
    Paralysed
        | Petrified
        | Asleep
        | Netted
        | Confused
        | Constricted
        | Agile
        | Repelling
        | PhaseShifted
        | Exposed
);
pub(crate) const MIGHTY: Condition = enum_set!(Might | Berserk);
pub(crate) const FAST: Condition = enum_set!(Hasted | Berserk);
pub(crate) const HELPLESS: Condition = enum_set!(Paralysed | Petrified | Asleep);

impl Attack {
    /// The monster's statuses, each of which must be one of `allowed`.
    pub(crate) fn condition(&self, allowed: Condition) -> Result<Condition, Error> {
        let single = self.status.iter().map(|name| ("status", name));
        let named = single.chain(self.statuses.iter().map(|name| ("statuses", name)));
        let find = |(key, name): (&str, &String)| {
            let folded = names::fold(name);
            let folded = match folded.as_str() {
                "haste" | "fast" => "hasted",
                "slow" => "slowed",
                other => other,
            };
            let found = allowed.iter().find(|status| <&str>::from(status) == folded);
            let names = allowed.iter().map(<&str>::from);
            found.ok_or_else(|| names::unknown("monster status", name, names).in_field(key))
        };
        named.map(find).collect()
    }
}

/// What most hampers its dodging.
pub(crate) fn hindrance(condition: Condition) -> Hindrance {
    if !condition.is_disjoint(HELPLESS) {
        Hindrance::Helpless
    } else if condition.contains(Netted) {
        Hindrance::Netted
    } else if condition.contains(Confused) {
        Hindrance::Confused
    } else {
        Hindrance::None
    }
}
