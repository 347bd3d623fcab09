//! Repeats parts of a bundled module's source, as Fortran has no other way to declare a procedure for each type.
//!
//! The lines between `!each T=real|integer P=s|i` and `!done` appear once for each choice, with `$T` and `$P` replaced
//! and `$#` as the number of the choice. Such parts may nest.

use std::borrow::Cow;

pub(crate) fn expand(source: &str) -> Cow<'_, str> {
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
        text += &expand(&body).replace("$#", &number.to_string());
    }
    (text + &expand(&rest[end + marker.len()..])).into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn parts_repeat_and_nest() {
        let source = "a\n!each X=p|q Y=1|2\n$X$Y\n!each Z=u|v\n$X$Z$#\n!done\n!done\nb";
        let words: Vec<_> = super::expand(source).split_whitespace().map(str::to_owned).collect();
        assert_eq!(words, ["a", "p1", "pu0", "pv1", "q2", "qu0", "qv1", "b"]);
    }
}
