//! A board as a standalone picture, still or moving.

use super::Workshop;
use super::paper::LineArt;
use super::trace::SearchOptions;
use crate::Board;
use crate::paint::svg::{Svg, escaped};
use crate::paint::{BACKGROUND, Layers, Lettering, Painter, Path, Piece, Rect, TEXT, View, caption, rect};
use crate::session::{Mode, Scene, Time, paint_layers};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Pixels a unit, unless that would make the picture longer than `LONGEST_SIDE`.
const SCALE: f32 = 64.0;
const LONGEST_SIDE: f32 = 1600.0;
/// Longer routes play faster.
const MOST_SECONDS: f32 = 30.0;
const SECONDS_AT_REST: f32 = 1.5;
/// The positions written for all pieces together.
const MOST_SAMPLES: usize = 12_000;

#[derive(Default, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct SvgOptions {
    /// Play the best route, with no script
    pub animate: bool,
    /// Draw the best route. A picture that plays it does so unless told not to
    pub route: Option<bool>,
    /// light, dark, or print for black lines on white
    pub theme: Theme,
    /// play for the board as a player first sees it, with a lottery covered; search for a step of its search
    pub mode: Mode,
    /// The step of the route or of the search to draw
    pub step: Option<u32>,
    /// What to draw on the board, from route, coordinates, graph and tree
    pub layers: Option<Vec<Layer>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    Route,
    Coordinates,
    Graph,
    Tree,
}

impl SvgOptions {
    fn layers(&self) -> Layers {
        let is_moment = self.animate || self.step.is_some() || self.mode == Mode::Search;
        let layers = self.layers.as_ref().map_or(Layers { route: is_moment, ..self.mode.layers() }, |named| {
            let [route, coordinates, graph, tree] =
                [Layer::Route, Layer::Coordinates, Layer::Graph, Layer::Tree].map(|layer| named.contains(&layer));
            Layers { route, coordinates, graph, tree }
        });
        Layers { route: self.route.unwrap_or(layers.route), ..layers }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    Print,
}

pub fn to_svg(board: &Board, options: &SvgOptions, search: &SearchOptions) -> String {
    let (layers, dark) = (options.layers(), options.theme == Theme::Dark);
    let extent = board.puzzle.layout().extent_with(layers);
    let scale = SCALE.min(LONGEST_SIDE / extent.size.x.max(extent.size.y));
    let (margin, heading) = (8.0 / scale, if board.title.is_empty() { 0.0 } else { 40.0 / scale });
    let Rect { corner, size } = extent;
    let visible = rect(corner.x, corner.y - heading, size.x, size.y + heading).grown(margin);
    let mut svg = Svg { view: View { visible, scale, layers }, dark, markup: String::new() };
    let (width, height) = ((visible.size.x * scale) as u32, (visible.size.y * scale) as u32);
    svg.add(format_args!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" viewBox=\"{} {}\" \
         fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"{}\" font-weight=\"600\" \
         text-anchor=\"middle\">\n",
        visible.corner,
        visible.size,
        Lettering::FONT
    ));
    if !board.title.is_empty() {
        svg.add(format_args!("<title>{}</title>\n", escaped(&board.title)));
    }
    svg.fill(Path::new().rect(visible), BACKGROUND);
    caption(
        &mut svg,
        &board.title,
        rect(corner.x, corner.y - heading, size.x, heading),
        Lettering::new(heading * 0.55, TEXT),
    );
    add_board(&mut svg, board, options, search);
    svg.markup + "</svg>\n"
}

fn add_board(
    svg: &mut Svg,
    board: &Board,
    &SvgOptions { animate, mode, step, theme, .. }: &SvgOptions,
    search: &SearchOptions,
) {
    let (puzzle, route) = (board.puzzle.clone(), svg.view.layers.route);
    let mut scene = match mode {
        Mode::Play => Some(puzzle.play()),
        Mode::Search => Some(search.lesson(board)),
        Mode::Watch | Mode::Edit => (route || animate || step.is_some()).then(|| puzzle.watch()),
    };
    if let Some(scene) = &mut scene {
        while !scene.advance() {}
    }
    let steps = scene.as_ref().map_or(0, |scene| scene.steps());
    let moves = animate && matches!(mode, Mode::Watch | Mode::Edit) && steps > 0;
    let time = Time::at(step.filter(|_| !moves).unwrap_or(0).min(steps));
    let paint = |painter: &mut dyn Painter| {
        if !scene.as_ref().is_some_and(|scene| scene.hides_board()) {
            board.puzzle.paint(painter);
        }
        paint_layers(&*board.puzzle, painter);
        let Some(scene) = &scene else { return };
        if route || matches!(mode, Mode::Play | Mode::Search) {
            scene.paint(painter, time);
        }
        if !moves && mode != Mode::Play {
            scene.pieces(time).iter().for_each(|piece| piece.paint(painter));
        }
    };
    if theme == Theme::Print {
        paint(&mut LineArt(svg, Workshop::of(board.puzzle.kind()).paper));
    } else {
        paint(svg);
    }
    if let Some(scene) = scene.as_deref().filter(|_| moves) {
        add_moving_pieces(svg, scene);
    }
}

/// Moments evenly spaced in real time, and the seconds that they span.
fn moments(scene: &dyn Scene, most: usize) -> (Vec<Time>, f32) {
    let steps = scene.steps();
    if steps as usize > most {
        let step = |sample: usize| Time::at((sample as u64 * u64::from(steps) / most as u64) as u32);
        return ((0..=most).map(step).collect(), MOST_SECONDS);
    }
    let seconds: f32 = (0..steps).map(|step| scene.pace(step)).sum();
    let interval = seconds / (seconds.min(MOST_SECONDS) * 30.0).min(most as f32);
    let (mut moments, mut offset) = (Vec::new(), 0.0);
    for step in 0..steps {
        let pace = scene.pace(step);
        while offset < pace {
            moments.push(Time { step, share: offset / pace });
            offset += interval;
        }
        offset -= pace;
    }
    moments.push(Time::at(steps));
    (moments, seconds.min(MOST_SECONDS))
}

/// Draws each piece once, and moves it with SMIL, which runs inside an `<img>` where scripts do not.
fn add_moving_pieces(svg: &mut Svg, scene: &dyn Scene) {
    let pieces = scene.pieces(Time::default());
    let (moments, seconds) = moments(scene, (MOST_SAMPLES / pieces.len()).clamp(2, 900));
    let places: Vec<_> = moments.iter().flat_map(|&time| scene.pieces(time)).map(|piece| piece.at).collect();
    let frames = moments.len();
    let pause = (frames as f32 * SECONDS_AT_REST / seconds / 2.0) as usize;
    let milliseconds = (seconds * 1000.0 * (frames + 2 * pause) as f32 / frames as f32) as u32;
    for (number, piece @ Piece { at: start, .. }) in pieces.iter().enumerate() {
        svg.markup += "<g>";
        piece.paint(svg);
        svg.markup += "<animateTransform attributeName=\"transform\" type=\"translate\" values=\"0 0";
        for frame in 1..frames + 2 * pause {
            let at = places[frame.saturating_sub(pause).min(frames - 1) * pieces.len() + number];
            svg.add(format_args!(";{}", at - *start));
        }
        svg.add(format_args!("\" dur=\"{milliseconds}ms\" repeatCount=\"indefinite\"/></g>\n"));
    }
}
