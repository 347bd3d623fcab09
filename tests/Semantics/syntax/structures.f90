!PORTABILITY: nonstandard usage: empty source file
! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! STRUCTURE, UNION and RECORD.
