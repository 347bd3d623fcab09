! cuBLAS with the arguments of the BLAS. Under the BLAS's own names, the arrays may also be on the host.
module cublas
  use __cublas_handles
  implicit none

  !each P=s|d|c|z T=real(4)|real(8)|complex(4)|complex(8)
  !each N=cublas| W=,device| D=r|rd
  interface
    subroutine $N$Paxpy(n, alpha, x, incx, y, incy)
      integer, value :: n, incx, incy
      $T, intent(in) :: alpha
      $T$W :: x(*), y(*)
      !dir$ ignore_tkr (d) alpha, ($D) x, ($D) y
    end
    subroutine $N$Pcopy(n, x, incx, y, incy)
      integer, value :: n, incx, incy
      $T$W :: x(*), y(*)
      !dir$ ignore_tkr ($D) x, ($D) y
    end
    subroutine $N$Pswap(n, x, incx, y, incy)
      integer, value :: n, incx, incy
      $T$W :: x(*), y(*)
      !dir$ ignore_tkr ($D) x, ($D) y
    end
    subroutine $N$Pscal(n, alpha, x, incx)
      integer, value :: n, incx
      $T, intent(in) :: alpha
      $T$W :: x(*)
      !dir$ ignore_tkr (d) alpha, ($D) x
    end
    integer function $Ni$Pamax(n, x, incx)
      integer, value :: n, incx
      $T$W :: x(*)
      !dir$ ignore_tkr ($D) x
    end
    integer function $Ni$Pamin(n, x, incx)
      integer, value :: n, incx
      $T$W :: x(*)
      !dir$ ignore_tkr ($D) x
    end
    subroutine $N$Pgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
      character, intent(in) :: trans
      integer, value :: m, n, lda, incx, incy
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) x, ($D) y
    end
    subroutine $N$Pgbmv(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)
      character, intent(in) :: trans
      integer, value :: m, n, kl, ku, lda, incx, incy
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) x, ($D) y
    end
    subroutine $N$Ptrmv(uplo, trans, diag, n, a, lda, x, incx)
      character, intent(in) :: uplo, trans, diag
      integer, value :: n, lda, incx
      $T$W :: a(*), x(*)
      !dir$ ignore_tkr ($D) a, ($D) x
    end
    subroutine $N$Ptrsv(uplo, trans, diag, n, a, lda, x, incx)
      character, intent(in) :: uplo, trans, diag
      integer, value :: n, lda, incx
      $T$W :: a(*), x(*)
      !dir$ ignore_tkr ($D) a, ($D) x
    end
    subroutine $N$Pgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
      character, intent(in) :: transa, transb
      integer, value :: m, n, k, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) b, ($D) c
    end
    subroutine $N$Psymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
      character, intent(in) :: side, uplo
      integer, value :: m, n, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) b, ($D) c
    end
    subroutine $N$Psyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
      character, intent(in) :: uplo, trans
      integer, value :: n, k, lda, ldc
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) c
    end
    subroutine $N$Psyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
      character, intent(in) :: uplo, trans
      integer, value :: n, k, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) b, ($D) c
    end
    subroutine $N$Ptrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
      character, intent(in) :: side, uplo, transa, diag
      integer, value :: m, n, lda, ldb
      $T, intent(in) :: alpha
      $T$W :: a(*), b(*)
      !dir$ ignore_tkr (d) alpha, ($D) a, ($D) b
    end
  end interface
  !done
  !done
  !each P=s|d T=real(4)|real(8)
  !each N=cublas| W=,device| D=r|rd
  interface
    $T function $N$Pdot(n, x, incx, y, incy)
      integer, value :: n, incx, incy
      $T$W :: x(*), y(*)
      !dir$ ignore_tkr ($D) x, ($D) y
    end
    $T function $N$Pnrm2(n, x, incx)
      integer, value :: n, incx
      $T$W :: x(*)
      !dir$ ignore_tkr ($D) x
    end
    $T function $N$Pasum(n, x, incx)
      integer, value :: n, incx
      $T$W :: x(*)
      !dir$ ignore_tkr ($D) x
    end
    subroutine $N$Prot(n, x, incx, y, incy, sc, ss)
      integer, value :: n, incx, incy
      $T$W :: x(*), y(*)
      $T, intent(in) :: sc, ss
      !dir$ ignore_tkr ($D) x, ($D) y, (d) sc, (d) ss
    end
    subroutine $N$Pger(m, n, alpha, x, incx, y, incy, a, lda)
      integer, value :: m, n, incx, incy, lda
      $T, intent(in) :: alpha
      $T$W :: x(*), y(*), a(*)
      !dir$ ignore_tkr (d) alpha, ($D) x, ($D) y, ($D) a
    end
    subroutine $N$Psymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
      character, intent(in) :: uplo
      integer, value :: n, lda, incx, incy
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) x, ($D) y
    end
    subroutine $N$Psyr(uplo, n, alpha, x, incx, a, lda)
      character, intent(in) :: uplo
      integer, value :: n, incx, lda
      $T, intent(in) :: alpha
      $T$W :: x(*), a(*)
      !dir$ ignore_tkr (d) alpha, ($D) x, ($D) a
    end
  end interface
  !done
  !done
  !each P=c|z T=complex(4)|complex(8) R=real(4)|real(8) Q=sc|dz
  !each N=cublas| W=,device| D=r|rd
  interface
    $T function $N$Pdotc(n, x, incx, y, incy)
      integer, value :: n, incx, incy
      $T$W :: x(*), y(*)
      !dir$ ignore_tkr ($D) x, ($D) y
    end
    $T function $N$Pdotu(n, x, incx, y, incy)
      integer, value :: n, incx, incy
      $T$W :: x(*), y(*)
      !dir$ ignore_tkr ($D) x, ($D) y
    end
    $R function $N$Qnrm2(n, x, incx)
      integer, value :: n, incx
      $T$W :: x(*)
      !dir$ ignore_tkr ($D) x
    end
    $R function $N$Qasum(n, x, incx)
      integer, value :: n, incx
      $T$W :: x(*)
      !dir$ ignore_tkr ($D) x
    end
    subroutine $N$Pgerc(m, n, alpha, x, incx, y, incy, a, lda)
      integer, value :: m, n, incx, incy, lda
      $T, intent(in) :: alpha
      $T$W :: x(*), y(*), a(*)
      !dir$ ignore_tkr (d) alpha, ($D) x, ($D) y, ($D) a
    end
    subroutine $N$Pgeru(m, n, alpha, x, incx, y, incy, a, lda)
      integer, value :: m, n, incx, incy, lda
      $T, intent(in) :: alpha
      $T$W :: x(*), y(*), a(*)
      !dir$ ignore_tkr (d) alpha, ($D) x, ($D) y, ($D) a
    end
    subroutine $N$Phemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
      character, intent(in) :: uplo
      integer, value :: n, lda, incx, incy
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) x, ($D) y
    end
    subroutine $N$Phemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
      character, intent(in) :: side, uplo
      integer, value :: m, n, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T$W :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) b, ($D) c
    end
    subroutine $N$Pherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
      character, intent(in) :: uplo, trans
      integer, value :: n, k, lda, ldc
      $R, intent(in) :: alpha, beta
      $T$W :: a(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, ($D) a, ($D) c
    end
  end interface
  !done
  !done

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  !list external :: $N
  !  cublas{Csrot,Csscal,Zdrot,Zdscal}
  !  cublas{C,Z}{hbmv,her,her2,her2k,hpmv,hpr,hpr2,rot,symv,syr} cublas{S,D,C,Z}{rotg,syr2,tbmv,tbsv,tpmv,tpsv,trmm}
  !  cublas{S,D}{rotm,rotmg,sbmv,spmv,spr,spr2}
end
