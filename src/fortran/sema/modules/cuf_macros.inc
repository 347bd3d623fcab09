#define CUFReal2 real(2)
#define WMMASubMatrix(role, m, n, k, element, layout) type(__wmma_##role(__wmma_##layout))
#define __wmma_WMMAMatrixA(kind) __wmma_join(subMatrixA, kind)
#define __wmma_WMMAMatrixB(kind) __wmma_join(subMatrixB, kind)
#define __wmma_WMMAMatrixC(kind) __wmma_join(subMatrixC, kind)
#define __wmma_join(role, kind) role##kind
#define __wmma_WMMAColMajor 2
#define __wmma_WMMARowMajor 2
#define __wmma_WMMAKind2 2
#define __wmma_WMMAColMajorKind4 4
#define __wmma_WMMARowMajorKind4 4
#define __wmma_WMMAKind4 4
#define __wmma_WMMAColMajorKind8 8
#define __wmma_WMMARowMajorKind8 8
#define __wmma_WMMAKind8 8
