//! Checks a list of pairs, in any order.

use crate::legs::scenes::watch::Watch;
use crate::legs::{GhostLeg, solve};
use crate::studio::attempt::unnumbered;
use crate::studio::check::{Checked, Reason, Verdict};
use crate::text::{plain, typed_list};
use std::collections::HashSet;
use std::rc::Rc;

/// What may stand between the two labels of a pair, beside white space and quotes.
const JOINTS: [&str; 16] =
    ["", "->", "=>", "-->", "→", "⇒", ":", ",", "=", "-", "–", "to", ">", "gets", "goes to", "obtient"];
/// What may stand between pairs, beside white space.
const SEPARATORS: &str = ",;./|-*•()[]{}\"'、。।\u{feff}";

/// The labels of a ghost leg, in the form in which an attempt is compared with them.
struct Labels {
    top: Vec<String>,
    /// The result of each top label.
    results: Vec<String>,
    /// Whether pairs can be told apart with nothing between them.
    are_short: bool,
}

impl Labels {
    /// An attempt that lists only the results, in the order of the names, as pairs. Any other stays as it is.
    fn paired(&self, attempt: String) -> String {
        let is_result = |item: &String| self.results.contains(item) && !self.top.contains(item);
        match typed_list(&attempt) {
            Ok(items) if items.len() == self.top.len() && items.iter().all(is_result) => {
                self.top.iter().zip(items).map(|(name, result)| [name, "\t", &result, "\n"].concat()).collect()
            }
            _ => attempt,
        }
    }

    /// The longest result that a text starts with, as a whole word.
    fn result_starting(&self, text: &str) -> Option<&String> {
        let ends_word = |rest: &str| self.are_short || !rest.starts_with(char::is_alphanumeric);
        let results = self.results.iter().filter(|result| text.strip_prefix(*result).is_some_and(ends_word));
        results.max_by_key(|result| result.len())
    }

    /// The text after the right pair of a line, if it starts with that.
    fn after_pair<'a>(&self, text: &'a str, line: usize) -> Option<&'a str> {
        let (rest, wanted) = (text.strip_prefix(&self.top[line])?, &self.results[line]);
        // A tab is what the API puts between labels, so nothing else may split such a pair.
        if let Some((before, after)) = rest.lines().next()?.split_once('\t') {
            return (before.trim().is_empty() && after.trim() == wanted)
                .then(|| &rest[before.len() + 1 + after.len()..]);
        }
        let unpadded = |text: &'a str| [text.trim_start_matches(' '), text.trim_start_matches([' ', '"', '\''])];
        let joined =
            unpadded(rest).into_iter().flat_map(|rest| JOINTS.iter().filter_map(move |it| rest.strip_prefix(it)));
        let result = joined.flat_map(unpadded).find(|rest| self.result_starting(rest) == Some(wanted))?;
        Some(&result[wanted.len()..])
    }
}

pub fn check(leg: &Rc<GhostLeg>, attempt: &str) -> Checked {
    // Letter case and the width of characters matter only where they tell two labels apart.
    let folded = |text: &str| text.chars().map(plain).flat_map(char::to_lowercase).collect::<String>();
    let all: HashSet<&String> = leg.top().iter().chain(leg.bottom()).collect();
    let can_fold = all.iter().map(|label| folded(label)).collect::<HashSet<_>>().len() == all.len();
    let compared = |text: &str| if can_fold { folded(text) } else { text.into() };
    let labels = Labels {
        top: leg.top().iter().map(|label| compared(label)).collect(),
        results: solve(leg).iter().map(|end| compared(&leg.bottom()[end.line])).collect(),
        are_short: all.iter().all(|label| label.chars().count() == 1),
    };
    let initials: HashSet<char> = labels.top.iter().filter_map(|label| label.chars().next()).collect();
    let (attempt, mut open) = (labels.paired(unnumbered(&compared(attempt))), (0..leg.lines()).collect::<Vec<_>>());
    let (mut rest, mut failure, mut suspect) = (attempt.trim_end(), None, None);
    while let Some(next) = rest.chars().next() {
        let candidates = open.iter().enumerate().take_while(|_| initials.contains(&next));
        let pairs = candidates.filter_map(|(position, &line)| Some((position, labels.after_pair(rest, line)?)));
        if let Some((position, after)) = pairs.min_by_key(|(_, after)| after.len()) {
            open.remove(position);
            rest = after;
        } else if next.is_whitespace() || SEPARATORS.contains(next) && !initials.contains(&next) {
            rest = &rest[next.len_utf8()..];
        } else {
            let named = open.iter().copied().filter(|&line| rest.starts_with(&labels.top[line]));
            suspect = named.max_by_key(|&line| labels.top[line].len());
            failure = Some(if open.is_empty() { Reason::AfterWinning } else { Reason::WrongPair });
            break;
        }
    }
    let totals: Vec<u32> = (0..=(leg.lines() - open.len()) as u32).collect();
    let verdict = Verdict::new(&totals, failure, |right| Some((leg.lines() - right) as u32));
    Checked { verdict, scene: Box::new(Watch::new(leg.clone(), suspect.or(open.first().copied()))) }
}
