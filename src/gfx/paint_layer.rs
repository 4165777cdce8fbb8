//! The foil as a render target: laid, erased by the brush, and lit over the card.

use super::art::Art;
use super::canvas::{Canvas, FoilLight, Material, Sprite, State};
use super::shapes::shade;
use super::store::Surface;
use super::text::Style;
use super::ticket::{Look, SOLID};
use crate::foil::Tool;
use crate::foil::{Foil, Imprint, Patch, Wipe};
use crate::geometry::{noise, rect, vec2, Rect, Vec2};
use crate::rules::ticket::{Stall, Ticket, CARD};
use crate::ui::color::{hex, Color, Paint, BLACK, WHITE};
use crate::ui::typeface::Typeface;
use std::f32::consts::TAU;
use std::hash::Hash;

/// Towards the lamp, in ticket units: the width of a lit edge and of its shadow.
const LAMPWARD: Vec2 = vec2(-1.5, -2.4);

#[derive(Clone, Copy)]
pub struct Metal {
    pub light: Color,
    pub dark: Color,
    ink: Color,
    holographic: f32,
}

impl Metal {
    pub fn of(stall: Stall) -> Metal {
        let (light, dark, ink, holographic) = match stall {
            Stall::Meadow => (0xdde2e9, 0x9aa3b1, 0x354052, 0.03),
            Stall::Harbour => (0xf6d571, 0xcb9429, 0x663a05, 0.03),
            Stall::Parlour => (0xfccbc6, 0xcb7080, 0x741d3a, 0.04),
            Stall::Midnight => (0xd6d6f7, 0xa2a3dc, 0x30278a, 0.9),
        };
        Metal { light: hex(light), dark: hex(dark), ink: hex(ink), holographic }
    }
}

#[derive(Clone, Copy)]
pub struct PaintLayer {
    pub surface: Surface,
    outline: Rect,
    area: Rect,
    metal: Metal,
    magnification: f32,
}

impl PaintLayer {
    /// Brings the layer kept under `key` up to date with `foil`, unless its latest scratches have to `wait`.
    /// It is laid anew if `version` or the resolution changed.
    pub fn update(
        canvas: &mut Canvas,
        (key, version): (impl Hash, impl Hash),
        ticket: &Ticket,
        foil: &Foil,
        resolution: f32,
        wait: bool,
    ) -> PaintLayer {
        let (surface, fresh) = canvas.surface(key, version, foil.area.size() * resolution);
        canvas.paint_area(surface, fresh, foil.area, |canvas| {
            if fresh {
                lay(canvas, ticket, foil.area);
            }
            if !wait {
                let counts = [foil.scratches().pieces.len(), foil.opened().len()];
                let erased = [0, 1].map(|list| std::mem::replace(canvas.store.note(surface, list), counts[list]));
                erase(canvas, foil.wipes_after(erased));
            }
        });
        PaintLayer::on(surface, ticket, foil)
    }

    /// The layer once the sweep has taken all that was left.
    pub fn bare(canvas: &mut Canvas, key: impl Hash, ticket: &Ticket, foil: &Foil, resolution: f32) -> PaintLayer {
        let (surface, fresh) = canvas.surface(key, "bare", foil.area.size() * resolution);
        canvas.paint_into(surface, fresh, |_| {});
        PaintLayer::on(surface, ticket, foil)
    }

    fn on(surface: Surface, ticket: &Ticket, foil: &Foil) -> PaintLayer {
        PaintLayer {
            surface,
            outline: ticket.outline(),
            area: foil.area,
            metal: Metal::of(ticket.stall),
            magnification: ticket.magnification,
        }
    }

    /// Draws the foil's area of the card, with the sheen through `light`. Positions are ticket units.
    pub fn draw(&self, canvas: &mut Canvas, face: Surface, light: Vec2) {
        let (scale, offset) = (CARD.size() / self.area.size(), -self.area.min() / self.area.size());
        let lampward = LAMPWARD / self.magnification.sqrt() / self.area.size();
        let sheen = (light / CARD.size()).dot(vec2(0.75, 0.95));
        let light = FoilLight {
            to_layer: [scale.x, scale.y, offset.x, offset.y],
            light: [lampward.x, lampward.y, sheen, self.metal.holographic],
        };
        let unfiltered = canvas.is_life_size(face, CARD) && canvas.is_life_size(self.surface, self.area);
        let state = State { material: Material::Foil, foil: Some((self.surface, light)), unfiltered, ..canvas.state };
        canvas.with_state(state, |canvas| canvas.image_part(face, CARD, self.area, WHITE));
    }

    /// Draws the whole card with its foil, and no pixel twice.
    pub fn draw_card(&self, canvas: &mut Canvas, face: Surface, light: Vec2) {
        if !(canvas.keep(face) && canvas.keep(self.surface)) {
            return;
        }
        // Only the rim, where the die cut is, has to be blended.
        let solid = SOLID.intersect(self.outline.inset(8.)).unwrap_or(self.area).union(self.area);
        for (material, strips) in
            [(Material::Over, self.outline.around(solid)), (Material::Opaque, solid.around(self.area))]
        {
            let state = State { material, unfiltered: canvas.is_life_size(face, CARD), ..canvas.state };
            canvas.with_state(state, |canvas| {
                strips.into_iter().for_each(|strip| canvas.image_part(face, CARD, strip, WHITE))
            });
        }
        self.draw(canvas, face, light);
    }
}

/// The tool's brush table, running along the stroke from left to right.
pub fn brush_sprite(canvas: &mut Canvas, tool: Tool) -> Sprite {
    let (brush, side) = (Imprint::of(tool), Imprint::SIDE as f32);
    canvas.picture(tool, Vec2::splat(side), move |picture| {
        let texel = |at: Vec2| (at.y + side / 2.) as usize * Imprint::SIDE + (at.x + side / 2.) as usize;
        shade(picture, |at| WHITE.fade(f32::from(brush.alpha[texel(at)]) / 255.));
    })
}

fn erase(canvas: &mut Canvas, wipes: impl Iterator<Item = Wipe>) {
    canvas.with_material(Material::Erase, |canvas| {
        for wipe in wipes {
            match wipe {
                Wipe::Hole(hole) => canvas.rounded(hole.rect, hole.radius, WHITE),
                Wipe::Dab { dab, clip } => {
                    let sprite = brush_sprite(canvas, dab.tool);
                    let stamp = |canvas: &mut Canvas| {
                        canvas.moved(dab.place, |canvas| canvas.image(sprite, Rect::square(Vec2::ZERO, 2.), WHITE));
                    };
                    match clip {
                        Some(clip) => canvas.clipped(clip, stamp),
                        None => stamp(canvas),
                    }
                }
            }
        }
    });
}

/// Paints whole foil: metal, grain and overprint. It is the same on every ticket of a kind.
fn lay(canvas: &mut Canvas, ticket: &Ticket, area: Rect) {
    let (metal, look, fine) = (Metal::of(ticket.stall), Look::of(ticket), 1. / ticket.magnification);
    for patch in Patch::all(ticket) {
        canvas.rounded(patch.rect, patch.radius, metal.dark);
    }
    canvas.with_material(Material::Atop, |canvas| {
        reflections(canvas, metal, area);
        for patch in ticket.cells.iter().filter(|cell| cell.covered).map(Patch::of_cell) {
            let side = patch.rect.size().min_element();
            let (frame, emboss) = (patch.rect.inset(side * 0.035), vec2(1.2, 1.8) * fine);
            let emblem = Rect::square(frame.centre(), (side * 0.64).min(330.));
            canvas.rounded(frame, patch.radius, Paint(WHITE.fade(0.2), metal.ink.fade(0.08)));
            for (offset, color) in [(emboss, WHITE.fade(0.6)), (Vec2::ZERO, metal.ink.fade(0.9))] {
                canvas.border(frame.shifted(offset), patch.radius, 2.6 * fine, color.fade(0.6));
                // Where the picture is to be guessed, an emblem would pass for it.
                match ticket.pays_by_foil() {
                    true => canvas.text(
                        "?",
                        emblem.centre() + offset,
                        Style::new(Typeface::Heavy, emblem.h, color.fade(0.55)),
                    ),
                    false => canvas.art(Art::symbol(&look.emblem).engraved(), emblem.shifted(offset), color),
                }
            }
        }
        grain(canvas, area, 1.4 * fine);
    });
}

/// Brushed specks of about `speck` units, and the fine waves of a security overprint.
fn grain(canvas: &mut Canvas, area: Rect, speck: f32) {
    const SIDE: f32 = 192.;
    let sprite = canvas.picture("grain", Vec2::splat(SIDE + 2.), |picture| {
        shade(picture, |at| {
            // The outermost pixels repeat the far side, so that tiles join.
            let at = (at + SIDE * 1.5) % SIDE;
            let [x, y] = at.to_array().map(|n| n as u32);
            let specks = noise(x << 16 | y) + 0.3 * noise((x + y * 7) / 12 * 4099 + y) - 0.65;
            let wave = (at.y + 5. * (at.x / SIDE * TAU * 4.).sin()).rem_euclid(8.) - 4.;
            let level = specks * 0.15 + 0.09 * (1. - wave.abs() / 1.2).max(0.);
            if level > 0. {
                WHITE.fade(level)
            } else {
                BLACK.fade(-level)
            }
        });
    });
    let (sprite, tile) =
        (sprite.part(rect(0., 0., 1., 1.).inset(1. / (SIDE + 2.))), SIDE * speck.max(1. / canvas.resolution()));
    let tiles = (area.size() / tile).ceil().as_uvec2();
    for n in 0..tiles.element_product() {
        let whole = rect(area.x + (n % tiles.x) as f32 * tile, area.y + (n / tiles.x) as f32 * tile, tile, tile);
        canvas.image_part(sprite, whole, area, WHITE);
    }
}

/// The broad light and dark bands that make a flat colour read as metal.
fn reflections(canvas: &mut Canvas, metal: Metal, area: Rect) {
    const LIGHTNESS: [f32; 15] = [0.6, 0.8, 1.3, 0.55, 0.25, 0.7, 1.15, 0.6, 0.1, 0.55, 1.3, 0.7, 0.3, 0.6, 1.];
    let slant = area.h * 0.8;
    let top = |stop: usize| vec2(area.x + (area.w + slant) * stop as f32 / (LIGHTNESS.len() - 1) as f32, area.y);
    for stop in 0..LIGHTNESS.len() - 1 {
        let [near, far] = [stop, stop + 1]
            .map(|stop| metal.dark.mix(metal.light, LIGHTNESS[stop].min(1.)).lighter((LIGHTNESS[stop] - 1.).max(0.)));
        let down = vec2(-slant, area.h);
        canvas.fill_quad([top(stop), top(stop + 1), top(stop + 1) + down, top(stop) + down], [near, far, far, near]);
    }
}
