//! The `defense` command, run as a user runs it.

mod compare;
mod odds;
mod run;
mod sweep;
mod train;
mod usage;
