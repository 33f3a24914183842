//! Damage dice as the game writes them: `3d12`, `2d6+5`.

use defense_core::names::clip;
use defense_core::{Dice, Error, ErrorCode, Roll};
use serde::{Deserialize, Serialize};

// The game's worst reach about 200.
const MOST_DICE: i64 = 100;
const MOST_ON_DICE: i64 = 5000;

/// Damage dice, and what is added to them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String", into = "String")]
pub(crate) struct DamageDice {
    pub count: i64,
    pub sides: i64,
    pub plus: i64,
}

impl DamageDice {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(i64::MAX)).filter(|&n| n > 0)
        };
        let parts = text.trim().split_once(['d', 'D']).and_then(|(count, rest)| {
            let (sides, plus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let plus = if plus.is_empty() { 0 } else { plus.parse::<i16>().ok()?.into() };
            Some((if count.is_empty() { 1 } else { number(count)? }, number(sides)?, plus))
        });
        let Some((count, sides, plus)) = parts else {
            let message = format!("`{}` is not dice; expected such as `3d12`", clip(text));
            return Err(Error::new(ErrorCode::Syntax, message).in_field("damage"));
        };
        if count > MOST_DICE || count.saturating_mul(sides).saturating_add(plus) > MOST_ON_DICE {
            let message = format!(
                "`{}` is too large: the limit is {MOST_DICE} dice, and {MOST_ON_DICE} on them in all",
                clip(text)
            );
            return Err(Error::new(ErrorCode::TooLarge, message).in_field("damage"));
        }
        Ok(Self { count, sides, plus })
    }

    pub fn roll<D: Dice>(self, dice: D) -> D::Roll {
        dice.sum(self.count, self.sides).shift(self.plus).at_least(0)
    }
}

impl TryFrom<String> for DamageDice {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        Self::parse(&text)
    }
}

impl From<DamageDice> for String {
    fn from(DamageDice { count, sides, plus }: DamageDice) -> Self {
        if plus == 0 { format!("{count}d{sides}") } else { format!("{count}d{sides}{plus:+}") }
    }
}
