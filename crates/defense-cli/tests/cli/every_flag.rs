//! No flag is dropped: each changes the answer, is refused, or gets a note that says why not.

use crate::run::{Sandbox, dead, defense};
use crate::usage::commands;

/// What each command is asked before a flag is added. The character died confused.
const QUESTIONS: [(&str, &str); 12] = [
    ("calc", "death.txt"),
    ("odds", "death.txt -m 'orc warrior'"),
    ("swing", "death.txt -m 'orc warrior'"),
    ("duel", "death.txt -m 'orc warrior' --simulate 50"),
    ("diff", "death.txt --from 0.29 --to 0.31 -m 'orc warrior'"),
    ("history", "death.txt --hd 5 --damage 9"),
    ("compare", "death.txt --try buckler -m jackal"),
    ("train", "death.txt -m jackal"),
    ("sweep", "death.txt --vary shields=0,9 --figure damage -m yak"),
    ("rulesets", ""),
    ("lookup", "kite shield"),
    ("batch", "requests.jsonl"),
];

/// A value for each flag that takes one.
const VALUES: &str = "ac=50 ac-rule=half accuracy=25 against=yak all=armour by=ev cast=Sting \
    damage=30 delay=0.5 dex=30 distance=5 ev=30 figure=sh flavour=fire form=statue form-power=50 \
    format=csv from=0.20 god=Qazlal hd=20 heads=3 hp=20 int=30 kind=monster launcher=shortbow \
    list=forms missile=javelin monster=hydra monster-armour=plate monster-ev=30 \
    monster-shield=buckler monster-status=confused mutation=horns no-status=all orb=50 \
    past-blocks=3 piety=20 place=Zot plot=plot.svg plus=5 points=500 remove=shield ruleset=0.27 \
    save=saved.toml seed=5 sh=30 simulate=20 skill=dodging=27 slot=ring species=Gargoyle \
    spell=Fireball status=agile str=30 to=0.34 to-hit=30 topic=shields trained=dodging=27 \
    try=cloak turns=9 using=missile vary=str=10,20 weapon=halberd wear=robe xl=27";

/// The flags that act only with something else, and that something.
const CONTEXTS: [(&str, &str); 16] = [
    ("--force", "--save requests.jsonl"),
    ("--borrow", "--ruleset 0.13 --species Coglin"),
    ("batch --borrow", ""),
    ("diff --borrow", "--strict"),
    ("history --borrow", "--strict"),
    ("diff --strict", "--species Coglin"),
    ("--fighter", "-m yak"),
    ("--past-blocks", "--sh 20 --no-status all"),
    ("--unblockable", "--sh 20 --no-status all"),
    ("diff --minor", "--wear 'tower shield' --no-status all"),
    ("sweep --spell", "--figure spell-failure"),
    ("--sees-invisible", "--status invisible"),
    ("duel --no-spells", "--spell Freeze"),
    ("duel --corridor", "-m yak"),
    ("compare --all-spells", "--spell Blink --format csv"),
    ("sweep --no-plot", "--vary str=10,20"),
];

/// Each flag in a command's help, with a value if it takes one.
fn flags_of(command: &str) -> Vec<(String, String)> {
    let flag = |line: &str| {
        let usage = line.trim_start().split("  ").next()?;
        let mut words = usage.split(' ').skip_while(|word| word.ends_with(','));
        let name = words.next()?.strip_prefix("--").filter(|_| line.starts_with("  "))?;
        let value = words.next().filter(|it| it.starts_with('<')).map(|_| {
            let value = VALUES.split(' ').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
            value.unwrap_or_else(|| panic!("--{name} needs a value in this test"))
        });
        Some((format!("--{name}"), value.unwrap_or_default().to_owned()))
    };
    let help = defense(&format!("{command} -h"));
    help.text().lines().filter_map(flag).filter(|(name, _)| name != "--help").collect()
}

#[test]
fn every_flag_of_every_command_does_something_or_is_refused() {
    let death = dead("confused");
    let coglin = r#"{"character": {"species": "Coglin"}}
        {"character": {"species": "Coglin"}, "ruleset": "0.13"}"#;
    let run = |line: &str| {
        let sandbox = Sandbox::new().file("death.txt", &death).file("requests.jsonl", coglin);
        let outcome = sandbox.run(line);
        (outcome.status, outcome.stdout, outcome.stderr)
    };
    let (mut tried, mut dropped) = (0, Vec::new());
    for command in commands().iter().filter(|it| !["completions", "man"].contains(&it.as_str())) {
        let (_, question) = QUESTIONS.iter().find(|it| it.0 == command).expect(command);
        let plain = run(&format!("{command} {question}"));
        assert!(!plain.1.is_empty(), "{command}: {}", plain.2);
        for (flag, value) in flags_of(command) {
            let context = [format!("{command} {flag}"), flag.clone()].into_iter();
            let mut context = context.filter_map(|key| CONTEXTS.iter().find(|it| it.0 == key));
            let line = format!("{command} {question} {}", context.next().map_or("", |it| it.1));
            let before =
                if line.trim_end().ends_with(question) { plain.clone() } else { run(&line) };
            let after = run(&format!("{line} {flag} {value}"));
            if after == before && after.0 == Some(0) {
                dropped.push(format!("{line} {flag} {value}"));
            }
            tried += 1;
        }
    }
    assert!(tried > 350, "only {tried} flags were found");
    assert_eq!(dropped, [""; 0]);
}
