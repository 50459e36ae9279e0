use crate::{Desk, read_png};
use openrf_data::{Art, Sample};
use std::fs;

#[test]
fn a_disc_is_written_out_inside_the_folder_even_past_a_flawed_file() {
    let desk = Desk::with_game();
    desk.write("game/WORLDS/2PLAYER/LEVEL1/RFMAP101.RFM", "no map");
    // On this host it is one name; on another it would climb out of the folder.
    desk.write("game/SOUND/..\\..\\..\\OUT.WAV", desk.read("game/SOUND/DRUMS.WAV"));
    assert!(desk.refused("extract game out/here").contains("RFMAP101.RFM cannot be used: it is not a map"));
    assert_eq!([".", "out"].map(|folder| fs::read_dir(desk.path(folder)).unwrap().count()), [2, 1]);

    let art = Art::parse(desk.read("game/ART/ART.CAR")).unwrap();
    let (sand, (width, _, pixels)) = (art.cel(0).unwrap(), read_png(&desk.path("out/here/cels/0000.png")));
    let [r, g, b] = art.palette[sand.pixels().unwrap()[0]];
    assert_eq!((width, pixels[0]), (sand.width, [r, g, b, 255]));
    assert_eq!(fs::read_dir(desk.path("out/here/cels")).unwrap().count(), art.cel_count());
    assert!(read_png(&desk.path("out/here/WORLDS/1PLAYER/LEVEL1/RFMAP001.RFM.png")).0 > 500);

    let tables: serde_json::Value = serde_json::from_slice(&desk.read("out/here/tables.json")).unwrap();
    let effect = tables["sounds"]["samples"][0].as_str().unwrap().to_uppercase();
    let stored = Sample::parse(&desk.read(&format!("game/{effect}"))).unwrap();
    let mut written = hound::WavReader::open(desk.path(&format!("out/here/{effect}.wav"))).unwrap();
    assert!(written.spec().sample_rate == stored.rate && written.samples::<i16>().map(Result::unwrap).eq(stored.data));
    assert!(desk.read("out/here/SOUND/SCORE.WAV.wav") == desk.read("game/SOUND/SCORE.WAV"));
}
