//! An answer as one line, for a chat bot to repeat. [`Question::line`](crate::Question::line) gives it.

use std::fmt;

use defense_core::escape;
use itertools::{Itertools, chain};

use crate::Figure::{self, *};
use crate::calc::{Answer, Calculation};
use crate::diff::DiffResult;
use crate::fight::{Outlook, WorstTurn};
use crate::input::Request;
use crate::lookup::Entry;
use crate::{Character, NoteKind, Notes, Number, Subject};

/// IRC allows 512 bytes, of which the channel and the sender take their share.
pub const MOST_BYTES: usize = 400;
const MOST_OF_A_NAME: usize = 100;

/// `[tag] title: gist`. It opens with a bracket, so that no name can make it a command to a chat
/// program.
pub fn of(tag: &str, title: &str, gist: &str) -> String {
    let tag = clipped(&escape::chat(if tag.is_empty() { "defense" } else { tag }), MOST_OF_A_NAME);
    let title = clipped(&escape::chat(title), MOST_OF_A_NAME);
    let gist = escape::chat(if gist.is_empty() { "nothing" } else { gist });
    clipped(&format!("[{tag}] {title}: {gist}"), MOST_BYTES)
}

/// Cut at the last part or word that fits, so that no number loses its end.
fn clipped(text: &str, most: usize) -> String {
    if text.len() <= most {
        return text.to_owned();
    }
    let kept = &text[..text.floor_char_boundary(most - " ...".len())];
    format!("{} ...", &kept[..kept.rfind(" | ").or(kept.rfind(' ')).unwrap_or(kept.len())])
}

impl Subject {
    /// Who the character is: `Minotaur, level 14`, with its name if it is a morgue's.
    pub fn title(&self) -> String {
        let Character { species, xl, .. } =
            self.rules.with_full_names(self.request.character.clone());
        match self.morgue() {
            Some(morgue) if morgue.character.species == species && !morgue.title.is_empty() => {
                format!("{}, level {xl}", morgue.title)
            }
            _ => format!("{species}, level {xl}"),
        }
    }

    pub(crate) fn line_with(&self, gist: &str) -> String {
        of(self.rules.name(), &self.title(), gist)
    }
}

impl Calculation {
    /// The figures that a player asks about first.
    pub fn gist(&self) -> String {
        let values = self.answer.values();
        let part = |it: Figure| Some(format!("{} {}", it.info().heading, it.shown(values[it]?)));
        let named = self.spells.iter().filter(|_| self.answer.spell_failure.is_some());
        let failures = named.map(|it| format!("{} fails {}%", it.name, it.failure));
        let figures = [Ac, Ev, Sh, MaxHp, Gdr, AttackDelay].into_iter().filter_map(part);
        let only = self.spells.is_empty().then_some(SpellFailure);
        let odds = chain!(only, [Hit, Damage]).filter_map(part);
        chain!(figures, failures, odds, values.pips()).join(", ")
    }
}

impl Answer {
    pub(crate) fn swing_gist(&self, request: &Request) -> Option<String> {
        let (swing, target) = (self.swing.as_ref()?, request.target());
        let [mean, a_turn] =
            [swing.mean_damage, swing.damage_per_turn].map(|it| Number::new(it, 2));
        let (hit, most) = (Number::percent(swing.hit), swing.max_damage);
        Some(format!("hits {target} {hit}, damage {mean} (at most {most}), {a_turn} a turn"))
    }

    pub(crate) fn duel_gist(&self, request: &Request) -> Option<String> {
        let duel = self.duel.as_ref()?;
        if duel.verdict.is_some() {
            return duel.verdict.clone();
        }
        let opponent = request.enemy();
        let mut gist = format!("against {opponent}");
        gist.extend(opponent.corridor.then_some(", in a corridor"));
        gist.extend(
            duel.spell.iter().filter(|_| opponent.spell.is_none()).map(|it| format!(", with {it}")),
        );
        let at_most = if duel.bound.is_some() { "at most " } else { "" };
        if let Some((death, lost)) = duel.death.zip(duel.hp_lost) {
            let (death, hp) = (Number::fine_percent(death), duel.hp);
            let [lost, aut] = [lost, duel.aut].map(|it| Number::new(it, 1));
            gist +=
                &format!(": death {at_most}{death}, {at_most}{lost} of {hp} HP lost, {aut} aut");
            for (end, chance) in [("banished", duel.banished), ("undecided", duel.undecided)] {
                let chance = Number::fine_percent(chance);
                gist.extend((!chance.is_zero()).then(|| format!(", {end} {chance}")));
            }
        } else {
            gist += ": no chance of dying is given";
        }
        Some(chain!([gist], not_computed(&duel.notes)).join("; "))
    }
}

impl Outlook {
    pub(crate) fn gist(&self) -> String {
        let odds = &self.odds;
        let [blocked, dodged, hit] = [odds.blocked, odds.dodged, odds.hit].map(Number::percent);
        let mut chances = format!("blocked {blocked}, dodged {dodged}, hit {hit}");
        if let Some((mean, most)) = odds.mean_damage.zip(odds.max_damage) {
            chances += &format!(", damage {} (at most {most})", Number::new(mean, 2));
        }
        if self.target.is_some() {
            chances.insert_str(0, "its own attack is ");
        }
        let hexes =
            self.hexes.iter().map(|it| format!("{} lands {}", it.name, Number::percent(it.chance)));
        let death = self.worst_deaths.as_ref().or(self.deaths.as_ref()).and_then(|deaths| {
            let (turns, hp) = (deaths.chances.len(), deaths.hp);
            let chance = Number::fine_percent(*deaths.chances.last()?);
            let at_least = if self.bound.is_some() { "at least " } else { "" };
            Some(format!("death by turn {turns} from {hp} HP {at_least}{chance}"))
        });
        let worst = self.worst_turn.iter().map(WorstTurn::to_string);
        chain!(worst, [chances], hexes, death, not_computed(&self.notes)).join("; ")
    }
}

impl fmt::Display for WorstTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { attack, max_damage, hp, turns, .. } = self;
        let time = if *turns == 1 { "one turn".to_owned() } else { format!("{turns} turns") };
        write!(f, "{attack} takes {max_damage} of {hp} HP in a turn, and can kill in {time}")
    }
}

impl DiffResult {
    pub(crate) fn gist(&self) -> String {
        let (from, to) = (self.from.values(), self.to.values());
        let part = |it: Figure| {
            let (before, after) = (it.shown(from[it]?), it.shown(to[it]?));
            (before != after).then(|| format!("{} {before} to {after}", it.info().heading))
        };
        let figures =
            [Ac, Ev, Sh, MaxHp, Blocked, Hit, Damage, AttackDelay, SpellFailure, DamageDealt];
        let moved = figures.into_iter().filter_map(part).join(", ");
        format!("against {}: {}", self.attack, if moved.is_empty() { "no change" } else { &moved })
    }
}

impl Entry {
    pub(crate) fn gist(&self) -> String {
        let facts = self.facts.iter().map(|it| format!("{}: {}", it.label, it.text()));
        let formulas = self.formulas.iter().map(|it| format!("formula: {}", it.text));
        chain!([format!("releases: {}", self.span())], facts, formulas).join(" | ")
    }
}

/// A line has no notes under it, so it must say this itself.
fn not_computed(notes: &Notes) -> Option<String> {
    let things = notes.of(NoteKind::NotComputed);
    (!things.is_empty()).then(|| format!("not computed: {}", things.join("; ")))
}
