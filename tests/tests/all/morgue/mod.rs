//! The reader, on small dumps written for the purpose.

mod body;
mod deaths;
pub mod fixture;
mod gear;
mod killer;
mod place;
mod saved;
mod top;
mod versions;
mod wordings;
