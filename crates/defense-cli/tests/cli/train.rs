//! `defense train`.
