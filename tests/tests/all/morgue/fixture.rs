//! A dump of any release, put together from the parts that a test cares about.

use defense::Error;
use defense::morgue::{Morgue, decode};
use defense_tests::by_hand::with;
use serde_json::Value;

#[derive(Clone, Copy)]
pub struct Dump<'a> {
    pub version: &'a str,
    pub who: &'a str,
    pub xl: i64,
    /// AC, EV and SH.
    pub printed: [i64; 3],
    pub god: &'a str,
    pub overview: &'a str,
    pub statuses: &'a str,
    pub traits: &'a str,
    pub prose: &'a str,
    pub inventory: &'a str,
    pub skills: &'a str,
    pub spells: &'a str,
    pub mutations: &'a str,
}

/// The game gives a Human with Str 20, Dex 15, these skills and this gear AC 14, EV 9 and SH 11
/// in 0.28 and 0.31.
pub const REFERENCE: Dump = Dump {
    version: "0.28.0",
    who: "Human Fighter",
    xl: 10,
    printed: [14, 9, 11],
    god: "",
    overview: "rFire   . . .      SeeInvis .   a - +0 kite shield\n\
               rCold   . . .      Faith    .   b - +0 plate armour",
    statuses: "no status effects",
    traits: "no striking features",
    prose: "You are on level 9 of the Dungeon.",
    inventory: "Armour\n a - a +0 kite shield (worn)\n b - a +0 plate armour (worn)",
    skills: " + Level 10.0 Armour\n + Level 10.0 Dodging\n + Level 10.0 Shields",
    spells: "",
    mutations: "",
};

/// The same, with nothing on.
pub const BARE: Dump = Dump { overview: "", inventory: "", ..REFERENCE };

impl Dump<'_> {
    pub fn text(&self) -> String {
        let Self { version, who, xl, printed: [ac, ev, sh], god, overview, statuses, .. } = self;
        let Self { traits, prose, inventory, skills, spells, mutations, .. } = self;
        format!(
            " Dungeon Crawl Stone Soup version {version} (console) character file.

Zoë Ash the Covered ({who})                  Turns: 9000, Time: 00:40:00

Health: 71/80      AC: {ac:2}    Str: 20    XL:     {xl:2}   Next: 9%
Magic:  10/10      EV: {ev:2}    Int: 12    God:    {god}
Gold:   367        SH: {sh:2}    Dex: 15    Spells: 9/9 levels left

{overview}

@: {statuses}
A: {traits}
a: no special abilities


{prose}

Inventory:

{inventory}


   Skills:
{skills}


You know the following spells:

 Your Spells              Type           Power      Damage    Failure   Level
{spells}

Innate Abilities, Weirdness & Mutations

{mutations}

Message History

You see here a +9 crystal plate armour (worn).
Level 27 Armour
"
        )
    }

    /// The same as the morgue of a death, whose header has these lines, parted by ` | `.
    pub fn ended(&self, header: &str) -> String {
        let header = format!(
            "900 Zoë Ash the Covered (level 10, -3/80 HPs)
             Began as a Human Fighter on Apr 13, 2022.
             Was a Follower of Trog.
             {}
             The game lasted 00:40:00 (9000 turns).

Zoë Ash",
            header.replace(" | ", "\n             ")
        );
        self.text().replacen("Zoë Ash", &header, 1).replace("71/80", "-3/80")
    }

    pub fn read(&self) -> Morgue {
        read(self.text())
    }
}

#[track_caller]
pub fn read(bytes: impl AsRef<[u8]>) -> Morgue {
    decode(bytes.as_ref()).unwrap().parse().unwrap()
}

pub fn assumes(morgue: &Morgue, words: &str) -> bool {
    morgue.assumed.iter().any(|sentence| sentence.contains(words))
}

/// The answer to a question about a morgue's text, with the other `keys` of its arguments.
pub fn ask(question: &str, morgue: &str, keys: Value) -> Result<Value, Error> {
    let answer = defense::ask::ask(question, &with(keys, "morgue", morgue).to_string())?;
    Ok(serde_json::from_str(&answer).unwrap())
}
