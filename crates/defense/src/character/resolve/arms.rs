//! What the character fights with, apart from its delay.

use std::sync::Arc;

use defense_core::{Flag, Flags, Ratio, Size, Skill};

use super::Person;
use crate::Ruleset;
use crate::character::item::{Base, Gear};
use crate::rules::rows::{Extra, Gains, Magic, Slot};

const BULLET: &str = "sling bullet";

/// The weapons in the order of `Build::weapons`, and what the form makes of bare hands.
#[derive(Debug, Clone, Default)]
pub(crate) struct Arms {
    pub hands: [Option<HeldWeapon>; 2],
    /// The base damage of what a launcher fires: for a sling, stones unless it lists bullets.
    pub ammunition: i64,
    pub form_brand: Brand,
    pub is_feeble: bool,
    /// Whether the form melds a weapon, and has no other way to punch.
    pub lacks_hands: bool,
    /// The size of the body, which limits what it can grab.
    pub size: Option<Size>,
}

/// A weapon's numbers for a blow, in anyone's hands.
#[derive(Debug, Clone, Default)]
pub(crate) struct HeldWeapon {
    pub name: String,
    pub damage: i64,
    pub accuracy: i64,
    pub plus: i64,
    /// The second of two enchantments, if it has two.
    pub damage_plus: Option<i64>,
    pub strength_lean: i64,
    pub cuts_heads: bool,
    /// How many blows it strikes in one attack.
    pub blows: usize,
    pub is_demonic: bool,
    pub is_fixed_artefact: bool,
    pub brand: Brand,
}

/// What a brand does to a blow.
#[derive(Debug, Clone, Default)]
pub(crate) struct Brand {
    pub damage: Option<Ratio>,
    pub delay: Option<Ratio>,
    pub extra: Option<Arc<Extra>>,
    pub monster_extra: Option<Arc<Extra>>,
    pub monster_gains: Gains,
    pub is_spectral: bool,
    pub cauterises: bool,
}

impl Brand {
    pub fn of(row: &Magic) -> Self {
        Self {
            damage: row.damage,
            delay: row.delay.map(|(times, over)| Ratio(times.0, over.0)),
            extra: row.extra.clone(),
            monster_extra: row.monster_extra.clone().or_else(|| row.extra.clone()),
            monster_gains: row.monster_gains,
            is_spectral: row.spectral,
            cauterises: row.cauterises,
        }
    }
}

impl HeldWeapon {
    /// `None` unless the item is a weapon.
    pub fn of(item: &Gear) -> Option<Self> {
        let Base::Weapon(base) = item.base else { return None };
        let own = item.artefact.map(|artefact| artefact.row);
        Some(Self {
            name: item.name().to_owned(),
            damage: own.and_then(|own| own.damage).unwrap_or(base.damage).0,
            accuracy: own.and_then(|own| own.accuracy).map_or(base.accuracy.0, i64::from),
            plus: item.plus,
            damage_plus: item.damage_plus,
            strength_lean: base.strength_lean.0,
            cuts_heads: base.cuts_heads,
            blows: own
                .and_then(|own| own.blows)
                .map_or(1 + usize::from(base.strikes_twice), |it| it.0 as usize),
            is_demonic: base.demonic,
            is_fixed_artefact: own.is_some(),
            brand: item.ego.map(|brand| Brand::of(&brand)).unwrap_or_default(),
        })
    }
}

impl Arms {
    pub(super) fn of<'g>(
        worn: impl Iterator<Item = &'g Gear<'g>> + Clone,
        person: &Person,
        flags: Flags,
        rules: &Ruleset,
    ) -> Self {
        let has_sling = worn
            .clone()
            .any(|it| matches!(it.base, Base::Weapon(row) if row.skill == Some(Skill::Slings)));
        let has_bullets =
            worn.clone().any(|it| matches!(it.base, Base::Missile(row) if row.name == BULLET));
        let fired = has_sling.then_some(if has_bullets { BULLET } else { "stone" });
        let ammunition =
            fired.and_then(|it| rules.data().missiles.find(it)).map_or(0, |it| it.damage.0);
        let mut weapons = worn.filter_map(HeldWeapon::of).map(|mut weapon| {
            if flags.contains(Flag::Suppressed) {
                weapon.brand = Brand::default();
            }
            weapon
        });
        let hands = [weapons.next(), weapons.next()];
        let size = Some(person.body_size());
        let Some(form) = person.form else {
            return Self { hands, ammunition, size, ..Self::default() };
        };
        let brand = form.brand.as_ref().and_then(|name| rules.data().brands.find(name));
        Self {
            hands,
            ammunition,
            size,
            form_brand: brand.map(|brand| Brand::of(&brand)).unwrap_or_default(),
            is_feeble: form.feeble,
            lacks_hands: form.melds.contains(&Slot::Weapon) && !form.punches,
        }
    }
}
