//! How large a rule set may be. Together these bound the time and memory that loading one takes.

use toml::Spanned;
use toml::de::DeValue;

use super::document::{ChangeTable, Edit, Value};
use super::fault::Fault;

/// The largest file, in bytes: several times a whole release written out.
pub const LARGEST_FILE: usize = 512 << 10;
/// The most files that may stand on one built-in rule set.
pub const DEEPEST_EXTENDS: usize = 32;
/// The most changes in all of those files.
pub const MOST_CHANGES: usize = 1000;
/// The most rows, about twice as many as any release has.
pub const MOST_ROWS: usize = 2000;
/// The most keys and values in one row or one formula, however they nest.
const MOST_VALUES: usize = 2000;
/// The most other names that all the rows may have: the index of names is rebuilt at each change.
pub const MOST_OTHER_NAMES: usize = 2000;
/// The longest name, in characters.
const LONGEST_NAME: usize = 100;

/// Refuses a change with a name or a row too long to be meant.
pub fn check_lengths(change: &ChangeTable) -> Result<(), Fault> {
    change.edits.iter().try_for_each(|edit| match edit {
        Edit::Add(_, name, row) | Edit::Patch(_, name, row) => {
            check_name(name).and(check_value(row))
        }
        Edit::Rules(value) | Edit::Combat(value) => match value.get_ref() {
            DeValue::Table(formulas) => {
                formulas.iter().try_for_each(|(name, it)| check_name(name).and(check_value(it)))
            }
            _ => check_value(value),
        },
        Edit::Rename(_, _, new) => check_name(new),
        Edit::Remove(..) => Ok(()),
    })
}

fn check_name(name: &Spanned<impl AsRef<str>>) -> Result<(), Fault> {
    check_text(name, name.get_ref().as_ref())
}

fn check_text<T>(culprit: &Spanned<T>, text: &str) -> Result<(), Fault> {
    match text.chars().count() {
        1..=LONGEST_NAME => Ok(()),
        _ => Err(Fault::new(culprit, format!("a name must have 1 to {LONGEST_NAME} characters"))),
    }
}

fn check_value(whole: &Value) -> Result<(), Fault> {
    let (mut pending, mut seen) = (vec![whole], 0);
    while let Some(value) = pending.pop() {
        seen += 1;
        if seen > MOST_VALUES {
            return Err(Fault::new(whole, format!("this may hold {MOST_VALUES} values at most")));
        }
        match value.get_ref() {
            DeValue::Array(list) => pending.extend(list),
            DeValue::Table(table) => {
                table.keys().try_for_each(check_name)?;
                pending.extend(table.values());
            }
            DeValue::String(text) => check_text(value, text)?,
            _ => {}
        }
    }
    Ok(())
}
