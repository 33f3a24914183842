//! A morgue written for a test.

use serde_json::Value;

use crate::run::Sandbox;

/// A dump of 0.34, from the parts that a test cares about.
#[derive(Clone, Copy)]
pub struct Dump<'a> {
    pub hp: i64,
    /// Str, Int and Dex.
    pub stats: [i64; 3],
    pub statuses: &'a str,
    pub traits: &'a str,
    pub inventory: &'a str,
    pub skills: &'a str,
    pub spells: &'a str,
}

pub const HUMAN: Dump = Dump {
    hp: 90,
    stats: [20, 10, 10],
    statuses: "no status effects",
    traits: "no striking features",
    inventory: "",
    skills: "+ Level 1.0 Fighting",
    spells: "",
};

impl Dump<'_> {
    pub fn sandbox(self) -> Sandbox {
        let Self { hp, statuses, traits, inventory, skills, spells, .. } = self;
        let [str, int, dex] = self.stats;
        let text = format!(
            " Dungeon Crawl Stone Soup version 0.34.1 (console) character file.
Ida the Sample (Human Fighter)   Turns: 9000, Time: 01:00:00
Health: {hp}/90    AC: 0    Str: {str}    XL: 15   Next: 10%
Magic:  20/20      EV: 10   Int: {int}    God:
Gold:   100        SH: 0    Dex: {dex}    Spells: 9/20 levels left

@: {statuses}
A: {traits}

Inventory:
{inventory}

   Skills:
{skills}

You know the following spells:
{spells}

Dungeon Overview and Level Annotations
"
        );
        Sandbox::new().file("m.txt", text)
    }

    pub fn json(self, line: &str) -> Value {
        self.sandbox().json(&line.replacen(' ', " m.txt ", 1))
    }
}
