//! The monster that a morgue's header names, and what it was armed with.

use defense_core::names;

use crate::character::item::{Base, Gear};
use crate::fight::opponent::check::Purpose;
use crate::fight::{Kind, Opponent, Weapon};
use crate::input::Request;
use crate::rules::{WORDINGS, rows};
use crate::{Error, ErrorCode, Ruleset};

/// The game calls this monster by the name of the weapon that it is.
const DANCING_WEAPON: &str = "dancing weapon";

/// Whether the opponent is written `killer`.
pub(crate) fn is_killer(opponent: &Opponent) -> bool {
    opponent.monster.as_ref().is_some_and(|name| name.trim().eq_ignore_ascii_case("killer"))
}

fn refusal(why: &str) -> Error {
    let message = format!(
        "`killer` is the monster that a morgue's header names, but {why}; name a monster instead"
    );
    Error::new(ErrorCode::UnknownName, message).in_field("monster")
}

impl Request {
    /// `written` with the killer's name, and with its weapon unless `written` says otherwise.
    pub(crate) fn killer(
        &self,
        written: &Opponent,
        purpose: Purpose,
        rules: &Ruleset,
    ) -> Result<Opponent, Error> {
        match self.ending.as_deref() {
            Some(ending @ [_, ..]) => Header { ending }.killer(written, purpose, rules),
            _ => Err(refusal("this character is not from the morgue of a death")),
        }
    }
}

/// The lines that say how a game ended. There is at least one.
struct Header<'h> {
    ending: &'h [String],
}

impl Header<'_> {
    fn killer(
        &self,
        written: &Opponent,
        purpose: Purpose,
        rules: &Ruleset,
    ) -> Result<Opponent, Error> {
        let (name, weapon) = self.killer_and_weapon(rules)?;
        let mut killer = Opponent { monster: Some(name.clone()), ..written.clone() };
        let is_armed = [&written.weapon, &written.launcher, &written.ammunition];
        let is_chosen = is_armed.iter().any(|it| it.is_some())
            || written.spell.is_some()
            || written.gear == Some(false)
            || !matches!(written.kind, None | Some(Kind::Round | Kind::Melee));
        if is_chosen || purpose == Purpose::Swing {
            return Ok(killer);
        }
        // A monster that strikes with a launcher in hand makes no use of it.
        killer.weapon = weapon.filter(|it| shoots(it, rules) != Some(true)).map(Weapon::named);
        if purpose == Purpose::Odds && written.kind.is_none() {
            let launcher = rules.monster(&name).ok();
            let launcher = launcher.and_then(|it| it.launcher.clone().or(it.rare_launcher.clone()));
            if let Some(thrown) = self.missile(&WORDINGS.killers.thrown, rules) {
                killer.ammunition = Some(thrown);
            } else if launcher.is_some() && self.ending[0].starts_with(&WORDINGS.killers.shot[0]) {
                killer.launcher = launcher.map(Weapon::named);
                killer.ammunition = self.missile(&WORDINGS.killers.shot, rules);
            }
        }
        Ok(killer)
    }

    fn killer_and_weapon(&self, rules: &Ruleset) -> Result<(String, Option<&str>), Error> {
        let refuse =
            |why: &str| Err(refusal(&format!("this one {why}: \"{}\"", self.ending.join(" "))));
        let Some(words) = self.words_for_killer() else { return refuse("names none") };
        if let Some(thing) = thing_of_a_player(words) {
            return refuse(&format!("names a player's {thing}, which has no fixed numbers"));
        }
        let known = |name: &str| match rules.monster_named(&names::fold(name))? {
            Ok(monster) => Some(monster.name.clone()),
            // The question refuses a monster of another release, or borrows it.
            Err(error) => (error.code() == ErrorCode::NotInRelease).then(|| name.to_owned()),
        };
        if let Some(name) = possible_names(words).find_map(known) {
            let wielded = self.later_line("wielding ");
            return Ok((name, wielded.map(|it| it.split(" (from ").next().unwrap_or(it))));
        }
        let weapon = words.split_once("dancing ").map_or(words, |(_, weapon)| weapon);
        match known(DANCING_WEAPON) {
            Some(name) if shoots(weapon, rules).is_some() => Ok((name, Some(weapon))),
            _ => refuse(&format!("names no monster that is known in {rules}")),
        }
    }

    /// The words that stand where the header would name a monster: `an adder's poison`.
    fn words_for_killer(&self) -> Option<&str> {
        let (wordings, first) = (&WORDINGS.killers, self.ending.first()?);
        let words = (wordings.behind.iter().find_map(|start| self.later_line(start)))
            .or_else(|| wordings.starts.iter().find_map(|start| first.strip_prefix(start)))
            .or_else(|| first.strip_prefix("Rotted away")?.strip_suffix(')')?.rsplit('(').next())
            .or_else(|| Some(first.rsplit_once(" by ")?.1))?;
        // What follows in brackets is the damage, or a remark such as `(shapeshifter)`.
        words.split(" (").next()
    }

    /// The rest of the first line that starts with three dots and `start`.
    fn later_line(&self, start: &str) -> Option<&str> {
        self.ending.iter().find_map(|line| line.strip_prefix("... ")?.strip_prefix(start))
    }

    /// The kind of missile that the first line has between those two wordings.
    fn missile(&self, [before, after]: &[String; 2], rules: &Ruleset) -> Option<Weapon> {
        let (words, _) = self.ending.first()?.strip_prefix(before)?.rsplit_once(after)?;
        let base = Gear::parse(words, rules).ok()?.base;
        matches!(base, Base::Missile(_)).then(|| Weapon::named(base.name()))
    }
}

/// The two sides of the first possessive: `an adder's poison`, `Nessos' arrow`.
fn owner_and_owned(words: &str) -> Option<(&str, &str)> {
    let splits = ["'s ", "' "].into_iter().filter_map(|mark| words.split_once(mark));
    splits.min_by_key(|(owner, _)| owner.len())
}

/// The `ghost` of `Brakka's ghost` and of `Brakka's ghost's poison`.
fn thing_of_a_player(words: &str) -> Option<&'static String> {
    let (_, owned) = owner_and_owned(words)?;
    let first = owned.split([' ', '\'']).next()?;
    WORDINGS.killers.of_players.iter().find(|thing| *thing == first)
}

/// The whole; the owner in `an adder's poison`; each side of `Sigmund the Dreaded` or `Okrist the
/// orc warlord`.
fn possible_names(words: &str) -> impl Iterator<Item = &str> {
    let owner = owner_and_owned(words).map_or(words, |it| it.0);
    let sides = [", ", " the "].into_iter().filter_map(|mark| owner.split_once(mark));
    [words, owner].into_iter().chain(sides.flat_map(<[&str; 2]>::from))
}

/// Whether that weapon is a launcher. `None` if it is not the name of a weapon.
fn shoots(name: &str, rules: &Ruleset) -> Option<bool> {
    match Gear::parse(name, rules).ok()?.base {
        Base::Weapon(row) if !Gear::is_short_name(name, rules) => {
            Some(rows::Weapon::shoots(row.skill))
        }
        _ => None,
    }
}
