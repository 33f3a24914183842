//! The table of calls.

use defense::advice::{Basis, Comparison, Split, SweepTable, Thresholds, Training};
use defense::diff::{Diff, Era};
use defense::lookup::Entry;
use defense::odds::Outlook;
use defense::request::Answer;
use defense::{Error, ErrorCode};
use serde::de::DeserializeOwned;

use crate::{advice, form, results, written};

/// Each line is `module::function(its arguments) -> its value`. The call has the function's name.
macro_rules! calls {
    ($($module:ident::$name:ident($arguments:ident) -> $value:ty;)*) => {
        pub fn dispatch(name: &str, json: &str) -> String {
            match name {
                $(stringify!($name) => {
                    written::<$value>(parsed::<$module::$arguments>(json).and_then($module::$name))
                })*
                _ => {
                    let message = format!("no call is named `{name}`");
                    written::<()>(Err(Error::new(ErrorCode::UnknownName, message)))
                }
            }
        }

        #[cfg(feature = "schema")]
        #[derive(schemars::JsonSchema)]
        #[expect(dead_code, reason = "only its schema is used")]
        struct Arguments {
            $($name: $module::$arguments,)*
        }

        #[cfg(feature = "schema")]
        #[derive(schemars::JsonSchema)]
        #[expect(dead_code, reason = "only its schema is used")]
        struct Results {
            $($name: $value,)*
            read: crate::reading::Reading,
            fault: Error,
        }
    };
}

calls! {
    results::calc(CalcArguments) -> Answer;
    results::odds(OddsArguments) -> Outlook;
    results::diff(DiffArguments) -> Diff;
    results::history(HistoryArguments) -> Vec<Era>;
    results::lookup(LookupArguments) -> Vec<Entry>;
    advice::compare(CompareArguments) -> Comparison;
    advice::thresholds(ThresholdsArguments) -> Thresholds;
    advice::train(TrainArguments) -> Training;
    advice::split(SplitArguments) -> Split;
    advice::sweep(SweepArguments) -> SweepTable;
    form::rulesets(NoArguments) -> form::Rulesets;
    form::names(NamesArguments) -> form::Names;
    form::typical(TypicalArguments) -> Basis;
    form::carry(CarryArguments) -> form::Edited;
    form::edit(EditArguments) -> form::Edited;
}

fn parsed<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| {
        // The caller wrote an object, not this text, so a column would mean nothing.
        let described = error.to_string();
        let cause = described.rsplit_once(" at line ").map_or(&*described, |(cause, _)| cause);
        Error::new(ErrorCode::Syntax, cause)
    })
}

/// The JSON Schemas of every call's arguments and of every call's value, each with its name.
#[cfg(feature = "schema")]
pub fn schemas() -> [(&'static str, schemars::Schema); 2] {
    let settings = schemars::generate::SchemaSettings::draft07;
    [
        ("arguments", settings().into_generator().into_root_schema_for::<Arguments>()),
        ("results", settings().for_serialize().into_generator().into_root_schema_for::<Results>()),
    ]
}
