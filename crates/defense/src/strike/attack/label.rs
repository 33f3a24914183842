//! An attack in a few words.

use std::fmt;

use super::{Attack, Damage, Kind};

/// A short name for a table's heading: `yak × 4`, `3d12 projectile`. It leaves details out.
impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members: Vec<String> = self.attackers.iter().map(Self::to_string).collect();
        match (&self.monster, self.kind) {
            _ if !members.is_empty() => f.write_str(&members.join(" and "))?,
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

impl Attack {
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
        let crowd = [Attack::monster("yak").count(4), Attack::monster("orc").weapon("club")];
        assert_eq!(Attack::crowd(crowd).to_string(), "yak × 4 and orc (club)");
        assert_eq!(Attack::bolt(20, "3d12").unseen().to_string(), "3d12 bolt (unseen)");
        assert_eq!(Attack::melee(7, 18).to_string(), "monster of 7 hit dice");
    }
}
