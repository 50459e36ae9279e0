use crate::Desk;

#[test]
fn every_target_gets_a_verdict_that_agrees_with_its_figure() {
    let desk = Desk::new();
    let name = format!("{}openrf_libretro{}", std::env::consts::DLL_PREFIX, std::env::consts::DLL_SUFFIX);
    std::fs::copy(std::env::current_exe().unwrap().with_file_name(name), desk.path("other")).unwrap();
    let report = desk.ok("bench --quick --against other");
    let verdicts: Vec<_> = report.lines().filter_map(|line| line.split_once("  at most ")).collect();
    assert!(verdicts.len() >= 14 && verdicts[1].0.starts_with("8-frame rollback"), "{report}");
    for (work, target) in &verdicts[..verdicts.len() - 1] {
        let (limit, verdict) = target.split_once(": ").unwrap();
        let [figure, limit] = [work.rsplit(' ').next().unwrap(), limit].map(|figure| figure.parse::<f64>().unwrap());
        assert!(if verdict == "holds" { figure <= limit } else { figure >= limit }, "{report}");
    }
    assert!(["\n50 ", "\n511 ", "\n320x240 ", "\nskirmish "].iter().all(|row| report.contains(row)), "{report}");
}

#[test]
fn a_file_that_is_no_core_is_refused() {
    let desk = Desk::new();
    std::fs::write(desk.path("other"), "text").unwrap();
    assert!(desk.refused("bench --quick --against other").contains("cannot run"));
}

#[test]
fn a_disc_without_maps_for_two_cannot_be_timed() {
    let desk = Desk::with_game();
    std::fs::remove_dir_all(desk.path("game/WORLDS/2PLAYER")).unwrap();
    assert!(desk.refused("bench game --quick").contains("no map on which two players meet"));
}
