//! All that one kind of monster can be and do in a duel.

use std::sync::{Arc, OnceLock};

use defense_core::{Distribution, Error};
use foldhash::HashMap;

use super::builder::EnemyBuilder;
use super::encounter::Action;
use super::kit::{Shots, prepare_each};
use super::lottery::Lottery;
use super::spells::Spell;
use super::target::Body;
use crate::Notes;
use crate::notes::Lean;
use crate::rules::behaviour::{Book, CastKind, Counted, Mark};
use crate::rules::monster::{AcRule, Monster};
use crate::rules::rows::Extra;
use crate::strike::means::{Beam, Means};
use crate::strike::{Defender, Strike};

/// Each monster of the kind draws one of each lottery.
#[derive(Debug, Clone, Default)]
pub(crate) struct Repertoire {
    pub monster: Arc<Monster>,
    /// The roll of its hit points, once that is needed.
    pub hit_points: OnceLock<Distribution>,
    pub bodies: Lottery<Defender>,
    pub melee: Lottery<Action>,
    pub shots: Lottery<Shots>,
    pub throws: Lottery<Action>,
    pub books: Lottery<SpellBook>,
    pub abilities: Vec<BookEntry>,
    pub explosion: Option<Arc<Spell>>,
    /// What its spines do to an attacker, and the chance of that.
    pub spines: Option<(f64, Action)>,
    /// What its acid does to one who hits it, likewise.
    pub acid: Option<(f64, Action)>,
}

/// A book, which goes by frequencies or else by slots.
#[derive(Debug, Clone)]
pub(crate) struct SpellBook {
    pub entries: Vec<BookEntry>,
    pub has_slots: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct BookEntry {
    pub spell: Arc<Spell>,
    /// Its frequency or its slot.
    pub number: i64,
    pub marks: Vec<Mark>,
}

impl Repertoire {
    /// Whether it has a way to hurt the character from beyond its reach.
    pub fn strikes_from_afar(&self) -> bool {
        let entries = self.books.items().iter().flat_map(|book| &book.entries);
        let is_ranged = |it: &BookEntry| {
            (it.spell.is_attack() || it.spell.kind == CastKind::Summon)
                && it.spell.row.range.is_none_or(|range| range.0 > 1)
        };
        !self.shots.items().is_empty()
            || !self.throws.items().is_empty()
            || entries.chain(&self.abilities).any(is_ranged)
    }
}

impl EnemyBuilder<'_> {
    /// Prepares it, and adds the monsters that it can bring to `summons`.
    pub fn repertoire(
        &self,
        usual: &Body,
        summons: &mut Vec<String>,
        notes: &mut Notes,
    ) -> Result<Repertoire, Error> {
        let monster = &usual.monster;
        let mut spells = HashMap::default();
        for name in monster.cast_names() {
            let mut left_out = Notes::default();
            spells.insert(name, (Arc::new(self.spell(name, summons, &mut left_out)?), left_out));
        }
        let spell = |name: &str, notes: &mut Notes| {
            let (spell, left_out) = &spells[name];
            notes.extend(left_out);
            spell.clone()
        };
        let entries = |listed: &[Counted], notes: &mut Notes| -> Vec<BookEntry> {
            let entry = |Counted { name, number, marks }: &Counted| BookEntry {
                spell: spell(name, notes),
                number: *number,
                marks: marks.clone(),
            };
            listed.iter().map(entry).collect()
        };
        let weight = |book: &Book| book.share.map_or(1.0, |share| share.0 as f64);
        let whole: f64 = monster.books.iter().map(weight).sum();
        let books = monster.books.iter().map(|book| (weight(book) / whole, book));
        let books = prepare_each(books, notes, |book, notes| {
            let has_slots = book.spells.is_empty();
            let entries = entries(if has_slots { &book.slots } else { &book.spells }, notes);
            Ok(SpellBook { entries, has_slots })
        })?;
        self.leave_out_tricks(notes);
        let picked =
            spells.values().flat_map(|(spell, _)| &spell.picks).map(|it| it.row.name.as_str());
        let cast: Vec<&str> = picked.chain(spells.keys().copied()).collect();
        // A monster whose spells are drawn at random says so among its tricks.
        for name in self.aimed_spells().into_iter().filter(|_| monster.tricks.is_empty()) {
            // A spell with several forms has a bolt for each, named after it.
            if !cast.contains(&name.as_str())
                && !cast.contains(&name.split(':').next().unwrap_or(""))
            {
                notes.leave_out(&self.name, &format!("{name}, which is in no book"), Lean::Danger);
            }
        }
        Ok(Repertoire {
            monster: monster.clone(),
            hit_points: OnceLock::new(),
            bodies: self.every_body(usual)?,
            melee: self.every_melee(notes)?,
            shots: self.every_shot(notes)?,
            throws: self.every_throw(notes)?,
            books: books.certain(),
            abilities: entries(&monster.abilities, notes),
            explosion: monster.explodes.as_ref().map(|name| spell(name, notes)),
            spines: monster.spines.and_then(|dice| {
                self.contact("spines", Beam::direct(Some(dice), AcRule::Normal), notes)
            }),
            acid: if monster.acidic {
                self.contact("acidic body", Beam::direct(None, AcRule::None), notes)
            } else {
                None
            },
        })
    }

    /// Notes what it does that no row describes.
    pub fn leave_out_tricks(&self, notes: &mut Notes) {
        let tricks = self.listed.iter().flat_map(|it| it.tricks.iter().chain(&it.spells));
        tricks.for_each(|what| notes.leave_out(&self.name, what, Lean::Danger));
    }

    /// What touching it does by the hazard of that name, and the chance of that.
    fn contact(&self, name: &str, beam: Beam, notes: &mut Notes) -> Option<(f64, Action)> {
        let hazard = self.hazard(name, notes)?;
        let chance = hazard.chance.filter(|_| !hazard.certain_for.contains(&self.name));
        let extras = vec![Arc::new(Extra { chance: None, ..(*hazard).clone() })];
        let strike = Strike { extras, ..Strike::new(name, self.manner, Means::Beam(beam)) };
        let action = Action::new(vec![strike], Distribution::constant(0));
        Some((chance.map_or(1.0, |it| it.chance()), Action { source: name.to_owned(), ..action }))
    }
}
