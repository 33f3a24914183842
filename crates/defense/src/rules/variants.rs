//! Monsters that the game names after others: by heads or colour, merged, or raised from the dead.

use defense_core::{Bounded, Error, ErrorCode, Section, names};

use super::behaviour::{Book, Counted, Mark};
use super::monster::{HitPoints, Holiness, MeleeAttack, Monster};
use super::rows::Variant;
use super::{Named, Ruleset, elsewhere};

/// The game writes a count of heads as a word up to here, and then in digits.
const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// The most heads that a hydra grows, unless it starts with more.
const MOST_HEADS: i64 = 20;
/// The most attacks that a monster without heads has.
const MOST_ATTACKS: usize = 4;
/// The level of a resistance that is immunity.
const IMMUNE: i64 = 3;

type Outcome = Option<Result<Monster, Error>>;

impl Ruleset {
    /// The monster that a folded name makes from another, unless the name is not of that sort.
    pub(super) fn variant_named(&self, folded: &str) -> Outcome {
        self.made_from_another(folded, |name| self.with_heads(name).or_else(|| self.original(name)))
            .or_else(|| self.with_heads(folded))
            .or_else(|| self.with_colour(folded))
    }

    fn original(&self, folded: &str) -> Outcome {
        Some(self.listed_monster(folded)?.map(|it| Monster::clone(&it)))
    }

    /// `eight headed hydra`.
    fn with_heads(&self, folded: &str) -> Outcome {
        let (count, rest) = folded.split_once(" headed ")?;
        let as_word = || (1..).zip(NUMBERS).find(|(_, word)| *word == count).map(|it| it.0);
        let heads = count.parse().ok().or_else(as_word)?;
        Some(self.original(rest)?.and_then(|hydra| headed(hydra, heads)))
    }

    /// `red draconian scorcher`.
    fn with_colour(&self, folded: &str) -> Outcome {
        let (colour, job) = folded.split_once(" draconian ")?;
        let kind = self.original(&format!("{colour} draconian"))?;
        let job = self.original(&format!("draconian {job}"))?;
        Some(job.and_then(|job| Ok(coloured(job, colour, kind?))))
    }

    /// `ettin zombie`, `spectral ettin` or `titanic slime creature`.
    fn made_from_another(&self, folded: &str, original: impl Fn(&str) -> Outcome) -> Outcome {
        let variants = &self.data().variants;
        if let Some(variant) = variants.folded(folded) {
            let Some(of) = &variant.row.of else { return Some(Err(needs_an_original(variant))) };
            return Some(original(&names::fold(of))?.and_then(|it| variant.made_from(it)));
        }
        let as_written = |variant: Named<Variant>| {
            let written = names::fold(variant.written.as_ref()?);
            let (before, after) = written.split_once('*')?;
            let original = original(folded.strip_prefix(before)?.strip_suffix(after)?)?;
            Some(original.and_then(|it| variant.made_from(it)))
        };
        variants.iter().find_map(as_written).or_else(|| {
            let (name, last_word) = folded.rsplit_once(' ')?;
            if variants.folded(last_word).is_some() {
                return None;
            }
            let lacking = elsewhere(Section::Variant, last_word)?;
            Some(original(name)?.and(Err(Error::not_in(self.name(), lacking))))
        })
    }
}

fn needs_an_original(variant: Named<Variant>) -> Error {
    let example = variant.written.as_deref().unwrap_or("*").replace('*', "ogre");
    let message =
        format!("a {} is made from another monster: name that, as in `{example}`", variant.name);
    Error::new(ErrorCode::UnknownName, message)
}

fn headed(hydra: Monster, heads: i64) -> Result<Monster, Error> {
    let name = &hydra.name;
    let Some([_, most]) = hydra.heads else {
        let message = format!("only a hydra has heads to count, and {name} is none");
        return Err(Error::new(ErrorCode::UnknownName, message));
    };
    let most = most.max(MOST_HEADS);
    if !(1..=most).contains(&heads) {
        let message = format!("{heads} heads are out of range: a {name} has 1 to {most}");
        return Err(Error::new(ErrorCode::OutOfRange, message));
    }
    let count =
        NUMBERS.get(heads as usize - 1).map_or_else(|| heads.to_string(), |it| (*it).to_owned());
    Ok(Monster { name: format!("{count}-headed {name}"), heads: Some([heads; 2]), ..hydra })
}

/// A draconian with a job has the resistances of its colour, and its breath if such a one breathes.
fn coloured(mut job: Monster, colour: &str, kind: Monster) -> Monster {
    let is_breath = |spell: &Counted| spell.marks.contains(&Mark::Breath);
    let breaths = || kind.books.iter().flat_map(|book| &book.spells).cloned();
    let mut books: Vec<Book> = Vec::new();
    for mut book in std::mem::take(&mut job.books) {
        if book.spells.iter().any(is_breath) {
            let others = book.spells.into_iter().filter(|spell| !is_breath(spell));
            book.spells = breaths().chain(others).collect();
        }
        if !books.contains(&book) {
            books.push(book);
        }
    }
    job.books = books;
    let names: Vec<String> = job.cast_names().map(str::to_owned).collect();
    let mut bolts = kind.bolts;
    bolts.append(&mut job.bolts);
    bolts.retain(|name, _| names.iter().any(|it| name.starts_with(it)));
    bolts.values_mut().for_each(|bolt| bolt.sometimes &= job.books.len() > 1);
    Monster { name: format!("{colour} {}", job.name), resists: kind.resists, bolts, ..job }
}

impl Named<'_, Variant> {
    fn made_from(self, original: Monster) -> Result<Monster, Error> {
        let mut monster = if self.undead { self.raised(original)? } else { original };
        monster.name = match &self.written {
            Some(written) if self.of.is_none() => written.replacen('*', &monster.name, 1),
            _ => self.name.to_owned(),
        };
        monster.size = self.size.unwrap_or(monster.size);
        monster.ac = (monster.ac + self.ac.0).max(0);
        monster.ev = (monster.ev + self.ev.0).max(0);
        monster.speed = (monster.speed + self.speed.0).max(self.least_speed.0);
        monster.hp = self.hit_points(&monster);
        monster.attacks.iter_mut().for_each(|attack| attack.damage = self.damage(attack.damage));
        let is_in_range = monster.check_ranges();
        is_in_range
            .map_err(|why| Error::new(ErrorCode::OutOfRange, format!("{}: {why}", monster.name)))?;
        Ok(monster)
    }

    /// The game's `define_zombie`: it keeps the body, and little else.
    fn raised(self, original: Monster) -> Result<Monster, Error> {
        let lifeless = [Holiness::Undead, Holiness::Nonliving];
        if original.holiness.iter().any(|it| lifeless.contains(it)) {
            let message =
                format!("{} is not alive, so no {} is made from it", original.name, self.name);
            return Err(Error::new(ErrorCode::UnknownName, message));
        }
        let Monster { name, hd, ac, ev, size, speed, heads, .. } = original;
        let mut raised = Monster { name, hd, ac, ev, size, speed, heads, ..Monster::default() };
        raised.attacks = original.attacks.iter().filter(|it| !it.is_shot()).cloned().collect();
        if let Some((flavour, damage, per_hd)) = &self.first_attack {
            let first = MeleeAttack::hit(damage.0 + per_hd.of(original.hd));
            // Heads repeat a monster's first attack, which is now another, so they are written out.
            match (raised.heads.take(), raised.attacks.first()) {
                (Some([fewest, most]), Some(bite)) => {
                    raised.attacks = vec![bite.clone(); fewest.midpoint(most) as usize];
                }
                _ => raised.attacks.truncate(MOST_ATTACKS - 1),
            }
            // Only the new attack is made with the weapon.
            let unarmed = raised.attacks.iter_mut().filter(|it| it.takes_weapon());
            unarmed.for_each(|attack| attack.manner = "punch".to_owned());
            raised.attacks.insert(0, MeleeAttack { flavour: Some(flavour.clone()), ..first });
        }
        raised.attacks.iter_mut().for_each(|attack| self.reflavour(attack));
        raised.holiness = vec![Holiness::Undead];
        raised.holy_wrath = true;
        raised.keeps_heads = self.keeps_heads;
        let resists = &mut raised.resists;
        [resists.fire, resists.cold] = [self.fire.0, self.cold.0];
        [resists.poison, resists.negative] = [IMMUNE; 2];
        raised.sees_invisible = self.sees_invisible;
        let heals = self.regenerates && original.regeneration != Some(Bounded(0));
        raised.regeneration = (!heals).then_some(Bounded(0));
        if self.keeps_energy {
            raised.energy = original.energy;
        }
        raised.weapon.clone_from(&self.weapon);
        Ok(raised)
    }

    /// The game's `_downscale_zombie_attack`.
    fn reflavour(self, attack: &mut MeleeAttack) {
        if ["sting", "spore", "touch", "engulf"].contains(&attack.manner.as_str()) {
            attack.manner = MeleeAttack::hit(0).manner;
        }
        if !attack.flavour.as_ref().is_some_and(|it| self.keeps_flavours.contains(it)) {
            attack.flavour.clone_from(&self.flavour);
            attack.flavour_percent = self.flavour_percent.map(i64::from);
        }
    }

    fn damage(self, listed: i64) -> i64 {
        let stepped = self.damage_steps.iter().fold(listed, |it, step| it - i64::from(it > step.0));
        self.damage_share.map_or(stepped, |share| share.of(stepped).max(1)) * self.times()
    }

    fn hit_points(self, monster: &Monster) -> HitPoints {
        let own = match (self.hp_mean_x10, self.hp_dice) {
            (Some(mean), _) => {
                HitPoints { dice: None, mean_x10: Some((mean.0 * monster.hd).into()) }
            }
            (None, Some((least, spread))) => HitPoints {
                dice: Some((monster.hd.into(), least.0.into(), spread, 0.into())),
                mean_x10: None,
            },
            (None, None) => monster.hp,
        };
        let times = self.times();
        HitPoints {
            dice: own.dice.map(|(count, least, spread, fixed)| {
                ((times * count.0).into(), least, spread, (times * fixed.0).into())
            }),
            mean_x10: own.mean_x10.map(|mean| (times * mean.0).into()),
        }
    }

    fn times(self) -> i64 {
        self.merged.map_or(1, i64::from)
    }
}
