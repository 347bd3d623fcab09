! RUN: %python %S/../test_errors.py %s %flang_fc1 -Werror -triple x86_64-pc-windows-msvc
! Windows has no user and group IDs.
print *, getpid()
!WARNING: User IDs do not exist on Windows. This function will always return 1
print *, getuid()
!WARNING: Group IDs do not exist on Windows. This function will always return 1
print *, getgid()
end
