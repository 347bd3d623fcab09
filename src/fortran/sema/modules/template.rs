//! Repeats parts of a bundled module's source, as Fortran has no other way to declare a procedure for each type.
//!
//! The lines between `!each T=real|integer P=s|i` and `!done` appear once for each choice, with `$T` and `$P` replaced
//! and `$#` as the number of the choice. Such parts may nest.
//!
//! `!list TEXT` gives TEXT once for each word on the `!  ` lines after it, with the word as `$N` and its number as `$#`.
//! Braces multiply a word as in a shell: `cublas{S,D}{dot,ger}` is four.

use std::borrow::Cow;

pub(crate) fn expand(source: &str) -> String {
    let (repeated, mut text) = (repeat(source), String::new());
    let mut lines = repeated.lines().peekable();
    while let Some(line) = lines.next() {
        let Some(pattern) = line.trim_start().strip_prefix("!list ") else {
            text.extend([line, "\n"]);
            continue;
        };
        let rows = std::iter::from_fn(|| lines.next_if(|row| row.trim_start().starts_with("!  ")));
        for (number, word) in rows.flat_map(|row| row.split_whitespace().skip(1)).flat_map(multiply).enumerate() {
            text.extend([&pattern.replace("$N", &word).replace("$#", &number.to_string()), "\n"]);
        }
    }
    text
}

fn multiply(word: &str) -> Vec<String> {
    let Some((before, rest)) = word.split_once('{') else { return vec![word.into()] };
    let (choices, after) = rest.split_once('}').expect("a brace is closed");
    let endings = multiply(after);
    choices.split(',').flat_map(|choice| endings.iter().map(move |ending| [before, choice, ending].concat())).collect()
}

fn repeat(source: &str) -> Cow<'_, str> {
    let Some((before, rest)) = source.split_once("!each ") else { return source.into() };
    let (header, rest) = rest.split_once('\n').expect("a body follows !each");
    let closes =
        |&(end, _): &(usize, &str)| rest[..end].matches("!each ").count() == rest[..end].matches("!done").count();
    let (end, marker) = rest.match_indices("!done").find(closes).expect("!done closes !each");
    let variables = header.split(' ').map(|variable| variable.split_once('=').expect("!each has NAME=choices"));
    let variables: Vec<(_, Vec<_>)> =
        variables.map(|(name, choices)| (format!("${name}"), choices.split('|').collect())).collect();
    let mut text = before.to_owned();
    for number in 0..variables[0].1.len() {
        let body =
            variables.iter().fold(rest[..end].to_owned(), |body, (name, choices)| body.replace(name, choices[number]));
        text += &repeat(&body).replace("$#", &number.to_string());
    }
    (text + &repeat(&rest[end + marker.len()..])).into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_list_multiplies_its_words() {
        assert_eq!(super::expand("!list $N=$#\n!  a{b,c}{,1}\n!  d\n! e\n"), "ab=0\nab1=1\nac=2\nac1=3\nd=4\n! e\n");
    }

    #[test]
    fn parts_repeat_and_nest() {
        let source = "a\n!each X=p|q Y=1|2\n$X$Y\n!each Z=u|v\n$X$Z$#\n!done\n!done\nb";
        let words: Vec<_> = super::expand(source).split_whitespace().map(str::to_owned).collect();
        assert_eq!(words, ["a", "p1", "pu0", "pv1", "q2", "qu0", "qv1", "b"]);
    }
}
