//! One check, from finding the program to its report.

use std::io;
use std::rc::Rc;

use super::class::main_calls::MainCalls;
use super::class::{ClassMarker, NAMES};
use super::exercises::{boxes, checkers, knight};
use super::explain::Explain;
use super::report::{Found, GroupResult, Report, Row, Verdict};
use super::trial::Plan;
use super::whole_program::{Inquiry, ProgramMarker};
use super::{Options, group_names, marks};
use crate::checkers::Board;
use crate::console::Interrupt;
use crate::learner::class::trace::Tracer;
use crate::learner::class::{Driver, Letters};
use crate::learner::phrases;
use crate::learner::program::build::control;
use crate::learner::program::{Error, Language, Launch, Runner, Sources, Variant, limits};
use crate::rng::Rng;
use crate::session::BoardName;
use crate::text::for_system_shell;

pub(super) struct Check<'a> {
    pub(super) options: &'a Options,
    pub(super) own_cases: &'a [Board],
    pub(super) interrupt: &'a Interrupt,
}

/// Checks one program. It fails only if it is interrupted.
pub(crate) fn check(
    options: &Options,
    own_cases: &[Board],
    interrupt: &Interrupt,
) -> io::Result<Report> {
    let check = Check {
        options,
        own_cases,
        interrupt,
    };
    let mut found = Found::default();
    let mut report = match check.mark_and_confirm(&mut found) {
        Ok(report) => report,
        Err(Error::Interrupted(error)) => return Err(error),
        Err(error) => {
            let not_run = |name| Row::new(name, GroupResult::NotRun);
            let advice = matches!(error, Error::NoMain(_)).then(|| check.advice_without_main());
            let advice = advice.flatten().map(|advice| format!("\n{advice}"));
            let names = group_names(options, own_cases);
            Report {
                rows: names.into_iter().map(not_run).collect(),
                not_started: Some(format!("{error}{}", advice.unwrap_or_default())),
                is_the_machines_fault: error.is_the_machines(),
                ..Report::default()
            }
        }
    };
    report.found = found;
    report.found.options_to_use = check.options_to_use();
    Ok(report)
}

impl Check<'_> {
    /// A failure counts only if the machine was in order.
    fn mark_and_confirm(&self, found: &mut Found) -> Result<Report, Error> {
        let _earlier_trouble = limits::require_room();
        let report = self.mark(found)?;
        if report.verdict() != Verdict::Passed {
            limits::require_room()?;
        }
        if let Some(language) = found.language.filter(|_| report.passed() == 0)
            && !control::confirm(language, self.interrupt)?
        {
            *found = Found::default();
            return self.mark_and_confirm(found);
        }
        Ok(report)
    }

    /// What is `found` is reported even if the program does not build.
    fn mark(&self, found: &mut Found) -> Result<Report, Error> {
        let runner = self.prepare(Variant::PLAIN, found);
        if self.options.marking.class {
            return self.mark_with_class(runner, found);
        }
        let rng = &mut Rng::new(self.options.marking.seed);
        let runner = &mut runner?;
        let mut report = match self.options.exercise {
            BoardName::Knight => self.mark_program(runner, &knight::plan(rng), Inquiry::Whole),
            BoardName::Boxes => self.mark_program(runner, &boxes::plan(rng), Inquiry::Whole),
            BoardName::Checkers => {
                self.mark_program(runner, &checkers::plan(rng, self.own_cases), Inquiry::Whole)
            }
        }?;
        report.warnings = runner.launch.warnings().to_vec();
        self.look_for_endless_recursion(&mut report)?;
        if let Some((_, explanation)) = &mut report.explained
            && explanation.is_wrong_answer
            && self.find_class()?.is_some()
        {
            explanation.class_check = Some(self.words_for_class_check());
        }
        self.add_more_warnings(&mut report, found)?;
        Ok(report)
    }

    /// After a failure, builds the program again with the slower warnings. Returns whether it has.
    fn add_more_warnings(&self, report: &mut Report, found: &Found) -> Result<bool, Error> {
        if let Some(Language::C | Language::Cpp) = found.language
            && report.verdict() == Verdict::Failed
            && let Some(runner) = built(self.prepare(Variant::WARNINGS, &mut Found::default()))?
        {
            report.warnings = runner.launch.warnings().to_vec();
            return Ok(true);
        }
        Ok(false)
    }

    /// Names an endless recursion, if that is what stops a C++ class on the input that is explained.
    fn look_for_endless_recursion(&self, report: &mut Report) -> Result<(), Error> {
        if let Some((_, explanation)) = &mut report.explained
            && explanation.has_crashed
            && self.options.exercise == BoardName::Checkers
            && let Some(sources) = self.find_class()?
        {
            let input = explanation.input.join("\n") + "\n";
            let trace = self.tracer(sources).run_main(&input, |_| false)?;
            if trace.is_endless() {
                explanation.findings.extend(trace.unfinished());
                explanation.advice.clear();
            }
        }
        Ok(())
    }

    /// The words after `check` that check this program again with its class.
    fn words_for_class_check(&self) -> String {
        let options = self.options;
        // A course's programs are checked in a temporary folder, whose name would mean nothing.
        let program = if options.summary {
            &["PROGRAM".into()]
        } else {
            &options.program[..]
        };
        let words = program.iter().chain(&options.marking.words);
        let words: Vec<_> = words
            .map(|word| for_system_shell(&word.to_string_lossy()))
            .collect();
        format!("checkers {} --class", words.join(" "))
    }

    fn tracer(&self, sources: Sources) -> Tracer {
        let marking = &self.options.marking;
        let mut tracer = Tracer::new(sources, marking.timeout / 4, self.interrupt);
        tracer.input_file.clone_from(&marking.input_file);
        tracer
    }

    /// What to do about a program that has no `main`, if anything is known.
    fn advice_without_main(&self) -> Option<String> {
        match self.find_class() {
            Ok(Some(_)) => Some("To check its class Board by itself, add --class.".into()),
            _ => self
                .class_to_rename()
                .filter(|_| self.options.marking.class),
        }
    }

    fn class_to_rename(&self) -> Option<String> {
        let paths = Some(&self.options.program).filter(|_| self.options.is_source)?;
        Sources::class_to_rename(paths, phrases(self.options.exercise))
    }

    /// The options with which gridsh's shell would call this program, if it can.
    fn options_to_use(&self) -> Option<String> {
        let (program, marking) = (&self.options.program, &self.options.marking);
        // A course's programs are checked in a temporary folder, whose name would mean nothing.
        if !self.options.is_source || self.options.summary || marking.input_file.is_some() {
            return None;
        }
        let sources = program
            .iter()
            .map(|path| ["--use".into(), path.to_string_lossy()]);
        let letters = marking.words.iter().map(|word| word.to_string_lossy());
        let words = sources
            .flatten()
            .chain(letters.filter(|word| word.starts_with("--letters")));
        Some(words.map(|word| for_system_shell(&word) + " ").collect())
    }

    fn mark_program<'a, T: Explain>(
        &self,
        runner: &'a mut Runner,
        plan: &'a Plan<T>,
        inquiry: Inquiry<'a, T>,
    ) -> Result<Report, Error> {
        let mut marker = ProgramMarker::new(runner, plan)?;
        marker.inquiry = inquiry;
        marks::mark(&mut marker, self.options.marking.strict)
    }

    /// The groups of the class, and then those of the whole program. Either may be missing.
    fn mark_with_class(
        &self,
        runner: Result<Runner, Error>,
        found: &mut Found,
    ) -> Result<Report, Error> {
        let marking = &self.options.marking;
        let plan = checkers::plan(&mut Rng::new(marking.seed), self.own_cases);
        let Some(mut sources) = self.find_class()? else {
            let advice = self.class_to_rename();
            let advice = advice.unwrap_or("`starter` writes one, at gridsh's prompt.".into());
            let heading = &format!("gridsh found no C++ class Board in this program. {advice}");
            let program = self.mark_program(&mut runner?, &plan, Inquiry::None)?;
            return Ok(
                Report::lacking(&NAMES, "there is no class Board", heading).followed_by(program)
            );
        };
        let runner = match runner {
            Ok(runner) => Ok(runner),
            Err(Error::NoMain(_) | Error::NoSource(_) | Error::NotAProgram(_)) => Err((
                "there is no main",
                "Your class passes its groups, but gridsh found no main.".to_owned(),
            )),
            // The class by itself may do without a body that `main` needs.
            Err(Error::DoesNotLink(first, _)) => Err((
                "it does not link",
                format!("The whole program does not link: {first}"),
            )),
            Err(error) => return Err(error),
        };
        if found.files.is_empty() {
            found.files = sources.names();
            found.language = Some(Language::Cpp);
        }

        let class = Rc::new(sources.build_class(Variant::PLAIN, self.interrupt)?);
        // One call has less to do than one run of twenty cases.
        let driver = Driver::new(Rc::clone(&class), marking.timeout / 4, self.interrupt);
        let mut tracer = self.tracer(sources);
        let letters = marking
            .letters
            .map_or_else(|| Letters::find(&driver, &mut tracer), Ok)?;
        let trials = plan.groups.iter().flat_map(|group| &group.trials);
        let positions: Vec<_> = trials.flat_map(|trial| trial.0.clone()).collect();
        let mut marker = ClassMarker::new(driver, letters, &positions, &mut tracer);
        let mut report = marks::mark(&mut marker, marking.strict)?;
        let has_hung = marker.has_hung();
        report.letters = Some(letters);

        let main = MainCalls {
            class: &class,
            letters,
        };
        let mut look_at_main =
            |explanation: &mut _, failure: &_| main.add_to(explanation, failure, &mut tracer);
        // The class's build leaves `main` out, and so lacks the warnings about it.
        let warnings = runner
            .as_ref()
            .map_or(&class.built.warnings[..], |runner| runner.launch.warnings());
        report.warnings = warnings.to_vec();
        let program = match runner {
            Ok(mut runner) => {
                if has_hung {
                    runner.expect_a_hang()?;
                }
                let inquiry = match report.explained {
                    Some(_) => Inquiry::None,
                    None => Inquiry::Main(&mut look_at_main),
                };
                self.mark_program(&mut runner, &plan, inquiry)?
            }
            Err((phrase, heading)) => {
                let mut program = Report::lacking(&plan.names(), phrase, &heading);
                if let Some((_, explanation)) = &mut program.explained {
                    explanation.set_next(&["main"], "input");
                }
                program
            }
        };
        report = report.followed_by(program);
        if !self.add_more_warnings(&mut report, found)?
            && report.explained.is_some()
            && let Some(mut sources) = self.find_class()?
            && let Some(class) = built(sources.build_class(Variant::WARNINGS, self.interrupt))?
        {
            report.warnings.clone_from(&class.built.warnings);
        }
        Ok(report)
    }

    fn find_class(&self) -> Result<Option<Sources>, Error> {
        let options = self.options;
        if !options.is_source {
            return Ok(None);
        }
        Sources::find_class(&options.program, phrases(options.exercise))
    }

    /// Finds and builds the program, unless it is a command.
    pub(super) fn prepare(&self, variant: Variant, found: &mut Found) -> Result<Runner, Error> {
        let options = self.options;
        let launch = if options.is_source {
            let mut sources = Sources::find(&options.program, phrases(options.exercise))?;
            let built = sources.build(variant, self.interrupt);
            found.files = sources.names();
            found.language = Some(sources.language());
            found.unpacking = sources.listing.damaged;
            found.passed_over = sources.passed_over;
            let built = built?;
            found.notes.extend_from_slice(&built.notes);
            Launch::Built(Rc::new(built))
        } else {
            Launch::Command(options.program.clone())
        };
        let mut runner = Runner::new(launch, options.marking.timeout, self.interrupt);
        runner.input_file = options.marking.input_file.clone();
        runner.needs_own_folder = options.summary || runner.input_file.is_some();
        Ok(runner)
    }
}

/// A build that only helps to explain may fail, and the report then does without it.
fn built<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error @ Error::Interrupted(_)) => Err(error),
        result => Ok(result.ok()),
    }
}
