//! The built-in rule sets as files.

use defense::Ruleset;

#[test]
fn each_built_in_rule_set_is_what_its_file_gives_when_replayed() {
    for file in defense_rulesets::BUILTINS {
        let [built_in, replayed] =
            [file.name.parse(), Ruleset::from_toml(file.text.get())].map(|it| it.expect(file.name));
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

#[test]
fn the_list_of_monsters_has_each_under_the_name_that_its_release_gives_it() {
    for release in Ruleset::releases_and_trunk() {
        let rules: Ruleset = release.parse().unwrap();
        let listed = rules.names(defense::lookup::Kind::Monster).into_iter().map(|it| it.name);
        let listed: std::collections::BTreeSet<_> = listed.collect();
        assert_eq!(listed, rules.monsters().map(|it| it.name.clone()).collect(), "{release}");
    }
}

#[test]
fn every_change_of_the_game_says_how_things_stood_before() {
    for name in Ruleset::releases_and_trunk().skip(1) {
        let changes = name.parse::<Ruleset>().unwrap().changes();
        assert_eq!(changes.iter().find(|it| it.before.is_none()), None);
    }
}
