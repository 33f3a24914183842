//! The entries of species, skills, forms, mutations, statuses and gods.

use defense_core::{Character, Size, Skill};
use strum::IntoEnumIterator;

use super::{Entry, Kind, effects, entry_of};
use crate::Ruleset;
use crate::rules::rows::{Form, God, Interaction, Mutation, Row, SkillRow, Slot, Species, Status};
use crate::rules::{Named, Section};

pub(super) fn species(species: Named<Species>, rules: &Ruleset) -> Entry {
    let mut entry = entry_of(Kind::Species, Section::Species, species);
    entry.add_some("can be chosen", species.retired.then_some(false));
    add_size(&mut entry, species.size, rules);
    entry.add_some("torso", species.torso.map(|torso| torso.to_string()));
    for skill in [Skill::Armour, Skill::Dodging, Skill::Shields] {
        let label = format!("{} aptitude", skill.title());
        match species.aptitudes.get(&skill) {
            Some(aptitude) => entry.add(label, aptitude.0),
            None => entry.add(label, "cannot train it"),
        }
    }
    let usual = rules.data().rules.willpower.per_xl;
    entry.add("willpower for each level", species.will_per_xl.map_or(usual, i64::from));
    for (mutation, arrivals) in &species.mutations {
        let last_of_each = arrivals.chunk_by(|a, b| a == b).scan(0, |level, same_xl| {
            *level += same_xl.len() as i64;
            Some((same_xl[0].0, *level))
        });
        last_of_each.for_each(|(xl, level)| entry.add(format!("{mutation} from XL {xl}"), level));
    }
    entry.add_influence(species.influence(), None);
    add_wardrobe(&mut entry, species, rules);
    entry
}

fn add_size(entry: &mut Entry, size: Size, rules: &Ruleset) {
    entry.add("size", size.to_string());
    entry.add("EV from size", -2 * rules.data().rules.physique.above_medium(size));
}

/// The slots that differ from a Human's, what does not fit in the others, and each shield.
fn add_wardrobe(entry: &mut Entry, species: Named<Species>, rules: &Ruleset) {
    let is_lacking = |slot: &Slot| species.slots.get(slot).is_some_and(|count| count.0 == 0);
    entry.add_list("lacks slots", Slot::iter().filter(is_lacking));
    for (slot, count) in species.slots.iter().filter(|(_, count)| count.0 > 0) {
        entry.add(format!("{slot} slots"), count.0);
    }
    entry.add_some("cloaks, hats, gloves and boots in any mix", species.haunts.map(i64::from));

    let wearing = |name: &str| rules.evaluate(&Character::new(species.name).wear(name));
    let has_slot = |slot: Slot| species.slots.get(&slot).map_or(slot.usual_count(), |it| it.0) > 0;
    let for_its_slots = rules.data().armours.iter().filter(|armour| has_slot(armour.slot));
    let names = for_its_slots.map(|armour| armour.name);
    entry.add_list("cannot wear", names.filter(|name| wearing(name).is_err()));
    for shield in rules.data().armours.iter().filter(|armour| armour.sh.is_some()) {
        let level = wearing(shield.name).ok().and_then(|figures| figures.shield_penalty_ends_at);
        entry.add_some(format!("Shields skill that ends a {}'s penalty", shield.name), level);
    }
}

pub(super) fn skill(skill: Skill, row: Named<SkillRow>) -> Entry {
    let mut entry = Entry { name: skill.title(), ..entry_of(Kind::Skill, Section::Skill, row) };
    entry.add("written", skill.key());
    entry.add_some(
        "effect",
        match skill {
            Skill::Armour => Some("raises the base AC of each piece, and eases body armour"),
            Skill::Dodging => Some("raises EV, by more with more Dexterity"),
            Skill::Shields => Some("raises a shield's SH, and wears its penalty away"),
            Skill::Shapeshifting => Some("raises what a form gives"),
            Skill::Spellcasting => Some("lowers the failure of every spell"),
            _ if skill.is_school() => Some("lowers the failure of its spells"),
            _ => None,
        },
    );
    entry
}

pub(super) fn form(form: Named<Form>, rules: &Ruleset) -> Entry {
    let mut entry = entry_of(Kind::Form, Section::Form, form);
    match form.size {
        Some(size) => add_size(&mut entry, size, rules),
        None => entry.add("size", "the species'"),
    }
    entry.add_list("melds", &form.melds);
    entry.add_list("keeps on", &form.spares);
    entry.add_some("rings that stay on", form.rings.map(i64::from));
    entry.add_extra_slots(&form.extra_slots);
    let skill = form.skill.map(|(low, high)| (low.0, high.0));
    entry.add_some("least Shapeshifting", skill.map(|(low, _)| low));
    entry.add_some("most Shapeshifting", skill.map(|(_, high)| high));
    entry.add_influence(form.influence(), skill);
    entry.add_some("has blood", form.bloodless.then_some(false));
    entry.add_aid(form.aid.as_ref());
    let is_off = |it: &Named<Mutation>| {
        !it.unless.is_disjoint(*form.grants) && it.despite.is_disjoint(*form.grants)
    };
    entry.add_list("switches off", rules.data().mutations.iter().filter(is_off).map(|it| it.name));
    entry
}

pub(super) fn mutation(mutation: Named<Mutation>) -> Entry {
    let mut entry = entry_of(Kind::Mutation, Section::Mutation, mutation);
    entry.add("levels", mutation.levels.0);
    entry.add_influence(mutation.influence(), None);
    for (level, flags) in &mutation.grants_from {
        entry.add_consequences(&format!("from level {}", level.0), flags.0);
    }
    entry.add_extra_slots(&mutation.extra_slots);
    entry.add_some("takes away", mutation.removes_skill.map(Skill::title));
    entry
}

pub(super) fn status(status: Named<Status>) -> Entry {
    let mut entry = entry_of(Kind::Status, Section::Status, status);
    entry.add_influence(status.influence(), None);
    for (mutation, most) in &status.caps {
        entry.add(format!("most levels of {mutation} that count"), most.0);
    }
    let numbers = status_numbers(&status);
    if !numbers.is_empty() {
        entry.add("written", format!("{}:{}", status.name, numbers.join(":").to_uppercase()));
    }
    if let Some(count) = &status.count {
        entry.add_some("count, if left out", count.flat);
        entry.add_some("count, if left out", effects::linear(count));
    }
    entry.add_some("power, if left out", status.power);
    entry.or_inert()
}

/// The numbers that may follow a status's name, in order.
pub(super) fn status_numbers(status: &Status) -> Vec<&'static str> {
    let count = status.count.as_ref().map(|_| "count");
    count.into_iter().chain(status.power.map(|_| "power")).collect()
}

/// The effects of a combination of flags. Only a history shows it, since it cannot be looked up.
pub(super) fn interaction(interaction: Named<Interaction>) -> Entry {
    let mut entry = entry_of(Kind::Status, Section::Interaction, interaction);
    entry.add_influence(interaction.influence(), None);
    entry.add_list("melds", &interaction.melds);
    entry
}

pub(super) fn god(god: Named<God>) -> Entry {
    let mut entry = entry_of(Kind::God, Section::God, god);
    entry.add_some("helps from piety", Some(god.piety.0).filter(|piety| *piety > 0));
    entry.add_influence(god.influence(), None);
    for (piety, flags) in &god.grants_from {
        entry.add_consequences(&format!("from piety {}", piety.0), flags.0);
    }
    entry.or_inert()
}
