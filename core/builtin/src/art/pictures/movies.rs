//! The movies. The camera stands still, because Cinepak stores only the blocks that change.

use super::seascape::{self, NOON, SUNSET};
use super::title::{self, Actor, CAST};
use crate::File;
use crate::art::effects::MUSHROOM;
use crate::art::effects::particles::{Cloud, GROUND, Spray};
use crate::art::palette::{FIRE, GRASS, INK, OLIVE, RED, STEEL, STONE, TEAM, WHITE};
use crate::art::screens::lettering::Headline;
use crate::art::{Canvas, Point, Ramp, Shape, polar, rgb, smoothstep};
use crate::master::MovieWriter;
use crate::music::{FILM_RATE as RATE, Film, soundtrack};
use crate::sound::SampleName;
use crate::sound::synth::Wave;
use crate::tables::vehicles::Vehicle;
use openrf_data::{PcmFormat, Rgb};

const WIDTH: usize = 320;
const HEIGHT: usize = 240;
const FRAMES_PER_SECOND: usize = 15;

pub fn movie_files() -> Vec<File> {
    vec![
        ("TITLE/TWI.STM".into(), army(0, "ORANGE ARMY")),
        ("TITLE/PROLIFIC.STM".into(), army(1, "BLUE ARMY")),
        ("TITLE/RF.STM".into(), opening()),
        ("TITLE/WIN.STM".into(), victory()),
    ]
}

/// A movie as long as its sound. `act` draws on the backdrop what happens at a time in seconds.
fn film(backdrop: &Canvas, sound: &[i16], act: impl Fn(&mut Frame, f32)) -> Vec<u8> {
    let backdrop: Vec<Rgb> = backdrop.texels().iter().map(|texel| texel.bytes()).collect();
    let mut movie = MovieWriter::new(WIDTH, HEIGHT, FRAMES_PER_SECOND, 4);
    for number in 0..sound.len() * FRAMES_PER_SECOND / RATE as usize {
        let mut frame = Frame(backdrop.clone());
        act(&mut frame, number as f32 / FRAMES_PER_SECOND as f32);
        movie.push(&frame.0);
    }
    movie.finish(PcmFormat { rate: RATE, channels: 1, bits: 16 }, sound)
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// The share that has passed of something that takes `length` seconds from `start`, while it lasts.
fn during(time: f32, start: f32, length: f32) -> Option<f32> {
    Some((time - start) / length).filter(|share| (0.0..1.0).contains(share))
}

/// One team's tank rolls up and fires.
fn army(team: usize, name: &str) -> Vec<u8> {
    const SHOT: f32 = 0.8;
    const LENGTH: f32 = 1.6;
    let mut backdrop = Canvas::new(WIDTH, HEIGHT).upright();
    backdrop.cover(INK).fill(&Shape::rect(0.0, 64.0, 320.0, 88.0), |x: f32, y: f32| {
        TEAM[team].at(if (x + y * 0.5) % 64.0 < 32.0 { 0.84 } else { 0.9 })
    });
    backdrop.fill(&Shape::rect(0.0, 136.0, 320.0, 16.0), TEAM[team].at(0.4));
    Headline::bold(16.0).emboss(&mut backdrop, name, (160.0, 176.0), |_, down| TEAM[team].at(1.0 - 0.4 * down));

    let tank = Mover::new(Actor { vehicle: Vehicle::Tank, team, foot: (160.0, 142.0), size: 2.0 }, TEAM[team]);
    let silence = Wave { rate: RATE as f32, data: vec![0.0; samples(LENGTH)] };
    let mut sound = silence.add(0.0, 0.2, SampleName::Servo.synthesise(RATE));
    sound = sound.add(SHOT, 0.6, SampleName::Cannon.synthesise(RATE));
    sound.data.truncate(samples(LENGTH));
    film(&backdrop, &sound.fade_out(0.3).to_pcm(), |frame, time| tank.act(frame, time, (-0.1, 0.8), &[SHOT]))
}

/// The armies meet on the beach and trade shots, and the name drops into the title picture.
fn opening() -> Vec<u8> {
    const LAST_CHORD: f32 = 5.3;
    const FLIGHT: f32 = 0.2;
    /// When each team's tank fires, and where its shells land.
    const SHOTS: [[f32; 2]; 2] = [[2.7, 4.0], [3.3, 4.4]];
    const HITS: [[Point; 2]; 2] = [[(204.0, 212.0), (180.0, 196.0)], [(116.0, 214.0), (142.0, 204.0)]];
    let shots = || SHOTS.as_flattened().iter().zip(HITS.as_flattened());

    let bangs =
        shots().flat_map(|(&at, _)| [(at, SampleName::Cannon, 0.2), (at + FLIGHT, SampleName::LargeExplosion, 0.18)]);
    let effects: Vec<_> = bangs.chain([(LAST_CHORD, SampleName::HeavyHit, 0.2)]).collect();
    let cast = CAST.map(|actor| Mover::new(actor, TEAM[actor.team]));
    let mut logo = Canvas::new(WIDTH, 108).upright();
    title::logo(&mut logo);

    film(&SUNSET.seascape(1.0), &soundtrack(Film::Intro, samples(6.8), &effects), |frame, time| {
        for (order, mover) in cast.iter().enumerate() {
            let shots = if mover.actor.vehicle == Vehicle::Tank { &SHOTS[mover.actor.team][..] } else { &[] };
            mover.act(frame, time, (0.3 * order as f32, 1.3), shots);
        }
        for (seed, (at, &hit)) in (0..).zip(shots()) {
            if let Some(age) = during(time, at + FLIGHT, 1.2) {
                frame.explosion(hit, age, seed);
            }
        }
        let fall = ((LAST_CHORD - time) / 0.3).max(0.0);
        frame.draw(&logo, (0.0, -108.0 * fall * (2.0 - fall.min(1.0))));
    })
}

/// A jeep brings the flag home under fireworks. Either team may have won, so nothing is orange or
/// blue but the sea and the sky: the banner that is laid over it brings the winner's colours.
fn victory() -> Vec<u8> {
    const PAINT: Ramp = Ramp(&[OLIVE.0[0], OLIVE.0[2], OLIVE.0[3], STONE.0[5]]);
    const CLOTH: Ramp = Ramp(&[0x38105c, 0xe050f0]);
    const FIREWORKS: [(f32, Point, Ramp); 7] = [
        (1.2, (96.0, 54.0), STEEL),
        (2.4, (214.0, 62.0), RED),
        (3.6, (130.0, 46.0), GRASS),
        (4.2, (200.0, 70.0), CLOTH),
        (4.8, (70.0, 56.0), RED),
        (4.8, (160.0, 48.0), STEEL),
        (4.9, (240.0, 66.0), GRASS),
    ];
    let mover = |vehicle, team, foot, size| Mover::new(Actor { vehicle, team, foot, size }, PAINT);
    let escort = [mover(Vehicle::Tank, 0, (66.0, 177.0), 1.0), mover(Vehicle::Msv, 1, (258.0, 177.0), 1.0)];
    let (jeep, arrival) = (mover(Vehicle::Jeep, 0, (164.0, 178.0), 1.375), (0.0, 2.4));
    let flags = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|step| seascape::flag(CLOTH, 1.5, step / 6.0).mirrored().reduced(1));

    let sound = soundtrack(Film::Victory, samples(6.3), &FIREWORKS.map(|(at, ..)| (at, SampleName::Bang, 0.1)));
    film(&NOON.seascape(1.0), &sound, |frame, time| {
        for (seed, (at, centre, colours)) in (0..).zip(FIREWORKS) {
            frame.firework(time - at, centre, colours, seed);
        }
        escort.iter().for_each(|mover| mover.act(frame, time, (2.2, 1.4), &[]));
        let (left, top) = jeep.actor.corner();
        let flag = &flags[(time * FRAMES_PER_SECOND as f32).round() as usize % flags.len()];
        frame.draw(flag, (left + jeep.lag(time, arrival) - 28.0, top - 36.0));
        jeep.act(frame, time, arrival, &[]);
    })
}

/// An actor, and its pictures through a third of a wheel's turn or half of a rotor's.
struct Mover {
    actor: Actor,
    poses: [Canvas; 3],
}

impl Mover {
    fn new(actor: Actor, paint: Ramp) -> Mover {
        let step = if actor.vehicle == Vehicle::Helicopter { 1.0 / 6.0 } else { 1.0 / 9.0 };
        Mover { actor, poses: [0.0, 1.0, 2.0].map(|pose| actor.picture(paint, 1.0, pose * step)) }
    }

    /// 1 if it faces right, and -1 if left.
    fn heading(&self) -> f32 {
        1.0 - 2.0 * self.actor.team as f32
    }

    /// How far to the right of its place it is, as it drives in from behind the edge and brakes.
    fn lag(&self, time: f32, (start, length): (f32, f32)) -> f32 {
        let left = 1.0 - ((time - start) / length).clamp(0.0, 1.0);
        let outside = 160.0 - self.heading() * (160.0 + 33.0 * self.actor.size);
        (outside - self.actor.foot.0) * left * left
    }

    /// It arrives in the given seconds (start and length), and fires at each of `shots`.
    fn act(&self, frame: &mut Frame, time: f32, arrival: (f32, f32), shots: &[f32]) {
        let (lag, size, (left, top)) = (self.lag(time, arrival), self.actor.size, self.actor.corner());
        let shot = shots.iter().find_map(|&at| during(time, at, 0.3));
        let recoil = shot.map_or(0.0, |age| 3.0 * size * (1.0 - age));
        let turning = lag != 0.0 || self.actor.vehicle == Vehicle::Helicopter;
        let pose = if turning { (time * FRAMES_PER_SECOND as f32).round() as usize % self.poses.len() } else { 0 };
        frame.draw(&self.poses[pose], (left + lag - self.heading() * recoil, top));

        if let Some(age) = shot {
            let mut flash = Canvas::scaled(40.0, 32.0, size);
            for (share, heat) in [(1.0, 0.3), (0.72, 0.65), (0.42, 1.0)] {
                let (reach, centre) = (share * (1.0 - age * age), (9.0 + 8.0 * age, 16.0));
                let tongue = Shape::taper(centre, polar(centre, 22.0 * reach, 0.25), 9.0 * reach, 0.5);
                flash.fill(&Shape::star(centre, 12.0 * reach, 5.5 * reach, 7).with(tongue), FIRE.at(heat));
            }
            let flash = if self.actor.team == 1 { flash.mirrored() } else { flash };
            frame.draw(&flash, (self.actor.foot.0 + (self.heading() * 48.0 - 20.0) * size, top - 5.0 * size));
        }
    }
}

struct Frame(Vec<Rgb>);

impl Frame {
    /// Lays a picture on the frame, texel for pixel.
    fn draw(&mut self, picture: &Canvas, (left, top): Point) {
        let (left, top) = (left.round() as isize, top.round() as isize);
        let on_screen = |at: isize, limit: usize| usize::try_from(at).ok().filter(|&at| at < limit);
        for (y, row) in (top..).zip(picture.texels().chunks(picture.width())) {
            let Some(y) = on_screen(y, HEIGHT) else { continue };
            for (x, texel) in (left..).zip(row).filter(|(_, texel)| texel.a > 0.0) {
                if let Some(x) = on_screen(x, WIDTH) {
                    let [r, g, b] = self.0[y * WIDTH + x];
                    self.0[y * WIDTH + x] = texel.over(rgb(u32::from_be_bytes([0, r, g, b]))).bytes();
                }
            }
        }
    }

    fn explosion(&mut self, (x, y): Point, age: f32, seed: u32) {
        const SIZE: f32 = 76.0;
        let mut picture = Canvas::scaled(1.0, GROUND.1 + 0.2, SIZE);
        Cloud { seed, puffs: 20, burn: 0.75, ..MUSHROOM }.draw(&mut picture, age);
        picture.map(|_, _, colour| colour.alpha(smoothstep(1.0, 0.65, age)));
        self.draw(&picture, (x - GROUND.0 * SIZE, y - GROUND.1 * SIZE));
    }

    /// A rocket that climbs from the horizon, and bursts at `centre` when `time` is 0.
    fn firework(&mut self, time: f32, (x, y): Point, colours: Ramp, seed: u32) {
        const SIZE: f32 = 110.0;
        if let Some(climb) = during(time, -0.6, 0.6) {
            let mut trail = Canvas::new(4, 14);
            trail.fill(&Shape::taper((2.0, 2.0), (2.0, 13.0), 2.6, 0.2), WHITE.mix(FIRE.at(0.7), 0.5));
            self.draw(&trail, (x - 2.0, y + (120.0 - y) * (1.0 - climb) * (1.0 - climb)));
        }
        let Some(age) = during(time, 0.0, 1.5) else { return };
        let mut burst = Canvas::scaled(1.0, 1.1, SIZE);
        let (origin, tones) = ((0.5, 0.5), (1.1, 0.62));
        Spray { seed, specks: 40, origin, fan: 0.5, reach: 0.47, fall: 0.13, width: 0.036, blur: 0.24, colours, tones }
            .draw(&mut burst, age);
        self.draw(&burst, (x - SIZE / 2.0, y - SIZE / 2.0));
    }
}
