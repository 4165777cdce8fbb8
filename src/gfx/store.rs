//! Decides what lives in which texture. Anything here can be made again, so the least recently used goes first.

use super::jobs::{Job, Upload};
use crate::geometry::{rect, Rect};
use etagere::{size2, AtlasAllocator};
use foldhash::{HashMap, HashMapExt};
use glam::{uvec2, UVec2};
use resvg::tiny_skia::Pixmap;
use std::hash::{BuildHasher, Hash};

const PAGE: u32 = 2048;
/// Larger pictures get a texture of their own.
const LARGEST_IN_PAGE: u32 = 480 * 480;
/// No drawing is made larger. Phones with OpenGL ES 3 commonly allow this size.
const LARGEST_PICTURE: u32 = 4096;

/// A texture, which can be drawn and drawn into.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    pub(super) slot: usize,
    pub size: UVec2,
    key: u64,
}

#[derive(Default)]
pub(super) struct Slot {
    /// Zero while the slot is free.
    pub size: UVec2,
    key: u64,
    version: u64,
    used_in: u64,
    notes: Vec<usize>,
}

pub(super) struct Store {
    pub slots: Vec<Slot>,
    pub jobs: Vec<Job>,
    pub uploads: Vec<Upload>,
    pub frame: u64,
    pages_opened: u64,
    packer: AtlasAllocator,
    page: Surface,
    in_page: HashMap<u64, Rect>,
}

/// The type counts too, since variants of different enums hash alike.
fn digest<T: Hash>(value: T) -> u64 {
    foldhash::quality::FixedState::default().hash_one((std::any::type_name::<T>(), value))
}

impl Store {
    pub fn new() -> Store {
        let mut store = Store {
            slots: Vec::new(),
            jobs: Vec::new(),
            uploads: Vec::new(),
            frame: 0,
            pages_opened: 0,
            packer: AtlasAllocator::new(size2(PAGE as i32, PAGE as i32)),
            page: Surface::default(),
            in_page: HashMap::with_capacity(2048),
        };
        store.open_page();
        store
    }

    /// Frees what the last frame did not use, until the rest is within `budget` pixels.
    pub fn begin_frame(&mut self, budget: u32) {
        self.jobs.clear();
        self.keep(self.page);
        let pixels = |slots: &[Slot]| slots.iter().map(|slot| u64::from(slot.size.element_product())).sum::<u64>();
        while pixels(&self.slots) > u64::from(budget + PAGE * PAGE) {
            let idle = self.slots.iter_mut().filter(|slot| slot.used_in < self.frame && slot.size != UVec2::ZERO);
            let Some(oldest) = idle.min_by_key(|slot| slot.used_in) else { break };
            *oldest = Slot::default();
        }
        self.frame += 1;
    }

    pub fn holds(&self, key: impl Hash, version: impl Hash, size: UVec2) -> bool {
        let wanted = (digest(key), digest(version), size.max(UVec2::ONE));
        self.slots.iter().any(|slot| (slot.key, slot.version, slot.size) == wanted)
    }

    pub fn keep(&mut self, surface: Surface) -> bool {
        let slot = self.slots.get_mut(surface.slot).filter(|slot| (slot.key, slot.size) == (surface.key, surface.size));
        slot.map(|slot| slot.used_in = self.frame).is_some()
    }

    /// The surface kept under `key`, and whether it has to be painted because its size or `version` is new.
    pub fn surface(&mut self, key: impl Hash, version: impl Hash, size: UVec2) -> (Surface, bool) {
        let (key, version, size) = (digest(key), digest(version), size.max(UVec2::ONE));
        let kept = self.slots.iter().position(|slot| slot.key == key);
        let slot = kept.or_else(|| self.slots.iter().position(|slot| slot.size == UVec2::ZERO)).unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.slots.len() - 1
        });
        let old = std::mem::take(&mut self.slots[slot]);
        let fresh = (old.key, old.version, old.size) != (key, version, size);
        let notes = if fresh { Vec::new() } else { old.notes };
        self.slots[slot] = Slot { size, key, version, used_in: self.frame, notes };
        (Surface { slot, size, key }, fresh)
    }

    pub fn find(&mut self, key: impl Hash) -> Option<Surface> {
        let key = digest(key);
        let slot = self.slots.iter().position(|slot| slot.key == key)?;
        self.slots[slot].used_in = self.frame;
        Some(Surface { slot, size: self.slots[slot].size, key })
    }

    /// A number that goes with a surface's picture, and is 0 whenever that is new.
    pub fn note(&mut self, surface: Surface, index: usize) -> &mut usize {
        let notes = &mut self.slots[surface.slot].notes;
        notes.resize(notes.len().max(index + 1), 0);
        &mut notes[index]
    }

    /// Where the picture that `key` and `size` name is, in shares of its surface. `paint` runs only if it is new.
    pub fn picture(
        &mut self,
        key: impl Hash,
        size: UVec2,
        paint: impl FnOnce(&mut Pixmap) + Send + 'static,
    ) -> (Surface, Rect) {
        let size = size.clamp(UVec2::ONE, UVec2::splat(LARGEST_PICTURE));
        let key = digest((key, size));
        if size.element_product() > LARGEST_IN_PAGE || size.max_element() > PAGE / 2 {
            let (surface, fresh) = self.surface(key, (), size);
            if fresh {
                self.jobs.push(Job {
                    slot: surface.slot,
                    corner: UVec2::ZERO,
                    size,
                    bordered: false,
                    paint: Box::new(paint),
                });
            }
            return (surface, rect(0., 0., 1., 1.));
        }
        if let Some(&place) = self.in_page.get(&key) {
            return (self.page, place);
        }
        let bordered = size2(size.x as i32 + 2, size.y as i32 + 2);
        let room = self.packer.allocate(bordered).or_else(|| {
            self.open_page();
            self.packer.allocate(bordered)
        });
        let corner = room.expect("an empty page has room").rectangle.min;
        let corner = uvec2(corner.x as u32, corner.y as u32);
        self.jobs.push(Job { slot: self.page.slot, corner, size, bordered: true, paint: Box::new(paint) });
        let place = Rect::between((corner + 1).as_vec2() / PAGE as f32, (corner + 1 + size).as_vec2() / PAGE as f32);
        self.in_page.insert(key, place);
        (self.page, place)
    }

    /// The full page lasts through this frame. What is still wanted is painted again on the new one.
    fn open_page(&mut self) {
        self.keep(self.page);
        self.pages_opened += 1;
        self.page = self.surface(("page", self.pages_opened), (), UVec2::splat(PAGE)).0;
        self.packer.clear();
        self.in_page.clear();
    }
}
