//! The statuses that bear on a defence or the odds.

use std::ops::RangeInclusive;

use defense::{Character, Skill};

use super::gear::Gear;
use super::power::{self, Buff};
use super::{Dump, leading_number};
use crate::notes::{Doubt, Notes};

/// Each status, and what the `@:` line has called it.
const WORDINGS: [(&str, &[&str]); 44] = [
    ("acrobat", &["acrobat", "acrobatic"]),
    ("agile", &["agile"]),
    ("asleep", &["sleeping"]),
    ("brilliant", &["brilliant"]),
    ("burdened", &["burdened", "overloaded"]),
    ("condensation shield", &["icy shield"]),
    ("confused", &["confused"]),
    ("constricted", &["constricted", "grasped by zombie hands"]),
    ("corpse armour", &["corpse armour"]),
    ("corrosion", &["corroded", "corroded equipment"]),
    ("curled", &["curled up"]),
    ("deflect missiles", &["deflect missiles"]),
    ("devious", &["devious"]),
    ("divine shield", &["divine shield", "divinely shielded"]),
    ("enkindled", &["enkindled"]),
    ("ephemeral shield", &["ephemerally shielded"]),
    ("fiery armour", &["fiery-armoured"]),
    ("finesse", &["finesse", "finesse-ful"]),
    ("flying", &["flying", "flying quickly and evasively"]),
    ("grasping roots", &["grasped by roots"]),
    ("hasted", &["hasted", "hasted and slowed", "berserking"]),
    ("heavenly storm", &["in a heavenly storm"]),
    ("icy armour", &["icy armour", "ice-armoured"]),
    ("invisible", &["invisible"]),
    ("magic armour", &["magic armour"]),
    ("magic shield", &["shielded"]),
    ("netted", &["held"]),
    ("paralysed", &["paralysed"]),
    ("parrying", &["parry"]),
    ("petrified", &["petrified"]),
    ("petrifying", &["petrifying"]),
    ("phalanx barrier", &["phalanx barrier"]),
    ("phase shift", &["phasing"]),
    ("protection", &["protection aura", "under a protective aura"]),
    ("qazlal ac", &["protected from physical damage"]),
    ("repel missiles", &["repel missiles"]),
    ("sanguine armour", &["sanguine armour", "sanguine armoured"]),
    ("slowed", &["slowed", "hasted and slowed"]),
    ("stat zero", &["lost strength", "lost intelligence", "lost dexterity"]),
    ("stoneskin", &["stone skin"]),
    ("suppressed", &["magically suppressed"]),
    ("trickster", &["trickster"]),
    ("vertigo", &["vertigo", "vertiginous"]),
    ("vexed", &["vexed"]),
];

/// An entry without its remarks: `hasted (expiring)` is `hasted`.
pub fn name_of(entry: &str) -> &str {
    entry.split(" (").next().unwrap_or(entry)
}

pub fn read(dump: &Dump, character: &Character, gear: &Gear, notes: &mut Notes) -> Vec<String> {
    let mut reader = Reader { dump, character, notes };
    let shown = WORDINGS.into_iter().filter(|(_, wordings)| dump.has_status(wordings));
    let mut statuses: Vec<String> = shown.map(|(status, _)| reader.in_full(status)).collect();
    if is_swimming(dump, character, gear) {
        statuses.push("in water".to_owned());
    }
    // Dexterity's state lingers after the stat has come back.
    if dump.minor < 33 && dump.has_status(&["lost dexterity"]) && character.dexterity > 0 {
        statuses.push("clumsy".to_owned());
    }
    statuses.sort();
    statuses.dedup();
    statuses
}

/// No list says so, but a Merfolk's tail melds the boots and is very quick.
fn is_swimming(dump: &Dump, character: &Character, gear: &Gear) -> bool {
    let lacks_feet = dump.panel.gear_rows().any(|row| row.contains("(boots currently unavailable"));
    let is_quick =
        dump.has_status(&["very quick"]) && !dump.has_status(&["hasted", "berserking", "swift"]);
    character.species == "Merfolk"
        && character.form.is_none()
        && (lacks_feet || gear.has_melded_boots() || is_quick)
}

struct Reader<'a> {
    dump: &'a Dump<'a>,
    character: &'a Character,
    notes: &'a mut Notes,
}

impl Reader<'_> {
    /// The status with its number, if it has one in this release.
    fn in_full(&mut self, status: &'static str) -> String {
        match (status, self.dump.minor) {
            ("icy armour", 15..) => self.by_power(status, &power::ICY_ARMOUR),
            ("stoneskin", 15..) => self.by_power(status, &power::STONESKIN),
            ("condensation shield", 15..) => self.by_power(status, &power::CONDENSATION_SHIELD),
            ("phalanx barrier", _) => self.by_power(status, &power::PHALANX_BEETLE),
            ("corrosion", _) => self.corrosion(),
            ("divine shield", ..32) => self.divine_shield(),
            ("heavenly storm", _) => self.guess(status, "the count of Heavenly Storm", 5, 1..=15),
            ("devious", _) => self.guess(status, "the stacks of Devious", 1, 1..=3),
            ("corpse armour", _) => self.guess(status, "the layers of corpse armour", 3, 1..=30),
            ("magic armour", _) => self.guess(status, "the power of magic armour", 50, 0..=200),
            ("trickster", _) => format!("trickster:{}", self.remark("trickster").unwrap_or(0)),
            ("acrobat", 34..) if self.is_no_acrobat() => "stumbling".to_owned(),
            ("grasping roots", 23..) => "constricted".to_owned(),
            ("netted", ..32) if !self.dump.has_status(&["constricted"]) => self.held(),
            _ => status.to_owned(),
        }
    }

    /// The size of the number in `corroded (-2)` or `trickster (+4 AC)`.
    fn remark(&self, name: &str) -> Option<i64> {
        let mut entries = self.dump.statuses.iter();
        let remark = entries.find_map(|entry| entry.strip_prefix(name)?.strip_prefix(" ("))?;
        leading_number(remark).map(i64::abs)
    }

    fn guess(
        &mut self,
        status: &'static str,
        what: &'static str,
        number: i64,
        range: RangeInclusive<i64>,
    ) -> String {
        let sentence = format!("The file does not give {what}; {number} is assumed.");
        self.notes.doubt(Doubt::StatusNumber { status, what, range }, sentence);
        format!("{status}:{number}")
    }

    fn by_power(&mut self, status: &'static str, spell: &Buff) -> String {
        let (power, sentence) = spell.power(self.dump, self.character);
        let doubt = Doubt::StatusNumber { status, what: "the spell power", range: 0..=spell.cap };
        self.notes.doubt(doubt, sentence);
        format!("{status}:{power}")
    }

    /// The Bane of Stumbling is not listed, but borrows the acrobat's status.
    fn is_no_acrobat(&self) -> bool {
        let passives = self.dump.panel.list("%:");
        passives.is_some_and(|passives| {
            !passives.iter().chain(&self.dump.traits).any(|entry| entry.contains("acrobat"))
        })
    }

    /// A dose is four points, and Dis is worth two doses.
    fn corrosion(&mut self) -> String {
        let is_in_dis = |line: &&str| line.starts_with("You ") && line.ends_with("City of Dis.");
        let in_dis = self.dump.minor >= 28 && self.dump.sections.top.iter().any(is_in_dis);
        let doses = if in_dis { 2 } else { 1 };
        match self.remark("corroded") {
            Some(points) => format!("corrosion:{}", points as f64 / 4.0),
            None => self.guess("corrosion", "the depth of corrosion in doses", doses, 1..=30),
        }
    }

    /// The game rolls the strength on invoking; this is its likelier outcome.
    fn divine_shield(&mut self) -> String {
        let level = |skill| self.character.skills.get(&skill).copied().unwrap_or_default();
        let strength = match self.dump.minor {
            ..16 => 3.0 + level(Skill::Shields) / 5.0,
            16..20 => 3.0 + level(Skill::Invocations) / 5.0,
            20.. => 12.0 + level(Skill::Invocations) * 4.0 / 5.0,
        };
        let what = "the strength of the divine shield";
        self.guess("divine shield", what, strength.round() as i64, 1..=34)
    }

    fn held(&mut self) -> String {
        let sentence = "The file says `held`, which is taken to mean a net or a web.";
        self.notes.doubt(Doubt::Held, sentence);
        "netted".to_owned()
    }
}
