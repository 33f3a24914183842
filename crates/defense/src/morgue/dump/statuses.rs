//! The statuses of the `@:` line.

use std::ops::RangeInclusive;

use crate::{Character, Skill};

use super::gear::Gear;
use super::power;
use super::{Dump, form, leading_number};
use crate::morgue::gaps::{Assumption, Gaps};
use crate::rules::WORDINGS;

/// An entry without its remarks: `hasted (expiring)` is `hasted`.
pub fn name_of(entry: &str) -> &str {
    entry.split(" (").next().unwrap_or(entry)
}

pub fn read(dump: &Dump, character: &Character, gear: &Gear, gaps: &mut Gaps) -> Vec<String> {
    for entry in &dump.statuses {
        let name = name_of(entry);
        let is_known = WORDINGS.statuses.values().flatten().any(|it| it == name)
            || WORDINGS.inert.statuses.has(name)
            || form::read(std::slice::from_ref(entry)).is_some();
        if !is_known && !name.is_empty() {
            gaps.unknown("status", entry);
        }
    }
    let mut reader = Reader { dump, character, gaps };
    let shown = WORDINGS.statuses.iter().filter(|(_, wordings)| dump.has_status(wordings));
    let mut statuses: Vec<String> = shown.map(|(status, _)| reader.in_full(status)).collect();
    // Trog's Hand and the spell Regeneration have the same wording, and Trog allows no spells.
    let follows_trog = character.god.as_ref().is_some_and(|god| god.name == "Trog");
    statuses.retain(|status| match status.as_str() {
        "Trog's Hand" => follows_trog,
        "regeneration" => !follows_trog && dump.minor <= 24,
        "well-fed vampire" => dump.minor <= 23,
        _ => true,
    });
    let has_lost = |stat| {
        dump.statuses
            .iter()
            .any(|it| it.strip_prefix("lost ").is_some_and(|it| it.starts_with(stat)))
    };
    let implied = [
        ("stat zero", ["strength", "intelligence", "dexterity"].into_iter().any(has_lost)),
        // Dexterity's state lingers after the stat has come back.
        ("clumsy", dump.minor < 33 && has_lost("dexterity") && character.dexterity > 0),
        ("in water", is_swimming(dump, character, gear)),
    ];
    statuses.extend(implied.into_iter().filter(|(_, holds)| *holds).map(|(it, _)| it.to_owned()));
    statuses.extend(melted_icemail(dump));
    statuses.sort();
    statuses.dedup();
    statuses
}

/// The status of melted icemail, from the AC or SH that the long list of mutations gives for it.
fn melted_icemail(dump: &Dump) -> Option<String> {
    let worth = |mutation: &str, figure: &str| {
        let line = dump.sections.mutations.iter().find(|line| line.contains(mutation))?;
        leading_number(line.split_once(figure)?.1)
    };
    match (worth("icy envelope", "(AC ").or(worth("shield of frost", "(SH "))?, dump.minor) {
        // In 0.13 it recovers one point of AC every 30 turns.
        (ac @ 0..10, 13) => Some(format!("icemail depleted:{}", (10 - ac) * 30)),
        (0, _) => Some("icemail depleted".to_owned()),
        _ => None,
    }
}

/// No status shows swimming. From 0.27, `nimble swimmer` is in brackets on land. Otherwise, a
/// Merfolk in water has melded boots and is very quick.
fn is_swimming(dump: &Dump, character: &Character, gear: &Gear) -> bool {
    if let Some(mutation) = dump.traits.iter().find(|entry| entry.contains("nimble swimmer 2")) {
        return !mutation.starts_with('(');
    }
    let lacks_feet = dump.panel.gear_rows().any(|row| row.contains("(boots currently unavailable"));
    let is_quick =
        dump.has_status(&["very quick"]) && !dump.has_status(&["hasted", "berserking", "swift"]);
    character.species == "Merfolk"
        && character.form.as_deref().is_none_or(|form| form == "blade hands")
        && (lacks_feet || gear.has_melded_boots() || is_quick)
}

struct Reader<'a> {
    dump: &'a Dump<'a>,
    character: &'a Character,
    gaps: &'a mut Gaps,
}

impl Reader<'_> {
    /// The status with its number, if it has one in this release.
    fn in_full(&mut self, status: &'static str) -> String {
        if let Some((name, count)) = status.split_once(':') {
            let sentence =
                format!("The file does not give the count of {name}; {count} is assumed.");
            let assumption =
                Assumption::StatusNumber { status: name, what: "a status's count", range: 1..=100 };
            self.gaps.record(assumption, sentence);
        }
        match (status, self.dump.minor) {
            ("icy armour", 15..) => self.by_power(status, "Ozocubu's Armour"),
            ("stoneskin", 15..) => self.by_power(status, "Stoneskin"),
            ("condensation shield", 15..) => self.by_power(status, "Condensation Shield"),
            ("phalanx barrier", _) => self.by_power(status, "Forge Phalanx Beetle"),
            ("corrosion", _) => self.corrosion(),
            ("divine shield", ..32) => self.divine_shield(),
            ("heavenly storm", _) => self.guess(status, "the count of Heavenly Storm", 5, 1..=15),
            ("divine vigour", _) => self.divine_vigour(),
            ("devious", _) => self.guess(status, "the stacks of Devious", 1, 1..=3),
            ("corpse armour", _) => self.guess(status, "the layers of corpse armour", 3, 1..=30),
            ("magic armour", _) => self.guess(status, "the power of magic armour", 50, 0..=200),
            ("sapped magic", _) => {
                let depth =
                    WORDINGS.statuses[status].iter().position(|it| self.dump.has_status(&[it]));
                format!("{status}:{}", depth.unwrap_or_default() + 1)
            }
            ("trickster" | "vessel of slaughter", _) => {
                format!("{status}:{}", self.remark(status).unwrap_or(0))
            }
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
        self.gaps.record(Assumption::StatusNumber { status, what, range }, sentence);
        format!("{status}:{number}")
    }

    fn by_power(&mut self, status: &'static str, spell: &str) -> String {
        let (power, cap, sentence) = power::of(spell, self.dump, self.character);
        let assumption =
            Assumption::StatusNumber { status, what: "the spell power", range: 0..=cap };
        self.gaps.record(assumption, sentence);
        format!("{status}:{power}")
    }

    /// The Bane of Stumbling shows as the acrobat's status, on a character that is no acrobat.
    fn is_no_acrobat(&self) -> bool {
        let passives = self.dump.panel.list("%:");
        passives.is_some_and(|passives| {
            !passives.iter().chain(&self.dump.traits).any(|entry| entry.contains("acrobat"))
        })
    }

    /// A dose of corrosion is four points. Being in Dis adds two doses.
    fn corrosion(&mut self) -> String {
        if let Some(points) = self.remark("corroded") {
            return format!("corrosion:{}", points as f64 / 4.0);
        }
        let is_in_dis = |line: &&str| line.starts_with("You ") && line.ends_with("City of Dis.");
        let in_dis = self.dump.minor >= 28 && self.dump.sections.top.iter().any(is_in_dis);
        let doses = (self.splashes() + if in_dis { 2 } else { 0 }).clamp(1, 30);
        self.guess("corrosion", "the depth of corrosion in doses", doses, 1..=30)
    }

    /// How often the last messages tell of being corroded, since it last wore off.
    fn splashes(&self) -> i64 {
        let messages = self.dump.sections.messages.join(" ");
        let since = |text: &str, end| text.rfind(end).unwrap_or_default();
        let start = since(&messages, "no longer corroded").max(since(&messages, "You repair your"));
        let times = |after: &str| {
            let (_, after) = after.split_once('!')?;
            after.strip_prefix(" x").and_then(leading_number)
        };
        messages[start..].split(" corrodes you").skip(1).map(|it| times(it).unwrap_or(1)).sum()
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

    fn divine_vigour(&mut self) -> String {
        let level = self.character.skills.get(&Skill::Invocations).copied().unwrap_or_default();
        self.guess("divine vigour", "the strength of Divine Vigour", 1 + level as i64 / 3, 1..=10)
    }

    fn held(&mut self) -> String {
        let sentence = "The file says `held`, which is taken to mean a net or a web.";
        self.gaps.record(Assumption::Held, sentence);
        "netted".to_owned()
    }
}
