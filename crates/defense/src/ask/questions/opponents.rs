//! What advice is judged by.

use crate::advice::{Advisor, Yardstick};
use crate::odds::Attack;
use crate::{Error, ErrorCode};
use defense_core::names;
use serde::Deserialize;

use crate::ask::Subject;

/// Monsters to judge by, each met alone: `yak`, or `yak:4` for a pack.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(transparent)]
pub struct Opponents {
    /// A monster to judge by, or a pack of them: yak, yak:4. Repeat it for the mean over several,
    /// each met alone [default: three that suit the character's level]
    #[cfg_attr(feature = "clap", arg(long = "monster", short = 'm', value_name = "NAME[:N]"))]
    #[cfg_attr(feature = "clap", arg(value_parser = |text: &str| counted(text).map(|_| text.to_owned())))]
    names: Vec<String>,
}

impl Opponents {
    /// These monsters, else the request's attack; and its spell, else one of a morgue's.
    pub(crate) fn yardstick(&self, subject: &Subject) -> Result<Yardstick, Error> {
        let mut yardstick = Yardstick::default();
        for text in &self.names {
            let (name, count) = counted(text)?;
            let mut attack = Attack::monster(name);
            attack.count = count;
            yardstick = yardstick.against(attack);
        }
        if let Some(attack) = subject.request.attack.clone().filter(|_| self.names.is_empty()) {
            yardstick = yardstick.against(attack);
        }
        Ok(match (subject.request.spell.clone(), subject.spells().as_slice()) {
            (Some(spell), _) => yardstick.casting(spell),
            (None, []) => yardstick,
            (None, spells) => yardstick.casting_one_of(spells, &subject.resolve()?),
        })
    }

    pub(crate) fn advisor(
        &self,
        subject: &Subject,
        keeps_statuses: bool,
    ) -> Result<Advisor, Error> {
        let (rested, left_out) = subject.rested(keeps_statuses)?;
        let yardstick = self.yardstick(&rested)?.having_left_out(left_out);
        let advisor = Advisor::new(&subject.rules, &rested.request.character, &yardstick)?;
        let mut spells = subject.spells();
        let named: Vec<_> =
            subject.named_spells().filter(|it| !spells.contains(it)).cloned().collect();
        if !subject.source.more_spells.is_empty() {
            spells.extend(named);
        }
        Ok(advisor.knowing(spells))
    }
}

/// The name and the count in `yak:4`.
pub fn counted(text: &str) -> Result<(&str, Option<i64>), Error> {
    let Some((name, count)) = text.rsplit_once(':') else { return Ok((text, None)) };
    let count = count.trim().parse().map_err(|_| {
        let message = format!("in `{}`, expected a count, as in yak:4", names::clip(text));
        Error::new(ErrorCode::Syntax, message).in_field("monsters")
    })?;
    Ok((name, Some(count)))
}
