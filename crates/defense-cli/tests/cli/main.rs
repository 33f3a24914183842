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
mod many;
mod morgues;
mod odds;
mod plots;
mod refusals;
mod reports;
mod reviewing;
mod run;
mod schemas;
mod sweep;
mod typed;
mod usage;
mod values;
mod wiki;
