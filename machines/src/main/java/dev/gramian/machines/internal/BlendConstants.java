package dev.gramian.machines.internal;

/** The fixed numbers of the automatic learner's blend, on which saved and exported models depend. */
public final class BlendConstants {
    /** In place of a level, these say that a coordinate is a number, or marks a missing value. */
    public static final int NUMBER = -1;

    public static final int MISSING = -2;

    /** A standard score is clipped to this before it is mixed with a rank. */
    public static final double CLIP = 4;

    /** No kernel tells values beyond this many deviations apart, and their squares might overflow. */
    public static final double FAR = 1e6;

    /** A class that an SVM's rows lacked gets this margin, which loses clearly. */
    public static final double ABSENT_MARGIN = -2;

    private BlendConstants() {}
}
