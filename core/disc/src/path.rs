//! Paths as text. A host path may be a URI or use either slash, so `std::path` does not apply.

const SEPARATORS: [char; 2] = ['/', '\\'];

/// A host path's folder, with its final slash, and its file name.
pub fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(SEPARATORS).map_or(0, |slash| slash + 1))
}

pub fn file_name(path: &str) -> &str {
    split(path).1
}

/// The two halves of `archive.zip#member`.
pub fn split_archive(path: &str) -> Option<(&str, &str)> {
    let lower = path.to_ascii_lowercase();
    let hash = [".zip#", ".7z#"].into_iter().find_map(|mark| Some(lower.find(mark)? + mark.len() - 1))?;
    Some((&path[..hash], &path[hash + 1..]))
}

/// A file name without its extension, and the extension in lower case.
pub fn stem_and_extension(name: &str) -> (&str, String) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (stem, extension.to_ascii_lowercase())
}

pub fn join(folder: &str, name: &str) -> String {
    let slash = if folder.is_empty() || folder.ends_with(SEPARATORS) { "" } else { "/" };
    format!("{folder}{slash}{name}")
}

/// Whether a path starts at a root, a drive or a URI's scheme.
pub fn is_absolute(path: &str) -> bool {
    path.starts_with(SEPARATORS) || path.get(1..2) == Some(":") || path.contains("://")
}

/// The names between the slashes, without those that lead nowhere.
pub fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(SEPARATORS).filter(|part| !matches!(*part, "" | "."))
}

/// The folder that `folder` is in.
pub fn parent(folder: &str) -> String {
    match split(folder.trim_end_matches(SEPARATORS)) {
        (_, "" | "." | "..") => join(folder, ".."),
        (parent, _) => parent.into(),
    }
}

/// A folder from [`split`] as a storage can list it.
pub fn listable(folder: &str) -> &str {
    if folder.is_empty() { "." } else { folder }
}

/// The one spelling of a path on a disc.
pub fn on_disc(path: &str) -> String {
    parts(path).collect::<Vec<_>>().join("/").to_ascii_uppercase()
}

/// A directory entry's name without ISO 9660's version and final dot, which some tools leave on extracted files.
/// Gives nothing for a name that could lead out of its folder.
pub fn entry_name(name: &str) -> Option<String> {
    let name = name.split(';').next()?;
    let name = name.strip_suffix('.').unwrap_or(name);
    let forbidden = |c: char| c.is_control() || c == ':' || SEPARATORS.contains(&c);
    (!matches!(name, "" | "." | "..") && !name.contains(forbidden)).then(|| name.to_ascii_uppercase())
}
