//! What every chart has: a title, axes with round numbers, and a legend.

use maud::{Markup, html};

use crate::{cli::printable, language::Language};

const WIDTH: f64 = 820.0;
const HEIGHT: f64 = 560.0;
const LEFT: f64 = 76.0;
const RIGHT: f64 = WIDTH - 32.0;
const TOP: f64 = 100.0;
const BOTTOM: f64 = HEIGHT - 72.0;
pub const FONT_SIZE: f64 = 13.0;
const MAX_TICKS: f64 = 11.0;

/// Colours that stay apart for colour-blind readers.
pub const BLUE: &str = "#24589e";
pub const ORANGE: &str = "#d1570f";
pub const GREY: &str = "#a3a9b5";
pub const INK: &str = "#23252b";
const FAINT: &str = "#62666f";
const RULE: &str = "#e7e8ec";

pub struct Axis {
    title: &'static str,
    from: f64,
    to: f64,
    ticks: Vec<(f64, String)>,
}

impl Axis {
    /// Spans `values` with a little room at each end.
    pub fn over(title: &'static str, values: impl IntoIterator<Item = f64>) -> Self {
        let span = values
            .into_iter()
            .map(|value| (value, value))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = span.unwrap_or((0.0, 1.0));
        let room = if high > low { (high - low) * 0.04 } else { 0.5 };
        let (from, to) = (low - room, high + room);
        let power = ((to - from) / MAX_TICKS).log10().floor();
        let mut steps = [1.0, 2.0, 5.0, 10.0].into_iter().map(|digit| digit * 10_f64.powf(power));
        let step = steps.find(|step| (to - from) / step <= MAX_TICKS).unwrap_or(to - from);
        let decimals = (-step.log10()).ceil().max(0.0) as usize;
        let values =
            (0..=MAX_TICKS as u8).map(|count| ((from / step).ceil() + f64::from(count)) * step);
        let ticks =
            values.filter(|&value| value <= to).map(|value| (value, format!("{value:.decimals$}")));
        Self { title, from, to, ticks: ticks.collect() }
    }

    /// Puts the first name at 0, the next at 1, and so on.
    pub fn of_names(title: &'static str, names: Vec<String>) -> Self {
        let to = names.len() as f64 - 0.4;
        Self { title, from: -0.6, to, ticks: (0..).map(f64::from).zip(names).collect() }
    }

    fn share(&self, value: f64) -> f64 {
        (value - self.from) / (self.to - self.from)
    }
}

pub struct Frame {
    pub title: String,
    pub subtitle: String,
    pub x: Axis,
    pub y: Axis,
    /// Colours with their meanings.
    pub legend: Vec<(String, String)>,
}

impl Frame {
    /// From the axes' values to pixels.
    pub fn at(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let tenths = |pixels: f64| (pixels * 10.0).round() / 10.0;
        (
            tenths(LEFT + self.x.share(x) * (RIGHT - LEFT)),
            tenths(BOTTOM - self.y.share(y) * (BOTTOM - TOP)),
        )
    }

    /// Whether a pixel lies between the axes.
    pub fn holds((x, y): (f64, f64)) -> bool {
        (LEFT..RIGHT).contains(&x) && (TOP..BOTTOM).contains(&y)
    }

    pub fn dot(&self, point: (f64, f64), radius: f64, colour: &str, tip: &str) -> Markup {
        let (x, y) = self.at(point);
        html! { circle cx=(x) cy=(y) r=(radius) fill=(colour) stroke="#fff" stroke-width="0.8" { title { (plain(tip)) } } }
    }

    pub fn line(&self, corners: &[(f64, f64)], colour: &str) -> Markup {
        let points: Vec<_> = corners
            .iter()
            .map(|&corner| self.at(corner))
            .map(|(x, y)| format!("{x},{y}"))
            .collect();
        html! {
            polyline points=(points.join(" ")) fill="none" stroke=(colour) stroke-width="2.5" stroke-linejoin="round" {}
            @for &corner in corners { (self.dot(corner, 4.0, colour, &format!("{:.2}, {:.3}", corner.0, corner.1))) }
        }
    }

    /// A box between two opposite corners.
    pub fn area(&self, a: (f64, f64), b: (f64, f64), colour: &str, tip: &str) -> Markup {
        let ((x0, y0), (x1, y1)) = (self.at(a), self.at(b));
        let size = |from: f64, to: f64| format!("{:.1}", (to - from).abs());
        html! {
            rect x=(x0.min(x1)) y=(y0.min(y1)) width=(size(x0, x1)) height=(size(y0, y1)) fill=(colour) shape-rendering="crispEdges" {
                title { (plain(tip)) }
            }
        }
    }

    pub fn around(&self, marks: Markup) -> String {
        // It picks the font for the queries and nouns among the labels.
        let language = Language::of_query(&format!("{} {}", self.title, marks.0));
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } width=(WIDTH) height=(HEIGHT) role="img"
                font-family="system-ui, sans-serif" font-size=(FONT_SIZE) fill=(INK) lang=(language.code) {
                title { (plain(&self.title)) }
                rect width="100%" height="100%" fill="#fff" {}
                text x=(LEFT) y="34" font-size="19" font-weight="600" { (plain(&self.title)) }
                text x=(LEFT) y="56" fill=(FAINT) { (plain(&self.subtitle)) }
                (self.key())
                g fill=(FAINT) { (self.axes()) }
                (marks)
            }
        };
        svg.into_string() + "\n"
    }

    fn key(&self) -> Markup {
        let starts = self.legend.iter().scan(LEFT, |next, (_, name)| {
            Some(std::mem::replace(next, *next + text_width(name) + 42.0))
        });
        html! {
            @for ((colour, name), x) in self.legend.iter().zip(starts) {
                rect x=(x) y="72" width="11" height="11" rx="2" fill=(colour) {}
                text x=(x + 16.0) y="82" { (plain(name)) }
            }
        }
    }

    fn axes(&self) -> Markup {
        let room = (RIGHT - LEFT) / self.x.ticks.len() as f64;
        let is_crowded = self
            .x
            .ticks
            .iter()
            .flat_map(|(_, name)| name.lines())
            .any(|line| text_width(line) > room);
        html! {
            @for (value, name) in &self.y.ticks {
                @let (_, y) = self.at((self.x.from, *value));
                line x1=(LEFT) x2=(RIGHT) y1=(y) y2=(y) stroke=(RULE) {}
                text x=(LEFT - 8.0) y=(y + 4.0) text-anchor="end" { (name) }
            }
            @for (value, name) in &self.x.ticks {
                @let (x, _) = self.at((*value, self.y.from));
                line x1=(x) x2=(x) y1=(BOTTOM) y2=(BOTTOM + 5.0) stroke=(FAINT) {}
                @if is_crowded {
                    text transform={ "translate(" (x + 4.0) " " (BOTTOM + 15.0) ") rotate(-35)" } text-anchor="end" font-size="11" { (plain(name)) }
                } @else {
                    @for (line, below) in name.lines().zip([19.0, 34.0]) {
                        text x=(x) y=(BOTTOM + below) text-anchor="middle" { (plain(line)) }
                    }
                }
            }
            line x1=(LEFT) x2=(RIGHT) y1=(BOTTOM) y2=(BOTTOM) stroke=(FAINT) {}
            text x=(LEFT.midpoint(RIGHT)) y=(HEIGHT - 16.0) text-anchor="middle" { (self.x.title) }
            text transform={ "translate(24 " (TOP.midpoint(BOTTOM)) ") rotate(-90)" } text-anchor="middle" { (self.y.title) }
        }
    }
}

/// Without the characters that XML forbids.
pub fn plain(text: &str) -> String {
    printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

/// An estimate in pixels, since the viewer chooses the font.
pub fn text_width(text: &str) -> f64 {
    console::measure_text_width(text) as f64 * FONT_SIZE * 0.55
}
