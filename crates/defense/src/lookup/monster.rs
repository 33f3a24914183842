//! The entry of a monster.

use defense_core::{Error, Section};

use super::{Entry, Kind, blocking};
use crate::Ruleset;
use crate::data::releases_with;
use crate::odds::{AcRule, Bolt, Monster};
use defense_rulesets::ReleaseSet;

pub(super) fn find(folded: &str, rules: &Ruleset) -> Option<Result<Entry, Error>> {
    let found = rules.monster_named(folded)?;
    Some(found.map(|it| {
        monster(&it, releases_with(Section::Monster, &it.name).unwrap_or_default(), rules)
    }))
}

fn monster(monster: &Monster, releases: ReleaseSet, rules: &Ruleset) -> Entry {
    let mut entry = Entry::new(Kind::Monster, &monster.name, releases);
    entry.add("HD", monster.hd);
    entry.add("AC", monster.ac);
    entry.add("EV", monster.ev);
    entry.add("size", monster.size.to_string());
    entry.add("speed", monster.speed);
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
