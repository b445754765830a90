/** A project that uses Gramian. */
module org.example.meetings {
    requires dev.gramian.io;
}
