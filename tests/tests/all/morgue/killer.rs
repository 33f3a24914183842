//! `killer`: the monster that a morgue's header names.

use defense::fight::{Opponent, Weapon};
use defense::{Error, Subject};
use defense_tests::by_hand::{answer, human, monster};
use serde_json::json;

use crate::morgue::fixture::{REFERENCE, ask};

/// What `written` becomes as an attack, as a swing and as a duel.
fn opponents(morgue: &str, written: &Opponent) -> Result<[Opponent; 3], Error> {
    let mut subject = Subject::read("morgue.txt", morgue.as_bytes())?;
    let request = &mut subject.request;
    [request.attack, request.swing, request.duel] = [(); 3].map(|()| Some(written.clone()));
    let request = subject.with_monsters_named()?.request;
    Ok([request.attack, request.swing, request.duel].map(Option::unwrap))
}

fn killers(header: &str) -> Result<[String; 3], Error> {
    Ok(opponents(&REFERENCE.ended(header), &Opponent::named("killer"))?.map(|it| it.to_string()))
}

#[test]
fn every_form_of_header_gives_its_monster() {
    for (header, expected) in [
        ("Slain by a killer bee (2 damage) | ... on level 8 of the Dungeon.", "killer bee"),
        ("Annihilated by an Orb Guardian (44 damage)", "Orb Guardian"),
        ("Demolished by an ettin zombie (48 damage)", "ettin zombie"),
        ("Slain by an 11-headed hydra (4 damage)", "11-headed hydra"),
        ("Mangled by Sigmund the Dreaded (9 damage)", "Sigmund"),
        ("Slain by Mara, Lord of Illusions (9 damage)", "Mara"),
        ("Slain by Blork the orc (9 damage)", "Blork the orc"),
        ("Slain by Okrist the orc warlord (9 damage)", "orc warlord"),
        ("Slain by a yak (glowing shapeshifter) (9 damage)", "yak"),
        ("Slain by a hog (7 damage) | ... led by Kirke | ... while paralysed by a lich", "hog"),
        ("Killed from afar by a white imp (11 damage) | ... summoned by Eustachio", "white imp"),
        (
            "Killed by drain life | ... invoked by a soul eater | ... summoned by a lich",
            "soul eater",
        ),
        ("Killed by divine providence | ... invoked by an orc priest | (13 damage)", "orc priest"),
        ("Collided with a wall | ... after being knocked back by a wind drake", "wind drake"),
        ("Succumbed to an adder's poison", "adder"),
        ("Succumbed to Nessos' poison arrow", "Nessos"),
        ("Splashed by a jelly's acid (11 damage)", "jelly"),
        ("Engulfed by a revenant's ghostly flame (5 damage)", "revenant"),
        ("Impaled on a briar patch's spines (3 damage)", "briar patch"),
        ("Drained of all life by a wraith", "wraith"),
        ("Constricted to death by a naga (4 damage)", "naga"),
        ("Killed by an exploding ball lightning (30 damage)", "ball lightning"),
        ("Rotted away (miasma) (a death drake)", "death drake"),
    ] {
        assert_eq!(killers(header).expect(header), [expected; 3]);
    }
}

#[test]
fn the_killer_has_the_weapon_that_it_wielded_shot_or_threw() {
    let wielding = "Slain by a gnoll | ... wielding a +1 whip of draining | (8 damage)";
    let armed = "gnoll (a +1 whip of draining)";
    assert_eq!(killers(wielding).unwrap(), [armed, "gnoll", armed]);
    let thrown = killers("Hit by a large rock thrown by a cyclops (18 damage)").unwrap();
    assert_eq!(thrown, ["cyclops (large rock)", "cyclops", "cyclops"]);
    let shot = killers("Shot with an arrow by a centaur (11 damage)").unwrap();
    assert_eq!(shot, ["centaur (shortbow)", "centaur", "centaur"]);
    assert_eq!(killers("Slain by a centaur | ... wielding a +0 shortbow").unwrap()[2], "centaur");

    let own = Opponent { weapon: Some(Weapon::named("club")), ..Opponent::named("Killer") };
    let crowd = Opponent::crowd([own, Opponent::named("killer bee")]);
    let [.., duel] = opponents(&REFERENCE.ended(wielding), &crowd).unwrap();
    assert_eq!(duel.to_string(), "gnoll (club) and killer bee");
}

#[test]
fn a_header_with_no_known_monster_is_quoted_in_the_error() {
    for (header, why) in [
        ("Escaped with the Orb", "names none"),
        ("Quit the game on level 1 of the Dungeon.", "names none"),
        ("Killed by triggering a blade trap (20 damage)", "no monster that is known"),
        ("Smitten by Beogh (12 damage)", "no monster that is known"),
        ("Succumbed to poison (a potion of poison)", "no monster that is known"),
        ("Engulfed by their own flame (11 damage)", "no monster that is known"),
        ("Slain by a frumious bandersnatch (9 damage)", "no monster that is known"),
        ("Slain by Sigmund's ghost (9 damage)", "a player's ghost"),
        ("Succumbed to Dennis' ghost's poison", "a player's ghost"),
    ] {
        let message = killers(header).unwrap_err().to_string();
        assert!(message.contains(why) && message.contains(header), "{message}");
    }
    let living = opponents(&REFERENCE.text(), &Opponent::named("killer")).unwrap_err();
    assert!(living.message().contains("not from the morgue of a death"));
    let bare = answer("0.34", &human(), json!({"duel": monster("killer")})).unwrap_err();
    assert!(bare.message().contains("not from the morgue of a death"));
    assert_eq!(bare.field(), Some("duel.monster"));
}

#[test]
fn each_question_answers_for_the_killer_as_for_its_name() {
    let morgue = REFERENCE.ended("Mangled by an ogre | ... wielding a +2 giant club | (15 damage)");
    let ogre = json!({"monster": "ogre", "weapon": {"name": "a +2 giant club"}});
    for (question, key) in [("odds", "attack"), ("duel", "duel"), ("history", "attack")] {
        let mut keys = [monster("killer"), ogre.clone()].map(|it| json!({key: it}));
        if question == "history" {
            keys.iter_mut().for_each(|it| it["brief"] = json!(true));
        }
        let [by_header, by_name] = keys.map(|keys| ask(question, &morgue, keys).unwrap());
        assert_eq!(by_header, by_name, "{question}");
    }
    let keys = json!({"monsters": ["killer"], "gear": {"try": ["buckler"]}});
    let advice = ask("compare", &morgue, keys).unwrap();
    assert_eq!(advice["opponents"], json!(["ogre (a +2 giant club)"]));
}
