//! The built-in rule sets as files.

use defense::Ruleset;

#[test]
fn every_change_of_every_release_leaves_a_valid_rule_set() {
    for file in defense_rulesets::BUILTINS {
        if let Err(error) = Ruleset::from_toml(file.text) {
            panic!("rulesets/{}.toml: {error}", file.name);
        }
    }
}

#[test]
fn each_built_in_file_extends_the_one_that_its_place_implies() {
    for file in defense_rulesets::BUILTINS {
        let built_in: Ruleset = file.name.parse().unwrap();
        let parent = |rules: Ruleset| rules.parent().map(|parent| parent.to_string());
        assert_eq!(parent(Ruleset::from_toml(file.text).unwrap()), parent(built_in));
    }
}

#[test]
fn each_built_in_rule_set_is_what_its_file_gives_when_replayed() {
    for file in defense_rulesets::BUILTINS {
        let [built_in, replayed] =
            [file.name.parse(), Ruleset::from_toml(file.text)].map(Result::unwrap);
        // A file loaded as a what-if has its parent's release, which is the second line.
        assert!(
            built_in.to_toml().lines().skip(2).eq(replayed.to_toml().lines().skip(2)),
            "{}",
            file.name
        );
    }
}

#[test]
fn a_printed_rule_set_loads_again_unchanged() {
    for name in Ruleset::builtins() {
        let text = name.parse::<Ruleset>().unwrap().to_toml();
        assert_eq!(Ruleset::from_toml(&text).unwrap().to_toml(), text, "{name}");
    }
}
