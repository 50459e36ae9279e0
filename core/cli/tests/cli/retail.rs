//! The tool's own verdict on the European disc. `OPENRF_DISC` names the disc.

use crate::Desk;

fn disc_path() -> String {
    let path = std::env::var("OPENRF_DISC").expect("OPENRF_DISC names a disc");
    std::path::absolute(path).unwrap().to_str().unwrap().into()
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn the_disc_passes_its_check_and_sounds_as_published() {
    let outcome = Desk::new().run(["check", &disc_path()]);
    assert!(outcome.succeeded && outcome.out.contains("audio f1520dc1 (as published)"), "{}", outcome.out);
}
