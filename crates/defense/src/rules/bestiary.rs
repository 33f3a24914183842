//! Finding a monster by its name.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use defense_core::{Error, Section, names};

use super::dated::{Builtins, Dated, Overrides};
use super::monster::Monster;
use super::short_names::{self, Group};
use super::{Data, Ruleset, prepared};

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
    /// game's `eight-headed hydra`, `titanic slime creature` and `ettin zombie`.
    ///
    /// ```
    /// let yak = defense::Ruleset::latest().monster("yak")?;
    /// assert_eq!((yak.hd, yak.attacks[0].damage), (7, 18));
    /// # Ok::<(), defense::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no release has it, with the nearest names; or if only others do, with those releases.
    pub fn monster(&self, name: &str) -> Result<&'static Monster, Error> {
        Ok(self.kept_for_ever(&self.find_monster(name)?))
    }

    /// Every monster with fixed numbers.
    pub fn monsters(&self) -> impl Iterator<Item = &'static Monster> + use<> {
        self.all_dated().map(|monster| self.kept_for_ever(monster)).collect::<Vec<_>>().into_iter()
    }

    /// The monster of that name, which may be the game's for one made from another, an
    /// abbreviation, or a part that fits only one. It may have an article or be in the plural.
    pub(crate) fn find_monster(&self, name: &str) -> Result<Arc<Monster>, Error> {
        let folded = names::fold(name);
        let by_short_name = || {
            let known = self.all_dated::<Monster>().map(|it| it.name.as_str());
            match short_names::whole(Group::Monster, name, known)? {
                Ok(whole) => self.monster_named(&names::fold(whole)),
                Err(several) => Some(Err(several)),
            }
        };
        self.monster_named(&folded)
            .or_else(by_short_name)
            .unwrap_or_else(|| Err(self.no_dated::<Monster>(name, &folded)))
    }

    /// The monster that has the whole of a folded name, unless no release knows the name.
    pub(crate) fn monster_named(&self, folded: &str) -> Option<Result<Arc<Monster>, Error>> {
        let made = || spellings(folded).find_map(|name| self.variant_named(name));
        self.listed_monster(folded).or_else(|| Some(made()?.map(Arc::new)))
    }

    /// The same, among those that have rows of their own.
    pub(super) fn listed_monster(&self, folded: &str) -> Option<Result<Arc<Monster>, Error>> {
        spellings(folded).find_map(|name| self.find_dated(name)).cloned().map(Ok).or_else(|| {
            let known =
                spellings(folded).find(|it| Monster::builtins().releases_with(it).is_some())?;
            Some(Err(self.no_dated::<Monster>(known, known)))
        })
    }

    /// The public interface gives `&'static`. So each different monster that is not a built-in one
    /// is leaked, once, when a program asks for it. The crate itself uses [`Self::find_monster`].
    fn kept_for_ever(&self, monster: &Arc<Monster>) -> &'static Monster {
        static LEAKED: Mutex<Vec<&'static Monster>> = Mutex::new(Vec::new());
        let builtins = Monster::builtins();
        let index = builtins.timelines.index_of(&names::fold(&monster.name));
        if let Some(builtin) = index.and_then(|index| builtins.in_release(index, self.release()))
            && Arc::ptr_eq(builtin, monster)
        {
            return builtin;
        }
        let mut leaked = LEAKED.lock().unwrap_or_else(PoisonError::into_inner);
        let known = leaked.iter().copied().find(|known| *known == &**monster);
        known.unwrap_or_else(|| *leaked.push_mut(Box::leak(Box::new(Monster::clone(monster)))))
    }
}

/// A folded name as it is, without an article, and in the singular.
fn spellings(folded: &str) -> impl Iterator<Item = &str> {
    let bare = ["the ", "a ", "an "].iter().find_map(|article| folded.strip_prefix(article));
    [Some(folded), bare, folded.strip_suffix('s')].into_iter().flatten()
}
