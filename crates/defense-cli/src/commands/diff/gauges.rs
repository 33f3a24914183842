//! The figures that comparisons show: first the effects in a fight, then the screen, then causes.

use defense::Figure::{self, *};
use defense::calc::Answer;

use crate::output::Number;

pub const EFFECTS: [Figure; 9] = [
    Blocked,
    Hit,
    Damage,
    RangedDamage,
    AttackDelay,
    SpellFailure,
    SpellPower,
    DamageDealt,
    HpPerKill,
];
/// No step is attributed to these: the unrounded ones carry that.
pub const SHOWN: [Figure; 3] = [Ac, Ev, Sh];
pub const UNROUNDED: [Figure; 4] = [ExactAc, ExactEv, ExactSh, MaxHp];
pub const CAUSES: [Figure; 5] = [Gdr, ShieldPenalty, ArmourPenalty, SpellPenalty, StealthPenalty];

pub fn number(figure: Figure, answer: &Answer) -> Option<Number> {
    answer.values()[figure].map(|value| figure.shown(value))
}

/// Its name in a row or a sentence.
pub fn name(figure: Figure) -> &'static str {
    match figure {
        Blocked => "Chance to block",
        Hit => "Chance to be hit",
        Gdr => "Guaranteed reduction",
        ShieldPenalty | ArmourPenalty => figure.info().heading,
        _ => figure.title(),
    }
}
