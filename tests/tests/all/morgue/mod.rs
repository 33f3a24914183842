//! The reader, on small dumps written for the purpose.

mod body;
pub mod fixture;
mod gear;
mod saved;
mod top;
mod versions;
mod wordings;
