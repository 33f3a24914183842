//! The sections of a rule set that hold rows.

/// A kind of row. A rule set names it in lower case.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumCount,
    strum::EnumIter,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Section {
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
}
