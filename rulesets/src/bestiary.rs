//! The monsters of every release.
