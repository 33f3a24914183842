//! What `compare`, `train` and `sweep` share: what they judge by, and how a standing is shown.

use defense::Ruleset;
use defense::advice::{Advisor, Choice, Rack, Standing, Yardstick};
use defense::odds::{Attack, Threat};
use defense_core::names;

use crate::failure::Result;
use crate::input::{Subject, attack};
use crate::output::{Cell, Number};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct OpponentArgs {
    /// A monster to judge by, or a pack of them: yak, yak:4. Repeat it for the mean over several,
    /// each met alone [default: three that suit the character's level]
    #[arg(long, short, value_name = "NAME[:N]")]
    monster: Vec<String>,
}

impl OpponentArgs {
    /// The flags' monsters, else the file's attack; and `--spell`, else one of a morgue's spells.
    pub fn yardstick(&self, command: &str, subject: &Subject) -> Result<Yardstick> {
        let mut yardstick = Yardstick::default();
        for text in &self.monster {
            let (name, count) = attack::counted(command, text)?;
            let mut attack = Attack::monster(name);
            attack.count = count;
            yardstick = yardstick.against(attack);
        }
        if let Some(attack) = subject.attack.clone().filter(|_| self.monster.is_empty()) {
            yardstick = yardstick.against(attack);
        }
        Ok(match subject.spell.clone() {
            Some(spell) => yardstick.casting(spell),
            None => {
                let caster = subject.rules.resolve(&subject.character)?;
                yardstick.casting_one_of(&subject.spells, &caster)
            }
        })
    }

    pub fn advisor(&self, command: &str, subject: &Subject) -> Result<Advisor> {
        let yardstick = self.yardstick(command, subject)?;
        Ok(Advisor::new(&subject.rules, &subject.character, &yardstick)?)
    }
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct ChoiceArgs {
    /// Something to try; repeat for more: "+2 kite shield", "no shield", "statue form",
    /// "battleaxe; no shield"
    #[arg(long = "try", value_name = "ITEM", allow_hyphen_values = true, value_parser = choice)]
    pub tried: Vec<Choice>,
    /// Try everything of a kind, and going without
    #[arg(long, value_name = "KIND", value_enum, value_delimiter = ',', ignore_case = true)]
    pub all: Vec<Kind>,
    /// Enchant each of those to this, or as far as it goes
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i64).range(-99..=99))]
    pub plus: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    #[value(alias = "shield")]
    Shields,
    #[value(aliases = ["armor", "armours"])]
    Armour,
}

impl ChoiceArgs {
    /// What `--all` stands for under `rules`.
    pub fn racked(&self, rules: &Ruleset) -> Vec<Choice> {
        let racks = [(Kind::Shields, Rack::Shields), (Kind::Armour, Rack::Armour)];
        let asked = racks.into_iter().filter(|(kind, _)| self.all.contains(kind));
        asked.flat_map(|(_, rack)| Choice::all(rack, rules, self.plus)).collect()
    }
}

/// An item may open with a hyphen (`-1 buckler`), but a flag in its place means it was left out.
fn choice(text: &str) -> Result<Choice, &'static str> {
    if text.starts_with("--") || text.trim().is_empty() {
        return Err("an item is needed, such as \"+1 buckler\"");
    }
    Ok(text.into())
}

/// The headings of [`price`].
pub fn price_headers(spell: Option<&str>) -> [String; 2] {
    let spells = spell.map_or("Spell penalty".to_owned(), |spell| format!("{spell} failure"));
    ["Delay (aut)".to_owned(), spells]
}

/// What a standing costs in attacks and in spells. Less of each is better.
pub fn price(of: &Standing) -> [Option<Number>; 2] {
    let failure = of.spell_failure.map(|failure| Number::whole(failure).as_percent());
    let spells = failure.unwrap_or(Number::whole(of.spell_penalty));
    [of.attack_delay.map(|aut| Number::new(aut, 2)), Some(spells)]
}

/// The headings of [`standing_row`].
pub fn standing_headers(first: &str, spell: Option<&str>) -> Vec<String> {
    let own = [first, "AC", "EV", "SH", "Damage"].map(String::from);
    own.into_iter().chain(price_headers(spell)).collect()
}

/// Each figure of `after`, with its difference from `before`.
pub fn standing_row(label: impl Into<Cell>, before: &Standing, after: &Standing) -> Vec<Cell> {
    const DEFENCES: usize = 3;
    let figures = |of: &Standing| {
        let defences = [of.ac, of.ev, of.sh].map(Number::whole);
        defences.into_iter().chain([Number::new(of.damage, 2)]).map(Some).chain(price(of))
    };
    let cell = |(column, pair)| match pair {
        (Some(before), Some(after)) => Cell::changed(before, after).judged(column < DEFENCES),
        (_, after) => Cell::from(after),
    };
    let cells = figures(before).zip(figures(after)).enumerate().map(cell);
    std::iter::once(label.into()).chain(cells).collect()
}

/// What the damage is.
pub fn opponents_note(opponents: &[String]) -> String {
    let opponents = names::either(opponents.iter().cloned());
    format!("Damage is the mean HP lost to one round of plain attacks by {opponents}.")
}

/// What was taken for granted of opponents that the user chose. Of the usual ones, it is only
/// what [`opponents_note`] says.
pub fn caveats<'a>(subject: &Subject, opponents: &[String], assumed: &'a [String]) -> &'a [String] {
    if opponents == Threat::typical_monsters(subject.character.xl) { &[] } else { assumed }
}

/// How to get a failure in percent, if there is none.
pub fn spell_note(spell: Option<&str>) -> Option<&'static str> {
    let note = "Spell penalty adds to the spell failure score; --spell NAME gives the percentage.";
    spell.is_none().then_some(note)
}

/// Each different note once, after the labels of all that have it.
pub fn grouped<'a>(notes: impl IntoIterator<Item = (&'a str, &'a [String])>) -> Vec<String> {
    const MOST_LABELS: usize = 5;
    let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
    for (label, notes) in notes {
        for note in notes {
            match groups.iter_mut().find(|(known, _)| known == note) {
                Some((_, labels)) => labels.push(label),
                None => groups.push((note, vec![label])),
            }
        }
    }
    let line = |(note, labels): (&str, Vec<&str>)| {
        let labels = match labels.as_slice() {
            [first, .., last] if labels.len() > MOST_LABELS => {
                format!("{first}, {last} and {} others", labels.len() - 2)
            }
            few => few.join(", "),
        };
        format!("{labels}: {}.", note.trim_end_matches('.'))
    };
    groups.into_iter().map(line).collect()
}
