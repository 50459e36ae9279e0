//! Sends every crate's `log` records to gasm's log.

use log::{LevelFilter, Log, Metadata, Record};

struct GasmLog;

pub fn install() {
    if log::set_logger(&GasmLog).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}

impl Log for GasmLog {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        gasm::log!("{}: {}", record.level(), record.args());
    }

    fn flush(&self) {}
}
