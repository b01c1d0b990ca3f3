//! The one table of how things look. Sizes are in squares, with limits in pixels.

use super::pixels::mix;
use serde::Serialize;

/// A colour by its job, resolved only when it is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Paper,
    LightSquare,
    DarkSquare,
    Edge,
    /// These two mean dark and light, so unlike the others they do not change places in the dark theme.
    Darkest,
    Lightest,
    Muted,
    Path,
    Good,
    Bad,
    Loop(u8),
    /// A stretch of a tour, from the first to the last of [`ORDER_INKS`]. Each further palette has as
    /// many again, which take their place once a scene is drawn.
    Order(u8),
    /// A part of a curved surface, from the best lit to the last of [`SHADE_INKS`].
    Shade(u8),
}

pub const ORDER_INKS: u8 = 32;
pub const SHADE_INKS: u8 = 16;

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Theme {
    /// Colour on white.
    #[default]
    Light,
    /// Colour on a dark ground.
    Dark,
    /// Greys, for black-and-white print.
    Print,
}

const INKS: [(Ink, &str, [u32; 3]); 22] = [
    (Ink::Paper, "paper", [0xFFFFFF, 0x171B23, 0xFFFFFF]),
    (Ink::LightSquare, "light-square", [0xFAF7F0, 0x2B313E, 0xFFFFFF]),
    (Ink::DarkSquare, "dark-square", [0xECE6DA, 0x232833, 0xEBEBEB]),
    (Ink::Edge, "edge", [0xA39A85, 0x667085, 0x8C8C8C]),
    (Ink::Darkest, "darkest", [0x1F2937, 0x000000, 0x000000]),
    (Ink::Lightest, "lightest", [0xFFFFFF, 0xF1F3F7, 0xFFFFFF]),
    (Ink::Muted, "muted", [0x5F6775, 0xA3ACBB, 0x555555]),
    (Ink::Path, "path", [0x1F2937, 0xF1F3F7, 0x000000]),
    (Ink::Good, "good", [0x007A5A, 0x3CCFA0, 0x333333]),
    (Ink::Bad, "bad", [0xC1272D, 0xFF7B7B, 0x000000]),
    (Ink::Loop(0), "loop-1", [0x0072B2, 0x56B4E9, 0x000000]),
    (Ink::Loop(1), "loop-2", [0xB84A00, 0xFF8A4C, 0x5A5A5A]),
    (Ink::Loop(2), "loop-3", [0x007A5A, 0x3CCFA0, 0x2E2E2E]),
    (Ink::Loop(3), "loop-4", [0x9C4B84, 0xE3A0C8, 0x6E6E6E]),
    (Ink::Loop(4), "loop-5", [0x7A5C00, 0xF0E442, 0x161616]),
    (Ink::Loop(5), "loop-6", [0x5B4BB7, 0xA99BF5, 0x444444]),
    (Ink::Loop(6), "loop-7", [0xD20F5A, 0xFF6996, 0x767676]),
    (Ink::Loop(7), "loop-8", [0xA040D0, 0xE169F0, 0x222222]),
    (Ink::Loop(8), "loop-9", [0x1A5200, 0x3DBE3D, 0x4F4F4F]),
    (Ink::Loop(9), "loop-10", [0x87002D, 0xB5B52E, 0x0B0B0B]),
    (Ink::Loop(10), "loop-11", [0x003C87, 0x7DF2FA, 0x646464]),
    (Ink::Loop(11), "loop-12", [0x690F78, 0x9CFF8C, 0x393939]),
];

/// The colours that the order passes through, in each theme. In print it only lightens.
const ORDER_STOPS: [[u32; 3]; 8] = [
    [0x0072B2, 0x56B4E9, 0x000000],
    [0x00897F, 0x3CD3BE, 0x181818],
    [0x3F8A1F, 0x7FD36B, 0x303030],
    [0x917A00, 0xD9C53F, 0x484848],
    [0xC25A00, 0xFFA057, 0x606060],
    [0xCB3F5C, 0xFF8F9F, 0x787878],
    [0xAE459F, 0xE39BDB, 0x909090],
    [0x6B4FC4, 0xA99BF5, 0xA8A8A8],
];

/// The same for the other palettes, on a light ground and on a dark one.
const OTHER_STOPS: [[[u32; 2]; 4]; 3] = [
    [[0x0A2F6B, 0x6F9BFF], [0x0072B2, 0x56B4E9], [0x00A0A8, 0x4FE0D2], [0x4B5FD6, 0xC9F2FF]],
    [[0x7A0C2E, 0xF0567A], [0xC9252C, 0xFF7B5C], [0xE86A10, 0xFFA63D], [0xD99A00, 0xFFE27A]],
    [[0x123F26, 0x3FAE72], [0x227A3C, 0x6FD36B], [0x6E9C1C, 0xBFE05A], [0x8A5A22, 0xE0B57A]],
];

/// The colours that a finished tour passes through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Palette {
    /// From blue through green and red to violet. A plain line is black.
    #[default]
    Rainbow,
    /// Blues.
    Sea,
    /// From dark red to gold.
    Fire,
    /// Greens and brown.
    Forest,
}

impl Palette {
    pub(crate) const NAMED: [(&'static str, Self); 4] = [
        ("rainbow", Self::Rainbow),
        ("sea", Self::Sea),
        ("fire", Self::Fire),
        ("forest", Self::Forest),
    ];

    pub(crate) fn applied_to(self, ink: Ink) -> Ink {
        match ink {
            Ink::Order(stretch) => Ink::Order(stretch % ORDER_INKS + self as u8 * ORDER_INKS),
            _ => ink,
        }
    }

    /// What stands for the plain line's ink, or for that of one of up to four images.
    pub(crate) fn in_place_of(self, ink: Ink) -> Ink {
        match ink {
            _ if self == Self::Rainbow => ink,
            Ink::Path => Ink::Order(ORDER_INKS / 3),
            Ink::Loop(image) => Ink::Order([1, 21, 11, 31][usize::from(image % 4)]),
            _ => ink,
        }
    }
}

const ALL_ORDER_INKS: u8 = ORDER_INKS * Palette::NAMED.len() as u8;

/// The first shade and the last, in each theme.
const SHADE_STOPS: [[u32; 3]; 2] = [[0xF9F5EA, 0x4C566A, 0xF7F7F7], [0xBDB29A, 0x1F242E, 0xB8B8B8]];

impl Ink {
    pub fn all() -> impl Iterator<Item = Self> {
        let ramps = (0..ALL_ORDER_INKS).map(Self::Order).chain((0..SHADE_INKS).map(Self::Shade));
        INKS.iter().map(|row| row.0).chain(ramps)
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        match self {
            Self::Order(stretch) => INKS.len() + usize::from(stretch),
            Self::Shade(shade) => INKS.len() + usize::from(ALL_ORDER_INKS + shade),
            _ => INKS.iter().position(|row| row.0 == self).unwrap_or(0),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Order(stretch @ ..ORDER_INKS) => format!("order-{:02}", stretch + 1),
            Self::Order(stretch) => {
                let (palette, _) = Palette::NAMED[usize::from(stretch / ORDER_INKS)];
                format!("{palette}-{:02}", stretch % ORDER_INKS + 1)
            }
            Self::Shade(shade) => format!("shade-{:02}", shade + 1),
            _ => INKS[self.index()].1.into(),
        }
    }

    /// As 0xRRGGBB.
    pub fn rgb(self, theme: Theme) -> u32 {
        if let Self::Shade(shade) = self {
            let [lit, dim] = SHADE_STOPS.map(|stop| stop[theme as usize]);
            return mix(lit, dim, u32::from(shade) * 256 / u32::from(SHADE_INKS));
        }
        let Self::Order(stretch) = self else { return INKS[self.index()].2[theme as usize] };
        let palette =
            usize::from(stretch / ORDER_INKS).checked_sub(1).filter(|_| theme != Theme::Print);
        let stops = match palette {
            Some(other) => OTHER_STOPS[other].map(|stop| stop[theme as usize]).to_vec(),
            None => ORDER_STOPS.map(|stop| stop[theme as usize]).to_vec(),
        };
        let along =
            usize::from(stretch % ORDER_INKS) * 256 * (stops.len() - 1) / usize::from(ORDER_INKS);
        mix(stops[along / 256], stops[along / 256 + 1], along as u32 % 256)
    }
}

impl Serialize for Ink {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

/// What a layer's points mean. Lines and areas are lists of x, y with a NaN pair after each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Line,
    Dashes,
    Area,
    /// Closed lines, filled wherever they go round a point an odd number of times.
    Regions,
    /// x, y, width and height.
    Box,
    /// x, y of the centre. The size is the diameter.
    Disc,
    /// x, y of the centre, one for each of the layer's texts.
    Text,
    Bold,
}

impl Form {
    pub fn font_weight(self) -> u32 {
        if self == Self::Bold { 700 } else { 450 }
    }
}

/// What a layer shows. Layers are painted in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Square,
    Shade,
    Region,
    Hole,
    Outline,
    Seam,
    Border,
    /// A curved surface and all that lies on it, whose layers keep their order.
    Solid,
    Mosaic,
    RedEdge,
    Option,
    Thread,
    /// The woven look, whose layers keep their order.
    Ribbon,
    Move,
    Cross,
    Arrow,
    Pin,
    PinCentre,
    RuledOut,
    CornerMove,
    CrossRim,
    CrossCentre,
    Halo,
    Cut,
    Stress,
    Join,
    /// A ring where a step breaks a cross or makes one, and that cross's dot.
    Change,
    ChangeCentre,
    ChangeDot,
    End,
    EndCentre,
    Marker,
    MarkerCentre,
    Mark,
    MarkOutline,
    Number,
    Badge,
    Label,
    KnightOutline,
    Knight,
    Cursor,
    Gutter,
    Coordinate,
    Sum,
    /// A teacher's boxes, arrows and labels, whose layers keep their order.
    Note,
    Leader,
    Rim,
    /// All that is beside the board, whose layers keep their order.
    Diagram,
}

impl Role {
    pub fn name(self) -> String {
        serde_plain::to_string(&self).expect("a role is a plain word")
    }

    /// The form, and its size in pixels when a square is `scale` pixels wide.
    pub fn style(self, scale: f32) -> (Form, f32) {
        let (form, squares, least, most) = match self {
            Self::Square | Self::Shade | Self::Region | Self::Gutter => (Form::Box, 0.0, 0.0, 0.0),
            Self::Hole => (Form::Disc, 0.09, 1.5, 5.0),
            Self::Outline => (Form::Line, 0.0, 1.0, 1.0),
            Self::Seam => (Form::Line, 0.035, 1.0, 2.0),
            Self::Border => (Form::Line, 0.12, 2.5, 6.0),
            Self::Cross => (Form::Line, 0.065, (0.15 * scale).min(1.3), 5.0),
            Self::Option => (Form::Line, 0.03, 1.0, 2.0),
            Self::Move => (Form::Line, 0.085, (0.15 * scale).min(1.6), 7.0),
            Self::Thread => (Form::Line, 0.042, 0.8, 3.2),
            Self::RedEdge => (Form::Line, 0.1, 1.2, 8.0),
            Self::Pin => (Form::Disc, 0.19, 6.0, 14.0),
            Self::PinCentre => (Form::Disc, 0.13, 3.5, 10.0),
            Self::RuledOut => (Form::Dashes, 0.04, 1.0, 3.0),
            Self::CornerMove | Self::Stress => (Form::Line, 0.14, 2.0, 10.0),
            Self::CrossRim => (Form::Disc, 0.33, 3.0, 22.0),
            Self::CrossCentre | Self::ChangeDot => (Form::Disc, 0.24, 3.0, 16.0),
            Self::Change => (Form::Disc, 0.62, 11.0, 42.0),
            Self::ChangeCentre => (Form::Disc, 0.46, 7.0, 31.0),
            Self::End => (Form::Disc, 0.3, 6.5, 22.0),
            Self::EndCentre => (Form::Disc, 0.16, 3.2, 12.0),
            Self::Halo => (Form::Line, 0.27, 6.0, 20.0),
            Self::Cut => (Form::Dashes, 0.12, 2.2, 8.0),
            Self::Join => (Form::Line, 0.16, 3.2, 11.0),
            Self::Marker => (Form::Disc, 0.4, 8.0, 30.0),
            Self::MarkerCentre => (Form::Disc, 0.25, 4.5, 19.0),
            Self::Mark => (Form::Disc, 0.32, 3.0, 30.0),
            Self::MarkOutline => (Form::Line, 0.055, 1.2, 4.5),
            Self::Mosaic => (Form::Regions, 0.0, 0.0, 0.0),
            Self::Number => (Form::Text, 0.3, 0.0, 24.0),
            Self::Badge => (Form::Disc, 0.52, 17.0, 34.0),
            Self::Label => (Form::Bold, 0.35, 12.0, 22.0),
            Self::KnightOutline => (Form::Line, 0.12, 3.0, 9.0),
            Self::Knight
            | Self::Arrow
            | Self::Solid
            | Self::Ribbon
            | Self::Diagram
            | Self::Note => (Form::Area, 0.0, 0.0, 0.0),
            Self::Cursor => (Form::Line, 0.06, 2.0, 3.0),
            Self::Coordinate => (Form::Text, 0.3, 10.5, 15.0),
            Self::Sum => (Form::Bold, 0.3, 10.5, 15.0),
            Self::Leader => (Form::Line, 0.0, 1.2, 1.2),
            Self::Rim => (Form::Disc, 0.0, 0.0, 0.0),
        };
        (form, (squares * scale).clamp(least, most))
    }
}
