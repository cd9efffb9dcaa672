//! The options for the rest of the browser's state. Links and the resume line use them, so but for
//! the lesson they are left to the manual.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::app::{CourseOption, StateOption};

/// Each name that was given, with its value.
#[derive(Debug)]
pub struct StateArgs(pub Vec<(&'static str, String)>);

fn names() -> impl Iterator<Item = &'static str> {
    StateOption::ALL
        .map(StateOption::name)
        .into_iter()
        .chain(CourseOption::ALL.map(CourseOption::name))
}

impl Args for StateArgs {
    fn augment_args(command: Command) -> Command {
        command.args(names().map(|name| {
            let arg = Arg::new(name).long(name);
            match (StateOption::named(name), CourseOption::named(name)) {
                (_, Some(CourseOption::Lesson)) => {
                    let help = "Give the lesson on LFSRs, from step 1 or step N; PageDown goes on";
                    let arg = arg.value_name("N").num_args(0..=1).default_missing_value("1");
                    arg.help(help).help_heading(None).display_order(0)
                }
                (Some(option), _) if option.is_switch() => {
                    arg.hide(true).action(ArgAction::Set).num_args(0).default_missing_value("1")
                }
                (Some(StateOption::Register | StateOption::Search), _)
                | (_, Some(CourseOption::Interrupted)) => arg.hide(true).allow_hyphen_values(true),
                _ => arg.hide(true),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for StateArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(names().filter_map(|name| Some((name, matches.get_one(name).cloned()?))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}
