//! The game's words for what cannot affect a defence, in any release. They are accepted without
//! comment, so that a word which is not here or in the rule set can be reported.

use std::sync::LazyLock;

use foldhash::HashSet;

/// What follows `of` in the name of armour, a weapon, a missile, a staff, a rod or jewellery.
const KINDS: &str = "\
    acid, air, alchemy, antimagic, attention, attunement, chaos, chemistry, chopping, clarity, \
    cloud immunity, clouds, cold, cold resistance, concussion, confusion, conjuration, \
    conservation, controlled flight, corrosion resistance, crushing, darkness, death, demonology, \
    destruction, disjunction, dismissal, dispersal, dissipation, distortion, dragon slaying, \
    draining, earth, electrocution, enchantment, energy, entangling, faith, fiery destruction, \
    fire, fire resistance, flame, flaming, flight, flying, foul flame, freezing, \
    frigid destruction, frost, glass, gourmand, guardian spirit, guile, harm, holy wrath, hunger, \
    hurling, ice, ignition, inaccuracy, infusion, invisibility, iron, jumping, light, lightning, \
    loudness, magic regeneration, magic resistance, magical power, mayhem, mesmerism, necromancy, \
    nothing, orc slaying, pain, penetration, piercing, poison, poison resistance, ponderousness, \
    positive energy, power, preservation, protection from cold, protection from fire, \
    protection from magic, pyromania, rage, rampaging, reaching, reaping, regeneration, \
    resist corrosion, resist mutation, resistance, returning, running, see invisible, shadows, \
    slashing, slicing, smiting, sniping, spectralising, spectralizing, speedy slithering, \
    spirit shield, stabbing, stardust, stasis, stealth, striking, summoning, sundering, \
    sustain abilities, sustain attributes, sustenance, teleport control, teleportation, \
    the archmagi, the gourmand, the swarm, valour, vampirism, velocity, venom, vorpal, vorpality, \
    vulnerability, warding, weakness, wildshape, willpower, wrath";

/// What stands before the name of the base.
const ADJECTIVES: &str = "\
    acidic anti antimagic atropa blessed chaotic concussing crested curare datura dyed electric \
    embroidered enchanted entangling exploding flaming freezing glowing golden holy horned magic \
    magical plumed poisoned replica returning runed shiny silver spectral spiked steel sundering \
    tipped vampiric venomous visored vorpal winged";

/// What stands in braces, less signs and numbers: properties, egos, brands, curses and the marks
/// of fixed artefacts.
const WORDS: &str = "\
    acc acid aegis air alch alchemy amulet anguish antimagic arc archer archmagi assault \
    attunement autodazzle backblast bane bear bglg blink brill brilliance cast chain channel \
    chaos charlatan chemistry chop clar cloud comp concuss confuse conj cons contam corpsefed \
    corrode coup crush ctele cun curare curse curses dam damnation dark darkness dazzle de \
    deathbane decimate demonic detect detection detectmon dev deviceheal disarm discharge dismiss \
    disrupt dissipate distort donald doom drac dragonpray drain dream earth ele elec elem \
    englaciate entangle evervamp eviscerate evo execute faith finger fire flame flames flash fly \
    fog forge fort foul fragile freeze freezing frost fury gadgeteer gift glass gloves god gourm \
    grace guile halo harm hat hellfire hex hexes hibernate holy hp hunger hungry hurl ice id \
    immolate immunity inacc infuse inner inspire inv invo jump knockback lbl lifebolt light loud \
    majesty manifold mayhem meekguard megavamp melee mesm mesmerism mindtap mp mr mutate necro \
    nevermiss nodeviceheal noise noisy nopotionheal nupgr obsolete omnireflect orb orc pain penet \
    pierce poleaxe ponderous potionheal prune psyche pyromania quiet rage rampage range rats rc \
    rcloud rcorr reach reach-cleave reap reaping regen regenmp relec return rev revguard revparry \
    rf rflcloud ring riposte rmiasma rmut rn rpois rrot rtorment run sbl self shadows shatter \
    shock shroompunch silence silver sinv slash slay slice slick slippery slow snipe sonic sonja \
    sorc spect spectral spellmotor spellvamp spirit stab stardust stasis steadfast sticky stlth \
    summ sunder sustab sustat swift tele thunder tloc tmut torment tried twstr umbra unknown \
    valiant valour vamp vampmp velocity venom victory vorpal vuln wandboost ward wave weak \
    wildshape will zealotry fireexpos icedoom iceexpos salvo trickpois";

pub(super) fn kinds() -> impl Iterator<Item = &'static str> {
    KINDS.split(", ")
}

pub(super) fn is_kind(folded: &str) -> bool {
    static ALL: LazyLock<HashSet<&str>> = LazyLock::new(|| kinds().collect());
    ALL.contains(folded)
}

pub(super) fn is_adjective(folded: &str) -> bool {
    ADJECTIVES.split(' ').any(|adjective| adjective == folded)
}

pub(super) fn is_word(word: &str) -> bool {
    static ALL: LazyLock<HashSet<&str>> = LazyLock::new(|| WORDS.split(' ').collect());
    let stem = word.trim_matches(|c: char| !c.is_ascii_alphabetic());
    // `=f` and `!d` are a player's commands to the game; `Wiz-` belongs to its artefact's row.
    word.starts_with(['=', '!', '@'])
        || word == "Wiz-"
        || ALL.contains(stem.to_ascii_lowercase().as_str())
}
