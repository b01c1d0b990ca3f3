//! The buttons under the board, and the side panel, of the view that counts.

use super::{Counting, Did, LARGEST_SAMPLED, Mode, Shown};
use crate::page::controls::{Control, button, button_if, controls, hint, labelled, switch};
use crate::page::event::Event;
use crate::page::panels::{appearance, rules, verdict};
use crate::page::questions::count::Count;
use crate::page::view::{Context, Panel};
use crate::page::views::build;
use crate::timelines::counting::Measure;
use crate::words::counted;

const KINDS: [(&str, bool); 2] = [("Closed", true), ("Open", false)];
const MEASURES: [(&str, Measure); 3] =
    [("Turns", Measure::Turns), ("Crossings", Measure::Crossings), ("Crosses", Measure::Crosses)];

impl Counting {
    pub(super) fn actions(&self, shown: &Shown) -> Vec<Control> {
        let may_sample = self.request.board.size() <= LARGEST_SAMPLED;
        let plot =
            may_sample.then(|| button("Plot a sample", Did::Show(Mode::Plot(Measure::Turns))));
        match shown {
            Shown::How => Vec::new(),
            Shown::Uncounted => vec![button("Count", Did::Show(Mode::Total))],
            Shown::Total(counted)
                if counted.census.as_ref().is_none_or(|all| all.count.bits() == 0) =>
            {
                vec![button("See why", Did::Build)]
            }
            Shown::Total(_) => controls![button("Draw one at random", Did::Draw), plot],
            Shown::Tour(_) => controls![button("Draw another", Did::Draw), plot],
            Shown::Plot(..) => {
                let choose = |(label, measure)| {
                    let mode = Mode::Plot(measure);
                    button_if(label, (mode != self.mode).then_some(Did::Show(mode)))
                };
                MEASURES
                    .into_iter()
                    .map(choose)
                    .chain([button("Draw one at random", Did::Draw)])
                    .collect()
            }
        }
    }

    pub(super) fn whole_panel(&self, shown: Option<&Shown>, context: &Context) -> Panel {
        let is_how = self.mode == Mode::How;
        let modes = [("How it works", true), ("This board", false)];
        let views = switch("View", &modes, Some(is_how), |is_how| {
            Did::Show(if is_how { Mode::How } else { Mode::Ready })
        });
        if is_how {
            let verdict = vec![verdict::plain("Counting by halves")];
            let groups = vec![build::way_back()];
            return Panel { verdict, views: Some(views), groups, ..Panel::default() };
        }
        let has_tour = matches!(shown, Some(Shown::Tour(_)));
        let known = context.answers.recall(Count::of(&self.request));
        let total = known.as_ref().and_then(|own| own.census.as_ref()).map(|all| &all.count);
        let (is_closed, noun) = match self.request.is_closed() {
            true => (true, "closed tour"),
            false => (false, "open tour"),
        };
        let children = controls![
            labelled(
                "Kind",
                switch("Kind", &KINDS, Some(is_closed), |closed| Did::ChooseKind { closed })
            ),
            hint(
                "Every tour is counted here in your browser, and each is as likely to be drawn as any other."
            ),
            has_tour.then(|| button("Watch it being merged", Did::Build)),
        ];
        Panel {
            verdict: vec![match total {
                Some(total) => verdict::plain(counted(total, noun)),
                None if has_tour => verdict::good("A tour, verified"),
                None => verdict::plain("Not counted yet"),
            }],
            views: Some(views),
            groups: controls![
                build::way_back(),
                context.group("Tours", children),
                rules::rules_group(&self.request.board, context),
                has_tour.then(|| appearance::style_group(Some(Event::Nothing), false, context)),
            ],
            has_crosses: has_tour,
            is_finished: has_tour,
            ..Panel::default()
        }
    }
}
