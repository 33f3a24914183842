//! An item's inscription stays text in all that `compare`, `train` and `sweep` print or draw.

use crate::run::{Outcome, Sandbox, assert_has};

const ITEM: &str = "+1 robe {=1+1 <script>x</script> [[a]]|b &lt; \x1b[2J\u{9b}\u{ffff}}";
const COMMANDS: [&str; 4] = [
    "compare --try \"$\" --try \"=$\"",
    "train --wear \"$\"",
    "sweep --vary dex=5,9 --figure ev --try \"$\" --try robe --wear \"$\" --plot out.svg",
    "sweep --vary dex=5,9 --vary \"gear=$,=$\" --plot out.svg",
];

fn outputs(format: &str) -> impl Iterator<Item = (Sandbox, Outcome)> {
    COMMANDS.into_iter().map(move |command| {
        let sandbox = Sandbox::new();
        let outcome = sandbox.run(&format!("{} --format {format}", command.replace('$', ITEM)));
        let printed = format!("{}{}", outcome.text(), outcome.stderr);
        assert!(!printed.contains(['\x1b', '\u{9b}']), "{printed:?}");
        (sandbox, outcome)
    })
}

#[test]
fn json_gives_the_text_back_as_it_was() {
    let all: Vec<_> = outputs("json").map(|(_, outcome)| outcome.json()).collect();
    assert_eq!(all[0]["trials"][0]["option"], ITEM);
    assert_eq!(all[2]["series"][0]["label"], ITEM);
}

#[test]
fn no_csv_field_is_a_formula() {
    for field in outputs("csv").flat_map(|(_, outcome)| outcome.csv()).flatten() {
        let is_formula = field.starts_with(['=', '+', '-', '@']) && field.parse::<f64>().is_err();
        assert!(!is_formula, "{field}");
    }
}

#[test]
fn no_markup_gets_into_markdown_or_wiki_text() {
    for (_, outcome) in outputs("markdown").chain(outputs("wiki")) {
        let text = outcome.text().replace(r"\|", "");
        assert_has(&text, &["script"]);
        assert!(!["<script", "[[a", "]|b"].iter().any(|markup| text.contains(markup)), "{text}");
    }
}

#[test]
fn a_terminal_and_an_svg_have_it_as_text() {
    for (sandbox, outcome) in outputs("table") {
        assert_has(outcome.text(), &[r"\u{1b}[2J"]);
        if !outcome.stderr.contains("saved the plot") {
            continue;
        }
        let text = sandbox.read("out.svg");
        let svg = roxmltree::Document::parse(&text).unwrap();
        assert!(svg.descendants().all(|node| !node.has_tag_name("script")));
        let words: String =
            svg.descendants().filter(|it| it.is_text()).filter_map(|it| it.text()).collect();
        assert_has(&words, &["<script>x</script>", "&lt;", r"\u{1b}"]);
    }
}
