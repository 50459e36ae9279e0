//! The `openrf` tool: one module for each command, and those that they share.

// These macros panic when they cannot write. The module `console` has ones that do not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod autoplay;
mod bench;
mod check;
mod console;
mod disc;
mod extract;
mod headless;
mod host;
mod inputs;
mod inventory;
mod map;
mod outputs;
mod run;
mod scores;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Tools for OpenRF, the libretro core that plays Return Fire.
#[derive(Parser)]
#[command(name = "openrf", version = openrf_libretro::VERSION)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Let the computer play maps, and report how it did
    Autoplay(autoplay::Arguments),
    /// Time the core, and say which of its targets hold
    Bench(bench::Arguments),
    /// Examine a disc and list what is wrong with it
    Check(check::Arguments),
    /// Write the built-in game as a disc
    Disc(disc::Arguments),
    /// Write a disc's cels, pictures and maps as PNG, its sounds as WAV and its tables as JSON
    Extract(extract::Arguments),
    /// Turn a map's text, or a seed, into an RFM file and a PNG preview
    Map(map::Arguments),
    /// Play without a window, and print hashes of the video, the audio and the state
    Run(run::Arguments),
    /// Print the records in a save file, and import or export the original's RFire_HS
    Scores(scores::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => run_command(arguments.command),
        Err(wrong_usage) if wrong_usage.use_stderr() => wrong_usage.exit(),
        // Left to itself, clap reports success even if the help could not be written.
        Err(help) => help.print().context("cannot write to standard output"),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // If this fails as well, only the exit code is left to tell of it.
    let _ = console::error_line!("openrf: {error:#}");
    ExitCode::FAILURE
}

fn run_command(command: Command) -> Result<()> {
    match command {
        Command::Autoplay(arguments) => autoplay::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Disc(arguments) => disc::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
        Command::Map(arguments) => map::run(&arguments),
        Command::Run(arguments) => run::run(&arguments),
        Command::Scores(arguments) => scores::run(&arguments),
    }
}
