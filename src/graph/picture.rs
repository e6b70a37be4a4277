//! Moves as arrows: all of a board's, those from one place, and a search's best ways.

use super::{Graph, Place, Record};
use crate::paint::{
    ACCENT, BACKGROUND, DANGER, Ink, Lettering, MUTED, Painter, Path, Point, Rect, TEXT, caption, cross_out, outline,
    point,
};

/// Of a larger graph, only the places fewest moves from the start have their moves drawn.
const MOST_PLACES: usize = 1000;
/// Of a larger tree, only the newest ways in view are drawn.
const MOST_WAYS: usize = 5000;
/// Past so many faint moves, they would hide the board. They are left out, and the others drawn more lightly.
const MOST_FAINT: usize = 80;
const NODE: f32 = 0.27;
const ROOM_FOR_COST: f32 = 0.42;

/// Arrows of one ink. Each bows to its right, and a longer one further, so that those along one line stay apart.
#[derive(Default)]
struct Arrows {
    path: Path,
    costs: Vec<(Point, u32)>,
}

impl Arrows {
    /// Gives the arrow's middle. Its cost goes where no other is, if there is such a spot.
    fn add(&mut self, from: Point, to: Point, is_two_way: bool, cost: Option<u32>) -> Point {
        let bow = (to - from).unit().across() * (0.06 + 0.07 * (to - from).length()).min(0.46);
        let control = from.toward(to, 0.5) + bow * 2.0;
        let [(tail, back), (tip, ahead)] = [from, to].map(|end| {
            let heading = (end - control).unit();
            (end - heading * (NODE + 0.05), heading)
        });
        self.path.move_to(tail).curve_to(control, tip).chevron(tip, ahead, 0.09);
        if is_two_way {
            self.path.chevron(tail, back, 0.09);
        }
        let along = |share| tail.toward(control, share).toward(control.toward(tip, share), share);
        if let Some(cost) = cost {
            // On the shortest arrows it would hide the arrow.
            let aside = if (to - from).length() < 1.5 { bow.unit() * 0.17 } else { point(0.0, 0.0) };
            let spots = [0.5, 0.38, 0.62, 0.26, 0.74, 0.15, 0.85].map(|share| along(share) + aside);
            let is_free = |spot: &Point| self.costs.iter().all(|(taken, _)| (*taken - *spot).length() > ROOM_FOR_COST);
            self.costs.push((spots.into_iter().find(is_free).unwrap_or(spots[0]), cost));
        }
        along(0.5)
    }

    fn paint(&self, painter: &mut dyn Painter, ink: Ink, width: f32) {
        let view = painter.view();
        painter.stroke(&self.path, ink, view.at_least(width, 1.0));
        if view.scale >= 24.0 {
            let lettering = Lettering { ink, halo: Some(BACKGROUND), ..Lettering::new(view.at_least(0.25, 11.0), ink) };
            self.costs.iter().for_each(|&(at, cost)| painter.text(&cost.to_string(), at, lettering));
        }
    }
}

/// Draws the places that can be reached and the moves between them, over a dimmed board.
pub fn paint_graph(graph: &dyn Graph, painter: &mut dyn Painter) {
    let (view, edges) = (painter.view(), graph.edges());
    let mut places: Vec<Place> = graph.origin().into_iter().collect();
    let (mut strong, mut faint, mut nodes, mut done) = (Arrows::default(), Arrows::default(), Path::new(), 0);
    let mut faint_count = 0;
    while let Some(&from) = places.get(done).filter(|_| done < MOST_PLACES) {
        done += 1;
        for edge in edges(from) {
            let position = places.iter().position(|&place| place == edge.to);
            if position.is_none() {
                places.push(edge.to);
            }
            // A move and its way back share one arrow, which the first of them draws.
            let is_two_way = graph.is_weighted() && edges(edge.to).iter().any(|back| back.to == from);
            let ends = (graph.centre(from), graph.centre(edge.to));
            if is_two_way && position.is_some_and(|it| it < done) || !view.visible.grown(1.0).meets(ends.0, ends.1) {
                continue;
            }
            faint_count += usize::from(edge.is_faint);
            let arrows = if edge.is_faint { &mut faint } else { &mut strong };
            arrows.add(ends.0, ends.1, is_two_way, graph.is_weighted().then_some(edge.cost));
        }
    }
    for &place in &places {
        nodes.circle(graph.centre(place), NODE);
    }
    painter.fill(Path::new().rect(view.visible), BACKGROUND.faded(0.45));
    if faint_count > MOST_FAINT {
        painter.stroke(&nodes, TEXT.faded(0.4), view.at_least(0.025, 1.0));
        strong.paint(painter, TEXT.faded(0.4), 0.015);
    } else {
        faint.paint(painter, MUTED.faded(0.5), 0.015);
        painter.stroke(&nodes, TEXT, view.at_least(0.04, 1.0));
        strong.paint(painter, TEXT.faded(0.85), 0.03);
    }
    for &place in &places[done..] {
        caption(painter, "…", Rect::around(graph.centre(place), NODE), Lettering::new(0.4, TEXT));
    }
}

/// Makes the moves from a place stand out, if the view has the graph.
pub fn paint_moves(graph: &dyn Graph, painter: &mut dyn Painter, place: Place) {
    let (view, from) = (painter.view(), graph.centre(place));
    if view.layers.graph {
        let mut arrows = Arrows::default();
        for edge in graph.edges()(place) {
            arrows.add(from, graph.centre(edge.to), false, graph.is_weighted().then_some(edge.cost));
        }
        painter.stroke(&arrows.path, BACKGROUND, view.at_least(0.13, 4.0));
        arrows.paint(painter, ACCENT, view.at_least(0.06, 2.0));
    }
}

/// Outlines and names a place.
pub fn paint_pointed(graph: &dyn Graph, painter: &mut dyn Painter, place: Place) {
    let (view, from) = (painter.view(), graph.centre(place));
    paint_moves(graph, painter, place);
    let (half, size, name) = (view.at_least(0.48, 5.0), view.at_least(0.24, 12.0), graph.name(place));
    outline(painter, Rect::around(from, half), ACCENT);
    let reach = point(Lettering::width_of(&name) / 2.0 + 0.3, 0.7) * size;
    let middle = view.visible.grown(-reach.x).nearest(from - point(0.0, half + reach.y * 0.5));
    painter.fill(Path::new().rounded(Rect { corner: middle - reach, size: reach * 2.0 }, size * 0.3), ACCENT);
    painter.text(&name, middle, Lettering::new(size, BACKGROUND));
}

impl Record {
    /// Draws the best way known to each place, if the view has that layer, and crosses out one that this step replaces.
    pub fn paint_tree(&self, graph: &dyn Graph, painter: &mut dyn Painter, step: u32) {
        let view = painter.view();
        if !view.layers.tree {
            return;
        }
        let ends = |mark: &super::Mark| (graph.centre(mark.parent), graph.centre(mark.place));
        // The scene draws this step's own move.
        let ways = self.known(step).filter(|mark| mark.parent != mark.place && mark.queued != step).map(ends);
        let ways: Vec<_> = ways.filter(|&(from, to)| view.visible.grown(1.0).meets(from, to)).collect();
        let mut tree = Arrows::default();
        for &(from, to) in ways.iter().rev().take(MOST_WAYS) {
            tree.add(from, to, false, None);
        }
        tree.paint(painter, ACCENT, if graph.is_weighted() { 0.055 } else { 0.025 });
        if let Some((from, to)) = self.marks.iter().find(|mark| mark.replaced == step).map(ends) {
            let mut old = Arrows::default();
            let middle = old.add(from, to, false, None);
            old.paint(painter, DANGER.faded(0.7), 0.04);
            cross_out(painter, middle, DANGER);
        }
    }
}
