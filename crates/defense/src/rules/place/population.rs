//! Who lives in a place, and in what shares.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use defense_core::{Error, names};
use itertools::Itertools;
use serde::Deserialize;

use super::{Branch, Part, Place, Releases};
use crate::Ruleset;

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    toml::from_str(defense_rulesets::PLACES.get()).expect("the tests of places read their tables")
});

/// `rulesets/places.toml`, which explains each list.
#[derive(Deserialize)]
struct Tables {
    rows: BTreeMap<String, Vec<Row>>,
    bands: BTreeMap<String, Vec<Band>>,
    raised: BTreeMap<String, Vec<Raised>>,
}

/// A monster, its first and last level, its rarity and its curve.
#[derive(Deserialize)]
struct Row(Releases, String, i64, i64, f64, Curve);

/// The first and last level, a kind such as `zombie`, and three of that kind.
#[derive(Deserialize)]
struct Raised(Releases, i64, i64, String, [String; 3]);

#[derive(Deserialize)]
struct Band {
    releases: Releases,
    at: Option<Vec<(String, i64, i64)>>,
    chance: f64,
    #[serde(default)]
    followers: BTreeMap<String, f64>,
}

#[derive(Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
enum Curve {
    Flat,
    Semi,
    Peak,
    Rise,
    Fall,
}

type Shares = BTreeMap<&'static str, f64>;

impl Row {
    /// Its weight on that level, if it is generated there.
    fn weight(&self, level: i64) -> Option<f64> {
        let &Self(_, _, from, to, rarity, ref curve) = self;
        let (span, off_centre) = ((to - from) as f64, (from + to - 2 * level).abs() as f64);
        let factor = match curve {
            Curve::Flat => 1.0,
            Curve::Semi => 1.0 - off_centre / (2.0 * span).max(1.0),
            Curve::Peak => 1.0 - off_centre / (span + 2.0),
            Curve::Rise => (level - from + 1) as f64 / (span + 1.0),
            Curve::Fall => (to - level + 1) as f64 / (span + 1.0),
        };
        (from..=to).contains(&level).then_some(rarity * factor)
    }
}

impl Part {
    fn rows(self, release: &str) -> impl Iterator<Item = &'static Row> {
        let rows = TABLES.rows.get(&self.branch.name).into_iter().flatten();
        rows.filter(move |row| row.0.0.has(release))
    }

    pub(super) fn has_monsters(self, release: &str) -> bool {
        self.rows(release).any(|row| self.levels().any(|level| row.weight(level).is_some()))
    }

    fn band(self, leader: &str, level: i64, release: &str) -> Option<&'static Band> {
        let holds = |(branch, from, to): &(String, i64, i64)| {
            *branch == self.branch.name && (*from..=*to).contains(&level)
        };
        let mut bands = TABLES.bands.get(leader)?.iter().filter(|it| it.releases.0.has(release));
        bands.find(|it| it.at.as_ref().is_none_or(|at| at.iter().any(holds)))
    }

    /// The weight of each monster on one level, with followers.
    fn weights(self, level: i64, release: &str) -> Shares {
        let (mut weights, mut loners) = (Shares::new(), Shares::new());
        for row in self.rows(release) {
            let Some(weight) = row.weight(level) else { continue };
            let band = self.band(&row.1, level, release);
            *weights.entry(&row.1).or_default() += weight;
            *loners.entry(&row.1).or_default() += weight * (1.0 - band.map_or(0.0, |it| it.chance));
            for (follower, number) in band.iter().flat_map(|it| &it.followers) {
                *weights.entry(follower).or_default() += weight * number;
            }
        }
        if let Some(any) = weights.remove("any") {
            add(&mut weights, &loners, any);
        }
        for Raised(releases, from, to, kind, three) in
            TABLES.raised.get(&self.branch.name).into_iter().flatten()
        {
            if releases.0.has(release)
                && (*from..=*to).contains(&level)
                && let Some(weight) = weights.remove(kind.as_str())
            {
                three.iter().for_each(|name| *weights.entry(name).or_default() += weight / 3.0);
            }
        }
        weights
    }
}

/// Adds `amount` to `sums`, divided in the proportions of `weights`.
fn add(sums: &mut Shares, weights: &Shares, amount: f64) {
    let total: f64 = weights.values().sum();
    for (name, weight) in weights.iter().filter(|(_, weight)| **weight > 0.0) {
        *sums.entry(name).or_default() += amount * weight / total;
    }
}

impl Place {
    /// Each monster with its share, the commonest first. `orb` is the one kind that this game's
    /// Zot has, if that is known.
    pub fn population(&self, orb: Option<&str>) -> Result<Vec<(&'static str, f64)>, Error> {
        let mut sums = Shares::new();
        for part in &self.parts {
            for level in part.levels() {
                add(
                    &mut sums,
                    &part.weights(level, self.release),
                    1.0 / part.levels().count() as f64,
                );
            }
        }
        if let Some(typed) = orb {
            let unknown = || names::unknown("orb", typed, Branch::orbs()).in_field("character.orb");
            let orb = Branch::orbs().find(|it| *it == names::fold(typed)).ok_or_else(unknown)?;
            if sums.contains_key(orb) {
                let all = Branch::orbs().filter_map(|it| sums.remove(it)).sum();
                sums.insert(orb, all);
            }
        }
        let mut shares = Shares::new();
        add(&mut shares, &sums, 1.0);
        Ok(shares.into_iter().sorted_by(|a, b| b.1.total_cmp(&a.1)).collect())
    }
}

impl Ruleset {
    /// The tables behind [`population`](Self::population), for reading: each branch's levels, the
    /// levels, rarity and curve of each of its monsters, and each leader's chance of a band and
    /// mean followers.
    pub fn places_to_toml(&self) -> String {
        let has = |releases: &Releases| releases.0.has(self.release());
        let mut lines = Vec::new();
        for Branch { name: branch, levels, .. } in Branch::all(self.release()) {
            lines.push((&**branch, "levels".to_owned(), levels.to_string()));
            for Row(_, name, from, to, rarity, curve) in
                TABLES.rows.get(branch).into_iter().flatten().filter(|it| has(&it.0))
            {
                lines.push((branch, name.clone(), format!("{from}..{to} {curve} {rarity}")));
            }
            for Raised(_, from, to, kind, three) in
                TABLES.raised.get(branch).into_iter().flatten().filter(|it| has(&it.0))
            {
                lines.push((branch, format!("{kind} on {from}..{to}"), three.join(", ")));
            }
        }
        for (leader, bands) in &TABLES.bands {
            for Band { at, chance, followers, .. } in bands.iter().filter(|it| has(&it.releases)) {
                let at =
                    at.iter().flatten().map(|(branch, from, to)| format!(" {branch}:{from}..{to}"));
                let key = format!("{leader}{}", at.collect::<String>());
                for (follower, number) in followers {
                    lines.push(("followers", format!("{key}: {follower}"), number.to_string()));
                }
                lines.push(("bands", key, chance.to_string()));
            }
        }
        let mut tables: BTreeMap<&str, BTreeMap<String, String>> = BTreeMap::new();
        for (table, key, value) in lines {
            let all = tables.entry(table).or_default().entry(key).or_default();
            *all += &if all.is_empty() { value } else { format!("; {value}") };
        }
        crate::rules::print::tables(tables)
    }

    /// The monsters that the game generates in a place, each with its share, the commonest first.
    /// Those of vaults, uniques and summons are not among them.
    ///
    /// ```
    /// let lair = defense::Ruleset::latest().population("Lair:3")?;
    /// assert_eq!(lair[0].0, "yak");
    /// # Ok::<(), defense::Error>(())
    /// ```
    ///
    /// # Errors
    /// If these rules have no such place, or the game has no table of monsters for it.
    pub fn population(&self, place: &str) -> Result<Vec<(&'static str, f64)>, Error> {
        Place::inhabited(place, self).map_err(|error| error.in_field("place"))?.population(None)
    }
}
