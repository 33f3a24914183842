//! Species, forms and spells.

use defense::lookup::Kind;
use defense::{Character, Skill};
use serde_json::Value;

use super::{check_all, entry, list, text};

/// The innate mutations that are rows. The others change no defence, or are part of the species.
const INNATE: [&str; 8] = [
    "deformed body",
    "tough skin",
    "shaggy fur",
    "gelatinous body",
    "rugged brown scales",
    "iron-fused scales",
    "runic magic",
    "acrobatic",
];

#[test]
fn species_have_the_games_sizes_aptitudes_and_mutations() {
    check_all("", "species", |rules, _, row, faults| {
        let species = entry(rules, Kind::Species, row);
        faults.fact(&species, "size", &row["size"]);
        let torso = species.fact("torso").or(species.fact("size")).unwrap();
        faults.compare("torso", torso.to_string(), row["torso_size"].clone());
        for skill in [Skill::Armour, Skill::Dodging, Skill::Shields] {
            let (aptitude, barred) = (&row["aptitudes"][skill.key()], "cannot train it".into());
            let label = format!("{} aptitude", skill.title());
            if row["aptitudes"].is_object() {
                faults.fact(&species, &label, if aptitude.is_null() { &barred } else { aptitude });
            }
        }
        let games = list(&row["mutations"]).iter().filter(|it| INNATE.contains(&text(&it["name"])));
        let label = |it: &Value| format!("{} from XL {}", text(&it["name"]), it["xl"]);
        let games: serde_json::Map<_, _> =
            games.map(|it| (label(it), it["level"].clone())).collect();
        let is_innate = |label: &str| INNATE.iter().any(|name| label.starts_with(name));
        let ours = species.facts.iter().filter(|fact| is_innate(&fact.label));
        let ours = ours.map(|it| (it.label.clone(), serde_json::to_value(&it.value).unwrap()));
        faults.compare("mutations", serde_json::Map::from_iter(ours), games);
    });
}

#[test]
fn each_species_can_wear_just_what_it_can_in_the_game() {
    check_all("", "species", |rules, tables, row, faults| {
        for armour in list(&tables["armours"]).iter().chain(list(&tables["shields"])) {
            let (name, allowed) = (text(&armour["name"]), &row["wears"][text(&armour["slot"])]);
            let fits = rules.resolve(&Character::new(text(&row["name"])).wear(name)).is_ok();
            faults.compare(name, fits, allowed == "all" || list(allowed).contains(&armour["name"]));
        }
    });
}

#[test]
fn each_species_can_wield_what_it_can_in_the_game_and_beside_a_shield_if_one_hand_will_do() {
    check_all("", "species", |rules, tables, row, faults| {
        let hero = Character::new(text(&row["name"]));
        let shield = if row["torso_size"] == "large" { "kite shield" } else { "buckler" };
        for weapon in list(&tables["weapons"]) {
            let (name, barred) = (text(&weapon["name"]), &row["cannot_wield"]);
            let can_wield = barred != "all" && !list(barred).contains(&weapon["name"]);
            faults.compare(name, rules.resolve(&hero.clone().wear(name)).is_ok(), can_wield);
            let is_early_launcher =
                rules.name() < "0.15" && ["bows", "crossbows"].contains(&text(&weapon["skill"]));
            let hands = row["hands"].get(name).unwrap_or(&weapon["hands"]);
            let with_shield = rules.resolve(&hero.clone().wear(name).wear(shield)).is_ok();
            let allowed = can_wield && (hands == 1 || is_early_launcher);
            faults.compare(&format!("{name} and shield"), with_shield, allowed);
        }
    });
}

#[test]
fn forms_have_the_games_sizes_stats_skills_and_melding() {
    const SLOTS: [&str; 9] =
        ["weapon", "offhand", "body", "cloak", "helmet", "gloves", "boots", "ring", "amulet"];
    check_all("", "forms", |rules, _, row, faults| {
        let form = entry(rules, Kind::Form, row);
        faults.fact(&form, "size", row.get("size").unwrap_or(&"the species'".into()));
        faults.fact(&form, "Strength", &row["str"]);
        faults.fact(&form, "Dexterity", &row["dex"]);
        if row["max_skill"].as_i64() > Some(0) && form.fact("most Shapeshifting").is_some() {
            faults.fact(&form, "least Shapeshifting", row.get("min_skill").unwrap_or(&0.into()));
            faults.fact(&form, "most Shapeshifting", &row["max_skill"]);
        }
        let melds = form.fact("melds").map(ToString::to_string).unwrap_or_default();
        for slot in SLOTS {
            let in_game = list(&row["melds"]).iter().any(|it| text(it).starts_with(slot));
            faults.compare(slot, melds.contains(slot), in_game);
        }
        let flies = form.facts.iter().any(|fact| fact.text() == "flies");
        faults.compare("flight", flies, row["flies"] == true);
    });
}

#[test]
fn spells_have_the_games_levels_and_schools() {
    check_all("", "spells", |rules, _, row, faults| {
        let spell = entry(rules, Kind::Spell, row);
        faults.fact(&spell, "level", &row["level"]);
        faults.fact(&spell, "Vehumet supports it", &(row["vehumet"] == true).into());
        let title = |school| text(school).parse::<Skill>().unwrap().title();
        let schools: Vec<String> = list(&row["schools"]).iter().map(title).collect();
        faults.fact(&spell, "schools", &schools.join(", ").into());
    });
}
