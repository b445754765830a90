/** A project that verifies kernels as it runs. */
module org.example.gate {
    requires dev.gramian.verification;
}
