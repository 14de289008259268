//! Reading the words and numbers in what a learner has typed.

use crate::session::BoardName;
use crate::text::Integer;

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                       thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// The `t` is what is left of `isn't` and `can't`.
const NEGATIONS: &str =
    "no not t isnt cant dont doesnt wont cannot never neither nor without except";

/// With one of these words, a reply does not give the answer that it mentions, as in `more than 7`
/// and `0 or 8`.
const HEDGES: &str = "or than least minus plus twice thirty forty fifty sixty seventy eighty \
                      ninety hundred thousand opposite besides";

/// Words that do not change which answer is meant.
pub(super) const FILLERS: &str = "a an the it its s is are be will would should must can do does \
                                  i we you think guess say maybe just only to of in on at as that \
                                  there them";

/// What to say of a reply that [`is_qualified`].
pub(super) const PLAINLY: &str =
    "Please give just one answer, and say what it is, not what it is not.";

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub(super) fn says_no_idea(line: &str) -> bool {
    let phrases = [
        "no idea",
        "no clue",
        "not sure",
        "don't know",
        "dont know",
        "do not know",
        "idk",
        "give up",
    ];
    let typed = words(line);
    phrases
        .into_iter()
        .any(|phrase| holds(&typed, &words(phrase)))
}

pub(super) fn is_negation(word: &str) -> bool {
    is_among(word, NEGATIONS)
}

/// Whether the reply has a negation or a hedge that the answer lacks.
pub(super) fn is_qualified(reply: &str, answer: &str) -> bool {
    if words(answer) == ["no"] && !is_plainly_no(reply) {
        return true;
    }
    let (reply, answer) = (words(reply), words(answer));
    let has_negation = |words: &[String]| words.iter().any(|word| is_negation(word));
    let is_new_hedge = |word: &String| is_among(word, HEDGES) && !answer.contains(word);
    (has_negation(&reply) && !has_negation(&answer)) || reply.iter().any(is_new_hedge)
}

/// `no doubt` and `no reason why not` mean yes. So some part of the reply must say no and no more.
fn is_plainly_no(reply: &str) -> bool {
    reply.split([',', '.', '!', ';', ':']).any(|part| {
        let mut said = words(part);
        said.retain(|word| !is_among(word, FILLERS) && !is_among(word, "way answer"));
        !said.is_empty() && said.iter().all(|word| is_negation(word))
    })
}

pub(super) fn holds(words: &[String], phrase: &[String]) -> bool {
    words.windows(phrase.len()).any(|run| run == phrase)
}

/// The words of a text, in lower case, and with no punctuation except a minus sign.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let pieces = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words = pieces.flat_map(|piece| match Integer::parse(piece) {
        Some(_) => vec![piece],
        None => piece.split('-').collect(),
    });
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The value of a word such as `2`, `two` or `none`.
pub(super) fn number(word: &str) -> Option<i64> {
    let word = match word {
        "none" => "zero",
        "single" => "one",
        word => word,
    };
    let named = (0..)
        .zip(NUMBERS.split(' '))
        .find(|&(_, name)| name == word);
    word.parse().ok().or(named.map(|(number, _)| number))
}

/// The numbers in a text, in order.
pub(super) fn numbers(text: &str) -> Vec<i64> {
    words(text).iter().filter_map(|word| number(word)).collect()
}

/// Puts `column 5, row 4` in the order of a square of this board. For checkers the row is first.
pub(super) fn in_square_order(reply: &str, board: BoardName) -> String {
    let words = words(reply);
    let place = |labels: &str| {
        let is_labelled =
            |pair: &[String]| is_among(&pair[0], labels) && number(&pair[1]).is_some();
        words
            .windows(2)
            .position(is_labelled)
            .map(|label| label + 1)
    };
    let (Some(row), Some(column)) = (place("row r"), place("column col c")) else {
        return reply.to_owned();
    };
    if (row < column) == (board != BoardName::Knight) {
        return reply.to_owned();
    }
    let mut swapped = words.clone();
    swapped.swap(row, column);
    swapped.swap(row - 1, column - 1);
    swapped.join(" ")
}
