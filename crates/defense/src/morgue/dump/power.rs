//! The power that a spell was cast with. No dump records it, so it is taken to be what the
//! character would cast the spell with now.

use crate::{Character, Skill};

use super::Dump;

/// A spell whose power enters AC, EV or SH.
pub struct Buff {
    name: &'static str,
    schools: &'static [Skill],
    pub cap: i64,
}

const fn buff(name: &'static str, schools: &'static [Skill], cap: i64) -> Buff {
    Buff { name, schools, cap }
}

const EARTH_AND_CHANGE: &[Skill] = &[Skill::EarthMagic, Skill::Transmutations];

pub const STATUE_FORM: Buff = buff("Statue Form", EARTH_AND_CHANGE, 150);
pub const ICE_FORM: Buff = buff("Ice Form", &[Skill::IceMagic, Skill::Transmutations], 100);
pub const HYDRA_FORM: Buff = buff("Hydra Form", &[Skill::Transmutations], 200);
pub const STORM_FORM: Buff = buff("Storm Form", &[Skill::AirMagic, Skill::Transmutations], 200);
pub const STONESKIN: Buff = buff("Stoneskin", EARTH_AND_CHANGE, 100);
pub const CONDENSATION_SHIELD: Buff = buff("Condensation Shield", &[Skill::IceMagic], 200);
pub const ICY_ARMOUR: Buff = buff("Ozocubu's Armour", &[Skill::IceMagic, Skill::Charms], 100);
pub const PHALANX_BEETLE: Buff = buff("Forge Phalanx Beetle", &[Skill::Forgecraft], 200);

/// Gear that enhances a school, by words of its name or its braces.
const ENHANCERS: [(Skill, &[&str]); 3] = [
    (Skill::EarthMagic, &["staff of earth", "earth staff", "Earth}", "Earth "]),
    (Skill::AirMagic, &["staff of air", "air staff", "Air}", "Air "]),
    (Skill::IceMagic, &["staff of cold", "cold staff", "ring of ice", "Ice}", "Ice "]),
];

impl Buff {
    /// The power, and a sentence that says where it comes from.
    pub fn power(&self, dump: &Dump, character: &Character) -> (i64, String) {
        let listed = dump.spells.iter().find(|spell| spell.name == self.name);
        let (power, source) = match listed.and_then(|spell| spell.power_percent) {
            Some(percent) => ((percent.clamp(0, 100) * self.cap + 99) / 100, "its list of spells"),
            None => (self.by_skill(dump, character), "skills, Intelligence and enhancers"),
        };
        let name = self.name;
        let sentence = format!(
            "The file does not give the spell power that {name} was cast with; \
             {power} is assumed, from {source}."
        );
        (power, sentence)
    }

    /// Matches the game's `calc_spell_power`, but for passing boosts such as augmentation.
    fn by_skill(&self, dump: &Dump, character: &Character) -> i64 {
        let level = |skill: &Skill| character.skills.get(skill).copied().unwrap_or_default();
        // Charms left the game in 0.26.
        let schools = || self.schools.iter().filter(|s| **s != Skill::Charms || dump.minor < 26);
        let mean = schools().map(level).sum::<f64>() / schools().count() as f64;
        let brilliance = if dump.minor < 25 && dump.has_status(&["brilliant"]) { 6.0 } else { 0.0 };
        let skill = 2.0 * mean + level(&Skill::Spellcasting) / 2.0 + brilliance;

        let per_level = if dump.minor < 18 { 0.5 } else { 0.3 };
        let mutation = |name| 1.0 + per_level * *character.mutations.get(name).unwrap_or(&0) as f64;
        let raw = skill * character.intelligence as f64 / 10.0
            * 1.5_f64.powi(self.enhancers(character))
            * mutation("wild magic")
            / mutation("subdued magic");
        let stepped_down = if raw > 50.0 { 50.0 * (1.0 + raw / 50.0).log2() } else { raw };
        (stepped_down as i64).min(self.cap)
    }

    fn enhancers(&self, character: &Character) -> i32 {
        let of_schools = ENHANCERS.iter().filter(|(school, _)| self.schools.contains(school));
        let words = || of_schools.clone().flat_map(|(_, words)| *words).chain(&["Archmagi"]);
        let enhances = |item: &&String| words().any(|word| item.contains(word));
        character.equipment.iter().filter(enhances).count().min(3) as i32
    }
}
