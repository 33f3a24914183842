//! A mistake in a rule set file, at a span of its text.

use std::ops::Range;

use defense_core::{Error, ErrorCode, Location, names};
use toml::Spanned;
use toml::de::DeValue;

#[derive(Debug)]
pub struct Fault {
    span: Range<usize>,
    message: String,
}

impl Fault {
    pub fn at(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }

    pub fn new<T>(culprit: &Spanned<T>, message: impl Into<String>) -> Self {
        Self::at(culprit.span(), message)
    }

    pub fn wrong_type(value: &Spanned<DeValue>, wanted: &str) -> Self {
        Self::new(value, format!("expected {wanted}, found a TOML {}", value.get_ref().type_str()))
    }

    /// The error for users, given the file that the span is in.
    pub fn locate(self, file: &str, text: &str) -> Error {
        let location = Location::of(file, text, self.span.start);
        Error::new(ErrorCode::InvalidRuleset, self.message).at(location)
    }
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        Self::at(error.span().unwrap_or_default(), with_nearest_key(error.message()))
    }
}

/// Serde lists every key that it expected. A person wants the one they meant.
fn with_nearest_key(message: &str) -> String {
    let kind = match message.split(" `").next() {
        Some("unknown field") => "key",
        Some("unknown variant") => "name",
        Some("missing field") => return message.replacen("field", "key", 1),
        _ if message.starts_with("wanted exactly 1 element") => {
            return "a mechanic takes exactly one formula".to_owned();
        }
        _ => return message.to_owned(),
    };
    let mut quoted = message.split('`').skip(1).step_by(2);
    let typed = quoted.next().unwrap_or_default();
    names::unknown(kind, typed, quoted).message().to_owned()
}
