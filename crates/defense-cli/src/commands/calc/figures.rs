//! The table of figures, each cost with its cause.

use defense::Figure;
use defense::calc::Answer;
use defense::calc::CastSpell;
use defense::{Figures, Slot, Values};

use crate::input::Subject;
use crate::output::{Cell, Number, Table, figure};

pub fn table<'a>(subject: &Subject, answer: &Answer, spells: &[CastSpell]) -> Table<'a> {
    let printed = answer.printed.map(|_| "Printed");
    let headers = ["Figure", "Value", "Unrounded"].into_iter().chain(printed).chain(["Note"]);
    let mut rows = Rows { table: Table::new(headers), has_printed: printed.is_some() };
    rows.defences(answer);
    let values = Values::of(&answer.figures);
    rows.figure(Figure::MaxHp, values[Figure::MaxHp], resistances(&values));
    rows.costs(&answer.figures, &Causes::of(subject));
    rows.spells(subject, answer, spells);
    rows.odds(answer);
    rows.table
}

/// The figures that a player asks about first.
pub fn gist(answer: &Answer) -> String {
    use Figure::{Ac, AttackDelay, Damage, Ev, Gdr, Hit, MaxHp, Sh, SpellFailure};
    let mut values = Values::of(&answer.figures);
    values[SpellFailure] = answer.spell_failure.map(|failure| failure as f64);
    values[Hit] = answer.odds.as_ref().map(|odds| odds.hit);
    values[Damage] = answer.odds.as_ref().and_then(|odds| odds.mean_damage);
    let part =
        |it: Figure| Some(format!("{} {}", it.info().heading, figure::number(it, values[it]?)));
    let parts = [Ac, Ev, Sh, MaxHp, Gdr, AttackDelay, SpellFailure, Hit, Damage].map(part);
    let parts = parts.into_iter().flatten().chain(resistances(&values));
    parts.collect::<Vec<_>>().join(", ")
}

/// As the game writes them on an item: `rF++ rC- rElec+`.
fn resistances(values: &Values) -> Option<String> {
    let signed = Figure::RESISTS.into_iter().filter_map(|it| {
        let level = values[it].filter(|level| *level != 0.0)?;
        let sign = if level > 0.0 { "+" } else { "-" };
        Some(format!("{}{}", it.info().heading, sign.repeat(level.abs() as usize)))
    });
    Some(signed.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

/// What to call the items that penalties come from.
struct Causes {
    shield: String,
    armour: String,
}

impl Causes {
    fn of(subject: &Subject) -> Self {
        let worn = |slot: Slot, otherwise: &str| {
            let items = subject.request.character.equipment.iter();
            let item =
                items.filter_map(|name| subject.rules.item(name).ok()).find(|it| it.slot == slot);
            format!("the {}", item.as_ref().map_or(otherwise, |item| &item.base))
        };
        Self { shield: worn(Slot::Offhand, "shield"), armour: worn(Slot::Body, "body armour") }
    }

    /// A phrase for the shield and for the armour, where each has a share.
    fn each(&self, shares: [f64; 2], phrase: impl Fn(&str, Number) -> String) -> Vec<String> {
        let causes = [&self.shield, &self.armour].into_iter().zip(shares);
        let felt = causes.filter(|(_, share)| *share > 0.0);
        felt.map(|(item, share)| phrase(item, Number::new(share, 2))).collect()
    }
}

struct Rows<'a> {
    table: Table<'a>,
    has_printed: bool,
}

impl Rows<'_> {
    fn figure(&mut self, figure: Figure, value: impl Into<Option<f64>>, note: impl Into<Cell>) {
        self.add(figure.title(), value.into().map(|it| figure::number(figure, it)), note);
    }

    fn add(&mut self, name: &str, value: impl Into<Cell>, note: impl Into<Cell>) {
        let gaps = std::iter::repeat_n(Cell::default(), 1 + usize::from(self.has_printed));
        self.table
            .row([name.into(), value.into()].into_iter().chain(gaps).chain([note.into().dim()]));
    }

    fn defences(&mut self, Answer { figures, printed, .. }: &Answer) {
        let limit = figures.max_blocks.filter(|_| figures.exact.sh > 0.0);
        let limit = limit.map(|blocks| format!("blocks at most {blocks} a turn"));
        let gdr =
            (figures.gdr > 0).then(|| format!("guaranteed damage reduction {}%", figures.gdr));
        let exact = [figures.exact.ac, figures.exact.ev, figures.exact.sh];
        let decimals = Number::decimals_for(exact).clamp(2, 3);
        for (name, shown, exact, printed, note) in [
            (Figure::Ac.title(), figures.ac, exact[0], printed.map(|printed| printed.ac), gdr),
            (Figure::Ev.title(), figures.ev, exact[1], printed.map(|printed| printed.ev), None),
            (Figure::Sh.title(), figures.sh, exact[2], printed.map(|printed| printed.sh), limit),
        ] {
            let cells = [
                Cell::from(name).bold(),
                Cell::from(shown).bold(),
                Number::new(exact, decimals).into(),
            ];
            self.table.row(
                cells.into_iter().chain(printed.map(Cell::from)).chain([Cell::from(note).dim()]),
            );
        }
    }

    fn costs(&mut self, figures: &Figures, causes: &Causes) {
        let Figures { shield_penalty, armour_penalty, spell_penalty, stealth_penalty, .. } =
            *figures;
        let from = |shares| {
            let items = causes.each(shares, |item, _| item.to_owned());
            (!items.is_empty()).then(|| format!("from {}", items.join(" and ")))
        };
        let end = figures.shield_penalty_ends_at.map(|skill| format!("; ends at Shields {skill}"));
        let shield = from([shield_penalty, 0.0]).map(|from| from + &end.unwrap_or_default());
        self.figure(Figure::ShieldPenalty, shield_penalty, shield);
        self.figure(Figure::ArmourPenalty, armour_penalty, from([0.0, armour_penalty]));
        self.delays(figures, causes);

        let to_hit = [figures.to_hit_penalty.shield, figures.to_hit_penalty.armour];
        if let Some(cause) = from(to_hit) {
            self.figure(Figure::ToHitPenalty, to_hit.iter().sum::<f64>(), cause);
        }
        let encumbrance = from([shield_penalty, armour_penalty]).filter(|_| spell_penalty > 0);
        self.figure(Figure::SpellPenalty, spell_penalty as f64, encumbrance);
        self.figure(
            Figure::StealthPenalty,
            stealth_penalty as f64,
            from([0.0, stealth_penalty as f64]),
        );
    }

    fn delays(&mut self, figures: &Figures, causes: &Causes) {
        let slowing = |item: &str, aut| format!("{item} slows attacks by {aut}");
        let note = match figures.attack_delay {
            Some(_) => {
                causes.each([figures.shield_delay, figures.armour_delay], slowing).join("; ")
            }
            None => "cannot act".to_owned(),
        };
        self.figure(Figure::AttackDelay, figures.attack_delay, note);
        if let Some(aut) = figures.throw_delay {
            self.figure(Figure::ThrowDelay, aut, "");
        }
        if let Some(chance) = figures.offhand_punch.filter(|chance| *chance > 0.0) {
            self.add("Off-hand punch", Number::percent(chance), "of melee attacks");
        }
    }

    /// The spells that were asked about, else those of a morgue's that these rules have.
    fn spells(&mut self, subject: &Subject, answer: &Answer, spells: &[CastSpell]) {
        if spells.is_empty()
            && let Some((spell, failure)) = subject.request.spell.as_ref().zip(answer.spell_failure)
        {
            self.figure(Figure::SpellFailure, failure as f64, spell.to_string());
        }
        let percent = |failure: i64| figure::number(Figure::SpellFailure, failure as f64);
        for CastSpell { name, failure, printed, cause } in spells {
            let note =
                cause.as_ref().map_or(name.clone(), |it| format!("{name}; likely cause: {it}"));
            let cells =
                [Figure::SpellFailure.title().into(), percent(*failure).into(), Cell::default()];
            let printed = self.has_printed.then(|| printed.map(percent).into());
            self.table.row(cells.into_iter().chain(printed).chain([Cell::from(note).dim()]));
        }
    }

    fn odds(&mut self, answer: &Answer) {
        let Some(odds) = &answer.odds else { return };
        for (figure, chance) in [
            (Figure::Blocked, odds.blocked),
            (Figure::Dodged, odds.dodged),
            (Figure::Hit, odds.hit),
        ] {
            self.figure(figure, chance, "");
        }
        if let Some(mean) = odds.mean_damage {
            self.figure(Figure::Damage, mean, odds.max_damage.map(|max| format!("at most {max}")));
        }
    }
}
