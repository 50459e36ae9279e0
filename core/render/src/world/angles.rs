//! Turning models in the original's 64 steps, or by any angle.

use openrf_data::math::{Angle, Fix, Matrix, Vec3, trig};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Angles {
    Stepped,
    Exact,
}

impl Angles {
    /// Most things stand on a step, whose sine is in a table.
    fn takes_step(self, angle: Angle) -> bool {
        self == Angles::Stepped || angle.wrapped() == Angle::from_steps(angle.step() as i32)
    }

    pub fn yaw(self, heading: Angle) -> Matrix {
        if self.takes_step(heading) {
            return Matrix::yaw(heading);
        }
        let (cos, sin) = (trig::cos(heading.fine()), trig::sin(heading.fine()));
        Matrix([Vec3::new(cos, sin, Fix::ZERO), Vec3::new(-sin, cos, Fix::ZERO), Vec3::pixels(0, 0, 1)])
    }

    pub fn pitch(self, pitch: Angle) -> Matrix {
        if self.takes_step(pitch) { Matrix::pitch(pitch) } else { Matrix::exact_pitch(pitch) }
    }

    /// [`Angles::pitch`], then [`Angles::yaw`].
    pub fn pose(self, pitch: Angle, heading: Angle) -> Matrix {
        self.pitch(pitch) * self.yaw(heading)
    }
}
