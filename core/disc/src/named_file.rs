//! Finds the file that a cue sheet, a descriptor or a playlist names. The name was often written on another machine.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::storage::{Source, Storage};
use crate::{Error, limits, path};

/// The extensions of bare images, likeliest first.
pub const IMAGE_EXTENSIONS: [&str; 4] = ["bin", "img", "iso", "mdf"];

/// Whether `path` is a folder with something in it. Under Android's `saf://` a file lists as an empty folder.
pub fn is_folder(storage: &dyn Storage, path: &str) -> bool {
    storage.list(path).is_ok_and(|entries| !entries.is_empty())
}

/// The path of the file or folder that the sheet at `sheet_path` calls `written`.
pub fn locate(storage: &dyn Storage, sheet_path: &str, written: &str) -> Option<String> {
    places(storage, sheet_path, written).find(|place| storage.open(place).is_ok() || is_folder(storage, place))
}

/// Opens the image that a sheet calls `written`, or else one with the sheet's own name, which is what a renamed pair
/// shares. Gives its real name too.
pub fn open_image(storage: &dyn Storage, sheet_path: &str, written: &str) -> Result<(String, Arc<dyn Source>), Error> {
    let (folder, sheet_name) = path::split(sheet_path);
    let (stem, _) = path::stem_and_extension(sheet_name);
    let renamed = IMAGE_EXTENSIONS.map(|extension| format!("{stem}.{extension}"));
    let names = std::iter::once(written).chain(renamed.iter().map(String::as_str));
    let mut first_failure = None;
    for place in names.flat_map(|name| places(storage, sheet_path, name)) {
        match storage.open(&place) {
            Ok(image) => return Ok((path::file_name(&place).into(), image)),
            Err(cause) => first_failure = first_failure.or(Some(cause)),
        }
    }
    let name = path::file_name(written);
    Err(match first_failure.filter(|_| follow(storage, folder, name).is_some()) {
        Some(cause) => Error::Unreadable { name: name.into(), cause },
        None => why_absent(storage, sheet_path, written),
    })
}

/// The refusal for a file that a sheet names and that was not found. It is known to be missing only if the sheet's
/// folder can be listed.
pub fn why_absent(storage: &dyn Storage, sheet_path: &str, written: &str) -> Error {
    let ((folder, sheet), name) = (path::split(sheet_path), path::file_name(written).into());
    match storage.list(path::listable(folder)) {
        Ok(_) => Error::MissingImage { sheet: sheet.into(), image: name },
        Err(cause) => Error::Unreadable { name, cause },
    }
}

/// The path as written and then its last part beside the sheet, each first to the letter and then loosely.
fn places(storage: &dyn Storage, sheet_path: &str, written: &str) -> impl Iterator<Item = String> {
    let (folder, name) = (path::split(sheet_path).0, path::file_name(written));
    let spellings = std::iter::once(written).chain((name != written).then_some(name));
    spellings.flat_map(move |spelling| {
        let is_absolute = path::is_absolute(spelling);
        let exact = if is_absolute { spelling.to_owned() } else { path::join(folder, &spelling.replace('\\', "/")) };
        let loose = std::iter::once_with(move || if is_absolute { None } else { follow(storage, folder, spelling) });
        std::iter::once(exact).chain(loose.flatten())
    })
}

/// Follows a relative path through the listings of its folders. A zip file or a URI knows no `..`, so that is done here.
fn follow(storage: &dyn Storage, folder: &str, relative: &str) -> Option<String> {
    let parts: Vec<_> = path::parts(relative).collect();
    if parts.is_empty() || parts.len() > limits::DEPTH {
        return None;
    }
    parts.into_iter().try_fold(folder.to_owned(), |folder, part| {
        if part == ".." {
            return Some(path::parent(&folder));
        }
        let entries = storage.list(path::listable(&folder)).ok()?;
        let names = entries.into_iter().map(|entry| entry.name).filter(|name| stands_for(part, name));
        // Of several that fit, the same one must win on every host.
        names.min_by_key(|name| (name != part, name.clone())).map(|name| path::join(&folder, &name))
    })
}

/// Ignores letter case, and whether an accent is a character of its own, as macOS stores it. Neither a sheet nor an old
/// zip file says which code page it is in, so a byte that was not UTF-8 fits any letter outside ASCII.
fn stands_for(written: &str, real: &str) -> bool {
    let [written, real] = [written, real].map(|name| name.nfkc().collect::<String>().to_lowercase());
    let is_unknown = |letter: char, other: char| letter == char::REPLACEMENT_CHARACTER && !other.is_ascii();
    let fits = |(written, real)| written == real || is_unknown(written, real) || is_unknown(real, written);
    written.chars().count() == real.chars().count() && written.chars().zip(real.chars()).all(fits)
}
