//! Seeded property tests of the three parsers: good input, damaged at random.

use defense::morgue::{CharacterFile, Morgue, decode};
use defense::{Character, Error, Ruleset, Skill};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const MORGUE: &str = include_str!("../../../examples/morgue.txt");

const ITEMS: [&str; 6] = [
    "a cursed +2 kite shield of reflection (worn)",
    "the +3 pair of gloves \"Ish\" (worn) {rF+ AC+2 EV-1, =f}",
    "+3,+4 dwarven war axe of speed",
    "the ring of Woe {EV+2 Wiz}",
    "the +18 shield of the Gong {rElec EV-5}",
    "12 javelins",
];

const RULESET: &str = r#"
extends = "0.27"

[[change]]
id = "by-strength"
summary = "Strength replaces body size in the shield penalty."
rules.shield_penalty.quadratic-by-strength = {}

[[change]]
id = "lighter"
summary = "Chain mail is lighter."
armour."chain mail".encumbrance = 14
armour."kite shield".encumbrance = 9
"#;

/// What is spliced in: the characters and numbers that parsers trip on.
const SPLINTERS: [&str; 24] = [
    "",
    " ",
    "\n",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    ":",
    ",",
    ".",
    "+",
    "-",
    "0",
    "-1",
    "0.001",
    "99999999999999999999",
    "2147483647",
    "∞",
    "é",
    "\\",
    "\0",
];

/// `text` with a few pieces cut out, repeated or replaced.
fn damaged(text: &str, rng: &mut Pcg64) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.random_range(1..=4) {
        let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
        let length = *[0, 1, 2, 8, 200].choose(rng).unwrap();
        let span = start..text.floor_char_boundary(start + length);
        let splice = match rng.random_bool(0.2) {
            true => text[span.clone()].repeat(2),
            false => (*SPLINTERS.choose(rng).unwrap()).to_owned(),
        };
        text.replace_range(span, &splice);
    }
    text
}

/// Gives `parse` damaged copies of `texts`. Some must be read and some refused, with a reason.
fn survives(texts: &[&str], cases: u64, parse: impl Fn(&str, &mut Pcg64) -> Result<(), Error>) {
    let mut refused = 0;
    for seed in 0..cases {
        let mut rng = Pcg64::seed_from_u64(seed);
        let text = damaged(texts.choose(&mut rng).unwrap(), &mut rng);
        if let Err(error) = parse(&text, &mut rng) {
            assert!(error.message().len() > 10, "seed {seed}: {error:?}");
            refused += 1;
        }
    }
    assert!(0 < refused && refused < cases, "{refused} of {cases} were refused");
}

#[test]
fn a_damaged_morgue_is_read_or_refused() {
    survives(&[MORGUE], 400, |text, _| {
        let file = CharacterFile::from_bytes("morgue.txt", text.as_bytes())?;
        if let Some(morgue) = file.morgue {
            let check = morgue.check()?;
            assert_eq!(check.disagreement.is_none(), check.computed == morgue.printed);
        }
        Ok(())
    });
}

#[test]
fn a_morgue_cut_anywhere_below_its_stats_is_read() {
    let end_of_stats = MORGUE.find("rFire").unwrap();
    for end in (end_of_stats..MORGUE.len()).step_by(7) {
        let morgue: Morgue = MORGUE[..end].parse().unwrap();
        let agrees = morgue.check().unwrap().disagreement.is_none();
        assert!(agrees || !morgue.assumed.is_empty(), "cut at {end}");
    }
}

#[test]
fn the_printed_figures_never_change_the_character() {
    let assuming = MORGUE.replace("no status effects", "corroded, ice-armoured, held");
    let original: Morgue = assuming.parse().unwrap();
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..20 {
        let mut text = assuming.clone();
        for label in ["AC:", "EV:", "SH:"] {
            let at = text.find(label).unwrap() + label.len();
            text.replace_range(at..at + 3, &format!("{:3}", rng.random_range(-9..60)));
        }
        let morgue: Morgue = text.parse().unwrap();
        assert_ne!(morgue.printed, original.printed);
        assert_eq!((&morgue.character, &morgue.assumed), (&original.character, &original.assumed));
    }
}

#[test]
fn damaged_markup_decodes_to_text_with_one_kind_of_space() {
    let markup = [
        r"{\rtf1\ansi{\fonttbl Courier;}\uc1 xl\~= \u233\'e9 9\par}",
        "<html><!-- a --><pre>xl&nbsp;= &#57;</pre><br></html>",
        "> ```toml\r\n> xl\u{a0}= 9\r\n> ```",
    ];
    survives(&markup, 3000, |text, _| {
        let decoded = decode(text.as_bytes())?;
        assert!(!decoded.contains(['\r', '\u{a0}']), "{decoded:?}");
        Ok(())
    });
}

#[test]
fn a_damaged_item_is_read_or_refused() {
    let releases: Vec<Ruleset> = Ruleset::releases().map(|name| name.parse().unwrap()).collect();
    survives(&ITEMS, 1000, |text, rng| {
        let rules = releases.choose(rng).unwrap();
        let item = rules.item(text)?;
        assert_eq!(rules.item(&item.base)?.slot, item.slot, "{text}");
        rules.evaluate(&Character::default().wear(text)).map(drop)
    });
}

#[test]
fn a_damaged_rule_set_is_refused_or_safe_to_compute_with() {
    let hero = Character::new("Human").skill(Skill::Shields, 9.7).wear("chain mail").wear("shield");
    survives(&[RULESET], 300, |text, _| {
        let figures = Ruleset::from_toml(text)?.evaluate(&hero)?;
        assert!(figures.shield_penalty.is_finite() && figures.armour_penalty.is_finite());
        Ok(())
    });
}
