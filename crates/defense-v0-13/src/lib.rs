//! The baseline formulas of 0.13, and those that 0.14 and 0.15 brought.
//!
//! - 0.13: a formula for every mechanic.
//! - 0.14: [`ac::ByArmourAndHide`], [`spell::Diminishing`].
//! - 0.15: [`delay::LauncherLikeMelee`], [`delay::ThrowLikeUnarmed`].
//! - Blocking, dodging and damage are in [`combat`] and [`harm`], the character's blows in
//!   [`offence`], monsters' pace and bodies in [`monsters`], their choices in [`tactics`], and what
//!   lingers in [`afflictions`].

pub mod ac;
pub mod afflictions;
pub mod body;
pub mod combat;
pub mod constants;
pub mod delay;
pub mod ev;
pub mod harm;
pub mod missiles;
pub mod monsters;
pub mod offence;
pub mod pace;
pub mod penalty;
pub mod power;
pub mod rolls;
pub mod sh;
pub mod spell;
pub mod tactics;
pub mod training;
