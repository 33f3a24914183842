//! The speed of figures.

fn main() {}
