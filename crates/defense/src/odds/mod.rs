//! The odds of blocking, dodging and being hit.
