//! What is said of a step at rest, and at each of its beats.

use super::cutting::{Cutting, capitalised, described, spelled};
use super::{Steps, is_labelled, letter};
use crate::draw::{Beat, Caption, Ink};
use crate::model::geometry::Move;
use crate::model::plan::{Axis, Step, StepKind};
use crate::words::counted;

type Terms = Vec<(String, Ink)>;

impl Steps<'_> {
    /// The moves that a step cuts: by letter and name, by letter alone, or if they are many by number.
    fn cuts(&self, step: &Step, has_names: bool, ink: impl Fn(Move) -> Ink) -> Terms {
        if !is_labelled(step) && !step.removed.is_empty() {
            return vec![(counted(step.removed.len(), "move"), Ink::Path)];
        }
        let term = |(index, &leap)| (self.label(index, has_names.then_some(leap)), ink(leap));
        step.removed.iter().enumerate().map(term).collect()
    }

    fn joins(&self, step: &Step) -> Terms {
        if !is_labelled(step) {
            return vec![(counted(step.added.len(), "thick move"), Ink::Path)];
        }
        // The new moves of a merge need no naming: their squares are those of the cut ones.
        let has_names = step.removed.len() < step.added.len();
        let term = |(index, &leap)| (self.label(index, has_names.then_some(leap)), Ink::Path);
        (step.removed.len()..).zip(&step.added).map(term).collect()
    }

    fn label(&self, index: usize, named: Option<Move>) -> String {
        let name = named.map(|leap| format!(" ({})", self.board.move_name(leap)));
        letter(index) + &name.unwrap_or_default()
    }

    /// What the latest step has cut and joined, as a line of its own. The cut moves are grey by then.
    pub fn caption(&self, applied: u64) -> Caption {
        let step = &self.plan.step(applied - 1);
        let (lead, middle) = match step.kind {
            StepKind::Merge(Some(Axis::Horizontal)) => {
                ("Horizontal merge: cut ", ", then join their ends with ")
            }
            StepKind::Merge(Some(Axis::Vertical)) => {
                ("Vertical merge: cut ", ", then join their ends with ")
            }
            StepKind::Merge(None) => ("Cut ", ", then join their ends with "),
            StepKind::Reshape => ("No simple merge is left, so reshape: swap ", " for "),
            StepKind::Splice => ("Splice in a block: replace ", " by a detour through it, with "),
            StepKind::Connect if step.removed.is_empty() => ("", "Link the loose ends with "),
            StepKind::Connect => ("Open a loop at ", ", and link it to the path’s end with "),
            StepKind::Open => ("Cut ", ""),
            StepKind::Improve => ("Swap ", " for "),
            StepKind::Image => ("", "Join it on with "),
        };
        let cuts = self.cuts(step, true, |_| Ink::Muted);
        Caption::plain(lead).terms(&cuts).say(middle).terms(&self.joins(step)).say(".\n")
    }

    pub fn caption_of_beat(&self, applied: u64, beat: Beat) -> Caption {
        let Some(diagram) = self.diagram(applied) else { return self.caption(applied) };
        let cutting = &diagram.cutting;
        let cuts =
            |has_names| self.cuts(&cutting.step, has_names, |leap| self.ink(applied - 1, leap.0));
        match beat {
            Beat::Cut => cut(cutting, &cuts(false)),
            Beat::Join => self.join(cutting).then(&self.outcome(cutting)),
            _ => choice(cutting, &cuts(true)),
        }
    }

    fn join(&self, cutting: &Cutting) -> Caption {
        let piece = self.board.leaper().name();
        let lead = match cutting.joins.len() {
            0 => return Caption::plain("Nothing is joined, so the ends stay loose."),
            1 => format!("The two ends are a {piece}’s move apart. Join them with "),
            _ => format!("Each ringed end is a {piece}’s move from another. Join them with "),
        };
        Caption::plain(lead).terms(&self.joins(&cutting.step)).say(".")
    }

    /// Nothing, unless the step leaves more loops than it found.
    pub fn reason_for_split(&self, applied: u64) -> Caption {
        let diagram = self.diagram(applied);
        let split = diagram.filter(|own| own.cutting.after.len() > own.cutting.before.len());
        split.map(|own| self.outcome(&own.cutting)).unwrap_or_default()
    }

    /// Why the joins give what they do.
    fn outcome(&self, cutting: &Cutting) -> Caption {
        let piece = self.board.leaper().name();
        let Cutting { paths, after, .. } = cutting;
        let reason = match (&after[..], paths.len()) {
            _ if cutting.joins.is_empty() => {
                "The tour starts at one and finishes at the other".into()
            }
            ([only], 1) if only.is_loop => {
                "That leads from the path’s end back to its start".into()
            }
            ([only], 2) if only.is_loop => {
                format!("The {piece} goes out along one path and back along the other")
            }
            ([only], _) if only.is_loop => {
                format!("The {piece} goes along each path in turn, and comes home")
            }
            ([_], _) => format!("The {piece} goes on from each path into the next"),
            _ if after.iter().all(|chain| chain.is_loop && chain.entries.len() == 1) => {
                "Each path is joined to its own other end, so it closes by itself".into()
            }
            _ => "Joined to itself, a path closes without passing through the rest".into(),
        };
        Caption::plain(reason + ": ").bold(described(after)).say(".")
    }
}

fn choice(cutting: &Cutting, cuts: &Terms) -> Caption {
    let Cutting { step, before, .. } = cutting;
    let what = described(before);
    if cuts.is_empty() {
        return match before.len() {
            1 => Caption::plain("This is one path, which ends near where it starts."),
            _ => Caption::plain("These ").bold(what).say(" have ends that lie close together."),
        };
    }
    let lead = match step.kind {
        StepKind::Merge(Some(Axis::Horizontal)) => "Horizontal merge: choose ",
        StepKind::Merge(Some(Axis::Vertical)) => "Vertical merge: choose ",
        StepKind::Reshape => "No simple merge is left, so reshape: choose ",
        StepKind::Splice => "Splice in a block: choose ",
        StepKind::Open => "To open the tour, choose ",
        _ => "Choose ",
    };
    let caption = Caption::plain(lead).terms(cuts).say(".\n");
    match (step.kind, &before[..]) {
        (StepKind::Splice, _) => {
            let block = spelled(before.len() - 1, "path");
            caption.say("The block beside it is ").bold(block).say(", with ends nearby.")
        }
        (_, [_]) if step.removed.len() == 1 => caption.say("It is a move of ").bold(what).say("."),
        (_, [_]) => caption.say("They are all in ").bold(what).say("."),
        (StepKind::Merge(_), [one, other]) if one.is_loop && other.is_loop => {
            caption.say("They lie close together, in ").bold("two separate loops").say(".")
        }
        _ => caption.say("They lie close together, in ").bold(what).say("."),
    }
}

fn cut(cutting: &Cutting, cuts: &Terms) -> Caption {
    if cuts.is_empty() {
        return Caption::plain("Nothing needs cutting, since a path has ")
            .bold("loose ends")
            .say(" already.\nRings mark those that will be joined.");
    }
    let caption = Caption::plain("Cut ").terms(cuts).say(".\n");
    let are_opened = cutting.before.iter().all(|own| own.is_loop && own.entries.len() == 1);
    match cutting.before.len() {
        1 if are_opened => caption.say("The loop is now a path, with ").bold("two loose ends"),
        _ if are_opened => caption.say("Each loop is now a path, with ").bold("two loose ends"),
        _ => {
            let paths = capitalised(&spelled(cutting.paths.len(), "path"));
            caption.bold(paths).say(" are left, and rings mark the ends to be joined")
        }
    }
    .say(".")
}
