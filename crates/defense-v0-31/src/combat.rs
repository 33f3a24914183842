//! Blocking, dodging and damage.
