//! A fixed artefact that was written down under one rule set, as another has it.

use defense_core::{Character, Target};
use itertools::{Itertools, chain};

use super::item::Gear;
use crate::Ruleset;

impl Ruleset {
    /// The character of `home` with each fixed artefact as these rules have it, and with the stats
    /// that follow. What was written beyond the artefact's own numbers stays.
    pub(crate) fn with_own_artefacts(&self, character: &Character, home: &Self) -> Character {
        let mut character = character.clone();
        for item in &mut character.equipment {
            let Some((text, stats)) = self.followed(item, home) else { continue };
            *item = text;
            character.strength += stats[0];
            character.intelligence += stats[1];
            character.dexterity += stats[2];
        }
        character
    }

    /// The item's new text, and how far it moves each stat, if the two rule sets differ on it.
    fn followed(&self, item: &str, home: &Self) -> Option<(String, [i64; 3])> {
        let written = Gear::parse(item, home).ok()?;
        let name = written.artefact?.name;
        let (old, new) = (Gear::parse(name, home).ok()?, Gear::parse(name, self).ok()?);
        let ego = |it: &Gear| it.ego.map(|ego| ego.name.to_owned());
        let all = chain!(&written.properties, &old.properties, &new.properties);
        let rows = all.map(|(row, _)| *row).unique_by(|row| row.name).collect_vec();
        let number = |it: &Gear, name: &str| -> i64 {
            it.properties.iter().filter(|(row, _)| row.name == name).map(|it| it.1).sum()
        };
        let is_same = (old.plus, old.damage_plus, ego(&old))
            == (new.plus, new.damage_plus, ego(&new))
            && rows.iter().all(|row| number(&old, row.name) == number(&new, row.name));
        if is_same || new.artefact.is_none() {
            return None;
        }
        let properties = rows.iter().filter_map(|row| {
            let [written, old, new] = [&written, &old, &new].map(|it| number(it, row.name));
            match if written == old { new } else { written } {
                0 => None,
                number if row.numbered || row.signed => Some(format!("{}{number:+}", row.name)),
                _ => Some(row.name.to_owned()),
            }
        });
        let other_ego = ego(&written).filter(|_| ego(&written) != ego(&old));
        let braces = chain!(other_ego, properties, written.rowless.iter().cloned()).join(" ");
        let curse = if written.is_cursed { "cursed " } else { "" };
        let plus =
            if written.plus == old.plus { String::new() } else { format!("{:+} ", written.plus) };
        let text = format!("the {curse}{plus}{} {{{braces}}}", new.name());
        let followed = Gear::parse(&text, self).ok()?;
        let stats = [Target::Str, Target::Int, Target::Dex];
        Some((text.replace(" {}", ""), stats.map(|it| followed.bonus(it) - written.bonus(it))))
    }
}
