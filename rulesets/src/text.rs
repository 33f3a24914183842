//! Text that is built into the program.
//!
//! The web page shows its first figures before all of the engine has come. Text that those do not
//! need stands between two marks, by which `crates/defense-web/scripts/split.ts` moves it to the
//! second part. Only a function of that part can read it, so it is always there in time.

#[derive(Debug, Clone, Copy)]
pub enum Text {
    Early(&'static str),
    /// With its marks. Make it with [`late!`](crate::late).
    Late(&'static str),
}

/// The [`Text`] of a string that the first figures do not need.
#[macro_export]
macro_rules! late {
    ($text:expr) => {
        $crate::Text::Late(concat!("\0<late>", $text, "</late>\0"))
    };
}

impl Text {
    #[inline]
    pub fn get(self) -> &'static str {
        match self {
            Self::Early(text) => text,
            Self::Late(marked) => unmarked(marked),
        }
    }
}

#[inline(never)]
fn unmarked(marked: &'static str) -> &'static str {
    let marked = std::hint::black_box(marked);
    &marked["\0<late>".len()..marked.len() - "</late>\0".len()]
}
