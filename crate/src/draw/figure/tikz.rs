//! A figure as a TikZ picture, in which the centre of a square is at (column, row).

use super::{Figure, Still, rounded, tex};
use crate::draw::{Form, Ink, Layer, Lens, Point, Theme};

/// The most points across and down that a picture takes on a page, and that a square takes.
const ROOM: [f64; 2] = [320.0, 440.0];
const LARGEST_SIDE: f64 = 30.0;
/// TeX's time for one path grows with the square of its length.
const LONGEST_PATH: usize = 120;
const CORNERS_IN_A_LINE: usize = 8;
const SHAPES_IN_A_LINE: usize = 4;

pub fn write(figure: &Figure) -> String {
    let (width, height) = figure.layout.picture;
    let still = figure.stills()[0];
    let title = tex::escaped(&figure.brief.title);
    let caption = tex::caption(&figure.caption(still));
    let mut labels = Vec::new();
    for (style, y, text) in
        [(r"above, font=\bfseries", 0.0, title), (r"below, font=\small", height, caption)]
    {
        if !text.is_empty() {
            let place = position(figure, [width / 2.0, y]);
            labels.push(format!(
                r"\node[{style}, align=flush center, text width=300pt] at {place} {{{text}}};"
            ));
        }
    }
    let mut picture = picture(figure, ROOM, layers(figure, still).concat(), labels);
    if figure.brief.theme == Theme::Dark {
        // The title and the caption are pale too, so the dark paper must lie under them.
        picture.insert(0, r"\colorbox{kw-paper}{\color{kw-path}%".into());
        picture.last_mut().expect("a picture has lines").push('}');
    }
    file(figure, "document", &picture)
}

/// The lines of each layer of a scene.
pub fn layers(figure: &Figure, still: Still) -> Vec<Vec<String>> {
    let scene = figure.scene(still, None);
    let layers = scene.layers.iter().map(|layer| layer_lines(figure, layer));
    layers.chain(scene.lens.iter().map(|lens| lens_lines(figure, lens))).collect()
}

fn lens_lines(figure: &Figure, lens: &Lens) -> Vec<String> {
    let centre = position(figure, lens.centre.map(f64::from));
    let radius = rounded(f64::from(lens.radius) / figure.layout.camera.scale, 3);
    let mut lines = vec![format!(r"\clip {centre} circle[radius={radius}];")];
    lines.extend(lens.layers.iter().flat_map(|layer| layer_lines(figure, layer)));
    let mut scope = vec![r"\begin{scope}% magnifier".to_owned()];
    scope.extend(indented(&lines));
    scope.push(r"\end{scope}".into());
    scope
}

/// The picture round a drawing, no larger than `room` in points, and then what hangs on it.
pub fn picture(
    figure: &Figure,
    room: [f64; 2],
    drawing: Vec<String>,
    labels: Vec<String>,
) -> Vec<String> {
    let (width, height) = figure.layout.picture;
    let scale = figure.layout.camera.scale;
    let fitting = (room[0] * scale / width).min(room[1] * scale / height);
    let side = rounded(fitting.min(LARGEST_SIDE), 2);
    let [first, last] = [[0.0, 0.0], [width, height]].map(|corner| position(figure, corner));
    let view = format!("{first} rectangle {last}");
    let of_part = if figure.brief.window.is_some() { " of this part" } else { "" };

    let mut body = vec![format!(r"\path {view};"), r"\begin{scope}".into()];
    body.extend(indented(&[format!(r"\clip {view};")]));
    body.extend(indented(&drawing));
    body.push(r"\end{scope}".into());
    body.extend(labels);

    let mut lines = vec![
        format!(
            r"\def\side{{{side}}}% A square's side, in points. Its centre is at (column, row){of_part}."
        ),
        r"\begin{tikzpicture}[x=\side pt, y=-\side pt, line cap=round, line join=round]".into(),
    ];
    lines.extend(indented(&body));
    lines.push(r"\end{tikzpicture}".into());
    lines
}

/// Only the colours that the body uses are defined, and only within a group.
pub fn file(figure: &Figure, host: &str, body: &[String]) -> String {
    let body = body.join("\n");
    let mut lines = vec![
        format!(r"% From Knightweave. Paste or \input this in a {host} with \usepackage{{tikz}}."),
        r"\begingroup".into(),
    ];
    for ink in Ink::all() {
        let name = format!("kw-{}", ink.name());
        if body.contains(&name) {
            lines.push(format!(
                r"\definecolor{{{name}}}{{HTML}}{{{:06X}}}%",
                ink.rgb(figure.brief.theme)
            ));
        }
    }
    lines.push(format!("{body}%\n\\endgroup\n"));
    lines.join("\n")
}

pub fn indented(lines: &[String]) -> impl Iterator<Item = String> {
    lines.iter().map(|line| format!("  {line}"))
}

/// A point of the view. It counts from the window, since far from the board's corner true
/// coordinates would be too large for TeX.
fn position(figure: &Figure, [x, y]: [f64; 2]) -> String {
    let camera = figure.layout.camera;
    let origin = figure.brief.window.unwrap_or_default().corner();
    let column = camera.x - f64::from(origin.column) + x / camera.scale + 0.5;
    let row = camera.y - f64::from(origin.row) + y / camera.scale + 0.5;
    format!("({},{})", rounded(column, 2), rounded(row, 2))
}

fn layer_lines(figure: &Figure, layer: &Layer) -> Vec<String> {
    let at = |point: Point| position(figure, point.map(f64::from));
    let in_squares = |pixels: f32| rounded(f64::from(pixels) / figure.layout.camera.scale, 3);
    let mut style = format!("kw-{}", layer.ink.name());
    if layer.opacity < 1.0 {
        style += &format!(", opacity={}", rounded(layer.opacity, 2));
    }
    let commands = match layer.form {
        Form::Text | Form::Bold => {
            let series = if layer.form == Form::Bold { r"\bfseries" } else { "" };
            let font = format!(r"font=\sffamily{series}\fontsize{{10}}{{10}}\selectfont");
            let scale = rounded(in_squares(layer.size) / 10.0, 4);
            let node = |(centre, text): (Point, &String)| {
                format!("{} node {{{}}}", at(centre), tex::escaped(text))
            };
            let opening = format!(r"\path[{style}, nodes={{scale={scale}*\side, {font}}}]");
            shapes(&opening, layer.centres().zip(&layer.texts).map(node).collect())
        }
        Form::Box => {
            let rectangle = |(corner, [across, down]): (Point, Point)| {
                format!("{} rectangle +({},{})", at(corner), in_squares(across), in_squares(down))
            };
            shapes(&format!(r"\fill[{style}]"), layer.boxes().map(rectangle).collect())
        }
        Form::Disc => {
            let opening = format!(r"\fill[{style}, radius={}]", in_squares(layer.size / 2.0));
            shapes(
                &opening,
                layer.centres().map(|centre| format!("{} circle[]", at(centre))).collect(),
            )
        }
        // A fill cannot be carried over from one command to the next.
        Form::Area => paths(&format!(r"\fill[{style}]"), layer, at, usize::MAX),
        Form::Regions => paths(&format!(r"\fill[{style}, even odd rule]"), layer, at, usize::MAX),
        Form::Line | Form::Dashes => {
            style += &format!(r", line width={}*\side", in_squares(layer.size));
            if let Some([dash, gap]) = layer.dashes().map(|lengths| lengths.map(in_squares)) {
                style += &format!(r", dash pattern=on {dash}*\side off {gap}*\side");
            }
            paths(&format!(r"\draw[{style}]"), layer, at, LONGEST_PATH)
        }
    };
    let heading = format!("% {}", layer.role.name().replace('-', " "));
    std::iter::once(heading).chain(commands).collect()
}

fn shapes(opening: &str, shapes: Vec<String>) -> Vec<String> {
    shapes.chunks(LONGEST_PATH).flat_map(|some| command(opening, some, SHAPES_IN_A_LINE)).collect()
}

fn paths(
    opening: &str,
    layer: &Layer,
    at: impl Fn(Point) -> String,
    longest: usize,
) -> Vec<String> {
    // Each corner, and the one before it on its line.
    let mut corners = Vec::new();
    for line in layer.lines() {
        corners.push((None, line[0]));
        corners.extend(line.windows(2).map(|pair| (Some(pair[0]), pair[1])));
    }
    let mut lines = Vec::new();
    for some in corners.chunks(longest) {
        // A line that is carried over starts again from its latest corner.
        let mut items: Vec<_> = some[0].0.map(&at).into_iter().collect();
        for &(before, corner) in some {
            let stroke = if before.is_some() { "-- " } else { "" };
            items.push(format!("{stroke}{}", at(corner)));
        }
        lines.extend(command(opening, &items, CORNERS_IN_A_LINE));
    }
    lines
}

fn command(opening: &str, items: &[String], in_a_line: usize) -> Vec<String> {
    let mut lines = vec![opening.to_owned()];
    lines.extend(items.chunks(in_a_line).map(|some| format!("  {}", some.join(" "))));
    if let Some(last) = lines.last_mut() {
        last.push(';');
    }
    lines
}
