//! The kinds of attack, and whether a shield can block them.
