//! Kicks, headbutts, punches, bites and the rest: the game's `player_aux_setup`.

use std::sync::Arc;

use defense_core::offence::AuxiliaryChance;
use defense_core::{Bounded, Dice, Distribution, Exact, Flag, Ratio, Skill, Target};

use super::rolls::{Accuracy, Term};
use super::{Hand, OwnBlow, Role, Wielder};
use crate::character::resolve::{Armed, BARE};
use crate::rules::rows::{Extra, Moment, Resist};
use crate::strike::{Manner, Strike};

impl Wielder<'_> {
    /// Each auxiliary attack that follows a blow of `hand`, in order.
    pub(super) fn auxiliaries(
        self,
        hand: Option<Hand>,
        delay: &Distribution,
        is_repeat: bool,
    ) -> Vec<Strike> {
        let rules = &self.rules.auxiliaries;
        let at = |rate| self.rules.auxiliary_chance.of(rate, &self.character.build);
        let blow = |base: Distribution| self.auxiliary_blow(base, hand);
        let mut all: Vec<Strike> = Vec::new();
        let mut add = |name, chance: f64, blow: OwnBlow| {
            all.push(Strike { chance, ..self.strike(name, blow) })
        };
        let level = |target| Some(self.bonus(target)).filter(|level| *level > 0);
        let fixed = |damage: i64| Distribution::constant(damage.max(0));

        if let Some(damage) = level(Target::Kick) {
            let mut kick = blow(fixed(rules.kick + damage));
            kick.force.trampling = self.bonus(Target::Trampling);
            add("kick", at(rules.kick_rate), kick);
        }
        if let Some(horns) = level(Target::Horns) {
            let stun_dice = if rules.stun > 0 { horns + 1 } else { 0 };
            add(
                "headbutt",
                at(rules.headbutt_rate),
                OwnBlow { stun_dice, ..blow(self.headbutt_base()) },
            );
        }
        if let Some(damage) = level(Target::Peck) {
            add("peck", at(rules.peck_rate), blow(fixed(damage)));
        }
        let tail = self.bonus(Target::Tail) + if self.has(Flag::Tail) { rules.tail } else { 0 };
        if tail > 0 && (self.has(Flag::Tail) || !rules.stinger_needs_tail) {
            add("tail slap", at(rules.tail_rate), blow(fixed(tail)));
        }
        if let Some(level) = level(Target::Touch)
            && self.has_free_hand(hand)
        {
            let mut touch =
                blow(Distribution::below(rules.per_touch * level + 1).shift(rules.touch));
            touch.force.is_direct = true;
            add("touch", rules.touch_chance.chance(), touch);
        }
        let punch = self.punch_chance(hand);
        if punch > 0.0 {
            add("punch", punch, blow(self.punch_base()));
        }
        let is_sure = self.has(Flag::AlwaysBites);
        if is_sure || level(Target::Fangs).or(level(Target::AcidBite)).is_some() {
            let mut bite = blow(self.bite_base());
            if self.has(Flag::Vampiric) {
                bite.accuracy
                    .terms
                    .push(("being a Vampire", Term::Fixed(self.rules.own_accuracy.vampire_bite)));
            }
            add("bite", at(if is_sure { Ratio(1, 1) } else { rules.bite_rate }), bite);
        }
        let others = [
            ("pseudopods", Target::Pseudopods, rules.pseudopods_rate),
            ("squeeze", Target::Squeeze, rules.squeeze_rate),
        ];
        for (name, target, rate) in others {
            if let Some(damage) = level(target) {
                add(name, at(rate), blow(fixed(damage)));
            }
        }
        if level(Target::Maw).is_some() && !(is_repeat && rules.maw_delay > 0) {
            let by_delay = || {
                delay
                    .iter()
                    .map(|(aut, chance)| chance * Ratio(aut, rules.maw_delay).chance())
                    .sum()
            };
            let chance = if rules.maw_delay > 0 { by_delay() } else { rules.maw_chance.chance() };
            add("maw", chance, blow(self.fraction(Target::Maw).roll(Exact)));
        }
        if level(Target::Blades).is_some() {
            for name in ["first blade", "second blade"] {
                add(
                    name,
                    rules.blade_chance.chance(),
                    blow(self.fraction(Target::Blades).roll(Exact)),
                );
            }
        }
        if let Some(bite) =
            all.iter_mut().find(|strike| rules.acid_is_apart && strike.name == "bite")
        {
            bite.extras.extend(self.acid());
        }
        all.retain(|strike| strike.chance > 0.0);
        all
    }

    /// A Minotaur's headbutt at a monster that missed. It cannot miss.
    pub(super) fn retaliation(self) -> Strike {
        let mut blow = self.auxiliary_blow(self.headbutt_base(), self.hands().first().copied());
        blow.force.ignores_ac = self.rules.retaliation.ignores_ac;
        let manner = Manner { always_hits: true, unblockable: true, ..Manner::default() };
        Strike { manner, ..self.strike("headbutt in reply", blow) }
    }

    /// The blow that a trigger makes. With no roll it is a grab, which does no damage.
    pub(super) fn triggered_blow(self, armed: &Armed) -> Strike {
        let base = armed.roll(Exact, &self.character.build, Moment::default());
        let mut blow = self.auxiliary_blow(base, self.hands().first().copied());
        blow.force.is_direct = armed.row.sides.is_none() && armed.row.plus.is_none();
        let is_grab = blow.force.is_direct;
        let mut strike = self.strike(&armed.name, blow);
        strike.manner.always_hits = armed.row.sure;
        if is_grab {
            strike.extras.clear();
        }
        strike
    }

    fn auxiliary_blow(self, base: Distribution, hand: Option<Hand>) -> OwnBlow {
        let (rules, build) = (&self.rules.own_accuracy, &self.character.build);
        let hundredths = rules.auxiliary_base
            + rules.auxiliary_per_dexterity * build.dexterity
            + rules.auxiliary_per_strength * build.strength
            + build.skill(Skill::Fighting, rules.auxiliary_per_fighting);
        let mut terms = vec![("stats and Fighting", Term::Fixed(hundredths / 100))];
        terms.extend(self.slaying_terms(Target::AuxiliaryAccuracy));
        let aim = self.aim(hand.is_none());
        let aim = if rules.auxiliary_aims {
            aim
        } else {
            Accuracy { misses: aim.misses, ..Accuracy::default() }
        };
        OwnBlow {
            role: Role::Auxiliary,
            hand: BARE,
            infused: 0,
            accuracy: Accuracy { terms, ..aim },
            force: self.shared_force(Role::Auxiliary, base, hand),
            lights: false,
            stun_dice: 0,
            edge: None,
        }
    }

    fn headbutt_base(self) -> Distribution {
        let rules = &self.rules.auxiliaries;
        Distribution::constant(rules.headbutt + rules.per_horn * self.bonus(Target::Horns))
    }

    fn has_free_hand(self, hand: Option<Hand>) -> bool {
        let is_busy = self.has(Flag::OffhandBusy)
            || self.has(Flag::MissingHand)
            || self.character.arms.hands[1].is_some();
        !is_busy && !hand.is_some_and(|hand| hand.timing.two_handed)
    }

    fn punch_chance(self, hand: Option<Hand>) -> f64 {
        let Some(chance) = self.rules.auxiliary_chance.punch(&self.character.build) else {
            return self.character.to_hit_and_punch().1.unwrap_or(0.0);
        };
        let can_punch = !self.character.arms.lacks_hands
            && (self.has(Flag::Tentacles) || self.has_free_hand(hand))
            && (hand.is_none() || !self.rules.auxiliaries.punch_needs_no_weapon);
        if can_punch { chance } else { 0.0 }
    }

    fn punch_base(self) -> Distribution {
        let rules = &self.rules.auxiliaries;
        let trained = self.per_level(Skill::UnarmedCombat, rules.punch_per_level);
        trained
            .plus(&Exact.sum(self.claws(), rules.claw_die))
            .shift(rules.punch + self.bonus(Target::Punch))
            .at_least(0)
    }

    fn bite_base(self) -> Distribution {
        let (rules, Ratio(times, over)) =
            (&self.rules.auxiliaries, self.rules.auxiliaries.bite_per_strength);
        let grown = match self.bonus(Target::Bite) {
            0 => Distribution::rounded(
                (self.character.build.strength - rules.bite_strength).max(0) * times,
                over,
            ),
            _ => self.fraction(Target::Bite).roll(Exact),
        };
        let acid =
            Exact.sum(if rules.acid_is_apart { 0 } else { self.acid_dice() }, rules.acid_die);
        grown.plus(&acid).shift(rules.bite + rules.per_fang * self.bonus(Target::Fangs)).at_least(0)
    }

    fn acid_dice(self) -> i64 {
        self.bonus(Target::AcidBite).clamp(0, 20)
    }

    /// The acid that follows a bite which hurts.
    fn acid(self) -> Option<Arc<Extra>> {
        let dice = (Bounded(self.acid_dice()), Bounded(self.rules.auxiliaries.acid_die));
        (self.acid_dice() > 0).then(|| {
            Arc::new(Extra {
                dice: Some(dice),
                resist: Some(Resist::Corrosion),
                ..Extra::default()
            })
        })
    }
}
