//! Rule sets: a baseline, and files of named changes on top of it. Their rows, formulas,
//! monsters and spells.

pub(crate) mod algebra;
pub(crate) mod behaviour;
mod bestiary;
mod builtin;
mod casts;
mod change;
mod check;
mod content;
mod damage_dice;
pub(crate) mod dated;
pub(crate) mod differences;
mod layer;
mod lending;
mod load;
pub(crate) mod mechanics;
pub(crate) mod monster;
mod place;
mod prepared;
mod print;
pub(crate) mod rows;
#[cfg(feature = "schema")]
mod schema;
pub(crate) mod short_names;
mod spell;
mod table;
pub(crate) mod topics;
mod unread;
mod variants;
mod walk;
mod wordings;

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

pub(crate) use defense_core::Section;
use defense_core::{Error, Note};
use defense_rulesets::{BUILTINS, Builtin, Kind};

pub use self::algebra::{Formula, FormulaChange};
pub use self::change::Change;
pub(crate) use self::content::Data;
pub(crate) use self::damage_dice::DamageDice;
pub use self::differences::KeyChange;
use self::layer::Layer;
pub(crate) use self::lending::releases_with;
pub use self::monster::Monster;
pub(crate) use self::place::{Branch, Place};
pub(crate) use self::prepared::catalogue;
#[cfg(feature = "schema")]
pub use self::schema::RulesetFile;
pub use self::spell::Spell;
pub(crate) use self::table::{AnyTable, Named, Table, elsewhere};
pub(crate) use self::wordings::WORDINGS;

/// The rules of one release of the game, or of a what-if file. Cloning it is cheap.
///
/// Parsing takes only built-in names (`0.27`, `0.27.1`, `v0.27`, `latest`, `trunk`, `wiki-0.31`), so it is
/// safe on text from strangers. Files go through [`Ruleset::from_path`] or [`Ruleset::from_toml`].
///
/// ```
/// use defense::Ruleset;
///
/// let rules: Ruleset = "v0.27.1".parse()?;
/// assert_eq!(rules.name(), "0.27");
/// # Ok::<(), defense::Error>(())
/// ```
#[derive(Clone)]
pub struct Ruleset(Arc<Loaded>);

#[derive(Clone)]
struct Loaded {
    layer: Arc<Layer>,
    data: Data,
    /// The release whose monsters and spells it has. Partway through a release's changes, this
    /// is still the release before.
    release: &'static str,
    /// A note for each key that a what-if sets and that no formula reads.
    warnings: Vec<Note>,
    /// A note for each thing that it has borrowed for a character, or has left off.
    carried: Vec<Note>,
}

impl Loaded {
    fn new(layer: Arc<Layer>, data: Data, release: &'static str) -> Self {
        Self { layer, data, release, warnings: Vec::new(), carried: Vec::new() }
    }
}

impl Ruleset {
    fn of(layer: Arc<Layer>) -> Result<Self, Error> {
        if let Some(index) = layer.builtin {
            return Ok(builtin::at(index));
        }
        let data = match layer.steps()?.last() {
            Some((_, data)) => data.clone(),
            None => walk::parent_of(&layer).expect("a baseline is a change").data().clone(),
        };
        let release = layer.release;
        let builtin = Layer::stack(&layer).iter().rev().find_map(|layer| layer.builtin);
        let origin = builtin.map_or_else(|| release.parse(), |index| Ok(builtin::at(index)))?;
        let mut loaded = Loaded::new(layer, data, release);
        loaded.warnings = Self(Arc::new(loaded.clone())).unread_keys(&origin);
        Ok(Self(Arc::new(loaded)))
    }

    /// The newest release.
    pub fn latest() -> Self {
        builtin::at(builtin::latest())
    }

    /// The names of the releases, oldest first.
    pub fn releases() -> impl DoubleEndedIterator<Item = &'static str> + Clone {
        Builtin::stable()
    }

    /// The names of the releases, and then `trunk`.
    pub fn releases_and_trunk() -> impl DoubleEndedIterator<Item = &'static str> + Clone {
        BUILTINS.iter().filter(|it| it.kind != Kind::Wiki).map(|it| it.name)
    }

    /// The version of the development build that the rule set `trunk` follows.
    pub fn trunk_build() -> &'static str {
        let build =
            |it: &Builtin| if let Kind::Trunk(build) = it.kind { Some(build) } else { None };
        BUILTINS.iter().find_map(build).expect("the table of releases has trunk")
    }

    /// The names of all built-in rule sets: the releases, `trunk`, then the wiki's.
    pub fn builtins() -> impl Iterator<Item = &'static str> + Clone {
        BUILTINS.iter().map(|file| file.name)
    }

    /// Loads a rule set file. A path in its `extends` is relative to it.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::of(load::file(path.as_ref(), &[])?)
    }

    /// Loads a rule set from text. It is named `what-if`, and can extend only a built-in one.
    ///
    /// ```
    /// use defense::{Character, Ruleset};
    ///
    /// let rules = Ruleset::from_toml(
    ///     r#"
    ///     extends = "0.34"
    ///     [[change]]
    ///     id = "weightless-kite-shield"
    ///     armour."kite shield".encumbrance = 0
    ///     "#,
    /// )?;
    /// let figures = rules.evaluate(&Character::new("Human").wear("kite shield"))?;
    /// assert_eq!(figures.shield_penalty, 0.0);
    /// # Ok::<(), defense::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::of(load::text("what-if", text)?)
    }

    /// A built-in rule set by its name, or else a file by its path: what `--ruleset` takes.
    pub fn load(name_or_path: &str) -> Result<Self, Error> {
        name_or_path.parse().or_else(|unknown| {
            let is_file = load::is_path(name_or_path) || Path::new(name_or_path).is_file();
            if is_file { Self::from_path(name_or_path) } else { Err(unknown) }
        })
    }

    /// The rule sets of a list: names and paths between commas, and ranges of releases with both
    /// ends, as in `0.16,0.27..0.34`. The path of a file may have a comma in it.
    pub fn load_list(list: &str) -> Result<Vec<Self>, Error> {
        if Path::new(list).is_file() {
            return Ok(vec![Self::load(list)?]);
        }
        let load = |part| Self::range(part).unwrap_or_else(|| Ok(vec![Self::load(part)?]));
        Ok(list.split(',').map(str::trim).map(load).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The releases of a range, unless `text` is not written as one. It opens no file.
    pub(crate) fn range(text: &str) -> Option<Result<Vec<Self>, Error>> {
        if load::is_path(text) {
            return None;
        }
        let (first, last) = text.split_once("..")?;
        Some(builtin::range(first, last).map(|range| range.map(builtin::at).collect()))
    }

    /// Its name: a release, a wiki page's rule set, or the path of its file.
    pub fn name(&self) -> &str {
        &self.0.layer.name
    }

    /// The release that it is or descends from, whose monsters and spells it has.
    pub fn release(&self) -> &'static str {
        self.0.release
    }

    /// The rule set that it extends, unless it is a baseline.
    pub fn parent(&self) -> Option<Self> {
        walk::parent_of(&self.0.layer)
    }

    /// What it changed in its parent. A baseline has one change, which is all of it.
    pub fn changes(&self) -> Vec<Change> {
        self.0.layer.changes()
    }

    /// A sentence for each key that a what-if sets and that no formula reads.
    pub fn warnings(&self) -> Vec<String> {
        Note::sentences(&self.0.warnings, self.name())
    }

    /// A sentence for each thing that it has borrowed or left off for a character.
    /// Every result under it lists them too.
    pub fn carried(&self) -> Vec<String> {
        Note::sentences(&self.0.carried, self.name())
    }

    pub(crate) fn warning_notes(&self) -> &[Note] {
        &self.0.warnings
    }

    pub(crate) fn carried_notes(&self) -> &[Note] {
        &self.0.carried
    }

    #[inline]
    pub(crate) fn data(&self) -> &Data {
        &self.0.data
    }
}

impl FromStr for Ruleset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        builtin::index_of(name).map(builtin::at)
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Ruleset").field(&self.name()).finish()
    }
}
