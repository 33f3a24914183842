//! A monster's statuses.

use defense_core::combat::Hindrance;
use enumset::{EnumSet, EnumSetType, enum_set};
use strum::IntoStaticStr;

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
