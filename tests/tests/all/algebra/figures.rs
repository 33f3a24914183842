//! The algebra of a character's figures.

use defense::advice::Train;
use defense::input::Request;
use defense::{Character, Figures, Skill, Spell, Subject};
use defense_tests::by_hand::{blow, human, read};

use super::Sheet;

pub const CHECKS: &[fn(&mut Sheet)] =
    &[shield, evasion, armour, delays, spell_failure, skill_cost, hit_points, willpower];

impl Sheet {
    pub fn figures(&self, hero: &Character) -> Figures {
        self.rules.evaluate(hero).unwrap()
    }

    /// Evaluates SH with whatever other SH makes it `exact`.
    pub fn make_sh(&mut self, exact: f64) {
        self.evaluate("SH");
        self.set("other_SH", self.mean("other_SH") + exact - self.mean("SH"));
        self.evaluate("SH");
    }

    /// A character with a shield and body armour, whose two penalties have been evaluated.
    pub fn outfitted(&mut self) -> Character {
        let (species, size_factor, torso, shield, armour) = self.pick(&[
            ("Human", 0, 0, "buckler", "ring mail"),
            ("Human", 0, 0, "tower shield", "plate armour"),
            ("Kobold", 2, -1, "kite shield", "chain mail"),
            ("Spriggan", 4, -2, "buckler", "robe"),
            ("Troll", -2, 1, "kite shield", "fire dragon scales"),
        ]);
        self.set("size_factor", size_factor.into());
        self.set("torso", torso.into());
        self.take("armour", armour, &[("encumbrance", "encumbrance")]);
        let keys = [
            ("base_SH", "sh"),
            ("shield_encumbrance", "encumbrance"),
            ("untrained_penalty", "penalty"),
            ("shield_rank", "rank"),
            ("strength_weight", "strength_weight"),
        ];
        self.take("armour", shield, &keys);
        self.take("armour", shield, &[("other_SH", "effects.sh")]);
        let hero = Character::new(species)
            .strength(self.draw("Str", 3, 35))
            .dexterity(self.draw("Dex", 3, 40))
            .intelligence(self.draw("Int", 3, 35))
            .skill(Skill::Shields, self.draw_level("Shields"))
            .skill(Skill::Dodging, self.draw_level("Dodging"))
            .skill(Skill::Armour, self.draw_level("Armour"))
            .wear(format!("{:+} {shield}", self.draw("plus", 0, 3)))
            .wear(armour);
        self.evaluate("shield penalty");
        self.evaluate("armour penalty");
        hero
    }
}

fn shield(sheet: &mut Sheet) {
    let hero = sheet.outfitted();
    let figures = sheet.figures(&hero);
    sheet.expect("shield_penalty", figures.shield_penalty, 1);
    sheet.expect("armour_penalty", figures.armour_penalty, 1);
    sheet.evaluate("stealth penalty");
    sheet.expect("stealth_penalty", figures.stealth_penalty as f64, 0);
    sheet.set("twentieths", (20.0 * sheet.mean("armour_penalty") + 1e-9).floor());
    sheet.evaluate("to-hit penalty");
    sheet.expect("to_hit_penalty", figures.to_hit_penalty.armour, 0);

    sheet.evaluate("SH");
    sheet.expect("SH", figures.exact.sh, 15);
    // The last two lines round, so they start from the code's own hundredths.
    sheet.make_sh(figures.exact.sh);
    sheet.expect("shown_SH", figures.sh as f64, 0);
    sheet.set(
        "shield_class",
        sheet.values["shield_class"].iter().map(|it| it.0).fold(f64::MAX, f64::min),
    );
    sheet.expect("shield_class", figures.shield_class as f64, 0);
}

fn evasion(sheet: &mut Sheet) {
    let hero = sheet.outfitted();
    sheet.evaluate("dodge bonus");
    for name in ["bulk", "lasting_EV", "temporary_EV"] {
        sheet.set(name, 0.0);
    }
    sheet.set("multiplier", 1.0);
    sheet.evaluate("EV");
    let figures = sheet.figures(&hero);
    sheet.expect("EV", figures.exact.ev, 4);
    sheet.set("temporary_EV", figures.exact.ev - sheet.mean("EV"));
    sheet.evaluate("EV");
    if figures.exact.ev > 0.0 {
        sheet.expect("shown_EV", figures.ev as f64, 0);
    }

    sheet.evaluate("disabled EV");
    sheet.expect("disabled_EV", sheet.figures(&hero.clone().status("paralysed")).exact.ev, 0);
    sheet.evaluate("EV multipliers");
    sheet.expect("netted_EV", sheet.figures(&hero.clone().status("netted")).exact.ev, 1);

    sheet.set("EV", 1.0);
    sheet.evaluate("EV multipliers");
    sheet.set("multiplier", sheet.mean("netted_EV"));
    sheet.set("lasting_EV", 3.0);
    sheet.set("temporary_EV", 5.0);
    sheet.evaluate("EV");
    let netted = hero.wear("+3 ring of protection {EV+3}").status("agile").status("netted");
    sheet.expect("EV", sheet.figures(&netted).exact.ev, 4);

    let merfolk =
        Character::new("Merfolk").dexterity(30).skill(Skill::Dodging, sheet.draw_level("Dodging"));
    sheet.set("EV", sheet.figures(&merfolk).exact.ev);
    sheet.evaluate("EV multipliers");
    sheet.expect("swimming_EV", sheet.figures(&merfolk.status("in water")).exact.ev, 1);
}

fn armour(sheet: &mut Sheet) {
    let armour = sheet.pick(&["leather armour", "chain mail", "plate armour"]);
    sheet.take("armour", armour, &[("base_AC", "ac")]);
    let item = format!("{:+} {armour}", sheet.draw("plus", 0, 3));
    let hero = human().skill(Skill::Armour, sheet.draw_level("Armour")).wear(item);
    sheet.evaluate("AC");
    let figures = sheet.figures(&hero);
    sheet.expect("AC", figures.exact.ac, 1);
    sheet.expect("deformed_AC", sheet.figures(&hero.mutation("deformed body", 1)).exact.ac, 2);
    sheet.set("AC", figures.ac as f64);
    sheet.set("gargoyle", 0.0);
    sheet.evaluate("GDR");
    sheet.expect("GDR", figures.gdr as f64, 0);
}

fn delays(sheet: &mut Sheet) {
    let hero = sheet.outfitted().skill(Skill::UnarmedCombat, sheet.draw_level("Unarmed_Combat"));
    let delay = |sheet: &Sheet, hero: &Character| sheet.figures(hero).attack_delay.unwrap();
    sheet.set("has_shield", 1.0);
    sheet.evaluate("shield delay");
    sheet.evaluate("unarmed delay");
    sheet.expect("unarmed_delay", delay(sheet, &hero), 0);

    let (weapon, skill) =
        sheet.pick(&[("short sword", Skill::ShortBlades), ("mace", Skill::MacesAndFlails)]);
    sheet.take("weapon", weapon, &[("base_delay", "delay")]);
    sheet.set("short_blade", f64::from(skill == Skill::ShortBlades));
    let armed = hero.clone().wear(weapon).skill(skill, sheet.draw_level("weapon_skill"));
    sheet.evaluate("attack delay");
    sheet.expect("attack_delay", delay(sheet, &armed), 0);

    let thrower = armed.wear("stone").skill(Skill::Throwing, sheet.draw_level("Throwing"));
    sheet.take("missile", "stone", &[("weapon_damage", "damage")]);
    sheet.evaluate("throw delay");
    sheet.expect("throw_delay", sheet.figures(&thrower).throw_delay.unwrap(), 0);

    let mut archer = hero.wear("shortbow").skill(Skill::Bows, sheet.draw_level("weapon_skill"));
    archer.equipment.remove(0);
    sheet.take(
        "weapon",
        "shortbow",
        &[("base_delay", "delay"), ("strength_weight", "strength_weight")],
    );
    for (name, value) in [("bow", 1.0), ("short_blade", 0.0), ("shield_delay", 0.0)] {
        sheet.set(name, value);
    }
    sheet.evaluate("attack delay");
    sheet.evaluate("launcher delay");
    sheet.expect("launcher_delay", delay(sheet, &archer), 0);
    if sheet.rules.release() >= "0.34" {
        archer.equipment[0].push_str(" of archery");
        sheet.set("encumbrance", sheet.mean("archery_encumbrance"));
        sheet.evaluate("armour penalty");
        sheet.evaluate("launcher delay");
        sheet.expect("launcher_delay", delay(sheet, &archer), 0);
    }
}

fn spell_failure(sheet: &mut Sheet) {
    // Whole levels, so that power has no thousandths to drop.
    let (school, spellcasting) =
        (sheet.draw("school_skill", 0, 27), sheet.draw("Spellcasting", 0, 27));
    let mut hero = sheet
        .outfitted()
        .skill(Skill::Conjurations, school as f64)
        .skill(Skill::Spellcasting, spellcasting as f64);
    if sheet.draw("wizardry", 0, 1) == 1 {
        hero = hero.wear("ring of wizardry");
    }
    let spell = Spell::new(sheet.draw("spell_level", 1, 6), [Skill::Conjurations]);
    let figures = sheet.figures(&hero);
    sheet.set("armour_penalty", figures.armour_penalty);
    sheet.set("shield_penalty", figures.shield_penalty);
    sheet.evaluate("spell penalty");
    sheet.expect("spell_penalty", figures.spell_penalty as f64, 0);
    sheet.evaluate("spell failure");
    let chance = sheet.mean("fails");
    sheet.set("shown", (100.0 * chance + 1e-9).floor().max(f64::from(chance > 0.0)));
    let shown = sheet.rules.resolve(&hero).unwrap().spell_failure(&spell).unwrap();
    sheet.expect("shown", shown as f64, 0);
}

fn skill_cost(sheet: &mut Sheet) {
    let aptitude = &sheet.printed["add"]["species"]["Minotaur"]["aptitudes"]["shields"];
    sheet.set("aptitude", aptitude.as_integer().unwrap() as f64);
    let level = sheet.draw("level", 1, 26) as f64;
    sheet.evaluate("skill cost");
    let reached = sheet.mean("skill_points");
    sheet.set("level", level + 1.0);
    sheet.evaluate("skill cost");
    let hero = Character::new("Minotaur").skill(Skill::Shields, level);
    let train = Train { monsters: vec![read(blow())], ..Train::default() };
    let training = Subject::new(Request::new(hero), sheet.rules.clone()).ask(&train).unwrap();
    let cost = training.skills.iter().find(|it| it.skill == Skill::Shields).unwrap();
    sheet.expect("skill_points", reached + cost.points as f64, 0);
}

fn hit_points(sheet: &mut Sheet) {
    let (species, tenths) = sheet.pick(&[("Human", 0), ("Troll", 3), ("Spriggan", -3)]);
    sheet.set("species_HP", tenths.into());
    let hero = Character::new(species)
        .xl(sheet.draw("XL", 1, 27))
        .skill(Skill::Fighting, sheet.draw_level("Fighting"));
    sheet.evaluate("hit points");
    sheet.expect("HP", sheet.figures(&hero).max_hp as f64, 0);
}

fn willpower(sheet: &mut Sheet) {
    let (species, per_xl) = sheet.pick(&[("Demigod", 4), ("Naga", 5), ("Spriggan", 7)]);
    sheet.set("will_per_XL", per_xl.into());
    sheet.set("other_willpower", 40.0);
    let hero = Character::new(species).xl(sheet.draw("XL", 1, 27)).wear("ring of willpower");
    sheet.evaluate("willpower");
    sheet.expect("willpower", sheet.figures(&hero).willpower as f64, 0);
}
