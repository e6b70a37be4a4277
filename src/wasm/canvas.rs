//! The painter that draws on a canvas.

use crate::paint::{Anchor, Ink, Lettering, Painter, Path, Point, Raster, Role, Segment, View, css};
use std::f64::consts::{FRAC_1_SQRT_2, TAU};
use wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d as Context, CssStyleDeclaration, ImageData};

/// The colours of the roles, as the theme and the host's custom properties have them.
pub struct Palette {
    /// The element's live computed style.
    style: CssStyleDeclaration,
    /// A canvas that is never shown.
    scratch: Context,
    dark: bool,
    known: Vec<(&'static Role, u32)>,
}

impl Palette {
    pub fn new(style: CssStyleDeclaration, scratch: Context) -> Self {
        Self { style, scratch, dark: false, known: Vec::new() }
    }

    pub fn reset(&mut self, dark: bool) {
        self.dark = dark;
        self.known.clear();
    }

    fn colour(&mut self, ink: Ink) -> u32 {
        if let Some(&(_, colour)) = self.known.iter().find(|(role, _)| role.name == ink.role.name) {
            return colour;
        }
        let colour = self.overridden(ink).unwrap_or(ink.colour(self.dark));
        self.known.push((ink.role, colour));
        colour
    }

    /// Paints the host's colour and reads it back, so that it may be in any CSS notation.
    fn overridden(&self, ink: Ink) -> Option<u32> {
        let value = self.style.get_property_value(&format!("--pathplay-{}", ink.role.name)).ok()?;
        if value.is_empty() {
            return None;
        }
        for colour in &[css(ink.colour(self.dark)), value] {
            self.scratch.set_fill_style_str(colour);
            self.scratch.fill_rect(0.0, 0.0, 1.0, 1.0);
        }
        let pixel = self.scratch.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data();
        Some(u32::from_be_bytes(*pixel.first_chunk()?) >> 8)
    }
}

pub struct Canvas<'a> {
    context: &'a Context,
    palette: &'a mut Palette,
    view: View,
    /// Device pixels a unit.
    scale: f32,
    font_size: u32,
    /// What the context was last given to fill and to stroke with. Each change costs it a parse.
    colours: [u32; 2],
}

impl<'a> Canvas<'a> {
    /// Clears the canvas, which has `ratio` device pixels to the CSS pixel.
    pub fn begin(context: &'a Context, palette: &'a mut Palette, view: View, ratio: f32) -> Self {
        let canvas = Self { context, palette, view, scale: view.scale * ratio, font_size: 0, colours: [u32::MAX; 2] };
        let (width, height) = canvas.pixel(view.visible.far_corner());
        context.clear_rect(0.0, 0.0, width + 1.0, height + 1.0);
        context.set_text_align("center");
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_image_smoothing_enabled(false);
        canvas
    }

    /// Points are scaled here and not by the context, whose text goes wrong at sizes below a pixel.
    fn pixel(&self, place: Point) -> (f64, f64) {
        let pixel = (place - self.view.visible.corner) * self.scale;
        (pixel.x.into(), pixel.y.into())
    }

    fn dip(&mut self, ink: Ink, stroke: Option<f32>) {
        let colour = self.palette.colour(ink);
        self.context.set_global_alpha(ink.opacity.into());
        if let Some(width) = stroke {
            self.context.set_line_width((width * self.scale).into());
        }
        if std::mem::replace(&mut self.colours[usize::from(stroke.is_some())], colour) != colour {
            let set = if stroke.is_some() { Context::set_stroke_style_str } else { Context::set_fill_style_str };
            set(self.context, &css(colour));
        }
    }

    /// Hands over the shapes that come within `margin` of the view, and says whether there were any.
    fn trace(&self, path: &Path, margin: f32) -> bool {
        let mut any = false;
        path.each_shape_near(self.view.visible.grown(margin), |shape| {
            if !std::mem::replace(&mut any, true) {
                self.context.begin_path();
            }
            self.trace_shape(shape);
        });
        any
    }

    fn trace_shape(&self, shape: &[Segment]) {
        let (context, mut first) = (self.context, (0.0, 0.0));
        for &segment in shape {
            match segment {
                Segment::Move(to) => {
                    first = self.pixel(to);
                    context.move_to(first.0, first.1);
                }
                Segment::Line(to) => context.line_to(self.pixel(to).0, self.pixel(to).1),
                Segment::Curve(control, to) => {
                    let (control, to) = (self.pixel(control), self.pixel(to));
                    context.quadratic_curve_to(control.0, control.1, to.0, to.1);
                }
                Segment::Circle(centre, radius) => {
                    let ((x, y), radius) = (self.pixel(centre), f64::from(radius * self.scale));
                    context.move_to(x + radius, y);
                    _ = context.arc(x, y, radius, 0.0, TAU);
                }
                Segment::Rect(area) => {
                    let (near, far) = (self.pixel(area.corner), self.pixel(area.far_corner()));
                    context.rect(near.0, near.1, far.0 - near.0, far.1 - near.1);
                }
                // Chromium's `closePath` takes time in proportion to the whole path so far.
                Segment::Close => context.line_to(first.0, first.1),
            }
        }
    }
}

impl Painter for Canvas<'_> {
    fn view(&self) -> View {
        self.view
    }

    fn fill(&mut self, path: &Path, ink: Ink) {
        if self.trace(path, 0.0) {
            self.dip(ink, None);
            self.context.fill();
        }
    }

    fn stroke(&mut self, path: &Path, ink: Ink, width: f32) {
        if self.trace(path, width) {
            self.dip(ink, Some(width));
            self.context.stroke();
        }
    }

    fn text(&mut self, text: &str, at: Point, Lettering { size, ink, anchor, halo }: Lettering) {
        let slanted = anchor != Anchor::Middle;
        // Room for twice the guessed width, since some scripts run wider. Centred text has half of it on each side.
        let reach = Lettering::width_of(text) * if slanted { 2.0 } else { 1.0 };
        if !self.view.visible.grown(size * (0.6 + reach)).contains(at) {
            return;
        }
        let (context, (mut x, mut y), font_size) = (self.context, self.pixel(at), (size * self.scale + 0.5) as u32);
        if std::mem::replace(&mut self.font_size, font_size) != font_size {
            context.set_font(&format!("600 {font_size}px {}", Lettering::FONT));
        }
        if slanted {
            context.save();
            context.set_text_align(if anchor == Anchor::RisingFrom { "left" } else { "right" });
            _ = context.set_transform(FRAC_1_SQRT_2, -FRAC_1_SQRT_2, FRAC_1_SQRT_2, FRAC_1_SQRT_2, x, y);
            (x, y) = (0.0, 0.0);
        }
        y += f64::from(size * self.scale * Lettering::BASELINE);
        if let Some(halo) = halo {
            self.dip(halo, Some(size * Lettering::HALO));
            _ = context.stroke_text(text, x, y);
        }
        self.dip(ink, None);
        _ = context.fill_text(text, x, y);
        if slanted {
            context.restore();
            self.colours = [u32::MAX; 2];
        }
    }

    fn cells(&mut self, Raster { area, columns, shades, inks }: &Raster) {
        let mut colours = [[0; 4]; 256];
        for (colour, &ink) in colours.iter_mut().zip(*inks) {
            *colour = (self.palette.colour(ink) << 8 | (ink.opacity * 255.0) as u32).to_be_bytes();
        }
        let pixels: Vec<[u8; 4]> = shades.iter().map(|&shade| colours[shade as usize]).collect();
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), *columns as u32);
        let (Ok(image), Some(bitmap)) = (image, self.palette.scratch.canvas()) else { return };
        bitmap.set_width(*columns as u32);
        bitmap.set_height((shades.len() / columns) as u32);
        _ = self.palette.scratch.put_image_data(&image, 0.0, 0.0);
        let (near, far) = (self.pixel(area.corner), self.pixel(area.far_corner()));
        self.context.set_global_alpha(1.0);
        let (width, height) = (far.0 - near.0, far.1 - near.1);
        _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(&bitmap, near.0, near.1, width, height);
    }
}
