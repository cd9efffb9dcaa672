//! A mark scheme: the answer, the known slips, and what to say about each.

use std::ops::Range;

use itertools::Itertools;
use strsim::damerau_levenshtein;

use super::{
    expected::{Answer, Expected, Shape},
    sentence::{self, Company, Piece, is_doubt, is_filler},
    tokens::{bare, is_among, is_bits, is_digits, spelling, tokens},
    values,
};
use crate::notation::{ParseError, printable, quoted, tidy};

/// A longer reply is marked only if it is the bare answer.
const LONGEST_SENTENCE: usize = 100;
/// The most tokens that a known answer is looked for in.
const LONGEST_PHRASE: usize = 12;
/// In a word this long, one wrong letter in every so many is taken for a misspelling.
const LETTERS_PER_TYPO: usize = 5;

#[derive(Clone, Debug)]
pub struct Scheme {
    pub expected: Expected,
    /// As the teacher typed them.
    answers: Vec<String>,
    /// The question's tokens.
    asked: Vec<String>,
    /// Those that the teacher wrote beside the answer, such as `steps`.
    spare: Vec<String>,
    slips: Vec<Slip>,
    /// For any other wrong answer, in place of the reason that the register gives.
    pub otherwise: Option<String>,
}

#[derive(Clone, Debug)]
struct Slip {
    /// As the teacher typed it. It may differ from the answer by no more than an accent.
    typed: String,
    answer: Answer,
    reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    Correct,
    /// With a reason that does not give the answer.
    Wrong(String),
}

impl Scheme {
    pub fn new(expected: Expected) -> Self {
        let (answers, asked, spare) = Default::default();
        Self { expected, answers, asked, spare, slips: Vec::new(), otherwise: None }
    }

    /// The words of the right one of several choices are spare too, as in `b) 16 states`.
    pub fn in_context(self, question: &str, spare: &str) -> Self {
        let mut lines = question.lines().map(|line| bare(line.trim_start_matches(['-', ' '])));
        let is_chosen = |line: &Vec<String>| match &line[..] {
            [label, stop, ..] => is_among(stop, ") .") && self.is_right(label),
            _ => false,
        };
        let choice = lines.find(is_chosen).into_iter().flat_map(|line| line.into_iter().skip(2));
        let spare = tokens(spare).into_iter().chain(choice).collect();
        Self { asked: tokens(question), spare, ..self }
    }

    pub const fn asks_for_state(&self) -> bool {
        matches!(self.expected, Expected::State { .. })
    }

    pub fn reasons(&self) -> impl Iterator<Item = &str> {
        self.slips.iter().map(|slip| &slip.reason).chain(&self.otherwise).map(String::as_str)
    }

    /// Refuses an answer in a lesson file that would not be marked correct.
    pub fn add_answer(&mut self, text: &str) -> Result<(), ParseError> {
        self.answers.push(tidy(text));
        match self.expected.fault_in(&self.read(text)?) {
            None => Ok(()),
            Some(_) => Err(ParseError::unrecognised(format!(
                "{} cannot be right, as the answer is {}",
                quoted(text),
                self.expected
            ))),
        }
    }

    pub fn add_slip(&mut self, text: &str, reason: &str) -> Result<(), ParseError> {
        let (typed, spelled) = (tidy(text), spelling(&bare(text)));
        let answer = match self.shape() {
            Some(Shape::Phrase) => self.expected.answer(spelled.clone()),
            Some(_) => self.read(text).unwrap_or(Answer::Words(spelled.clone())),
            None => self.read(text)?,
        };
        let fault = if self.expected.fault_in(&answer).is_none() && self.is_typed_as_answer(&typed)
        {
            "is the right answer, not a slip"
        } else if self.slips.iter().any(|slip| slip.typed == typed) {
            "already has a reason"
        } else {
            self.slips.push(Slip { typed, answer, reason: reason.to_owned() });
            return Ok(());
        };
        Err(ParseError::ambiguous(format!("{} {fault}", quoted(text))))
    }

    /// The answer as it is to be shown, and its mark.
    pub fn mark(&self, text: &str) -> Result<(String, Marking), ParseError> {
        let as_typed = self.slips.iter().find(|slip| slip.typed == tidy(text));
        let answer = as_typed.map_or_else(|| self.read(text), |slip| Ok(slip.answer.clone()))?;
        let shown = match answer {
            Answer::Word(state) if self.asks_for_state() => state.binary(),
            _ => printable(&text.split_whitespace().join(" ")),
        };
        let Some(fault) =
            as_typed.map(|slip| slip.reason.clone()).or(self.expected.fault_in(&answer))
        else {
            return Ok((shown, Marking::Correct));
        };
        let slip = as_typed.or(self.slips.iter().find(|slip| slip.answer == answer));
        let reason = slip.map(|slip| &slip.reason).or(self.otherwise.as_ref());
        Ok((shown, Marking::Wrong(reason.cloned().unwrap_or(fault))))
    }

    /// An error asks for the bare answer.
    fn read(&self, text: &str) -> Result<Answer, ParseError> {
        let tokens = tokens(text);
        let answer = self.expected.read_bare(text).or_else(|error| {
            let is_brief = tokens.len() <= LONGEST_SENTENCE;
            is_brief
                .then(|| self.in_sentence(&tokens).or_else(|| self.other_phrase(&tokens)))
                .flatten()
                .ok_or(error)
        })?;
        // The words of the right choice are neither its label nor a wrong answer.
        let mut words = tokens.iter().filter(|token| !is_filler(token)).peekable();
        let is_spare = words.peek().is_some() && words.all(|word| self.spare.contains(word));
        let is_slip = self.slips.iter().any(|slip| slip.answer == answer);
        if is_spare
            && !is_slip
            && self.expected.fault_in(&answer).is_some()
            && self.shape() != Some(Shape::Letter)
        {
            return Err(ParseError::ambiguous("type just the answer, or the label of your choice"));
        }
        Ok(answer)
    }

    fn in_sentence(&self, tokens: &[String]) -> Option<Answer> {
        let has_rival_words = matches!(self.shape(), Some(Shape::Phrase | Shape::Letter));
        let words = |word: &str| match self.shape() {
            _ if self.spare.iter().any(|spare| spare == word) => !is_among(word, "or"),
            // As in `three crocodiles`.
            Some(Shape::Phrase) => {
                values::number(&[word.to_owned()]).is_some_and(|(number, _)| number != "0")
            }
            Some(Shape::Letter) => false,
            _ => self.asked.iter().any(|asked| asked == word),
        };
        sentence::answer_in(self.pieces(tokens), &Company { words: &words, has_rival_words })
    }

    fn pieces(&self, tokens: &[String]) -> Vec<Piece> {
        let (mut pieces, mut at) = (Vec::new(), 0);
        while at < tokens.len() {
            let found = [self.known_phrase(&tokens[at..]), self.expected.value(&tokens[at..])];
            // The last bits of a longer row are no answer.
            let is_in_row = self.shape().is_none() && at > 0 && is_bits(&tokens[at - 1]);
            let Some((answer, taken)) =
                found.into_iter().flatten().max_by_key(|(_, taken)| *taken).filter(|_| !is_in_row)
            else {
                pieces.push(Piece::Word(tokens[at].clone()));
                at += 1;
                continue;
            };
            let is_given = self.expected.given().as_ref() == Some(&answer)
                || self.echoes(tokens, at..at + taken);
            pieces.push(if is_given { Piece::Given(answer) } else { Piece::Value(answer) });
            at += taken;
        }
        pieces
    }

    /// The longest answer or slip that some tokens start with.
    fn known_phrase(&self, tokens: &[String]) -> Option<(Answer, usize)> {
        let shape = self.shape().filter(|&shape| shape != Shape::Letter)?;
        let is_word = |token: &String| !is_among(token, ", ; -");
        (1..=tokens.len().min(LONGEST_PHRASE)).rev().find_map(|taken| {
            let (phrase, text) = (&tokens[..taken], shape.spell(&tokens[..taken]));
            // A number beside a phrase is a count or a code, not a second answer.
            let is_slip = |answer: &Answer| {
                !is_digits(&text) && self.slips.iter().any(|slip| slip.answer == *answer)
            };
            let answer = self.expected.answer(text.clone());
            let is_known = self.expected.fault_in(&answer).is_none() || is_slip(&answer);
            (is_known && is_word(&phrase[0]) && is_word(&phrase[taken - 1]))
                .then_some((answer, taken))
        })
    }

    /// Whether a wrong value stands by the same word as it does in the question, as in `4 cells`.
    fn echoes(&self, tokens: &[String], place: Range<usize>) -> bool {
        let with_neighbours =
            [place.start.saturating_sub(1)..place.end, place.start..place.end + 1];
        let mut phrases = with_neighbours.into_iter().filter_map(|range| tokens.get(range));
        let is_asked = |phrase: &[String]| {
            let has_word = phrase.iter().any(|token| {
                token.chars().all(char::is_alphabetic) && !is_among(token, "is are s")
            });
            phrase.len() > place.len()
                && has_word
                && self.asked.windows(phrase.len()).any(|window| window == phrase)
        };
        let is_label =
            tokens[place.clone()].iter().all(|token| token.len() > 3 && token.starts_with('0'));
        let is_counting = self.shape() == Some(Shape::Number);
        !self.is_right(&tokens[place.clone()].join(" "))
            && (phrases.any(is_asked) || (is_label && is_counting))
    }

    /// A few words that are plainly not the answer, nor a misspelling of it.
    fn other_phrase(&self, tokens: &[String]) -> Option<Answer> {
        let Expected::Words { shape: Shape::Phrase, spellings } = &self.expected else {
            return None;
        };
        let mut words =
            tokens.iter().filter(|token| !is_among(token, ". ! ? , ( )")).cloned().collect_vec();
        // A word that stands alone is the answer, however common it is.
        if words.len() > 1 {
            words.retain(|word| !is_filler(word));
        }
        let text = spelling(&words);
        let is_like = |right: &String| {
            let is_part =
                text.len() > 2 && (text.contains(right.as_str()) || right.contains(&text));
            is_part
                || words.contains(right)
                || damerau_levenshtein(&text, right) <= right.chars().count() / LETTERS_PER_TYPO
        };
        let is_plain =
            text.len() > 1 && words.len() <= 3 && !words.iter().any(|word| is_doubt(word));
        (is_plain && !spellings.iter().any(is_like)).then_some(Answer::Words(text))
    }

    fn is_typed_as_answer(&self, typed: &str) -> bool {
        self.shape().is_none() || self.answers.iter().any(|answer| answer == typed)
    }

    fn is_right(&self, text: &str) -> bool {
        self.expected.read_bare(text).is_ok_and(|answer| self.expected.fault_in(&answer).is_none())
    }

    const fn shape(&self) -> Option<Shape> {
        if let Expected::Words { shape, .. } = self.expected { Some(shape) } else { None }
    }
}
