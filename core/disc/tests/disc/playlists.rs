use openrf_disc::limits;

use crate::sample::*;

fn loads(playlist: impl AsRef<[u8]>) {
    let disc = open(&[
        ("roms/lists/game.M3U", playlist.as_ref()),
        ("roms/lists/Feu à volonté.cue", sheet("b.bin", "MODE1/2352").as_bytes()),
        ("roms/lists/b.bin", &BIN),
        ("roms/lists/.hidden/Disc 1/c.iso", &ISO),
        ("roms/Discs/d.iso", &ISO),
        ("roms/lists/album.cue", sheet("album.wav", "AUDIO").as_bytes()),
    ]);
    assert_is_sample(disc, &String::from_utf8_lossy(playlist.as_ref()));
}

#[test]
fn any_line_ends_encoding_and_comments() {
    let text = "#EXTM3U\r\n\r\n#EXTINF:0,Return Fire\r\n  Feu à volonté.cue \r\n";
    loads(text);
    loads(text.replace('\n', ""));
    loads("\u{feff}Feu à volonté.cue");
    loads(b"Feu \xe0 volont\xe9.cue\x1a");
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        loads(format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect::<Vec<_>>());
    }
}

#[test]
fn any_spelling_of_a_path() {
    for entry in [
        "FEU À VOLONTÉ.CUE",
        "./b.bin",
        "\"C:\\Old\\b.bin\"",
        "file:///home/me/b.bin",
        "b.bin|Disc 1",
        ".hidden\\Disc 1\\c.iso",
        ".HIDDEN/disc 1/C.ISO",
        "..\\discs\\D.iso",
    ] {
        loads(entry);
    }
}

#[test]
fn entries_that_are_not_the_game_are_passed_over() {
    loads("game.m3u\ngone.cue\nalbum.cue\nb.bin\n");
    let other_game = Workshop::new().make("genisoimage -o out disc/WORLDS");
    assert_is_sample(open(&[("a.m3u", b"b.iso\nc.iso"), ("b.iso", &other_game), ("c.iso", &ISO)]), "second");
}

#[test]
fn a_playlist_may_name_a_zip_file_or_lie_in_one() {
    let workshop = Workshop::new().with("game.m3u", "..\\a.zip\r\ndisc\\rfire.bin\r\n");
    let zip = workshop.make("zip -r a.zip game.m3u disc && mv a.zip out");
    for entry in ["a.zip", "A.ZIP#game.m3u", "a.zip#disc/RFIRE.BIN"] {
        assert_is_sample(open(&[("a.m3u", entry.as_bytes()), ("a.zip", &zip)]), entry);
    }
    let workshop = Workshop::new().with("game.m3u", "image.dat").with("image.dat", &*ISO);
    assert_is_sample(open(&[("a.zip", &workshop.make("zip a.zip game.m3u image.dat && mv a.zip out"))]), "in a zip");
}

#[test]
fn a_playlist_that_leads_nowhere_says_why() {
    assert_refused(open(&[("a.m3u", b"a.m3u\n./A.M3U\n# b.iso\n"), ("b.iso", &ISO)]), "\"a.m3u\" names no disc");
    assert_refused(open(&[("a.m3u", b"b.m3u"), ("b.m3u", b"a.m3u")]), "\"a.m3u\" names no disc");
    assert_refused(open(&[("a.m3u", "a.\u{ff4d}3u".as_bytes())]), "is missing");
    assert_refused(open(&[("a.m3u", b"old\\gone.cue")]), "\"gone.cue\" is missing");
    assert_refused(open(&[("a.m3u", b"")]), "\"a.m3u\" is empty");
    let endless = "gone.cue\n".repeat(limits::CANDIDATES) + "b.iso";
    assert_refused(open(&[("a.m3u", endless.as_bytes()), ("b.iso", &ISO)]), "\"gone.cue\" is missing");
}
