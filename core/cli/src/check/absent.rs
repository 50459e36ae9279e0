//! Files that the game would use and a disc lacks. Some editions never had them, so not every one is a failure.

use super::report::{Finding, Report};
use openrf_data::{GameData, paths};
use openrf_disc::on_disc;
use std::collections::BTreeSet;

pub fn examine(data: &GameData, report: &mut Report) {
    let is_absent = |path: &&str| !data.disc.contains(path);
    let mut required: Vec<&str> = data.program.victory.banners.iter().map(String::as_str).collect();
    if data.movie_paths().all(|path| is_absent(&path)) {
        let advice = "there are none, as in an installed copy; copy the .STM files from the TITLE folder of a disc";
        report.notes.push(Finding::new("movies", advice));
    } else {
        required.extend(data.movie_paths());
    }
    // A program may name one file several times.
    let lost: BTreeSet<_> = required.into_iter().filter(is_absent).map(on_disc).collect();
    report.failures.extend(lost.iter().map(|path| Finding::new(path, "the game shows it, but it is missing")));

    let optional = paths::STATUS_BARS.into_iter().flatten().chain([paths::DIVIDER, paths::COLOUR_TABLES]);
    let spared = optional.filter(is_absent);
    report.notes.extend(spared.map(|path| Finding::new(path, "it is missing, and the game does without it")));
}
