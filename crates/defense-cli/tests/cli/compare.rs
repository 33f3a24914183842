//! `defense compare`.
