//! The rasterisers written plainly, a pixel at a time, for the fast ones to be held to.

use openrf_data::{Cel, ColourTables};

use crate::raster::{Clip, Corners};

pub struct Literal<'a> {
    pub pixels: &'a mut [u8],
    pub stride: i64,
    pub clip: Clip,
    pub tables: &'a ColourTables,
    pub number: i32,
    pub cel: Cel<'a>,
}

#[derive(Clone, Copy)]
struct Edge {
    number: i64,
    start: (i64, i64),
    top: i64,
    bottom: i64,
    at: [i64; 3],
    step: [i64; 3],
}

impl Literal<'_> {
    fn plot(&mut self, x: i64, y: i64, paint: impl Fn(&Self, u8) -> u8) {
        if (self.clip.left..=self.clip.right).contains(&x) && (self.clip.top..=self.clip.bottom).contains(&y) {
            let at = (y * self.stride + x) as usize;
            self.pixels[at] = paint(self, self.pixels[at]);
        }
    }

    fn size(&self) -> (i64, i64) {
        (self.cel.width.into(), self.cel.height.into())
    }

    fn operation(&self, s: u8, d: u8) -> u8 {
        let is_quad = matches!(self.cel.mode, 0..=5 | 0x10..=0x13);
        let mix = |colours: &[u8]| if colours.contains(&s) { self.tables.blend(s, d) } else { s };
        match (self.cel.mode, self.number) {
            (_, 452..=456 | 524..=578) if is_quad && s == 0 => d,
            (_, 452..=456) if is_quad => mix(&[0x0a, 0x0b, 0x7a, 0x7c, 0x80]),
            (_, 524..=578) if is_quad => mix(&[0x0b, 0x7a, 0x7b, 0x7c, 0x7d]),
            (0 | 6 | 0xc, _) if self.cel.is_opaque() => s,
            _ if s == 0 => d,
            (1, _) => self.tables.dark(4)[usize::from(d)],
            (2, _) => self.tables.dark(2)[usize::from(d)],
            (3 | 4 | 0xb | 0xf, _) => self.tables.blend(s, d),
            (5, _) if s > 31 => d,
            (5, _) => self.tables.light(s)[usize::from(d)],
            (0x10, _) => mix(&[0x0b]),
            (0x11, _) if usize::from(s) < self.cel.table.len() => self.cel.table[usize::from(s)],
            _ => s,
        }
    }

    fn texel(&mut self, x: i64, y: i64, column: i64, row: i64) {
        let (w, h) = self.size();
        if (0..w).contains(&column) && (0..h).contains(&row) {
            self.plot(x, y, |this, d| this.operation(this.cel.data[(row * w + column) as usize], d));
        }
    }

    pub fn quad(&mut self, c: &Corners) {
        let clip = self.clip;
        let (w, h) = self.size();
        if c.iter().all(|p| p.x < clip.left) || c.iter().all(|p| p.x > clip.right) {
            return;
        }
        let u = [0, 1, 1, 0].map(|n| (n * (w - 1)) << 16);
        let v = [0, 0, 1, 1].map(|n| (n * (h - 1)) << 16);
        let mut edges = Vec::new();
        for (number, (p, q)) in (0..).zip([(0, 1), (1, 2), (3, 2), (0, 3)]) {
            let (dx, dy) = (c[q].x - c[p].x, c[q].y - c[p].y);
            let both = |test: &dyn Fn(i64) -> bool| test(c[p].y) && test(c[q].y);
            if (dx, dy) == (0, 0) || both(&|y| y < clip.top) || both(&|y| y > clip.bottom) {
                continue;
            }
            let (s, step) = match dy {
                0 => (if dx > 0 { p } else { q }, [0x7fff_ffff, 0x7fff_ffff, 0]),
                _ => (if dy > 0 { p } else { q }, [dx << 16, u[q] - u[p] + 1, v[q] - v[p] + 1].map(|n| n / dy)),
            };
            let top = c[s].y.max(clip.top);
            let bottom = c[p].y.max(c[q].y).min(clip.bottom);
            let at = std::array::from_fn(|i| [c[s].x << 16, u[s], v[s]][i] + (top - c[s].y) * step[i]);
            edges.push(Edge { number, start: (c[s].x, c[s].y), top, bottom, at, step });
        }
        edges.sort_by_key(|e| (e.start.1, e.start.0, e.step[0], -e.number));
        if edges.len() < 2 {
            return;
        }
        let mut sides = if edges[1].start.0 < edges[0].start.0 { [edges[1], edges[0]] } else { [edges[0], edges[1]] };
        let mut y = sides[0].top;
        for i in 1..edges.len() {
            if i == 1 && sides.iter().any(|e| e.top == e.bottom) {
                continue;
            } else if i > 1 {
                sides[usize::from(edges[i].top != sides[0].bottom)] = edges[i];
            }
            while y <= if i + 1 < edges.len() { edges[i + 1].top } else { sides[1].bottom } {
                let [l, r] = sides.map(|e| e.at);
                let a = l[0] >> 16;
                let b = r[0] >> 16;
                for x in a.max(clip.left)..=b.min(clip.right) {
                    let [column, row] = [1, 2].map(|k| (l[k] + (x - a) * ((r[k] - l[k]) / (b - a + 1))) >> 16);
                    self.texel(x, y, column, row);
                }
                sides.iter_mut().for_each(|e| e.at = std::array::from_fn(|k| e.at[k] + e.step[k]));
                y += 1;
            }
        }
    }

    /// Each row's number, ends and source row.
    fn rows(&self, c: &Corners, n: i64) -> Vec<[i64; 4]> {
        let side = |top: i64, bottom: i64, j: i64| (top << 16) + j * (((bottom - top) << 16) / n);
        let source = |j: i64| (j * (((self.size().1 << 16) - 1) / n)) >> 16;
        let rows = (0..=n).filter(|j| n > 0 && (self.clip.top..=self.clip.bottom).contains(&(c[0].y + j)));
        rows.map(|j| [c[0].y + j, side(c[0].x, c[3].x, j), side(c[1].x, c[2].x, j), source(j)]).collect()
    }

    pub fn trapezoid(&mut self, c: &Corners) {
        for [y, l, r, row] in self.rows(c, c[3].y - c[0].y) {
            let a = l >> 16;
            let b = r >> 16;
            for x in a.max(0)..b.min(self.stride) {
                self.texel(x, y, ((x - a) * ((self.size().0 << 16) / (b - a))) >> 16, row);
            }
        }
    }

    pub fn span_mask(&mut self, c: &Corners) {
        let Some(mask) = self.cel.span_mask() else { return };
        for [y, l, r, row] in self.rows(c, c[3].y - c[0].y + 1) {
            let pos = |t: u8| (l + ((i64::from(t) * ((r - l) >> 4)) >> 4)) >> 16;
            for (first, last) in mask.row(row as usize) {
                for x in pos(first).max(0)..=pos(last).min(self.stride) {
                    self.plot(x, y, |this, d| this.tables.dark(4)[usize::from(d)]);
                }
            }
        }
    }

    pub fn blit(&mut self, c: &Corners, scale: i64) {
        let (w, h) = self.size();
        let width = if self.cel.mode == 0xe || self.cel.parameter == 0 { w } else { self.cel.parameter.into() };
        for (i, j) in (0..h * scale).flat_map(|j| (0..width * scale).map(move |i| (i, j))) {
            let s = self.cel.data.get((j / scale * w + i / scale) as usize).copied().unwrap_or(0);
            self.plot(c[0].x + i, c[0].y + j, |this, d| this.operation(s, d));
        }
    }
}
