//! Declaring a mechanic: the enum of its formulas, which implements its trait by dispatch.

/// Declares enums of formulas. A rule set names a variant in kebab case.
///
/// `enum_dispatch` only sees traits of its own crate, so each trait's signature is repeated in an
/// unnamed scope. The real trait must be in scope at the call: the impl is for that one. The
/// attribute is written at the call too, or macro hygiene hides its own variables from it.
macro_rules! mechanics {
    ($(
        $hash:tt $dispatch:tt
        $(#[$doc:meta])*
        enum $name:ident { $($variant:ident($formula:ty),)+ }
        trait $trait:ident $signatures:tt
    )+) => {$(
        const _: () = {
            #[enum_dispatch::enum_dispatch]
            #[expect(dead_code, reason = "only `enum_dispatch` reads this copy")]
            trait $trait $signatures
        };

        $hash $dispatch
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[derive(strum::IntoStaticStr)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[allow(clippy::enum_variant_names, reason = "they are the names that files use")]
        #[allow(clippy::large_enum_variant, reason = "a rule set holds one of each")]
        pub(crate) enum $name {
            $($variant($formula),)+
        }
    )+};
}

pub(crate) use mechanics;
