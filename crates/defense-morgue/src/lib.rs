//! Morgue text in, character out.
