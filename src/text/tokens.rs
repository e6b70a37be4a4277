//! The one tokeniser under every notation that is written like code or like a sentence.

use super::{flaw, is_digit, is_letter, is_written, leading_number, plain};
use crate::Result;

/// Readers look no further than this into nested brackets, which keeps their time in step with the text.
pub const DEEPEST: usize = 12;
/// So many open brackets count as never closed.
const ENDLESS: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Word,
    Number(u32),
    /// In quotes.
    Text,
    /// In brackets, with the opening one.
    Group(char),
    /// Any other character, in its plain form.
    Mark(char),
    Break,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub class: Class,
    /// With its quotes or brackets, and without.
    pub text: &'a str,
    pub inside: &'a str,
}

impl<'a> Token<'a> {
    pub fn is(self, mark: char) -> bool {
        self.class == Class::Mark(mark)
    }

    pub fn is_group(self) -> bool {
        matches!(self.class, Class::Group(_))
    }

    /// The one word or number in a pair of quotes, as JSON writes a key. Any other token stays as it is.
    pub fn unquoted(self) -> Self {
        let first = if self.class == Class::Text { Tokens(self.inside).flat() } else { None };
        let only = first.filter(|it| it.text.len() == self.inside.len());
        only.filter(|it| matches!(it.class, Class::Word | Class::Number(_))).unwrap_or(self)
    }

    /// The tokens in a group, without the commas and line breaks between them.
    pub fn items(self) -> impl Iterator<Item = Token<'a>> + Clone {
        Tokens(self.inside).filter(|item| !item.is(',') && item.class != Class::Break)
    }

    /// Refuses a group that runs to the end of the text.
    pub fn closed(self) -> Result<Self> {
        if self.text.as_bytes().as_ptr_range().end == self.inside.as_bytes().as_ptr_range().end {
            return Err(flaw!(self.text, "this bracket is never closed; the text may have been cut short"));
        }
        Ok(self)
    }
}

/// The tokens of a text, without its spaces and comments. It holds the text still to come.
#[derive(Clone, Copy)]
pub struct Tokens<'a>(pub &'a str);

/// The length of the word that a text starts with. A name in code may hold digits; a sentence may run into a number.
fn word_length(text: &str) -> usize {
    let mut letters = text.char_indices().peekable();
    while let Some((position, letter)) = letters.next() {
        let is_prefix = position == 1 && text.starts_with(['r', 'f', 'b']);
        let is_apostrophe = plain(letter) == '\'' && !is_prefix && letters.peek().is_some_and(|next| is_letter(next.1));
        if !(is_letter(letter) || is_apostrophe || letter.is_ascii_digit() && text.as_bytes()[0].is_ascii()) {
            return position;
        }
    }
    text.len()
}

/// The content and the whole length of the string that a text starts with, if that is closed.
fn string(text: &str, quote: char) -> Option<(&str, usize)> {
    if let Some(fence) = ["\"\"\"", "'''", "`"].into_iter().find(|fence| text.starts_with(fence)) {
        let (inside, _) = text[fence.len()..].split_once(fence)?;
        return Some((inside, inside.len() + 2 * fence.len()));
    }
    let mut letters = text.char_indices();
    let start = letters.next()?.1.len_utf8();
    while let Some((position, letter)) = letters.next() {
        match plain(letter) {
            '\\' => _ = letters.next(),
            '\n' | '\r' => break,
            other if other == quote => return Some((&text[start..position], position + letter.len_utf8())),
            _ => {}
        }
    }
    None
}

/// Skips numbers and what sets them apart. Most of a long list is that, and needs no closer look.
pub fn after_numbers(text: &str) -> &str {
    &text[text.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b',' | b' ' | b'-' | b':' | b'\n')).count()..]
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*") || text.starts_with('#') && !text.starts_with("#define")
}

impl<'a> Tokens<'a> {
    /// The next token, with a bracket as a mark like any other.
    pub fn flat(&mut self) -> Option<Token<'a>> {
        let mut rest = self.0.trim_start_matches(super::is_space);
        while is_comment(rest) || rest.starts_with("```") {
            rest = match rest.strip_prefix("/*") {
                Some(comment) => comment.split_once("*/").map_or(&rest[rest.len()..], |(_, after)| after),
                None => rest.trim_start_matches(|letter| !matches!(letter, '\n' | '\r')),
            }
            .trim_start_matches(super::is_space);
        }
        self.0 = rest;
        let first = rest.chars().next()?;
        let (mut inside, mark) = (None, (Class::Mark(plain(first)), first.len_utf8()));
        let (class, length) = match (plain(first), leading_number(rest)) {
            (_, Some((number, after))) => {
                // Some tools write every whole number as `4.0`.
                let whole = after.strip_prefix(".0").filter(|rest| !rest.starts_with(is_digit));
                (Class::Number(number), rest.len() - whole.unwrap_or(after).len())
            }
            ('\n' | '\r', _) => (Class::Break, 1),
            // Outside a string, an escaped quote must not start one.
            ('\\', _) if rest[mark.1..].starts_with(['"', '\'']) => (mark.0, mark.1 + 1),
            (quote @ ('"' | '\'' | '`'), _) => string(rest, quote).map_or(mark, |(content, length)| {
                inside = Some(content);
                (Class::Text, length)
            }),
            _ if is_letter(first) => (Class::Word, word_length(rest)),
            _ => mark,
        };
        let text;
        (text, self.0) = rest.split_at(length);
        Some(Token { class, text, inside: inside.unwrap_or(text) })
    }

    pub fn peek(mut self) -> Option<Token<'a>> {
        self.flat()
    }

    /// Takes the next token if it is that mark.
    pub fn eat(&mut self, mark: char) -> bool {
        self.peek().is_some_and(|token| token.is(mark)) && self.flat().is_some()
    }

    /// Takes the sign that gives a name its value, if that comes next: `=`, `:=` or `:`, but not `==` or `::`.
    pub fn take_assignment(&mut self) -> bool {
        let mut ahead = *self;
        let (colon, equals) = (ahead.eat(':'), ahead.eat('='));
        let is_assignment = (colon || equals) && !ahead.0.starts_with(['=', ':']);
        *self = if is_assignment { ahead } else { *self };
        is_assignment
    }
}

#[expect(clippy::copy_iterator, reason = "a copy is how readers look ahead")]
impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    /// The next token, with all that stands in a pair of brackets as one.
    fn next(&mut self) -> Option<Token<'a>> {
        let (before, token) = (self.0, self.flat()?);
        let Class::Mark(bracket @ ('[' | '{' | '(')) = token.class else { return Some(token) };
        let (content, mut depth, mut inside) = (self.0, 1, self.0);
        loop {
            self.0 = if depth > ENDLESS { &self.0[self.0.len()..] } else { after_numbers(self.0) };
            let Some(next) = self.flat() else { break };
            depth += i32::from(matches!(next.class, Class::Mark('[' | '{' | '(')));
            depth -= i32::from(matches!(next.class, Class::Mark(']' | '}' | ')')));
            if depth == 0 {
                inside = &content[..content.len() - self.0.len() - next.text.len()];
                break;
            }
        }
        let text = &before[before.len() - content.len() - token.text.len()..before.len() - self.0.len()];
        Some(Token { class: Class::Group(bracket), text, inside })
    }
}

/// Calls `visit` with each token and the name that it is a value of, if any. If that returns `true` for a group, the
/// group's tokens come next.
pub fn walk<'a>(text: &'a str, depth: usize, visit: &mut dyn FnMut(&'a str, Token<'a>) -> Result<bool>) -> Result<()> {
    let (mut tokens, mut name) = (Tokens(text), "");
    while let Some(token) = tokens.next() {
        if let Some(named) = tokens.name(token) {
            name = named;
        } else if token.class == Class::Break || token.is(';') || token.is(',') {
            name = "";
        }
        if visit(name, token)? && token.is_group() && depth < DEEPEST && !after_numbers(token.inside).is_empty() {
            walk(token.inside, depth + 1, visit)?;
        }
    }
    Ok(())
}

impl<'a> Tokens<'a> {
    /// If `token`, which was just taken, is a name that is given a value, this goes on to the value.
    ///
    /// The sizes of an array may stand between the two, and so may a type: `jumps[3][2] =`, `rows: string[] =`.
    pub fn name(&mut self, token: Token<'a>) -> Option<&'a str> {
        let (word, mut ahead) = (Some(token.unquoted()).filter(|word| word.class == Class::Word)?, *self);
        while ahead.peek().is_some_and(|next| next.is('[')) {
            // A longer one is a value.
            ahead.0 = &ahead.0[super::shortened(ahead.0, 12).find(']')? + 1..];
        }
        let has_type = ahead.peek()?.is(':');
        ahead.take_assignment().then_some(())?;
        let start = super::shortened(ahead.0, 60).split(['\n', '\r']).next().unwrap_or_default();
        if let Some((kind, _)) = start.split_once('=').filter(|_| has_type && token.class == Class::Word) {
            // In "Input: maze = …" the first word is a caption. A type has brackets, or is that of a number.
            if !(kind.contains(['[', '<']) && !kind.trim_end().ends_with(is_written)
                || super::among(kind.trim(), &["int", "number", "usize", "dict", "list"]).is_some())
            {
                return None;
            }
            ahead.0 = &ahead.0[kind.len() + 1..];
        }
        self.0 = ahead.0.trim_start();
        Some(word.text)
    }
}
