//! Damage dice as the game writes them: `3d12`.

use defense_core::names::clip;
use defense_core::{Error, ErrorCode};

// The game's worst reach about 200.
const MOST_DICE: i64 = 100;
const MOST_ON_DICE: i64 = 5000;

/// A beam's or an orb's damage dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct DamageDice {
    pub count: i64,
    pub sides: i64,
}

impl DamageDice {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(i64::MAX)).filter(|&n| n > 0)
        };
        let parts = text.trim().split_once(['d', 'D']).and_then(|(count, sides)| {
            Some((if count.is_empty() { 1 } else { number(count)? }, number(sides)?))
        });
        let Some((count, sides)) = parts else {
            let message = format!("`{}` is not dice; expected such as `3d12`", clip(text));
            return Err(Error::new(ErrorCode::Syntax, message).in_field("damage"));
        };
        if count > MOST_DICE || count.saturating_mul(sides) > MOST_ON_DICE {
            let message = format!(
                "`{}` is too large: the limit is {MOST_DICE} dice, and {MOST_ON_DICE} on them in all",
                clip(text)
            );
            return Err(Error::new(ErrorCode::TooLarge, message).in_field("damage"));
        }
        Ok(Self { count, sides })
    }
}
