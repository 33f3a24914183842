//! The rows that describe items.

use std::collections::BTreeMap;
use std::sync::Arc;

use defense_core::{Bounded, Ratio, Size, Skill};
use serde::{Deserialize, Serialize};

use super::{Decimal, Extra, Slot, SlotCounts, Slots, is_default, row};

/// Rows of the `property` section, by name, each with its number: `{ EV = 4, RMsl = 1 }`.
pub(crate) type Properties = BTreeMap<String, Bounded<-99, 99>>;

type Aut = Bounded<1, 50>;
type Plus = Bounded<-99, 99>;

row! {
    /// A piece of armour, a shield or an orb.
    struct Armour {
        required {
            /// Where it is worn.
            slot: Slot,
        }
        optional {
            /// Base AC.
            ac: Bounded<0, 100>,
            /// Base SH. An off-hand item without it is no shield.
            sh: Option<Bounded<0, 100>>,
            /// The encumbrance rating of body armour, or of a shield under a quadratic rule.
            encumbrance: Bounded<0, 100>,
            /// A shield's untrained EV penalty under the linear rule, to a tenth.
            penalty: Decimal,
            /// Whole EV that it costs, whatever the Strength or skill.
            ev_cost: Bounded<0, 100>,
            /// How much the torso's size changes a shield: 2 for a buckler, 0 for a tower shield.
            rank: Bounded<0, 2>,
            /// How much of a shield's stat weight is on Strength, where Strength counts.
            strength_weight: Bounded<0, 1000>,
            /// How many blocks a turn its bearer can make, where there is a limit.
            blocks: Bounded<0, 20>,
            /// The highest ordinary enchantment. An artefact can have more.
            max_plus: Bounded<0, 99>,
            /// The smallest and the largest torso that it fits, if not all.
            fits: Option<(Size, Size)>,
            /// The weights of the egos that the game gives it at random.
            egos: BTreeMap<String, Bounded<0, 1000>>,
            /// What it always has.
            properties: Properties,
        }
    }
}

row! {
    /// Something to wield.
    struct Weapon {
        required {
            /// Base delay, in aut.
            delay: Aut,
        }
        optional {
            /// Its skill. Something that is no weapon has none.
            skill: Option<Skill>,
            /// Base damage.
            damage: Bounded<0, 100>,
            /// Base accuracy.
            accuracy: Bounded<-100, 100>,
            /// How far it leans from Dexterity to Strength, from 0 to 10, where stats are mixed.
            strength_lean: Bounded<0, 10>,
            /// Whether it can cut off a hydra's head.
            cuts_heads: bool,
            /// Whether it strikes twice in one attack.
            strikes_twice: bool,
            /// Whether a Demonspawn does more with it, where that counts.
            demonic: bool,
            /// The least delay that skill can reach, where it is not the usual one.
            min_delay: Option<Aut>,
            /// The smallest torso that can wield it, if not all.
            needs_size: Option<Size>,
            /// The largest torso that needs both hands for it, if any does.
            two_handed_to: Option<Size>,
            /// Whether a shield can be worn with it, even when it takes both hands.
            allows_shield: bool,
            /// Whether the undead and demons cannot wield it.
            holy: bool,
            /// Tenths of a launcher's speed that come from Strength, where stats count.
            strength_weight: Bounded<0, 10>,
            /// What it always has.
            properties: Properties,
        }
    }
}

impl Weapon {
    /// Whether a weapon of that skill shoots.
    pub fn shoots(skill: Option<Skill>) -> bool {
        use Skill::{Bows, Crossbows, RangedWeapons, Slings, Throwing};
        matches!(skill, Some(Bows | Crossbows | RangedWeapons | Slings | Throwing))
    }
}

row! {
    /// Something thrown or fired.
    struct Missile {
        optional {
            /// Base damage.
            damage: Bounded<0, 100>,
            /// The smallest torso that can throw it, if not all.
            needs_size: Option<Size>,
            /// Whether it needs a launcher.
            fired: bool,
            /// Whether it passes through its target, and so past a shield.
            penetrates: bool,
        }
    }
}

row! {
    /// A ring, an amulet or another trinket.
    struct Jewellery {
        required {
            /// Where it is worn.
            slot: Slot,
        }
        optional {
            /// The property whose number is its enchantment.
            plus_is: Option<String>,
            /// The enchantment that it comes with, where that is not random.
            plus: Option<Plus>,
            /// What it always has.
            properties: Properties,
            /// The word by which an artefact shows that this is its base.
            inscribed: Option<String>,
        }
    }
}

row! {
    /// An armour's ego, a weapon's brand, or a property in an item's braces.
    struct Magic {
        optional {
            /// The slots in which it works, if not all.
            on: Option<Slots>,
            /// Whether a property is written with a number, as `AC+3` is. That is its `count`.
            numbered: bool,
            /// Whether a property is written with a sign for each level, as `rF++` is.
            signed: bool,
            /// Whether an artefact lacks the property unless its braces show it, whatever its base.
            complete: bool,
            /// Whether an ego counts once in a form that doubles the body armour.
            counts_once: bool,
            /// The skills that it boosts, as one of Ashenzari's curses.
            boosts: Vec<Skill>,
            /// Whether the undead and demons cannot wield a weapon of this brand.
            holy: bool,
            /// The properties that it amounts to.
            properties: Properties,
            /// What it multiplies a weapon's delay by, and divides it by.
            delay: Option<(Bounded<1, 10>, Bounded<1, 10>)>,
            /// What it multiplies a weapon's base damage by.
            damage: Option<Ratio>,
            /// What it adds to a blow.
            extra: Option<Arc<Extra>>,
            /// What it adds to a monster's blow, where that is not the same.
            monster_extra: Option<Arc<Extra>>,
            /// What a brand gives a monster that wields it.
            monster_gains: Gains,
            /// Whether a spectral copy of the weapon strikes after each attack.
            spectral: bool,
            /// Whether a head that it cuts off does not grow again.
            cauterises: bool,
            /// A school whose spells it eases.
            aid: Option<Aid>,
        }
    }
}

/// What is added to a monster's numbers.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Gains {
    /// AC.
    pub ac: Plus,
    /// EV.
    pub ev: Plus,
    /// Shield class.
    pub sh: Plus,
    /// Slaying.
    pub slaying: Plus,
}

/// Multiplies the failure of one school's spells by `times / (over + per_armour × Armour)`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Aid {
    /// The school.
    pub school: Skill,
    /// The numerator. It counts for no more than `over`.
    pub times: Bounded<0, 1000>,
    /// The denominator.
    pub over: Bounded<1, 1000>,
    /// What each level of Armour adds to the denominator.
    #[serde(default, skip_serializing_if = "is_default")]
    pub per_armour: Bounded<0, 100>,
}

row! {
    /// Armour forged by one people.
    struct Make {
        optional {
            /// Half levels of Armour skill that it gives any wearer.
            craft: Bounded<0, 100>,
            /// What it gives that people on top.
            kin_craft: Bounded<0, 100>,
            /// What body armour of this make takes off the spell penalty.
            spell_relief: Bounded<-100, 100>,
            /// What it takes off for that people on top.
            kin_spell_relief: Bounded<-100, 100>,
        }
    }
}

row! {
    /// A fixed artefact, as first made. What its braces say takes the place of `properties`.
    struct Artefact {
        required {
            /// The armour, weapon or jewellery that it is made from.
            base: String,
        }
        optional {
            /// Its enchantment.
            plus: Option<Plus>,
            /// Its enchantment as a weapon, where that is not `plus`.
            weapon_plus: Option<Plus>,
            /// Its second enchantment, for damage, where weapons have two.
            damage_plus: Option<Plus>,
            /// Its base damage, where it is not its base's.
            damage: Option<Bounded<0, 100>>,
            /// Its base accuracy, likewise.
            accuracy: Option<Bounded<-100, 2000>>,
            /// Its ego or brand, if that can affect a fight.
            ego: Option<String>,
            /// Its properties that can affect a figure or a stat, apart from its base's.
            properties: Properties,
            /// Its base AC, where it is not its base's.
            ac: Option<Bounded<0, 100>>,
            /// Its skill, likewise.
            skill: Option<Skill>,
            /// Its base delay, likewise.
            delay: Option<Aut>,
            /// The least delay that skill can reach, likewise.
            min_delay: Option<Aut>,
            /// The largest torso that needs both hands for it, likewise.
            two_handed_to: Option<Size>,
            /// Whether it takes exactly its base delay, whatever the skill, shield or speed.
            fixed_delay: bool,
            /// How many blows it strikes in one attack, where that is not as its base does.
            blows: Option<Bounded<1, 8>>,
            /// Whether any size of armour fits a slot that it adds.
            adds_any_size: bool,
            /// Slots that it adds or fills.
            extra_slots: SlotCounts,
        }
    }
}
