//! Holds all of a disc against the checksums that its form has: those of raw sectors, CHD hunks and zip members.

use super::report::{Finding, Report};
use openrf_disc::Disc;

pub fn examine(disc: &Disc, report: &mut Report) {
    if let Err(failed_read) = disc.verify() {
        report.failures.push(Finding::new("disc", failed_read));
    }
    let cause = "it is damaged: its bytes do not match their checksum; copy or dump the disc again";
    report.failures.extend(disc.damaged_paths().iter().map(|path| Finding::new(path, cause)));
}
