//! The flags and targets of rows, in a player's words.

use defense_core::{Flag, Flags, Target, names};

/// What an effect acts on, and its unit.
pub(super) fn target(target: Target) -> (&'static str, Option<&'static str>) {
    let label = match target {
        Target::Gdr => return ("guaranteed damage reduction", Some("%")),
        Target::BodyArmourPercent => return ("change to the body armour's AC", Some("%")),
        Target::Ac => "AC",
        Target::Sh => "SH",
        Target::Ev | Target::TemporaryEv | Target::CoreEv | Target::FinalEv => "EV",
        Target::WeaponEv => "EV against weapons",
        Target::DisabledEv => "EV kept while unable to move",
        Target::Failure => "raw spell failure",
        Target::Wizardry => "wizardry",
        Target::Craft => "half levels of Armour skill on each piece",
        Target::KinCraft => "quarters more bonus from orcish armour",
        Target::DivineStrength => "strength as a shield",
        Target::SureBlocks => "blocks that need no roll",
        Target::Encumbrance => "encumbrance",
        Target::PenaltyEncumbrance => "encumbrance in the body armour penalty",
        Target::Concealment => "accuracy taken from attackers",
        Target::Slaying => "slaying",
        Target::ArcheryEgos => "egos of archery, each of which adds to the damage of a launcher",
        Target::Str => "Strength",
        Target::Int => "Intelligence",
        Target::Dex => "Dexterity",
        Target::Fire | Target::LateFire => "rF",
        Target::Cold => "rC",
        Target::Elec => "rElec",
        Target::Poison | Target::LatePoison => "rPois",
        Target::Negative => "rN",
        Target::Corrosion => "rCorr",
        Target::Steam => "resistance to steam",
        Target::Vitality | Target::Hp => "hit points",
        Target::HpPercent | Target::BerserkHp | Target::VigourHp | Target::FormHp => {
            return ("change to hit points", Some("%"));
        }
        Target::Regeneration => "hit points regained in 100 turns",
        Target::PhysicalSkills => {
            "levels of Fighting, weapon skills, Armour, Dodging, Stealth and Shields"
        }
        Target::BladeSkills => "levels of Short Blades and Long Blades",
        Target::Shapeshifting => "levels of Shapeshifting",
        Target::Aptitude => "change to every aptitude",
        Target::Harm => "sources of harm",
        Target::Fur => "levels of fur against acid",
    };
    (label, None)
}

/// What having a flag does. One that only other rows ask about does nothing by itself.
pub(super) fn consequence(flag: Flag) -> Option<&'static str> {
    Some(match flag {
        Flag::Disabled => "cannot dodge: EV goes by size alone",
        Flag::Incapacitated => "cannot block: SH is 0",
        Flag::CannotAct => "cannot act",
        Flag::Hampered => "EV is halved",
        Flag::Rooted => "EV is cut by a third",
        Flag::Ponderous => "EV is cut by a fifth",
        Flag::StatZero => "a stat of 0 slows actions",
        Flag::ZeroDexterity => "counts as having no Dexterity",
        Flag::Slowed | Flag::Stiff => "actions take half as long again",
        Flag::Hasted => "actions take two thirds as long",
        Flag::Wooden => "actions are slow, less so with experience",
        Flag::Finesse => "attacks take half as long",
        Flag::Burdened => "skill does not quicken unarmed blows",
        Flag::QuickBite => "unarmed blows take three fifths as long",
        Flag::FightsByLevel => "experience level stands in for Unarmed Combat",
        Flag::NoPunch => "no off-hand punch",
        Flag::Tentacles => "punches more often, and needs no free hand for it",
        Flag::Flying => "flies",
        Flag::AirborneEv => "a fifth more EV while flying",
        Flag::InWater => "a Merfolk swims",
        Flag::Mertail => "a quarter more EV in water, where a tail melds boots",
        Flag::NoTail => "a Merfolk grows no tail",
        Flag::NewAnatomy => "changes anatomy, which switches some mutations off",
        Flag::NewSubstance => "changes substance, which switches some mutations off",
        Flag::Deformed => "body armour fits badly, and gives less AC",
        Flag::FourArms => "holds two-handed weapons in one hand",
        Flag::TwoWeapons => "may hold a second weapon in place of a shield",
        Flag::Unholy => "cannot wield holy weapons",
        Flag::Melted => "icemail and the condensation shield have melted",
        Flag::RingOfFlames => "Condensation Shield gives nothing",
        Flag::Acrobat => "allows the status `acrobat`",
        Flag::Bloodied => "the mutation `sanguine armour` counts",
        Flag::JustCast => "the mutation `ephemeral shield` counts",
        Flag::Parrying => "parrying gloves and weapons of rebuke count",
        Flag::Unattuned => "an amulet that needs full health to start working gives nothing",
        Flag::Bloodless => "has no blood, which sanguine armour needs",
        Flag::Reckless => "SH is halved",
        Flag::Suppressed => "the magic of equipment is off",
        Flag::Archery => "body armour counts for half its encumbrance when shooting",
        Flag::Silent => "costs no stealth",
        Flag::Energy => "adds to spell failure, once for any number of sources",
        Flag::Penance => "the god's help stops",
        Flag::Vehumet => "destructive spells fail less",
        Flag::Brilliant => "spells fail less",
        Flag::RunicMagic => "body armour hinders spells a quarter as much",
        Flag::InnateCaster => "Spellcasting stands in for every school",
        Flag::Enkindled => "most damaging spells ignore armour and shield, and fail less",
        Flag::RepelsMissiles => "repels missiles",
        Flag::DeflectsMissiles => "deflects missiles",
        Flag::Reflects => "sends blocked missiles back, at no change to the odds",
        Flag::Omnireflects => "can block piercing and electrical beams, and hexes",
        Flag::ShavesDamage => "takes a little less from every hit",
        Flag::OwnHalo => "has a halo, and so is not lit by another",
        Flag::Lit => "easier to hit",
        Flag::Umbra => "changes the accuracy of attackers without night vision",
        Flag::Invisible => "harder to hit for those who cannot see invisible",
        Flag::Asleep => "is hit harder in melee",
        Flag::Charlatan => "Evocations adds to every other skill",
        Flag::Hermit => "fixes Invocations, and takes Evocations away",
        Flag::ScrollForm => "Shapeshifting adds to every school of magic",
        Flag::NoForms => "cannot use a talisman",
        Flag::Undead => "is undead",
        Flag::Nonliving => "is not alive",
        Flag::HurtByHoly => "takes more from holy damage",
        Flag::PoisonImmune => "is immune to poison",
        Flag::NoRegeneration => "does not heal with a monster in sight",
        Flag::Vitrified => "takes half as much damage again",
        Flag::Unstable => "too little Shapeshifting costs twice the hit points",
        Flag::DoublesArmour => "the body armour's resistances and properties count twice",
        Flag::Untouchable => "dodges everything that can be dodged",
        _ => return None,
    })
}

/// The circumstances that `flags` stand for, as alternatives: `in a net or while constricted`.
pub(super) fn any_of(flags: Flags) -> String {
    names::either(flags.iter().map(circumstance))
}

/// The same, all together.
pub(super) fn all_of(flags: Flags) -> String {
    flags.iter().map(circumstance).collect::<Vec<_>>().join(" and ")
}

fn circumstance(flag: Flag) -> String {
    let words = match flag {
        Flag::NewAnatomy => "in a form that changes anatomy",
        Flag::NewSubstance => "in a form that changes substance",
        Flag::Statue => "in statue form",
        Flag::Dragon => "in dragon form",
        Flag::IceBeast => "in ice beast form",
        Flag::Blades => "in blade form",
        Flag::Draconian => "for a Draconian",
        Flag::Vampire | Flag::Vampiric => "for a Vampire",
        Flag::Djinni => "for a Djinni",
        Flag::Bloodless => "without blood",
        Flag::Gargoyle => "for a Gargoyle",
        Flag::Shield => "with a shield",
        Flag::OffhandBusy => "with a shield or an orb",
        Flag::MissingHand => "with a hand missing",
        Flag::Icemail => "with icemail",
        Flag::RingOfFlames => "in a Ring of Flames",
        Flag::Acrobat => "for an acrobat",
        Flag::Bloodied => "at low health",
        Flag::JustCast => "just after a spell or an invocation",
        Flag::Parrying => "just after an attack",
        Flag::Protected => "under the aura of protection",
        Flag::Penance => "under penance",
        other => return format!("while {}", other.to_string().replace('-', " ")),
    };
    words.to_owned()
}
