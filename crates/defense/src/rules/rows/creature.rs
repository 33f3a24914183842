//! The rows that describe the character itself.

use std::collections::BTreeMap;

use defense_core::{Bounded, FlagList, Size, Skill};

use super::{Aid, Decimal, Effect, Slot, SlotCounts, Slots, row};

row! {
    /// A playable species. Its `unless` and `despite` say in which forms its effects lapse.
    struct Species {
        required {
            /// The size of the body.
            size: Size,
        }
        optional {
            /// The size of the torso, where it is not the body's.
            torso: Option<Size>,
            /// The tenths that it adds to hit points.
            hp: Bounded<-9, 20>,
            /// The willpower that it gains with each level, where that is not `rules.willpower.per_xl`.
            will_per_xl: Option<Bounded<0, 100>>,
            /// How many items each slot holds, where that is not as for a Human.
            slots: SlotCounts,
            /// How many cloaks, helmets, gloves and boots it wears in all, in any mix.
            haunts: Option<Bounded<0, 8>>,
            /// The size that decides which weapons it can lift, where it is not the torso's.
            wields_as: Option<Size>,
            /// Armour that it cannot wear, though it has the slot and the size.
            cannot_wear: Vec<String>,
            /// Its innate mutations, with the experience level at which each level comes.
            mutations: BTreeMap<String, Vec<Bounded<1, 27>>>,
            /// Its aptitudes. Armour, Dodging or Shields, if left out, cannot be trained; any other
            /// is then 0.
            aptitudes: BTreeMap<Skill, Bounded<-12, 12>>,
            /// The other skills that it cannot train.
            untrainable: Vec<Skill>,
            /// The make of armour that its own people forge.
            make: Option<String>,
            /// Whether only a game begun in an earlier version has it.
            retired: bool,
        }
    }
}

row! {
    /// A form.
    struct Form {
        optional {
            /// The size of body and torso, where it is not the species'.
            size: Option<Size>,
            /// The slots whose items count as not worn.
            melds: Slots,
            /// Armour that stays on though its slot melds.
            spares: Vec<String>,
            /// How many rings stay on, where an Octopode's further ones meld.
            rings: Option<Bounded<0, 8>>,
            /// The brand of its unarmed blows.
            brand: Option<String>,
            /// Whether it makes little of Unarmed Combat.
            feeble: bool,
            /// Whether it can punch though it melds a weapon, where that rules a punch out.
            punches: bool,
            /// Whether it has no blood, and so grants `bloodless`.
            bloodless: bool,
            /// Slots that it adds.
            extra_slots: SlotCounts,
            /// Slots of which it has exactly so many, whatever the body. Anything fits in them.
            sets_slots: SlotCounts,
            /// The kinds of talisman that give it: `granite`.
            talismans: Vec<String>,
            /// Its talisman is refused to a character with any of these.
            refused_to: FlagList,
            /// Whether it is inflicted or brief, so that advice after a death leaves it out.
            passing: bool,
            /// The levels of Shapeshifting between which it grows.
            skill: Option<(Bounded<0, 27>, Bounded<0, 27>)>,
            /// A school whose spells it eases.
            aid: Option<Aid>,
        }
    }
}

row! {
    /// A mutation. Its `unless` and `despite` say in which forms it lapses.
    struct Mutation {
        required {
            /// Its highest level.
            levels: Bounded<1, 100>,
        }
        optional {
            /// Slots that it adds or takes away.
            extra_slots: SlotCounts,
            /// Slots in which nothing can be worn, each with the level from which that is so.
            closes: BTreeMap<Slot, Bounded<1, 100>>,
            /// Armour that does not fit, at any level.
            cannot_wear: Vec<String>,
            /// Pairs of a level and the flags that it grants from that level on.
            grants_from: Vec<(Bounded<1, 100>, FlagList)>,
            /// A skill that it takes away.
            removes_skill: Option<Skill>,
        }
    }
}

row! {
    /// A status. It is written with its counter and then its power, if it has them: `name:2:50`.
    struct Status {
        optional {
            /// If it has a counter: what that is when left out.
            count: Option<Effect>,
            /// If it has a spell power: what that is when left out.
            power: Option<Decimal>,
            /// Whether it outlasts a fight, so that advice after a death keeps it.
            lasting: bool,
            /// Mutations, each with the most levels of it that count.
            caps: BTreeMap<String, Bounded<0, 100>>,
        }
    }
}

row! {
    /// A god.
    struct God {
        optional {
            /// The piety from which the god's effects and flags count.
            piety: Bounded<0, 200>,
            /// The flags of every follower, whatever the piety or penance.
            followers: FlagList,
            /// What a follower cannot put on: bases, egos, brands, properties, artefacts and the
            /// forms of talismans.
            forbids: Vec<String>,
            /// Pairs of a piety and the flags that the god grants from that piety on.
            grants_from: Vec<(Bounded<0, 200>, FlagList)>,
        }
    }
}

row! {
    /// What follows from flags alone, once, however many sources they have.
    struct Interaction {
        optional {
            /// The slots whose items count as not worn.
            melds: Slots,
        }
    }
}

row! {
    /// A skill that the release has.
    struct SkillRow {
        optional {
            /// The skills that cross-train it.
            partners: Vec<Skill>,
        }
    }
}
