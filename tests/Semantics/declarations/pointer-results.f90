! RUN: %python %S/../test_errors.py %s %flang_fc1 -Werror
! Defining the target of a pointer does not define the pointer.
module results
  type :: holder
    real, pointer :: value
    !WARNING: Unrecognized compiler directive was ignored [-Wignored-directive]
    !dir$ align : 64 :: value
  end type
contains
  !WARNING: Function result is never defined [-Wundefined-function-result]
  function assigned()
    real, pointer :: assigned
    assigned = 1
  end
  !WARNING: Function result is never defined [-Wundefined-function-result]
  type(holder) function held()
    held%value = 1
  end
  function made()
    real, pointer :: made
    allocate (made)
    made = 1
  end
  type(holder) function filled()
    allocate (filled%value)
    filled%value = 1
  end
end
