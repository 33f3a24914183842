//! The speed of odds.

fn main() {}
