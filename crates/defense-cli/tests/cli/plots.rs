//! Sweeps as pictures, in the terminal and in SVG.

use roxmltree::{Document, Node};

use crate::run::{REFERENCE, Sandbox, assert_has, defense};

fn svg(arguments: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("sweep {arguments} --plot out.svg")).text();
    sandbox.read("out.svg")
}

fn all<'a>(svg: &'a Document, tag: &str) -> Vec<Node<'a, 'a>> {
    svg.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

#[test]
fn an_svg_has_a_title_axes_a_legend_and_a_line_of_its_own_for_each_series() {
    let text = svg(&format!("{REFERENCE} --vary shields --all shields --figure sh"));
    let svg = Document::parse(&text).unwrap();
    let words: Vec<&str> = all(&svg, "text").iter().map(|it| it.text().unwrap().trim()).collect();
    for wanted in ["SH by Shields skill", "Shields skill", "SH", "no shield", "+0 tower shield"] {
        assert!(words.contains(&wanted), "no `{wanted}` in {words:?}");
    }
    assert_has(&text, &["Dungeon Crawl Stone Soup 0.34"]);
    for trait_ in ["stroke", "stroke-dasharray"] {
        let lines = all(&svg, "polyline");
        let kinds = lines.iter().map(|line| line.attribute(trait_));
        assert_eq!(kinds.collect::<std::collections::BTreeSet<_>>().len(), 4);
    }
}

#[test]
fn the_mark_is_on_the_line_at_the_characters_own_skill() {
    let text = svg(&format!("{REFERENCE} --vary shields --figure damage"));
    let svg = Document::parse(&text).unwrap();
    let (line, mark) = (all(&svg, "polyline").pop().unwrap(), all(&svg, "circle").pop().unwrap());
    let [x, y] = ["cx", "cy"].map(|name| mark.attribute(name).unwrap());
    assert_eq!(line.attribute("points").unwrap().split(' ').nth(10), Some(&*format!("{x},{y}")));
}

#[test]
fn odd_shapes_of_sweep_still_draw() {
    for arguments in [
        "--vary shields=5",
        "--vary shields=9,3,3 --figure ac",
        "--vary shields=0..0.0002:0.0001 --figure exact-sh --wear buckler",
        "--vary shields=5 --vary str --figure ev",
        "--vary dodging --vary dex --figure ac,hit --ruleset 0.20,0.34",
        "--vary species=Troll,Felid --vary shields --try 'kite shield' --figure sh",
        "--vary shields --figure max-blocks --ruleset 0.20,0.34",
    ] {
        let text = svg(arguments);
        Document::parse(&text).unwrap();
        assert!(!text.contains("NaN") && !text.contains("inf"), "{arguments}");
    }
}

#[test]
fn a_plot_never_replaces_a_file_unasked() {
    let sandbox = Sandbox::new().file("out.svg", "mine");
    assert_has(sandbox.run("sweep --vary dex --plot out.svg").error(1), &["--force"]);
    assert_eq!(sandbox.read("out.svg"), "mine");
    sandbox.run("sweep --vary dex --plot out.svg --force").text();
    assert!(sandbox.read("out.svg").starts_with("<svg"));
}

#[test]
fn what_cannot_be_plotted_is_refused() {
    assert_has(defense("sweep --vary dex --plot out.png").error(1), &["writes SVG"]);
    assert_has(defense("sweep --vary species=Troll --plot a.svg").error(1), &["axis of numbers"]);
}

#[test]
fn a_terminal_plot_fits_the_screen_and_marks_the_character() {
    for width in [20, 41, 80] {
        for axes in ["--vary shields --all shields", "--vary shields --vary str=5..25"] {
            let sandbox = Sandbox::new().env("COLUMNS", &width.to_string());
            let outcome = sandbox.run(&format!("sweep {REFERENCE} {axes} --figure damage"));
            let mut lines = outcome.text().lines();
            assert!(lines.clone().all(|line| line.chars().count() <= width), "{}", outcome.stdout);
            assert!(lines.any(|line| line.contains(['│', '┤']) && line.contains('@')));
        }
    }
    assert!(!defense("sweep --vary dex --no-plot").text().contains('┤'));
}

#[test]
fn the_guides_picture_is_what_its_command_draws() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let arguments = "--vary shields=0..27:3 --all shields --figure damage";
    let drawn = svg(&format!("'{root}/examples/characters/minotaur.toml' {arguments}"));
    assert!(
        drawn == std::fs::read_to_string(format!("{root}/docs/shields.svg")).unwrap(),
        "run: defense sweep examples/characters/minotaur.toml {arguments} --plot docs/shields.svg --force"
    );
}
