//! Reads the morgues and character dumps of Dungeon Crawl Stone Soup, releases 0.13 to 0.34.
//!
//! [`decode`] turns a file's bytes into clean text, and [`Morgue`] is parsed from that.
//!
//! ```
//! use defense::morgue::Morgue;
//!
//! let saved = b"
//!  Dungeon Crawl Stone Soup version 0.27.1 (tiles) character file.
//!
//! Brakka the Skirmisher (Minotaur Fighter)             Turns: 310, Time: 00:01:02
//!
//! Health: 19/19      AC:  6    Str: 21    XL:     1   Next: 40%
//! Magic:  1/1        EV:  8    Int:  5    God:
//! Gold:   0          SH:  0    Dex:  9    Spells: 0/0 levels left
//!
//! rFire   . . .      SeeInvis .   a - +0 scale mail
//! ";
//! let morgue: Morgue = defense::morgue::decode(saved)?.parse()?;
//! assert_eq!(morgue.release()?, "0.27");
//! assert_eq!(morgue.character.equipment, ["+0 scale mail"]);
//! assert!(morgue.missing.contains(&"skills".to_owned()));
//! # Ok::<(), defense::Error>(())
//! ```

mod check;
mod check_levels;
mod decode;
mod dump;
mod facts;
mod file;
mod fit;
mod gaps;
mod killer;

pub use check::Check;
pub use check_levels::SpellCheck;
pub use decode::{MAX_BYTES, decode};
pub use dump::is_morgue;
pub use facts::{Morgue, Printed};
pub use file::CharacterFile;
pub(crate) use killer::is_killer;
