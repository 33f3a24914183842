//! A row's triggers, in a player's words.

use itertools::Itertools;

use super::cast::dose_in_words;
use super::{Entry, effects, words};
use crate::rules::rows::{Amount, Deed, Effect, Event, Influence, Lean, Passive};

impl Entry {
    /// What the row does in a fight, and what of that is not computed.
    pub(super) fn add_triggers(&mut self, influence: Influence) {
        for row in influence.triggers {
            let clauses = deeds(row).chain(conditions(row));
            self.add(event(row), clauses.flatten().join(", "));
        }
        let what = influence.leaves_out.unwrap_or("what it does");
        match influence.fight {
            Some(Lean::Help) => self.add("not computed, and can only help", what),
            Some(Lean::Danger) => self.add("not computed, and can hurt", what),
            _ => {}
        }
    }
}

fn event(row: &Passive) -> String {
    let event = match row.on {
        Event::Attacks => "before an attack",
        Event::HasAttacked => "after an attack",
        Event::Hits => "on a hit",
        Event::Damages => "on a hit that does damage",
        Event::Kills => "on a kill",
        Event::Faces => "before a monster's attack",
        Event::Blocks => "on a block",
        Event::Dodges => "on a dodge",
        Event::IsAttacked => "when attacked",
        Event::IsWounded => "before a blow's damage",
        Event::IsHit => "when hit",
        Event::IsHurt => "when hurt",
        Event::Dies => "before a killing blow",
        Event::Time | Event::Acts => "each turn",
    };
    if row.by.is_empty() { event.to_owned() } else { format!("{event} ({})", row.by.join(", ")) }
}

fn deeds(row: &Passive) -> impl Iterator<Item = Option<String>> {
    let dice = row.sides.as_ref().map(|sides| {
        format!("{}d{}", row.dice.as_ref().map_or("1".to_owned(), bracketed), bracketed(sides))
    });
    let roll =
        dice.into_iter().chain(row.plus.as_ref().map(amount)).join(" + ").replace("+ -", "- ");
    let deed = row.does.map(|deed| match deed {
        Deed::Damage => format!("{roll} damage"),
        Deed::Blow if roll.is_empty() => "a grab".to_owned(),
        Deed::Blow => format!("a blow of {roll}"),
        Deed::Attack => "a whole attack".to_owned(),
        Deed::Kill => "kills the monster".to_owned(),
        Deed::Heal => format!("heals {roll}"),
        Deed::Magic => format!("restores {roll} magic"),
        Deed::Cancel => "cancels it".to_owned(),
    });
    let status = row.status.as_ref().map(|status| match (row.aut.0.0, row.aut.1.0) {
        (_, 0) => format!("the status `{status}`"),
        (least, most) => format!("the status `{status}` for {least} to {most} aut"),
    });
    let doses = row.inflicts.iter().map(|dose| {
        let whose = if dose.on_self == Some(true) { "character" } else { "monster" };
        Some(format!("on the {whose}: {}", dose_in_words(dose, None)))
    });
    let resist = row.resist.map(|it| format!("resisted as {}", format!("{it:?}").to_lowercase()));
    [deed, row.less_ac.map(|_| "less AC".to_owned()), resist, status].into_iter().chain(doses)
}

fn conditions(row: &Passive) -> [Option<String>; 10] {
    let flags = |lead: &str, flags: defense_core::Flags| {
        (!flags.is_empty())
            .then(|| format!("{lead} {}", flags.iter().join(" or ").replace('-', " ")))
    };
    [
        row.chance.as_ref().map(|it| format!("{}% of the time", bracketed(it))),
        row.every.map(|it| format!("once in {}", it.0)),
        row.rests.as_ref().map(|it| format!("and then not for {} aut", amount(it))),
        row.health.map(|(least, most)| format!("at {}% to {}% of hit points", least.0, most.0)),
        row.over
            .as_ref()
            .or(row.rolled_over.as_ref())
            .map(|it| format!("for damage over {}", amount(it))),
        row.having.map(|it| format!("while the monster has {it}")),
        flags("only if the monster is", *row.against),
        flags("not if the monster is", *row.spares),
        (!row.when.is_empty()).then(|| words::all_of(*row.when)),
        (!row.unless.is_empty()).then(|| format!("not {}", words::any_of(*row.unless))),
    ]
}

fn bracketed(of: &Amount) -> String {
    let text = amount(of);
    if text.contains(' ') { format!("({text})") } else { text }
}

fn amount(of: &Amount) -> String {
    let term = |effect: &Effect| {
        let levels = effect.by_level.as_ref().map(|it| format!("{} by level", it.iter().join("/")));
        let pieties = effect.by_piety.as_ref().map(|steps| {
            steps.iter().map(|(piety, it)| format!("{it} from piety {}", piety.0)).join(" or ")
        });
        let scaling = effect
            .scaling
            .as_ref()
            .map(|it| format!("{} to {} by Shapeshifting", it.base.0, it.base.0 + it.gain.0));
        effect
            .flat
            .map(|it| it.to_string())
            .or(levels)
            .or(pieties)
            .or(scaling)
            .or(effects::linear(effect))
    };
    of.terms().iter().filter_map(term).join(" + ")
}
