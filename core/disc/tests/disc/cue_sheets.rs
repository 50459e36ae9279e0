use crate::sample::*;

fn loads(sheet: impl AsRef<[u8]>, image: &[u8]) {
    let disc = open(&[("roms/sheet.cue", sheet.as_ref()), ("roms/My Game.bin", image)]);
    assert_is_sample(disc, &String::from_utf8_lossy(sheet.as_ref()));
}

fn plain() -> String {
    sheet("My Game.bin", "MODE1/2352")
}

#[test]
fn any_line_ends_and_encoding() {
    loads(plain().replace('\n', "\r\n"), &BIN);
    loads(plain().replace('\n', "\r"), &BIN);
    loads(format!("\u{feff}{}", plain().trim_end()), &BIN);
    loads([b"REM caf\xe9 \xff\xfe\n", plain().as_bytes(), b"\x1a"].concat(), &BIN);
    loads(format!("\u{feff}{}", plain()).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &BIN);
}

#[test]
fn any_keyword_case_quoting_and_extra_directives() {
    loads("file \"My Game.bin\" binary\n\ttrack 1 mode1/2352\n\tindex 1 0:0:0\n", &BIN);
    loads("FILE My Game.bin BINARY\nTRACK 01 MODE1/2352\n", &BIN);
    loads("FILE \u{201c}My Game.bin\u{201d} BINARY\n", &BIN);
    loads(plain().replace(' ', "\u{a0}"), &BIN);
    loads("FILE\t\"My Game.bin\"\n", &BIN);
    let preamble = "REM FILE \"other.bin\" BINARY\nCATALOG 0000000000000\nCDTEXTFILE \"a.cdt\"\nTITLE \"TRACK\"\n";
    loads(preamble.to_owned() + &plain().replace("    INDEX", "FLAGS DCP\nPREGAP 00:02:00\nINDEX"), &BIN);
}

#[test]
fn audio_tracks_need_not_be_there() {
    let audio = "FILE \"gone.wav\" WAVE\nTRACK 02 AUDIO\nINDEX 00 00:00:00\nINDEX 01 00:02:00\n";
    loads(plain() + audio, &BIN);
    loads(audio.to_owned() + &plain(), &BIN);
}

#[test]
fn the_image_overrules_the_stated_mode() {
    loads(sheet("My Game.bin", "MODE1/2048"), &BIN);
    loads(sheet("My Game.bin", "MODE2/2352"), &BIN);
    loads(plain(), &ISO);
}

#[test]
fn the_data_track_may_start_anywhere() {
    let late = plain().replace("INDEX 01 00:00:00", "INDEX 00 00:00:00\nINDEX 01 00:02:00");
    loads(&late, &[&[0; 150 * 2352], &BIN[..]].concat());
    loads(&late, &[&[0; 150 * 2048], &ISO[..]].concat());
    loads(&late, &BIN);
    let second = "FILE \"My Game.bin\" BINARY\nTRACK 01 AUDIO\nINDEX 01 00:00:00\n\
        TRACK 02 MODE1/2048\nINDEX 00 00:01:05\nINDEX 01 00:01:08\n";
    loads(second, &[&noise(1, 80 * 2352 + 3 * 2048), &ISO[..]].concat());
}

#[test]
fn the_image_is_found_under_a_name_that_is_not_quite_right() {
    for written in
        ["MY GAME.BIN", "C:\\Dumps\\my game.bin", "..\\old\\My Game.bin", "/home/me/My Game.bin", "./My Game.bin"]
    {
        loads(sheet(written, "MODE1/2352"), &BIN);
    }
    for (sheet_path, written, image_path) in [
        ("Renamed.CUE", "old.bin", "Renamed.bin"),
        ("roms/Renamed (v1.0).cue", "old.bin", "roms/renamed (V1.0).IMG"),
        ("roms/a.cue", "data\\b.bin", "roms/data/b.bin"),
        ("100% Jeux/a.cue", "ÉTÉ %s 火.bin", "100% Jeux/été %s 火.bin"),
        ("a.cue", "Été 한.bin", "E\u{301}te\u{301} \u{1112}\u{1161}\u{11ab}.bin"),
        ("a.cue", "E\u{301}te\u{301}.bin", "Été.bin"),
        ("a.cue", "\u{201c}b\u{201d}.bin", "\u{201c}b\u{201d}.bin"),
        ("D:\\Roms\\a.cue", "b.bin", "D:\\Roms\\b.bin"),
        ("saf://tree%3A1/a.cue", "b.bin", "saf://tree%3A1/b.bin"),
        ("RFIRE.cue", MARKER, MARKER),
    ] {
        assert_is_sample(
            open(&[(sheet_path, sheet(written, "MODE1/2352").as_bytes()), (image_path, &BIN)]),
            sheet_path,
        );
    }
}

#[test]
fn a_name_in_a_windows_code_page_is_found_by_its_other_letters() {
    let disc = open(&[("a.cue", b"FILE \"Feu \xe0 volont\xe9.bin\" BINARY\n"), ("Feu à volonté.bin", &BIN)]);
    assert_is_sample(disc, "Windows-1252");
}
