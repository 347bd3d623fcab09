//! The two modules of MPI 4.1, made from one table.
//!
//! A line of `mpi_routines.txt` has the names of routines, and then their arguments, less `ierror`. An argument is
//! `name:type`; with no type it is an INTEGER, and a handle's type alone is also its name. The other types are `n`, a
//! count; `k`, an address or an offset; `l`, a LOGICAL; `s`, a string; `p`, a procedure; and `*`, anything. `[]` marks
//! an array, and `>` a scalar that the routine sets. Ranks are not checked, since some implementations do not.

use std::fmt::Write;

const HANDLES: [&str; 11] =
    ["Comm", "Group", "Request", "Info", "File", "Win", "Message", "Errhandler", "Datatype", "Op", "Session"];

/// The predefined handles of mpif.h and the module mpi.
pub fn integer_handles() -> String {
    let plain = |text: String, handle| {
        text.replace(&format!("type(MPI_{handle})"), "integer").replace(&format!("MPI_{handle}($#)"), "$#")
    };
    HANDLES.iter().fold(include_str!("mpi_handles.inc").to_owned(), plain)
        + "integer :: MPI_STATUS_IGNORE(MPI_STATUS_SIZE), MPI_STATUSES_IGNORE(MPI_STATUS_SIZE, 1)\n"
}

pub fn classic() -> String {
    format!("module mpi\nuse __mpi_constants\n{}{}end", integer_handles(), routines(false))
}

pub fn modern() -> String {
    format!("{}{}{}end", include_str!("mpi_f08.inc"), include_str!("mpi_handles.inc"), routines(true))
}

fn routines(is_modern: bool) -> String {
    let ierror = if is_modern { "integer, optional, intent(out)" } else { "integer, intent(out)" };
    let mut text = String::from("external :: MPI_Pcontrol, MPI_F_sync_reg\ninterface\n");
    for line in include_str!("mpi_routines.txt").lines() {
        let mut words = line.split(' ');
        let routines = words.next().expect("a line has names").split(',');
        let (names, declarations): (String, String) = words.map(|word| dummy(word, is_modern)).unzip();
        for routine in routines {
            let _ = writeln!(
                text,
                "subroutine MPI_{routine}({names}ierror)\nimport\n{declarations}{ierror} :: ierror\nend"
            );
        }
    }
    text + "end interface\n"
}

/// An argument's name with a comma, and its declaration.
fn dummy(word: &str, is_modern: bool) -> (String, String) {
    let bare = word.trim_end_matches(['[', ']', '>']);
    let (name, ty) =
        bare.split_once(':').unwrap_or((bare, if bare.starts_with(char::is_uppercase) { bare } else { "" }));
    let (ty, ignored) = match ty {
        "p" => return (format!("{name},"), format!("external :: {name}\n")),
        "s" => return (format!("{name},"), format!("character(*) :: {name}\n")),
        "*" => return (format!("{name},"), format!("integer :: {name}(*)\n!dir$ ignore_tkr (tkrd) {name}\n")),
        "l" => ("logical".into(), "rd"),
        "k" => ("integer(8)".into(), "krd"),
        // The routines for large counts go by the same names.
        "n" if is_modern => ("integer".into(), "krd"),
        _ if is_modern && !ty.is_empty() => (format!("type(MPI_{ty})"), "rd"),
        _ => ("integer".into(), "rd"),
    };
    let (intent, shape) = match &word[bare.len()..] {
        "[]" => ("", "(*)"),
        ">" => (", intent(inout)", ""),
        _ => (", intent(in)", ""),
    };
    (format!("{name},"), format!("{ty}{intent} :: {name}{shape}\n!dir$ ignore_tkr ({ignored}) {name}\n"))
}
