//! The options for the rest of the browser's state. Links and the resume line use them, so but for
//! the lesson they are left to the manual.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::app::StateOption;

/// Each name that was given, with its value.
#[derive(Debug)]
pub struct StateArgs(pub Vec<(&'static str, String)>);

impl Args for StateArgs {
    fn augment_args(command: Command) -> Command {
        command.args(StateOption::ALL.map(|option| {
            let arg = Arg::new(option.name()).long(option.name());
            if option == StateOption::Lesson {
                let help = "Give the lesson on LFSRs, from step 1 or step N; PageDown goes on";
                let arg = arg.value_name("N").num_args(0..=1).default_missing_value("1");
                arg.help(help).help_heading(None).display_order(0)
            } else if option.is_switch() {
                arg.hide(true).action(ArgAction::Set).num_args(0).default_missing_value("1")
            } else {
                arg.hide(true).value_name("VALUE").allow_hyphen_values(matches!(
                    option,
                    StateOption::Register | StateOption::Interrupted | StateOption::Search
                ))
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for StateArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            |option: StateOption| Some((option.name(), matches.get_one(option.name()).cloned()?));
        Ok(Self(StateOption::ALL.into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}
