//! What `openrf check` says of a program whose tables had to be found.

use crate::Desk;
use openrf_data::edition::Edition;
use openrf_fuzz::stand_in::Layout;
use serde_json::Value;

fn desk_with(program: &[u8]) -> Desk {
    let desk = Desk::with_game();
    std::fs::remove_dir_all(desk.path("game/WORLDS/2PLAYER")).unwrap();
    desk.write("game/RFIRE.BIN", program);
    desk
}

fn report(desk: &Desk) -> Value {
    serde_json::from_str(&desk.run(["check", "game", "--json"]).out).unwrap()
}

fn position(program: &[u8], bytes: &[u8]) -> usize {
    program.windows(bytes.len()).position(|window| window == bytes).unwrap()
}

#[test]
fn a_refusal_gives_the_size_the_checksum_every_block_and_the_failed_test() {
    let mut program = Layout::us().program();
    let name = position(&program, b"FWall\0");
    program[name] = b'G';
    let (desk, crc32) = (desk_with(&program), format!("{:08x}", crc32fast::hash(&program)));

    let text = desk.run(["check", "game"]);
    for line in [
        &format!("Edition  the US disc (432128 bytes, CRC-32 {crc32})"),
        "Block    music: moved by 0x68c8; candidate 0x44a368",
        "Block    debris: FAILED, as its anchor was not found",
        "FAILED   RFIRE.BIN: the debris block was not recognised, as its anchor was not found",
    ] {
        assert!(!text.succeeded && text.out.lines().any(|found| found == line), "{line}\n{}", text.out);
    }
    let report = report(&desk);
    let blocks = report["search"]["blocks"].as_array().unwrap();
    assert_eq!((&report["edition"]["crc32"], blocks.len()), (&Value::from(crc32), 19));
    assert_eq!(blocks[4]["candidates"][0]["address"], "0x44a368");
    assert_eq!(blocks[11]["failure"], "its anchor was not found");
}

#[test]
fn the_european_program_is_searched_too_and_a_difference_is_noted() {
    // A second copy of an anchor and its confirmation, and the first one spoilt.
    let mut program = Layout::european().program();
    let settings = position(&program, &[0, 0, 0, 1, 1, 2, 2, 3, 3]);
    program.copy_within(settings..settings + 0x60, settings + 0x100);
    program[settings] = 1;

    // The last word is chosen to give the European checksum.
    let european = Edition::european();
    program.resize(european.size - 4, 0);
    let step_back = |crc: u32, _| if crc >> 31 == 1 { (crc ^ 0xedb8_8320) << 1 | 1 } else { crc << 1 };
    program.extend(((0..32).fold(!european.crc32, step_back) ^ !crc32fast::hash(&program)).to_le_bytes());

    let report = report(&desk_with(&program));
    assert_eq!(report["edition"]["name"], "the European disc");
    let notes = report["notes"].to_string();
    assert!(notes.contains("the settings block has moved by 0x100, not by 0x0"), "{notes}");
    assert!(!notes.contains("the sound block has moved") && !notes.contains("was read as"), "{notes}");
}
