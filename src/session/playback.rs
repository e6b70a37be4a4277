//! The playhead. Time is passed in, so that animation can be tested without a browser.

use super::{Scene, Time};
use std::ops::RangeInclusive;

/// A longer timeline is played faster, so that it takes no longer than this many steps would.
const PATIENCE: f32 = 200.0;

pub struct Playback {
    pub time: Time,
    /// The step that the playhead is on its way to.
    pub target: u32,
    /// Whether it runs to the end, rather than one step on.
    pub playing: bool,
    pub speed: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { time: Time::default(), target: 0, playing: false, speed: 1.0 }
    }
}

impl Playback {
    pub fn seek(&mut self, step: u32) {
        *self = Self { time: Time::at(step), target: step, playing: false, speed: self.speed };
    }

    /// Keeps the playhead and its target within some steps.
    pub fn limit_to(&mut self, steps: RangeInclusive<u32>) {
        let (first, last) = steps.into_inner();
        self.target = self.target.min(last);
        if self.time.step >= last {
            self.seek(last);
        } else if self.time.step < first {
            (self.time, self.target) = (Time::at(first), self.target.max(first));
        }
    }

    pub fn moving(&self) -> bool {
        self.time.step < self.target
    }

    /// Lets `seconds` pass.
    pub fn tick(&mut self, scene: &dyn Scene, seconds: f32) {
        let haste = if self.playing && !scene.is_watched() { (scene.steps() as f32 / PATIENCE).max(1.0) } else { 1.0 };
        let mut left = seconds * self.speed * haste;
        while self.moving() {
            let pace = scene.pace(self.time.step);
            self.time.share += left / pace;
            if self.time.share < 1.0 {
                return;
            }
            // Far ahead, steps are skipped in bulk rather than paced one by one.
            let whole = (self.time.share as u32 / 8).max(1);
            left = (self.time.share - whole as f32) * pace;
            self.time = Time::at(self.time.step.saturating_add(whole).min(self.target));
        }
        self.playing = false;
    }
}
