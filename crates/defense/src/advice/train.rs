//! What the next level of each skill, and the next point of each stat, would give.

use defense_core::{Character, Error, ErrorCode, Flag, Skill};
use serde::Serialize;

use super::course::{Course, Step};
use super::trainee::Trainee;
use super::{Advisor, Basis, Figure, SpellPlan, Split, Standing};
use crate::character::resolve::HIGHEST_STAT;
use crate::figures::rounded;
use crate::{Defences, Resolved};

/// Damage and hit points per kill as if fractions counted, or a gain in both.
type Smooth = (f64, Option<f64>);

/// Where training pays best.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Training {
    /// What it rests on.
    #[serde(flatten)]
    pub basis: Basis,
    /// The character as it is.
    pub current: Standing,
    /// What the skills are ranked by: `damage` or `hp_per_kill`.
    pub ranked_by: Figure,
    /// Each of Armour, Dodging and Shields that can be raised, best first. By `hp_per_kill`,
    /// Fighting and the weapon's skill are among them.
    pub skills: Vec<SkillGain>,
    /// Strength, then Dexterity.
    pub stats: Vec<StatGain>,
    /// Each way in which one skill raises AC, EV or SH on the screen: by figure, cheapest first.
    /// A figure that no one skill can raise has none.
    pub next_points: Vec<NextPoint>,
    /// Whether these rules round AC, EV and SH to the same whole number in every roll. If so,
    /// gains come in steps, and each `avoided` spreads a step over the training that leads to it.
    pub smoothed: bool,
    /// A sentence for each skill that is left out or gives nothing, with the cause.
    pub notes: Vec<String>,
    /// For the caller to fill from [`Advisor::split`].
    pub split: Option<Split>,
    /// For the caller to fill from [`Advisor::castable`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub castable: Option<SpellPlan>,
}

/// What one more level of a skill gives.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SkillGain {
    /// The skill.
    pub skill: Skill,
    /// The character's aptitude for it.
    pub aptitude: i64,
    /// Its trained level now.
    pub from: f64,
    /// One level more, or 27.
    pub to: f64,
    /// The target to set for that in the game, which counts boosts other than Heroism.
    pub target: f64,
    /// What that costs in skill points.
    pub points: i64,
    /// The damage that it avoids.
    pub avoided: f64,
    /// The damage avoided for each skill point.
    pub avoided_per_point: f64,
    /// The hit points that it saves on each kill, where those are known.
    pub saved: Option<f64>,
    /// The same for each skill point.
    pub saved_per_point: Option<f64>,
    /// How the character then stands.
    pub standing: Standing,
}

/// What one more point of a stat gives.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StatGain {
    /// `Strength` or `Dexterity`.
    pub stat: &'static str,
    /// Its value now.
    pub from: i64,
    /// The damage that one more avoids.
    pub avoided: f64,
    /// The hit points that it saves on each kill, where those are known.
    pub saved: Option<f64>,
    /// How the character then stands.
    pub standing: Standing,
}

/// The least training in one skill that raises a figure on the game's screen.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NextPoint {
    /// AC, EV or SH.
    pub figure: Figure,
    /// What the screen then shows.
    pub reaches: i64,
    /// The skill.
    pub skill: Skill,
    /// The level to set as its target.
    pub level: f64,
    /// What that costs in skill points.
    pub points: i64,
}

impl Advisor {
    /// The damage that each skill avoids for its skill points, what a point of each stat gives,
    /// and what the next point of AC, EV and SH takes.
    ///
    /// ```
    /// use defense::advice::{Advisor, Yardstick};
    /// use defense::{Character, Ruleset, Skill};
    ///
    /// let draconian = Character::new("Draconian").dexterity(20);
    /// let training = Advisor::new(&Ruleset::latest(), &draconian, &Yardstick::default())?.train()?;
    /// assert_eq!(training.skills[0].skill, Skill::Dodging);
    /// assert_eq!(training.notes[0], "Armour is left out: Draconian cannot train it.");
    /// # Ok::<(), defense::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a custom rule set makes an effect outgrow its limit as a skill rises.
    pub fn train(&self) -> Result<Training, Error> {
        self.train_by(Figure::Damage)
    }

    /// As [`Self::train`], by [`Figure::Damage`] or [`Figure::HpPerKill`]. The second weighs
    /// Fighting and the weapon's skill too, unless what a kill costs is not known.
    ///
    /// # Errors
    /// For any other figure, or as for [`Self::train`].
    pub fn train_by(&self, figure: Figure) -> Result<Training, Error> {
        let ranked_by = self.training_figure(figure)?;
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
        let current = self.standing();
        let now = self.smooth(&self.resolved, &current);
        let skills = courses.iter().map(|course| self.skill_gain(course, now));
        let mut skills = skills.collect::<Result<Vec<_>, _>>()?;
        let worth = |gain: &SkillGain| match ranked_by {
            Figure::HpPerKill => gain.saved_per_point.unwrap_or(0.0),
            _ => gain.avoided_per_point,
        };
        skills.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        Ok(Training {
            basis: self.basis.clone(),
            current,
            ranked_by,
            skills,
            stats: self.stat_gains(now)?,
            next_points,
            smoothed: self.is_stepped(),
            notes,
            split: None,
            castable: None,
        })
    }

    /// The figure that training goes by, when `asked` for one.
    pub(super) fn training_figure(&self, asked: Figure) -> Result<Figure, Error> {
        match asked {
            Figure::HpPerKill if self.in_duels(&self.resolved, asked).is_some() => Ok(asked),
            Figure::HpPerKill | Figure::Damage => Ok(Figure::Damage),
            _ => {
                let message =
                    format!("training goes by hp_per_kill or damage, not {}", asked.key());
                Err(Error::new(ErrorCode::Unsupported, message).in_field("by"))
            }
        }
    }

    /// Fighting and the skill of what the character strikes with.
    pub(super) fn offensive_courses(&self) -> Result<(Vec<Course>, Vec<String>), Error> {
        let skill =
            self.resolved.build.weapons[0].map_or(Some(Skill::UnarmedCombat), |it| it.skill);
        self.courses_in(&Vec::from_iter([Skill::Fighting].into_iter().chain(skill)))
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

    fn skill_gain(&self, course: &Course, now: Smooth) -> Result<SkillGain, Error> {
        let (&Course { skill, aptitude, .. }, from) = (course, course.steps[0].trained);
        let to = rounded(from + 1.0).min(27.0);
        let step @ Step { level, points, .. } = self.step(course, to);
        let target = if step.target == to { to } else { step.shown_target() };
        let ((avoided, saved), standing) =
            self.gain(&self.character.clone().skill(skill, level), now)?;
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
            standing,
        })
    }

    fn stat_gains(&self, now: Smooth) -> Result<Vec<StatGain>, Error> {
        let gain = |stat, from: i64, set: fn(Character, i64) -> Character| {
            let raised = set(self.character.clone(), (from + 1).min(HIGHEST_STAT));
            let ((avoided, saved), standing) = self.gain(&raised, now)?;
            Ok::<_, Error>(StatGain { stat, from, avoided, saved, standing })
        };
        Ok(vec![
            gain("Strength", self.character.strength, Character::strength)?,
            gain("Dexterity", self.character.dexterity, Character::dexterity)?,
        ])
    }

    fn gain(&self, raised: &Character, now: Smooth) -> Result<(Smooth, Standing), Error> {
        let raised = self.rules().resolve(raised)?;
        let standing = self.standing_of(&raised);
        let (damage, cost) = self.smooth(&raised, &standing);
        Ok((
            (rounded(now.0 - damage), now.1.zip(cost).map(|(now, then)| rounded(now - then))),
            standing,
        ))
    }

    /// The cost of a kill is smoothed by the same share as the damage.
    fn smooth(&self, character: &Resolved, standing: &Standing) -> Smooth {
        let damage = self.smooth_damage(character);
        let share =
            if self.is_stepped() && standing.damage > 0.0 { damage / standing.damage } else { 1.0 };
        (damage, standing.hp_per_kill.map(|cost| cost * share))
    }

    fn is_stepped(&self) -> bool {
        !self.rules().data().rules.fractions.random_in_combat
    }

    /// Damage as if fractions counted: a blend of the whole AC, EV and SH on either side. Else a
    /// level that happens to cross a whole number would seem to be worth all, and the next nothing.
    fn smooth_damage(&self, character: &Resolved) -> f64 {
        if !self.is_stepped() {
            return self.opponents.melee.mean_damage(character);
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
            weights.product::<f64>() * self.opponents.melee.mean_damage_at(character, whole)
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
