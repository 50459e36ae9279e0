//! Sends every crate's `log` records to the frontend's log.

use std::io::Write;

use libretro_rs::sys::*;
use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::frontend::{Frontend, c_string};

struct FrontendLog;

pub fn install() {
    // Only the first call sets it, and the frontend makes several.
    if log::set_logger(&FrontendLog).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}

pub fn retro_level(level: Level) -> retro_log_level {
    match level {
        Level::Error => retro_log_level_RETRO_LOG_ERROR,
        Level::Warn => retro_log_level_RETRO_LOG_WARN,
        Level::Info => retro_log_level_RETRO_LOG_INFO,
        Level::Debug | Level::Trace => retro_log_level_RETRO_LOG_DEBUG,
    }
}

impl Log for FrontendLog {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let line = format!("[OpenRF] {}\n", record.args());
        match Frontend::get().log {
            // The line is never the format: a file name may hold a percent sign.
            Some(log) => unsafe { log(retro_level(record.level()), c"%s".as_ptr(), c_string(&line).as_ptr()) },
            None => _ = std::io::stderr().write_all(line.as_bytes()),
        }
    }

    fn flush(&self) {}
}
