//! Making the character one that its release can have. Trunk builds, forks and games begun in an
//! earlier release hold things that it lacks; each is left out with a note.

use crate::{Character, Error, Ruleset, Skill, Spell};
use defense_core::{Flag, Part, Target};
use itertools::Itertools;

use crate::morgue::gaps::{Assumption, Gaps};

/// Species that no release from 0.13 on offers, and the nearest to each in build.
const STAND_INS: [(&str, &str); 3] =
    [("Lava Orc", "Hill Orc"), ("Sludge Elf", "Deep Elf"), ("Gale Centaur", "Armataur")];

pub fn fit(character: &mut Character, rules: &Ruleset, gaps: &mut Gaps) {
    fit_species(character, rules, gaps);
    drop_innate_mutations(character, rules);
    *character = rules.carry(character).1;
    while let Err(error) = rules.resolve(character) {
        if simplify_item(character, &error, rules, gaps).is_some() {
            continue;
        }
        let Some(removed) = remove_fault(character, &error) else { return };
        gaps.leave_out(&removed, error.message());
    }
}

/// Takes off a melded item if the rules would count it. They meld items for a form or a tail, but
/// not for other reasons, such as temporary horns.
pub fn keep_melded(character: &mut Character, item: &str, rules: &Ruleset) {
    let Some(place) = character.equipment.iter().rposition(|worn| worn == item) else { return };
    let mut without = character.clone();
    without.equipment.remove(place);
    let exact = |character: &Character| rules.evaluate(character).ok().map(|figures| figures.exact);
    if exact(&without).is_some_and(|it| Some(it) != exact(character)) {
        *character = without;
    }
}

/// Drops from the item at fault an ego or an adjective that the release lacks, and keeps the item.
fn simplify_item(
    character: &mut Character,
    error: &Error,
    rules: &Ruleset,
    gaps: &mut Gaps,
) -> Option<()> {
    let &Part::Item(place) = error.part()? else { return None };
    let item = &mut character.equipment[place];
    rules.item(item).err()?;
    let plain = simplified(item, rules)?;
    gaps.record(
        Assumption::Uncounted(format!("`{item}`, which is only partly understood")),
        format!("{rules} does not know `{item}`; it is counted as `{plain}`."),
    );
    *item = plain;
    Some(())
}

/// `item` less what the player inscribed on it. The game puts that last, after a comma.
pub fn without_inscription(item: &str, rules: &Ruleset) -> String {
    let Some((name, braces)) = item.strip_suffix('}').and_then(|item| item.split_once('{')) else {
        return item.to_owned();
    };
    let warnings = |parts: &[&str]| {
        rules.item(&format!("{name}{{{}}}", parts.join(","))).map(|item| item.warnings.len()).ok()
    };
    let parts: Vec<&str> = braces.split(',').collect();
    let is_inscription = |at: &usize| {
        parts[*at].trim_start().starts_with(['=', '!', '@'])
            || warnings(&parts[..=*at]) != warnings(&parts[..*at])
    };
    // The game's own parts are an ego, the properties and two curses.
    let own = (1..parts.len()).find(|at| *at >= 6 || is_inscription(at)).unwrap_or(parts.len());
    format!("{name}{{{}}}", parts[..own].join(","))
}

fn fit_species(character: &mut Character, rules: &Ruleset, gaps: &mut Gaps) {
    let exists = |species: &str| rules.resolve(&Character::new(species)).is_ok();
    if exists(&character.species) {
        return;
    }
    let nearest =
        STAND_INS.into_iter().find(|(gone, near)| *gone == character.species && exists(near));
    let stand_in = nearest.map_or("Human", |(_, near)| near);
    let species = std::mem::replace(&mut character.species, stand_in.to_owned());
    gaps.record(
        Assumption::Uncounted(format!("the species {stand_in} standing in for {species}")),
        format!("{rules} has no species `{species}`; {stand_in} stands in for it."),
    );
}

/// The rule set gives a species its own mutations, which differ from release to release.
fn drop_innate_mutations(character: &mut Character, rules: &Ruleset) {
    let Character { species, xl, mutations, .. } = character;
    mutations.retain(|name, level| rules.innate_level(species, *xl, name) != Some(*level));
}

/// A character's own halo does not make it easier to hit, though the file says `glowing`.
pub fn drop_own_glow(character: &mut Character, is_lit_otherwise: bool, rules: &Ruleset) {
    if !is_lit_otherwise && rules.resolve(character).is_ok_and(|it| it.has(Flag::OwnHalo)) {
        character.statuses.retain(|status| status != "corona");
    }
}

/// The file lists flight and repulsion whatever gives them. If gear or a form does, the status is
/// dropped, so that the effect ends when its source is removed.
pub fn drop_lent_statuses(character: &mut Character, rules: &Ruleset) {
    for (status, flag) in [("flying", Flag::Flying), ("repel missiles", Flag::RepelsMissiles)] {
        let mut without = character.clone();
        let has_it = without.statuses.extract_if(.., |it| it == status).count() > 0;
        if has_it && rules.resolve(&without).is_ok_and(|it| it.has(flag)) {
            *character = without;
        }
    }
}

/// Gives the character the file's maximum hit points. Returns the computed maximum and the file's
/// undrained one, if neither Fighting nor the background explains their difference.
pub fn take_max_hp(
    character: &mut Character,
    (printed, undrained): (i64, i64),
    rules: &Ruleset,
    gaps: &mut Gaps,
) -> Option<(i64, i64)> {
    let max_hp = |character: &Character| Some(rules.evaluate(character).ok()?.max_hp);
    let (ours, at_most) = (max_hp(character)?, max_hp(&with_finer_skills(character))?);
    // Draining lowers the printed Fighting, but not the hit points that it gives.
    let mut undrained_skill = character.clone();
    undrained_skill.skills.remove(&Skill::Fighting);
    undrained_skill.trained_skills.values_mut().for_each(|it| *it = (*it + 0.099).min(27.0));
    let with_trained = max_hp(&undrained_skill)?;
    character.max_hp_adjustment = Some(printed - ours).filter(|it| *it != 0 && it.abs() < 10_000);
    // A form multiplies drain too, so the file's undrained maximum may be off by a few points.
    let slack = if printed == undrained { 0 } else { 1 + (undrained - printed) / 2 };
    let mut difference = None;
    let cause = if (ours - slack..=at_most + slack).contains(&undrained) {
        (printed < undrained).then_some("the rest is drained or rotted")?
    } else if (ours..=with_trained + slack).contains(&undrained) {
        "they count Fighting as printed, but draining it costs no hit points"
    } else if rules.name() == "0.13" {
        "they are a Fighter's, and in 0.13 the background counts"
    } else {
        difference = Some((ours, undrained));
        "the cause is an effect that dumps do not show, or one that is not modelled"
    };
    gaps.remarks.push(format!(
        "The file's {printed} maximum hit points are used. The rules give {ours}: {cause}."
    ));
    difference
}

/// Gives a character whose magic counts in a fight the points that it has `left`.
pub fn take_magic(character: &mut Character, left: i64, rules: &Ruleset) {
    let Ok(resolved) = rules.resolve(character) else { return };
    let has_dice =
        |name: &String| Spell::named(name).row(rules).is_ok_and(|it| !it.parts.is_empty());
    let counts = character.spells.iter().any(has_dice)
        || resolved.has(Flag::SpiritShield)
        || resolved.build.bonuses[Target::Infusion] > 0;
    if let spent @ 1.. = resolved.max_mp() - left
        && counts
    {
        character.statuses.push(format!("spent magic:{spent}"));
    }
}

/// The character with the highest skills that the file's one decimal could stand for.
pub fn with_finer_skills(character: &Character) -> Character {
    let mut character = character.clone();
    character.skills.values_mut().for_each(|level| *level = (*level + 0.099).min(27.0));
    character
}

/// An item of the pack, simplified if the rules need that. `None` if they do not know it at all.
pub fn packed(item: &str, rules: &Ruleset, gaps: &mut Gaps) -> Option<String> {
    if rules.has_item_as_written(item) {
        return Some(item.to_owned());
    }
    let plain = simplified(item, rules);
    if let Some(plain) = &plain {
        gaps.remarks.push(format!(
            "{rules} does not know `{item}` in the pack; it is taken for `{plain}`."
        ));
    } else {
        gaps.unread(item, "the inventory");
    }
    plain
}

/// The item's plus and braces, with the most words of its name that make a known item.
fn simplified(item: &str, rules: &Ruleset) -> Option<String> {
    const MOST_WORDS: usize = 6;
    let (name, braces) = item.split_at(item.find('{').unwrap_or(item.len()));
    let words: Vec<&str> = name.split_whitespace().collect();
    let plus = words.iter().find(|word| word.starts_with(['+', '-'])).unwrap_or(&"");
    let end = words.iter().enumerate().position(|(at, word)| {
        word.starts_with('"') || (*word == "of" && at > 0 && words[at - 1] != "pair")
    });
    let head = &words[..end.unwrap_or(words.len())];
    let first = head.iter().position(|word| word == plus).map_or(0, |at| at + 1);
    let head = &head[first.max(head.len().saturating_sub(MOST_WORDS))..];
    let mut subsets = (1..=head.len()).rev().flat_map(|count| head.iter().combinations(count));
    subsets.find_map(|kept| {
        let plain = format!("{plus} {} {braces}", kept.iter().join(" "));
        rules.has_item_as_written(&plain).then(|| plain.trim().to_owned())
    })
}

/// Takes out the part of the character that `error` is about, and gives its name.
fn remove_fault(character: &mut Character, error: &Error) -> Option<String> {
    match error.part()? {
        Part::Item(place) => Some(character.equipment.remove(*place)),
        Part::Status(place) => Some(character.statuses.remove(*place)),
        Part::Mutation(name) => character.mutations.remove_entry(name).map(|(name, _)| name),
        Part::Form => character.form.take().map(|form| format!("{form} form")),
        Part::God => character.god.take().map(|god| god.name),
        Part::Hp => character.hp.take().map(|hp| format!("{hp} HP")),
        Part::Species | Part::Skill(_) => None,
    }
}
