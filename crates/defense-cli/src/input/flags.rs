//! The flags that build a character, or edit the one in a file.

use std::path::PathBuf;

use defense::{Defence, Edit};

#[derive(Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Character")]
pub struct CharacterArgs {
    /// A morgue, TOML or JSON file, - for standard input, or a build of the roster, such as
    /// "tower-shield tank". A file's release is the default rule set
    #[arg(value_name = "CHARACTER", help_heading = "Arguments")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) traits: Traits,
    /// A spell to cast, or to give the failure and power of: Fireball, or a level and schools as 5:conjurations,fire;
    /// repeat for more
    #[arg(long)]
    pub(super) spell: Vec<String>,
    /// Let the rule set borrow what it lacks from the nearest release that has it
    #[arg(long)]
    pub borrow: bool,
    /// Write the character to a file: TOML, or JSON if the name ends in .json
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Replace a file that exists already, unless it is a morgue
    #[arg(long)]
    pub force: bool,
}

/// The flags that say something about the character itself.
#[derive(Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct Traits {
    /// A name or an abbreviation: Minotaur, Mi, MiFi [default: Human]
    #[arg(long)]
    pub species: Option<String>,
    /// Experience level [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub xl: Option<i64>,
    /// Strength, as the game's screen shows it [default: 10]
    #[arg(long = "str", alias = "strength", value_name = "N", allow_negative_numbers = true)]
    pub strength: Option<i64>,
    /// Intelligence [default: 10]
    #[arg(long = "int", alias = "intelligence", value_name = "N", allow_negative_numbers = true)]
    pub intelligence: Option<i64>,
    /// Dexterity [default: 10]
    #[arg(long = "dex", alias = "dexterity", value_name = "N", allow_negative_numbers = true)]
    pub dexterity: Option<i64>,
    /// A skill's level, as shields=9.7; repeat for more [default: 0]
    #[arg(long, value_name = "SKILL=LEVEL", value_parser = skill_level)]
    pub skill: Vec<(String, f64)>,
    /// A skill's trained level, from which cross-training and boosts give the level that counts
    #[arg(long, value_name = "SKILL=LEVEL", value_parser = skill_level)]
    pub trained: Vec<(String, f64)>,
    /// AC, whatever the gear gives; with a sign, as +1, it is added
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = |it: &str| points(Defence::Ac, it))]
    pub ac: Vec<Edit>,
    /// EV, likewise
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = |it: &str| points(Defence::Ev, it))]
    pub ev: Vec<Edit>,
    /// SH, likewise
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = |it: &str| points(Defence::Sh, it))]
    pub sh: Vec<Edit>,
    /// An item as the game names it; in a file's character, it replaces what fills its slot
    #[arg(long, value_name = "ITEM", allow_hyphen_values = true, value_parser = item)]
    pub wear: Vec<String>,
    /// Take off an item, by its name, a part of it or its slot: shield, armour
    #[arg(long, value_name = "ITEM", allow_hyphen_values = true, value_parser = item)]
    pub remove: Vec<String>,
    /// A mutation, as "tough skin=2"; level 1 if none is given, and 0 removes it
    #[arg(long, value_name = "NAME[=LEVEL]", value_parser = mutation_level)]
    pub mutation: Vec<(String, i64)>,
    /// A form, such as statue, or none
    #[arg(long)]
    pub form: Option<String>,
    /// The spell power that the form was cast with
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub form_power: Option<i64>,
    /// A god, or none
    #[arg(long)]
    pub god: Option<String>,
    /// Piety, from 0 to 200 [default: 160, six stars]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub piety: Option<i64>,
    /// A status, some with a number: netted, corrosion:2, "icy armour:60"
    #[arg(long)]
    pub status: Vec<String>,
    /// End a status that the file has, or all of them with `all` or no name
    #[arg(long, value_name = "STATUS", num_args = 0..=1, default_missing_value = "all")]
    pub no_status: Vec<String>,
}

impl CharacterArgs {
    /// Whether the user said nothing at all about a character.
    pub fn is_empty(&self) -> bool {
        *self == Self { borrow: self.borrow, ..Self::default() }
    }
}

fn points(defence: Defence, text: &str) -> Result<Edit, &'static str> {
    let points = text.trim().parse().map_err(|_| "write a whole number, such as 20 or +1")?;
    let is_added = text.trim().starts_with(['+', '-']);
    Ok(if is_added { Edit::Add { defence, points } } else { Edit::Set { defence, points } })
}

fn skill_level(text: &str) -> Result<(String, f64), &'static str> {
    let (name, level) = text.rsplit_once(['=', ':']).ok_or("write it as shields=9.7")?;
    let level =
        level.trim().parse().map_err(|_| "the level must be a number, as in shields=9.7")?;
    Ok((name.to_owned(), level))
}

fn mutation_level(text: &str) -> Result<(String, i64), &'static str> {
    let Some((name, level)) = text.rsplit_once(['=', ':']) else {
        let numbered = text.trim().rsplit_once(' ');
        let numbered = numbered.and_then(|(name, level)| Some((name.into(), level.parse().ok()?)));
        return Ok(numbered.unwrap_or((text.to_owned(), 1)));
    };
    let level = level.trim().parse().map_err(|_| "the level must be a whole number")?;
    Ok((name.to_owned(), level))
}

/// An item may open with a hyphen (`-1 buckler`), but a flag in its place means it was left out.
fn item(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") {
        Err("an item is needed, such as \"+1 buckler\"")
    } else {
        Ok(text.into())
    }
}
