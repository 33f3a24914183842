//! Reading a character from a tree.

use std::collections::BTreeMap;

use defense_core::names;

use super::keys;
use super::node::{Entry, Node, repeated, within};
use crate::{Character, Error, ErrorCode, God, Skill};

pub(super) const KEYS: [&str; 13] = [
    "species",
    "xl",
    "str",
    "int",
    "dex",
    "hp",
    "skills",
    "equipment",
    "mutations",
    "form",
    "form_power",
    "god",
    "statuses",
];

/// The character, and the keys that were given for it. `piety` counts as one.
pub(super) fn read<'a>(
    entries: impl IntoIterator<Item = &'a Entry<'a>>,
) -> Result<(Character, Vec<&'static str>), Error> {
    let mut character = Character::default();
    let mut given = Vec::with_capacity(KEYS.len());
    keys::for_each(entries, &KEYS, |key, node| {
        given.push(key);
        match key {
            "species" => node.text()?.clone_into(&mut character.species),
            "xl" => character.xl = node.whole()?,
            "str" => character.strength = node.whole()?,
            "int" => character.intelligence = node.whole()?,
            "dex" => character.dexterity = node.whole()?,
            "hp" => character.hp = Some(node.whole()?),
            "skills" => character.skills = skills(node)?,
            "equipment" => character.equipment = texts(node)?,
            "mutations" => character.mutations = mutations(node)?,
            "form" => character.form = Some(node.text()?).filter(is_some).map(str::to_owned),
            "form_power" => character.form_power = Some(node.whole()?),
            "god" => character.god = Some(god(node, &mut given)?).filter(|it| is_some(&&*it.name)),
            _ => character.statuses = texts(node)?,
        }
        Ok(())
    })
    .map_err(misplaced_in_character)?;
    Ok((character, given))
}

fn is_some(name: &&str) -> bool {
    !name.eq_ignore_ascii_case("none") && !name.eq_ignore_ascii_case("no god")
}

/// Says where a key belongs, if it is one of another table's.
fn misplaced_in_character(error: Error) -> Error {
    let Some(key) = error.field().filter(|key| keys::canonical(key, &KEYS).is_none()) else {
        return error;
    };
    let home = match key.parse::<Skill>() {
        Ok(_) => "under `skills`",
        Err(_) if key.eq_ignore_ascii_case("piety") => "under `god`, beside its `name`",
        Err(_) => return error,
    };
    Error::new(error.code(), format!("unknown key `{key}`; it belongs {home}")).in_field(key)
}

/// In TOML, every key below a `[skills]` line is taken for a skill.
fn misplaced_in_skills(name: &str, error: Error) -> Error {
    let Some(key) = keys::canonical(name, &KEYS) else { return error };
    Error::new(error.code(), format!("`{key}` is no skill; in TOML, put it above `[skills]`"))
}

fn skills(node: &Node) -> Result<BTreeMap<Skill, f64>, Error> {
    let mut skills = BTreeMap::new();
    for (name, level) in node.entries("`shields` with 9.7")? {
        let skill: Skill =
            name.parse().map_err(|error| within(name, misplaced_in_skills(name, error)))?;
        let level = if level.is_blank() { Ok(0.0) } else { level.number() };
        if skills.insert(skill, level.map_err(|error| within(skill.key(), error))?).is_some() {
            return Err(within(skill.key(), repeated(skill.key())));
        }
    }
    Ok(skills)
}

fn mutations(node: &Node) -> Result<BTreeMap<String, i64>, Error> {
    let mut mutations = BTreeMap::new();
    for (name, level) in node.entries("`tough skin` with 2")? {
        let level = level.whole().map_err(|error| within(name, error))?;
        if mutations.insert(names::fold(name), level).is_some() {
            return Err(within(name, repeated(name)));
        }
    }
    Ok(mutations)
}

/// A list of texts, or one text by itself.
fn texts(node: &Node) -> Result<Vec<String>, Error> {
    let text = |(index, item): (usize, &Node)| {
        item.text().map(str::to_owned).map_err(|error| within(&format!("[{index}]"), error))
    };
    match node {
        Node::List(items) => items.iter().enumerate().map(text).collect(),
        Node::Text(text) => Ok(vec![text.trim().to_owned()]),
        _ => Err(node.is_not("a list of names")),
    }
}

/// A name with its piety, or the name by itself.
fn god(node: &Node, given: &mut Vec<&'static str>) -> Result<God, Error> {
    if let Ok(name) = node.text() {
        return Ok(God::new(name));
    }
    let mut god = God::new("");
    keys::for_each(node.entries("`name` and `piety`")?, &["name", "piety"], |key, node| {
        given.push(key);
        match key {
            "name" => god.name = node.text()?.to_owned(),
            _ => god.piety = node.whole()?,
        }
        Ok(())
    })?;
    if god.name.is_empty() {
        return Err(Error::new(ErrorCode::Syntax, "the god needs a `name`"));
    }
    Ok(god)
}
