//! The formulas that 0.31 brought: [`sh::FreeHeadStart`], [`ac::BladesBySkill`], and the limit on
//! blocks in [`combat`].

pub mod ac;
pub mod combat;
pub mod sh;
