//! Sweeps as pictures, in the terminal and in SVG.

use roxmltree::Document;

use crate::run::{Sandbox, assert_has, in_workspace};

fn svg(arguments: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("sweep {arguments} --plot out.svg")).text();
    sandbox.read("out.svg")
}

#[test]
fn the_mark_is_on_the_line_at_the_characters_own_skill() {
    let text = svg("reference.toml --vary shields --figure damage");
    let svg = Document::parse(&text).unwrap();
    let last = |tag| svg.descendants().rfind(|node| node.has_tag_name(tag)).unwrap();
    let (line, mark) = (last("polyline"), last("circle"));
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
fn the_guides_picture_is_what_its_command_draws() {
    let arguments = "--vary shields=0..27:3 --all shields --figure damage";
    let drawn =
        svg(&format!("{:?} {arguments}", in_workspace("examples/characters/minotaur.toml")));
    assert!(
        drawn == std::fs::read_to_string(in_workspace("docs/shields.svg")).unwrap(),
        "run: defense sweep examples/characters/minotaur.toml {arguments} --plot docs/shields.svg --force"
    );
}
