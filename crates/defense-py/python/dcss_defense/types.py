"""The arguments and the results of the calls. `cargo xtask schemas` writes this file."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Answer = TypedDict("Answer", {
    "ac": "int",
    "armour_delay": "float",
    "armour_penalty": "float",
    "assumed": NotRequired["list[str]"],
    "attack_delay": "float | None",
    "carried": NotRequired["list[str]"],
    "duel": NotRequired["Duel | None"],
    "encumbrance": "int",
    "ev": "int",
    "exact": "Exact",
    "explanation": NotRequired["Explanation | None"],
    "gdr": "int",
    "hp_per_kill": NotRequired["float | None"],
    "id": NotRequired["Any"],
    "left_out": NotRequired["list[str]"],
    "max_blocks": "int | None",
    "max_hp": "int",
    "max_mp": "int",
    "odds": NotRequired["Odds | None"],
    "offhand_punch": "float | None",
    "place": NotRequired["str | None"],
    "printed": NotRequired["Printed | None"],
    "regeneration": "float",
    "resists": "Resists",
    "ruleset": "str",
    "sees_invisible": "bool",
    "sh": "int",
    "shield_class": "int",
    "shield_delay": "float",
    "shield_penalty": "float",
    "shield_penalty_ends_at": "float | None",
    "spell_failure": NotRequired["int | None"],
    "spell_penalty": "int",
    "spell_power": NotRequired["int | None"],
    "stealth_penalty": "int",
    "swing": NotRequired["Swing | None"],
    "throw_delay": NotRequired["float | None"],
    "to_hit_penalty": "ToHitPenalty",
    "warnings": NotRequired["list[str]"],
    "willpower": "int",
})

Breakdown = TypedDict("Breakdown", {
    "figure": "str",
    "shown": "Shown | None",
    "terms": "list[Term]",
    "title": "str",
    "total": "float",
})

CalcOptions = TypedDict("CalcOptions", {
    "describe": NotRequired["bool | None"],
    "explain": NotRequired["bool"],
    "keep_statuses": NotRequired["bool"],
    "more_spells": NotRequired["list[Spell] | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

Calculation = TypedDict("Calculation", {
    "ac": "int",
    "armour_delay": "float",
    "armour_penalty": "float",
    "assumed": NotRequired["list[str]"],
    "attack_delay": "float | None",
    "carried": NotRequired["list[str]"],
    "character": NotRequired["Character | None"],
    "disagreement": NotRequired["str | None"],
    "duel": NotRequired["Duel | None"],
    "encumbrance": "int",
    "ev": "int",
    "exact": "Exact",
    "explanation": NotRequired["Explanation | None"],
    "file": NotRequired["str | None"],
    "gdr": "int",
    "hp_per_kill": NotRequired["float | None"],
    "id": NotRequired["Any"],
    "left_out": NotRequired["list[str]"],
    "max_blocks": "int | None",
    "max_hp": "int",
    "max_mp": "int",
    "name": NotRequired["str | None"],
    "odds": NotRequired["Odds | None"],
    "offhand_punch": "float | None",
    "place": NotRequired["str | None"],
    "printed": NotRequired["Printed | None"],
    "regeneration": "float",
    "resists": "Resists",
    "ruleset": "str",
    "sees_invisible": "bool",
    "sh": "int",
    "shield_class": "int",
    "shield_delay": "float",
    "shield_penalty": "float",
    "shield_penalty_ends_at": "float | None",
    "spell_failure": NotRequired["int | None"],
    "spell_penalty": "int",
    "spell_power": NotRequired["int | None"],
    "spells": NotRequired["list[CastSpell]"],
    "stealth_penalty": "int",
    "swing": NotRequired["Swing | None"],
    "throw_delay": NotRequired["float | None"],
    "title": NotRequired["str | None"],
    "to_hit_penalty": "ToHitPenalty",
    "warnings": NotRequired["list[str]"],
    "willpower": "int",
})

CarryOptions = TypedDict("CarryOptions", {
    "more_spells": NotRequired["list[Spell] | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

CastSpell = TypedDict("CastSpell", {
    "cause": NotRequired["str | None"],
    "damage": NotRequired["str | None"],
    "disagreement": NotRequired["str | None"],
    "failure": "int",
    "name": "str",
    "power": NotRequired["int | None"],
    "printed": NotRequired["int | None"],
})

Change = TypedDict("Change", {
    "before": NotRequired["str | None"],
    "details": NotRequired["list[str]"],
    "display_only": "bool",
    "formulas": NotRequired["list[FormulaChange]"],
    "id": "str",
    "keys": NotRequired["list[KeyChange]"],
    "major": "bool",
    "ruleset": "str",
    "summary": "str",
    "topics": NotRequired["list[str]"],
    "undone": "bool",
})

ChangesOptions = TypedDict("ChangesOptions", {
    "keys": NotRequired["bool"],
    "rules": NotRequired["Rules | None"],
    "strict": NotRequired["bool"],
    "topic": NotRequired["str | None"],
})

Character = TypedDict("Character", {
    "ac": NotRequired["int | None"],
    "ac_adjustment": NotRequired["int | None"],
    "dex": NotRequired["int"],
    "equipment": NotRequired["list[str]"],
    "ev": NotRequired["int | None"],
    "ev_adjustment": NotRequired["int | None"],
    "form": NotRequired["str | None"],
    "form_power": NotRequired["int | None"],
    "god": NotRequired["God | None"],
    "hp": NotRequired["int | None"],
    "int": NotRequired["int"],
    "manuals": NotRequired["list[Skill]"],
    "max_hp_adjustment": NotRequired["int | None"],
    "mutations": NotRequired["dict[str, int]"],
    "orb": NotRequired["str | None"],
    "pips": NotRequired["list[Pip]"],
    "place": NotRequired["str | None"],
    "sh": NotRequired["int | None"],
    "sh_adjustment": NotRequired["int | None"],
    "skills": NotRequired["CharacterSkills"],
    "species": NotRequired["str"],
    "spells": NotRequired["list[str]"],
    "statuses": NotRequired["list[str]"],
    "str": NotRequired["int"],
    "trained_skills": NotRequired["CharacterTrainedSkills"],
    "xl": NotRequired["int"],
})

CharacterSkills = TypedDict("CharacterSkills", {
    "air_magic": NotRequired["float"],
    "alchemy": NotRequired["float"],
    "armour": NotRequired["float"],
    "axes": NotRequired["float"],
    "bows": NotRequired["float"],
    "charms": NotRequired["float"],
    "conjurations": NotRequired["float"],
    "crossbows": NotRequired["float"],
    "dodging": NotRequired["float"],
    "earth_magic": NotRequired["float"],
    "evocations": NotRequired["float"],
    "fighting": NotRequired["float"],
    "fire_magic": NotRequired["float"],
    "forgecraft": NotRequired["float"],
    "hexes": NotRequired["float"],
    "ice_magic": NotRequired["float"],
    "invocations": NotRequired["float"],
    "long_blades": NotRequired["float"],
    "maces_and_flails": NotRequired["float"],
    "necromancy": NotRequired["float"],
    "poison_magic": NotRequired["float"],
    "polearms": NotRequired["float"],
    "ranged_weapons": NotRequired["float"],
    "shapeshifting": NotRequired["float"],
    "shields": NotRequired["float"],
    "short_blades": NotRequired["float"],
    "slings": NotRequired["float"],
    "spellcasting": NotRequired["float"],
    "staves": NotRequired["float"],
    "stealth": NotRequired["float"],
    "summonings": NotRequired["float"],
    "throwing": NotRequired["float"],
    "translocations": NotRequired["float"],
    "transmutations": NotRequired["float"],
    "unarmed_combat": NotRequired["float"],
})

CharacterTrainedSkills = TypedDict("CharacterTrainedSkills", {
    "air_magic": NotRequired["float"],
    "alchemy": NotRequired["float"],
    "armour": NotRequired["float"],
    "axes": NotRequired["float"],
    "bows": NotRequired["float"],
    "charms": NotRequired["float"],
    "conjurations": NotRequired["float"],
    "crossbows": NotRequired["float"],
    "dodging": NotRequired["float"],
    "earth_magic": NotRequired["float"],
    "evocations": NotRequired["float"],
    "fighting": NotRequired["float"],
    "fire_magic": NotRequired["float"],
    "forgecraft": NotRequired["float"],
    "hexes": NotRequired["float"],
    "ice_magic": NotRequired["float"],
    "invocations": NotRequired["float"],
    "long_blades": NotRequired["float"],
    "maces_and_flails": NotRequired["float"],
    "necromancy": NotRequired["float"],
    "poison_magic": NotRequired["float"],
    "polearms": NotRequired["float"],
    "ranged_weapons": NotRequired["float"],
    "shapeshifting": NotRequired["float"],
    "shields": NotRequired["float"],
    "short_blades": NotRequired["float"],
    "slings": NotRequired["float"],
    "spellcasting": NotRequired["float"],
    "staves": NotRequired["float"],
    "stealth": NotRequired["float"],
    "summonings": NotRequired["float"],
    "throwing": NotRequired["float"],
    "translocations": NotRequired["float"],
    "transmutations": NotRequired["float"],
    "unarmed_combat": NotRequired["float"],
})

CompareOptions = TypedDict("CompareOptions", {
    "by": NotRequired["str | None"],
    "delay": NotRequired["float | None"],
    "keep_statuses": NotRequired["bool"],
    "monsters": NotRequired["list[str | Opponent]"],
    "more_spells": NotRequired["list[Spell] | None"],
    "place": NotRequired["str | None"],
    "quick": NotRequired["bool | None"],
    "rank": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
    "slot": NotRequired["Slot | None"],
    "spells": NotRequired["list[str]"],
    "thresholds": NotRequired["bool | None"],
})

Comparison = TypedDict("Comparison", {
    "assumed": "list[str]",
    "assumed_of_offence": NotRequired["list[str]"],
    "best": "str | None",
    "carried": NotRequired["list[str]"],
    "current": "Standing",
    "kills_by_magic": NotRequired["bool"],
    "left_out": NotRequired["list[str]"],
    "not_computed": NotRequired["list[str]"],
    "opponents": "list[str]",
    "place": "str | None",
    "ranked_by": NotRequired["Figure | None"],
    "ruleset": "str",
    "spell": "str | None",
    "spells": NotRequired["list[SpellFailure]"],
    "thresholds": "Thresholds | None",
    "trials": "list[Trial]",
    "verdict": "str",
})

DamageSource = TypedDict("DamageSource", {
    "hp_lost": "float",
    "name": "str",
})

Deaths = TypedDict("Deaths", {
    "chances": "list[float]",
    "hp": "int",
})

Diff = TypedDict("Diff", {
    "attack": "Opponent",
    "carried": NotRequired["list[str]"],
    "changes": "list[Step]",
    "from": "Answer",
    "to": "Answer",
})

DiffOptions = TypedDict("DiffOptions", {
    "keys": NotRequired["bool"],
    "strict": NotRequired["bool"],
    "topic": NotRequired["str | None"],
})

Duel = TypedDict("Duel", {
    "assumed": NotRequired["list[str]"],
    "aut": "float",
    "banished": "float",
    "bound": NotRequired["Bound | None"],
    "by_monster": NotRequired["list[MonsterOfPlace]"],
    "casts": "float",
    "cost_chances": "list[float]",
    "death": "float | None",
    "distance": "int",
    "helps": NotRequired["list[Help]"],
    "hp": "int",
    "hp_lost": "float | None",
    "hp_per_kill": "float | None",
    "monster_attacks": "float",
    "monster_hp": "float",
    "not_computed": NotRequired["list[str]"],
    "place": NotRequired["str | None"],
    "risk": "float | None",
    "simulated": "PlayedDuels",
    "sources": "list[DamageSource]",
    "spell": NotRequired["str | None"],
    "swings": "float",
    "undecided": "float",
    "verdict": NotRequired["str | None"],
})

DuelOptions = TypedDict("DuelOptions", {
    "keep_statuses": NotRequired["bool"],
    "more_spells": NotRequired["list[Spell] | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

Edit1 = TypedDict("Edit1", {
    "wear": "str",
})

Edit10 = TypedDict("Edit10", {
    "skill": "Edit10Skill",
})

Edit10Skill = TypedDict("Edit10Skill", {
    "level": "SkillLevel",
    "skill": "Skill",
})

Edit11 = TypedDict("Edit11", {
    "train": "Edit11Train",
})

Edit11Train = TypedDict("Edit11Train", {
    "level": "SkillLevel",
    "skill": "Skill",
})

Edit12 = TypedDict("Edit12", {
    "set": "Edit12Set",
})

Edit12Set = TypedDict("Edit12Set", {
    "defence": "Defence",
    "points": "int",
})

Edit13 = TypedDict("Edit13", {
    "add": "Edit13Add",
})

Edit13Add = TypedDict("Edit13Add", {
    "defence": "Defence",
    "points": "int",
})

Edit14 = TypedDict("Edit14", {
    "pip": "Pip",
})

Edit2 = TypedDict("Edit2", {
    "remove": "str",
})

Edit3 = TypedDict("Edit3", {
    "empty": "Slot",
})

Edit4 = TypedDict("Edit4", {
    "form": "str | None",
})

Edit5 = TypedDict("Edit5", {
    "swap": "Edit5Swap",
})

Edit5Swap = TypedDict("Edit5Swap", {
    "off": "list[str]",
    "on": "str",
})

Edit6 = TypedDict("Edit6", {
    "status": "str",
})

Edit7 = TypedDict("Edit7", {
    "end_status": "str",
})

Edit8 = TypedDict("Edit8", {
    "mutation": "Edit8Mutation",
})

Edit8Mutation = TypedDict("Edit8Mutation", {
    "level": "int",
    "name": "str",
})

Edit9 = TypedDict("Edit9", {
    "god": "God | None",
})

EditOptions = TypedDict("EditOptions", {
    "edit": "Edit",
    "more_spells": NotRequired["list[Spell] | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

Edited = TypedDict("Edited", {
    "character": "Character",
    "notes": "list[str]",
})

Entry = TypedDict("Entry", {
    "facts": "list[Fact]",
    "formulas": NotRequired["list[Formula]"],
    "kind": "EntryKind",
    "name": "str",
    "releases": "list[str]",
    "sources": NotRequired["list[Source]"],
})

Estimate = TypedDict("Estimate", {
    "mean": "float",
    "standard_error": "float",
})

Exact = TypedDict("Exact", {
    "ac": "float",
    "ev": "float",
    "sh": "float",
})

Explanation = TypedDict("Explanation", {
    "breakdowns": "list[Breakdown]",
})

Fact = TypedDict("Fact", {
    "label": "str",
    "unit": NotRequired["str | None"],
    "value": "FactValue",
})

Fault = TypedDict("Fault", {
    "code": "ErrorCode",
    "field": "str | None",
    "location": NotRequired["Location | None"],
    "message": "str",
})

FigureInfo = TypedDict("FigureInfo", {
    "better": "Better",
    "decimals": "int",
    "heading": "str",
    "key": "Figure",
    "meaning": "str",
    "path": "str",
    "title": "str",
    "unit": "Unit",
})

FiguresOptions = TypedDict("FiguresOptions", {
    "rules": NotRequired["Rules | None"],
})

Formula = TypedDict("Formula", {
    "math": "str",
    "name": "str",
    "symbols": NotRequired["dict[str, str]"],
    "text": "str",
})

FormulaChange = TypedDict("FormulaChange", {
    "new": "Formula | None",
    "old": "Formula | None",
    "term": "str",
})

Found = TypedDict("Found", {
    "entries": "list[Entry]",
    "ruleset": "str",
})

Gear = TypedDict("Gear", {
    "all": NotRequired["ItemKind | list[ItemKind] | None"],
    "all_first": NotRequired["bool | None"],
    "inventory": NotRequired["bool"],
    "items": NotRequired["list[str]"],
    "plus": NotRequired["int | None"],
    "try": NotRequired["list[str]"],
})

God = TypedDict("God", {
    "name": "str",
    "piety": NotRequired["int"],
})

HandsOptions = TypedDict("HandsOptions", {
    "items": NotRequired["list[str]"],
    "keep_statuses": NotRequired["bool"],
    "monsters": NotRequired["list[str | Opponent]"],
    "more_spells": NotRequired["list[Spell] | None"],
    "place": NotRequired["str | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

Help = TypedDict("Help", {
    "gain": "float",
    "pip": "Pip",
})

HexOdds = TypedDict("HexOdds", {
    "chance": "float",
    "name": "str",
})

HistoryOptions = TypedDict("HistoryOptions", {
    "brief": NotRequired["bool"],
    "trunk": NotRequired["bool"],
})

Judgement = TypedDict("Judgement", {
    "against": "str",
    "damage_change": "float | None",
    "from": "float | None",
    "to": "float | None",
})

KeyChange = TypedDict("KeyChange", {
    "key": "str",
    "new": "Any",
    "old": "Any",
})

Listed = TypedDict("Listed", {
    "levels": NotRequired["int | None"],
    "name": "str",
    "numbers": NotRequired["list[str]"],
    "slot": NotRequired["Slot | None"],
})

Listing = TypedDict("Listing", {
    "kind": "EntryKind",
    "names": "list[Listed]",
    "ruleset": "str",
})

Listing2 = TypedDict("Listing2", {
    "changes": "list[Change]",
    "from": "str",
    "to": "str",
    "warnings": NotRequired["list[str]"],
})

Location = TypedDict("Location", {
    "column": "int",
    "file": "str",
    "line": "int",
})

LookupOptions = TypedDict("LookupOptions", {
    "history": NotRequired["bool"],
    "kind": NotRequired["EntryKind | None"],
    "list": NotRequired["EntryKind | None"],
    "name": NotRequired["str | None"],
    "rules": NotRequired["Rules | None"],
})

MinimumDelay = TypedDict("MinimumDelay", {
    "delay": "float",
    "level": "float",
    "points": "int",
    "skill": "Skill",
})

MonsterDefences = TypedDict("MonsterDefences", {
    "ac": "int",
    "ev": "int",
    "max_blocks": "int | None",
    "sh": "int",
})

MonsterOfPlace = TypedDict("MonsterOfPlace", {
    "death": "float | None",
    "hp_lost": "float | None",
    "monster": "str",
    "not_computed": NotRequired["list[str]"],
    "risk": "float | None",
    "share": "float",
})

Morgue = TypedDict("Morgue", {
    "assumed": "list[str]",
    "pack": "list[str]",
    "printed": "Printed",
    "spells": "list[str]",
    "title": "str",
    "version": "str | None",
    "warnings": "list[str]",
})

MorgueRequest = TypedDict("MorgueRequest", {
    "attack": NotRequired["Opponent | None"],
    "borrow": NotRequired["bool | None"],
    "died_with": NotRequired["list[str] | None"],
    "duel": NotRequired["Opponent | None"],
    "ending": NotRequired["list[str] | None"],
    "expect": NotRequired["Any"],
    "id": NotRequired["Any"],
    "lacks_skills": NotRequired["bool | None"],
    "morgue": "str",
    "observed": NotRequired["Any"],
    "pack": NotRequired["list[str] | None"],
    "ruleset": NotRequired["str | None"],
    "shown": NotRequired["Any"],
    "spell": NotRequired["Spell | None"],
    "swing": NotRequired["Opponent | None"],
    "target": NotRequired["Any"],
})

NamedOdds = TypedDict("NamedOdds", {
    "assumed": NotRequired["list[str]"],
    "blocked": "float",
    "dodged": "float",
    "hit": "float",
    "max_damage": "int | None",
    "mean_damage": "float | None",
    "mean_poison": "float",
    "name": "str",
    "not_computed": NotRequired["list[str]"],
    "ranged_damage": NotRequired["float | None"],
})

Names = TypedDict("Names", {
    "artefacts": "list[Listed]",
    "forms": "list[Listed]",
    "gods": "list[Listed]",
    "items": "list[Listed]",
    "monsters": "list[Listed]",
    "mutations": "list[Listed]",
    "pips": "list[Pip]",
    "places": "list[Listed]",
    "skills": "list[SkillName]",
    "species": "list[Listed]",
    "spells": "list[Listed]",
    "statuses": "list[Listed]",
})

NamesOptions = TypedDict("NamesOptions", {
    "rules": NotRequired["Rules | None"],
})

NextPoint = TypedDict("NextPoint", {
    "figure": "Figure",
    "level": "float",
    "points": "int",
    "reaches": "int",
    "skill": "Skill",
})

Odds = TypedDict("Odds", {
    "assumed": NotRequired["list[str]"],
    "blocked": "float",
    "dodged": "float",
    "hit": "float",
    "max_damage": "int | None",
    "mean_damage": "float | None",
    "mean_poison": "float",
    "not_computed": NotRequired["list[str]"],
    "ranged_damage": NotRequired["float | None"],
})

OddsOptions = TypedDict("OddsOptions", {
    "hp": NotRequired["int | None"],
    "keep_statuses": NotRequired["bool"],
    "more_spells": NotRequired["list[Spell] | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
    "seed": NotRequired["int"],
    "simulate": NotRequired["int | None"],
    "turns": NotRequired["int | None"],
})

OneHanded = TypedDict("OneHanded", {
    "character": "Character",
    "weapon": "str",
})

OneHanderOptions = TypedDict("OneHanderOptions", {
    "items": NotRequired["list[str]"],
    "keep_statuses": NotRequired["bool"],
    "monsters": NotRequired["list[str | Opponent]"],
    "more_spells": NotRequired["list[Spell] | None"],
    "place": NotRequired["str | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

Openers = TypedDict("Openers", {
    "killer": "str | None",
    "monster": "str",
    "passing": "list[str]",
    "place": "str | None",
    "spell": "str | None",
})

Opponent = TypedDict("Opponent", {
    "ac_rule": NotRequired["AcRule | None"],
    "accuracy": NotRequired["int | None"],
    "always_hits": NotRequired["bool"],
    "ammunition": NotRequired["Weapon | None"],
    "archer": NotRequired["bool | None"],
    "armour": NotRequired["str | None"],
    "attackers": NotRequired["list[Opponent]"],
    "base_ev": NotRequired["int | None"],
    "corridor": NotRequired["bool"],
    "count": NotRequired["int | None"],
    "damage": NotRequired["Damage | None"],
    "distance": NotRequired["int | None"],
    "ev": NotRequired["int | None"],
    "fighter": NotRequired["bool | None"],
    "flavour": NotRequired["str | None"],
    "gear": NotRequired["bool | None"],
    "hd": NotRequired["int | None"],
    "heads": NotRequired["int | None"],
    "hp": NotRequired["int | None"],
    "kind": NotRequired["Kind | None"],
    "launcher": NotRequired["Weapon | None"],
    "monster": NotRequired["str | None"],
    "past_blocks": NotRequired["int"],
    "penetrates": NotRequired["bool"],
    "place": NotRequired["str | None"],
    "power": NotRequired["int | None"],
    "regeneration": NotRequired["bool | None"],
    "seed": NotRequired["int"],
    "sees_invisible": NotRequired["bool | None"],
    "shield": NotRequired["str | None"],
    "simulate": NotRequired["int | None"],
    "size": NotRequired["Size | None"],
    "spell": NotRequired["str | None"],
    "stab": NotRequired["bool"],
    "status": NotRequired["str | None"],
    "statuses": NotRequired["list[str]"],
    "to_hit": NotRequired["int | None"],
    "unblockable": NotRequired["bool"],
    "unseen": NotRequired["bool"],
    "using": NotRequired["Kind | None"],
    "weapon": NotRequired["Weapon | None"],
})

Outlook = TypedDict("Outlook", {
    "assumed": "list[str]",
    "blows": "list[NamedOdds]",
    "bound": NotRequired["Bound | None"],
    "carried": NotRequired["list[str]"],
    "damage_chances": "list[float]",
    "damage_per_turn": "float | None",
    "deaths": "Deaths | None",
    "hexes": "list[HexOdds]",
    "left_out": NotRequired["list[str]"],
    "not_computed": NotRequired["list[str]"],
    "odds": "Odds",
    "ranged": "list[NamedOdds]",
    "ruleset": "str",
    "simulated": "Simulated | None",
    "target": "MonsterDefences | None",
    "worst_attack": "str | None",
    "worst_deaths": "Deaths | None",
    "worst_turn": "WorstTurn | None",
})

PlayedDuels = TypedDict("PlayedDuels", {
    "aut": "Estimate",
    "casts": "Estimate",
    "death": "Estimate | None",
    "fights": "int",
    "hp_lost": "Estimate | None",
    "hp_per_kill": "Estimate | None",
    "monster_attacks": "Estimate",
    "risk": "Estimate | None",
    "seed": "int",
    "swings": "Estimate",
})

Printed = TypedDict("Printed", {
    "ac": "int",
    "ev": "int",
    "sh": "int",
})

Reading = TypedDict("Reading", {
    "morgue": NotRequired["Morgue | None"],
    "request": "Request",
})

ReleaseResult1 = TypedDict("ReleaseResult1", {
    "ac": "int",
    "armour_delay": "float",
    "armour_penalty": "float",
    "assumed": NotRequired["list[str]"],
    "attack": "Opponent",
    "attack_delay": "float | None",
    "carried": NotRequired["list[str]"],
    "changes": "list[Step]",
    "duel": NotRequired["Duel | None"],
    "encumbrance": "int",
    "ev": "int",
    "exact": "Exact",
    "explanation": NotRequired["Explanation | None"],
    "gdr": "int",
    "hp_per_kill": NotRequired["float | None"],
    "id": NotRequired["Any"],
    "left_out": NotRequired["list[str]"],
    "max_blocks": "int | None",
    "max_hp": "int",
    "max_mp": "int",
    "odds": NotRequired["Odds | None"],
    "offhand_punch": "float | None",
    "place": NotRequired["str | None"],
    "printed": NotRequired["Printed | None"],
    "regeneration": "float",
    "resists": "Resists",
    "ruleset": "str",
    "sees_invisible": "bool",
    "sh": "int",
    "shield_class": "int",
    "shield_delay": "float",
    "shield_penalty": "float",
    "shield_penalty_ends_at": "float | None",
    "spell_failure": NotRequired["int | None"],
    "spell_penalty": "int",
    "spell_power": NotRequired["int | None"],
    "stealth_penalty": "int",
    "swing": NotRequired["Swing | None"],
    "throw_delay": NotRequired["float | None"],
    "to_hit_penalty": "ToHitPenalty",
    "warnings": NotRequired["list[str]"],
    "willpower": "int",
})

ReleaseResult2 = TypedDict("ReleaseResult2", {
    "attack": "Opponent",
    "changes": "list[Step]",
    "error": "Error",
    "ruleset": "str",
})

Request = TypedDict("Request", {
    "attack": NotRequired["Opponent | None"],
    "borrow": NotRequired["bool | None"],
    "character": "Character",
    "died_with": NotRequired["list[str] | None"],
    "duel": NotRequired["Opponent | None"],
    "ending": NotRequired["list[str] | None"],
    "expect": NotRequired["Any"],
    "id": NotRequired["Any"],
    "lacks_skills": NotRequired["bool | None"],
    "observed": NotRequired["Any"],
    "pack": NotRequired["list[str] | None"],
    "ruleset": NotRequired["str | None"],
    "shown": NotRequired["Any"],
    "spell": NotRequired["Spell | None"],
    "swing": NotRequired["Opponent | None"],
    "target": NotRequired["Any"],
})

Resists = TypedDict("Resists", {
    "cold": "int",
    "corrosion": "int",
    "elec": "int",
    "fire": "int",
    "negative": "int",
    "poison": "int",
})

RiskChange = TypedDict("RiskChange", {
    "against": "str",
    "change": "float",
    "changed_monsters": "list[str]",
    "from": "float",
    "to": "float",
})

RosterOptions = TypedDict("RosterOptions", {
    "keys": NotRequired["bool"],
    "rules": NotRequired["Rules | None"],
    "strict": NotRequired["bool"],
    "topic": NotRequired["str | None"],
})

RosterResult = TypedDict("RosterResult", {
    "damage_change": "float | None",
    "diff": NotRequired["Diff | None"],
    "error": NotRequired["Error | None"],
    "name": "str",
    "panel": "list[Judgement]",
    "risk": "RiskChange | None",
})

Rules2 = TypedDict("Rules2", {
    "toml": "str",
})

Rulesets = TypedDict("Rulesets", {
    "latest": "str",
    "releases": "list[str]",
    "trunk": "str",
    "wiki": "list[str]",
})

RulesetsOptions = TypedDict("RulesetsOptions", {
    "rules": NotRequired["Rules | None"],
})

Saving = TypedDict("Saving", {
    "damage": "float",
    "failure": "int",
    "option": "str",
    "points": "int | None",
})

Series = TypedDict("Series", {
    "error": "Error | None",
    "label": "str",
    "notes": "list[str]",
    "option": "str | None",
    "ruleset": "str",
})

Share = TypedDict("Share", {
    "from": "float",
    "points": "int",
    "skill": "Skill",
    "to": "float",
})

ShieldThreshold = TypedDict("ShieldThreshold", {
    "beats_two_hander_at": "float | None",
    "delay_within_at": "float | None",
    "error": "Error | None",
    "penalty_ends_at": "float | None",
    "shield": "str",
    "smaller": "str | None",
    "worth_it_at": "float | None",
})

Shown = TypedDict("Shown", {
    "rounding": "str",
    "value": "int",
})

Simulated = TypedDict("Simulated", {
    "blocked": "Estimate",
    "death": "Estimate | None",
    "dodged": "Estimate",
    "hit": "Estimate",
    "mean_damage": "Estimate | None",
    "rounds": "int",
    "seed": "int",
})

SkillGain = TypedDict("SkillGain", {
    "aptitude": "int",
    "avoided": "float",
    "avoided_per_point": "float",
    "from": "float",
    "gain": "float",
    "gain_per_point": "float",
    "points": "int",
    "saved": "float | None",
    "saved_error": "float | None",
    "saved_per_point": "float | None",
    "skill": "Skill",
    "standing": "Standing",
    "target": "float",
    "to": "float",
})

SkillName = TypedDict("SkillName", {
    "key": "Skill",
    "title": "str",
})

Source = TypedDict("Source", {
    "amount": "str",
    "kind": "str",
    "name": "str",
    "part": "str",
})

Spell2 = TypedDict("Spell2", {
    "level": "int",
    "schools": "list[Skill]",
    "vehumet": NotRequired["bool | None"],
})

SpellFailure = TypedDict("SpellFailure", {
    "failure": "int",
    "name": "str",
})

SpellPlan = TypedDict("SpellPlan", {
    "failure": "int",
    "from": "int",
    "notes": "list[str]",
    "points": "int | None",
    "savings": "list[Saving]",
    "shares": "list[Share]",
    "spell": "str",
    "to": "int",
})

Split = TypedDict("Split", {
    "change": "Standing",
    "points": "int",
    "shares": "list[Share]",
    "standing": "Standing",
    "unspent": "int",
})

SplitOptions = TypedDict("SplitOptions", {
    "by": NotRequired["str | None"],
    "keep_statuses": NotRequired["bool"],
    "monsters": NotRequired["list[str | Opponent]"],
    "more_spells": NotRequired["list[Spell] | None"],
    "place": NotRequired["str | None"],
    "points": "int",
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

Standing = TypedDict("Standing", {
    "ac": "int",
    "attack_delay": "float | None",
    "damage": "float",
    "damage_dealt": "float | None",
    "death": "float | None",
    "ev": "int",
    "exact": "StandingExact",
    "hp_per_kill": "float | None",
    "max_hp": "int",
    "max_mp": "int",
    "ranged_damage": "float | None",
    "resists": "StandingResists",
    "risk": "float | None",
    "sh": "int",
    "spell_failure": "int | None",
    "spell_penalty": "int",
    "spell_power": "int | None",
    "willpower": "int",
})

StandingExact = TypedDict("StandingExact", {
    "ac": "float",
    "ev": "float",
    "sh": "float",
})

StandingResists = TypedDict("StandingResists", {
    "cold": "int",
    "corrosion": "int",
    "elec": "int",
    "fire": "int",
    "negative": "int",
    "poison": "int",
})

StatGain = TypedDict("StatGain", {
    "avoided": "float",
    "from": "int",
    "gain": "float",
    "saved": "float | None",
    "standing": "Standing",
    "stat": "str",
})

Step = TypedDict("Step", {
    "also": "list[str]",
    "before": NotRequired["str | None"],
    "delta": "StepDelta",
    "details": NotRequired["list[str]"],
    "display_only": "bool",
    "formulas": NotRequired["list[FormulaChange]"],
    "id": "str",
    "keys": NotRequired["list[KeyChange]"],
    "major": "bool",
    "ruleset": "str",
    "shown": "StepShown",
    "summary": "str",
    "topics": NotRequired["list[str]"],
    "undone": "bool",
})

StepDelta = TypedDict("StepDelta", {
    "ac": "float",
    "armour_penalty": "float",
    "attack_delay": "float",
    "blocked": "float",
    "damage_dealt": "float",
    "dodged": "float",
    "ev": "float",
    "gdr": "int",
    "hit": "float",
    "hp_per_kill": "float",
    "max_hp": "int",
    "max_mp": "int",
    "mean_damage": "float",
    "ranged_damage": "float",
    "sh": "float",
    "shield_penalty": "float",
    "spell_failure": "int",
    "spell_penalty": "int",
    "spell_power": "int",
    "stealth_penalty": "int",
})

StepShown = TypedDict("StepShown", {
    "ac": "int",
    "ev": "int",
    "sh": "int",
})

SummariesOptions = TypedDict("SummariesOptions", {
    "rules": NotRequired["Rules | None"],
})

Summary = TypedDict("Summary", {
    "build": NotRequired["str | None"],
    "changes": "list[Change]",
    "extends": "str | None",
    "name": "str",
    "release": "str",
})

SweepOptions = TypedDict("SweepOptions", {
    "figures": NotRequired["list[Figure]"],
    "gear": NotRequired["Gear"],
    "keep_statuses": NotRequired["bool"],
    "monsters": NotRequired["list[str | Opponent]"],
    "more_spells": NotRequired["list[Spell] | None"],
    "place": NotRequired["str | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
    "rulesets": NotRequired["list[Rules]"],
    "vary": "str | list[str]",
})

SweepRow = TypedDict("SweepRow", {
    "at": "list[Value]",
    "error": NotRequired["Error | None"],
    "series": "int",
    "values": "list[float | None]",
})

SweepTable = TypedDict("SweepTable", {
    "assumed": "list[str]",
    "assumed_of_offence": NotRequired["list[str]"],
    "axes": "list[str]",
    "carried": NotRequired["list[str]"],
    "figures": "list[Figure]",
    "left_out": NotRequired["list[str]"],
    "not_computed": NotRequired["list[str]"],
    "opponents": "list[str]",
    "own": "list[SweepRow]",
    "place": "str | None",
    "rows": "list[SweepRow]",
    "series": "list[Series]",
    "spell": "str | None",
})

Swing = TypedDict("Swing", {
    "assumed": NotRequired["list[str]"],
    "blocked": "float",
    "blows": "list[NamedOdds]",
    "damage_per_turn": "float",
    "dodged": "float",
    "hit": "float",
    "max_damage": "int",
    "mean_damage": "float",
    "miscast": NotRequired["float | None"],
    "not_computed": NotRequired["list[str]"],
    "spell": NotRequired["str | None"],
    "steps": NotRequired["list[SwingStep]"],
    "target": "MonsterDefences",
})

SwingOptions = TypedDict("SwingOptions", {
    "explain": NotRequired["bool"],
    "keep_statuses": NotRequired["bool"],
    "more_spells": NotRequired["list[Spell] | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

SwingStep = TypedDict("SwingStep", {
    "amount": "float",
    "blow": "str",
    "figure": "str",
    "label": "str",
    "mean": "float",
})

Term = TypedDict("Term", {
    "amount": "float",
    "label": "str",
    "rounding": "Rounding",
})

ThingHistory = TypedDict("ThingHistory", {
    "changes": "list[Change]",
    "name": "str",
    "ruleset": "str",
})

Thresholds = TypedDict("Thresholds", {
    "delay": "float",
    "one_hander": "str | None",
    "shields": "list[ShieldThreshold]",
    "two_hander": "str | None",
})

ThresholdsOptions = TypedDict("ThresholdsOptions", {
    "delay": NotRequired["float | None"],
    "items": NotRequired["list[str]"],
    "keep_statuses": NotRequired["bool"],
    "monsters": NotRequired["list[str | Opponent]"],
    "more_spells": NotRequired["list[Spell] | None"],
    "place": NotRequired["str | None"],
    "plus": NotRequired["int | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
})

ToHitPenalty = TypedDict("ToHitPenalty", {
    "armour": "float",
    "shield": "float",
})

TrainOptions = TypedDict("TrainOptions", {
    "by": NotRequired["str | None"],
    "keep_statuses": NotRequired["bool"],
    "monsters": NotRequired["list[str | Opponent]"],
    "more_spells": NotRequired["list[Spell] | None"],
    "place": NotRequired["str | None"],
    "points": NotRequired["int | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
    "to": NotRequired["int | None"],
})

Training = TypedDict("Training", {
    "assumed": "list[str]",
    "assumed_of_offence": NotRequired["list[str]"],
    "carried": NotRequired["list[str]"],
    "castable": NotRequired["SpellPlan | None"],
    "current": "Standing",
    "kills_by_magic": NotRequired["bool"],
    "left_out": NotRequired["list[str]"],
    "minimum_delay": "MinimumDelay | None",
    "next_points": "list[NextPoint]",
    "not_computed": NotRequired["list[str]"],
    "notes": "list[str]",
    "opponents": "list[str]",
    "place": "str | None",
    "ranked_by": "Figure",
    "ruleset": "str",
    "skills": "list[SkillGain]",
    "smoothed": "bool",
    "spell": "str | None",
    "split": "Split | None",
    "stats": "list[StatGain]",
    "verdict": "str",
})

Trial = TypedDict("Trial", {
    "apart": NotRequired["str | None"],
    "change": "Standing | None",
    "costs_more": "float | None",
    "error": "Error | None",
    "gains": "list[str]",
    "item": "str | None",
    "level": NotRequired["list[Figure]"],
    "loses": "list[str]",
    "notes": "list[str]",
    "option": "str",
    "puts_on": "list[str]",
    "rough": NotRequired["bool"],
    "ruins": NotRequired["list[str]"],
    "slot": "Slot | None",
    "spells": NotRequired["list[SpellFailure]"],
    "standing": "Standing | None",
    "takes_off": "list[str]",
})

TypicalOptions = TypedDict("TypicalOptions", {
    "more_spells": NotRequired["list[Spell] | None"],
    "quick": NotRequired["bool | None"],
    "rules": NotRequired["Rules | None"],
    "spells": NotRequired["list[str]"],
})

Weapon = TypedDict("Weapon", {
    "accuracy": NotRequired["int | None"],
    "damage": NotRequired["int | None"],
    "name": NotRequired["str"],
    "plus": NotRequired["int | None"],
})

WorstTurn = TypedDict("WorstTurn", {
    "attack": "str",
    "hp": "int",
    "max_damage": "int",
    "turns": "int",
})

AcRule: TypeAlias = Literal['normal', 'half', 'triple', 'none']

Damage: TypeAlias = int | list[int] | str

Kind: TypeAlias = Literal['melee', 'round', 'missile', 'projectile', 'bolt', 'spell', 'orb', 'player']

Size: TypeAlias = Literal['tiny', 'little', 'small', 'medium', 'large', 'big', 'giant', 'huge']

Skill: TypeAlias = Literal['fighting', 'short_blades', 'long_blades', 'axes', 'maces_and_flails', 'polearms', 'staves', 'slings', 'bows', 'crossbows', 'ranged_weapons', 'throwing', 'armour', 'dodging', 'stealth', 'shields', 'unarmed_combat', 'spellcasting', 'conjurations', 'hexes', 'charms', 'summonings', 'necromancy', 'translocations', 'transmutations', 'forgecraft', 'fire_magic', 'ice_magic', 'air_magic', 'earth_magic', 'poison_magic', 'alchemy', 'invocations', 'evocations', 'shapeshifting']

Pip: TypeAlias = Literal['rF+', 'rC+', 'rElec', 'rPois', 'rN+', 'rCorr', 'Will+']

Spell: TypeAlias = str | Spell2

Rules: TypeAlias = str | Rules2

ItemKind: TypeAlias = Literal['shields', 'armour', 'weapons']

Slot: TypeAlias = Literal['body', 'offhand', 'cloak', 'helmet', 'gloves', 'boots', 'barding', 'ring', 'amulet', 'weapon', 'quiver', 'talisman', 'gizmo']

SkillLevel: TypeAlias = float

Defence: TypeAlias = Literal['ac', 'ev', 'sh']

Edit: TypeAlias = Edit1 | Edit2 | Edit3 | Edit4 | Edit5 | Edit6 | Edit7 | Edit8 | Edit9 | Edit10 | Edit11 | Edit12 | Edit13 | Edit14

EntryKind: TypeAlias = Literal['species', 'skill', 'item', 'ego', 'artefact', 'form', 'mutation', 'status', 'god', 'spell', 'monster', 'place', 'attack', 'term']

Figure: TypeAlias = Literal['ac', 'ev', 'sh', 'exact_ac', 'exact_ev', 'exact_sh', 'damage', 'blocked', 'dodged', 'hit', 'attack_delay', 'shield_delay', 'spell_failure', 'spell_power', 'spell_penalty', 'shield_penalty', 'armour_penalty', 'stealth_penalty', 'gdr', 'shield_class', 'max_blocks', 'shield_penalty_ends_at', 'shield_base', 'shield_encumbrance', 'size_factor', 'encumbrance', 'to_hit_penalty', 'throw_delay', 'max_hp', 'fire', 'cold', 'elec', 'poison', 'negative', 'corrosion', 'max_mp', 'willpower', 'regeneration', 'ranged_damage', 'damage_dealt', 'hp_per_kill', 'death', 'risk']

Bound: TypeAlias = Literal['at_most', 'at_least']

Rounding: TypeAlias = Literal['exact', 'truncated', 'random']

Better: TypeAlias = Literal['more', 'less']

ErrorCode: TypeAlias = Literal['syntax', 'unknown_ruleset', 'unknown_name', 'not_in_release', 'cannot_use', 'out_of_range', 'invalid_ruleset', 'too_large', 'io', 'unsupported']

Error: TypeAlias = Fault

FactValue: TypeAlias = int | float | bool | str

Unit: TypeAlias = Literal['plain', 'chance', 'percent']

LookupAnswer: TypeAlias = Found | Listing | ThingHistory

ReleaseResult: TypeAlias = ReleaseResult1 | ReleaseResult2

Value: TypeAlias = float | str
