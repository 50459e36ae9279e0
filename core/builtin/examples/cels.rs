//! Writes an enlarged, numbered contact sheet of the built-in game's cels.
//!
//! `cargo run -p openrf-builtin --example cels -- FIRST LAST OUT.png [ZOOM]`

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use openrf_builtin::art::{self, Cel, Mode, palette};
use std::{convert::Infallible, error::Error, fs::File};

const WIDTH: usize = 1500;
const LABEL: (usize, usize) = (26, 11);
const GAP: usize = 6;
const PAGE: [u8; 3] = [40, 40, 48];
const BACKDROP: [u8; 3] = [150, 140, 150];

struct Page(Vec<[u8; 3]>);

impl Page {
    fn put(&mut self, x: usize, y: usize, color: [u8; 3]) {
        self.0.resize(self.0.len().max((y + 1) * WIDTH), PAGE);
        if x < WIDTH {
            self.0[y * WIDTH + x] = color;
        }
    }
}

impl OriginDimensions for Page {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, u32::from(u16::MAX))
    }
}

impl DrawTarget for Page {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.put(at.x as usize, at.y as usize, [color.r(), color.g(), color.b()]);
        }
        Ok(())
    }
}

/// What one of a cel's pixels makes of the backdrop.
fn shown(cel: &Cel, pixel: u8) -> [u8; 3] {
    let color = |slot: u8| palette::display()[usize::from(slot)];
    match cel.mode {
        Mode::Opaque => color(pixel),
        _ if pixel == 0 => BACKDROP,
        Mode::Plain => color(pixel),
        Mode::Shadow | Mode::SpanShadow => BACKDROP.map(|channel| channel / 32 * 27),
        Mode::LightShadow => BACKDROP.map(|channel| channel / 32 * 29),
        Mode::Blend => std::array::from_fn(|i| color(pixel)[i].midpoint(BACKDROP[i])),
        Mode::Light => BACKDROP.map(|channel| channel.saturating_add(3 * (pixel + 1))),
        Mode::Remap(table) => color(table[usize::from(pixel)]),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [first, last, path, rest @ ..] = &arguments[..] else {
        return Err("usage: cels FIRST LAST OUT.png [ZOOM]".into());
    };
    let zoom: usize = rest.first().map_or(Ok(2), |zoom| zoom.parse())?;

    let sheet = art::cels();
    let mut page = Page(vec![PAGE; WIDTH]);
    let (mut left, mut top) = (0, 0);
    for index in first.parse()?..=last.parse()? {
        let Some(cel) = sheet.get(index) else { continue };
        let (width, height) = (cel.width * zoom, cel.height * zoom);
        if left + width.max(LABEL.0) > WIDTH {
            (left, top) = (0, page.0.len() / WIDTH + GAP);
        }
        let style = MonoTextStyle::new(&FONT_6X10, Rgb888::WHITE);
        let corner = Point::new(left as i32, top as i32);
        Text::with_baseline(&index.to_string(), corner, style, Baseline::Top).draw(&mut page)?;
        for (x, y) in (0..width * height).map(|i| (i % width, i / width)) {
            page.put(left + x, top + LABEL.1 + y, shown(cel, cel.pixels[y / zoom * cel.width + x / zoom]));
        }
        left += width.max(LABEL.0) + GAP;
    }

    let mut encoder = png::Encoder::new(File::create(path)?, WIDTH as u32, (page.0.len() / WIDTH) as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(page.0.as_flattened())?)
}
