//! The figures that comparisons show: first what a character feels, then the screen, then causes.

use defense::diff::Delta;
use defense::request::Answer;

use crate::output::{Cell, Number};

#[derive(Clone, Copy)]
pub struct Gauge {
    /// As the name of a row.
    pub name: &'static str,
    /// As the head of a column.
    pub header: &'static str,
    pub more_is_better: bool,
    read: fn(&Answer) -> Option<f64>,
    /// Its share of a change.
    pub moved: fn(&Delta) -> f64,
    /// How it is rounded.
    pub show: fn(f64) -> Number,
}

impl Gauge {
    pub fn value(&self, answer: &Answer) -> Option<f64> {
        (self.read)(answer)
    }

    pub fn number(&self, answer: &Answer) -> Option<Number> {
        self.value(answer).map(self.show)
    }

    /// The later figure, with its difference from the earlier.
    pub fn changed(&self, before: &Answer, after: &Answer) -> Cell {
        match (self.number(before), self.number(after)) {
            (Some(before), Some(after)) => Cell::changed(before, after).judged(self.more_is_better),
            (_, after) => after.into(),
        }
    }
}

const fn gain(
    [name, header]: [&'static str; 2],
    show: fn(f64) -> Number,
    read: fn(&Answer) -> Option<f64>,
    moved: fn(&Delta) -> f64,
) -> Gauge {
    Gauge { name, header, more_is_better: true, read, moved, show }
}

const fn cost(
    names: [&'static str; 2],
    show: fn(f64) -> Number,
    read: fn(&Answer) -> Option<f64>,
    moved: fn(&Delta) -> f64,
) -> Gauge {
    Gauge { more_is_better: false, ..gain(names, show, read, moved) }
}

fn hundredths(value: f64) -> Number {
    Number::new(value, 2)
}

fn whole(value: f64) -> Number {
    Number::new(value, 0)
}

fn whole_percent(value: f64) -> Number {
    whole(value).as_percent()
}

const DAMAGE: Gauge = cost(
    ["Damage taken", "Damage"],
    hundredths,
    |it| it.odds.as_ref()?.mean_damage,
    |d| d.mean_damage,
);
pub const DELAY: Gauge = cost(
    ["Attack delay (aut)", "Delay"],
    hundredths,
    |it| it.figures.attack_delay,
    |d| d.attack_delay,
);
pub const FAILURE: Gauge = cost(
    ["Spell failure", "Failure"],
    whole_percent,
    |it| Some(it.spell_failure? as f64),
    |d| d.spell_failure,
);

pub const FELT: [Gauge; 5] = [
    gain(
        ["Chance to block", "Blocked"],
        Number::percent,
        |it| Some(it.odds.as_ref()?.blocked),
        |d| d.blocked,
    ),
    cost(["Chance to be hit", "Hit"], Number::percent, |it| Some(it.odds.as_ref()?.hit), |d| d.hit),
    DAMAGE,
    DELAY,
    FAILURE,
];

/// No step is attributed to these: the unrounded ones carry that.
pub const SHOWN: [Gauge; 3] = [
    gain(["AC"; 2], whole, |it| Some(it.figures.ac as f64), |_| 0.0),
    gain(["EV"; 2], whole, |it| Some(it.figures.ev as f64), |_| 0.0),
    gain(["SH"; 2], whole, |it| Some(it.figures.sh as f64), |_| 0.0),
];

pub const UNROUNDED: [Gauge; 3] = [
    gain(["AC, unrounded", "AC"], hundredths, |it| Some(it.figures.exact.ac), |d| d.ac),
    gain(["EV, unrounded", "EV"], hundredths, |it| Some(it.figures.exact.ev), |d| d.ev),
    gain(["SH, unrounded", "SH"], hundredths, |it| Some(it.figures.exact.sh), |d| d.sh),
];

pub const CAUSES: [Gauge; 5] = [
    gain(["Guaranteed reduction"; 2], whole_percent, |it| Some(it.figures.gdr as f64), |d| d.gdr),
    cost(
        ["Shield penalty"; 2],
        hundredths,
        |it| Some(it.figures.shield_penalty),
        |d| d.shield_penalty,
    ),
    cost(
        ["Armour penalty"; 2],
        hundredths,
        |it| Some(it.figures.armour_penalty),
        |d| d.armour_penalty,
    ),
    cost(
        ["Spell penalty"; 2],
        whole,
        |it| Some(it.figures.spell_penalty as f64),
        |d| d.spell_penalty,
    ),
    cost(
        ["Stealth penalty"; 2],
        whole,
        |it| Some(it.figures.stealth_penalty as f64),
        |d| d.stealth_penalty,
    ),
];
