//! The mechanics of blocking, dodging and damage.
