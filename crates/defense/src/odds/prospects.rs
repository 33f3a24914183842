//! What advice and diffs need of a duel, found more quickly than a whole [`Duel`](super::Duel).

use super::duel::{FEW_FIGHTS, cost_of_killing, play};
use super::{Attack, Opponent, Swing};
use crate::figures::rounded;
use crate::figures::table::{Figure, Values};
use crate::strike::duel::{Bout, Foe, Hero, Precision};
use crate::{Resolved, Ruleset};

/// The opponents that can be fought to the death, each met alone and at full health.
#[derive(Debug, Clone)]
pub(crate) struct Duels(Vec<Foe>);

impl Duels {
    /// The figures that they give.
    pub const FIGURES: [Figure; 3] = [Figure::DamageDealt, Figure::HpPerKill, Figure::Death];

    /// One for each of `attacks` that is the melee of one kind of named monster.
    pub fn new(rules: &Ruleset, attacks: &[Attack]) -> Self {
        Self(
            attacks
                .iter()
                .filter_map(|attack| Opponent::of_attack(attack)?.for_duel(rules).ok())
                .collect(),
        )
    }

    /// The mean over them of each figure that is `wanted`. There is none where the character's
    /// attack is not computed, and no cost of a kill that may never come.
    pub fn values(&self, character: &Resolved, wanted: &[Figure]) -> Values {
        let mut values = Values::default();
        if self.0.is_empty() || !Self::FIGURES.iter().any(|figure| wanted.contains(figure)) {
            return values;
        }
        let Ok(hero) = Hero::of(character) else { return values };
        let each: Vec<[Option<f64>; 3]> = self
            .0
            .iter()
            .map(|foe| against(&hero, foe, Self::FIGURES.map(|it| wanted.contains(&it))))
            .collect();
        for (index, figure) in Self::FIGURES.into_iter().enumerate() {
            let sum: Option<f64> = each.iter().map(|values| values[index]).sum();
            values[figure] = sum.map(|sum| rounded(sum / each.len() as f64));
        }
        values
    }

    /// What they take for granted or leave out on the character's side, a sentence each.
    pub fn assumed(&self, character: &Resolved) -> Vec<String> {
        match Hero::of(character) {
            _ if self.0.is_empty() => Vec::new(),
            Err(error) => vec![format!("Offence is left out: {}.", error.message())],
            Ok(hero) => {
                let needs_dice =
                    |foe| Bout::new(&hero, foe, None).is_ok_and(|bout| bout.needs_dice());
                let played = format!(
                    "A pack, or heads to cut off, is fought {FEW_FIGHTS} times with dice, so those figures vary by a few percent."
                );
                hero.offence
                    .assumed
                    .all()
                    .into_iter()
                    .chain(self.0.iter().any(needs_dice).then_some(played))
                    .collect()
            }
        }
    }
}

fn against(
    hero: &Hero,
    foe: &Foe,
    [wants_dealt, wants_cost, wants_death]: [bool; 3],
) -> [Option<f64>; 3] {
    let dealt = wants_dealt.then(|| Swing::of(&hero.offence, &foe.quarry).damage_per_turn);
    match Bout::new(hero, foe, None) {
        Ok(bout) if bout.needs_dice() && (wants_cost || wants_death) => {
            let found = play(&bout, FEW_FIGHTS, 0).1;
            [dealt, found.hp_per_kill, wants_death.then_some(found.totals.died)]
        }
        Ok(bout) => {
            let death = wants_death.then(|| bout.compute(Precision::Quick).0.died.min(1.0));
            [dealt, wants_cost.then(|| cost_of_killing(&bout)).flatten(), death]
        }
        Err(_) => [dealt, None, None],
    }
}

impl Resolved {
    /// The hit points that killing one such monster costs, if that can be computed without dice.
    pub(crate) fn exact_hp_per_kill(&self, opponent: &Opponent) -> Option<f64> {
        let (hero, foe) = (Hero::of(self).ok()?, opponent.for_duel(&self.rules).ok()?);
        cost_of_killing(&Bout::new(&hero, &foe, None).ok().filter(|bout| !bout.needs_dice())?)
    }
}
