//! Armour, shields and weapons.

use defense::Skill;
use defense::lookup::Kind;

use super::{check_all, entry, text};

#[test]
fn armour_has_the_games_ac_encumbrance_and_enchantment() {
    check_all("", "armours", |rules, _, row, faults| {
        let armour = entry(rules, Kind::Item, row);
        faults.compare("name", armour.name.as_str(), row["name"].clone());
        faults.fact(&armour, "base AC", &row["ac"]);
        faults.fact(&armour, "highest enchantment", &row["max_enchantment"]);
        match (text(&row["slot"]), row["encumbrance"].as_i64()) {
            ("body", _) => faults.fact(&armour, "encumbrance", &row["encumbrance"]),
            (_, rating) => {
                faults.fact(&armour, "EV", &rating.filter(|it| *it > 0).map(|it| -it / 3).into())
            }
        }
    });
}

#[test]
fn shields_have_the_games_sh_penalty_and_enchantment() {
    check_all("", "shields", |rules, _, row, faults| {
        let shield = entry(rules, Kind::Item, row);
        faults.compare("name", shield.name.as_str(), row["name"].clone());
        faults.fact(&shield, "base SH", &row["ac"]);
        faults.fact(&shield, "highest enchantment", &row["max_enchantment"]);
        let label = if rules.name() < "0.28" { "untrained EV penalty" } else { "encumbrance" };
        let ours = shield.fact(label).map_or(0.0, |it| it.to_string().parse().unwrap());
        faults.compare(label, ours, row["encumbrance"].as_f64());
    });
}

#[test]
fn weapons_have_the_games_skills_delays_damage_and_accuracy() {
    check_all("", "weapons", |rules, _, row, faults| {
        let weapon = entry(rules, Kind::Item, row);
        faults.compare("name", weapon.name.as_str(), row["name"].clone());
        let skill = text(&row["skill"]).parse::<Skill>().unwrap().title();
        faults.fact(&weapon, "skill", &skill.into());
        faults.fact(&weapon, "damage", &row["damage"]);
        faults.fact(&weapon, "accuracy", &row["accuracy"]);
        faults.fact(&weapon, "base delay", &row["base_delay"]);
        if let Some(least) = row.get("min_delay") {
            faults.fact(&weapon, "least delay", least);
        }
    });
}
