//! What an opponent may say: its kind, the keys that go with it, and the limits of its numbers.

use std::ops::RangeInclusive;

use defense_core::combat::SURE_HIT;
use defense_core::names;
use defense_core::{Distribution, Error, ErrorCode};
use itertools::Itertools;

use super::{Damage, Kind, Opponent};
use crate::rules::DamageDice;
use crate::strike::Manner;
use crate::strike::condition::Condition;

// The game's worst: a Lernaean hydra strikes 27 times, and a spell's dice reach about 200.
pub(crate) const MOST_BLOWS: i64 = 100;
const MOST_DAMAGE_IN_A_TURN: i64 = 10_000;
pub(crate) const MOST_HP: i64 = 2000;
pub(crate) const LISTED_DAMAGE: RangeInclusive<i64> = 0..=1000;
pub(crate) const ATTACKERS_HD: RangeInclusive<i64> = 1..=100;

/// The keys that make an attack the character's own.
const OF_A_TARGET: &[&str] = &["using", "size", "ev", "base_ev", "shield", "armour"];
const OF_A_DUEL: &[&str] =
    &["spell", "distance", "corridor", "regeneration", "hp", "simulate", "seed"];

/// `value`, if it lies in `range`. Too high a value is over a limit of ours, not of the game's.
pub(crate) fn within(key: &str, value: i64, range: RangeInclusive<i64>) -> Result<i64, Error> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (low, high) = range.into_inner();
    let code = if value > high { ErrorCode::TooLarge } else { ErrorCode::OutOfRange };
    let message = format!("`{key}` is {value}, but must be from {low} to {high}");
    Err(Error::new(code, message).in_field(key).quoting_keys())
}

/// Refuses strikes with these `harms`, if together they could do too much.
pub(crate) fn check_damage<'h>(
    harms: impl IntoIterator<Item = &'h Distribution>,
) -> Result<(), Error> {
    let most: i64 = harms.into_iter().map(Distribution::highest).sum();
    if most <= MOST_DAMAGE_IN_A_TURN {
        return Ok(());
    }
    let message =
        format!("that could do {most} damage in a turn; the limit is {MOST_DAMAGE_IN_A_TURN}");
    Err(Error::new(ErrorCode::TooLarge, message))
}

/// The error for a `key` that does not make sense as it stands.
pub(crate) fn misused(key: &str, message: impl Into<String>) -> Error {
    Error::new(ErrorCode::Syntax, message).in_field(key).quoting_keys()
}

/// Places an error inside `parent`, so that `hd` becomes `attackers[1].hd`.
pub(crate) fn inside(parent: &str, error: Error) -> Error {
    let path = error.field().map_or_else(|| parent.to_owned(), |key| format!("{parent}.{key}"));
    error.in_field(path)
}

/// What an opponent is wanted for, which decides the keys that it may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It makes one attack.
    Odds,
    /// The character makes one attack on it.
    Swing,
    /// They fight to the death.
    Duel,
}

impl Opponent {
    /// The kind of attack, once its keys and numbers are found to suit it and the `purpose`.
    pub(crate) fn checked_kind(&self, purpose: Purpose) -> Result<Kind, Error> {
        let kind = match (purpose, self.kind) {
            (Purpose::Odds, kind) => kind.map_or_else(|| self.evident_kind(), Ok)?,
            (_, None | Some(Kind::Round)) => Kind::Round,
            (_, Some(kind)) => {
                return Err(misused("kind", format!("name a whole `monster`, and not its {kind}")));
            }
        };
        let suited = self.keys_of(kind, purpose).iter().copied().flatten();
        if let Some(key) = self.keys().find(|key| !suited.clone().contains(key)) {
            let this = match (purpose, kind) {
                (Purpose::Swing, _) => "a swing".into(),
                (Purpose::Duel, _) if self.is_a_place() => "a duel with no `monster`".into(),
                (Purpose::Duel, _) => "this duel".into(),
                (_, Kind::Player) => "a player's attack".into(),
                _ => format!("this {kind}"),
            };
            if (purpose, key) == (Purpose::Swing, "count") {
                return Err(misused(key, "a swing is at one monster, and takes no `count`"));
            }
            let keys = names::either(suited.map(|key| format!("`{key}`")));
            return Err(misused(key, format!("`{key}` does not apply to {this}; it takes {keys}")));
        }
        if purpose == Purpose::Swing && self.distance.is_some() && self.spell.is_none() {
            return Err(misused("distance", "a swing takes a `distance` only with a `spell`"));
        }
        let is_nameless = self.monster.is_none() && self.attackers.is_empty();
        if purpose == Purpose::Odds && self.gear.is_some() && is_nameless {
            return Err(misused("gear", "only a `monster` has `gear` to take away"));
        }
        self.check_numbers(kind)?;
        Ok(kind)
    }

    /// The kind of one of a crowd's `attackers`.
    pub(crate) fn member_kind(&self, purpose: Purpose) -> Result<Kind, Error> {
        let kind = self.checked_kind(purpose)?;
        if kind == Kind::Player || !self.attackers.is_empty() || self.place.is_some() {
            let message = "each of the `attackers` must be a monster's attack, and no crowd";
            return Err(misused("kind", message));
        }
        match self.keys().find(|key| {
            *key == "past_blocks" || (purpose == Purpose::Duel && OF_A_DUEL.contains(key))
        }) {
            Some(key) => Err(misused(key, format!("`{key}` belongs to the whole crowd"))),
            None => Ok(kind),
        }
    }

    /// The monster's statuses, each of which must be one of `allowed`.
    pub(crate) fn condition(&self, allowed: Condition) -> Result<Condition, Error> {
        let single = self.status.iter().map(|name| ("status", name));
        let named = single.chain(self.statuses.iter().map(|name| ("statuses", name)));
        let find = |(key, name): (&str, &String)| {
            let folded = names::fold(name);
            let folded = match folded.as_str() {
                "haste" | "fast" => "hasted",
                "slow" => "slowed",
                other => other,
            };
            let found = allowed.iter().find(|status| <&str>::from(status) == folded);
            let names = allowed.iter().map(<&str>::from);
            found.ok_or_else(|| names::unknown("monster status", name, names).in_field(key))
        };
        named.map(find).collect()
    }

    /// `manner`, with whatever this opponent adds to it.
    pub(crate) fn manner(&self, manner: Manner) -> Manner {
        Manner {
            unseen: manner.unseen || self.unseen,
            always_hits: manner.always_hits || self.always_hits || self.stab,
            unblockable: manner.unblockable || self.unblockable || self.stab,
            sees_invisible: self.sees_invisible.unwrap_or(manner.sees_invisible),
            ..manner
        }
    }

    fn evident_kind(&self) -> Result<Kind, Error> {
        let is_aimed = self.to_hit.is_some() || self.accuracy.is_some();
        let has_target = self.monster.is_some() || self.ev.is_some() || self.base_ev.is_some();
        let says_more = self.keys().any(|key| OF_A_TARGET.contains(&key));
        Ok(match &self.damage {
            _ if !self.attackers.is_empty() => Kind::Round,
            _ if self.spell.is_some() => Kind::Spell,
            _ if self.power.is_some() => Kind::Orb,
            _ if self.launcher.is_some() || self.ammunition.is_some() => Kind::Missile,
            Some(Damage::Dice(_)) => Kind::Projectile,
            None if self.monster.is_some() && self.to_hit.is_some() && !says_more => {
                let message = "a `monster` that attacks has its own accuracy, and takes no `to_hit`; \
                    for the character's attack on it, give `using`";
                return Err(misused("to_hit", message));
            }
            None if is_aimed && has_target => Kind::Player,
            _ if is_aimed => Kind::Projectile,
            Some(Damage::Listed(_)) if self.count.is_none() => Kind::Melee,
            None if self.monster.is_none() && self.hd.is_none() => {
                let message = "an attack needs a `monster`, or `damage` with `hd` or `to_hit`";
                return Err(Error::new(ErrorCode::Syntax, message).quoting_keys());
            }
            _ => Kind::Round,
        })
    }

    fn keys_of(&self, kind: Kind, purpose: Purpose) -> &'static [&'static [&'static str]] {
        const ANY: &[&str] = &["past_blocks", "unseen", "always_hits", "unblockable"];
        const MONSTER: &[&str] =
            &["monster", "hd", "damage", "fighter", "sees_invisible", "status", "statuses"];
        const TARGET: &[&str] =
            &["monster", "hd", "size", "ev", "base_ev", "shield", "armour", "status", "statuses"];
        const BODY: &[&str] = &["monster", "gear", "shield", "armour", "status", "statuses"];
        const BLOWS: &[&str] = &["weapon", "count", "heads", "flavour"];
        match kind {
            _ if purpose == Purpose::Swing => &[BODY, &["weapon", "spell", "distance"]],
            _ if purpose == Purpose::Duel && self.is_a_place() => &[&["place", "gear"], OF_A_DUEL],
            _ if purpose == Purpose::Duel && self.attackers.is_empty() => {
                &[BODY, BLOWS, &["fighter", "sees_invisible"], ANY, OF_A_DUEL]
            }
            _ if purpose == Purpose::Duel => &[&["attackers"], ANY, OF_A_DUEL],
            Kind::Melee => &[MONSTER, &["gear", "weapon", "flavour", "stab"], ANY],
            Kind::Round if !self.attackers.is_empty() => &[&["attackers"], ANY],
            Kind::Round => &[MONSTER, BLOWS, &["gear", "stab"], ANY],
            Kind::Missile => {
                &[MONSTER, &["launcher", "ammunition", "archer", "penetrates", "count"], ANY]
            }
            Kind::Projectile | Kind::Bolt => {
                &[&["to_hit", "damage", "ac_rule", "flavour", "sees_invisible", "count"], ANY]
            }
            Kind::Spell => {
                &[&["monster", "spell", "sees_invisible", "count", "status", "statuses"], ANY]
            }
            Kind::Orb => &[&["power", "damage", "count"], ANY],
            Kind::Player => &[TARGET, &["to_hit", "accuracy", "using", "stab"], ANY],
        }
    }

    /// The keys that say something.
    fn keys(&self) -> impl Iterator<Item = &'static str> {
        macro_rules! given {
            ($($key:ident)*) => {{
                let Opponent { kind: _, $($key,)* } = self;
                [$((stringify!($key), !crate::rules::rows::is_default($key)),)*]
            }};
        }
        let keys = given!(
            monster attackers place count heads spell hd fighter archer sees_invisible damage weapon
            launcher ammunition to_hit power ac_rule flavour past_blocks unseen always_hits unblockable
            stab penetrates status statuses using accuracy size ev base_ev shield armour
            gear distance corridor regeneration hp simulate seed
        );
        keys.into_iter().filter_map(|(key, is_given)| is_given.then_some(key))
    }

    fn check_numbers(&self, kind: Kind) -> Result<(), Error> {
        let numbers = [
            ("count", self.count, 1..=MOST_BLOWS),
            ("heads", self.heads, 1..=MOST_BLOWS),
            ("hd", self.hd, if kind == Kind::Player { 1..=1000 } else { ATTACKERS_HD }),
            ("to_hit", self.to_hit, -100..=SURE_HIT),
            ("accuracy", self.accuracy, 0..=1000),
            ("power", self.power, 0..=1000),
            ("past_blocks", Some(self.past_blocks), 0..=MOST_BLOWS),
            ("ev", self.ev, -100..=500),
            ("base_ev", self.base_ev, -100..=500),
        ];
        numbers.into_iter().try_for_each(|(key, value, range)| {
            value.map_or(Ok(()), |value| within(key, value, range).map(drop))
        })
    }

    /// The damage dice, if there are any.
    pub(crate) fn dice(&self) -> Result<Option<DamageDice>, Error> {
        match &self.damage {
            None => Ok(None),
            Some(Damage::Dice(text)) => DamageDice::parse(text).map(Some),
            Some(_) => {
                Err(misused("damage", "a beam's or an orb's damage is dice, such as `3d12`"))
            }
        }
    }

    /// The listed damage of each attack, if it is given.
    pub(crate) fn listed_damage(&self) -> Result<Option<&[i64]>, Error> {
        let listed = match &self.damage {
            None => return Ok(None),
            Some(Damage::Listed(damage)) => std::slice::from_ref(damage),
            Some(Damage::Each(each)) if !each.is_empty() => each,
            Some(_) => {
                let message = "a monster's `damage` is its listed number, such as 18; \
                    dice go with `to_hit`";
                return Err(misused("damage", message));
            }
        };
        listed.iter().try_for_each(|&damage| within("damage", damage, LISTED_DAMAGE).map(drop))?;
        Ok(Some(listed))
    }
}
