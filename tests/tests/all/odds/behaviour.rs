//! What monsters do besides melee: the faults that users met, and each kind of rule.

use defense::fight::DuelOutcome;
use defense::{Bound, Character, NoteKind, Ruleset, Skill};
use defense_tests::by_hand::*;
use serde_json::{Value, json};

use super::ask;

fn fighter() -> Character {
    let hero =
        Character::new("Human").xl(15).strength(21).wear("+2 plate armour").wear("+4 broad axe");
    hero.skill(Skill::Fighting, 14).skill(Skill::Axes, 16).skill(Skill::Armour, 12)
}

fn fight(release: &str, hero: &Character, opponent: Value) -> DuelOutcome {
    duel(release, hero, with(opponent, "simulate", 400))
}

fn lost_to(duel: &DuelOutcome, source: &str) -> f64 {
    duel.sources.iter().find(|it| it.name == source).map_or(0.0, |it| it.hp_lost)
}

#[test]
fn an_orb_of_fire_kills_and_fire_resistance_helps() {
    let [bare, resistant] = [fighter(), fighter().wear("ring {rF+++}")]
        .map(|hero| fight("0.34", &hero, monster("orb of fire")));
    assert!(bare.death > Some(0.9) && bare.bound.is_none(), "{bare:?}");
    assert!(lost_to(&bare, "Bolt of Fire") > 20.0 && lost_to(&bare, "Fireball") > 10.0);
    assert!(resistant.hp_per_kill < bare.hp_per_kill.map(|it| it / 3.0));
}

#[test]
fn the_sources_sum_to_the_hit_points_lost() {
    for name in ["lich", "naga warrior", "yaktaur", "swamp dragon"] {
        let it = fight("0.34", &fighter(), monster(name));
        let sum: f64 = it.sources.iter().map(|source| source.hp_lost).sum();
        assert!(it.sources.len() > 1 && (sum - it.hp_lost.unwrap()).abs() < 1e-6, "{it:?}");
    }
}

#[test]
fn poison_counts_in_every_release_and_resistance_stops_most_of_it() {
    for release in Ruleset::releases_and_trunk() {
        let hero = human().xl(5).skill(Skill::Fighting, 3).wear("+0 mace");
        let [bare, resistant] = [hero.clone(), hero.wear("ring of poison resistance")]
            .map(|hero| lost_to(&fight(release, &hero, monster("adder")), "poison"));
        assert!(bare > 1.0 && resistant < 0.6 * bare, "{release}: {bare} and {resistant}");
    }
}

#[test]
fn a_monster_that_is_born_invisible_is_unseen_without_see_invisible() {
    let (horror, sighted) = (monster("unseen horror"), fighter().wear("ring of see invisible"));
    let hit = |hero, attack| odds("0.19", hero, attack).hit;
    let blind = fighter().wear("kite shield");
    assert_eq!(hit(&blind, horror.clone()), hit(&blind, with(horror.clone(), "unseen", true)));
    let [blind, sighted] = [fighter(), sighted].map(|hero| fight("0.19", &hero, horror.clone()));
    assert!(blind.swings > 1.2 * sighted.swings && blind.hp_lost > sighted.hp_lost);
}

#[test]
fn a_fight_starts_apart_only_if_one_side_can_strike_from_afar() {
    let distance = |hero, opponent| fight("0.34", &hero, opponent).distance;
    assert_eq!(distance(fighter(), monster("yak")), 1);
    assert_eq!(distance(fighter(), monster("centaur")), 6);
    assert_eq!(distance(human().wear("longbow"), monster("yak")), 6);
    let shot = |distance| {
        lost_to(
            &fight("0.34", &fighter(), json!({"monster": "cyclops", "distance": distance})),
            "shots",
        )
    };
    assert!(shot(1) == 0.0 && shot(6) > 3.0);
    let error = answer("0.34", &fighter(), json!({"duel": {"monster": "yak", "distance": 8}}));
    assert_eq!(error.unwrap_err().field(), Some("duel.distance"));
}

#[test]
fn a_trick_that_is_not_computed_takes_every_chance_of_dying_and_every_cost_away() {
    for (name, why) in [("rakshasa", "rakshasa"), ("Crazy Yiuf", "chaos"), ("Sonja", "distortion")]
    {
        let it = fight("0.34", &fighter(), monster(name));
        let json = json!(it);
        for key in ["death", "hp_lost", "hp_per_kill"] {
            assert!(json[key].is_null() && json["simulated"][key].is_null(), "{name}: {key}");
        }
        assert!(it.cost_chances.is_empty() && it.notes.dangers()[0].contains(why), "{it:?}");
    }
    let outlook = ask("0.34", &fighter(), monster("rakshasa"), json!({"turns": 3})).unwrap();
    assert_eq!((outlook.deaths, outlook.worst_deaths), (None, None));
}

#[test]
fn what_can_only_help_makes_the_figures_a_ceiling() {
    let it = fight("0.34", &fighter().xl(15), monster("yak"));
    assert_eq!((it.bound, it.notes.of(NoteKind::NotComputed).len()), (None, 0));
    let it = fight("0.34", &human().xl(15).wear("Singing Sword"), monster("yak"));
    assert!(it.bound == Some(Bound::AtMost) && it.death.is_some());
    assert_eq!(it.notes.of(NoteKind::NotComputed), ["Singing Sword: its sonic waves"]);
}

#[test]
fn smiting_and_torment_are_ranged_attacks() {
    let priests = json!({"monster": "orc priest", "count": 3});
    let it = ask("0.34", &fighter(), priests, json!({"hp": 40, "turns": 2})).unwrap();
    let smiting = &it.ranged.iter().find(|row| row.name == "orc priest: Smiting").unwrap().odds;
    assert!(smiting.hit == 1.0 && smiting.mean_damage > Some(7.0));
    assert!(it.deaths.unwrap().chances[1] < 0.01 && it.worst_deaths.unwrap().chances[1] > 0.99);
    for (hero, taken) in
        [(fighter(), 49), (fighter().wear("ring {rN++}"), 39), (Character::new("Mummy"), 0)]
    {
        let it = ask("0.34", &hero, monster("tormentor"), json!({"hp": 100})).unwrap();
        assert_eq!(it.ranged[0].odds.max_damage, Some(taken));
    }
    assert!(lost_to(&fight("0.34", &fighter(), monster("tormentor")), "Symbol of Torment") > 20.0);
}

#[test]
fn a_hex_lands_by_two_dice_against_willpower_less_its_stepped_power() {
    let chance = |hero: &Character| {
        let hexes = outlook("0.34", hero, monster("orc sorcerer")).hexes;
        hexes.iter().find(|it| it.name == "orc sorcerer: Paralyse").unwrap().chance
    };
    // Its power is 36, which counts for 35. Willpower is 45, and 40 more with the ring.
    for (hero, needed) in [(fighter(), 110), (fighter().wear("ring of willpower"), 150)] {
        let ways = (0..100).flat_map(|a| (0..101).map(move |b| a + b)).filter(|sum| *sum >= needed);
        assert!((chance(&hero) - ways.count() as f64 / 10_100.0).abs() < 1e-8);
    }
}

#[test]
fn the_worst_turn_is_set_against_the_characters_hit_points() {
    let it = ask("trunk", &human(), monster("deep elf annihilator"), json!({"hp": 150})).unwrap();
    let (worst, most) =
        (it.worst_turn.unwrap(), it.ranged.iter().map(|row| row.odds.max_damage).max());
    assert_eq!((worst.attack.as_str(), worst.hp, worst.turns), ("Lehudib's Crystal Spear", 150, 2));
    assert_eq!(Some(Some(worst.max_damage)), most);
    // A bat acts three times in a turn.
    let bat = outlook("0.34", &human(), monster("bat"));
    assert_eq!(Some(bat.worst_turn.unwrap().max_damage), bat.odds.max_damage.map(|it| 3 * it));
}

#[test]
fn a_what_if_changes_a_spell_and_a_book() {
    let lost = |change: &str| {
        let text = format!("extends = '0.34'\n[[change]]\nid = 'a'\n{change}");
        let mut request = subject(
            "0.34",
            &fighter(),
            json!({"duel": {"monster": "orc priest", "simulate": 400}}),
        )
        .request;
        request.ruleset = None;
        lost_to(
            &request.answer(&Ruleset::from_toml(&text).unwrap()).unwrap().duel.unwrap(),
            "Smiting",
        )
    };
    let usual = lost("monster.rat.ac = 2");
    assert!(usual > 1.0 && lost("cast.Smiting.damage = '20d3'") > 2.0 * usual);
    assert!(lost("monster.'orc priest'.books = [{ spells = ['Smiting 200'] }]") > 3.0 * usual);
}

#[test]
fn twenty_summoners_against_one_who_cannot_win_are_bounded_together() {
    let hero = Character::new("Human").strength(1).wear("-99 dagger");
    let it = duel(
        "0.34",
        &hero,
        json!({"monster": "orc high priest", "count": 20, "hp": 2000, "simulate": 20}),
    );
    assert!(it.hp_per_kill.is_none() && lost_to(&it, "summons") > 0.0);
}

#[test]
fn every_monster_of_every_release_can_be_fought_and_has_a_row_for_all_that_it_does() {
    const NO_ROW: [&str; 5] =
        ["attack's effect", "beyond its dice", "the effect of `", "in no book", "the cloud of"];
    let mut faults = Vec::new();
    for release in Ruleset::releases_and_trunk() {
        let (rules, hero) = (rules(release), fighter());
        let parent = rules.parent();
        let is_new = |it: &&defense::fight::Monster| {
            parent.as_ref().and_then(|rules| rules.monster(&it.name).ok()).as_deref() != Some(it)
        };
        for monster in rules.monsters().filter(is_new) {
            let keys = json!({"duel": {"monster": monster.name, "simulate": 1}});
            let dangers = match answer(release, &hero, keys) {
                Ok(answer) => answer.duel.unwrap().notes.dangers(),
                Err(error) => panic!("{} in {release}: {error}", monster.name),
            };
            let lacking =
                dangers.into_iter().filter(|it| NO_ROW.iter().any(|words| it.contains(words)));
            faults.extend(lacking.map(|it| format!("{release}: {it}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
