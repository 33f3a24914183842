//! Looking a thing up by name.
