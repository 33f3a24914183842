//! The `defense` command.

fn main() {}
