//! The game's rules where the measured characters do not reach: its tables, cases worked out by
//! hand, and faults that calculators have had.

mod armour;
mod attacks;
mod body;
mod delay;
mod evasion;
mod explanations;
mod lookups;
mod names;
mod pitfalls;
mod shields;
mod spells;
mod tables;
mod trunk;
mod variants;
