//! Commands that are refused, each with what its message must name.

use crate::run::{assert_has, defense};

const BAD_INPUT: &[(&str, &[&str])] = &[
    ("calc --ruleset 0.12", &["0.13"]),
    ("calc --wear 'kite sheild'", &["kite shield"]),
    ("calc --species Halfling", &["0.26"]),
    ("calc --species Spriggan --wear 'kite shield'", &["Spriggan"]),
    ("calc --wear robe --wear 'ring mail'", &["ring mail"]),
    ("calc --skill shields=28", &["27"]),
    ("calc --skill sheilds=2", &["shields"]),
    ("calc --xl -1", &["27"]),
    ("calc --piety 50", &["--god"]),
    ("calc --spell firebull", &["Fireball"]),
    ("calc --form sphinx --wear cloak --wear scarf", &["scarf"]),
    ("calc missing.toml", &["cannot read missing.toml"]),
    ("odds -m 'deth yak'", &["`death yak`"]),
    ("odds --damage 3d12", &["--to-hit"]),
    ("odds --hd 101 --damage 3", &["--hd", "from 1 to 100\n"]),
    ("odds --hd 1001 --damage 3", &["--hd", "from 1 to 100\n"]),
    ("odds -m yak --hp 60 --turns 9999", &["--turns", "200"]),
    ("odds -m yak:9999", &["100"]),
    ("odds --to-hit 5 --damage 9999d9999", &["5000"]),
    (
        "odds -m rat:100 --hp 2000 --turns 200 --simulate 1000000000",
        &["20000 blows", "--simulate can be 50000 at most"],
    ),
    (
        "odds 'https://a.test/a b' -m yak",
        &["curl -sL 'https://a.test/a b' | defense odds - -m yak"],
    ),
    ("http://a.test/m.txt", &["| defense calc -"]),
    ("compare --try robe -m yack", &["did you mean `yak`"]),
    ("compare --inventory", &["needs a morgue"]),
    ("train --points -5", &["give 0 points or more"]),
    ("sweep --vary str --vary strength", &["on both axes"]),
    ("sweep --vary str --figure damge", &["did you mean `damage`"]),
    ("sweep --vary int --figure spell-failure", &["needs a spell"]),
    ("sweep --vary xl --ruleset 0.30..0.27", &["write 0.27..0.30"]),
    (
        "sweep --vary shields=0..27:0.01 --vary dodging=0..27:0.01 --figure ev,sh",
        &["14590802 cells", "ten million"],
    ),
    ("sweep --vary dex --plot out.png", &["writes SVG"]),
    ("sweep --vary species=Troll --plot a.svg", &["axis of numbers"]),
    ("diff --strict --species Formicid --from 0.13 --to 0.20", &["0.13", "Formicid", "0.14"]),
    ("diff --strict --wear orb --from 0.27", &["0.27 has no armour `orb`", "leave out --strict"]),
    ("diff --roster --monster yakk", &["yak"]),
    ("diff --topic sheilds", &["did you mean `shields`"]),
    ("history --species Minotuar", &["Minotaur"]),
    ("history --monster yakk", &["yak"]),
    ("lookup naga --kind god", &["no god `naga`", "the species `Naga`"]),
    ("lookup orb --ruleset 0.27", &["0.28 to 0.34"]),
];

const BAD_USAGE: &[(&str, &[&str])] = &[
    ("", &["Usage"]),
    ("clac", &["calc"]),
    ("calc --sheilds 10", &["--sheilds"]),
    ("calc --xl many", &["--xl"]),
    ("calc --skill shields", &["shields=9.7"]),
    ("calc --format xml", &["json"]),
    ("calc --wear --explain", &["an item is needed"]),
    ("calc . --save x.toml", &["--save"]),
    ("batch a b", &["'b'"]),
    ("odds", &["--monster"]),
    ("odds -m yak:many", &["yak:4"]),
    ("odds -m orc --weapon ogre=club", &["`ogre`"]),
    ("compare", &["--try ITEM", "--all shields"]),
    ("compare --try --all shields", &["an item is needed"]),
    ("sweep", &["--vary"]),
    ("sweep --vary str --vary dex --vary xl", &["twice at most"]),
    ("diff --to 0.13", &["--from"]),
    ("lookup", &["<NAME>"]),
    ("lookup --list wands", &["possible values"]),
];

#[test]
fn bad_input_exits_1_with_one_error_that_names_the_cause() {
    for (line, causes) in BAD_INPUT {
        let outcome = defense(line);
        let error = outcome.error(1).trim_start_matches(NO_CHARACTER);
        assert!(error.starts_with("error: ") && error.lines().count() == 1, "{line}: {error}");
        assert_has(error, causes);
    }
}

const NO_CHARACTER: &str = "note: no character is given; to read one from standard input, add -\n";

#[test]
fn bad_usage_exits_2_and_names_what_would_work() {
    BAD_USAGE.iter().for_each(|(line, causes)| assert_has(defense(line).error(2), causes));
}
