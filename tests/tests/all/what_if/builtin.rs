//! The built-in rule sets as files.

use defense::Ruleset;

#[test]
fn each_built_in_rule_set_is_what_its_file_gives_when_replayed() {
    for file in defense_rulesets::BUILTINS {
        let [built_in, replayed] =
            [file.name.parse(), Ruleset::from_toml(file.text)].map(|it| it.expect(file.name));
        let parent = |rules: &Ruleset| rules.parent().map(|parent| parent.to_string());
        assert_eq!(parent(&replayed), parent(&built_in));
        // A file loaded as a what-if has its parent's release, which is the second line.
        let [ours, theirs] = [built_in, replayed].map(|rules| rules.to_toml());
        assert!(ours.lines().skip(2).eq(theirs.lines().skip(2)), "{}", file.name);
    }
}

#[test]
fn a_printed_rule_set_loads_again_unchanged() {
    for name in Ruleset::builtins() {
        let text = name.parse::<Ruleset>().unwrap().to_toml();
        assert_eq!(Ruleset::from_toml(&text).unwrap().to_toml(), text, "{name}");
    }
}
