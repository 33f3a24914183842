//! The entry of a monster.

use defense_core::{Error, Section};
use defense_rulesets::ReleaseSet;

use super::{Entry, Kind, blocking, entry_of};
use crate::Figure;
use crate::Ruleset;
use crate::rules::monster::{AcRule, Bolt, Monster};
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
    for (figure, level) in Figure::RESISTS.iter().zip(monster.resists.levels()) {
        entry.add_some(figure.title().to_lowercase(), Some(level).filter(|level| *level != 0));
    }
    entry.add_list("holiness", monster.holiness.iter().map(|it| format!("{it:?}").to_lowercase()));
    entry.add_some("hit points regained in each action", monster.regeneration.map(i64::from));
    for (place, attack) in (1..).zip(&monster.attacks) {
        let flavour = attack.flavour.as_ref().map(|it| format!(", {it}")).unwrap_or_default();
        entry.add(format!("damage of attack {place} ({}{flavour})", attack.manner), attack.damage);
    }
    entry.add_some("fewest heads", monster.heads.map(|[fewest, _]| fewest));
    entry.add_some("most heads", monster.heads.map(|[_, most]| most));
    let traits = [
        (monster.fighter, "fighter"),
        (monster.archer, "archer"),
        (monster.two_weapons, "wields two weapons"),
        (monster.sees_invisible, "sees invisible"),
        (monster.senses_invisible, "senses invisible"),
        (monster.shield, "usually has a shield"),
        (monster.armour, "usually wears body armour"),
    ];
    entry.add_list("traits", traits.iter().filter(|(has, _)| *has).map(|(_, name)| name));
    let carried = [&monster.weapon, &monster.launcher, &monster.throws];
    entry.add_list("usually carries", carried.into_iter().flatten());
    let rare = [&monster.rare_weapon, &monster.rare_launcher];
    entry.add_list("sometimes carries", rare.into_iter().flatten());
    for (name, bolt) in &monster.bolts {
        entry.add(name, in_words(bolt));
    }
    if let Some(orb) = &monster.orb {
        entry.add(
            "Orb of Destruction",
            format!("up to {}, cannot miss, can be blocked", orb.damage),
        );
    }
    entry.add_list("other spells", &monster.spells);
    blocking::add_example(&mut entry, rules);
    entry
}

fn in_words(bolt: &Bolt) -> String {
    let up_to = if bolt.varies { "up to " } else { "" };
    let parts = [
        bolt.damage.as_ref().map(|dice| format!("{up_to}{dice}")),
        Some(bolt.to_hit.map_or("cannot miss".to_owned(), |to_hit| format!("accuracy {to_hit}"))),
        Some(if bolt.blockable { "can be blocked" } else { "cannot be blocked" }.to_owned()),
        (bolt.ac_rule != AcRule::Normal).then(|| format!("AC: {}", bolt.ac_rule)),
        bolt.sometimes.then(|| "only some have it".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
