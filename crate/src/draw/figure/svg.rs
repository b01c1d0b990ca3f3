//! A figure as SVG.

use super::{Figure, Layout, TextLine, rounded};
use crate::draw::{Form, Ink, Layer, Lens, Point, Span, Theme};

const FONTS: &str = "Inter, Helvetica, Arial, sans-serif";
/// From the middle of a line of digits to its baseline, in ems. Not every editor can centre text.
const TO_BASELINE: f64 = 0.36;

pub fn write(figure: &Figure) -> String {
    let Layout { width, height, left, top, picture, .. } = figure.layout;
    let theme = figure.brief.theme;
    let still = figure.stills()[0];
    let mut lines = vec![
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONTS}\" \
             text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        ),
        format!("<title>{}</title>", escaped(&accessible_name(figure))),
        format!(
            r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
            colour(Ink::Paper, theme)
        ),
        format!(r#"<svg x="{left}" y="{top}" width="{}" height="{}">"#, picture.0, picture.1),
    ];
    let scene = figure.scene(still, None);
    lines.extend(scene.layers.iter().map(|layer| layer_markup(layer, theme)));
    lines.extend(scene.lens.iter().map(|lens| lens_markup(lens, theme)));
    lines.push("</svg>".into());
    lines.extend(figure.lines(still).iter().map(|line| line_markup(line, width / 2.0, theme)));
    lines.push("</svg>\n".into());
    lines.join("\n")
}

fn accessible_name(figure: &Figure) -> String {
    let caption = figure.description(figure.stills()[0]).text();
    let names = [figure.brief.title.as_str(), caption.trim()];
    names.into_iter().find(|name| !name.is_empty()).unwrap_or("A board").into()
}

fn lens_markup(Lens { centre: [x, y], radius, layers }: &Lens, theme: Theme) -> String {
    let [x, y, radius] = [*x, *y, *radius].map(number);
    // A page may hold many figures, so clips share a name only if they are the same.
    let name = format!("knightweave-lens-{x}-{y}-{radius}");
    let layers: Vec<_> = layers.iter().map(|layer| layer_markup(layer, theme)).collect();
    let clip =
        format!(r#"<clipPath id="{name}"><circle cx="{x}" cy="{y}" r="{radius}"/></clipPath>"#);
    format!("{clip}\n<g class=\"lens\" clip-path=\"url(#{name})\">\n{}\n</g>", layers.join("\n"))
}

pub fn layer_markup(layer: &Layer, theme: Theme) -> String {
    let colour = colour(layer.ink, theme);
    let size = number(layer.size);
    let mut common = format!(r#"class="{}""#, layer.role.name());
    if layer.opacity < 1.0 {
        common += &format!(r#" opacity="{}""#, number(layer.opacity));
    }
    match layer.form {
        Form::Text | Form::Bold => {
            let label = |([x, y], text): (Point, &String)| {
                let baseline = f64::from(y) + f64::from(layer.size) * TO_BASELINE;
                format!(
                    r#"<text x="{}" y="{}">{}</text>"#,
                    number(x),
                    number(baseline),
                    escaped(text)
                )
            };
            let labels: String = layer.centres().zip(&layer.texts).map(label).collect();
            let weight = layer.form.font_weight();
            format!(
                r#"<g {common} fill="{colour}" font-size="{size}" font-weight="{weight}">{labels}</g>"#
            )
        }
        Form::Box => {
            let outline = |(corner, [across, down]): (Point, Point)| {
                format!(
                    "M{}h{}v{}h{}z",
                    pair(corner),
                    number(across),
                    number(down),
                    number(-across)
                )
            };
            let path: String = layer.boxes().map(outline).collect();
            format!(r#"<path {common} fill="{colour}" shape-rendering="crispEdges" d="{path}"/>"#)
        }
        Form::Disc => {
            let radius = number(layer.size / 2.0);
            let disc = |[x, y]: Point| {
                format!(r#"<circle cx="{}" cy="{}" r="{radius}"/>"#, number(x), number(y))
            };
            let discs: String = layer.centres().map(disc).collect();
            format!(r#"<g {common} fill="{colour}">{discs}</g>"#)
        }
        Form::Area => format!(r#"<path {common} fill="{colour}" d="{}"/>"#, path(layer)),
        Form::Regions => {
            format!(r#"<path {common} fill="{colour}" fill-rule="evenodd" d="{}"/>"#, path(layer))
        }
        Form::Line | Form::Dashes => {
            let mut stroke = format!(r#"stroke="{colour}" stroke-width="{size}""#);
            if let Some([dash, gap]) = layer.dashes() {
                stroke += &format!(r#" stroke-dasharray="{} {}""#, number(dash), number(gap));
            }
            format!(r#"<path {common} fill="none" {stroke} d="{}"/>"#, path(layer))
        }
    }
}

fn path(layer: &Layer) -> String {
    let stroke = |line: &[Point]| {
        let corners: Vec<_> = line.iter().copied().map(pair).collect();
        format!("M{}", corners.join("L"))
    };
    layer.lines().map(stroke).collect()
}

fn line_markup(TextLine { y, size, spans }: &TextLine, x: f64, theme: Theme) -> String {
    let span_markup = |span: &Span| {
        let text = escaped(&span.text);
        let Some(ink) = span.ink else { return text };
        let weight = Form::Bold.font_weight();
        format!(r#"<tspan fill="{}" font-weight="{weight}">{text}</tspan>"#, colour(ink, theme))
    };
    let text: String = spans.iter().map(span_markup).collect();
    let baseline = number(y + size * TO_BASELINE);
    let fill = colour(Ink::Path, theme);
    format!(
        r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{fill}" xml:space="preserve">{text}</text>"#
    )
}

fn number(number: impl Into<f64>) -> f64 {
    rounded(number, 2)
}

fn pair([x, y]: Point) -> String {
    format!("{} {}", number(x), number(y))
}

fn colour(ink: Ink, theme: Theme) -> String {
    format!("#{:06x}", ink.rgb(theme))
}

/// Text that stays text in XML, which has no way to write most control characters.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\t' | '\n' | '\r' => escaped.push(character),
            '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ if character.is_control() => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}
