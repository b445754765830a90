package dev.gramian.machines;

/** The result of a fit. It is immutable and thread-safe. */
public interface Model {
    /** {@return how near the fit came to its optimum} */
    Evidence evidence();

    /** {@return what the model knows of its inputs} By default that is nothing. */
    default InputSpace inputSpace() {
        return InputSpace.unknown();
    }
}
