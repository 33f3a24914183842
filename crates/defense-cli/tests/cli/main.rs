//! The `defense` command, run as a user runs it.

mod advice_text;
mod batch;
mod calc;
mod compare;
mod danger;
mod diff;
mod doors;
mod dump;
mod files;
mod flags;
mod formats;
mod gear;
mod lookup;
mod many;
mod morgues;
mod odds;
mod plots;
mod reviewing;
mod rulesets;
mod run;
mod schemas;
mod sweep;
mod train;
mod typed;
mod usage;
mod wiki;
