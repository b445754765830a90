/** Proves or refutes kernels. */
module dev.gramian.verification {
    requires transitive dev.gramian.core;

    exports dev.gramian.verification;
}
