//! The closed set of conditions that rows grant and require, and that formulas ask about.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::IntoDeserializer};
use serde_untagged::UntaggedEnumVisitor;

/// Something that is true of a character. A rule set names it in kebab case.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize, strum::Display)]
#[enumset(no_ops)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Flag {
    /// EV is the disabled EV.
    Disabled,
    /// SH is zero.
    Incapacitated,
    /// Cannot attack, so there is no attack delay.
    CannotAct,
    /// EV is halved.
    Hampered,
    /// EV is cut by a third, unless it is halved.
    Rooted,
    /// EV is cut by a fifth.
    Ponderous,
    /// Held in a net or a web.
    Netted,
    /// Held by a constrictor or by roots.
    Constricted,
    /// The state of a stat that has reached zero. The engine sets it while one is there.
    StatZero,
    /// Set by the engine: in the state of zero Dexterity.
    ZeroDexterity,
    /// Actions take half as long again.
    Slowed,
    /// Actions take two thirds as long.
    Hasted,
    /// Actions take half as long again, on top of slowness or haste.
    Stiff,
    /// Actions are slow by an amount that experience lessens.
    Wooden,
    /// Attacks take half as long.
    Finesse,
    /// Skill does not quicken unarmed blows, and there is no off-hand punch.
    Burdened,
    /// Unarmed blows take three fifths as long.
    QuickBite,
    /// Experience level stands in for Unarmed Combat.
    FightsByLevel,
    /// The form has no hand to punch with.
    NoPunch,
    /// Punches more often, and needs no free hand for it.
    Tentacles,
    /// Mighty or berserk, and so strikes harder.
    Mighty,
    /// Strikes more weakly.
    Weak,
    /// Confused, and so never strikes back.
    Confused,
    /// Wears gloves, which cover claws.
    Gloved,
    /// Wears boots, which cover talons.
    Booted,
    /// Has a tail to slap with.
    Tail,
    /// Bites with every attack.
    AlwaysBites,

    /// Headbutts a monster whose blow it dodges.
    Retaliates,
    /// In flux form, whose hits light the target.
    Flux,
    /// Wears the resonance ego.
    Resonance,
    /// Has a god who will not let pain work.
    HatesMagic,
    /// Sees invisible things.
    SeesInvisible,
    /// A Naga.
    Naga,
    /// A Demonspawn.
    Demonspawn,
    /// A Draconian in dragon form, who keeps its own tail and breath.
    OwnDragon,
    /// Airborne.
    Flying,
    /// Gains EV while airborne.
    AirborneEv,
    /// On a square of water.
    InWater,
    /// Grows a tail in water.
    Mertail,
    /// The form cannot grow a tail.
    NoTail,
    /// Gains EV in water.
    Swimming,
    /// The form has another body plan.
    NewAnatomy,
    /// The form is not flesh.
    NewSubstance,
    /// Has no blood.
    Bloodless,
    /// In statue form.
    Statue,
    /// In dragon form.
    Dragon,
    /// In ice beast form.
    IceBeast,
    /// In bat form.
    Bat,
    /// In a form whose blades get in the way of body armour.
    Blades,
    /// A Draconian.
    Draconian,
    /// A Gargoyle.
    Gargoyle,
    /// A Vampire.
    Vampire,
    /// A Djinni.
    Djinni,
    /// Body armour fits badly.
    Deformed,
    /// Holds any weapon in one hand, and bears a shield as a large species does.
    FourArms,
    /// May hold a second weapon in place of a shield.
    TwoWeapons,
    /// Has lost a hand.
    MissingHand,
    /// Cannot wield a holy weapon.
    Unholy,
    /// Set by the engine: wears a shield that is not melded.
    Shield,
    /// Set by the engine: the off hand holds a shield or an orb.
    OffhandBusy,
    /// Has large bone plates.
    BonePlates,
    /// Has icemail.
    Icemail,
    /// Icemail and the condensation shield have melted.
    Melted,
    /// Within a Ring of Flames.
    RingOfFlames,
    /// Has a source of the acrobat's bonus.
    Acrobat,
    /// Has not been at full health since putting the amulet on.
    Unattuned,
    /// Bleeds enough for sanguine armour.
    Bloodied,
    /// Has just cast a spell or invoked a god.
    JustCast,
    /// Has just attacked, and so parries.
    Parrying,
    /// Under the aura of a weapon of protection.
    Protected,
    /// SH is halved.
    Reckless,
    /// The magic of equipment is switched off.
    Suppressed,
    /// Body armour counts for half its encumbrance when shooting.
    Archery,
    /// Body armour costs no stealth.
    Silent,
    /// Has a source of the energy ego.
    Energy,
    /// Every skill trains at once, in equal shares.
    DistributedTraining,
    /// Under penance.
    Penance,
    /// Vehumet supports destructive spells.
    Vehumet,
    /// Under Brilliance, where it helps spell success.
    Brilliant,
    /// Body armour hinders spells by a quarter as much.
    RunicMagic,
    /// Spellcasting stands in for every school.
    InnateCaster,
    /// Spells ignore armour and shield, and fail less.
    Enkindled,
    /// Missiles are repelled.
    RepelsMissiles,
    /// Missiles are deflected.
    DeflectsMissiles,
    /// Blocked missiles are sent back.
    Reflects,
    /// Can block penetrating and electrical attacks too.
    Omnireflects,
    /// Takes a little less from every hit.
    ShavesDamage,
    /// Casts a halo, and so is not lit by one.
    OwnHalo,
    /// Lit by a corona, a glow or another's halo.
    Lit,
    /// In an umbra.
    Umbra,
    /// Invisible.
    Invisible,
    /// Asleep, and so hit harder.
    Asleep,
    /// Dodges everything that can be rolled against.
    Untouchable,
    /// Undead.
    Undead,
    /// Neither living nor undead.
    Nonliving,
    /// Takes more from holy damage.
    HurtByHoly,
    /// Follows a good god.
    GoodGod,
    /// Follows an evil god.
    EvilGod,
    /// Resists water and drowning, though living.
    Amphibious,
    /// In wisp form.
    Wisp,
    /// In shadow form.
    ShadowForm,
    /// Turned to stone.
    Petrified,
    /// Turning to stone.
    Petrifying,
    /// Takes half as much again from everything.
    Vitrified,
    /// Wears the dragonskin cloak, each of whose resistances counts half of the time.
    Dragonskin,
    /// Immune to poison.
    PoisonImmune,
    /// Resists every hex, whatever its power.
    HexImmune,
    /// Willpower is halved.
    HalvedWillpower,
    /// Willpower is 0, whatever adds to it.
    NoWillpower,
    /// Has clarity, which keeps off confusion and the like.
    Clarity,
    /// Cannot be paralysed or slowed.
    Stasis,
    /// Has eyes that see invisible things, unless they are blurred.
    AcuteVision,
    /// Has blurry vision.
    BlurryVision,
    /// A Vampire, of any level.
    Vampiric,
    /// Berserk.
    Berserk,
    /// Does not regenerate with a monster in sight.
    NoRegeneration,
    /// In a form that loses twice the hit points for too little Shapeshifting.
    Unstable,
    /// The body armour's properties count twice.
    DoublesArmour,
    /// Cursed gear boosts skills.
    Cursebound,
    /// Evocations adds to every other skill.
    Charlatan,
    /// Invocations is fixed, and Evocations is 0.
    Hermit,
    /// Shapeshifting adds to every school.
    ScrollForm,
    /// Cannot use a talisman.
    NoForms,
    /// Follows a god who allows no allies.
    FightsAlone,
    /// No form gives it a slot.
    NoGear,
    /// Each melee attack strikes every other neighbour too.
    Cleaves,
    /// Magic takes a share of all damage but poison.
    SpiritShield,
    /// Has no magic points.
    NoMagic,
    /// Wields a weapon of antimagic.
    Antimagic,
    /// Takes two thirds of each piece of damage.
    Slaughter,
    /// Has a source of harm.
    Harmful,
    /// Has a gizmo that makes AC of rev.
    RevGuard,
    /// Resistance to fire counts for nothing.
    FireSusceptible,
    /// Spellcasting and the schools train together, in equal shares.
    TrainsMagicAsOne,
    /// Follows a god who forbids training magic.
    CannotTrainMagic,
    /// Undead or demonic, so that holy wrath does nothing in its hands.
    Profane,
    /// Set by the engine: its body is larger than a Human's.
    Large,
    /// Cannot cast spells.
    NoCasting,
    /// Spells cost half as much.
    HalfCost,
    /// A staff enhances twice over.
    Attuned,
    /// Follows Yredelemnul.
    Torchbearer,
    /// Regains magic twice as fast.
    QuickMagic,
    /// A monster that casts spells.
    Spellcaster,
    /// A monster with spines.
    Spiny,
    /// A monster that is natural.
    Natural,
    /// A monster that cold slows.
    ColdBlooded,
}

/// A set of flags.
pub type Flags = EnumSet<Flag>;

/// A set of flags as a rule set writes it: one name, or a list.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FlagList(pub Flags);

impl std::ops::Deref for FlagList {
    type Target = Flags;

    fn deref(&self) -> &Flags {
        &self.0
    }
}

impl Serialize for FlagList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0)
    }
}

impl<'de> Deserialize<'de> for FlagList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .expecting("a flag or a list of flags")
            .string(|name| Flag::deserialize(name.into_deserializer()).map(EnumSet::only))
            .seq(|list| list.deserialize().map(|flags: Vec<Flag>| EnumSet::from_iter(flags)))
            .deserialize(deserializer)
            .map(Self)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for FlagList {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Flags".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let flag = generator.subschema_for::<Flag>();
        schemars::json_schema!({ "anyOf": [flag, { "type": "array", "items": flag }] })
    }
}
