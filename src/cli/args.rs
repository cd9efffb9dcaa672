//! The top of the command tree. Each command's own options stand beside its code.

use clap::{Parser, Subcommand};

use super::{jungles, registers, screens};

const NOTATION: &str = "\
Notation:
  ROOM   A number (7), or a byte: 0xC4, '$C4' (quoted), C4h, 0b11000100, %11000100, byte:196
  MOVES  6R 6L D 2L U, or RRRLD, or 3 left, or arrows; @29 goes to a room; # starts a comment
  TAPS   Bit numbers (7,5,4,3), a mask (0xB8), x^8+x^6+x^5+x^4+1, or s[i+4]=s[i+1]+s[i]

Examples:
  pitfall81                                  Browse from room 1; press ? for the keys
  pitfall81 --lesson                         Learn how an LFSR works, step by step
  pitfall81 --view lfsr --theme atari        Watch the register step
  pitfall81 show --room 7 --output gold.png  Save a screen as a picture
  pitfall81 route --to 185                   Find the shortest way to a room
  pitfall81 lfsr compare --help              Find your textbook's convention
  pitfall81 lfsr recover 1100010010111000    Find the taps behind some output";

/// Browse the 255 rooms of Pitfall!, and the shift register that makes them
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100, args_conflicts_with_subcommands = true, after_help = NOTATION)]
pub struct Cli {
    #[command(flatten)]
    pub browser: screens::BrowserArgs,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
// Only the chosen command's options are built, which spares the browser time and memory.
#[command(defer = true)]
pub enum Command {
    /// Print the screen that the browser would draw, or save it as a picture
    #[command(after_help = "Examples:
  pitfall81 show --moves 'D 2L' --size 160x48
  pitfall81 show --view lfsr --keys 'p 88 Enter' --output guess.png")]
    Show(screens::ShowArgs),
    /// List rooms and what they hold
    #[command(after_help = "Example:\n  pitfall81 list --from 0xC4 --count 10 --left")]
    List(jungles::ListArgs),
    /// Make some moves, and report on each
    #[command(after_help = "Examples:
  pitfall81 walk '6R 6L D 2L U'
  pitfall81 route --format moves | pitfall81 walk --file -")]
    Walk(jungles::WalkArgs),
    /// Find the shortest way to a room, or round every treasure
    #[command(
        after_help = "Examples:\n  pitfall81 route --to 185\n  pitfall81 route --taps 0xB1 --format json"
    )]
    Route(jungles::RouteArgs),
    /// Print a chart of the whole jungle, save a poster, or export its rooms and tunnels
    #[command(after_help = "Example:\n  pitfall81 map --route --theme atari --output poster.png")]
    Map(screens::MapArgs),
    /// Study shift registers of 2 to 64 bits, as any textbook writes them
    #[command(subcommand)]
    Lfsr(registers::LfsrCommand),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(pitfall81 completions bash)")]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::notation::{Setting, Settings};

    #[test]
    fn the_register_prompt_knows_every_option_of_a_command_that_names_a_register() {
        let mut cli = Cli::command();
        cli.build();
        let lfsr = cli.find_subcommand("lfsr").unwrap();
        let named = ["trace", "info", "stream", "compare", "code"]
            .map(|name| lfsr.find_subcommand(name).unwrap());
        let commands = named.into_iter().chain(cli.find_subcommand("show"));
        for arg in commands.flat_map(|command| command.get_arguments()) {
            let name = arg.get_long().unwrap();
            if Setting::named(name).is_some() || ["register", "help"].contains(&name) {
                continue;
            }
            // A switch leaves the word after it to be the taps, and any other option takes it.
            let is_switch = !arg.get_num_args().unwrap().takes_values();
            let read = Settings::from_line(&format!("--{name} 7,5")).expect(name);
            assert_eq!(read.taps.is_some(), is_switch, "{name}");
        }
    }
}
