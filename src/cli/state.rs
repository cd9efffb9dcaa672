//! The options for the rest of the browser's state. Only the long help lists them all.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::app::StateOption;

/// Each name that was given, with its value.
#[derive(Debug)]
pub struct StateArgs(pub Vec<(&'static str, String)>);

/// The name of its value, unless it is a switch, and its help.
const fn usage(option: StateOption) -> (Option<&'static str>, &'static str) {
    use StateOption::*;
    match option {
        Lesson => (Some("N"), "Give the lesson on LFSRs, from step 1 or step N; PageDown goes on"),
        Register => (
            Some("LINE"),
            "After Harry's moves, set a register that steps alone: 'paar x^3+x+1 seed 100'",
        ),
        Steps => (Some("MOVES"), "Step the register alone: 3R is three steps forwards"),
        Direction => (Some("WAY"), "The step that the diagram shows: forwards or back"),
        Cell => (Some("N"), "Pick this cell for rewiring"),
        Panel => (Some("NAME"), "Beside the diagram: pictures, room, cycles, spellings or states"),
        HideAnswers => (None, "Hide the LFSR view's answers"),
        Predict => (None, "Ask for the next state"),
        Guess => (Some("BITS"), "Mark this guess at the next state"),
        Hints => (Some("GOAL"), "Hint the way to a ROOM, or round every `treasure`"),
        Cursor => (Some("ROOM"), "Put the map's cursor here"),
        Search => (Some("WORDS"), "Mark the rooms that hold this on the map"),
        Interrupted => (Some("OPTIONS"), "What leaving the lesson gives back: '--moves 9R'"),
        Bookmark => (Some("N"), "Leave the lesson closed, for PageDown to open at this step"),
        Earlier => (Some("RUNS"), "Runs that undo brings back: '0xB8 1 9R; 0xB8 12 5R'"),
        Marks => (Some("MARKS"), "How the lesson's questions went: 'first 7,9 later 11'"),
        NoEnding => (None, "Close the ending that the last move opened"),
    }
}

impl Args for StateArgs {
    fn augment_args(command: Command) -> Command {
        command.args(StateOption::ALL.map(|option| {
            let (value, help) = usage(option);
            let arg = Arg::new(option.name()).long(option.name()).help(help);
            if option == StateOption::Lesson {
                let arg = arg.value_name(value).num_args(0..=1).default_missing_value("1");
                return arg.help_heading(None).display_order(0);
            }
            let arg = arg.help_heading("State").hide_short_help(true);
            match value {
                Some(name) => arg.value_name(name).allow_hyphen_values(matches!(
                    option,
                    StateOption::Register | StateOption::Interrupted | StateOption::Search
                )),
                None => arg.action(ArgAction::Set).num_args(0).default_missing_value("1"),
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
