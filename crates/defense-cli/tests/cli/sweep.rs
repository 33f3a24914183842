//! `defense sweep`.
