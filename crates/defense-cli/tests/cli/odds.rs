//! `defense odds`.
