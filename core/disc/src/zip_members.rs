//! Which members of a zip file may be the disc.

use crate::named_file::IMAGE_EXTENSIONS;
use crate::path;
use crate::sheet::Kind;

/// In the order in which they are tried.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Sheet(Kind),
    /// A marker that lies deeper than another is likely a backup or a patch.
    Folder {
        depth: usize,
    },
    Image {
        rank: usize,
    },
}

fn form(member: &str, folder_marker: &str) -> Option<Form> {
    let name = path::file_name(member);
    if name.eq_ignore_ascii_case(folder_marker) {
        return Some(Form::Folder { depth: member.matches('/').count() });
    }
    let (_, extension) = path::stem_and_extension(name);
    let rank = ["chd", "nrg"].into_iter().chain(IMAGE_EXTENSIONS).position(|known| known == extension);
    Kind::of(name).map(Form::Sheet).or(rank.map(|rank| Form::Image { rank }))
}

/// What is left of a name when a frontend has dropped its accents, or macOS has put `._` before it.
fn plain_letters(member: &str) -> String {
    path::file_name(member).chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase()
}

/// The members that a player might have loaded, had the archive been unpacked, likeliest first.
///
/// `named` is the one that the frontend asked for, or empty. RetroArch may name any member with a known extension, so
/// it only goes first.
pub fn candidates<'a>(members: impl Iterator<Item = &'a str>, named: &str, folder_marker: &str) -> Vec<String> {
    let named = named.replace('\\', "/");
    let named_letters = plain_letters(&named);
    let rank = |member: &'a str| {
        let form = form(member, folder_marker);
        let (is_other, is_unlike) = (member != named, plain_letters(member) != named_letters);
        (form.is_some() || !is_other).then_some((is_other, is_unlike, form, member))
    };
    let mut ranked: Vec<_> = members.filter_map(rank).collect();
    ranked.sort();
    ranked.into_iter().map(|(.., member)| member.into()).collect()
}
