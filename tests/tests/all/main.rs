//! The tests of the library, in one program so that it is linked once. `allocation.rs` stands
//! apart because it counts every allocation of its process.

mod advice;
mod algebra;
mod arguments;
mod game;
mod measured;
mod morgue;
mod odds;
mod parsers;
mod snapshots;
mod stored_characters;
mod what_if;
mod wiki;
