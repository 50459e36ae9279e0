//! The paths of the title pictures, by language. The game can do without them, so nothing here is a flaw.

use super::image::Image;
use crate::paths;

/// In the European program. The table lies in no block that the search can find, and no other edition is known to
/// have more than one language.
const TABLE: u32 = 0x44_c0a8;
const ENTRY_SIZE: usize = 0x20;

/// Empty where the table is not there.
pub(super) fn read(image: &Image) -> [String; 5] {
    let table = image.at(TABLE);
    let titles: Option<[String; 5]> =
        table.holds(5 * ENTRY_SIZE).then(|| table.table(ENTRY_SIZE, |entry| entry.path()));
    titles.filter(|[english, ..]| english.eq_ignore_ascii_case(paths::TITLE)).unwrap_or_default()
}
