//! Going from tab to tab, opening links, and what the browser keeps of it all.

use super::Explorer;
use crate::model::geometry::Leaper;
use crate::page::Page;
use crate::page::controls::{Control, button, quiet};
use crate::page::event::{Event, Refit};
use crate::page::fields::{Fields, Medium, Text};
use crate::page::screen::{Effect, Input, Pairs};
use crate::page::snapshot::Snapshot;
use crate::page::talk::{Earlier, Editing, Shelf};
use crate::page::view::{Outcome, State, Tab, Turn};
use crate::page::views::{self, VIEWS};

/// Browsers keep about five million characters for a site.
const MOST_KEPT: usize = 4_000_000;
const LONGEST_LINK: usize = 8192;
const HANDED_BOARD: &str = "board for ";
const LATEST_TABS: &str = "latest tabs";
const ASIDE: &str = "aside of ";

impl Explorer {
    pub(super) fn take_kept(&mut self, key: &str, pairs: Pairs) {
        if let Some(tab) = key.strip_prefix(ASIDE) {
            self.desk(tab).aside = pairs;
        } else if let Some(tab) = key.strip_prefix(HANDED_BOARD) {
            self.desk(tab).handed_board = board_and_piece(&Fields::of(pairs));
        } else if key == LATEST_TABS {
            let tabs = pairs.iter().filter_map(|(_, name)| tab_named(name));
            self.latest_tabs = tabs.map(|tab| (tab.under, tab)).collect();
        } else {
            self.desk(key).left = Some(Fields::of(pairs));
        }
    }
}

fn keeping(key: impl Into<String>, pairs: Pairs) -> Effect {
    let fits = pairs.iter().map(|pair| pair.1.len()).sum::<usize>() <= MOST_KEPT;
    Effect::Keep { key: key.into(), pairs: fits.then_some(pairs) }
}

/// What the tabs that share a board have in common.
fn board_and_piece(fields: &Fields) -> Option<Fields> {
    fields.text("board")?;
    Some(fields.only(|field| ["board", "leaper"].contains(&field.name)))
}

/// Whether there is a game, or a tour made by hand, which does not give way to another tab's board unasked.
fn has_begun(fields: &Fields) -> bool {
    fields.text("path").is_some() && fields.get("step") != Some("0")
}

fn piece_of(shared: &Fields) -> Leaper {
    shared.get("leaper").and_then(|text| text.parse().ok()).unwrap_or(Leaper::KNIGHT)
}

fn sharing_with(tab: &'static Tab) -> impl Iterator<Item = &'static Tab> {
    let tabs = VIEWS.iter().map(|view| view.about.tab);
    tabs.filter(|own| own.shares_board && own.name != tab.name)
}

fn tab_named(name: &str) -> Option<&'static Tab> {
    VIEWS.iter().map(|view| view.about.tab).find(|tab| tab.name == name)
}

impl Page {
    /// The inputs that only the explorer has.
    pub(in crate::page) fn explore(&mut self, input: Input) -> Option<Event> {
        let open_tab = self.tab().name;
        let explorer = self.explorer.as_mut()?;
        match input {
            Input::Open { tab, fields, theme, is_new_entry } => {
                self.effects.extend(is_new_entry.then_some(Effect::NewEntry));
                match tab.as_deref().and_then(tab_named) {
                    None => self.enter(Fields::of(fields)),
                    Some(tab) if fields.is_empty() => self.follow_link(tab, theme.map(Text::from)),
                    Some(tab) => {
                        let opening = Fields::of(tab.opens.iter().copied());
                        self.enter(opening.overlaid(Fields::of(fields)).with("theme", theme));
                    }
                }
            }
            Input::Home => self.return_to(views::tab_of(&Fields::default()), None),
            Input::Drop { files } => {
                let taking = |view: &super::super::any_view::Listed| {
                    Some((view.about.tab, (view.on_files)(files.clone())?))
                };
                let (tab, event) = VIEWS.iter().find_map(taking)?;
                self.open_tab(tab.name);
                return Some(event);
            }
            Input::DropImage { image } => {
                let (tab, event) = views::tracing_of(image);
                self.open_tab(tab.name);
                return Some(event);
            }
            Input::AddToTalk => return Some(Editing::AddView.into()),
            Input::ShowTalk => return Some(Editing::Show.into()),
            Input::OpenTalk { text } => return Some(Editing::Open(text).into()),
            Input::KeptTalk { shelf: Shelf::Talk, text } => self.take_kept_talk(&text),
            Input::KeptTalk { shelf: Shelf::EarlierTalks, text } => {
                self.draft.earlier = Earlier::read(&text)
            }
            Input::Present { is_on } => explorer.is_presenting = is_on,
            Input::Leave => self.leave(),
            Input::Unkept { key } => match key.strip_prefix(ASIDE) {
                Some(tab) => explorer.desk(tab).is_aside_lost = true,
                None => {
                    let tab = tab_named(&key).filter(|tab| tab.name != open_tab)?;
                    // What fits in a link is still in the browser's history.
                    explorer
                        .desk(tab.name)
                        .left
                        .as_ref()
                        .filter(|left| left.length() > LONGEST_LINK)?;
                    let text = format!(
                        "The browser cannot keep what is in {} through a reload. Save, under Share and export, can.",
                        tab.label
                    );
                    self.effects.push(Effect::Say { text, is_error: false });
                }
            },
            _ => {}
        }
        None
    }

    pub(in crate::page) fn open_tab(&mut self, name: &str) {
        if let Some(tab) = tab_named(name).filter(|tab| tab.name != self.tab().name) {
            self.effects.push(Effect::NewEntry);
            self.return_to(tab, self.stage.now.fields.text("theme").cloned());
        }
    }

    pub(in crate::page) fn open_afresh(&mut self, name: &str) {
        let Some(tab) = tab_named(name) else { return };
        self.effects.extend([Effect::NewEntry, Effect::ShowBoard]);
        let theme = self.stage.now.fields.text("theme").cloned();
        self.enter(Fields::of(tab.opens.iter().copied()).with("theme", theme));
    }

    /// Opens a tag's attributes. Where the explorer's defaults differ from a tag's, the tag's are written out.
    pub(in crate::page) fn open_tag(&mut self, attributes: &Fields) {
        let layers = attributes.get("layers").unwrap_or_default();
        let aids = ["magnifier", "diagram"].into_iter().filter(|aid| !layers.contains(aid));
        let usual = Fields::of(
            aids.map(|aid| (aid, "off")).chain([("colouring", "plain"), ("beats", "none")]),
        );
        let theme = self.stage.now.fields.text("theme").cloned();
        let own = attributes.only(|field| field.media.contains(&Medium::Link));
        self.enter(usual.overlaid(own).with("theme", theme));
    }

    /// A link of the header leads to what was left under it, such as a puzzle under Play. From there it leads up to its own tab.
    fn follow_link(&mut self, tab: &'static Tab, theme: Option<Text>) {
        let Some(explorer) = &self.explorer else { return };
        let is_under_it = explorer.is_open && self.tab().under == tab.name;
        let latest = explorer.latest_tabs.get(tab.name).filter(|_| !is_under_it);
        self.return_to(latest.copied().unwrap_or(tab), theme);
    }

    /// Opens a tab as it was left, so that nothing is lost on the way.
    fn return_to(&mut self, tab: &'static Tab, theme: Option<Text>) {
        self.leave();
        let Some(explorer) = &mut self.explorer else { return };
        let desk = explorer.desk(tab.name);
        let left = desk.left.clone().unwrap_or_else(|| Fields::of(tab.opens.iter().copied()));
        let fields = match desk.handed_board.clone().filter(|_| !has_begun(&left)) {
            Some(board) => self.on_board(left.clone(), board),
            None => left.clone(),
        };
        self.enter(fields.with("theme", theme));
        // On a first visit nobody has chosen the tab's usual board, so it is not to be handed on.
        if let Some(explorer) = &mut self.explorer {
            explorer.desk(tab.name).left.get_or_insert(left);
        }
    }

    /// Takes the board that has been waiting, since this tab had something begun.
    pub(super) fn handed_board_button(&self) -> Option<Control> {
        let handed = self.desk()?.handed_board.as_ref();
        let handed =
            handed.filter(|&own| board_and_piece(&self.stage.now.fields).as_ref() != Some(own))?;
        let label = format!("Use the board from {}", sharing_with(self.tab()).next()?.label);
        let board = Event::Board(handed.text("board")?.clone(), Refit::Afresh);
        Some(quiet(button(label, Event::Several(vec![Event::Piece(piece_of(handed)), board]))))
    }

    /// The same view of another board and piece, unless the view cannot take them.
    fn on_board(&self, fields: Fields, shared: Fields) -> Fields {
        if board_and_piece(&fields).as_ref() == Some(&shared) {
            return fields;
        }
        let board = shared.text("board").cloned().unwrap_or_default();
        let left = Snapshot::read(fields);
        let mut turn = Turn {
            step: 0,
            style: &self.stage.style,
            presentation: None,
            outcome: Outcome::default(),
        };
        let changes = [Event::Piece(piece_of(&shared)), Event::Board(board.clone(), Refit::Afresh)];
        let after = |state: State, event| state.after(event, None, &mut turn);
        let Ok(state) = changes.iter().try_fold(left.state.clone(), after) else {
            return left.fields;
        };
        let mut next = left.becoming(state);
        next.fields.set("board", Some(board));
        crate::page::reposition(&left, &mut next, None);
        next.fields
    }

    /// Goes to a state on any tab. Undo brings back the work that it replaces there.
    pub(super) fn enter(&mut self, given: Fields) {
        self.leave();
        self.hold_pen(None);
        let tab = views::tab_of(&given);
        let mut fields = given.with("wheel", Some("")).with("loading", Some("eager"));
        if tab.opens.iter().any(|field| field.0 == "board") && fields.text("board").is_none() {
            fields.set("board", Some(views::USUAL_BOARD));
        }
        let is_same_tab = self.tab().name == tab.name;
        let Some(explorer) = &mut self.explorer else { return };
        let is_open = explorer.is_open && is_same_tab;
        (explorer.is_open, explorer.gesture) = (true, None);
        let desk = explorer.desk(tab.name);
        if desk.handed_board.take_if(|_| !has_begun(&fields)).is_some() {
            self.effects.push(keeping(format!("{HANDED_BOARD}{}", tab.name), Pairs::new()));
        }
        let with_aside =
            |read: Snapshot| Snapshot { state: read.state.with_aside(&desk.aside), ..read };
        let mut next = with_aside(Snapshot::read(fields));
        // Back can lead to an earlier state, such as another word's, whose aside only Undo still has.
        let has_lost_aside = next.state.aside().is_empty()
            && desk.left.as_ref().is_some_and(|left| next.has_other_work_than(left));
        if let Some(earlier) = desk.history.state_like(&next.fields).filter(|_| has_lost_aside) {
            next.state = next.state.with_aside(&earlier.state.aside());
        }
        if let Some(left) = desk.left.clone().filter(|left| next.has_other_work_than(left)) {
            let replaced =
                if is_open { self.stage.now.clone() } else { with_aside(Snapshot::read(left)) };
            desk.history.record(replaced);
        }
        self.stage.replace(next);
    }

    /// Puts the open tab by.
    fn leave(&mut self) {
        let (tab, fields) = (self.tab(), self.written(Medium::Address));
        let Some(explorer) = self.explorer.as_mut().filter(|own| own.is_open) else { return };
        explorer.gesture = None;
        if explorer.latest_tabs.insert(tab.under, tab).is_none_or(|own| own.name != tab.name) {
            let names =
                explorer.latest_tabs.values().map(|own| (own.under.into(), own.name.into()));
            self.effects.push(keeping(LATEST_TABS, names.collect()));
        }
        let left = explorer.desk(tab.name).left.replace(fields.clone());
        if left.as_ref() != Some(&fields) {
            self.effects.push(keeping(tab.name, fields.pairs()));
        }
        // A board that the tab has kept, or has got back by Undo, is no new choice.
        let is_new = |own: &Fields| left.as_ref().and_then(board_and_piece).as_ref() != Some(own);
        if let Some(board) = board_and_piece(&fields).filter(|own| tab.shares_board && is_new(own))
        {
            if explorer.desk(tab.name).handed_board.take().is_some() {
                self.effects.push(keeping(format!("{HANDED_BOARD}{}", tab.name), Pairs::new()));
            }
            for other in sharing_with(tab) {
                if explorer.desk(other.name).handed_board.replace(board.clone()).as_ref()
                    != Some(&board)
                {
                    self.effects
                        .push(keeping(format!("{HANDED_BOARD}{}", other.name), board.pairs()));
                }
            }
        }
        self.keep_aside();
    }

    pub(super) fn keep_aside(&mut self) {
        let (tab, aside) = (self.tab().name, self.stage.now.state.aside());
        let Some(explorer) = &mut self.explorer else { return };
        let desk = explorer.desk(tab);
        if desk.aside != aside {
            (desk.aside, desk.is_aside_lost) = (aside.clone(), false);
            self.effects.push(keeping(format!("{ASIDE}{tab}"), aside));
        }
    }
}
