//! Finding the rows that an item's name stands for.

use defense_core::{Error, Lacking, Note, names};
use defense_rulesets::old_format::OldFormat;

use super::name::Name;
use super::{Base, Gear};
use crate::rules::rows::{Form, Magic, Slot};
use crate::rules::{AnyTable, Data, Named, Ruleset, Section, Table, WORDINGS, elsewhere};

const ITEM_SECTIONS: [Section; 5] =
    [Section::Armour, Section::Weapon, Section::Jewellery, Section::Missile, Section::Artefact];

/// The item's base, make and named ego, or the fixed artefact that it is.
pub(super) fn identify<'r>(name: &Name, rules: &'r Ruleset) -> Result<Gear<'r>, Error> {
    let (data, words) = (rules.data(), name.words.as_str());
    if let Some(gear) = plain(words, data) {
        return Ok(gear);
    }
    if let Some(artefact) = data.artefacts.folded(words) {
        let gear = plain(&names::fold(&artefact.base), data);
        let gear = gear.ok_or_else(|| unknown(&artefact.base, rules))?;
        let ego = artefact.ego.as_ref().and_then(|ego| egos_of(gear.base, data).find(ego));
        return Ok(Gear { artefact: Some(artefact), ego, ..gear });
    }
    let lacking = lacking_item(words);
    if let Some(thing) = lacking.clone().filter(|thing| !is_plain_without(thing)) {
        return Err(Error::not_in(rules.name(), thing));
    }
    let described = &words[..name.before_quote.unwrap_or(words.len())];
    let described = described.strip_prefix("pair of ").unwrap_or(described);
    let (head, tail) = described.split_once(" of ").unwrap_or((described, ""));
    let mut gear = with_adjectives(head, rules)?.ok_or_else(|| unknown(head, rules))?;
    if let Some(thing) = lacking {
        gear.warnings.push(Note::Lacking { thing, item: gear.name().to_owned() });
        return Ok(gear);
    }
    // A random artefact's name is noise, even where it happens to be an ego's.
    if !tail.is_empty() && (name.braces.is_empty() || !name.definite) {
        read_tail(&mut gear, tail, name, rules)?;
    }
    Ok(gear)
}

/// The form of a `granite talisman`, or of a `talisman of death`.
pub(super) fn form_of_talisman<'r>(name: &Name, rules: &'r Ruleset) -> Option<Named<'r, Form>> {
    let (before, after) = name.words.split_once("talisman")?;
    let is_kind = |kind: &str| match before.trim_end() {
        "" => after.strip_prefix(" of ").is_some_and(|it| it.split(' ').next() == Some(kind)),
        before => before == kind,
    };
    let mut forms = rules.data().forms.iter();
    forms.find(|form| form.talismans.iter().any(|kind| is_kind(&names::fold(kind))))
}

/// The item that has just that name.
fn plain<'r>(folded: &str, data: &'r Data) -> Option<Gear<'r>> {
    let mut armours = data.armours.all_folded(folded);
    if let Some(armour) = armours.next() {
        return Some(Gear { namesakes: armours.collect(), ..Gear::of(Base::Armour(armour)) });
    }
    (data.weapons.folded(folded).map(Base::Weapon))
        .or_else(|| data.jewellery.folded(folded).map(Base::Jewellery))
        .or_else(|| data.missiles.folded(folded).map(Base::Missile))
        .map(Gear::of)
}

/// The egos or the brands, whichever `base` can have.
pub(super) fn egos_of<'r>(base: Base, data: &'r Data) -> &'r Table<Magic> {
    if base.slot() == Slot::Weapon { &data.brands } else { &data.egos }
}

/// A base with words before it: `elven cloak`, `heavy battleaxe`, `jade ring`, `12 javelins`.
fn with_adjectives<'r>(head: &str, rules: &'r Ruleset) -> Result<Option<Gear<'r>>, Error> {
    let data = rules.data();
    let singular = |name: &str| data.missiles.folded(name.strip_suffix('s')?).map(Base::Missile);
    if let Some(gear) = plain(head, data).or_else(|| singular(head).map(Gear::of)) {
        return Ok(Some(gear));
    }
    if let Some(thing) = lacking_item(head).filter(|thing| !is_plain_without(thing)) {
        return Err(Error::not_in(rules.name(), thing));
    }
    let Some((adjective, rest)) = head.split_once(' ') else { return Ok(None) };
    let rest = rest.strip_prefix("pair of ").unwrap_or(rest);
    let Some(mut gear) = with_adjectives(rest, rules)? else { return Ok(None) };
    let is_weapon = gear.slot() == Slot::Weapon;
    if let Some(make) = data.makes.folded(adjective) {
        gear.make = Some(make);
    } else if is_weapon && let Some(brand) = data.brands.folded(adjective) {
        gear.ego = Some(brand);
    } else if let Some(thing) = elsewhere(Section::Make, adjective) {
        gear.warnings.push(Note::Lacking { thing, item: gear.name().to_owned() });
    } else if let Some(thing) = elsewhere(Section::Brand, adjective) {
        if !WORDINGS.inert.adjectives.contains(adjective) {
            return Err(Error::not_in(rules.name(), thing));
        }
        gear.warnings.push(Note::Lacking { thing, item: gear.name().to_owned() });
    } else if matches!(gear.slot(), Slot::Ring | Slot::Amulet) {
        gear.warnings
            .push(Note::Plain(format!("`{head}` is not identified: only its braces count")));
    } else if !(WORDINGS.inert.adjectives.contains(adjective) || is_free_form(&gear, adjective)) {
        return Ok(None);
    }
    Ok(Some(gear))
}

/// Talismans, staves and rods come in many kinds that all do the same here, and missiles in stacks.
fn is_free_form(gear: &Gear, adjective: &str) -> bool {
    let is_count = adjective.bytes().all(|byte| byte.is_ascii_digit());
    matches!(gear.slot(), Slot::Talisman | Slot::Gizmo)
        || (is_count && gear.slot() == Slot::Quiver)
        || (is_staff(gear.base) && kinds_of(gear.base).any(|it| it == adjective))
}

fn is_staff(base: Base) -> bool {
    matches!(base.name(), "staff" | "rod")
}

/// What the game can print after `of` for an item of that class, whether or not it has a row.
fn kinds_of(base: Base) -> impl Iterator<Item = &'static String> {
    let class = match base {
        Base::Weapon(_) if is_staff(base) => "staff",
        Base::Weapon(_) => "weapon",
        Base::Armour(_) => "armour",
        Base::Missile(_) => "missile",
        Base::Jewellery(it) if it.slot == Slot::Ring => "ring",
        Base::Jewellery(_) => "amulet",
    };
    WORDINGS.inert.kinds[class].iter()
}

/// What follows `of`: an ego, a kind of ring that does nothing here, or an artefact's name.
fn read_tail<'r>(
    gear: &mut Gear<'r>,
    tail: &str,
    name: &Name,
    rules: &'r Ruleset,
) -> Result<(), Error> {
    let egos = egos_of(gear.base, rules.data());
    let takes_ego = matches!(gear.base, Base::Armour(_) | Base::Weapon(_));
    if takes_ego && let Some(ego) = egos.folded(tail) {
        gear.ego = Some(ego);
        return Ok(());
    }
    if takes_ego && let Some(thing) = elsewhere(egos.section(), tail) {
        if !is_plain_without(&thing) {
            return Err(Error::not_in(rules.name(), thing));
        }
        gear.warnings.push(Note::Lacking { thing, item: gear.name().to_owned() });
        return Ok(());
    }
    if matches!(gear.slot(), Slot::Talisman | Slot::Gizmo) {
        return Ok(());
    } else if kinds_of(gear.base).any(|it| it == tail) {
        gear.rowless.extend((!WORDINGS.advice.noise.contains(tail)).then(|| tail.to_owned()));
        return Ok(());
    }
    let whole = |kind: &str| format!("{} of {kind}", gear.base.name());
    let with_egos = takes_ego.then(|| egos.iter().map(|ego| whole(ego.name))).into_iter().flatten();
    let rowless = kinds_of(gear.base).map(|it| whole(it)).filter(|it| lacking_item(it).is_none());
    let with_kinds: Vec<String> = with_egos.chain(rowless).collect();
    let known = with_kinds.iter().map(String::as_str).chain(item_names(rules.data()));
    let unknown = names::unknown("item", &name.words, known);
    if name.definite {
        gear.warnings.push(Note::Plain(format!(
            "`the {}` has no braces: no property is counted",
            name.words
        )));
    } else if name.braces.is_empty() || WORDINGS.inert.has_kind(tail) {
        return Err(unknown);
    } else if !names::nearest(tail, egos.iter().map(|ego: Named<Magic>| ego.name)).is_empty() {
        gear.warnings
            .push(Note::Plain(format!("{} It is taken for an artefact's name", unknown.message())));
    }
    Ok(())
}

fn lacking_item(name: &str) -> Option<Lacking> {
    ITEM_SECTIONS.into_iter().find_map(|section| elsewhere(section, name))
}

/// Whether an item is still itself where the rule set lacks that kind or ego: a ring of fire is
/// then a plain ring. Stored characters have such items in any release.
fn is_plain_without(thing: &Lacking) -> bool {
    let name = names::fold(&thing.name);
    let kind = name.split_once(" of ").map(|(_, kind)| kind).or(name.strip_suffix(" staff"));
    !OldFormat::numbered(1).is_some_and(|first| first.has_row(thing.section, &thing.name))
        && (WORDINGS.inert.has_kind(kind.unwrap_or(&name))
            || WORDINGS.inert.adjectives.contains(&name))
}

fn item_names(data: &Data) -> impl Iterator<Item = &str> {
    (data.armours.iter().map(|row| row.name))
        .chain(data.weapons.iter().map(|row| row.name))
        .chain(data.jewellery.iter().map(|row| row.name))
        .chain(data.missiles.iter().map(|row| row.name))
        .chain(data.artefacts.iter().map(|row| row.name))
}

fn unknown(name: &str, rules: &Ruleset) -> Error {
    names::unknown("item", name, item_names(rules.data()))
}
