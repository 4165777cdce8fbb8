//! UIKit's batches of touch samples, as one ordered stream in which every finger starts once and ends once.

use crate::geometry::Vec2;
use miniquad::TouchPhase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub phase: TouchPhase,
    pub finger: u64,
    pub at: Vec2,
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<u64>,
    samples: Vec<Sample>,
}

impl Fingers {
    /// `path` is where one finger has been since its last report, oldest first.
    pub fn report(&mut self, phase: TouchPhase, finger: u64, path: impl ExactSizeIterator<Item = Vec2>) {
        let length = path.len();
        for (index, at) in path.enumerate() {
            let phase = match phase {
                TouchPhase::Started if index == 0 => phase,
                TouchPhase::Ended | TouchPhase::Cancelled if index + 1 == length => phase,
                // The system took these samples for a gesture of its own.
                TouchPhase::Cancelled => continue,
                _ => TouchPhase::Moved,
            };
            self.push(Sample { phase, finger, at });
        }
    }

    /// Whatever these fingers do afterwards is ignored, until they touch again.
    pub fn cancel_all(&mut self) {
        while let Some(&finger) = self.down.first() {
            self.cancel(finger);
        }
    }

    pub fn take(&mut self) -> impl Iterator<Item = Sample> + '_ {
        self.samples.drain(..)
    }

    fn cancel(&mut self, finger: u64) {
        self.push(Sample { phase: TouchPhase::Cancelled, finger, at: Vec2::ZERO });
    }

    fn push(&mut self, sample: Sample) {
        match sample.phase {
            TouchPhase::Started => {
                // A finger is its `UITouch`'s address, which is used again.
                self.cancel(sample.finger);
                self.down.push(sample.finger);
            }
            _ if !self.down.contains(&sample.finger) => return,
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => self.down.retain(|&finger| finger != sample.finger),
        }
        self.samples.push(sample);
    }
}
