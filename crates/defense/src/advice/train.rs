//! What the next level of each skill, and the next point of each stat, would give.

use defense_core::{Character, Error, ErrorCode, Flag, Skill};
use itertools::Itertools;
use serde::Deserialize;

use super::advisor::Judges;
use super::course::{Course, Step};
use super::trainee::Trainee;
use super::verdict::more_or_less;
use super::{Advisor, MinimumDelay, NextPoint, SkillGain, StatGain, Training};
use crate::character::resolve::HIGHEST_STAT;
use crate::fight::opponent::text;
use crate::fight::{Measured, Opponent};
use crate::figures::rounded;
use crate::strike::Defender;
use crate::{Defences, Figure, NoteKind, Question, Resolved, Spell, Subject, parallel};

/// One level changes little, so each is played this many times as often as an option of gear.
const EFFORT: f64 = 3.0;
/// A weapon of the pack is taken up if its skill is this far above that of the one in hand.
const LEAD_IN_SKILL: f64 = 3.0;

/// Which skill buys most for its skill points.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Train {
    /// Find the best split of this many skill points; level 10 takes about 2800 at aptitude 0
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub points: Option<i64>,
    /// Go by risk, hp_per_kill or damage. The last weighs only Armour, Dodging and Shields. auto is
    /// risk, except for one who kills by spells that are not computed [default: auto]
    #[cfg_attr(feature = "clap", arg(long, value_name = "FIGURE"))]
    pub by: Option<String>,
    /// Find the cheapest training that brings the failure of --spell down to this, as 10%
    #[cfg_attr(feature = "clap", arg(long, value_name = "PERCENT", value_parser = percent))]
    pub to: Option<i64>,
    /// Keep the statuses that a morgue's character died with, which advice otherwise leaves out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
    /// Judge by the monsters of this level or branch: Lair:3, Zot [default: where the character is,
    /// or the typical place for its level]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PLACE", conflicts_with = "monsters"))]
    pub place: Option<String>,
    /// Judge by this monster, or a pack of them: yak, yak:4. Repeat it for the mean over several,
    /// each met alone [default: the request's attack, else those of the place]
    #[serde(default, deserialize_with = "text::list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<text::NameOrOpponent>"))]
    #[cfg_attr(feature = "clap", arg(long = "monster", short = 'm', value_name = "NAME[:N]"))]
    pub monsters: Vec<Opponent>,
}

impl Question for Train {
    type Answer = Training;

    fn answer(&self, subject: &Subject) -> Result<Training, Error> {
        if let Some(why) = subject.lack_of_skills() {
            return Err(Error::new(
                ErrorCode::Unsupported,
                format!("no training can be advised, since {why}"),
            ));
        }
        let (mut subject, mut taken_up) = (subject.rested(self.keep_statuses)?, None);
        if let Some((weapon, armed)) = subject.trained_weapon(LEAD_IN_SKILL) {
            subject.request.character = armed;
            taken_up = Some(format!(
                "It is judged with {}, in which it is better trained.",
                super::short_name(&weapon)
            ));
        }
        subject.advise(Judges::new(&self.monsters, &self.place), true, |advisor, subject| {
            let by = advisor.training_figure(self.by.as_deref())?;
            let mut training =
                advisor.train(by, !matches!(self.by.as_deref(), None | Some("auto")))?;
            training.conditions.notes.add(NoteKind::Notes, taken_up.clone());
            training.split = self.points.map(|points| advisor.split(points, by)).transpose()?;
            if let Some(goal) = self.to {
                let (Some(spell), []) = (&subject.request.spell, subject.more_spells.as_slice())
                else {
                    let message = "a goal of failure needs one spell to be named";
                    return Err(Error::new(ErrorCode::Unsupported, message).in_field("to"));
                };
                training.castable = Some(advisor.castable(spell, goal)?);
            }
            Ok(Training { verdict: advisor.verdict_on_training(&training), ..training })
        })
    }

    fn line(&self, subject: &Subject, answer: &Training) -> Option<String> {
        Some(subject.line_with(&answer.verdict))
    }
}

#[cfg(feature = "clap")]
fn percent(text: &str) -> Result<i64, &'static str> {
    text.trim().trim_end_matches('%').parse().map_err(|_| "write a whole percentage, such as 10%")
}

/// How a character stands, and what that would be if fractions of AC, EV and SH counted.
struct Smoothed {
    standing: Measured,
    values: crate::Values,
}

impl Smoothed {
    /// How far a figure has fallen since `before`.
    fn saved(&self, before: &Self, figure: Figure) -> Option<f64> {
        Some(rounded(before.values[figure]? - self.values[figure]?))
    }
}

impl Advisor {
    /// What each skill gives for its skill points, what a point of each stat gives, and what the
    /// next point of AC, EV and SH takes. `is_asked` is whether that figure was asked for.
    fn train(&self, ranked_by: Figure, is_asked: bool) -> Result<Training, Error> {
        let (mut courses, mut notes) = self.courses()?;
        let next_points = self.next_points(&courses)?;
        let (more, on_those) = match ranked_by {
            Figure::Damage if is_asked => Default::default(),
            Figure::Damage => self.courses_in(&[Skill::Fighting])?,
            _ => self.offensive_courses()?,
        };
        courses.extend(more);
        notes.extend(on_those);
        notes.extend(courses.iter().filter_map(|course| self.idleness(course.skill)));
        let now = self.smoothed(&self.character)?;
        let gain = |then: &Smoothed| {
            let cost = |it: &Smoothed| {
                if ranked_by == self.ranks_by && !is_asked {
                    self.cost(&it.values)
                } else {
                    it.values[ranked_by]
                }
            };
            let error = then.standing.difference(&now.standing, ranked_by).map_or(0.0, |it| it.1);
            match cost(&now).zip(cost(then)) {
                Some((now, then)) if (now - then).abs() > 2.0 * error => rounded(1.0 - then / now),
                _ => 0.0,
            }
        };
        let skills = parallel::map(&courses, |course| self.skill_gain(course, &now, gain));
        let mut skills = skills.into_iter().collect::<Result<Vec<_>, _>>()?;
        skills.sort_by(|a, b| b.gain_per_point.total_cmp(&a.gain_per_point));
        let mut conditions = self.conditions.clone();
        conditions.notes.add(NoteKind::Notes, notes);
        conditions.notes = conditions.notes.always_with(NoteKind::Notes);
        Ok(Training {
            verdict: String::new(),
            conditions,
            current: now.standing.values,
            ranked_by,
            skills,
            stats: self.stat_gains(&now, gain)?,
            next_points,
            smoothed: self.is_stepped(),
            minimum_delay: self.minimum_delay()?,
            split: None,
            castable: None,
        })
    }

    fn verdict_on_training(&self, Training { skills, split, castable, .. }: &Training) -> String {
        let mut targets = split
            .iter()
            .flat_map(|it| &it.shares)
            .filter(|it| it.points > 0)
            .map(|it| format!("{} to {:.1}", it.skill.title(), it.to));
        match (castable, split, skills.first().filter(|it| it.gain > 0.0)) {
            (Some(plan), ..) => {
                let cost = plan
                    .points
                    .map_or("is out of reach".to_owned(), |it| format!("takes {it} skill points"));
                format!("{} at {}% {cost}.", plan.spell, plan.to)
            }
            _ if self.resolved.has(Flag::DistributedTraining) => {
                "This character trains every skill at once, and cannot choose among them."
                    .to_owned()
            }
            (_, Some(split), _) => match targets.join(", ") {
                none if none.is_empty() => {
                    format!("{} skill points gain nothing {}.", split.points, self.setting())
                }
                targets => format!("With {} skill points, train {targets}.", split.points),
            },
            (.., Some(SkillGain { skill, target, points, gain, .. })) => {
                let (skill, setting, saving) = (skill.title(), self.setting(), more_or_less(-gain));
                format!(
                    "Train {skill} to {target:.1}: for {points} skill points, a fight {setting} costs {saving}."
                )
            }
            (.., None) => format!("One more level of a skill gains nothing {}.", self.setting()),
        }
    }

    /// The figure that training goes by. It is damage wherever fights have no figures.
    pub(super) fn training_figure(&self, name: Option<&str>) -> Result<Figure, Error> {
        let asked = match name {
            None | Some("auto") => return Ok(self.ranks_by),
            Some(name) => name.parse().map_err(|error: Error| error.in_field("by"))?,
        };
        match asked {
            Figure::Risk | Figure::HpPerKill if self.figure(&self.resolved, asked).is_some() => {
                Ok(asked)
            }
            Figure::Risk | Figure::HpPerKill | Figure::Damage => Ok(Figure::Damage),
            _ => {
                let message =
                    format!("training goes by risk, hp_per_kill or damage, not {}", asked.key());
                Err(Error::new(ErrorCode::Unsupported, message).in_field("by"))
            }
        }
    }

    /// The skill of what the character strikes with.
    fn weapon_skill(&self) -> Option<Skill> {
        self.resolved.build.weapons[0].map_or(Some(Skill::UnarmedCombat), |it| it.skill)
    }

    /// Fighting, the schools of the spells that the character casts with Spellcasting, and the skill
    /// of what it strikes with. That is left out for a caster who has never trained it, or who casts
    /// in most fights and is far better trained in its schools.
    pub(super) fn offensive_courses(&self) -> Result<(Vec<Course>, Vec<String>), Error> {
        let (mut skills, ways) = (vec![Skill::Fighting], self.opponents.ways());
        for name in ways.iter().filter_map(|(spell, _)| *spell) {
            skills.extend(
                self.resolved.schools_here(&Spell::named(name).row(self.rules())?.schools)?,
            );
            skills.push(Skill::Spellcasting);
        }
        let magic = skills
            .iter()
            .filter(|it| it.is_school())
            .map(|it| self.resolved.skill(*it))
            .fold(0.0, f64::max);
        let strikes = ways.iter().any(|(spell, share)| spell.is_none() && *share >= 0.5);
        let is_used = |skill: &Skill| match self.resolved.skill(*skill) {
            ..1.0 if !self.spells.is_empty() && self.resolved.skill(Skill::Spellcasting) >= 1.0 => {
                false
            }
            level => strikes || 2.0 * level >= magic,
        };
        skills.extend(self.weapon_skill().filter(is_used));
        if self.resolved.has(Flag::TrainsMagicAsOne) {
            skills.retain(|skill| !skill.is_magic());
        }
        self.courses_in(&skills.into_iter().unique().collect_vec())
    }

    fn minimum_delay(&self) -> Result<Option<MinimumDelay>, Error> {
        let is_offered = |skill| {
            self.offensive_courses().is_ok_and(|it| it.0.iter().any(|it| it.skill == skill))
        };
        if self.conditions.kills_by_magic || !self.weapon_skill().is_some_and(is_offered) {
            return Ok(None);
        }
        let Some(skill) = self.resolved.build.weapons[0].and(self.weapon_skill()) else {
            return Ok(None);
        };
        let Some(course) = self.courses_in(&[skill])?.0.pop() else { return Ok(None) };
        let delay =
            |step: &Step| self.trained_to(&[(skill, *step)]).ok()?.attack_delay().map(rounded);
        let Some(least) = course.steps.last().and_then(delay) else { return Ok(None) };
        let step = course.steps[course.steps.partition_point(|step| delay(step) > Some(least))];
        Ok(Some(MinimumDelay {
            skill,
            level: step.shown_target(),
            points: step.points,
            delay: least,
        }))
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

    fn skill_gain(
        &self,
        course: &Course,
        now: &Smoothed,
        gain: impl Fn(&Smoothed) -> f64,
    ) -> Result<SkillGain, Error> {
        let (&Course { skill, aptitude, .. }, from) = (course, course.steps[0].trained);
        let to = rounded(from + 1.0).min(27.0);
        let step @ Step { level, points, .. } = self.step(course, to);
        let target = if step.target == to { to } else { step.shown_target() };
        let then = self.smoothed(&self.character.clone().skill(skill, level))?;
        let (gain, saved) = (gain(&then), then.saved(now, Figure::HpPerKill));
        let avoided = then.saved(now, Figure::Damage).unwrap_or(0.0);
        let avoided_per_point = avoided / points.max(1) as f64;
        Ok(SkillGain {
            skill,
            aptitude,
            from,
            to,
            target,
            points,
            gain,
            gain_per_point: gain / points.max(1) as f64,
            avoided,
            avoided_per_point,
            saved,
            saved_per_point: saved.map(|saved| saved / points.max(1) as f64),
            saved_error: then.standing.difference(&now.standing, Figure::HpPerKill).map(|it| it.1),
            standing: then.standing.values,
        })
    }

    fn stat_gains(
        &self,
        now: &Smoothed,
        gain: impl Fn(&Smoothed) -> f64 + Sync,
    ) -> Result<Vec<StatGain>, Error> {
        type Stat = (&'static str, i64, fn(Character, i64) -> Character);
        let Character { strength, dexterity, intelligence, .. } = self.character;
        let stats: [Stat; 3] = [
            ("Strength", strength, Character::strength),
            ("Dexterity", dexterity, Character::dexterity),
            ("Intelligence", intelligence, Character::intelligence),
        ];
        let casts = !self.conditions.kills_by_magic
            && self.opponents.ways().iter().any(|(spell, _)| spell.is_some());
        let gains = parallel::map(&stats[..2 + usize::from(casts)], |&(stat, from, set)| {
            let then = self.smoothed(&set(self.character.clone(), (from + 1).min(HIGHEST_STAT)))?;
            let (avoided, saved) = (
                then.saved(now, Figure::Damage).unwrap_or(0.0),
                then.saved(now, Figure::HpPerKill),
            );
            Ok(StatGain {
                stat,
                from,
                gain: gain(&then),
                avoided,
                saved,
                standing: then.standing.values,
            })
        });
        gains.into_iter().collect()
    }

    /// Each cost is smoothed by the same share as the damage.
    fn smoothed(&self, character: &Character) -> Result<Smoothed, Error> {
        let character = self.rules().resolve(character)?;
        let standing = self.standing(&character, EFFORT);
        let (mut values, stepped) = (standing.values, standing.values.or_zero(Figure::Damage));
        if self.is_stepped() && stepped > 0.0 {
            let share = self.smooth_damage(&character) / stepped;
            for figure in [Figure::Damage, Figure::RangedDamage, Figure::HpPerKill, Figure::Risk] {
                values[figure] = values[figure].map(|cost| cost * share);
            }
        }
        Ok(Smoothed { standing, values })
    }

    fn is_stepped(&self) -> bool {
        !self.rules().data().rules.fractions.random_in_combat
    }

    /// Damage as if fractions counted: a blend of the whole AC, EV and SH on either side. Else a
    /// level that happens to cross a whole number would seem to be worth all, and the next nothing.
    fn smooth_damage(&self, character: &Resolved) -> f64 {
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
