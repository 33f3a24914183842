//! Old against new.
