//! The assembly of SH.

use defense_core::sh::{FLAT_SKILL, ShAssembly, ShieldTerms};
use defense_core::{Build, Tally, Trace, formula};

formula! {
    /// Every source of SH adds to the others.
    pub struct PlainSum {}
}

impl ShAssembly for PlainSum {
    fn add_shield(
        &self,
        terms: Option<&ShieldTerms>,
        flat_skill: i64,
        _: &Build,
        sh: &mut Tally<impl Trace>,
    ) {
        if let Some(terms) = terms {
            terms.add_to(sh);
            sh.add_truncated(FLAT_SKILL, flat_skill);
        }
    }
}
