//! The formulas that 0.30 brought, which took body size out of shields:
//! [`penalty::QuadraticByStrength`] and [`sh::SameForAll`]. It also brought [`body::SixthOfHp`].

pub mod body;
pub mod penalty;
pub mod sh;
