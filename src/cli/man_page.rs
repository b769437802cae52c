//! The man page. Left to itself, clap_mangen would refer to a further page for each command.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::args::Args;

pub fn write(out: &mut impl Write) -> io::Result<()> {
    let command = Args::command();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;

    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    command.get_subcommands().for_each(|command| describe(command, &mut roff));
    roff.control("SH", ["NOTES"]).control("nf", []);
    roff.text([roman(command.get_after_help().unwrap_or_default().to_string())]).control("fi", []);
    roff.to_writer(out)
}

fn describe(command: &Command, roff: &mut Roff) {
    let usage = command.clone().render_usage().to_string();
    roff.control("TP", []).text([bold(usage.trim_start_matches("Usage: "))]);
    roff.text([roman(command.get_about().unwrap_or_default().to_string())]);
    let mut built = command.clone().disable_help_flag(true);
    built.build();
    for argument in built.get_arguments() {
        let help = argument.get_help().unwrap_or_default();
        roff.control("br", []).text([roman(format!("{argument}: {help}"))]);
    }
}
