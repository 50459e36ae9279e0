//! Standard output and standard error. `println!` panics on a full device or a closed pipe; these give an error.

use anyhow::{Context, Result};
use std::fmt::Arguments;
use std::io::{self, Write};

/// Like `println!`, but gives a `Result`.
macro_rules! print_line {
    ($($format:tt)+) => { $crate::console::print(format_args!("{}\n", format_args!($($format)+))) };
}

/// Like `eprintln!`, but gives a `Result`.
macro_rules! error_line {
    ($($format:tt)+) => { $crate::console::print_error(format_args!("{}\n", format_args!($($format)+))) };
}

pub(crate) use {error_line, print_line};

pub fn print(text: Arguments) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_fmt(text).and_then(|()| out.flush()).context("cannot write to standard output")
}

pub fn print_error(text: Arguments) -> Result<()> {
    io::stderr().write_fmt(text).context("cannot write to standard error")
}
