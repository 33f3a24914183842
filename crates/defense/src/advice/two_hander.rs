//! From what level of Shields a shield beats a weapon for both hands.

use defense_core::Skill;

use super::choice::melee_weapons;
use super::trainee::tenths;
use super::{Advisor, Choice};
use crate::{Edit, Figure, Slot};

/// A weapon for one hand and one for two. The character wields one of them.
pub(super) struct Rivals {
    pub one_hander: String,
    pub two_hander: String,
    /// The character, with the weapon for one hand.
    pub advisor: Advisor,
    /// The hit points per kill with the weapon for two.
    to_beat: f64,
}

impl Advisor {
    /// The character's weapon, and the best of the other grip among `items`. If they have none,
    /// that is the best plain one of the same skill and enchantment.
    pub(super) fn rivals(&self, items: &[String]) -> Option<Rivals> {
        let wielded = self.resolved.build.weapons[0].filter(|it| !it.launcher)?;
        let is_weapon =
            |item: &&String| self.rules().item(item).is_ok_and(|it| it.slot == Slot::Weapon);
        let own = self.character.equipment.iter().find(is_weapon)?;
        let judged = |item: String| {
            let (character, resolved) = self.after(&Choice::wear(&item)).ok()?;
            resolved.build.weapons[0]
                .filter(|it| !it.launcher && it.two_handed != wielded.two_handed)?;
            Some((self.figure(&resolved, Figure::HpPerKill)?, item, character, resolved))
        };
        let best = |items: &mut dyn Iterator<Item = String>| {
            items.filter_map(judged).min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let plain = || {
            best(&mut melee_weapons(
                self.rules(),
                wielded.skill,
                self.rules().item(own).map_or(0, |it| it.plus),
            ))
        };
        let (cost, other, character, resolved) =
            best(&mut items.iter().filter(is_weapon).cloned()).or_else(plain)?;
        Some(if wielded.two_handed {
            let to_beat = self.figure(&self.resolved, Figure::HpPerKill)?;
            Rivals {
                one_hander: other,
                two_hander: own.clone(),
                advisor: Self { character, resolved, ..self.clone() },
                to_beat,
            }
        } else {
            Rivals {
                one_hander: own.clone(),
                two_hander: other,
                advisor: self.clone(),
                to_beat: cost,
            }
        })
    }
}

impl Rivals {
    /// The lowest tenth of a level at which a kill costs less with that shield. More skill never
    /// costs anything, so the levels are bisected.
    pub fn level_for(&self, shield: &str) -> Option<f64> {
        let advisor = &self.advisor;
        let shielded = advisor
            .rules()
            .edit(&advisor.character, &[Edit::Wear(shield.to_owned())])
            .ok()?
            .character;
        let loses = |level: &f64| {
            let trained =
                advisor.rules().resolve(&shielded.clone().skill(Skill::Shields, *level)).ok();
            trained
                .and_then(|it| advisor.figure(&it, Figure::HpPerKill))
                .is_none_or(|cost| cost >= self.to_beat)
        };
        let levels: Vec<f64> = tenths().collect();
        levels.get(levels.partition_point(loses)).copied()
    }
}
