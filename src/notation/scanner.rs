//! Reads text from left to right. A rule of a grammar is a function that takes what it knows from
//! a [`Scanner`], and gives `None` if it is not there. Whatever no rule takes is an error.

use super::is_blank;

/// LaTeX that only spaces or encloses a formula.
const LATEX_SPACING: [&str; 10] =
    ["$", "\\(", "\\)", "\\[", "\\]", "\\,", "\\;", "\\quad", "\\left", "\\right"];
const OPENING: [&str; 4] = ["(", "[", "{", "\\{"];
const CLOSING: [&str; 4] = [")", "]", "}", "\\}"];
pub const EQUALS: [&str; 5] = ["==", "=", ":=", "≡", "\\equiv"];
pub const ELLIPSIS: [&str; 5] = ["...", "…", "\\ldots", "\\cdots", "\\dots"];

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// Applies a rule to all of `text`. An error is the text from where the rule stopped.
    pub fn whole<T>(
        text: &'a str,
        rule: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<T, &'a str> {
        let mut scanner = Self { rest: text };
        let result = rule(&mut scanner);
        scanner.skip_spacing();
        match result {
            Some(value) if scanner.rest.is_empty() => Ok(value),
            _ => Err(scanner.rest),
        }
    }

    pub const fn rest(&self) -> &'a str {
        self.rest
    }

    /// Takes nothing if the rule fails.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = *self;
        let value = rule(&mut trial)?;
        *self = trial;
        Some(value)
    }

    /// What a rule gives, and the text that it took.
    pub fn taken<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<(T, &'a str)> {
        let start = self.rest;
        let value = rule(self)?;
        Some((value, &start[..start.len() - self.rest.len()]))
    }

    /// The first of these spellings that comes next, in either case, with nothing before it.
    pub fn touching<'s>(&mut self, spellings: &[&'s str]) -> Option<&'s str> {
        let comes_next = |spelling: &&str| {
            self.rest.get(..spelling.len()).is_some_and(|next| next.eq_ignore_ascii_case(spelling))
        };
        let spelling = spellings.iter().copied().find(comes_next)?;
        self.rest = &self.rest[spelling.len()..];
        Some(spelling)
    }

    /// The same, after any spacing.
    pub fn token<'s>(&mut self, spellings: &[&'s str]) -> Option<&'s str> {
        self.attempt(|scanner| {
            scanner.skip_spacing();
            scanner.touching(spellings)
        })
    }

    /// A rule that takes as many of these as come next, which may be none.
    pub fn any_of(signs: &[&str]) -> impl Fn(&mut Scanner) -> Option<()> {
        move |scanner| {
            while scanner.token(signs).is_some() {}
            Some(())
        }
    }

    /// As many characters as pass the test, which may be none.
    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|c| !test(c)).unwrap_or(self.rest.len()));
        taken
    }

    /// After any spacing, one or more characters that pass the test.
    pub fn run(&mut self, test: impl Fn(char) -> bool) -> Option<&'a str> {
        self.attempt(|scanner| {
            scanner.skip_spacing();
            Some(scanner.take_while(test)).filter(|run| !run.is_empty())
        })
    }

    /// One or more items. A separator that no item follows is left.
    pub fn separated<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Option<T>,
        separator: impl Fn(&mut Self) -> Option<()>,
    ) -> Option<Vec<T>> {
        let mut items = vec![self.attempt(&mut item)?];
        while let Some(next) =
            self.attempt(|scanner| separator(scanner).and_then(|()| item(scanner)))
        {
            items.push(next);
        }
        Some(items)
    }

    /// A rule, within any number of brackets.
    pub fn enclosed<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let depth = std::iter::from_fn(|| self.token(&OPENING)).count();
        let value = rule(self)?;
        (0..depth).try_for_each(|_| self.token(&CLOSING).map(drop))?;
        Some(value)
    }

    /// A name and its equals sign, if they come next: `P(x) =`, `u8 poly =`, `(p2, p1, p0) =`.
    /// Each word of a name starts with a letter, so it holds no bits and no sum.
    pub fn name(&mut self) -> Option<&'a str> {
        self.attempt(|scanner| {
            let gaps = [&ELLIPSIS[..], &[",", ":", "."]].concat();
            let (_, name) = scanner.taken(|scanner| {
                scanner.enclosed(|scanner| scanner.separated(Self::word, Self::any_of(&gaps)))
            })?;
            scanner.token(&EQUALS)?;
            Some(name.trim_matches(|c| is_blank(c) || c == '$'))
        })
    }

    pub fn skip_spacing(&mut self) {
        self.take_while(is_blank);
        while self.touching(&LATEX_SPACING).is_some() {
            self.take_while(is_blank);
        }
    }

    fn word(&mut self) -> Option<()> {
        if self.token(&EQUALS).is_some() {
            return None;
        }
        self.token(&["\\", "#"]);
        self.run(char::is_alphabetic)?;
        loop {
            self.take_while(|c| c.is_alphanumeric() || "_^'".contains(c));
            if self.touching(&OPENING).is_none() {
                return Some(());
            }
            self.take_while(|c| !")]}=".contains(c));
            self.touching(&CLOSING)?;
        }
    }
}
