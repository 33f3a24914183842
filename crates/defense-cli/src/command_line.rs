//! The command line as people type it without reading the docs.
//!
//! It is rewritten into the form that the commands take, and a note shows that form.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, Command, CommandFactory, FromArgMatches, ValueEnum};
use defense::{Character, Error, ErrorCode, Ruleset, Skill};

use crate::commands::Cli;
use crate::failure::{Failure, Result};
use crate::output::{Format, messages};

const MOST_WORDS_IN_A_NAME: usize = 8;

/// A number of words, and the flag and value that take their place if any do.
type Mended = (usize, Option<[String; 2]>);

/// Parses the words that follow the program's name.
pub fn parse(typed: &[OsString]) -> Result<Cli> {
    let cli = Cli::command();
    let words = mended(&cli, typed)?;
    let line = std::iter::once("defense".into()).chain(words.iter().cloned());
    let matches = cli.try_get_matches_from(line).map_err(Failure::Usage)?;
    if words != typed {
        messages::note(format!("taken as: {}", quoted(&words)));
    }
    Cli::from_arg_matches(&matches).map_err(Failure::Usage)
}

/// The format that the words ask for, whether or not they make sense otherwise.
pub fn format(words: &[OsString]) -> Option<Format> {
    let name = (0..words.len()).rev().find_map(|at| match words[at].to_str()? {
        "--format" => words.get(at + 1)?.to_str(),
        word => word.strip_prefix("--format="),
    });
    Format::from_str(name?, true).ok()
}

fn quoted(words: &[OsString]) -> String {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let is_plain = |word: &str| word.chars().all(|c| c.is_alphanumeric() || "=.-_/:,".contains(c));
    let quoted = words.iter().map(|word| match shlex::try_quote(word) {
        Ok(quoted) if word.is_empty() || !is_plain(word) => quoted,
        _ => word.clone(),
    });
    quoted.fold("defense".to_owned(), |line, word| format!("{line} {word}"))
}

fn mended(cli: &Command, typed: &[OsString]) -> Result<Vec<OsString>> {
    let mut words = typed.to_vec();
    let Some(first) = typed.first() else { return Ok(words) };
    if cli.find_subcommand(first).is_none() && opens_calc(cli, &first.to_string_lossy()) {
        words.insert(0, "calc".into());
    }
    let Some(command) = cli.find_subcommand(&words[0]) else { return Ok(words) };
    let takes_character = flag(command, "--species").is_some();
    let (mut at, mut has_character) = (1, false);
    while let Some(word) = words.get(at).map(|word| word.to_string_lossy().into_owned()) {
        let (length, replacement) = match word.as_str() {
            "--" => break,
            _ if is_flag(&word) => mended_flag(command, &word, words.get(at + 1)),
            _ if is_address(&word) && command.get_name() != "lookup" => {
                return Err(how_to_pipe(words, at));
            }
            _ if !takes_character => (1, None),
            _ if !std::mem::replace(&mut has_character, true) => {
                (1, is_species(&word).then(|| ["--species".into(), word]))
            }
            _ => mended_name(command, &words[at..]),
        };
        at += match replacement {
            Some(flag) => {
                words.splice(at..at + length, flag.map(OsString::from));
                2
            }
            None => length,
        };
    }
    Ok(words)
}

/// Whether a first word that names no command is one of `calc`'s, and not a command mistyped.
fn opens_calc(cli: &Command, word: &str) -> bool {
    if is_flag(word) {
        let name = word.split('=').next().unwrap_or_default();
        return cli.find_subcommand("calc").is_some_and(|calc| flag(calc, name).is_some())
            || skill_flag(name).is_some();
    }
    word != "help" && (looks_like_file(word) || is_species(word))
}

fn is_flag(word: &str) -> bool {
    word.starts_with('-') && word != "-" && !word[1..].starts_with(|c: char| c.is_ascii_digit())
}

fn flag<'c>(command: &'c Command, word: &str) -> Option<&'c Arg> {
    command.get_arguments().find(|arg| match word.strip_prefix("--") {
        Some(long) => {
            arg.get_long() == Some(long)
                || arg.get_all_aliases().is_some_and(|it| it.contains(&long))
        }
        None => arg.get_short().is_some_and(|short| word == format!("-{short}")),
    })
}

/// A flag with its value. `--shields 10` is `--skill shields=10`.
fn mended_flag(command: &Command, word: &str, next: Option<&OsString>) -> Mended {
    let (name, joined) = word.split_once('=').map_or((word, None), |(name, it)| (name, Some(it)));
    let next = next.map(|next| next.to_string_lossy()).filter(|_| joined.is_none());
    if let Some(arg) = flag(command, name) {
        let is_value = next.is_some_and(|next| !is_flag(&next) || arg.is_allow_hyphen_values_set());
        return (1 + usize::from(arg.get_action().takes_values() && is_value), None);
    }
    let level = joined.or(next.as_deref()).filter(|level| level.parse::<f64>().is_ok());
    match skill_flag(name).filter(|_| flag(command, "--skill").is_some()).zip(level) {
        Some((skill, level)) => (
            1 + usize::from(joined.is_none()),
            Some(["--skill".into(), format!("{skill}={level}")]),
        ),
        // It is a mistake, which clap will name. What follows it is left as it is.
        None => (1 + usize::from(name.starts_with("--") && next.is_some()), None),
    }
}

fn skill_flag(word: &str) -> Option<&'static str> {
    word.strip_prefix("--")?.parse::<Skill>().ok().map(Skill::key)
}

/// A monster or an item that follows the character, in one word or in several.
fn mended_name(command: &Command, words: &[OsString]) -> Mended {
    let has = |name: &&str| flag(command, name).is_some();
    let (monster, item) =
        (Some("--monster").filter(has), ["--try", "--wear"].into_iter().find(has));
    let rules = Ruleset::latest();
    let flag_for = |name: &str| {
        let counted = name.rsplit_once(':').map_or(name, |(name, _)| name);
        let as_monster = monster.filter(|_| exists(rules.monster(counted)));
        let as_item = item.filter(|_| exists(rules.item(name)));
        if item == Some("--try") { as_item.or(as_monster) } else { as_monster.or(as_item) }
    };
    let words = words.iter().map_while(|word| word.to_str()).take(MOST_WORDS_IN_A_NAME);
    let words: Vec<&str> = words.take_while(|word| !is_flag(word)).collect();
    // Only calc takes more than one file.
    if words.first().is_none_or(|word| monster.is_none() && looks_like_file(word)) {
        return (1, None);
    }
    let mut names = (1..=words.len()).rev().map(|length| (length, words[..length].join(" ")));
    let known = names.find_map(|(length, name)| Some((length, [flag_for(&name)?.into(), name])));
    // The command says what is wrong with a name that is not known.
    let usual = item.filter(|flag| *flag == "--try").or(monster);
    let unknown = usual.map(|flag| (words.len(), [flag.into(), words.join(" ")]));
    known.or(unknown).map_or((1, None), |(length, flag)| (length, Some(flag)))
}

fn looks_like_file(word: &str) -> bool {
    word == "-" || word.contains(['.', '/', '\\']) || Path::new(word).exists()
}

fn is_species(word: &str) -> bool {
    !looks_like_file(word) && exists(Ruleset::latest().resolve(&Character::new(word)))
}

/// Whether some release has the thing that was looked for.
fn exists<T>(found: Result<T, Error>) -> bool {
    found.err().is_none_or(|error| error.code() == ErrorCode::NotInRelease)
}

fn is_address(word: &str) -> bool {
    ["http://", "https://", "ftp://"].iter().any(|scheme| word.to_lowercase().starts_with(scheme))
}

fn how_to_pipe(mut words: Vec<OsString>, at: usize) -> Failure {
    let address = std::mem::replace(&mut words[at], "-".into());
    let address = address.to_string_lossy().replace('\'', "%27");
    let command = format!("curl -sL '{address}' | {}", quoted(&words));
    Failure::input(
        ErrorCode::Unsupported,
        format!("defense fetches nothing; pipe it in: {command}"),
    )
}
