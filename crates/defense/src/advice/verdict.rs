//! What to wear, in a sentence or two.

use itertools::Itertools;

use super::hands::uses_both_hands;
use super::ranking::cost_of;
use super::{Advisor, ShieldThreshold, Thresholds, Trial};
use crate::Slot;

/// An option that is set apart is named beside the best if it saves this much more of the risk.
const FAR_MORE: f64 = 0.2;

/// What a comparison was asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asked {
    /// Whether anything that is carried is better.
    Pack,
    /// Shield or two-hander.
    Grip,
    Other,
}

/// An item or an option without its articles and its lists of properties.
pub fn short_name(label: &str) -> String {
    let mut parts = label.split(" {");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once('}').map_or("", |(_, after)| after));
    let name = (first.to_owned() + &rest.collect::<String>()).replace("pair of ", "");
    name.trim_start_matches("the ").replace(" for the ", " for ").replace("; the ", "; ")
}

/// `the +1 mace and the +0 buckler`.
fn listed(items: &[String]) -> String {
    items.iter().map(|it| format!("the {}", short_name(it))).join(" and ")
}

/// `14% more`, of a share that is not 0.
pub(super) fn more_or_less(share: f64) -> String {
    let percent = 100.0 * share.abs();
    let decimals = usize::from(percent < 9.95);
    format!("{percent:.decimals$}% {}", if share < 0.0 { "less" } else { "more" })
}

impl Advisor {
    /// `in Lair:3`, or `against hydra`.
    pub(super) fn setting(&self) -> String {
        match (&self.conditions.place, self.conditions.opponents.as_slice()) {
            (Some(place), _) => format!("in {place}"),
            (None, [_, _, _, _, ..]) => "against those monsters".to_owned(),
            (None, few) => format!("against {}", few.join(" and ")),
        }
    }

    /// The option to recommend, if there is one, and the sentence.
    pub(super) fn verdict(&self, trials: &[Trial], asked: Asked) -> (Option<String>, String) {
        if let Some(why) = &self.withheld {
            return (None, format!("No change is recommended, since {why}."));
        }
        let options = trials.iter().filter(|it| it.costs_more.is_some() && it.changes_anything());
        let options = options.sorted_by(|a, b| cost_of(a).total_cmp(&cost_of(b))).collect_vec();
        let best = options.iter().find(|it| it.is_gain() && it.apart.is_none());
        let tempting = options.iter().find(|it| it.is_gain());
        let setting = self.setting();
        let of_grips =
            if asked == Asked::Grip { self.shield_or_both_hands(&options) } else { None };
        let sentence = match (of_grips, best, tempting.or(options.first())) {
            (Some(sentence), ..) => sentence,
            (_, Some(best), next) => {
                let far_more = next.filter(|it| cost_of(it) < cost_of(best) - FAR_MORE);
                let besides = far_more.map(|it| format!(" Or {}.", self.against(it, "")));
                format!(
                    "{}: a fight {setting} then costs {}.{}",
                    change(best),
                    more_or_less(cost_of(best)),
                    besides.unwrap_or_default()
                )
            }
            (.., Some(next)) if asked == Asked::Pack && next.is_gain() => {
                format!(
                    "Nothing in the pack is plainly better {setting}: {}.",
                    self.against(next, "")
                )
            }
            _ if asked == Asked::Pack => format!("Nothing in the pack is better {setting}."),
            (.., Some(next)) => {
                let kept = if next.takes_off.is_empty() {
                    "Change nothing".to_owned()
                } else {
                    format!("Keep {}", listed(&next.takes_off))
                };
                format!("{kept}: {}.", self.against(next, &format!(" {setting}")))
            }
            (.., None) if trials.is_empty() => "No option was tried.".to_owned(),
            (.., None) => "No option that was tried is both usable and computed.".to_owned(),
        };
        (best.map(|it| it.option.clone()), sentence)
    }

    /// From what level each shield is worth it.
    pub(super) fn verdict_on(&self, thresholds: &Thresholds) -> String {
        let level = |it: &ShieldThreshold| match it.worth_it_at {
            Some(level) => format!("the {} from Shields {level}", short_name(&it.shield)),
            None => format!("the {} never", short_name(&it.shield)),
        };
        match thresholds.shields.iter().filter(|it| it.error.is_none()).map(level).join(", ") {
            none if none.is_empty() => "The character can use no shield.".to_owned(),
            levels => format!("Worth it {}: {levels}.", self.setting()),
        }
    }

    /// Why it is not recommended: `the +0 battleaxe costs 14% more in Lair`.
    fn against(&self, trial: &Trial, setting: &str) -> String {
        let name = match trial.puts_on.as_slice() {
            [] if !trial.takes_off.is_empty() => "going without".to_owned(),
            [] => short_name(&trial.option),
            items => listed(items).replace(" and ", " with "),
        };
        match (cost_of(trial), &trial.apart) {
            (share, Some(why)) if share < 0.0 => {
                let why = why.split("; ").next().unwrap_or(why);
                format!("{name} costs {}{setting}, but it {why}", more_or_less(share))
            }
            (share, _) if share > 0.0 => format!("{name} costs {}{setting}", more_or_less(share)),
            _ => format!("{name} is no better{setting}"),
        }
    }

    /// Sets the best way with a hand for a shield against the best with both hands on weapons.
    /// The character as it is counts as one of them.
    fn shield_or_both_hands(&self, options: &[&Trial]) -> Option<String> {
        let held = |trial: Option<&Trial>| {
            let (off, on) = trial
                .map(|it| (it.takes_off.as_slice(), it.puts_on.as_slice()))
                .unwrap_or_default();
            let kept = self.character.equipment.iter().filter(|it| !off.contains(it));
            let slot = |item: &&String| self.rules().item(item).ok().map(|it| it.slot);
            let items =
                kept.chain(on).filter(|it| matches!(slot(it), Some(Slot::Weapon | Slot::Offhand)));
            let items =
                items.sorted_by_key(|it| slot(it) != Some(Slot::Weapon)).cloned().collect_vec();
            if items.is_empty() {
                "bare hands".to_owned()
            } else {
                listed(&items).replace(" and ", " with ")
            }
        };
        let best = |both_hands: bool| {
            let first = options
                .iter()
                .find(|it| it.uses_both_hands == both_hands && !it.changes_range)
                .copied();
            match first {
                _ if uses_both_hands(&self.resolved) == both_hands
                    && !first.is_some_and(Trial::is_gain) =>
                {
                    Some((1.0, None))
                }
                first => Some((1.0 + cost_of(first?), first)),
            }
        };
        let (one, two) = (best(false)?, best(true)?);
        let (advice, winner, loser) = match (
            one.0 <= two.0,
            one.1.map_or(self.resolved.build.shield.is_some(), |it| {
                it.standing.is_some_and(|it| it.or_zero(crate::Figure::ShieldBase) > 0.0)
            }),
        ) {
            (true, true) => ("Use a shield", one, two),
            (true, false) => ("Use one hand", one, two),
            (false, _) => ("Use both hands", two, one),
        };
        let (share, setting) = (loser.0 / winner.0.max(f64::EPSILON) - 1.0, self.setting());
        let [winner_name, loser_name] = [winner.1, loser.1].map(held);
        let price =
            winner.1.and_then(|it| it.apart.as_ref()).map(|why| format!(", though changing {why}"));
        Some(if share < 0.02 {
            format!("Either will do: {winner_name} is level with {loser_name} {setting}.")
        } else {
            format!(
                "{advice}: {loser_name} costs {} {setting} than {winner_name}{}.",
                more_or_less(share),
                price.unwrap_or_default()
            )
        })
    }
}

/// `Swap the +0 robe for the +2 chain mail`.
fn change(trial: &Trial) -> String {
    match (trial.takes_off.as_slice(), trial.puts_on.as_slice()) {
        ([], []) => format!("Take {}", short_name(&trial.option)),
        ([], on) if trial.slot == Some(Slot::Weapon) => format!("Wield {}", listed(on)),
        ([], on) => format!("Put on {}", listed(on)),
        (off, []) => format!("Take off {}", listed(off)),
        (off, on) => format!("Swap {} for {}", listed(off), listed(on)),
    }
}
