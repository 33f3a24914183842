//! An opponent in a few words, read and written.

use std::fmt;
use std::str::FromStr;

use defense_core::{Error, ErrorCode, names};
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use super::{Damage, Kind, Opponent};

/// `yak`, or `yak:4` for a pack.
impl FromStr for Opponent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let Some((name, count)) = text.rsplit_once(':') else { return Ok(Self::named(text)) };
        let count = count.trim().parse().map_err(|_| {
            let message = format!("in `{}`, expected a count, as in yak:4", names::clip(text));
            Error::new(ErrorCode::Syntax, message).in_field("monsters")
        })?;
        Ok(Self { count: Some(count), ..Self::named(name) })
    }
}

/// A monster to judge by: `yak`, `yak:4` for a pack, or a whole opponent.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum NameOrOpponent {
    Name(String),
    Whole(Box<Opponent>),
}

/// Reads a list of opponents, each of which is text or an object.
pub(crate) fn list<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Opponent>, D::Error> {
    #[derive(Deserialize)]
    struct Item(#[serde(deserialize_with = "item")] Opponent);

    fn item<'de, D: Deserializer<'de>>(item: D) -> Result<Opponent, D::Error> {
        UntaggedEnumVisitor::new()
            .expecting("a monster, such as \"yak\" or \"yak:4\"")
            .string(|text| text.parse().map_err(|it: Error| serde::de::Error::custom(it.message())))
            .map(|keys| keys.deserialize())
            .deserialize(item)
    }
    Ok(Vec::<Item>::deserialize(list)?.into_iter().map(|item| item.0).collect())
}

/// A short name for a table's heading: `yak × 4`, `3d12 projectile`. It leaves details out.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members: Vec<String> = self.attackers.iter().map(Self::to_string).collect();
        match (&self.monster, self.kind) {
            _ if !members.is_empty() => f.write_str(&members.join(" and "))?,
            (None, _) if let Some(place) = &self.place => f.write_str(place)?,
            (Some(monster), Some(Kind::Player)) => write!(f, "own attack on {monster}")?,
            (Some(monster), _) => f.write_str(monster)?,
            (None, _) => f.write_str(&self.custom_name())?,
        }
        if let Some(count) = self.count.filter(|count| *count != 1) {
            write!(f, " × {count}")?;
        }
        let gear = [&self.launcher, &self.ammunition, &self.weapon].into_iter().flatten();
        let means = self.spell.iter().chain(gear.map(|item| &item.name));
        let remarks = means.map(String::as_str).take(1).chain(self.unseen.then_some("unseen"));
        match remarks.filter(|remark| !remark.is_empty()).collect::<Vec<_>>().join(", ") {
            remarks if remarks.is_empty() => Ok(()),
            remarks => write!(f, " ({remarks})"),
        }
    }
}

impl Opponent {
    fn custom_name(&self) -> String {
        match (self.kind, &self.damage, self.hd) {
            (Some(Kind::Player), ..) => "own attack".to_owned(),
            _ if self.power.is_some() => "Orb of Destruction".to_owned(),
            (kind, Some(Damage::Dice(dice)), _) => {
                format!("{dice} {}", kind.unwrap_or(Kind::Projectile))
            }
            (_, _, Some(hd)) => format!("monster of {hd} hit dice"),
            (kind, ..) => kind.unwrap_or(Kind::Projectile).to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attacks_are_named_as_a_player_would() {
        let read = |json| serde_json::from_str::<Opponent>(json).unwrap();
        let orc = read(r#"{"monster": "orc", "weapon": {"name": "club"}}"#);
        let crowd = Opponent::crowd(["yak:4".parse().unwrap(), orc]);
        assert_eq!(crowd.to_string(), "yak × 4 and orc (club)");
        let bolt = read(r#"{"kind": "bolt", "damage": "3d12", "unseen": true}"#);
        assert_eq!(bolt.to_string(), "3d12 bolt (unseen)");
        assert_eq!(read(r#"{"hd": 7, "damage": 18}"#).to_string(), "monster of 7 hit dice");
    }
}
