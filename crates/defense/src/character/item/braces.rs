//! An item's enchantment and properties: what its rows give, and what its braces say.

use defense_core::{Error, Note, names};

use super::identify::egos_of;
use super::name::{LARGEST_NUMBER, Name, SIGNS, read_signed};
use super::{Base, Gear};
use crate::rules::rows::{Magic, Properties};
use crate::rules::{AnyTable, Named, Ruleset, Section, WORDINGS, elsewhere};

type Property<'r> = (Named<'r, Magic>, i64);

/// Fills in `gear.plus` and `gear.properties`.
///
/// The game's braces include what the base and a fixed artefact give, so a property that is in
/// the braces replaces theirs. An ego adds to the braces, unless they only spell it out.
pub(super) fn settle_magic<'r>(
    gear: &mut Gear<'r>,
    name: &Name,
    rules: &'r Ruleset,
) -> Result<(), Error> {
    gear.damage_plus = name.damage_plus;
    let mut written = Vec::new();
    let words =
        name.braces.iter().flat_map(|text| text.split(|c: char| c.is_whitespace() || c == ','));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    while let Some(word) = words.next() {
        // `EV +2` is `EV+2`.
        match words.next_if(|next| read_signed(next).is_some() && !word.contains(SIGNS)) {
            Some(number) => read_word(&format!("{word}{number}"), gear, &mut written, rules)?,
            None => read_word(word, gear, &mut written, rules)?,
        }
    }
    if name.cut_off {
        gear.warnings.push(Note::Plain(format!("the braces of the {} are cut off", gear.name())));
    }
    let mut properties = innate(gear, name.plus, &written, rules);

    // The word `Fire` on a ring stands for its resistances, which are then not spelt out.
    let has_base_word = matches!(gear.base, Base::Jewellery(jewel) if jewel.inscribed.is_some());
    let is_spelt_out =
        gear.is_artefact && !name.braces.is_empty() && !name.cut_off && !has_base_word;
    properties.retain(|(row, _)| {
        number_of(row.name, &written).is_none() && !(row.complete && is_spelt_out)
    });
    let of_ego =
        gear.ego.filter(|ego| works_on(*ego, gear)).map(|ego| rows(&ego.row.properties, rules));
    let spelt_out = |(row, number): &Property| number_of(row.name, &written) == Some(*number);
    properties.extend(of_ego.into_iter().flatten().filter(|property| !spelt_out(property)));
    properties.extend(written);

    for magic in gear.ego.into_iter().chain(properties.iter().map(|(row, _)| *row)) {
        if !works_on(magic, gear) {
            let (magic, item) = (magic.name, crate::character::resolve::wearing::a(gear.name()));
            gear.warnings.push(Note::UnderRules(format!("{magic} does nothing on {item}")));
        }
    }
    properties.retain(|(row, _)| works_on(*row, gear));
    gear.ego = gear.ego.filter(|ego| works_on(*ego, gear));
    gear.properties = properties;
    Ok(())
}

/// Sets the enchantment, and gives the properties of the base and the fixed artefact.
fn innate<'r>(
    gear: &mut Gear<'r>,
    typed_plus: Option<i64>,
    written: &[Property],
    rules: &'r Ruleset,
) -> Vec<Property<'r>> {
    let plus =
        typed_plus.or(gear.artefact.and_then(|it| it.weapon_plus.or(it.plus)).map(i64::from));
    if typed_plus.is_none() {
        gear.damage_plus = gear.artefact.and_then(|it| it.damage_plus).map(i64::from);
    }
    gear.plus = plus.unwrap_or(0);
    let mut properties: Vec<Property> = Vec::new();
    match gear.base {
        Base::Weapon(weapon) => properties.extend(rows(&weapon.row.properties, rules)),
        Base::Jewellery(jewel) => {
            properties.extend(rows(&jewel.row.properties, rules));
            let plus = plus.or(jewel.plus.map(i64::from));
            let property =
                jewel.plus_is.as_ref().and_then(|name| rules.data().properties.find(name));
            let in_braces = property.and_then(|row| number_of(row.name, written));
            gear.plus = in_braces.or(plus).unwrap_or(0);
            properties.extend(property.map(|row| (row, gear.plus)));
            // Where a ring of slaying has two pluses, the second differs from the first by damage.
            if let Some(second) = gear.damage_plus {
                let damage = rules.data().properties.find("Dam");
                properties.extend(damage.map(|row| (row, second - gear.plus)));
            }
            let doubt = match (property, typed_plus, in_braces) {
                (Some(_), Some(typed), Some(braces)) if typed != braces => {
                    Some("its braces include its plus, so only they count")
                }
                (Some(_), None, None) if plus.is_none() => {
                    Some("it has no plus, so it counts as +0")
                }
                (None, Some(_), _) if !properties.is_empty() => Some("its plus does not count"),
                _ => None,
            };
            gear.warnings
                .extend(doubt.map(|doubt| Note::UnderRules(format!("{}: {doubt}", jewel.name))));
        }
        Base::Armour(armour) => properties.extend(rows(&armour.row.properties, rules)),
        Base::Missile(_) => {}
    }
    properties.extend(gear.artefact.into_iter().flat_map(|it| rows(&it.row.properties, rules)));
    properties
}

fn read_word<'r>(
    word: &str,
    gear: &mut Gear<'r>,
    written: &mut Vec<Property<'r>>,
    rules: &'r Ruleset,
) -> Result<(), Error> {
    let data = rules.data();
    let sign = word.rfind(SIGNS).filter(|sign| *sign > 0).unwrap_or(word.len());
    let (stem, number) = match read_signed(&word[sign..]) {
        Some(number) => (&word[..sign], Some(number)),
        None => (word, None),
    };
    // `Wiz-` is no wizardry and `+Fly` no flight, and folding would hide the difference.
    let is_plain = !stem.starts_with(['+', '-']) && !stem.ends_with(['+', '-']);
    let folded = if is_plain { names::fold(stem) } else { String::new() };
    // Only its capital tells the property `Drain` from the brand.
    let is_property = data.properties.folded(&folded).is_some_and(|row| row.name == stem);
    let is_weapon = matches!(gear.base, Base::Weapon(_));
    let takes_ego =
        number.is_none() && (matches!(gear.base, Base::Armour(_)) || (is_weapon && !is_property));
    let egos = egos_of(gear.base, data);

    if let Some(base) = inscribed_base(stem, gear, rules) {
        gear.base = base;
    } else if let Some((row, levels)) = with_signs(word, rules) {
        add_written(written, row, levels?);
    } else if let Some(row) = data.properties.find(word).filter(|row| !is_plain && row.name == word)
    {
        add_written(written, row, 1);
    } else if takes_ego
        && let Some(ego) = egos.folded(&folded)
        && !(is_property && gear.ego.is_some_and(|had| had.name != ego.name))
    {
        gear.ego.get_or_insert(ego);
    } else if let Some(row) =
        data.properties.folded(&folded).filter(|row| row.numbered == number.is_some())
    {
        add_written(written, row, number.unwrap_or(Ok(1))?);
    } else if takes_ego
        && is_weapon
        // The game writes brands in lower case. `Valiant` is an artefact's own power.
        && !(gear.artefact.is_some() && stem.starts_with(char::is_uppercase))
        && let Some(thing) = elsewhere(Section::Brand, &folded)
    {
        gear.warnings.push(Note::Lacking { thing, item: gear.name().to_owned() });
    } else if let Some(stem) = inert_stem(word) {
        gear.rowless.extend((!WORDINGS.advice.noise.contains(&stem)).then(|| word.to_owned()));
    } else if !is_command(word) {
        let lacking = |section| elsewhere(section, &folded);
        let here = data.properties.folded(&folded).is_some() || egos.folded(&folded).is_some();
        let lacking = lacking(Section::Property).or_else(|| lacking(egos.section()));
        let item = gear.name().to_owned();
        gear.warnings.push(match lacking {
            Some(thing) if !here => Note::Lacking { thing, item },
            _ => Note::UnknownWord { word: names::clip(word), item },
        });
    }
    Ok(())
}

/// A property that has levels, and how many: `rF++`, `rC-`, `Regen`, `Regen+10`.
fn with_signs<'r>(
    word: &str,
    rules: &'r Ruleset,
) -> Option<(Named<'r, Magic>, Result<i64, Error>)> {
    let (stem, signs) = word.split_at(word.find(SIGNS).unwrap_or(word.len()));
    let row = rules.data().properties.find(stem).filter(|row| row.signed)?;
    let count = (signs.chars().count() as i64).min(LARGEST_NUMBER);
    let levels = match read_signed(signs) {
        Some(number) => number,
        None if signs.chars().all(|sign| sign == '+') => Ok(count.max(1)),
        None if signs.chars().all(|sign| SIGNS[1..].contains(&sign)) => Ok(-count),
        None => return None,
    };
    Some((row, levels))
}

fn add_written<'r>(written: &mut Vec<Property<'r>>, row: Named<'r, Magic>, number: i64) {
    match written.iter_mut().find(|(earlier, _)| earlier.name == row.name) {
        Some((_, sum)) if row.numbered => *sum += number,
        Some(_) => {}
        None => written.push((row, number)),
    }
}

/// The kind of ring or amulet that `word` shows this one to be.
fn inscribed_base<'r>(word: &str, gear: &Gear, rules: &'r Ruleset) -> Option<Base<'r>> {
    let Base::Jewellery(present) = gear.base else { return None };
    let is_plain = present.plus_is.is_none() && present.properties.is_empty();
    let mut kinds = rules.data().jewellery.iter().filter(|kind| kind.slot == present.slot);
    let kind = kinds
        .find(|kind| kind.inscribed.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(word)))?;
    (is_plain || kind.name == present.name).then_some(Base::Jewellery(kind))
}

fn rows<'r>(named: &'r Properties, rules: &'r Ruleset) -> impl Iterator<Item = Property<'r>> {
    named.iter().filter_map(|(name, number)| Some((rules.data().properties.find(name)?, number.0)))
}

fn number_of(name: &str, properties: &[Property]) -> Option<i64> {
    properties.iter().find(|(row, _)| row.name == name).map(|(_, number)| *number)
}

fn works_on(magic: Named<Magic>, gear: &Gear) -> bool {
    magic.on.as_ref().is_none_or(|slots| slots.contains(&gear.slot()))
}

/// `=f` and `!d` are a player's commands to the game; `Wiz-` belongs to its artefact's row.
fn is_command(word: &str) -> bool {
    word.starts_with(['=', '!', '@']) || word == "Wiz-"
}

/// The word without its signs, if it is a property that changes no figure.
fn inert_stem(word: &str) -> Option<String> {
    let stem = word.trim_matches(|c: char| !c.is_ascii_alphabetic()).to_ascii_lowercase();
    (!is_command(word) && WORDINGS.inert.braces.contains(&stem)).then_some(stem)
}
