//! The speed of advice.

fn main() {}
