//! The measured attacks, and how they are judged.
