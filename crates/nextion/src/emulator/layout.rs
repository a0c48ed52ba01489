//! A panel's project, read from a layout file.

use std::{fmt, str::FromStr};

use embedded_graphics::prelude::*;

use super::{
    component::{Attribute, Component, Kind, NO_PICTURE},
    font::Font,
    layout_line::{Line, quoted},
    picture::{MAX_SIDE, Picture},
    quirk::Quirk,
    screen::{Screen, colour},
    shape::Shape,
};
use crate::{BAUD_RATES, DEFAULT_BAUD, screen_size};

const MAX_NAME_BYTES: usize = 14;
const MAX_PAGES: usize = 254;
const MAX_COMPONENTS: usize = 250;
const MAX_FONTS: usize = 64;
/// 16 MB of pictures, which is the flash of the larger panels.
const MAX_PICTURE_PIXELS: usize = 8 << 20;
/// In the units of [`Shape::work`]. It bounds the time that loading takes.
const MAX_SHAPE_WORK: u64 = 256 << 20;

/// The model, fonts, pictures and pages of a panel. Parse one from text, in the format of
/// `docs/panel-layout.md`.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) model: String,
    pub(super) size: Size,
    pub(super) baud: u32,
    pub(super) sys: [i32; 3],
    pub(super) announces_startup: bool,
    quirks: Vec<Quirk>,
    pub(super) fonts: Vec<Font>,
    pub(super) pictures: Vec<Picture>,
    /// Each page's components by id. Id 0 is the page itself.
    pub(super) pages: Vec<Vec<Component>>,
}

/// Why a layout was refused. It displays with the number of the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayoutError {
    line: Option<usize>,
    cause: String,
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for LayoutError {}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Layout, LayoutError> {
        Layout::parse_with(text, |_| Err("picture files cannot be read here".into()))
    }
}

impl Layout {
    /// The longest layout, in bytes.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A panel of this model with one white page and no fonts, pictures or components.
    pub fn blank(model: &str) -> Result<Layout, LayoutError> {
        let mut layout =
            Layout::of_model(model).map_err(|cause| LayoutError { line: None, cause })?;
        layout.pages.push(vec![layout.page_component("page0")]);
        Ok(layout)
    }

    /// The same, on a panel with this quirk. A demo gets the bar or the second page that it needs.
    #[must_use]
    pub fn with_quirk(mut self, quirk: Quirk) -> Layout {
        use Attribute::{Bco, H, Id, Pco, W, X, Y};
        let is_bar = |component: &Component| component.kind == Kind::Progress;
        match quirk {
            Quirk::DemoGauge if !self.pages[0].iter().any(is_bar) => {
                let mut bar = Component::new(Kind::Progress, "demo");
                (bar[Id], bar[Pco], bar[Bco]) = (self.pages[0].len() as i32, 31, 33840);
                (bar[X], bar[Y], bar[W], bar[H]) = (20, 100, 200, 40);
                self.pages[0].push(bar);
            }
            Quirk::DemoPages if self.pages.len() == 1 => {
                self.pages.push(vec![self.page_component("demo")]);
            }
            Quirk::Portrait if self.size.width > self.size.height => {
                self.size = Size::new(self.size.height, self.size.width);
                for page in &mut self.pages {
                    (page[0][W], page[0][H]) = (page[0][H], page[0][W]);
                }
            }
            _ => {}
        }
        self.quirks.push(quirk);
        self
    }

    pub(super) fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    /// Reads a layout, calling `load` for the picture behind each `file=`.
    pub fn parse_with(
        text: &str,
        mut load: impl FnMut(&str) -> Result<Picture, String>,
    ) -> Result<Layout, LayoutError> {
        let whole = |cause: &str| LayoutError {
            line: None,
            cause: cause.into(),
        };
        if text.len() > Layout::MAX_BYTES {
            return Err(whole("the layout is over the limit of 1 MB"));
        }
        let mut reader = Reader::default();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            let located = |cause| LayoutError {
                line: Some(index + 1),
                cause,
            };
            reader.read(line, &mut load).map_err(located)?;
        }
        let layout = reader.layout.filter(|layout| !layout.pages.is_empty());
        layout.ok_or_else(|| {
            whole("a layout needs `nextion-layout 1`, a `panel` line and a `page` line")
        })
    }

    fn of_model(model: &str) -> Result<Layout, String> {
        let capitals = model.to_ascii_uppercase();
        let (width, height) = screen_size(capitals.as_bytes())
            .filter(|_| model.len() <= 24 && is_word(model))
            .ok_or_else(|| {
                format!(
                    "{} is not a model: use a name that begins NX3224, NX4024, NX4827, NX4832, NX8048 or NX1060",
                    quoted(model)
                )
            })?;
        Ok(Layout {
            model: capitals,
            size: Size::new(width.into(), height.into()),
            baud: DEFAULT_BAUD,
            sys: [0; 3],
            announces_startup: true,
            quirks: Vec::new(),
            fonts: Vec::new(),
            pictures: Vec::new(),
            pages: Vec::new(),
        })
    }

    fn from_panel_line(line: &mut Line) -> Result<Layout, String> {
        let mut layout = Layout::of_model(&line.name()?)?;
        if line.choice("orientation", &["landscape", "portrait"])? == 1 {
            layout.size = Size::new(layout.size.height, layout.size.width);
        }
        layout.announces_startup = line.choice("startup", &["on", "off"])? == 0;
        if let Some(baud) = line.number("baud", 2400..=921_600)? {
            layout.baud = baud as u32;
            if !BAUD_RATES.contains(&layout.baud) {
                return Err(format!("baud is {baud}, but must be one of {BAUD_RATES:?}"));
            }
        }
        for (key, value) in ["sys0", "sys1", "sys2"].into_iter().zip(&mut layout.sys) {
            *value = line.number(key, i32::MIN..=i32::MAX)?.unwrap_or(0);
        }
        Ok(layout)
    }

    fn page_component(&self, name: &str) -> Component {
        let mut page = Component::new(Kind::Page, name);
        page[Attribute::W] = self.size.width as i32;
        page[Attribute::H] = self.size.height as i32;
        page
    }

    fn add_font(&mut self, line: &mut Line) -> Result<(), String> {
        expect_id(line, self.fonts.len())?;
        if self.fonts.len() == MAX_FONTS {
            return Err(format!("the limit is {MAX_FONTS} fonts"));
        }
        let bold = line.choice("weight", &["regular", "bold"])? == 1;
        self.fonts
            .push(Font::new(line.required("height", 8..=255)?, bold));
        Ok(())
    }

    fn add_page(&mut self, line: &mut Line) -> Result<(), String> {
        let name = fresh_name(line, self.pages.iter().map(|page| &page[0]))?;
        if self.pages.len() == MAX_PAGES {
            return Err(format!("the limit is {MAX_PAGES} pages"));
        }
        let mut page = self.page_component(&name);
        self.configure(&mut page, line)?;
        self.pages.push(vec![page]);
        Ok(())
    }

    fn add_component(&mut self, kind: Kind, line: &mut Line) -> Result<(), String> {
        use Attribute::{H, Id, W, X, Y};
        let page = self
            .pages
            .len()
            .checked_sub(1)
            .ok_or("a component needs a `page` line above it")?;
        let mut component = Component::new(kind, &fresh_name(line, self.pages[page].iter())?);
        if self.pages[page].len() > MAX_COMPONENTS {
            return Err(format!(
                "the limit is {MAX_COMPONENTS} components on a page"
            ));
        }
        let (width, height) = (self.size.width as i32, self.size.height as i32);
        component[Id] = self.pages[page].len() as i32;
        component[X] = line.required("x", 0..=width - 1)?;
        component[Y] = line.required("y", 0..=height - 1)?;
        component[W] = line.required("w", 1..=width - component[X])?;
        component[H] = line.required("h", 1..=height - component[Y])?;
        self.configure(&mut component, line)?;
        self.pages[page].push(component);
        Ok(())
    }

    fn configure(&self, component: &mut Component, line: &mut Line) -> Result<(), String> {
        use Attribute::{Font, H, Id, Pic, Pic0, Picc, Picc0, Sta, TxtMaxl, W, X, Y};
        let kind = component.kind;
        component.global = line.choice("scope", &["local", "global"])? == 1;
        let edges = line.choice("send", &["none", "press", "release", "both"])?;
        (component.sends_press, component.sends_release) = (edges & 1 != 0, edges & 2 != 0);
        let keys = line.keys();
        for key in &keys {
            let Some(attribute) = kind.attribute(key.as_bytes()) else {
                continue;
            };
            if matches!(attribute, Id | X | Y | W | H) {
                return Err(format!("{key} cannot be set here"));
            }
            let value = line.required(key, kind.range(attribute))?;
            if attribute.is_picture()
                && value != NO_PICTURE
                && value as usize >= self.pictures.len()
            {
                return Err(format!(
                    "{key} is {value}, but no `image {value}` line is above"
                ));
            }
            component[attribute] = value;
        }
        if !keys.iter().any(|key| key == "sta") {
            let names =
                |attributes: [Attribute; 2]| attributes.iter().any(|&a| component[a] != NO_PICTURE);
            component[Sta] = match (names([Pic, Pic0]), names([Picc, Picc0])) {
                (true, _) => 2,
                (_, true) => 0,
                _ => 1,
            };
        }
        let font = component[Font];
        if kind.has(Font) && font as usize >= self.fonts.len() {
            return Err(format!(
                "it uses font {font}, but no `font {font}` line is above"
            ));
        }
        if kind.has_text() {
            component.text = line.take("txt").unwrap_or_default().into_bytes();
            let (length, limit) = (component.text.len(), component[TxtMaxl]);
            if length > limit as usize {
                return Err(format!("txt is {length} bytes, but txt_maxl is {limit}"));
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Reader {
    saw_version: bool,
    layout: Option<Layout>,
    picture_pixels: usize,
    shape_work: u64,
}

impl Reader {
    fn read(
        &mut self,
        text: &str,
        load: &mut dyn FnMut(&str) -> Result<Picture, String>,
    ) -> Result<(), String> {
        let Some(mut line) = Line::parse(text)? else {
            return Ok(());
        };
        match (line.keyword.as_str(), &mut self.layout) {
            ("nextion-layout", None) => match line.name()?.as_str() {
                "1" => self.saw_version = true,
                other => {
                    return Err(format!(
                        "this release reads version 1, not {}",
                        quoted(other)
                    ));
                }
            },
            _ if !self.saw_version => return Err("a layout begins with `nextion-layout 1`".into()),
            ("panel", None) => self.layout = Some(Layout::from_panel_line(&mut line)?),
            (_, None) => return Err("a `panel MODEL` line comes after the version".into()),
            ("panel" | "nextion-layout", Some(_)) => {
                return Err(format!("{} is given twice", line.keyword));
            }
            ("font", Some(layout)) => layout.add_font(&mut line)?,
            ("page", Some(layout)) => layout.add_page(&mut line)?,
            ("image", Some(layout)) => {
                expect_id(&mut line, layout.pictures.len())?;
                let picture = read_image(&mut line, &layout.pictures, load)?;
                self.picture_pixels += picture.0.pixels.len();
                if self.picture_pixels > MAX_PICTURE_PIXELS {
                    return Err("the images are over the limit of 16 MB".into());
                }
                layout.pictures.push(picture);
            }
            ("box" | "disc" | "path", Some(layout)) => {
                let picture = layout
                    .pictures
                    .last_mut()
                    .ok_or("a shape needs an `image` line above it")?;
                let shape = Shape::read(&mut line, picture.0.size())?;
                self.shape_work += shape.work(picture.0.size());
                if self.shape_work > MAX_SHAPE_WORK {
                    return Err(
                        "there are too many shapes, or too long ones, to draw quickly: use file="
                            .into(),
                    );
                }
                shape.draw(&mut picture.0);
            }
            (word, Some(layout)) => {
                let kind = word
                    .parse::<Kind>()
                    .ok()
                    .ok_or_else(|| format!("{} is not a keyword", quoted(word)))?;
                layout.add_component(kind, &mut line)?;
            }
        }
        line.finish()
    }
}

fn read_image(
    line: &mut Line,
    earlier: &[Picture],
    load: &mut dyn FnMut(&str) -> Result<Picture, String>,
) -> Result<Picture, String> {
    if let Some(file) = line.take("file") {
        return load(&file).map_err(|cause| format!("{}: {cause}", quoted(&file)));
    }
    if let Some(id) = line.number("copy", 0..=65535)? {
        let original = earlier.get(id as usize).cloned();
        return original.ok_or_else(|| format!("copy is {id}, but no `image {id}` line is above"));
    }
    let (width, height) = (
        line.required("w", 1..=MAX_SIDE)?,
        line.required("h", 1..=MAX_SIDE)?,
    );
    let mut screen = Screen::new(Size::new(width as u32, height as u32));
    let background = line.number("bco", 0..=65535)?.unwrap_or(65535);
    screen.fill(&screen.bounding_box(), colour(background));
    Ok(Picture(screen))
}

fn expect_id(line: &mut Line, next: usize) -> Result<(), String> {
    let id = line.name()?;
    if id.parse() == Ok(next) {
        return Ok(());
    }
    Err(format!(
        "the next {} is number {next}, not {}",
        line.keyword,
        quoted(&id)
    ))
}

fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn fresh_name<'a>(
    line: &mut Line,
    mut others: impl Iterator<Item = &'a Component>,
) -> Result<String, String> {
    let name = line.name()?;
    if name.len() > MAX_NAME_BYTES || !is_word(&name) {
        return Err(format!(
            "{} is not a name: use up to {MAX_NAME_BYTES} letters, digits or _, beginning with a letter",
            quoted(&name)
        ));
    }
    if others.any(|other| other.name == name) {
        return Err(format!("the name {name} is used twice"));
    }
    Ok(name)
}
