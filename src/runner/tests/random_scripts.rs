//! Random scripts, made of the pieces that the parsers know. `FUZZ_SECONDS=600` makes it a long search.

use std::time::{Duration, Instant};

const PIECES: &str = "\nRUN: ~\nRUN: ~\nDEFINE: %{a} = ~\nREDEFINE: %{a} = ~\nREDEFINE: %{y}=~\nXFAIL: ~\nREQUIRES: ~\
    \nALLOW_RETRIES:~END.~\n~\r~\\~ ~a~é~1~99999999999~%~%%~%{a}~%{y}~%x(~%s~%t~%/~%:~%{~%}~%{/s~:real}~%(line~+~-~\
    %if ~%if a %{~%else~(~)~{{~}}~[~*~!~&&~||~|~&~;~<~>~2>&1~'~\"~,~=~\u{10fe27}";

#[test]
fn no_script_panics() {
    let pieces: Vec<&[u8]> = PIECES.split('~').map(str::as_bytes).chain([&b"\xff"[..], b"\0"]).collect();
    let length = Duration::from_secs(std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap()));
    let (start, mut state) = (Instant::now(), 1u64);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    for _ in (0u64..).take_while(|&round| round < 3000 || start.elapsed() < length) {
        let mut script = pieces[below(7)].to_vec();
        (0..below(24)).for_each(|_| script.extend(pieces[below(pieces.len())]));
        let survived = std::panic::catch_unwind(|| fastlit_runner::read_any_script(&script));
        assert!(survived.is_ok(), "{}", script.escape_ascii());
    }
}
