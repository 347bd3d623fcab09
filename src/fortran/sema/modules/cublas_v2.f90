! cuBLAS, where every routine takes a handle and returns a status.
module cublas_v2
  use __cublas_handles
  implicit none

  !each P=s|d|c|z T=real(4)|real(8)|complex(4)|complex(8)
  procedure(cublas$Paxpy_v2) :: cublas$Paxpy
  procedure(cublas$Pcopy_v2) :: cublas$Pcopy
  procedure(cublas$Pswap_v2) :: cublas$Pswap
  procedure(cublas$Pscal_v2) :: cublas$Pscal
  procedure(cublasi$Pamax_v2) :: cublasi$Pamax
  procedure(cublasi$Pamin_v2) :: cublasi$Pamin
  procedure(cublas$Pgemv_v2) :: cublas$Pgemv
  procedure(cublas$Pgbmv_v2) :: cublas$Pgbmv
  procedure(cublas$Ptrmv_v2) :: cublas$Ptrmv
  procedure(cublas$Ptrsv_v2) :: cublas$Ptrsv
  procedure(cublas$Pgemm_v2) :: cublas$Pgemm
  procedure(cublas$Psymm_v2) :: cublas$Psymm
  procedure(cublas$Psyrk_v2) :: cublas$Psyrk
  procedure(cublas$Psyr2k_v2) :: cublas$Psyr2k
  procedure(cublas$Ptrsm_v2) :: cublas$Ptrsm
  !done
  !each P=s|d T=real(4)|real(8)
  procedure(cublas$Pdot_v2) :: cublas$Pdot
  procedure(cublas$Pnrm2_v2) :: cublas$Pnrm2
  procedure(cublas$Pasum_v2) :: cublas$Pasum
  procedure(cublas$Prot_v2) :: cublas$Prot
  procedure(cublas$Pger_v2) :: cublas$Pger
  procedure(cublas$Psymv_v2) :: cublas$Psymv
  procedure(cublas$Psyr_v2) :: cublas$Psyr
  !done
  !each P=c|z T=complex(4)|complex(8) R=real(4)|real(8) Q=sc|dz
  procedure(cublas$Pdotc_v2) :: cublas$Pdotc
  procedure(cublas$Pdotu_v2) :: cublas$Pdotu
  procedure(cublas$Qnrm2_v2) :: cublas$Qnrm2
  procedure(cublas$Qasum_v2) :: cublas$Qasum
  procedure(cublas$Pgerc_v2) :: cublas$Pgerc
  procedure(cublas$Pgeru_v2) :: cublas$Pgeru
  procedure(cublas$Phemv_v2) :: cublas$Phemv
  procedure(cublas$Phemm_v2) :: cublas$Phemm
  procedure(cublas$Pherk_v2) :: cublas$Pherk
  !done

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  !list integer, external :: $N
  !  cublas{Csrot,Csscal,Zdrot,Zdscal} cublas{C,Z}{hbmv,her,her2,her2k,hpmv,hpr,hpr2,rot,symv,syr}
  !  cublas{S,D,C,Z}{rotg,syr2,tbmv,tbsv,tpmv,tpsv,trmm} cublas{S,D}{rotm,rotmg,sbmv,spmv,spr,spr2}
end
