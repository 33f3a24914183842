//! The list of skills, and the manuals that are being studied.

use std::collections::BTreeMap;

use crate::{Character, Ruleset, Skill};

use super::Dump;
use crate::morgue::gaps::{Assumption, Gaps};

/// Sets the trained levels, and the effective ones as printed.
pub fn read(dump: &Dump, character: &mut Character, gaps: &mut Gaps) {
    for line in &dump.sections.skills {
        match row(line) {
            Some((skill, trained, effective)) => {
                character.trained_skills.insert(skill, trained);
                character.skills.insert(skill, effective);
            }
            None if is_damaged(line) => gaps.unread(line, "the list of skills"),
            None => {}
        }
    }
    if character.skills.is_empty() {
        gaps.miss("skills", "every skill is taken to be 0");
    } else if dump.sections.ends_in_skills {
        gaps.record(
            Assumption::Uncounted("skills that the end of the file may have cut off".to_owned()),
            "The file ends in its list of skills; any that are not listed are taken to be 0.",
        );
    }
    character.manuals = manuals(dump, gaps);
}

/// `+ Level 12.0(15.5) Shields` is trained to 12 and in effect 15.5.
fn row(line: &str) -> Option<(Skill, f64, f64)> {
    let (_, rest) = line.split_once("Level ")?;
    let (levels, name) = rest.split_at(rest.find(char::is_alphabetic)?);
    // Some locales give the level a decimal comma.
    let number = |text: &str| Some(text.replace(',', ".").parse::<f64>().ok()?.clamp(0.0, 27.0));
    let mut levels = levels.split(['(', ')', ' ']).filter(|level| !level.is_empty()).map(number);
    let trained = levels.next()??;
    Some((name.parse().ok()?, trained, levels.next_back().unwrap_or(Some(trained))?))
}

/// Whether a line that could not be read looks like the row of a skill.
fn is_damaged(line: &str) -> bool {
    let has_mark = line.split_whitespace().next().is_some_and(|it| "+-*O".contains(it));
    // Some dumps list skills that the game has dropped, at level 0.
    let has_level = line.contains(|c: char| ('1'..='9').contains(&c));
    has_level && (has_mark || line.contains("Level"))
}

/// The `@:` line names the skill of a single manual, but gives only the number of several. Up to
/// 0.26 the inventory names them.
fn manuals(dump: &Dump, gaps: &mut Gaps) -> Vec<Skill> {
    let Some(studied) = dump.statuses.iter().find_map(|it| it.strip_prefix("studying ")) else {
        return Vec::new();
    };
    if let Ok(skill) = studied.parse() {
        return vec![skill];
    }
    let named = dump.sections.inventory.iter().filter_map(|line| line.split_once("manual of "));
    let skill = |(_, rest): (&str, &str)| rest.split(['{', '(']).next()?.parse().ok();
    let carried: Vec<Skill> = named.filter_map(skill).collect();
    if carried.is_empty() {
        gaps.remarks.push(format!(
            "The character is studying {studied} from manuals, but the file does not say which; \
             their costs are not halved."
        ));
    }
    carried
}

/// Completes the printed levels with those that follow from the trained ones. The file omits a
/// boosted skill that was never trained, and cuts each level to one decimal.
pub fn complete(character: &mut Character, rules: &Ruleset) {
    let mut trained_only = character.clone();
    trained_only.skills.clear();
    let Ok(resolved) = rules.resolve(&trained_only) else { return };
    let is_here = |skill: &Skill| rules.has_skill(*skill);
    let levels: BTreeMap<Skill, f64> =
        Skill::all().filter(is_here).map(|skill| (skill, resolved.skill(skill))).collect();
    for (skill, level) in levels.iter().filter(|(_, level)| **level > 0.0) {
        let printed = character.skills.entry(*skill).or_insert(*level);
        if (level * 10.0 + 1e-6).floor() == (*printed * 10.0).round() {
            *printed = *level;
        }
    }
    character.skills.retain(|skill, level| *level > 0.0 || levels.get(skill) > Some(&0.0));
}
