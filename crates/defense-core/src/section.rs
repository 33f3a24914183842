//! The sections of a rule set that hold rows.

/// A kind of row. A rule set names it in lower case.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumCount,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "each variant is the name of its section")]
pub enum Section {
    Species,
    Skill,
    Armour,
    Weapon,
    Missile,
    Jewellery,
    Ego,
    Brand,
    Property,
    Make,
    Artefact,
    Form,
    Mutation,
    Status,
    God,
    Interaction,
    Variant,
    Monster,
    Spell,
    Cast,
}

impl Section {
    /// Whether its built-in rows are kept apart from the releases' named changes.
    pub fn has_timelines(self) -> bool {
        matches!(self, Self::Monster | Self::Spell | Self::Cast)
    }
}
