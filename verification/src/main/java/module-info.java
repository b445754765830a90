/** Proves or refutes kernels. The law kit also needs jqwik, and the assertions AssertJ. */
module dev.gramian.verification {
    requires transitive dev.gramian.kernels;
    requires static transitive net.jqwik.api;
    requires static transitive org.assertj.core;

    exports dev.gramian.verification;

    opens dev.gramian.verification;
}
