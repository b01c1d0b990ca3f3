//! Check's toolbar and side panel.

use super::results::signed;
use super::submission::{Examined, Exercise};
use super::text_box::{LONGEST_SHOWN, text_box};
use super::{Check, Did, Mode};
use crate::error::{Error, Result};
use crate::page::answers::Same;
use crate::page::controls::{
    Arrangement, Control, Field, Icon, Purpose, Voice, Widget, button, checkbox, controls, facts,
    files_button, hint, labelled, layout, menu, named_layout, row, section, switch, words,
};
use crate::page::event::Event;
use crate::page::panels::{appearance, rules, verdict};
use crate::page::screen::Effect;
use crate::page::view::{Context, Panel, View};
use crate::page::views::counting::Counting;
use crate::page::views::edit::Edit;
use crate::text::diagnosis::{Features, Report};
use crate::text::marking::{Headline, headline};
use crate::text::notation::{Blanks, Notation};
use crate::words::grouped;

const MOST_FAULTS_LISTED: usize = 100;

fn verdict_on(report: &Report) -> Vec<Control> {
    let Headline { sign, words: said, message, .. } = headline(report);
    vec![
        sign.map_or_else(|| verdict::plain(&said), |grade| signed(grade, &said)),
        words(Voice::Remark, message),
    ]
}

fn reading_section(report: &Report) -> Control {
    let (rows, columns) = (report.board.rows(), report.board.columns());
    let readings: Vec<_> =
        report.readings.iter().map(|(id, notation)| (&**id, &**notation, id.clone())).collect();
    // While the blanks are a guess, neither side of the switch is on.
    let blanks = report.doubt.map(|doubt| {
        let sides = [("Holes", Blanks::Holes), ("Unvisited", Blanks::Unvisited)];
        let choose = |blanks| Did::ChooseReading(report.reading_with(blanks));
        labelled(
            "Blanks",
            switch("The blanks are", &sides, (!doubt.is_guess).then_some(doubt.read_as), choose),
        )
    });
    let children = controls![
        hint(format!("As {}, on {rows} rows and {columns} columns.", report.notation)),
        (readings.len() > 1).then(|| menu(
            "Read it as",
            &readings,
            &report.reading,
            Did::ChooseReading
        )),
        blanks,
    ];
    section("How it was read", children)
}

const PRINT_STATEMENTS: &str = r#"# Python
print("enter", row, col)
print("undo", row, col)

// Java
System.out.println("enter " + row + " " + col);
System.out.println("undo " + row + " " + col);

/* C */
printf("enter %d %d\n", row, col);
printf("undo %d %d\n", row, col);"#;

fn logging_group(context: &Context) -> Control {
    let statements = Field::new(Purpose::Output, PRINT_STATEMENTS, "");
    let children = vec![
        hint(
            "Add two lines to your program: the first where it marks a square, and the second where it unmarks one. Then paste what it prints above.",
        ),
        Control::new("The two print statements", Widget::Field(statements)),
    ];
    context.folded("Replay your program", "", children)
}

fn features_section(features: &Features) -> Control {
    let magic = match (features.magic_rows, features.magic_columns) {
        (true, true) => "rows and columns",
        (true, false) => "rows",
        (false, true) => "columns",
        (false, false) => "no",
    };
    let listed = facts([
        ("Crosses", grouped(features.crosses)),
        ("Crossings", grouped(features.crossings)),
        ("Turns", grouped(features.turns)),
        ("Symmetry", features.symmetry.into()),
        ("Magic", magic.into()),
    ]);
    section("This tour", [listed])
}

impl Check {
    pub(super) fn whole_panel(&self, examined: Option<&Examined>, context: &Context) -> Panel {
        let report = examined.map(Examined::report);
        let is_tour = report.is_some_and(|report| report.is_tour());
        let mut input = text_box(&self.submission.read.text, examined, context);
        input.push(row([files_button("Open text files", Did::AddFiles).icon(Icon::Folder)]));
        let features = examined.map(|own| {
            context
                .answers
                .worked_out((Same::of(&own.reports), own.index), |_| own.report().features())
        });
        Panel {
            verdict: report.map(|report| verdict_on(report)).unwrap_or_default(),
            groups: controls![
                section("The tour as text", input),
                self.has_file_table().then(|| self.file_results(context)),
                examined.and_then(|examined| self.tour_results(examined, context)),
                self.requirements_group(context),
                rules::piece_group(self.leaper(), context),
                logging_group(context),
                report.and_then(|report| self.faults_section(report, context)),
                report.map(|report| reading_section(report)),
                features.and_then(|features| features.as_ref().as_ref().map(features_section)),
                examined
                    .filter(|_| is_tour)
                    .map(|examined| self.convert_section(examined, context)),
                Edit::button(Did::Edit, context).map(|edit| named_layout(
                    "Editing",
                    Arrangement::Offer,
                    controls![edit, Counting::compare_button(Did::Compare, context)]
                )),
                appearance::style_group(is_tour.then_some(Event::Nothing), true, context),
            ],
            has_crosses: report.is_some(),
            is_finished: is_tour,
            board_prompt: Some("Any board"),
            ..Panel::default()
        }
    }

    fn requirements_group(&self, context: &Context) -> Control {
        let exercise = &self.submission.read.exercise;
        // Half of a square's name is a mistake, so it is asked for only once it is entered.
        let end =
            |label, name, own: fn(&mut Exercise) -> &mut Option<String>| {
                let exercise = exercise.clone();
                let field = Field::new(
                    Purpose::Word,
                    own(&mut exercise.clone()).as_deref().unwrap_or_default(),
                    "any, or as a1",
                );
                Field { is_wrong: context.error.and_then(Error::field) == Some(name), ..field }
                    .control(label, move |text| {
                        let mut exercise = exercise.clone();
                        *own(&mut exercise) =
                            Some(text.trim().to_owned()).filter(|text| !text.is_empty());
                        Did::Require(exercise.into())
                    })
            };
        let others = exercise.clone();
        let children = vec![
            checkbox("It must be closed", exercise.closed, move |closed| {
                Did::Require(Exercise { closed, ..others.clone() }.into())
            }),
            layout(
                Arrangement::Ends,
                [
                    end("It must start on", "from", |own| &mut own.from),
                    end("It must end on", "to", |own| &mut own.to),
                ],
            ),
        ];
        let asked = [
            exercise.closed.then(|| "closed".into()),
            exercise.from.as_ref().map(|from| format!("from {from}")),
            exercise.to.as_ref().map(|to| format!("to {to}")),
        ];
        let asked: Vec<String> = asked.into_iter().flatten().collect();
        context.folded(
            "Requirements",
            if asked.is_empty() { "none".into() } else { asked.join(", ") },
            children,
        )
    }

    fn faults_section(&self, report: &Report, context: &Context) -> Option<Control> {
        if report.faults.is_empty() || headline(report).is_puzzle {
            return None;
        }
        let faults = (1..).zip(report.faults.iter().take(MOST_FAULTS_LISTED));
        let faults = faults.map(|(step, fault)| {
            button(&fault.message, Did::ShowFault(step))
                .on(self.mode == Mode::Report && context.step == step)
        });
        let others =
            report.faults.len().checked_sub(MOST_FAULTS_LISTED).filter(|&others| others > 0);
        let others = others.map(|others| {
            hint(format!("Step through the timeline for the other {}.", grouped(others)))
        });
        Some(section("Faults", controls![layout(Arrangement::List, faults), others]))
    }

    fn convert_section(&self, examined: &Examined, context: &Context) -> Control {
        let choice = |(name, own): (&str, Notation)| {
            let is_on = self.converting == Some(own);
            button(name, Did::Convert((!is_on).then_some(own))).on(is_on)
        };
        let mut children = vec![row(Notation::NAMED.map(choice))];
        if let Some(notation) = self.converting {
            let solved = examined.tour(context.answers);
            let convert = move || -> Result<String> {
                solved
                    .clone()?
                    .and_then(|own| Some(own.tour()?.format(notation)))
                    .unwrap_or(Ok(String::new()))
            };
            if examined.report().board.frame().area() <= LONGEST_SHOWN as u64 / 10 {
                let text = convert().unwrap_or_default();
                children.push(Control::new(
                    "The converted tour",
                    Widget::Field(Field::new(Purpose::Output, text, "")),
                ));
            }
            children.push(row([button("Copy", Event::Nothing).icon(Icon::Copy).acting(
                move |_| match convert() {
                    Ok(text) => {
                        Event::Do(Effect::Copy { text, done: "The text is copied.".into() })
                    }
                    Err(error) => Event::Refuse(error.to_string()),
                },
            )]));
        }
        section("Convert", children)
    }
}
