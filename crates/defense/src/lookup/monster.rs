//! The entry of a monster.

use defense_core::{Error, Section};
use defense_rulesets::ReleaseSet;
use itertools::Itertools;

use super::{Entry, Kind, blocking, cast, entry_of};
use crate::Figure;
use crate::Ruleset;
use crate::rules::behaviour::{Counted, Kit};
use crate::rules::monster::Monster;
use crate::rules::releases_with;

pub(super) fn find(folded: &str, rules: &Ruleset) -> Option<Result<Entry, Error>> {
    let has_it = |release: &str| {
        let rules = release.parse::<Ruleset>();
        rules.is_ok_and(|rules| rules.monster_named(folded).is_some_and(|it| it.is_ok()))
    };
    Some(rules.monster_named(folded)?.map(|found| {
        let releases = releases_with(Section::Monster, &found.name);
        monster(&found, releases.unwrap_or_else(|| ReleaseSet::of(has_it)), rules)
    }))
}

/// What any monster becomes as a zombie or the like.
pub(super) fn variant(folded: &str, rules: &Ruleset) -> Option<Entry> {
    let variant = rules.data().variants.folded(folded).filter(|it| it.of.is_none())?;
    let mut entry = entry_of(Kind::Monster, Section::Variant, variant);
    entry.add_some("written", variant.written.as_ref().map(|it| it.replace('*', "MONSTER")));
    entry.add("change to AC", variant.ac.0);
    entry.add("change to EV", variant.ev.0);
    entry.add("change to speed", variant.speed.0);
    let by_dice = variant.hp_dice.map(|(least, spread)| least.0 as f64 + spread.0 as f64 / 2.0);
    let mean = variant.hp_mean_x10.map(|mean| mean.0 as f64 / 10.0).or(by_dice);
    entry.add_some("mean hit points for each HD", mean);
    entry.add_some("damage", variant.damage_share.map(|it| format!("× {} / {}", it.0, it.1)));
    entry.add_list("a point less damage above", variant.damage_steps.iter().map(|it| it.0));
    entry.add_some("flavour", variant.flavour.as_deref());
    entry.add_list("keeps the flavours", &variant.keeps_flavours);
    Some(entry)
}

fn monster(monster: &Monster, releases: ReleaseSet, rules: &Ruleset) -> Entry {
    let mut entry = Entry::new(Kind::Monster, &monster.name, releases);
    entry.add("HD", monster.hd);
    entry.add("mean hit points", monster.hp.mean());
    entry.add("AC", monster.ac);
    entry.add("EV", monster.ev);
    entry.add("size", monster.size.to_string());
    entry.add("speed", monster.speed);
    entry.add_some("energy of a round of melee", monster.energy.attack.map(i64::from));
    entry.add_some("energy of a shot", monster.energy.missile.map(i64::from));
    entry.add_some("energy of a spell", monster.energy.spell.map(i64::from));
    entry.add_some("energy of a step", monster.energy.step.map(i64::from));
    for (figure, level) in Figure::RESISTS.iter().zip(monster.resists.levels()) {
        entry.add_some(figure.title().to_lowercase(), Some(level).filter(|level| *level != 0));
    }
    entry.add_list("holiness", monster.holiness.iter().map(|it| format!("{it:?}").to_lowercase()));
    entry.add("sees invisible", monster.sees_invisible);
    entry.add("regenerates", regeneration(monster, rules));
    for (place, attack) in (1..).zip(&monster.attacks) {
        let flavour = attack.flavour.as_ref().map(|it| format!(", {it}")).unwrap_or_default();
        entry.add(format!("damage of attack {place} ({}{flavour})", attack.manner), attack.damage);
    }
    entry.add_list("flavours of attack 1", cast::percentages(&monster.flavours));
    entry.add_some("reach", monster.reach.map(i64::from));
    entry.add_some("spines", monster.spines.map(String::from));
    entry.add_some("fewest heads", monster.heads.map(|[fewest, _]| fewest));
    entry.add_some("most heads", monster.heads.map(|[_, most]| most));
    let traits = [
        (monster.fighter, "fighter"),
        (monster.archer, "archer"),
        (monster.two_weapons, "wields two weapons"),
        (monster.senses_invisible, "senses invisible"),
        (monster.shield, "usually has a shield"),
        (monster.armour, "usually wears body armour"),
        (monster.invisible, "invisible"),
        (monster.stationary, "cannot move"),
        (monster.flits, "flits"),
        (monster.cautious, "hangs back to cast"),
        (monster.keeps_distance, "keeps its distance"),
        (monster.prefers_shooting, "shoots when adjacent"),
        (monster.casts_half, "casts half as often"),
        (monster.acidic, "splashes attackers with acid"),
        (monster.cold_blooded, "cold-blooded"),
        (monster.slowing_aura, "slows those who see it"),
    ];
    entry.add_list("traits", traits.iter().filter(|(has, _)| *has).map(|(_, name)| name));
    let carried = [&monster.weapon, &monster.launcher, &monster.throws];
    entry.add_list("usual gear", carried.into_iter().flatten());
    let rare = [&monster.rare_weapon, &monster.rare_launcher];
    entry.add_list("rare gear", rare.into_iter().flatten());
    add_kit(&mut entry, &monster.kit);
    add_books(&mut entry, monster);
    let orb = monster.orb.as_ref().map(|_| "Orb of Destruction");
    let aimed = monster.bolts.keys().map(String::as_str).chain(orb);
    for name in monster.cast_names().chain(aimed).unique() {
        entry.add(name, cast::as_cast_by(monster, name, rules));
    }
    entry.add_list("other spells", &monster.spells);
    entry.add_list("not computed, and can hurt", &monster.tricks);
    blocking::add_example(&mut entry, rules);
    entry
}

fn regeneration(monster: &Monster, rules: &Ruleset) -> String {
    match monster.regeneration.map(i64::from) {
        Some(0) => "never".to_owned(),
        Some(1) => "a hit point in each action".to_owned(),
        Some(amount) => format!("{amount} hit points in each action"),
        None => {
            format!("a hit point in {:.0}% of its actions", 100.0 * monster.healing_chance(rules))
        }
    }
}

fn add_kit(entry: &mut Entry, kit: &Kit) {
    let lists = [
        ("weapons", &kit.weapons),
        ("their enchantments", &kit.plus),
        ("their brands", &kit.brands),
        ("launchers", &kit.launchers),
        ("launchers' enchantments", &kit.launcher_plus),
        ("launchers' brands", &kit.launcher_brands),
        ("missiles", &kit.missiles),
        ("shields", &kit.shields),
        ("AC/EV with its gear", &kit.defences),
    ];
    for (label, list) in lists {
        entry.add_list(label, cast::percentages(list));
    }
}

fn add_books(entry: &mut Entry, monster: &Monster) {
    let with_marks = |spell: &Counted, number: String| {
        let marks = spell.marks.iter().map(ToString::to_string);
        format!("{} ({})", spell.name, std::iter::once(number).chain(marks).join(", "))
    };
    let by_chance = |spell: &Counted| with_marks(spell, format!("{}%", spell.number as f64 / 2.0));
    for (place, book) in (1..).zip(&monster.books) {
        let label = match (monster.books.len(), book.share) {
            (1, _) => "spell book".to_owned(),
            (_, None) => format!("spell book {place}"),
            (_, Some(share)) => format!("spell book {place} ({}%)", share.0),
        };
        let slots = book.slots.iter().map(|it| with_marks(it, format!("slot {}", it.number)));
        entry.add_list(&label, book.spells.iter().map(by_chance).chain(slots));
    }
    entry.add_list("abilities", monster.abilities.iter().map(by_chance));
    entry.add_some("dies in", monster.explodes.as_deref());
}
