/** OpenBLAS behind the linear algebra seam. It exports nothing: being present is all that it takes. */
module dev.gramian.openblas {
    requires dev.gramian.core;
    requires org.bytedeco.openblas;

    provides dev.gramian.core.internal.blas.LinearAlgebra with
            dev.gramian.openblas.internal.OpenBlasAlgebra;
}
