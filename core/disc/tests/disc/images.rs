use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use openrf_disc::{Disc, Entry, MemoryStorage, Source, Storage};

use crate::sample::*;

#[test]
fn every_dialect_of_iso_9660_loads() {
    let workshop = Workshop::new();
    for tool in ["genisoimage", "xorriso -as mkisofs"] {
        for options in ["", "-J", "-R", "-J -R -iso-level 3", "-N", "-d -no-pad", "-iso-level 4"] {
            let command = format!("{tool} {options} -o out disc");
            assert_is_sample(Disc::from_image(workshop.make(&command)), &command);
        }
    }
    assert_is_sample(Disc::from_image(workshop.make("genisoimage -udf -XA -o out disc")), "UDF bridge");
}

#[test]
fn every_sector_layout_loads_under_any_name() {
    let layouts = [(0, 2048), (16, 2352), (24, 2352), (8, 2336), (16, 2368), (24, 2368), (16, 2448), (24, 2448)];
    for (header, stride) in layouts {
        for name in ["game.ISO", "game.Bin", "game", MARKER] {
            assert_is_sample(open(&[(name, &raw(&ISO, header, stride))]), &format!("{name} {header}/{stride}"));
        }
    }
}

#[test]
fn bytes_lie_where_each_layout_puts_them() {
    let mut iso = ISO.clone();
    let record = record_offset(&iso, "SCORE.WAV;1");
    iso[record + 2..][..4].copy_from_slice(&20u32.to_le_bytes());
    for (header, stride, descriptor, byte) in
        [(0, 2048, 32_768, 45_960), (16, 2352, 37_648, 52_664), (24, 2352, 37_656, 52_672)]
    {
        let mut image = raw(&iso, header, stride);
        assert_eq!(&image[descriptor..][..6], b"\x01CD001");
        image[byte] = 0xa5;
        let mut found = [0];
        Disc::from_image(image).unwrap().file(SCORE).unwrap().read_at(5000, &mut found).unwrap();
        assert_eq!(found, [0xa5]);
    }
}

#[test]
fn chd_loads_as_chdman_writes_it() {
    let modes = [("MODE1/2352", 16, 2352), ("MODE1/2048", 0, 2048), ("MODE2/2352", 24, 2352), ("MODE2/2336", 8, 2336)];
    for (mode, header, stride) in modes {
        assert_is_sample(open(&[("game.chd", &chd(&sheet("a.bin", mode), &raw(&ISO, header, stride)))]), mode);
    }
    assert_is_sample(
        open(&[("game.CHD", &Workshop::new().with("a.iso", &*ISO).make("chdman createcd -i a.iso -o out"))]),
        "ISO",
    );
}

#[test]
fn chd_loads_with_each_codec_and_as_plain_sectors() {
    let workshop = Workshop::new().with("a.iso", &*ISO);
    for options in ["createcd -c none", "createcd -c cdzl", "createcd -c cdfl", "createraw -hs 4096 -us 2048"] {
        assert_is_sample(open(&[("game.chd", &workshop.make(&format!("chdman {options} -i a.iso -o out")))]), options);
    }
}

#[test]
fn chd_with_audio_and_a_pregap_before_the_data_loads() {
    let sheet = "FILE \"a.bin\" BINARY\nTRACK 01 AUDIO\nINDEX 01 00:00:00\n\
        TRACK 02 MODE1/2352\nINDEX 00 00:00:10\nINDEX 01 00:00:17\n";
    assert_is_sample(open(&[("game.chd", &chd(sheet, &[&noise(1, 17 * 2352), &BIN[..]].concat()))]), "track 2");
}

/// A file and the number of bytes read from it.
struct Counted(Arc<dyn Source>, AtomicUsize);

impl Source for Counted {
    fn size(&self) -> u64 {
        self.0.size()
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> std::io::Result<()> {
        self.1.fetch_add(buffer.len(), Ordering::Relaxed);
        self.0.read_exact_at(offset, buffer)
    }
}

#[test]
fn the_end_of_a_large_file_is_reached_without_reading_the_rest() {
    for image in [ISO.clone(), BIN.clone(), chd(&sheet("a.bin", "MODE1/2352"), &BIN)] {
        let image = Arc::new(Counted(MemoryStorage::default().with("", image).open("").unwrap(), 0.into()));
        let disc = Disc::open(MemoryStorage::default().with_source("a", image.clone()), "a", MARKER).unwrap();
        assert_eq!(disc.file(SCORE).unwrap().read_at(699_000, &mut [0; 2000]).unwrap(), 1000);
        let read = image.1.load(Ordering::Relaxed);
        assert!(read < 60_000, "{read} of {} bytes", image.size());
    }
}

#[test]
fn an_image_without_its_final_padding_loads() {
    let used = ISO.iter().rposition(|&byte| byte != 0).unwrap().next_multiple_of(2048);
    assert!(used < ISO.len());
    assert_is_sample(Disc::from_image(&ISO[..used]), "unpadded");
}

#[test]
fn a_record_outside_the_volume_costs_only_that_file() {
    let mut iso = ISO.clone();
    iso[record_offset(&ISO, "README.;1") + 4] = 0x7f;
    let disc = Disc::from_image(iso).unwrap();
    assert_refused(disc.file("README").unwrap().read_all(), "\"README\" is damaged: the image is cut off");
    assert_eq!(disc.file(MARKER).unwrap().read_all().unwrap().len(), 2048);
}

#[test]
fn look_up_ignores_case_and_takes_either_slash() {
    let disc = Disc::from_image(&ISO[..]).unwrap();
    for path in ["Art\\art.CAR", "/ART//./ART.CAR"] {
        assert_eq!(disc.file(path).unwrap().path(), "ART/ART.CAR");
    }
    assert!(disc.file("ART").is_none() && disc.file("ART/../README").is_none());
    assert_eq!(disc.list("worlds\\1player"), [Entry { name: "LEVEL1".into(), is_folder: true }]);
    let root: Vec<_> = disc.list("").into_iter().map(|entry| entry.name).collect();
    assert_eq!(root, ["ART", "EMPTY.TXT", "LANGS", "README", MARKER, "SOUND", "WORLDS"]);
    assert_eq!(disc.list("README"), []);
}

#[test]
fn a_name_that_could_leave_its_folder_is_left_out() {
    for name in [b"../../X;1", b"C:EVIL.;1", b"A\\B\\C.D;1"] {
        let mut iso = ISO.clone();
        iso[record_offset(&ISO, "README.;1") + 33..][..9].copy_from_slice(name);
        assert_eq!(Disc::from_image(iso).unwrap().paths().count(), FILES.len() - 1);
    }
}
