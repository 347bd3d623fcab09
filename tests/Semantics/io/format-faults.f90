! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What is still said of a format after its first fault.
!ERROR: Unterminated string
!ERROR: Unterminated format expression
read (*, '("abc)') x
!WARNING: Expected 'I' edit descriptor 'w' value
!WARNING: Expected ',' or ')' in format expression
!ERROR: Unexpected 'Q' in format expression
!WARNING: Expected ',' or ')' in format expression
write (*, '(i, 2x3x, q1)') i
!ERROR: Expected 'F' edit descriptor '.d' value
!WARNING: 'X' edit descriptor must have a positive position value
!WARNING: Non-standard '$' edit descriptor
write (*, '(f5, x, $)') x
!ERROR: 'I' edit descriptor repeat specifier must be positive
!WARNING: 'X' edit descriptor must have a positive position value
write (*, '(0i2, x)') i
end
