use crate::Desk;

#[test]
fn every_target_gets_a_verdict_that_agrees_with_its_figure() {
    let report = Desk::new().ok("bench --quick");
    let verdicts = report.lines().filter_map(|line| line.split_once(" floors  at most ")).collect::<Vec<_>>();
    assert_eq!(verdicts.len(), 6, "{report}");
    for (work, target) in &verdicts[..5] {
        let (limit, verdict) = target.trim().split_once(": ").unwrap();
        let [floors, limit] = [work.rsplit(' ').next().unwrap(), limit].map(|figure| figure.parse::<f64>().unwrap());
        assert!(floors > 0.0 && if verdict == "holds" { floors <= limit } else { floors >= limit }, "{report}");
    }
    assert!(["\n50 ", "\n511 ", "\n320x240 ", "\n1280x960 "].iter().all(|row| report.contains(row)), "{report}");
}

#[test]
fn a_disc_without_maps_for_two_cannot_be_timed() {
    let desk = Desk::with_game();
    std::fs::remove_dir_all(desk.path("game/WORLDS/2PLAYER")).unwrap();
    assert!(desk.refused("bench game --quick").contains("no map on which two players meet"));
}
