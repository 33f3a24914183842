//! What the next level of each skill, and the next point of each stat, would give.

use defense_core::{Character, Error, ErrorCode, Flag, Skill};
use itertools::Itertools;
use serde::Deserialize;

use super::course::{Course, Step};
use super::trainee::Trainee;
use super::{Advisor, NextPoint, SkillGain, StatGain, Training};
use crate::character::resolve::HIGHEST_STAT;
use crate::fight::opponent::text;
use crate::fight::{Measured, Opponent};
use crate::figures::rounded;
use crate::strike::Defender;
use crate::{Defences, Figure, NoteKind, Question, Resolved, Spell, Subject};

/// Which skill buys most for its skill points.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Train {
    /// Find the best split of this many skill points; level 10 takes about 2800 at aptitude 0
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub points: Option<i64>,
    /// Go by hp_per_kill, which weighs Fighting and the skills of the weapon or the spells too, or by
    /// damage taken. auto is the first, except for one who kills by spells that are not computed [default: auto]
    #[cfg_attr(feature = "clap", arg(long, value_name = "FIGURE"))]
    pub by: Option<String>,
    /// Find the cheapest training that brings the failure of --spell down to this, as 10%
    #[cfg_attr(feature = "clap", arg(long, value_name = "PERCENT", value_parser = percent))]
    pub to: Option<i64>,
    /// Keep the statuses that a morgue's character died with, which advice otherwise leaves out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
    /// A monster to judge by, or a pack of them: yak, yak:4. Repeat it for the mean over several,
    /// each met alone [default: the request's attack, else three that suit the character's level]
    #[serde(default, deserialize_with = "text::list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<text::NameOrOpponent>"))]
    #[cfg_attr(feature = "clap", arg(long = "monster", short = 'm', value_name = "NAME[:N]"))]
    pub monsters: Vec<Opponent>,
}

impl Question for Train {
    type Answer = Training;

    fn answer(&self, subject: &Subject) -> Result<Training, Error> {
        subject.advise(&self.monsters, self.keep_statuses, |advisor, subject| {
            let by = advisor.training_figure(self.by.as_deref())?;
            let mut training = advisor.train(by)?;
            training.split = self.points.map(|points| advisor.split(points, by)).transpose()?;
            if let Some(goal) = self.to {
                let (Some(spell), []) = (&subject.request.spell, subject.more_spells.as_slice())
                else {
                    let message = "a goal of failure needs one spell to be named";
                    return Err(Error::new(ErrorCode::Unsupported, message).in_field("to"));
                };
                training.castable = Some(advisor.castable(spell, goal)?);
            }
            Ok(training)
        })
    }
}

#[cfg(feature = "clap")]
fn percent(text: &str) -> Result<i64, &'static str> {
    text.trim().trim_end_matches('%').parse().map_err(|_| "write a whole percentage, such as 10%")
}

/// How a character stands, and its damage and cost of a kill as if fractions counted.
struct Smoothed {
    standing: Measured,
    damage: f64,
    hp_per_kill: Option<f64>,
}

impl Smoothed {
    /// The damage that is avoided since `before`, and the hit points that are saved on each kill.
    fn gain_since(&self, before: &Self) -> (f64, Option<f64>) {
        let saved = before.hp_per_kill.zip(self.hp_per_kill).map(|(was, is)| rounded(was - is));
        (rounded(before.damage - self.damage), saved)
    }
}

impl Advisor {
    /// What each skill gives for its skill points, what a point of each stat gives, and what the
    /// next point of AC, EV and SH takes.
    fn train(&self, ranked_by: Figure) -> Result<Training, Error> {
        let (mut courses, mut notes) = self.courses()?;
        let next_points = self.next_points(&courses)?;
        if ranked_by == Figure::HpPerKill {
            let (offensive, on_those) = self.offensive_courses()?;
            courses.extend(offensive);
            notes.extend(on_those);
        }
        notes.extend(courses.iter().filter_map(|course| self.idleness(course.skill)));
        notes.extend(self.resolved.build.has(Flag::DistributedTraining).then(|| {
            "This character trains every skill at once, and cannot choose among them.".to_owned()
        }));
        let now = self.smoothed(&self.character)?;
        let skills = courses.iter().map(|course| self.skill_gain(course, &now));
        let mut skills = skills.collect::<Result<Vec<_>, _>>()?;
        let worth = |gain: &SkillGain| match ranked_by {
            Figure::HpPerKill => gain.saved_per_point.unwrap_or(0.0),
            _ => gain.avoided_per_point,
        };
        skills.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        if let (Figure::HpPerKill, [first, second, ..]) = (ranked_by, skills.as_slice()) {
            let error = |it: &SkillGain| it.saved_error.unwrap_or(0.0) / it.points.max(1) as f64;
            if worth(first) - worth(second) < 2.0 * error(first).hypot(error(second)) {
                let [first, second] = [first, second].map(|gain| gain.skill.title());
                notes.push(format!("{first} and {second} are level: they differ by less than the error of the dice."));
            }
        }
        let mut conditions = self.conditions.clone();
        conditions.notes.add(NoteKind::Notes, notes);
        conditions.notes = conditions.notes.always_with(NoteKind::Notes);
        Ok(Training {
            conditions,
            current: now.standing.values,
            ranked_by,
            skills,
            stats: self.stat_gains(&now)?,
            next_points,
            smoothed: self.is_stepped(),
            split: None,
            castable: None,
        })
    }

    /// The figure that training goes by. It is damage wherever the cost of a kill is not known.
    pub(super) fn training_figure(&self, name: Option<&str>) -> Result<Figure, Error> {
        let asked = match name {
            None | Some("auto") if self.conditions.kills_by_magic => Figure::Damage,
            None | Some("auto") => Figure::HpPerKill,
            Some(name) => name.parse().map_err(|error: Error| error.in_field("by"))?,
        };
        match asked {
            Figure::HpPerKill if self.figure(&self.resolved, asked).is_some() => Ok(asked),
            Figure::HpPerKill | Figure::Damage => Ok(Figure::Damage),
            _ => {
                let message =
                    format!("training goes by hp_per_kill or damage, not {}", asked.key());
                Err(Error::new(ErrorCode::Unsupported, message).in_field("by"))
            }
        }
    }

    /// Fighting, the schools of the spells that the character casts with Spellcasting, and the skill
    /// of what it strikes with, unless it casts at every opponent.
    pub(super) fn offensive_courses(&self) -> Result<(Vec<Course>, Vec<String>), Error> {
        let (mut skills, spells) = (vec![Skill::Fighting], &self.opponents.spells);
        if spells.is_empty() || spells.contains(&None) {
            skills.extend(
                self.resolved.build.weapons[0].map_or(Some(Skill::UnarmedCombat), |it| it.skill),
            );
        }
        for name in spells.iter().flatten() {
            skills.extend(
                self.resolved.schools_here(&Spell::named(name).row(self.rules())?.schools)?,
            );
            skills.push(Skill::Spellcasting);
        }
        if self.resolved.has(Flag::TrainsMagicAsOne) {
            skills.retain(|skill| !skill.is_magic());
        }
        self.courses_in(&skills.into_iter().unique().collect_vec())
    }

    /// Why a skill that can be trained has nothing to work on, if it has not.
    fn idleness(&self, skill: Skill) -> Option<String> {
        let build = &self.resolved.build;
        let lacking = match skill {
            Skill::Shields if build.shield.is_none() => "shield",
            Skill::Armour if build.body_armour.is_none() && build.pieces.is_empty() => "armour",
            _ => return None,
        };
        Some(format!("{} has nothing to work on: no {lacking} is in use.", skill.title()))
    }

    fn skill_gain(&self, course: &Course, now: &Smoothed) -> Result<SkillGain, Error> {
        let (&Course { skill, aptitude, .. }, from) = (course, course.steps[0].trained);
        let to = rounded(from + 1.0).min(27.0);
        let step @ Step { level, points, .. } = self.step(course, to);
        let target = if step.target == to { to } else { step.shown_target() };
        let then = self.smoothed(&self.character.clone().skill(skill, level))?;
        let (avoided, saved) = then.gain_since(now);
        let avoided_per_point = avoided / points.max(1) as f64;
        Ok(SkillGain {
            skill,
            aptitude,
            from,
            to,
            target,
            points,
            avoided,
            avoided_per_point,
            saved,
            saved_per_point: saved.map(|saved| saved / points.max(1) as f64),
            saved_error: then.standing.error_from(&now.standing, Figure::HpPerKill),
            standing: then.standing.values,
        })
    }

    fn stat_gains(&self, now: &Smoothed) -> Result<Vec<StatGain>, Error> {
        let gain = |stat, from: i64, set: fn(Character, i64) -> Character| {
            let raised = set(self.character.clone(), (from + 1).min(HIGHEST_STAT));
            let then = self.smoothed(&raised)?;
            let (avoided, saved) = then.gain_since(now);
            Ok::<_, Error>(StatGain { stat, from, avoided, saved, standing: then.standing.values })
        };
        let casts = self.opponents.spells.iter().any(Option::is_some);
        let int = casts
            .then(|| gain("Intelligence", self.character.intelligence, Character::intelligence));
        let str = gain("Strength", self.character.strength, Character::strength);
        [str, gain("Dexterity", self.character.dexterity, Character::dexterity)]
            .into_iter()
            .chain(int)
            .collect()
    }

    /// The cost of a kill is smoothed by the same share as the damage.
    fn smoothed(&self, character: &Character) -> Result<Smoothed, Error> {
        let character = self.rules().resolve(character)?;
        let (standing, damage) = (self.standing(&character), self.smooth_damage(&character));
        let stepped = standing.values.or_zero(Figure::Damage);
        let share = if self.is_stepped() && stepped > 0.0 { damage / stepped } else { 1.0 };
        let hp_per_kill = standing.values[Figure::HpPerKill].map(|cost| cost * share);
        Ok(Smoothed { standing, damage, hp_per_kill })
    }

    fn is_stepped(&self) -> bool {
        !self.rules().data().rules.fractions.random_in_combat
    }

    /// Damage as if fractions counted: a blend of the whole AC, EV and SH on either side. Else a
    /// level that happens to cross a whole number would seem to be worth all, and the next nothing.
    fn smooth_damage(&self, character: &Resolved) -> f64 {
        if !self.is_stepped() {
            return self.damage(character);
        }
        let exact = character.defences().exact;
        let hundredths = |figure: f64| (100.0 * figure).round() as i64;
        let fine = [hundredths(exact.ac), hundredths(exact.ev), character.raw_sh(&mut ())];
        let corner = |sides: usize| {
            let is_above = |figure: usize| sides >> figure & 1 == 1;
            let weights = (0..3).map(|figure| {
                let fraction = fine[figure].rem_euclid(100) as f64 / 100.0;
                if is_above(figure) { fraction } else { 1.0 - fraction }
            });
            let whole = [0, 1, 2].map(|it| fine[it].div_euclid(100) + i64::from(is_above(it)));
            weights.product::<f64>() * self.opponents.mean_damage(&Defender::at(character, whole))
        };
        (0..8).map(corner).sum()
    }

    fn next_points(&self, courses: &[Course]) -> Result<Vec<NextPoint>, Error> {
        let shown = |it: Defences| [(Figure::Ac, it.ac), (Figure::Ev, it.ev), (Figure::Sh, it.sh)];
        let now = shown(self.resolved.defences());
        let untrained = Trainee::new(&self.character, &self.resolved);
        let mut found: Vec<NextPoint> = Vec::new();
        for &Course { skill, ref steps, .. } in courses {
            let mut trainee = untrained.clone();
            for step in steps {
                let then = shown(trainee.at(&[(skill, step.level)])?.defences());
                for ((figure, reaches), (_, was)) in then.into_iter().zip(now) {
                    let is_known = |it: &NextPoint| (it.figure, it.skill) == (figure, skill);
                    if reaches > was && !found.iter().any(is_known) {
                        let (level, points) = (step.target, step.points);
                        found.push(NextPoint { figure, reaches, skill, level, points });
                    }
                }
            }
        }
        found.sort_by_key(|next| (next.figure as usize, next.points));
        Ok(found)
    }
}
