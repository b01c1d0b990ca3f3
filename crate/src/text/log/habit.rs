//! Which order of moves, or which rule, a logged search appears to follow.

use super::audit::{Finding, Log};
use crate::model::geometry::{Direction, Move, Square};
use crate::text::notation::Naming;
use crate::words::grouped;
use crate::work::Work;

/// Fewer choices than this could fit anything.
const FEWEST_CHOICES: usize = 5;
/// A habit must explain this many choices in a hundred.
const PERCENT_EXPLAINED: usize = 85;
/// The habit is judged from this many steps.
const MOST_STEPS: usize = 200_000;

/// An entry for which there was more than one square to choose from.
struct Choice {
    step: usize,
    from: Square,
    taken: Direction,
    /// A bit for each direction that was still open, and for those with the fewest onward moves.
    open: u8,
    fewest: u8,
}

async fn choices(log: &Log, work: &Work) -> Vec<Choice> {
    let (frame, rules) = (log.board.frame(), log.board.rules());
    let mut is_free = log.board.mask(frame);
    let (mut path, mut choices) = (Vec::<(Square, u8)>::new(), Vec::new());
    for (step, &entry) in log.script.steps.iter().take(MOST_STEPS).enumerate() {
        work.spend(64).await;
        let Some(index) = entry else {
            path.pop().into_iter().for_each(|left| is_free[frame.index(left.0)] = true);
            continue;
        };
        let square = frame.square(index as usize);
        if let Some((from, tried)) = path.last_mut()
            && let Some(taken) = rules.direction(Move(*from, square))
        {
            let is_open = |next: &Square| frame.contains(*next) && is_free[frame.index(*next)];
            let open = Direction::among(rules.directions(*from) & (!*tried | taken.bit()));
            let open = open.map(|own| (own, rules.step(*from, own))).filter(|own| is_open(&own.1));
            let counts: Vec<_> = open
                .map(|(own, next)| (own, rules.neighbours(next).filter(is_open).count()))
                .collect();
            let least = counts.iter().map(|own| own.1).min();
            let bits = |is_in: &dyn Fn(usize) -> bool| {
                counts.iter().filter(|own| is_in(own.1)).fold(0, |bits, own| bits | own.0.bit())
            };
            let (open, fewest) = (bits(&|_| true), bits(&|count| Some(count) == least));
            choices.extend((counts.len() > 1).then_some(Choice {
                step,
                from: *from,
                taken,
                open,
                fewest,
            }));
            *tried |= taken.bit();
        }
        is_free[index as usize] = false;
        path.push((square, 0));
    }
    choices
}

/// The order that most of the choices agree with. Each place goes to the move that was least often passed over for a later one.
fn order_of(choices: &[Choice]) -> Vec<Direction> {
    let mut wins = [[0_usize; 8]; 8];
    for Choice { taken, open, .. } in choices {
        Direction::among(*open).for_each(|other| wins[taken.index()][other.index()] += 1);
    }
    let (mut left, mut order): (Vec<_>, Vec<_>) = (Direction::all().collect(), Vec::new());
    let losses = |own: Direction, left: &[Direction]| -> usize {
        let margin = |other: &Direction| {
            wins[other.index()][own.index()].saturating_sub(wins[own.index()][other.index()])
        };
        left.iter().map(margin).sum()
    };
    while let Some(place) = (0..left.len()).min_by_key(|&place| losses(left[place], &left)) {
        order.push(left.remove(place));
    }
    order
}

/// Most programs list the moves round the clock. A short log fits other orders too, so these come first.
fn orders_round_the_clock() -> impl Iterator<Item = Vec<Direction>> {
    let from =
        |start: usize| Vec::from_iter(Direction::all().chain(Direction::all()).skip(start).take(8));
    let clockwise = (0..8).map(from);
    clockwise.clone().map(|order| order.into_iter().rev().collect()).chain(clockwise)
}

/// Gives the move that it would have taken, where that was not the one taken.
type Habit<'a> = &'a dyn Fn(&Choice) -> Option<Direction>;

fn first_open(order: &[Direction], choice: &Choice) -> Option<Direction> {
    order.iter().copied().find(|own| choice.open & own.bit() != 0)
}

/// Nothing, if the log has too few choices to tell.
pub async fn of(log: &Log, work: &Work) -> Option<Finding> {
    let choices = choices(log, work).await;
    if choices.len() < FEWEST_CHOICES {
        return None;
    }
    let fits = |order: &Vec<_>| choices.iter().all(|own| first_open(order, own) == Some(own.taken));
    let order = orders_round_the_clock().find(fits).unwrap_or_else(|| order_of(&choices));
    let against_order =
        |choice: &Choice| first_open(&order, choice).filter(|&own| own != choice.taken);
    let against_rule = |choice: &Choice| {
        Direction::lowest(choice.fewest).filter(|_| choice.fewest & choice.taken.bit() == 0)
    };
    let habits: [(Habit, String); 2] = [
        (
            &against_rule,
            "follow Warnsdorff’s rule, which takes the square with the fewest onward moves".into(),
        ),
        (&against_order, format!("try the moves in the order {}", listed_moves(log, &order))),
    ];
    let departures = |habit: Habit| choices.iter().filter_map(habit).count();
    let (habit, words) = habits.iter().min_by_key(|habit| departures(habit.0))?;
    let finding =
        |step: usize, message| Finding { step: step as u64, message, untried: Vec::new() };
    if 100 * departures(*habit) > (100 - PERCENT_EXPLAINED) * choices.len() {
        return Some(finding(
            0,
            "It follows neither one order of moves nor Warnsdorff’s rule.".into(),
        ));
    }
    let Some((choice, expected)) = choices.iter().find_map(|choice| Some((choice, habit(choice)?)))
    else {
        return Some(finding(0, format!("It appears to {words}.")));
    };
    let [taken, expected] =
        [choice.taken, expected].map(|own| log.name(log.board.rules().step(choice.from, own)));
    let line = grouped(log.script.lines[choice.step]);
    let departure =
        format!("Line {line} first departs from that, by taking {taken} before {expected}.");
    Some(finding(choice.step - 1, format!("It appears to {words}. {departure}")))
}

/// As the changes to the log's own two numbers, or for algebraic squares to the file and the rank.
fn listed_moves(log: &Log, order: &[Direction]) -> String {
    let name = |&direction: &Direction| {
        let Square { row, column } = log.board.leaper().offset(direction);
        match log.naming {
            Naming::Pair { swapped: false, .. } => format!("({row},{column})"),
            Naming::Pair { .. } => format!("({column},{row})"),
            _ => format!("({column},{})", -row),
        }
    };
    let is_its_own = |own: &&Direction| own.bit() & log.board.leaper().directions() != 0;
    let moves = order.iter().filter(is_its_own).map(name).collect::<Vec<_>>().join(" ");
    if matches!(log.naming, Naming::Algebraic) { moves + ", in files and ranks" } else { moves }
}
