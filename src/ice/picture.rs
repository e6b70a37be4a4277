//! How a room looks.

use super::graph::column_name;
use super::{Cell, Room, Tile};
use crate::paint::{
    ACCENT, BACKGROUND, GOAL, Grid, Layout, Painter, Path, Picture, Point, Rect, SHADOW, inks, paint_cells,
    paint_ruler, point, scatter,
};

inks! {
    pub ICE = "ice", 0xd6eefb, 0x27455f;
    ICE_OTHER = "ice-other", 0xc9e7f8, 0x233f58;
    GLINT = "glint", 0xffffff, 0x6f9fc4;
    EDGE = "edge", 0x64748b, 0x46546a;
    pub WALL = "wall", 0x66758a, 0x8996a9;
    WALL_LIT = "wall-lit", 0x97a5b8, 0xb7c2d1;
    WALL_SHADED = "wall-shaded", 0x4a5769, 0x626f83;
    pub EARTH = "earth", 0xdcb684, 0x7d5c3a;
    GRIT = "grit", 0xb3864f, 0x583e24;
    pub HOLE = "hole", 0x0f1c2e, 0x02050a;
    HOLE_RIM = "hole-rim", 0x6fa9cc, 0x4a7ba3;
}

/// Below this many pixels a cell, or with more cells in view, cells are plain colours.
const DETAIL_SCALE: f32 = 12.0;
const DETAIL_CELLS: usize = 5000;

const ROCK: &[(i8, i8)] = &[(-42, 14), (-33, -20), (-10, -40), (22, -35), (41, -6), (42, 26), (20, 39), (-27, 38)];
const ROCK_LIT: &[(i8, i8)] = &[(-33, -20), (-10, -40), (22, -35), (12, -10), (-14, -2)];
const ROCK_SHADED: &[(i8, i8)] = &[(22, -35), (41, -6), (42, 26), (20, 39), (17, 12), (12, -10)];
const FLAG: &[(i8, i8)] = &[(-14, -36), (34, -18), (-14, 2)];

pub fn centre(cell: Cell) -> Point {
    point(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5)
}

/// The artwork of all visible cells, gathered by ink.
#[derive(Default)]
struct Artwork {
    glints: Path,
    earth: Path,
    grit: Path,
    rims: Path,
    holes: Path,
    shadows: Path,
    rocks: Path,
    lit: Path,
    shaded: Path,
}

impl Artwork {
    fn add(&mut self, tile: Tile, at: Point, seed: u32) {
        let vary = |salt: u32| scatter(seed.wrapping_mul(8) + salt) - 0.5;
        match tile {
            Tile::Ice if vary(0) > 0.12 => {
                let from = at + point(vary(1), vary(2)) * 0.3;
                self.glints.line(from + point(-0.2, 0.08), from + point(0.08, -0.2));
                self.glints.line(from + point(0.0, 0.08), from + point(0.12, -0.04));
            }
            Tile::Ice => {}
            Tile::Earth => {
                self.earth.rounded(Rect::around(at, 0.48), 0.14);
                for (salt, &offset) in
                    (0..).zip(&[point(-0.25, -0.2), point(0.22, -0.24), point(0.24, 0.2), point(-0.18, 0.25)])
                {
                    let speck = at + offset + point(vary(salt), vary(salt + 4)) * 0.2;
                    self.grit.line(speck, speck + point(0.05 + vary(salt) * 0.1, 0.0));
                }
            }
            Tile::Hole => {
                self.rims.circle(at, 0.41);
                self.holes.circle(at + point(0.0, 0.045), 0.35);
            }
            Tile::Wall => {
                let size = point(1.02 + vary(0) * 0.14, 1.02 + vary(1) * 0.2);
                self.shadows.polygon(at + point(0.03, 0.06), size, ROCK);
                self.rocks.polygon(at, size, ROCK);
                self.lit.polygon(at, size, ROCK_LIT);
                self.shaded.polygon(at, size, ROCK_SHADED);
            }
        }
    }

    fn paint(&self, painter: &mut dyn Painter) {
        painter.stroke(&self.glints, GLINT.faded(0.85), 0.045);
        for (path, ink) in [
            (&self.earth, EARTH),
            (&self.rims, HOLE_RIM),
            (&self.holes, HOLE),
            (&self.shadows, SHADOW.faded(0.2)),
            (&self.rocks, WALL),
            (&self.lit, WALL_LIT),
            (&self.shaded, WALL_SHADED),
        ] {
            painter.fill(path, ink);
        }
        painter.stroke(&self.grit, GRIT, 0.055);
    }
}

impl Picture for Room {
    fn layout(&self) -> Layout {
        let grid = Grid::of_squares(self.width(), self.height());
        // The margin leaves room for markers, which do not shrink with the cells.
        let side = self.longest_side() as f32;
        Layout { extent: grid.area().grown(0.2 + side * 0.012), grid, gutter: (side * 0.055).max(0.4), legible: 22.0 }
    }

    fn paint_coordinates(&self, painter: &mut dyn Painter) {
        let view = painter.view();
        let ((columns, rows), edge) = (self.layout().grid.under(view.visible), -view.at_least(0.42, 14.0));
        paint_ruler(painter, columns, 1.0, &|column| (column_name(column), point(column as f32 + 0.5, edge)));
        paint_ruler(painter, rows, 1.0, &|row| ((row + 1).to_string(), point(edge, row as f32 + 0.5)));
    }

    fn paint(&self, painter: &mut dyn Painter) {
        let (view, grid) = (painter.view(), self.layout().grid);
        let (columns, rows) = grid.under(view.visible);
        painter.fill(Path::new().rounded(grid.area().grown(view.at_least(0.14, 2.0)), 0.26), EDGE);
        if view.scale >= DETAIL_SCALE && columns.len() * rows.len() <= DETAIL_CELLS {
            paint_cells(painter, grid, &[ICE, ICE_OTHER], |column, row| ((column + row) % 2) as u8);
            let (mut artwork, (columns, rows)) = (Artwork::default(), grid.under(view.visible.grown(0.1)));
            for row in rows {
                for column in columns.clone() {
                    let cell = Cell::new(row, column);
                    artwork.add(self.tile(cell), centre(cell), (row << 12 | column) as u32);
                }
            }
            artwork.paint(painter);
        } else {
            let (tiles, width) = (self.tiles(), self.width());
            paint_cells(painter, grid, &[ICE, WALL, EARTH, HOLE], |column, row| tiles[row * width + column]);
        }
        let size = view.at_least(1.0, 20.0);
        if let Some(start) = self.start() {
            painter.fill(Path::new().circle(centre(start), 0.3 * size), BACKGROUND.faded(0.7));
            painter.stroke(Path::new().circle(centre(start), 0.3 * size), ACCENT, 0.07 * size);
        }
        if let Some(exit) = self.exit() {
            let at = centre(exit);
            let mut flag = Path::new();
            flag.polygon(at, point(size, size), FLAG)
                .line(at + point(-0.14, -0.36) * size, at + point(-0.14, 0.34) * size);
            painter.stroke(&flag, BACKGROUND, 0.17 * size);
            painter.stroke(&flag, GOAL, 0.08 * size);
            painter.fill(&flag, GOAL);
        }
    }
}
