//! Which gear, which skill, from what level.
