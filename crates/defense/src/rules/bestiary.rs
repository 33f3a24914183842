//! Finding a monster by its name.

use std::sync::{Arc, LazyLock};

use defense_core::{Error, ErrorCode, Section, names};

use super::dated::{Builtins, Dated, Overrides};
use super::monster::Monster;
use super::short_names::{self, Group};
use super::{Data, Place, Ruleset, WORDINGS, prepared};

impl Dated for Monster {
    const SECTION: Section = Section::Monster;

    fn builtins() -> &'static Builtins<Self> {
        static ALL: LazyLock<Builtins<Monster>> =
            LazyLock::new(|| Builtins::new(prepared::MONSTERS));
        &ALL
    }

    fn overrides(data: &Data) -> &Overrides<Self> {
        &data.monsters
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn check(&self) -> Result<(), String> {
        self.check_ranges()
    }
}

impl Ruleset {
    /// The monster of that name. One that was renamed answers to all of its names, and so do the
    /// game's `eight-headed hydra`, `titanic slime creature`, `red draconian scorcher` and
    /// `ettin zombie`. The name may be an abbreviation, or a part that fits only one. It may have an
    /// article or be in the plural.
    ///
    /// ```
    /// let yak = defense::Ruleset::latest().monster("yak")?;
    /// assert_eq!((yak.hd, yak.attacks[0].damage), (7, 18));
    /// # Ok::<(), defense::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no release has it, with the nearest names; or if only others do, with those releases.
    pub fn monster(&self, name: &str) -> Result<Arc<Monster>, Error> {
        let folded = names::fold(name);
        let by_short_name = || {
            let known = self.monsters().map(|it| it.name.as_str());
            match short_names::whole(Group::Monster, name, known)? {
                Ok(whole) => self.monster_named(&names::fold(whole)),
                Err(several) => Some(Err(several)),
            }
        };
        let as_place = || {
            let place = Place::parse(name, self).ok()?;
            let message = format!("{place} is a place, and no monster; give it as the `place`");
            Some(Err(Error::new(ErrorCode::UnknownName, message).quoting_keys()))
        };
        let as_made_up = || {
            let made_up = &WORDINGS.killers.made_up;
            let name = spellings(&folded).find(|name| made_up.iter().any(|it| it == name))?;
            let message = format!(
                "a {name} has no fixed numbers, so no duel is played with one; `odds` takes its blows as `hd` and `damage`"
            );
            Some(Err(Error::new(ErrorCode::UnknownName, message).quoting_keys()))
        };
        self.monster_named(&folded)
            .or_else(as_made_up)
            .or_else(|| by_short_name().filter(Result::is_ok))
            .or_else(as_place)
            .or_else(by_short_name)
            .unwrap_or_else(|| Err(self.no_dated::<Monster>(name, &folded)))
    }

    /// Every monster with fixed numbers.
    pub fn monsters(&self) -> impl Iterator<Item = &Monster> {
        self.all_dated().map(Arc::as_ref)
    }

    /// The monster that has the whole of a folded name, unless no release knows the name.
    pub(crate) fn monster_named(&self, folded: &str) -> Option<Result<Arc<Monster>, Error>> {
        let made = || spellings(folded).find_map(|name| self.variant_named(name));
        self.listed_monster(folded).or_else(|| Some(made()?.map(Arc::new)))
    }

    /// The same, among those that have rows of their own.
    pub(super) fn listed_monster(&self, folded: &str) -> Option<Result<Arc<Monster>, Error>> {
        spellings(folded).find_map(|name| self.find_dated(name)).cloned().map(Ok).or_else(|| {
            let known = spellings(folded).find(|it| prepared::MONSTERS.find(it).is_some())?;
            Some(Err(self.no_dated::<Monster>(known, known)))
        })
    }
}

/// A folded name as it is, without an article, and in the singular.
fn spellings(folded: &str) -> impl Iterator<Item = &str> {
    let bare = ["the ", "a ", "an "].iter().find_map(|article| folded.strip_prefix(article));
    [Some(folded), bare, folded.strip_suffix('s')].into_iter().flatten()
}
