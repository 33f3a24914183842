//! The blow of a weapon or of bare hands, and the steps that every blow shares.

use defense_core::penalty::ToHitPenalty;
use defense_core::{Distribution, Exact, Flag, Ratio, Skill, Target};

use super::rolls::{Accuracy, Force, Term};
use super::{Edge, Hand, OwnBlow, Role, Wielder};
use crate::character::resolve::BARE;
use crate::strike::{Rounded, Strike};

/// An infusion of this much stands for all the magic that there is.
const ALL_MAGIC: i64 = 100;

impl Wielder<'_> {
    pub(super) fn main_blow(self, hand: Option<Hand>) -> Strike {
        let is_shot = hand.is_some_and(|hand| hand.timing.launcher);
        self.blow_as(if is_shot { Role::Shot } else { Role::Main }, hand)
    }

    pub(super) fn spectral_blow(self, hand: Hand) -> Strike {
        Strike { name: "spectral weapon".to_owned(), ..self.blow_as(Role::Spectral, Some(hand)) }
    }

    fn blow_as(self, role: Role, hand: Option<Hand>) -> Strike {
        let brand = hand.map_or(&self.character.arms.form_brand, |hand| &hand.held.brand);
        let has_best_claws = self.claws() >= self.rules.own_damage.best_claws;
        let cuts = hand.map_or(has_best_claws, |hand| hand.held.cuts_heads);
        let edge = if brand.cauterises { Edge::Cauterising } else { Edge::Plain };
        let infused = if role == Role::Main { self.infused() } else { 0 };
        let mut force = self.force(role, hand);
        force.slaying += infused * self.rules.own_multipliers.infusion;
        let blow = OwnBlow {
            role,
            hand: hand.map_or(BARE, |hand| hand.index),
            infused,
            accuracy: self.accuracy(hand),
            force,
            lights: self.has(Flag::Flux),
            stun_dice: 0,
            edge: (cuts && role != Role::Shot).then_some(edge),
        };
        let mut strike = self.strike(hand.map_or("unarmed", |hand| &hand.held.name), blow);
        strike.extras.splice(..0, brand.extra.clone());
        strike
    }

    /// The points that a main blow spends. One who has no magic pays a few hit points.
    fn infused(self) -> i64 {
        match self.bonus(Target::Infusion) {
            ..=0 => 0,
            wanted if self.has(Flag::NoMagic) => {
                if wanted < ALL_MAGIC {
                    wanted
                } else {
                    0
                }
            }
            wanted => wanted.min(self.character.magic()),
        }
    }

    /// The level of the claws that are bare.
    pub(super) fn claws(self) -> i64 {
        if self.has(Flag::Gloved) {
            0
        } else {
            self.bonus(Target::Claws).clamp(0, self.rules.own_damage.best_claws)
        }
    }

    /// The stats for to-hit and for damage.
    fn stats(self, hand: Option<Hand>) -> (i64, i64) {
        let (rules, build) = (&self.rules.own_accuracy, &self.character.build);
        let (strength, dexterity) = (build.strength, build.dexterity);
        if rules.mixes_stats {
            let lean = hand.map_or(rules.unarmed_lean, |hand| hand.held.strength_lean);
            return (
                dexterity + (strength - dexterity) * lean / 20,
                strength + (dexterity - strength) * (10 - lean) / 20,
            );
        }
        let skill = hand.and_then(|hand| hand.timing.skill);
        (
            dexterity,
            if skill.is_some_and(|it| self.rules.own_damage.dexterous.contains(&it)) {
                dexterity
            } else {
                strength
            },
        )
    }

    fn accuracy(self, hand: Option<Hand>) -> Accuracy {
        let (rules, character) = (&self.rules.own_accuracy, self.character);
        let skill = |skill| Term::Skill(character.build.skill(skill, 100));
        let mut terms = vec![
            ("base", Term::Fixed(rules.base)),
            ("stats", Term::Fixed(rules.per_stat.of(self.stats(hand).0))),
            ("Fighting", skill(Skill::Fighting)),
        ];
        match hand {
            Some(Hand { timing, held, .. }) => {
                terms.extend(timing.skill.map(|it| ("the weapon's skill", skill(it))));
                terms.push((
                    "the weapon and its enchantment",
                    Term::Fixed(held.accuracy + held.plus),
                ));
            }
            None if self.has(Flag::FightsByLevel) => {
                terms.push(("experience level", Term::Skill(100 * character.build.xl)))
            }
            None => terms.extend([
                ("Unarmed Combat", skill(Skill::UnarmedCombat)),
                ("bare hands", Term::Fixed(rules.unarmed + self.bonus(Target::UnarmedAccuracy))),
            ]),
        }
        terms.extend(self.slaying_terms(Target::Accuracy));
        let hindrance = &character.rules.data().rules.to_hit_penalty;
        for (label, penalty) in [
            ("body armour", character.armour_penalty(20)),
            ("shield", character.shield_penalty(20)),
        ] {
            if hindrance.lowers_accuracy() {
                terms.extend(
                    hindrance.roll(penalty).map(|roll| (label, Term::Rolled(roll.negated()))),
                );
            }
        }
        Accuracy { terms, ..self.aim(hand.is_none()) }
    }

    pub(super) fn slaying_terms(self, others: Target) -> [(&'static str, Term); 2] {
        let slaying =
            self.fraction(Target::RolledSlaying).roll(Exact).shift(self.bonus(Target::Slaying));
        [
            ("slaying", Term::Rolled(slaying)),
            ("mutations, gear and statuses", Term::Fixed(self.bonus(others))),
        ]
    }

    /// What is added to the result of the roll.
    pub(super) fn aim(self, is_unarmed: bool) -> Accuracy {
        let rules = &self.rules.own_accuracy;
        let faces = if is_unarmed { self.bonus(Target::FormAim) } else { 0 };
        Accuracy {
            terms: Vec::new(),
            aim: self.bonus(Target::Aim)
                + if faces > 0 && !rules.rolls_form_aim { rules.form_bonus } else { 0 },
            aim_faces: if rules.rolls_form_aim { faces } else { 0 },
            uses_light: true,
            has_halo: self.has(Flag::OwnHalo),
            misses: (self.bonus(Target::Misses) as f64 / 10_000.0).clamp(0.0, 1.0),
        }
    }

    fn force(self, role: Role, hand: Option<Hand>) -> Force {
        let (rules, build) = (&self.rules.own_damage, &self.character.build);
        let base = match hand {
            Some(Hand { held, .. }) => {
                let Ratio(times, over) = held.brand.damage.unwrap_or(Ratio(1, 1));
                let fired = role == Role::Shot && rules.counts_ammunition;
                Distribution::rounded(held.damage * times, over).shift(if fired {
                    self.character.arms.ammunition
                } else {
                    0
                })
            }
            None => self.unarmed_base(),
        };
        let mut force = Force { stat: self.stats(hand).1, ..self.shared_force(role, base, hand) };
        let Some(Hand { timing, held, .. }) = hand else { return force };
        if let Some(skill) = timing.skill {
            force
                .skills
                .insert(0, ("the weapon's skill", build.skill(skill, 100), rules.skill_doubles_at));
        }
        let second = if rules.two_pluses { held.damage_plus } else { None };
        force.slaying += second.unwrap_or(held.plus) + self.bonus(Target::WeaponDamage);
        if held.is_demonic && self.has(Flag::Demonspawn) {
            force.demonic = rules.demonic;
        }
        if held.brand.delay.is_some_and(|Ratio(times, over)| times < over) {
            force.before_ac.insert(0, ("speed brand", self.rules.own_multipliers.speed));
        }
        force
    }

    /// The game's `calc_base_unarmed_damage`.
    fn unarmed_base(self) -> Distribution {
        let rules = &self.rules.own_damage;
        let training = if self.has(Flag::FightsByLevel) {
            Distribution::rounded(self.character.build.xl * rules.per_xl.0, rules.per_xl.1)
        } else {
            let rate = if self.character.arms.is_feeble {
                rules.feeble_per_level
            } else {
                rules.per_level
            };
            self.per_level(Skill::UnarmedCombat, rate)
        };
        let Rounded { value, over } = self.fraction(Target::UnarmedDamage);
        let own = Distribution::rounded(
            value + over * (rules.unarmed + rules.per_claw * self.claws()),
            over,
        );
        own.plus(&training).at_least(0)
    }

    /// Fighting, might, slaying and the multipliers, for a blow with that base damage.
    pub(super) fn shared_force(self, role: Role, base: Distribution, hand: Option<Hand>) -> Force {
        let (rules, by, build) =
            (&self.rules.own_damage, &self.rules.own_multipliers, &self.character.build);
        let (is_shot, is_auxiliary) = (role == Role::Shot, role == Role::Auxiliary);
        let in_melee = |flag| self.has(flag) && !is_shot;
        let resonance = build.skill(Skill::Forgecraft, 256 * by.resonance_per_level.0)
            / by.resonance_per_level.1;
        let (rev, Ratio(kept, of)) = (self.bonus(Target::Rev).clamp(0, by.full_rev), by.unrevved);
        let before_ac = [
            (in_melee(Flag::Statue) && !by.statue_after_ac, "statue form", by.statue),
            (self.has(Flag::ShadowForm), "shadow form", by.shadow),
            (in_melee(Flag::Resonance), "resonance", Ratio(25_600 + resonance, 25_600)),
            (in_melee(Flag::Weak), "weakness", by.weak),
            (
                in_melee(Flag::Reckless) && hand.is_some_and(|it| it.timing.two_handed),
                "recklessness",
                by.reckless,
            ),
            (
                role == Role::Main && self.bonus(Target::BlowPercent) != 0,
                "a mighty blow",
                Ratio((100 + self.bonus(Target::BlowPercent)).max(0), 100),
            ),
            (role == Role::Spectral, "spectral weapon", by.spectral),
            (
                is_shot && self.has(Flag::TwoWeapons),
                "rev",
                Ratio(kept * by.full_rev + (of - kept) * rev, of * by.full_rev),
            ),
        ];
        let after_ac = [
            (in_melee(Flag::Statue) && by.statue_after_ac, "statue form", by.statue),
            (in_melee(Flag::Flux), "flux form", by.flux),
            (in_melee(Flag::ScrollForm), "walking scroll form", by.scroll),
        ];
        let applying = |(applies, label, ratio): (bool, _, _)| applies.then_some((label, ratio));
        let doubles_at =
            if is_auxiliary { rules.auxiliary_doubles_at } else { rules.fighting_doubles_at };
        Force {
            base,
            is_direct: false,
            is_auxiliary,
            stat: ((10 - rules.auxiliary_dexterity) * build.strength
                + rules.auxiliary_dexterity * build.dexterity)
                / 10,
            skills: vec![("Fighting", build.skill(Skill::Fighting, 100), doubles_at)],
            might: if in_melee(Flag::Mighty) { rules.might } else { 0 },
            slaying: self.bonus(Target::Slaying) + self.bonus(Target::Damage),
            rolled_slaying: self.fraction(Target::RolledSlaying),
            demonic: 0,
            before_ac: before_ac.into_iter().filter_map(applying).collect(),
            ignores_ac: false,
            trampling: 0,
            after_ac: after_ac.into_iter().filter_map(applying).collect(),
        }
    }
}
