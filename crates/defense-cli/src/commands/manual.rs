//! `defense completions` and `defense man`: help for the shell, made from the arguments themselves.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::Cli;
use crate::failure::Result;
use crate::output::print_with;

pub const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  defense completions bash > ~/.local/share/bash-completion/completions/defense
  defense completions fish > ~/.config/fish/completions/defense.fish";

pub fn completions(shell: Shell) -> Result {
    // The generator panics on a failed write, so it is kept from a pipe that may close.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "defense", &mut script);
    print_with(|out| out.write_all(&script))
}

pub const MAN_EXAMPLES: &str = "\
Examples:
  defense man | man -l -
  defense man > ~/.local/share/man/man1/defense.1";

/// One page for everything: clap's own layout would refer to a page for each command.
pub fn write_man(out: &mut dyn Write) -> io::Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true).term_width(100);
    cli.build();
    let page = Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;

    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    for command in cli.get_subcommands_mut() {
        roff.control("SS", [command.get_name()]).control("nf", []);
        for line in command.render_long_help().to_string().lines() {
            roff.text([roman(line)]);
        }
        roff.control("fi", []);
    }
    roff.to_writer(out)
}
