//! The table of figures, each cost with its cause.

use defense::Figure::{self, *};
use defense::calc::{Answer, CastSpell};
use defense::{Pip, Slot, Subject};
use itertools::{Itertools, chain};

use crate::output::{Cell, Number, Table, row};

pub fn table<'a>(subject: &Subject, answer: &Answer, spells: &[CastSpell]) -> Table<'a> {
    let printed = answer.printed.map(|_| "Printed");
    let mut table = Table::new(chain!(["Figure", "Value", "Unrounded"], printed, ["Note"]));
    // Each row is given without the empty cells before its note.
    let columns = 3 + usize::from(printed.is_some());
    let mut add = |mut cells: Vec<Cell>, note: Option<String>| {
        cells.resize(columns, Cell::default());
        table.row(chain!(cells, [Cell::from(note).dim()]));
    };
    let (figures, values) = (&answer.figures, answer.values());
    let cells = |it: Figure| row![it.title(), values[it].map(|value| it.shown(value))];

    let exact = [figures.exact.ac, figures.exact.ev, figures.exact.sh];
    let decimals = Number::decimals_for(exact).clamp(2, 3);
    let note = |figure| note(figure, subject, answer);
    for (index, it) in [Ac, Ev, Sh].into_iter().enumerate() {
        let printed = answer.printed.map(|it| [it.ac, it.ev, it.sh][index]);
        let rest = row![Number::new(exact[index], decimals), printed];
        add(cells(it).into_iter().map(Cell::bold).chain(rest).collect(), note(it));
    }
    for it in COSTS {
        let is_shown = match it {
            ThrowDelay => values[it].is_some(),
            ToHitPenalty => values.or_zero(it) > 0.0,
            _ => true,
        };
        if is_shown {
            add(cells(it), note(it));
        }
        if it == Willpower {
            add(row!["Sees invisible", if figures.sees_invisible { "yes" } else { "no" }], None);
        }
        if it == ThrowDelay
            && let Some(chance) = figures.offhand_punch.filter(|it| *it > 0.0)
        {
            add(row!["Off-hand punch", Number::percent(chance)], Some("of melee attacks".into()));
        }
    }
    let spell = [SpellFailure, SpellPower].into_iter().filter(|_| spells.is_empty());
    for it in chain!(spell, ODDS).filter(|it| values[*it].is_some()) {
        add(cells(it), note(it));
    }
    table
}

/// Each spell's failure, power and dice.
pub fn spell_table<'a>(spells: &[CastSpell]) -> Table<'a> {
    let printed = spells.iter().any(|it| it.printed.is_some()).then_some("Printed");
    let mut table = Table::new(chain!(["Spell", "Failure"], printed, ["Power", "Damage", "Note"]));
    let percent = |failure: i64| SpellFailure.shown(failure as f64);
    for it in spells {
        let cause = it.cause.as_ref().map(|cause| format!("likely cause: {cause}"));
        let note = Cell::from(chain!(cause, it.disagreement.clone()).join("; ")).dim();
        table.row(chain!(
            row![it.name.clone(), percent(it.failure)],
            printed.map(|_| Cell::from(it.printed.map(percent))),
            row![it.power, it.damage.clone()],
            [note],
        ));
    }
    table
}

const COSTS: [Figure; 11] = [
    MaxHp,
    Regeneration,
    MaxMp,
    Willpower,
    ShieldPenalty,
    ArmourPenalty,
    AttackDelay,
    ThrowDelay,
    ToHitPenalty,
    SpellPenalty,
    StealthPenalty,
];
const ODDS: [Figure; 4] = [Blocked, Dodged, Hit, Damage];

/// What stands beside a figure: its cause, or what goes with it.
fn note(figure: Figure, subject: &Subject, answer: &Answer) -> Option<String> {
    let it = &answer.figures;
    // The shield and the armour, where each has a share.
    let causes = |shield: f64, armour: f64| {
        let both = [(Slot::Offhand, "shield", shield), (Slot::Body, "body armour", armour)];
        let felt = both.into_iter().filter(|(.., share)| *share > 0.0);
        felt.map(|(slot, otherwise, share)| (worn(subject, slot, otherwise), share))
    };
    let from = |shield, armour| {
        let items = causes(shield, armour).map(|(item, _)| item).join(" and ");
        (!items.is_empty()).then(|| format!("from {items}"))
    };
    match figure {
        Ac if it.gdr > 0 => Some(format!("guaranteed damage reduction {}%", it.gdr)),
        Sh if it.exact.sh > 0.0 => Some(format!("blocks at most {} a turn", it.max_blocks?)),
        MaxHp => answer.values().pips(),
        Willpower if it.is_immune_to_hexes() => Some("immune to hexes".to_owned()),
        Willpower if it.willpower >= Pip::WILLPOWER => {
            Some(format!("Will{}", "+".repeat((it.willpower / Pip::WILLPOWER).min(5) as usize)))
        }
        ShieldPenalty => {
            let end = it.shield_penalty_ends_at.map(|skill| format!("; ends at Shields {skill}"));
            Some(from(it.shield_penalty, 0.0)? + &end.unwrap_or_default())
        }
        ArmourPenalty => from(0.0, it.armour_penalty),
        AttackDelay if it.attack_delay.is_none() => Some("cannot act".to_owned()),
        AttackDelay => {
            let slows = |(item, aut)| format!("{item} slows attacks by {}", Number::new(aut, 2));
            Some(causes(it.shield_delay, it.armour_delay).map(slows).join("; "))
        }
        ToHitPenalty => from(it.to_hit_penalty.shield, it.to_hit_penalty.armour),
        SpellPenalty if it.spell_penalty > 0 => from(it.shield_penalty, it.armour_penalty),
        StealthPenalty => from(0.0, it.stealth_penalty as f64),
        SpellFailure | SpellPower => subject.request.spell.as_ref().map(ToString::to_string),
        Damage => Some(format!("at most {}", answer.odds.as_ref()?.max_damage?)),
        _ => None,
    }
}

/// What to call the item in a slot.
fn worn(subject: &Subject, slot: Slot, otherwise: &str) -> String {
    let items = subject.request.character.equipment.iter();
    let item = items.filter_map(|name| subject.rules.item(name).ok()).find(|it| it.slot == slot);
    format!("the {}", item.as_ref().map_or(otherwise, |item| &item.base))
}
