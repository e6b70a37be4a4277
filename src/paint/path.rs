//! Shapes to fill or to stroke.

use super::{Point, Rect, point};

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve: its control point, then its end.
    Curve(Point, Point),
    Circle(Point, f32),
    Rect(Rect),
    Close,
}

impl Segment {
    /// Two points that span what it adds to its shape.
    pub fn bounds(self) -> Option<(Point, Point)> {
        Some(match self {
            Self::Move(to) | Self::Line(to) => (to, to),
            Self::Curve(control, to) => (control, to),
            Self::Circle(centre, radius) => (centre - point(radius, radius), centre + point(radius, radius)),
            Self::Rect(area) => (area.corner, area.far_corner()),
            Self::Close => return None,
        })
    }
}

/// Any number of shapes. Painting many in one path is far cheaper than one at a time.
#[derive(Default)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, segment: Segment) -> &mut Self {
        self.0.push(segment);
        self
    }

    pub fn move_to(&mut self, place: Point) -> &mut Self {
        self.push(Segment::Move(place))
    }

    /// On an empty path this only moves.
    pub fn line_to(&mut self, place: Point) -> &mut Self {
        self.push(if self.0.is_empty() { Segment::Move(place) } else { Segment::Line(place) })
    }

    pub fn curve_to(&mut self, control: Point, end: Point) -> &mut Self {
        self.push(Segment::Curve(control, end))
    }

    pub fn line(&mut self, from: Point, to: Point) -> &mut Self {
        self.move_to(from).line_to(to)
    }

    pub fn circle(&mut self, centre: Point, radius: f32) -> &mut Self {
        self.push(Segment::Circle(centre, radius))
    }

    pub fn rect(&mut self, area: Rect) -> &mut Self {
        self.push(Segment::Rect(area))
    }

    pub fn close(&mut self) -> &mut Self {
        self.push(Segment::Close)
    }

    /// A polygon, with its corners in hundredths of `size` from `centre`.
    pub fn polygon(&mut self, centre: Point, size: Point, corners: &[(i8, i8)]) -> &mut Self {
        for (position, &(x, y)) in corners.iter().enumerate() {
            let corner = centre + point(f32::from(x) * size.x, f32::from(y) * size.y) * 0.01;
            self.push(if position == 0 { Segment::Move(corner) } else { Segment::Line(corner) });
        }
        self.close()
    }

    pub fn rounded(&mut self, area: Rect, radius: f32) -> &mut Self {
        let (mut corner, mut along) = (area.corner, point(1.0, 0.0));
        self.move_to(corner + along * radius);
        for side in [area.size.x, area.size.y, area.size.x, area.size.y] {
            corner = corner + along * side;
            self.line_to(corner - along * radius);
            along = along.across();
            self.curve_to(corner, corner + along * radius);
        }
        self.close()
    }

    /// Calls `visit` with each shape that may overlap an area.
    pub fn each_shape_near(&self, area: Rect, mut visit: impl FnMut(&[Segment])) {
        let (mut first, mut all_sides) = (0, u8::MAX);
        for (position, segment) in self.0.iter().enumerate() {
            if let Some((one, other)) = segment.bounds() {
                all_sides &= area.sides_passed(one) & area.sides_passed(other);
            }
            if !matches!(self.0.get(position + 1), Some(Segment::Line(_) | Segment::Curve(..) | Segment::Close)) {
                if all_sides == 0 {
                    visit(&self.0[first..=position]);
                }
                (first, all_sides) = (position + 1, u8::MAX);
            }
        }
    }

    /// Two strokes that point along the unit vector `heading`.
    pub fn chevron(&mut self, tip: Point, heading: Point, size: f32) -> &mut Self {
        let (back, side) = (tip - heading * size, heading.across() * size);
        self.line(back + side, tip).line_to(back - side)
    }
}
