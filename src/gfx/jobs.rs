//! Pictures that the CPU paints before a frame is drawn.

use super::Canvas;
use crate::platform::Workers;
use glam::UVec2;
use resvg::tiny_skia::Pixmap;
use std::sync::{Arc, Mutex};

const MOST_PAINTERS: usize = 4;
const PIXELS_WORTH_A_HELPER: u32 = 30_000;
const UNPOISONED: &str = "nothing is painted under a lock";

pub(super) struct Job {
    pub slot: usize,
    pub corner: UVec2,
    pub size: UVec2,
    /// A clear border keeps the neighbours in a page from bleeding in.
    pub bordered: bool,
    pub paint: Box<dyn FnOnce(&mut Pixmap) + Send>,
}

/// A finished job.
pub(super) struct Upload {
    pub slot: usize,
    pub corner: UVec2,
    pub size: UVec2,
    pub rgba: Vec<u8>,
}

impl Job {
    fn run(self) -> Upload {
        let Job { slot, corner, size, bordered, paint } = self;
        let mut picture = Pixmap::new(size.x, size.y).expect("a size within the store's limits");
        paint(&mut picture);
        if !bordered {
            return Upload { slot, corner, size, rgba: picture.take() };
        }
        let (row, mut rgba) = (size.x as usize * 4, vec![0; (size + 2).element_product() as usize * 4]);
        for (inside, painted) in rgba.chunks_mut(row + 8).skip(1).zip(picture.data().chunks(row)) {
            inside[4..4 + row].copy_from_slice(painted);
        }
        Upload { slot, corner, size: size + 2, rgba }
    }
}

/// With no workers, the caller paints everything.
#[derive(Clone, Default)]
pub(super) struct Painters(Option<Arc<dyn Workers>>);

impl Canvas {
    /// A canvas that shares out the painting of its pictures.
    pub fn with_workers(workers: Arc<dyn Workers>) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.painters = Painters(Some(workers));
        canvas
    }
}

impl Painters {
    /// Runs the jobs, largest first, and on several cores if there is much to do.
    pub fn run_all(&self, jobs: &mut Vec<Job>, uploads: &mut Vec<Upload>) {
        jobs.sort_unstable_by_key(|job| job.size.element_product());
        let pixels: u32 = jobs.iter().map(|job| job.size.element_product()).sum();
        let painters = jobs.len().min(MOST_PAINTERS).min(1 + (pixels / PIXELS_WORTH_A_HELPER) as usize);
        let uploads = Mutex::new(uploads);
        self.for_each(painters, jobs.drain(..).rev(), |job| {
            let upload = job.run();
            uploads.lock().expect(UNPOISONED).push(upload);
        });
    }

    /// Each of at most this many `painters` takes the next part as it becomes free.
    pub fn for_each<T>(&self, painters: usize, parts: impl Iterator<Item = T> + Send, paint: impl Fn(T) + Sync) {
        let parts = Mutex::new(parts);
        let work = || std::iter::from_fn(|| parts.lock().expect(UNPOISONED).next()).for_each(&paint);
        match &self.0 {
            Some(workers) if painters > 1 => workers.share(painters - 1, &work),
            _ => work(),
        }
    }
}
