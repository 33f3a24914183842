//! The command line, `batch` and the packages' binding answer alike. The Python package's tests put
//! the same questions to the built packages.

use serde_json::{Value, json};

use crate::run::{MORGUE, Sandbox, assert_has, in_workspace, json_of};

fn printed(command: &str) -> Value {
    json_of(&command.replace("examples/", ""))
}

fn batch(flags: &str, line: &Value) -> Value {
    Sandbox::new().stdin(line.to_string()).run(&format!("batch {flags}")).json_lines().remove(0)
}

fn binding(name: &str, arguments: &Value) -> Value {
    serde_json::from_str(&defense::ask::ask(name, &arguments.to_string()).unwrap()).unwrap()
}

fn questions() -> Vec<Value> {
    let text = std::fs::read_to_string(in_workspace("tests/questions.json")).unwrap();
    serde_json::from_str(&text.replace(r#""MORGUE""#, &json!(MORGUE).to_string())).unwrap()
}

#[test]
fn every_door_gives_the_same_answers() {
    for question in questions() {
        let [command, name] = ["command", "ask"].map(|key| question[key].as_str().unwrap());
        let expected = printed(command.trim_start_matches("defense "));
        assert_eq!(binding(name, &question["arguments"]), expected, "{command}");
        let mut line = question["arguments"].clone();
        (line["ask"], line["id"]) = (name.into(), 7.into());
        assert_eq!(batch("", &line), json!({"id": 7, "answer": expected}), "{command}");
    }
}

#[test]
fn a_morgue_in_a_batch_gets_what_calc_gives_for_the_file() {
    let line = json!({"morgue": MORGUE});
    for flags in ["", "--ruleset 0.34", "--ruleset 0.13 --borrow"] {
        assert_eq!(batch(flags, &line), printed(&format!("calc examples/morgue.txt {flags}")));
    }
    let own = json!({"morgue": MORGUE, "ruleset": "0.31"});
    assert_eq!(batch("--ruleset 0.34", &own)["ruleset"], "0.31");
    let from_file = Sandbox::new().file("lines", format!("{line}\n{line}\n")).run("batch lines");
    assert_eq!((from_file.status, from_file.json_lines().len()), (Some(0), 2));
}

#[test]
fn a_mistake_in_such_a_line_is_refused_with_its_id_and_field() {
    let huge = ["shields=0..27:0.1", "dodging=0..27:0.1"];
    for (mut line, field, named) in [
        (json!({"ask": "comapre", "character": {}}), "ask", "`compare`"),
        (json!({"ask": "train", "character": {}, "pionts": 3}), "pionts", "`points`"),
        (json!({"ask": "train"}), "character", "needs a `character`"),
        (json!({"ask": "calc", "character": {}, "rules": 3}), "rules", "in quotes"),
        (json!({"morgue": "xl = 3"}), "morgue", "not one"),
        (json!({"morgue": MORGUE, "character": {}}), "morgue", "not both"),
        (
            json!({"ask": "sweep", "character": {}, "vary": huge, "rulesets": ["0.33", "0.34"]}),
            "vary",
            "at most 100000",
        ),
    ] {
        line["id"] = "a".into();
        let refusal = batch("", &line);
        assert_eq!((&refusal["id"], &refusal["error"]["field"]), (&json!("a"), &json!(field)));
        assert_has(refusal["error"]["message"].as_str().unwrap(), &[named]);
    }
}

#[test]
fn every_command_that_answers_is_among_the_questions() {
    let asked = questions();
    for command in crate::usage::commands() {
        let is_asked =
            |it: &Value| it["command"].as_str().unwrap().split(' ').nth(1) == Some(&command);
        let is_question = !["batch", "completions", "man", "help"].contains(&command.as_str());
        assert_eq!(asked.iter().any(is_asked), is_question, "{command}");
        assert_eq!(defense::ask::QUESTIONS.contains(&command.as_str()), is_question, "{command}");
    }
}
