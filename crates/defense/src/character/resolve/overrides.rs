//! Figures that a character states, in place of what the rules give or on top of it.

use defense_core::{Build, Character, Error, Note, Pip, Rounding, Tally, Trace};

use super::in_range;
use super::sources::{Contribution, Contributions};

/// The most that AC, EV or SH can be set to, or moved by.
const LARGEST: i64 = 200;

/// What a character says of one figure.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Override {
    fixed: Option<i64>,
    added: i64,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Overrides {
    pub ac: Override,
    pub ev: Override,
    pub sh: Override,
    /// Added to maximum hit points.
    pub max_hp: i64,
}

impl Overrides {
    pub fn of(hero: &Character, build: &Build, warnings: &mut Vec<Note>) -> Result<Self, Error> {
        let read = |fixed: Option<i64>, added: Option<i64>, least, what, keys: [&str; 2]| {
            Ok::<_, Error>(Override {
                fixed: fixed.map(|it| in_range(it, least, LARGEST, what, keys[0])).transpose()?,
                added: in_range(added.unwrap_or(0), -LARGEST, LARGEST, "a change of", keys[1])?,
            })
        };
        if build.shield.is_none() && (hero.sh > Some(0) || hero.sh_adjustment > Some(0)) {
            let note = "SH is given without a shield, so it blocks as SH from a ring would";
            warnings.push(Note::Plain(note.to_owned()));
        }
        let max_hp = hero.max_hp_adjustment.unwrap_or(0);
        Ok(Self {
            ac: read(hero.ac, hero.ac_adjustment, -LARGEST, "AC", ["ac", "ac_adjustment"])?,
            ev: read(hero.ev, hero.ev_adjustment, -LARGEST, "EV", ["ev", "ev_adjustment"])?,
            sh: read(hero.sh, hero.sh_adjustment, 0, "SH", ["sh", "sh_adjustment"])?,
            max_hp: in_range(max_hp, -9999, 9999, "a change of", "max_hp_adjustment")?,
        })
    }
}

pub(super) fn add_pips(pips: &[Pip], build: &mut Build, mut noted: Option<&mut Contributions>) {
    for (target, amount) in pips.iter().map(|pip| pip.bonus()) {
        build.bonuses[target] += amount;
        if let Some(noted) = noted.as_deref_mut() {
            let (label, rounding) = ("added by hand".to_owned(), Rounding::Exact);
            noted.contributions.push(Contribution { target, label, amount, rounding });
        }
    }
}

impl Override {
    pub fn lowers(self) -> bool {
        self.added < 0
    }

    /// Applies it to a total that has `scale` parts to a point, and gains `later` points after.
    #[inline]
    pub fn apply(self, total: &mut Tally<impl Trace>, scale: i64, later: i64) {
        if let Some(fixed) = self.fixed {
            total.set("set by hand", (fixed - later) * scale);
        }
        total.add("added by hand", self.added * scale);
    }
}
